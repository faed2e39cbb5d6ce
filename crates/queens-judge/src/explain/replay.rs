//! A recording as a `Run`, and what each of its steps looks like.

use super::board::Moment;
use super::calls::Branch;
use super::explained::Explained;
use super::explanation::Scene;
use super::sentence::Sentence;
use crate::chapter::Trail;
use queens_core::Path;
use queens_core::{
    Content, Event, Goal, Jump, Phase, Position, Progress, Queens, Run, Size, Square,
};
use queens_present::art::{BoardPicture, Mark};
use queens_present::problems::Search;
use queens_present::tree::{Outline, Searched, Visit};
use queens_present::{Words, printable};
use queens_run::Change;
use queens_run::value::written;
use std::sync::Arc;

pub struct StackCall {
    /// Empty for the global variables.
    pub function: String,
    pub line: usize,
    pub variables: Vec<(String, String)>,
}

impl StackCall {
    /// ` 14 place(col=2, row=3)`: its line, and the values that are short.
    pub fn signature(&self) -> String {
        let is_short = |value: &str| value.len() <= 5 && !value.contains(['[', '{', '(']);
        let short = self.variables.iter().filter(|(_, value)| is_short(value));
        let values = Vec::from_iter(short.map(|(name, value)| format!("{name}={value}")));
        format!("{:>3} {}({})", self.line, self.function, values.join(", "))
    }
}

/// One step for each line that ran.
#[derive(Clone)]
pub struct Replay {
    pub explained: Arc<Explained>,
    progress: Progress,
    /// The index of the board's latest change.
    moment: usize,
    /// The same for another problem's path.
    place: usize,
}

impl Run for Replay {
    type Solver = ();

    fn progress(&self) -> &Progress {
        &self.progress
    }

    fn event(&self) -> Option<Event> {
        (self.moment().step == self.step()).then(|| self.latest_event())?
    }

    fn take_step(&mut self) {
        let step = self.step() + 1;
        let phase = match self.explained.trail.clone() {
            Some(trail) => self.along(&trail, step),
            None => {
                let next =
                    self.explained.search.moments.get(self.moment + 1).filter(|it| it.step == step);
                self.moment += usize::from(next.is_some());
                next.map_or(Phase::Other, |it| it.phase)
            }
        };
        let is_done = step == self.explained.recording.last_step();
        self.progress.record(if is_done { Phase::Done } else { phase }, self.moment().path);
    }

    fn line(&self) -> Option<u32> {
        Some(self.explained.recording.steps[self.step()].line).filter(|line| *line > 0)
    }
}

/// A square in hand, with the attack on it if there is one.
fn verdict_on(queens: &Queens, square: Square) -> Event {
    queens.attack_on(square).map_or(Event::Try(square), |attack| Event::Clash(square, attack))
}

impl Replay {
    pub fn new(explained: Arc<Explained>) -> Self {
        Self { explained, progress: Progress::default(), moment: 0, place: 0 }
    }

    /// The steps that change the board, from step `first` on.
    pub fn board_changes(mut self, first: u64) -> impl Iterator<Item = Self> {
        let mut is_first = true;
        std::iter::from_fn(move || {
            let is_wanted = |run: &Self| match is_first {
                true => run.progress.step() >= first,
                false => run.changes_board(),
            };
            if !(is_first && is_wanted(&self)) {
                (!self.progress.is_done()).then_some(())?;
                self.run_while((), |run, _| !is_wanted(run));
            }
            is_first = false;
            Some(self.clone())
        })
    }

    pub fn step(&self) -> usize {
        self.progress.step() as usize
    }

    pub fn size(&self) -> Size {
        self.explained.search.size
    }

    fn moment(&self) -> Moment {
        self.explained.search.moments[self.moment]
    }

    /// Moves on to that step, and says what it does to her path.
    fn along(&mut self, trail: &Trail, step: usize) -> Phase {
        let before = self.place;
        self.place +=
            trail.moments[before + 1..].iter().take_while(|next| next.step <= step).count();
        if self.place == before { Phase::Other } else { trail.moments[self.place].phase }
    }

    /// Her path for another problem than queens.
    pub(super) fn moves(&self) -> &[usize] {
        self.explained.trail.as_ref().map_or(&[], |trail| &trail.moments[self.place].moves)
    }

    /// Whether this step changes the board or the path. Where neither is known, a call that begins or ends is a change.
    pub(super) fn is_at_a_change(&self) -> bool {
        let (steps, step) = (&self.explained.recording.steps, self.step());
        match (&self.explained.calls, &self.explained.explanation.board) {
            (None, _) => self.event().is_some(),
            (_, Some(_)) => self.progress.phase() != Phase::Other,
            (_, None) => step > 0 && steps[step].call != steps[step - 1].call,
        }
    }

    /// The picture of another problem than queens.
    pub fn search(&self) -> Option<Search> {
        self.explained.is_drawn().then_some(())?;
        let wrong =
            self.explained.explanation.diagnosis.path.clone().filter(|_| self.is_at_wrong_step());
        wrong.or_else(|| Some(self.explained.trail.as_ref()?.case.follow(self.moves()).search))
    }

    /// How many calls its tree has, unless it is for queens, which have their own.
    pub fn call_count(&self) -> Option<usize> {
        self.explained.calls.as_ref().map(|tree| tree.count())
    }

    /// The tree of calls so far. `is_folded` is told a call, and whether that has returned.
    pub fn branches(&self, is_folded: impl Fn(u32, bool) -> bool) -> Vec<Branch> {
        let tree = self.explained.calls.as_ref();
        tree.map_or(Vec::new(), |tree| tree.at(&self.explained.recording, self.step(), is_folded))
    }

    /// `place(row=2)`, and what it has returned.
    pub fn branch_text(&self, branch: Branch) -> (String, Option<String>) {
        self.explained
            .calls
            .as_ref()
            .map(|tree| tree.text(&self.explained.recording, branch))
            .unwrap_or_default()
    }

    /// Whether this step changes the board, or is one at which to stop anyway.
    pub fn changes_board(&self) -> bool {
        self.is_at_a_change() || self.is_at_wrong_step() || self.progress.is_done()
    }

    pub fn is_at_wrong_step(&self) -> bool {
        self.explained.explanation.diagnosis.step == Some(self.step())
    }

    fn scene(&self) -> Option<&Scene> {
        self.explained.explanation.diagnosis.scene.as_ref().filter(|_| self.is_at_wrong_step())
    }

    fn latest_event(&self) -> Option<Event> {
        let Moment { phase, path, .. } = self.moment();
        let square = path.last()?;
        Some(match phase {
            Phase::Try => Event::Try(square),
            Phase::Clash => verdict_on(&path, square),
            Phase::Place => Event::Place(square),
            Phase::Backtrack => Event::Backtrack(square),
            Phase::Solution => {
                Event::Solution { index: self.progress.counters().solutions, queens: path }
            }
            _ => return None,
        })
    }

    pub fn picture(&self) -> BoardPicture {
        self.picture_of(self.scene())
    }

    /// As the board is, with nothing that explains a wrong step.
    pub fn plain_picture(&self) -> BoardPicture {
        self.picture_of(None)
    }

    fn picture_of(&self, scene: Option<&Scene>) -> BoardPicture {
        let moment = self.moment();
        let queens = scene.map_or(moment.queens(), |it| it.queens);
        let event = scene.map_or(self.latest_event(), |it| Some(verdict_on(&queens, it.square?)));
        let leftovers =
            scene.into_iter().flat_map(Scene::leftovers).map(|square| (*square, Content::Queen));
        let mut picture =
            BoardPicture::new(Position::from(self.size()).with(leftovers), queens, event);
        (picture.conflicts, picture.has_locks) = (queens.conflicts(), false);
        if let (Some(_), Some(Event::Try(square))) = (scene, event) {
            picture.signs.push((Mark::Good, square));
        }
        picture.signs.extend(
            scene.iter().flat_map(|scene| &scene.lifted).map(|square| (Mark::Wrong, *square)),
        );
        picture
    }

    pub fn sentence(&self, words: &Words) -> String {
        let explanation = &self.explained.explanation;
        match explanation
            .diagnosis
            .sentences
            .get(explanation.diagnosis.main)
            .filter(|_| self.is_at_wrong_step())
        {
            Some(sentence) => explanation.say(sentence, words),
            None => self.told(words),
        }
    }

    /// What happens at this step, whether it is wrong or not.
    pub(super) fn told(&self, words: &Words) -> String {
        let recording = &self.explained.recording;
        let about = |id, square| Sentence::new(id).at("square", square);
        let sentence = match (self.event(), self.line()) {
            _ if self.step() == 0 => Sentence::new("replay-start"),
            _ if self.progress.is_done() => {
                Sentence::new(if recording.is_cut { "replay-cut" } else { "replay-end" })
            }
            _ if let Some(trail) =
                self.explained.trail.as_ref().filter(|_| self.progress.phase() != Phase::Other) =>
            {
                let (says, path) = trail.tells(self.place);
                Sentence::from(says).of_path(path)
            }
            (Some(Event::Try(square)), _) if self.moment().phase == Phase::Clash => {
                about("replay-passes", square)
            }
            (Some(Event::Try(square)), _) => about("replay-tries", square),
            (Some(Event::Clash(square, attack)), _) => {
                about("replay-rejects", square).at("attacker", attack.attacker)
            }
            (Some(Event::Place(square)), _) => about("replay-places", square),
            (Some(Event::Backtrack(square)), _) => about("replay-lifts", square),
            (Some(Event::Solution { queens, .. }), _) => {
                Sentence::new("replay-solution").with_board(queens)
            }
            (_, Some(line)) => Sentence::new("replay-line").with("line", line),
            _ => return String::new(),
        };
        self.explained.explanation.say(&sentence, words)
    }

    /// The global variables, and then each call.
    pub fn stack(&self) -> Vec<StackCall> {
        let (recording, step) = (&self.explained.recording, self.step());
        let (language, mut line) = (recording.header.program.language, recording.steps[step].line);
        let variable = |change: &&Change| {
            let value = written(&recording.value(change), language);
            (printable(&recording.names[change.name as usize], 40), printable(&value, 400))
        };
        let describe = |index: u32| {
            let call = &recording.calls[index as usize];
            let called_from = recording.steps[call.start.saturating_sub(1)].line;
            StackCall {
                function: printable(&recording.names[call.function as usize], 40),
                line: std::mem::replace(&mut line, called_from) as usize,
                variables: recording.variables(index, step).iter().map(variable).collect(),
            }
        };
        let mut calls = Vec::from_iter(recording.callers(recording.steps[step].call).map(describe));
        calls.reverse();
        calls
    }

    pub fn output(&self) -> &str {
        let recording = &self.explained.recording;
        &recording.output[..recording.steps[self.step()].printed as usize]
    }

    /// What our call returned, once it has.
    pub fn result(&self) -> Option<String> {
        let recording = &self.explained.recording;
        let result = recording.result.as_ref().filter(|_| self.progress.is_done())?;
        Some(written(result, recording.header.program.language))
    }

    /// A program need not search in the order of the tree, so its nodes are looked up by their steps.
    pub fn as_step(&self, goal: Goal) -> Goal {
        let visit = |path: Path| self.explained.visits.get(&path.queens()).cloned();
        Goal::Step(match goal {
            Goal::Enter(path) => {
                visit(path).map_or(if path.is_empty() { 0 } else { self.step() }, |it| it.start)
            }
            Goal::Leave(path) => {
                visit(path).map_or(self.explained.recording.last_step(), |it| it.end)
            }
            _ => return goal,
        } as u64)
    }

    /// Over and out are a debugger's: they go by calls.
    pub fn goal_of(&self, jump: Jump) -> Goal {
        let (recording, step) = (&self.explained.recording, self.step());
        let (call, last) = (recording.call_at(step), recording.last_step());
        Goal::Step(match jump {
            Jump::Over => (step + 1..last)
                .find(|it| step == 0 || recording.call_at(*it).depth <= call.depth)
                .unwrap_or(last),
            Jump::Out => call.end.min(last),
            _ => return jump.goal(&self.progress),
        } as u64)
    }
}

impl Searched for Replay {
    fn outline(&self) -> Outline {
        Outline::of_queens(self.size())
    }

    fn standing(&self) -> Path {
        self.moment().queens().into()
    }

    fn children(&self, parent: Path) -> Vec<Path> {
        let rows = (0..self.size().get()).filter(|_| parent.len() < self.size().get());
        rows.filter_map(|row| parent.with(row)).collect()
    }

    fn is_dead_end(&self, path: Path) -> bool {
        let is_visited = |path: &Path| self.explained.visits.contains_key(&path.queens());
        match self.is_full(path) {
            true => !path.queens().are_safe() || !is_visited(&path),
            false => !self.children(path).iter().any(is_visited),
        }
    }

    fn visit(&self, path: Path) -> Visit {
        let (moment, path) = (self.moment(), path.queens());
        match self.explained.visits.get(&path) {
            _ if moment.path == path && moment.phase == Phase::Try => Visit::Trying,
            _ if moment.queens().rows().starts_with(path.rows()) => Visit::Standing,
            Some(visit) if visit.start < self.step() => Visit::Over,
            _ => Visit::NotYet,
        }
    }
}
