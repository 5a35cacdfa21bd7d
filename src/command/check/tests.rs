use super::report::{Choice, Report};
use crate::check::hunt::{Fault, Findings, Scope, Settings};
use crate::check::input::Input;
use crate::check::judge::Format;
use crate::check::speed::Speed;
use crate::check::subject::{Ending, Outcome, Tally};
use crate::{Movement, parse_board};
use std::time::Duration;

/// The fault and the first words, for a right program that takes so many times the editorial's time.
fn verdict(ratio: f64, time_limit: Option<Duration>) -> (Option<Fault>, String) {
    let (movement, editorial) = (Movement::default(), Duration::from_secs(1));
    let (time, (output, errors)) = (editorial.mul_f64(ratio), Default::default());
    let outcome = Outcome {
        ending: Ending::Finished,
        output,
        errors,
        has_read: true,
        time,
        processor_time: time,
    };
    let input = Input::new(Format::Spoj, vec![parse_board("S./.F").unwrap()], movement);
    let findings =
        Findings { tally: Tally::default(), result: Ok((input, outcome)), ignores_input: false };
    let (speed, settings) = (
        Some(Speed { program: time, editorial }),
        Settings { format: Format::Spoj, movement, seed: 0, time_limit, scope: Scope::Full },
    );
    let report =
        Report { findings: &findings, speed, settings, choice: Choice::Given, playground: "" };
    (report.fault(), report.text().split(':').next().unwrap().into())
}

#[test]
fn speed_decides_the_verdict_unless_the_user_gives_a_limit() {
    assert_eq!(verdict(4.9, None), (None, "Accepted".into()));
    assert_eq!(verdict(5.1, None), (None, "Right, but perhaps too slow".into()));
    assert_eq!(verdict(10.1, None), (Some(Fault::TooSlow), "Right, but too slow".into()));
    assert_eq!(verdict(10.1, Some(Duration::from_secs(60))), (None, "Accepted".into()));
}
