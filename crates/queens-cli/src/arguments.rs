//! The commands.

use crate::commands::*;

const EXAMPLES: &str = "\
Examples:
  queens solve                          the 92 solutions of eight queens
  queens solve 6 --format board         drawn as boards
  queens trace 4 --first --lang zh-TW   each step up to the first solution, in Chinese
  queens stats 10 --format json         how much work the search does
  queens compare                        nine strategies, and the work of each
  queens count 16                       how many there are, on every core
  queens count --place r3c2             the solutions with a queen in row 3, column 2
    queens solve --problem sudoku --from puzzle.txt    or any other problem of the chapter
  queens explain homework.py            where a program goes wrong
  queens assignment new week9.toml      tests and marks for a class's programs
  queens check --all homework.txt       what is wrong with a program's output
  queens render 4 -o search.gif         the search, as an animation
  queens worksheet --variants 30        a different printable sheet for each student
  queens lesson check week9.txt         every mistake in a lesson of your own

Columns and rows count from 1, and row 1 is at the top.
Exit status: 0 success, 1 no solution or a failed check, 2 bad usage, bad input or an I/O error.";

/// Solves the N-queens puzzle, and the rest of its chapter, by backtracking, and shows its work.
#[derive(clap::Parser)]
#[command(name = "queens", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Trace(trace::Trace),
    Stats(stats::Stats),
    Compare(compare::Compare),
    Count(count::Count),
    Sum(sum::Sum),
    One(one::One),
    Check(check::Check),
    Explain(explain::Explain),
    Assignment(assignment::Assignment),
    Render(Box<render::Render>),
    Worksheet(worksheet::Worksheet),
    Lesson(lesson::Lesson),
    Completions(completions::Completions),
    Manual(manual::Manual),
}
