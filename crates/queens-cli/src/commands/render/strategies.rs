//! What `queens render` draws of a strategy, or of a race.

use crate::outcome::Failure;
use crate::strategy::{finish, run_at};
use queens_core::Run;
use queens_core::strategies::{Race, Step, StrategyRun, Trials};
use queens_present::Words;
use queens_present::export::Subject;
use queens_present::strategies::{Chart, Telling, board_picture};

pub struct Wanted {
    pub step: Option<u64>,
    /// From a step, and so many or up to a solution.
    pub range: Option<(u64, Option<u64>)>,
    pub is_chart: bool,
    pub runs: Option<u64>,
}

pub fn subject(runs: Vec<StrategyRun>, wanted: Wanted, words: &Words) -> Result<Subject, Failure> {
    if let Some(count) = wanted.runs {
        let mut all = Vec::from_iter(runs.into_iter().map(|run| Trials::new(run, count)));
        finish(&mut all);
        return Ok(Subject::chart(Chart::Trials(all)));
    }
    let first = match <[StrategyRun; 1]>::try_from(runs) {
        Ok([run]) => run,
        Err(runs) if wanted.is_chart => {
            let mut race = Race::new(runs);
            race.run_to(wanted.step.unwrap_or(u64::MAX));
            return Ok(Subject::chart(Chart::Race(race.into())));
        }
        Err(_) => {
            return Err(Failure::Input("several strategies can be drawn only with --chart".into()));
        }
    };
    let range = wanted.range.filter(|_| !wanted.is_chart);
    let run = match range.map(|it| it.0).or(wanted.step).map(|step| run_at(first.clone(), step)) {
        Some((_, Some(past_the_end))) => return Err(Failure::Input(past_the_end)),
        Some((run, None)) => run,
        None => outcome(first),
    };
    Ok(match range {
        Some((_, count)) => Subject::strategy_steps(&run, count, None)?,
        None if wanted.is_chart => Subject::chart(Chart::Run(run.into())),
        None => {
            let (board, overlays) = board_picture(&run, words.fill(), Telling::All);
            Subject::board(board, Some(words.narrate_strategy(&run))).with_overlays(overlays)
        }
    })
}

/// Its first solution, or where its last attempt is stuck.
fn outcome(mut run: StrategyRun) -> StrategyRun {
    run.run_while((), |run, _| match run.latest() {
        Step::Stuck => run.restarts() < run.setup().restarts,
        latest => latest != Step::Solution,
    });
    run
}
