//! In a browser, the page's address stands for the command line and local storage for the
//! settings file.

pub mod files;

use crate::clock::Clock;
use crate::modes::Modes;
use crate::session::Session;
use crate::settings::Settings;
use crate::settings::store::Store;
use crate::{Launch, link};
use bevy::prelude::*;
use queens_present::Language;
use queens_present::art::Styles;
use std::{fmt, io};
use wasm_bindgen::prelude::*;

// These are in xtask/web/loader.js.
#[wasm_bindgen(js_namespace = queensPage)]
extern "C" {
    fn drawn();
    fn failed(cause: &str);
    #[wasm_bindgen(js_name = isProbed)]
    fn is_probed() -> bool;
    fn report(state: &str);
}

pub fn launch() -> Result<(), String> {
    std::panic::set_hook(Box::new(|panic| failed(&panic.to_string())));
    let mut settings = Settings::new(Language::of_system());
    let (store, warning) = Store::open(Shelf, &mut settings);
    let mut launch = Launch::new(settings, Styles::built_in());
    launch.notices.extend(warning);
    launch.store = Some(store);
    let fragment = web_sys::window().and_then(|window| window.location().hash().ok());
    launch.follow_link(&fragment.unwrap_or_default());

    let mut app = launch.into_app();
    if is_probed() {
        crate::probe::add_to(&mut app, report);
    }
    app.add_systems(Last, keep_page_in_step).run();
    Ok(())
}

fn keep_page_in_step(
    (modes, session, settings, clock): (Res<Modes>, Res<Session>, Res<Settings>, Res<Clock>),
    frames: Res<bevy::diagnostic::FrameCount>,
    mut address: Local<String>,
) {
    // By the third frame the board has its size and its sprites.
    if frames.0 == 2 {
        drawn();
    }
    // Browsers ration changes of address, so it is not kept up with a moving search.
    if clock.is_at_rest() {
        let now = format!("#{}", link::fragment(&modes, &session, &settings));
        if *address != now
            && let Some(history) = web_sys::window().and_then(|window| window.history().ok())
        {
            let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&now));
        }
        *address = now;
    }
}

/// What comes before the `#` of a link.
pub fn page_address() -> String {
    let address = web_sys::window().and_then(|window| window.location().href().ok());
    address.unwrap_or_default().split('#').next().unwrap_or_default().into()
}

pub fn report_failure(message: &str) {
    failed(message);
}

pub fn warn(message: &str) {
    bevy::log::warn!("{message}");
}

/// The settings' place in local storage.
pub struct Shelf;

const KEY: &str = "queens.settings";

fn storage() -> io::Result<web_sys::Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    storage.ok_or(io::ErrorKind::PermissionDenied.into())
}

impl Shelf {
    pub fn read(&self) -> io::Result<Vec<u8>> {
        let text = storage().ok().and_then(|storage| storage.get_item(KEY).ok()?);
        text.map(String::into_bytes).ok_or(io::ErrorKind::NotFound.into())
    }

    pub fn write(&self, text: &str, keep_old_as_damaged: bool) -> io::Result<()> {
        let storage = storage()?;
        let put = |key: &str, text: &str| {
            storage.set_item(key, text).map_err(|_| io::ErrorKind::StorageFull)
        };
        if keep_old_as_damaged {
            put(&format!("{KEY}.damaged"), &String::from_utf8_lossy(&self.read()?))?;
        }
        Ok(put(KEY, text)?)
    }
}

impl fmt::Display for Shelf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "localStorage")
    }
}
