//! The assignments that come with Queens, to give as they are or to start from.

macro_rules! ready {
    ($first:ident = $first_name:literal, $($variant:ident = $name:literal),*) => {
        queens_present::named_enum! {
            #[derive(Default)]
            Ready: #[default] $first = $first_name, $($variant = $name),*
        }

        impl Ready {
            pub fn text(self) -> &'static str {
                match self {
                    Self::$first => ready!($first_name),
                    $(Self::$variant => ready!($name)),*
                }
            }
        }
    };
    ($name:literal) => {
        include_str!(concat!("../../../../assets/assignments/", $name, ".toml"))
    };
}

ready! {
    FirstAndCount = "first-and-count", Function = "function", Judge = "judge",
    Permutations = "permutations", Subsets = "subsets", SubsetSum = "subset-sum", Knapsack = "knapsack",
    Maze = "maze", Sudoku = "sudoku", Colouring = "colouring", Hamilton = "hamilton",
    KnightsTour = "knights-tour", WordSearch = "word-search", Other = "other"
}
