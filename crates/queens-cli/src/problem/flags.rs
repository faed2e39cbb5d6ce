//! The flags that name a problem and its instance.

use crate::board::{Board, Squares, size};
use crate::flags::choice;
use crate::outcome::{Failure, english};
use queens_present::Language;
use queens_present::problems::{Instance, ProblemName, Request};

#[derive(clap::Args)]
#[command(next_help_heading = "Problem")]
pub struct ProblemFlags {
    /// The problem to search
    #[arg(long, value_name = "NAME", value_parser = choice::<ProblemName>(), ignore_case = true, default_value = "queens")]
    problem: ProblemName,
    /// Its instance, such as "5 10 12 = 22"; or give a file with --from [default: a small one]
    #[arg(long, value_name = "TEXT", conflicts_with = "from", allow_hyphen_values = true)]
    instance: Option<String>,
    /// The number of colours, for colouring [default: 3]
    #[arg(long, value_name = "K")]
    colours: Option<String>,
    /// The cuts to make, or none: over and short for subset-sum, bound for knapsack, fewest for sudoku,
    /// warnsdorff for knights-tour [default: the first three]
    #[arg(long, value_name = "NAMES")]
    cuts: Option<String>,
}

impl ProblemFlags {
    /// As [`Self::instance`]. The instance of queens is their N, which goes to the board.
    pub fn instance_beside(
        &mut self,
        board: &mut Board,
        of_queens: &[(&str, bool)],
    ) -> Result<Option<Instance>, Failure> {
        let has_size = [("N", board.size.is_some())];
        if let Some(text) = self.size_of_queens(board.size.is_some())? {
            board.size =
                Some(size(&text).map_err(|why| Failure::Input(format!("--instance: {why}")))?);
        }
        self.instance(&board.squares, &[of_queens, &has_size].concat())
    }

    pub fn size_of_queens(&mut self, has_size: bool) -> Result<Option<String>, Failure> {
        match self.instance.take_if(|_| self.problem == ProblemName::Queens) {
            Some(_) if has_size => Err(Failure::Input("give N or --instance, not both".into())),
            text => Ok(text),
        }
    }

    /// `None` for queens. `of_queens` are the command's other flags that only queens take, and whether each was given.
    pub fn instance(
        &self,
        squares: &Squares,
        of_queens: &[(&str, bool)],
    ) -> Result<Option<Instance>, Failure> {
        let Self { problem, instance, colours, cuts } = self;
        let mut request = Request {
            problem: *problem,
            instance: instance.clone(),
            colours: colours.clone(),
            cuts: cuts.clone(),
        };
        let mut path = None;
        if !request.is_for_queens() {
            if let Some((flag, _)) =
                of_queens.iter().chain(&squares.flags()).find(|(_, is_given)| *is_given)
            {
                return Err(request.lacks(flag).into());
            }
            if let Some((from, file)) = squares.file(Language::of_system())? {
                (path, request.instance) = (Some(from), Some(file.text));
            }
        }
        request.open().map_err(|(part, why)| match path.filter(|_| part == "instance") {
            Some(path) => Failure::in_file(path, why.text(&english())),
            None => Failure::Input(format!("--{part}: {}", why.text(&english()))),
        })
    }
}
