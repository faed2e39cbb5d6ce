//! A recording, with all that has been worked out from it.

use super::answers::{Answers, Outcome};
use super::board::Search;
use super::calls::CallTree;
use super::excerpt::excerpt;
use super::explanation::{Explanation, Verdict};
use super::options::Options;
use super::program::Program;
use super::recording::{Header, Recording, Stated, worded};
use super::source::with_size;
use super::topic::Topic;
use super::{other_verdict, verdict};
use super::{output_alone, printed_boards};
use crate::chapter::Trail;
use crate::check::Mistake;
use crate::task::{Case, Part, Task};
use queens_core::Queens;
use queens_present::{Decoder, Phrase, Words, grouped, printable};
use queens_run::value::written;
use queens_run::{How, LARGEST_RECORDING, ProgramLanguage, Trial, first_line, is_a_recording};
use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

#[derive(Clone)]
pub struct Explained {
    pub explanation: Explanation,
    pub text: Arc<str>,
    /// Why it had to run with the user's rights.
    pub unconfined: Option<Phrase>,
    /// The plain run that is explained, if it was made here.
    pub(crate) trial: Option<Trial>,
    pub(crate) recording: Arc<Recording>,
    pub(super) search: Arc<Search>,
    /// The steps of the first visit to each node of the search tree.
    pub(super) visits: Arc<HashMap<Queens, Range<usize>>>,
    /// For another problem those two are empty, and it has these. For none that we know, it has no trail.
    pub(super) trail: Option<Arc<Trail>>,
    pub(super) calls: Option<Arc<CallTree>>,
    /// The runs on its other instances, which a fix must pass too.
    pub(crate) other_tests: Vec<(Header, Trial)>,
}

impl Explained {
    pub(super) fn from_text(text: String) -> Result<Self, Phrase> {
        let recording = Recording::parse(&text).map_err(worded)?;
        let is_of_queens = recording.header.problem == Topic::QUEENS;
        let ((mut explanation, search), trail) = match is_of_queens {
            true => (verdict::explain(&recording), None),
            false => {
                let (explanation, trail) = other_verdict::explain(&recording);
                ((explanation, Search::empty(Default::default())), trail)
            }
        };
        verdict::remark(&mut explanation, &recording);
        if is_of_queens
            && recording.header.program.source.is_empty()
            && recording.header.program.language == ProgramLanguage::Other
            && recording.steps.len() <= 2
        {
            explanation = output_alone::as_checked(&recording, explanation);
        }
        let visits = visits(&search, recording.last_step());
        Ok(Self {
            explanation,
            text: text.into(),
            unconfined: None,
            trial: None,
            trail: trail.map(Arc::new),
            calls: (!is_of_queens).then(|| CallTree::of(&recording).into()),
            other_tests: Vec::new(),
            recording: recording.into(),
            search: search.into(),
            visits: visits.into(),
        })
    }

    /// The same run, now that more is known of it.
    pub(super) fn with_header(self, change: impl FnOnce(&mut Header)) -> Result<Self, Phrase> {
        let mut header = self.recording.header.clone();
        change(&mut header);
        let events = self.text.split_once('\n').map_or("", |(_, events)| events);
        Ok(Self { trial: self.trial.clone(), ..Self::from_text(first_line(&header) + events)? })
    }

    pub fn is_right(&self) -> bool {
        self.explanation.verdict == Verdict::Right
    }

    pub fn is_of_queens(&self) -> bool {
        self.calls.is_none()
    }

    /// Whether its steps have a picture. Otherwise there is only the tree of its calls.
    pub fn is_drawn(&self) -> bool {
        self.is_of_queens() || (self.trail.is_some() && self.explanation.topic != Topic::Other)
    }

    pub(super) fn has_a_verdict(&self) -> bool {
        self.explanation.verdict != Verdict::Unknown
    }

    /// Whether any of its answers has the form of a board of queens.
    pub(super) fn has_given_boards(&self) -> bool {
        let answers = Answers::of(&self.recording);
        answers.size.is_some() && (answers.marking.correct > 0 || answers.has_attack())
    }

    /// The program of the ready lesson, whose marks are never undone.
    pub fn example() -> Self {
        Self::shipped(include_str!("../../../../assets/lessons/example.queens"))
    }

    /// A recording that comes with Queens.
    pub fn shipped(text: &str) -> Self {
        Self::from_text(text.into()).expect("our own recordings are tested")
    }

    /// Whether [`Self::open`] is for these bytes. Neither runs anything.
    pub fn can_open(name: &str, bytes: &[u8]) -> bool {
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(1 << 16)]).replace('\0', "");
        is_a_recording(bytes)
            || (ProgramLanguage::of_name(name).is_none() && printed_boards::has_any(&start))
    }

    /// A saved recording, or the output of a program, which may have `@board` lines. `options` are for the second.
    pub fn open(bytes: Vec<u8>, decoder: Decoder, options: &Options) -> Result<Self, Phrase> {
        if bytes.len() > LARGEST_RECORDING {
            return Err(Phrase::new("recording-too-large")
                .with("most", grouped(LARGEST_RECORDING as u64 >> 20)));
        }
        let (is_recording, text) = (is_a_recording(&bytes), decoder.decode(bytes)?.text);
        if is_recording { Self::from_text(text) } else { Self::of_output(&text, options) }
    }

    pub fn of_output(text: &str, options: &Options) -> Result<Self, Phrase> {
        let program = Program { language: ProgramLanguage::Other, ..Program::default() };
        let Options { size, expect, base, .. } = *options;
        let header = Header {
            program,
            size,
            expect,
            stated: Stated { size, expect, base },
            ..Header::default()
        };
        if let Some(about) = options.problem.and_then(Topic::about) {
            return Self::from_text(output_alone::of_another_problem(
                header, about, options, text,
            )?);
        }
        let explained = Self::from_text(printed_boards::recording(&header, text))?;
        let has_nothing = explained.explanation.size.is_none()
            && explained.explanation.verdict == Verdict::Unknown
            && explained.last_step() < 2;
        if has_nothing { Err(Phrase::new("program-unrecognised")) } else { Ok(explained) }
    }

    /// Takes back a failure that may have come of decoding the source wrongly.
    pub(super) fn allow_for_misreading(&mut self, doubt: &Phrase) {
        let Explanation { verdict, diagnosis, .. } = &mut self.explanation;
        let Recording { header, ending, output, .. } = &*self.recording;
        // A byte that is taken for a backslash joins the next line to its own.
        let is_near =
            |number: u32| ending.line.is_none_or(|line| (number..=number + 1).contains(&line));
        let mut lines = (1..).zip(header.program.source.lines());
        match (*verdict, diagnosis.mistake) {
            (Verdict::Crashed, _)
                if ending.how == How::Compile
                    && lines.any(|(number, text)| is_near(number) && !text.is_ascii()) => {}
            _ if output.is_ascii() || Answers::of(&self.recording).marking.correct > 0 => return,
            (Verdict::Wrong, None | Some(Mistake::ResultLost)) => *diagnosis = Default::default(),
            (Verdict::Unknown, _) => {}
            _ => return,
        }
        (*verdict, diagnosis.line) = (Verdict::Unknown, None);
        diagnosis.sentences.push(doubt.clone().into());
    }

    pub fn program(&self) -> &Program {
        &self.recording.header.program
    }

    /// It has run under another name, or under a driver that is not to be shown.
    pub(crate) fn show_as(&mut self, own: Program) {
        if own.name != self.program().name {
            self.explanation.diagnosis.sentences.retain(|sentence| !sentence.is("explain-in-file"));
        }
        Arc::get_mut(&mut self.recording)
            .into_iter()
            .for_each(|recording| recording.header.program = own.clone());
    }

    /// What it was given, what was expected and what came, each after the id of its label.
    pub fn shown(&self) -> [(&'static str, String); 3] {
        let Recording { header, output, result, has_read, .. } = &*self.recording;
        let size = header.size.map(|size| size.to_string()).unwrap_or_default();
        let given = match (&header.call, &self.trial) {
            (Some(call), _) => ("test-call", call.replace("(N", &format!("({size}"))),
            (_, trial) if header.exercise.is_some() && (trial.is_none() || !has_read) => {
                ("test-instance", self.explanation.instance.clone().unwrap_or_default())
            }
            (_, Some(trial)) if !trial.arguments.is_empty() => {
                ("test-arguments", trial.arguments.join(" "))
            }
            (_, trial) => (
                "test-input",
                trial
                    .as_ref()
                    .filter(|_| *has_read)
                    .map_or(String::new(), |trial| excerpt(&trial.input)),
            ),
        };
        let expected = match &header.exercise {
            Some(exercise) => exercise.expected(),
            None => self.expected_of_queens(),
        };
        let returned = result
            .as_ref()
            .filter(|value| !value.is_null())
            .map(|value| written(value, header.program.language));
        [
            given,
            ("test-expected", excerpt(&expected)),
            (
                "test-printed",
                excerpt(&format!("{}\n{}", output.trim_end(), returned.unwrap_or_default())),
            ),
        ]
    }

    fn expected_of_queens(&self) -> String {
        let is_a_count = matches!(Answers::of(&self.recording).outcome, Outcome::WrongCount(_));
        let parts = vec![if is_a_count { Part::Count } else { Part::All }];
        let size = self.explanation.size.filter(|size| size.get() <= 10);
        let cases = Vec::from_iter(size.map(|size| Case::new(size.into(), &parts)));
        let base = Some(i32::from(!self.explanation.speech.counts_from_zero));
        Task { parts, none: None, base }.expected(&cases)
    }

    /// All that it printed.
    pub fn output(&self) -> &str {
        &self.recording.output
    }

    /// Which call was made, and which variable was taken for the board.
    pub fn notes(&self, words: &Words) -> String {
        let board = self
            .explanation
            .board
            .as_ref()
            .filter(|_| self.program().language != ProgramLanguage::Other);
        let header = &self.recording.header;
        let size = header.size.filter(|_| self.calls.is_some()).map(|size| size.to_string());
        let call = header
            .call
            .as_ref()
            .map(|call| size.map_or(call.clone(), |size| with_size(call, &size)));
        // A whole Sudoku may stand in it.
        let call = call.map(|call| printable(&call, 80));
        let notes = [
            ("explain-call", call.as_ref()),
            (if self.calls.is_some() { "explain-path" } else { "explain-board" }, board),
        ];
        let notes = notes
            .iter()
            .filter_map(|(id, name)| Some(Phrase::new(id).with("name", (*name)?).text(words)));
        let key = self.explanation.speech.key(words).filter(|_| board.is_some());
        Vec::from_iter(notes.chain(key)).join(&words.get("between-sentences"))
    }

    /// Whether it can be run at another size.
    pub fn is_sized(&self) -> bool {
        self.recording.header.size.is_some()
    }

    pub fn last_step(&self) -> u64 {
        self.recording.last_step() as u64
    }
}

fn visits(search: &Search, last_step: usize) -> HashMap<Queens, Range<usize>> {
    let (mut visits, mut open) = (HashMap::with_capacity(search.attempts.len()), Queens::EMPTY);
    for attempt in &search.attempts {
        let shared =
            open.rows().iter().zip(attempt.path.rows()).take_while(|(a, b)| a == b).count();
        for count in shared + 1..=open.len() {
            let visit: Option<&mut Range<usize>> = visits.get_mut(&open.first(count));
            visit.into_iter().for_each(|visit| visit.end = visit.end.min(attempt.start));
        }
        open = attempt.path;
        for count in shared + 1..=open.len() {
            visits.entry(open.first(count)).or_insert(attempt.start..last_step);
        }
    }
    visits
}
