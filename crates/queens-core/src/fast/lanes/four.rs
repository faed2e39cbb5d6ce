//! What vectors of four lanes share. They cannot compress, but they can shuffle bytes.

/// For each set of lanes, the bytes of those lanes in order.
static PACKINGS: [[u32; 4]; 16] = {
    let (mut packings, mut index) = ([[0; 4]; 16], 0);
    while index < 16 * 4 {
        let (set, lane) = (index / 4, index % 4);
        let chosen_before = (set & ((1usize << lane) - 1)).count_ones() as usize;
        let first = 4 * lane as u8;
        packings[set][chosen_before] = u32::from_ne_bytes([first, first + 1, first + 2, first + 3]);
        index += 1;
    }
    packings
};

/// `set` has a bit for each lane.
#[inline(always)]
pub fn packing(set: u32) -> &'static [u32] {
    &PACKINGS[set as usize % 16]
}
