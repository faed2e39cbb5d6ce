//! A count in a page: in its worker, with SIMD, or else between frames.

use queens_core::{BackgroundCount, Content, Position};
use serde_json::json;
use wasm_bindgen::prelude::*;

/// The most columns to fill between frames.
const LARGEST_BETWEEN_FRAMES: usize = 16;

// These are in xtask/web/counter.js.
#[wasm_bindgen(js_namespace = queensCounter)]
extern "C" {
    fn start(request: &str) -> u32;
    fn poll(id: u32) -> Option<f64>;
    fn stop(id: u32);
}

pub struct PageCount {
    id: u32,
    /// It is taken if the worker fails.
    position: Option<Position>,
    between_frames: Option<BackgroundCount>,
}

impl PageCount {
    pub fn start(position: Position) -> Self {
        let squares = [Content::Queen, Content::Blocked].into_iter().flat_map(|content| {
            position
                .squares_with(content)
                .map(move |it| json!([it.col.number(), it.row.number(), content == Content::Queen]))
        });
        let request = json!({"size": position.size().get(), "squares": Vec::from_iter(squares), "instructions": 0});
        Self { id: start(&request.to_string()), position: Some(position), between_frames: None }
    }

    pub fn poll(&mut self) -> Option<u64> {
        let count = poll(self.id)?;
        if count >= 0.0 {
            return Some(count as u64);
        }
        if let Some(position) = self.position.take() {
            self.between_frames = (position.queens_to_place() <= LARGEST_BETWEEN_FRAMES)
                .then(|| BackgroundCount::start(position));
        }
        self.between_frames.as_mut()?.poll()
    }

    pub fn has_given_up(&self) -> bool {
        self.position.is_none() && self.between_frames.is_none()
    }
}

impl Drop for PageCount {
    fn drop(&mut self) {
        stop(self.id);
    }
}
