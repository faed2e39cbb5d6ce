//! The modes and the ready lessons, as flags and links name them.

named_enum! {
    #[derive(Default)]
    ModeName: #[default] Watch = "watch", Try = "try", Predict = "predict", Bug = "bug", Lesson = "lesson",
    Program = "program", Check = "check", Strategy = "strategy", Race = "race", Growth = "growth"
}

named_enum!(ReadyLesson: Backtracking = "backtracking", SmarterSearch = "smarter-search");
