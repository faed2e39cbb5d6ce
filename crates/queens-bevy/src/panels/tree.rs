//! The search tree. Only the levels in view are laid out, and only the nodes in view are drawn.

use super::icons::Icon;
use super::theme::{SMALL, bold, sans};
use super::widgets::{Face, row};
use super::{View, text};
use crate::command::{Command, PanelCommand};
use bevy_egui::egui::{
    Align, Align2, Color32, Painter, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, Vec2, vec2,
};
use queens_core::{Goal, Queens};
use queens_present::tree::{self, Fate, Node};
use std::collections::HashMap;

const ZOOMS: (f32, f32) = (0.15, 4.0);
/// Steps that a lookup is charged even when it replays none.
const LOOKUP_FEE: u64 = 1_000;
const SUBTREES_KEPT: usize = 10_000;

#[derive(Default)]
pub struct TreeView {
    /// The zoom, and the point of the tree at the panel's middle. `None` follows the search.
    camera: Option<(f32, Vec2)>,
    subtrees: HashMap<Queens, Subtree>,
}

#[derive(Clone, Copy)]
struct Subtree {
    tries: u64,
    solutions: u64,
}

/// Maps the tree's own coordinates (0 to 1 across, a depth down) to the panel.
struct Lens {
    room: Rect,
    /// The tree's width, and the height of one level, at zoom 1.
    unit: Vec2,
    zoom: f32,
    middle: Vec2,
}

impl Lens {
    fn point(&self, x: f32, depth: usize) -> Pos2 {
        self.room.center() + (vec2(x, depth as f32) - self.middle) * self.unit * self.zoom
    }

    fn zoom_about(&mut self, factor: f32, fixed: Pos2) {
        let offset = (fixed - self.room.center()) / self.unit;
        let zoom = (self.zoom * factor).clamp(ZOOMS.0, ZOOMS.1);
        self.middle += offset / self.zoom - offset / zoom;
        self.zoom = zoom;
    }

    fn radius(&self) -> f32 {
        (self.unit.y * 0.38).min(13.0) * self.zoom.min(1.6)
    }
}

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, memory: &mut TreeView) {
    let card = view.card(ui, rect, &view.words.get("tree"));
    let header = &mut row(ui, card.header, Align::Max);
    view.icon_button(header, "tree-fit", Icon::Target, Face::Bare);
    view.icon_button(header, "tree-zoom-in", Icon::Plus, Face::Bare);
    view.icon_button(header, "tree-zoom-out", Icon::Minus, Face::Bare);
    legend(ui.painter(), view, card.header.with_max_x(header.min_rect().left()));

    let response = view.sense(ui, "tree-canvas", card.body, Sense::CLICK | Sense::DRAG);
    let lens = memory.lens(ui, view, &response);
    let painter = &ui.painter().with_clip_rect(card.body);
    let reach = card.body.height() / 2.0 / (lens.unit.y * lens.zoom) + 1.0;
    let depths =
        (lens.middle.y - reach).max(0.0) as usize..=(lens.middle.y + reach).ceil() as usize;
    let mut nodes = tree::nodes(view.session.cursor(), depths);
    let place = |node: &Node| lens.point(node.x, node.path.len());
    let in_view = |node: &Node| card.body.expand(30.0).contains(place(node));
    nodes.retain(|node| {
        in_view(node) || node.fate == Fate::Open || node.path == *view.session.cursor().path()
    });

    draw_edges(painter, view, &lens, &nodes);
    let root = Node { path: Queens::EMPTY, fate: Fate::Open, x: 0.5, parent_x: 0.5 };
    painter.circle_filled(place(&root), lens.radius() * 0.55, view.theme.accent);
    for node in &nodes {
        let subtree =
            (node.fate == Fate::Folded).then(|| memory.subtree(view, node.path)).flatten();
        draw_node(painter, view, place(node), lens.radius(), node, subtree);
    }

    let Some(pointer) =
        response.hover_pos().or(response.interact_pointer_pos()).filter(|_| !response.dragged())
    else {
        return;
    };
    let distance = |node: &&Node| place(node).distance(pointer);
    let reachable =
        nodes.iter().chain([&root]).filter(|node| distance(node) < lens.radius().max(6.0) * 1.7);
    if let Some(node) = reachable.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
        painter.circle_stroke(place(node), lens.radius() + 4.0, (1.5, view.theme.text));
        view.on_click(&response, Command::Seek(Goal::Enter(node.path)));
        let is_finished = matches!(node.fate, Fate::Folded | Fate::Finished);
        let subtree = is_finished.then(|| memory.subtree(view, node.path)).flatten();
        bevy_egui::egui::Tooltip::always_open(
            ui.ctx().clone(),
            ui.layer_id(),
            response.id,
            place(node),
        )
        .gap(lens.radius() + 8.0)
        .show(|ui| describe(ui, view, node, subtree));
    }
}

impl TreeView {
    fn lens(&mut self, ui: &Ui, view: &View, response: &Response) -> Lens {
        let (cursor, room) = (view.session.cursor(), response.rect);
        let n = cursor.size().get() as f32;
        let (narrowest, lowest) =
            if tree::is_whole(cursor.size()) { (0.0, 12.0) } else { (54.0 * n, 32.0) };
        let unit = vec2(
            (room.width() - 12.0).max(narrowest),
            (room.height() / (n + 0.8)).clamp(lowest, 90.0),
        );
        let following = || {
            let half = room.size() / unit / 2.0;
            let x =
                cursor.path().last().map_or(0.5, |square| (square.row.index() as f32 + 0.5) / n);
            let within = |wanted: f32, half: f32, low: f32, high: f32| match high - low
                > 2.0 * half + 0.01
            {
                true => wanted.clamp(low + half, high - half),
                false => (low + high) / 2.0,
            };
            // Moving by half a panel at a time keeps the picture still while one column is tried.
            let x = (x / half.x).round() * half.x;
            let depth = cursor.path().len() as f32 + 0.6 - half.y;
            (1.0, vec2(within(x, half.x, 0.0, 1.0), within(depth, half.y, -0.3, n + 0.5)))
        };
        if view.asked.contains(&PanelCommand::FollowTree) {
            self.camera = None;
        }
        let before = self.camera.unwrap_or_else(following);
        let mut lens = Lens { room, unit, zoom: before.0, middle: before.1 };
        lens.middle -= response.drag_delta() / unit / lens.zoom;
        if let Some(pointer) = response.hover_pos() {
            let factor =
                ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 300.0).exp());
            if factor != 1.0 {
                lens.zoom_about(factor, pointer);
            }
        }
        for (command, factor) in
            [(PanelCommand::ZoomTreeIn, 1.4), (PanelCommand::ZoomTreeOut, 1.0 / 1.4)]
        {
            if view.asked.contains(&command) {
                lens.zoom_about(factor, room.center());
            }
        }
        if (lens.zoom, lens.middle) != before {
            lens.middle = lens.middle.clamp(Vec2::ZERO, vec2(1.0, n));
            self.camera = Some((lens.zoom, lens.middle));
        }
        lens
    }

    /// The work done below a finished node: the counters on leaving it, less those on entering.
    fn subtree(&mut self, view: &mut View, path: Queens) -> Option<Subtree> {
        if let Some(known) = self.subtrees.get(&path) {
            return Some(*known);
        }
        view.budget = view.budget.saturating_sub(LOOKUP_FEE);
        let playback = Some(view.session.playback()).filter(|_| view.budget > 0)?;
        let entered = playback.look_up(Goal::Enter(path), &mut view.budget)?.counters();
        let left = playback.look_up(Goal::Leave(path), &mut view.budget)?.counters();
        if self.subtrees.len() == SUBTREES_KEPT {
            self.subtrees.clear();
        }
        let subtree = Subtree {
            tries: left.tries - entered.tries,
            solutions: left.solutions - entered.solutions,
        };
        self.subtrees.insert(path, subtree);
        Some(subtree)
    }
}

fn draw_edges(painter: &Painter, view: &View, lens: &Lens, nodes: &[Node]) {
    let (cursor, theme) = (view.session.cursor(), view.theme);
    let tried = nodes.iter().filter(|node| node.fate != Fate::Untried);
    let (on_path, others): (Vec<&Node>, Vec<&Node>) =
        tried.partition(|node| cursor.path().rows().starts_with(node.path.rows()));
    for (nodes, stroke) in
        [(others, (1.0, theme.wash(theme.text, 0.36))), (on_path, (3.0, theme.accent))]
    {
        for node in nodes {
            let depth = node.path.len();
            let (from, to) = (lens.point(node.parent_x, depth - 1), lens.point(node.x, depth));
            // Straight edges to a wide row of children would lie on top of one another.
            let elbows = [from.x, to.x].map(|x| Pos2::new(x, (from.y + to.y) / 2.0));
            let elbows =
                elbows.into_iter().filter(|_| !tree::is_whole(cursor.size()) && from.x != to.x);
            painter.line([from].into_iter().chain(elbows).chain([to]).collect(), stroke);
        }
    }
}

fn draw_node(
    painter: &Painter,
    view: &View,
    at: Pos2,
    radius: f32,
    node: &Node,
    subtree: Option<Subtree>,
) {
    let theme = view.theme;
    let label = |at: Pos2, text: String, scale: f32, ink| {
        if radius >= 6.0 {
            painter.text(at, Align2::CENTER_CENTER, text, bold((radius * scale).floor()), ink);
        }
    };
    let row = node.path.last().map_or(0, |square| square.row.number()).to_string();
    match node.fate {
        Fate::Untried => {
            painter.circle_filled(at, (radius * 0.2).max(1.0), theme.line);
        }
        Fate::DeadEnd => {
            painter.circle_filled(at, radius * 0.45, theme.surface);
            Icon::Cross.paint(painter, at, radius, theme.danger);
        }
        Fate::Trying => {
            painter.circle(at, radius, theme.surface, (2.0, theme.accent));
            label(at, "?".into(), 1.35, theme.text);
        }
        Fate::Open => {
            painter.circle_filled(at, radius, theme.accent);
            label(at, row, 1.35, theme.on_accent);
        }
        Fate::Finished => {
            painter.circle(at, radius, theme.raised, (1.0, theme.muted));
            label(at, row, 1.35, theme.text);
        }
        Fate::Solution => Icon::Star.paint(painter, at, radius * 2.5, theme.success),
        Fate::Folded => {
            let is_fruitful = subtree.is_some_and(|subtree| subtree.solutions > 0);
            let edge = if is_fruitful { theme.success } else { theme.muted };
            painter.add(folded_shape(at, radius, theme.raised, edge));
            label(
                at + vec2(0.0, radius * 0.2),
                subtree.map_or("…".into(), |s| text::brief(s.tries)),
                1.1,
                theme.text,
            );
            if is_fruitful {
                Icon::Star.paint(
                    painter,
                    at + vec2(1.45, -0.7) * radius,
                    radius * 1.2,
                    theme.success,
                );
            }
        }
    }
}

fn folded_shape(at: Pos2, radius: f32, fill: Color32, edge: Color32) -> Shape {
    let corners = [(0.0, -1.0), (1.3, -0.35), (1.9, 0.95), (-1.9, 0.95), (-1.3, -0.35)];
    let corners = corners.map(|(x, y)| at + vec2(x, y) * radius);
    Shape::convex_polygon(corners.into(), fill, Stroke::new(1.0, edge))
}

fn legend(painter: &Painter, view: &View, room: Rect) {
    let mut x = room.left() + 14.0;
    let entries = [
        (Fate::DeadEnd, "tree-dead-end"),
        (Fate::Solution, "tree-solution"),
        (Fate::Folded, "tree-folded"),
    ];
    for (fate, id) in entries {
        let words = view.words.get(id);
        let end = x + 16.0 + text::width(painter, &words, &sans(SMALL));
        if end > room.right() || (fate == Fate::Folded && tree::is_whole(view.scene.size)) {
            return;
        }
        let at = Pos2::new(x, room.center().y);
        match fate {
            Fate::DeadEnd => Icon::Cross.paint(painter, at, 11.0, view.theme.danger),
            Fate::Solution => Icon::Star.paint(painter, at, 16.0, view.theme.success),
            _ => {
                painter.add(folded_shape(at, 5.5, view.theme.raised, view.theme.muted));
            }
        }
        painter.text(
            at + vec2(14.0, 0.0),
            Align2::LEFT_CENTER,
            words,
            sans(SMALL),
            view.theme.muted,
        );
        x = end + 22.0;
    }
}

fn describe(ui: &mut Ui, view: &View, node: &Node, subtree: Option<Subtree>) {
    let words = view.words;
    let (_, picture) = ui.allocate_space(Vec2::splat(168.0));
    view.node_thumbnail(ui.painter(), picture.shrink(2.0), &node.path);
    let place =
        node.path.last().map_or_else(|| words.get("tree-root"), |square| words.square(square));
    let size = subtree.map(|s| {
        words.with("tree-subtree", [("tries", s.tries.into()), ("solutions", s.solutions.into())])
    });
    for line in [Some(place), size, Some(words.get("tree-travel"))].into_iter().flatten() {
        let line = text::wrapped(ui.painter(), &line, sans(SMALL), view.theme.text, 168.0);
        let (_, rect) = ui.allocate_space(line.size());
        ui.painter().galley(rect.min, line, view.theme.text);
    }
}
