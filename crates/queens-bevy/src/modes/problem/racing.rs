//! The race of any problem: its plain search against one with cuts.

use super::commands::{self, ProblemCommand};
use crate::model::*;
use crate::modes::mode::{Clicker, Context, Mode, click};
use crate::player::{Play, Player};
use crate::ui::{BODY, Parts, Regions, Text, View, board_pointer, bold, sans, transport};
use bevy_egui::egui::{Rect, Ui, vec2};
use queens_present::problems::{Duel, Instance, Search};
use queens_present::{Words, grouped};
use serde_json::{Value, json};

pub struct Racing {
    instance: Instance,
    player: Player<Duel>,
}

impl Racing {
    pub fn new(instance: &Instance, step: u64) -> Self {
        Self { instance: instance.clone(), player: Player::at_step(Duel::new(instance), step) }
    }

    /// A bar for each, as long as its nodes.
    fn standings(&self, ui: &mut Ui, view: &mut View, rect: Rect) {
        let (duel, words, theme) = (self.player.run(), view.words, view.theme);
        let body = view.card(ui, rect, &words.get("duel-title")).body.shrink(6.0);
        let most =
            self.player.playback.frontier().searches.iter().map(Duel::nodes).max().unwrap_or(1);
        let pitch = (body.height() / 2.0).min(96.0);
        for (place, search) in duel.searches.iter().enumerate() {
            let own = Rect::from_min_size(
                body.min + vec2(0.0, place as f32 * pitch),
                vec2(body.width(), 0.86 * pitch),
            );
            let ((name, bar), nodes) =
                (own.split_top_bottom_at_fraction(0.42), Duel::nodes(search));
            let (title, colour) = (
                search.instance.cuts_in_words(words),
                if duel.winner() == Some(place) { theme.success } else { theme.accent },
            );
            view.write_down(
                ui,
                &format!("entrant-{place}"),
                own,
                &format!("{title} {}", grouped(nodes)),
            );
            Text::new(title, sans(BODY), theme.text).left(ui.painter(), name);
            let (track, count) = bar.split_left_right_at_fraction(0.66);
            ui.painter().rect_filled(track.shrink2(vec2(0.0, 0.2 * bar.height())), 4, theme.raised);
            ui.painter().rect_filled(
                track
                    .with_max_x(
                        track.left() + (track.width() * nodes as f32 / most as f32).max(3.0),
                    )
                    .shrink2(vec2(0.0, 0.2 * bar.height())),
                4,
                colour,
            );
            Text::new(grouped(nodes), bold(22.0), colour).right(ui.painter(), count);
        }
    }
}

impl Mode for Racing {
    fn puzzle(&self) -> Puzzle {
        Puzzle::Other(self.instance.clone())
    }

    fn set_puzzle(&mut self, puzzle: Puzzle, _: &mut Context) {
        puzzle.instance().inspect(|instance| *self = Self::new(instance, 0));
    }

    fn players(&mut self) -> Vec<&mut dyn Play> {
        vec![&mut self.player]
    }

    fn frames(&mut self, settings: &Settings, words: &Words) -> Vec<Frame> {
        let (duel, sentence) = (self.player.run(), self.player.run().sentence(words));
        let frame = |(place, search): (usize, &Search)| {
            let caption = Some(Caption {
                name: search.instance.cuts_in_words(words),
                remark: String::new(),
                is_starred: duel.winner() == Some(place),
            });
            self.player.show(
                Frame { caption, ..Frame::of_problem(search.clone(), sentence.clone()) },
                settings,
                words,
            )
        };
        duel.searches.iter().enumerate().map(frame).collect()
    }

    fn keys(&self) -> Vec<&'static Group> {
        let all = [
            &keys::PLAYING,
            &keys::TRAVEL,
            &keys::FILES,
            &keys::LOOK,
            &keys::PACE,
            &keys::PROBLEMS,
        ];
        all.into_iter().chain(commands::cut_keys(self.instance.about().cuts.len())).collect()
    }

    fn parts(&self, _: &Settings) -> Parts {
        Parts {
            is_of_a_problem: true,
            has_transport: true,
            side_width: Some(250.0),
            ..Parts::PLAIN
        }
    }

    fn show(&self, ui: &mut Ui, view: &mut View, layout: &Regions) {
        board_pointer::describe_board(ui, view);
        self.standings(ui, view, layout.card);
        transport::show(
            ui,
            view,
            layout,
            [&keys::PREVIOUS_SOLUTION, &keys::NEXT_SOLUTION],
            view.theme.success,
        );
    }

    fn handle(&mut self, command: &ModeCommand, _: &mut Context) {
        if let Some(ProblemCommand::ToggleCut(cut)) = command.get() {
            *self = Self::new(&self.instance.with_cuts(self.instance.cuts().toggled(cut)), 0);
        }
    }

    fn describe(&self, view: &mut ViewSpec) -> &'static [Key] {
        view.step = self.player.destination();
        &[Key::Step]
    }

    fn click(&mut self, direction: Direction, clicker: Clicker, _: &mut Context) -> bool {
        click(clicker, direction, &mut self.player)
    }

    fn report(&self) -> Value {
        json!({"nodes": self.player.run().searches.each_ref().map(Duel::nodes), "winner": self.player.run().winner()})
    }
}
