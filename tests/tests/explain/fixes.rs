//! A fix works, changes only what it must, and is shown only as far as is asked and allowed.

use super::*;

/// `(file, right text, wrong text)`: the fix must put back exactly what was there.
#[track_caller]
fn assert_restored(examples: &[(&str, &str, &str)]) {
    for (name, old, new) in examples {
        let (text, right) = (changed(name, old, new), source(name));
        let found = explain(name, &text, "");
        assert_eq!(found["fix"]["source"], right, "{name}, {new}: {found}");
        let lines = found["fix"]["lines"].as_array().unwrap();
        assert!(
            lines.contains(&found["line"])
                && found["fix"]["checked"].as_array().unwrap().contains(&8.into()),
            "{found}"
        );
    }
}

#[test]
fn a_small_mistake_is_put_right_in_each_language() {
    assert_restored(&[
        ("passed_down.py", "len(queens) - col", "len(queens) + col"),
        ("letters.py", "                sums.remove(r + c)\n", ""),
        ("array.c", "place(col + 1)", "place(col)"),
        ("strings.cpp", "difference[r - c + n] = false", "difference[r + c + n] = false"),
        ("marks.pas", "and not b[i + j]", "or not b[i + j]"),
        ("closures.js", "row + 1", "row + 2"),
        ("lines.mjs", "length - col", "length + col"),
        ("Statics.java", "Math.abs(", "("),
    ]);
}

#[test]
fn crashes_and_slips_are_mended_at_their_cause() {
    assert_restored(&[
        ("in_place_from_one.py", "Q = [0] * (n + 1)", "Q = [0] * n"),
        ("passed_down.py", "if other == row:", "if other == row"),
        ("passed_down.py", "print(queens)", "print（queens）"),
        ("passed_down.py", "if safe(", "if saef("),
        ("array.c", "q[col] = row;", "q[col] = row"),
        ("marks.pas", "x[i] := j", "x[i] = j"),
    ]);
}

#[test]
fn two_and_three_mistakes_are_mended_one_after_another() {
    let two = changed("passed_down.py", "abs(other - row)", "other - row")
        .replace("range(n)", "range(n - 1)");
    for (text, count) in [(two.clone(), 2), (two.replace("return True", "retrun True"), 3)] {
        let found = explain("a.py", &text, "");
        assert_eq!(found["fix"]["source"], source("passed_down.py"), "{found}");
        assert!(
            found["message"].as_str().unwrap().contains(&format!("{count} changes")),
            "{found}"
        );
    }
}

#[test]
fn a_program_with_its_own_size_is_proved_on_a_larger_board_than_was_searched() {
    for (size, checked) in [(8, 8), (4, 7)] {
        let text = format!("N = {size}\n")
            + &spoilt(started("place([])"))
                .replace("(n, queens", "(queens")
                .replace("== n", "== N")
                .replace("range(n)", "range(N)");
        let found = explain("a.py", &text, "");
        assert!(
            found["fix"]["checked"].as_array().is_some_and(|sizes| sizes.contains(&checked.into())),
            "{found}"
        );
    }
}

#[test]
fn a_change_that_only_hides_the_mistake_is_no_fix() {
    // A 7 would pass the board that fails, and no larger one.
    let found = explain(
        "a.py",
        &changed("passed_down.py", "enumerate(queens)", "list(enumerate(queens))[-6:]"),
        "",
    );
    let is_general = found["fix"]["source"].as_str().is_some_and(|text| !text.contains("[-7:]"));
    assert!(
        found["verdict"] == "wrong" && is_general && found["fix"]["checked"][5] == 9,
        "{found}"
    );
    // It would be right if it printed nothing after its first solution, or did not print its count.
    let extra = changed(
        "passed_down.py",
        "print(queens)",
        "print(queens)\n        print(queens[1:] + queens[:1])",
    );
    let count = started(&format!("{START}\nprint('There are', 77, 'solutions')"));
    for text in [extra, count] {
        let found = explain("a.py", &text, "");
        assert!(found["verdict"] != "right" && found["fix"].is_null(), "{found}");
    }
    // All its solutions are on one line, and with a change to `n` there would be just one.
    let found = explain("a.c", &changed("array.c", r#"printf("\n");"#, ";"), "");
    assert!(found["fix"].is_null(), "{found}");
}

#[test]
fn with_no_fix_and_no_proof_no_line_is_blamed_and_the_run_is_shown() {
    let ran = Folder::with("a.py", &changed("passed_down.py", "range(n)", "[0, 2][:n]"))
        .run("explain a.py");
    for part in ["Input\n    4", "Expected\n    1 3 0 2", "Its output", "no line is blamed"] {
        assert!(ran.out.contains(part), "{part} in {}", ran.out);
    }
    assert!(!ran.out.contains(" | "), "{}", ran.out);
}

#[test]
fn the_change_is_shown_only_when_asked_for_and_never_written_over_her_file() {
    let text = spoilt(source("passed_down.py"));
    let folder = Folder::with("a.py", &text).and("other.py", "hers too");
    let (line, change) = (folder.run("explain a.py"), folder.run("explain a.py --fix"));
    assert!(
        line.out.contains("   5 | if other - row")
            && line.out.contains("be negative?")
            && !line.out.contains("abs("),
        "{}",
        line.out
    );
    assert!(
        change.out.contains("+        if abs(other - row)") && change.code == 1,
        "{}",
        change.out
    );
    for flags in [
        "--fix --write a.py --force",
        "--fix --write ./a.py",
        "--fix --write other.py",
        "--write b.py",
    ] {
        assert_eq!(folder.run(&format!("explain a.py {flags}")).code, 2, "{flags}");
    }
    assert_eq!(folder.run("explain a.py --fix --write b.py").code, 1);
    let read = |name| fs::read_to_string(folder.path(name)).unwrap();
    assert_eq!(
        ["a.py", "other.py", "b.py"].map(read),
        [text, "hers too".into(), source("passed_down.py")]
    );
    fs::write(
        folder.path("a.patch"),
        json_of(&folder.run("explain a.py --format json"))["fix"]["patch"].as_str().unwrap(),
    )
    .unwrap();
    queens_tests::tool(folder.path(""), "patch a.py a.patch");
    assert_eq!(read("a.py"), read("b.py"));
}

#[test]
fn an_assignment_limits_the_help_in_all_that_she_gets() {
    for (help, has_line, has_fix) in [
        ("verdict", false, false),
        ("step", false, false),
        ("line", true, false),
        ("fix", true, true),
    ] {
        let folder = Folder::with("c/a.py", &week_9("queens[:]", "queens"))
            .and("w.toml", &WEEK_9.replace("help = \"line\"", &format!("help = \"{help}\"")));
        let found = json_of(&folder.run("explain c/a.py --assignment w.toml --format json"));
        assert_eq!((found["line"] == 17, found["fix"].is_object()), (has_line, has_fix), "{found}");
        assert!(!found["fix"]["checked"].to_string().contains("10"), "{found}");
        let asked = folder.run("explain c/a.py --assignment w.toml --fix");
        assert_eq!(
            (asked.code, asked.out.contains("queens[:]")),
            (if has_fix { 1 } else { 2 }, has_fix),
            "{asked:?}"
        );
        folder.run("check --run --assignment w.toml c --feedback f.zip");
        let page =
            run(Command::new("unzip").args(["-p", "f.zip"]).current_dir(folder.path(""))).out;
        assert_eq!(
            (page.contains("One change"), page.contains("queens[:]")),
            (has_line, has_fix),
            "{help}"
        );
    }
}

#[test]
fn a_class_is_grouped_by_cause_and_one_change_may_earn_a_share() {
    let (one, far) = (week_9("queens[:]", "queens"), week_9("range(n)", "[0, 2][:n]"));
    let folder = Folder::with("c/one.py", &one)
        .and("c/far.py", &far)
        .and("c/two.py", &one.replace("range(n)", "range(1, n)"));
    let folder = folder
        .and("none.toml", WEEK_9)
        .and("share.toml", &WEEK_9.replace("# one-change", "one-change"));
    for (assignment, score) in [("none.toml", 1), ("share.toml", 5)] {
        let ran = folder.run(&format!("check --run --assignment {assignment} c --format json"));
        let files = serde_json::from_str::<Value>(&ran.out).unwrap()["files"].clone();
        let changes = Vec::from_iter(
            files.as_array().unwrap().iter().map(|file| file["program"]["changes"].as_u64()),
        );
        assert_eq!(
            (changes, &files[1]["score"]),
            (vec![None, Some(1), Some(2)], &score.into()),
            "{files}"
        );
        assert!(files[2]["score"].as_u64() < Some(5), "{files}");
    }
    let report = folder.run("check --run --assignment none.toml c --format html").out;
    for part in [
        "one change from right",
        "2 changes from right",
        "no small fix found",
        "<h3>the same array is stored",
        "added\" data-line=\"+\"",
    ] {
        assert!(report.contains(part), "{part}");
    }
}

#[test]
fn a_variant_is_as_confined_as_her_program() {
    let outside = tempfile::tempdir().unwrap();
    // Her own run never comes to that line, and many of its variants do.
    let trap = format!(
        "if len(queens) > n:\n        open({:?}, 'w')\n    if len(queens) == n:",
        outside.path().join("written")
    );
    let found =
        explain("a.py", &spoilt(changed("passed_down.py", "if len(queens) == n:", &trap)), "");
    assert!(found["fix"].is_object() && !outside.path().join("written").exists(), "{found}");
}
