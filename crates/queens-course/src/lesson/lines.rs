//! Splits a lesson into scenes, and those into texts and settings, noting every mistake on the way.

use super::translated::{Setting, Translated};
use queens_present::{Language, Named, Phrase, narrow};

pub const VERSION: u32 = 2;
/// The names of the lines that may be repeated and translated.
pub const TEXTS: [&str; 6] = ["title", "text", "notes", "question", "choice", "explanation"];
/// The names of the lines above the first scene, which make a lesson homework.
pub const HOMEWORK_NAMES: [&str; 4] = ["homework", "hints", "reveals", "pass-mark"];
const MOST_SCENES: usize = 500;
/// In characters, for each version: as much as a banner can show, and as much as a slide can.
const LONGEST_TEXT: [usize; 2] = [600, 2_000];
/// No view has this many.
const MOST_SETTINGS: usize = 50;
/// A file with more is no lesson.
const MOST_MISTAKES: usize = 200;

#[derive(PartialEq)]
pub enum Line<'a> {
    Blank,
    Note,
    Header(u32),
    Scene,
    /// Its name in lower case, and its value as it is written after one space.
    Named(String, &'a str),
    Other,
}

impl<'a> Line<'a> {
    pub fn of(line: &'a str) -> Self {
        let whole = plain(line);
        let version = whole.strip_prefix("queens lesson").and_then(|it| it.trim().parse().ok());
        match (version, line.split_once([':', '：'])) {
            _ if whole.is_empty() => Self::Blank,
            _ if whole.starts_with('#') => Self::Note,
            _ if whole.starts_with("[scene") && whole.ends_with(']') => Self::Scene,
            (Some(version), _) => Self::Header(version),
            (_, Some((name, value))) => {
                Self::Named(plain(name), value.strip_prefix(' ').unwrap_or(value))
            }
            _ => Self::Other,
        }
    }
}

/// A line without the differences that people do not see.
pub fn plain(line: &str) -> String {
    Vec::from_iter(line.chars().map(narrow).collect::<String>().to_lowercase().split_whitespace())
        .join(" ")
}

/// Each with its line, and whether it stops the lesson from opening.
#[derive(Default)]
pub struct Mistakes(Vec<(usize, Phrase, bool)>);

impl Mistakes {
    pub fn grave(&mut self, phrase: Phrase, line: usize) {
        self.0.push((line, phrase.on_line(line), true));
    }

    pub fn slight(&mut self, phrase: Phrase, line: usize) {
        self.0.push((line, phrase.on_line(line), false));
    }

    pub fn first_grave(&self) -> Option<&Phrase> {
        self.0.iter().find(|it| it.2).map(|it| &it.1)
    }

    pub fn in_order(mut self) -> (Vec<usize>, Vec<Phrase>) {
        self.0.sort_by_key(|it| it.0);
        self.0.into_iter().take(MOST_MISTAKES).map(|it| (it.0, it.1)).unzip()
    }
}

#[derive(Default)]
pub struct WrittenScene {
    pub line: usize,
    /// In the order of [`TEXTS`].
    pub texts: [Translated; TEXTS.len()],
    /// Each line of those: its place in [`TEXTS`], its number and its value.
    pub text_lines: Vec<(usize, usize, String)>,
    pub settings: Vec<Setting>,
}

/// Chinese has no spaces between sentences.
pub fn join_sentences(text: String, more: &str) -> String {
    let (more, is_western) = (more.trim(), |c: char| c.is_ascii());
    let has_space =
        text.ends_with(is_western) || (!text.is_empty() && more.starts_with(is_western));
    text + if has_space { " " } else { "" } + more
}

/// Returns the version if it can be read, the lines above the first scene, and the scenes.
pub fn read(text: &str, mistakes: &mut Mistakes) -> (Option<u32>, Vec<Setting>, Vec<WrittenScene>) {
    let text = text.replace("\r\n", "\n");
    let mut lines = (1..).zip(text.split(['\n', '\r']).map(Line::of));
    // Anything above the line that names the format is the teacher's own heading.
    let header =
        lines.find_map(
            |(number, line)| if let Line::Header(it) = line { Some((number, it)) } else { None },
        );
    let (line, version) = header.unwrap_or((1, 0));
    if !(1..=VERSION).contains(&version) {
        mistakes
            .grave(Phrase::new(if version == 0 { "lesson-header" } else { "lesson-newer" }), line);
        return (None, Vec::new(), Vec::new());
    }
    let (mut head, mut scenes) = (Vec::<Setting>::new(), Vec::<WrittenScene>::new());
    for (number, line) in lines {
        let is_full = scenes.len() == MOST_SCENES;
        let read = match (line, scenes.last_mut()) {
            (Line::Blank | Line::Note, _) => Ok(()),
            (Line::Scene, _) if is_full => {
                mistakes.grave(too_long(version), number);
                break;
            }
            (Line::Scene, _) => {
                scenes.push(WrittenScene { line: number, ..Default::default() });
                Ok(())
            }
            (Line::Named(name, value), scene) if HOMEWORK_NAMES.contains(&&*name) => {
                if scene.is_some() || head.iter().any(|it| it.name == name) {
                    Err(Phrase::new("homework-line-place").with("name", name))
                } else {
                    head.push(Setting { line: number, name, value: value.trim().into() });
                    Ok(())
                }
            }
            (_, None) => Err(Phrase::new("lesson-no-scene")),
            (Line::Named(name, value), Some(scene)) => scene.add(number, name, value, version),
            _ => Err(Phrase::new("lesson-no-colon")),
        };
        read.unwrap_or_else(|why| mistakes.grave(why, number));
        if mistakes.0.len() >= MOST_MISTAKES {
            break;
        }
    }
    if scenes.is_empty() && mistakes.0.is_empty() {
        mistakes.grave(Phrase::new("lesson-no-scene"), line);
    }
    (Some(version), head, scenes)
}

fn too_long(version: u32) -> Phrase {
    Phrase::new("lesson-too-long").with("most", LONGEST_TEXT[version as usize - 1])
}

impl WrittenScene {
    fn add(&mut self, line: usize, name: String, value: &str, version: u32) -> Result<(), Phrase> {
        let (word, tag) =
            name.split_once(' ').map_or((&*name, None), |(word, tag)| (word, Some(tag)));
        let Some(place) = TEXTS.iter().position(|it| *it == word) else {
            if self.settings.iter().any(|earlier| earlier.name == name) {
                return Err(Phrase::new("lesson-repeated").with("name", name));
            }
            let setting = Setting { line, name, value: value.trim().chars().map(narrow).collect() };
            self.settings.extend((self.settings.len() <= MOST_SETTINGS).then_some(setting));
            return Ok(());
        };
        let language = tag.map(Language::from_name).transpose();
        let language = language
            .map_err(|all| Phrase::new("lesson-value").with("text", &name).with("choices", all))?;
        let (text, value) = (
            self.texts[place].in_language(language),
            value.replace('\t', "    ").replace(char::is_control, ""),
        );
        let longer = match text.clone() {
            text if word == "title" || (version == 1 && word != "choice") => {
                join_sentences(text, &value)
            }
            text if text.is_empty() => value.clone(),
            text => format!("{text}\n{value}"),
        };
        if longer.chars().count() > LONGEST_TEXT[version as usize - 1] {
            return Err(too_long(version));
        }
        *text = longer;
        self.text_lines.push((place, line, value));
        Ok(())
    }
}

/// Whether the file means to be a lesson, and not a position.
pub fn is_lesson(text: &str) -> bool {
    let is_ours = |line| plain(line).starts_with("queens lesson") || Line::of(line) == Line::Scene;
    text.split(['\n', '\r']).any(is_ours)
}
