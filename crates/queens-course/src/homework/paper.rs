//! An assignment, and one student's paper of it.

use super::item::{Item, Outcome};
use super::moves::Move;
use super::record::{Entry, Record};
use super::variants::{self, Variant};
use crate::lesson::{CheckedLesson, Rules, TaskKind};
use queens_core::Position;
use queens_present::view::ViewSpec;
use queens_present::{Named, Phrase};
use std::collections::HashMap;
use std::sync::Arc;

/// A listing has many lines, and a click may slip.
const ATTEMPTS_AT_A_BUG: usize = 3;

pub struct Assignment {
    lesson: Arc<CheckedLesson>,
    pub rules: Rules,
    /// The place of each scene that has a task, its kind and its variants.
    tasks: Vec<(usize, TaskKind, Vec<Variant>)>,
    /// The questions and the points, which every paper has as many of.
    pub(super) size: [u64; 2],
}

/// One scene's task, as one student has it.
#[derive(Clone)]
pub struct Task {
    /// The place of its scene.
    pub scene: usize,
    pub kind: TaskKind,
    pub view: ViewSpec,
    pub position: Position,
    pub rules: Rules,
    /// Predict has one for each question, and the others one.
    pub items: Vec<Item>,
}

pub struct Paper {
    pub lesson: Arc<CheckedLesson>,
    pub rules: Rules,
    pub student: String,
    pub tasks: Vec<Task>,
}

fn checksum(text: &str) -> u32 {
    crc32fast::hash(text.as_bytes())
}

impl Assignment {
    /// `None` unless the lesson is homework that is fit to give.
    pub fn new(lesson: Arc<CheckedLesson>) -> Option<Self> {
        let rules = lesson.homework.clone().filter(|_| lesson.opens)?;
        let tasks = lesson.scenes.iter().enumerate().filter_map(|(place, scene)| {
            scene.task().map(|kind| (place, kind, variants::of(scene, kind)))
        });
        let assignment = Self { tasks: tasks.collect(), lesson, rules, size: [0; 2] };
        let paper = assignment.paper("");
        Some(Self { size: [paper.items().count() as u64, paper.score()[1]], ..assignment })
    }

    /// How many variants each task has.
    pub(super) fn variant_counts(&self) -> impl Iterator<Item = usize> {
        self.tasks.iter().map(|it| it.2.len())
    }

    /// It depends on nothing but the student's number, the homework's name and each task itself.
    pub fn paper(&self, student: &str) -> Paper {
        let (mut earlier_tasks, mut earlier_items) = (HashMap::new(), HashMap::new());
        let task = |(place, kind, variants): &(usize, TaskKind, Vec<Variant>)| {
            let scene = &self.lesson.scenes[*place];
            let subject = variants[0]
                .problems(scene, *kind)
                .into_iter()
                .next()
                .map(|it| it.1)
                .unwrap_or_default();
            let seed = checksum(&format!("{}\n{student}\n{subject}", self.rules.name));
            // A checksum alone would give neighbouring numbers related variants.
            let drawn = fastrand::Rng::with_seed(seed.into()).u64(..) >> 32;
            let variant = &variants[((drawn + repeats(&mut earlier_tasks, &subject))
                % variants.len() as u64) as usize];
            let most_attempts = match kind {
                TaskKind::Question => scene.terms.attempts.or(Some(1)),
                TaskKind::Bug => scene.terms.attempts.or(Some(ATTEMPTS_AT_A_BUG)),
                TaskKind::Predict => Some(1),
                TaskKind::Try => None,
            };
            let item = |(problem, description): (_, String)| {
                let id = checksum(&format!(
                    "{student} {} {description} {}",
                    kind.name(),
                    repeats(&mut earlier_items, &description)
                ));
                Item {
                    id: format!("{id:08x}"),
                    problem,
                    points: scene.terms.points,
                    most_attempts,
                    moves: Vec::new(),
                }
            };
            let items = variant.problems(scene, *kind).into_iter().map(item).collect();
            let Variant { view, position } = variant.clone();
            Task { scene: *place, kind: *kind, view, position, rules: self.rules.clone(), items }
        };
        let tasks = self.tasks.iter().map(task).collect();
        Paper {
            lesson: self.lesson.clone(),
            rules: self.rules.clone(),
            student: student.into(),
            tasks,
        }
    }

    /// Plays his moves again. An error says why that may not be what he did.
    pub fn mark(&self, record: &Record) -> Result<Paper, Phrase> {
        if record.homework != self.rules.name {
            return Err(Phrase::new("result-other-homework").with("name", &record.homework));
        }
        let mut paper = self.paper(&record.student);
        paper.resume(record).map_or(Ok(paper), Err)
    }
}

/// How often it has been `seen` before.
fn repeats(seen: &mut HashMap<String, u64>, text: &str) -> u64 {
    *seen.entry(text.into()).and_modify(|count| *count += 1).or_default()
}

impl Task {
    /// The place of the first item that is open.
    pub fn first_open(&self) -> Option<usize> {
        self.items.iter().position(Item::is_open)
    }

    /// Makes a move in that item, if the rules allow it.
    pub fn play(&mut self, place: usize, made: Move) {
        let is_allowed = match made {
            Move::Hint => self.rules.has_hints,
            Move::Reveal => self.can_reveal(),
            _ => true,
        };
        self.items.get_mut(place).filter(|_| is_allowed).map(|item| item.play(made));
    }

    /// His points, and the most that there are.
    pub fn score(&self) -> [u64; 2] {
        [self.items.iter().map(Item::score).sum(), self.items.iter().map(|it| it.points).sum()]
    }

    pub fn can_reveal(&self) -> bool {
        self.rules.has_reveals && self.kind != TaskKind::Try && self.first_open().is_some()
    }

    /// Whether he may see the answer to that item.
    pub fn shows_answer(&self, item: &Item) -> bool {
        match item.outcome() {
            Outcome::Open => false,
            Outcome::Wrong => self.rules.has_reveals,
            Outcome::Right | Outcome::Revealed => true,
        }
    }
}

impl Paper {
    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.tasks.iter().flat_map(|task| &task.items)
    }

    pub fn task_in(&self, scene: usize) -> Option<&Task> {
        self.tasks.iter().find(|it| it.scene == scene)
    }

    /// His points, and the most that there are.
    pub fn score(&self) -> [u64; 2] {
        [0, 1].map(|side| self.tasks.iter().map(|task| task.score()[side]).sum())
    }

    pub fn passes(&self) -> bool {
        let [score, most] = self.score();
        100 * score >= self.rules.pass_mark * most
    }

    /// `scene` is the place of the one that he is at.
    pub fn record(&self, scene: usize) -> Record {
        let entries = self.tasks.iter().flat_map(|task| {
            task.items.iter().map(|it| Entry {
                scene: task.scene + 1,
                id: it.id.clone(),
                moves: it.moves().cloned().collect(),
            })
        });
        Record::new(&self.rules.name, &self.student, scene + 1, entries.collect())
    }

    /// Takes from the record each item that is further on there. Returns what does not fit, if anything.
    pub fn resume(&mut self, record: &Record) -> Option<Phrase> {
        let mut misfit = None;
        for Task { scene, items, .. } in &mut self.tasks {
            for item in items {
                let mut played = Item { moves: Vec::new(), ..item.clone() };
                let id = match record.answers.iter().find(|it| it.id == item.id) {
                    Some(entry) if entry.moves.iter().all(|it| played.play(it.clone())) => None,
                    Some(_) => Some("result-impossible"),
                    None => Some("result-other-task"),
                };
                misfit = misfit.or(id.map(|id| Phrase::new(id).with("number", *scene + 1)));
                if item.is_open() && (!played.is_open() || played.moves.len() > item.moves.len()) {
                    *item = played;
                }
            }
        }
        misfit
    }
}
