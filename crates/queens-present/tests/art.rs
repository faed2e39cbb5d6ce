//! The built-in styles are legible.

use queens_core::Size;
use queens_present::Named;
use queens_present::art::{Mark, Pixmap, Rgb, Styles};

const CELL: u32 = 48;

fn colour(pixmap: &Pixmap, x: u32, y: u32) -> Option<Rgb> {
    let pixel = pixmap.pixel(x, y)?.demultiply();
    (pixel.alpha() > 200).then(|| Rgb([pixel.red(), pixel.green(), pixel.blue()]))
}

fn points() -> impl Iterator<Item = (u32, u32)> {
    (0..CELL).flat_map(|x| (0..CELL).map(move |y| (x, y)))
}

#[test]
fn every_piece_stands_out_on_both_squares_of_every_board() {
    let styles = Styles::built_in();
    assert_eq!((styles.piece_sets().len(), styles.boards().len()), (5, 5));
    for board in styles.boards() {
        let squares = board.picture(Size::new(2).unwrap(), CELL, 1);
        for set in styles.piece_sets() {
            for icon in [&set.queen, &set.trial, &set.clash].map(|svg| svg.icon(CELL)) {
                for left in [1, 1 + CELL] {
                    // WCAG 2 asks 3:1 of a graphic.
                    let stands_out = |&(x, y): &(u32, u32)| {
                        let pair = colour(&icon, x, y).zip(colour(&squares, left + x, 1 + y));
                        pair.is_some_and(|(piece, square)| piece.contrast(square) >= 3.0)
                    };
                    assert!(
                        points().filter(stands_out).count() > 60,
                        "{} on {}",
                        set.name,
                        board.name
                    );
                }
            }
        }
    }
}

#[test]
fn the_icons_of_a_set_differ_without_their_colours() {
    for set in Styles::built_in().piece_sets() {
        let icons = [&set.queen, &set.trial, &set.clash].map(|svg| svg.icon(CELL));
        for (a, b) in [(0, 1), (0, 2), (1, 2)] {
            let differs =
                |&(x, y): &(u32, u32)| match (colour(&icons[a], x, y), colour(&icons[b], x, y)) {
                    (Some(a), Some(b)) => a.contrast(b) >= 3.0,
                    (a, b) => a.is_some() != b.is_some(),
                };
            assert!(points().filter(differs).count() > 300, "{} {a} {b}", set.name);
        }
    }
}

#[test]
fn text_is_legible_in_every_palette() {
    for board in Styles::built_in().boards() {
        let palette = board.palette;
        for ground in [palette.background, palette.surface] {
            assert!(palette.text.contrast(ground) >= 7.0 && palette.accent.contrast(ground) >= 4.5);
        }
    }
}

#[test]
fn every_mark_draws_something() {
    for mark in Mark::ALL {
        let pixmap = mark.svg().icon(CELL);
        assert!(points().any(|(x, y)| colour(&pixmap, x, y).is_some()), "{mark:?}");
    }
}
