//! Help comes in steps, and a change can be compared, taken and undone.

use super::*;
use queens_judge::changes::KINDS;

const RIGHT: &str = include_str!("../../../../tests/tests/explain/programs/letters.py");

fn with_a_stale_mark() -> (Headless, String) {
    let (mut app, text) = (start(""), RIGHT.replace("                sums.remove(r + c)\n", ""));
    app.open(&text);
    app.strike_all("Ctrl+Enter");
    app.finish_jobs();
    (app, text)
}

#[test]
fn she_is_shown_the_step_then_the_line_and_then_the_change() {
    let (mut app, _) = with_a_stale_mark();
    let marks =
        |app: &Headless| Vec::from_iter(app.shown().code[0].marks.iter().map(|(_, mark)| *mark));
    app.press("J Y");
    app.assert_says("r + c in sums is true");
    assert!(
        marks(&app).is_empty()
            && app.notices() == ["help-change-first"]
            && app.shown().code[0].deciding.is_some()
    );
    assert!(app.get::<Settings>().counts_from_zero && !app.texts().concat().contains('`'));
    app.press("H");
    app.assert_says("What becomes of sums.add(r + c)");
    assert!(marks(&app) == [LineMark::Blamed] && !app.texts().concat().contains("sums.remove"));
    app.press("H");
    assert!(
        marks(&app) == [LineMark::Added]
            && app.shown().code[0].text().contains("sums.remove(r + c)")
    );
}

#[test]
fn both_runs_play_until_they_part_and_the_change_is_taken_and_undone() {
    let (mut app, hers) = with_a_stale_mark();
    app.press("H H Shift+H End");
    app.assert_says("Here they part. Yours: The program passes over");
    app.assert_shows("With the change");
    app.strike_all("Y");
    app.finish_jobs();
    assert!(
        app.report()["verdict"] == "right"
            && app.report()["comparing"] == false
            && app.source().contains("sums.remove")
    );
    app.strike_all("Ctrl+Z");
    app.finish_jobs();
    assert_eq!((app.source(), &app.report()["help"]), (hers, &"step".into()));
}

#[test]
fn every_kind_of_change_has_its_sentences_in_each_language() {
    for &language in Language::ALL {
        let words = Settings::new(language).words();
        let said = |id: String| {
            assert_ne!(words.with(&id, [("old", "a".into()), ("new", "b".into())]), id)
        };
        for kind in KINDS {
            said(format!("change-{}", kind.name));
            kind.reasons.iter().for_each(|reason| {
                ["question", "why"]
                    .iter()
                    .for_each(|which| said(format!("change-{reason}-{which}")))
            });
        }
    }
}
