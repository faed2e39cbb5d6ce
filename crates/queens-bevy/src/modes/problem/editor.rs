//! A teacher's own instance: typed beside its picture, or drawn on it.

use super::commands::{self, ProblemCommand};
use crate::model::keys;
use crate::ui::arrangement::Cut::Above;
use crate::ui::field::{Field, FieldKind};
use crate::ui::{BODY, Face, SMALL, Text, View, choices, mono, sans, scrolling};
use bevy_egui::egui::{Rect, TextEdit, Ui, vec2};
use queens_present::problems::Instance;
use queens_present::{Named, Phrase};

pub struct Editor {
    text: String,
    /// Why the text is no instance. The picture then keeps the last that was one.
    pub fault: Option<Phrase>,
    /// The place that the next click goes on from.
    selected: Option<usize>,
}

impl Editor {
    pub fn new(instance: &Instance) -> Self {
        Self { text: instance.written().into(), fault: None, selected: None }
    }

    /// The instance that it now has, if that is sound.
    pub fn type_in(&mut self, text: String, instance: &Instance) -> Option<Instance> {
        let read = instance.retyped(&text);
        *self = Self { text, fault: read.as_ref().err().cloned(), selected: None };
        read.ok()
    }

    pub fn draw(&mut self, place: usize, instance: &Instance) -> Option<Instance> {
        match instance.start().drawn(self.selected, place) {
            Some(text) => self.type_in(text, instance),
            None => {
                self.selected = Some(place).filter(|place| self.selected != Some(*place));
                None
            }
        }
    }

    pub fn show(&self, ui: &mut Ui, view: &mut View, rect: Rect, instance: &Instance) {
        let (words, theme, places) =
            (view.words, view.theme, view.scene.map_or(&[][..], |scene| &scene.places));
        choices::on_the_scene(ui, view, places)
            .inspect(|place| view.send(ProblemCommand::Draw(*place)));
        places
            .iter()
            .filter(|(_, place)| Some(*place) == self.selected)
            .for_each(|(area, _)| choices::outline(ui, view, *area, 4.0));

        let body = view.card(ui, rect, &words.get("instance")).body.shrink2(vec2(7.0, 4.0));
        let (body, buttons) = Above.at(body, body.height() - view.room.touchable(38.0) - 8.0);
        let (typing, help) = Above.part(body, 0.58);
        let field = Field::new("instance", &self.text, FieldKind::Lines, &keys::BOX_KEYS);
        scrolling(ui, "instance", typing, |ui| {
            let edit = |ui: &mut Ui, typed: &mut String| {
                ui.add(
                    TextEdit::multiline(typed)
                        .id(field.id())
                        .font(mono(BODY + 1.0))
                        .min_size(typing.size() - vec2(12.0, 2.0))
                        .desired_width(f32::INFINITY),
                )
            };
            field
                .show(ui, view, edit)
                .into_iter()
                .for_each(|text| view.send(ProblemCommand::Type(text)));
        });
        let drawing = words.find(&format!("{}-draw", instance.problem().name()));
        let how =
            Vec::from_iter([instance.say("format", words)].into_iter().chain(drawing)).join("\n");
        let (text, ink) = self
            .fault
            .as_ref()
            .map_or((how, theme.muted), |fault| (fault.text(words), theme.danger));
        view.announce(ui, "verdict", help, &text);
        Text::new(text, sans(SMALL + 1.0), ink).paragraph(ui.painter(), help);
        let [left, right] = View::tiles(buttons);
        view.buttons(ui, left, [&keys::OPEN], Face::Raised);
        let done =
            view.button_in(ui, right, "instance-done", &words.get("instance-done"), Face::Main);
        view.bind(done, &commands::EDIT);
    }
}
