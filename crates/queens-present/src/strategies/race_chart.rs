//! The entrants of a race, one to a row: their checks so far, or a histogram of many runs.

use super::plot::{Canvas, LINE_HEIGHT, TEXT};

use crate::art::look::{Area, Label};
use crate::text::brief;
use queens_core::Run;
use queens_core::strategies::{Race, Strategy, Trials};

pub const STANDING_HEIGHT: f32 = 62.0;

impl Canvas<'_> {
    /// Writes a name and a remark on the first line of `row`, and returns the rest.
    fn heading(&mut self, row: Area, strategy: Strategy, remark: String) -> Area {
        let (y, width) = (row.top + LINE_HEIGHT / 2.0, row.width());
        let name = Label::new(self.words.strategy(strategy), [row.left, y], TEXT + 1.0);
        self.figure.label(name.left().bold().within(0.38 * width), self.palette.text);
        self.figure.label(
            Label::new(remark, [row.right, y], TEXT).right().within(0.6 * width),
            self.palette.text,
        );
        Area {
            top: row.top + LINE_HEIGHT + 1.0,
            bottom: (row.bottom - 6.0).max(row.top + LINE_HEIGHT + 4.0),
            ..row
        }
    }

    pub fn standings(&mut self, area: Area, race: &Race) {
        let (entrants, palette) = (race.entrants(), self.palette);
        let area = Area {
            bottom: area.bottom.min(area.top + STANDING_HEIGHT * entrants.len() as f32),
            ..area
        };
        // The scale grows in jumps, so that the bars are seen to grow between them.
        let whole = [1.0, 3.0].map(|first| {
            first * 10f32.powf((race.checks().max(1_000) as f32 / first).log10().ceil())
        });
        let whole = whole[0].min(whole[1]);
        for (index, run) in entrants.iter().enumerate() {
            let (checks, row) = (race.checks_of(run), area.tile([1, entrants.len()], index));
            let values = [("checks", checks.into()), ("placements", run.work().placements.into())];
            let rest =
                self.heading(row, run.setup().strategy, self.words.with("race-counts", values));
            let track = Area { bottom: rest.bottom.min(rest.top + 24.0), ..rest };
            let colour = match (run.solutions(), run.progress().is_done()) {
                (1.., _) => palette.success(),
                (_, true) => palette.danger(),
                _ => palette.accent,
            };
            let right = track.at(checks as f32 / whole, 0.0)[0];
            self.figure.plate(track, 4.0, palette.raised());
            self.figure.plate(Area { right, ..track }, 4.0, colour);
            if track.height() >= TEXT {
                let is_inside = right - track.left > track.width() / 2.0;
                let (x, ink) =
                    if is_inside { (track.left, colour.ink()) } else { (right, palette.text) };
                let label =
                    Label::new(self.words.standing(run), [x + 8.0, track.at(0.0, 0.5)[1]], TEXT);
                self.figure.label(label.left().within(track.width() / 2.0 - 12.0), ink);
            }
        }
    }

    /// They share one scale of checks, on which each mark is ten times the one before.
    pub fn histograms(&mut self, area: Area, all: &[Trials]) {
        let (palette, per_decade) = (self.palette, Trials::BINS_A_DECADE);
        let bins = all.iter().flat_map(|it| it.histogram.keys()).map(|bin| bin / per_decade);
        let (first, last) = (bins.clone().min().unwrap_or(2), bins.max().unwrap_or(2) + 1);
        let rows = Area { bottom: area.bottom - 2.0 * LINE_HEIGHT, ..area };
        let count = ((last - first) * per_decade) as usize;
        for (index, trials) in all.iter().enumerate() {
            let remark = self.words.trials_result(trials);
            let rest =
                self.heading(rows.tile([1, all.len()], index), trials.setup().strategy, remark);
            for decade in 0..=last - first {
                self.rule(
                    [0.0, 1.0].map(|down| rest.at(decade as f32 / (last - first) as f32, down)),
                );
            }
            self.rule([rest.at(0.0, 1.0), rest.at(1.0, 1.0)]);
            let tallest = trials.histogram.values().map(|it| it[0] + it[1]).max().unwrap_or(1);
            for (bin, runs) in &trials.histogram {
                let mut bar = rest.tile([count, 1], (bin - first * per_decade) as usize);
                for (runs, colour) in runs.iter().zip([palette.success(), palette.danger()]) {
                    let height = rest.height() * *runs as f32 / tallest as f32;
                    let top = bar.bottom - if *runs > 0 { height.max(1.0) } else { 0.0 };
                    // Runs that failed are hollow, so the chart reads without its colours too.
                    let part = Area { top, left: bar.left + 0.5, right: bar.right - 0.5, ..bar };
                    match colour == palette.success() {
                        true => self.figure.wash(part, colour, 1.0),
                        false if *runs > 0 => self.hollow(part),
                        false => {}
                    }
                    bar.bottom = top;
                }
            }
        }
        for decade in first..=last {
            let part = (decade - first) as f32 / (last - first) as f32;
            let at = [rows.at(part, 0.0)[0], rows.bottom + LINE_HEIGHT / 2.0 - 4.0];
            self.note(Label {
                anchor: part,
                ..Label::new(brief(10u64.saturating_pow(decade)), at, TEXT - 1.0)
            });
        }
        self.histogram_key(Area { top: area.bottom - LINE_HEIGHT, ..area });
    }

    fn hollow(&mut self, area: Area) {
        self.figure.wash(area, self.palette.danger(), 0.3);
        self.figure.outline(area, 1.0, self.palette.danger());
    }

    fn histogram_key(&mut self, line: Area) {
        for (index, id) in ["trials-solved", "trials-failed", "trials-axis"].into_iter().enumerate()
        {
            let tile = line.tile([3, 1], index);
            let ([x, y], text) = (tile.at(0.0, 0.5), self.words.get(id));
            let swatch = Area::around([x + 6.0, y], [11.0; 2]);
            match index {
                0 => self.figure.wash(swatch, self.palette.success(), 1.0),
                1 => self.hollow(swatch),
                _ => {
                    return self.note(
                        Label::new(text, [tile.right, y], TEXT).right().within(tile.width()),
                    );
                }
            }
            self.note(Label::new(text, [x + 17.0, y], TEXT).left().within(tile.width() - 20.0));
        }
    }
}
