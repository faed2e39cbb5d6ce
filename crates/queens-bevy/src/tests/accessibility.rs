//! What a screen reader is told, and can do.

use super::*;
use bevy_egui::egui::accesskit::{Action, ActionRequest, Node, NodeId, TreeId};
use bevy_egui::egui::{Event, vec2};

fn with_reader(link: &str) -> Headless {
    let mut app = start(link);
    app.get::<Screen>().0.enable_accesskit();
    app.update();
    app
}

impl Headless {
    fn nodes(&self) -> impl Iterator<Item = &(NodeId, Node)> {
        self.accessible.iter().flat_map(|tree| &tree.nodes)
    }

    #[track_caller]
    fn assert_speaks(&self, part: &str) {
        let live = self.nodes().filter(|it| it.1.live().is_some()).filter_map(|it| it.1.value());
        let live = Vec::from_iter(live);
        assert!(live.iter().any(|text| text.contains(part)), "{part:?} in {live:?}");
    }

    #[track_caller]
    fn act(&mut self, action: Action, label: &str) {
        let target_node = self.nodes().find(|it| it.1.label() == Some(label)).expect(label).0;
        let request = ActionRequest { action, target_node, target_tree: TreeId::ROOT, data: None };
        self.give_panels(Event::AccessKitActionRequest(request));
        self.settle();
    }
}

#[test]
fn every_control_has_a_name() {
    let mut app = with_reader(EVERYTHING_OPEN);
    for window in [vec2(1280.0, 720.0), vec2(390.0, 750.0)] {
        app.window = window;
        for &mode in ModeName::ALL {
            app.settle_after(WindowCommand::SwitchTo(mode));
            let controls =
                Vec::from_iter(app.nodes().filter(|it| it.1.supports_action(Action::Focus)));
            assert!(controls.len() > 4);
            for (_, node) in controls {
                assert!(node.label().is_some_and(|it| !it.is_empty()), "{mode:?} {node:?}");
            }
        }
    }
}

#[test]
fn steps_squares_and_verdicts_are_spoken_and_controls_answer() {
    let mut app = with_reader("size=4");
    app.act(Action::Click, "One step back");
    app.press("→");
    app.assert_speaks("Try column 1, row 1");
    app.act(Action::Increment, "Speed");
    assert!(app.get::<Settings>().speed > 4.0);
    app.act(Action::Click, "Try");
    app.act(Action::Focus, "Board");
    app.press("↓ Enter");
    app.assert_speaks("column 1, row 2: a queen");
    app.act(Action::Click, "Predict");
    app.press("S");
    app.assert_speaks("Not quite.");
    app.act(Action::Click, "Find the bug");
    app.act(Action::Click, "18: place(col + 1)");
    app.assert_speaks("18");
}
