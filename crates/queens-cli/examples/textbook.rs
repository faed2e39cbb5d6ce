//! The baseline of `cargo xtask bench`: the usual bitboard counter, with no symmetry, printing
//! nothing but its count.

fn main() {
    let n = std::env::args()
        .nth(1)
        .and_then(|n| n.parse::<u32>().ok())
        .filter(|n| (1..=32).contains(n));
    println!("{}", below(u32::MAX >> (32 - n.unwrap_or(8)), 0, 0, 0));
}

fn below(all: u32, rows: u32, falling: u32, rising: u32) -> u64 {
    if rows == all {
        return 1;
    }
    let (mut safe, mut count) = (all & !(rows | falling | rising), 0);
    while safe != 0 {
        let queen = safe & safe.wrapping_neg();
        safe ^= queen;
        count += below(all, rows | queen, (falling | queen) << 1, (rising | queen) >> 1);
    }
    count
}
