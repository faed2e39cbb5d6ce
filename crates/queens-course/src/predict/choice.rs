//! Questions about what any problem's search does next. Each is answered with one of its options.

use super::round::{Answer, Ask, Prediction};
use queens_core::{Phase, Run, Square};
use queens_present::Words;
use queens_present::art::Mark;
use queens_present::problems::Search;

/// Steps within which a question of the wanted kind is looked for, before any kind will do.
const LOOK_AHEAD: u64 = 300;
/// The last option stands for this many or more.
const MOST_BACK: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Is the choice that is being tried allowed?
    Allowed,
    /// Which choice is made next at this level, if any?
    Next,
    /// How many choices are taken back before another is made?
    Back,
}

#[derive(Clone)]
pub struct ChoiceQuestion {
    kind: Kind,
    asked: Search,
    answered: Search,
    /// How many options there are, and the right one.
    count: usize,
    right: usize,
}

/// The first step after `from` that is wanted.
fn later(from: &Search, is_wanted: impl Fn(Phase) -> bool) -> Option<Search> {
    let mut search = from.clone();
    search.run_while((), |now, _| !is_wanted(now.phase()) && now.step() < from.step() + LOOK_AHEAD);
    Some(search).filter(|search| search.step() > from.step() && is_wanted(search.phase()))
}

impl ChoiceQuestion {
    fn at(asked: &Search, kind: Kind) -> Option<Self> {
        let (answered, count, right) = match (kind, asked.phase()) {
            (Kind::Allowed, Phase::Try) => {
                let answered = later(asked, |_| true)?;
                (answered.clone(), 2, usize::from(answered.phase() == Phase::Clash))
            }
            (Kind::Next, Phase::Place | Phase::Backtrack)
                if !asked.is_solved() && asked.width() > 0 =>
            {
                let answered =
                    later(asked, |phase| matches!(phase, Phase::Place | Phase::Backtrack))?;
                let made =
                    answered.progress().path().last().filter(|_| answered.phase() == Phase::Place);
                (answered, asked.width() + 1, made.unwrap_or(asked.width()))
            }
            (Kind::Back, Phase::Clash | Phase::Solution) => {
                later(asked, |_| true).filter(|next| next.phase() == Phase::Backtrack)?;
                let answered = later(asked, |phase| phase == Phase::Place)?;
                let count = backtracks(asked, &answered);
                (answered, MOST_BACK, count.min(MOST_BACK) - 1)
            }
            _ => return None,
        };
        Some(Self { kind, asked: asked.clone(), answered, count, right })
    }
}

fn backtracks(from: &Search, to: &Search) -> usize {
    (to.progress().counters().backtracks - from.progress().counters().backtracks) as usize
}

impl Prediction for ChoiceQuestion {
    fn judge(&self, answer: Answer) -> Option<bool> {
        match answer {
            Answer::Option(place) if place < self.count => Some(place == self.right),
            _ => None,
        }
    }

    fn options(&self, words: &Words) -> Vec<String> {
        match self.kind {
            Kind::Allowed => vec![words.get("option-allowed"), words.get("option-refused")],
            Kind::Next => self
                .asked
                .offered(words)
                .into_iter()
                .chain([words.get("option-backtracks")])
                .collect(),
            Kind::Back => (1..MOST_BACK)
                .map(|count| count.to_string())
                .chain([words.with("option-or-more", [("count", MOST_BACK.into())])])
                .collect(),
        }
    }

    fn wording(&self, words: &Words) -> [String; 3] {
        let (id, then) = (
            ["ask-allowed", "ask-next-choice", "ask-how-far-back"][self.kind as usize],
            self.answered.sentence(words),
        );
        let counted = [
            ("count", backtracks(&self.asked, &self.answered).into()),
            ("then", then.clone().into()),
        ];
        let question = words.with(id, [("try", self.asked.sentence(words).into())]);
        [
            question,
            String::new(),
            if self.kind == Kind::Back { words.with("why-so-far-back", counted) } else { then },
        ]
    }

    fn difficulty(&self) -> (usize, usize) {
        (self.kind as usize, 10 + (self.answered.step() - self.asked.step()) as usize)
    }
}

impl Ask for ChoiceQuestion {
    type Run = Search;

    fn after(from: &Search, number: usize) -> Option<Self> {
        // Always to give the first option must not do well.
        use Kind::{Allowed, Back, Next};
        let round = [
            (Next, false),
            (Allowed, false),
            (Back, false),
            (Allowed, true),
            (Next, false),
            (Back, true),
        ];
        let (kind, is_first) = round[number % round.len()];
        let first = |accept: &dyn Fn(&Search) -> Option<Self>| {
            let mut found = None;
            from.clone().run_while((), |now, _| {
                found = accept(now);
                found.is_none() && now.step() < from.step() + LOOK_AHEAD
            });
            found
        };
        first(&|now| Self::at(now, kind).filter(|question| (question.right == 0) == is_first))
            .or_else(|| first(&|now| Self::at(now, Next).or_else(|| Self::at(now, Back))))
    }

    fn beginning(run: &Search) -> Search {
        run.instance.start()
    }

    fn moments(&self) -> [&Search; 2] {
        [&self.asked, &self.answered]
    }

    fn signs(&self, _: &Search) -> Vec<(Mark, Square)> {
        Vec::new()
    }
}
