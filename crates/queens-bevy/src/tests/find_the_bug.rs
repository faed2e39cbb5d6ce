//! Find the bug, on the same player as the search.

use super::*;
use crate::modes::find_the_bug::BugCommand::{Blame, Program, RunMended};
use queens_core::{Bug, FaultySearch};
use queens_present::{CodeLanguage, Landmark};

#[test]
fn only_the_faulty_line_reveals_the_fix_and_the_mended_program_is_right() {
    let mut app = start("mode=bug&size=5");
    for (&bug, (faulty_line, printed)) in
        Bug::ALL.iter().zip([(6, 120), (5, 23), (21, 1), (15, 0), (10, 0)])
    {
        app.settle_after(Program(Some(bug)));
        app.settle_after(Seek(Goal::END));
        app.assert_says(&format!("Printed: {printed} ("));
        assert_eq!(app.shown().sentence.contains("would crash"), bug == Bug::NoBaseCase);
        app.settle_after(Blame(Some(0)));
        app.assert_says("Line 1 ");
        app.settle_after(Blame(Some(faulty_line)));
        app.send(Set::SetSpeed(5_000.0));
        app.settle_after(RunMended);
        app.assert_says("Printed: 10 (0 wrong).");
    }
}

#[test]
fn every_bug_can_be_found_in_every_language() {
    for code_language in CodeLanguage::ALL {
        let mut app = start(&format!("mode=bug&code={}", code_language.name()));
        for &bug in Bug::ALL {
            app.settle_after(Program(Some(bug)));
            let listing = app.shown().code[0].listing.clone();
            let faulty = listing.line_of(Landmark::Bug).or(listing.line_of(Landmark::Blame));
            for (line, is_found) in [(Some(0), false), (faulty, true)] {
                app.settle_after(Blame(line));
                assert_eq!(app.report()["found"], is_found, "{code_language:?} {bug:?}");
            }
            let marks = &app.shown().code[0].marks;
            assert!(marks.iter().any(|it| it.1 == LineMark::Added), "{code_language:?} {bug:?}");
        }
    }
}

#[test]
fn stepping_back_seeking_and_a_link_all_show_what_stepping_on_did() {
    let look = |app: &Headless| {
        let Frame { board, sentence, code, stack, .. } = app.shown();
        let calls = Vec::from_iter(stack.calls.iter().flatten().map(|it| it.variables.clone()));
        (board.queens, board.event, sentence.clone(), code[0].line, calls)
    };
    for &bug in Bug::ALL {
        let mut app = start(&format!("mode=bug&bug={}&panels=stack", bug.name()));
        app.window /= 2.0;
        let last = FaultySearch::new(app.size(), Some(bug)).count();
        assert_eq!(app.shown().playhead.frontier.step(), last as u64, "the timeline is whole");
        let after = |app: &mut Headless, command| {
            app.send(command);
            app.update();
            look(app)
        };
        let mut seen = vec![look(&app)];
        seen.extend((0..last).map(|_| after(&mut app, Step(Forward))));
        for earlier in seen.iter().rev().skip(1) {
            assert_eq!(&after(&mut app, Step(Backward)), earlier, "{bug:?}");
        }
        assert_eq!(after(&mut app, Seek(Goal::Step(last as u64 / 2))), seen[last / 2]);
        assert_eq!(look(&start(&app.link())), seen[last / 2], "{}", app.link());
    }
}

#[test]
fn the_stack_shows_the_call_past_the_board_that_crashes() {
    let mut app = start("mode=bug&bug=no-base-case&panels=stack");
    app.settle_after(Seek(Goal::END));
    for text in ["place(1) row=2", "place(4) row=3", "place(5) row=1"] {
        app.assert_shows(text);
    }
}

#[test]
fn hints_come_in_stages_and_can_be_hidden() {
    let mut app = start("mode=bug");
    let before = app.texts();
    let mut seen = vec![before.clone()];
    for is_found in [false, false, true] {
        app.press("H");
        assert_eq!(app.report()["found"], is_found);
        assert!(!seen.contains(&app.texts()));
        seen.push(app.texts());
    }
    app.press("H");
    assert_eq!(app.report()["found"], false);
    app.press("H Esc");
    app.assert_says("Run it, then click the faulty line");
}
