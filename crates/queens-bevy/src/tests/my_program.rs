//! A student's own program: editing it, and running it as she chooses.

use super::*;
use bevy_egui::egui::Event;

/// It gives one board too few from N = 6 on.
const FAILS_AT_SIX: &str = "def place(q, n):
    if len(q) == n:
        print(*[row + 1 for row in q])
    for row in range(min(n, 5)):
        if all(row != r and abs(row - r) != len(q) - c for c, r in enumerate(q)):
            place(q + [row], n)
place([], int(input()))
";

impl Headless {
    pub(super) fn run_by(&mut self, keys: &str) {
        self.strike_all(keys);
        self.run_until(|app| app.report()["running"] == true);
        self.finish_jobs();
    }
}

#[test]
fn tab_indents_the_selected_lines_and_ctrl_home_goes_to_the_very_start() {
    let mut app = start("mode=program");
    app.open("def f():\npass\nreturn");
    app.press("F2 Ctrl+End Shift+↑ Tab Ctrl+Home # Ctrl+End Enter X");
    assert_eq!(app.source(), "#def f():\n    pass\n    return\n    x");
}

#[test]
fn a_pasted_program_with_a_slip_is_a_program() {
    for (link, text) in [
        ("", "def solve(n)\n    return [n"),
        ("", "int main() {\n  printf(\"%d\", 92);\n"),
        ("mode=program", "size = 8\nfor row in range(size) pass"),
    ] {
        let mut app = start(link);
        app.open(text);
        assert_eq!((app.notices(), app.source()), (vec![], text.into()));
    }
}

#[test]
fn right_at_one_size_keeps_the_failure_at_another_in_view() {
    let mut app = start("");
    app.open(FAILS_AT_SIX);
    app.run_by("Ctrl+Enter");
    assert_eq!((&app.report()["verdict"], app.size().get()), (&"wrong".into(), 6));
    app.run_by("Shift+N");
    app.assert_shows("Right at N = 5");
    app.assert_says("It still fails at N = 6.");
    app.press("F2 Ctrl+End #");
    app.run_by("Ctrl+Enter");
    app.assert_says("Before your changes it failed at N = 6");
    assert!(app.has_control("all-sizes"));
    app.run_by("Shift+J");
    assert_eq!((&app.report()["verdict"], app.size().get()), (&"wrong".into(), 6));
}

#[test]
fn advice_names_controls_that_are_there() {
    let mut app = start("");
    app.open(
        &FAILS_AT_SIX
            .replace("min(n, 5)", "n")
            .replace("place([]", "assert input() == 'go'\nplace([]"),
    );
    app.press("F3");
    app.tab_to("option-input");
    app.give_panels(Event::Paste("go\n{n}".into()));
    app.click("expect-all");
    app.run_by("Ctrl+Enter");
    assert_eq!(app.report()["verdict"], "right");

    for &language in Language::ALL {
        let words = Settings::new(language).words();
        for id in ["one-or-all", "slow", "more-input", "silent", "no-board"] {
            let advice = words.get(&format!("explain-{id}"));
            assert!(
                advice.contains(&words.get("run-options")) && !advice.contains("--"),
                "{advice}"
            );
        }
    }
}
