//! What students see is code that runs: each listing is compiled and run as it is shown, and its
//! solutions and its order of tries are compared with the core's.

mod pseudocode;
mod strategies;

use queens_core::{Algorithm, Bug, Cursor, Event, FaultySearch, FaultyStep, Size};
use queens_present::position::read_grid;
use queens_present::{Edition, Fill, Form, Landmark, Listing, Named, Notation, ProgramState};
use queens_tests::{Ran, output_of, queens, run};
use std::{fs, ops::ControlFlow, process::Command};

/// Solutions and tries, in the order in which the core meets them.
fn expected(size: Size) -> String {
    let mut lines = String::new();
    let _ = Algorithm::Recursive.solve::<()>(&Cursor::new(size), |event| {
        match event {
            Event::Try(square) => {
                lines += &format!("try {} {}\n", square.col.number(), square.row.number())
            }
            Event::Solution { queens, .. } => lines += &format!("{queens}\n"),
            _ => {}
        }
        ControlFlow::Continue(())
    });
    lines
}

/// The listing, with `safe` made to print its arguments.
fn printing_tries(notation: Notation, listing: &Listing) -> String {
    let print = match notation {
        Notation::Pseudocode => "  print('try', col, row)",
        Notation::Pascal => "WriteLn('try ', col, ' ', row);",
        Notation::C => r#"printf("try %d %d\n", col, row); fflush(stdout);"#,
        Notation::Java => r#"System.out.println("try " + col + " " + row);"#,
        Notation::Python => "    print('try', col, row)",
        Notation::Rust => r#"println!("try {col} {row}");"#,
    };
    let text = listing.text();
    let mut lines: Vec<&str> = text.lines().collect();
    lines.insert(listing.line_of(Landmark::Safe).unwrap() + 1, print);
    lines.join("\n")
}

fn compile_and_run(notation: Notation, algorithm: Algorithm, text: &str) -> String {
    let ran = compile_and_try(notation, algorithm, text);
    assert_eq!(ran.code, 0, "{text}{ran:?}");
    ran.out
}

/// An index out of range ends the program in every language.
fn compile_and_try(notation: Notation, algorithm: Algorithm, text: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let file = notation.file_name(algorithm);
    let text =
        if notation == Notation::Pseudocode { pseudocode::as_python(text) } else { text.into() };
    fs::write(folder.path().join(file), text).unwrap();
    let class = file.trim_end_matches(".java");
    let script = match notation {
        Notation::Pseudocode | Notation::Python => format!("python3 {file}"),
        Notation::Pascal => format!("fpc -Cr -Sew -oprogram {file} >&2 && ./program"),
        Notation::C => {
            let checks = "-Wall -Wextra -pedantic -Werror -fsanitize=bounds -fno-sanitize-recover";
            format!("gcc -std=c11 {checks} {file} && ./a.out")
        }
        Notation::Java => format!("javac -Xlint:all -Werror {file} && java -cp . {class}"),
        Notation::Rust => {
            format!("rustc --edition 2024 -D warnings -o program {file} && ./program")
        }
    };
    run(Command::new("sh").args(["-c", &script]).current_dir(&folder))
}

fn check(notation: Notation) {
    for &algorithm in Algorithm::ALL {
        for n in [1, 3, 8] {
            let size = Size::new(n).unwrap();
            let listing = Listing::new(notation, algorithm, &size.into(), Fill::Columns);
            let printed = compile_and_run(notation, algorithm, &printing_tries(notation, &listing));
            assert!(printed == expected(size), "{algorithm:?}, N = {n}:\n{printed}");
        }
        let by_rows =
            Listing::new(notation, algorithm, &Size::new(6).unwrap().into(), Fill::Rows).text();
        assert!(by_rows.to_lowercase().contains("q[row]") && !by_rows.contains('@'), "{by_rows}");
        assert_eq!(
            compile_and_run(notation, algorithm, &by_rows),
            output_of(&mut queens("solve 6"))
        );

        let position = read_grid(b"*....\n.....\n...Q.\n.....\n.....").unwrap();
        let fill = if algorithm == Algorithm::Recursive { Fill::Columns } else { Fill::Rows };
        let printed = compile_and_run(
            notation,
            algorithm,
            &Listing::new(notation, algorithm, &position, fill).text(),
        );
        assert_eq!(printed, output_of(&mut queens("solve 5 --place r3c4 --block r1c1")));
    }
}

fn check_forms(notation: Notation) {
    let (size, position) =
        (Size::new(8).unwrap(), read_grid(b"*....\n.....\n...Q.\n.....\n.....").unwrap());
    let run = |text: &str| compile_and_run(notation, Algorithm::Recursive, text);
    for (form, fill) in [(Form::Marks, Fill::Rows), (Form::Masks, Fill::Columns)] {
        let plain = Listing::in_form(notation, form, &size.into(), fill);
        assert_eq!(run(&plain.text()), output_of(&mut queens("solve")), "{form:?}");
        let lit =
            [Landmark::Start, Landmark::Try, Landmark::Place, Landmark::Call, Landmark::Solution];
        assert!(lit.iter().all(|mark| plain.line_of(*mark).is_some()), "{form:?}");
        let placed = Listing::in_form(notation, form, &position, fill).text();
        assert_eq!(
            run(&placed),
            output_of(&mut queens("solve 5 --place r3c4 --block r1c1")),
            "{form:?}"
        );
    }
}

fn check_bugs(notation: Notation) {
    for (&bug, n) in Bug::ALL.iter().flat_map(|bug| [(bug, 4), (bug, 5)]) {
        let size = Size::new(n).unwrap();
        let listing = |edition| Listing::faulty(notation, bug, edition, size, Fill::Columns);
        let program = |edition| printing_tries(notation, &listing(edition));
        let shown = FaultySearch::new(size, Some(bug)).filter_map(|step| match step {
            FaultyStep::Try(square) => {
                Some(format!("try {} {}\n", square.col.number(), square.row.number()))
            }
            FaultyStep::Print(queens) => Some(format!("{queens}\n")),
            _ => None,
        });
        let faulty = compile_and_try(notation, Algorithm::Recursive, &program(Edition::Faulty));
        assert_eq!(faulty.out, shown.collect::<String>(), "{bug:?}: {}", faulty.err);
        let is_out_of_range =
            ["IndexError", "out of bounds", "error 201"].iter().any(|it| faulty.err.contains(it));
        let crashes = bug == Bug::NoBaseCase;
        assert_eq!([is_out_of_range, faulty.code != 0], [crashes; 2], "{bug:?}: {faulty:?}");
        let mended = compile_and_run(notation, Algorithm::Recursive, &program(Edition::Mended));
        assert_eq!(mended, expected(size), "{bug:?}");

        // The window lights these lines, and a student must have one to blame.
        let has = |edition, mark| listing(edition).line_of(mark).is_some();
        for edition in [Edition::Faulty, Edition::Mended] {
            let lit = [Landmark::Start, Landmark::Try, Landmark::Place, Landmark::Call];
            assert!(lit.iter().all(|mark| has(edition, *mark)), "{bug:?} {edition:?}");
        }
        assert_eq!(has(Edition::Faulty, Landmark::Solution), !crashes, "{bug:?}");
        assert!(has(Edition::Faulty, Landmark::Bug) || has(Edition::Faulty, Landmark::Blame));
    }
}

macro_rules! tests {
    ($($name:ident: $notation:ident),+) => {
        $(mod $name {
            use super::*;
            #[test] fn both_algorithms_search_as_the_core_does() { check(Notation::$notation) }
            #[test] fn marks_and_masks_find_what_the_core_does() { check_forms(Notation::$notation) }
            #[test] fn each_bug_does_what_the_board_shows_and_its_fix_mends_it() { check_bugs(Notation::$notation) }
        })+
    };
}

tests!(in_pseudocode: Pseudocode, pascal: Pascal, c: C, java: Java, python: Python, rust: Rust);

#[test]
fn each_step_lights_a_line_that_does_what_the_step_says() {
    for (&notation, &algorithm) in
        Notation::ALL.iter().flat_map(|n| Algorithm::ALL.iter().map(move |a| (n, a)))
    {
        let size = Size::new(4).unwrap();
        let listing = Listing::new(notation, algorithm, &size.into(), Fill::Columns);
        let text = listing.text().to_lowercase().replace(' ', "");
        let is_recursive = algorithm == Algorithm::Recursive;
        let _ = algorithm.advance::<()>(&mut Cursor::new(size), |cursor, event| {
            let index = listing.line_of(ProgramState::of(algorithm, cursor).line).unwrap();
            let line = text.lines().nth(index).unwrap();
            let signs: &[&str] = match event {
                Event::Try(_) => &["safe("],
                Event::Clash(..) if is_recursive => &["safe("],
                Event::Clash(..) => &["row+"],
                Event::Place(_) => &["q[col]=row", "q[col]:=row", "q[col]←row"],
                Event::Solution { .. } => &["show", "print"],
                // After a return, the line is the caller's.
                Event::Backtrack(_) if is_recursive => &["col+1)"],
                Event::Backtrack(_) => &["q[col]+1"],
                Event::Done if is_recursive => &["(1)", ",1)"],
                Event::Done => &["stop", "exit", "return"],
            };
            assert!(signs.iter().any(|sign| line.contains(sign)), "{notation:?} {event:?}: {line}");
            ControlFlow::Continue(())
        });
    }
}
