//! `queens`: turns a command line into work for the other crates, and prints or saves the result.

mod arguments;
mod assignment_file;
mod board;
mod commands;
mod counted;
mod flags;
mod judging;
mod lesson_file;
mod look;
mod machine;
mod outcome;
mod output;
mod problem;
mod processor;
mod program_file;
mod progress;
mod recording;
mod saving;
mod search;
mod strategy;
mod verdict;
mod wire;

use arguments::{Arguments, Command};
use clap::{CommandFactory, Parser};
use outcome::{Failure, Outcome};
use output::{Output, tell};
use std::{io, io::Write, process::ExitCode};

fn main() -> ExitCode {
    let result = match Arguments::try_parse() {
        Ok(arguments) => run(arguments.command),
        Err(usage) if usage.use_stderr() => {
            // It may quote a file's name.
            let _ = write!(io::stderr(), "{}", queens_present::printable_lines(&usage.to_string()));
            return ExitCode::from(2);
        }
        Err(help) => help.print().map(|()| Outcome::Success).map_err(Failure::Output),
    };
    let (status, message) = match result {
        Ok(Outcome::Success) => (0, None),
        Ok(Outcome::NoSolution(board)) => (1, Some(format!("there is no solution for {board}"))),
        Ok(Outcome::Failed) => (1, None),
        // The reader has all that it wanted, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => (0, None),
        Err(Failure::Output(error)) => (2, Some(format!("cannot write the output: {error}"))),
        Err(Failure::Input(message)) => (2, Some(message)),
    };
    message.into_iter().for_each(tell);
    ExitCode::from(status)
}

fn run(command: Command) -> Result<Outcome, Failure> {
    let mut output = Output::stdout();
    // These may be waiting for what somebody types, or running a program that does.
    let _progress = (!matches!(
        command,
        Command::Check(_) | Command::Explain(_) | Command::Assignment(_) | Command::Sum(_)
    ))
    .then(progress::show);
    let outcome = match command {
        Command::Solve(solve) => solve.run(&mut output),
        Command::Trace(trace) => trace.run(&mut output),
        Command::Stats(stats) => stats.run(&mut output),
        Command::Compare(compare) => compare.run(&mut output),
        Command::Count(count) => count.run(&mut output),
        Command::Sum(sum) => sum.run(&mut output),
        Command::One(one) => Ok(one.run(&mut output)?),
        Command::Check(check) => return check.run(&mut output),
        Command::Explain(explain) => return explain.run(&mut output),
        Command::Assignment(assignment) => assignment.run(&mut output),
        Command::Render(render) => render.run(),
        Command::Worksheet(worksheet) => worksheet.run(),
        Command::Lesson(lesson) => lesson.run(&mut output),
        Command::Completions(script) => Ok(script.run(Arguments::command(), &mut output)?),
        Command::Manual(manual) => Ok(manual.run(Arguments::command(), &mut output)?),
    }?;
    output.flush()?;
    Ok(outcome)
}
