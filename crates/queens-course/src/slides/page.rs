//! Lays one moment out on a page or, if it cannot be read on one, on several.

use super::moments::Moment;
use super::packing::{Packing, pack};
use crate::lesson::{Prose, Sources, prose};
use queens_present::art::fonts::drawable;
use queens_present::art::look::Area;
use queens_present::art::typesetting::Anchor::{Left, Right};
use queens_present::export::Studio;
use queens_present::export::drawing::{Drawing, line};
use queens_present::export::pictures::cards::Card;
use std::ops::RangeInclusive;

const PAGE: [f32; 2] = [960.0, 540.0];
const MARGIN: f32 = 26.0;
/// The sizes of a text that has the page to itself, of one in a column, and of one across the top.
const ALONE: RangeInclusive<f32> = 18.0..=36.0;
const IN_A_COLUMN: RangeInclusive<f32> = 17.0..=30.0;
const ACROSS: RangeInclusive<f32> = 17.0..=20.0;
/// The most height for a text across the top, and the widths that are tried for a column.
const DEEPEST_ACROSS: f32 = 120.0;
const COLUMNS: [f32; 4] = [190.0, 250.0, 380.0, 540.0];

/// In font sizes. A column's text is not made so large that its lines are shorter.
const SHORTEST_LINE: f32 = 12.0;

pub struct Slide<'a> {
    pub studio: &'a Studio,
    pub sources: &'a Sources,
    pub title: &'a str,
    /// That of its scene.
    pub number: usize,
}

/// One way to put it all on a page. The text has a place of its own, or else the packing's first.
struct Layout {
    across: Option<Prose>,
    packing: Packing,
}

impl Slide<'_> {
    pub fn pages(&self, moment: &Moment) -> Vec<Drawing> {
        let (Moment { text, pictures }, studio) = (moment, self.studio);
        let (blank, room) = self.blank(moment);
        let board = pictures.boards.as_ref().map(|it| it.drawing(studio));
        let mut aspect = board.as_ref().map(|it| it.width / it.height);
        let abridged = |card: &Card| match card {
            Card::Code(code) if pictures.may_be_abridged => Card::Code(code.clone().abridged()),
            other => other.clone(),
        };
        // Listings are cut short only if that brings it all on to one page.
        let choices = [pictures.cards.clone(), pictures.cards.iter().map(abridged).collect()];
        let fitting =
            choices.into_iter().find(|cards| self.layout(text, aspect, cards, room).is_some());
        let cards = fitting.unwrap_or_else(|| pictures.cards.clone());
        let (mut text, mut pages) = (text.trim(), Vec::new());
        // A long text goes first, on pages of its own.
        if (board.is_none() && cards.is_empty())
            || self.layout(text, aspect, &cards[..usize::from(board.is_none())], room).is_none()
        {
            let all = self.prose(
                std::mem::take(&mut text),
                [room.width() - 40.0, room.height() - 10.0],
                ALONE,
            );
            for part in all.pages(room.height() - 10.0) {
                let mut page = self.blank(&Moment::of_text(String::new())).0;
                let top = room.top + 0.35 * (room.height() - part.height).max(0.0);
                part.draw(&mut page, studio, [room.left + 20.0, top]);
                pages.push(page);
            }
        }
        let mut cards = Vec::from_iter(
            cards.into_iter().flat_map(|it| it.split(studio, [room.width(), room.height()])),
        );
        while aspect.is_some() || !cards.is_empty() {
            let fitting = (0..=cards.len())
                .rev()
                .find_map(|count| Some((count, self.layout(text, aspect, &cards[..count], room)?)));
            let mut page = blank.clone();
            match fitting.filter(|(count, _)| *count > 0 || aspect.is_some()) {
                Some((count, layout)) => {
                    let shown = Vec::from_iter(cards.drain(..count));
                    self.draw(&mut page, (text, board.as_ref(), &shown), layout, room);
                }
                None => cards.remove(0).draw(&mut page, studio, room),
            }
            pages.push(page);
            (text, aspect) = ("", None);
        }
        pages
    }

    fn prose(&self, text: &str, room: [f32; 2], sizes: RangeInclusive<f32>) -> Prose {
        let look = (self.studio.words.language(), self.studio.palette);
        prose(text, room, sizes, look, &self.sources.pictures)
    }

    /// The best way to put those on one page, if there is one.
    fn layout(
        &self,
        text: &str,
        aspect: Option<f32>,
        cards: &[Card],
        room: Area,
    ) -> Option<Layout> {
        let needs = |room: Area| {
            Vec::from_iter(cards.iter().map(|it| it.least_size(self.studio, room.height())))
        };
        let across =
            [2.0 * 27.0, 0.0].map(|height| self.prose(text, [room.width(), height], ACROSS));
        let across = across
            .into_iter()
            .filter(|it| it.height <= DEEPEST_ACROSS && it.pictures.is_empty() && !it.is_cramped);
        let across = across
            .filter(|it| it.height == 0.0 || !cards.is_empty() || aspect.is_none())
            .filter_map(|prose| {
                let room = Area {
                    top: room.top + prose.height + if prose.height > 0.0 { 8.0 } else { 0.0 },
                    ..room
                };
                let mut packing = pack(room, aspect, &needs(room))?;
                packing.merit += prose.font_size / 20.0;
                Some(Layout { across: Some(prose), packing })
            });
        let in_column =
            COLUMNS.into_iter().filter(|_| !text.trim().is_empty()).filter_map(|width| {
                let least = self.prose(text, [width - 16.0, 0.0], IN_A_COLUMN);
                let height = least.height + if least.pictures.is_empty() { 4.0 } else { 160.0 };
                let needs = [vec![[width, height]], needs(room)].concat();
                let mut packing = pack(room, aspect, &needs).filter(|_| !least.is_cramped)?;
                packing.merit += least.font_size / 20.0;
                Some(Layout { across: None, packing })
            });
        across
            .chain(in_column)
            .max_by(|one, other| one.packing.merit.total_cmp(&other.packing.merit))
    }

    fn draw(
        &self,
        page: &mut Drawing,
        (text, board, cards): (&str, Option<&Drawing>, &[Card]),
        layout: Layout,
        room: Area,
    ) {
        let (Layout { across, packing }, studio) = (layout, self.studio);
        let mut places = packing.places.into_iter();
        if let Some((board, place)) = board.zip(packing.board) {
            page.include(board.clone(), place);
        }
        match across {
            Some(prose) => prose.draw(page, studio, [room.left, room.top]),
            None => places.next().into_iter().for_each(|place| {
                let (least, most) = IN_A_COLUMN.into_inner();
                let sizes = least..=(place.width() / SHORTEST_LINE).clamp(least, most);
                let prose = self.prose(text, [place.width() - 16.0, place.height() - 4.0], sizes);
                let top = place.top + 0.4 * (place.height() - prose.height).max(0.0);
                prose.draw(page, studio, [place.left + 12.0, top]);
            }),
        }
        cards.iter().zip(places).for_each(|(card, place)| card.draw(page, studio, place));
    }

    /// The page with its title and its foot, and the room between them.
    fn blank(&self, moment: &Moment) -> (Drawing, Area) {
        let (studio, palette, title) = (self.studio, self.studio.palette, drawable(self.title));
        let mut page = Drawing::new(PAGE[0], PAGE[1], palette.background, title.clone());
        let (width, mut top) = (PAGE[0] - 2.0 * MARGIN, 14.0);
        if !title.is_empty() {
            let styles =
                [28.0, 22.0, 15.0].map(|size| studio.text(size).bold().coloured(palette.accent));
            let fitting =
                (1..).zip(styles).find(|(most, it)| it.lines(&title, width).len() <= *most);
            let style = fitting.map_or(styles[2], |it| it.1);
            let shown =
                style.lines(&title, width).into_iter().take(5).collect::<Vec<_>>().join("\n");
            top = shown
                .lines()
                .fold(top, |top, it| page.paragraph(it, [MARGIN, top], width, Left, style))
                + 2.0;
            let colour = palette.background.mix(palette.accent, 0.5);
            page.stroke(line([[MARGIN, top], [MARGIN + width, top]]), colour, 1.0);
        }
        let (small, pictures) = (studio.text(13.0).coloured(palette.muted()), &moment.pictures);
        page.text(self.number, [PAGE[0] - MARGIN, PAGE[1] - 14.0], Right, small);
        page.text(&pictures.counters, [MARGIN, PAGE[1] - 14.0], Left, small);
        let mut bottom = PAGE[1] - 26.0;
        if !pictures.sentence.is_empty() {
            let style = studio.text(16.0);
            bottom += if pictures.counters.is_empty() { 14.0 } else { 0.0 };
            bottom -= style.leading() * style.lines(&pictures.sentence, width - 30.0).len() as f32;
            page.paragraph(&pictures.sentence, [MARGIN, bottom], width - 30.0, Left, style);
            bottom -= 4.0;
        }
        (page, Area { left: MARGIN, top: top + 8.0, right: MARGIN + width, bottom })
    }
}
