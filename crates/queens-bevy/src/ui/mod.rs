//! Panels and widgets, drawn with egui. They read a `View` and push commands, nothing else.

pub mod arrangement;
pub mod board_labels;
pub mod board_pointer;
pub mod code;
pub mod counters;
pub mod dividers;
pub mod figure;
pub mod focus;
pub mod help;
mod icons;
pub mod layout;
mod line_scroller;
mod memory;
pub mod menus;
pub mod messages;
mod output;
pub mod panels;
mod solutions;
pub mod stack;
mod text;
pub mod theme;
mod thumbnail;
mod timeline;
pub mod transport;
mod tree;
mod variables;
mod view;
mod virtual_list;
mod widgets;

pub use icons::Icon;
pub use layout::{Chooser, Parts, Regions};
pub use memory::{Memory, RunMemory};
pub use text::*;
pub use theme::{BODY, LARGE, ROUNDING, SMALL, bold, sans};
pub use view::View;
pub use widgets::*;
