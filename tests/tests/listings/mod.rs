//! What students see is code that runs: each listing is compiled and run as it is shown, and its
//! solutions and its order of tries are compared with the core's.

mod pseudocode;
mod strategies;
mod template;

use queens_core::{Algorithm, Bug, Cursor, Event, FaultySearch, Phase, Position, Size};
use queens_present::position::read_grid;
use queens_present::{
    CodeLanguage, CodeStyle, Edition, Fill, Form, Landmark, Listing, Named, ProgramState,
};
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

fn plain(language: CodeLanguage, algorithm: Algorithm, position: &Position, fill: Fill) -> Listing {
    Listing::new(CodeStyle { language, ..CodeStyle::default() }, algorithm, position, fill)
}

/// The listing, with `safe` made to print its arguments.
fn printing_tries(code_language: CodeLanguage, listing: &Listing) -> String {
    let print = match code_language {
        CodeLanguage::Pseudocode => "  print('try', col, row)",
        CodeLanguage::Pascal => "WriteLn('try ', col, ' ', row);",
        CodeLanguage::C => r#"printf("try %d %d\n", col, row); fflush(stdout);"#,
        CodeLanguage::Cpp => r#"cout << "try " << col << " " << row << endl;"#,
        CodeLanguage::Java => r#"System.out.println("try " + col + " " + row);"#,
        CodeLanguage::Python => "    print('try', col, row)",
        CodeLanguage::Rust => r#"println!("try {col} {row}");"#,
    };
    let text = listing.text();
    let mut lines: Vec<&str> = text.lines().collect();
    lines.insert(listing.line_of(Landmark::Safe).unwrap() + 1, print);
    lines.join("\n")
}

fn compile_and_run(code_language: CodeLanguage, algorithm: Algorithm, text: &str) -> String {
    let ran = compile_and_try(code_language, algorithm, text);
    assert_eq!(ran.code, 0, "{text}{ran:?}");
    ran.out
}

/// An index out of range ends the program in every language.
fn compile_and_try(code_language: CodeLanguage, algorithm: Algorithm, text: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let file = code_language.file_name(algorithm);
    let text = if code_language == CodeLanguage::Pseudocode {
        pseudocode::as_python(text)
    } else {
        text.into()
    };
    fs::write(folder.path().join(file), text).unwrap();
    let class = file.trim_end_matches(".java");
    let script = match code_language {
        CodeLanguage::Pseudocode | CodeLanguage::Python => format!("python3 {file}"),
        CodeLanguage::Pascal => format!("fpc -Cr -Sew -oprogram {file} >&2 && ./program"),
        CodeLanguage::C => {
            let checks = "-Wall -Wextra -pedantic -Werror -fsanitize=bounds -fno-sanitize-recover";
            format!("gcc -std=c11 {checks} {file} && ./a.out")
        }
        CodeLanguage::Cpp => {
            format!(
                "g++ -std=c++11 -Wall -Wextra -pedantic -Werror -D_GLIBCXX_ASSERTIONS {file} && ./a.out"
            )
        }
        CodeLanguage::Java => {
            // These programs end before the optimising compiler could pay for itself.
            let quick = "-XX:TieredStopAtLevel=1";
            format!(
                "javac -J{quick} -J-XX:+UseSerialGC -Xlint:all -Werror {file} && java {quick} -cp . {class}"
            )
        }
        CodeLanguage::Rust => {
            format!("rustc --edition 2024 -D warnings -o program {file} && ./program")
        }
    };
    run(Command::new("sh").args(["-c", &script]).current_dir(&folder))
}

fn check(code_language: CodeLanguage) {
    for &algorithm in Algorithm::ALL {
        for n in [1, 3, 8] {
            let size = Size::new(n).unwrap();
            let listing = plain(code_language, algorithm, &size.into(), Fill::Columns);
            let printed =
                compile_and_run(code_language, algorithm, &printing_tries(code_language, &listing));
            assert!(printed == expected(size), "{algorithm:?}, N = {n}:\n{printed}");
        }
        let by_rows =
            plain(code_language, algorithm, &Size::new(6).unwrap().into(), Fill::Rows).text();
        assert!(by_rows.to_lowercase().contains("q[row]") && !by_rows.contains('@'), "{by_rows}");
        assert_eq!(
            compile_and_run(code_language, algorithm, &by_rows),
            output_of(&mut queens("solve 6"))
        );

        let position =
            read_grid(&String::from("*....\n.....\n...Q.\n.....\n.....").into()).unwrap();
        let fill = if algorithm == Algorithm::Recursive { Fill::Columns } else { Fill::Rows };
        let printed = compile_and_run(
            code_language,
            algorithm,
            &plain(code_language, algorithm, &position, fill).text(),
        );
        assert_eq!(printed, output_of(&mut queens("solve 5 --place r3c4 --block r1c1")));
    }
}

fn check_forms(language: CodeLanguage) {
    use {Algorithm::*, Landmark::*};
    let position = read_grid(&String::from("*....\n.....\n...Q.\n.....\n.....").into()).unwrap();
    let boards =
        [(Size::default().into(), "solve"), (position, "solve 5 --place r3c4 --block r1c1")];
    let forms = [
        (Form::Scan, Recursive),
        (Form::Scan, Iterative),
        (Form::Marks, Recursive),
        (Form::Masks, Recursive),
        (Form::Stack, Iterative),
    ];
    for (index, (form, algorithm)) in forms.into_iter().enumerate() {
        // The plain forms that count from 1 have a test of their own.
        for first in 0..=usize::from(form != Form::Scan) {
            let (style, fill) = (
                CodeStyle { language, form, counts_from_zero: first == 0 },
                Fill::ALL[(index + first) % 2],
            );
            for (position, solve) in &boards {
                let listing = Listing::new(style, algorithm, position, fill);
                let expected = renumbered(&output_of(&mut queens(solve)), first == 0);
                assert_eq!(
                    compile_and_run(language, algorithm, &listing.text()),
                    expected,
                    "{}",
                    listing.text()
                );
                let own: &[_] =
                    if algorithm == Recursive { &[Call] } else { &[Next, Resume, Done] };
                let lit = [Start, Try, Place, Solution].iter().chain(own);
                assert!(lit.map(|it| listing.line_of(*it)).all(|it| it.is_some()), "{style:?}");
            }
        }
    }
}

/// The same lines, with each number one less if that is so.
fn renumbered(text: &str, counts_from_zero: bool) -> String {
    let word = |it: &str| {
        it.parse::<usize>().map_or(it.into(), |n| (n - usize::from(counts_from_zero)).to_string())
    };
    text.lines().map(|line| Vec::from_iter(line.split(' ').map(word)).join(" ") + "\n").collect()
}

fn check_bugs(code_language: CodeLanguage) {
    for (&bug, n, counts_from_zero) in
        Bug::ALL.iter().flat_map(|bug| [(bug, 4, true), (bug, 5, false)])
    {
        let style = CodeStyle { counts_from_zero, ..code_language.into() };
        let size = Size::new(n).unwrap();
        let listing = |edition| Listing::faulty(style, bug, edition, size, Fill::Columns);
        let program = |edition| printing_tries(code_language, &listing(edition));
        let shown = FaultySearch::new(size, Some(bug)).filter_map(|now| {
            match (now.phase(), now.path().square()) {
                (Phase::Try, Some(square)) => {
                    Some(format!("try {} {}\n", square.col.number(), square.row.number()))
                }
                (Phase::Solution, _) => Some(format!("{}\n", now.path().queens())),
                _ => None,
            }
        });
        let faulty =
            compile_and_try(code_language, Algorithm::Recursive, &program(Edition::Faulty));
        assert_eq!(
            faulty.out,
            renumbered(&String::from_iter(shown), counts_from_zero),
            "{bug:?} {style:?}: {}",
            faulty.err
        );
        let is_out_of_range = ["IndexError", "out of bounds", "error 201", "out_of_range"]
            .iter()
            .any(|it| faulty.err.contains(it));
        let crashes = bug == Bug::NoBaseCase;
        assert_eq!([is_out_of_range, faulty.code != 0], [crashes; 2], "{bug:?}: {faulty:?}");
        let mended =
            compile_and_run(code_language, Algorithm::Recursive, &program(Edition::Mended));
        assert_eq!(mended, renumbered(&expected(size), counts_from_zero), "{bug:?}");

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
    ($($name:ident: $code_language:ident),+) => {
        $(mod $name {
            use super::*;
            #[test] fn both_algorithms_search_as_the_core_does() { check(CodeLanguage::$code_language) }
            #[test] fn each_form_from_one_or_zero_finds_what_the_core_does() { check_forms(CodeLanguage::$code_language) }
            #[test] fn each_bug_does_what_the_board_shows_and_its_fix_mends_it() { check_bugs(CodeLanguage::$code_language) }
        })+
    };
}

tests!(in_pseudocode: Pseudocode, pascal: Pascal, c: C, cpp: Cpp, java: Java, python: Python, rust: Rust);

#[test]
fn each_step_lights_a_line_that_does_what_the_step_says() {
    for (&code_language, &algorithm) in
        CodeLanguage::ALL.iter().flat_map(|n| Algorithm::ALL.iter().map(move |a| (n, a)))
    {
        let size = Size::new(4).unwrap();
        let listing = plain(code_language, algorithm, &size.into(), Fill::Columns);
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
            assert!(
                signs.iter().any(|sign| line.contains(sign)),
                "{code_language:?} {event:?}: {line}"
            );
            ControlFlow::Continue(())
        });
    }
}
