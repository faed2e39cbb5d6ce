//! A lesson as a PDF of 16:9 pages. A question has a second page with its answer.

use crate::lesson::{Answer, CheckedLesson, CheckedScene, Question, Sources, letter, prose};
use queens_core::strategies::{Race, Trials};
use queens_core::{Algorithm, Bug, Conflict, Content, Cursor, Run};
use queens_present::art::fonts::drawable;
use queens_present::art::look::{Area, Overlays};
use queens_present::art::typesetting::Anchor::{Left, Right};
use queens_present::art::{BoardPicture, Mark};
use queens_present::export::Studio;
use queens_present::export::drawing::{Drawing, line};
use queens_present::export::formats::pdf;
use queens_present::export::pictures::panels::Panels;
use queens_present::export::pictures::{board, chart};
use queens_present::strategies::{Chart, Growth, Telling, board_picture};
use queens_present::view::{ModeName, Switch};
use queens_present::{Named, Phrase, Words, grouped};

const PAGE: [f32; 2] = [960.0, 540.0];
const MARGIN: f32 = 36.0;
/// Steps of all the scenes together. Each hundred million takes a second or more.
const MOST_STEPS: u64 = 200_000_000;
/// What each millisecond or so of many runs is counted as.
const STEPS_OF_TRIALS: u64 = 5_000;

/// `has_notes` puts a page of them after each scene that has any.
pub fn slides(
    mut studio: Studio,
    lesson: &CheckedLesson,
    sources: &Sources,
    has_notes: bool,
) -> Result<Vec<u8>, Phrase> {
    let (mut pages, mut steps_left, language) = (Vec::new(), MOST_STEPS, studio.words.language());
    for (number, scene) in (1..).zip(&lesson.scenes) {
        studio.words = Words::new(language, scene.view.fill());
        let (slide, text) =
            (Slide { studio: &studio, sources, scene, number }, scene.text.get(language));
        let view = slide.view(&mut steps_left)?;
        let shown = |is_answered| view.as_ref().map(|view| view(is_answered));
        match &scene.question {
            None => pages.push(slide.page(text, shown(false))),
            Some(question) => {
                let asked = format!("{text}\n\n{}", asking(question, &studio.words));
                let answer = format!(
                    "{}\n\n**{}**\n\n{}",
                    asking(question, &studio.words),
                    question.solution(&studio.words),
                    question.explanation.get(language)
                );
                pages.extend([slide.page(&asked, shown(false)), slide.page(&answer, shown(true))]);
            }
        }
        let notes = Some(scene.notes.get(language)).filter(|it| has_notes && !it.is_empty());
        pages.extend(notes.map(|notes| {
            slide.page(&format!("**{}**\n\n{notes}", studio.words.get("scene-notes")), None)
        }));
    }
    pdf::write(&studio, &pages)
}

fn asking(question: &Question, words: &Words) -> String {
    let choices = question.choices(words.language()).into_iter().enumerate();
    let choices = choices.map(|(place, it)| {
        format!("\n**{}**\u{2002}{}", letter(place), crate::lesson::escaped(it))
    });
    format!("{}\n{}", question.text.get(words.language()), String::from_iter(choices))
}

/// Draws a scene's view, before or after its question is answered.
type View<'a> = Box<dyn Fn(bool) -> Drawing + 'a>;

struct Slide<'a> {
    studio: &'a Studio,
    sources: &'a Sources,
    scene: &'a CheckedScene,
    number: usize,
}

impl Slide<'_> {
    fn view(&self, steps_left: &mut u64) -> Result<Option<View<'_>>, Phrase> {
        let (studio, CheckedScene { view, position, .. }) = (self.studio, self.scene);
        let is_on = |switch| view.switches.get(&switch) == Some(&true);
        let of_chart = |it: Chart| -> View { Box::new(move |_| chart::picture(studio, &it)) };
        let mut cursor = Cursor::new(position.clone());
        let (mut board, mut overlays) = (BoardPicture::at(&cursor), Overlays::default());
        let mut panels = Panels::default();
        match view.mode {
            _ if self.scene.is_slide => return Ok(None),
            ModeName::Growth => {
                return Ok(Some(of_chart(Chart::Growth(Growth::new(position.size().get())))));
            }
            ModeName::Race => {
                let (entrants, runs) = (view.entrants(position.size()), view.runs);
                let Some(runs) = runs else {
                    // A race that has not begun would be a page of zeros.
                    let last = if view.step == 0 { u64::MAX } else { view.step };
                    let race = advanced(Race::new(entrants), (), last, steps_left)?;
                    return Ok(Some(of_chart(Chart::Race(race.into()))));
                };
                let mut all = Vec::from_iter(entrants.into_iter().map(|it| Trials::new(it, runs)));
                for trials in &mut all {
                    while !trials.is_done() {
                        trials.work();
                        *steps_left =
                            steps_left.checked_sub(STEPS_OF_TRIALS).ok_or_else(too_far)?;
                    }
                }
                return Ok(Some(of_chart(Chart::Trials(all))));
            }
            ModeName::Strategy => {
                let run = advanced(view.strategy_run(position), (), view.step, steps_left)?;
                (board, overlays) = board_picture(&run, view.fill(), Telling::All);
            }
            ModeName::Try => {
                let queens = Vec::from_iter(position.squares_with(Content::Queen));
                (board.has_locks, board.conflicts) =
                    (false, Conflict::among(&queens).take(BoardPicture::MOST_CONFLICTS).collect());
            }
            ModeName::Bug => {
                panels.code = Some(view.code_language.unwrap_or_default());
                panels.bug = Some((view.bug.unwrap_or(Bug::ALL[0]), view.is_mended));
            }
            ModeName::Watch | ModeName::Predict if view.is_of_backtracking() => {
                cursor = advanced(cursor, Algorithm::Iterative, view.step, steps_left)?;
                board = BoardPicture::at(&cursor);
                overlays.heat =
                    if is_on(Switch::Heat) { Overlays::heat_at(&cursor) } else { Vec::new() };
                let code = is_on(Switch::Code).then(|| view.code_language.unwrap_or_default());
                let is_iterative = view.method == Some(queens_present::view::Method::Iterative);
                panels = Panels {
                    code,
                    is_iterative,
                    has_stack: is_on(Switch::Stack) && !is_iterative,
                    has_tree: is_on(Switch::Tree),
                    bug: None,
                };
            }
            _ => {}
        }
        overlays.shows_attacks = is_on(Switch::Attacks);
        Ok(Some(Box::new(move |is_answered| {
            let (mut drawing, answer) = (
                board::picture(studio, (&board, &overlays), None, None),
                self.scene.question.as_ref().map(|it| &it.answer),
            );
            if let Some(Answer::Squares(right)) = answer.filter(|_| is_answered) {
                board::add_marks(&mut drawing, studio, position.size(), Mark::Good, right);
            }
            panels.add_to(&mut drawing, studio, &cursor, None);
            drawing
        })))
    }

    fn page(&self, markdown: &str, view: Option<Drawing>) -> Drawing {
        let (studio, palette) = (self.studio, self.studio.palette);
        let title = drawable(self.scene.title.get(studio.words.language()));
        let mut page = Drawing::new(PAGE[0], PAGE[1], palette.background, title.clone());
        let width = PAGE[0] - 2.0 * MARGIN;
        let styles =
            [30.0, 22.0, 15.0].map(|size| studio.text(size).bold().coloured(palette.accent));
        let style = (1..)
            .zip(styles)
            .find(|(most, it)| it.lines(&title, width).len() <= *most)
            .map_or(styles[2], |it| it.1);
        let top = page.paragraph(&title, [MARGIN, 22.0], width, Left, style) + 6.0;
        page.stroke(
            line([[MARGIN, top], [MARGIN + width, top]]),
            palette.background.mix(palette.accent, 0.5),
            1.0,
        );
        let mut room =
            Area { left: MARGIN, top: top + 16.0, right: MARGIN + width, bottom: PAGE[1] - 28.0 };
        let mut largest = 28.0;
        if let Some(view) = view {
            // A board with panels is wide, and goes under a short text.
            let is_under = view.width > 1.6 * view.height
                && markdown.lines().filter(|it| !it.is_empty()).count() <= 2
                && !markdown.contains("![");
            let mut place = Area {
                left: room.left - 12.0,
                top: room.top - 10.0,
                bottom: room.bottom + 10.0,
                ..room
            };
            if is_under {
                (room.bottom, place.top, largest) = (room.top + 66.0, room.top + 66.0, 20.0);
            } else {
                place.right =
                    place.left + (place.height() * view.width / view.height).min(0.62 * width);
                (room.left, largest) = (place.right + 16.0, 24.0);
            }
            page.include(view, place);
        }
        let look = (studio.words.language(), palette);
        let prose =
            prose(markdown, [room.width(), room.height()], largest, look, &self.sources.pictures);
        chart::figure(&mut page, studio, &prose.figure, [room.left, room.top], 1.0);
        let placed = |(picture, at): (_, Area)| {
            (
                picture,
                Area::from_corner(
                    [room.left + at.left, room.top + at.top],
                    [at.width(), at.height()],
                ),
            )
        };
        page.pictures.extend(prose.pictures.into_iter().map(placed));
        page.text(
            self.number,
            [PAGE[0] - MARGIN, PAGE[1] - 16.0],
            Right,
            studio.text(12.0).coloured(palette.muted()),
        );
        page
    }
}

fn too_far() -> Phrase {
    Phrase::new("slides-far").with("most", grouped(MOST_STEPS))
}

fn advanced<R: Run>(mut run: R, solver: R::Solver, step: u64, left: &mut u64) -> Result<R, Phrase> {
    if step > 0 {
        run.run_while(solver, |now, _| now.progress().step() < step.min(*left + 1));
    }
    *left = left.checked_sub(run.progress().step()).ok_or_else(too_far)?;
    Ok(run)
}
