//! The code, the call stack and the tree, beside a board.

use super::tree::sign;
use crate::art::look::Area;
use crate::art::typesetting::Anchor::{Left, Right};
use crate::code::{Call, CodeLanguage, CodeStyle, Edition, Listing, ProgramState, TokenKind};
use crate::export::drawing::{Drawing, circle, line, plate};
use crate::export::studio::Studio;
use crate::text::Named;
use crate::tree::{self, Fate};
use queens_core::{Algorithm, Bug, Cursor};

const GAP: f32 = 14.0;
const MARGIN: f32 = 20.0;
/// With this much beside a board and its caption, the whole is about 16:9.
const USUAL_WIDTH: f32 = 720.0;
const LEAST_WIDTH: f32 = 480.0;

/// Which are shown.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Panels {
    pub code: Option<CodeLanguage>,
    pub is_iterative: bool,
    /// A faulty program in place of the right one, and whether it is mended.
    pub bug: Option<(Bug, bool)>,
    pub has_stack: bool,
    pub has_tree: bool,
}

impl Panels {
    /// Widens the drawing, as far as the `aspect` if there is one, and fills the new room.
    pub fn add_to(
        self,
        drawing: &mut Drawing,
        studio: &Studio,
        cursor: &Cursor,
        aspect: Option<f32>,
    ) {
        if self.code.is_none() && !self.has_stack && !self.has_tree {
            return;
        }
        let (left, height) = (drawing.width, drawing.height);
        let room = aspect.map_or(USUAL_WIDTH, |it| (height * it - left).max(LEAST_WIDTH));
        drawing.grow([0.0; 2], [(left + room).floor(), height]);
        let all =
            Area { left, top: MARGIN, right: drawing.width - MARGIN, bottom: height - MARGIN };
        let (mut upper, mut lower) = (all, all);
        let has_upper = self.code.is_some() || self.has_stack;
        if has_upper && (self.has_tree || self.code.is_some() && self.has_stack) {
            upper.bottom = all.at(0.0, 0.5)[1];
            lower.top = upper.bottom + GAP;
        }
        let (mut code, mut stack) = (upper, upper);
        match (self.code, self.has_stack, self.has_tree) {
            (Some(_), true, true) => {
                code.right = upper.at(0.6, 0.0)[0];
                stack.left = code.right + GAP;
            }
            (Some(_), true, false) => stack = lower,
            _ => {}
        }
        let mut panel = Panel { drawing, studio, cursor };
        if let Some(code_language) = self.code {
            panel.code(code, code_language, self);
        }
        if self.has_stack {
            panel.stack(stack);
        }
        if self.has_tree {
            panel.tree(lower);
        }
    }
}

struct Panel<'a> {
    drawing: &'a mut Drawing,
    studio: &'a Studio,
    cursor: &'a Cursor,
}

impl Panel<'_> {
    /// Returns the room under its title.
    fn card(&mut self, area: Area, title: &str) -> Area {
        let palette = self.studio.palette;
        self.drawing.fill(plate(area, 10.0), palette.surface);
        self.drawing.stroke(plate(area, 10.0), palette.surface.mix(palette.text, 0.2), 1.0);
        let style = self.studio.text(17.0).bold().coloured(palette.muted());
        let title = self.studio.words.get(title);
        self.drawing.text(title, [area.left + GAP, area.top + 21.0], Left, style);
        Area {
            left: area.left + 8.0,
            top: area.top + 42.0,
            right: area.right - 8.0,
            bottom: area.bottom - 8.0,
        }
    }

    fn band(&mut self, area: Area, is_lit: bool) {
        let palette = self.studio.palette;
        let colour =
            if is_lit { palette.surface.mix(palette.accent, 0.3) } else { palette.raised() };
        let radius = (area.height() / 4.0).min(5.0);
        self.drawing.fill(plate(area, radius), colour);
    }

    /// From the search routine to the call that starts it, or all of a faulty program.
    fn code(
        &mut self,
        area: Area,
        language: CodeLanguage,
        Panels { is_iterative, bug, .. }: Panels,
    ) {
        let (studio, cursor, palette, fill) =
            (self.studio, self.cursor, self.studio.palette, self.studio.words.fill());
        let algorithm = if is_iterative { Algorithm::Iterative } else { Algorithm::Recursive };
        let area = self
            .card(area, &bug.map_or(format!("method-{}", algorithm.name()), |_| "mode-bug".into()));
        let (style, position) = (CodeStyle { language, ..CodeStyle::default() }, cursor.position());
        let listing = match bug {
            Some((bug, is_mended)) => {
                let edition = if is_mended { Edition::Mended } else { Edition::Faulty };
                Listing::faulty(language, bug, edition, cursor.size(), fill)
            }
            None => Listing::new(style, algorithm, position, fill),
        };
        let running = listing.line_of(ProgramState::of(algorithm, cursor).line);
        let first = bug.map_or(*listing.routine().start(), |_| 0);
        let lines = &listing.lines()[first..];
        let longest =
            listing.text().lines().skip(first).map(|it| it.chars().count()).max().unwrap_or(0);
        let advance = studio.text(1.0).code().width("0");
        let size = (area.width() / ((longest + 4) as f32 * advance))
            .min(area.height() / (1.3 * lines.len() as f32))
            .min(26.0);
        let style = studio.text(size).code();
        for (place, tokens) in lines.iter().enumerate() {
            let row = Area::from_corner(
                [area.left, area.top + place as f32 * 1.3 * size],
                [area.width(), 1.3 * size],
            );
            if running == Some(first + place) {
                self.band(row, true);
            }
            let [mut x, y] = [row.left + 3.4 * advance * size, row.at(0.0, 0.5)[1]];
            let number = style.sized(0.85 * size).coloured(palette.muted());
            self.drawing.text(first + place + 1, [x - advance * size, y], Right, number);
            for token in tokens {
                let [keyword, routine] = palette.syntax();
                let colour = match token.kind {
                    TokenKind::Keyword => keyword,
                    TokenKind::Routine => routine,
                    TokenKind::Literal => palette.success(),
                    TokenKind::Plain => palette.text,
                };
                self.drawing.text(&token.text, [x, y], Left, style.coloured(colour));
                x += style.width(&token.text);
            }
        }
    }

    fn stack(&mut self, area: Area) {
        let (area, calls) = (self.card(area, "call-stack"), Call::stack(self.cursor));
        let (studio, levels) = (self.studio, self.cursor.size().get() + 1);
        let (height, (outer, inner)) =
            ((area.height() / levels as f32).min(48.0), studio.words.fill().orient("col", "row"));
        for (level, Call { col, row }) in calls.iter().enumerate() {
            let place = Area::from_corner(
                [area.left, area.top + level as f32 * height],
                [area.width(), 0.9 * height],
            );
            let is_running = level + 1 == calls.len();
            self.band(place, is_running);
            let local = row.map(|row| format!(" {inner}={row}")).unwrap_or_default();
            let style = studio
                .text((0.62 * height).min(22.0))
                .code()
                .fitted("place(col=10) row=10", place.width() - 16.0);
            let (text, y) = (format!("place({outer}={col}){local}"), place.at(0.0, 0.5)[1]);
            self.drawing.text(text, [place.left + 8.0, y], Left, style);
            if place.width() > 400.0 {
                let state =
                    studio.words.get(if is_running { "stack-running" } else { "stack-waiting" });
                let style = studio.text(0.85 * style.size).coloured(studio.palette.muted());
                self.drawing.text(state, [place.right - 8.0, y], Right, style);
            }
        }
    }

    fn tree(&mut self, area: Area) {
        let (area, palette, n) =
            (self.card(area, "tree"), self.studio.palette, self.cursor.size().get());
        let (nodes, path) = (tree::nodes(self.cursor, 0..=n), self.cursor.path());
        let level = area.height() / (n as f32 + 0.7);
        let across = if tree::is_whole(self.cursor.size()) { 64.0 } else { 4.0 * n as f32 };
        let radius = (0.34 * level).min(area.width() / across).min(15.0);
        let point =
            |x: f32, depth: usize| [area.at(x, 0.0)[0], area.top + (depth as f32 + 0.1) * level];
        for node in nodes.iter().filter(|node| node.fate != Fate::Untried) {
            let depth = node.path.len();
            let (from, to) = (point(node.parent_x, depth - 1), point(node.x, depth));
            let elbows = [from[0], to[0]].map(|x| [x, (from[1] + to[1]) / 2.0]);
            let elbows = elbows.into_iter().filter(|_| !tree::is_whole(self.cursor.size()));
            let edge = line([from].into_iter().chain(elbows).chain([to]));
            match path.rows().starts_with(node.path.rows()) {
                true => self.drawing.stroke(edge, palette.accent, 3.0),
                false => self.drawing.stroke(edge, palette.surface.mix(palette.text, 0.36), 1.0),
            }
        }
        self.drawing.fill(circle(point(0.5, 0), 0.55 * radius), palette.accent);
        for node in &nodes {
            // The place of a cross, or of a square not yet tried, says which row it is.
            let row =
                node.path.last().filter(|_| !matches!(node.fate, Fate::DeadEnd | Fate::Untried));
            let row = row.map(|square| square.row.number().to_string()).unwrap_or_default();
            let fate = if node.fate == Fate::Folded { Fate::Finished } else { node.fate };
            let at = point(node.x, node.path.len());
            sign(self.drawing, self.studio, (at, palette.surface), radius, fate, &row);
        }
    }
}
