//! A board at rest, as sprites and numbers.

use super::sprite::{Art, Layer, Point, Pose, Role, Sprite};
use crate::art::board_picture::BoardPicture;
use crate::art::marks::Mark;
use crate::art::palette::Rgb;
use crate::art::proportions::{ARROW_GAP, LIFTED_OPACITY, boldness, is_crowded, overhang};
use crate::text::Fill;
use queens_core::{Content, Event, Size, Square};

/// The usual thickness of the frame, in hundredths of the board's side.
pub const FRAME: u8 = 5;
/// The radius of the disc behind the number of the square in hand, in font sizes.
pub const LIT_NUMBER: f32 = 0.72;

#[derive(Clone, Copy, Debug)]
pub struct BoardLook {
    pub size: Size,
    pub fill: Fill,
}

impl BoardLook {
    pub fn centre(self, square: Square) -> Point {
        self.fill.orient(square.col.index() as f32 + 0.5, square.row.index() as f32 + 0.5).into()
    }

    pub fn mark(self, mark: Mark, layer: Layer, square: Square) -> Sprite {
        let pose = Pose::at(self.centre(square)).scaled(mark.side(self.size));
        Art::Mark(mark).sprite(Role::Still, layer, pose)
    }

    pub fn in_the_air(self, standing: Pose) -> Pose {
        let height = overhang(self.size);
        standing.moved([0.0, -height]).scaled(1.0 + height / 2.0)
    }

    /// All that is on the squares, in no order.
    pub fn sprites(self, board: &BoardPicture) -> Vec<Sprite> {
        let on = |square| Pose::at(self.centre(square));
        let blocked = board.position.squares_with(Content::Blocked);
        let mut sprites =
            Vec::from_iter(blocked.map(|it| self.mark(Mark::Blocked, Layer::Halos, it)));
        let queen = |at: Square, pose| Art::Queen.sprite(Role::Queen(at.col), Layer::Queens, pose);
        for square in board.position.squares_with(Content::Queen) {
            let (layer, pose) = match board.carried {
                Some((from, at)) if from == square => (Layer::Flashes, Pose::at(at).scaled(1.2)),
                _ => (Layer::Queens, on(square)),
            };
            let is_placed = !board.has_locks && board.event == Some(Event::Place(square));
            let role = if is_placed { Role::Queen(square.col) } else { Role::Still };
            sprites.push(Art::Queen.sprite(role, layer, pose));
            sprites.extend(board.has_locks.then(|| self.mark(Mark::Lock, Layer::Signs, square)));
        }
        let placed = board.queens.squares().filter(|square| !board.is_fixed(*square));
        sprites.extend(placed.map(|square| queen(square, on(square))));

        let in_hand = board.square_in_hand();
        sprites.extend(in_hand.into_iter().flat_map(|square| self.lane(square)));
        let movable = in_hand.filter(|square| !board.is_fixed(*square));
        let trial = |art: Art| movable.map(|it| art.sprite(Role::Trial, Layer::Trial, on(it)));
        match (board.event, movable) {
            (Some(Event::Try(_)), _) => sprites.extend(trial(Art::Trial)),
            (Some(Event::Clash(square, attack)), _) => {
                sprites.extend(trial(Art::Clash));
                sprites.extend(self.attack([attack.attacker, square], 1.0));
            }
            (Some(Event::Backtrack(_)), Some(square)) => {
                sprites.push(queen(square, self.in_the_air(on(square)).faded(LIFTED_OPACITY)));
                sprites.push(self.mark(Mark::Lift, Layer::Signs, square));
            }
            (Some(Event::Solution { .. }), _) => {
                let halos =
                    board.queens.squares().map(|it| self.mark(Mark::Glory, Layer::Halos, it));
                sprites.extend(halos.map(|halo| Sprite { role: Role::Celebration, ..halo }));
            }
            _ => {}
        }

        let mut signs = board.signs.clone();
        for conflict in &board.conflicts {
            sprites.push(self.beam(conflict.queens, |length| length).0);
            signs.extend(conflict.queens.map(|queen| (Mark::Attacker, queen)));
        }
        let layer = |mark| if mark == Mark::Attacker { Layer::Halos } else { Layer::Signs };
        let distinct =
            signs.iter().enumerate().filter(|(index, sign)| !signs[..*index].contains(sign));
        sprites.extend(distinct.map(|(_, &(mark, square))| self.mark(mark, layer(mark), square)));
        sprites
    }

    /// Whether [`Mark::Backing`] goes behind this art.
    pub fn needs_backing(self, art: Art) -> bool {
        art == Art::Queen && is_crowded(self.size)
    }

    /// A faint wash between two rails; dark under light, so that they show on any square.
    fn lane(self, square: Square) -> [Sprite; 5] {
        let n = self.size.get() as f32;
        let (rail, light, dark) = (0.045 * boldness(self.size), Rgb([255, 204, 115]), Rgb([0; 3]));
        let strips = [
            (0.5, 1.0, light, 0.05),
            (0.0, 1.8 * rail, dark, 0.7),
            (1.0, 1.8 * rail, dark, 0.7),
            (0.0, rail, light, 1.0),
            (1.0, rail, light, 1.0),
        ];
        strips.map(|(middle, width, colour, opacity)| {
            let pose = Pose::at(self.fill.orient(square.col.index() as f32 + middle, n / 2.0));
            let pose = Pose { size: self.fill.orient(width, n).into(), opacity, ..pose };
            let layer = if opacity < 1.0 { Layer::Lane } else { Layer::Rails };
            Art::Colour(colour).sprite(Role::Lane, layer, pose)
        })
    }

    /// The attacker's mark, the line of attack and its head, with that part of the way covered.
    pub fn attack(self, ends: [Square; 2], part: f32) -> [Sprite; 3] {
        let (beam, tip) = self.beam(ends, |length| part * (length - ARROW_GAP));
        let mark = self.mark(Mark::Attacker, Layer::Halos, ends[0]);
        let head = tip.scaled(Mark::Arrowhead.side(self.size)).faded(part);
        [
            mark.art.sprite(Role::Attack, mark.layer, mark.pose.faded(part)),
            Sprite { role: Role::Attack, ..beam },
            Art::Mark(Mark::Arrowhead).sprite(Role::Attack, Layer::Signs, head),
        ]
    }

    /// A line from one square towards another, and its tip. `length` is given their distance.
    fn beam(self, ends: [Square; 2], length: impl Fn(f32) -> f32) -> (Sprite, Pose) {
        let [from, to] = ends.map(|square| self.centre(square));
        let [across, down] = [to[0] - from[0], to[1] - from[1]];
        let (angle, length) = (down.atan2(across), length(across.hypot(down)));
        let start = Pose { angle, ..Pose::at(from) };
        let along = |far: f32| start.moved([far * angle.cos(), far * angle.sin()]);
        let pose = Pose { size: [length, Mark::Beam.side(self.size)], ..along(length / 2.0) };
        (Art::Mark(Mark::Beam).sprite(Role::Still, Layer::Beam, pose), along(length))
    }

    /// The numbers of the columns and rows, `distance` outside the squares, and whether each is `lit`'s.
    pub fn axes(self, distance: f32, lit: Option<Square>) -> Vec<(usize, Point, bool)> {
        let lit = lit.map(|square| self.centre(square));
        let both = |number| {
            let along = number as f32 - 0.5;
            let is_lit = |axis: usize| lit.is_some_and(|centre| centre[axis] == along);
            [(number, [along, -distance], is_lit(0)), (number, [-distance, along], is_lit(1))]
        };
        (1..=self.size.get()).flat_map(both).collect()
    }
}

/// The font size of the numbers on the frame, given its thickness and the side of a square.
pub fn axis_font_size(margin: f32, cell: f32) -> f32 {
    (margin * 0.6).min(cell * 0.66)
}
