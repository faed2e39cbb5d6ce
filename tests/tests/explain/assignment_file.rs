//! `queens assignment`: writing one, its mistakes, and what is handed out.

use super::*;
use queens_tests::assert_refused;
use serde_json::json;

const PAGE: &str = r#"<html><script id="lesson" type="text/plain"></script></html>"#;

#[test]
fn each_ready_one_is_sound_and_is_not_written_over_hers() {
    let folder = Folder::with("mine.py", &source("first_and_count.py"));
    for ready in ["first-and-count", "function", "judge"] {
        assert_eq!(folder.run(&format!("assignment new {ready}.toml --ready {ready}")).code, 0);
        for language in ["en", "zh-TW", "zh-CN"] {
            let ran = folder.run(&format!("assignment check {ready}.toml --lang {language}"));
            assert!(ran.code == 0 && ran.out.contains("10"), "{ran:?}");
        }
    }
    let with_mine = |name| folder.run(&format!("assignment check {name}.toml --solution mine.py"));
    assert!(with_mine("first-and-count").out.contains("Score: 10 / 10"));
    assert_eq!([with_mine("first-and-count").code, with_mine("judge").code], [0, 1]);
    assert_refused(&mut folder.queens("assignment new mine.py"), "--force");
}

#[test]
fn every_line_that_is_commented_out_can_be_used() {
    let used = |keys: &[&str]| {
        let is_key = |line: &str| keys.iter().any(|key| line.starts_with(&format!("# {key} =")));
        let (head, tail) = WEEK_9.split_at(WEEK_9.find("# [[test]]").unwrap());
        let head = head.lines().map(|line| if is_key(line) { &line[2..] } else { line });
        let tail = tail
            .lines()
            .filter(|line| !line.starts_with("# Or"))
            .map(|line| line.trim_start_matches("# "));
        let folder = Folder::with("a.toml", &Vec::from_iter(head.chain(tail)).join("\n"))
            .and("starter.py", "n = 8\n");
        folder.run("assignment check a.toml")
    };
    let ran = used(&["description", "starter", "command"]);
    assert!(ran.code == 0 && ran.out.contains("Tests: 8"), "{ran:?}");
}

#[test]
fn each_mistake_is_named_with_its_line_and_nobody_is_marked() {
    let text = "queens-assignment = 1\ntitel = 'a'\ninput = '{size}'\noutput = ['first', 'total']\nbase = 2\nhelp = 'all'\n\
        starter = 'none.py'\n[[test]]\nsize = 0\n[[test]]\nsize = 8\npoints = -1\nhidden = 'yes'\nseconds = 3\n[[test]]\npoints = 2\n\
        [[test]]\ninstance = '..\\n...'\n";
    let folder = Folder::with("a.toml", text).and("c/a.py", &source("first_and_count.py"));
    let ran = folder.run("assignment check a.toml");
    let lines =
        ran.err.lines().map(|line| line.split("line ").nth(1).unwrap().split(':').next().unwrap());
    assert_eq!(Vec::from_iter(lines).join(" "), "2 3 4 5 6 7 9 12 13 14 15 18", "{}", ran.err);
    assert_refused(
        &mut folder.queens("check --run --assignment a.toml c -o r.csv --feedback f.zip"),
        "titel",
    );
    assert!(!folder.path("r.csv").exists() && !folder.path("f.zip").exists());

    for (old, new, cause) in [
        ("queens-assignment = 1", "queens-assignment = 2", "newer"),
        ("queens-assignment = 1", "", "begins with queens-assignment"),
        ("\"No solution\"", "“No solution”", "line 27: this is not TOML"),
        ("input = \"{n}\"", "input = \"8\"", "Is {n} missing"),
        ("size = 9", "size = 17", "N may be 16 at most"),
        ("base = 1", "base = 1\nBase = 0", "twice"),
    ] {
        let folder = Folder::with("a.toml", &WEEK_9.replace(old, new));
        assert_refused(&mut folder.queens("assignment check a.toml"), cause);
    }
}

#[test]
fn a_file_as_people_save_it_reads_as_a_clean_one() {
    let clean = WEEK_9.replace("No solution", "沒有解，這個棋盤放不下");
    let folder = Folder::with("a.toml", &clean);
    let expected = folder.run("assignment check a.toml --lang zh-TW").out;
    let utf_16 =
        Vec::from_iter(format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes));
    let shouted = clean
        .replace("size =", "Size =")
        .replace("[[test]]", "[[Test]]")
        .replace("\"first\",", "\"First\",")
        .replace('\n', "\r\n");
    for bytes in
        [utf_16, encoding_rs::BIG5.encode(&clean).0.into(), format!("\u{feff}{shouted}").into()]
    {
        fs::write(folder.path("a.toml"), bytes).unwrap();
        assert_eq!(folder.run("assignment check a.toml --lang zh-TW").out, expected);
    }
}

#[test]
fn what_is_handed_out_judges_alike_and_has_no_hidden_test() {
    let text =
        WEEK_9.replace("size = 9", "size = 7 # the secret").replace("# starter = ", "starter = ");
    let folder = Folder::with("a.toml", &text)
        .and("starter.py", "# </script> begin here\n")
        .and("queens.html", PAGE)
        .and("a.py", &week_9("if first:", "if True:"));
    for name in ["out.html", "out.toml"] {
        (0..2).for_each(|_| {
            assert_eq!(folder.run(&format!("assignment export a.toml -o {name}")).code, 0)
        });
        let found =
            json_of(&folder.run(&format!("explain a.py --assignment {name} --format json")));
        assert_eq!([&found["score"], &found["most"]], [&json!(5), &json!(6)], "{found}");
    }
    let (file, page) = (
        fs::read_to_string(folder.path("out.toml")).unwrap(),
        fs::read_to_string(folder.path("out.html")).unwrap(),
    );
    assert!(
        file.contains("begin here")
            && !["7", "secret", "hidden"].iter().any(|part| file.contains(part)),
        "{file}"
    );
    assert!(
        page.contains(&base64::Engine::encode(&base64::prelude::BASE64_STANDARD, &file)),
        "{page}"
    );
    assert_refused(
        &mut folder.queens("assignment export a.toml -o a.toml --force"),
        "lose its hidden tests",
    );
}
