//! `queens worksheet`.

use crate::flags::{Encoding, choice};
use crate::lesson_file;
use crate::outcome::{Failure, Outcome, shown};
use crate::output::tell;
use crate::saving::{Force, save};
use queens_core::Size;
use queens_course::worksheet::{self, Exam, Exercise, VARIANTS};
use queens_present::export::{Format, Paper};
use queens_present::problems::{Instance, ProblemName, Request};
use queens_present::{Fill, Language, Words, read_file};
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  queens worksheet                                 worksheet.pdf and worksheet-key.pdf
  queens worksheet --variants 30 --lang zh-TW -o class-b.pdf
  queens worksheet --seed 2718 --paper letter      the sheet that has that seed printed on it
  queens worksheet --exam --variants 4 --exercises trace,tree --sizes 6,5 --points 40,60
  queens worksheet --exam --questions week9.txt --by-rows --from-zero
  queens worksheet --problem subset-sum,maze,colouring --variants 30";

/// Make a printable worksheet, and its answer key
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Worksheet {
    /// The PDF to write
    #[arg(short, long, value_name = "FILE", default_value = "worksheet.pdf")]
    output: PathBuf,
    /// The PDF of the answers [default: FILE's name, with -key added]
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    /// The same seed gives the same exercises [default: a new one, printed on the sheet]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Make K different sheets, one to a page
    #[arg(long, value_name = "K", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(i64::from(*VARIANTS.start())..=i64::from(*VARIANTS.end())))]
    variants: u32,
    /// The size of the paper
    #[arg(long, value_parser = choice::<Paper>(), ignore_case = true, default_value = "a4")]
    paper: Paper,
    /// The language [default: the system's]
    #[arg(long, value_parser = choice::<Language>(), ignore_case = true)]
    lang: Option<Language>,
    /// A heading of your own
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Make an exam: variants of equal work, with points, and with the seed only on the key
    #[arg(long)]
    exam: bool,
    /// The exam's exercises [default: all four]
    #[arg(long, value_name = "NAMES", requires = "exam", value_delimiter = ',', value_parser = choice::<Exercise>(), ignore_case = true)]
    exercises: Vec<Exercise>,
    /// Their boards' sizes, from 5 to 8: one for all, or one each [default: 6, 8, 7 and 6]
    #[arg(long, value_name = "SIZES", requires = "exam", value_delimiter = ',')]
    sizes: Vec<Size>,
    /// Their points: one number for all, or one each [default: shares of 100]
    #[arg(long, value_name = "POINTS", requires = "exam", value_delimiter = ',')]
    #[arg(value_parser = clap::value_parser!(u32).range(..=1_000))]
    points: Vec<u32>,
    /// Add the questions of this lesson to the exam, each with its scene's points
    #[arg(long, value_name = "FILE", requires = "exam")]
    questions: Option<PathBuf>,
    /// Give the exam those questions alone
    #[arg(long, requires = "questions", conflicts_with_all = ["exercises", "sizes", "points"])]
    no_exercises: bool,
    #[command(flatten)]
    encoding: Encoding,
    /// Fill rows, not columns
    #[arg(long)]
    by_rows: bool,
    /// Count columns and rows from 0
    #[arg(long)]
    from_zero: bool,
    /// A page for each of these problems, in the place of queens
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = choice::<ProblemName>(), ignore_case = true)]
    problem: Vec<ProblemName>,
    /// The instance of which each student gets a variant [default: one for pencil and paper]
    #[arg(
        long,
        value_name = "TEXT",
        requires = "problem",
        conflicts_with = "from",
        allow_hyphen_values = true
    )]
    instance: Option<String>,
    /// The same, from a file
    #[arg(long, value_name = "FILE", requires = "problem")]
    from: Option<PathBuf>,
    /// As for `queens solve`
    #[arg(long, value_name = "K", requires = "problem")]
    colours: Option<String>,
    /// As for `queens solve`
    #[arg(long, value_name = "NAMES", requires = "problem")]
    cuts: Option<String>,
}

impl Worksheet {
    fn instances(&self) -> Result<Vec<Instance>, Failure> {
        let decoder = self.encoding.decoder(Language::of_system());
        let read = |path: &PathBuf| {
            Ok::<_, Failure>(
                decoder
                    .decode_small(&read_file(path).map_err(|why| Failure::in_file(path, why))?)?
                    .text,
            )
        };
        let text = self.from.as_ref().map(read).transpose()?.or(self.instance.clone());
        let has_own = text.is_some() || self.colours.is_some() || self.cuts.is_some();
        if self.problem.len() > 1 && (has_own || self.problem.contains(&ProblemName::Queens)) {
            return Err(Failure::Input("queens, --instance, --from, --colours and --cuts each need a worksheet of one problem".into()));
        }
        let of_queens = [
            ("--exercises", self.exercises.len()),
            ("--sizes", self.sizes.len()),
            ("--points", self.points.len()),
            ("--no-exercises", self.no_exercises.into()),
            ("--by-rows", self.by_rows.into()),
            ("--from-zero", self.from_zero.into()),
        ];
        let open = |problem: &ProblemName| {
            let on_paper = Instance::usual(*problem).map(|usual| usual.about().on_paper.into());
            let request = Request {
                problem: *problem,
                instance: text.clone().or(on_paper),
                colours: self.colours.clone(),
                cuts: self.cuts.clone(),
            };
            match of_queens.iter().find(|(_, given)| *given > 0 && !request.is_for_queens()) {
                Some((flag, _)) => Err(request.lacks(flag)),
                None => request.open().map_err(|(_, why)| why),
            }
        };
        Ok(self
            .problem
            .iter()
            .filter_map(|problem| open(problem).transpose())
            .collect::<Result<_, _>>()?)
    }

    pub fn run(self) -> Result<Outcome, Failure> {
        let problems = self.instances()?;
        let Self { output, variants, paper, title, .. } = self;
        let key = self.key.unwrap_or_else(|| {
            let mut name = output.file_stem().unwrap_or_default().to_owned();
            name.push("-key.pdf");
            output.with_file_name(name)
        });
        if let Some(path) =
            [&output, &key].into_iter().find(|it| Format::of(it) != Some(Format::Pdf))
        {
            return Err(Failure::in_file(path, "the name must end in .pdf"));
        }
        self.force.check_pictures(&[&output, &key])?;
        let fill = if self.by_rows { Fill::Rows } else { Fill::Columns };
        let language = self.lang.unwrap_or_else(Language::of_system);
        let words = Words::new(language, fill).counting_from_zero(self.from_zero);
        let exam = self.exam.then(|| Exam::new(&self.exercises, &self.sizes, &self.points));
        let mut exam = exam.transpose()?.map(|exam| exam.with_problems(problems.len()));
        if let Some((usual, path)) = exam.take_if(|_| self.questions.is_some()).zip(self.questions)
        {
            let (lesson, sources) =
                lesson_file::read_fit(&path, self.encoding.decoder(language), &words)?;
            exam = Some(usual.with_questions(lesson, sources, self.no_exercises)?);
        }
        // Short enough to type in again from the page, but for an exam too many to try them all.
        let seeds = if self.exam { 1_000_000_000_000 } else { 1_000_000 };
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % seeds);
        let [sheets, answers] = worksheet::Worksheet { seed, variants, paper, title, problems }
            .print(exam.as_ref(), words)?;
        save(&[(&key, &answers), (&output, &sheets)])?;
        tell(format_args!("wrote {} and {} (--seed {seed})", shown(&output), shown(&key)));
        Ok(Outcome::Success)
    }
}
