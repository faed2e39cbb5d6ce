//! Hands each command to its owner.

use super::choosing::choose;
use super::drafts::Drafts;
use super::exporting::Exporting;
use super::modes::Modes;
use super::progress::Progress;
use super::{lessons, problems};
use crate::model::*;
use crate::modes::class::ClassCommand;
use crate::modes::lesson::LessonCommand;
use crate::modes::program::ProgramCommand;
use crate::modes::{Context, Mode};
use bevy::ecs::system::SystemParam;
use bevy::prelude::{MessageReader, MessageWriter, Res, ResMut, Resource};
use bevy_egui::egui;
use queens_core::{Position, Size};
use queens_course::lesson::is_picture;
use queens_judge::explain::Program;
use queens_present::Decoder;
use queens_present::Named;
use queens_present::position::write_grid;
use queens_run::ProgramLanguage;
use std::mem::take;

/// The encoding that the user has named for files, if any.
#[derive(Resource)]
pub struct NamedEncoding(pub Option<Decoder>);

impl NamedEncoding {
    pub fn decoder(&self, settings: &Settings) -> Decoder {
        self.0.unwrap_or(settings.language.into())
    }
}

#[derive(SystemParam)]
pub struct Owners<'w> {
    modes: ResMut<'w, Modes>,
    settings: ResMut<'w, Settings>,
    popups: ResMut<'w, Popups>,
    exporting: ResMut<'w, Exporting>,
    appearance: ResMut<'w, Appearance>,
    clock: ResMut<'w, Clock>,
    drafts: ResMut<'w, Drafts>,

    progress: ResMut<'w, Progress>,
    keyboard: Res<'w, Keyboard>,
    panel_input: ResMut<'w, PanelInput>,
    encoding: Res<'w, NamedEncoding>,
    panels: MessageWriter<'w, PanelCommand>,
    platform: MessageWriter<'w, PlatformCommand>,
}

pub fn dispatch(mut commands: MessageReader<Command>, mut owners: Owners) {
    commands.read().for_each(|command| owners.carry_out(command.clone()));
}

fn change_position(command: PositionCommand, mode: &mut dyn Mode, context: &mut Context) {
    let puzzle = mode.puzzle();
    let size = puzzle.position().map(Position::size);
    let resized = |n| Size::new(n).ok().filter(|new| size.is_some_and(|size| size != *new));
    let empty = |size: Size| Puzzle::Queens(size.into());
    let puzzle = match command {
        PositionCommand::SetSize(new) => resized(new.get()).map(empty),
        PositionCommand::Resize(by) => {
            size.and_then(|size| resized(size.get().saturating_add_signed(by))).map(empty)
        }
        PositionCommand::Clear => size.map(empty),
        PositionCommand::Reset => Some(puzzle),
    };
    puzzle.into_iter().for_each(|puzzle| mode.set_puzzle(puzzle, context));
}

impl Owners<'_> {
    fn carry_out(&mut self, command: Command) {
        self.clock.stay_awake();
        // Esc must find the remark that it dismisses, and keeping a draft is none of her doing.
        if !matches!(
            command,
            Command::Window(
                WindowCommand::Escape
                    | WindowCommand::Draft(DraftRequest::Keep(..) | DraftRequest::Offer(_))
            )
        ) {
            self.popups.notices.retain(|notice| notice.is_warning);
        }
        match command {
            Command::Player(command) => self.modes.mode.tell_players(command),
            Command::Settings(command) => self.settings.handle(command, &self.appearance.styles),
            Command::Position(command) => {
                self.in_context(|modes, it| change_position(command, &mut *modes.mode, it))
            }
            Command::Mode(command) => self.in_context(|modes, it| modes.mode.handle(&command, it)),
            Command::Window(command) => self.handle(command),
            Command::Panel(command) => _ = self.panels.write(command),
            Command::Platform(command) => _ = self.platform.write(command),
        }
        self.appearance.follow(&self.settings);
    }

    fn in_context<T>(&mut self, act: impl FnOnce(&mut Modes, &mut Context) -> T) -> T {
        let (own, notices) = (self.modes.own(&self.settings).0, &mut self.popups.notices);
        act(&mut self.modes, &mut Context { settings: &mut self.settings, own, notices })
    }

    /// It goes into the text being edited. Otherwise it is a link, a file's text, or a program with a slip in it.
    fn paste(&mut self, text: &str) {
        let text = text.replace("\r\n", "\n");
        if let Keyboard::Editor(_) = *self.keyboard {
            return self.panel_input.0.push(egui::Event::Paste(text));
        }
        let Self { settings, popups, .. } = self;
        popups.notices.retain(|it| !["link-damaged", "link-empty"].contains(&it.phrase.id));
        let (decoder, has_lines) = (settings.language.into(), text.trim().contains('\n'));
        // Most instances are one line. A link always has a key with its value.
        let is_link = text.contains(".html") || link::read(&text, |_| Ok(())).is_ok();
        if (has_lines || (self.modes.mode.puzzle().instance().is_some() && !is_link))
            && self
                .in_context(|modes, it| modes.open_file(("", text.as_bytes()), decoder, it))
                .is_ok()
            || self.modes.is_sealed()
        {
            return;
        }
        let Self { modes, settings, popups, .. } = self;
        let Err(refusal) = link::read(&text, |view| modes.open(view, settings)) else { return };
        let is_expected = modes.name == ModeName::Program && has_lines && !text.contains(".html#");
        let program = Program::read_pasted(&text).transpose();
        match program
            .or_else(|| is_expected.then(|| Program::unnamed(ProgramLanguage::Python, &text)))
        {
            Some(Ok(program)) => {
                self.in_context(|modes, it| modes.tell_program(ProgramCommand::Open(program), it))
            }
            Some(Err(why)) => popups.notices.push(why.into()),
            None => popups.notices.push(refusal),
        }
    }

    fn accept(&mut self, offer: Offer) {
        self.popups.notices.retain(|notice| !notice.offers.contains(&offer));
        match offer {
            Offer::Open(draft) => self.handle(WindowCommand::Draft(DraftRequest::Open(draft))),
            Offer::Forget(draft) => self.popups.notices.extend(self.drafts.forget(draft)),
            Offer::UseView | Offer::LeaveView => self.in_context(|modes, it| {
                modes.tell(ModeName::Lesson, LessonCommand::SettleView(offer == Offer::UseView), it)
            }),
        }
    }

    fn handle(&mut self, command: WindowCommand) {
        let decoder = self.encoding.decoder(&self.settings);
        let Self { modes, settings, popups, appearance, .. } = self;
        match command {
            WindowCommand::SwitchTo(name) => modes.switch_to(name, settings),
            WindowCommand::Choose(choice) => self.in_context(|modes, it| choose(modes, choice, it)),
            WindowCommand::ChooseProblem(_) if modes.is_sealed() => {}
            WindowCommand::ChooseProblem(problem) => {
                let sequel = self.in_context(|modes, it| problems::choose(modes, problem, it));
                sequel.into_iter().for_each(|command| self.carry_out(command.into()));
            }
            WindowCommand::Lesson(request) => {
                let (own, notices) = (modes.own(settings).0, &mut popups.notices);
                let context = &mut Context { settings, own, notices };
                lessons::carry_out(request, (modes, &mut self.progress), decoder, context)
            }
            WindowCommand::HandPositionTo(name) => {
                self.in_context(|modes, it| modes.hand_position_to(name, it))
            }
            WindowCommand::OpenLink(text) => self.paste(&text),
            WindowCommand::TakeLinkBack => modes.take_link_back(settings),
            WindowCommand::OpenFile(name, bytes) => {
                let fault = self
                    .in_context(|modes, it| match is_picture(&bytes) {
                        true => lessons::add_picture((&name, &bytes), modes, it),
                        false => modes.open_file((&name, &bytes), decoder, it),
                    })
                    .err();
                self.popups.notices.extend(fault.map(|fault| Notice::about(&name, fault)));
            }
            WindowCommand::OpenClass(_) | WindowCommand::OpenAssignment(_) if modes.is_sealed() => {
            }
            WindowCommand::OpenClass(input) => self.in_context(|modes, it| {
                modes.tell_class(ClassCommand::OpenWork(input, decoder), it)
            }),
            WindowCommand::OpenAssignment(file) => {
                self.in_context(|modes, it| modes.open_assignment(file, it))
            }
            WindowCommand::Visit(submission, assignment) => self.in_context(|modes, it| {
                modes.tell_program(ProgramCommand::Visit(submission, assignment), it)
            }),
            WindowCommand::FileChanged(name, bytes) => {
                let file = decoder.decode_small(&bytes);
                if let Ok(Some(program)) = file.and_then(|file| Program::read(&name, &file.text)) {
                    self.in_context(|modes, it| {
                        modes.tell(ModeName::Program, ProgramCommand::ChangedOnDisk(program), it)
                    });
                }
            }
            WindowCommand::Draft(request) => {
                let (own, notices) = (modes.own(settings).0, &mut popups.notices);
                self.drafts.carry_out(request, modes, &mut Context { settings, own, notices })
            }
            WindowCommand::SavePosition => {
                let (name, text) = match modes.mode.puzzle() {
                    Puzzle::Queens(position) => {
                        ("position", write_grid(&settings.fill().transpose(&position)))
                    }
                    Puzzle::Other(instance) => {
                        (instance.problem().name(), format!("{}\n", instance.written()))
                    }
                };
                self.platform.write(PlatformCommand::Save(format!("{name}.txt"), text.into()));
            }
            WindowCommand::Export(what, format) => {
                self.exporting.begin((what, format), modes, settings, &appearance.styles)
            }
            WindowCommand::ExportSlides(lesson, sources) => {
                self.exporting.begin_slides((lesson, *sources), settings, &appearance.styles)
            }
            WindowCommand::Escape => {
                let has_closed = take(&mut popups.shows_help)
                    || self.exporting.cancel()
                    || !take(&mut popups.notices).is_empty()
                    || modes.mode.cancel();
                if !has_closed {
                    settings.turn(Switch::Fullscreen, false);
                }
            }
            WindowCommand::Blank => popups.is_blank = !popups.is_blank,
            WindowCommand::ToggleHelp => popups.shows_help = !popups.shows_help,
            WindowCommand::Notify(notice) => popups.notices.push(notice),
            WindowCommand::Accept(offer) => self.accept(offer),
            WindowCommand::Dismiss(notice) => popups.notices.retain(|other| *other != notice),
        }
    }
}
