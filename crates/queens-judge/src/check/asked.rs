//! What a teacher asks of a file.

use serde::{Deserialize, Serialize};

queens_present::named_enum! {
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    Expect: All = "all", One = "one",
    /// One of each symmetry class.
    Unique = "unique", Count = "count"
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Asked {
    /// These two are the file's to decide, unless they are given.
    pub size: Option<usize>,
    pub base: Option<i32>,
    pub expect: Option<Expect>,
    /// How many answers to keep as they were read.
    pub most_offers: usize,
}

impl Asked {
    pub(super) fn needs_total(self) -> bool {
        self.expect.is_some_and(|expect| expect != Expect::One)
    }
}
