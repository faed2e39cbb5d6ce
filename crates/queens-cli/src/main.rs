//! `queens`: prints, counts, checks and draws solutions.

mod arguments;
mod board;
mod commands;
mod failure;
mod output;
mod processor;
mod progress;
mod wire;

use arguments::{Arguments, Command};
use clap::Parser;
use commands::Outcome;
use failure::Failure;
use output::{Output, tell};
use std::{io, io::Write, process::ExitCode};

fn main() -> ExitCode {
    let result = match Arguments::try_parse() {
        Ok(arguments) => run(arguments.command),
        Err(usage) if usage.use_stderr() => {
            let _ = usage.print();
            return ExitCode::from(2);
        }
        Err(help) => help.print().map(|()| Outcome::Success).map_err(Failure::Output),
    };
    match result {
        Ok(Outcome::Success) => ExitCode::SUCCESS,
        Ok(Outcome::NoSolution(board)) => {
            tell(format_args!("there is no solution for {board}"));
            ExitCode::from(1)
        }
        Ok(Outcome::Failed) => ExitCode::from(1),
        // The reader has all that it wanted, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(Failure::Input(message)) => {
            tell(message);
            ExitCode::from(2)
        }
        Err(Failure::Output(error)) => {
            tell(format_args!("cannot write the output: {error}"));
            ExitCode::from(2)
        }
    }
}

fn run(command: Command) -> Result<Outcome, Failure> {
    let mut output = Output::stdout();
    let outcome = match command {
        Command::Solve(solve) => solve.run(&mut output),
        Command::Trace(trace) => trace.run(&mut output),
        Command::Stats(stats) => stats.run(&mut output),
        Command::Count(count) => count.run(&mut output),
        Command::One(one) => Ok(one.run(&mut output)?),
        Command::Check(check) => return check.run(&mut output),
        Command::Render(render) => render.run(),
        Command::Worksheet(worksheet) => worksheet.run(),
        Command::Completions(completions) => Ok(completions.run(&mut output)?),
        Command::Manual(manual) => Ok(manual.run(&mut output)?),
    }?;
    output.flush()?;
    Ok(outcome)
}
