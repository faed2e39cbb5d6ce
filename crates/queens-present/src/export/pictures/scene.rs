//! Any problem's scene, in the frame of the style's board.

use super::board::{PADDING, SIDE, captioned};
use super::chart::figure;
use crate::art::look::{Area, Art, FRAME, Scene};
use crate::art::typesetting::Anchor;
use crate::export::drawing::Drawing;
use crate::export::options::Paper;
use crate::export::studio::Studio;
use crate::problems::{Duel, Search};

pub fn picture(
    studio: &Studio,
    search: &Search,
    caption: Option<&str>,
    step: Option<u64>,
) -> Drawing {
    let name = search.instance.problem().title(&studio.words);
    captioned(studio, (name, [0.0; 2]), caption, step, |drawing| {
        framed(drawing, studio, search, Area::from_corner([PADDING; 2], [SIDE; 2]))
    })
}

/// `square` has the frame too.
pub fn framed(drawing: &mut Drawing, studio: &Studio, search: &Search, square: Area) {
    let (scene, margin) =
        (search.scene(studio.palette, &studio.words), square.width() * f32::from(FRAME) / 100.0);
    let inside = square.inset(margin);
    drawing.art(
        Art::Board(scene.board.unwrap_or_default(), FRAME),
        square.middle(),
        square.width(),
    );
    for (number, part) in scene.board.iter().flat_map(|size| {
        (1..=size.get()).map(|number| (number, (number as f32 - 0.5) / size.get() as f32))
    }) {
        let style = studio.text(0.7 * margin).bold().coloured(studio.label_colour);
        drawing.text(
            number,
            [inside.at(part, 0.0)[0], square.top + margin / 2.0],
            Anchor::Middle,
            style,
        );
        drawing.text(
            number,
            [square.left + margin / 2.0, inside.at(0.0, part)[1]],
            Anchor::Middle,
            style,
        );
    }
    figure(drawing, studio, &scene.figure(), inside.at(0.0, 0.0), inside.width() / Scene::SIDE);
}

/// Each with a line under it, so many `across`.
fn tiled(
    drawing: &mut Drawing,
    studio: &Studio,
    room: Area,
    across: usize,
    all: &[(&Search, String)],
) {
    let pitch = room.width() / across as f32;
    for (place, (search, line)) in all.iter().enumerate() {
        let corner = [
            room.left + ((place % across) as f32 + 0.04) * pitch,
            room.top + (place / across) as f32 * 1.08 * pitch,
        ];
        let square = Area::from_corner(corner, [0.92 * pitch; 2]);
        framed(drawing, studio, search, square);
        drawing.text(
            line,
            square.at(0.5, 1.06),
            Anchor::Middle,
            studio.text(0.065 * pitch).bold().fitted(line, square.width()),
        );
    }
}

pub fn of_duel(studio: &Studio, duel: &Duel) -> Drawing {
    let (words, room) =
        (&studio.words, Area::from_corner([0.0, PADDING], [2.2 * SIDE, 1.15 * SIDE]));
    let mut drawing =
        Drawing::new(room.right, room.bottom, studio.palette.background, duel.sentence(words));
    let name = |search: &Search| {
        format!(
            "{} · {}",
            search.instance.cuts_in_words(words),
            words.with("nodes", [("count", Duel::nodes(search).into())])
        )
    };
    tiled(
        &mut drawing,
        studio,
        room,
        2,
        &duel.searches.each_ref().map(|search| (search, name(search))),
    );
    drawing
}

/// The solutions on a page of A4: three across and four down.
pub const ON_A_PAGE: usize = 12;

/// That `page` of them, or else one wide picture of them all.
pub fn sheet(studio: &Studio, solutions: &[Search], page: Option<usize>) -> Drawing {
    const MARGIN: f32 = 34.0;
    const LONGEST_LINE: usize = 30;
    let (words, count) = (&studio.words, solutions.len());
    let (shown, across, [width, height]) = match page {
        Some(page) => (page * ON_A_PAGE..count.min((page + 1) * ON_A_PAGE), 3, Paper::A4.points()),
        None => {
            let across = count.div_ceil(count.div_ceil(
                ((count as f32 * 1.7).sqrt().round() as usize).clamp(count.min(4), count),
            ));
            (
                0..count,
                across,
                [
                    320.0 * across as f32 + 2.0 * MARGIN,
                    346.0 * count.div_ceil(across) as f32 + 2.0 * MARGIN + 20.0,
                ],
            )
        }
    };
    let title =
        solutions.first().map(|first| first.instance.problem().title(words)).unwrap_or_default();
    let mut drawing = Drawing::new(width, height, studio.palette.background, title.clone());
    drawing.text(
        title,
        [width / 2.0, MARGIN],
        Anchor::Middle,
        studio.text((width / 45.0).clamp(18.0, 32.0)).bold(),
    );
    let line = |search: &Search| {
        let number = words
            .with("solution-number", [("index", search.progress().counters().solutions.into())]);
        Some(search.answer())
            .filter(|answer| answer.len() <= LONGEST_LINE)
            .map_or(number.clone(), |answer| format!("{number}   {answer}"))
    };
    let room = Area { left: MARGIN, top: MARGIN + 26.0, right: width - MARGIN, bottom: height };
    tiled(
        &mut drawing,
        studio,
        room,
        across,
        &Vec::from_iter(solutions[shown].iter().map(|search| (search, line(search)))),
    );
    drawing
}
