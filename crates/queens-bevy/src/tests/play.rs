//! Playing, pausing, replaying and travelling.

use super::*;
use crate::command::Pick;
use crate::feed::SolverEvent;
use crate::scene::Scene;
use crate::settings::SPEEDS;

#[test]
fn the_slider_runs_from_a_step_in_two_seconds_to_all_of_eight_queens_in_one() {
    let mut app = Headless::new(settings(8));
    app.settle_after(Command::SetSpeed(*SPEEDS.start()));
    app.send(Command::Play(Forward));
    app.run_until(|app| app.step() == 1);
    assert!((119..=121).contains(&app.run_until(|app| app.step() == 2)));
    app.send(Command::SetSpeed(*SPEEDS.end()));
    assert!((55..=65).contains(&app.run_until(|app| app.session().cursor().is_done())));
}

#[test]
fn switching_algorithm_in_every_frame_loses_and_repeats_no_event() {
    let events_when = |switching: bool| {
        let mut app = Headless::new(settings(6));
        let mut reader = app.get::<Messages<SolverEvent>>().get_cursor();
        let mut events = Vec::new();
        app.send(Command::SetSpeed(1_000.0));
        app.send(Command::Play(Forward));
        while !app.session().cursor().is_done() {
            if switching {
                app.send(Command::Method(Pick::Next));
            }
            app.frame();
            events.extend(reader.read(app.get()).copied());
        }
        events
    };
    assert_eq!(events_when(false).len(), 1_945);
    assert_eq!(events_when(true), events_when(false));
}

#[test]
fn play_pauses_at_each_solution_with_or_without_animation() {
    for animate in [true, false] {
        let mut settings = settings(6);
        settings.speed = 5_000.0;
        settings.turn(Switch::Animate, animate);
        settings.turn(Switch::PauseAtSolutions, true);
        let mut app = Headless::new(settings);
        for index in 1..=4 {
            app.settle_after(Command::Play(Forward));
            app.assert_shows(&format!(
                "Solution {index} of 4: every column has a queen, and none attacks another."
            ));
        }
        app.settle_after(Command::Play(Forward));
        app.assert_shows("Done: 4 solutions, after 894 tries, 742 clashes and 152 backtracks.");
    }
}

#[test]
fn a_replay_places_each_queen_and_leaves_the_live_search_untouched() {
    let mut app = Headless::new(settings(8));
    app.settle_after(Command::Seek(Goal::Step(5_000)));
    for command in [Command::Play(Forward), Command::Select(1), Command::ReplaySelected] {
        app.send(command);
    }
    let mut boards = Vec::new();
    app.frame();
    while app.session().interlude().is_some() {
        assert_eq!(app.step(), 5_000);
        boards.push(app.get::<Scene>().board.queens.to_string());
        app.frame();
    }
    boards.dedup();
    assert_eq!(boards.len(), 9);
    assert_eq!([&boards[0], &boards[3], &boards[8]], ["", "1 5 8", "1 5 8 6 3 7 2 4"]);
    assert_eq!(app.session().motion(), Motion::Playing(Forward));
    app.run_until(|app| app.step() == 5_001);
}

#[test]
fn a_step_past_the_end_goes_to_the_end_and_says_so() {
    let mut app = Headless::new(settings(4));
    for command in [Command::Seek(Goal::Step(u64::MAX)), Command::Step(Forward)] {
        app.settle_after(command);
        assert_eq!(app.step(), 139);
        app.assert_shows("That is past the end: the search has 139 steps.");
    }
}

#[test]
fn a_long_seek_shows_its_progress_and_can_be_cancelled() {
    let mut app = Headless::new(settings(32));
    app.send(Command::Seek(Goal::Step(1_000_000_000_000)));
    app.run_until(|app| app.step() > 500_000);
    app.assert_shows("Travelling to step 1,000,000,000,000: 0% of the way.");
    app.settle_after(Command::Escape);
    assert_eq!(app.session().motion(), Motion::Paused);
}

#[test]
fn nothing_asks_for_a_frame_once_a_paused_board_has_settled() {
    let mut app = Headless::new(with_everything_open(settings(8)));
    app.settle_after(Command::Seek(Goal::Step(1_858)));
    for _ in 0..100 {
        app.frame();
        assert!(app.get::<Clock>().is_at_rest());
    }
}

#[test]
fn a_solution_is_said_to_be_one_of_so_many_once_they_are_counted() {
    let mut app = Headless::new(settings(12));
    app.settle_after(Command::Seek(Goal::Solution(3)));
    app.assert_shows("Solution 3 of 14,200: every column has a queen, and none attacks another.");
    app.assert_shows("Solutions: 3 of 14,200");

    // It is too large to count, and the last board's total must not linger.
    app.settle_after(Command::SetSize(Size::new(19).unwrap()));
    app.settle_after(Command::Seek(Goal::Solution(1)));
    app.assert_shows("Solution 1: every column has a queen, and none attacks another.");
}
