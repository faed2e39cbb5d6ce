//! Links, lessons and position files, as they come and damaged.

use super::*;
use crate::modes::lesson::LessonCommand;
use crate::modes::{Script, kind};
use queens_course::lesson::text_of;
use queens_present::position::read_grid;
use queens_present::{Decoder, Fill, Words};

const LINKS: [&str; 5] = [
    "size=6&algorithm=both&step=68&panels=code,stack,tree&overlays=heat&solutions=true&by-rows=true&code=rust&place=r2c1&block=r1c3,r6c6&lang=zh-TW",
    "mode=try&size=5&algorithm=recursive&panels=&overlays=attacks&solutions=false&by-rows=false&code=pseudocode&from-zero=true&place=r1c1,r2c1&lang=en",
    "mode=predict&size=6&questions=3&algorithm=recursive&step=0&panels=stack,tree&front=tree&enlarged=true&overlays=&solutions=false&by-rows=false&code=c&lang=zh-CN",
    "mode=bug&size=5&bug=5&mended=true&step=12&panels=stack&overlays=&by-rows=false&code=java&lang=en",
    "mode=lesson&scene=9&step=32&lang=zh-TW",
];

/// Every line of format 1.
const LESSON: &str = "Queens lesson 1\n# a note\n\n[scene]\nminutes: 2\nsize: 5\nalgorithm: iterative\npanels: code\n\
    overlays: heat\nsolutions: true\nby-rows: true\ncode: java\nplace: r2c3\nblock: r1c1\nstep: 2\nstep-until: 3\n\
    title: 第一幕\ntext: One.\ntext: Two.\ntext zh-TW: 這是給學生的第一句說明。\n\
    [scene]\nplay-until: 9\n[scene]\nmode: predict\nquestions: 2\n[scene]\nmode: bug\nbug: inverted-test\n";

fn read_script(bytes: &[u8]) -> Result<Script, Notice> {
    Script::read(("", bytes), Decoder::default(), Default::default(), kind)
}

#[test]
fn a_link_opens_whole_however_it_was_passed_on() {
    let mut app = start("size=8");
    app.window /= 4.0;
    for link in LINKS {
        for passed_on in [
            link.into(),
            format!(" <file:///E:/八皇后/queens.html#{link}>\r\n"),
            format!("https://example.org/queens.html?from=mail#{}", link.replace('&', "&amp;")),
            link.replace(',', "%2C").replace("&lang", "&\n lang"),
            link.to_uppercase(),
            format!("queens.html#{link}?utm_source=chat&utm_medium=a"),
            format!("queens.html#fbclid=1&{link}&zoom=60"),
            format!("(queens.html#{link})."),
            format!("「queens.html%23{link}」。"),
            format!("\"queens.html#\u{200b}{link}\""),
        ] {
            app.open("size=1");
            app.open(&passed_on);
            assert_eq!(app.link(), link, "{passed_on}");
        }
    }
}

#[test]
fn a_damaged_link_or_file_changes_nothing() {
    let mut app = start("size=8");
    app.open(LINKS[0]);
    let long = "size=8&".repeat(150_000);
    let links = [
        "size=5&step=-1",
        "size=33",
        "size=5&alg",
        "utm_source=chat",
        "lang=<b>",
        "size=4&place=r5c5",
        "mode=bug&size=9",
        &long,
    ];
    let file = |text: &str| WindowCommand::OpenFile("a.txt".into(), text.into());
    let files = [file("..\n.x\n"), file("Queens lesson 9\n[scene]")];
    for command in links.map(|link| WindowCommand::OpenLink(link.into())).into_iter().chain(files) {
        app.settle_after(command);
        assert_eq!((app.link().as_str(), app.notices().len()), (LINKS[0], 1));
        app.settle_after(WindowCommand::Escape);
    }
}

#[test]
fn a_teachers_lesson_opens_whole_however_it_was_saved() {
    let utf16 = format!("\u{feff}{LESSON}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let typed = format!(
        "Week 3\n\n{}",
        LESSON.replace(": ", "：").replace("[scene]", " [Scene] ").replace('\n', "\r\n")
    );
    for bytes in [LESSON.into(), utf16, typed.into()] {
        let mut app = start("size=8");
        app.settle_after(WindowCommand::OpenFile("week 3.txt".into(), bytes));
        for text in ["第一幕", "One. Two.", "2 min  ·  1 / 4", "Java", "Iterative", "N = 5"] {
            app.assert_shows(text);
        }
        assert_eq!((app.step(), app.position().is_empty()), (2, false));
        let scenes = [Forward, Forward, Backward].map(|direction| {
            app.settle_after(LessonCommand::Click(direction));
            (app.scene(), app.step())
        });
        let scene = |number, step| (Some(number), step);
        assert_eq!(scenes, [scene(1, 3), scene(2, 0), scene(1, 3)]);
    }
}

#[test]
fn a_mistake_in_a_lesson_is_reported_with_its_line() {
    let english = Words::new(Language::English, Fill::Columns);
    for (from, to, start) in [
        ("lesson 1", "lesson 3", "line 1: this lesson needs a newer"),
        ("# a note", "size: 4", "line 2: each scene begins"),
        ("size: 5", "size 5", "line 6: write a name, a colon"),
        ("size: 5", "size: 50", "line 6: \"size: 50\" is not understood. It can be: 1 … 32"),
        ("panels", "panles", "line 8: \"panles: code\" is not understood."),
        ("r2c3", "r9c3", "line 13: r9c3 is not on a board of size 5."),
        ("text zh-TW", "text fr", "line 20:"),
        ("[scene]\nplay-until", "size", "line 21: this scene has \"size\" already"),
    ] {
        let script = read_script(LESSON.replace(from, to).as_bytes());
        let message = script.map_or_else(Some, |it| it.mistakes()).unwrap().text(&english);
        assert!(message.lines().any(|line| line.starts_with(start)), "{message}");
    }
}

#[test]
fn no_bytes_make_a_reader_panic_or_hang() {
    let samples = [
        LINKS[0],
        LINKS[2],
        LESSON,
        "  a b c\n3 Q . *\n2 . . .\n1 . # .\n",
        "*;;\n;Q;\n;;\n",
        "｜♛｜．｜\n｜．｜．｜",
    ];
    let mut random = fastrand::Rng::with_seed(4);
    let (english, own) =
        (Words::new(Language::English, Fill::Columns), Settings::new(Language::English));
    let check = |view: &ViewSpec| kind(view.mode).resolve(view, &own, Size::default()).map(drop);
    let mut accepted = [0; 3];
    for _ in 0..6_000 {
        let mut bytes = samples[random.usize(..samples.len())].as_bytes().to_vec();
        for _ in 0..random.usize(1..4) {
            let (place, other) = (random.usize(..bytes.len()), random.usize(..bytes.len()));
            match random.u8(..4) {
                0 => bytes[place] = random.u8(..),
                1 => bytes.swap(place, other),
                2 => bytes.truncate(place + 1),
                _ => bytes.extend_from_within(place.min(other)..place.max(other)),
            }
        }
        let outcomes = [
            Decoder::default()
                .decode_small(&bytes)
                .and_then(|file| read_grid(&file))
                .map(drop)
                .map_err(|fault| fault.text(&english)),
            read_script(&bytes).map(drop).map_err(|fault| fault.text(&english)),
            link::read(&String::from_utf8_lossy(&bytes), check)
                .map(drop)
                .map_err(|notice| notice.text(&english)),
        ];
        (0..3).for_each(|reader| accepted[reader] += usize::from(outcomes[reader].is_ok()));
    }
    assert!(accepted.iter().all(|count| *count > 10), "{accepted:?}");
    for unit in ["\n", ".", ".\n", ";", "1 ", "[scene]\n", "text: a\n", "block: r1c1\n"] {
        let largest = format!("Queens lesson 1\n[scene]\n{}", unit.repeat(1_000_000 / unit.len()));
        assert!(read_grid(&largest.clone().into()).is_err());
        assert_eq!(read_script(largest.as_bytes()).unwrap().lesson.opens, unit == "\n", "{unit:?}");
    }
}

#[test]
fn the_ready_lesson_takes_fifty_minutes_in_each_language() {
    let script = read_script(text_of(ReadyLesson::Backtracking).as_bytes()).unwrap();
    let scenes = script.scenes();
    assert_eq!(scenes.iter().filter_map(|scene| scene.minutes).sum::<u64>(), 50);
    for name in
        ["title en:", "text en:", "title zh-TW:", "text zh-TW:", "title zh-CN:", "text zh-CN:"]
    {
        assert_eq!(
            text_of(ReadyLesson::Backtracking).matches(name).count(),
            scenes.len(),
            "{name}"
        );
    }
}

#[test]
fn a_link_has_the_panel_that_is_in_front_or_enlarged() {
    let mut app = start("panels=code,stack,tree");
    app.click("enlarge-tree");
    assert_eq!(start(&app.link()).texts(), app.texts());
    app.window = [375.0, 667.0].into();
    app.press("8 8");
    let mut other = start(&app.link());
    other.window = app.window;
    other.settle_after(Set::Zoom(0));
    assert_eq!(other.texts(), app.texts());
}
