//! `queens render`: each file is read back.

use queens_tests::{Picture, assert_refused, output_of, printed, queens, run, squares, tool};
use resvg::tiny_skia::{IntSize, Pixmap, Transform};
use serde_json::Value;
use std::process::Command;
use std::{fs, path::PathBuf};
use tempfile::TempDir;

/// The squares of a board's picture that is 640 pixels wide.
const SQUARES: [f64; 4] = [50.0, 50.0, 540.0, 540.0];

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    #[track_caller]
    fn render(&self, arguments: &str, name: &str) -> PathBuf {
        let path = self.0.path().join(name);
        output_of(queens(&format!("render {arguments} --force -o")).arg(&path));
        path
    }

    /// Read by a program other than the one that wrote it.
    fn picture(&self, arguments: &str, extension: &str) -> Picture {
        let path = self.render(&format!("{arguments} --width 640"), &format!("a.{extension}"));
        match extension {
            "pdf" => _ = tool(&self.0, "pdftoppm -r 72 -png -singlefile a.pdf a"),
            "svg" => _ = tool(&self.0, "rsvg-convert a.svg -o a.png"),
            _ => {}
        }
        Picture::load(&path.with_extension("png"))
    }
}

fn pdf_text(path: &PathBuf) -> String {
    output_of(Command::new("pdftotext").arg("-layout").arg(path).arg("-"))
}

#[test]
fn the_pixels_show_the_queens_in_each_format_and_style() {
    let folder = Folder::new();
    for (extension, style) in [
        ("png", "--pieces classic --board marble"),
        ("png", "--pieces contrast --board wood"),
        ("png", "--pieces ink --board contrast"),
        ("svg", "--pieces neon --board paper"),
        ("pdf", "--pieces crown --board night"),
    ] {
        let empty = folder.picture(&format!("--step 0 {style}"), extension);
        let last = folder.picture(&format!("--solution 92 {style}"), extension);
        assert_eq!(
            last.occupied(&empty, SQUARES, 8),
            squares(&[8, 4, 1, 3, 6, 2, 7, 5]),
            "{extension} {style}"
        );
    }
    let empty = folder.picture("5 --step 0", "png");
    assert_eq!(
        folder.picture("5 --place r4c2 --block r1c5", "png").occupied(&empty, SQUARES, 5),
        [(2, 4), (5, 1)]
    );
}

#[test]
fn each_format_draws_a_clash_with_its_line_of_attack() {
    let folder = Folder::new();
    for extension in ["png", "svg", "pdf"] {
        let [empty, clash] = [0, 1843]
            .map(|step| folder.picture(&format!("--step {step} --board contrast"), extension));
        let mut expected =
            [squares(&[1, 5, 8, 6, 3, 6]), (2..6).map(|on| (on, on)).collect()].concat();
        expected.sort();
        assert_eq!(clash.occupied(&empty, SQUARES, 8), expected, "{extension}");
    }
    let text = fs::read_to_string(folder.render("--step 4 --lang zh-CN", "step.svg")).unwrap();
    assert!(text.contains("<title>第 2 列第 1 行不安全：与第 1 列的皇后在同一行。</title>"));
}

/// Each frame as a viewer shows it, and for how many hundredths of a second.
fn frames(path: &PathBuf) -> Vec<(Picture, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(fs::File::open(path).unwrap()).unwrap();
    let mut screen = Pixmap::new(decoder.width().into(), decoder.height().into()).unwrap();
    let show = |frame: Result<gif::Frame, _>| {
        let frame: gif::Frame = frame.unwrap();
        let pixels =
            frame.buffer.chunks(4).flat_map(|it| if it[3] == 0 { &[0; 4] } else { it }).copied();
        let size = IntSize::from_wh(frame.width.into(), frame.height.into()).unwrap();
        let patch = Pixmap::from_vec(pixels.collect(), size).unwrap();
        screen.draw_pixmap(
            frame.left.into(),
            frame.top.into(),
            patch.as_ref(),
            &Default::default(),
            Transform::identity(),
            None,
        );
        (Picture::from(screen.clone()), frame.delay)
    };
    decoder.into_iter().map(show).collect()
}

#[test]
fn each_frame_of_a_gif_shows_its_step_of_the_trace() {
    let folder = Folder::new();
    let frames = frames(&folder.render("4 --speed 4 --pieces ink --board night", "search.gif"));
    let trace = printed("trace 4 --first --format jsonl");
    assert_eq!(frames.len(), 58);
    assert!(frames[..57].iter().all(|(_, delay)| *delay == 25) && frames[57].1 > 200);
    let mut standing = Vec::new();
    for (line, (frame, _)) in trace.lines().zip(&frames[1..]) {
        let event: Value = serde_json::from_str(line).unwrap();
        let [col, row] = ["col", "row"].map(|axis| event[axis].as_u64().unwrap_or(0) as usize);
        let kind = event["event"].as_str().unwrap();
        if kind != "solution" {
            standing.truncate(col - 1);
            standing.push((col, row));
        }
        let mut shown = frame.occupied(&frames[0].0, SQUARES, 4);
        if kind == "clash" {
            // The line of attack crosses the squares between the two.
            let [from_col, from_row] =
                ["col", "row"].map(|axis| event["attacker"][axis].as_u64().unwrap() as usize);
            let crossed = Vec::from_iter((from_col + 1..col).map(|at| {
                (at, (from_row * (col - at) + row * (at - from_col)) / (col - from_col))
            }));
            shown.retain(|square| !crossed.contains(square));
        }
        assert_eq!(shown, standing, "{line}");
    }
}

#[test]
fn pdfs_have_the_words_of_the_trace_and_every_solution() {
    let folder = Folder::new();
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    for language in ["en", "zh-TW", "zh-CN"] {
        let range = format!("6 --from-step 360 --steps 9 --lang {language}");
        let text = pdf_text(&folder.render(&format!("{range} --board contrast"), "slides.pdf"));
        let trace = printed(&format!("trace {range}"));
        assert_eq!(text.matches('\u{c}').count(), 9);
        for (page, line) in text.split('\u{c}').zip(trace.lines()) {
            let sentence = line[8..].split(" Q = ").next().unwrap();
            assert!(squeezed(page).contains(&squeezed(sentence)), "{sentence} in {page}");
        }
    }
    for (flag, solve, title) in
        [("--all", "solve", "all 92 solutions"), ("--unique", "solve --unique", "12 solutions")]
    {
        let text = pdf_text(&folder.render(&format!("{flag} --board contrast"), "sheet.pdf"));
        assert!(text.contains(title), "{text}");
        for (index, rows) in (1..).zip(printed(solve).lines()) {
            assert!(
                squeezed(&text).contains(&squeezed(&format!("No. {index} {rows}"))),
                "{rows} in {text}"
            );
        }
    }
}

#[test]
fn graphviz_reads_a_tree_with_a_node_for_each_try() {
    let folder = Folder::new();
    let ran = run(Command::new("dot")
        .arg("-Tplain")
        .arg(folder.render("4 --tree --lang zh-TW", "tree.dot")));
    assert_eq!((ran.code, &*ran.err), (0, ""));
    let count = |text: &str, part: &str| text.matches(part).count();
    assert_eq!(
        ["\nnode ", "\nedge ", "doublecircle"].map(|part| count(&ran.out, part)),
        [61, 60, 2]
    );

    let graph = fs::read_to_string(folder.render("8 --tree", "tree.gv")).unwrap();
    assert_eq!(
        [" -> ", "\"clash\"", "\"solution\""].map(|part| count(&graph, part)),
        [15_720, 13_664, 92]
    );
    let graph = fs::read_to_string(folder.render("4 --tree --step 57", "tree.dot")).unwrap();
    assert_eq!(
        [" -> ", "\"standing\"", "\"solution\""].map(|part| count(&graph, part)),
        [26, 3, 1]
    );

    // A row's number for each try, and one in the name of each level and in the title.
    let text = pdf_text(&folder.render("4 --tree", "tree.pdf"));
    assert_eq!(text.matches(['1', '2', '3', '4']).count(), 60 + 4 + 1, "{text}");
}

#[test]
fn a_refusal_names_its_cause_and_leaves_the_old_file() {
    let folder = Folder::new();
    for (arguments, name, code, cause) in [
        ("--steps 1000000", "a.gif", 2, "limit of 2,000 steps"),
        ("20", "a.gif", 2, "limit of 2,000 steps"),
        ("--steps 2000 --width 12000", "a.gif", 2, "pixels"),
        ("30 --all", "a.png", 2, "limit of 1,000 boards"),
        ("11 --all", "a.pdf", 2, "limit of 1,000 boards"),
        ("32 --tree", "a.dot", 2, "limit of 100,000 nodes"),
        ("9 --tree", "a.svg", 2, "limit of 2,500 queens"),
        ("32 --step 99999999999", "a.png", 2, "1000000000"),
        ("4 --step 140", "a.png", 2, "the last step is 139"),
        ("32 --solution 1001", "a.png", 2, "up to 1,000"),
        ("--solution 93", "a.png", 2, "the last is 92"),
        ("--steps 3", "a.png", 2, ".gif, .pdf"),
        ("--all --tree", "a.png", 2, "cannot be used with"),
        ("--pieces wood", "a.png", 2, "classic, crown"),
        ("", "a.jpg", 2, "must end in"),
        ("3", "a.png", 1, "no solution"),
        ("3 --all", "a.png", 1, "no solution"),
    ] {
        let path = folder.0.path().join(name);
        fs::write(&path, "old").unwrap();
        let ran = run(queens(&format!("render {arguments} --force -o")).arg(&path));
        assert!(ran.code == code && ran.err.contains(cause), "{arguments}: {ran:?}");
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        fs::remove_file(path).unwrap();
    }
    assert_refused(
        queens("render 4 --board contrast -o missing/a.png").current_dir(&folder.0),
        "cannot write missing/a.png",
    );
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 0);
}

#[test]
fn fen_is_as_chess_writes_it_and_latex_compiles() {
    let fen = printed("solve --limit 1 --format fen");
    assert_eq!(fen, "Q7/6Q1/4Q3/7Q/1Q6/3Q4/5Q2/2Q5 w - - 0 1\n");

    let folder = Folder::new();
    for (arguments, code, boards) in [("4", 0, 2), ("1", 0, 1), ("3", 1, 0)] {
        let ran = run(&mut queens(&format!("solve {arguments} --format latex")));
        assert_eq!(ran.code, code);
        fs::write(folder.0.path().join("a.tex"), ran.out).unwrap();
        tool(&folder.0, "pdflatex -halt-on-error a.tex");
        // Two axes on each board, and the number of the page.
        assert_eq!(pdf_text(&folder.0.path().join("a.pdf")).matches('1').count(), 2 * boards + 1);
    }
}

#[test]
fn the_man_page_has_every_command_and_no_warning() {
    let page = Folder::new();
    let path = page.0.path().join("queens.1");
    fs::write(&path, printed("manual")).unwrap();
    let ran = run(Command::new("groff").args(["-man", "-ww", "-Tascii", "-P-cbou"]).arg(&path));
    assert_eq!((ran.code, &*ran.err), (0, ""));
    for part in ["QUEENS SOLVE", "QUEENS CHECK", "QUEENS WORKSHEET", "--variants", "Exit status"] {
        assert!(ran.out.contains(part), "{part} in {}", ran.out);
    }
}

#[test]
fn a_slide_has_its_shape_its_panels_and_its_overlays() {
    let folder = Folder::new();
    for (flags, size) in
        [("--aspect 16:9 --panels tree", (1920, 1080)), ("--aspect 4:3", (1920, 1440))]
    {
        let path =
            folder.render(&format!("4 --step 9 --board contrast --width 1920 {flags}"), "a.png");
        let picture = Pixmap::load_png(path).unwrap();
        assert_eq!((picture.width(), picture.height()), size, "{flags}");
    }
    let text = |flags: &str| {
        pdf_text(&folder.render(&format!("{flags} --board contrast --lang en"), "a.pdf"))
    };
    let slide = text("--step 1843 --panels code,stack --code python --overlays heat,attacks");
    assert!(
        ["def place(col: int)", "place(col=6) row=6"].iter().all(|it| slide.contains(it)),
        "{slide}"
    );
    assert!(
        text("4 --step 139 --overlays heat").matches('6').count()
            > text("4 --step 139").matches('6').count()
    );
    assert!(
        text("4 --tree").contains("search tree")
            && !text("4 --tree --no-caption").contains("search tree")
    );
    assert!(text("10 --growth").contains("348,150"));
    assert_refused(
        queens("render --all --panels code -o a.png").current_dir(&folder.0),
        "a step of backtracking",
    );
}

#[test]
fn a_trees_gif_grows_a_step_at_a_time() {
    let folder = Folder::new();
    let count = |arguments| frames(&folder.render(arguments, "tree.gif")).len();
    assert_eq!([count("4 --tree --step 20 --width 300"), count("6 --tree --width 300")], [21, 21]);
    let pixels = |arguments| fs::metadata(folder.render(arguments, "tree.gif")).unwrap().len();
    assert!(pixels("4 --tree --width 600") > 3 * pixels("4 --tree --step 0 --width 600"));
    assert_eq!(count("4 --tree --width 300"), 140);
}

#[test]
fn tikz_of_steps_and_trees_compiles_to_the_same_picture() {
    let folder = Folder::new();
    let compile = |arguments: &str| {
        let path = folder.render(arguments, "a.tex");
        tool(&folder.0, "pdflatex -halt-on-error a.tex");
        path.with_extension("pdf")
    };
    let picture = |arguments: &str| {
        let pdf = compile(arguments);
        tool(&folder.0, "pdftoppm -r 144.54 -png -singlefile a.pdf a");
        Picture::load(&pdf.with_extension("png"))
    };
    let (empty, solved) = (picture("4 --step 0 --lang zh-TW"), picture("4 --step 56 --lang zh-CN"));
    assert_eq!(solved.occupied(&empty, SQUARES, 4), squares(&[2, 4, 1, 3]));
    assert_eq!(
        pdf_text(&compile("4 --tree --lang en")).matches(['1', '2', '3', '4']).count(),
        60 + 4 + 1
    );
    assert_eq!(pdf_text(&compile("4 --steps 3 --pieces neon")).matches('\u{c}').count(), 3);
}
