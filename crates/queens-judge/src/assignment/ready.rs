//! The assignments that come with Queens, to give as they are or to start from.

queens_present::named_enum! {
    #[derive(Default)]
    Ready: #[default] FirstAndCount = "first-and-count", Function = "function", Judge = "judge"
}

impl Ready {
    pub fn text(self) -> &'static str {
        match self {
            Self::FirstAndCount => {
                include_str!("../../../../assets/assignments/first-and-count.toml")
            }
            Self::Function => include_str!("../../../../assets/assignments/function.toml"),
            Self::Judge => include_str!("../../../../assets/assignments/judge.toml"),
        }
    }
}
