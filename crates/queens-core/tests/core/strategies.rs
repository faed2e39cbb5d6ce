//! The strategies against published figures, and against an independent model's.

use queens_core::strategies::Strategy::*;
use queens_core::strategies::{
    BackgroundTrials, Board, Cell, Ending, Member, Race, Setup, SetupError, State, Step, Strategy,
    StrategyRun, Trials,
};
use queens_core::{Breakpoints, Cursor, Event, Goal, Playback, Run, Size};

const ALL: [Strategy; 9] = [
    Permutations,
    Backtracking,
    ForwardChecking,
    Mrv,
    LasVegas,
    HillClimbing,
    MinConflicts,
    Annealing,
    Genetic,
];

fn at_step(setup: Setup, step: u64) -> StrategyRun {
    let mut run = StrategyRun::new(setup).unwrap();
    run.run_to(step);
    run
}

fn trials(setup: Setup, runs: u64) -> Trials {
    let mut trials = Trials::new(at_step(setup, 0), runs);
    while !trials.is_done() {
        trials.work();
    }
    trials
}

fn starting_from(strategy: Strategy, digits: &str) -> Setup {
    let start = Some(digits.bytes().map(|digit| usize::from(digit - b'1')).collect());
    Setup { start, ..Setup::new(strategy, 8) }
}

#[track_caller]
fn assert_near(found: f64, published: f64, tolerance: f64) {
    assert!((found - published).abs() <= tolerance, "{found} is not {published}");
}

fn rate(trials: &Trials) -> f64 {
    trials.solved as f64 / trials.runs as f64
}

fn attacking_pairs(board: &Board) -> usize {
    let squares = Vec::from_iter(board.queens().map(|it| it.square().unwrap()));
    queens_core::Conflict::among(&squares).count()
}

#[test]
fn the_systematic_searches_do_the_work_of_the_independent_model() {
    for (n, finds_all, expected) in [
        (4, true, [(16, 84), (16, 76), (16, 76)]),
        (6, false, [(31, 355), (27, 229), (27, 230)]),
        (8, false, [(113, 2_438), (88, 803), (75, 777)]),
        (8, true, [(2_056, 46_752), (1_724, 13_024), (1_360, 12_066)]),
    ] {
        let work = |it| at_step(Setup { finds_all, ..Setup::new(it, n) }, u64::MAX).work();
        let found = [Backtracking, ForwardChecking, Mrv].map(work);
        assert_eq!(found.map(|it| (it.placements, it.checks)), expected, "N = {n}");
    }
    let first = at_step(Setup::new(Permutations, 8), u64::MAX);
    assert!(matches!(first.state(), State::Permutations(it) if it.made == 2_843));
    assert_eq!(first.board().prefix().unwrap().to_string(), "1 5 8 6 3 7 2 4");
}

#[test]
fn the_systematic_searches_find_every_solution() {
    for (n, count) in (1..).zip([1, 0, 0, 2, 10, 4, 40, 92]) {
        for strategy in ALL.into_iter().filter(|it| !it.is_random()) {
            let run = at_step(Setup { finds_all: true, ..Setup::new(strategy, n) }, u64::MAX);
            assert_eq!((run.solutions(), run.latest()), (count, Step::Done(Ending::Exhausted)));
        }
    }
}

#[test]
fn backtracking_takes_the_steps_of_the_teaching_solvers() {
    let mut run = at_step(Setup { finds_all: true, ..Setup::new(Backtracking, 6) }, 0);
    let mut cursor = Cursor::new(Size::new(6).unwrap());
    while !cursor.is_done() {
        cursor.take_step();
        run.take_step();
        assert_eq!(run.event().or(Some(Event::Done)), cursor.event());
    }
    assert!(run.progress().is_done());
}

#[test]
fn hill_climbing_has_the_figures_of_russell_and_norvig() {
    let climb = |sideways, restarts| {
        let trials = trials(Setup { sideways, restarts, ..Setup::new(HillClimbing, 8) }, 20_000);
        (rate(&trials), trials.mean_moves().map(|it| it.unwrap_or(0.0)))
    };
    let (plain, sideways, restarted) = (climb(0, 0), climb(100, 0), climb(0, 1_000));
    assert_near(plain.0, 0.141, 0.01);
    assert_near(plain.1[0], 4.06, 0.1);
    assert_near(plain.1[1], 3.06, 0.1);
    assert_near(sideways.0, 0.943, 0.01);
    assert_near(sideways.1[0], 19.0, 1.0);
    assert_near(sideways.1[1], 62.0, 4.0);
    assert_eq!(restarted.0, 1.0);
    assert_near(restarted.1[0], 22.0, 1.0);

    let run = at_step(starting_from(HillClimbing, "56745676"), 2);
    let top_row = (0..8).map(|col| run.board().h_after(Cell { col, row: 0 }));
    assert_eq!(Vec::from_iter(top_row), [18, 12, 14, 13, 13, 12, 14, 14]);
    assert_eq!((run.board().h(), run.latest()), (17, Step::Survey { best: 12, ties: 8 }));
    let minimum = at_step(starting_from(HillClimbing, "83742516"), 3);
    assert_eq!((minimum.board().h(), minimum.latest()), (1, Step::Stuck));
}

#[test]
fn fitness_is_that_of_russell_and_norvig() {
    let fitness = |digits| Member::on(at_step(starting_from(Genetic, digits), 0).board()).fitness;
    assert_eq!(["24748552", "32752411", "24415124", "32543213"].map(fitness), [24, 23, 20, 11]);
}

#[test]
fn min_conflicts_needs_about_fifty_moves_only_after_a_greedy_start() {
    let moves = |setup, runs| trials(setup, runs).mean_moves()[0].unwrap();
    assert_near(moves(Setup::new(MinConflicts, 1_000), 60), 51.0, 12.0);
    let mut rng = fastrand::Rng::with_seed(1);
    let start = Some((0..1_000).map(|_| rng.usize(..1_000)).collect());
    assert_near(moves(Setup { start, ..Setup::new(MinConflicts, 1_000) }, 20), 709.0, 60.0);
    assert_near(rate(&trials(Setup::new(MinConflicts, 8), 4_000)), 0.95, 0.03);
}

#[test]
fn las_vegas_has_the_figures_of_brassard_and_bratley() {
    let chances = [1.0, 1.0, 0.8750, 0.4931, 0.2618, 0.1624, 0.1357, 0.1293, 0.1293];
    let nodes = [114.0, 39.63, 28.20, 29.01, 35.10, 46.92, 53.50, 55.93, 55.93];
    for k in 0..=8 {
        let once = trials(Setup { random_queens: Some(k), ..Setup::new(LasVegas, 8) }, 20_000);
        assert_near(rate(&once), chances[k], 0.012);
        assert_near((once.means()[1] + 1.0) / rate(&once), nodes[k], 0.05 * nodes[k]);
    }
}

#[test]
fn every_run_ends_and_offers_only_true_solutions() {
    for (strategy, n) in ALL.into_iter().flat_map(|it| (1..=7).map(move |n| (it, n))) {
        let mut solved = 0;
        for seed in 0..4 {
            let setup = Setup { seed, sideways: 5, restarts: 3, ..Setup::new(strategy, n) };
            let mut run = at_step(setup, 0);
            run.run_while((), |run, _| {
                assert_eq!(run.board().h(), attacking_pairs(run.board()));
                assert!(run.latest() != Step::Solution || run.board().h() == 0);
                assert!(run.latest() != Step::Solution || run.board().is_full());
                assert!(run.history().len() <= 512);
                true
            });
            assert_ne!(run.latest(), Step::Done(Ending::Stopped));
            solved += run.solutions();
        }
        assert_eq!(solved > 0, n != 2 && n != 3, "{strategy:?}, N = {n}");
    }
}

#[test]
fn a_run_stops_at_its_limit_and_a_setup_that_makes_no_sense_is_refused() {
    let run = at_step(Setup { limit: 500, ..Setup::new(Permutations, 100) }, u64::MAX);
    assert_eq!((run.step(), run.latest()), (501, Step::Done(Ending::Stopped)));
    for (setup, fault) in [
        (Setup::new(Mrv, 0), SetupError::Size),
        (Setup::new(Mrv, 101), SetupError::Size),
        (Setup { finds_all: true, ..Setup::new(LasVegas, 8) }, SetupError::CannotFindAll),
        (starting_from(Mrv, "12345678"), SetupError::TakesNoStart),
        (starting_from(Annealing, "1234567"), SetupError::StartOffTheBoard),
        (starting_from(Annealing, "12345679"), SetupError::StartOffTheBoard),
        (
            Setup { random_queens: Some(9), ..Setup::new(LasVegas, 8) },
            SetupError::TooManyRandomQueens,
        ),
    ] {
        assert_eq!(StrategyRun::new(setup).err(), Some(fault));
    }
}

#[test]
fn a_random_run_steps_back_through_the_boards_that_it_came_by() {
    for strategy in ALL {
        let setup = Setup { seed: 7, restarts: 50, ..Setup::new(strategy, 12) };
        let mut playback = Playback::of(at_step(setup.clone(), 0));
        playback.seek(Goal::Step(40));
        while playback.rewind(1, &Breakpoints::default(), |_| {}).is_none() {
            let (shown, plain) =
                (playback.cursor(), at_step(setup.clone(), playback.cursor().step()));
            assert!(shown.board().queens().eq(plain.board().queens()), "{strategy:?}");
            assert_eq!((shown.latest(), shown.work()), (plain.latest(), plain.work()));
        }
    }
}

#[test]
fn a_race_gives_equal_checks_and_is_won_by_the_fewest() {
    let race_of = |all: &[Strategy], n| {
        Race::new(all.iter().map(|it| at_step(Setup::new(*it, n), 0)).collect())
    };
    let winners = |race: &Race| Vec::from_iter(race.winners().iter().map(|it| it.setup().strategy));
    let mut race = race_of(&[Backtracking, ForwardChecking, Mrv], 8);
    race.run_while((), |race, _| {
        for run in race.entrants().iter().filter(|it| !it.progress().is_done()) {
            let mut next = run.clone();
            next.take_step();
            assert!((run.work().checks..=next.work().checks).contains(&race.checks()));
        }
        assert!(winners(race).is_empty() || winners(race) == [Mrv]);
        assert!(race.checks() <= 777 || !winners(race).is_empty());
        true
    });
    assert_eq!(
        Vec::from_iter(race.entrants().iter().map(|it| race.checks_of(it))),
        [2_438, 803, 777]
    );

    for (n, expected) in [(1, &[ForwardChecking, Mrv][..]), (3, &[])] {
        let mut race = race_of(&[ForwardChecking, Mrv], n);
        race.run_while((), |_, _| true);
        assert_eq!(winners(&race), expected);
    }
}

#[test]
fn trials_in_the_background_end_as_they_do_in_front() {
    let setups = [HillClimbing, Backtracking].map(|it| Setup::new(it, 8));
    let start = setups.iter().map(|setup| Trials::new(at_step(setup.clone(), 0), 1_000));
    let mut background = BackgroundTrials::start(start.collect());
    while background.poll() {}
    for (found, setup) in background.trials.iter().zip(setups) {
        let expected = trials(setup, 1_000);
        assert_eq!((found.means(), &found.histogram), (expected.means(), &expected.histogram));
        assert_eq!(found.histogram.values().flatten().sum::<u64>(), 1_000);
    }
}
