//! Opening and saving files, which the page does for the program.

use crate::Stage;
use crate::command::Command;
use crate::session::Session;
use crate::settings::Settings;
use bevy::prelude::*;
use queens_present::LARGEST_FILE;
use queens_present::position::write_grid;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = queensFiles)]
extern "C" {
    fn start(most_bytes: usize);
    fn choose();
    fn save(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = waitingName)]
    fn waiting_name() -> Option<String>;
    fn take() -> Vec<u8>;
}

pub fn plugin(app: &mut App) {
    // One byte more than a reader accepts, so that a huge file is refused at once.
    start(LARGEST_FILE + 1);
    app.add_systems(Update, exchange.in_set(Stage::Input));
}

fn exchange(
    mut commands: ParamSet<(MessageReader<Command>, MessageWriter<Command>)>,
    session: Res<Session>,
    settings: Res<Settings>,
) {
    for command in commands.p0().read() {
        match command {
            Command::AskToOpen => choose(),
            Command::AskToSave => {
                let grid = write_grid(&settings.fill().transpose(session.position()));
                save("position.txt", grid.as_bytes());
            }
            Command::Save { name, bytes } => save(name, bytes),
            _ => {}
        }
    }
    if let Some(name) = waiting_name() {
        commands.p1().write(Command::OpenFile { name, bytes: take() });
    }
}
