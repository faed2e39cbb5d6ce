//! One plain sentence for each step of a strategy, and the result of a race.

use crate::text::{Named, Value, Words, capitalised};
use queens_core::strategies::{
    Cell, Ending, Member, Race, State, Step, Strategy, StrategyRun, Trials,
};
use queens_core::{Run, Size};

/// `+2`, `−1` or `±0`.
pub fn signed(change: isize) -> String {
    format!("{}{}", ["−", "±", "+"][(change.signum() + 1) as usize], change.abs())
}

/// Never 0% or 100% unless it is so.
pub fn percent(chance: f64) -> String {
    match 100.0 * chance {
        part if part > 0.0 && part < 0.1 => "<0.1%".into(),
        part if part > 99.9 && part < 100.0 => ">99.9%".into(),
        part if part % 100.0 > 99.0 || (0.1..10.0).contains(&part) => format!("{part:.1}%"),
        part => format!("{part:.0}%"),
    }
}

const SIZES_WITH_NO_SOLUTION: [usize; 2] = [2, 3];

type Message<'a> = (&'static str, Vec<(&'static str, Value<'a>)>);

impl Words {
    pub fn strategy(&self, strategy: Strategy) -> String {
        self.get(&format!("strategy-{}", strategy.name()))
    }

    pub(super) fn cell(&self, cell: Cell) -> String {
        self.numbered_square(cell.col + 1, cell.row + 1)
    }

    pub fn narrate_strategy(&self, run: &StrategyRun) -> String {
        let (setup, board, work) = (run.setup(), run.board(), run.work());
        if run.latest() == Step::Start {
            return self.get(&format!("start-{}", setup.strategy.name()));
        }
        let (id, own) = self.step_message(run);
        let shared = [
            ("n", setup.size as u64),
            ("h", board.h() as u64),
            ("placed", board.count() as u64),
            ("k", setup.random_queens() as u64),
            ("fitness", (Member::best_fitness(setup.size) - board.h()) as u64),
            ("pairs", Member::best_fitness(setup.size) as u64),
            ("solutions", run.solutions()),
            ("restarts", run.restarts()),
            ("placements", work.placements),
            ("checks", work.checks),
        ];
        capitalised(
            self.with(id, shared.map(|(name, it)| (name, it.into())).into_iter().chain(own)),
        )
    }

    fn step_message(&self, run: &StrategyRun) -> Message<'_> {
        let (setup, board) = (run.setup(), run.board());
        let square = |cell| ("square", self.cell(cell).into());
        let lane = |name, col: usize| (name, self.lane(col + 1).into());
        let count = |count: usize| ("count", count.into());
        let about_move = |id, to, rise: isize, chance| {
            let temperature = match run.state() {
                State::Annealing(it) => format!("{:.2}", it.temperature),
                _ => String::new(),
            };
            let values = [("chance", percent(chance).into()), ("temperature", temperature.into())];
            (
                id,
                [square(to), ("change", rise.unsigned_abs().into())]
                    .into_iter()
                    .chain(values)
                    .collect(),
            )
        };
        match (run.latest(), run.state()) {
            (Step::Permute, State::Permutations(it)) => {
                ("step-permute", vec![("count", it.made.into())])
            }
            (Step::Reject([one, other]), _) => {
                ("step-reject", vec![lane("one", one.col), lane("other", other.col)])
            }
            (Step::Try(cell), _) => ("say-try", vec![square(cell)]),
            (Step::Clash(cell, by), _) => {
                let id =
                    if cell.row == by.row { "say-clash-straight" } else { "say-clash-diagonal" };
                (id, vec![square(cell), lane("attacker", by.col)])
            }
            (Step::Place(queen), State::ForwardChecking(_)) => {
                ("step-place-unstruck", vec![square(queen)])
            }
            (Step::Place(queen), _) => ("say-place", vec![square(queen)]),
            (Step::Backtrack { queen, dead_end: None }, _) => {
                ("say-look-further", vec![square(queen)])
            }
            (Step::Backtrack { queen, dead_end: Some(col) }, state) => {
                let id = if matches!(state, State::ForwardChecking(_)) {
                    "step-unstrike"
                } else {
                    "say-backtrack"
                };
                (id, vec![square(queen), lane("next", col)])
            }
            (Step::Strike { queen, count: struck, emptied: None }, _) => {
                ("step-strike", vec![square(queen), count(struck)])
            }
            (Step::Strike { queen, emptied: Some(col), .. }, _) => {
                ("step-empty", vec![square(queen), lane("lane", col)])
            }
            (Step::Choose { col, left, ties }, _) => (
                if ties == 0 { "step-choose" } else { "step-choose-tied" },
                vec![lane("lane", col), count(left)],
            ),
            (Step::PlaceAtRandom { queen, choices }, _) => {
                ("step-random", vec![square(queen), count(choices)])
            }
            (Step::Deal, _) if setup.start.is_some() && run.restarts() == 0 => {
                ("step-given", vec![])
            }
            (Step::Deal, _) => ("step-deal", vec![]),
            (Step::Survey { best, ties }, _) => {
                ("step-survey", vec![("best", best.into()), count(ties)])
            }
            (Step::PlaceGreedily(_), _) if Size::new(setup.size).is_err() => {
                ("step-greedy-many", vec![])
            }
            (Step::PlaceGreedily(queen), _) => {
                ("step-greedy", vec![square(queen), count(board.attackers(queen))])
            }
            (Step::Pick { queen, among }, _) => {
                ("step-pick", vec![lane("lane", queen.col), count(among)])
            }
            (Step::Propose { to, rise, chance, .. }, _) => about_move(
                if rise > 0 { "step-propose-worse" } else { "step-propose" },
                to,
                rise,
                chance,
            ),
            (Step::Refuse { to, rise, chance, .. }, _) => {
                about_move("step-refuse", to, rise, chance)
            }
            (Step::Move { from, to, rise, chance }, _) => {
                let ids = [
                    "step-move",
                    if from == to { "step-stay" } else { "step-sideways" },
                    "step-move-worse",
                ];
                about_move(ids[(rise.signum() + 1) as usize], to, rise, chance)
            }
            (Step::Generation, _) => ("step-generation", vec![("count", run.work().moves.into())]),
            (Step::Select(parents), State::Genetic(it)) => {
                let [one, other] = parents.map(|parent| it.population[parent].fitness.into());
                ("step-select", vec![("one", one), ("other", other)])
            }
            (Step::Cross { cut }, _) => ("step-cross", vec![lane("lane", cut - 1)]),
            (Step::Mutate(Some([_, to])), _) => ("step-mutate", vec![square(to)]),
            (Step::Mutate(None), _) => ("step-no-mutation", vec![]),
            (Step::Solution, _) if setup.finds_all => {
                let name = self.with("solution-alone", [("index", run.solutions().into())]);
                ("say-solution", vec![("solution", name.into())])
            }
            (Step::Solution, _) => ("step-solution", vec![]),
            (Step::Stuck, state) => (why_stuck(run, state), vec![]),
            (Step::Restart, _) => ("step-restart", vec![]),
            (Step::Done(Ending::Solved), _) => ("done-solved", vec![]),
            (Step::Done(Ending::Exhausted), _) => ("done-exhausted", vec![]),
            (Step::Done(_), _) if SIZES_WITH_NO_SOLUTION.contains(&setup.size) => {
                ("done-hopeless", vec![])
            }
            (Step::Done(Ending::Stuck), _) => ("done-stuck", vec![]),
            _ => ("done-stopped", vec![("count", setup.limit.into())]),
        }
    }

    /// A run that was stopped at the limit has not failed, and is not counted as if it had.
    pub fn trials_result(&self, trials: &Trials) -> String {
        let share = |runs: u64| percent(runs as f64 / trials.runs.max(1) as f64).into();
        let id = match trials.stopped {
            _ if trials.runs == 0 => return "…".into(),
            0 => "trials-result",
            stopped if stopped == trials.runs => "trials-all-stopped",
            _ => "trials-some-stopped",
        };
        let checks = ("checks", trials.means()[2].round().into());
        self.with(id, [("rate", share(trials.solved)), ("stopped", share(trials.stopped)), checks])
    }

    /// How one entrant of a race stands, in a few words.
    pub fn standing(&self, run: &StrategyRun) -> String {
        let id = match run.latest() {
            _ if run.solutions() > 0 => "standing-solved",
            Step::Done(Ending::Stuck) => "standing-stuck",
            Step::Done(Ending::Exhausted) => "standing-none",
            Step::Done(_) => "standing-stopped",
            _ if run.setup().strategy.is_local() && run.board().is_full() => "standing-h",
            _ => "standing-placed",
        };
        self.with(id, [("h", run.board().h().into()), ("placed", run.board().count().into())])
    }

    /// Who has won, and why. Until someone has, there are only the rules.
    pub fn race_result(&self, race: &Race) -> [String; 2] {
        let winners = race.winners();
        let Some(winner) = winners.first() else {
            return match race.progress().is_done() {
                true => ["race-no-winner", "race-no-winner-why"].map(|id| self.get(id)),
                false => ["race-running", "race-rules"].map(|id| self.get(id)),
            };
        };
        let names = Vec::from_iter(winners.iter().map(|it| self.strategy(it.setup().strategy)));
        let (checks, strategy) = (winner.work().checks, winner.setup().strategy);
        let values = [("name", names.join(" = ").into()), ("checks", checks.into())];
        let result = self.with(if winners.len() == 1 { "race-won" } else { "race-tied" }, values);
        let mut why = self.get(&format!("wins-{}", strategy.name()));
        if race.entrants().iter().any(|it| it.setup().strategy.is_random()) {
            why = self.with("race-luck", [("why", why.into())]);
        }
        [result, if winners.len() == 1 { why } else { self.get("race-tied-why") }]
    }
}

fn why_stuck(run: &StrategyRun, state: &State) -> &'static str {
    let board = run.board();
    match state {
        State::LasVegas if board.count() < run.setup().random_queens() => "stuck-no-square",
        State::LasVegas => "stuck-no-completion",
        State::HillClimbing(_) => {
            let mut moves =
                board.queens().flat_map(|it| board.column(it.col).filter(move |to| *to != it));
            if moves.any(|to| board.h_after(to) == board.h()) {
                "stuck-plateau"
            } else {
                "stuck-minimum"
            }
        }
        State::Annealing(_) => "stuck-frozen",
        State::Genetic(_) => "stuck-generations",
        _ => "stuck-circling",
    }
}
