//! Finds the line at which a stale mark should have been undone.

use super::evidence::Evidence;
use super::marks::Stale;
use crate::explain::source::has_word;

/// A line that names the mark once its queen's turn is over; failing that, the one that undoes its
/// neighbour; failing that, the last of her turn.
pub fn undoing_line(evidence: &Evidence, stale: &Stale) -> Option<u32> {
    let (recording, attempts) = (evidence.recording, &evidence.search.attempts);
    let index = attempts.partition_point(|it| it.start < stale.since).checked_sub(1)?;
    let own = &recording.calls[attempts[index].call as usize];
    let next = attempts[index + 1..].iter().find(|it| it.path.len() <= stale.owner.len());
    let end = next.map_or(recording.last_step(), |it| it.start).min(own.end);
    let is_deeper = |step: &usize| {
        let call = recording.call_at(*step);
        call.function == own.function && call.depth > own.depth
    };
    let (down, up) = ((stale.since..end).find(is_deeper)?, (stale.since..end).rfind(is_deeper)?);

    let before = Vec::from_iter((attempts[index].start..down).map(|step| evidence.line(step)));
    let after = Vec::from_iter((up + 1..end).filter(|step| {
        !before.contains(&evidence.line(*step)) && !has_word(evidence.code(*step), "for while end")
    }));
    let made = recording.changes.iter().skip_while(|it| it.step as usize <= attempts[index].start);
    let made =
        made.take_while(|it| (it.step as usize) < down).filter(|it| recording.is_container(it));
    let mut neighbours = Vec::from_iter(made);
    neighbours.sort_by_key(|it| (it.step as usize).abs_diff(stale.since));
    let mut names = [&stale.name]
        .into_iter()
        .chain(neighbours.iter().map(|it| &recording.names[it.name as usize]));
    let naming = |name: &String| {
        let word = name.rsplit('.').next()?;
        after.iter().find(|step| has_word(evidence.code(**step), word))
    };
    let last = || after.iter().rfind(|step| evidence.code(**step) != "}");
    Some(evidence.line(*names.find_map(naming).or_else(last).unwrap_or(&(down - 1))))
        .filter(|line| *line > 0)
}
