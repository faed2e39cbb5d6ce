//! Defines a choice and the names of its variants in one list.

macro_rules! named_enum {
    ($(#[$outer:meta])* $choice:ident: $($(#[$inner:meta])* $variant:ident = $name:literal),+) => {
        $(#[$outer])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Hash)]
        pub enum $choice { $($(#[$inner])* $variant),+ }
        queens_present::named!($choice { $($variant = $name),+ });
    };
}
