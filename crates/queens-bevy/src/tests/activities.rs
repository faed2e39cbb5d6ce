//! Trying, predicting and finding bugs, and going from one mode to another.

use super::*;
use crate::activities::{Act, Activity, quiz::Quiz};
use crate::modes::{Mode, Modes};
use crate::scene::Scene;
use queens_core::{Bug, Event, Square};
use queens_present::Named;
use queens_present::quiz::{Answer, Kind};

fn square(row: usize, col: usize) -> Square {
    Square::numbered(col, row).unwrap()
}

impl Headless {
    fn act(&mut self, act: Act) {
        self.settle_after(Command::Act(act));
    }

    fn quiz(&self) -> &Quiz {
        let Activity::Predict(quiz) = self.session().activity() else { panic!("no quiz") };
        quiz
    }

    /// Everything drawn, without the breaks between lines.
    fn prose(&self) -> String {
        self.texts().join(" | ").replace('\n', " ")
    }
}

#[test]
fn a_student_gets_stuck_takes_hints_and_solves_the_board() {
    let mut app = Headless::new(settings(8));
    app.open("mode=try&size=4");
    app.act(Act::Choose(Some(square(1, 1))));
    app.act(Act::Choose(Some(square(3, 3))));
    app.assert_shows(
        "Attack: the queen on column 1, row 1 and the queen on column 3, row 3 share a diagonal.",
    );
    app.act(Act::Undo);
    app.act(Act::Hint);
    assert!(app.prose().contains("lift the queen on column 1, row 1"), "{}", app.prose());
    app.act(Act::Carry(square(1, 1), Vec2::ONE));
    app.act(Act::Drop(Some(square(2, 1))));
    for _ in 0..3 {
        app.act(Act::Hint);
        app.act(Act::Choose(Some(app.get::<Scene>().board.signs[0].1)));
    }
    assert_eq!(app.get::<Scene>().board.queens.to_string(), "2 4 1 3");
    app.settle_after(Command::Resize(1));
    app.act(Act::Undo);
    app.assert_shows("N = 4");
    app.assert_shows("Solved! Every queen stands, and none attacks another.");
}

#[test]
fn a_quiz_takes_the_answers_of_the_real_search_and_no_others() {
    for link in [
        "size=4",
        "size=8&place=r3c5&block=r1c1",
        "size=32",
        "size=2",
        "size=1",
        "size=5&by-rows=true",
    ] {
        let mut app = Headless::new(settings(8));
        app.open(&format!("mode=predict&questions=6&{link}"));
        let mut rightly = 0;
        while let Some(question) = app.quiz().asking(app.session().cursor()).cloned() {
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
            let answer = wrong.filter(|_| app.quiz().answered.is_multiple_of(2)).unwrap_or(right);
            rightly += usize::from(answer == right);
            app.act(Act::Answer(answer));
            app.assert_shows(if answer == right { "Right!" } else { "Not quite." });
            assert_eq!(app.session().cursor(), &question.answered);
            app.act(Act::Proceed);
        }
        let count = app.quiz().answered;
        assert_eq!(app.quiz().count, count);
        assert!(
            count == 6 || (count > 0 && app.get::<Settings>().size.get() < 3),
            "{link}: {count}"
        );
        app.assert_shows(&format!("{rightly} right out of {count}."));
    }
}

#[test]
fn only_the_faulty_line_reveals_the_fix_and_the_mended_program_is_right() {
    let mut app = Headless::new(settings(8));
    app.open("mode=bug&size=5");
    for (&bug, (faulty_line, printed)) in
        Bug::ALL.iter().zip([(6, 120), (5, 23), (21, 1), (15, 0), (10, 0)])
    {
        app.act(Act::Program(Some(bug)));
        app.settle_after(Command::Seek(Goal::END));
        assert!(app.prose().contains(&format!("Printed: {printed} (")), "{}", app.prose());
        assert_eq!(app.prose().contains("would crash"), bug == Bug::NoBaseCase);
        app.act(Act::Blame(Some(0)));
        assert!(app.prose().contains("not on that line"));
        app.act(Act::Blame(Some(faulty_line)));
        app.send(Command::SetSpeed(5_000.0));
        app.act(Act::RunMended);
        assert!(app.prose().contains("Printed: 10 (0 wrong)."), "{bug:?}: {}", app.prose());
    }
}

#[test]
fn leaving_a_mode_loses_no_work_and_changes_no_setting() {
    let mut app = Headless::new(settings(6));
    let work = [
        Command::Seek(Goal::Step(400)),
        Command::Act(Act::Choose(Some(square(2, 2)))),
        Command::Act(Act::Proceed),
        Command::Act(Act::ShowFix),
        Command::TurnScene(Forward),
    ];
    let mut screens = Vec::new();
    for (&mode, command) in Mode::ALL.iter().zip(work) {
        app.settle_after(Command::Mode(mode));
        app.settle_after(command);
        screens.push(app.texts());
        assert_eq!(app.get::<Modes>().own_settings(app.get()), settings(6));
    }
    for (&mode, screen) in Mode::ALL.iter().zip(screens) {
        app.settle_after(Command::Mode(mode));
        assert_eq!(app.texts(), screen, "{mode:?}");
    }
}

#[test]
fn any_command_in_any_mode_leaves_a_board_that_its_link_describes() {
    let shortcuts = |app: &Headless| -> Vec<Command> {
        let groups = crate::shortcuts::groups(app.get::<Modes>().mode(), app.session().kind());
        groups.flat_map(|group| group.shortcuts).map(|shortcut| shortcut.command.clone()).collect()
    };
    for seed in 0..4 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut app = Headless::new(settings(5));
        // Most of the time would go into drawing wood grain.
        app.window /= 4.0;
        for _ in 0..600 {
            let command = match random.u8(..4) {
                0 => super::sprites::random_command(&mut random, app.session().size()),
                1 => {
                    Command::Act(Act::Choose(Some(square(random.usize(1..7), random.usize(1..7)))))
                }
                _ => random.choice(shortcuts(&app)).unwrap(),
            };
            app.send(command);
            (0..random.usize(1..3)).for_each(|_| app.frame());
            let (_, opening) = crate::link::read(&app.link(), app.get()).unwrap();
            assert_eq!(app.get::<Scene>().size, app.get::<Settings>().size);
            assert!(opening.mode == Mode::Lesson || opening.position == *app.session().position());
        }
    }
}

#[test]
fn one_click_too_many_in_a_lesson_can_be_taken_back() {
    let mut app = Headless::new(settings(8));
    app.open("mode=lesson&scene=6");
    for direction in [Forward, Forward, Forward, Backward] {
        app.settle_after(Command::Click(direction));
    }
    assert_eq!((app.link().as_str(), app.step()), ("mode=lesson&scene=5&lang=en", 17));
    app.settle_after(Command::Click(Forward));
    assert_eq!(app.quiz().answered, 2);
}

#[test]
fn a_second_click_cuts_a_long_run_short() {
    let mut app = Headless::new(settings(8));
    app.open("mode=lesson&scene=15");
    for _ in 0..2 {
        app.send(Command::Click(Forward));
        app.frame();
    }
    assert_eq!((app.link().as_str(), app.step()), ("mode=lesson&scene=15&lang=en", 33_589));
}
