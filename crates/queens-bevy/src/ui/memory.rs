//! What the panels keep from one frame to the next.

use super::arrangement::Arrangement;
use super::fonts::Fonts;
use super::shown_field::ShownField;
use crate::model::{Offer, StackFrame};
use bevy::prelude::Resource;
use bevy_egui::egui::{Id, Rect, TextureHandle, Vec2};
use queens_core::Path;
use queens_course::lesson::Picture;
use queens_present::art::Palette;
use queens_present::art::look::Figure;
use std::collections::{HashMap, HashSet};

#[derive(Resource, Default)]
pub struct Memory {
    pub fonts: Fonts,
    /// Those of a lesson that have been shown.
    pub pictures: Vec<(Picture, TextureHandle)>,
    /// Where each control was last drawn, for tests that click them.
    pub targets: Vec<(String, Rect)>,
    /// The boxes to type in, of this frame and of the one before.
    pub fields: Vec<ShownField>,
    pub earlier_fields: Vec<Id>,
    /// The same for the buttons of notices.
    pub offers: Vec<Offer>,
    pub earlier_offers: Vec<Offer>,
    /// The pictures in the style menu, by the name of their control.
    pub previews: HashMap<String, TextureHandle>,
    pub arrangement: Arrangement,
    /// The name of the control that has the keyboard's focus.
    pub focused: Option<String>,
    /// The first and the last that Tab reaches. From there, it leaves a page.
    pub end_stops: [Option<String>; 2],
    pub run: RunMemory,
}

/// Forgotten whenever another run is shown.
#[derive(Default)]
pub struct RunMemory {
    pub number: u64,
    /// While the step box is being typed in: what it had at first, and what it has now.
    pub typed_step: Option<(String, String)>,
    /// The rows of the list above the view, or `None` to follow its end as it grows.
    pub list_top: Option<f64>,
    pub revealed_row: Option<u64>,
    pub tree_zoom: Option<f32>,
    /// The tree's point at the panel's middle. `None` follows the search.
    pub tree_middle: Option<Vec2>,
    /// The tries and the solutions below finished nodes.
    pub subtrees: HashMap<Path, [u64; 2]>,
    /// The rows of the solutions list that have been seen, for a problem other than queens: each answer and its picture.
    pub answers: HashMap<u64, (String, Figure, Palette)>,
    /// The latest call at each level, so that one that has returned can slide away.
    pub calls: Vec<StackFrame>,
    /// In the tree of calls: whether those that have returned are folded, once she has said, and those that she has clicked.
    pub folds_finished: Option<bool>,
    pub toggled_calls: HashSet<u32>,
    /// Of the lines that have been seen.
    pub widest_call: f32,
}
