//! Programs for the other problems, and for none that we know: her own, and ours in Find the bug.

use super::*;
use crate::modes::find_the_bug::BugCommand::Blame;
use queens_present::problems::ProblemName;

const BRACKETS: &str = include_str!("../../../../tests/tests/explain/programs/chapter/brackets.py");

#[test]
fn her_program_plays_in_its_problems_picture_and_its_fix_can_be_taken() {
    let mut app = start("");
    app.open(include_str!("../../../../assets/bugs/chapter/permutations-1.py"));
    app.run_by("Ctrl+Enter");
    assert_eq!([&app.report()["problem"], &app.report()["verdict"]], ["permutations", "wrong"]);
    app.press("J");
    assert_eq!(app.shown().search.as_ref().unwrap().instance.problem(), ProblemName::Permutations);
    app.assert_says("never goes on from there");
    app.press("H H Shift+H");
    assert_eq!(app.report()["comparing"], true);
    app.run_by("Y");
    assert_eq!(app.report()["verdict"], "right");
}

#[test]
fn any_other_program_has_a_tree_of_calls_that_folds_and_leads_back() {
    let mut app = start("");
    app.open(&BRACKETS.replace("int(input())", "2"));
    app.press("F3");
    app.click("option-problem");
    app.click("problem-other");
    app.run_by("Ctrl+Enter");
    app.press("End");
    let (first, deepest) =
        (r#"grow(text="", opened=0, closed=0)"#, r#"grow(text="(())", opened=2, closed=2)"#);
    for text in [first, deepest, "→ 2"] {
        app.assert_shows(text);
    }
    let has_deepest = |app: &Headless| app.texts().contains(&deepest.into());
    app.press("Shift+V");
    assert!(!has_deepest(&app));
    app.press("Shift+V");
    app.click("fold-2");
    assert!(!has_deepest(&app));
    app.click("fold-2");
    app.click("call-2");
    assert!(!has_deepest(&app) && app.step() > 0 && !app.is_done());
    assert!(!app.texts().contains(&"→ 2".into()));
}

#[test]
fn each_problem_of_find_the_bug_has_two_programs_with_one_place_to_blame() {
    let lines =
        [("subsets", [8, 5]), ("permutations", [13, 5]), ("maze", [15, 1]), ("sudoku", [21, 17])];
    let offered = ProblemName::others().filter(|problem| ModeName::Bug.takes(*problem));
    assert_eq!(offered.count(), lines.len());
    for (problem, lines) in lines {
        let mut app = start(&format!("mode=bug&problem={problem}"));
        for (number, line) in (1..).zip(lines) {
            assert_eq!(start(&app.link()).report()["program"], format!("{problem}-{number}"));
            assert_eq!(
                (app.shown().playhead.wrong_step, &app.report()["verdict"]),
                (None, &"wrong".into())
            );
            app.press("H");
            assert_eq!(app.shown().playhead.wrong_step, Some(app.step()));
            app.press("H");
            app.assert_says("?");
            for (line, is_found) in [(2, false), (line, true)] {
                app.settle_after(Blame(Some(line)));
                assert_eq!(app.report()["found"], is_found, "{problem} {number}");
            }
            assert!(app.shown().code[0].marks.iter().any(|mark| mark.1 == LineMark::Added));
            app.strike_all("G End");
            app.settle();
            assert_eq!(app.report()["verdict"], "right");
            app.press("K");
        }
    }
}

#[test]
fn find_the_bug_goes_round_only_the_problems_that_it_has() {
    let mut app = start("mode=bug");
    for problem in ["permutations", "subsets", "maze", "sudoku"] {
        app.press("Shift+P");
        assert_eq!(app.report()["program"], format!("{problem}-1"));
    }
    app.press("Shift+P");
    assert_eq!(app.size().get(), 4);
    for link in ["mode=bug&problem=knapsack", "mode=bug&problem=maze&bug=3"] {
        app.open(link);
        assert!(app.notices().contains(&"link-damaged") && app.link().contains("size=4"), "{link}");
    }
}
