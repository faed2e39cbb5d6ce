//! `queens worksheet`. The boards are read from the students' printed page, solved here by brute
//! force, and compared with the text of the key.

use queens_tests::{assert_refused, output_of, queens, run, tool};
use std::collections::HashSet;

use std::{fs, path::Path};

fn make(folder: &Path, arguments: &str) {
    output_of(queens(&format!("worksheet {arguments}")).current_dir(folder));
}

/// A piece of text or, with no text, an image, and its middle on the page.
#[derive(Clone, Debug)]
struct Thing {
    text: String,
    x: f32,
    y: f32,
}

/// The words of one page, and its queens.
fn things(folder: &Path, file: &str, page: usize) -> Vec<Thing> {
    let number = |line: &str, name: &str| -> f32 {
        let (_, value) = line.split_once(&format!(" {name}=\"")).unwrap();
        value.split('"').next().unwrap().parse().unwrap()
    };
    let words = tool(folder, &format!("pdftotext -f {page} -l {page} -bbox {file} -"));
    let words = words.lines().filter(|line| line.contains("<word")).map(|line| Thing {
        text: line.split(['>', '<']).nth(2).unwrap().into(),
        x: (number(line, "xMin") + number(line, "xMax")) / 2.0,
        y: (number(line, "yMin") + number(line, "yMax")) / 2.0,
    });
    let images =
        tool(folder, &format!("pdftohtml -f {page} -l {page} -xml -zoom 1 -stdout {file}"));
    let images = images.lines().filter(|line| line.starts_with("<image")).map(|line| Thing {
        text: String::new(),
        x: number(line, "left") + number(line, "width") / 2.0,
        y: number(line, "top") + number(line, "height") / 2.0,
    });
    words.chain(images).collect()
}

/// A board, found by its numbers.
struct Board {
    /// The middles of the columns, and of the rows.
    axes: [Vec<f32>; 2],
}

impl Board {
    /// Every board, from the top of the page and then from the left.
    fn all(things: &[Thing]) -> Vec<Self> {
        let run = |first: &Thing, is_across: bool| {
            let mut places = vec![if is_across { first.x } else { first.y }];
            while let Some(next) = things.iter().find_map(|it| {
                let (along, off) =
                    if is_across { (it.x, it.y - first.y) } else { (it.y, it.x - first.x) };
                let is_next = it.text == (places.len() + 1).to_string() && off.abs() < 0.5;
                (is_next && (10.0..32.0).contains(&(along - places.last().unwrap())))
                    .then_some(along)
            }) {
                places.push(next);
            }
            places
        };
        let ones = || things.iter().filter(|it| it.text == "1");
        let board = |top: &Thing| {
            let left = ones().find(|it| {
                (10.0..26.0).contains(&(top.x - it.x)) && (10.0..26.0).contains(&(it.y - top.y))
            })?;
            let axes = [run(top, true), run(left, false)];
            (axes[0].len() >= 5 && axes[0].len() == axes[1].len()).then_some(Self { axes })
        };
        let mut boards: Vec<Self> = ones().filter_map(board).collect();
        boards.sort_by_key(|board| ((board.axes[1][0] / 150.0) as u32, board.axes[0][0] as u32));
        boards
    }

    /// The column and row of each thing on it that has this text, column by column.
    fn squares_with(&self, things: &[Thing], text: &str) -> Vec<(usize, usize)> {
        let index = |axis: usize, at: f32| {
            Some(self.axes[axis].iter().position(|it| (it - at).abs() < 4.0)? + 1)
        };
        let on_board = things
            .iter()
            .filter(|it| it.text == text)
            .filter_map(|it| index(0, it.x).zip(index(1, it.y)));
        let mut squares: Vec<_> = on_board.collect();
        squares.sort();
        squares
    }

    fn rows(&self, things: &[Thing]) -> Vec<usize> {
        self.squares_with(things, "").into_iter().map(|(_, row)| row).collect()
    }
}

/// Each line of the words in that part of the page, with single spaces.
fn lines(things: &[Thing], is_inside: impl Fn(&Thing) -> bool) -> Vec<String> {
    let mut words = Vec::from_iter(things.iter().filter(|it| !it.text.is_empty() && is_inside(it)));
    words.sort_by(|a, b| a.y.total_cmp(&b.y));
    let line = |line: &[&Thing]| {
        let mut line = line.to_vec();
        line.sort_by(|a, b| a.x.total_cmp(&b.x));
        Vec::from_iter(line.iter().map(|it| &*it.text)).join(" ")
    };
    words.chunk_by(|a, b| b.y - a.y < 2.0).map(line).collect()
}

/// A step as the key writes it, and the queens that stand after it.
type Step = (String, Vec<usize>);

fn search(n: usize, queens: &mut Vec<usize>, steps: &mut Vec<Step>) {
    let col = queens.len() + 1;
    if col > n {
        return steps.push(("solution".into(), queens.clone()));
    }
    for row in 1..=n {
        steps.push((format!("try {col} {row}"), queens.clone()));
        match (1..col).find(|at| [0, col - at].contains(&queens[at - 1].abs_diff(row))) {
            Some(attacker) => steps.push((format!("clash {col} {row} {attacker}"), queens.clone())),
            None => {
                queens.push(row);
                steps.push((format!("place {col} {row}"), queens.clone()));
                search(n, queens, steps);
                queens.pop();
                steps.push((format!("backtrack {col} {row}"), queens.clone()));
            }
        }
    }
}

fn steps_below(n: usize, queens: &[usize]) -> Vec<Step> {
    let mut steps = Vec::new();
    search(n, &mut queens.to_vec(), &mut steps);
    steps
}

#[test]
fn every_answer_in_the_key_is_that_of_brute_force_and_no_two_sheets_are_alike() {
    let folder = tempfile::tempdir().unwrap();
    make(folder.path(), "--seed 12 --variants 30");
    let [six, seven, eight] = [6, 7, 8].map(|n| steps_below(n, &[]));
    let mut seen = HashSet::new();
    for page in 1..=30 {
        let [sheet, key] =
            ["worksheet.pdf", "worksheet-key.pdf"].map(|it| things(folder.path(), it, page));
        let [trace, puzzle, stack, tree] = &Board::all(&sheet)[..] else {
            panic!("page {page}: {sheet:?}")
        };
        let text = lines(&sheet, |_| true).join(" ");
        let step_after = |lead: &str| -> usize {
            text.split(lead).nth(1).unwrap().split([' ', '.']).next().unwrap().parse().unwrap()
        };

        let first = step_after("shows step ");
        assert_eq!(trace.rows(&sheet), six[first - 1].1);
        let expected =
            Vec::from_iter((first..=first + 8).map(|step| format!("{step} {}", six[step - 1].0)));
        let in_table = |it: &Thing| {
            it.x > trace.axes[0][5] + 25.0
                && (trace.axes[1][0] - 10.0..trace.axes[1][5] + 15.0).contains(&it.y)
        };
        assert_eq!(lines(&key, in_table), expected, "page {page}");
        assert_eq!(lines(&sheet, in_table)[1], (first + 1).to_string());

        let given = puzzle.squares_with(&sheet, "");
        let fits = |(step, rows): &&Step| {
            step == "solution" && given.iter().all(|(col, row)| rows[col - 1] == *row)
        };
        let [(_, only)] = Vec::from_iter(eight.iter().filter(fits))[..] else {
            panic!("{given:?}")
        };
        let mut completed = [given.clone(), puzzle.squares_with(&key, "Q")].concat();
        completed.sort();
        assert_eq!(completed, Vec::from_iter((1..).zip(only.iter().copied())));
        assert!(given.len() == 3 && puzzle.squares_with(&sheet, "Q").is_empty());

        let (step, standing) = &seven[step_after("At step ") - 1];
        let [(col, row)] = stack.squares_with(&sheet, "?")[..] else { panic!("page {page}") };
        assert_eq!((step, standing), (&format!("try {col} {row}"), &stack.rows(&sheet)));
        let waiting = (1..).zip(standing).map(|(col, row)| format!("place({col}) {row} waiting"));
        let expected = Vec::from_iter(waiting.chain([format!("place({col}) {row} running")]));
        let in_table = |it: &Thing| {
            it.x > stack.axes[0][6] + 15.0
                && (stack.axes[1][0]..stack.axes[1][6] + 40.0).contains(&it.y)
        };
        assert_eq!(lines(&key, in_table), expected, "page {page}");

        // Each node has its row on it or under it, and the nodes of a level are in the order tried.
        let (root, n) = (tree.rows(&sheet), tree.axes[0].len());
        let below = steps_below(n, &root);
        let names =
            Vec::from_iter(key.iter().filter(|it| it.text == "column" && it.y > tree.axes[1][0]));
        let mut drawn = 0;
        for (name, col) in names.iter().zip(root.len() + 1..) {
            let mut nodes = Vec::from_iter(
                key.iter()
                    .filter(|it| it.x > name.x + 28.0 && (-3.0..12.0).contains(&(it.y - name.y))),
            );
            nodes.sort_by(|a, b| a.x.total_cmp(&b.x));
            let tried =
                below.iter().filter_map(|(step, _)| step.strip_prefix(&format!("try {col} ")));
            let labels = String::from_iter(nodes.iter().map(|it| &*it.text));
            assert_eq!(labels, String::from_iter(tried), "page {page}");
            drawn += labels.len();
        }
        assert_eq!(drawn, below.iter().filter(|(step, _)| step.starts_with("try")).count());

        for exercise in [
            format!("{first}"),
            format!("{given:?}"),
            format!("{step} {standing:?}"),
            format!("{n} {root:?}"),
        ] {
            assert!(seen.insert(exercise.clone()), "page {page} repeats {exercise}");
        }
    }
}

#[test]
fn a_seed_repeats_a_sheet_and_more_variants_keep_the_first() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let said = run(queens("worksheet -o a.pdf").current_dir(folder)).err;
    let seed = said.trim_end().trim_end_matches(')').rsplit(' ').next().unwrap();
    make(folder, &format!("--seed {seed} -o b.pdf"));
    assert!(fs::read(folder.join("a.pdf")).unwrap() == fs::read(folder.join("b.pdf")).unwrap());
    make(folder, &format!("--seed {seed} --variants 3 -o c.pdf --key answers.pdf"));
    assert_eq!(tool(folder, "pdftotext -l 1 answers.pdf -"), tool(folder, "pdftotext a-key.pdf -"));

    // Teachers keep seeds, so what a seed gives must never change.
    make(folder, "--seed 1");
    let text = tool(folder, "pdftotext worksheet.pdf -");
    assert!(text.contains("shows step 1417.") && text.contains("step 7403 it"), "{text}");
}

#[test]
fn it_prints_on_either_paper_in_each_language_with_no_colour() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for (arguments, paper, words) in [
        ("--lang en --paper letter", "612 x 792 pts (letter)", "Finish the tree"),
        ("--lang zh-TW --title 三年二班<b>", "(A4)", "三年二班<b>"),
        ("--lang zh-CN --paper A4", "(A4)", "写出调用栈"),
    ] {
        make(folder, &format!("--seed 5 {arguments}"));
        for file in ["worksheet.pdf", "worksheet-key.pdf"] {
            assert!(tool(folder, &format!("pdfinfo {file}")).contains(paper));
            assert!(tool(folder, &format!("pdftotext {file} -")).contains(words));
            tool(folder, &format!("pdftoppm -r 50 -png -singlefile {file} page"));
            let page = resvg::tiny_skia::Pixmap::load_png(folder.join("page.png")).unwrap();
            assert!(page.pixels().iter().all(|it| it.red() == it.green() && it.red() == it.blue()));
        }
    }
}

#[test]
fn a_refusal_names_its_cause_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, cause) in [
        ("--variants 301", "1..=300"),
        ("-o a.png", "must end in .pdf"),
        ("-o a.pdf --key ./a.pdf", "different names"),
        ("--title a\u{378}", "(U+0378), which the fonts lack"),
        ("-o missing/a.pdf", "cannot write"),
    ] {
        assert_refused(queens(&format!("worksheet {arguments}")).current_dir(&folder), cause);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn an_exam_has_what_was_chosen_and_nothing_that_leads_to_its_key() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    make(
        folder,
        "--exam --seed 271828 --variants 5 --exercises stack,trace --sizes 8,5 --points 70,30 --by-rows --lang en",
    );
    let [sheet, key] = ["worksheet.pdf", "worksheet-key.pdf"]
        .map(|it| tool(folder, &format!("pdftotext -layout {it} -")));
    for part in ["Student number", "70 points", "/ 100", "shows step 0.", "fills the rows"] {
        assert!(sheet.contains(part), "{part} in {sheet}");
    }
    let numbers =
        sheet.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse::<u32>().ok());
    assert!(numbers.filter(|it| *it > 8).all(|it| [30, 70, 100].contains(&it)), "{sheet}");
    assert!(key.contains("seed 271828") && !sheet.contains("Finish the tree"));
    for page in 1..=5 {
        let [sheet, key] =
            ["worksheet.pdf", "worksheet-key.pdf"].map(|it| things(folder, it, page));
        let [trace, stack] = &Board::all(&sheet)[..] else { panic!("page {page}") };
        assert_eq!([trace.axes[0].len(), stack.axes[0].len()], [5, 8]);
        let mut queens = stack.squares_with(&sheet, "");
        queens.sort_by_key(|(_, row)| *row);
        let text = lines(&key, |_| true).join("\n");
        let is_listed =
            |(col, row): &(usize, usize)| text.contains(&format!("place({row}) {col} waiting"));
        assert!(queens.len() == 5 && queens.iter().all(is_listed), "{queens:?} in {text}");
    }
}

#[test]
fn a_title_has_any_letter_and_wraps() {
    let folder = tempfile::tempdir().unwrap();
    let title = "第九週\u{3000}回溯法與複雜度分析：Θ(n²)、4⁴、Q₁、≈、①、Dvořák、Ⅱ、№、堃、e\u{301}、Let’s、回溯法與複雜度分析";
    output_of(queens("worksheet --title").arg(title).current_dir(&folder));
    let text = tool(folder.path(), "pdftotext -layout worksheet.pdf -");
    assert!(
        title.replace("e\u{301}", "é").chars().all(|c| c.is_whitespace() || text.contains(c)),
        "{text}"
    );
    let top = Vec::from_iter(text.lines().filter(|it| it.contains("複雜")));
    assert_eq!(top.len(), 2, "{text}");
}

#[test]
fn an_exam_has_her_own_questions_and_only_its_key_their_answers() {
    let folder = tempfile::tempdir().unwrap();
    let lesson = "Queens lesson 2\n[scene]\nslide: true\nquestion: Which search is it?\nanswer: depth first\npoints: 7\n\
        [scene]\nsize: 4\nplace: r1c2\nquestion: Complete the board.\nanswer: 1 3 0 2\nby-rows: true\nfrom-zero: true\nnotes: Secret";
    fs::write(folder.path().join("own.txt"), lesson).unwrap();
    make(
        folder.path(),
        "--exam --questions own.txt --exercises trace --points 10 --by-rows --from-zero -o e.pdf",
    );
    let [exam, key] =
        ["e", "e-key"].map(|it| tool(&folder, &format!("pdftotext -layout {it}.pdf -")));
    assert!(
        ["Which search is it?", "Complete the board.", "18"].iter().all(|it| exam.contains(it)),
        "{exam}"
    );
    for answer in ["depth first", "1 3 0 2"] {
        assert!(key.contains(answer) && !exam.contains(answer), "{key}");
    }
    assert!(!(exam + &key).contains("Secret"));
    assert_refused(
        queens("worksheet --exam --sizes 5 --variants 9 --lang en").current_dir(&folder),
        "only 8 variants",
    );
}
