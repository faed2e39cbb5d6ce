//! One moment of a run, as plain data. This is all that the sprites and the panels know of it.

use super::command::Direction;
use queens_core::{Goal, Progress, Queens, Square, Symmetry};
use queens_judge::explain::{Replay, StackCall};
use queens_present::art::BoardPicture;
use queens_present::art::look::Overlays;
use queens_present::problems::Search;
use queens_present::tree::Tree;
use queens_present::{Call, CodeLanguage, Fill, Landmark, Listing, Named, ProgramState};
use std::{
    borrow::Cow,
    ops::{Range, RangeInclusive},
    sync::Arc,
};

/// Steps a second above which no one can follow single steps, and their effects are left out.
const FASTEST_FOLLOWED: f32 = 12.0;

pub struct Frame {
    /// Under a scene it is bare, and gives only its frame or its squares.
    pub board: BoardPicture,
    /// Another problem than queens, at this step. Its scene takes the place of the queens.
    pub search: Option<Search>,
    pub sentence: String,
    pub overlays: Overlays,
    /// One of several boards has this in place of `Q`.
    pub caption: Option<Caption>,
    /// What her program calls the square in hand.
    pub tag: Option<String>,
    pub code: Vec<Code>,
    pub stack: Stack,
    pub tree: Tree,
    /// A recorded program for another problem has the tree of its calls instead.
    pub calls: Option<Replay>,
    /// The last lines that a recorded program has printed.
    pub output: Vec<String>,
    /// How many solutions the whole run finds, once that is known.
    pub total: Option<u64>,
    pub playhead: Playhead,
}

impl Frame {
    pub fn new(board: BoardPicture, sentence: String) -> Self {
        let (overlays, code, stack, tree, output, playhead, caption) = Default::default();
        Self {
            board,
            sentence,
            overlays,
            caption,
            search: None,
            tag: None,
            calls: None,
            code,
            stack,
            tree,
            output,
            total: None,
            playhead,
        }
    }

    pub fn of_problem(search: Search, sentence: String) -> Self {
        let bare =
            BoardPicture::new(search.board().unwrap_or_default().into(), Queens::EMPTY, None);
        Self { search: Some(search), ..Self::new(bare, sentence) }
    }

    /// Whether steps pass too quickly to follow.
    pub fn is_rushing(&self) -> bool {
        self.playhead.speed > FASTEST_FOLLOWED
    }
}

pub struct Caption {
    pub name: String,
    pub remark: String,
    pub is_starred: bool,
}

/// The player's part of a frame.
#[derive(Default)]
pub struct Playhead {
    /// Different for each run begun, so that panels know when to forget.
    pub run_number: u64,
    pub now: Progress,
    /// The furthest that it has been.
    pub frontier: Progress,
    pub solution_steps: Vec<u64>,
    pub wrong_step: Option<u64>,
    pub motion: Motion,
    /// Steps a second, now.
    pub speed: f32,
    /// How much of a long seek is done, from 0 to 1.
    pub seek_progress: Option<f32>,
    pub breakpoints: Vec<Square>,
    /// The length of the solutions list, and its selected row.
    pub rows: u64,
    pub selection: Option<u64>,
    pub is_replaying: bool,
    pub replay_is_paused: bool,
    /// The symmetry of the selected solution that is on show, and how far the board has turned to it.
    pub turn: Option<(Symmetry, f32)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Motion {
    #[default]
    /// Standing still.
    Paused,
    /// At the speed of the settings.
    Playing(Direction),
    /// Playing to a step, for Predict or a lesson, at that many steps a second.
    PlayingTo { step: u64, speed: f32 },
    /// A seek that takes more than one frame.
    Seeking { goal: Goal, from: u64 },
}

/// A name, and its value where it has one.
pub type Variable = (Cow<'static, str>, Option<String>);

#[derive(Default)]
pub struct Code {
    /// Ends the names of its controls.
    pub name: &'static str,
    pub title: String,
    pub listing: Arc<Listing>,
    /// The index of the current line.
    pub line: Option<usize>,
    pub variables: Vec<Variable>,
    /// Whether the current line has just turned a square down.
    pub has_failed: bool,
    pub marks: Vec<(usize, LineMark)>,
    /// Whether long lines are cut into rows. Otherwise they scroll.
    pub wraps: bool,
    /// Lines to bring into view in the place of the current one.
    pub wanted: Option<RangeInclusive<usize>>,
    /// The index of a line, and the characters of it that have decided at the wrong step.
    pub deciding: Option<(usize, Range<usize>)>,
    /// Each line's own number, in a listing that has a change's new lines among them.
    pub numbers: Vec<Option<u32>>,
    /// What its menu offers.
    pub code_languages: &'static [CodeLanguage],
    pub has_forms: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LineMark {
    /// The keyboard is on it.
    Focus,
    Innocent,
    Removed,
    Added,
    Breakpoint,
    /// A verdict names it.
    Blamed,
}

impl Code {
    /// One of our own listings, which all have the same variables.
    pub fn new(name: &'static str, listing: Arc<Listing>, state: ProgramState, fill: Fill) -> Self {
        let (line, has_failed) = (listing.line_of(state.line), state.safe == Some(false));
        let mut variables = Vec::from(loop_variables(state.col, state.row, fill));
        variables.push(("safe".into(), state.safe.map(|safe| safe.to_string())));
        Self { line: line.or(Some(0)), variables, has_failed, ..Self::plain(name, listing) }
    }

    /// With no line running.
    pub fn plain(name: &'static str, listing: Arc<Listing>) -> Self {
        Self { name, listing, code_languages: CodeLanguage::ALL, ..Self::default() }
    }

    /// The program, without the lines that are struck out.
    pub fn text(&self) -> String {
        let is_kept = |index| !self.marks.contains(&(index, LineMark::Removed));
        let text = self.listing.text();
        (0..).zip(text.split_inclusive('\n')).filter(|it| is_kept(it.0)).map(|it| it.1).collect()
    }
}

pub fn loop_variables(col: Option<usize>, row: Option<usize>, fill: Fill) -> [Variable; 2] {
    let (outer, inner) = fill.orient("col", "row");
    [(outer, col), (inner, row)].map(|(name, value)| (name.into(), value.map(|it| it.to_string())))
}

/// What a program remembers: its calls, its array, or both.
#[derive(Default)]
pub struct Stack {
    /// The most calls that there can be.
    pub levels: usize,
    /// Outermost first.
    pub calls: Option<Vec<StackFrame>>,
    pub array: Option<Array>,
    /// A recorded program has these instead: its global variables, and then its calls.
    pub scopes: Vec<StackCall>,
    /// What the deciding part of a condition reads, at the wrong step.
    pub deciding: Vec<(String, String)>,
}

#[derive(Clone)]
pub struct StackFrame {
    pub routine: &'static str,
    /// Its argument and its local variable.
    pub variables: [Variable; 2],
    /// The number of the line at which it will go on, if that may be told.
    pub resumes_at: Option<usize>,
}

impl StackFrame {
    /// The calls of one of our own listings.
    pub fn of(calls: Vec<Call>, listing: &Listing, fill: Fill) -> Vec<Self> {
        let resumes_at = listing.line_of(Landmark::Call).map(|index| index + 1);
        let variables =
            calls.into_iter().map(|call| loop_variables(Some(call.col), call.row, fill));
        variables.map(|variables| Self { routine: "place", variables, resumes_at }).collect()
    }

    /// The template's calls: the depth of each, and its loop's `variable`.
    pub fn of_template(
        calls: Vec<(usize, Option<String>)>,
        variable: &'static str,
        listing: &Listing,
    ) -> Vec<Self> {
        let resumes_at = listing.line_of(Landmark::Back).map(|index| index + 1);
        let variables = |(depth, choice): (usize, _)| {
            [("depth".into(), Some(depth.to_string())), (variable.into(), choice)]
        };
        calls
            .into_iter()
            .map(|call| Self { routine: "explore", variables: variables(call), resumes_at })
            .collect()
    }
}

/// `Q`, or the stack that takes its place.
pub struct Array {
    pub is_stack: bool,
    pub values: Vec<String>,
    /// How many of the values are queens who stand.
    pub standing: usize,
    /// The index of the cell that the loop is at, and the loop's variables.
    pub pointer: Option<(usize, [Variable; 2])>,
}
