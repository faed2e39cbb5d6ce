//! A canvas has no input method, calls up no keyboard and gives a screen reader no editor. So the
//! page keeps one of the browser's own fields over each box, and its text comes back as a request.

use crate::app::input::{Input, Inputs};
use crate::app::key_names::press;
use crate::model::{Appearance, Settings, keys};
use crate::modes::program::indenting;
use crate::ui::Memory;
use crate::ui::ShownField;
use crate::ui::theme::{Screen, Theme};
use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Action, ActionData, ActionRequest, NodeId, TreeId};
use bevy_egui::egui::{self, Context, Event, LayerId, Rect};
use queens_present::Named;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

// These are in xtask/web/fields.js.
#[wasm_bindgen(js_namespace = queensFields)]
extern "C" {
    /// `indent` takes a key and a text in three parts as JSON, and gives the new parts, or null.
    fn start(indent: &Closure<dyn Fn(String) -> String>);
    fn show(fields: &str);
    #[wasm_bindgen(js_name = takeRequest)]
    fn take_request() -> Option<String>;
}

pub fn plugin(app: &mut App) {
    let indent = Closure::<dyn Fn(String) -> String>::new(|request: String| {
        let request = serde_json::from_str::<(String, [String; 3])>(&request).ok();
        let request = request.filter(|(key, _)| indenting::KEYS.contains(&&**key));
        json!(
            request
                .map(|(key, parts)| indenting::after_key(&key, parts.each_ref().map(|it| &**it)))
        )
        .to_string()
    });
    start(&indent);
    indent.forget();
    app.add_systems(PreUpdate, line_up).add_systems(Last, mirror);
}

/// A request is what was done, the field's id, and a value.
fn line_up(screen: If<Res<Screen>>, mut inputs: ResMut<Inputs>) {
    while let Some(request) = take_request() {
        let Ok((deed, id, value)) = serde_json::from_str::<(String, String, String)>(&request)
        else {
            continue;
        };
        let (action, data) = match &*deed {
            "focus" => (Action::Focus, None),
            "blur" => (Action::Blur, None),
            "text" => (Action::SetValue, Some(ActionData::Value(value.into()))),
            "scroll" => {
                let down = value.parse().unwrap_or(0.0) / f64::from(screen.0.0.zoom_factor());
                (Action::ScrollDown, Some(ActionData::NumericValue(down)))
            }
            _ => {
                let events = egui::Key::from_name(&value).map(|key| press(key, default()));
                let events = events.into_iter().flatten().collect();
                inputs.waiting.push_back(Input::Key { name: value, is_repeat: false, events });
                continue;
            }
        };
        let (target_node, target_tree) = (NodeId(id.parse().unwrap_or(0)), TreeId::ROOT);
        // Each holds the whole text, so only the latest need wait.
        inputs.waiting.pop_back_if(|last| {
            matches!(last, Input::Request(Event::AccessKitActionRequest(it))
                if (it.action, action, it.target_node) == (Action::SetValue, Action::SetValue, target_node))
        });
        let request = ActionRequest { action, target_node, target_tree, data };
        inputs.waiting.push_back(Input::Request(Event::AccessKitActionRequest(request)));
    }
}

fn mirror(
    (screen, memory, inputs): (If<Res<Screen>>, Res<Memory>, Res<Inputs>),
    (settings, appearance): (Res<Settings>, Res<Appearance>),
    mut shown: Local<String>,
) {
    let (context, theme) =
        (&screen.0.0, Theme::new(appearance.styles.board(&settings.board).palette));
    let colours = [theme.text, theme.background, theme.line, theme.accent, theme.muted];
    let state = json!({
        "isSettled": inputs.waiting.is_empty(),
        "focus": context.memory(|it| it.focused()).map(|id| id.value().to_string()),
        "zoom": context.zoom_factor(),
        "colours": colours.map(|it| it.to_hex()),
        "fields": Vec::from_iter(memory.fields.iter().map(|it| described(it, context, &appearance))),
    });
    let state = state.to_string();
    if *shown != state {
        show(&state);
        *shown = state;
    }
}

fn described(field: &ShownField, context: &Context, appearance: &Appearance) -> Value {
    let on_page = |rect: Rect| {
        [rect.left(), rect.top(), rect.right(), rect.bottom()].map(|it| it * context.zoom_factor())
    };
    // Menus and notices are on the canvas, and so under the field unless it leaves them a hole.
    let cover = context.memory(|memory| {
        let layers = memory.areas().visible_layer_ids().into_iter();
        let rects = layers
            .filter(|it| *it != LayerId::background())
            .filter_map(|it| memory.area_rect(it.id));
        rects.filter(|it| it.intersects(field.visible)).reduce(Rect::union)
    });
    // The browser pastes by itself.
    let controls = field.keys.controls.iter().filter(|it| it.id != keys::PASTE_LINK.id);
    json!({
        "id": field.id.value().to_string(),
        "kind": field.kind.name(),
        "label": appearance.words.get(&field.name),
        "text": field.text,
        "caret": field.caret,
        "box": on_page(field.rect),
        "visible": field.visible.is_positive().then(|| on_page(field.visible)),
        "hole": cover.map(|it| on_page(it.intersect(field.visible))),
        "keys": Vec::from_iter(controls.flat_map(|it| it.keys)),
    })
}
