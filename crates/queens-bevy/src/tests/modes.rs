//! Trying, predicting and lessons, and going from one mode to another.

use super::*;
use crate::model::SquareCommand::Choose;
use crate::modes::find_the_bug::BugCommand;
use crate::modes::kind;
use crate::modes::lesson::LessonCommand;
use crate::modes::predict::PredictCommand::{self, Proceed};
use crate::modes::try_mode::commands::TryCommand::{Hint, Pointer, Undo};
use crate::ui::board_pointer::Gesture;
use queens_core::{Cursor, Event};
use queens_course::predict::{Answer, Ask, Kind, SearchQuestion};

#[test]
fn a_student_gets_stuck_takes_hints_and_solves_the_board() {
    let mut app = start("size=8");
    app.open("mode=try&size=4");
    app.settle_after(Choose(Some(square(1, 1))));
    app.settle_after(Choose(Some(square(3, 3))));
    app.assert_shows(
        "Attack: the queen on column 1, row 1 and the queen on column 3, row 3 share a diagonal.",
    );
    app.settle_after(Undo);
    app.settle_after(Hint);
    app.assert_says("lift the queen on column 1, row 1");
    app.settle_after(Pointer(Gesture::Drag(square(1, 1), [1.0; 2])));
    app.settle_after(Pointer(Gesture::Drop(Some(square(2, 1)))));
    for _ in 0..3 {
        app.settle_after(Hint);
        app.settle_after(Choose(Some(app.shown().board.signs[0].1)));
    }
    assert_eq!(app.shown().board.queens.to_string(), "2 4 1 3");
    app.settle_after(PositionCommand::Resize(1));
    app.settle_after(Undo);
    app.assert_shows("N = 4");
    app.assert_shows("Solved! Every queen stands, and none attacks another.");
}

#[test]
fn a_round_takes_the_answers_of_the_real_search_and_no_others() {
    for link in [
        "size=4",
        "size=8&place=r3c5&block=r1c1",
        "size=32",
        "size=2",
        "size=1",
        "size=5&by-rows=true",
    ] {
        let mut app = start("size=8");
        app.open(&format!("mode=predict&questions=6&{link}"));
        let (mut rightly, mut count) = (0, 0);
        let mut cursor = Cursor::new(app.position());
        while let Some(question) = SearchQuestion::after(&cursor, count).filter(|_| count < 6) {
            assert_eq!(
                (app.step(), &app.report()["asking"]),
                (question.asked.step(), &true.into())
            );
            let right = match (question.kind, question.answered.event().unwrap()) {
                (Kind::Safe, Event::Place(_)) => Answer::Safe,
                (Kind::Safe, Event::Clash(_, attack)) => Answer::Square(attack.attacker),
                (Kind::Lands, Event::Place(square)) => Answer::Square(square),
                (Kind::Resumes, Event::Backtrack(square)) => Answer::Call(square.col.number()),
                other => panic!("{other:?}"),
            };
            let wrong = match right {
                Answer::Call(col) => Some(Answer::Call(col + 1)),
                Answer::Square(_) if question.kind == Kind::Safe => Some(Answer::Safe),
                _ => None,
            };
            let answer = wrong.filter(|_| count.is_multiple_of(2)).unwrap_or(right);
            rightly += usize::from(answer == right);
            app.settle_after(PredictCommand::Answer(answer));
            app.assert_shows(if answer == right { "Right!" } else { "Not quite." });
            assert_eq!(app.step(), question.answered.step());
            (cursor, count) = (question.answered, count + 1);
            app.settle_after(Proceed);
        }
        assert_eq!(app.report()["answered"], count);
        assert!(count == 6 || (count > 0 && app.size().get() < 3), "{link}: {count}");
        app.assert_shows(&format!("{rightly} right out of {count}."));
    }
}

#[test]
fn leaving_a_mode_loses_no_work_and_changes_no_setting() {
    let mut app = start("size=6");
    let work: [Command; ModeName::ALL.len()] = [
        Seek(Goal::Step(400)).into(),
        Choose(Some(square(2, 2))).into(),
        Proceed.into(),
        BugCommand::Hint.into(),
        LessonCommand::TurnScene(Forward).into(),
        Seek(Goal::Step(50)).into(),
        set_size(5).into(),
        Seek(Goal::Step(20)).into(),
        SetupCommand::MoveSeed(1).into(),
        set_size(10).into(),
        crate::modes::class::ClassCommand::Move(1).into(),
    ];
    let mut screens = Vec::new();
    for (&mode, command) in ModeName::ALL.iter().zip(work) {
        app.settle_after(WindowCommand::SwitchTo(mode));
        app.settle_after(command);
        screens.push(app.texts());
        let (own, watched) = app.get::<Modes>().own(app.get());
        assert_eq!((own, watched.size().get()), (Settings::new(Language::English), 6));
    }
    for (&mode, screen) in ModeName::ALL.iter().zip(screens) {
        app.settle_after(WindowCommand::SwitchTo(mode));
        assert_eq!(app.texts(), screen, "{mode:?}");
    }
}

#[test]
fn any_command_in_any_mode_leaves_a_board_that_its_link_describes() {
    let controls = |app: &Headless| -> Vec<&Control> {
        app.get::<Modes>().keys().into_iter().flat_map(|group| group.controls).collect()
    };
    for seed in 0..4 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut app = start("size=5");
        // Most of the time would go into drawing wood grain.
        app.window /= 4.0;
        for _ in 0..600 {
            let command = match random.u8(..4) {
                0 => super::sprites::random_command(&mut random, app.shown().board.position.size()),
                1 => Choose(Some(square(random.usize(1..7), random.usize(1..7)))).into(),
                _ => (random.choice(controls(&app)).unwrap().command)(),
            };
            app.send(command);
            (0..random.usize(1..3)).for_each(|_| app.update());
            let view = link::read(&app.link(), |_| Ok(())).unwrap();
            let (described, _) = kind(view.mode).resolve(&view, app.get(), Size::MAX).unwrap();

            // A link holds no lesson, program or output.
            let needs_a_file = matches!(
                view.mode,
                ModeName::Lesson | ModeName::Program | ModeName::Check | ModeName::Class
            );
            let puzzle = app.get::<Modes>().mode.puzzle();
            puzzle
                .position()
                .inspect(|position| assert_eq!(app.shown().board.position.size(), position.size()));
            let described = view
                .instance()
                .map_or(crate::model::Puzzle::Queens(described), crate::model::Puzzle::Other);
            assert!(needs_a_file || described == puzzle, "{}", app.link());
        }
    }
}

#[test]
fn a_double_click_on_next_does_not_show_the_next_answer() {
    let mut app = start("mode=predict&size=4&questions=3");
    app.press("S");
    let next = app.rect("proceed").center();
    (0..2).for_each(|_| app.drag(next, next));
    app.settle();
    assert_eq!((&app.report()["answered"], &app.report()["asking"]), (&1.into(), &true.into()));
    let right = app.report()["right"].clone();
    (0..4).for_each(|_| app.press("Space"));
    app.assert_shows(&format!("{right} right out of 3."));
}

#[test]
fn a_block_takes_a_queens_place() {
    let mut app = start("mode=try&size=4&place=r1c1");
    app.press("K ↓ Enter");
    assert!(app.link().contains("block=r1c1") && !app.link().contains("place="), "{}", app.link());
}

#[test]
fn a_second_click_cuts_a_long_run_short() {
    let mut app = start("size=8");
    app.open("mode=lesson&scene=15");
    for _ in 0..2 {
        app.send(LessonCommand::Click(Forward));
        app.update();
    }
    assert_eq!((app.scene(), app.step()), (Some(15), 33_589));
}

#[test]
fn a_key_has_one_meaning_in_a_mode_unless_the_mode_takes_it_over() {
    let mut app = start("");
    let mut taken = Vec::new();
    for &mode in ModeName::ALL {
        app.settle_after(WindowCommand::SwitchTo(mode));
        let groups = app.get::<Modes>().keys();
        for control in groups.iter().flat_map(|group| group.controls) {
            let is_taken = |key: &&&str| owner_of(key, &groups).unwrap().id != control.id;
            taken.extend(control.keys.iter().filter(is_taken).map(|key| (mode.name(), *key)));
        }
    }
    let in_bug = ["Shift+→", "Shift+←", "K", "G"].map(|key| ("bug", key));
    let in_lesson = ["←", "→", "↑", "↓", "Ctrl+Z", "B", "F5", "Shift+F5"];
    let in_lesson = in_lesson.map(|key| ("lesson", key));
    assert_eq!(
        taken,
        Vec::from_iter([("try", "Ctrl+Z")].into_iter().chain(in_bug).chain(in_lesson))
    );
}
