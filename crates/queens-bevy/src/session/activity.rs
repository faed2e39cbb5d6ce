//! How a session passes commands and time on to its activity.

use super::{Direction, Motion, Session};
use crate::activities::hunt::{self, Pace};
use crate::activities::quiz::Quiz;
use crate::activities::{Act, Activity};
use crate::lesson::Clicks;
use crate::modes::Mode;
use crate::notice::Notice;
use queens_core::{Goal, Position, Size};
use queens_present::Fill;
use queens_present::art::Tableau;

/// The seconds that the search may take to reach a question, and to play a lesson's scene.
const TO_A_QUESTION: f32 = 3.0;
const THROUGH_A_SCENE: f32 = 12.0;
/// The wrong boards that a class sees before the clicker shows the fix.
const SYMPTOMS_SHOWN: u64 = 3;

impl Session {
    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    /// The mode that the activity is of; a lesson's scene is one of the other four.
    pub fn kind(&self) -> Mode {
        match self.activity {
            Activity::Watch => Mode::Watch,
            Activity::Try(_) => Mode::Try,
            Activity::Predict(_) => Mode::Predict,
            Activity::Bug(_) => Mode::Bug,
        }
    }

    pub fn hunt_mut(&mut self) -> Option<&mut hunt::Hunt> {
        match &mut self.activity {
            Activity::Bug(hunt) => Some(hunt),
            _ => None,
        }
    }

    pub fn take_up(&mut self, activity: Activity) {
        self.activity = activity;
        self.follow_quiz();
    }

    pub fn holds_work(&self) -> bool {
        match &self.activity {
            Activity::Try(practice) => !practice.is_untouched() || !practice.position().is_empty(),
            Activity::Predict(quiz) => quiz.answered > 0,
            Activity::Watch | Activity::Bug(_) => true,
        }
    }

    pub fn position(&self) -> &Position {
        match &self.activity {
            Activity::Try(practice) => practice.position(),
            _ => self.cursor().position(),
        }
    }

    pub fn size(&self) -> Size {
        self.position().size()
    }

    /// Begins again from another position.
    pub fn set_position(&mut self, position: Position) {
        if position.size() != self.size() {
            self.pauses.clear_breakpoints();
        }
        match &mut self.activity {
            Activity::Try(practice) => practice.replace(position),
            Activity::Bug(_) if !hunt::SIZES.contains(&position.size().get()) => {
                self.notices.push(Notice::remark("bug-sizes"));
            }
            Activity::Bug(hunt) => {
                hunt.size = position.size();
                hunt.restart();
                self.begin(position.size().into());
            }
            Activity::Predict(quiz) => {
                let round = quiz.round;
                self.begin(position);
                self.take_up(Activity::Predict(Box::new(Quiz::new(self.cursor(), round))));
            }
            Activity::Watch => self.begin(position),
        }
    }

    pub fn reset(&mut self) {
        let position = self.position().clone();
        self.set_position(if self.kind() == Mode::Try { position.size().into() } else { position });
    }

    pub fn act(&mut self, act: Act, fill: Fill) {
        match &mut self.activity {
            Activity::Watch => {
                if let Act::Choose(Some(square)) = act {
                    self.change_pauses(|pauses| pauses.toggle_breakpoint(square));
                }
            }
            Activity::Try(practice) => practice.act(act, fill),
            Activity::Bug(hunt) => hunt.act(act, fill),
            Activity::Predict(quiz) => {
                // Someone who will not wait for the search to reach the question is taken there.
                match self.motion {
                    Motion::Touring { to, .. } if act == Act::Proceed && quiz.verdict.is_none() => {
                        self.seek(Goal::Step(to))
                    }
                    _ => quiz.act(act, self.playback.cursor(), fill),
                }
                self.follow_quiz();
            }
        }
    }

    pub(super) fn follow_quiz(&mut self) {
        let Activity::Predict(quiz) = &self.activity else { return };
        let Some(wanted) = quiz.step_wanted() else { return };
        if wanted < self.cursor().step() {
            self.seek(Goal::Step(0));
        }
        if !matches!(self.motion, Motion::Touring { to, .. } if to == wanted) {
            self.tour(wanted, TO_A_QUESTION);
        }
    }

    /// Whether the board is that of the search's own cursor.
    pub fn shows_the_search(&self) -> bool {
        matches!(self.activity, Activity::Watch) && self.interlude.is_none()
    }

    pub fn tableau(&self) -> Tableau {
        match (&self.activity, &self.interlude) {
            (_, Some(interlude)) => {
                let position = if interlude.symmetry().is_some() {
                    self.size().into()
                } else {
                    self.position().clone()
                };
                Tableau::new(position, interlude.queens(), interlude.event())
            }
            (Activity::Watch, _) => Tableau::at(self.cursor()),
            (Activity::Try(practice), _) => practice.tableau(),
            (Activity::Predict(quiz), _) => quiz.tableau(self.cursor()),
            (Activity::Bug(hunt), _) => hunt.tableau(),
        }
    }

    /// Makes the next move of a lesson's scene. Returns whether it had one left.
    pub fn click_forward(&mut self, clicks: Option<Clicks>, fill: Fill) -> bool {
        let cursor = self.playback.cursor();
        let is_before = |step: u64| cursor.step() < step && !cursor.is_done();
        match (&mut self.activity, clicks) {
            (Activity::Watch, Some(Clicks::StepUntil(last))) if is_before(last) => {
                self.step(Direction::Forward)
            }
            (Activity::Watch, Some(Clicks::PlayUntil(last))) if is_before(last) => {
                match self.motion {
                    Motion::Paused => self.tour(last, THROUGH_A_SCENE),
                    _ => self.seek(Goal::Step(last)),
                }
            }
            (Activity::Predict(quiz), _) if quiz.question.is_some() => self.act(Act::Proceed, fill),
            (Activity::Bug(hunt), _) if !hunt.is_found() => match hunt.pace {
                Pace::Paused if !hunt.run.is_over() && hunt.run.wrong < SYMPTOMS_SHOWN => {
                    hunt.pace = Pace::ToSymptom
                }
                Pace::Paused => hunt.act(Act::ShowFix, fill),
                Pace::Playing | Pace::ToSymptom => hunt.skip(true),
            },
            _ => return false,
        }
        true
    }

    /// Takes back a move of a lesson's scene that began at `first`. Returns whether there was one.
    pub fn click_back(&mut self, clicks: Option<Clicks>, first: u64) -> bool {
        match clicks.filter(|_| self.kind() == Mode::Watch && self.cursor().step() > first) {
            Some(Clicks::StepUntil(_)) => self.step(Direction::Backward),
            Some(Clicks::PlayUntil(_)) => self.seek(Goal::Step(first)),
            None => return false,
        }
        true
    }
}
