//! All that one queen attacks, for someone who does not play chess.

use super::pen::{Pen, RED};
use crate::art::look::Figure;
use crate::art::{BoardPicture, Mark};
use crate::text::Words;
use queens_core::{Content, Square};

/// Puts her on the empty `board`. Returns her lines of attack, and a sentence.
pub fn show_reach(board: &mut BoardPicture, queen: Square, words: &Words) -> (Figure, String) {
    let size = board.position.size();
    let attacked = Vec::from_iter(size.squares().filter(|it| *it != queen && queen.attacks(*it)));
    (board.position, board.has_locks) =
        (board.position.clone().with([(queen, Content::Queen)]), false);
    board.signs.extend(attacked.iter().map(|square| (Mark::Attacked, *square)));
    let mut pen = Pen::new(size.get(), words.fill());
    let [col, row] = [queen.col.index(), queen.row.index()].map(|it| it as f32 + 0.5);
    for [across, down] in
        (0..9).filter(|it| *it != 4).map(|it| [it % 3, it / 3].map(|it| it as f32 - 1.0))
    {
        let is_on_board = |far: &f32| {
            [col + across * far, row + down * far].iter().all(|it| (0.0..pen.n).contains(it))
        };
        if let Some(far) = (1..).map(|it| it as f32).take_while(is_on_board).last() {
            let ends = [0.42, far].map(|far| pen.point(col + across * far, row + down * far));
            pen.figure.line(ends, pen.stroke(), RED);
        }
    }
    let values = [("square", words.square(queen).into()), ("count", attacked.len().into())];
    (pen.figure, words.with("say-reach", values))
}
