//! Says in a plain sentence why no window can open, where Bevy and winit would panic.

use super::terminal::report_failure;
use queens_present::{Fill, Language, Words};
use std::{env, panic, process};

pub fn check_window_can_open(language: Language) -> Result<(), String> {
    let words = Words::new(language, Fill::default());
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let needs_a_display_server = cfg!(all(unix, not(target_os = "macos")));
    if needs_a_display_server
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err(words.get("no-display"));
    }
    // Loading OpenGL's driver is slow, so it is tried last.
    let has_adapter = |backends| {
        let usual = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
            backends: usual.backends & backends,
            ..usual
        });
        !bevy::tasks::block_on(instance.enumerate_adapters(backends)).is_empty()
    };
    if ![wgpu::Backends::PRIMARY, wgpu::Backends::GL].into_iter().any(has_adapter) {
        return Err(words.get("no-graphics"));
    }

    // A display or a driver can be there and still refuse us. The libraries report that only by
    // panicking, and winit cannot be tried out first because it starts once in a process.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let cause = info.payload_as_str().unwrap_or_default();
        match explanation(info.location().map_or("", |location| location.file()), cause) {
            Some(id) => {
                report_failure(&format!("{}\n({cause})", words.get(id)));
                process::exit(2);
            }
            None if cfg!(windows) => report_failure(&info.to_string()),
            None => usual_hook(info),
        }
    }));
    Ok(())
}

fn explanation(source_file: &str, cause: &str) -> Option<&'static str> {
    let is_in = |crates: &[&str]| crates.iter().any(|name| source_file.contains(name));
    if is_in(&["xkbcommon"]) || (is_in(&["winit"]) && cause.contains("Library")) {
        Some("missing-library")
    } else if is_in(&["winit"]) {
        Some("no-display")
    } else {
        is_in(&["wgpu", "bevy_render"]).then_some("no-graphics")
    }
}
