//! Screens from a phone's to a projector's, and panels that the user arranges.

use super::*;
use crate::ui::Memory;
use bevy_egui::egui::{FontFamily, vec2};
use queens_present::CodeLanguage;

impl Headless {
    /// The sizes, in pixels, of the lines of code in view.
    fn code_sizes(&self) -> Vec<f32> {
        let lines = self.shown().code.iter().flat_map(|code| code.listing.lines());
        let lines =
            Vec::from_iter(lines.map(|it| String::from_iter(it.iter().map(|it| &*it.text))));
        let sizes = self.shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) if lines.iter().any(|line| line == text.galley.text()) => {
                let font = &text.galley.job.sections.first()?.format.font_id;
                (font.family == FontFamily::Monospace).then_some(font.size)
            }
            _ => None,
        });
        sizes.map(|size| size * self.get::<Screen>().0.zoom_factor()).collect()
    }
}

#[test]
fn a_listing_has_one_size_of_at_least_twelve_pixels_and_its_running_line_in_view() {
    let mut app = start(&format!("size=5&algorithm=both&step=47&{EVERYTHING_OPEN}"));
    for (window, zoom) in
        [((1024.0, 768.0), -40), ((1024.0, 768.0), 30), ((1366.0, 768.0), 100), ((390.0, 750.0), 0)]
    {
        app.window = window.into();
        app.send(Set::Zoom(0));
        app.send(Set::Zoom(zoom));
        for &code_language in CodeLanguage::ALL {
            app.settle_after(Set::CodeLanguage(Some(code_language)));
            let (sizes, code) = (app.code_sizes(), &app.shown().code[0]);
            assert!(sizes[0] >= 12.0 && sizes.iter().all(|it| *it == sizes[0]), "{sizes:?}");
            let running = code.listing.lines()[code.line.unwrap()].iter().map(|token| &*token.text);
            app.assert_shows(&String::from_iter(running));
            if code_language != CodeLanguage::Pseudocode {
                app.assert_shows(&code_language.proper_name());
            }
        }
    }
}

#[test]
fn a_phones_controls_are_as_large_as_a_finger() {
    let mut app = start(EVERYTHING_OPEN);
    for window in [vec2(390.0, 750.0), vec2(360.0, 640.0), vec2(750.0, 390.0)] {
        app.window = window;
        for &mode in ModeName::ALL {
            app.settle_after(WindowCommand::SwitchTo(mode));
            for menu in ["more", "export", "panels", "size"] {
                app.click(menu);
                for (name, rect) in &app.get::<Memory>().targets {
                    let is_exempt = name.starts_with("line-") || name.starts_with("divider-");
                    assert!(is_exempt || rect.size().min_elem() >= 43.9, "{mode:?} {name} {rect}");
                    assert!(rect.left() >= 0.0 && rect.right() <= window.x, "{name} {rect}");
                }
                app.press("Esc");
            }
        }
    }
}

#[test]
fn panels_can_be_dragged_and_enlarged_and_take_turns_where_they_do_not_fit() {
    let mut app = start("panels=code,tree&solutions=false");
    let (usual, divider) = (app.rect("tree-canvas"), app.rect("divider-tree").center());
    app.drag(divider, divider - vec2(0.0, 100.0));
    app.settle();
    assert!((app.rect("tree-canvas").height() - usual.height() - 100.0).abs() < 1.0);
    app.click("enlarge-tree");
    assert!(app.rect("tree-canvas").area() > 3.0 * usual.area() && app.code_sizes().is_empty());
    app.press("8");
    assert!(!app.code_sizes().is_empty() && app.rect("tree-canvas").is_positive());

    app.window = vec2(390.0, 750.0);
    app.settle_after(Set::Zoom(0));
    app.click("next-panel");
    assert!(app.rect("tree-canvas").height() > 150.0 && app.code_sizes().is_empty());
}

#[test]
fn a_zoomed_tree_goes_on_following_the_search() {
    let mut app = start("panels=tree");
    let camera = |app: &Headless| {
        let memory = &app.get::<Memory>().run;
        (memory.tree_zoom.unwrap(), memory.tree_middle.is_none())
    };
    app.press("Z");
    assert_eq!(camera(&app), (1.4, true));
    let middle = app.rect("tree-canvas").center();
    app.drag(middle, middle + vec2(30.0, 30.0));
    assert_eq!(camera(&app), (1.4, false));
    for zoom in [1.4, 1.0] {
        app.press("V");
        assert_eq!(camera(&app), (zoom, true));
    }
}

#[test]
fn a_stack_that_does_not_fit_says_how_much_is_hidden() {
    let app = start("size=12&step=3000000&panels=code,stack,tree");
    let shown = app.texts().iter().filter(|text| text.starts_with("place(")).count();
    let hidden = app.shown().stack.calls.as_ref().unwrap().len() - shown;
    app.assert_shows(&format!("↑ {hidden} more above"));
}
