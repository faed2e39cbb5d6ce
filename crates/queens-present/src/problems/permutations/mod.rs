//! Permutations: tiles that move from a row of items into a row of places.

use super::reading;
use super::shapes::{Tone, arrow, cross, slots, tile};
use super::teaching::{About, Cuts, Moment, Teaching, Values, Wanted, shuffled};
use crate::art::look::{Area, Label, Scene};
use crate::code::Constant;
use crate::text::Phrase;
use queens_core::problems::permutations::{Order, Permutations, Used};

pub struct Items(Vec<String>);

impl Items {
    fn homes(&self) -> Vec<Area> {
        slots(Area { left: 4.0, top: 11.0, right: 96.0, bottom: 41.0 }, self.0.len(), 26.0)
    }
}

impl Teaching for Items {
    type Rules = Permutations;
    const ABOUT: About = About {
        usual: "1 2 3",
        on_paper: "A B C D",
        cuts: &[],
        wanted: Wanted::All,
        listings: include_str!("listings.toml"),
        variable: "item",
        has_thumbnail: false,
    };

    fn read(text: &str) -> Result<Self, Phrase> {
        reading::items(text, Permutations::MOST).map(Self)
    }

    fn written(&self) -> String {
        self.0.join(" ")
    }

    fn varied(&self, random: &mut fastrand::Rng) -> String {
        shuffled(&self.0, random).join(" ")
    }

    fn rules(&self, _: Cuts) -> Permutations {
        Permutations { count: self.0.len() }
    }

    fn levels_and_width(&self) -> [usize; 2] {
        [self.0.len(); 2]
    }

    fn constants(&self, _: Cuts) -> Vec<(&'static str, Constant)> {
        vec![("N", Constant::number(self.0.len())), ("ITEMS", Constant::Texts(self.0.clone()))]
    }

    fn answer(&self, order: &Order, _: &[usize]) -> String {
        Vec::from_iter(order.items.iter().map(|item| &*self.0[*item])).join(" ")
    }

    fn label(&self, _: &Order, item: usize) -> String {
        self.0[item].clone()
    }

    fn values(&self, order: &Order, item: usize) -> Values {
        vec![("item", self.0[item].clone()), ("place", (order.items.len() + 1).to_string())]
    }

    fn refusal(&self, _: Used) -> (&'static str, Values) {
        ("used", Vec::new())
    }

    fn draw(&self, now: &Moment<Self>, scene: &mut Scene) {
        let (palette, homes, order) = (now.palette, self.homes(), &now.state.items);
        let places =
            slots(Area { left: 4.0, top: 62.0, right: 96.0, bottom: 92.0 }, self.0.len(), 26.0);
        now.backdrop(scene);
        let figure = scene.piece("slots", 0);
        now.caption(figure, "permutations-items", [5.0, 6.0], 90.0);
        now.caption(figure, "permutations-order", [5.0, 57.0], 90.0);
        for (item, (home, place)) in homes.iter().zip(&places).enumerate() {
            let is_refused = now.conflict.is_some() && now.in_hand == Some(item);
            tile(
                figure,
                *home,
                &self.0[item],
                if is_refused { Tone::Refused } else { Tone::Faint },
                palette,
            );
            tile(
                figure,
                *place,
                "",
                if item == order.len() && now.tried().is_some() {
                    now.tried_tone()
                } else {
                    Tone::Faint
                },
                palette,
            );
            figure.label(
                Label::new(item + 1, place.middle(), 0.3 * place.height()),
                palette.surface.mix(palette.text, 0.45),
            );
        }
        for (item, text) in self.0.iter().enumerate() {
            let (place, is_tried) =
                (order.iter().position(|placed| *placed == item), now.tried() == Some(item));
            let tone = match place {
                Some(_) if is_tried && now.conflict.is_some() => Tone::Refused,
                Some(_) => now.standing_tone(),
                None if is_tried => Tone::Trying,
                None => Tone::Idle,
            };
            tile(
                scene.piece("item", item),
                place.map_or(homes[item], |place| places[place]),
                text,
                tone,
                palette,
            );
        }
        if let Some(item) = now.tried() {
            let ends = [homes[item].at(0.5, 1.0), places[order.len()].at(0.5, 0.0)];
            arrow(scene.piece("arrow", 0), ends, 0.8, 1.0, now.tried_tone().edge(palette));
        }
        if now.conflict.is_some() {
            cross(
                scene.piece("cross", 0),
                places[order.len()].middle(),
                0.28 * places[0].width(),
                palette,
            );
        }
    }

    fn spot(&self, _: &Order, item: usize) -> Option<Area> {
        Some(self.homes()[item])
    }

    fn count(&self) -> u64 {
        (1..=self.0.len() as u64).product()
    }
}
