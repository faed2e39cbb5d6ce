//! What the reports need of a program's runs. Its recording is too large to keep for a class.

use crate::assignment::{Audience, Results, Tested};
use crate::check::{Grade, Mistake};
use crate::explain::excerpt;
use crate::explain::{Explained, Explanation, Fix, Help, Program, Replay, Submission, Verdict};
use queens_present::art::BoardPicture;
use queens_present::{Phrase, Words};

pub struct Ran {
    pub grade: Grade,
    /// Why the grade is not what the verdict suggests.
    pub reason: Option<Phrase>,
    pub verdict: Verdict,
    pub explanation: Option<Explanation>,
    /// Those of an assignment's tests.
    pub results: Option<Results>,
    pub is_sized: bool,
    /// Her files. The first is the one whose lines the explanation means.
    pub sources: Vec<Program>,
    /// An excerpt of what the explained run printed.
    pub output: String,
    /// At the wrong step.
    pub board: Option<Box<BoardPicture>>,
    /// Whether a fix has been looked for.
    pub is_searched: bool,
}

impl Ran {
    /// It could not be started, and is for somebody to read.
    pub fn unrun(submission: &Submission, why: Phrase) -> Self {
        Self { reason: Some(why), ..Self::new(submission) }
    }

    fn new(submission: &Submission) -> Self {
        Self {
            grade: Grade::Review,
            reason: None,
            verdict: Verdict::Unknown,
            explanation: None,
            results: None,
            is_sized: false,
            sources: submission.sources().collect(),
            output: String::new(),
            board: None,
            is_searched: false,
        }
    }

    pub fn explained(submission: &Submission, explained: Explained) -> Self {
        let (explanation, mut ran) = (explained.explanation.clone(), Self::new(submission));
        ran.sources.sort_by_key(|source| source.source != explained.program().source);
        (ran.is_sized, ran.output) = (explained.is_sized(), excerpt(explained.output()));

        let step = explanation.diagnosis.step.filter(|_| explanation.diagnosis.scene.is_some());
        let replay =
            step.and_then(|step| Replay::new(explained.into()).board_changes(step as u64).next());
        Self {
            grade: match explanation.verdict {
                Verdict::Right => Grade::Passed,
                Verdict::Wrong | Verdict::Crashed => Grade::Failed,
                // With no line or mistake to blame, it may only be slow.
                Verdict::Stopped
                    if explanation.diagnosis.line.is_some()
                        || explanation.diagnosis.mistake.is_some() =>
                {
                    Grade::Failed
                }
                Verdict::Stopped | Verdict::Unknown => Grade::Review,
            },
            verdict: explanation.verdict,
            board: replay.map(|replay| replay.picture().into()),
            explanation: Some(explanation),
            ..ran
        }
    }

    /// It is output alone.
    pub fn without_sources(self) -> Self {
        Self { sources: Vec::new(), ..self }
    }

    pub fn tested(submission: &Submission, Tested { results, explained, .. }: Tested) -> Self {
        let grade = match results.verdict() {
            Verdict::Right => Grade::Passed,
            Verdict::Unknown => Grade::Review,
            _ => Grade::Failed,
        };
        let ran = explained.map_or_else(
            || Self::new(submission),
            |explained| Self::explained(submission, explained),
        );
        Self {
            grade,
            verdict: results.verdict(),
            results: Some(results),
            is_sized: true,
            output: String::new(),
            ..ran
        }
    }

    /// The outcome of a search.
    pub fn take_fix(&mut self, fix: Option<Fix>) {
        self.is_searched = true;
        if let Some((explanation, fix)) = self.explanation.as_mut().zip(fix) {
            self.results.iter_mut().for_each(|results| results.take_fix(&fix));
            // A change that makes it end shows that it was not only slow.
            if self.verdict == Verdict::Stopped && self.reason.is_none() && self.results.is_none() {
                self.grade = Grade::Failed;
            }
            explanation.take_fix(fix);
        }
    }

    /// How far it is from right, if it has failed and that has been looked into.
    pub fn distance(&self, audience: Audience, words: &Words) -> Option<String> {
        let count = self
            .cause(audience)
            .filter(|_| self.is_searched && self.grade != Grade::Passed)?
            .diagnosis
            .changes
            .len();
        let far = (audience == Audience::Teacher && self.grade == Grade::Failed)
            .then(|| words.get("fix-far"));
        (count > 0).then(|| words.with("fix-distance", [("count", count.into())])).or(far)
    }

    /// Its mistake or, where that is only what came of it, the kind of change that mends it.
    pub fn cause_name(&self, audience: Audience, words: &Words) -> Option<String> {
        let (mistake, kind) = (
            self.mistake(audience),
            self.cause(audience).filter(|_| self.grade == Grade::Failed)?.diagnosis.kind(),
        );
        let is_symptom = |mistake: &Mistake| {
            matches!(
                mistake,
                Mistake::KeptAttackedQueen
                    | Mistake::SkipsSafeSquare
                    | Mistake::ResultLost
                    | Mistake::RepeatsSolutions
                    | Mistake::BreaksARule
                    | Mistake::PassesOverAChoice
            )
        };
        let of_kind = kind
            .filter(|_| mistake.as_ref().is_none_or(is_symptom))
            .map(|kind| words.get(&format!("change-{}", kind.name)));
        of_kind.or(mistake.map(|mistake| mistake.text(words)))
    }

    pub fn doubt(&mut self, why: Phrase) {
        (self.grade, self.reason) = (Grade::Review, Some(why.clone()));
        self.results.iter_mut().for_each(|results| results.doubt = Some(why.clone()));
    }

    pub fn size(&self) -> Option<usize> {
        Some(self.explanation.as_ref()?.size?.get())
    }

    pub fn solutions(&self) -> u64 {
        self.explanation.as_ref().map_or(0, |explanation| explanation.solutions)
    }

    /// As much of the explanation as that reader may have.
    pub fn cause(&self, audience: Audience) -> Option<Explanation> {
        let mut explanation = self.explanation.clone()?;
        if let Some(results) = &self.results {
            return results.cause(&explanation, audience);
        }
        explanation.limit_to(if audience == Audience::Teacher {
            Help::Fix
        } else {
            Help::default()
        });
        Some(explanation)
    }

    pub fn mistake(&self, audience: Audience) -> Option<Mistake> {
        self.cause(audience).filter(|_| self.grade == Grade::Failed)?.diagnosis.mistake
    }

    /// All that there is to say of it, in one paragraph.
    pub fn message(&self, audience: Audience, words: &Words) -> String {
        match (&self.results, &self.explanation) {
            (Some(results), explanation) => results.message(explanation.as_ref(), audience, words),
            (_, Some(explanation)) => explanation.message(&words.filling(explanation.fill)),
            _ => self.reason.as_ref().map_or(String::new(), |reason| reason.text(words)),
        }
    }

    /// The one thing most worth saying of it.
    pub fn note(&self, audience: Audience, words: &Words) -> String {
        let line = self.cause(audience).and_then(|cause| cause.diagnosis.line);
        let mistake = self.cause_name(audience, words).map(|name| match line {
            Some(line) => {
                words.with("on-line", [("line", line.to_string().into()), ("text", name.into())])
            }
            None => name,
        });
        let summary = || {
            self.results.as_ref().map_or_else(
                || self.message(audience, words),
                |results| results.summary(audience, words),
            )
        };
        let note = self
            .reason
            .as_ref()
            .map(|reason| reason.text(words))
            .or(mistake)
            .unwrap_or_else(summary);
        match self.distance(audience, words) {
            Some(distance) => words
                .with("note-with-distance", [("text", note.into()), ("distance", distance.into())]),
            None => note,
        }
    }
}
