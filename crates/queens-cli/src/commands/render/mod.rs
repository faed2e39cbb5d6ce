//! `queens render`.

mod slide;
mod strategies;

use crate::board::Board;
use crate::flags::choice;
use crate::look::Look;
use crate::outcome::{Failure, Outcome};
use crate::problem::{self, ProblemFlags};
use crate::progress;
use crate::recording;
use crate::saving::{Force, save};
use crate::search::cursor_at;
use crate::strategy::{MOST_RUNS, SetupFlags, begin};
use queens_core::Run;
use queens_core::strategies::{Setup, Strategy};
use queens_core::{Algorithm, Cursor, Position};
use queens_present::art::BoardPicture;
use queens_present::export::{
    Export, Format, NO_SOLUTION, OfProblem, Options, SPEEDS, Subject, WIDTHS,
};
use queens_present::problems::Instance;
use queens_present::strategies::{Chart, Growth};
use queens_present::{Fill, Phrase, Words, grouped};
use std::{ops::ControlFlow, path::PathBuf};

const EXAMPLES: &str = "\
Examples:
  queens render -o first.png                       the first solution of eight queens
  queens render --place r3c2 -o puzzle.svg         a position
  queens render --step 1843 --lang zh-TW -o clash.png
  queens render --unique --white -o twelve.pdf     a sheet of solutions
  queens render 4 --tree -o tree.svg               or tree.dot, for Graphviz
  queens render 4 -o search.gif                    each step up to the first solution
  queens render 6 --from-step 100 --steps 20 -o slides.pdf
  queens render --step 1858 --panels code,stack --aspect 16:9 -o slide.png
  queens render --growth -o growth.tex             N^N, N! and the tries, as TikZ
  queens render --recording eight.queens -o mistake.png    or .gif, for the way there
  queens render --strategy mrv --step 6 -o mrv.png         or .gif, or --chart
  queens render --strategy mrv,annealing --runs 1000 -o histogram.svg
  queens render --problem subset-sum --tree -o cuts.svg

An animation may have 2,000 steps, a sheet 1,000 boards and a tree 100,000 nodes.";

/// Each of these takes some seconds to reach.
const LAST_STEP: u64 = 1_000_000_000;
const LAST_SOLUTION: u64 = 1_000_000;
/// Above this size the first solutions lie far apart.
const LARGEST_DENSE: usize = 20;
const LAST_SPARSE_SOLUTION: u64 = 1_000;

/// Draw a board, a sheet of solutions, the search tree or an animation
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
#[command(group = clap::ArgGroup::new("sheet").conflicts_with_all(["solution", "step", "tree", "range"]))]
#[command(group = clap::ArgGroup::new("range").multiple(true).conflicts_with_all(["solution", "step", "tree"]))]
#[command(mut_group("setup", |it| it.requires("strategy")))]
pub struct Render {
    #[command(flatten)]
    position: Board,
    /// The file to write: .png, .svg, .pdf, .gif, .tex (TikZ) or, for a tree, .dot
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    force: Force,
    /// Solution K [default: the first, or the position if one is given]
    #[arg(long, value_name = "K", conflicts_with_all = ["step", "tree"])]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=LAST_SOLUTION))]
    solution: Option<u64>,
    /// The board, or with --tree the tree, at step S
    #[arg(long, value_name = "S", value_parser = clap::value_parser!(u64).range(..=LAST_STEP))]
    step: Option<u64>,
    /// A sheet of all the solutions
    #[arg(long, group = "sheet")]
    all: bool,
    /// A sheet of the solutions, without their turns and flips
    #[arg(long, group = "sheet")]
    unique: bool,
    /// Put only the first K solutions on the sheet
    #[arg(long, value_name = "K", requires = "sheet", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// Draw a recording from `queens explain --save` [default: its first wrong step]
    #[arg(long, value_name = "FILE", conflicts_with_all = ["sheet", "solution", "tree", "size", "from", "place", "block"])]
    recording: Option<PathBuf>,
    /// The search tree
    #[arg(long)]
    tree: bool,
    /// Begin an animation, or a PDF with a page for each step, at step S [default: 0]
    #[arg(long, value_name = "S", group = "range", value_parser = clap::value_parser!(u64).range(..=LAST_STEP))]
    from_step: Option<u64>,
    /// Show K steps [default: as far as the next solution]
    #[arg(long, value_name = "K", group = "range", value_parser = clap::value_parser!(u64).range(1..))]
    steps: Option<u64>,
    /// Steps a second in a GIF, from 0.1 to 25 [default: 2]
    #[arg(long, value_parser = speed)]
    speed: Option<f32>,
    /// The width of a PNG or a GIF
    #[arg(long, value_name = "PIXELS")]
    #[arg(value_parser = clap::value_parser!(u32).range(i64::from(*WIDTHS.start())..=i64::from(*WIDTHS.end())))]
    width: Option<u32>,
    /// Leave out the sentence under the board, or a tree's title
    #[arg(long)]
    no_caption: bool,
    /// Another strategy than backtracking, or several for a chart [default: at its outcome]
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = choice::<Strategy>(), ignore_case = true)]
    #[arg(conflicts_with = "recording")]
    strategy: Vec<Strategy>,
    /// The strategy's chart, or the standings of a race
    #[arg(long, requires = "strategy", conflicts_with = "range")]
    chart: bool,
    /// A histogram of R runs of each strategy
    #[arg(long, value_name = "R", requires = "strategy", conflicts_with_all = ["range", "step"])]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MOST_RUNS))]
    runs: Option<u64>,
    /// A chart of N^N, N! and the tries of backtracking, with N marked, from 4 to 14
    #[arg(long, conflicts_with_all = ["sheet", "range", "solution", "step", "tree", "recording", "strategy", "from", "place", "block"])]
    growth: bool,
    #[command(flatten)]
    slide: slide::Slide,
    #[command(flatten)]
    setup: SetupFlags,
    #[command(flatten)]
    look: Look,
    #[command(flatten)]
    problem: ProblemFlags,
}

fn speed(text: &str) -> Result<f32, String> {
    let speed = text.parse().ok().filter(|speed| SPEEDS.contains(speed));
    speed.ok_or_else(|| format!("give a number from {} to {}", SPEEDS.start(), SPEEDS.end()))
}

impl Render {
    pub fn run(mut self) -> Result<Outcome, Failure> {
        let of_queens = [
            ("--unique", self.unique),
            ("--recording", self.recording.is_some()),
            ("--strategy", !self.strategy.is_empty()),
            ("--growth", self.growth),
            ("--by-rows", self.look.by_rows),
            ("--from-zero", self.look.from_zero),
        ];
        let instance = self.problem.instance_beside(&mut self.position, &of_queens)?;
        // TikZ has the pages that a PDF has.
        let is_tikz = self.output.extension().is_some_and(|it| it.eq_ignore_ascii_case("tex"));
        let unknown = "the name must end in .png, .svg, .pdf, .gif, .tex or .dot";
        let format = Format::of(&self.output).or(is_tikz.then_some(Format::Pdf));
        let format = format.ok_or_else(|| Failure::in_file(&self.output, unknown))?;
        self.force.check_pictures(&[&self.output])?;
        let recorded = self
            .recording
            .as_deref()
            .map(|path| recording::open(path, self.position.decoder()))
            .transpose()?;
        let studio =
            self.look.studio(recorded.as_ref().map_or(Fill::Columns, |it| it.explanation.fill))?;
        let range = (self.from_step.or(self.steps).is_some()
            || format == Format::Gif && self.step.is_none())
        .then(|| (self.from_step.unwrap_or(0), self.steps));
        let words = &studio.words;
        let is_usual = self.strategy.iter().all(|it| *it == Strategy::Backtracking) && !self.chart;
        let subject = match recorded {
            Some(recorded) => recording::subject(recorded, self.step, range, words)?,
            None if let Some(instance) = &instance => match self.of_problem(instance, format) {
                Err(refusal)
                    if refusal.id == NO_SOLUTION
                        && self.solution.is_none_or(|index| index == 1) =>
                {
                    return Ok(problem::outcome(0));
                }
                subject => subject?.into(),
            },
            None if self.growth => self.growth()?,
            None if !is_usual || self.runs.is_some() => self.strategies(range, words)?,
            None => {
                let position = words.fill().transpose(&self.position.position(words.language())?);
                let Some(subject) = self.subject(&position, format, words)? else {
                    return Ok(Outcome::none_for(&position));
                };
                subject
            }
        };
        let subject = if self.no_caption { subject.without_captions() } else { subject };
        let subject = self.slide.arrange(subject)?;
        if is_tikz {
            let document = subject.tikz(&studio)?;
            return save(&[(&self.output, document.as_bytes())]).map(|()| Outcome::Success);
        }
        let usual = Options::from(format);
        let options =
            Options { width: self.width, speed: self.speed.unwrap_or(usual.speed), ..usual };
        let export = Export::new(studio, subject, options)?;
        let file = export.finish(|[done, count]| progress::set(done as f64 / count as f64))?;
        save(&[(&self.output, &file)]).map(|()| Outcome::Success)
    }

    fn of_problem(&self, instance: &Instance, format: Format) -> Result<OfProblem, Phrase> {
        let at_step = |step| {
            let mut search = instance.start();
            search.run_to(step);
            let past_the_end = Phrase::new("past-the-end").with("total", grouped(search.step()));
            Some(search).filter(|search| search.step() == step).ok_or(past_the_end)
        };
        let is_ranged = self.from_step.or(self.steps).is_some();
        if self.all {
            OfProblem::solutions(instance, 0, self.limit).map(OfProblem::Sheet)
        } else if self.tree || format == Format::Dot && !is_ranged && self.solution.is_none() {
            let tree = OfProblem::tree(instance, self.step.unwrap_or(u64::MAX))?;
            self.step.map(at_step).transpose().map(|_| tree)
        } else if let Some(step) = self.step {
            at_step(step).map(OfProblem::Step)
        } else if is_ranged || format == Format::Gif && self.solution.is_none() {
            OfProblem::steps(&at_step(self.from_step.unwrap_or(0))?, self.steps, None)
        } else {
            let index = self.solution.unwrap_or(1);
            let fewer = |why: Phrase| {
                if why.id == NO_SOLUTION && index > 1 {
                    Phrase::new("export-fewer").with("index", grouped(index))
                } else {
                    why
                }
            };
            Ok(OfProblem::Step(
                OfProblem::solutions(instance, index - 1, Some(index)).map_err(fewer)?.remove(0),
            ))
        }
    }

    fn growth(&self) -> Result<Subject, Failure> {
        let (size, (low, high)) = (self.position.size.unwrap_or(12), Growth::SIZES.into_inner());
        if !Growth::SIZES.contains(&size) {
            return Err(Failure::Input(format!("with --growth, N is from {low} to {high}")));
        }
        Ok(Subject::chart(Chart::Growth(Growth::new(size))))
    }

    fn strategies(
        &self,
        range: Option<(u64, Option<u64>)>,
        words: &Words,
    ) -> Result<Subject, Failure> {
        if self.all || self.unique || self.tree || self.solution.is_some() {
            return Err(Failure::Input(
                "--all, --unique, --tree and --solution are for backtracking alone".into(),
            ));
        }
        // One strategy goes on past its first solution, as in the window.
        let is_alone = self.strategy.len() == 1 && self.runs.is_none();
        let run = |strategy: &Strategy| {
            let setup = self.setup.setup_on(*strategy, &self.position, words)?;
            begin(Setup { finds_all: is_alone && !strategy.is_random(), ..setup })
        };
        let wanted =
            strategies::Wanted { step: self.step, range, is_chart: self.chart, runs: self.runs };
        strategies::subject(self.strategy.iter().map(run).collect::<Result<_, _>>()?, wanted, words)
    }

    /// `None` if it is to show a solution, and there is none.
    fn subject(
        &self,
        position: &Position,
        format: Format,
        words: &Words,
    ) -> Result<Option<Subject>, Failure> {
        let is_ranged = self.from_step.or(self.steps).is_some();
        if self.all || self.unique {
            match Subject::sheet(position.clone(), self.unique, self.limit) {
                Err(refusal) if refusal.id == NO_SOLUTION => Ok(None),
                sheet => Ok(Some(sheet?)),
            }
        } else if self.tree || format == Format::Dot && !is_ranged && self.solution.is_none() {
            let tree = Subject::tree(position.clone(), self.step.unwrap_or(u64::MAX))?;
            self.step.map(|step| at_step(position, step)).transpose()?;
            Ok(Some(tree))
        } else if let Some(step) = self.step {
            Ok(Some(Subject::step(at_step(position, step)?)))
        } else if is_ranged || format == Format::Gif && self.solution.is_none() {
            // Too many steps are refused before the way to the first of them is travelled.
            if self.steps.is_some() {
                Subject::steps(&Cursor::new(position.clone()), self.steps)?;
            }
            Ok(Some(Subject::steps(&at_step(position, self.from_step.unwrap_or(0))?, self.steps)?))
        } else if self.solution.is_none() && !position.is_empty() {
            Ok(Some(Subject::board(BoardPicture::at(&Cursor::new(position.clone())), None)))
        } else {
            solution(position, self.solution.unwrap_or(1), words)
        }
    }
}

fn at_step(position: &Position, step: u64) -> Result<Cursor, Failure> {
    match cursor_at(position.clone(), Algorithm::Iterative, step) {
        (_, Some(past_the_end)) => Err(Failure::Input(past_the_end)),
        (cursor, None) => Ok(cursor),
    }
}

fn solution(position: &Position, index: u64, words: &Words) -> Result<Option<Subject>, Failure> {
    if position.size().get() > LARGEST_DENSE && index > LAST_SPARSE_SOLUTION {
        let limit = grouped(LAST_SPARSE_SOLUTION);
        return Err(Failure::Input(format!(
            "--solution goes up to {limit} when N is over {LARGEST_DENSE}"
        )));
    }
    let mut seen = 0;
    let found = position.each_solution(|solution| {
        seen += 1;
        if seen % 64 == 1 {
            progress::set(seen as f64 / index as f64);
        }
        if seen == index { ControlFlow::Break(*solution) } else { ControlFlow::Continue(()) }
    });
    match found.break_value() {
        Some(queens) => {
            let values = [("index", index.into()), ("n", queens.len().into())];
            let caption = words.with("export-solution", values);
            let picture = BoardPicture::new(position.clone(), queens, None);
            Ok(Some(Subject::board(picture, Some(caption))))
        }
        None if seen == 0 => Ok(None),
        None => Err(Failure::Input(format!("--solution {index}: the last is {}", grouped(seen)))),
    }
}
