//! What the command line does to the files that it writes, and with the names and styles that it is given.

#![cfg(unix)]

use queens_tests::{assert_refused, output_of, queens, run, tool};
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

#[test]
fn a_worksheet_and_its_key_are_both_written_or_neither() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::create_dir(path("sub")).unwrap();
    for (name, mode) in [("sheet.pdf", 0o444), ("key.pdf", 0o640), ("same.pdf", 0o600)] {
        fs::write(path(name), "old").unwrap();
        fs::set_permissions(path(name), Permissions::from_mode(mode)).unwrap();
    }
    for (flags, why) in [
        ("-o sheet.pdf --key key.pdf", "cannot write sheet.pdf"),
        ("-o same.pdf --key sub/../same.pdf", "different names"),
        ("-o new.pdf --key sub/../new.pdf", "different names"),
        ("-o missing/a.pdf --key key.pdf", "cannot write missing/a.pdf"),
    ] {
        assert_refused(queens(&format!("worksheet --force {flags}")).current_dir(&folder), why);
        assert_eq!(["key.pdf", "same.pdf"].map(|it| fs::read(path(it)).unwrap()), [b"old"; 2]);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 4);
    }
    output_of(queens("worksheet --force -o same.pdf --key key.pdf").current_dir(&folder));
    let mode = |name| path(name).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!(["same.pdf", "key.pdf"].map(mode), [0o600, 0o640]);
    assert!(fs::read(path("key.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn the_folder_is_checked_before_anything_is_drawn() {
    // Drawing would be refused too, for another reason.
    assert_refused(&mut queens("render 12 --all -o /no/such/folder/a.png"), "cannot write");
}

#[test]
fn no_name_can_command_a_terminal() {
    let name = "\x1b]0;x\x07\u{9b}2J.png";
    for command in [
        "render -o a.png --assets",
        "solve --from",
        "solve",
        "render -o a.png --board",
        "worksheet -o",
    ] {
        let ran = run(queens(command).arg(name));
        assert!(ran.code == 2 && !ran.err.contains(['\x1b', '\x07', '\u{9b}']), "{ran:?}");
    }
}

#[test]
fn lc_all_overrides_lang() {
    for (variables, is_chinese) in [
        (&[("LC_ALL", "de_DE.UTF-8"), ("LANG", "zh_TW.UTF-8")][..], false),
        (&[("LC_ALL", "C"), ("LANG", "zh_TW.UTF-8"), ("LANGUAGE", "zh_TW")], false),
        (&[("LC_ALL", ""), ("LC_MESSAGES", ""), ("LANG", "zh_TW.UTF-8")], true),
        (&[("LC_ALL", "de_DE.UTF-8"), ("LANGUAGE", "de:zh_CN")], true),
    ] {
        let sentence = output_of(queens("trace --steps 1").envs(variables.iter().copied()));
        assert_eq!(!sentence.is_ascii(), is_chinese, "{variables:?}");
    }
}

#[test]
fn only_the_chosen_style_is_read_and_its_names_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    let layered = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
        <g id="Black &amp; &lt;White&gt; &quot;1&quot;"><circle cx="4" cy="4" r="4"/></g></svg>"#;
    for (style, drawing) in [("layered", layered), ("torn", "<svg")] {
        fs::create_dir(folder.path().join(style)).unwrap();
        for file in ["queen.svg", "trial.svg", "clash.svg"] {
            fs::write(folder.path().join(style).join(file), drawing).unwrap();
        }
    }
    let render = |style| {
        run(queens("render 4 --assets . -o a.svg --pieces").arg(style).current_dir(&folder))
    };
    let ran = render("layered");
    assert_eq!((ran.code, &*ran.err), (0, ""));
    tool(&folder, "rsvg-convert a.svg -o a.png");
    assert!(
        render("torn").err.contains("torn/queen.svg") && render("glass").err.contains("layered")
    );
}

#[test]
fn a_file_that_we_did_not_write_is_replaced_only_if_empty_or_by_force() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.txt"), "2 4 1 3\n").unwrap();
    fs::write(folder.path().join("boards.txt"), "@board 2\n2 4 1 3\n3 1 4 2\n").unwrap();
    fs::write(
        folder.path().join("page.html"),
        r#"<script id="lesson" type="text/plain"></script></html>"#,
    )
    .unwrap();
    fs::write(folder.path().join("lesson.txt"), include_str!("released/files/lesson.txt")).unwrap();
    let pictures = ["png", "gif", "svg", "pdf", "tex", "dot"]
        .map(|ending| ("render 4 --board contrast --step 1 -o", ending));
    let reports =
        ["txt", "csv", "json", "html", "xml"].map(|ending| ("check a.txt --lang zh-TW -o", ending));
    let others = [
        ("check a.txt --format gradescope -o", "json"),
        ("explain boards.txt --save", "py"),
        ("lesson export lesson.txt --page page.html -o", "html"),
        ("worksheet -o sheet.pdf --key", "pdf"),
    ];
    for (command, ending) in [&pictures[..], &reports, &others].concat() {
        let (name, command) =
            (folder.path().join(format!("out.{ending}")), format!("{command} out.{ending}"));
        let write = |flag| run(queens(&format!("{command} {flag}")).current_dir(&folder));
        fs::write(&name, "hers").unwrap();
        assert!(
            write("").err.contains("--force") && fs::read(&name).unwrap() == b"hers",
            "{command}"
        );
        assert_eq!([write("--force").code, write("").code], [0, 0], "{command}");
        fs::write(&name, "").unwrap();
        assert_eq!(write("").code, 0, "{command}");
    }
    fs::write(folder.path().join("exam-key.pdf"), "%PDF-1.7 hers").unwrap();
    assert_refused(queens("worksheet --exam -o exam.pdf").current_dir(&folder), "exam-key.pdf");
    assert_refused(queens("check a.txt --format csv -o out.xml").current_dir(&folder), "--force");
}
