//! Chooses among the installed tools, so that a broken one is never taken for her mistake.

use super::tool::Tool;
use super::workspace::{Settings, Workspace};
use crate::failure::{Failure, Lack};
use std::sync::{Mutex, PoisonError};

/// Keeps what was found for the next program: one choice for confined runs, one for others.
pub struct Search<T>(Mutex<[Option<T>; 2]>);

impl<T: Clone> Search<T> {
    pub const fn new() -> Self {
        Self(Mutex::new([None, None]))
    }

    /// The first tool of those names that works. `try_out` gives it a program that is known to be good.
    pub fn first_working(
        &self,
        workspace: &Workspace,
        names: &[&str],
        none: Failure,
        try_out: impl Fn(&Workspace, Tool) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let settings = workspace.settings;
        let mut choices = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let choice = &mut choices[usize::from(settings.confines)];
        if let Some(found) = choice {
            return Ok(found.clone());
        }
        let mut first_failure = None;
        for tool in Tool::all(names) {
            let failure = match try_out(workspace, tool.clone()) {
                Err(failure @ Failure::ToolFails(..)) => failure,
                other => return Ok(choice.insert(other?).clone()),
            };
            workspace.check_room()?;
            let free =
                Workspace::new(&[], Settings { confines: false, ..settings }, workspace.stop)?;
            if settings.confines && try_out(&free, tool.clone()).is_ok() {
                first_failure = Some(Failure::Unconfinable(Lack::Tool(tool.name())));
            }
            first_failure.get_or_insert(failure);
        }
        Err(first_failure.unwrap_or(none))
    }
}
