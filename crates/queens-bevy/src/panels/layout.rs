//! Shares the window out, in points. The board is always the largest thing in it.

use crate::settings::{Method, Settings, Switch};
use bevy_egui::egui::{Rect, Vec2, pos2, vec2};
use queens_core::Algorithm;
use queens_present::Fill;

/// The interface is scaled so that the window has at least this many points at normal zoom.
const DESIGN_SIZE: Vec2 = vec2(1024.0, 720.0);
const GAP: f32 = 8.0;
const EDGE: f32 = 12.0;
/// The room beside the board for the array `Q`.
pub const ARRAY_DEPTH: f32 = 34.0;
const SWITCHES_WIDTH: f32 = 316.0;

pub struct Layout {
    pub top_bar: Rect,
    /// A square, frame included.
    pub board: Rect,
    pub counters: Rect,
    pub code: Vec<(Algorithm, Rect)>,
    pub stack: Option<Rect>,
    pub solutions: Option<Rect>,
    pub tree: Option<Rect>,
    pub bottom_bar: Rect,
    pub sentence: Rect,
    pub timeline: Rect,
    pub transport: Rect,
    pub switches: Rect,
}

/// Points to a logical pixel. Everything grows with the window, as a slide does.
pub fn scale(window: Vec2, settings: &Settings) -> f32 {
    ((window / DESIGN_SIZE).min_elem() * settings.zoom as f32 / 100.0).max(0.25)
}

/// The part `length` wide on the left, and the rest beyond a gap.
fn cut_left(rect: Rect, length: f32) -> (Rect, Rect) {
    (rect.with_max_x(rect.left() + length), rect.with_min_x(rect.left() + length + GAP))
}

fn cut_top(rect: Rect, length: f32) -> (Rect, Rect) {
    (rect.with_max_y(rect.top() + length), rect.with_min_y(rect.top() + length + GAP))
}

/// Splits `rect` between two things, if both are wanted.
fn share(rect: Rect, wanted: [bool; 2], split: impl Fn(Rect) -> (Rect, Rect)) -> [Option<Rect>; 2] {
    let (first, second) = if wanted == [true; 2] { split(rect) } else { (rect, rect) };
    [wanted[0].then_some(first), wanted[1].then_some(second)]
}

fn beside(part: f32) -> impl Fn(Rect) -> (Rect, Rect) {
    move |rect| cut_left(rect, (rect.width() - GAP) * part)
}

fn above(part: f32) -> impl Fn(Rect) -> (Rect, Rect) {
    move |rect| cut_top(rect, (rect.height() - GAP) * part)
}

impl Layout {
    pub fn new(screen: Rect, settings: &Settings) -> Self {
        let mut ever_narrower =
            (0..200).map(|turn| Self::sparing(screen, settings, 12.0 * turn as f32));
        let fitting =
            ever_narrower.find(|it| it.panels().all(|panel| panel.area() < it.board.area()));
        fitting.unwrap_or_else(|| Self::sparing(screen, settings, 0.0))
    }

    pub fn panels(&self) -> impl Iterator<Item = Rect> {
        let code = self.code.iter().map(|(_, rect)| *rect);
        code.chain(self.stack).chain(self.tree).chain(self.solutions)
    }

    fn sparing(screen: Rect, settings: &Settings, spare: f32) -> Self {
        let (top_bar, rest) = screen.split_top_bottom_at_y(screen.top() + 46.0);
        let (middle, bottom_bar) = rest.split_top_bottom_at_y(screen.bottom() - 118.0);
        let inside = bottom_bar.shrink2(vec2(EDGE, 5.0));
        let (sentence, controls) = inside.split_top_bottom_at_y(inside.top() + 38.0);
        let (mut timeline, mut transport) = controls.split_top_bottom_at_y(controls.top() + 30.0);
        let with_switches = if screen.width() < 1120.0 { &mut timeline } else { &mut transport };
        let switches;
        (*with_switches, switches) =
            cut_left(*with_switches, inside.width() - SWITCHES_WIDTH - GAP);

        let has_lessons = Switch::PANELS.into_iter().any(|panel| settings.is_on(panel));
        let middle = middle.shrink2(vec2(EDGE, 0.0)).with_max_y(middle.bottom() - GAP);
        let (board, side) = place_board(middle, settings, has_lessons, spare);
        let mut layout = Self {
            top_bar: top_bar.shrink2(vec2(EDGE, 0.0)),
            board,
            counters: side,
            code: Vec::new(),
            stack: None,
            solutions: None,
            tree: None,
            bottom_bar,
            sentence,
            timeline,
            transport,
            switches,
        };
        if has_lessons || settings.is_on(Switch::Solutions) {
            let panels;
            (layout.counters, panels) = cut_top(side, if has_lessons { 28.0 } else { 72.0 });
            layout.place_panels(panels, settings);
        }
        layout
    }

    fn place_panels(&mut self, room: Rect, settings: &Settings) {
        let [code, stack, tree, solutions] =
            [Switch::Code, Switch::Stack, Switch::Tree, Switch::Solutions]
                .map(|s| settings.is_on(s));
        let both = settings.method == Method::Both;
        let is_wide = room.width() > 640.0;

        let over_tree = if code {
            0.7
        } else if stack {
            0.46
        } else {
            0.3
        };
        let [upper, lower] = share(room, [code || stack || solutions, tree], above(over_tree));
        self.tree = lower;
        let Some(upper) = upper else { return };

        // Two listings need the whole width, and so does one in a narrow window.
        let code_on_top = code && if is_wide { both } else { !tree };
        let wanted = [code, stack || solutions];
        let [listings, rest] = match code_on_top {
            true => share(upper, wanted, above(if tree { 0.58 } else { 0.57 })),
            false => share(upper, wanted, beside(0.54)),
        };
        if let Some(rest) = rest {
            [self.stack, self.solutions] = match code && !code_on_top {
                true => share(rest, [stack, solutions], above(0.6)),
                false => share(rest, [stack, solutions], beside(if both { 0.68 } else { 0.58 })),
            };
        }
        if let Some(listings) = listings {
            let rects = match listings.width() > 1.1 * listings.height() {
                true => share(listings, [true, both], beside(0.5)),
                false => share(listings, [true, both], above(0.5)),
            };
            let algorithms = settings.method.algorithms().iter().copied();
            self.code = algorithms.zip(rects.into_iter().flatten()).collect();
        }
    }
}

/// The board's square, and the room left for panels when `spare` is taken from them.
fn place_board(middle: Rect, settings: &Settings, has_lessons: bool, spare: f32) -> (Rect, Rect) {
    let array = match settings.fill() {
        Fill::Columns => vec2(0.0, ARRAY_DEPTH),
        Fill::Rows => vec2(ARRAY_DEPTH + 6.0, 0.0),
    };
    let (room, side) = if middle.height() > middle.width() {
        cut_top(middle, middle.width().min(middle.height() * 0.58) + spare)
    } else if has_lessons {
        cut_left(middle, (middle.height() - array.y).min(middle.width() * 0.49) + array.x + spare)
    } else {
        let side_width = match settings.is_on(Switch::Solutions) {
            true => (middle.width() * 0.39).min(470.0),
            false => 190.0,
        };
        cut_left(middle, middle.width() - side_width - GAP + spare)
    };
    let length = (room.size() - array).min_elem();
    let centre = pos2(room.center().x - array.x / 2.0, room.center().y - array.y / 2.0);
    (Rect::from_center_size(centre, Vec2::splat(length)), side)
}
