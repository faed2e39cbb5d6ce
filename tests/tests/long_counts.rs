//! `queens sum`, `count --resume`, a count in little memory, and progress on a terminal.

use queens_tests::{Process, Ran, on_a_terminal, output_of, printed, queens, run, wait};
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

fn in_folder(folder: &Path, arguments: &str) -> Ran {
    run(queens(arguments).current_dir(folder))
}

/// Returns the files' names.
fn write_parts(folder: &Path, texts: &[&str]) -> Vec<String> {
    let names = Vec::from_iter((1..=texts.len()).map(|number| format!("{number}.json")));
    names.iter().zip(texts).for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    names
}

#[test]
fn a_sum_is_printed_only_when_every_part_is_there_once_and_whole() {
    let folder = tempfile::tempdir().unwrap();
    let part = |flags: &str| printed(&format!("count --format json {flags}"));
    let parts =
        Vec::from_iter((1..=6).map(|number| part(&format!("10 --block r1c1 --shard {number}/6"))));
    let sum = |texts: &[&str]| {
        in_folder(folder.path(), &format!("sum {}", write_parts(folder.path(), texts).join(" ")))
    };
    let whole = Vec::from_iter(parts.iter().map(String::as_str));
    assert_eq!([sum(&whole).out, sum(&[&parts.concat()]).out], ["660\n"; 2]);
    sum(&whole);
    assert_eq!(in_folder(folder.path(), "sum . --format json").out, part("10 --block r1c1"));
    let stored = r#"{"version":2,"size":10,"place":[],"block":["r1c1"],"unique":false,"shard":1,"shards":1,"count":660,"checksum":"12a9d09e"}"#;
    assert_eq!(part("10 --block r1c1").trim_end(), stored);
    // As Windows PowerShell saves it.
    let wide =
        Vec::from_iter(format!("\u{feff}{}", parts[0]).encode_utf16().flat_map(u16::to_le_bytes));
    fs::write(folder.path().join("1.json"), wide).unwrap();
    assert_eq!(in_folder(folder.path(), "sum .").out, "660\n");

    let strangers = [
        "11 --block r1c1 --shard 2/6",
        "10 --shard 2/6",
        "10 --place r1c1 --shard 2/6",
        "10 --block r1c1 --unique --shard 2/6",
        "10 --block r1c1 --shard 2/7",
    ]
    .map(part);
    let damaged = [
        ("", "empty"),
        (&parts[1][..parts[1].len() - 3], "cut short"),
        ("110\n", "bare number"),
        (&parts[2], "part 3 is there 2 times"),
    ];
    for (text, says) in
        strangers.iter().map(|it| (&**it, "2.json: it is of another count")).chain(damaged)
    {
        let ran = sum(&[&whole[..1], &[text], &whole[2..]].concat());
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(says), "{ran:?}");
        assert!(ran.err.ends_with("`count 10 --block r1c1 --shard I/6`, 1 in all: 2\n"), "{ran:?}");
    }
    assert!(sum(&[whole[1]]).err.ends_with("5 in all: 1,3-6\n"));
    assert_eq!(sum(&[&whole[..], &whole[..1]].concat()).code, 2);
}

fn sum_of(texts: &[&str]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    write_parts(folder.path(), texts);
    in_folder(folder.path(), "sum .")
}

#[test]
fn a_changed_digit_is_seen_wherever_it_is() {
    let [one, other] =
        [1, 2].map(|it| printed(&format!("count 10 --block r1c1 --format json --shard {it}/2")));
    let digits = Vec::from_iter(one.match_indices(|it: char| it.is_ascii_digit()));
    assert!(digits.len() >= 10);
    for (at, digit) in digits {
        let changed =
            format!("{}{}{}", &one[..at], if digit == "1" { 2 } else { 1 }, &one[at + 1..]);
        let ran = sum_of(&[&changed, &other]);
        assert!(
            ran.code == 2 && ran.err.contains("1.json: it has been changed"),
            "{changed}: {ran:?}"
        );
    }
    let mut value: serde_json::Value = serde_json::from_str(&one).unwrap();
    assert_eq!(sum_of(&[&format!("{value:#}"), &other]).out, "660\n", "laid out anew");
    value.as_object_mut().unwrap().remove("checksum");
    assert!(sum_of(&[&value.to_string(), &other]).err.contains("1.json: its checksum is missing"));
}

#[test]
fn a_part_of_version_1_is_finished_as_it_was_begun_and_is_added_only_to_others_of_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("n.txt"), include_str!("released/files/shard-resume.txt"))
        .unwrap();
    let ran = in_folder(folder.path(), "count 20 --shard 3/500 --resume n.txt");
    assert!(ran.out == "75793124\n" && ran.err.contains("n.txt: it is of version 1"), "{ran:?}");

    let old = include_str!("released/files/parts/1.json");
    let flags = "count 10 --block r1c1 --shard 2/2 --format json";
    let ran = sum_of(&[old, &printed(flags)]);
    assert!(ran.code == 2 && ran.out.is_empty(), "{ran:?}");
    assert!(
        ran.err.contains("version 1: ./1.json") && ran.err.contains("version 2: ./2.json"),
        "{ran:?}"
    );

    // As the changelog says to count one that had not begun.
    let header = r#"{"format":"queens-count","version":1,"size":10,"place":[],"block":["r1c1"],"unique":false,"shard":2,"shards":2}"#;
    fs::write(folder.path().join("n.txt"), format!("{header}\n")).unwrap();
    let finished = in_folder(folder.path(), &format!("{flags} --resume n.txt")).out;
    assert_eq!(sum_of(&[old, &finished]).out, "660\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_count_keeps_within_a_limit_on_memory_and_says_when_that_leaves_cores_idle() {
    // Left to itself, this takes 400 MB.
    let flags = "count 20 --shard 1/150";
    let mut capped = std::process::Command::new("sh");
    capped.args(["-c", &format!("ulimit -v 400000 && exec \"$0\" {flags} --threads 1")]);
    let ran = run(capped.arg(queens("").get_program()));
    assert_eq!((ran.code, &*ran.out, &*ran.err), (0, &*printed(flags), ""));

    let cores = std::thread::available_parallelism().unwrap().get();
    let under =
        |name, megabytes, flags| run(queens(&format!("count 17 {flags}")).env(name, megabytes));
    for name in ["SLURM_MEM_PER_NODE", "SLURM_MEM_PER_CPU"] {
        let ran = under(name, "100", "");
        let says = format!(
            "queens: counting on 1 of {cores} cores, because only 104 MB of memory is available\n"
        );
        assert_eq!((&*ran.out, &*ran.err), ("95815104\n", if cores > 1 { &*says } else { "" }));
    }
    assert_eq!(under("SLURM_MEM_PER_NODE", "100", "--threads 2").err, "");
}

#[test]
fn a_count_that_is_killed_goes_on_from_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let (file, flags) = (folder.path().join("n.txt"), "count 18 --resume n.txt");
    let start = |flags: &str, lines: usize| {
        let mut count = queens(&format!("{flags} --threads 1 --instructions portable"));
        let count = Process::start(count.current_dir(&folder).stdout(Stdio::null()));
        let has_lines = |text: &String| text.lines().count() >= lines;
        wait(|| fs::read_to_string(&file).ok().filter(has_lines).ok_or("no checkpoint".into()));
        count
    };
    let endless = start("count 28 --resume n.txt", 1);
    assert!(in_folder(folder.path(), flags).err.contains("another count is using it"));
    drop(endless);
    fs::remove_file(&file).unwrap();

    start(flags, 2).0.kill().unwrap();
    let torn = fs::read_to_string(&file).unwrap() + "\n60 12345";
    fs::write(&file, &torn).unwrap();

    for other in
        ["count 17 --resume n.txt", &format!("{flags} --unique"), &format!("{flags} --shard 1/2")]
    {
        let ran = in_folder(folder.path(), other);
        assert!(ran.code == 2 && ran.err.contains("another count: count 18\n"), "{ran:?}");
    }
    assert_eq!(fs::read_to_string(&file).unwrap(), torn);
    assert_eq!(in_folder(folder.path(), &format!("{flags} --threads 3")).out, "666090624\n");
    let finished = fs::read_to_string(&file).unwrap();
    assert_eq!(in_folder(folder.path(), flags).out, "666090624\n");
    assert!(finished.starts_with(&torn) && fs::read_to_string(&file).unwrap() == finished);
}

#[test]
fn a_file_that_is_torn_anywhere_gives_the_right_count_and_one_that_is_not_ours_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let (file, flags) = (folder.path().join("n.txt"), "count 9 --resume n.txt");
    output_of(queens(flags).current_dir(&folder));
    let whole = fs::read_to_string(&file).unwrap();
    let changed = whole.replace(" 352 ", " 353 ");
    assert_ne!(changed, whole);
    for text in (0..whole.len()).step_by(3).map(|end| &whole[..end]).chain([&*changed]) {
        fs::write(&file, text).unwrap();
        assert_eq!([(); 2].map(|()| in_folder(folder.path(), flags).out), ["352\n"; 2], "{text}");
    }
    fs::write(&file, "My notes\n").unwrap();
    assert_eq!(
        (in_folder(folder.path(), flags).code, fs::read_to_string(&file).unwrap()),
        (2, "My notes\n".into())
    );

    // Version 1, with all but the last of a minute's work done.
    fs::write(&file, STORED).unwrap();
    assert_eq!(in_folder(folder.path(), "count 20 --resume n.txt").out, "39029188884\n");
    let added = fs::read_to_string(&file).unwrap().split_off(STORED.len());
    assert!(added.starts_with("\n102 ") || added.starts_with("\n103 "), "{added}");
}

const STORED: &str = include_str!("released/files/resume.txt");

#[cfg(target_os = "linux")]
#[test]
fn long_work_shows_its_progress_on_a_terminal() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, says) in [
        ("stats 20", " steps, "),
        ("trace 20 --from-step 999999999999", " steps, "),
        ("trace 20 > /dev/null", " steps, "),
        ("trace 30 --strategy permutations --from-step 199999999", " so far"),
        ("solve 22 > /dev/null", " solutions, "),
        ("solve 32 --algorithm recursive", " steps, "),
        ("render 32 --step 1000000000 -o a.png", " steps, "),
    ] {
        let mut terminal = on_a_terminal(arguments, folder.path());
        let mut frames = BufReader::new(terminal.0.stdout.take().unwrap()).split(b'[').take(200);
        let is_shown = frames.any(|it| String::from_utf8_lossy(&it.unwrap()).contains(says));
        terminal.0.kill().unwrap();
        assert!(is_shown, "{arguments}");
    }
}
