//! All that backtracking needs to know of a problem.

/// No search may go deeper than [`Path::DEEPEST`](crate::Path::DEEPEST).
pub trait Problem: Send + Sync + 'static {
    /// What has been chosen so far.
    type State: Clone + Send + Sync;
    type Choice: Copy + PartialEq + Send + Sync;
    /// Why a choice is refused.
    type Conflict: Copy + Send + Sync;

    fn start(&self) -> Self::State;
    /// What to try next, in order. They do not borrow the state, which changes while they are tried.
    fn choices<'a>(
        &'a self,
        state: &Self::State,
    ) -> impl Iterator<Item = Self::Choice> + use<'a, Self>;
    fn conflict(&self, state: &Self::State, choice: Self::Choice) -> Option<Self::Conflict>;
    fn apply(&self, state: &mut Self::State, choice: Self::Choice);
    fn undo(&self, state: &mut Self::State, choice: Self::Choice);
    fn is_solution(&self, state: &Self::State) -> bool;

    /// Called at each solution. Branch and bound raises its bar here, and that is never undone.
    fn keep(&self, _: &mut Self::State) {}
}
