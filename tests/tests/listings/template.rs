//! The template, filled in for each problem, makes the same calls and prints the same solutions as the core.

use super::{compile_and_run, pseudocode};
use queens_core::{Algorithm, Size};
use queens_present::problems::{Cuts, Instance, ProblemName, Wanted};
use queens_present::{CodeLanguage, CodeStyle, Fill, Form, Landmark, Listing};
use queens_tests::{output_of, printed};
use std::process::Command;

/// What the pseudocode's plain words mean, in the order in which they are replaced.
const PHRASES: &[(&str, &str)] = &[
    ("ITEMS after depth", "ITEMS[depth + 1:]"),
    ("the cells of GIVEN", "sum(GIVEN, [])"),
    (
        "its row, column and box",
        "[o for o in range(N * N) if any(unit(o) == unit(cell) for unit in UNITS)]",
    ),
    ("the first empty cell", "grid.index(0)"),
    (
        "the empty cell that fewest digits fit",
        "min((c for c in range(N * N) if not grid[c]), key=lambda c: sum(fits(c, d + 1) for d in range(N)))",
    ),
    ("cell with each digit from 1 to N", "[[cell, d + 1] for d in range(N)]"),
    ("N zeros", "[0] * N"),
    ("at + each of JUMPS", "jumps(at)"),
    (
        "sort squares by their ways on",
        "squares.sort(key=lambda s: sum(map(free, jumps(s))) if free(s) else 8)",
    ),
    (" is not in ", " not in "),
    ("procedure explore(depth):", "def explore(depth):\n  global best"),
    ("function", "def"),
    ("//", "#"),
    (" div ", " // "),
    (" mod ", " % "),
    ("length(", "len("),
    ("true", "True"),
    ("false", "False"),
    ("×", "*"),
    ("≤", "<="),
];
const MEANINGS: &str = "\
def last(all): return all[-1]
def jumps(at): return [[at[0] + r, at[1] + c] for r, c in JUMPS]
UNITS = [lambda c: c // N, lambda c: c % N, lambda c: (c // N // BOX, c % N // BOX)]
";

fn as_python(text: &str) -> String {
    let line = |line: &str| {
        let (margin, words) = line.split_at(line.len() - line.trim_start().len());
        match (
            words.strip_prefix("append ").and_then(|rest| rest.rsplit_once(" to ")),
            words.strip_prefix("remove the last of "),
            words.split_once("print "),
        ) {
            (Some((item, list)), ..) => format!("{margin}{list}.append({item})"),
            (_, Some(list), _) => format!("{margin}{list}.pop()"),
            (.., Some((before, what))) => format!("{margin}{before}print({what})"),
            _ => pseudocode::statement(&pseudocode::absolute_values(line)),
        }
    };
    let text = PHRASES.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    MEANINGS.to_owned() + &Vec::from_iter(text.lines().map(line)).join("\n").replace('←', "=")
}

/// Its calls, and the lines that it prints besides.
fn run(language: CodeLanguage, listing: &Listing) -> (usize, Vec<String>) {
    let (text, call) = (listing.text(), listing.line_of(Landmark::Enter).unwrap() + 1);
    let mut lines = Vec::from_iter(text.lines());
    lines.insert(
        call,
        match language {
            CodeLanguage::Pseudocode => "  print 'call'",
            CodeLanguage::Python => "    print('call')",
            CodeLanguage::Cpp => r#"cout << "call\n";"#,
            _ => r#"System.out.println("call");"#,
        },
    );
    let (text, language) = match language {
        CodeLanguage::Pseudocode => (as_python(&lines.join("\n")), CodeLanguage::Python),
        _ => (lines.join("\n").replace("Explore", "Recursive"), language),
    };
    let output = compile_and_run(language, Algorithm::Recursive, &text);
    let (calls, others): (Vec<_>, Vec<_>) =
        output.lines().map(String::from).partition(|line| line == "call");
    (calls.len(), others)
}

/// One that is quick even in Python, with each setting of its cuts.
fn instances() -> impl Iterator<Item = Instance> {
    ProblemName::others().flat_map(|problem| {
        let usual = Instance::usual(problem).unwrap();
        let small = if usual.about().wanted == Wanted::First {
            usual.retyped(usual.about().on_paper).unwrap()
        } else {
            usual
        };
        let mut both = vec![small.with_cuts(Cuts::NONE), small.with_cuts(Cuts::ALL)];
        both.dedup();
        both
    })
}

fn check(language: CodeLanguage) {
    for instance in instances() {
        let ((calls, lines), mut solutions) =
            (run(language, &instance.listing(language)), Vec::new());
        instance.start().list(&mut |solution| (solutions.extend(solution), true).1);
        let nodes = instance.start().effort(u64::MAX, u64::MAX).nodes;
        assert_eq!((calls as u64, lines.len()), (nodes, solutions.len()), "{}", instance.written());
        // Pseudocode prints its own lists, in no particular form.
        assert!(
            language == CodeLanguage::Pseudocode || lines == solutions,
            "{}: {lines:?}",
            instance.written()
        );
    }
    let (calls, lines) = run(language, &of_queens(language));
    assert_eq!(
        (calls, lines.join("\n").replace(['[', ']', ','], "") + "\n"),
        (153, printed("solve 6"))
    );
}

fn of_queens(language: CodeLanguage) -> Listing {
    let style = CodeStyle { language, form: Form::Template, ..CodeStyle::default() };
    Listing::new(style, Algorithm::Recursive, &Size::new(6).unwrap().into(), Fill::Columns)
}

#[test]
fn in_pseudocode() {
    check(CodeLanguage::Pseudocode);
}

#[test]
fn in_python() {
    check(CodeLanguage::Python);
}

#[test]
fn in_cpp() {
    check(CodeLanguage::Cpp);
}

#[test]
fn in_java() {
    check(CodeLanguage::Java);
}

/// The knight on paper has no tour to print, so this one is run as far as its first.
#[test]
fn a_knights_tour_is_printed_as_solve_prints_it() {
    let instance = Instance::usual(ProblemName::KnightsTour).unwrap().with_cuts(Cuts::ALL);
    let text = instance.listing(CodeLanguage::Python).text().replacen(
        "        return\n",
        "        raise SystemExit\n",
        1,
    );
    assert_eq!(
        output_of(Command::new("python3").args(["-c", &text])),
        printed("solve --problem knights-tour --cuts warnsdorff --limit 1")
    );
}

/// `.ci/lint-other-languages` lints these, which exist only once they are filled in.
#[test]
fn the_python_listings_are_written_out_for_the_linters() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("listings");
    std::fs::create_dir_all(&folder).unwrap();
    let listings = ProblemName::others()
        .map(|problem| Instance::usual(problem).unwrap().listing(CodeLanguage::Python));
    for (number, listing) in listings.chain([of_queens(CodeLanguage::Python)]).enumerate() {
        assert!(listing.is_template() && !listing.text().contains(['«', '@']));
        std::fs::write(folder.join(format!("problem_{number}.py")), listing.text()).unwrap();
    }
}
