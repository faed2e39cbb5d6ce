//! Shares the side of the board out between the open panels.

use super::arrangement::Cut::{Above, Beside};
use super::arrangement::{Arrangement, Cut};
use crate::model::Panel;
use bevy_egui::egui::{Rect, Vec2, vec2};

/// A panel any smaller says nothing, so panels take turns instead.
const LEAST_PANEL: Vec2 = vec2(150.0, 92.0);

/// The divider's name, how many of the panels come before it, its direction, and their part of the room.
type Division = (&'static str, usize, Cut, f32);
type Plan = fn(Rect, &[Panel]) -> Division;

/// A panel's buttons are that `least` large.
pub fn place_panels(side: Rect, least: f32, arrangement: &mut Arrangement) -> Vec<(Panel, Rect)> {
    let (mut open, least) = (arrangement.open.clone(), LEAST_PANEL + Vec2::splat(least));
    open.sort_by_key(|panel| *panel == Panel::Tree);
    // What the user has dragged is her choice, so the room is judged without it.
    let has_room = |plan: &Plan| {
        let placed = share_out(side, &open, *plan, &mut Arrangement::default());
        placed.len() < 2 || placed.iter().all(|(_, rect)| (rect.size() - least).min_elem() >= 0.0)
    };
    let plan = [usual, in_columns as Plan].into_iter().find(has_room);
    arrangement.is_crowded = plan.is_none();
    match arrangement.alone() {
        Some(panel) => vec![(panel, side)],
        None => share_out(side, &open, plan.unwrap_or(usual), arrangement),
    }
}

/// Divides the room between the first few `panels` and the rest, and so on.
fn share_out(
    room: Rect,
    panels: &[Panel],
    plan: Plan,
    arrangement: &mut Arrangement,
) -> Vec<(Panel, Rect)> {
    if panels.len() < 2 {
        return Vec::from_iter(panels.first().map(|panel| (*panel, room)));
    }
    let (name, count, cut, part) = plan(room, panels);
    let ((first, second), (these, those)) =
        (arrangement.divide(name, room, cut, part), panels.split_at(count));
    [share_out(first, these, plan, arrangement), share_out(second, those, plan, arrangement)]
        .concat()
}

fn listings(panels: &[Panel]) -> usize {
    panels.iter().filter(|it| matches!(it, Panel::Code(_))).count()
}

fn usual(room: Rect, panels: &[Panel]) -> Division {
    let (listings, is_wide) = (listings(panels), room.width() > 1.1 * room.height());
    match panels {
        [Panel::Solutions | Panel::Stack, Panel::Tree] if room.width() > 1.6 * room.height() => {
            ("tree", 1, Beside, 0.32)
        }
        [Panel::Stack, Panel::Output] if room.width() < 2.0 * room.height() => {
            ("output", 1, Above, 0.66)
        }
        [Panel::Solutions, Panel::Tree] => ("tree", 1, Above, 0.3),
        [.., Panel::Tree] => {
            ("tree", panels.len() - 1, Above, if listings > 0 { 0.66 } else { 0.42 })
        }
        [Panel::Code(_), Panel::Code(_)] => {
            ("listings", 1, if is_wide { Beside } else { Above }, 0.5)
        }
        // Two listings need the whole width, and so does one in a narrow window.
        _ if listings == 2 => ("code", 2, Above, 0.63),
        _ if listings == 1 && room.width() < 640.0 && room.height() > 380.0 => {
            ("code", 1, Above, 0.58)
        }
        // A student's lines are longer than ours.
        _ if listings == 1 && panels.contains(&Panel::Output) => ("code", 1, Beside, 0.64),
        _ if listings == 1 => ("code", 1, Beside, 0.58),
        _ if is_wide => ("stack", 1, Beside, 0.62),
        _ => ("stack", 1, Above, 0.58),
    }
}

/// For a low and wide side, as on a laptop: the code has its whole height, and the tree is under the rest.
fn in_columns(room: Rect, panels: &[Panel]) -> Division {
    match panels {
        [Panel::Code(_), Panel::Code(_)] => ("listings", 1, Above, 0.5),
        [Panel::Code(_), ..] => {
            ("code", listings(panels), Beside, if panels.len() > 3 { 0.46 } else { 0.52 })
        }

        [_, _, _, _] => ("tree", 2, Above, 0.5),
        [Panel::Solutions, Panel::Tree] if room.width() > 2.0 * room.height() => {
            ("solutions", 1, Beside, 0.4)
        }
        [.., Panel::Tree] => ("tree", panels.len() - 1, Above, 0.5),
        [_, _] => ("stack", 1, Beside, 0.56),
        _ => ("output", 1, Beside, 0.34),
    }
}
