//! Recordings, and the output of programs in other languages.

use super::*;
use queens_tests::output_of;

#[test]
fn a_recording_gives_the_same_explanation_with_no_python() {
    let folder = Folder::with("a.py", &changed("letters.py", "sums.remove(r + c)", "pass"));
    let first = folder.run("explain a.py --save a.queens");
    let again = run(folder.queens("explain a.queens").env("PATH", ""));
    // Only a run can prove a fix.
    let (seen, _) = first.out.split_once("One change").unwrap();
    assert!(again.code == 1 && again.out.starts_with(seen), "{again:?}");
    for (flags, start) in [("-o a.png", &b"\x89PNG"[..]), ("-o a.gif", b"GIF89a")] {
        output_of(&mut folder.queens(&format!("render --recording a.queens {flags}")));
        assert!(fs::read(folder.0.path().join(&flags[3..])).unwrap().starts_with(start));
    }
    assert_eq!(folder.run("explain a.py --save ./a.py").code, 2);
}

#[test]
fn a_damaged_recording_is_refused_with_the_cause() {
    let whole = include_str!("../../../assets/lessons/example.queens");
    let half = &whole[..whole[..whole.len() - 100].rfind('\n').unwrap()];
    for (text, says) in [
        (half.into(), "cut short"),
        (whole.replacen("\"queens-recording\":1", "\"queens-recording\":2", 1), "later version"),
        (whole.replacen('\n', "\n[\"return\"]\n", 1), "not a whole line"),
    ] {
        let ran = Folder::with("a.queens", &text).run("explain a.queens");
        assert!(ran.code == 2 && ran.err.contains(says), "{says}: {ran:?}");
    }
}

#[test]
fn no_change_to_a_recording_causes_a_panic() {
    let whole = Vec::from_iter(include_str!("../../../assets/lessons/example.queens").lines());
    let mut random = fastrand::Rng::with_seed(13);
    for _ in 0..60 {
        let mut lines = whole.clone();
        for _ in 0..random.usize(1..30) {
            let (from, to) = (random.usize(1..lines.len() - 1), random.usize(1..lines.len() - 1));
            lines[to] =
                [lines[from], "0", "4000000000", "[\"cut\"]"][random.usize(..8).saturating_sub(4)];
        }
        let folder = Folder::with("a.queens", &lines.join("\n"));
        for command in ["explain a.queens", "render --recording a.queens --board contrast -o a.svg"]
        {
            let ran = folder.run(command);
            assert!((0..=2).contains(&ran.code), "{ran:?}");
        }
    }
}

#[test]
fn any_language_can_print_its_board() {
    let printing = changed(
        "passed_down.py",
        "    if len(queens) == n:",
        "    print('@board', *queens)\n    if len(queens) == n:",
    );
    for (test, mistake) in
        [("abs(other - row)", Value::Null), ("other - row", "one-diagonal-only".into())]
    {
        let text = printing.replace("abs(other - row)", test).replace(r#"int(input("N? "))"#, "5");
        let output = output_of(Command::new("python3").args(["-c", &text]));
        let folder = Folder::with("output", &output);
        let piped = fs::File::open(folder.0.path().join("output")).unwrap();
        let found = json_of(&run(folder.queens("explain - --format json").stdin(piped)));
        assert_eq!(
            (found["verdict"] == "right", &found["mistake"]),
            (mistake.is_null(), &mistake),
            "{found}"
        );
    }
}
