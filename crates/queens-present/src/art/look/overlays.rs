//! Marks on the squares themselves: the heat map, the squares that are attacked, and a figure.

use super::board::BoardLook;
use super::figure::Figure;
use super::sprite::{Art, Layer, Pose, Role, Sprite};
use crate::art::board_picture::BoardPicture;
use crate::art::marks::Mark;
use crate::art::palette::Rgb;
use queens_core::{Content, Cursor, Square};

#[derive(Clone, Debug, Default)]
pub struct Overlays {
    pub heat: Vec<(Square, u64)>,
    pub shows_attacks: bool,
    /// What is drawn over the pieces, in squares.
    pub figure: Figure,
    /// Whether much of the figure comes and goes from step to step.
    pub may_flash: bool,
    /// The figure stands for a larger board, so the axes and `Q` are left out.
    pub is_plot: bool,
}

/// How far across and down from the middle of its square a number of the heat map ends.
pub const HEAT_NUMBER_CORNER: f32 = 0.46;

impl Overlays {
    pub fn heat_at(cursor: &Cursor) -> Vec<(Square, u64)> {
        let tries = cursor.size().squares().map(|square| (square, cursor.tries_of(square)));
        tries.filter(|(_, tries)| *tries > 0).collect()
    }

    pub fn sprites(&self, look: BoardLook, board: &BoardPicture) -> Vec<Sprite> {
        let most = self.heat.iter().map(|(_, count)| *count).max().unwrap_or(1);
        let mut sprites = Vec::from_iter(self.heat.iter().map(|&(square, count)| {
            let pose = Pose::at(look.centre(square)).faded(0.88);
            Art::Colour(heat_colour(count as f32 / most as f32)).sprite(
                Role::Still,
                Layer::Wash,
                pose,
            )
        }));
        if self.shows_attacks {
            let BoardPicture { position, queens, .. } = board;
            let standing =
                Vec::from_iter(queens.squares().chain(position.squares_with(Content::Queen)));
            let open =
                position.squares_with(Content::Empty).filter(|it| it.col.index() >= queens.len());
            let attacked =
                open.filter(|square| standing.iter().any(|queen| queen.attacks(*square)));
            sprites.extend(attacked.map(|it| look.mark(Mark::Attacked, Layer::SquareMarks, it)));
        }
        sprites
    }
}

/// The font size of the heat map's numbers on squares of that side, unless they are too small.
pub fn heat_font_size(cell: f32) -> Option<f32> {
    (cell >= 28.0).then(|| (cell * 0.23).clamp(10.0, 20.0).floor())
}

/// Darker is cooler, so the map reads without its colours too.
fn heat_colour(share: f32) -> Rgb {
    let [cold, warm, hot] = [[40, 20, 95], [200, 60, 85], [255, 225, 90]].map(Rgb);
    let part = 2.0 * share.sqrt();
    if part < 1.0 { cold.mix(warm, part) } else { warm.mix(hot, part - 1.0) }
}
