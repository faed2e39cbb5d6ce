//! The other problems in the window.

use super::*;
use crate::board::Staged;
use crate::modes::predict::PredictCommand;
use crate::modes::problem::commands::ProblemCommand::*;
use queens_core::Phase;
use queens_present::Landmark;
use queens_present::problems::ProblemName;

fn choose(problem: ProblemName) -> WindowCommand {
    WindowCommand::ChooseProblem(Some(problem))
}

#[test]
fn every_problem_plays_back_and_forth_and_its_link_shows_the_same() {
    for problem in ProblemName::others().map(Named::name) {
        let mut app = start(&format!("problem={problem}&panels=code,stack,tree&step=12"));
        let before = app.shown().sentence.clone();
        app.settle_after(Seek(Goal::Solution(1)));
        app.settle_after(ReplaySelected);
        assert_eq!(app.shown().playhead.now.phase(), Phase::Solution);
        app.settle_after(Seek(Goal::Step(13)));
        app.settle_after(Step(Backward));
        assert_eq!(
            (&app.shown().sentence, &start(&app.link()).shown().sentence),
            (&before, &before)
        );
        app.assert_says("explore(");
    }
}

#[test]
fn another_problem_opens_at_the_same_line_of_the_template_and_queens_are_as_they_were() {
    let mut app = start("size=5&place=r1c1&panels=code");
    app.settle_after(Jump(queens_core::Jump::NextBacktrack));
    for problem in ProblemName::others() {
        app.settle_after(choose(problem));
        let code = &app.shown().code[0];
        assert_eq!(
            (code.line, app.shown().playhead.now.phase()),
            (code.listing.line_of(Landmark::Back), Phase::Backtrack)
        );
    }
    assert_eq!(app.get::<Modes>().own(app.get()).1.size().get(), 5);
    app.settle_after(choose(ProblemName::Queens));
    assert!(app.link().contains("size=5") && app.link().contains("place=r1c1"), "{}", app.link());
}

#[test]
fn her_own_instance_is_typed_drawn_or_dropped_and_goes_with_her() {
    let mut app = start("problem=maze");
    app.settle_after(ToggleEditor);
    app.settle_after(Type("3x3".into()));
    [Draw(4), Draw(8), Draw(2)].into_iter().for_each(|click| app.settle_after(click));
    app.settle_after(Type("S.E\n.#\n...".into()));
    assert_eq!(
        app.report(),
        serde_json::json!({"instance": "S.E\n.#.\n...", "editing": true, "fault": "instance-row"})
    );
    app.settle_after(ToggleEditor);
    app.settle_after(WindowCommand::SwitchTo(ModeName::Try));
    app.settle_after(choose(ProblemName::Sudoku));
    app.settle_after(choose(ProblemName::Maze));
    assert!(app.link().starts_with("mode=try&problem=maze&instance=S.E/.X./..."), "{}", app.link());
    app.settle_after(WindowCommand::SwitchTo(ModeName::Watch));
    app.settle_after(WindowCommand::OpenFile("mine.csv".into(), b"1,1\r\n0,1\r\n".into()));
    app.settle_after(WindowCommand::OpenFile("bad.txt".into(), b"11\n1".into()));
    assert_eq!((&app.report()["instance"], app.notices().len()), (&"S.\n#E".into(), 1));
}

#[test]
fn hints_lead_to_a_solution_and_predict_asks_about_every_problem() {
    for problem in ProblemName::others().map(Named::name) {
        let mut app = start(&format!("mode=try&problem={problem}"));
        while app.report()["solved"] == false {
            app.send(Hint);
            app.update();
            app.send(Choose(
                app.report()["advice"]
                    .as_str()
                    .unwrap()
                    .trim_matches(|c: char| !c.is_ascii_digit())
                    .parse()
                    .unwrap(),
            ));
            app.update();
        }
        app.settle_after(WindowCommand::SwitchTo(ModeName::Predict));
        for number in 1..=3 {
            assert!(app.report()["asking"] == true && app.has_control("option-2"), "{problem}");
            app.settle_after(Choose(1));
            assert_eq!(app.report()["answered"], number);
            app.settle_after(PredictCommand::Proceed);
        }
    }
}

#[test]
fn a_cut_is_counted_both_ways_and_wins_its_race() {
    let mut app = start("problem=subset-sum&cuts=over");
    app.assert_says("nodes with it");
    app.settle_after(ToggleCut(1));
    app.settle_after(WindowCommand::SwitchTo(ModeName::Race));
    app.settle_after(Seek(Goal::END));
    let nodes = [0, 1].map(|side| app.report()["nodes"][side].as_u64().unwrap());
    assert!(
        app.report()["winner"] == 1 && nodes[1] < nodes[0] && !app.link().contains("cuts"),
        "{nodes:?}"
    );
}

#[test]
fn a_piece_glides_to_its_place_and_a_long_search_says_so() {
    let mut app = start("problem=permutations&step=1");
    let drawn = |app: &mut Headless| {
        format!(
            "{:?}",
            app.app.world_mut().query::<&Staged>().single(app.app.world()).unwrap().figure
        )
    };
    let mut seen = vec![drawn(&mut app)];
    app.send(Step(Forward));
    for _ in 0..40 {
        app.update();
        seen.push(drawn(&mut app));
    }
    seen.dedup();
    assert!(
        seen.len() > 10 && seen.last() == Some(&drawn(&mut start("problem=permutations&step=2")))
    );
    assert!(start("problem=maze&instance=9x9").shown().sentence.contains("too long to finish"));
}

#[test]
fn a_link_that_mixes_a_problem_with_queens_is_refused() {
    for link in [
        "problem=maze&size=5",
        "problem=knapsack&mode=bug",
        "problem=maze&mode=race",
        "instance=4x4",
        "problem=sudoku&instance=123",
    ] {
        let mut app = start("size=4");
        app.open(link);
        assert_eq!((app.notices(), app.size().get()), (vec!["link-damaged"], 4), "{link}");
    }
}
