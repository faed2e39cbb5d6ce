//! Reads an assignment's file. One with any mistake in it marks nobody.

use super::definition::{Assignment, LANGUAGES, MARK, VERSION};
use super::fields::{Fields, Mistakes, Value, plain_key};
use super::test::{self, Test, Usual};
use crate::chapter::{About, Variant};
use crate::explain::{Help, Program, Topic, USUAL_SECONDS};
use crate::task::{Part, Task};
use queens_present::problems::ProblemName;
use queens_present::{Decoder, Named, Phrase, printable, read_file};
use queens_run::{ProgramLanguage, language_of};
use std::collections::HashMap;
use std::path::Path;
use toml::de::DeTable;

const KEYS: [&str; 21] = [
    MARK,
    "title",
    "description",
    "problem",
    "variant",
    "ordered",
    "input",
    "input-before",
    "input-after",
    "arguments",
    "call",
    "starter",
    "driver",
    "command",
    "output",
    "none",
    "base",
    "help",
    "one-change",
    "seconds",
    "test",
];
const MOST_TESTS: usize = 200;

/// The text of a starter or a driver, by its file's name.
pub type Files<'a> = &'a dyn Fn(&str) -> Result<String, Phrase>;

/// Whether it is meant to be one, sound or not.
pub fn is_an_assignment(name: &str, text: &str) -> bool {
    name.to_lowercase().ends_with(".toml")
        || text
            .lines()
            .any(|line| plain_key(line.trim_start()).starts_with(MARK) && line.contains('='))
}

impl Assignment {
    /// With the files that it names from its own folder.
    pub fn beside(path: &Path, text: &str, decoder: Decoder) -> Result<Self, Vec<Phrase>> {
        Self::read(text, &|name| {
            let bytes = read_file(&path.with_file_name("").join(".").join(name));
            Ok(decoder
                .decode_small(
                    &bytes.map_err(|why| Phrase::new("file-unreadable").with("cause", why))?,
                )?
                .text)
        })
    }

    /// The error has every mistake, with its line.
    pub fn read(text: &str, files: Files) -> Result<Self, Vec<Phrase>> {
        let text = &text.replace("\r\n", "\n").replace('\r', "\n");
        let mistakes = Mistakes::in_text(text);
        let (table, errors) = DeTable::parse_recoverable(text);
        let mut last_line = None;
        for error in errors {
            // One slip may set off several errors on its line.
            let place = error.span().unwrap_or_default();
            let line = Some(text[..text.floor_char_boundary(place.start)].rfind('\n'));
            if std::mem::replace(&mut last_line, line) != line {
                mistakes.add::<()>(
                    place,
                    Phrase::new("assignment-not-toml").with("error", error.message()),
                );
            }
        }
        let read = (mistakes.count() == 0).then(|| {
            let version = table.get_ref().get(MARK).and_then(|value| {
                Some((value, value.get_ref().as_integer()?.as_str().parse::<i64>().ok()?))
            });
            // Its other keys may be sound in that version.
            if let Some((value, _)) = version.filter(|(_, version)| *version > VERSION) {
                return mistakes.add(value.span(), Phrase::new("assignment-newer"));
            }
            let unknown = |key: &str| {
                if test::KEYS.contains(&key) { "assignment-key-of-test" } else { "assignment-key" }
            };
            Some(from_fields(
                &Fields::new((table.get_ref(), 0..0), &KEYS, &mistakes, unknown),
                text,
                files,
            ))
        });
        read.flatten().filter(|_| mistakes.count() == 0).ok_or_else(|| mistakes.in_order())
    }
}

fn from_fields(fields: &Fields, text: &str, files: Files) -> Assignment {
    if fields.get(MARK).is_none() {
        fields.refuse::<()>(MARK, Phrase::new("assignment-no-version"));
    }
    fields.whole(MARK, VERSION..=VERSION);
    let among = |name, choices: String| {
        fields.refuse::<Help>(name, Phrase::new("assignment-not-among").with("choices", choices))
    };
    let stated = fields
        .text("problem")
        .and_then(|name| Topic::try_from(name).map_err(|names| among("problem", names)).ok());
    let (topic, about) = (stated.unwrap_or_default(), stated.and_then(Topic::about));
    let variant = fields.text("variant").zip(about).and_then(|(name, about)| {
        Variant::among(&about.variants(), &name).map_err(|names| among("variant", names)).ok()
    });
    let holes = about.map_or(vec!["n", "instance"], About::holes);
    for key in if about.is_some() {
        &["base", "input-before", "input-after"][..]
    } else {
        &["variant", "ordered"]
    } {
        fields.get(key).and_then(|_| fields.refuse::<()>(key, lacks(topic, key)));
    }
    let help = fields
        .text("help")
        .and_then(|name| Help::from_name(&name).map_or_else(|names| among("help", names), Some));
    let task = Task {
        parts: Some(parts(fields, topic))
            .filter(|parts| !parts.is_empty())
            .or(about.map(|about| vec![about.parts[0]]))
            .unwrap_or_default(),
        none: fields.text("none").filter(|none| !none.trim().is_empty()),
        base: fields.whole("base", 0..=1).map(|base| base as i32),
    };
    if task.none.as_ref().is_some_and(|none| none.trim().contains('\n')) {
        fields.refuse::<()>("none", Phrase::new("assignment-one-line"));
    }
    let calls = calls(fields, if about.is_some() { &holes } else { &["n"] });
    let [starters, drivers] = ["starter", "driver"].map(|name| programs(fields, name, files));
    if !calls.is_empty() && !drivers.is_empty() {
        fields.refuse::<()>("driver", Phrase::new("assignment-call-and-driver"));
    }
    let command = fields
        .get("command")
        .and_then(|value| fields.text_in("command", value))
        .filter(|text| !text.trim().is_empty());
    let is_list = fields.get("arguments").is_some_and(|value| value.get_ref().is_array());
    let arguments = fields
        .each("arguments")
        .into_iter()
        .filter_map(|value| fields.template_in("arguments", value, &holes));
    let arguments = Vec::from_iter(arguments.flat_map(|text| {
        if is_list { vec![text] } else { text.split_whitespace().map(String::from).collect() }
    }));
    if !calls.is_empty() && !arguments.is_empty() {
        fields.refuse::<()>("arguments", Phrase::new("assignment-call-and-arguments"));
    }
    let mut usual = Usual {
        task: &task,
        topic,
        variant: variant.unwrap_or_default(),
        is_ordered: fields.switch("ordered").unwrap_or(false),
        calls: &calls,
        holes: &holes,
        input: fields.input("input", &holes),
        around: ["input-before", "input-after"].map(|name| fields.input(name, &["cases"])),
        is_told_size: !calls.is_empty() || arguments.iter().any(|text| text.contains("{n}")),
        has_call: !calls.is_empty(),
        arguments,
        cases: HashMap::new(),
    };
    let tests = tests(fields, &mut usual);
    // With none of our answers in it, it need not be about queens.
    let is_her_own = stated.is_none() && tests.iter().all(|test| test.expected.is_some());
    Assignment {
        title: printable(fields.text("title").unwrap_or_default().trim(), 200),
        description: fields.text("description").map(|text| text.trim().into()),
        help: help.unwrap_or_default(),
        one_change: fields.decimal("one-change", 1.0).unwrap_or(0.0),
        seconds: fields.whole("seconds", 1..=600).map_or(USUAL_SECONDS, |seconds| seconds as u32),
        topic: if is_her_own { Topic::Other } else { topic },
        text: text.into(),
        task,
        tests,
        calls,
        starters,
        drivers,
        command,
    }
}

fn lacks(topic: Topic, part: &str) -> Phrase {
    Phrase::new("problem-lacks").with("problem", topic.name()).with("part", part)
}

fn parts(fields: &Fields, topic: Topic) -> Vec<Part> {
    let is_possible = |part: Part| match topic.about() {
        Some(about) if about.problem == ProblemName::Knapsack => part == Part::Any(1),
        Some(_) => part != Part::Unique,
        None => topic == Topic::QUEENS && part != Part::Exists,
    };
    let mut parts = Vec::new();
    for value in fields.each("output") {
        for name in fields.text_in("output", value).iter().flat_map(|text| text.split(',')) {
            match Part::try_from(name.trim().to_owned()) {
                Ok(part) if !is_possible(part) => {
                    _ = fields.mistakes.add::<()>(value.span(), lacks(topic, name.trim()))
                }
                Ok(part) if !parts.contains(&part) => parts.push(part),
                _ => {
                    _ = fields.mistakes.add::<()>(
                        value.span(),
                        Phrase::new("assignment-part").with("text", name.trim()),
                    )
                }
            }
        }
    }
    parts
}

/// One value for all languages, a list of them, or a table with one for each.
fn by_language<'a>(
    fields: &Fields<'a>,
    name: &str,
) -> Vec<(Option<ProgramLanguage>, &'a Value<'a>)> {
    let Some(table) = fields.get(name).and_then(|value| value.get_ref().as_table()) else {
        return fields.each(name).into_iter().map(|value| (None, value)).collect();
    };
    let entry = |(key, value): (&toml::Spanned<toml::de::DeString>, &'a Value<'a>)| {
        let is_it = |(own, language): &&(&str, ProgramLanguage)| {
            [*own, language.name()].iter().any(|own| own.eq_ignore_ascii_case(key.get_ref()))
        };
        LANGUAGES.iter().find(is_it).map(|(_, language)| (Some(*language), value)).or_else(|| {
            let id = if KEYS.contains(&&*plain_key(key.get_ref())) {
                "assignment-key-of-whole"
            } else {
                "assignment-key"
            };
            fields.mistakes.add(
                key.span(),
                Phrase::new(id)
                    .with("key", key.get_ref())
                    .with("keys", LANGUAGES.map(|(key, _)| key).join(", ")),
            )
        })
    };
    table.iter().filter_map(entry).collect()
}

fn calls(fields: &Fields, holes: &[&str]) -> Vec<(Option<ProgramLanguage>, String)> {
    if fields.get("call").is_some_and(|value| value.get_ref().is_array()) {
        return fields.refuse("call", Phrase::new("assignment-not-text")).unwrap_or_default();
    }
    let call = |(language, value): (_, &Value)| match (
        fields.template_in("call", value, holes)?,
        language,
    ) {
        (_, Some(ProgramLanguage::Pascal)) => {
            fields.mistakes.add(value.span(), Phrase::new("assignment-pascal-call"))
        }
        (call, _) if !call.contains('(') => {
            fields.mistakes.add(value.span(), Phrase::new("assignment-not-a-call"))
        }
        (call, _) => Some((language, call.trim().replace("{n}", "N"))),
    };
    by_language(fields, "call").into_iter().filter_map(call).collect()
}

/// Each is a file's name or, with a line break in it, the text itself.
fn programs(fields: &Fields, name: &str, files: Files) -> Vec<Program> {
    let program = |(language, value): (Option<ProgramLanguage>, &Value)| {
        let written = fields.text_in(name, value)?;
        let file = Some(&*written).filter(|text| !text.contains('\n'));
        let program = file.map_or(Ok(written.clone()), files).and_then(|text| {
            let language =
                language.or(file.and_then(ProgramLanguage::of_name)).or(language_of(&text, true));
            let language = language.filter(|language| *language != ProgramLanguage::Other);
            Program::unnamed(language.ok_or(Phrase::new("assignment-which-language"))?, &text)
        });
        let mistake =
            |why| Phrase::new("assignment-file").with("name", file.unwrap_or(name)).and(Some(why));
        program.map_or_else(|why| fields.mistakes.add(value.span(), mistake(why)), Some)
    };
    let mut all = Vec::from_iter(by_language(fields, name).into_iter().filter_map(program));
    all.sort_by_key(|program| {
        LANGUAGES.iter().position(|(_, language)| *language == program.language)
    });
    if all.windows(2).any(|pair| pair[0].language == pair[1].language) {
        fields.refuse::<()>(name, Phrase::new("assignment-language-twice"));
    }
    all
}

fn tests(fields: &Fields, usual: &mut Usual) -> Vec<Test> {
    let (values, before) = (fields.each("test"), fields.mistakes.count());
    if values.len() > MOST_TESTS {
        return fields
            .refuse("test", Phrase::new("assignment-too-many").with("most", MOST_TESTS))
            .unwrap_or_default();
    }
    let unknown =
        |key: &str| if KEYS.contains(&key) { "assignment-key-of-whole" } else { "assignment-key" };
    let mut tests = Vec::<Test>::new();
    for value in &values {
        let Some(table) = value.get_ref().as_table() else {
            fields.mistakes.add::<()>(value.span(), Phrase::new("assignment-no-test"));
            continue;
        };
        let own = Fields::new((table, value.span()), &test::KEYS, fields.mistakes, unknown);
        let Some(test) = Test::read(&own, usual) else { continue };
        let starts_alike = |other: &&Test| {
            (&other.input, &other.arguments) == (&test.input, &test.arguments)
                && (!usual.has_call
                    || (other.size(), &other.exercise) == (test.size(), &test.exercise))
        };
        let is_alike = |other: &Test| {
            other.expected.is_some() != test.expected.is_some()
                || other
                    .shown_expected
                    .split_whitespace()
                    .eq(test.shown_expected.split_whitespace())
        };
        if before == 0 && !tests.iter().find(starts_alike).is_none_or(is_alike) {
            fields.mistakes.add::<()>(value.span(), Phrase::new("assignment-untold"));
        }
        tests.push(test);
    }
    if values.is_empty() {
        fields.refuse::<()>("test", Phrase::new("assignment-no-test"));
    } else if fields.each("output").is_empty()
        && usual.topic == Topic::QUEENS
        && tests.iter().any(|test| test.expected.is_none())
    {
        fields.refuse::<()>("output", Phrase::new("assignment-no-output"));
    } else if tests.len() == values.len() && tests.iter().all(|test| test.points == 0.0) {
        fields.refuse::<()>("test", Phrase::new("assignment-no-points"));
    }
    tests
}
