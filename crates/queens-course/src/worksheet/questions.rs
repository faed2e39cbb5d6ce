//! A teacher's own questions on an exam, each with the board and the panels of its scene.

use super::page::{Heading, Page};
use crate::lesson::{CheckedLesson, Prose, Sources, escaped, prose};
use crate::slides::moments::{Moment, Stage};
use crate::slides::packing::pack;
use queens_present::art::Rgb;
use queens_present::art::look::Area;
use queens_present::export::Studio;
use queens_present::export::drawing::{Drawing, line};
use queens_present::export::pictures::cards::Card;
use queens_present::{Fill, Phrase};

const BODY: f32 = 10.5;
/// Panels are laid out as for a slide, and then made this much smaller.
const SHRUNK: f32 = 0.6;
/// The side of a board that stands beside its question, and the room for writing an answer.
const BOARD: f32 = 160.0;
const ANSWER: f32 = 30.0;
const TITLE: f32 = 32.0;

pub struct OwnQuestion {
    title: String,
    points: u64,
    /// Rows of panels, across the page.
    panels: Vec<Drawing>,
    /// On the student's page, and on the key.
    boards: [Option<Drawing>; 2],
    texts: [String; 2],
}

/// `width` is that of a page's text.
pub fn prepare(
    studio: &mut Studio,
    lesson: &CheckedLesson,
    width: f32,
) -> Result<Vec<OwnQuestion>, Phrase> {
    // Her words and her answers count and fill as their scene does, whatever the rest of the exam does.
    let words = studio.words.filling(studio.words.fill());
    let mut stage = Stage::new(&words.filling(Fill::Columns).counting_from_zero(false));
    let mut all = Vec::new();
    for (scene, question) in lesson.scenes.iter().filter_map(|it| Some((it, it.question.as_ref()?)))
    {
        studio.words = stage.words_of(scene);
        let (moments, language) = (stage.moments(scene, &studio.words)?, words.language());
        let Moment { text, pictures } = &moments[0];
        let (solution, why) =
            (escaped(&question.solution(&studio.words)), question.explanation.get(language));
        let title = Some(scene.title.get(language)).filter(|it| !it.is_empty());
        all.push(OwnQuestion {
            title: title.map_or(words.get("scene-question"), String::from),
            points: scene.terms.points,
            panels: panels(studio, pictures.cards.clone(), width / SHRUNK),
            boards: [0, 1]
                .map(|it| moments[it].pictures.boards.as_ref().map(|it| it.drawing(studio))),
            texts: [text.clone(), format!("{text}\n\n## {solution}\n{why}")],
        });
    }
    studio.words = words;
    Ok(all)
}

fn panels(studio: &Studio, cards: Vec<Card>, width: f32) -> Vec<Drawing> {
    const HIGHEST: f32 = 460.0;
    let mut cards =
        Vec::from_iter(cards.into_iter().flat_map(|it| it.split(studio, [width, HIGHEST])));
    let mut rows = Vec::new();
    while !cards.is_empty() {
        let needs = Vec::from_iter(cards.iter().map(|it| it.least_size(studio, HIGHEST)));
        let room = |count: usize| {
            Area::from_corner(
                [0.0; 2],
                [width, needs[..count].iter().map(|it| it[1]).fold(0.0, f32::max)],
            )
        };
        let fitting =
            (1..=cards.len()).rev().find_map(|count| pack(room(count), None, &needs[..count]));
        let places = fitting.map_or(vec![room(1)], |it| it.places);
        let mut row =
            Drawing::new(width, room(places.len()).height(), Rgb([255; 3]), String::new());
        cards
            .drain(..places.len())
            .zip(places)
            .for_each(|(card, place)| card.draw(&mut row, studio, place));
        rows.push(row);
    }
    rows
}

/// They go on from the end of `first`, and on to more pages.
pub fn add_to<'a>(
    first: Page<'a>,
    questions: &[OwnQuestion],
    (heading, number, sources): (&Heading<'a>, u32, &Sources),
) -> Vec<Drawing> {
    let (mut page, mut done, side) = (first, Vec::new(), usize::from(heading.is_key));
    let (studio, whole) = (page.studio, page.next(heading, number).room);
    let mut make_room = |page: &mut Page<'a>, height: f32| {
        if height.min(whole.height()) > page.room.height() {
            let next = page.next(heading, number);
            done.push(std::mem::replace(page, next).drawing);
        }
    };
    for question in questions {
        let beside = question.boards[side].as_ref().map_or(0.0, |_| BOARD + 12.0);
        let look = (studio.words.language(), studio.palette);
        let text = prose(
            &question.texts[side],
            [whole.width() - beside, 400.0],
            BODY..=BODY,
            look,
            &sources.pictures,
        );
        let parts: Vec<Prose> = text.pages(whole.height() - TITLE - ANSWER);
        let height = |part: &Prose| (part.height + ANSWER).max(beside);
        let rows: f32 = question.panels.iter().map(|it| it.height * SHRUNK + 6.0).sum();
        make_room(&mut page, TITLE + rows + height(&parts[0]));
        let area = Area { top: page.room.top + 9.0, ..page.room };
        page.room.top = page.title(area, &question.title, Some(question.points)) + 4.0;
        for row in &question.panels {
            make_room(&mut page, row.height * SHRUNK);
            page.drawing.include(
                row.clone(),
                Area { bottom: page.room.top + row.height * SHRUNK, ..page.room },
            );
            page.room.top += row.height * SHRUNK + 6.0;
        }
        for (index, part) in parts.into_iter().enumerate() {
            let height = height(&part);
            make_room(&mut page, height);
            let Area { left, top, .. } = page.room;
            if let Some(board) = question.boards[side].as_ref().filter(|_| index == 0) {
                page.drawing
                    .include(board.clone(), Area::from_corner([left, top], [BOARD, BOARD + 10.0]));
            }
            part.draw(&mut page.drawing, studio, [left + beside, top]);
            page.room.top += height;
        }
        if !heading.is_key {
            let (start, style) = ([whole.left + beside, page.room.top - 10.0], studio.text(BODY));
            let label = studio.words.get("question-number");
            let blank = line([
                [start[0] + style.width(&label) + 6.0, start[1] + 5.0],
                [whole.right, start[1] + 5.0],
            ]);
            page.drawing.stroke(blank, Rgb([0; 3]), 0.5);
            page.drawing.text(label, start, queens_present::art::typesetting::Anchor::Left, style);
        }
    }
    done.push(page.drawing);
    done
}
