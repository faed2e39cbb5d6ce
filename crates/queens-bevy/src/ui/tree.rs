//! The search tree. Only the nodes in view are drawn.

use super::figure;
use super::focus::{Role, describe};
use super::icons::Icon;
use super::text::{Text, smallest, width};
use super::theme::{SMALL, bold, colour, sans};
use super::view::{OnClick, View};
use super::widgets::Face;
use crate::model::Panel;
use crate::model::{Keyboard, PanelCommand, keys};
use crate::player::Play;
use bevy_egui::egui::{
    Align2, Painter, Pos2, Rect, Response, Sense, Shape, Stroke, Tooltip, Ui, Vec2, vec2,
};
use queens_core::{Goal, Path};
use queens_present::art::look::{self, NodeLook};
use queens_present::brief;
use queens_present::tree::{Fate, Node, Outline};

const ZOOMS: (f32, f32) = (0.15, 4.0);
/// Steps that a lookup is charged even when it replays none.
const LOOKUP_FEE: u64 = 1_000;
const SUBTREES_KEPT: usize = 10_000;

/// The tries and the solutions below a node, once they are known.
type Subtree = Option<[u64; 2]>;

/// Maps the tree's own coordinates (0 to 1 across, a depth down) to the panel.
struct Projection {
    room: Rect,
    /// The tree's width, and the height of one level, at zoom 1.
    unit: Vec2,
    zoom: f32,
    middle: Vec2,
}

impl Projection {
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

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, player: &dyn Play, on_click: OnClick<Path>) {
    let title = view.words.get("tree");
    let card = view.card_with(ui, rect, &title, |view, header| {
        view.enlarge_button(header, Panel::Tree);
        view.icon_button(header, &keys::TREE_FIT, Icon::Target, Face::Bare);
        if rect.width() > 220.0 + 2.0 * view.room.least {
            view.icon_button(header, &keys::TREE_ZOOM_IN, Icon::Plus, Face::Bare);
            view.icon_button(header, &keys::TREE_ZOOM_OUT, Icon::Minus, Face::Bare);
        }
    });
    legend(ui.painter(), view, card.header);

    let response = view.sense(ui, "tree-canvas", card.body, Sense::click_and_drag());
    let queens = || view.words.numbers(view.frame.playhead.now.path().queens());
    let path = view.frame.search.as_ref().map_or_else(queens, |search| search.labels().join(" "));
    describe(&response, Role::Canvas, &title, |node| node.set_description(path));
    view.add_stop("tree-canvas", &response, Keyboard::Area(&keys::NUDGE_KEYS));
    let projection = projection(ui, view, &response);
    let painter = &ui.painter().with_clip_rect(card.body);
    let place = |node: &Node| projection.point(node.x, node.path.len());
    let (path, near) = (view.frame.playhead.now.path(), card.body.expand(30.0));
    // The path's edges may cross the panel from outside it.
    let levels = card.body.y_range().expand(2.0 * projection.unit.y * projection.zoom);
    let is_drawn = |node: &&Node| {
        near.contains(place(node))
            || (levels.contains(place(node).y) && path.starts_with(&node.path))
    };
    let nodes: Vec<&Node> = view.frame.tree.nodes.iter().filter(is_drawn).collect();

    draw_edges(painter, view, &projection, &nodes);
    let root =
        Node { path: Path::EMPTY, fate: Fate::Open, x: 0.5, parent_x: 0.5, label: None, cut: None };
    painter.circle_filled(place(&root), projection.radius() * 0.55, view.theme.accent);
    for node in &nodes {
        let subtree =
            (node.fate == Fate::Folded).then(|| subtree(view, player, node.path)).flatten();
        draw_node(painter, view, (place(node), projection.radius()), node, subtree);
        node.cut.as_ref().inspect(|cut| draw_cut(painter, view, &projection, place(node), cut));
    }

    let pointer = response.hover_pos().or(response.interact_pointer_pos());
    let Some(pointer) = pointer.filter(|_| !response.dragged()) else { return };
    let distance = |node: &&Node| place(node).distance(pointer);
    let reach = projection.radius().max(6.0) * 1.7;
    let reachable = nodes.iter().copied().chain([&root]).filter(|node| distance(node) < reach);
    if let Some(node) = reachable.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
        painter.circle_stroke(place(node), projection.radius() + 4.0, (1.5, view.theme.text));
        on_click.inspect(|command| view.on_click(&response, command(node.path)));
        let is_finished = matches!(node.fate, Fate::Folded | Fate::Finished);
        let subtree = is_finished.then(|| subtree(view, player, node.path)).flatten();
        let tip = Tooltip::always_open(ui.ctx().clone(), ui.layer_id(), response.id, place(node));
        tip.gap(projection.radius() + 8.0).show(|ui| explain(ui, view, node, subtree));
    }
}

fn projection(ui: &Ui, view: &mut View, response: &Response) -> Projection {
    let (tree, path, room) = (&view.frame.tree, view.frame.playhead.now.path(), response.rect);
    let (Outline { width, is_whole, has_cuts, .. }, n) = (tree.outline, tree.outline.levels as f32);
    let (narrowest, lowest) = match (is_whole, has_cuts) {
        (true, false) => (0.0, 12.0),
        (true, true) => (14.0 * tree.breadth, 26.0),
        (false, _) => (44.0 * width as f32, 22.0),
    };
    let unit = vec2(
        (room.width() - 12.0).max(narrowest),
        (room.height() / (n + if has_cuts { 1.2 } else { 0.8 })).clamp(lowest, 90.0),
    );
    let following = |zoom: f32| {
        let half = room.size() / unit / zoom / 2.0;
        let x = tree.nodes.iter().find(|node| node.path == path).map_or(0.5, |node| node.x);
        let within = |wanted: f32, half: f32, low: f32, high: f32| {
            let fits = high - low <= 2.0 * half + 0.01;
            if fits { (low + high) / 2.0 } else { wanted.clamp(low + half, high - half) }
        };
        // Moving by half a panel at a time keeps the picture still while one column is tried.
        let x = (x / half.x).round() * half.x;
        let depth = path.len() as f32 + 0.6 - half.y;
        vec2(
            within(x, half.x, 0.0, 1.0),
            within(depth, half.y, -0.3, n + if has_cuts { 0.9 } else { 0.5 }),
        )
    };
    let (nudge, memory) = (view.nudge(response), &mut view.memory.run);
    let (zoom, mut follows) = (memory.tree_zoom.unwrap_or(1.0), memory.tree_middle.is_none());
    let middle = memory.tree_middle.unwrap_or_else(|| following(zoom));
    let mut projection = Projection { room, unit, zoom, middle };
    let pinch = ui.input(|input| input.multi_touch()).filter(|it| room.contains(it.start_pos));
    let pulled = response.drag_delta() * f32::from(pinch.is_none()) - nudge * 40.0;
    projection.middle -= pulled / unit / zoom;
    follows &= pulled == Vec2::ZERO;
    if let Some(pointer) = pinch.map(|it| it.center_pos).or(response.hover_pos()) {
        let factor =
            ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 300.0).exp());
        projection.zoom_about(factor, pointer);
    }
    for asked in view.asked {
        match asked {
            PanelCommand::ZoomTree(factor) => projection.zoom_about(*factor, room.center()),
            // Asked again, it also gives the zoom up.
            PanelCommand::FollowTree if follows => projection.zoom = 1.0,
            PanelCommand::FollowTree => follows = true,
            _ => {}
        }
    }
    memory.tree_zoom = Some(projection.zoom);
    memory.tree_middle = (!follows).then(|| projection.middle.clamp(Vec2::ZERO, vec2(1.0, n)));
    projection.middle = memory.tree_middle.unwrap_or_else(|| following(projection.zoom));
    projection
}

/// The tries and solutions below a finished node: the counters on leaving it, less those on entering.
fn subtree(view: &mut View, player: &dyn Play, path: Path) -> Subtree {
    let known = &mut view.memory.run.subtrees;
    if !known.contains_key(&path) {
        view.budget = view.budget.saturating_sub(LOOKUP_FEE);
        let player = Some(player).filter(|_| view.budget > 0)?;
        let entered = player.look_up(Goal::Enter(path), &mut view.budget)?.counters();
        let left = player.look_up(Goal::Leave(path), &mut view.budget)?.counters();
        if known.len() == SUBTREES_KEPT {
            known.clear();
        }
        known.insert(path, [left.tries - entered.tries, left.solutions - entered.solutions]);
    }
    known.get(&path).copied()
}

fn draw_edges(painter: &Painter, view: &View, projection: &Projection, nodes: &[&Node]) {
    let (is_whole, path, theme) =
        (view.frame.tree.outline.is_whole, view.frame.playhead.now.path(), view.theme);
    let tried = nodes.iter().copied().filter(|node| node.fate != Fate::Untried);
    let (on_path, others): (Vec<&Node>, Vec<&Node>) =
        tried.partition(|node| path.starts_with(&node.path));
    for (nodes, stroke) in
        [(others, (1.0, theme.wash(theme.text, 0.36))), (on_path, (3.0, theme.accent))]
    {
        for node in nodes {
            let depth = node.path.len();
            let (from, to) =
                (projection.point(node.parent_x, depth - 1), projection.point(node.x, depth));
            // Straight edges to a wide row of children would lie on top of one another.
            let elbows = [from.x, to.x].map(|x| Pos2::new(x, (from.y + to.y) / 2.0));
            let elbows = elbows.into_iter().filter(|_| !is_whole && from.x != to.x);
            painter.line([from].into_iter().chain(elbows).chain([to]).collect(), stroke);
        }
    }
}

fn draw_node(painter: &Painter, view: &View, place: (Pos2, f32), node: &Node, subtree: Subtree) {
    let ((at, radius), palette) = (place, view.theme.palette);
    let label = match node.fate {
        Fate::Folded => subtree.map_or("…".into(), |[tries, _]| brief(tries)),
        _ => node.label(view.words),
    };
    if subtree.is_some_and(|[_, solutions]| solutions > 0) {
        paint(painter, at, radius, NodeLook::folded(label, palette, palette.success()));
        Icon::Star.paint(painter, at + vec2(1.45, -0.9) * radius, radius * 1.2, view.theme.success);
    } else {
        paint(painter, at, radius, NodeLook::new(node.fate, label, palette, palette.surface));
    }
}

/// Why a choice was refused: under its cross in a whole tree, and otherwise beside it, as far as there is room.
fn draw_cut(painter: &Painter, view: &View, projection: &Projection, at: Pos2, cut: &str) {
    let (tree, font, radius) =
        (&view.frame.tree, sans((SMALL - 3.0).max(smallest(painter))), projection.radius());
    let (span, ink) = (projection.unit.x * projection.zoom, view.theme.danger);
    let needed = width(painter, cut, &font);
    if tree.outline.is_whole && needed < 2.7 * span / tree.breadth {
        painter.text(at + vec2(0.0, 0.4 * radius), Align2::CENTER_TOP, cut, font, ink);
    } else if !tree.outline.is_whole && needed + 1.6 * radius < span / tree.outline.width as f32 {
        painter.text(at + vec2(0.6 * radius, 0.0), Align2::LEFT_CENTER, cut, font, ink);
    }
}

fn paint(painter: &Painter, at: Pos2, radius: f32, look: NodeLook) {
    painter.extend(look.shapes.into_iter().map(|(shape, fill)| match shape {
        look::Shape::Disc(size) => Shape::circle_filled(at, (size * radius).max(1.0), colour(fill)),
        look::Shape::Polygon(corners) => {
            let corners = corners.into_iter().map(|corner| at + Vec2::from(corner) * radius);
            Shape::convex_polygon(corners.collect(), colour(fill), Stroke::NONE)
        }
    }));
    if let Some((label, ink)) = look.label.filter(|_| radius >= 0.6 * smallest(painter)) {
        let font = bold((radius * look.label_size).round().max(smallest(painter)));
        painter.text(at, Align2::CENTER_CENTER, label, font, colour(ink));
    }
}

fn legend(painter: &Painter, view: &View, room: Rect) {
    let mut x = room.left() + 14.0;
    let entries = [
        (Fate::DeadEnd, "tree-dead-end", 11.0),
        (Fate::Solution, "tree-solution", 5.5),
        (Fate::Folded, "tree-folded", 5.5),
    ];
    for (fate, id, radius) in entries {
        let words = view.words.get(if fate == Fate::DeadEnd && view.scene.is_some() {
            "tree-refused"
        } else {
            id
        });
        let end = x + 16.0 + width(painter, &words, &sans(SMALL));
        if end > room.right() || (fate == Fate::Folded && view.frame.tree.outline.is_whole) {
            return;
        }
        let at = Pos2::new(x, room.center().y);
        let (palette, start) = (view.theme.palette, at + vec2(14.0, 0.0));
        paint(painter, at, radius, NodeLook::new(fate, String::new(), palette, palette.surface));
        painter.text(start, Align2::LEFT_CENTER, words, sans(SMALL), view.theme.muted);
        x = end + 22.0;
    }
}

fn explain(ui: &mut Ui, view: &View, node: &Node, subtree: Subtree) {
    let words = view.words;
    let (_, picture) = ui.allocate_space(Vec2::splat(168.0));
    let place = match &view.frame.search {
        Some(search) => {
            // Played afresh, a path would not meet the bound that has cut it.
            let there = search
                .instance
                .following(node.path.first(node.path.len() - usize::from(node.cut.is_some())));
            figure::paint(
                ui.painter(),
                &there.scene(view.theme.palette, words).figure(),
                picture.min,
                picture.width() / look::Scene::SIDE,
            );
            Some(Vec::from_iter(node.label.iter().chain(&node.cut).cloned()).join(": "))
                .filter(|_| !node.path.is_empty())
        }
        None => {
            view.node_thumbnail(ui.painter(), picture.shrink(2.0), &node.path.queens());
            Some(
                node.path
                    .square()
                    .map_or_else(|| words.get("tree-root"), |square| words.square(square)),
            )
        }
    };
    let size = subtree.map(|[tries, solutions]| {
        words.with("tree-subtree", [("tries", tries.into()), ("solutions", solutions.into())])
    });
    let ruled_out = (node.fate == Fate::DeadEnd && view.scene.is_none())
        .then(|| words.ruled_out(view.position.size().get(), node.path.len()));
    for line in [place, size, ruled_out, Some(words.get("tree-travel"))].into_iter().flatten() {
        let line = Text::new(&line, sans(SMALL), view.theme.text).wrapped(ui.painter(), 168.0);
        let (_, rect) = ui.allocate_space(line.size());
        ui.painter().galley(rect.min, line, view.theme.text);
    }
}
