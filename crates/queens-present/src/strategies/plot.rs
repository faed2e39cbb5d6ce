//! Lines and bars on axes. Lengths are in points.

use crate::art::look::{Area, Figure, Label};
use crate::art::{Palette, Rgb};
use crate::text::{Words, brief};
use queens_core::strategies::Sample;

pub const TEXT: f32 = 14.0;
pub const LINE_HEIGHT: f32 = 20.0;

pub struct Canvas<'a> {
    pub figure: Figure,
    pub palette: Palette,
    pub words: &'a Words,
}

pub struct Series {
    pub name: String,
    pub colour: Rgb,
    /// Its height on the scale.
    pub value: Box<dyn Fn(&Sample) -> f32>,
}

/// The least of 2, 4, 6, 8, 10, 20, 40 … that is no less than `value`, so that its half is whole.
pub fn round_up(value: f32) -> f32 {
    let unit = 2.0 * 10f32.powf(((value / 10.0).log10().ceil()).max(0.0));
    (value / unit).ceil().max(1.0) * unit
}

impl Canvas<'_> {
    pub fn note(&mut self, label: Label) {
        self.figure.label(label, self.palette.muted());
    }

    pub fn rule(&mut self, ends: [[f32; 2]; 2]) {
        self.figure.line(ends, 1.0, self.palette.surface.mix(self.palette.text, 0.22));
    }

    /// Draws the scale from `low` to `high`, and the name of the other axis. Returns the room inside.
    fn axes(&mut self, area: Area, [low, high]: [f32; 2], across: &str) -> Area {
        let (left, top, bottom) = (area.left + 34.0, area.top + 8.0, area.bottom - LINE_HEIGHT);
        let inside = Area { left, top, right: area.right - 8.0, bottom };
        for part in [0.0, 0.5, 1.0] {
            let ends = [0.0, 1.0].map(|across| inside.at(across, 1.0 - part));
            self.rule(ends);
            let value = brief((low + (high - low) * part) as u64);
            self.note(Label::new(value, [left - 6.0, ends[0][1]], TEXT).right().within(30.0));
        }
        let foot = [inside.at(0.5, 0.0)[0], area.bottom - LINE_HEIGHT / 2.0];
        self.note(Label::new(across, foot, TEXT).within(inside.width() - 60.0));
        inside
    }

    /// Each series against the samples' order, with a break at each restart.
    pub fn lines(
        &mut self,
        area: Area,
        samples: &[Sample],
        series: &[Series],
        scale: [f32; 2],
        across: &str,
    ) {
        let (legend, area) = (
            Area { bottom: area.top + LINE_HEIGHT, ..area },
            Area { top: area.top + LINE_HEIGHT, ..area },
        );
        let inside = self.axes(area, scale, across);
        let last = round_up(samples.last().map_or(0.0, |it| it.index as f32).max(6.0));
        for (part, anchor) in [(0.0, 0.0), (1.0, 1.0)] {
            let at = [inside.at(part, 0.0)[0], area.bottom - LINE_HEIGHT / 2.0];
            self.note(Label { anchor, ..Label::new(brief((last * part) as u64), at, TEXT) });
        }
        for (index, Series { name, colour, value }) in series.iter().enumerate().rev() {
            let key = legend.tile([series.len(), 1], index);
            let [x, y] = key.at(0.0, 0.5);
            self.figure.line([[x + 4.0, y], [x + 22.0, y]], 3.0, *colour);
            let name =
                Label::new(name, [x + 28.0, y], TEXT).left().bold().within(key.width() - 32.0);
            self.figure.label(name, self.palette.text);
            let height = |it: &Sample| (value(it) - scale[0]) / (scale[1] - scale[0]);
            let point = |it: &Sample| inside.at(it.index as f32 / last, 1.0 - height(it));
            for attempt in samples.chunk_by(|one, next| one.restarts == next.restarts) {
                self.figure.line(attempt.iter().map(point), 2.2, *colour);
            }
            let dotted = if last <= 60.0 { samples } else { &[] };
            dotted.iter().for_each(|it| self.figure.disc(point(it), 3.0, *colour));
            samples.last().inspect(|it| self.figure.disc(point(it), 5.0, *colour));
        }
    }

    /// One bar for each value, in `places` or more, with its name under it where there is room.
    pub fn bars(
        &mut self,
        area: Area,
        bars: &[(u64, Option<(f32, Rgb)>)],
        most: f32,
        places: usize,
        across: &str,
    ) {
        let inside = self.axes(area, [0.0, round_up(most)], "");
        let inside_foot = [inside.at(0.5, 0.0)[0], area.bottom - LINE_HEIGHT / 2.0];
        let columns = [bars.len().max(places), 1];
        let has_names = inside.width() / columns[0] as f32 >= 18.0;
        if !has_names {
            self.note(Label::new(across, inside_foot, TEXT).within(inside.width()));
        }
        for (index, (name, bar)) in bars.iter().enumerate() {
            let tile = inside.tile(columns, index);
            let (x, width) = (tile.at(0.5, 0.0)[0], 0.72 * tile.width());
            if has_names {
                self.note(Label::new(name, [x, inside_foot[1]], TEXT).within(tile.width()));
            }
            let Some((value, colour)) = *bar else { continue };
            let height = (inside.height() * value / round_up(most)).max(3.0);
            let bar = Area::from_corner([x - width / 2.0, inside.bottom - height], [width, height]);
            self.figure.plate(bar, 2.0, colour);
            if has_names {
                let (y, ink) = match height > LINE_HEIGHT {
                    true => (bar.top + LINE_HEIGHT / 2.0, colour.ink()),
                    false => (bar.top - LINE_HEIGHT / 2.0, self.palette.text),
                };
                self.figure
                    .label(Label::new(brief(value as u64), [x, y], TEXT).bold().within(width), ink);
            }
        }
    }
}
