//! A lesson file: scenes, each a view and a few sentences. `docs/teaching.md` has the format.

use crate::text::{Decoder, Language, Named, Phrase, narrow};

const VERSION: u32 = 1;
const MOST_SCENES: usize = 500;
/// In characters: as much as the banner can show.
const LONGEST_TEXT: usize = 600;

/// The lesson inside the program.
pub const READY_LESSON: &str = include_str!(asset!("lessons/backtracking.txt"));
/// The lesson that follows it.
#[doc(hidden)]
pub const SECOND_LESSON: &str = include_str!(asset!("lessons/smarter-search.txt"));

/// One line of a scene that describes its view. What the names mean is up to the visualizer.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    /// Its line in the file, counted from 1.
    pub line: usize,
    /// In lower case.
    pub name: String,
    /// As written.
    pub value: String,
}

/// Text in one or more languages; `None` stands for any.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Translated(Vec<(Option<Language>, String)>);

/// One scene.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// Its heading.
    pub title: Translated,
    /// Its sentences.
    pub text: Translated,
    /// Its view.
    pub settings: Vec<Setting>,
}

impl Translated {
    /// In that language, or in whichever there is.
    pub fn get(&self, language: Language) -> &str {
        let written_for = |wanted| self.0.iter().find(|(language, _)| *language == wanted);
        let best = written_for(Some(language)).or(written_for(None)).or(self.0.first());
        best.map_or("", |(_, text)| text)
    }

    /// Returns the length of the text so far.
    fn append(&mut self, language: Option<Language>, more: &str) -> usize {
        let place =
            self.0.iter().position(|(written, _)| *written == language).unwrap_or_else(|| {
                self.0.push((language, String::new()));
                self.0.len() - 1
            });
        let text = &mut self.0[place].1;
        // Chinese has no spaces between sentences.
        if text.ends_with(|c: char| c.is_ascii())
            || (!text.is_empty() && more.starts_with(|c: char| c.is_ascii()))
        {
            text.push(' ');
        }
        text.extend(more.chars().filter(|c| !c.is_control()));
        text.chars().count()
    }
}

/// A line without the differences that people do not see.
fn plain(line: &str) -> String {
    Vec::from_iter(line.chars().map(narrow).collect::<String>().to_lowercase().split_whitespace())
        .join(" ")
}

/// Whether the file means to be a lesson, and not a position.
pub fn is_lesson(bytes: &[u8]) -> bool {
    let is_ours = |line| plain(line).starts_with("queens lesson") || plain(line) == "[scene]";
    let text = Decoder::default().decode_small(bytes).unwrap_or_default();
    text.split(['\n', '\r']).any(is_ours)
}

/// Reads a lesson of at least one scene. A fault names its line.
pub fn read_lesson(bytes: &[u8]) -> Result<Vec<Scene>, Phrase> {
    Decoder::default().read_lesson(bytes)
}

impl Decoder {
    /// [`read_lesson`], with this decoder.
    pub fn read_lesson(self, bytes: &[u8]) -> Result<Vec<Scene>, Phrase> {
        scenes_in(&self.decode_small(bytes)?.replace("\r\n", "\n"))
    }
}

fn scenes_in(text: &str) -> Result<Vec<Scene>, Phrase> {
    let mut lines = (1..)
        .zip(text.split(['\n', '\r']))
        .filter(|(_, text)| !plain(text).is_empty() && !plain(text).starts_with('#'));
    let fault = |id, line: usize| Phrase::new(id).on_line(line);
    // Anything above the line that names the format is the teacher's own heading.
    let header = lines.find_map(|(line, text)| {
        Some((line, plain(text).strip_prefix("queens lesson")?.trim().parse::<u32>()))
    });
    match header {
        Some((_, Ok(VERSION))) => {}
        Some((line, Ok(version))) if version > VERSION => return Err(fault("lesson-newer", line)),
        other => return Err(fault("lesson-header", other.map_or(1, |(line, _)| line))),
    }

    let mut scenes: Vec<Scene> = Vec::new();
    for (line, text) in lines {
        if plain(text) == "[scene]" {
            scenes.push(Scene::default());
            if scenes.len() > MOST_SCENES {
                return Err(fault("lesson-too-long", line));
            }
            continue;
        }
        let scene = scenes.last_mut().ok_or_else(|| fault("lesson-no-scene", line))?;
        let (name, value) =
            text.split_once([':', '：']).ok_or_else(|| fault("lesson-no-colon", line))?;
        let (name, value) = (plain(name), value.trim());
        let (word, language) =
            name.split_once(' ').map_or((name.as_str(), None), |(word, tag)| (word, Some(tag)));
        let translated = match word {
            "title" => &mut scene.title,
            "text" => &mut scene.text,
            _ if scene.settings.iter().any(|earlier| earlier.name == name) => {
                return Err(fault("lesson-repeated", line).with("name", name));
            }
            // No view has this many; the first that is unknown is reported by the visualizer.
            _ if scene.settings.len() > 50 => continue,
            _ => {
                let value = value.chars().map(narrow).collect();
                scene.settings.push(Setting { line, name, value });
                continue;
            }
        };
        let language = language.map(Language::from_name).transpose();
        let language = language.map_err(|_| fault("lesson-setting", line).with("text", &name))?;
        if translated.append(language, value) > LONGEST_TEXT {
            return Err(fault("lesson-too-long", line));
        }
    }
    if scenes.is_empty() { Err(fault("lesson-no-scene", 1)) } else { Ok(scenes) }
}
