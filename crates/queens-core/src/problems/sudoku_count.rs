//! Sudoku for counting and for hints. It also asks where in a unit a digit can go, which settles
//! puzzles on which the cell with the fewest digits takes minutes.

use super::problem::Problem;
use super::sudoku::{Entry, Grid, Sudoku, Unit};

/// It has the same states and the same solutions.
pub struct Narrowest(Sudoku);

impl Sudoku {
    pub fn narrowest(self) -> Narrowest {
        Narrowest(self)
    }
}

impl Narrowest {
    /// Every solution has exactly one of these, and no cell or unit offers fewer.
    fn fewest(&self, grid: &Grid) -> Vec<Entry> {
        let (sudoku, mut places) = (&self.0, [[0u8; 10]; 27]);
        let empty = Vec::from_iter((0..sudoku.units.len()).filter(|cell| grid.digits[*cell] == 0));
        let digits =
            |bits: u16| (1..=sudoku.side as u8).filter(move |digit| bits >> digit & 1 == 1);
        let of_cell =
            |cell| digits(sudoku.candidates(grid, cell)).map(move |digit| Entry { cell, digit });
        let Some(&cell) =
            empty.iter().min_by_key(|cell| sudoku.candidates(grid, **cell).count_ones())
        else {
            return Vec::new();
        };
        let own = Vec::from_iter(of_cell(cell));
        if own.len() < 2 {
            return own;
        }
        let all = || empty.iter().copied().flat_map(of_cell);
        for Entry { cell, digit } in all() {
            sudoku.units[cell].iter().for_each(|unit| places[*unit][usize::from(digit)] += 1);
        }
        let missing = (0..3 * sudoku.side)
            .flat_map(|unit| digits(!grid.seen[unit]).map(move |digit| (unit, digit)));
        let count = |(unit, digit): &(usize, u8)| usize::from(places[*unit][usize::from(*digit)]);
        match missing.min_by_key(count).filter(|rarest| count(rarest) < own.len()) {
            Some((unit, digit)) => all()
                .filter(|entry| entry.digit == digit && sudoku.units[entry.cell].contains(&unit))
                .collect(),
            None => own,
        }
    }
}

impl Problem for Narrowest {
    type State = Grid;
    type Choice = Entry;
    type Conflict = Unit;

    fn start(&self) -> Grid {
        self.0.start()
    }

    fn choices<'a>(&'a self, grid: &Grid) -> impl Iterator<Item = Entry> + use<'a> {
        self.fewest(grid).into_iter()
    }

    fn conflict(&self, _: &Grid, _: Entry) -> Option<Unit> {
        None
    }

    fn apply(&self, grid: &mut Grid, entry: Entry) {
        self.0.apply(grid, entry);
    }

    fn undo(&self, grid: &mut Grid, entry: Entry) {
        self.0.undo(grid, entry);
    }

    fn is_solution(&self, grid: &Grid) -> bool {
        self.0.is_solution(grid)
    }
}
