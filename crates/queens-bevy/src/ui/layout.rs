//! Shares the window out, in points.

use super::arrangement::Cut::{Above, Beside};
use super::arrangement::{Arrangement, Cut, GAP};
use super::sharing::place_panels;
use crate::model::{Control, Method, ModeName, Panel, Settings, Switch};
use bevy_egui::egui::{Context, Rect, Vec2, vec2};
use queens_core::strategies::Strategy;
use queens_present::{Fill, Named};

/// In a larger window the interface grows, so that it has this many points at normal zoom.
const DESIGN_SIZE: Vec2 = vec2(1024.0, 720.0);
/// With fewer points than this, controls fold into menus.
const ROOMY: Vec2 = vec2(760.0, 500.0);
/// Zooming stops here.
const FEWEST_POINTS: Vec2 = vec2(360.0, 330.0);
/// The height of a row of counts that has no more to spare.
pub const LOWEST_CARD: f32 = 32.0;
/// Pixels. A screen with a side under the first is a phone's, and its controls are as large as the
/// second (WCAG 2, criterion 2.5.5).
const PHONE: f32 = 480.0;
const FINGER: f32 = 44.0;
/// With less height than this, the board and its side are not put one above the other.
const LOWEST_STACKED: f32 = 260.0;
/// In a small window, a lesson's banner leaves the panels this much height.
const LEAST_PANELS: f32 = 100.0;
const SWITCHES_WIDTH: f32 = 344.0;

/// The window, and what its size means for the controls.
#[derive(Clone, Copy)]
pub struct Room {
    pub screen: Rect,
    pub is_compact: bool,
    /// The least height and width of a control.
    pub least: f32,
}

impl Room {
    pub fn new(screen: Rect, scale: f32) -> Self {
        let is_phone = screen.size().min_elem() * scale < PHONE;
        let is_compact = is_phone || (screen.size() - ROOMY).min_elem() < 0.0;
        Self { screen, is_compact, least: if is_phone { FINGER } else { 0.0 } }
    }

    pub fn of(context: &Context) -> Self {
        Self::new(context.content_rect(), context.zoom_factor())
    }

    /// The room beside a board for the array `Q`, or under it for its caption.
    pub fn array_depth(self) -> f32 {
        if self.is_compact { 22.0 } else { 34.0 }
    }

    /// That length, or more where a finger needs it.
    pub fn touchable(self, length: f32) -> f32 {
        length.max(self.least)
    }
}

/// What a mode puts on the screen.
pub struct Parts {
    pub banner: Option<BannerPlace>,
    /// Homework has this, and perhaps a button, where the top bar has the choices of what to search.
    pub title: Option<(String, Option<&'static Control>)>,
    /// A lesson is being written.
    pub has_editor: bool,
    /// Its strategy and its panels cannot be changed now.
    pub is_locked: bool,
    /// The timeline, and the buttons that play a run.
    pub has_transport: bool,
    /// The choice of algorithm.
    pub has_methods: bool,
    /// The choice of strategy.
    pub chooser: Option<Chooser>,
    /// Another than queens.
    pub is_of_a_problem: bool,
    /// A panel for what a program prints, which opens with the stack.
    pub has_output: bool,
    /// What its Panels menu offers.
    pub switches: &'static [Switch],
    /// With none, the side gets about half of the window.
    pub side_width: Option<f32>,
    /// Of its own card, when panels are open under it. With none, the card always has the whole side.
    pub card_height: Option<f32>,
    /// Whether that card gives way to them in a small window. One with a verdict keeps its first line.
    pub card_folds: bool,
    /// Whether the side matters more than the board, where there is not room for both.
    pub wants_room: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BannerPlace {
    Above,
    /// The same, with a short title and no text.
    Line,
    /// At the top of the side, of which it leaves that part.
    Beside(f32),
    /// It covers the board.
    Instead,
}

impl Parts {
    pub const PLAIN: Self = Self {
        banner: None,
        title: None,
        has_editor: false,
        is_locked: false,
        has_transport: false,
        has_methods: false,
        chooser: None,
        is_of_a_problem: false,
        has_output: false,
        switches: &[],
        side_width: None,
        card_height: None,
        card_folds: false,
        wants_room: false,
    };

    /// A question is open, which the counters and the solutions could give away.
    fn is_still(&self) -> bool {
        self.is_locked && !self.has_transport
    }

    pub fn has_panel(&self, panel: Panel) -> bool {
        let has_one_listing = self.is_of_a_problem
            || self.chooser.is_some_and(|it| it.chosen != Some(Strategy::Backtracking));
        match panel {
            Panel::Output => self.has_output,
            Panel::Solutions if self.is_still() => false,
            Panel::Code(1..) if has_one_listing => false,
            _ => self.switches.contains(&panel.switch()),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Chooser {
    pub offered: &'static [Strategy],
    /// A race has none.
    pub chosen: Option<Strategy>,
    /// The mode in which a choice is shown.
    pub opens: ModeName,
    /// The size of a board that is drawn as dots.
    pub large_size: Option<usize>,
}

impl Chooser {
    pub fn watching(chosen: Option<Strategy>) -> Self {
        Self { offered: Strategy::ALL, chosen, opens: ModeName::Watch, large_size: None }
    }
}

pub struct Regions {
    pub top_bar: Rect,
    /// Squares, frames included.
    pub boards: Vec<Rect>,
    /// All the room that they and their labels have.
    pub board_side: Rect,
    /// The room under a board.
    pub caption: Vec2,
    pub banner: Option<Rect>,
    pub editor: Option<Rect>,
    pub card: Rect,
    pub panels: Vec<(Panel, Rect)>,
    pub bottom_bar: Rect,
    pub sentence: Rect,
    pub timeline: Rect,
    pub transport: Rect,
    /// With none, they and the speed are in a menu.
    pub switches: Option<Rect>,
}

/// Points to a logical pixel. Everything grows with the window, as a slide does.
pub fn scale(window: Vec2, settings: &Settings) -> f32 {
    let wanted = (window / DESIGN_SIZE).min_elem().max(1.0) * settings.zoom as f32 / 100.0;
    wanted.min((window / FEWEST_POINTS).min_elem()).max(0.25)
}

impl Regions {
    /// `count` is the number of boards.
    pub fn new(
        room: Room,
        settings: &Settings,
        (parts, count): (&Parts, usize),
        arrangement: &mut Arrangement,
    ) -> Self {
        let edge = vec2(if room.is_compact { 6.0 } else { 12.0 }, 0.0);
        let bar = if room.is_compact { room.touchable(36.0) + 4.0 } else { 46.0 };
        let (top_bar, rest) = room.screen.split_top_bottom_at_y(room.screen.top() + bar);
        let mut regions = Self::under_the_boards(room, edge.x, parts.has_transport);
        regions.top_bar = top_bar.shrink2(edge);
        let mut middle = rest.shrink2(edge).with_max_y(regions.bottom_bar.top() - GAP);

        if parts.has_editor {
            let (rest, editor) = match middle.height() > middle.width() || middle.width() < PHONE {
                true => Above.part(middle, if room.is_compact { 0.36 } else { 0.5 }),
                false => Beside.at(middle, middle.width() - (0.45 * middle.width()).min(330.0)),
            };
            (middle, regions.editor) = (rest, Some(editor));
        }
        if parts.banner == Some(BannerPlace::Instead) {
            regions.place_boards(room, middle.shrink(12.0), settings, count);
            regions.banner = Some(middle);
            return regions;
        }
        // Half of a phone's width is too little for a line of code, however low its middle is.
        let is_upright = middle.height() > middle.width()
            || (room.is_compact
                && middle.width() < PHONE
                && room.screen.aspect_ratio() < 1.0
                && !parts.has_editor);
        let mut take_banner = |rect: &mut Rect, height: f32| {
            let (banner, below) = Above.at(*rect, height);
            (regions.banner, *rect) = (Some(banner), below);
        };
        // A low window has no height to spare, so its banner goes beside the board.
        let is_low = room.is_compact && !is_upright;
        if parts.banner == Some(BannerPlace::Above) && !is_low {
            let height =
                if room.is_compact { (0.33 * middle.height()).clamp(116.0, 150.0) } else { 104.0 };
            take_banner(&mut middle, height);
        }
        if parts.banner == Some(BannerPlace::Line) && !is_low {
            take_banner(&mut middle, room.touchable(36.0) + 8.0);
        }
        let cut = if is_upright && middle.height() >= LOWEST_STACKED { Above } else { Beside };
        let length = board_length(room, (middle, cut), settings, (parts, count), arrangement);
        let part = length / (middle.size()[cut.axis()] - GAP);
        let name = if parts.side_width.is_some() { "wide-board" } else { "board" };
        let (boards, mut side) = arrangement.divide(name, middle, cut, part);
        if let Some(BannerPlace::Beside(left)) = parts.banner {
            let least = if arrangement.open.is_empty() { 0.0 } else { LEAST_PANELS };
            let height = side.height() - (side.height() * left).max(least.min(side.height() / 2.0));
            take_banner(&mut side, height);
        } else if parts.banner.is_some() && is_low {
            let height =
                (side.height() * if parts.side_width.is_some() { 0.6 } else { 0.42 }).min(150.0);
            take_banner(&mut side, height);
        }

        regions.place_boards(room, boards, settings, count);
        (regions.board_side, regions.card) = (boards, side);
        if let Some(height) = parts.card_height.filter(|_| !arrangement.open.is_empty()) {
            let height = if parts.is_still() && height < 100.0 {
                0.0
            } else if room.is_compact && height < 100.0 {
                LOWEST_CARD
            } else if room.is_compact && parts.card_folds {
                if parts.has_output { room.touchable(36.0) + 8.0 } else { 0.0 }
            } else {
                height
            };
            let (card, below) = Above.at(side, height.min(side.height() * 0.62));
            // In the least room, a question comes before the panels.
            if below.height() >= 60.0 {
                (regions.card, regions.panels) =
                    (card, place_panels(below, room.least, arrangement));
            }
        }
        regions
    }

    /// Four are two by two, and others in as many columns as make them largest.
    fn place_boards(&mut self, room: Room, rect: Rect, settings: &Settings, count: usize) {
        let caption =
            vec2(0.0, room.array_depth() - if count > 1 && room.is_compact { 5.0 } else { 0.0 });
        let array = if count > 1 { caption } else { array_room(room, settings) };
        let pitch = |columns: usize| {
            (rect.size() + Vec2::splat(GAP)) / vec2(columns as f32, count.div_ceil(columns) as f32)
        };
        let length = |columns| (pitch(columns) - Vec2::splat(GAP) - array).min_elem();
        let choices = if count == 4 { 2..=2 } else { 1..=count };
        let columns = choices.max_by(|a, b| length(*a).total_cmp(&length(*b))).unwrap_or(1);
        let corner = rect.min - (Vec2::splat(GAP) + array) / 2.0;
        let tile = |index| vec2((index % columns) as f32 + 0.5, (index / columns) as f32 + 0.5);
        let side = Vec2::splat(length(columns).max(1.0));
        self.boards = (0..count)
            .map(|it| Rect::from_center_size(corner + pitch(columns) * tile(it), side))
            .collect();
        self.caption = vec2(pitch(columns).x - 2.0 * GAP, caption.y);
    }

    /// The bottom bar and its parts. The other regions are left empty.
    fn under_the_boards(room: Room, edge: f32, has_transport: bool) -> Self {
        let width = room.screen.width() - 2.0 * edge;
        let has_one_row = room.is_compact && width > 590.0;
        let [timeline, transport] = match has_transport {
            true if has_one_row => [0.0, room.touchable(36.0)],
            true => [room.touchable(30.0), room.touchable(40.0)],
            false => [0.0; 2],
        };
        let sentence = if width < 480.0 {
            46.0
        } else if room.is_compact {
            30.0
        } else {
            38.0
        };
        let height = sentence + timeline + transport + 10.0;
        let bottom_bar = room.screen.with_min_y(room.screen.bottom() - height);
        let inside = bottom_bar.shrink2(vec2(edge, 5.0));
        let (sentence, controls) = inside.split_top_bottom_at_y(inside.top() + sentence);
        let (mut timeline, mut transport) =
            controls.split_top_bottom_at_y(controls.top() + timeline);
        let mut switches = None;
        if has_one_row {
            (transport, timeline) = Beside.at(transport, 7.0 * room.touchable(36.0) + 44.0);
        } else if !room.is_compact {
            let row = if room.screen.width() < 1150.0 { &mut timeline } else { &mut transport };
            let (left, right) = Beside.at(*row, width - SWITCHES_WIDTH - GAP);
            (*row, switches) = (left, Some(right));
        }
        let ((boards, banner, editor, panels), top_bar, card) =
            (Default::default(), Rect::ZERO, Rect::ZERO);
        Self {
            top_bar,
            boards,
            board_side: card,
            caption: Vec2::ZERO,
            banner,
            editor,
            card,
            panels,
            bottom_bar,
            sentence,
            timeline,
            transport,
            switches,
        }
    }
}

/// How much of `middle` the boards get. What a square board cannot use goes to the side.
fn board_length(
    room: Room,
    (middle, cut): (Rect, Cut),
    settings: &Settings,
    (parts, count): (&Parts, usize),
    arrangement: &Arrangement,
) -> f32 {
    let (along, across, array) = (cut.axis(), 1 - cut.axis(), array_room(room, settings));
    let length = middle.size()[along];
    let square = middle.size()[across] - array[across] + array[along];
    let has_two_listings =
        settings.method == Method::Both && !parts.is_of_a_problem && settings.is_on(Switch::Code);
    match parts.side_width {
        _ if arrangement.is_enlarged() => square.min(length * 0.3),
        _ if cut == Above && room.is_compact && parts.wants_room => square.min(length * 0.37),
        Some(_) if count > 1 && (cut == Above || room.is_compact) => length * 0.48,
        Some(_) if cut == Above => square.min(length - 164.0).max(length * 0.4),
        Some(side) if !room.is_compact => length - side.min(length * 0.39) - GAP,
        None if cut == Above && parts.card_height.is_none() => square.min(length * 0.34),
        None if cut == Above => square.min(length * 0.46),
        None if has_two_listings || parts.has_output => square.min(length * 0.36),
        _ => square.min(length * 0.49 + array[along]),
    }
}

fn array_room(room: Room, settings: &Settings) -> Vec2 {
    match settings.fill() {
        Fill::Columns => vec2(0.0, room.array_depth()),
        Fill::Rows => vec2(room.array_depth() + 6.0, 0.0),
    }
}
