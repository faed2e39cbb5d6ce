//! Changes a lesson by changing its lines, so that all else in the file, notes included, is kept.

use super::lines::{HOMEWORK_NAMES, Line, VERSION, join_sentences};
use super::markdown::escaped;
use queens_present::view::{Key, ViewSpec, as_text};
use queens_present::{Language, Named};
use std::fmt;

#[derive(Clone, PartialEq)]
pub struct LessonText {
    /// Her own, above the header.
    heading: Vec<String>,
    /// The header, and the rules of homework.
    head: Vec<String>,
    /// Each has the notes just above its `[scene]`.
    scenes: Vec<Vec<String>>,
}

impl Default for LessonText {
    fn default() -> Self {
        Self {
            heading: Vec::new(),
            head: vec![format!("Queens lesson {VERSION}")],
            scenes: Vec::new(),
        }
    }
}

impl LessonText {
    /// In the newest format, saying what it said in its own.
    pub fn new(text: &str) -> Self {
        let (mut parts, mut version) = (vec![Vec::<String>::new()], None);
        for line in text.replace("\r\n", "\n").split(['\n', '\r']) {
            let (last, mut line) = (parts.len() - 1, line.to_owned());
            match (Line::of(&line), version) {
                (Line::Header(own), None) => {
                    (version, line) = (Some(own), Self::default().head.remove(0))
                }
                (Line::Scene, Some(_)) => {
                    let notes = parts[last]
                        .iter()
                        .rev()
                        .take_while(|it| Line::of(it) == Line::Note)
                        .count();
                    let first = parts[last].len() - notes;
                    let notes = parts[last].split_off(first);
                    parts.push(notes);
                }
                _ => {}
            }
            parts.last_mut().into_iter().for_each(|part| part.push(line.clone()));
        }
        for part in &mut parts {
            while part.pop_if(|line| Line::of(line) == Line::Blank).is_some() {}
        }
        let mut heading = parts.remove(0);
        let header = heading.iter().position(|it| matches!(Line::of(it), Line::Header(_)));
        let head = heading.split_off(header.unwrap_or(0));
        let mut lesson = Self { heading, head, scenes: parts };
        if version == Some(1) {
            lesson.upgrade();
        }
        lesson
    }

    /// Format 1 runs the lines of a text together, and has no Markdown.
    fn upgrade(&mut self) {
        let endings =
            Language::ALL.iter().map(|it| format!(" {}", it.name())).chain([String::new()]);
        let names = Vec::from_iter(
            endings.flat_map(|it| ["text", "notes"].map(|word| format!("{word}{it}"))),
        );
        for (place, name) in
            (0..self.scenes.len()).flat_map(|place| names.iter().map(move |name| (place, name)))
        {
            let text = self.get(place, name).lines().fold(String::new(), join_sentences);
            self.set(place, name, &escaped(&text));
        }
    }

    pub fn count(&self) -> usize {
        self.scenes.len()
    }

    /// The name with that language after it, if the scene has such a line.
    pub fn name_in(&self, place: usize, name: &str, language: Language) -> String {
        let translated = format!("{name} {}", language.name());
        if self.get(place, &translated).is_empty() { name.into() } else { translated }
    }

    /// The values of all the scene's lines of that name, one to a line. Homework's rules are in no scene.
    pub fn get(&self, place: usize, name: &str) -> String {
        let lines =
            if HOMEWORK_NAMES.contains(&name) { Some(&self.head) } else { self.scenes.get(place) };
        let lines = lines.into_iter().flatten();
        Vec::from_iter(lines.filter_map(|line| value_of(line, name))).join("\n")
    }

    /// An empty value takes the lines out.
    pub fn set(&mut self, place: usize, name: &str, value: &str) {
        let lines = if HOMEWORK_NAMES.contains(&name) {
            Some(&mut self.head)
        } else {
            self.scenes.get_mut(place)
        };
        let Some(lines) = lines else { return };
        let first =
            lines.iter().position(|line| value_of(line, name).is_some()).unwrap_or(lines.len());
        lines.retain(|line| value_of(line, name).is_none());
        let new = value.split(['\n', '\r']).filter(|_| !value.is_empty());
        lines.splice(first..first, new.map(|it| format!("{name}: {it}")));
    }

    /// Those `keys` of the view take the place of all that the scene showed, where they say anything.
    pub fn set_view(&mut self, place: usize, view: &ViewSpec, keys: &[Key]) {
        for &key in Key::ALL.iter().filter(|key| key.is_of_a_scene()) {
            let value = Some(view.get(key)).filter(|it| keys.contains(&key) && !it.is_null());
            let value = value.map(|it| as_text(&it)).unwrap_or_default();
            let goes_without_saying = matches!(
                (key, &*value),
                (_, "false") | (Key::Step, "0") | (Key::Algorithm, "recursive")
            ) || (key == Key::Code
                && view.switches.get(&queens_present::view::Switch::Code) != Some(&true));
            self.set(place, key.name(), if goes_without_saying { "" } else { &value });
        }
        self.set(place, "slide", "");
    }

    /// Takes out what she has written for herself alone.
    pub(super) fn drop_notes(&mut self) {
        self.heading.clear();
        for lines in self.scenes.iter_mut().chain([&mut self.head]) {
            lines.retain(|line| match Line::of(line) {
                Line::Named(name, _) => name.split(' ').next() != Some("notes"),
                other => other != Line::Note,
            });
        }
    }

    pub fn insert(&mut self, place: usize) {
        self.scenes.insert(place.min(self.count()), vec!["[scene]".into()]);
    }

    pub fn remove(&mut self, place: usize) {
        self.scenes.remove(place);
    }

    pub fn swap(&mut self, one: usize, other: usize) {
        self.scenes.swap(one, other);
    }
}

fn value_of<'a>(line: &'a str, wanted: &str) -> Option<&'a str> {
    match Line::of(line) {
        Line::Named(name, value) if name.replace('_', "-").eq_ignore_ascii_case(wanted) => {
            Some(value)
        }
        _ => None,
    }
}

impl fmt::Display for LessonText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let head = [&self.heading[..], &self.head].concat();
        let parts = [&head].into_iter().chain(&self.scenes).map(|lines| lines.join("\n"));
        writeln!(f, "{}", Vec::from_iter(parts).join("\n\n"))
    }
}
