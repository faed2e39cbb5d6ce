//! How each kind's examples are tested.

use crate::changes::change::{Clues, Kind, Proposals};
use crate::changes::code::Code;
use queens_run::{ProgramLanguage, parse};

/// In each example, `«old¦new»` marks what one change of that kind must replace.
#[track_caller]
pub fn assert_mends(kind: &'static Kind, examples: &[(ProgramLanguage, &str)]) {
    for (language, example) in examples {
        let side = |side: usize| {
            let piece = |(place, piece): (usize, &str)| {
                if place % 2 == 0 {
                    piece.to_owned()
                } else {
                    piece.split('¦').nth(side).unwrap().into()
                }
            };
            String::from_iter(example.split(['«', '»']).enumerate().map(piece)) + "\n"
        };
        let (wrong, line) =
            (side(0), example.split('«').next().unwrap().matches('\n').count() as u32 + 1);
        let (tree, clues) =
            (parse(*language, &wrong).unwrap(), Clues { lines: vec![line], has_crashed: true });
        let mut proposals = Proposals { clues: &clues, kind, all: Vec::new() };
        (kind.propose)(&Code::new(*language, &wrong, tree.root()), &mut proposals);
        let mended =
            Vec::from_iter(proposals.finish(&wrong).iter().map(|change| change.apply(&wrong)));
        assert!(mended.contains(&side(1)), "{example}\nis none of\n{}", mended.join("\n"));
    }
}
