//! Drop-down menus, and the contents of those in the top bar.

use super::focus::{Role, describe, has_focus};
use super::icons::Icon;
use super::layout::Chooser;
use super::text::{Text, width};
use super::theme::{BODY, SMALL, bold, sans};
use super::view::{Stop, View};
use super::widgets::{CONTROL_HEIGHT, Face, row};
use crate::model::{
    Control, Draft, DraftRequest, Key, ModeName, PositionCommand, SettingsCommand, SetupCommand,
    Switch, WindowCommand, keys,
};
use bevy_egui::egui::{
    self, Align2, Color32, ColorImage, Popup, PopupCloseBehavior, Rect, Response,
};
use bevy_egui::egui::{Ui, Vec2, pos2, vec2};
use queens_core::Size;
use queens_core::strategies::Strategy;
use queens_present::art::Pixmap;
use queens_present::problems::ProblemName;
use queens_present::{Language, Named};

pub const MENU_WIDTH: f32 = 290.0;
const PREVIEW: f32 = 64.0;

/// What draws a menu's entries.
pub trait Entries: FnOnce(&mut View, &mut Ui) {}
impl<F: FnOnce(&mut View, &mut Ui)> Entries for F {}

impl View<'_> {
    /// A button that opens a menu. The menu stays open until an entry calls `ui.close()`.
    pub fn menu(&mut self, ui: &mut Ui, name: &str, label: &str, items: impl Entries) -> Response {
        let height = CONTROL_HEIGHT.min(ui.max_rect().height() - 4.0);
        let font = sans(if height < CONTROL_HEIGHT { SMALL } else { BODY });
        let wide = (width(ui.painter(), label, &font) + 36.0).min(ui.available_width().max(64.0));
        let button = self.plate(ui, name, label, vec2(wide, height), Face::Raised);
        let rect = button.rect.shrink2(vec2(10.0, 0.0));
        let room = rect.with_max_x(rect.right() - 15.0);
        Text::new(label, font, self.theme.text).left(ui.painter(), room);
        let end = rect.right_center() - vec2(4.0, 0.0);
        Icon::Chevron.paint(ui.painter(), end, 11.0, self.theme.muted);
        self.drop_down(button, label, items)
    }

    /// The same, where there is room only for an icon. The message `name` is its tip.
    pub fn icon_menu(
        &mut self,
        ui: &mut Ui,
        name: &str,
        icon: Icon,
        items: impl Entries,
    ) -> Response {
        let label = self.words.get(name);
        let button = self.icon_plate(ui, name, &label, icon, Face::Raised);
        self.drop_down(button, &label, items).on_hover_text(label)
    }

    fn drop_down(&mut self, button: Response, label: &str, items: impl Entries) -> Response {
        let (first_entry, mut was_open) = (self.stops.len(), false);
        Popup::menu(&button)
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
            .gap(4.0)
            .layout(egui::Layout::top_down(egui::Align::Min))
            .show(|ui| {
                was_open = true;
                let (screen, at) = (self.room.screen, button.rect);
                let tallest = (screen.bottom() - at.bottom()).max(at.top()) - 30.0;
                egui::ScrollArea::vertical()
                    .max_height(tallest)
                    .min_scrolled_height(tallest)
                    .show(ui, |ui| items(self, ui));
            });
        let is_open = Popup::is_id_open(&button.ctx, Popup::default_response_id(&button));
        describe(&button, Role::Button, label, |node| node.set_expanded(is_open));
        // A menu that closes hands the keyboard's focus back.
        let had_focus = |stop: &Stop| {
            has_focus(&stop.response) || self.memory.focused.as_ref() == Some(&stop.name)
        };
        if was_open && !is_open && self.stops.drain(first_entry..).any(|it| had_focus(&it)) {
            button.request_focus();
        }
        button
    }

    /// One line of a menu, which closes the menu when it is clicked.
    pub fn entry(
        &mut self,
        ui: &mut Ui,
        name: &str,
        label: &str,
        wide: f32,
        face: Face,
    ) -> Response {
        let response = self.plate(ui, name, label, vec2(wide, 30.0), face);
        let start = response.rect.left_center() + vec2(10.0, 0.0);
        ui.painter().text(start, Align2::LEFT_CENTER, label, sans(BODY), self.ink(face));
        if response.clicked() {
            ui.close();
        }
        response
    }

    /// A line of a menu that does what `control` does.
    pub fn control_entry(&mut self, ui: &mut Ui, control: &Control) {
        let width = ui.min_rect().width().max(MENU_WIDTH);
        let response = self.entry(ui, control.id, &self.words.get(control.id), width, Face::Bare);
        self.key_hint(ui, response.rect, control);
        self.on_click(&response, (control.command)());
    }

    /// A grid of numbers, of which one is `chosen`. Returns one that is clicked, and closes the menu.
    pub fn numbers(
        &mut self,
        ui: &mut Ui,
        name: &str,
        all: &[u64],
        chosen: u64,
        spoken: impl Fn(u64) -> String,
    ) -> Option<u64> {
        let across =
            (((MENU_WIDTH + 4.0) / (self.room.touchable(32.0) + 4.0)) as usize).min(all.len());
        let (tile, mut clicked) = (vec2((MENU_WIDTH + 4.0) / across as f32 - 4.0, 32.0), None);
        for line in all.chunks(across) {
            ui.horizontal(|ui| {
                for &number in line {
                    let face = Face::Bare.or_chosen(number == chosen);
                    let cell =
                        self.plate(ui, &format!("{name}-{number}"), &spoken(number), tile, face);
                    Text::new(number, sans(BODY), self.ink(face)).centre(ui.painter(), cell.rect);
                    clicked = clicked.or(cell.clicked().then_some(number));
                }
            });
        }
        clicked.inspect(|_| ui.close())
    }

    /// A line for each draft with that label, the newest first.
    pub fn drafts(&mut self, ui: &mut Ui, all: Vec<(String, impl Fn() -> Draft)>) {
        if !all.is_empty() {
            ui.separator();
            self.heading(ui, "drafts", MENU_WIDTH);
        }
        for (number, (label, draft)) in (1..).zip(all.iter().rev()) {
            let (_, line) =
                ui.allocate_space(vec2(ui.min_rect().width(), self.room.touchable(30.0)));
            let (left, right) = line.split_left_right_at_x(line.right() - line.height());
            let open = self.plate_in(ui, left, &format!("draft-{number}"), label, Face::Bare);
            Text::new(label, sans(SMALL), self.theme.text)
                .left_unshrunk(ui.painter(), left.shrink2(vec2(10.0, 0.0)));
            let spoken = format!("{}: {label}", self.words.get("forget-draft"));
            let forget =
                self.plate_in(ui, right, &format!("forget-draft-{number}"), &spoken, Face::Bare);
            Icon::Cross.paint(ui.painter(), right.center(), 11.0, self.theme.muted);
            if open.clicked() || forget.clicked() {
                self.send(if open.clicked() {
                    DraftRequest::Open
                } else {
                    DraftRequest::AskToForget
                }(draft()));
                ui.close();
            }
        }
    }

    pub fn heading(&self, ui: &mut Ui, id: &str, width: f32) -> Rect {
        let (_, line) = ui.allocate_space(vec2(width, 26.0));
        let heading = Text::new(self.words.get(id), bold(SMALL), self.theme.muted);
        heading.left(ui.painter(), line.with_min_x(line.left() + 6.0));
        line
    }
}

pub fn board(view: &mut View, ui: &mut Ui, chooser: Option<Chooser>) {
    view.heading(ui, "size", 200.0);
    let has_large = chooser
        .is_some_and(|it| it.opens == ModeName::Watch && it.chosen == Some(Strategy::MinConflicts));
    let large = [50, 100, 200, 500, 1_000].into_iter().filter(|_| has_large);
    let sizes = Vec::from_iter((1..=Size::MAX.get() as u64).chain(large));
    let shown = chooser.and_then(|it| it.large_size).unwrap_or(view.position.size().get());
    match view.numbers(ui, "size", &sizes, shown as u64, |n| format!("N = {n}")) {
        Some(n) if has_large => view.send(SetupCommand::Set(Key::Size, n)),
        n => view.commands.extend(
            n.and_then(|n| Size::new(n as usize).ok())
                .map(|it| PositionCommand::SetSize(it).into()),
        ),
    }
    ui.add_space(6.0);
    let controls = [keys::EDIT_POSITION, keys::CLEAR_POSITION, keys::OPEN, keys::SAVE];
    // A race is run on empty boards.
    for control in controls.iter().filter(|_| chooser.is_none_or(|it| it.chosen.is_some())) {
        view.control_entry(ui, control);
    }
}

/// Two to a line.
pub fn problems(
    view: &mut View,
    ui: &mut Ui,
    chosen: ProblemName,
    is_offered: impl Fn(ProblemName) -> bool,
) {
    let heading = view.heading(ui, "problem", MENU_WIDTH);
    view.key_hint(ui, heading, &keys::NEXT_PROBLEM);
    for line in
        Vec::from_iter(ProblemName::ALL.iter().copied().filter(|it| is_offered(*it))).chunks(2)
    {
        ui.horizontal(|ui| {
            for &problem in line {
                let (name, face) = (
                    format!("problem-{}", problem.name()),
                    Face::Bare.or_chosen(problem == chosen),
                );
                let entry =
                    view.entry(ui, &name, &problem.title(view.words), MENU_WIDTH / 2.0 - 2.0, face);
                view.on_click(&entry, WindowCommand::ChooseProblem(Some(problem)));
            }
        });
    }
}

pub fn languages(view: &mut View, ui: &mut Ui) {
    for &language in Language::ALL {
        let face = Face::Bare.or_chosen(language == view.settings.language);
        let name = format!("language-{}", language.name());
        let entry = view.entry(ui, &name, language.own_name(), 130.0, face);
        view.on_click(&entry, SettingsCommand::Language(Some(language)));
    }
}

pub fn panels(view: &mut View, ui: &mut Ui, offered: &[Switch]) {
    let (overlays, panels): (Vec<_>, Vec<_>) =
        offered.iter().partition(|it| Switch::OVERLAYS.contains(it));
    panels.into_iter().for_each(|panel| view.switch(ui, panel, Some(MENU_WIDTH)));
    if !overlays.is_empty() {
        view.heading(ui, "overlays", MENU_WIDTH);
    }
    overlays.into_iter().for_each(|overlay| view.switch(ui, overlay, Some(MENU_WIDTH)));
    if view.scene.is_some() {
        return;
    }
    view.heading(ui, "board", MENU_WIDTH);
    view.switch(ui, Switch::ByRows, Some(MENU_WIDTH));
    let from_zero = view.toggle(ui, "from-zero", view.settings.counts_from_zero, Some(MENU_WIDTH));
    view.on_click(&from_zero, SettingsCommand::ToggleFromZero);
}

pub fn styles(view: &mut View, ui: &mut Ui) {
    let (styles, settings) = (view.styles, view.settings);
    let names: Vec<&str> = styles.piece_sets().iter().map(|set| set.name.as_str()).collect();
    let draw = |name: &str, side| styles.piece_set(name).queen.icon(side);
    if let Some(name) = gallery(view, ui, &keys::PIECES, (&names, &settings.pieces), draw) {
        view.send(SettingsCommand::Pieces(Some(name)));
    }
    let names: Vec<&str> = styles.boards().iter().map(|board| board.name.as_str()).collect();
    let draw = |name: &str, side: u32| {
        let two_by_two = Size::new(2).unwrap_or_default();
        styles.board(name).picture(two_by_two, side * 2 / 5, side / 10)
    };
    if let Some(name) = gallery(view, ui, &keys::BOARD, (&names, &settings.board), draw) {
        view.send(SettingsCommand::Board(Some(name)));
    }

    ui.add_space(4.0);
    view.switch(ui, Switch::ReduceMotion, Some(MENU_WIDTH));
    view.heading(ui, "zoom", 200.0);
    let line = ui.allocate_space(vec2(200.0, view.room.touchable(36.0))).1;
    let ui = &mut row(ui, line, egui::Align::Min);
    view.icon_button(ui, &keys::ZOOM_OUT, Icon::Minus, Face::Raised);
    let reset = view.text_button(ui, "zoom-reset", &format!("{}%", settings.zoom), Face::Bare);
    view.bind(reset, &keys::ZOOM_RESET);
    view.icon_button(ui, &keys::ZOOM_IN, Icon::Plus, Face::Raised);
}

/// Pictures of the styles of one kind. Returns the name of one that is clicked.
fn gallery(
    view: &mut View,
    ui: &mut Ui,
    control: &Control,
    (names, chosen): (&[&str], &str),
    draw: impl Fn(&str, u32) -> Pixmap,
) -> Option<String> {
    let tile = vec2(PREVIEW + 16.0, PREVIEW + 34.0);
    let across = (((view.room.screen.width() - 20.0) / (tile.x + 4.0)) as usize).clamp(1, 5);
    let heading = view.heading(ui, control.id, (tile.x + 4.0) * across as f32 - 4.0);
    view.key_hint(ui, heading, control);
    // A multiple of ten, so that a board's squares and frame add up to it.
    let side = (PREVIEW * ui.pixels_per_point() / 10.0).ceil() as u32 * 10;
    let mut clicked = None;
    for line in names.chunks(across) {
        ui.horizontal(|ui| {
            for &name in line {
                let id = format!("{}-{name}", control.id);
                let face = Face::Bare.or_chosen(name == chosen);
                let label = view.words.find(&id).unwrap_or_else(|| name.into());
                let response = view.plate(ui, &id, &label, tile, face);
                let previews = &mut view.memory.previews;
                previews.retain(|_, texture| texture.size()[0] == side as usize);
                let texture = previews.entry(id.clone()).or_insert_with(|| {
                    let pixmap = draw(name, side);
                    let image =
                        ColorImage::from_rgba_premultiplied([side as usize; 2], pixmap.data());
                    ui.ctx().load_texture(&id, image, egui::TextureOptions::LINEAR)
                });
                let picture =
                    Rect::from_min_size(response.rect.min + vec2(8.0, 7.0), Vec2::splat(PREVIEW));
                let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
                ui.painter().image(texture.id(), picture, whole, Color32::WHITE);
                let room = response.rect.shrink(2.0).with_min_y(picture.bottom());
                Text::new(&label, sans(SMALL), view.ink(face)).centre(ui.painter(), room);
                if response.clicked() {
                    clicked = Some(name.into());
                }
            }
        });
    }
    clicked
}
