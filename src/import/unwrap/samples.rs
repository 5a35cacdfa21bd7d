//! The labels of a problem's samples, and the answers that were copied along with them.

use crate::import::line::Line;
use crate::import::notes::Notes;

#[derive(Clone, Copy, PartialEq)]
enum Label {
    Input,
    Output,
    /// The caption of a copy button.
    Button,
}

/// The lines without labels, and without each output that follows an input.
/// With `keeps_outputs`, only the labels go: some problems have their grid as the answer.
pub fn without_outputs(lines: &[Line], keeps_outputs: bool, notes: &mut Notes) -> Vec<Line> {
    let mut kept = Vec::new();
    let (mut in_output, mut has_input) = (false, false);
    for line in lines.iter().flat_map(part_at_labels) {
        let Some((label, rest)) = label(&line.text) else {
            if !in_output {
                has_input |= !line.is_blank();
                kept.push(line);
            }
            continue;
        };
        if label != Label::Button {
            in_output = label == Label::Output && has_input && !keeps_outputs;
        }
        kept.push(Line::end(line.number));
        if in_output {
            notes.remark("left out the sample's output");
        } else if !rest.trim().is_empty() {
            has_input = true;
            kept.push(Line::plain(line.number, rest.trim()));
        }
    }
    kept
}

/// Text that lost its newlines has its labels in one line: `Input 1 3 S.F Output 1`.
fn part_at_labels(line: &Line) -> Vec<Line> {
    let parted = line.text.contains("putCopy").then(|| {
        line.text
            .replace("putCopy", "put ")
            .replace("output", " output")
            .replace("Output", " Output")
    });
    let text = parted.as_deref().unwrap_or(&line.text).trim_start();
    let offset = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    let find = |words, kind| {
        let is_label =
            |word: &&str| word.len() > 4 && label(word).is_some_and(|(found, _)| found == kind);
        text.split(' ').take(words).find(is_label)
    };
    let input =
        find(2, Label::Input).filter(|word| label(&text[..offset(word) + word.len()]).is_some());
    let Some((input, output)) =
        input.and_then(|input| Some((input, find(usize::MAX, Label::Output)?)))
    else {
        return vec![line.clone()];
    };
    let sample = text.get(offset(input) + input.len()..offset(output)).unwrap_or_default();
    let sample = sample.trim().trim_end_matches("Sample");
    [input, sample, output, &text[offset(output) + output.len()..]]
        .map(|part| Line::plain(line.number, part))
        .into()
}

/// `Sample Input 1`, `inputCopy`, `OUTPUT (file maze.out):` and the like, and the rest of the line.
fn label(line: &str) -> Option<(Label, &str)> {
    const LONGEST: usize = 60;
    const INPUTS: [&str; 6] = ["input", "stdin", "入力", "输入", "입력", "входные"];
    const OUTPUTS: [&str; 6] = ["output", "stdout", "出力", "输出", "출력", "выходные"];
    const FILLERS: &str =
        "sample example expected standard copy for the 例 样例 复制 예제 복사 данные скопировать";
    let (head, rest) = line.split_once(':').unwrap_or((line, ""));
    let head = head.split('(').next().filter(|head| head.len() <= LONGEST)?;
    if !head.contains(char::is_alphabetic) {
        return None;
    }
    let mut words = head.to_lowercase();
    let mut take = |names: &mut dyn Iterator<Item = &str>| {
        let before = words.len();
        names.for_each(|name| words = words.replace(name, ""));
        words.len() < before
    };
    // `Output for Sample Input` is an output.
    let label = match (take(&mut OUTPUTS.into_iter()), take(&mut INPUTS.into_iter())) {
        (true, _) => Label::Output,
        (_, true) => Label::Input,
        _ if head.trim().eq_ignore_ascii_case("copy") => Label::Button,
        _ => return None,
    };
    take(&mut FILLERS.rsplit(' '));
    let rest = rest
        .strip_prefix("** ")
        .or(rest.strip_suffix("**").filter(|rest| rest.is_empty()))
        .unwrap_or(rest);
    (!words.contains(char::is_alphabetic)).then_some((label, rest))
}
