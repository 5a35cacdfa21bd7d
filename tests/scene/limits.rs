//! What one figure may cost.

use super::{document, solved};
use queens_palace::document::read_figure;
use queens_palace::scene::Scene;

fn causes(scene: &Scene) -> Vec<&'static str> {
    scene.summary().notes.iter().map(|note| note.cause.id).collect()
}

#[test]
fn searches_side_by_side_share_the_limit_on_looks() {
    let board = |side| format!("size: {side}x{side}\nstart: 0,0\nfinish: 1,2");
    let causes_of =
        |options, side| causes(&Scene::new(document(&format!("{options}\n{}", board(side)))));
    assert!(causes_of("algorithm: bfs", 550).is_empty());
    assert_eq!(causes_of("algorithm: bfs", 620), ["note.too-long"]);
    assert_eq!(causes_of("compare: bfs states", 550), ["note.too-long"]);
    assert!(causes_of("algorithm: bfs\npiece: king", 1000).is_empty());
}

#[test]
fn a_large_work_is_no_fault_where_the_rooms_are_soon_proved() {
    assert!(causes(&solved("view: guards\nwork: 9000000000000\nsize: 12x12")).is_empty());
}

#[test]
fn a_guard_lesson_refuses_a_vast_room() {
    let scene = Scene::new(document("method: anneal\nsize: 1500x1500"));
    assert_eq!(causes(&scene), ["note.too-large"]);
}

#[test]
fn annotations_have_a_limit_on_their_cells_together() {
    let cells: Vec<_> = (0..1000).map(|col| format!("0,{col}")).collect();
    let text = |marks| format!("mark: {}\n", cells.join(" ")).repeat(marks) + "size: 1x1000";
    assert!(read_figure(text(20).as_bytes()).is_ok());
    let message = read_figure(text(21).as_bytes()).err().unwrap().to_string();
    assert!(message.contains("line 21") && message.contains("all annotations"), "{message}");
}
