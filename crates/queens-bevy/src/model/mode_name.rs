//! The modes, as flags and links name them.

named_enum! {
    #[derive(Default)]
    ModeName: #[default] Watch = "watch", Try = "try", Predict = "predict", Bug = "bug", Lesson = "lesson",
    Program = "program", Check = "check"
}
