//! What help adds to a frame: the blamed line, the change among her lines, and two runs side by side.

use super::playing::show_state;
use super::state::{MyProgram, listing};
use crate::model::{Caption, Code, Frame, LineMark, Settings};
use queens_judge::explain::{DiffLine, Fix, Help, Program, Replay};
use queens_present::{Listing, Words};
use std::sync::Arc;

/// Puts the change's lines among hers. While it `is_fresh`, they are kept in view in the place of the running line.
pub fn show_change(
    code: &mut Code,
    (lines, listing): (&[DiffLine], &Arc<Listing>),
    is_fresh: bool,
) {
    let place = |index: usize| lines.iter().position(|line| line.number == Some(index as u32 + 1));
    let sign = |(index, line): (usize, &DiffLine)| {
        Some((
            index,
            line.number
                .map_or(Some(LineMark::Added), |_| line.is_removed.then_some(LineMark::Removed))?,
        ))
    };
    let signs = Vec::from_iter(lines.iter().enumerate().filter_map(sign));
    let kept = code.marks.iter().filter_map(|(index, mark)| Some((place(*index)?, *mark)));
    code.marks = kept.chain(signs.iter().copied()).collect();
    (code.line, code.deciding, code.listing) =
        (code.line.and_then(place).filter(|_| !is_fresh), None, listing.clone());
    code.wanted = code
        .line
        .map(|line| line..=line)
        .or(signs.first().zip(signs.last()).map(|(first, last)| first.0..=last.0));
    code.numbers = lines.iter().map(|line| line.number).collect();
}

/// All the lines of both texts, and their listing.
pub fn change_of(fix: &Fix, program: &Program) -> (Vec<DiffLine>, Arc<Listing>) {
    let lines = fix.merged();
    let source = String::from_iter(lines.iter().map(|line| format!("{}\n", line.text)));
    (lines, listing(&Program { source, ..program.clone() }))
}

impl MyProgram {
    /// What the code's panel shows in the place of her text.
    pub fn diff(&self) -> Option<&(Vec<DiffLine>, Arc<Listing>)> {
        self.helping.diff.as_ref().filter(|_| self.shown_fix().is_some())
    }

    /// Turns her program's panel into the change, or brings the line that she has asked for into view.
    pub fn show_help_in(&self, code: &mut Code) {
        let is_fresh = self.helping.asked_at == self.step();
        let blamed =
            self.diagnosis().and_then(|diagnosis| diagnosis.line).map(|line| line as usize - 1);
        let Some((lines, listing)) = self.diff() else {
            let blamed = blamed.filter(|line| {
                self.helping.asked >= Help::Line && *line < code.listing.lines().len()
            });
            code.marks.extend(blamed.map(|line| (line, LineMark::Blamed)));
            code.wanted =
                blamed.filter(|_| is_fresh && self.chosen_line.is_none()).map(|line| line..=line);
            return;
        };
        show_change(code, (lines, listing), is_fresh);
    }

    /// One for her run, and one for the mended run.
    pub fn compared(&self, code: Code, settings: &Settings, words: &Words) -> Option<Vec<Frame>> {
        let player = self.helping.comparison.as_ref()?;
        let (sentence, mut code) = (player.run().sentence(words), Some(code));
        let frame = |(run, id): (&Replay, &str)| {
            let caption =
                Some(Caption { name: words.get(id), remark: String::new(), is_starred: false });
            let bare = match run.search() {
                Some(search) => Frame::of_problem(search, sentence.clone()),
                None => Frame::new(run.plain_picture(), sentence.clone()),
            };
            let mut frame = Frame { caption, code: Vec::from_iter(code.take()), ..bare };
            show_state(run, &mut frame, words);
            player.show(frame, settings, words)
        };
        Some(player.run().runs.iter().zip(["compare-hers", "compare-mended"]).map(frame).collect())
    }
}
