//! Finds her path: of all the ways in which she might hold one, that which best accounts for her answers.

use super::case::Case;
use super::followed::Followed;
use super::grading::Graded;
use super::subject::Moves;
use super::ways::{READINGS, Way, Ways};
use queens_core::Phase;
use queens_present::Phrase;
use queens_run::Recording;
use std::collections::{HashMap, HashSet};

/// A way is chosen by so many of its first changes.
const SAMPLE: usize = 1_500;

#[derive(Clone)]
pub struct Moment {
    pub step: usize,
    pub moves: Moves,
    pub phase: Phase,
}

impl Moment {
    pub(super) fn new(step: usize, moves: Moves) -> Self {
        Self { step, moves, phase: Phase::Other }
    }
}

#[derive(Clone)]
pub struct Trail {
    pub case: Case,
    /// The variable, or the parameters, that hold it.
    pub name: Option<String>,
    /// Each change of the path. The first is the empty one, at step 0.
    pub moments: Vec<Moment>,
}

/// The greater is the better.
#[derive(PartialEq, PartialOrd)]
struct Score {
    /// Her answers, and the solutions, that it has held.
    reached: usize,
    /// Whether it mostly grows and shrinks by one move.
    is_steady: bool,
    /// She sees a variable, and would have to work out what her calls hold.
    is_a_variable: bool,
    legal: usize,
}

struct Finder<'a, H> {
    case: &'a Case,
    ways: Ways<'a, H>,
    /// The keys of her answers.
    given: HashSet<Moves>,
    /// Whether a path is legal, and whether it is a solution.
    known: HashMap<Moves, (bool, bool)>,
}

/// A parameter that only counts the depth takes the same values down every branch.
fn is_a_chain(moments: &[Moment]) -> bool {
    let longest = moments.iter().map(|moment| &moment.moves).max_by_key(|moves| moves.len());
    moments.iter().all(|moment| longest.is_some_and(|longest| longest.starts_with(&moment.moves)))
}

impl Trail {
    /// `wanted` is the variable that the user has named. With no path found, it has only its first moment.
    pub fn find<H>(
        recording: &Recording<H>,
        case: &Case,
        graded: &Graded,
        wanted: Option<&str>,
    ) -> Self {
        let given =
            graded.answers.iter().filter_map(|answer| Some(case.key(answer.moves.as_ref()?)));
        let mut finder = Finder {
            case,
            ways: Ways::new(recording),
            given: given.collect(),
            known: HashMap::new(),
        };
        let mut best = None::<(Score, Way, usize)>;
        for way in finder.ways.all() {
            if wanted.is_some_and(|name| {
                finder.ways.name(way).rsplit('.').next() != name.rsplit('.').next()
            }) {
                continue;
            }
            // A list that only ever holds items has no indices, though a 2 could be either.
            let has_items =
                matches!(way, Way::List(_) | Way::Start { .. }) && finder.holds_only_items(way);
            for reading in 0..if has_items { 1 } else { READINGS } {
                let moments = finder.moments(way, reading, SAMPLE).filter(|moments| {
                    !(matches!(way, Way::Calls(_, None, _) | Way::Amounts(_))
                        && is_a_chain(moments))
                });
                let score =
                    moments.and_then(|moments| finder.score(way, &moments, recording.is_cut));
                if let Some(score) =
                    score.filter(|score| best.as_ref().is_none_or(|(best, ..)| score > best))
                {
                    best = Some((score, way, reading));
                }
            }
        }
        let moments =
            best.as_ref().and_then(|(_, way, reading)| finder.moments(*way, *reading, usize::MAX));
        let name = best.filter(|_| moments.is_some()).map(|(_, way, _)| finder.ways.name(way));
        let name = name.or(wanted
            .filter(|name| finder.ways.is_idle(name) && !recording.is_cut)
            .map(String::from));
        let mut moments = moments.unwrap_or(vec![Moment::new(0, Vec::new())]);
        for place in 1..moments.len() {
            moments[place].phase = match finder.judged(&moments[place].moves) {
                _ if moments[place - 1].moves.starts_with(&moments[place].moves) => {
                    Phase::Backtrack
                }
                (false, _) => Phase::Clash,
                (_, true) => Phase::Solution,
                _ => Phase::Place,
            };
        }
        Self { case: case.clone(), name, moments }
    }

    /// What happens at that moment. It may say `$why` its path is no solution.
    pub fn tells(&self, place: usize) -> (Phrase, Followed) {
        let Moment { moves, phase, .. } = &self.moments[place];
        let before = &self.moments[place.max(1) - 1].moves;
        let (id, choice) = match phase {
            Phase::Backtrack => ("path-back", before.get(moves.len())),
            Phase::Clash => ("path-refused", moves.last()),
            Phase::Solution => ("path-solution", moves.last()),
            _ => ("path-chooses", moves.last()),
        };
        let choice = choice.map_or(String::new(), |choice| self.case.name(*choice));
        (
            Phrase::new(id).with("choice", choice).with("path", self.case.brief(moves)),
            self.case.follow(moves),
        )
    }
}

impl<H> Finder<'_, H> {
    /// `None` if it is too often no path at all.
    fn moments(&self, way: Way, reading: usize, most: usize) -> Option<Vec<Moment>> {
        let (mut moments, mut others) = (vec![Moment::new(0, Vec::new())], 0);
        self.ways.watch(way, &mut |step, held| {
            match self.case.path(held, reading) {
                Some(moves) if moments.last().is_some_and(|last| last.moves == moves) => {}
                Some(moves) => {
                    moments.pop_if(|last| last.step == step && step > 0);
                    moments.push(Moment::new(step, moves));
                }
                None => others += 1,
            }
            moments.len() < most && others < 8 + moments.len()
        });
        (moments.len() > 1 && 2 * others <= moments.len()).then_some(moments)
    }

    /// An answer of hers that it never holds would show that it has been misread.
    fn holds_only_items(&self, way: Way) -> bool {
        let (mut unheld, mut is_so) =
            (self.given.clone(), self.case.holes().get("items").is_some());
        self.ways.watch(way, &mut |_, held| {
            is_so &= self
                .case
                .path(held, 0)
                .map(|moves| unheld.remove(&self.case.key(&moves)))
                .is_some();
            is_so
        });
        is_so && unheld.is_empty()
    }

    fn judged(&mut self, moves: &[usize]) -> (bool, bool) {
        let case = self.case;
        *self.known.entry(moves.into()).or_insert_with(|| {
            let followed = case.follow(moves);
            (followed.is_legal, followed.is_solution)
        })
    }

    /// `None` unless it can be trusted.
    fn score(&mut self, way: Way, moments: &[Moment], is_cut: bool) -> Option<Score> {
        let nodes: HashSet<&Moves> = moments.iter().map(|moment| &moment.moves).collect();
        let (mut reached, mut legal) = (HashSet::new(), 0);
        for moves in &nodes {
            let ((is_legal, is_solution), key) = (self.judged(moves), self.case.key(moves));
            legal += usize::from(is_legal && !moves.is_empty());
            reached.extend((is_solution || self.given.contains(&key)).then_some(key));
        }
        let is_near = |pair: &&[Moment]| {
            let [one, other] = [&pair[0].moves, &pair[1].moves];
            let shared = one.iter().zip(other).take_while(|(own, next)| own == next).count();
            other.len() <= shared + 1
        };
        let is_steady = 4 * moments.windows(2).filter(is_near).count() >= 3 * (moments.len() - 1);
        // What is spoilt when it is kept was never on her path, but her right answers were.
        let right = Vec::from_iter(
            self.given.clone().into_iter().filter(|key| !key.is_empty() && self.judged(key).1),
        );
        let is_whole = !is_cut && moments.len() < SAMPLE;
        let accounts = !is_whole
            || 2 * right.iter().filter(|key| reached.contains(*key)).count() >= right.len();
        let has_an_answer = reached.iter().any(|key| key.len() > 1 && self.given.contains(key));
        // With no recursion, it is a search only if it goes from one answer to another.
        let is_a_search =
            reached.len() > 1 || self.ways.has_recursion() && (is_steady || has_an_answer);
        (legal > 0 && accounts && is_a_search).then_some(Score {
            reached: reached.len(),
            is_steady,
            is_a_variable: !matches!(way, Way::Calls(..) | Way::Amounts(_)) && legal > 1,
            legal,
        })
    }
}
