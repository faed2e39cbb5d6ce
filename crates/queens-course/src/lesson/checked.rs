//! A whole lesson, read as far as it can be, with every mistake in it.

use super::lines::{Mistakes, TEXTS, VERSION, WrittenScene, read};
use super::markdown::{losses, picture_names};
use super::pictures::Pictures;
use super::scene::{CheckedScene, TaskKind};
use super::steps::NamedSteps;
use super::terms::{Rules, Terms};
use crate::predict::USUAL_ROUND;
use queens_present::art::fonts::{Font, code_points, drawable};
use queens_present::{Language, Named, Phrase};
use std::collections::BTreeSet;
use std::path::Path;

/// Past this many, looking for characters in the system's fonts would take seconds.
const MOST_MISSING: usize = 20;

/// In one homework, with each of Predict's counted.
const MOST_QUESTIONS: usize = 200;

/// What a lesson draws on, kept from one reading of it to the next.
#[derive(Clone, Default)]
pub struct Sources {
    pub pictures: Pictures,
    steps: NamedSteps,
}

impl Sources {
    pub fn folder(&self) -> Option<&Path> {
        self.pictures.folder()
    }

    /// For the lesson in that file.
    pub fn beside(file: &Path) -> Self {
        let mut sources = Self::default();
        sources.move_beside(file);
        sources
    }

    /// The pictures that it has already are kept.
    pub fn move_beside(&mut self, file: &Path) {
        let folder = std::path::absolute(file).ok().and_then(|it| it.parent()?.canonicalize().ok());
        self.pictures.set_folder(folder);
    }
}

pub struct CheckedLesson {
    pub text: String,
    /// There is at least one. A line with a mistake is passed over.
    pub scenes: Vec<CheckedScene>,
    pub homework: Option<Rules>,
    /// In the order of their lines.
    pub mistakes: Vec<Phrase>,
    /// For each of those, the number of its scene.
    pub mistaken_scenes: Vec<usize>,
    /// Whether it has a header that this version knows.
    pub is_lesson: bool,
    /// Whether it is fit to give: a missing picture, say, does not stop a class.
    pub opens: bool,
}

impl CheckedLesson {
    pub fn new(text: String, sources: &mut Sources) -> Self {
        let mut mistakes = Mistakes::default();
        let (version, head, mut written) = read(&text, &mut mistakes);
        let (is_lesson, version) = (version.is_some(), version.unwrap_or(VERSION));
        if written.is_empty() {
            written.push(Default::default());
        }
        let starts = Vec::from_iter(written.iter().map(|scene| scene.line));
        sources.steps.renew_budget();
        let (mut scenes, mut seen, mut missing) = (Vec::new(), BTreeSet::new(), 0);
        for scene in written {
            if version > 1 {
                check_markdown(&scene, &mut sources.pictures, &mut mistakes);
            }
            for (_, line, text) in &scene.text_lines {
                let is_drawn =
                    |c: &char| c.is_ascii() || Font::find(Language::ALL[0], *c).is_some();
                let text = drawable(text);
                let new =
                    text.chars().filter(|c| seen.insert(*c) && !c.is_control() && !is_drawn(c));
                let lacking = Vec::from_iter(new.take(MOST_MISSING - missing));
                missing += lacking.len();
                if !lacking.is_empty() {
                    mistakes.slight(
                        Phrase::new("glyphs-missing").with("codes", code_points(lacking)),
                        *line,
                    );
                }
            }
            scenes.push(CheckedScene::new(scene, version, &mut sources.steps, &mut mistakes));
        }
        let homework = Rules::new(&head, &mut mistakes);
        check_tasks(&scenes, &starts, homework.is_some(), &mut mistakes);
        let (opens, (lines, mistakes)) = (mistakes.first_grave().is_none(), mistakes.in_order());
        let scene_of = |line| starts.partition_point(|start| *start <= line).max(1);
        Self {
            text,
            scenes,
            homework,
            mistakes,
            mistaken_scenes: lines.into_iter().map(scene_of).collect(),
            is_lesson,
            opens,
        }
    }
}

/// Loads the scene's pictures, and notes whatever will not be shown as it is written.
fn check_markdown(scene: &WrittenScene, pictures: &mut Pictures, mistakes: &mut Mistakes) {
    let texts = scene.texts.iter().enumerate();
    for (place, text) in texts.filter(|(place, _)| !["title", "choice"].contains(&TEXTS[*place])) {
        let mut found = Vec::new();
        for text in BTreeSet::from_iter(Language::ALL.iter().map(|it| text.get(*it))) {
            let names = picture_names(text).into_iter();
            found.extend(names.filter_map(|name| Some((pictures.load(&name).err()?, name))));
            found.extend(losses(text));
        }
        let lines = || scene.text_lines.iter().filter(|it| it.0 == place);
        let mut told = Vec::new();
        for (why, part) in found {
            let has_it = lines().find(|it| it.2.replace("%20", " ").contains(part.trim()));
            let mistake = (why, has_it.or(lines().next()).map_or(scene.line, |it| it.1));
            if !told.contains(&mistake) {
                mistakes.slight(mistake.0.clone(), mistake.1);
                told.push(mistake);
            }
        }
    }
}

/// `starts` are the lines of the scenes.
fn check_tasks(
    scenes: &[CheckedScene],
    starts: &[usize],
    is_homework: bool,
    mistakes: &mut Mistakes,
) {
    let mut questions = 0;
    for (scene, &line) in scenes.iter().zip(starts) {
        let task = scene.task().filter(|_| is_homework);
        let takes_attempts = matches!(task, Some(TaskKind::Question | TaskKind::Bug));
        // An exam takes the points of her questions too.
        let points =
            if scene.question.is_some() { scene.terms.points } else { Terms::default().points };
        if (task.is_none() && scene.terms != Terms { points, ..Terms::default() })
            || (scene.terms.attempts.is_some() && !takes_attempts)
        {
            mistakes.slight(Phrase::new("homework-idle-terms"), line);
        }
        questions += match task {
            None => continue,
            Some(TaskKind::Predict) => scene.view.questions.unwrap_or(USUAL_ROUND),
            Some(_) => 1,
        };
        if questions > MOST_QUESTIONS {
            return mistakes
                .grave(Phrase::new("homework-too-long").with("most", MOST_QUESTIONS), line);
        }
        scene.flaw().into_iter().for_each(|why| mistakes.grave(why, line));
    }
    // A question with a mistake in it has been left out.
    if is_homework && questions == 0 && mistakes.first_grave().is_none() {
        mistakes.grave(Phrase::new("homework-no-task"), starts[0]);
    }
}
