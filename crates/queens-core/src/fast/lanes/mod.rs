//! Vectors of as many 32-bit lanes as the processor has.

#[macro_use]
mod operations;

mod abreast;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128"))]
mod four;
mod instructions;
#[cfg(target_arch = "aarch64")]
#[allow(unsafe_code)]
mod neon;
mod portable;
#[cfg(target_feature = "simd128")]
#[allow(unsafe_code)]
mod wasm;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86;

pub use abreast::Abreast;
pub use instructions::Instructions;
pub use operations::{Lanes, MOST_LANES, WithLanes};
#[cfg(target_arch = "x86_64")]
pub use x86::Vbmi;
