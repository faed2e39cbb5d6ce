//! The Export menu, with a stand-in for the system's file dialog.

use queens_tests::{Desktop, output_of, queens, wait};
use std::fs;
use std::os::unix::fs::PermissionsExt;

#[test]
fn the_export_menu_saves_the_same_file_as_the_command_line() {
    let desktop = Desktop::new("1280x800");
    let (dialog, saved) = (desktop.path("zenity"), desktop.path("saved.svg"));
    fs::write(&dialog, format!("#!/bin/sh\necho '{}'\n", saved.display())).unwrap();
    fs::set_permissions(&dialog, fs::Permissions::from_mode(0o755)).unwrap();

    let flags = "--step 1843 --lang zh-TW --pieces ink --board paper --by-rows";
    let window = desktop.open_with(
        desktop
            .visualizer(flags)
            .env("PATH", desktop.path(""))
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:"),
    );
    window.choose("export", "export-board-svg");
    let exported = wait(|| fs::read(&saved).map_err(|error| error.to_string()));

    output_of(queens(&format!("render {flags} -o")).arg(&saved));
    assert!(exported == fs::read(&saved).unwrap());
}
