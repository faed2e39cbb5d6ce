//! The tree of a recording's calls, with their arguments and what they returned.

use super::recording::Recording;
use crate::chapter::searching;
use queens_present::printable;
use queens_run::value::written;
use queens_run::{Signature, signatures};

/// Characters of one value.
const LONGEST_VALUE: usize = 60;

pub struct CallTree {
    /// Of each call. Where some function calls itself, helpers that lead to none are left out.
    children: Vec<Vec<u32>>,
    functions: Vec<Signature>,
}

/// A line of the tree at one step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Branch {
    pub call: u32,
    pub depth: usize,
    /// Its first step.
    pub start: usize,
    pub has_returned: bool,
    /// The calls that it has made so far, and whether they are hidden.
    pub children: usize,
    pub is_folded: bool,
}

impl CallTree {
    pub fn of(recording: &Recording) -> Self {
        let (searching, count) = (searching(recording), recording.calls.len());
        let mut is_shown = vec![searching.is_empty(); count];
        searching.into_iter().for_each(|call| is_shown[call as usize] = true);
        let mut children = vec![Vec::new(); count];
        for call in (1..count).rev() {
            if is_shown[call] {
                let caller = recording.calls[call].caller as usize;
                is_shown[caller] = true;
                children[caller].push(call as u32);
            }
        }
        children.iter_mut().for_each(|own| own.reverse());
        let program = &recording.header.program;
        Self { children, functions: signatures(program.language, &program.source) }
    }

    /// Of all the calls that it has.
    pub fn count(&self) -> usize {
        self.children.iter().map(Vec::len).sum()
    }

    /// Those that have begun by that step, in their order. `is_folded` is told a call, and whether that has returned.
    pub(super) fn at(
        &self,
        recording: &Recording,
        step: usize,
        is_folded: impl Fn(u32, bool) -> bool,
    ) -> Vec<Branch> {
        let begun = |call: u32| {
            let all = &self.children[call as usize];
            &all[..all.partition_point(|child| recording.calls[*child as usize].start <= step)]
        };
        let (mut branches, mut pending) =
            (Vec::new(), Vec::from_iter(begun(0).iter().rev().map(|call| (*call, 0))));
        while let Some((call, depth)) = pending.pop() {
            let (own, children) = (&recording.calls[call as usize], begun(call));
            let has_returned = own.end <= step;
            let is_folded = !children.is_empty() && is_folded(call, has_returned);
            branches.push(Branch {
                call,
                depth,
                start: own.start,
                has_returned,
                children: children.len(),
                is_folded,
            });
            pending.extend(
                children.iter().rev().filter(|_| !is_folded).map(|child| (*child, depth + 1)),
            );
        }
        branches
    }

    /// `place(row=2)`, and what it has returned. A list is as it was when the call began.
    pub(super) fn text(&self, recording: &Recording, branch: Branch) -> (String, Option<String>) {
        let own = &recording.calls[branch.call as usize];
        let name = &recording.names[own.function as usize];
        let function = self.functions.iter().find(|function| function.name == *name);
        let value = |step: usize, wanted: &str| {
            let all = recording.variables(branch.call, step);
            let change =
                all.into_iter().find(|change| recording.names[change.name as usize] == wanted)?;
            Some(printable(
                &written(&recording.value(change), recording.header.program.language),
                LONGEST_VALUE,
            ))
        };
        let parameters = function.into_iter().flat_map(|function| &function.parameters);
        let arguments = parameters
            .filter_map(|own| Some(format!("{}={}", own.name, value(branch.start, &own.name)?)));
        let returned = value(own.end, "return").filter(|_| branch.has_returned);
        (format!("{}({})", printable(name, 40), Vec::from_iter(arguments).join(", ")), returned)
    }
}
