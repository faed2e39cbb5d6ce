//! The mode, what to search, and how it looks.

use super::modes::Modes;
use super::{choosing, export_menu};
use crate::model::{Command, Control, Method, ModeName, SettingsCommand, keys};
use crate::modes::{MODES, check::CHECK, class::CLASS, problem, program};
use crate::ui::{BODY, Face, Icon, Parts, Text, View, menus, row, sans, width};
use bevy_egui::egui::{Align, Rect, Ui, vec2};
use queens_present::Named;

/// The room for the size's menu, for its two buttons, and the least for the choice of strategy.
const SIZE_WIDTH: f32 = 100.0;
const RESIZERS_WIDTH: f32 = 80.0;
const CHOOSER_WIDTH: f32 = 40.0;
/// The room for all on the right, when Export has its name.
const MENUS_WIDTH: f32 = 440.0;

/// One of a few choices: its message, whether it is chosen, its command, and the control of its tip.
type Choice = (String, bool, Command, &'static Control);

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, state: &Modes, parts: &Parts) {
    let is_watching = matches!(state.name, ModeName::Strategy | ModeName::Race | ModeName::Growth);
    let current = format!("mode-{}", if is_watching { ModeName::Watch } else { state.name }.name());
    let (words, settings, chooser) =
        (view.words, view.settings, parts.chooser.filter(|_| !parts.is_locked));
    let switches = if parts.is_locked { &[] } else { parts.switches };
    let size = chooser.and_then(|it| it.large_size).unwrap_or(view.position.size().get());
    let puzzle = state.mode.puzzle();
    let size =
        puzzle.instance().map_or(format!("N = {size}"), |instance| instance.problem().title(words));
    // A program for another problem has no board to choose.
    let own_topic =
        Some(state.mode.topic()).filter(|topic| topic.problem() != Some(puzzle.problem()));
    let size = own_topic.map_or(size, |topic| topic.title(words));
    let sizes = |view: &mut View, ui: &mut Ui| {
        if own_topic.is_some() {
            return view.control_entry(ui, &program::OPTIONS);
        }
        if puzzle.position().is_some() {
            menus::board(view, ui, chooser);
        }
        if state.name.takes_problems()
            || is_watching
            || (state.name == ModeName::Lesson && !parts.is_locked)
        {
            menus::problems(view, ui, puzzle.problem(), |_| true);
        } else if state.name == ModeName::Bug {
            return menus::problems(view, ui, puzzle.problem(), |problem| {
                state.name.takes(problem)
            });
        }
        puzzle.instance().inspect(|instance| problem::menu(view, ui, instance));
    };
    let strategies =
        |view: &mut View, ui: &mut Ui| _ = chooser.map(|it| choosing::entries(view, ui, &it));
    let strategy =
        chooser.and_then(|it| it.chosen).map_or(words.get("mode-race"), |it| words.strategy(it));
    let mode = |it: &'static Control| (it.id.into(), it.id == current, (it.command)(), it);
    let method = |&it: &Method| {
        let command = SettingsCommand::Method(Some(it)).into();
        (format!("method-{}", it.name()), it == settings.method, command, &keys::METHOD)
    };
    let check = (state.name == ModeName::Check).then_some(&CHECK);
    let class = (state.name == ModeName::Class || state.has_work_waiting(ModeName::Class))
        .then_some(&CLASS);
    let choices: [Vec<Choice>; 2] = [
        MODES.controls.iter().chain(check).chain(class).map(mode).collect(),
        Method::ALL.iter().map(method).collect(),
    ];
    let needs = |(id, ..): &Choice| width(ui.painter(), &words.get(id), &sans(BODY)) + 24.0;
    let [modes, methods]: [f32; 2] = choices.each_ref().map(|it| it.iter().map(needs).sum());
    let folded = choices[1].iter().map(needs).fold(0.0, f32::max) + 16.0;
    // A problem's name is longer than a size, and it has no methods beside it.
    let (folded, methods) =
        if parts.is_of_a_problem { (20.0, 60.0) } else { (folded, methods + CHOOSER_WIDTH) };

    let right = &mut row(ui, rect, Align::Max);
    if let Some((title, button)) = &parts.title {
        view.icon_menu(right, "more", Icon::More, more);
        if !switches.is_empty() {
            view.icon_menu(right, "panels", Icon::Panels, |view: &mut View, ui: &mut Ui| {
                menus::panels(view, ui, switches)
            });
        }
        if let Some(control) = button {
            let button = view.text_button(right, control.id, &words.get(control.id), Face::Raised);
            view.bind(button, control);
        }
        let left = &mut row(ui, rect.with_max_x(right.min_rect().left() - 8.0), Align::Min);
        if !state.is_sealed() {
            choose(left, view, "mode", &choices[0], false);
        }
        let room = left.available_rect_before_wrap().shrink2(vec2(6.0, 0.0));
        view.write_down(ui, "homework-title", room, title);
        Text::new(title, sans(BODY + 1.0), view.theme.text).left(ui.painter(), room);
        return;
    }
    let exports = |view: &mut View, ui: &mut Ui| export_menu::show(view, ui, &*state.mode);
    if view.room.is_compact {
        view.icon_menu(right, "more", Icon::More, more);
        view.icon_menu(right, "export", Icon::Export, exports);
        view.icon_menu(right, "panels", Icon::Panels, |view: &mut View, ui: &mut Ui| {
            if parts.has_methods {
                ui.horizontal(|ui| choose(ui, view, "method", &choices[1], true));
            }
            menus::panels(view, ui, switches);
            if chooser.is_some() {
                view.heading(ui, "strategy", 200.0);
                strategies(view, ui);
            }
        });
        view.menu(right, "size", &size, sizes);
        let left = &mut row(ui, rect.with_max_x(right.min_rect().left() - 4.0), Align::Min);
        return choose(left, view, "mode", &choices[0], modes <= left.available_width());
    }
    view.icon_button(right, &keys::HELP, Icon::Help, Face::Raised);
    view.icon_button(right, &keys::FULLSCREEN, Icon::Fullscreen, Face::Raised);
    if modes + methods + RESIZERS_WIDTH + SIZE_WIDTH + MENUS_WIDTH <= rect.width() {
        view.menu(right, "export", &words.get("export"), exports);
    } else {
        view.icon_menu(right, "export", Icon::Export, exports);
    }
    let language = view.menu(right, "language", settings.language.own_name(), menus::languages);
    view.tip(language, &keys::LANGUAGE);
    view.menu(right, "style", &words.get("style"), menus::styles);
    if !parts.is_locked {
        let panels = |view: &mut View, ui: &mut Ui| menus::panels(view, ui, switches);
        view.menu(right, "panels", &words.get("panels"), panels);
    }

    // As the window narrows, the least needed controls fold away first.
    let room = right.min_rect().left() - rect.left() - SIZE_WIDTH;
    let left = &mut row(ui, rect.with_max_x(right.min_rect().left() - 4.0), Align::Min);
    choose(left, view, "mode", &choices[0], modes + folded + CHOOSER_WIDTH <= room);
    left.add_space(4.0);
    let has_resizers = !parts.is_of_a_problem
        && modes + methods + RESIZERS_WIDTH <= room
        && chooser.is_none_or(|it| it.large_size.is_none());
    if has_resizers {
        view.icon_button(left, &keys::SMALLER, Icon::Minus, Face::Raised);
    }
    view.menu(left, "size", &size, sizes);
    if has_resizers {
        view.icon_button(left, &keys::LARGER, Icon::Plus, Face::Raised);
    }
    left.add_space(4.0);
    if parts.has_methods {
        let fits = methods <= left.available_width() + 4.0;
        choose(left, view, "method", &choices[1], fits);
    }
    // Beside the algorithms, the strategy's name is the first thing to go.
    let fits = |it: &&String| {
        !parts.has_methods
            || width(left.painter(), it, &sans(BODY)) + 36.0 <= left.available_width()
    };
    match [strategy, words.get("strategy")].iter().find(fits) {
        _ if chooser.is_none() => {}
        Some(label) => {
            let menu = view.menu(left, "strategy", label, strategies);
            view.tip(menu, &keys::NEXT_STRATEGY);
        }
        None => _ = view.icon_menu(left, "strategy", Icon::Chevron, strategies),
    }
}

/// What a narrow window has no room to show.
fn more(view: &mut View, ui: &mut Ui) {
    view.control_entry(ui, &keys::HELP);
    view.control_entry(ui, &keys::FULLSCREEN);
    view.heading(ui, "language", 200.0);
    menus::languages(view, ui);
    menus::styles(view, ui);
}

/// A row of buttons if they fit, and otherwise a menu.
fn choose(ui: &mut Ui, view: &mut View, name: &str, choices: &[Choice], fits: bool) {
    let entries = |view: &mut View, ui: &mut Ui| {
        for (id, is_chosen, command, control) in choices {
            let label = view.words.get(id);
            let button = match fits {
                true => view.text_button(ui, id, &label, Face::Raised.or_chosen(*is_chosen)),
                false => view.entry(ui, id, &label, 140.0, Face::Bare.or_chosen(*is_chosen)),
            };
            view.on_click(&button, command.clone());
            view.tip(button, control);
        }
    };
    match choices.iter().find(|(_, is_chosen, ..)| *is_chosen && !fits) {
        Some((chosen, ..)) => _ = view.menu(ui, name, &view.words.get(chosen), entries),
        None => entries(view, ui),
    }
}
