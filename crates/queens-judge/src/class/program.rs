//! Turns the explanation of a program into a mark.

use crate::check::{Asked, Expect, Grade, Mistake};
use crate::explain::{
    Explained, LARGEST_SIZE, Options, Replay, Steps, Submission, Verdict, run_and_explain,
    run_if_right,
};
use queens_present::art::BoardPicture;
use queens_present::{Fill, Language, Phrase, Words, printable};
use std::sync::atomic::AtomicBool;

/// Lines shown on each side of the one that is blamed.
const CONTEXT: u32 = 3;

/// What the reports need of a run. Its recording is too large to keep for a class.
pub struct Ran {
    pub grade: Grade,
    /// Why the grade is not what the verdict suggests.
    pub reason: Option<Phrase>,
    pub verdict: Verdict,
    pub mistake: Option<Mistake>,
    pub message: String,
    pub size: Option<usize>,
    pub is_sized: bool,
    pub solutions: u64,
    pub line: Option<u32>,
    pub step: Option<usize>,
    /// The numbered lines around `line`.
    pub excerpt: Vec<(u32, String)>,
    pub board: Option<(BoardPicture, Fill)>,
}

pub fn run(
    program: &Submission,
    options: Options,
    asked: Asked,
    language: Language,
) -> Result<Ran, Phrase> {
    let expect = asked.expect.filter(|expect| Expect::OF_PROGRAMS.contains(expect));
    let options = |size| Options { size, expect, steps: Steps::OfFailures, ..options.clone() };
    let mark = |explained| Ran::new(explained, asked, language);
    let at = |size| run_and_explain(program, &options(size), &AtomicBool::new(false)).map(mark);
    // The smallest size that fails explains best, but the size that was asked decides.
    let mut ran = at(None)?;
    match asked.size {
        Some(n) if !ran.is_sized && ran.grade == Grade::Passed && ran.size != asked.size => {
            let other = Phrase::new("check-other-size").with("other", ran.size.unwrap_or(0));
            (ran.grade, ran.reason) = (Grade::Failed, Some(other.with("n", n)));
        }
        Some(n @ 4..=LARGEST_SIZE) if ran.is_sized && ran.grade == Grade::Passed && n > 8 => {
            ran = at(asked.size)?
        }
        Some(n @ 4..=LARGEST_SIZE)
            if ran.is_sized
                && ran.grade == Grade::Failed
                && ran.size != asked.size
                && run_if_right(program, &options(asked.size))?
                    .is_some_and(|it| mark(it).grade == Grade::Passed) =>
        {
            ran.doubt(Phrase::new("check-right-as-asked").with("n", n));
        }
        _ => {}
    }
    Ok(ran)
}

impl Ran {
    fn new(explained: Explained, asked: Asked, language: Language) -> Self {
        let explanation = explained.explanation.clone();
        let (line, step) = (explanation.diagnosis.line, explanation.diagnosis.step);
        let is_near =
            |(number, _): &(u32, &str)| line.is_some_and(|it| it.abs_diff(*number) <= CONTEXT);
        let excerpt = (1..).zip(explained.program().source.lines()).filter(is_near);
        let excerpt = excerpt
            .map(|(number, text)| (number, printable(&text.replace('\t', "    "), 160)))
            .collect();
        let is_sized = explained.is_sized();
        let board = step.filter(|_| explanation.diagnosis.scene.is_some());
        let board =
            board.and_then(|step| Replay::new(explained.into()).board_changes(step as u64).next());
        let mut ran = Self {
            grade: match explanation.verdict {
                Verdict::Right => Grade::Passed,
                Verdict::Wrong | Verdict::Crashed => Grade::Failed,
                // With no line to blame, it may only be slow.
                Verdict::Stopped if line.is_some() => Grade::Failed,
                Verdict::Stopped | Verdict::Unknown => Grade::Review,
            },
            reason: None,
            verdict: explanation.verdict,
            mistake: explanation.diagnosis.mistake,
            message: explanation.message(&Words::new(language, explanation.fill)),
            size: explanation.size.map(|it| it.get()),
            is_sized,
            solutions: explanation.solutions,
            line,
            step,
            excerpt,
            board: board.map(|replay| (replay.picture(), explanation.fill)),
        };
        match (asked.expect, explanation.gives) {
            (Some(Expect::One), Some(Expect::All | Expect::Unique)) => {}
            (Some(asked), Some(given)) if asked != given => {
                ran.doubt(Phrase::new("check-not-as-asked"))
            }
            _ => {}
        }
        ran
    }

    pub fn doubt(&mut self, why: Phrase) {
        (self.grade, self.reason) = (Grade::Review, Some(why));
    }

    pub fn note(&self, words: &Words) -> String {
        match (&self.reason, self.mistake.filter(|_| self.grade == Grade::Failed), self.line) {
            (Some(reason), ..) => reason.text(words),
            (_, Some(mistake), Some(line)) => words.with(
                "on-line",
                [("line", line.to_string().into()), ("text", mistake.text(words).into())],
            ),
            (_, Some(mistake), None) => mistake.text(words),
            _ => self.message.clone(),
        }
    }
}
