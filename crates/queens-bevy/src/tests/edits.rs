//! Any edit changes only what it names.

use super::*;
use crate::modes::lesson::{Edit, LessonCommand};
use queens_course::lesson::{LessonText, text_of};
use std::collections::BTreeMap;

const HOMEWORK: &str = include_str!("../../../../assets/lessons/homework.txt");
const TEXTS: [&str; 6] = ["title", "text", "question", "choice", "explanation", "notes"];

/// For each scene, the lines under each name as it is written, such as `title zh-TW`.
type Lines = Vec<BTreeMap<String, Vec<String>>>;

fn lines_of(text: &str) -> Lines {
    let scene = |part: &str| {
        let mut lines = BTreeMap::<String, Vec<String>>::new();
        for (name, value) in
            part.lines().filter(|it| !it.starts_with('#')).filter_map(|it| it.split_once(':'))
        {
            lines.entry(name.into()).or_default().push(value.trim().into());
        }
        lines
    };
    text.split("[scene]").map(scene).collect()
}

impl Headless {
    fn edit(&mut self, edit: Edit) -> String {
        self.send(LessonCommand::Edit(edit));
        self.update();
        self.update();
        self.lesson_text()
    }
}

#[test]
fn any_edit_changes_only_what_it_names() {
    let mut random = fastrand::Rng::with_seed(23);
    let lessons = ReadyLesson::ALL.iter().map(|it| text_of(*it)).chain([HOMEWORK]);
    for lesson in lessons {
        let mut app = start("");
        app.window /= 4.0;
        app.give_lesson(lesson, false);
        app.settle_after(LessonCommand::OpenEditor);
        let mut text = app.edit(Edit::Undo);
        for _ in 0..120 {
            let (mut expected, scene) = (lines_of(&text), app.scene().unwrap());
            let mut named = Vec::new();
            let edit = match random.u8(..8) {
                0 if scene + 1 < expected.len() => {
                    expected.swap(scene, scene + 1);
                    Edit::Move(Forward)
                }
                1 => {
                    named.push("slide".into());
                    Edit::ToggleSlide
                }
                2 | 3 => {
                    app.send(Set::ToggleFromZero);
                    named.extend(["from-zero", "slide"].map(String::from));
                    Edit::UseView
                }
                4 => {
                    app.send(LessonCommand::TurnScene(if random.u8(..4) == 0 {
                        Backward
                    } else {
                        Forward
                    }));
                    app.update();
                    continue;
                }
                _ => {
                    let (name, language) =
                        (TEXTS[random.usize(..TEXTS.len())], Language::ALL[random.usize(..3)]);
                    app.send(Set::Language(Some(language)));
                    let before = LessonText::new(&text);
                    let emptied = app.edit(Edit::Set(name.into(), String::new()));
                    let value = ["新的", "a: b\n- c"][random.usize(..2)];
                    text = app.edit(Edit::Set(name.into(), value.into()));
                    assert_eq!(LessonText::new(&text).shown(scene - 1, name, language), value);
                    for other in Language::ALL.iter().filter(|it| **it != language) {
                        let own = format!("{name} {}", other.name());
                        for after in [&emptied, &text] {
                            assert_eq!(
                                LessonText::new(after).get(scene - 1, &own),
                                before.get(scene - 1, &own)
                            );
                        }
                    }
                    named.extend([name.into(), format!("{name} {}", language.name())]);
                    Edit::Set(name.into(), value.into())
                }
            };
            text = app.edit(edit);
            let mut now = lines_of(&text);
            for lines in [&mut expected[scene], &mut now[scene]] {
                lines.retain(|name, _| !named.contains(name));
            }
            assert_eq!(now, expected, "{named:?} in scene {scene}");
        }
    }
}
