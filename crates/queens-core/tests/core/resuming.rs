//! The central property: one stream of events, whoever makes it and however often it is stopped.

use super::*;

/// Runs the search in pieces; `next_piece` gives each one's algorithm and length.
fn in_pieces(
    n: usize,
    limit: usize,
    mut next_piece: impl FnMut() -> (Algorithm, usize),
) -> Vec<Event> {
    let mut cursor = Cursor::new(size(n));
    let mut events = Vec::new();
    while !cursor.is_done() && events.len() < limit {
        let (algorithm, length) = next_piece();
        let (before, stop) = (events.len(), limit.min(events.len() + length));
        let _ = algorithm.advance(&mut cursor, |cursor, event| {
            assert_eq!(cursor.event(), Some(event));
            events.push(event);
            if events.len() == stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        assert!(events.len() > before, "{algorithm:?} stands still at step {before}");
    }
    events
}

#[test]
fn plain_restarted_and_alternating_runs_give_the_same_events() {
    for n in 1..=8 {
        let start = Cursor::new(size(n));
        let expected = events(Algorithm::Recursive, &start);
        assert_eq!(events(Algorithm::Iterative, &start), expected, "N = {n}");
        for algorithm in BOTH {
            assert_eq!(in_pieces(n, usize::MAX, || (algorithm, 1)), expected, "N = {n}");
        }
        let mut turns = BOTH.into_iter().cycle();
        assert_eq!(in_pieces(n, usize::MAX, || (turns.next().unwrap(), 1)), expected, "N = {n}");
    }
}

#[test]
fn random_hand_overs_give_the_same_events_at_every_size() {
    const STEPS: usize = 20_000;
    let mut random = fastrand::Rng::with_seed(8);
    for n in 1..=32 {
        let expected = in_pieces(n, STEPS, || (Algorithm::Recursive, STEPS));
        let pieces = in_pieces(n, STEPS, || (BOTH[random.usize(..2)], random.usize(1..50)));
        assert_eq!(pieces, expected, "N = {n}");
    }
}

#[test]
fn nothing_follows_done() {
    for algorithm in BOTH {
        assert_eq!(events(algorithm, cursors(4).last().unwrap()), []);
    }
}
