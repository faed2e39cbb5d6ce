//! Rewrites a program whose size is written into it, for a board of another size.
//!
//! It is a guess, so it can only lose a fix: one that is found on such a copy is still proved on hers.

use crate::explain::Program;
use crate::explain::source::{with_numbers, words};
use queens_run::{Node, parse};

#[derive(Clone, Copy, PartialEq)]
pub struct Resize {
    pub from: usize,
    pub to: usize,
}

impl Resize {
    /// The size, its neighbours, and the numbers of the diagonals. A smaller number is as wide, so nothing moves.
    pub fn numbers(self, text: &str) -> String {
        let Self { from, to } = self;
        with_numbers(text, |number| {
            // On a small board, a 3 or a 5 is as likely to mean something else.
            let reach = usize::from(from >= 6);
            let other = match number {
                _ if number.abs_diff(from) <= reach => number + to - from,
                _ if (2 * from - 2..=2 * from + 1).contains(&number) => number + 2 * to - 2 * from,
                _ => return None,
            };
            Some(format!("{other:<0$}", number.to_string().len()))
        })
    }

    /// An empty board that is written out grows too.
    pub fn whole(self, program: &Program) -> String {
        fn written(resize: Resize, node: Node, source: &str) -> String {
            if let Some(item) = repeated(node, resize.from) {
                let text = node.text();
                return format!(
                    "{}{}{}",
                    &text[..1],
                    vec![written(resize, item, source); resize.to].join(", "),
                    &text[text.len() - 1..]
                );
            }
            let (mut text, mut done) = (String::new(), node.start());
            for child in node.children() {
                text += &(resize.numbers(&source[done..child.start()])
                    + &written(resize, child, source));
                done = child.end();
            }
            text + &resize.numbers(&source[done..node.end()])
        }
        let source = &program.source;
        parse(program.language, source).map_or(source.clone(), |tree| {
            [&source[..tree.root().start()], &written(self, tree.root(), source)].concat()
        })
    }
}

/// Its item, if it is a list of that many alike.
fn repeated(node: Node, count: usize) -> Option<Node> {
    let items =
        node.is("list array initializer_list array_initializer").then(|| node.children())?;
    (items.len() == count && items.iter().all(|item| item.text() == items[0].text()))
        .then(|| items[0])
}

/// Whether its numbers alone say what its size is.
pub fn can_shrink(program: &Program, size: usize) -> bool {
    let numbers =
        Vec::from_iter(words(&program.source).filter_map(|word| word.parse::<usize>().ok()));
    let has_board = parse(program.language, &program.source)
        .is_none_or(|tree| tree.root().descendants().any(|node| repeated(node, size).is_some()));
    numbers.contains(&size)
        && !numbers.contains(&(size * size))
        && !numbers.contains(&((1 << size) - 1))
        && !has_board
}

#[test]
fn the_size_and_what_follows_from_it_are_rewritten() {
    assert_eq!(
        Resize { from: 8, to: 5 }.numbers("q8[8], d[15]; d[r - c + 7] = 1;"),
        "q8[5], d[9 ]; d[r - c + 4] = 1;"
    );
    let program =
        Program::unnamed(queens_run::ProgramLanguage::Python, "N = 4\nq = [0, 0, 0, 0]\nf(3)\n")
            .unwrap();
    assert_eq!(Resize { from: 4, to: 6 }.whole(&program), "N = 6\nq = [0, 0, 0, 0, 0, 0]\nf(3)\n");
}
