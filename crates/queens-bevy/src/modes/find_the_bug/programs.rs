//! The faulty programs of the other problems. Each was really run, and its recording is played.

use crate::model::BUGS_OF_A_PROBLEM;
use queens_present::problems::ProblemName;

pub struct Recordings {
    pub mended: &'static str,
    pub faulty: [&'static str; BUGS_OF_A_PROBLEM],
}

macro_rules! recordings {
    ($name:literal) => {
        Recordings {
            mended: recordings!($name, ""),
            faulty: [recordings!($name, "-1"), recordings!($name, "-2")],
        }
    };
    ($name:literal, $number:literal) => {
        include_str!(concat!("../../../../../assets/bugs/chapter/", $name, $number, ".queens"))
    };
}

pub fn recordings(problem: ProblemName) -> Option<Recordings> {
    Some(match problem {
        ProblemName::Permutations => recordings!("permutations"),
        ProblemName::Subsets => recordings!("subsets"),
        ProblemName::Maze => recordings!("maze"),
        ProblemName::Sudoku => recordings!("sudoku"),
        _ => return None,
    })
}
