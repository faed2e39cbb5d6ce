//! Builds the variants of a compiled program into one, drops those that do not compile, and runs the rest.

use super::schema::Schema;
use super::variants::{Screening, Variant, edited};
use crate::failure::Failure;
use crate::language::ProgramLanguage;
use crate::recording::{Ending, How};
use crate::runner::built::{self, make_runnable};
use crate::runner::start::Role;
use crate::runner::tool::Tool;
use crate::runner::workspace::Workspace;
use crate::syntax::tree::Tree;
use crate::trial::Trial;
use serde_json::json;
use std::collections::HashMap;

/// The name of what is built.
pub const SWITCHED: &str = "queens-switched";
/// Bytes of copies in one source. A method of Java's may have 64 KiB of code.
const MOST_WEIGHT: usize = 70_000;
/// A compiler shows errors of one kind only when those of another are gone.
const MOST_ROUNDS: usize = 5;
/// The status with which a helper ends a run that has no fuel left.
const NO_FUEL: i32 = 250;

/// The variants that the last build has, each with its number, or with none if it did not compile.
#[derive(Default)]
pub struct Switched {
    source: String,
    numbers: HashMap<Variant, Option<usize>>,
}

impl Switched {
    /// Builds the first variant, and as many others as go with it. `compile` returns the lines that have
    /// errors, or `None` if it has worked.
    fn build(
        language: ProgramLanguage,
        parse: fn(&str) -> Option<Tree<'_>>,
        Screening { source, variants, .. }: &Screening,
        mut compile: impl FnMut(&str) -> Result<Option<Vec<usize>>, Failure>,
    ) -> Result<Self, Failure> {
        let tree = parse(source);
        let schema = tree.as_ref().map(|tree| Schema::new(language, source, tree.root()));
        let (mut numbers, mut room) = (HashMap::new(), MOST_WEIGHT);
        let Some(schema) = schema.filter(|schema| schema.weight(&variants[0]).is_some()) else {
            let has_compiled = compile(&edited(source, 0..source.len(), &variants[0]))?.is_none();
            return Ok(Self {
                source: source.clone(),
                numbers: [(variants[0].clone(), has_compiled.then_some(0))].into(),
            });
        };
        let mut kept = Vec::new();
        for (number, variant) in variants.iter().enumerate() {
            if let Some(weight) =
                schema.weight(variant).filter(|weight| *weight <= room || number == 0)
            {
                room = room.saturating_sub(weight);
                kept.push((number, variant));
                numbers.insert(variant.clone(), None);
            }
        }
        for _ in 0..MOST_ROUNDS {
            let written = schema.write(kept.iter().copied());
            let Some(lines) = compile(&written.text)? else {
                numbers.extend(
                    kept.iter().map(|(number, variant)| ((*variant).clone(), Some(*number))),
                );
                break;
            };
            let faulty = written
                .copies
                .iter()
                .filter(|(own, _)| lines.iter().any(|line| own.contains(line)));
            let (faulty, before) = (Vec::from_iter(faulty.map(|(_, number)| *number)), kept.len());
            kept.retain(|(number, _)| !faulty.contains(number));
            // An error outside every copy most likely comes of a statement that has gone, or has moved.
            if kept.len() == before {
                kept.retain(|(_, variant)| {
                    variant.iter().all(|edit| !source[edit.range.clone()].contains(';'))
                });
            }
            if kept.len() == before {
                break;
            }
        }
        Ok(Self { source: source.clone(), numbers })
    }

    /// Returns the events of those that did not compile, and the place and the number of each that can be run.
    pub fn prepare(
        &mut self,
        language: ProgramLanguage,
        parse: fn(&str) -> Option<Tree<'_>>,
        screening: &Screening,
        compile: impl FnMut(&str) -> Result<Option<Vec<usize>>, Failure>,
    ) -> Result<(String, Vec<[usize; 2]>), Failure> {
        let variants = &screening.variants;
        if self.source != screening.source || !self.numbers.contains_key(&variants[0]) {
            *self = Self::build(language, parse, screening, compile)?;
        }
        let (mut events, mut runnable) = (String::new(), Vec::new());
        for (place, variant) in variants.iter().enumerate() {
            match self.numbers.get(variant) {
                Some(Some(number)) => runnable.push([place, *number]),
                Some(None) => {
                    events += &(Screening::mark(place) + &Ending::of(How::Compile).event())
                }
                None => {}
            }
        }
        Ok((events, runnable))
    }
}

/// Starts the program that has been built once for each of them. One script does so, because confining
/// a process takes longer than such a run.
pub fn run_each(
    workspace: &Workspace,
    tool: &Tool,
    (trial, fuel): (&Trial, u64),
    runnable: &[[usize; 2]],
) -> Result<String, Failure> {
    if runnable.is_empty() {
        return Ok(String::new());
    }
    let program = workspace.path(&format!("build/{}", built::executable(SWITCHED)));
    make_runnable(&program)?;
    workspace.lay_out("work", trial, str::to_owned)?;
    workspace.write("work/queens-runs/input", &trial.input)?;
    let (runs, arguments) = (workspace.path("work/queens-runs"), built::arguments(trial));
    // Compiled code turns a loop a hundred times as quickly, and may begin by clearing a large array.
    let fuel = 10 * fuel;
    let (name, shell, script) = if cfg!(windows) {
        let start = String::from_iter(
            [&program].into_iter().chain(&arguments).map(|word| format!("\"{word}\" ")),
        );
        let lines = runnable.iter().map(|[place, number]| format!(
            "@set QUEENS_VARIANT={number} {fuel}\r\n@set QUEENS_RESULT={runs}\\{place}.result\r\n@{start}<\"{runs}\\input\" >\"{runs}\\{place}\"\r\n@echo {place} %ERRORLEVEL%\r\n"
        ));
        ("tools/screen.bat", ["cmd", "/C"], String::from_iter(lines))
    } else {
        let start = shlex::try_join([&program].into_iter().chain(&arguments).map(String::as_str))
            .unwrap_or_default();
        let lines = runnable.iter().map(|[place, number]| format!("one {place} {number}\n"));
        let head = format!(
            "runs={}\nulimit -t 1\nulimit -f {}\none() {{ QUEENS_VARIANT=\"$2 {fuel}\" QUEENS_RESULT=\"$runs/$1.result\" {start} <\"$runs/input\" >\"$runs/$1\"; echo $1 $?; }} 2>/dev/null\n",
            shlex::try_quote(&runs).unwrap_or_default(),
            trial.output / 512,
        );
        ("tools/screen.sh", ["/bin/sh", "--"], head + &String::from_iter(lines))
    };
    workspace.write(name, script)?;
    let ran = workspace.run(
        Role::Program(trial),
        (tool, shell[0]),
        &[shell[1], &workspace.path(name)],
        None,
    )?;
    let events = |line: &str| {
        let (place, status) = line.trim().split_once(' ')?;
        let how = match status.parse().ok()? {
            NO_FUEL => How::Time,
            // A signal, a fault under Windows, or a run-time error of Pascal's.
            ..0 | 129..=160 | 200..=232 => How::Crashed,
            _ => How::Finished,
        };
        let (place, read) = (place.parse().ok()?, |name: String| {
            workspace.read(&format!("work/queens-runs/{name}"), trial.output)
        });
        let output = json!(["out", read(format!("{place}")).replace("\r\n", "\n")]);
        let result = built::result_event(&read(format!("{place}.result")));
        Some(format!("{}{output}\n{result}{}", Screening::mark(place), Ending::of(how).event()))
    };
    Ok(ran.output.lines().filter_map(events).collect())
}
