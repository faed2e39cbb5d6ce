//! What a language must be able to do with a program.

use super::workspace::Workspace;
use crate::failure::Failure;
use crate::recording::{Ending, Facts};
use crate::screening::variants::Screening;
use crate::trial::Trial;

/// One value serves all the trials of one program, and keeps what it has built. A run returns the
/// lines of a recording, without its first.
pub trait Toolchain {
    /// Reads or compiles it.
    fn survey(&mut self, workspace: &Workspace, trial: &Trial) -> Result<(Facts, Ending), Failure>;

    /// Runs it unchanged.
    fn run(&mut self, workspace: &Workspace, trial: &Trial) -> Result<String, Failure>;

    /// `None` if no copy could be made that records.
    fn record(&mut self, workspace: &Workspace, trial: &Trial) -> Result<Option<String>, Failure>;

    /// Returns the events of some of the variants, as [`Screening::runs`] reads them.
    fn screen(
        &mut self,
        workspace: &Workspace,
        trial: &Trial,
        screening: &Screening,
    ) -> Result<String, Failure>;

    /// Runs it with the checks of its indices that its language leaves out.
    fn check_memory(&mut self, _: &Workspace, _: &Trial) -> Result<Facts, Failure> {
        Ok(Facts::default())
    }
}
