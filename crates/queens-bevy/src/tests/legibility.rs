//! On an ordinary laptop and a small phone, all text can be read and no card is empty.

use super::*;
use crate::modes::lesson::LessonCommand;
use crate::ui::theme::Theme;
use bevy_egui::egui::{Rect, Vec2, vec2};

const LAPTOP: Vec2 = vec2(1366.0, 650.0);
const PHONES: [Vec2; 3] = [vec2(375.0, 553.0), vec2(375.0, 667.0), vec2(667.0, 331.0)];

const LONG_QUESTION: &str = "Queens lesson 2\n[scene]\ntitle: Counting the work\npanels: code\nstep: 40\n\
    text: The search has just gone back from the fifth column, and the queen before it is about to move.\n\
    question: Suppose that the test of the two diagonals is taken out of the function that says whether a square \
    is safe, and that everything else stays as it is. Which of these describes what the program then prints for N = 8?\n\
    choice: Every one of the 92 solutions, each of them once, in the same order as before\n\
    choice: Every ordering of the eight rows, which is 40,320 boards, most of them wrong\n\
    choice: Every way to put one queen in each column, which is 16,777,216 boards\n\
    choice: Only the twelve solutions that are not turns or flips of one another\n\
    choice: Nothing at all, because the first queen can then never be lifted\n\
    choice: The first solution, again and again, until the program is stopped\nanswer: b\n";

fn views() -> Vec<String> {
    let modes = ModeName::ALL.iter().map(|mode| format!("mode={}", mode.name()));
    let strategies = queens_core::strategies::Strategy::ALL.iter().map(|it| it.name());
    let strategies = strategies
        .flat_map(|it| ["", "code"].map(|panel| format!("strategy={it}&step=30&panels={panel}")));
    let four = "strategy=backtracking,mrv,hill-climbing,min-conflicts&step=200";
    let others = [
        format!("step=1900&{EVERYTHING_OPEN}"),
        "size=32&step=900&algorithm=both&panels=stack&overlays=heat".into(),
        "size=6&step=900&panels=tree&overlays=symmetry&by-rows=true".into(),
        "mode=bug&step=90&panels=stack".into(),
        "mode=program&step=90&panels=code,stack,tree".into(),
        "strategy=min-conflicts&size=200&step=300".into(),
        four.into(),
        format!("{four}&runs=20"),
    ];
    modes.chain(strategies).chain(others).collect()
}

impl Headless {
    /// Each text that can be seen, its size in pixels, and where it is.
    fn drawn_texts(&self) -> Vec<(&str, f32, Rect)> {
        let texts = self.shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) if !text.galley.is_empty() => {
                let sizes = text.galley.job.sections.iter().map(|it| it.format.font_id.size);
                let size = sizes.fold(f32::MAX, f32::min) * self.get::<Screen>().0.zoom_factor();
                Some((
                    text.galley.text(),
                    size,
                    text.visual_bounding_rect().intersect(clipped.clip_rect),
                ))
            }
            _ => None,
        });
        texts.filter(|it| it.2.is_positive()).collect()
    }

    /// Cards that have nothing under their title's line.
    fn empty_cards(&self) -> Vec<Rect> {
        let surface = Theme::new(self.get::<Appearance>().styles.board("contrast").palette).surface;
        let cards = self.shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Rect(it)
                if it.fill == surface && it.corner_radius.nw > 0 && it.rect.height() > 56.0 =>
            {
                Some(it.rect)
            }
            _ => None,
        });
        let is_empty = |card: &Rect| {
            let body = card.with_min_y(card.top() + (0.4 * card.height()).min(46.0));
            let shapes = self
                .shapes
                .iter()
                .map(|it| it.shape.visual_bounding_rect().intersect(it.clip_rect));
            !shapes
                .filter(|it| it.is_positive() && card.shrink(1.0).contains_rect(*it))
                .any(|it| it.intersects(body))
        };
        cards.filter(is_empty).collect()
    }

    fn faults(&self) -> Vec<String> {
        let small =
            self.drawn_texts().into_iter().filter(|it| it.1 < 11.0).map(|it| format!("{it:?}"));
        small.chain(self.empty_cards().iter().map(|it| format!("an empty card at {it}"))).collect()
    }
}

fn start_at(window: Vec2, link: &str) -> Headless {
    let mut app = start("size=8");
    app.window = window;
    // Drawing the grain of wood at every size would take most of the time.
    app.send(Set::Board(Some("contrast".into())));
    app.open(link);
    app
}

#[test]
fn no_text_is_under_eleven_pixels_and_no_card_is_empty() {
    let mut faults = Vec::new();
    for (window, language) in
        PHONES.into_iter().chain([LAPTOP]).flat_map(|it| [(it, "en"), (it, "zh-TW")])
    {
        let mut app = start_at(window, "size=8");
        let mut look = |app: &Headless| {
            faults.extend(
                app.faults().iter().take(3).map(|it| format!("{window} {}: {it}", app.link())),
            )
        };
        for link in views() {
            app.open(&format!("{link}&lang={language}"));
            look(&app);
            while app.has_control("next-panel")
                && app.get::<Settings>().front
                    != Some(*app.get::<crate::ui::Memory>().arrangement.open.last().unwrap())
            {
                app.click("next-panel");
                look(&app);
            }
        }
        for &lesson in ReadyLesson::ALL {
            app.settle_after(WindowCommand::Lesson(LessonRequest::Ready(lesson)));
            while app.notices().is_empty() {
                look(&app);
                app.settle_after(LessonCommand::TurnScene(Forward));
            }
        }
        app.give_lesson(LONG_QUESTION, false);
        look(&app);
        app.settle_after(LessonCommand::OpenEditor);
        look(&app);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_laptop_shows_code_stack_and_tree_together() {
    for link in [
        "solutions=true",
        "algorithm=both",
        "mode=predict",
        "mode=program",
        "mode=program&solutions=true",
    ] {
        let app = start_at(LAPTOP, &format!("{link}&step=20&panels=code,stack,tree"));
        assert!(!app.has_control("next-panel") && app.has_control("tree-canvas"), "{link}");
    }
}

#[test]
fn a_phone_has_room_for_a_listing_a_race_and_a_choice() {
    for window in PHONES {
        let app = start_at(window, "strategy=mrv&panels=code&step=30");
        let lines = app.drawn_texts().into_iter().filter(|it| it.0.starts_with("  "));
        assert!(lines.count() >= 5, "{window}");
        for runs in ["", "&runs=20"] {
            let app = start_at(window, &format!("strategy=backtracking,mrv{runs}"));
            let names = app.drawn_texts().into_iter().filter(|it| it.0 == "Backtracking");
            assert_eq!(names.count(), 2, "under its board and in the chart, in {window}");
        }
        let mut app = start_at(window, "size=8");
        app.give_lesson(LONG_QUESTION, false);
        assert!(app.rect("choice-F").height() >= 44.0);
    }
}

#[test]
fn four_boards_are_two_by_two() {
    for window in PHONES.into_iter().chain([LAPTOP]) {
        let mut app = start_at(window, "strategy=backtracking,mrv,hill-climbing,min-conflicts");
        let world = app.app.world_mut();
        let corners = Vec::from_iter(
            world.query::<&crate::board::Geometry>().iter(world).map(|it| it.origin),
        );
        let lines =
            [0, 1].map(|axis| corners.iter().filter(|it| it[axis] == corners[0][axis]).count());
        assert_eq!(lines, [2, 2], "{window}");
    }
}

#[test]
fn a_long_question_with_six_choices_is_all_in_view_on_a_projector() {
    let mut app = start_at(vec2(1024.0, 768.0), "size=8");
    app.give_lesson(LONG_QUESTION, false);
    let texts = app.drawn_texts();
    for part in ["The search has just", "N = 8?", "Every one of", "again and again"] {
        assert!(
            texts.iter().any(|it| it.0.contains(part) && it.1 >= 14.0 && it.2.height() >= 10.0),
            "{part}: {texts:?}"
        );
    }
}
