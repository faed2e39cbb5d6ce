//! How the work of three ways to search grows with the board.

use crate::board::Size;

/// Nᴺ: the boards with one queen in each column. `None` if that is too many to hold.
pub fn all_boards(size: Size) -> Option<u128> {
    (size.get() as u128).checked_pow(size.get() as u32)
}

/// N!: those of them with one queen in each row too.
pub fn permutations(size: Size) -> u128 {
    (1..=size.get() as u128).product()
}

/// The squares that the whole search tries. Each call tries N, so only the calls are counted, which
/// is many times quicker than taking its steps.
pub fn tries(size: Size) -> u64 {
    fn calls(all: u32, flat: u32, down: u32, up: u32) -> u64 {
        let (mut safe, mut count) = (all & !(flat | down | up), u64::from(flat != all));
        while safe != 0 {
            let bit = 1 << safe.trailing_zeros();
            safe ^= bit;
            count += calls(all, flat | bit, (down | bit) << 1, (up | bit) >> 1);
        }
        count
    }
    size.get() as u64 * calls(u32::MAX >> (32 - size.get()), 0, 0, 0)
}

#[test]
fn the_tries_are_those_of_the_search() {
    for size in (1..=9).filter_map(|n| Size::new(n).ok()) {
        let mut cursor = crate::search::Cursor::new(size);
        let go_on = std::ops::ControlFlow::<()>::Continue(());
        let _ = crate::search::Algorithm::Iterative.advance(&mut cursor, |_, _| go_on);
        assert_eq!(tries(size), cursor.counters().tries, "N = {size}");
    }
    assert_eq!(
        (all_boards(Size::default()), permutations(Size::default())),
        (Some(16_777_216), 40_320)
    );
}
