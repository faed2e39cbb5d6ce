//! The chart that goes beside a strategy's board, or beside a race.

use super::growth::Growth;
use super::plot::{Canvas, Series, round_up};
use super::race_chart::STANDING_HEIGHT;
use crate::art::Palette;
use crate::art::look::{Area, Figure};
use crate::text::{Named, Words};
use queens_core::strategies::{Annealing, Race, State, Step, StrategyRun, Trials};

#[derive(Clone)]
pub enum Chart {
    Run(Box<StrategyRun>),
    Race(Box<Race>),
    Trials(Vec<Trials>),
    Growth(Growth),
}

impl Chart {
    pub fn title(&self, words: &Words) -> String {
        match self {
            Self::Run(run) => words.get(&format!("chart-{}", run.setup().strategy.name())),
            Self::Race(_) => words.get("chart-race"),
            Self::Growth(_) => words.get("mode-growth"),
            Self::Trials(all) => {
                let runs = all.iter().map(|it| it.runs).min().unwrap_or(0);
                words.with("chart-trials", [("count", runs.into())])
            }
        }
    }

    /// What is being run, for a picture that stands alone.
    pub fn subtitle(&self, words: &Words) -> String {
        let (name, size) = match self {
            Self::Run(run) => (words.strategy(run.setup().strategy), run.setup().size),
            Self::Race(race) => {
                (words.race_result(race)[0].clone(), race.entrants()[0].setup().size)
            }
            Self::Trials(all) => (String::new(), all[0].setup().size),
            Self::Growth(growth) => return growth.sentence(words),
        };
        format!("N = {size}   {name}").trim_end().into()
    }

    /// The size that suits it on a page of its own.
    pub fn natural_size(&self) -> [f32; 2] {
        match self {
            Self::Race(race) => [600.0, STANDING_HEIGHT * race.entrants().len() as f32],
            Self::Trials(all) => [600.0, (100.0 * all.len() as f32 + 40.0).max(240.0)],
            Self::Run(_) | Self::Growth(_) => [600.0, 400.0],
        }
    }

    /// Laid out to fill a panel of that size, in points.
    pub fn figure(&self, size: [f32; 2], palette: Palette, words: &Words) -> Figure {
        let mut canvas = Canvas { figure: Figure::default(), palette, words };
        let area = Area::from_corner([0.0; 2], size);
        match self {
            Self::Run(run) => of_run(&mut canvas, area, run),
            Self::Race(race) => canvas.standings(area, race),
            Self::Trials(all) => canvas.histograms(area, all),
            Self::Growth(growth) => growth.draw(&mut canvas, area),
        }
        canvas.figure
    }
}

fn of_run(canvas: &mut Canvas, area: Area, run: &StrategyRun) {
    let (board, samples, palette, words) =
        (run.board(), run.history(), canvas.palette, canvas.words);
    let highest = samples.iter().map(|it| it.value).fold(0.0, f32::max);
    let plain = palette.surface.mix(palette.text, 0.5);
    let name = |col: usize| words.number(col + 1) as u64;
    let column_name = words.get("chart-columns");
    match run.state() {
        State::Permutations(search) => canvas.earlier_permutations(area, search),
        State::Genetic(search) => canvas.population(area, run, search),
        State::Backtracking => {
            let bar = |col| board.queen_in(col).map(|it| (words.number(it.row + 1) as f32, plain));
            let bars = Vec::from_iter((0..board.size()).map(|col| (name(col), bar(col))));
            canvas.bars(area, &bars, board.size() as f32, 0, &column_name);
        }
        State::ForwardChecking(search) => {
            let bar = |col| {
                let left = search.count_left(col);
                let is_chosen = matches!(run.latest(), Step::Choose { col: it, .. } if it == col);
                let colour = if left == 0 {
                    palette.danger()
                } else if is_chosen {
                    palette.accent
                } else {
                    plain
                };
                (name(col), board.queen_in(col).is_none().then_some((left as f32, colour)))
            };
            let bars = Vec::from_iter((0..board.size()).map(bar));
            canvas.bars(area, &bars, board.size() as f32, 0, &column_name);
        }
        State::LasVegas => {
            let failed =
                samples.iter().map(|it| (it.index + 1, Some((it.value, palette.danger()))));
            let colour = if run.solutions() > 0 { palette.success() } else { palette.accent };
            let now = run.recent_placements() as f32;
            let is_open = samples.last().is_none_or(|it| it.restarts < run.restarts());
            let open = is_open.then_some((run.restarts() + 1, Some((now, colour))));
            let (bars, most) = (Vec::from_iter(failed.chain(open)), highest.max(now));
            canvas.bars(
                area,
                &bars,
                most.max(board.size() as f32),
                8,
                &words.get("chart-attempts"),
            );
        }
        State::HillClimbing(_) | State::MinConflicts(_) | State::Annealing(_) => {
            let (top, h) = (round_up(highest), words.with("standing-h", [("h", board.h().into())]));
            let h = if board.count() == 0 { "h".into() } else { h };
            let mut series =
                vec![Series { name: h, colour: palette.accent, value: Box::new(|it| it.value) }];
            let mut across = "chart-moves";
            if let State::Annealing(it) = run.state() {
                let name = words.with(
                    "chart-temperature",
                    [("temperature", format!("{:.2}", it.temperature).into())],
                );
                let value = Box::new(move |it: &queens_core::strategies::Sample| {
                    top * it.second / Annealing::HOT as f32
                });
                series.push(Series { name, colour: palette.muted(), value });
                across = "chart-proposals";
            }
            canvas.lines(area, samples, &series, [0.0, top], &words.get(across));
        }
    }
}
