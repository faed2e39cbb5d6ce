//! `queens lesson`.

use queens_course::lesson::page;
use queens_tests::{Ran, output_of, queens, run, tool};
use std::{fs, path::Path};

fn lesson(folder: &Path, text: &str, arguments: &str) -> Ran {
    fs::write(folder.join("a.txt"), text).unwrap();
    run(queens(&format!("lesson {arguments} a.txt")).current_dir(folder))
}

#[test]
fn every_mistake_is_listed_with_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let lines = [
        ("Queens lesson on Monday", ""),
        ("Queens lesson 2", ""),
        ("[Scene 1]", ""),
        ("siez: 4", "A line can be: title, text"),
        ("step: 30", ""),
        ("step-until: 20", "comes before step 30"),
        ("bug: no-base-case", "without \"mode: bug\""),
        ("[Scene 2]", ""),
        ("size: 4", ""),
        ("step: solution 3", "ends without coming to that step"),
        ("play-until: soon", "first-backtrack"),
        ("seed: x", "needs a whole number"),
        ("text: \u{378}", "U+0378"),
        ("question: Where?", ""),
        ("answer: r5c1", "squares of this board"),
        ("no colon", "a colon"),
        ("[scene]", ""),
        ("choice: alone", "both \"question\" and \"answer\""),
        ("[scene]", ""),
        ("mode: try", ""),
        ("panels: tree", "is not shown in this scene"),
        ("text: [1]: Knuth", "is not shown"),
        ("question: Which?", ""),
        ("answer: 2 4 1", "neither a number nor a board"),
        ("[scene]", ""),
        ("size: 3", ""),
        ("question: Solve it.", ""),
        ("answer: any solution", "solution"),
    ];
    let ran = lesson(folder.path(), &lines.map(|it| it.0).join("\n"), "check --lang en");
    let expected = Vec::from_iter((1..).zip(lines).filter(|(_, (_, says))| !says.is_empty()));
    assert_eq!((ran.code, ran.err.lines().count()), (2, expected.len()), "{ran:?}");
    for (said, (number, (_, says))) in ran.err.lines().zip(expected) {
        assert!(said.contains(&format!("line {number}: ")) && said.contains(says), "{said}");
    }
    assert!(!ran.err.contains("18446"), "{ran:?}");
    assert!(lesson(folder.path(), "[scene]", "check --lang zh-TW").err.contains("檔案第 1 行"));
}

#[test]
fn a_picture_comes_from_the_lessons_own_folder_only() {
    let outer = tempfile::tempdir().unwrap();
    let folder = outer.path().join("week");
    fs::create_dir_all(folder.join("art")).unwrap();
    output_of(queens("render 4 --width 100 -o outside.png").current_dir(&outer));
    let outside = outer.path().join("outside.png");
    fs::copy(&outside, folder.join("art/a b.png")).unwrap();
    std::os::unix::fs::symlink(&outside, folder.join("link.png")).unwrap();
    fs::write(folder.join("torn.png"), &fs::read(&outside).unwrap()[..200]).unwrap();
    let check = |name: &str| {
        lesson(&folder, &format!("Queens lesson 2\n[scene]\ntext: ![]({name})"), "check --lang en")
    };
    assert_eq!(check("art/a%20b.png").code, 0);
    for name in ["../outside.png", outside.to_str().unwrap(), "link.png", "file:outside.png"] {
        assert!(check(name).err.contains("must be in the lesson's own folder"), "{name}");
    }
    assert!(check("torn.png").err.contains("cannot be shown"));
    assert!(check("none.png").err.contains("is not in the lesson's folder"));
}

#[test]
fn slides_are_wide_and_keep_an_answer_for_the_next_page() {
    let folder = tempfile::tempdir().unwrap();
    output_of(queens("render 4 --width 123 -o p.png").current_dir(&folder));
    let text = "Queens lesson 2\n[scene]\nslide: true\ntitle: Θ(n²) 堃\ntext: - <b>one</b>\ntext: ![](p.png)\nnotes: Slowly\n\
        [scene]\nsize: 4\nstep: solution 2\npanels: stack\nquestion: How many?\nanswer: 2\nexplanation: Mirrors";
    let pages = |flags: &str| {
        let ran = lesson(
            folder.path(),
            text,
            &format!("export -o s.pdf --lang en --board contrast{flags}"),
        );
        assert_eq!((ran.code, &*ran.err), (0, ""));
        let text = tool(&folder, "pdftotext -layout s.pdf -");
        Vec::from_iter(text.split_terminator('\u{c}').map(String::from))
    };
    assert!(pages(" --notes")[1].contains("Slowly"));
    let [slide, asked, answered] = &pages("")[..] else { panic!("three pages") };
    assert!(
        slide.contains("Θ(n²)") && slide.contains('堃') && slide.contains("<b>one</b>"),
        "{slide}"
    );
    assert!(asked.contains("place(col=1) row=3") && !asked.contains("Mirrors"), "{asked}");
    assert!(answered.contains("The answer: 2") && answered.contains("Mirrors"), "{answered}");
    assert!(tool(&folder, "pdfinfo s.pdf").contains("960 x 540"));
    assert!(tool(&folder, "pdfimages -list -l 1 s.pdf").contains(" 123 "));
}

#[test]
fn our_own_lessons_and_a_released_one_are_sound_and_make_slides() {
    let (folder, root) = (tempfile::tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")));
    for file in [
        "../assets/lessons/backtracking.txt",
        "../assets/lessons/homework.txt",
        "../assets/lessons/one-template.txt",
        "../assets/lessons/smarter-search.txt",
        "tests/released/files/lesson.txt",
    ] {
        output_of(queens("lesson check").arg(root.join(file)));
        output_of(
            queens("lesson export --board contrast -o a.pdf")
                .arg(root.join(file))
                .current_dir(&folder),
        );
    }
}

#[test]
fn a_page_has_her_notes_only_if_she_asks_for_that() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("queens.html"),
        r#"<script id="lesson" type="text/plain"></script></html>"#,
    )
    .unwrap();
    for (flags, has_notes) in [("", false), (" --notes", true)] {
        let text = "Queens lesson 2\n# Ask first.\n[scene]\ntext: Shown\nnotes: Slowly";
        assert_eq!(lesson(folder.path(), text, &format!("export -o a.html{flags}")).code, 0);
        let made = fs::read_to_string(folder.path().join("a.html")).unwrap();
        let (text, ..) = page::unpack(page::packed_in(&made).unwrap()).unwrap();
        assert_eq!(
            ["Shown", "Slowly", "Ask first"].map(|it| text.contains(it)),
            [true, has_notes, has_notes]
        );
    }
}
