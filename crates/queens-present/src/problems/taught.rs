//! Makes any [`Teaching`] an [`AnySearch`]. All that the problems have in common is said here, once.

use super::any_search::{AnySearch, Sibling};
use super::teaching::{Choice, Conflict, Cuts, Moment, State, Teaching, Values, Wanted};
use crate::art::Palette;
use crate::art::look::Scene;
use crate::code::Constant;
use crate::text::{Phrase, Value, Words};
use queens_core::problems::{self, Effort, Problem, Walk};
use queens_core::{Counters, Path, Phase, Progress, Run, Size};
use std::sync::Arc;

/// A longer solution is seen in the picture, and not said.
const LONGEST_SAID: usize = 40;
/// Nodes between signs of life.
const NODES_UNSEEN: u64 = 1 << 20;

struct Taught<T: Teaching> {
    name: &'static str,
    teaching: Arc<T>,
    cuts: Cuts,
    walk: Walk<T::Rules>,
    is_by_hand: bool,
}

pub fn open<T: Teaching>(
    name: &'static str,
    text: &str,
    cuts: Cuts,
) -> Result<Box<dyn AnySearch>, Phrase> {
    let teaching = Arc::new(T::read(text)?);
    let rules = teaching.rules(cuts);
    let start = rules.start();
    Ok(Box::new(Taught {
        name,
        teaching,
        cuts,
        is_by_hand: false,
        walk: Walk::new(rules.into(), start),
    }))
}

impl<T: Teaching> Taught<T> {
    fn rules(&self) -> &T::Rules {
        &self.walk.problem
    }

    fn say(&self, what: &str, values: Values, words: &Words) -> String {
        words.with(
            &format!("{}-{what}", self.name),
            values.into_iter().map(|(name, text)| (name, Value::from(text))),
        )
    }

    fn made(&self) -> &[Choice<T>] {
        &self.walk.choices[..self.progress().depth()]
    }

    fn conflict(&self) -> Option<Conflict<T>> {
        self.walk.tested.last().copied().flatten().filter(|_| self.phase() == Phase::Clash)
    }

    fn tag(&self, conflict: Conflict<T>, words: &Words) -> String {
        let (reason, values) = self.teaching.refusal(conflict);
        self.say(&format!("{reason}-tag"), values, words)
    }

    fn choices(&self, state: &State<T>) -> Vec<Choice<T>> {
        if self.rules().is_solution(state) {
            Vec::new()
        } else {
            self.rules().choices(state).collect()
        }
    }

    /// Shows `look` the state at each level of the path, from the root down.
    fn down_the_path(&self, mut look: impl FnMut(usize, &State<T>)) {
        let mut state = self.walk.state.clone();
        self.made().iter().rev().for_each(|choice| self.rules().undo(&mut state, *choice));
        look(0, &state);
        for (level, choice) in (1..).zip(self.made()) {
            self.rules().apply(&mut state, *choice);
            look(level, &state);
        }
    }

    fn about_the_choice(&self, choice: Choice<T>, words: &Words) -> String {
        let mut state = self.walk.state.clone();
        if self.phase() == Phase::Place {
            self.rules().undo(&mut state, choice);
        }
        let values = self.teaching.values(&state, choice);
        if let Some((reason, more)) =
            self.conflict().map(|conflict| self.teaching.refusal(conflict))
        {
            return self.say(reason, [values, more].concat(), words);
        }
        let id = match (self.phase(), self.walk.before) {
            (Phase::Try, _) => return self.say("try", values, words),
            (Phase::Place, _) => return self.say("place", values, words),
            (_, Phase::Solution) if T::ABOUT.wanted == Wanted::Best => "any-back-for-better",
            (_, Phase::Solution) => "any-back-for-more",
            (_, Phase::Place) => "any-back-at-the-end",
            _ => "any-back",
        };
        words.with(id, [("undo", self.say("back", values, words).into())])
    }
}

impl<T: Teaching> AnySearch for Taught<T> {
    fn boxed(&self) -> Box<dyn AnySearch> {
        Box::new(Self { teaching: self.teaching.clone(), walk: self.walk.clone(), ..*self })
    }

    fn progress(&self) -> &Progress {
        self.walk.progress()
    }

    fn take_step(&mut self) {
        self.walk.take_step();
    }

    fn scene_as(&self, phase: Phase, palette: Palette, words: &Words) -> Scene {
        let (mut scene, state, is_by_hand) =
            (Scene { board: self.board(), ..Scene::default() }, &self.walk.state, self.is_by_hand);
        // A person has no step of her own for a solution.
        let phase = if is_by_hand && self.is_solved() { Phase::Solution } else { phase };
        let in_hand = self
            .walk
            .choices
            .last()
            .copied()
            .filter(|_| !matches!(phase, Phase::Solution | Phase::Other));
        let conflict = self.conflict().filter(|_| phase == Phase::Clash);
        let now = Moment {
            rules: self.rules(),
            state,
            phase,
            made: self.made(),
            in_hand,
            conflict,
            is_by_hand,
            palette,
            words,
        };
        self.teaching.draw(&now, &mut scene);
        let spot = |(number, choice)| Some((self.teaching.spot(state, choice)?, number));
        scene.choices = self.choices(state).into_iter().enumerate().filter_map(spot).collect();
        let values = [
            ("task", self.say("task", self.teaching.task(), words)),
            ("instance", self.written()),
            ("made", self.answer()),
        ];
        scene.description = words.with("any-scene", values.map(|(name, text)| (name, text.into())));
        scene
    }

    fn sentence(&self, words: &Words) -> String {
        let Counters { solutions, placements, .. } = self.progress().counters();
        let (is_best, counts) = (
            T::ABOUT.wanted == Wanted::Best,
            [("count", solutions.into()), ("nodes", (placements + 1).into())],
        );
        match (self.phase(), self.walk.choices.last()) {
            (Phase::Solution, _) => {
                let answer = self.answer();
                let id = if is_best {
                    "any-better"
                } else if answer.chars().count() > LONGEST_SAID {
                    "any-solution-unsaid"
                } else {
                    "any-solution"
                };
                words.with(id, [("index", solutions.into()), ("answer", answer.into())])
            }
            (Phase::Done, _) if is_best => words.with("any-done-best", counts),
            (Phase::Done, _) => {
                words.with(if solutions == 0 { "any-done-none" } else { "any-done" }, counts)
            }
            (_, Some(choice)) => self.about_the_choice(*choice, words),
            (_, None) => self.say("task", self.teaching.task(), words),
        }
    }

    fn cut(&self, words: &Words) -> Option<String> {
        self.conflict().map(|conflict| self.tag(conflict, words))
    }

    fn answer(&self) -> String {
        self.teaching.answer(&self.walk.state, self.made())
    }

    fn labels(&self) -> Vec<String> {
        let mut labels = Vec::new();
        self.down_the_path(|level, state| {
            labels.extend(
                self.walk.choices.get(level).map(|choice| self.teaching.label(state, *choice)),
            )
        });
        labels
    }

    fn variables(&self) -> Vec<String> {
        self.labels().into_iter().map(T::as_variable).collect()
    }

    fn offered(&self, words: &Words) -> Vec<String> {
        let state = &self.walk.state;
        self.choices(state)
            .into_iter()
            .map(|choice| self.say("choice", self.teaching.values(state, choice), words))
            .collect()
    }

    fn width(&self) -> usize {
        self.choices(&self.walk.state).len()
    }

    fn siblings(&self, words: &Words) -> Vec<Vec<Sibling>> {
        let (mut levels, mut tested, path) =
            (Vec::new(), &self.walk.tested[..], self.progress().path());
        self.down_the_path(|level, state| {
            let unlisted = if self.progress().is_done() { usize::MAX } else { 0 };
            let count =
                path.choices().get(level).map_or(unlisted, |number| usize::from(*number) + 1);
            let own;
            (own, tested) = tested.split_at(count.min(tested.len()));
            let sibling = |(number, choice): (usize, Choice<T>)| {
                let is_solution = number + 1 == count
                    && level + 1 == path.len()
                    && (self.phase() == Phase::Solution
                        || self.walk.before == Phase::Solution && self.phase() == Phase::Backtrack);
                let was_solution = matches!(own.get(number), Some(None)) && number + 1 < count && {
                    let mut after = state.clone();
                    self.rules().apply(&mut after, choice);
                    self.rules().is_solution(&after)
                };
                let cut =
                    own.get(number).copied().flatten().map(|conflict| self.tag(conflict, words));
                Sibling {
                    label: self.teaching.label(state, choice),
                    cut,
                    is_solution: is_solution || was_solution,
                }
            };
            levels.push(self.choices(state).into_iter().enumerate().map(sibling).collect());
        });
        levels
    }

    fn by_hand(&self) -> Box<dyn AnySearch> {
        let (rules, start) = self.teaching.by_hand(self.cuts);
        Box::new(Self {
            teaching: self.teaching.clone(),
            walk: Walk::new(rules.into(), start),
            is_by_hand: true,
            ..*self
        })
    }

    fn choose(&mut self, number: usize) -> bool {
        self.is_by_hand = true;
        self.walk.choose(number)
    }

    fn make(&mut self, name: usize) -> bool {
        self.is_by_hand = true;
        let choice = self.teaching.choice_named(self.rules(), &self.walk.state, name);
        // Paths that differ must be told apart, but no tree is drawn of these.
        choice.is_some_and(|choice| self.walk.make(name % (Path::DEEPEST + 1), choice))
    }

    fn is_solved(&self) -> bool {
        self.rules().is_solution(&self.walk.state)
    }

    fn can_be_completed(&self, budget: &mut u64) -> Option<bool> {
        self.teaching.can_be_completed(&self.walk.state, budget)
    }

    fn written(&self) -> String {
        self.teaching.written()
    }

    fn varied(&self, seed: u64) -> String {
        self.teaching.varied(&mut fastrand::Rng::with_seed(seed))
    }

    fn drawn(&self, selected: Option<usize>, place: usize) -> Option<String> {
        self.teaching.drawn(selected, place)
    }

    fn constants(&self) -> Vec<(&'static str, Constant)> {
        self.teaching.constants(self.cuts)
    }

    fn levels_and_width(&self) -> [usize; 2] {
        self.teaching.levels_and_width()
    }

    fn board(&self) -> Option<Size> {
        self.teaching.board()
    }

    fn count(&self) -> u64 {
        self.teaching.count()
    }

    fn effort(&self, wanted: u64, most: u64) -> Effort {
        Effort::of(self.rules(), self.rules().start(), wanted, most)
    }

    fn totals(&self, watch: &mut dyn FnMut(u64)) -> (Counters, Option<u64>) {
        problems::totals(self.rules(), |so_far| {
            if so_far.placements % NODES_UNSEEN == 0 {
                watch(so_far.steps);
            }
        })
    }

    fn list(&self, wants_more: &mut dyn FnMut(Option<String>) -> bool) {
        let mut walk = Walk::new(self.walk.problem.clone(), self.rules().start());
        walk.run_while((), |walk, _| match walk.progress().phase() {
            Phase::Solution => wants_more(Some(self.teaching.answer(&walk.state, &walk.choices))),
            Phase::Place if walk.progress().counters().placements % NODES_UNSEEN == 0 => {
                wants_more(None)
            }
            _ => true,
        });
    }
}
