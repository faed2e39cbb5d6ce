//! Every mistake that has a name, whether output or a recording shows it.

use queens_present::{Named, Words};

queens_present::named_enum! { Mistake:
    NoRowTest = "no-row-test",
    NoDiagonalTest = "no-diagonal-test",
    OneDiagonalOnly = "one-diagonal-only",
    NeighbourDiagonalOnly = "neighbour-diagonal-only",
    KeptAttackedQueen = "kept-attacked-queen",
    MarksNeverUndone = "marks-never-undone",
    NeverBacktracks = "never-backtracks",
    StopsAtFirst = "stops-at-first",
    SkipsSafeSquare = "skips-safe-square",
    OneArrayShared = "one-array-shared",
    ResultLost = "result-lost",
    RepeatsSolutions = "repeats-solutions",
    NoSearch = "no-search",
    OneOfEachClass = "one-of-each-class",
    RefusesEverySquare = "refuses-every-square",

    WrongPrinting = "wrong-printing",
    WrongCounting = "wrong-counting",
    ArrayTooSmall = "array-too-small",
    Slip = "slip",
    BreaksARule = "breaks-a-rule", PassesOverAChoice = "passes-over-a-choice"
}

impl Mistake {
    pub fn text(self, words: &Words) -> String {
        words.get(&format!("mistake-{}", self.name()))
    }
}
