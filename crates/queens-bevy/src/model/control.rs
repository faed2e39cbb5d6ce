//! A control is a name, its keys and its command. It serves the keyboard, a button, that button's
//! tip and the help sheet.

use super::command::Command;

pub struct Control {
    /// The id of the message that names it.
    pub id: &'static str,
    /// The first two are shown.
    pub keys: &'static [&'static str],
    /// Whether a key that is held down goes on sending it.
    pub repeats: bool,
    pub command: fn() -> Command,
}

pub struct Group {
    /// The id of its heading.
    pub id: &'static str,
    pub controls: &'static [Control],
}

/// Defines a [`Group`], and a constant for each [`Control`] in it.
macro_rules! controls {
    ($group:ident $heading:literal: $($name:ident $id:literal $keys:tt $($repeats:ident)? => $command:expr,)+) => {
        pub const $group: $crate::model::Group = $crate::model::Group { id: $heading, controls: &[$($name),+] };
        $(pub const $name: $crate::model::Control = $crate::model::Control {
            id: $id,
            keys: &$keys,
            repeats: !stringify!($($repeats)?).is_empty(),
            command: || $command.into(),
        };)+
    };
}

/// The control that has `key`. An earlier group takes a key from a later one.
pub fn owner_of(key: &str, groups: &[&'static Group]) -> Option<&'static Control> {
    groups.iter().flat_map(|group| group.controls).find(|control| control.keys.contains(&key))
}
