//! Vectors of as many 32-bit lanes as the processor has.

#[cfg(target_arch = "x86_64")]
mod abreast;
mod instructions;
mod operations;
mod portable;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86;

pub use instructions::Instructions;
pub use operations::{Lanes, MOST_LANES, WithLanes};
