//! Watch, for any problem: its search, its cuts, and the editor of its instance.

use super::commands::{self, ProblemCommand};
use super::cuts;
use super::editor::Editor;
use super::searching::Searching;
use crate::model::*;
use crate::modes::mode::{Clicker, Context, Mode, click};
use crate::player::Play;
use crate::ui::arrangement::Cut::Above;
use crate::ui::layout::LOWEST_CARD;
use crate::ui::panels::{self, Clicks};
use crate::ui::{Parts, Regions, View, board_pointer, counters, transport};
use bevy_egui::egui::Ui;
use queens_core::Goal;
use queens_core::problems::Effort;
use queens_present::Words;
use queens_present::problems::Instance;
use serde_json::{Value, json};
use std::sync::OnceLock;

/// About a second at full speed.
const MANY_NODES: u64 = 2_000_000;

pub struct Watching {
    searching: Searching,
    editor: Option<Editor>,
    /// These are counted when they are first shown, and so not at each key of the editor.
    efforts: OnceLock<Vec<[Effort; 2]>>,
    is_long: OnceLock<bool>,
}

impl Watching {
    pub fn new(instance: &Instance, step: u64) -> Self {
        Self {
            searching: Searching::new(instance, step),
            editor: None,
            efforts: OnceLock::new(),
            is_long: OnceLock::new(),
        }
    }

    fn instance(&self) -> &Instance {
        self.searching.instance()
    }
}

impl Mode for Watching {
    fn puzzle(&self) -> Puzzle {
        Puzzle::Other(self.instance().clone())
    }

    fn set_puzzle(&mut self, puzzle: Puzzle, _: &mut Context) {
        let Puzzle::Other(instance) = puzzle else { return };
        *self = Self {
            editor: self.editor.as_ref().map(|_| Editor::new(&instance)),
            ..Self::new(&instance, 0)
        };
    }

    fn players(&mut self) -> Vec<&mut dyn Play> {
        vec![&mut self.searching.player]
    }

    fn player(&self) -> Option<&dyn Play> {
        Some(&self.searching.player)
    }

    fn frames(&mut self, settings: &Settings, words: &Words) -> Vec<Frame> {
        let mut frame = self.searching.frame(settings, words);
        let is_long = || !self.instance().start().effort(u64::MAX, MANY_NODES).is_whole;
        if frame.playhead.now.step() == 0
            && self.editor.is_none()
            && *self.is_long.get_or_init(is_long)
        {
            frame.sentence += &(words.get("between-sentences")
                + &words.with("any-long", [("nodes", MANY_NODES.into())]));
        }
        vec![frame]
    }

    fn keys(&self) -> Vec<&'static Group> {
        use keys::{FILES, LOOK, PACE, PLAIN_PANELS, PLAYING, PROBLEMS, TRAVEL};
        match self.editor {
            Some(_) => vec![&commands::INSTANCE_KEYS, &PROBLEMS, &FILES, &LOOK],
            None => {
                let all = [
                    &PLAYING,
                    &TRAVEL,
                    &PLAIN_PANELS,
                    &FILES,
                    &LOOK,
                    &PACE,
                    &commands::LIST_KEYS,
                    &commands::INSTANCE_KEYS,
                    &PROBLEMS,
                ];
                all.into_iter()
                    .chain(commands::cut_keys(self.instance().about().cuts.len()))
                    .collect()
            }
        }
    }

    fn parts(&self, settings: &Settings) -> Parts {
        let plain = Parts { is_of_a_problem: true, ..Parts::PLAIN };
        if self.editor.is_some() {
            return Parts { side_width: Some(420.0), wants_room: true, ..plain };
        }
        let (has_panels, cuts) = (
            Switch::PANELS.into_iter().any(|panel| settings.is_on(panel)),
            self.instance().about().cuts.len(),
        );
        Parts {
            has_transport: true,
            switches: ModeName::Watch.switches_of_a_problem(),
            side_width: (!has_panels).then_some(470.0),
            card_height: Some(
                if has_panels { LOWEST_CARD } else { 72.0 } + cuts as f32 * cuts::LINE,
            ),
            ..plain
        }
    }

    fn show(&self, ui: &mut Ui, view: &mut View, layout: &Regions) {
        board_pointer::describe_board(ui, view);
        if let Some(editor) = &self.editor {
            return editor.show(ui, view, layout.card, self.instance());
        }
        let lines = self.instance().about().cuts.len() as f32 * view.room.touchable(cuts::LINE);
        let (card, mut counts) = (layout.card, layout.card);
        // A phone has its cuts in the problem's menu.
        if lines > 0.0 && card.height() >= LOWEST_CARD + lines {
            let rest;
            (counts, rest) = Above.at(card, (card.height() - lines).min(90.0) - 4.0);
            cuts::show(
                ui,
                view,
                rest.with_max_y(rest.bottom().min(rest.top() + lines)),
                self.instance(),
                self.efforts.get_or_init(|| cuts::efforts(self.instance())),
            );
        }
        counters::show(ui, view, counts);
        let travel = |node| PlayerCommand::Seek(Goal::Enter(node)).into();
        panels::show(
            ui,
            view,
            layout,
            &self.searching.player,
            Clicks { node: Some(travel), call: None },
        );
        transport::show(
            ui,
            view,
            layout,
            [&keys::PREVIOUS_SOLUTION, &keys::NEXT_SOLUTION],
            view.theme.success,
        );
    }

    fn handle(&mut self, command: &ModeCommand, _: &mut Context) {
        let instance = self.instance().clone();
        let changed = match (command.get(), &mut self.editor) {
            (Some(ProblemCommand::ToggleCut(cut)), _) => {
                Some(instance.with_cuts(instance.cuts().toggled(cut)))
            }
            (Some(ProblemCommand::ToggleEditor), editor) => {
                *editor = editor.is_none().then(|| Editor::new(&instance));
                Some(instance)
            }
            (Some(ProblemCommand::Type(text)), Some(editor)) => editor.type_in(text, &instance),
            (Some(ProblemCommand::Draw(place)), Some(editor)) => editor.draw(place, &instance),
            _ => None,
        };
        changed.inspect(|instance| {
            *self = Self { editor: self.editor.take(), ..Self::new(instance, 0) }
        });
    }

    fn describe(&self, view: &mut ViewSpec) -> &'static [Key] {
        view.step = self.searching.player.destination();
        &[Key::Step, Key::Panels, Key::Solutions, Key::Code]
    }

    fn click(&mut self, direction: Direction, clicker: Clicker, _: &mut Context) -> bool {
        click(clicker, direction, &mut self.searching.player)
    }

    fn cancel(&mut self) -> bool {
        self.editor.take().is_some() || self.searching.player.cancel()
    }

    fn report(&self) -> Value {
        let fault =
            self.editor.as_ref().and_then(|editor| editor.fault.as_ref()).map(|fault| fault.id);
        json!({"instance": self.instance().written(), "editing": self.editor.is_some(), "fault": fault})
    }
}
