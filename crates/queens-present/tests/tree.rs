//! The tree, against the events that grow it.

use queens_core::{Algorithm, Cursor, Event, Queens, Size};
use queens_present::tree::{Fate, is_whole, nodes};
use std::collections::HashMap;
use std::ops::ControlFlow;

#[test]
fn every_node_has_the_fate_that_its_events_gave_it() {
    for n in 1..=6 {
        let size = Size::new(n).unwrap();
        let mut fates: HashMap<Queens, Fate> = HashMap::new();
        let _ = Algorithm::Recursive.advance::<()>(&mut Cursor::new(size), |cursor, event| {
            let path = *cursor.path();
            let fate = match event {
                Event::Try(_) => Some(Fate::Trying),
                Event::Clash(..) => Some(Fate::DeadEnd),
                _ if path.len() == n => Some(Fate::Solution),
                Event::Place(_) => Some(Fate::Open),
                Event::Backtrack(_) => {
                    Some(if is_whole(size) { Fate::Finished } else { Fate::Folded })
                }
                Event::Solution { .. } | Event::Done => None,
            };
            fates.extend(fate.map(|fate| (path, fate)));

            let nodes = nodes(cursor, 0..=n);
            for node in &nodes {
                assert_eq!(node.fate, *fates.get(&node.path).unwrap_or(&Fate::Untried), "{node:?}");
                assert!((0.0..1.0).contains(&node.x));
            }
            let tried = nodes.iter().filter(|node| node.fate != Fate::Untried).count();
            assert!(path.is_empty() || nodes.iter().any(|node| node.path == path));
            assert!(if is_whole(size) { tried == fates.len() } else { nodes.len() <= n * n });
            ControlFlow::Continue(())
        });
    }
}
