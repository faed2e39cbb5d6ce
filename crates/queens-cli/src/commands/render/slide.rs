//! The flags of `queens render` that make a picture into a slide.

use crate::flags::choice;
use queens_present::export::{Panels, Subject};
use queens_present::{CodeLanguage, Phrase};

#[derive(clap::Args)]
#[command(next_help_heading = "Slides")]
pub struct Slide {
    /// Put these beside the board, with --step or in an animation
    #[arg(long, value_name = "NAMES", value_enum, value_delimiter = ',', ignore_case = true)]
    panels: Vec<Panel>,
    /// The language of the code panel, which this opens [default: pseudocode]
    #[arg(long, value_name = "LANGUAGE", value_parser = choice::<CodeLanguage>(), ignore_case = true)]
    code: Option<CodeLanguage>,
    /// Put these on the board; heat needs --step or an animation
    #[arg(long, value_name = "NAMES", value_enum, value_delimiter = ',', ignore_case = true)]
    overlays: Vec<Overlay>,
    /// Give the picture this shape, such as 16:9 or 4:3
    #[arg(long, value_name = "W:H", value_parser = aspect)]
    aspect: Option<f32>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Panel {
    Code,
    Stack,
    Tree,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Overlay {
    Attacks,
    Heat,
}

fn aspect(text: &str) -> Result<f32, &'static str> {
    let ratio = |(width, height): (&str, &str)| {
        Some(width.trim().parse::<f32>().ok()? / height.trim().parse::<f32>().ok()?)
    };
    let aspect = text.split_once([':', '：', 'x', '/']).and_then(ratio);
    aspect
        .filter(|it| (0.25..=4.0).contains(it))
        .ok_or("give a shape such as 16:9, from 1:4 to 4:1")
}

impl Slide {
    pub fn arrange(&self, subject: Subject) -> Result<Subject, Phrase> {
        let [has_code, has_stack, has_tree] =
            [Panel::Code, Panel::Stack, Panel::Tree].map(|it| self.panels.contains(&it));
        let [attacks, heat] =
            [Overlay::Attacks, Overlay::Heat].map(|it| self.overlays.contains(&it));
        let code = self.code.or(has_code.then(CodeLanguage::default));
        subject.with_aspect(self.aspect).showing(
            Panels { code, has_stack, has_tree },
            attacks,
            heat,
        )
    }
}
