//! Opening and saving files, and copying, which the page does for the program.

use crate::model::{Appearance, Command, Notice, PlatformCommand, Stage, WindowCommand};
use bevy::prelude::*;
use queens_course::lesson::page;
use queens_run::LARGEST_RECORDING;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = queensFiles)]
extern "C" {
    fn start(most_bytes: usize);
    fn choose();
    #[wasm_bindgen(js_name = ownPage)]
    fn own_page() -> String;
    fn save(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = waitingName)]
    fn waiting_name() -> Option<String>;
    fn take() -> Vec<u8>;
    /// If the clipboard refuses, the page shows the text under `plea`, to be copied by hand.
    fn copy(text: &str, plea: &str);
    #[wasm_bindgen(js_name = hasCopied)]
    fn has_copied() -> bool;
}

pub fn plugin(app: &mut App) {
    // One byte more than a reader accepts, so that a huge file is refused at once.
    start(LARGEST_RECORDING + 1);
    app.add_systems(Update, exchange.in_set(Stage::Input));
}

fn exchange(
    mut asked: MessageReader<PlatformCommand>,
    mut commands: MessageWriter<Command>,
    appearance: Res<Appearance>,
    mut remark: Local<&'static str>,
) {
    for asked in asked.read() {
        match asked {
            PlatformCommand::AskToOpen => choose(),
            PlatformCommand::Save(name, bytes) | PlatformCommand::SaveLesson(name, bytes, _) => {
                save(name, bytes)
            }
            PlatformCommand::SavePage(name, packed, _) => match page::put_into(&own_page(), packed)
            {
                Ok(bytes) => save(name, &bytes),
                Err(why) => _ = commands.write(WindowCommand::Notify(why.into()).into()),
            },
            PlatformCommand::Copy(text, when_done) => {
                copy(text, &appearance.words.get("copy-by-hand"));
                *remark = when_done;
            }
            // A page is handed what is pasted, and cannot ask for it.
            PlatformCommand::AskToPaste | PlatformCommand::Explain(_) => {}
        }
    }
    if has_copied() {
        commands.write(WindowCommand::Notify(Notice::remark(*remark)).into());
    }
    while let Some(name) = waiting_name() {
        commands.write(WindowCommand::OpenFile(name, take()).into());
    }
}
