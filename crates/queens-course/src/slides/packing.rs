//! Shares a page's room between a board and the things beside it, which go into columns in their order.

use queens_present::art::look::Area;

const GAP: f32 = 10.0;
/// The least width and height of a board, and the height past which it is no better for being larger.
const LEAST_BOARD: f32 = 170.0;
const AMPLE_BOARD: f32 = 420.0;
/// Things are not worth making larger than this many times their least size.
const LARGEST_SCALE: f32 = 1.5;

pub struct Packing {
    pub board: Option<Area>,
    pub places: Vec<Area>,
    /// It is higher for a page that reads better.
    pub merit: f32,
}

/// `aspect` is the board's width over its height, and `needs` the least size of each other thing.
/// `None` if they cannot all be on one page.
pub fn pack(room: Area, aspect: Option<f32>, needs: &[[f32; 2]]) -> Option<Packing> {
    let ways = (0..1_u32 << needs.len().saturating_sub(1)).filter_map(|cuts| {
        let mut places = 0..;
        let columns = needs.chunk_by(|_, _| places.next().is_some_and(|it| cuts >> it & 1 == 0));
        in_columns(room, aspect, &Vec::from_iter(columns))
    });
    ways.max_by(|one, other| one.merit.total_cmp(&other.merit))
}

fn in_columns(room: Area, aspect: Option<f32>, columns: &[&[[f32; 2]]]) -> Option<Packing> {
    let width = |column: &[[f32; 2]]| column.iter().map(|it| it[0]).fold(0.0, f32::max);
    let height = |column: &[[f32; 2]]| column.iter().map(|it| it[1]).sum::<f32>();
    let free_height = |column: &[[f32; 2]]| room.height() - GAP * (column.len() - 1) as f32;
    let gaps = GAP * (columns.len() + usize::from(aspect.is_some())).saturating_sub(1) as f32;
    let (free, wanted) = (room.width() - gaps, columns.iter().map(|it| width(it)).sum::<f32>());
    let (least_board, widest_board) =
        aspect.map_or((0.0, 0.0), |it| (LEAST_BOARD, it * room.height()));
    let by_height =
        columns.iter().map(|it| free_height(it) / height(it)).fold(LARGEST_SCALE, f32::min);
    if by_height < 0.9999 || wanted + least_board > free {
        return None;
    }
    // The board gains room first, and then all grow together.
    let board = (free - wanted).min(0.92 * widest_board).max(least_board);
    let scale = ((free - board) / wanted).min(by_height).max(1.0);
    let board = (free - wanted * scale).min(widest_board);
    let mut left = room.left + if columns.is_empty() { (free - board) / 2.0 } else { 0.0 };
    let board_place = aspect.map(|_| Area { left, right: left + board, ..room });
    left += aspect.map_or(0.0, |_| board + GAP);
    let mut places = Vec::new();
    for column in columns {
        let (wide, mut top) = (width(column) * (free - board) / wanted, room.top);
        for need in *column {
            let high = need[1] * free_height(column) / height(column);
            places.push(Area::from_corner([left, top], [wide, high]));
            top += high + GAP;
        }
        left += wide + GAP;
    }
    Some(Packing {
        board: board_place,
        places,
        merit: scale + 1.5 * board.min(AMPLE_BOARD) / AMPLE_BOARD,
    })
}
