//! How the other strategies look and read: on the board, in a sentence and on a chart.

mod board;
mod chart;
mod forms;
mod growth;
mod pen;
mod plot;

mod race_chart;
mod reach;
mod sentences;
mod small_boards;

pub use board::{Telling, board_picture, is_plot};
pub use chart::Chart;
pub use forms::{form_figure, form_variables};
pub use growth::Growth;

pub use reach::show_reach;
pub use sentences::percent;
