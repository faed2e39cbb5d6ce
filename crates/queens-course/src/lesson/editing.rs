//! Changes a lesson by changing its lines, so that all else in the file, notes included, is kept.

use super::lines::{HOMEWORK_NAMES, Line, TEXTS, VERSION, join_sentences};
use super::markdown::escaped;
use queens_present::view::{Key, ModeName, Switch, ViewSpec, as_text};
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

    fn has(&self, place: usize, name: &str) -> bool {
        self.scenes
            .get(place)
            .is_some_and(|lines| lines.iter().any(|it| value_of(it, name).is_some()))
    }

    /// The names that the scene has for that text: the plain one, and those with a language.
    fn names_of(&self, place: usize, name: &str) -> Vec<String> {
        let names = Language::ALL.iter().map(|language| format!("{name} {}", language.name()));
        [name.to_owned()].into_iter().chain(names).filter(|it| self.has(place, it)).collect()
    }

    /// What a reader of that language is shown.
    pub fn shown(&self, place: usize, name: &str, language: Language) -> String {
        let own = format!("{name} {}", language.name());
        let first_written = self.scenes.get(place).into_iter().flatten().find_map(|line| {
            self.names_of(place, name).into_iter().find(|name| value_of(line, name).is_some())
        });
        let best = [own, name.into()].into_iter().find(|it| self.has(place, it)).or(first_written);
        self.get(place, best.as_deref().unwrap_or(name))
    }

    /// Changes what a reader of that language is shown. Where a text has several languages, the
    /// others stay as they are.
    pub fn write(&mut self, place: usize, name: &str, language: Language, value: &str) {
        let (names, own) = (self.names_of(place, name), format!("{name} {}", language.name()));
        let is_plain = match &names[..] {
            _ if !TEXTS.contains(&name) => true,
            [] => true,
            [first, ..] if first != name || names.contains(&own) => false,
            [_] => true,
            _ => language == Language::English,
        };
        let is_last = names.iter().all(|it| *it == own || self.get(place, it).is_empty());
        if is_plain {
            self.set(place, name, value);
        } else if value.is_empty() && is_last {
            names.iter().for_each(|it| self.set(place, it, ""));
        } else {
            // An empty line stays, or the next key would go into another language's text.
            self.put(place, &own, value.split(['\n', '\r']));
        }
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
        self.put(place, name, value.split(['\n', '\r']).filter(|_| !value.is_empty()));
    }

    fn put<'a>(&mut self, place: usize, name: &str, values: impl Iterator<Item = &'a str>) {
        let lines = if HOMEWORK_NAMES.contains(&name) {
            Some(&mut self.head)
        } else {
            self.scenes.get_mut(place)
        };
        let Some(lines) = lines else { return };
        let first =
            lines.iter().position(|line| value_of(line, name).is_some()).unwrap_or(lines.len());
        lines.retain(|line| value_of(line, name).is_none());
        // With some of these in it, a file is no longer read as text.
        let line = |value: &str| {
            format!("{name}: {}", value.replace(|c: char| c.is_control() && c != '\t', ""))
        };
        lines.splice(first..first, values.map(line));
    }

    /// Makes the scene show that view. Where it shows `before` now, the lines that say the same in
    /// both are left as she wrote them.
    pub fn set_view(&mut self, place: usize, view: &KeyedView, before: Option<&KeyedView>) {
        use Key::{
            Block, ByRows, Colours, Cuts, Instance, Mode, Place, Problem, Size, Step, Strategy,
        };
        let is_same = |key| before.is_some_and(|it| line_of(it, key) == line_of(view, key));
        // A named step would be another step of another search.
        let is_same_instance = [Problem, Instance].into_iter().all(is_same);
        let is_same_search = is_same_instance
            && [Cuts, Size, Place, Block, ByRows, Strategy].into_iter().all(is_same);
        let stays = |key| match key {
            Step => is_same_search && is_same(key),
            // A view has the colours in its instance, where a scene may have them on a line of their own.
            Instance | Colours => is_same_instance,
            _ => is_same(key),
        };
        for &key in Key::ALL.iter().filter(|key| key.is_of_a_scene()) {
            if !(is_same(Mode) && stays(key)) {
                self.set(place, key.name(), &line_of(view, key));
            }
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

/// A view, and the keys of it that its mode shows.
pub type KeyedView = (ViewSpec, Vec<Key>);

/// The value of a scene's line, or nothing where it goes without saying.
fn line_of((view, keys): &KeyedView, key: Key) -> String {
    let value = Some(view.get(key)).filter(|it| keys.contains(&key) && !it.is_null());
    let value = value.map(|it| as_text(&it)).unwrap_or_default();
    let has_listing = view.mode == ModeName::Bug || view.switches.get(&Switch::Code) == Some(&true);
    let unsaid = ViewSpec { switches: [].into(), form: Default::default(), ..view.clone() };
    let has_usual_panels = Switch::PANELS.into_iter().any(|panel| unsaid.opens_with(panel));
    match (key, &*value) {
        (_, "false") | (Key::Step, "0") | (Key::Algorithm, "recursive") => String::new(),
        (Key::Code | Key::Form, _) if !has_listing => String::new(),
        (Key::Front, _) if !view.is_enlarged => String::new(),
        (Key::Panels, "") if has_usual_panels && keys.contains(&key) => "none".into(),
        _ => value,
    }
}

/// The keys in which two views would make different scenes.
pub fn differences(one: &KeyedView, other: &KeyedView) -> Vec<Key> {
    let keys = Key::ALL.iter().copied().filter(|key| key.is_of_a_scene());
    keys.filter(|key| line_of(one, *key) != line_of(other, *key)).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_instance_takes_the_place_of_her_colours_and_her_named_step() {
        let scene =
            "Queens lesson 2\n\n[scene]\nproblem: colouring\ncolours: 4\nstep: first-backtrack\n";
        let edited = |instance| {
            let [before, now] = ["1-2 colours 4", instance].map(|instance| {
                let lines =
                    [(Key::Problem, "colouring"), (Key::Instance, instance), (Key::Step, "9")];
                let mut view = ViewSpec::default();
                lines.iter().for_each(|(key, value)| view.set(*key, value).unwrap());
                (view, lines.map(|(key, _)| key).to_vec())
            });
            let mut text = LessonText::new(scene);
            text.set_view(0, &now, Some(&before));
            ["instance", "colours", "step"].map(|name| text.get(0, name))
        };
        assert_eq!(edited("1-2 colours 4"), ["", "4", "first-backtrack"]);
        assert_eq!(edited("1-2 colours 2"), ["1-2 colours 2", "", "9"]);
    }
}
