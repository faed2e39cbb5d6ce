//! A language that we do not know: by a command, or by its output.

use super::*;

/// It reads N, and shows each placement if it has an argument.
const RUST: &str = r#"fn place(n: i32, queens: &mut Vec<i32>) {
    let col = queens.len() as i32;
    if col == n { println!("{queens:?}"); }
    for row in 1..=n {
        if (0..).zip(&*queens).all(|(c, r)| *r != row && (r - row).abs() != col - c) {
            queens.push(row);
            if std::env::args().len() > 1 { println!("@board {queens:?}"); }
            place(n, queens);
            queens.pop();
        }
    }
}
fn main() {
    place(std::io::stdin().lines().next().unwrap().unwrap().trim().parse().unwrap(), &mut Vec::new());
}
"#;
const COMMAND: &str = "rustc {file} -o a && ./a";

fn by_command(text: &str, command: &str) -> Ran {
    run(Folder::with("a b.rs", text).queens("explain --format json").args([
        "a b.rs",
        "--command",
        command,
    ]))
}

#[test]
fn a_command_builds_once_and_is_judged_at_every_size() {
    let command = "rustc {file} --crate-name a -o a && ./a";
    let found = json_of(&by_command(RUST, command));
    assert!(
        found["verdict"] == "right" && found["message"].as_str().unwrap().contains("4, 5, 6, 7, 8"),
        "{found}"
    );
    let found = json_of(&by_command(&RUST.replace(".abs()", ""), &format!("{command} boards")));
    assert!(found["mistake"] == "one-diagonal-only" && found["step"].is_u64(), "{found}");
    for (new, line) in [("queens.pop(1);", 9), ("queens[99] = 0;", 9)] {
        let found = json_of(&by_command(&RUST.replace("queens.pop();", new), command));
        assert!(found["verdict"] == "crashed" && found["line"] == line, "{found}");
    }
}

#[test]
fn a_command_that_fails_is_not_her_fault() {
    let ran = by_command(RUST, "no-such-compiler {file} && ./a");
    assert!(ran.code == 2 && ran.err.contains("no-such-compiler"), "{ran:?}");
    let lacking = format!("extern crate not_here;\n{RUST}");
    assert_eq!(
        json_of(&by_command(&lacking, "rustc {file} --crate-name a && ./a"))["verdict"],
        "unknown"
    );
    assert_eq!(
        json_of(&by_command(RUST, "rustc --no-such-flag {file} && ./a"))["verdict"],
        "unknown"
    );
}

#[test]
fn a_command_is_confined_and_marks_a_class() {
    let folder = Folder::with("secret", "4")
        .and("c/right.rs", RUST)
        .and("c/failed.rs", &RUST.replace(".abs()", ""));
    let secret =
        format!("assert!(std::fs::read({:?}).is_err());\n    place(std", folder.path("secret"));
    let folder = folder.and("c/right-curious.rs", &RUST.replace("place(std", &secret));
    let folder = folder.and("c/right.py", &source("passed_down.py"));
    let marks = marks(folder.queens("check --run --all").args(["--command", COMMAND]));
    assert!(
        marks.len() == 4
            && marks.iter().all(|(student, mark)| student.starts_with(&format!("c/{mark}"))),
        "{marks:?}"
    );
}

/// What a search of that size prints, with or without its placements.
fn output(text: &str, n: usize, shows_boards: bool) -> String {
    let shown = "print('@board', queens + [row]); place(";
    let text = text.replace("int(input(\"N? \"))", &n.to_string());
    let text = if shows_boards {
        text.replacen("place(n, queens +", &format!("{shown}n, queens +"), 1)
    } else {
        text
    };
    assert_eq!(text.contains("@board"), shows_boards);
    let folder = Folder::with("a.py", &text);
    queens_tests::output_of(Command::new("python3").arg(folder.path("a.py")))
}

#[test]
fn unedited_output_is_judged_as_check_judges_it() {
    let right = output(&source("passed_down.py"), 6, false);
    let short = String::from_iter(right.lines().skip(1).flat_map(|line| [line, "\n"]));
    for (text, verdict) in [
        (right, "right"),
        (short, "wrong"),
        (output(&spoilt(source("passed_down.py")), 6, false), "wrong"),
        ("2 4 1 3\n1 2 3 4\n".into(), "wrong"),
    ] {
        let folder = Folder::with("out", &text);
        let found = json_of(&run(folder
            .queens("explain - --format json")
            .stdin(fs::File::open(folder.path("out")).unwrap())));
        assert_eq!(found["verdict"], verdict, "{found}");
        assert_eq!(folder.run("check --all out").code, i32::from(verdict == "wrong"));
    }
}

#[test]
fn printed_boards_explain_eight_as_well_as_four() {
    let right = source("passed_down.py");
    for text in [
        spoilt(right.clone()),
        right.replace("range(n)", "range(n - 1)"),
        right.replace("range(n)", "range(1, n)"),
    ] {
        assert_ne!(text, right);
        // With no answer in it, nothing shows its size.
        let has_answers = text.contains("range(n):");
        let flags = |n| if has_answers { String::new() } else { format!("--size {n}") };
        let [four, eight] = [4, 8].map(|n| explain("out", &output(&text, n, true), &flags(n)));
        let unsized_message = explain("out", &output(&text, 4, true), "")["message"].take();
        assert_eq!(unsized_message.as_str().unwrap().contains("--size"), !has_answers);
        for (found, n) in [(&four, 4), (&eight, 8)] {
            assert!(
                found["verdict"] == "wrong" && found["size"] == n && found["step"].is_u64(),
                "{found}"
            );
        }
        assert_eq!(four["mistake"], eight["mistake"]);
    }
}
