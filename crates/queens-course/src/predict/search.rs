//! Questions about what the real search does next.

use super::round::{Answer, Ask, Prediction};
use queens_core::{Algorithm, Content, Cursor, Event, Square};
use queens_present::Words;
use queens_present::art::Mark;
use std::ops::ControlFlow;

/// Steps within which a question of the wanted kind is looked for, before any kind will do.
const LOOK_AHEAD: u64 = 1_500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Is the square being tried safe, and if not, which queen attacks it?
    Safe,
    /// Where does the next queen land?
    Lands,
    /// The running call has finished: which call resumes?
    Resumes,
}

/// One question, and the step of the search that answers it.
#[derive(Clone, Debug)]
pub struct SearchQuestion {
    pub kind: Kind,
    /// Where the search stops to ask.
    pub asked: Cursor,
    /// Where it shows the answer.
    pub answered: Cursor,
}

impl SearchQuestion {
    fn at(cursor: &Cursor, kind: Kind) -> Option<Self> {
        let is_fixed = |square| cursor.position().content(square) == Content::Queen;
        let later = |accept: &dyn Fn(Event) -> bool| {
            first(cursor, |next| {
                (next.step() > cursor.step() && accept(next.event()?)).then(|| next.clone())
            })
        };
        let answered = match (kind, cursor.event()?) {
            (Kind::Safe, Event::Try(square)) if !is_fixed(square) => later(&|_| true)?,
            (Kind::Lands, Event::Place(_) | Event::Backtrack(_)) => {
                later(&|event| matches!(event, Event::Place(square) if !is_fixed(square)))?
            }
            (Kind::Resumes, Event::Clash(..) | Event::Backtrack(_) | Event::Solution { .. }) => {
                later(&|_| true).filter(|next| matches!(next.event(), Some(Event::Backtrack(_))))?
            }
            _ => return None,
        };
        Some(Self { kind, asked: cursor.clone(), answered })
    }

    /// The square that the answer is about: the one tried, taken or left.
    pub fn square(&self) -> Option<Square> {
        self.answered.path().last()
    }

    /// Why the answer is what it is.
    pub fn reason(&self, words: &Words) -> String {
        let Some(square) = self.square().filter(|_| self.kind != Kind::Safe) else {
            return words.narrate(&self.answered);
        };
        let has_backtracked =
            self.answered.counters().backtracks > self.asked.counters().backtracks;
        let id = match self.kind {
            Kind::Lands if has_backtracked => "why-lands-after-backtrack",
            Kind::Lands => "why-lands",
            _ => "why-resumes",
        };
        let (call, square) =
            (words.number(square.col.number()), ("square", words.square(square).into()));
        words.with(id, [square, ("call", call.into()), ("callee", (call + 1).into())])
    }
}

impl Prediction for SearchQuestion {
    fn judge(&self, answer: Answer) -> Option<bool> {
        let square = self.square()?;
        let is_safe = matches!(self.answered.event(), Some(Event::Place(_)));
        match (self.kind, answer) {
            (Kind::Safe, Answer::Safe) => Some(is_safe),
            (Kind::Safe, Answer::Square(chosen)) if chosen == square => Some(is_safe),
            // Any queen that attacks will do, not only the one that the search meets first.
            (Kind::Safe, Answer::Square(chosen)) => {
                let is_queen = self.asked.queens().squares().any(|queen| queen == chosen)
                    || self.asked.position().content(chosen) == Content::Queen;
                is_queen.then(|| chosen.attacks(square))
            }
            (Kind::Lands, Answer::Square(chosen)) => Some(chosen == square),
            (Kind::Resumes, Answer::Square(chosen)) => Some(chosen.col == square.col),
            (Kind::Resumes, Answer::Call(col)) => Some(col == square.col.number()),
            _ => None,
        }
    }

    fn wording(&self, words: &Words) -> [String; 3] {
        let id = match self.kind {
            Kind::Safe => "ask-safe",
            Kind::Lands => "ask-lands",
            Kind::Resumes => "ask-resumes",
        };
        let running = self.square().map_or(0, |square| words.number(square.col.number() + 1));
        let square = self.square().map(|square| words.square(square)).unwrap_or_default();
        let question = words.with(id, [("square", square.into()), ("call", running.into())]);
        [question, words.get(&format!("{id}-how")), self.reason(words)]
    }

    fn difficulty(&self) -> (usize, usize) {
        let backtracks = self.answered.counters().backtracks - self.asked.counters().backtracks;
        (3 * self.kind as usize + backtracks.min(2) as usize, self.asked.queens().len())
    }

    fn may_be_safe(&self) -> bool {
        self.kind == Kind::Safe
    }
}

impl Ask for SearchQuestion {
    type Run = Cursor;

    fn after(from: &Cursor, number: usize) -> Option<Self> {
        // Most squares are attacked, so safe ones are asked about on purpose.
        use Kind::{Lands, Resumes, Safe};
        let round = [(Safe, false), (Lands, false), (Resumes, false), (Safe, true), (Lands, false)];
        let (kind, wants_safe) = round[number % round.len()];
        let is_wanted = |question: &Self| {
            let is_safe = matches!(question.answered.event(), Some(Event::Place(_)));
            // The first row of a column is too easy to be asked about every time.
            let is_plain =
                question.asked.path().last().is_some_and(|square| square.row.index() == 0);
            match kind {
                Kind::Safe => {
                    is_safe == wants_safe && !is_plain && !question.asked.queens().is_empty()
                }
                Kind::Lands => true,
                // The call past the last column fills no column, which would take explaining.
                Kind::Resumes => !matches!(question.asked.event(), Some(Event::Solution { .. })),
            }
        };
        let any_kind = |at: &Cursor| [Safe, Lands, Resumes].iter().find_map(|it| Self::at(at, *it));
        first(from, |cursor| Self::at(cursor, kind).filter(is_wanted))
            .or_else(|| first(from, any_kind))
    }

    fn beginning(run: &Cursor) -> Cursor {
        Cursor::new(run.position().clone())
    }

    fn moments(&self) -> [&Cursor; 2] {
        [&self.asked, &self.answered]
    }

    fn signs(&self, cursor: &Cursor) -> Vec<(Mark, Square)> {
        let landing = self.square().filter(|_| self.kind == Kind::Lands);
        let mut signs = Vec::from_iter(landing.map(|square| (Mark::Good, square)));
        // Every queen that attacks is a right answer, so every one is shown.
        if let Some(Event::Clash(square, attack)) = cursor.event() {
            let others = cursor.queens();
            let others =
                others.squares().filter(|queen| queen.attacks(square) && *queen != attack.attacker);
            signs.extend(others.map(|queen| (Mark::Attacker, queen)));
        }
        signs
    }
}

/// What `accept` makes of the first cursor that it accepts, from `from` itself on.
fn first<T>(from: &Cursor, accept: impl Fn(&Cursor) -> Option<T>) -> Option<T> {
    accept(from).or_else(|| {
        let flow =
            Algorithm::Recursive.advance(&mut from.clone(), |cursor, _| match accept(cursor) {
                None if cursor.step() < from.step() + LOOK_AHEAD => ControlFlow::Continue(()),
                found => ControlFlow::Break(found),
            });
        flow.break_value().flatten()
    })
}
