//! Short messages for the user. They are kept as message ids, so they follow the language.

use crate::{look::Look, platform, session::Session};
use bevy::prelude::*;
use queens_present::Words;

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub id: &'static str,
    values: Vec<(&'static str, String)>,
    /// A warning stays until it is dismissed; a remark goes with the next command.
    pub is_warning: bool,
}

impl Notice {
    pub fn remark(id: &'static str) -> Self {
        Self { id, values: Vec::new(), is_warning: false }
    }

    pub fn warning(id: &'static str) -> Self {
        Self { is_warning: true, ..Self::remark(id) }
    }

    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        const LONGEST: usize = 240;
        // A value may come from a file or a link, and a warning also goes to the terminal.
        let printable = value.to_string().replace(char::is_control, " ");
        self.values.push((name, printable.chars().take(LONGEST).collect()));
        self
    }

    pub fn text(&self, words: &Words) -> String {
        words.with(self.id, self.values.iter().map(|(name, value)| (*name, value.into())))
    }
}

/// Warnings are also worth a line in the terminal, where they can be copied.
pub fn echo_to_terminal(session: Res<Session>, look: Res<Look>, mut echoed: Local<Vec<Notice>>) {
    for notice in session.notices.iter().filter(|notice| notice.is_warning) {
        if !echoed.contains(notice) {
            platform::warn(&notice.text(&look.words));
            echoed.push(notice.clone());
        }
    }
}
