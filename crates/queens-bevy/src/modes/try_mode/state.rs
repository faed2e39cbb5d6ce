//! The board that a student has made, its history, and hints.

use super::commands::TryCommand;
use crate::modes::focus::Focus;
use crate::ui::board_pointer::Gesture;
use queens_core::{Adviser, Conflict, Content, Event, Hint, Position, Queens, Square};
use queens_course::homework::{Move, Task};
use queens_present::art::{BoardPicture, Mark};

/// A few milliseconds' work.
const PLACEMENTS_A_FRAME: u64 = 8_000;

#[derive(Clone, PartialEq)]
struct Snapshot {
    position: Position,
    /// Oldest first, so that a hint can blame the latest mistake.
    queens: Vec<Square>,
}

pub enum Advice {
    Unasked,
    Thinking(Box<Adviser>),
    Given(Hint),
}

pub struct Try {
    history: Vec<Snapshot>,
    /// The place in `history` that is shown. Those after it can be redone.
    now: usize,
    pub uses_blocks: bool,
    pub advice: Advice,
    pub focus: Focus,
    carried: Option<(Square, [f32; 2])>,
    /// In homework, what its position has cannot be changed.
    pub task: Option<Task>,
}

impl Snapshot {
    /// The queens that homework begins with are not his to move.
    fn of_task(task: &Task) -> Self {
        Self { position: task.position.clone(), queens: Vec::new() }
    }

    fn new(position: Position) -> Self {
        Self { queens: position.squares_with(Content::Queen).collect(), position }
    }

    fn with(mut self, square: Square, content: Content) -> Self {
        self.queens.retain(|queen| *queen != square);
        self.queens.extend((content == Content::Queen).then_some(square));
        Self { position: self.position.with([(square, content)]), ..self }
    }
}

impl Try {
    pub fn new(position: Position) -> Self {
        let history = vec![Snapshot::new(position)];
        let (now, uses_blocks, focus, carried, task) = Default::default();
        Self { history, now, uses_blocks, advice: Advice::Unasked, focus, carried, task }
    }

    /// With the queens that he last left on it.
    pub fn for_task(task: Task) -> Self {
        let added = task.items[0]
            .moves()
            .rev()
            .find_map(|it| if let Move::Queens(all) = it { Some(all) } else { None });
        let start = Snapshot::of_task(&task);
        let board =
            added.into_iter().flatten().fold(start, |board, it| board.with(*it, Content::Queen));
        Self { history: vec![board], task: Some(task.clone()), ..Self::new(task.position) }
    }

    /// Homework that has been solved stays solved.
    pub fn is_closed(&self) -> bool {
        self.task.as_ref().is_some_and(|task| task.first_open().is_none())
    }

    pub fn has_hints(&self) -> bool {
        self.task.as_ref().is_none_or(|task| task.rules.has_hints)
    }

    fn fixed_queens(&self) -> impl Iterator<Item = Square> {
        self.task.iter().flat_map(|task| task.position.squares_with(Content::Queen))
    }

    /// Homework's own, and then his.
    pub fn all_queens(&self) -> Vec<Square> {
        self.fixed_queens().chain(self.queens().iter().copied()).collect()
    }

    pub fn position(&self) -> &Position {
        &self.board().position
    }

    fn board(&self) -> &Snapshot {
        &self.history[self.now]
    }

    fn queens(&self) -> &[Square] {
        &self.board().queens
    }

    pub fn is_untouched(&self) -> bool {
        self.history.len() == 1
    }

    /// Puts another position on the board, as a move that can be undone.
    pub fn replace(&mut self, position: Position) {
        let board = match &self.task {
            Some(task) => Snapshot::of_task(task),
            None => Snapshot::new(position),
        };
        if board.position != *self.position() && !self.is_closed() {
            self.record(board);
        }
    }

    fn record(&mut self, board: Snapshot) {
        self.history.truncate(self.now + 1);
        self.history.push(board);
        self.show(self.now + 1);
    }

    fn show(&mut self, place: usize) {
        self.now = place.min(self.history.len() - 1);
        (self.advice, self.carried) = (Advice::Unasked, None);
        let made = Move::Queens(self.queens().into());
        self.task.iter_mut().for_each(|task| task.play(0, made.clone()));
    }

    fn toggle(&mut self, square: Square, content: Content) {
        let board = self.board().clone();
        let is_fixed = self.task.is_some()
            && (content == Content::Blocked || self.fixed_queens().any(|it| it == square));
        if !board.position.size().contains(square) || is_fixed || self.is_closed() {
            return;
        }
        match board.position.content(square) {
            now if now == content => self.record(board.with(square, Content::Empty)),
            // A click with the queen does not open a blocked square, lest a student undo the puzzle by accident.
            Content::Blocked => {}
            Content::Empty | Content::Queen => self.record(board.with(square, content)),
        }
    }

    pub fn use_tool(&mut self, square: Square) {
        self.toggle(square, if self.uses_blocks { Content::Blocked } else { Content::Queen });
    }

    pub fn carry_out(&mut self, command: TryCommand) {
        use {Gesture::*, TryCommand::*};
        match command {
            _ if self.is_closed() => {}
            Hint if !self.has_hints() => {}
            UseBlocks(wanted) => self.uses_blocks = wanted.unwrap_or(!self.uses_blocks),
            Pointer(Click(square)) => {
                self.focus = Focus::default();
                self.use_tool(square);
            }
            Pointer(RightClick(square)) => self.toggle(square, Content::Blocked),
            Pointer(Drag(from, at)) => {
                self.carried = self.queens().contains(&from).then_some((from, at))
            }
            Pointer(Drop(target)) => self.drop_queen(target),
            Undo => self.show(self.now.saturating_sub(1)),
            Redo => self.show(self.now + 1),
            Hint if self.hide_advice() => {}
            Hint => {
                self.task.iter_mut().for_each(|task| task.play(0, Move::Hint));
                self.advice = Advice::Thinking(Adviser::new(self.position(), self.queens()).into())
            }
        }
    }

    fn drop_queen(&mut self, target: Option<Square>) {
        let Some((queen, _)) = self.carried.take() else { return };
        let lifted = self.board().clone().with(queen, Content::Empty);
        match target.filter(|square| self.position().size().contains(*square)) {
            None => self.record(lifted),
            Some(square) if self.position().content(square) != Content::Empty => {}
            Some(square) => self.record(lifted.with(square, Content::Queen)),
        }
    }

    /// Returns whether there was any.
    pub fn hide_advice(&mut self) -> bool {
        !matches!(std::mem::replace(&mut self.advice, Advice::Unasked), Advice::Unasked)
    }

    /// Works on a hint for one frame. Returns whether there was one to work on.
    pub fn think(&mut self) -> bool {
        let Advice::Thinking(adviser) = &mut self.advice else { return false };
        if let Some(hint) = adviser.think(PLACEMENTS_A_FRAME) {
            self.advice = Advice::Given(hint);
        }
        true
    }

    /// The attacks, those of the newest queen first.
    pub fn conflicts(&self) -> Vec<Conflict> {
        let newest_first: Vec<Square> = self.all_queens().into_iter().rev().collect();
        Conflict::among(&newest_first).take(BoardPicture::MOST_CONFLICTS).collect()
    }

    pub fn solution(&self) -> Option<Queens> {
        let is_solved =
            self.all_queens().len() == self.position().size().get() && self.conflicts().is_empty();
        let mut queens = self.position().squares_with(Content::Queen);
        is_solved.then(|| queens.try_fold(Queens::EMPTY, |so_far, queen| so_far.with(queen.row)))?
    }

    pub fn picture(&self) -> BoardPicture {
        let solution = self.solution().filter(|_| self.carried.is_none());
        let event = solution.map(|queens| Event::Solution { index: 0, queens });
        let advised = match self.advice {
            Advice::Given(Hint::Works(square)) => Some((Mark::Good, square)),
            Advice::Given(Hint::Lift(queen) | Hint::LiftFirst(queen)) => Some((Mark::Lift, queen)),
            _ => None,
        };
        let mut conflicts = self.conflicts();
        conflicts.retain(|it| self.carried.is_none_or(|(queen, _)| !it.queens.contains(&queen)));
        let locks = self.fixed_queens().map(|it| (Mark::Lock, it));
        let signs = locks.chain(advised).chain(self.focus.sign(self.position().size())).collect();
        let plain =
            BoardPicture::new(self.position().clone(), solution.unwrap_or(Queens::EMPTY), event);
        BoardPicture { has_locks: false, conflicts, signs, carried: self.carried, ..plain }
    }
}
