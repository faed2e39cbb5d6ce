//! Panels and widgets, drawn with egui. They read a `View` and push commands, nothing else.

pub mod arrangement;
pub mod assignment;
pub mod board_labels;
pub mod board_pointer;
pub mod code;
pub mod counters;
pub mod dividers;
pub mod field;
pub mod figure;
pub mod focus;
mod fonts;
pub mod help;
mod icons;
mod inline_code;
pub mod layout;
mod line_scroller;
pub mod markdown;
mod memory;
pub mod menus;
pub mod messages;
mod output;
pub mod panels;
mod sharing;
mod shown_field;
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
pub mod virtual_list;
mod widgets;
mod wrapping;

pub use icons::Icon;
pub use layout::{BannerPlace, Chooser, Parts, Regions};
pub use memory::{Memory, RunMemory};
#[cfg(target_family = "wasm")]
pub use shown_field::ShownField;
pub use text::*;
pub use theme::{BODY, LARGE, ROUNDING, SMALL, bold, sans};
pub use view::View;
pub use widgets::*;
