//! The files that a teacher has opened, the marks so far, and the student who is on show.

use super::commands::{ClassCommand, Paper};
use super::marking::Marking;
use crate::model::{AssignmentFile, Command, Notice, PlatformCommand, WindowCommand, name_of};
use crate::modes::mode::Context;
use queens_core::{Position, Size};
use queens_judge::assignment::{Assignment, rounded};
use queens_judge::class::{Roll, Student};
use queens_judge::reports::{ReportFormat, Worksheet, feedback};
use queens_present::{Phrase, Words, narrow};
use std::collections::HashMap;
use std::sync::Arc;

/// So many of the students who get no grade are named.
const MOST_REMARKS: usize = 6;

pub struct Class {
    pub position: Position,
    pub file: Option<AssignmentFile>,
    /// The starters and drivers that have been dropped.
    beside: HashMap<String, String>,
    /// Each with its file's name.
    pub roll: Option<(String, Arc<Roll>)>,
    pub worksheet: Option<(String, Worksheet)>,
    pub marking: Option<Marking>,
    pub chosen: usize,
    /// What is in the box for her mark.
    pub typed: String,
    /// The teacher's own marks, by the class, the assignment and the student, so that they outlast marking again.
    given: HashMap<[String; 3], f64>,
    pub commands: Vec<Command>,
}

impl Class {
    pub fn new() -> Self {
        let (file, beside, roll, worksheet, marking, chosen, typed, given, commands) =
            Default::default();
        Self {
            position: Size::default().into(),
            file,
            beside,
            roll,
            worksheet,
            marking,
            chosen,
            typed,
            given,
            commands,
        }
    }

    pub fn assignment(&self) -> Option<&Arc<Assignment>> {
        self.file.as_ref()?.read.as_ref().ok()
    }

    /// The chosen one, once she has her result.
    pub fn student(&self) -> Option<&Student> {
        self.marking
            .as_ref()
            .filter(|marking| !marking.is_waiting(self.chosen))?
            .students
            .get(self.chosen)
    }

    /// `None` if it is no mark. An empty box leaves her ours.
    pub fn typed_mark(&self) -> Option<Option<f64>> {
        let text =
            String::from_iter(self.typed.trim().chars().map(narrow)).replace([',', '。'], ".");
        let most = self.assignment()?.most();
        if text.is_empty() {
            Some(None)
        } else {
            text.parse()
                .ok()
                .filter(|mark| (0.0..=most).contains(mark))
                .map(|mark: f64| Some(mark.abs()))
        }
    }

    fn key_of(&self, student: &Student) -> [String; 3] {
        let title = self
            .assignment()
            .map(|assignment| format!("{} {}", assignment.title, assignment.most()));
        [self.roll.as_ref().map(|(name, _)| name.clone()), title, Some(student.name.clone())]
            .map(Option::unwrap_or_default)
    }

    fn choose(&mut self, place: usize) {
        self.chosen = place.min(
            self.marking.as_ref().map_or(1, |marking| marking.students.len()).saturating_sub(1),
        );
        let given =
            self.marking.as_ref().and_then(|marking| marking.students.get(self.chosen)?.given);
        self.typed = given.map_or(String::new(), |mark| rounded(mark).to_string());
    }

    /// The marks so far were for other files.
    fn begin_again(&mut self) {
        let mut marking = self
            .roll
            .as_ref()
            .zip(self.assignment())
            .map(|((_, roll), assignment)| Marking::new(roll.clone(), assignment.clone()));
        for student in marking.iter_mut().flat_map(|marking| &mut marking.students) {
            student.given = self.given.get(&self.key_of(student)).copied();
        }
        self.marking = marking;
        self.choose(0);
        self.find_column();
    }

    /// If that fails, she is asked.
    fn find_column(&mut self) {
        let title =
            self.assignment().map(|assignment| assignment.title.clone()).unwrap_or_default();
        if let Some((_, sheet)) = &mut self.worksheet {
            sheet.column = None;
            _ = sheet.choose_column(None, &title);
        }
    }

    fn type_mark(&mut self, text: String) {
        self.typed = text;
        let (Some(key), mark) =
            (self.student().map(|student| self.key_of(student)), self.typed_mark().flatten())
        else {
            return;
        };
        match mark {
            Some(mark) => self.given.insert(key, mark),
            None => self.given.remove(&key),
        };
        self.marking.iter_mut().for_each(|marking| marking.students[self.chosen].given = mark);
    }

    pub fn carry_out(&mut self, command: ClassCommand, context: &mut Context) {
        let mut refuse = |name: &str, why| context.notices.push(Notice::about(name, why));
        match command {
            ClassCommand::OpenWork(mut input, decoder) => {
                let name = name_of(&input.name);
                input.name = name.clone().into();
                match Roll::open(&[input], decoder, false) {
                    Ok(roll) => self.roll = Some((name, roll.into())),
                    Err(why) => return refuse(&name, why),
                }
                self.begin_again();
            }
            ClassCommand::OpenAssignment(file) => {
                let is_for_this = file.read.is_err() && !self.beside.is_empty();
                let again =
                    is_for_this.then(|| AssignmentFile::read(&file.name, &file.text, &self.beside));
                self.file = Some(again.filter(|again| again.read.is_ok()).unwrap_or(file));
                self.begin_again();
            }
            ClassCommand::OpenProgram(name, text) => {
                match self.file.take_if(|file| file.read.is_err()) {
                    Some(file) => {
                        self.beside.insert(name, text);
                        self.file =
                            Some(AssignmentFile::read(&file.name, &file.text, &self.beside));
                        self.begin_again();
                    }
                    None => refuse(&name, Phrase::new("class-one-program")),
                }
            }
            ClassCommand::OpenWorksheet(name, bytes, decoder) => {
                match Worksheet::read(bytes, decoder, None) {
                    Ok(sheet) => {
                        self.worksheet = Some((name, sheet));
                        self.find_column();
                    }
                    Err(why) => refuse(&name, why),
                }
            }
            ClassCommand::ChooseColumn(place) => {
                self.worksheet.iter_mut().for_each(|(_, sheet)| sheet.column = Some(place))
            }
            ClassCommand::Mark => match &mut self.marking {
                Some(marking) => marking.is_running = !marking.stop(),
                None => context.notices.push(Notice::remark("class-how")),
            },
            ClassCommand::Choose(place) => self.choose(place),
            ClassCommand::Move(by) => self.choose(self.chosen.saturating_add_signed(by)),
            ClassCommand::Visit => {
                let visit = |marking: &Marking| {
                    Some(
                        WindowCommand::Visit(
                            marking.submission_of(self.chosen)?.into(),
                            marking.assignment.clone(),
                        )
                        .into(),
                    )
                };
                self.commands.extend(self.marking.as_ref().and_then(visit));
            }
            ClassCommand::TypeMark(text) => self.type_mark(text),
            ClassCommand::Save(paper) => match self.paper(paper, &context.settings.words()) {
                Ok((save, remarks)) => {
                    self.commands.push(save.into());
                    let list = Vec::from_iter(
                        remarks
                            .iter()
                            .take(MOST_REMARKS)
                            .map(|text| Phrase::new("class-remark").with("text", text)),
                    );
                    context.notices.extend((!list.is_empty()).then(|| {
                        Notice::warning("class-unfilled").with("count", remarks.len()).listing(list)
                    }));
                }
                Err(why) => context.notices.push(Notice::from(why).in_passing()),
            },
        }
    }

    /// With who has been given no grade in it.
    fn paper(&self, paper: Paper, words: &Words) -> Result<(PlatformCommand, Vec<String>), Phrase> {
        let class = &self
            .marking
            .as_ref()
            .filter(|marking| marking.is_done())
            .ok_or(Phrase::new("class-unfinished"))?
            .students;
        let (name, bytes) = match (paper, &self.worksheet) {
            (Paper::Sheet, Some((name, sheet))) => {
                let filled = sheet.fill(class, words)?;
                return Ok((
                    PlatformCommand::Save(format!("filled-{name}"), filled.bytes),
                    filled.remarks,
                ));
            }
            (Paper::Sheet, None) => ("marks.csv", ReportFormat::Csv.as_file(class, words, None)),
            (Paper::Report, _) => ("report.html", ReportFormat::Html.as_file(class, words, None)),
            (Paper::Feedback, _) => ("feedback.zip", feedback(class, words.language())),
        };
        let bytes = bytes.map_err(|cause| Phrase::new("file-unsaved").with("cause", cause))?;
        Ok((PlatformCommand::Save(name.into(), bytes), Vec::new()))
    }
}
