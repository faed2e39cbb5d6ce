//! Playing, pausing, replaying and travelling.

use super::*;
use crate::board::SolverEvent;

#[test]
fn the_slider_runs_from_a_step_in_two_seconds_to_all_of_eight_queens_in_one() {
    let mut app = start("size=8");
    app.settle_after(Set::SetSpeed(*SPEEDS.start()));
    app.send(Play(Forward));
    app.run_until(|app| app.step() == 1);
    assert!((119..=121).contains(&app.run_until(|app| app.step() == 2)));
    app.send(Set::SetSpeed(*SPEEDS.end()));
    assert!((55..=65).contains(&app.run_until(|app| app.is_done())));
}

#[test]
fn switching_algorithm_in_every_frame_loses_and_repeats_no_event() {
    let events_when = |switching: bool| {
        let mut app = start("size=6");
        let mut reader = app.get::<Messages<SolverEvent>>().get_cursor();
        let mut events = Vec::new();
        app.send(Set::SetSpeed(1_000.0));
        app.send(Play(Forward));
        app.run_until(|app| {
            if switching {
                app.send(Set::Method(None));
            }
            events.extend(reader.read(app.get()).copied());
            app.is_done()
        });
        events
    };
    assert_eq!(events_when(false).len(), 1_945);
    assert_eq!(events_when(true), events_when(false));
}

#[test]
fn play_pauses_at_each_solution_with_or_without_animation() {
    for animate in [true, false] {
        let mut launch = Launch::new(Language::English);
        launch.settings.speed = 5_000.0;
        launch.settings.turn(Switch::Animate, animate);
        launch.settings.turn(Switch::PauseAtSolutions, true);
        let mut app = start_with(launch, "size=6");
        for index in 1..=4 {
            app.settle_after(Play(Forward));
            app.assert_shows(&format!(
                "Solution {index} of 4: every column has a queen, and none attacks another."
            ));
        }
        app.settle_after(Play(Forward));
        app.assert_shows("Done: 4 solutions, after 894 tries, 742 clashes and 152 backtracks.");
    }
}

#[test]
fn a_replay_places_each_queen_and_leaves_the_live_search_untouched() {
    let mut app = start("size=8");
    app.settle_after(Seek(Goal::Step(5_000)));
    for command in [Play(Forward), Select(1), ReplaySelected] {
        app.send(command);
    }
    let mut boards = Vec::new();
    app.run_until(|app| {
        let is_replaying = app.shown().playhead.is_replaying;
        assert!(!is_replaying || app.step() == 5_000);
        boards.extend(is_replaying.then(|| app.shown().board.queens.to_string()));
        !is_replaying
    });
    boards.dedup();
    assert_eq!(boards.len(), 9);
    assert_eq!([&boards[0], &boards[3], &boards[8]], ["", "1 5 8", "1 5 8 6 3 7 2 4"]);
    assert_eq!(app.shown().playhead.motion, Motion::Playing(Forward));
    app.run_until(|app| app.step() == 5_001);
}

#[test]
fn a_step_past_the_end_goes_to_the_end_and_says_so() {
    let mut app = start("size=4");
    for command in [Seek(Goal::Step(u64::MAX)), Step(Forward)] {
        app.settle_after(command);
        assert_eq!(app.step(), 139);
        app.assert_shows("That is past the end: the search has 139 steps.");
    }
}

#[test]
fn a_long_seek_shows_its_progress_and_can_be_cancelled() {
    let mut app = start("size=32");
    app.send(Seek(Goal::Step(1_000_000_000_000)));
    app.run_until(|app| app.step() > 500_000);
    app.assert_shows("Travelling to step 1,000,000,000,000: 0% of the way.");
    app.settle_after(WindowCommand::Escape);
    assert_eq!(app.shown().playhead.motion, Motion::Paused);
}

#[test]
fn nothing_asks_for_a_frame_once_a_paused_board_has_settled() {
    let mut app = start(&format!("size=8&{EVERYTHING_OPEN}"));
    app.settle_after(Seek(Goal::Step(1_858)));
    for _ in 0..100 {
        app.update();
        assert!(app.get::<Clock>().is_at_rest());
    }
}

#[test]
fn a_solution_is_said_to_be_one_of_so_many_once_they_are_counted() {
    let mut app = start("size=12");
    app.settle_after(Seek(Goal::Solution(3)));
    app.assert_shows("Solution 3 of 14,200: every column has a queen, and none attacks another.");
    app.assert_shows("Solutions: 3 of 14,200");

    // It is too large to count, and the last board's total must not linger.
    app.settle_after(set_size(19));
    app.settle_after(Seek(Goal::Solution(1)));
    app.assert_shows("Solution 1: every column has a queen, and none attacks another.");
}
