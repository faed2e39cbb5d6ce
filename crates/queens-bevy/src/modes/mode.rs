//! What the window asks of a mode. It never asks which mode it is.

use crate::model::*;
use crate::player::{Play, Player};
use crate::ui::{Parts, Regions, View};
use bevy_egui::egui::Ui;
use queens_core::{Content, Cursor, Goal, Run, Size};
use queens_course::homework::Task;
use queens_judge::explain::Topic;
use queens_present::Words;
use queens_present::problems::Request;
use queens_present::strategies::Chart;
use serde_json::Value;

pub use queens_course::lesson::Clicker;

/// What a mode may change while it carries out a command.
pub struct Context<'a> {
    pub settings: &'a mut Settings,
    /// The settings as the user has left them in Watch.
    pub own: Settings,
    pub notices: &'a mut Vec<Notice>,
}

/// Makes or takes back one move of the scene. Returns whether there was one.
pub fn click(clicker: Clicker, direction: Direction, player: &mut Player<impl Run>) -> bool {
    /// The seconds that a scene may take to play.
    const THROUGH_A_SCENE: f32 = 12.0;
    use Direction::{Backward, Forward};
    let (Clicker::Steps { first, last } | Clicker::Plays { first, last }) = clicker else {
        return false;
    };
    match (direction, clicker) {
        (Forward, _) if player.step() >= last || player.run().progress().is_done() => {
            return false;
        }
        (Backward, _) if player.step() <= first => return false,
        (_, Clicker::Steps { .. }) => player.take_step(direction),
        (Forward, _) if player.motion() == Motion::Paused => player.play_to(last, THROUGH_A_SCENE),
        (Forward, _) => player.seek(Goal::Step(last)),
        (Backward, _) => player.seek(Goal::Step(first)),
    }
    true
}

/// All that the mode of that name shows, and the keys of it that make its link.
pub fn view_of(name: ModeName, mode: &dyn Mode, settings: &Settings) -> (ViewSpec, Vec<Key>) {
    let puzzle = mode.puzzle();
    let as_seen = puzzle
        .position()
        .map_or(Size::default().into(), |position| settings.fill().transpose(position));
    let [place, block] =
        [Content::Queen, Content::Blocked].map(|it| as_seen.squares_with(it).collect());
    let Settings { form, counts_from_zero, front, is_enlarged, .. } = *settings;
    let mut view = ViewSpec {
        mode: name,
        place,
        block,
        form,
        counts_from_zero,
        front,
        is_enlarged,
        ..settings.view(as_seen.size())
    };
    let mut keys = [mode.describe(&mut view), &[Key::Mode, Key::Lang]].concat();
    if keys.contains(&Key::Panels) {
        keys.extend([Key::Front, Key::Enlarged]);
    }
    match name {
        ModeName::Lesson => {}
        // Its programs have their own instances.
        ModeName::Bug if puzzle.instance().is_some() => {
            (view.request.problem, view.size) = (puzzle.problem(), None);
            keys.push(Key::Problem);
        }
        _ if let Some(instance) = puzzle.instance() => {
            (view.request, view.size) = (Request::of(instance), None);
            keys.retain(|key| ![Key::Algorithm, Key::Overlays, Key::Form].contains(key));
            keys.extend([Key::Problem, Key::Instance, Key::Cuts]);
        }
        ModeName::Program => keys.push(Key::FromZero),
        _ => keys.extend([Key::ByRows, Key::FromZero]),
    }
    for switch in Switch::BESIDE_THE_BOARD {
        view.switches.insert(switch, settings.is_on(switch) && view.can_show(switch));
    }
    (view, keys)
}

pub trait Mode: Send + Sync {
    fn puzzle(&self) -> Puzzle;
    /// A program of the user's own has no puzzle of ours, unless it is for queens.
    fn topic(&self) -> Topic {
        Topic::Problem(self.puzzle().problem())
    }

    /// Begins again from that one, if it is of a kind that this mode shows.
    fn set_puzzle(&mut self, puzzle: Puzzle, context: &mut Context);
    /// One for each board that plays a run.
    fn players(&mut self) -> Vec<&mut dyn Play> {
        Vec::new()
    }
    /// One for each board.
    fn frames(&mut self, settings: &Settings, words: &Words) -> Vec<Frame>;
    fn keys(&self) -> Vec<&'static Group>;
    fn parts(&self, settings: &Settings) -> Parts;
    /// Draws all between the top bar and the sentence, and the controls under that.
    fn show(&self, ui: &mut Ui, view: &mut View, layout: &Regions);

    /// The one that the tree's panel looks into.
    fn player(&self) -> Option<&dyn Play> {
        None
    }

    fn tell_players(&mut self, command: PlayerCommand) {
        self.players().into_iter().for_each(|player| player.handle(command));
    }

    /// Ignores the commands of other modes.
    fn handle(&mut self, _: &ModeCommand, _: &mut Context) {}

    /// Runs once in each frame. Returns whether it wants another.
    fn update(&mut self, _: &Settings) -> bool {
        false
    }

    /// What it has to ask of the rest of the window, since the last call.
    fn take_commands(&mut self) -> Vec<Command> {
        Vec::new()
    }

    /// Adds to `view` what the settings and the position do not say. Returns the keys of its link.
    fn describe(&self, view: &mut ViewSpec) -> &'static [Key] {
        use Key::*;
        view.method = Some(Method::Recursive);
        &[Size, Algorithm, Panels, Overlays, Solutions, Code, Place, Block]
    }

    /// Whether it is kept as it is while another mode is in use.
    fn holds_work(&self) -> bool {
        true
    }

    /// Makes or takes back one move of a lesson's scene. Returns whether there was one.
    fn click(&mut self, _: Direction, _: Clicker, _: &mut Context) -> bool {
        false
    }

    /// Makes a mode that has just been opened a task of homework, at that item, with his moves so far.
    fn take_task(&mut self, _: Task, _item: usize) {}

    /// That task, with his moves since.
    fn task(&self) -> Option<&Task> {
        None
    }

    /// The teaching solvers' search, while that is what the board shows. It can be exported whole.
    fn search(&self) -> Option<&Cursor> {
        None
    }

    /// The chart beside the board, which can be exported.
    fn chart(&self) -> Option<Chart> {
        None
    }

    /// Shows another mode within this one, if it hosts others. Otherwise gives it back.
    fn host(&mut self, _: ModeName, guest: Box<dyn Mode>) -> Option<Box<dyn Mode>> {
        Some(guest)
    }

    /// Ends whatever is under way or on top, such as a replay or a hint. Returns whether there was any.
    fn cancel(&mut self) -> bool {
        self.players().into_iter().fold(false, |any, player| player.cancel() | any)
    }

    /// For the end-to-end tests.
    fn report(&self) -> Value {
        Value::Null
    }
}
