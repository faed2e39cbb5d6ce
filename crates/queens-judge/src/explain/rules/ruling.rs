//! What a rule says.

use crate::explain::diagnosis::Evidence;
use crate::explain::explanation::{Diagnosis, Verdict};
use crate::explain::sentence::Sentence;

pub type Rule = fn(&Evidence) -> Option<Ruling>;

pub struct Ruling {
    pub verdict: Verdict,
    pub diagnosis: Diagnosis,
    /// The wrong count that it gives, where only the recording shows that a number is one.
    pub count: Option<u64>,
}

impl Ruling {
    pub fn of(verdict: Verdict, diagnosis: impl Into<Diagnosis>) -> Self {
        Self { verdict, diagnosis: diagnosis.into(), count: None }
    }

    pub fn wrong(diagnosis: Diagnosis) -> Self {
        Self::of(Verdict::Wrong, diagnosis)
    }

    /// It may be right, for the reason in that message.
    pub fn unknown(id: &'static str) -> Self {
        Self::of(Verdict::Unknown, Sentence::new(id))
    }

    /// Its answers were not understood. A fix may still show that they were wrong.
    pub fn unread(evidence: &Evidence) -> Self {
        let is_silent =
            evidence.recording.output.trim().is_empty() && !evidence.answers.is_returned;
        let mut ruling = Self::unknown(if is_silent { "explain-silent" } else { "explain-unread" });
        ruling
            .diagnosis
            .sentences
            .extend(evidence.had_every_solution().then(|| Sentence::new("explain-board-had-all")));
        ruling.diagnosis.may_be_mended = true;
        ruling
    }
}
