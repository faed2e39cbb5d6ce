//! Colours, which follow the board, and the sizes of text.

use super::fonts::bold_family;
use super::memory::Memory;
use crate::model::{Appearance, Settings, Switch};
use bevy::prelude::*;
use bevy_egui::egui::style::ScrollStyle;
use bevy_egui::egui::{self, Color32, FontId, Stroke};
use queens_present::Language;
use queens_present::art::{Palette, Rgb};

pub const SMALL: f32 = 14.0;
pub const BODY: f32 = 16.0;
pub const LARGE: f32 = 22.0;
pub const ROUNDING: u8 = 8;

/// The egui context, of the window or of a test.
#[derive(Resource)]
pub struct Screen(pub egui::Context);

pub fn sans(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, bold_family())
}

pub fn mono(size: f32) -> FontId {
    FontId::monospace(size)
}

pub fn colour(Rgb([red, green, blue]): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

#[derive(Clone, Copy)]
pub struct Theme {
    pub background: Color32,
    pub surface: Color32,
    /// A button, or a cell on a panel.
    pub raised: Color32,
    pub line: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub danger: Color32,
    pub success: Color32,

    pub routine: Color32,
    pub palette: Palette,
}

impl Theme {
    pub fn new(palette: Palette) -> Self {
        let (surface, text) = (colour(palette.surface), colour(palette.text));
        let [_, routine] = palette.syntax().map(colour);
        Self {
            background: colour(palette.background),
            surface,
            raised: colour(palette.raised()),
            line: surface.lerp_to_gamma(text, 0.24),
            text,
            muted: colour(palette.muted()),
            accent: colour(palette.accent),
            on_accent: colour(palette.accent.ink()),
            danger: colour(palette.danger()),
            success: colour(palette.success()),

            routine,
            palette,
        }
    }

    /// A panel's colour, tinted with `colour`.
    pub fn wash(&self, colour: Color32, strength: f32) -> Color32 {
        self.surface.lerp_to_gamma(colour, strength)
    }

    /// For the few parts that egui draws itself: menus, tips, scroll bars and the text field.
    fn style(&self, style: &mut egui::Style) {
        let visuals = &mut style.visuals;
        *visuals =
            if self.palette.is_dark() { egui::Visuals::dark() } else { egui::Visuals::light() };
        // Bevy blends in linear light, which thins dark text; egui's curve for dark themes restores it.
        visuals.text_options = egui::Visuals::dark().text_options;
        visuals.override_text_color = Some(self.text);
        visuals.window_fill = self.surface;
        visuals.window_stroke = Stroke::new(1.0, self.line);
        visuals.menu_corner_radius = ROUNDING.into();
        visuals.extreme_bg_color = self.background;
        visuals.selection.bg_fill = self.wash(self.accent, 0.4);
        visuals.selection.stroke = Stroke::new(1.5, self.accent);
        visuals.widgets.inactive.bg_stroke = Stroke::new(1.0, self.line);
        visuals.widgets.noninteractive.bg_stroke = Stroke::new(1.0, self.line);
        // A blinking cursor would keep the program drawing.
        visuals.text_cursor.blink = false;
        visuals.text_cursor.stroke = Stroke::new(2.0, self.text);
        style.spacing.item_spacing = egui::vec2(4.0, 2.0);
        style.spacing.menu_margin = 8.into();
        // A bar that is always seen says that there is more.
        style.spacing.scroll = ScrollStyle { foreground_color: true, ..ScrollStyle::thin() };
        style.scroll_animation = egui::style::ScrollAnimation::none();
        style.interaction.selectable_labels = false;
        style.text_styles.insert(egui::TextStyle::Body, sans(BODY));
    }
}

pub fn install(
    screen: Res<Screen>,
    settings: Res<Settings>,
    appearance: Res<Appearance>,
    memory: Res<Memory>,
    mut clear: Option<ResMut<ClearColor>>,
    mut installed: Local<(Option<Language>, Option<Palette>)>,
) {
    if installed.0.replace(settings.language) != Some(settings.language) {
        memory.fonts.install(&screen.0, settings.language);
        screen.0.options_mut(|options| {
            options.zoom_with_keyboard = false;
            // Windows' default; egui's own is too quick for a touchpad at a lectern.
            options.input_options.max_double_click_delay = 0.5;
            // One slow frame between the press and the release must not lose a click.
            options.input_options.max_click_duration = f64::INFINITY;
        });
    }
    let seconds = if settings.is_on(Switch::ReduceMotion) { 0.0 } else { 0.1 };
    if settings.is_changed() {
        screen.0.all_styles_mut(|style| style.animation_time = seconds);
    }
    let palette = appearance.styles.board(&settings.board).palette;
    if installed.1.replace(palette) != Some(palette) {
        screen.0.all_styles_mut(|style| Theme::new(palette).style(style));
        if let Some(clear) = &mut clear {
            clear.0 = Srgba::from_u8_array_no_alpha(palette.background.0).into();
        }
    }
}
