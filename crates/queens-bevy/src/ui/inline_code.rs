//! Sets what stands between backticks as code.
//!
//! Lines are broken before they are laid out, and code may be cut by a break. So each of its characters
//! is moved into a private range, where it says for itself what it is.

use super::theme::mono;
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{Align, Color32, FontId};

const PRIVATE: u32 = 0xF_0000;
/// Characters. Longer code may be broken at its spaces.
const LONGEST_UNBROKEN: usize = 30;
const PLATE: Color32 = Color32::from_rgba_premultiplied(20, 20, 20, 40);

/// A text with an odd backtick is left as it is.
pub fn marked(text: &str) -> String {
    let as_code = |piece: &str| {
        let is_moved = |letter: char| {
            letter.is_ascii_graphic() || (letter == ' ' && piece.len() <= LONGEST_UNBROKEN)
        };
        piece
            .chars()
            .map(|letter| {
                char::from_u32(PRIVATE + letter as u32)
                    .filter(|_| is_moved(letter))
                    .unwrap_or(letter)
            })
            .collect()
    };
    let is_paired = text.matches('`').count().is_multiple_of(2);
    let pieces = text.split(|letter| letter == '`' && is_paired).enumerate();
    pieces
        .map(|(place, piece)| if place % 2 == 1 { as_code(piece) } else { piece.to_owned() })
        .collect()
}

fn plain(letter: char) -> Option<char> {
    char::from_u32((letter as u32).checked_sub(PRIVATE)?).filter(char::is_ascii)
}

pub fn job(text: &str, font: &FontId, colour: Color32) -> LayoutJob {
    if text.chars().all(|letter| plain(letter).is_none()) {
        return LayoutJob::simple(text.into(), font.clone(), colour, f32::INFINITY);
    }
    let letters = Vec::from_iter(text.chars());
    let is_code = |at: usize| letters.get(at).copied().and_then(plain).is_some();
    let kinds = Vec::from_iter((0..letters.len()).map(|at| {
        (
            letters[at],
            is_code(at) || (letters[at] == ' ' && is_code(at.wrapping_sub(1)) && is_code(at + 1)),
        )
    }));
    let mut job = LayoutJob::default();
    for run in kinds.chunk_by(|one, next| one.1 == next.1) {
        let words = TextFormat::simple(font.clone(), colour);
        let code = TextFormat {
            font_id: mono((0.92 * font.size).round().max(font.size.min(11.0))),
            background: PLATE,
            valign: Align::Center,
            ..words.clone()
        };
        job.append(
            &String::from_iter(run.iter().map(|(letter, _)| plain(*letter).unwrap_or(*letter))),
            0.0,
            if run[0].1 { code } else { words },
        );
    }
    job
}
