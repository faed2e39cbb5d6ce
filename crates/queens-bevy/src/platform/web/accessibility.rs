//! A canvas says nothing to a screen reader, so the page keeps real elements in step with the tree
//! that egui makes for AccessKit.

use crate::model::{Clock, PanelInput, Settings, Stage};
use crate::ui::Memory;
use crate::ui::theme::Screen;
use bevy::prelude::*;
use bevy_egui::EguiOutput;
use bevy_egui::egui::accesskit::{Action, ActionRequest, Node, NodeId, Role, Toggled, TreeId};
use bevy_egui::egui::{Event, Id};
use queens_present::Named;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

// These are in xtask/web/accessibility.js.
#[wasm_bindgen(js_namespace = queensAccessibility)]
extern "C" {
    fn show(tree: &str);
    #[wasm_bindgen(js_name = takeRequest)]
    fn take_request() -> Option<String>;
    #[wasm_bindgen(js_name = wantsLessMotion)]
    pub fn wants_less_motion() -> bool;
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, forward.in_set(Stage::Input)).add_systems(Last, mirror);
}

/// A request is an action and the number of a node, such as `click 17`.
fn forward(screen: If<Res<Screen>>, mut input: ResMut<PanelInput>, mut clock: ResMut<Clock>) {
    screen.0.0.enable_accesskit();
    while let Some(request) = take_request() {
        clock.stay_awake();
        let (action, number) = request.split_once(' ').unwrap_or_default();

        let action = match action {
            "click" => Action::Click,
            "increment" => Action::Increment,
            "decrement" => Action::Decrement,
            "focus" => Action::Focus,
            _ => {
                screen.0.0.memory_mut(|it| it.surrender_focus(it.focused().unwrap_or(Id::NULL)));
                continue;
            }
        };
        let (target_node, target_tree) = (NodeId(number.parse().unwrap_or(0)), TreeId::ROOT);
        let request = ActionRequest { action, target_node, target_tree, data: None };
        input.0.push(Event::AccessKitActionRequest(request));
    }
}

fn mirror(
    output: Single<&EguiOutput>,
    (screen, memory, settings): (If<Res<Screen>>, Res<Memory>, Res<Settings>),
    mut shown: Local<String>,
) {
    let Some(tree) = &output.platform_output.accesskit_update else { return };
    let scale = f64::from(screen.0.0.zoom_factor());
    let mut nodes = Vec::from_iter(tree.nodes.iter().filter(|(_, node)| role(node).is_some()));
    let corner = |node: &Node| node.bounds().map(|it| ((it.y0 + it.y1) as i32 / 24, it.x0 as i32));
    nodes.sort_by_key(|(id, node)| (corner(node), id.0));
    let is_at = |end: &Option<String>| memory.focused.is_some() && memory.focused == *end;
    let tree = json!({
        "language": settings.language.name(),
        "focus": tree.focus.0.to_string(),
        "atEnds": memory.end_stops.each_ref().map(is_at),
        "nodes": Vec::from_iter(nodes.into_iter().map(|(id, node)| element(*id, node, scale))),
    });
    let tree = tree.to_string();
    if *shown != tree {
        show(&tree);
        *shown = tree;
    }
}

fn role(node: &Node) -> Option<&'static str> {
    Some(match node.role() {
        Role::Label if node.live().is_some() => "status",
        Role::Label => "paragraph",
        Role::Button => "button",
        Role::Switch => "switch",
        Role::Slider => "slider",
        Role::Splitter => "separator",

        Role::ScrollView => "region",
        Role::Group => "group",
        Role::Canvas => "figure",
        _ => return None,
    })
}

fn element(id: NodeId, node: &Node, scale: f64) -> Value {
    let state = if node.role() == Role::Switch { "aria-checked" } else { "aria-pressed" };
    let is_text = node.role() == Role::Label;
    json!({
        "id": id.0.to_string(),
        "text": if is_text { node.value() } else { node.description() },
        "box": node.bounds().map(|it| [it.x0, it.y0, it.x1, it.y1].map(|it| (it * scale).round())),
        "attributes": {
            "role": role(node),
            "aria-label": node.label(),
            state: node.toggled().map(|it| it == Toggled::True),
            "aria-expanded": node.is_expanded(),
            "aria-valuenow": node.numeric_value(),
            "aria-valuetext": node.value().filter(|_| !is_text),
        },
    })
}
