//! What subsets, subset sum and knapsack share: items that go to one of two trays, and a gauge under them.

use super::shapes::{CAPTION, Tone, arrow, cross, slots, tile};
use super::teaching::{Moment, Teaching, Values};
use crate::art::Rgb;
use crate::art::look::{Area, Label, Scene};
use queens_core::problems::Problem;
use queens_core::problems::subsets::{Decided, Decision};

/// Where the trays end, which leaves the rest for gauges.
#[derive(Clone, Copy)]
pub struct Trays(pub f32);

impl Trays {
    pub fn tray(self, decision: Decision) -> Area {
        let left = if decision == Decision::Take { 3.0 } else { 51.5 };
        Area { left, top: 0.56 * self.0, right: left + 45.5, bottom: self.0 }
    }

    /// Each item has a line of text, and may have a second.
    pub fn draw<T>(
        self,
        now: &Moment<T>,
        scene: &mut Scene,
        decided: Decided,
        items: &[[String; 2]],
    ) where
        T: Teaching<Rules: Problem<Choice = Decision>>,
    {
        let (palette, count, gap) = (now.palette, items.len(), [0.35 * self.0, 0.56 * self.0]);
        now.backdrop(scene);
        let waiting = slots(Area { left: 3.0, top: 8.0, right: 97.0, bottom: gap[0] }, count, 19.0);
        let figure = scene.piece("trays", 0);
        now.caption(figure, "items-waiting", [4.0, 5.0], 90.0);
        waiting.iter().for_each(|slot| {
            figure.plate(*slot, 0.18 * slot.width(), palette.surface.mix(palette.text, 0.04))
        });
        for (decision, id) in [(Decision::Take, "items-taken"), (Decision::Leave, "items-left")] {
            let (tray, tint) = (
                self.tray(decision),
                if decision == Decision::Take {
                    now.standing_tone().edge(palette)
                } else {
                    palette.text
                },
            );
            figure.plate(tray, 2.5, palette.surface.mix(tint, 0.3));
            figure.plate(tray.inset(0.3), 2.2, palette.surface.mix(tint, 0.06));
            now.caption(figure, id, [tray.left + 2.5, tray.top + 4.0], 40.0);
        }
        let inside = |decision| {
            slots(
                Area { top: self.tray(decision).top + 7.0, ..self.tray(decision).inset(1.5) },
                count,
                14.0,
            )
            .into_iter()
        };
        let (mut taken, mut left) = (inside(Decision::Take), inside(Decision::Leave));
        let tried = now.tried().map(|decision| {
            Area::around(
                [self.tray(decision).middle()[0], (gap[0] + gap[1]) / 2.0],
                [0.8 * (gap[1] - gap[0]); 2],
            )
        });
        if let Some(area) = tried {
            let ends = [area.at(0.5, 1.0), [area.middle()[0], gap[1] + 4.0]];
            arrow(scene.piece("arrow", 0), ends, 0.0, 0.9, now.tried_tone().edge(palette));
        }
        for (item, [text, more]) in items.iter().enumerate() {
            let (area, tone) = match tried {
                _ if item < decided.next && decided.has_taken(item) => {
                    (taken.next(), now.standing_tone())
                }
                _ if item < decided.next => (left.next(), Tone::Faint),
                Some(area) if item == decided.next => (Some(area), now.tried_tone()),
                _ => (None, Tone::Idle),
            };
            let (area, figure) = (area.unwrap_or(waiting[item]), scene.piece("item", item));
            tile(figure, area, if more.is_empty() { text } else { "" }, tone, palette);
            for (line, down) in
                [(text, 0.31), (more, 0.69)].into_iter().filter(|_| !more.is_empty())
            {
                let label = Label::new(line, area.at(0.5, down), 0.36 * area.height())
                    .bold()
                    .within(0.88 * area.width());
                figure.label(label, tone.colours(palette)[2]);
            }
        }
        if let Some(area) = tried.filter(|_| now.conflict.is_some()) {
            cross(scene.piece("cross", 0), area.at(1.0, 0.08), 2.6, palette);
        }
    }
}

/// A bar from 0 to `most`.
pub struct Gauge {
    pub name: &'static str,
    pub bar: Area,
    pub most: u64,
}

impl Gauge {
    fn x(&self, amount: u64) -> f32 {
        self.bar.at(amount.min(self.most) as f32 / self.most.max(1) as f32, 0.0)[0]
    }

    /// Each of the `amounts` is drawn over the one before. `mark` is a line across it, with its name.
    pub fn draw<T: Teaching>(
        &self,
        now: &Moment<T>,
        scene: &mut Scene,
        caption: String,
        amounts: &[(u64, Rgb)],
        mark: Option<(u64, String)>,
    ) {
        let (palette, Area { left, top, right, bottom }) = (now.palette, self.bar);
        let figure = scene.piece(self.name, 0);
        figure.label(
            Label::new(caption, [left, top - 3.2], CAPTION).left().bold().within(47.0),
            palette.text,
        );
        figure.plate(self.bar, 1.0, palette.surface.mix(palette.text, 0.1));
        amounts.iter().for_each(|(amount, colour)| {
            figure.plate(Area { right: self.x(*amount), ..self.bar }, 1.0, *colour)
        });
        if let Some((amount, name)) = mark {
            let figure = scene.piece(self.name, 1);
            figure.line(
                [[self.x(amount), top - 0.9], [self.x(amount), bottom + 0.9]],
                0.6,
                palette.text,
            );
            // Over its line, where the caption leaves room.
            let end = (self.x(amount) + 10.0).clamp(left + 0.75 * (right - left), right);
            figure.label(
                Label::new(name, [end, top - 3.2], CAPTION).right().bold().within(22.0),
                palette.text,
            );
        }
    }
}

/// The taken ones, or `{}`.
pub fn listed(taken: impl Iterator<Item = String>) -> String {
    Some(Vec::from_iter(taken).join(" ")).filter(|text| !text.is_empty()).unwrap_or("{}".into())
}

/// No item can be called this.
const LEFT: &str = "–";

pub fn label(item: impl ToString, decision: Decision) -> String {
    if decision == Decision::Take { item.to_string() } else { LEFT.into() }
}

pub fn as_variable(label: String) -> String {
    (label != LEFT).to_string()
}

pub fn values(item: impl ToString, decision: Decision) -> Values {
    vec![
        ("item", item.to_string()),
        ("way", if decision == Decision::Take { "take" } else { "leave" }.into()),
    ]
}
