//! Predict: questions about what a real run does next.

mod choice;
mod round;
mod search;
mod strategy;

pub use choice::ChoiceQuestion;
pub(crate) use round::at_step;
pub use round::{Answer, Ask, Prediction, USUAL_ROUND};
pub use search::{Kind, SearchQuestion};
pub use strategy::StrategyQuestion;
