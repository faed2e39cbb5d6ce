//! The memory of the lists.

use super::super::lanes::MOST_LANES;

/// The most that a thread has any use for, in bytes.
pub const MOST_MEMORY: usize = 900_000_000;
/// With less, a thread can seldom meet in the middle, and takes several times as long.
pub const LEAST_MEMORY: usize = 64_000_000;
/// For the lists' places, the pairs, and the unused ends of pages.
const BESIDES_WAYS: usize = 24_000_000;
/// Words that are added at once, and so are still in the cache when they are written.
const STEP: usize = 16 * 1024;

/// How many ways a level may have. There are three levels, and a way has up to two words.
pub fn most_ways(memory: usize) -> usize {
    memory.min(MOST_MEMORY).saturating_sub(BESIDES_WAYS) / (3 * 2 * size_of::<u32>())
}

/// For that many words, and the zeros that close a list.
#[inline(always)]
pub fn make_room(words: &mut Vec<u32>, wanted: usize) {
    #[cold]
    fn grow(words: &mut Vec<u32>, len: usize) {
        if words.capacity() < len {
            // Doubling could pass the limit on memory.
            words.reserve_exact(len + len / 8 - words.len());
        }
        words.resize(len, 0);
    }
    if words.len() < wanted + MOST_LANES {
        grow(words, wanted + MOST_LANES + wanted.min(STEP));
    }
}

/// Asks for pages of 2 MB, which take up memory only once they are written. With small pages, a shard
/// of a second spends a third of it in getting them.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
pub fn reserve(words: &mut Vec<u32>, most: usize) {
    const PAGE: usize = 2 << 20;
    if words.capacity() == 0 && words.try_reserve_exact(most + PAGE / 4).is_ok() {
        let start = words.as_mut_ptr().cast::<u8>();
        let start = start.wrapping_add(start.align_offset(PAGE));
        // SAFETY: the range is within the allocation, and this advice changes none of its contents.
        unsafe { libc::madvise(start.cast(), 4 * most / PAGE * PAGE, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
pub fn reserve(_: &mut Vec<u32>, _: usize) {}
