//! The tree, against the events that grow it.

use queens_core::{Algorithm, Cursor, Event, Path, Size};
use queens_present::tree::{Fate, Tree};
use std::collections::HashMap;
use std::ops::ControlFlow;

#[test]
fn every_node_has_the_fate_that_its_events_gave_it() {
    for n in 1..=6 {
        let size = Size::new(n).unwrap();
        let mut fates: HashMap<Path, Fate> = HashMap::new();
        let _ = Algorithm::Recursive.advance::<()>(&mut Cursor::new(size), |cursor, event| {
            let (path, Tree { outline, nodes, .. }) = (Path::from(cursor.path()), Tree::of(cursor));
            let fate = match event {
                Event::Try(_) => Some(Fate::Trying),
                Event::Clash(..) => Some(Fate::DeadEnd),
                _ if path.len() == n => Some(Fate::Solution),
                Event::Place(_) => Some(Fate::Open),
                Event::Backtrack(_) => {
                    Some(if outline.is_whole { Fate::Finished } else { Fate::Folded })
                }
                Event::Solution { .. } | Event::Done => None,
            };
            fates.extend(fate.map(|fate| (path, fate)));

            for node in &nodes {
                assert_eq!(node.fate, *fates.get(&node.path).unwrap_or(&Fate::Untried), "{node:?}");
                assert!((0.0..1.0).contains(&node.x));
            }
            let tried = nodes.iter().filter(|node| node.fate != Fate::Untried).count();
            assert!(path.is_empty() || nodes.iter().any(|node| node.path == path));
            assert!(if outline.is_whole { tried == fates.len() } else { nodes.len() <= n * n });
            ControlFlow::Continue(())
        });
    }
}
