//! The other strategies, their race and their questions.

use super::*;
use crate::board::Board;
use crate::modes::lesson::LessonCommand;
use crate::modes::predict::PredictCommand;
use crate::modes::race::RaceCommand;
use queens_core::strategies::Strategy;
use serde_json::json;

fn choose(strategy: Strategy) -> WindowCommand {
    WindowCommand::Choose(Choice::One(strategy))
}

#[test]
fn every_strategy_travels_in_a_link_and_steps_back_to_the_same_picture() {
    for &strategy in Strategy::ALL.iter().filter(|it| **it != Strategy::Backtracking) {
        let mut app = start("size=7");
        app.settle_after(choose(strategy));
        app.settle_after(SetupCommand::MoveSeed(4));
        app.settle_after(Seek(Goal::Step(5)));
        let (link, texts) = (app.link(), app.texts());
        assert_eq!(link.contains("seed=5"), strategy.is_random(), "{link}");
        assert_eq!((app.step(), app.size().get()), (5, 7));
        assert!(app.shown().code[0].line.is_some());
        assert_eq!(start(&link).texts(), texts, "{link}");
        app.settle_after(Step(Forward));
        assert_ne!(app.texts(), texts);
        app.settle_after(Step(Backward));
        assert_eq!(app.texts(), texts);
    }
}

#[test]
fn backtracking_waits_where_it_was_left() {
    let mut app = start("size=6&step=40");
    let link = app.link();
    app.settle_after(choose(Strategy::Genetic));
    app.settle_after(WindowCommand::Choose(Choice::Race));
    app.settle_after(choose(Strategy::Backtracking));
    assert_eq!(app.link(), link);
}

#[test]
fn only_min_conflicts_takes_a_board_of_a_thousand() {
    let mut app = start("strategy=min-conflicts");
    app.settle_after(SetupCommand::Set(Key::Size, 1_000));
    app.settle_after(PositionCommand::Reset);
    app.settle_after(Seek(Goal::END));
    app.assert_shows("N = 1000");
    app.assert_says("Done: solved");
    assert!(app.shown().overlays.figure.0.len() > 1_000);
    assert_eq!(start(&app.link()).shown().sentence, app.shown().sentence);
    app.settle_after(SetupCommand::Set(Key::Size, 32));
    app.assert_shows("N = 32");
}

#[test]
fn a_view_that_no_strategy_can_show_is_refused() {
    for link in [
        "size=33",
        "strategy=mrv&size=100",
        "strategy=min-conflicts&size=1001",
        "strategy=min-conflicts,mrv&size=100",
        "mode=predict&strategy=min-conflicts&size=100",
        "mode=predict&strategy=genetic",
        "mode=race&strategy=mrv",
        "strategy=mrv,genetic,annealing,backtracking,permutations",
        "strategy=mrv&place=r1c1",
        "strategy=annealing&size=2&place=r1c1,r2c1",
        "strategy=annealing&block=r1c1",
        "strategy=las-vegas&random-queens=9",
    ] {
        let mut app = start("");
        app.open(link);
        assert_eq!(app.notices(), ["link-damaged"], "{link}");
    }
}

#[test]
fn the_textbook_board_shows_the_textbook_numbers() {
    let app = start("strategy=hill-climbing&step=2&place=r5c1,r6c2,r7c3,r4c4,r5c5,r6c6,r7c7,r6c8");
    app.assert_says("Now h = 17, and the best is 12, on 8 squares.");
    assert_eq!(app.texts().iter().filter(|text| *text == "12").count(), 8);
}

#[test]
fn numbers_on_the_squares_come_and_go_at_most_three_times_a_second() {
    for frames_a_step in [2, 7, 11, 20] {
        let mut app = start("strategy=hill-climbing&size=20&sideways=100");
        let seen = Vec::from_iter((0..240).map(|frame| {
            if frame % frames_a_step == 0 {
                app.send(Step(Forward));
            }
            app.update();
            app.texts().len() > 400
        }));
        let flashes = seen.windows(2).filter(|pair| *pair == [false, true]).count();
        assert!(
            flashes <= 12 && (flashes > 0) == (frames_a_step > 10),
            "{frames_a_step}: {flashes}"
        );
    }
}

#[test]
fn marks_and_masks_follow_the_search() {
    let mut app = start("size=4&form=masks&step=9");
    app.assert_shows("flat = 0101   down = 1100   up = 0010");
    assert!(app.link().contains("form=masks"));
    app.settle_after(Set::Form(Some(queens_present::Form::Marks)));
    app.assert_shows("flat = true   down = false   up = false");
    assert!(!app.shown().overlays.figure.0.is_empty());
    app.settle_after(Set::Toggle(Switch::Code));
    assert!(app.shown().overlays.figure.0.is_empty());
}

#[test]
fn a_race_has_two_to_four_boards_and_names_its_winner() {
    let mut app = start("strategy=backtracking,forward-checking");
    let boards =
        |app: &mut Headless| app.app.world_mut().query::<&Board>().iter(app.app.world()).count();
    app.settle_after(RaceCommand::Toggle(Strategy::Backtracking));
    assert_eq!((app.notices(), boards(&mut app)), (vec!["race-sizes"], 2));
    for strategy in [Strategy::Mrv, Strategy::Permutations, Strategy::Genetic] {
        app.settle_after(RaceCommand::Toggle(strategy));
    }
    assert_eq!((app.notices(), boards(&mut app)), (vec!["race-sizes"], 4));
    app.settle_after(Seek(Goal::END));
    assert_eq!(app.report()["winners"], json!(["mrv"]));
    app.assert_says("MRV wins, with 777 checks");
    app.assert_says("tightest column first");
}

#[test]
fn a_thousand_runs_give_the_rate_of_success() {
    let mut app = start("strategy=backtracking,hill-climbing");
    app.send(RaceCommand::ToggleTrials);
    while app.report()["trials"][1][1] != 1_000 {
        app.update();
    }
    assert!((110..170).contains(&app.report()["trials"][1][0].as_u64().unwrap()));
    app.settle();
    app.assert_shows("100% solved · 2,438 checks a run");
    let (runs, link) = (app.report()["trials"].clone(), app.link());
    app.settle_after(WindowCommand::Notify(Notice::remark("race-sizes")));
    app.press("Esc");
    assert_eq!((app.notices(), app.link()), (vec![], link.clone()));
    app.press("Esc");
    assert!(!app.texts().concat().contains("100% solved"));
    app.press("W Shift+R");
    app.send(RaceCommand::ToggleTrials);
    app.update();
    assert_eq!((&app.report()["trials"], app.link()), (&runs, link), "nothing is run again");
}

#[test]
fn a_run_that_is_stopped_has_not_failed_and_no_seed_solves_three() {
    let words = Settings::new(Language::English).words();
    let mut app = start("strategy=backtracking,min-conflicts&size=20&runs=2");
    app.run_until(|app| app.report()["trials"][0][1] == 2);
    app.assert_shows(&words.get("trials-all-stopped"));
    for size in [2, 3] {
        let mut app = start(&format!("strategy=hill-climbing&size={size}"));
        app.settle_after(Seek(Goal::END));
        assert_eq!(app.shown().sentence, words.get("done-hopeless"));
    }
}

#[test]
fn next_solution_stops_where_the_winner_is_named() {
    let mut app = start("strategy=backtracking,mrv");
    app.press("Shift+→");
    assert_eq!(app.report()["winners"], json!(["mrv"]));
}

/// Clicks those squares, as (row, column), and returns how many questions are answered and right.
fn answer(link: &str, squares: &[(usize, usize)]) -> [serde_json::Value; 2] {
    let mut app = start(&format!("mode=predict&{link}"));
    assert_eq!(app.report()["asking"], true);
    squares
        .iter()
        .for_each(|(row, col)| app.settle_after(SquareCommand::Choose(Some(square(*row, *col)))));
    ["answered", "right"].map(|key| app.report()[key].clone())
}

#[test]
fn a_strike_is_right_only_with_every_square_and_any_best_move_is_right() {
    let strikes = "strategy=forward-checking&size=4";
    assert_eq!(answer(strikes, &[(1, 2), (1, 2), (1, 4)]), [0, 0]);
    assert_eq!(answer(strikes, &[(2, 2), (1, 2)]), [1, 1]);
    assert_eq!(answer(strikes, &[(1, 2), (3, 2)]), [1, 0]);
    let climb = "strategy=hill-climbing&place=r5c1,r6c2,r7c3,r4c4,r5c5,r6c6,r7c7,r6c8";
    assert_eq!([(1, 2), (1, 6), (1, 1)].map(|it| answer(climb, &[it])), [[1, 1], [1, 1], [1, 0]]);
    assert_eq!(answer(climb, &[(5, 1)]), [0, 0]);
}

#[test]
fn each_strategy_that_is_asked_about_has_a_whole_round_in_every_language() {
    use Strategy::{ForwardChecking, HillClimbing, MinConflicts, Mrv};
    for (strategy, &language) in [ForwardChecking, Mrv, HillClimbing, MinConflicts]
        .into_iter()
        .zip(Language::ALL.iter().cycle())
    {
        let mut app = start(&format!("mode=predict&lang={}", language.name()));
        app.settle_after(choose(strategy));
        (0..10).for_each(|_| app.settle_after(PredictCommand::Proceed));
        assert_eq!(app.report()["answered"], 5, "{strategy:?}");
    }
}

#[test]
fn the_second_lesson_takes_fifty_minutes_and_a_clicker_gets_through_it() {
    let script = crate::modes::Script::ready(ReadyLesson::SmarterSearch, crate::modes::kind);
    assert_eq!(script.scenes().iter().filter_map(|scene| scene.minutes).sum::<u64>(), 50);
    let mut app = start("mode=lesson");
    app.settle_after(WindowCommand::Lesson(LessonRequest::Ready(ReadyLesson::SmarterSearch)));
    let is_over = (0..200).any(|_| {
        app.send(LessonCommand::Click(Forward));
        app.update();
        app.update();
        app.notices() == ["lesson-over"]
    });
    assert!(is_over && app.scene() == Some(script.scenes().len()));
    assert_eq!(start(&app.link()).link(), app.link());
    app.open("mode=lesson&scene=2");
    app.assert_shows("Stuck");
}
