//! Carries commands out.

use crate::clock::Clock;
use crate::command::{Command, Jump, PanelCommand, Pick};
use crate::look::Look;
use crate::modes::{Desk, Mode, Modes};
use crate::notice::Notice;
use crate::session::{Direction, Session};
use crate::settings::{SPEEDS, Settings, Switch, ZOOMS};
use crate::{Stage, link};
use bevy::prelude::*;
use queens_core::{Goal, Size};
use queens_present::Named;
use queens_present::art::Styles;

pub fn plugin(app: &mut App) {
    app.add_message::<Command>().add_systems(Update, obey.in_set(Stage::Commands));
}

fn obey(
    mut commands: MessageReader<Command>,
    mut session: ResMut<Session>,
    mut settings: ResMut<Settings>,
    mut modes: ResMut<Modes>,
    mut clock: ResMut<Clock>,
    look: Res<Look>,
) {
    for command in commands.read() {
        clock.stay_awake();
        session.notices.retain(|notice| notice.is_warning);
        change_mode(
            command,
            &mut Desk { modes: &mut modes, session: &mut session, settings: &mut settings },
        );
        settings.size = session.size();
        change_settings(command, &mut settings, &look.styles);
        session.follow(&settings);
        match session.kind() {
            Mode::Watch => move_playhead(command, &mut session),
            Mode::Bug => run_faulty_program(command, &mut session),
            _ => {}
        }
        change_session(command, &mut session, &settings);
        // A size can be refused, and an undo can bring another back.
        settings.size = session.size();
    }
}

fn change_mode(command: &Command, desk: &mut Desk) {
    match command {
        Command::Mode(mode) => desk.switch_to(*mode),
        Command::HandPositionTo(mode) => desk.hand_position_to(*mode),
        Command::Click(direction) => desk.click(*direction),
        Command::TurnScene(direction) => desk.turn_scene(*direction),
        Command::OpenFile { name, bytes } => desk.open_file(name, bytes),
        Command::OpenLink(text) => {
            match link::read(text, &desk.modes.own_settings(desk.settings)) {
                Ok((_, opening)) => desk.open(&opening),
                Err(notice) => desk.session.notices.push(notice),
            }
        }
        _ => {}
    }
}

fn change_settings(command: &Command, settings: &mut Settings, styles: &Styles) {
    let in_range = |speed: f32| speed.clamp(*SPEEDS.start(), *SPEEDS.end());
    match command {
        Command::Toggle(switch) => {
            settings.turn(*switch, !settings.is_on(*switch));
            if *switch == Switch::Symmetry && settings.is_on(*switch) {
                settings.turn(Switch::Solutions, true);
            }
        }
        Command::SetSize(size) => settings.size = *size,
        Command::Resize(change) => {
            let n = settings.size.get().saturating_add_signed(*change);
            settings.size = Size::new(n).unwrap_or(settings.size);
        }
        Command::SetSpeed(speed) => settings.speed = in_range(*speed),
        Command::ScaleSpeed(factor) => settings.speed = in_range(settings.speed * factor),
        Command::Zoom(0) => settings.zoom = 100,
        Command::Zoom(change) => {
            let zoom = settings.zoom.saturating_add_signed(*change);
            settings.zoom = zoom.clamp(*ZOOMS.start(), *ZOOMS.end());
        }
        Command::Method(pick) => settings.choose_method(pick.after(settings.method)),
        Command::Language(pick) => settings.language = pick.after(settings.language),
        Command::Notation(pick) => settings.notation = pick.after(settings.notation),
        Command::Pieces(pick) => {
            let names = styles.piece_sets().iter().map(|set| &set.name);
            settings.pieces = pick.among(names, &styles.piece_set(&settings.pieces).name);
        }
        Command::Board(pick) => {
            let names = styles.boards().iter().map(|board| &board.name);
            settings.board = pick.among(names, &styles.board(&settings.board).name);
        }
        _ => {}
    }
}

fn move_playhead(command: &Command, session: &mut Session) {
    match *command {
        Command::Play(direction) => session.toggle_play(direction),
        Command::Step(direction) => session.step(direction),
        Command::Seek(goal) => session.seek(goal),
        Command::Jump(jump) => {
            let goal = match jump {
                Jump::Solution(Direction::Forward) => Goal::next_solution,
                Jump::Solution(Direction::Backward) => Goal::previous_solution,
                Jump::Backtrack(Direction::Forward) => Goal::next_backtrack,
                Jump::Backtrack(Direction::Backward) => Goal::previous_backtrack,
                Jump::Over => Goal::step_over,
                Jump::Out => Goal::step_out,
            };
            session.seek(goal(session.cursor()));
        }
        Command::ToggleBreakpoint => {
            if let Some(square) = session.cursor().path().last() {
                session.change_pauses(|pauses| pauses.toggle_breakpoint(square));
            }
        }
        Command::ClearBreakpoints => session.change_pauses(|pauses| pauses.clear_breakpoints()),
        _ => {}
    }
}

fn run_faulty_program(command: &Command, session: &mut Session) {
    let Some(hunt) = session.hunt_mut() else { return };
    match *command {
        Command::Play(Direction::Forward) => hunt.toggle_play(),
        Command::Step(direction) => {
            let event = hunt.step(direction);
            session.happened.extend(event);
        }
        Command::Jump(Jump::Solution(Direction::Forward)) => hunt.skip(true),
        Command::Seek(goal) if goal == Goal::END => hunt.skip(false),
        _ => {}
    }
}

fn change_session(command: &Command, session: &mut Session, settings: &Settings) {
    match *command {
        Command::Reset => session.reset(),
        Command::ClearPosition => session.set_position(session.size().into()),
        Command::Act(act) => session.act(act, settings.fill()),
        Command::Escape => session.escape(),
        Command::ToggleHelp => session.shows_help = !session.shows_help,
        Command::Remark(ref notice) => session.notices.push(notice.clone()),
        Command::Panel(PanelCommand::CopyCode(_)) => session.notices.push(Notice::remark("copied")),
        Command::Panel(PanelCommand::CopyLink) => {
            session.notices.push(Notice::remark("link-copied"))
        }
        Command::DismissNotice(ref notice) => session.notices.retain(|other| other != notice),
        Command::Select(row) => session.select(row),
        Command::MoveSelection(direction) => session.move_selection(direction),
        Command::ReplaySelected => session.replay_selected(),
        Command::Transform(symmetry) => session.transform_selected(symmetry),
        _ => {}
    }
}

impl<T: Named> Pick<T> {
    fn after(&self, current: T) -> T {
        match self {
            Self::This(choice) => *choice,
            Self::Next => current.next(),
        }
    }
}

impl Pick<String> {
    fn among<'a>(
        &self,
        names: impl Iterator<Item = &'a String> + Clone,
        current: &String,
    ) -> String {
        match self {
            Self::This(name) => name.clone(),
            Self::Next => {
                let mut from_here = names.clone().chain(names).skip_while(|name| *name != current);
                from_here.nth(1).unwrap_or(current).clone()
            }
        }
    }
}
