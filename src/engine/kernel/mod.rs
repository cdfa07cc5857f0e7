//! The innermost loops, once in plain Rust and once for each set of vector instructions.
//!
//! The search is generic over a [`Kernel`], and [`with_kernel`] picks the best at run time.

#[cfg(target_arch = "x86_64")]
pub mod avx2;
#[cfg(target_arch = "x86_64")]
pub mod avx512;
pub mod children;
#[cfg(target_arch = "x86_64")]
mod lanes;
pub(crate) mod last_squares;
#[cfg(target_arch = "aarch64")]
pub mod neon;
mod portable;
mod rules;
pub mod shape;
#[cfg(target_feature = "simd128")]
mod simd128;

pub use portable::*;
pub use rules::Rules;

/// The kernel that every processor of the build's target can run.
#[cfg(not(target_feature = "simd128"))]
pub const BASELINE: Portable = Portable;
#[cfg(target_feature = "simd128")]
pub const BASELINE: simd128::Simd128 = simd128::Simd128;

/// Evaluates an expression with the fastest kernel that this processor can run.
macro_rules! with_kernel {
    (|$kernel:ident| $work:expr) => {
        'chosen: {
            #[cfg(target_arch = "x86_64")]
            if let Some($kernel) = $crate::engine::kernel::avx512::Avx512::detect() {
                break 'chosen ($work);
            }
            #[cfg(target_arch = "x86_64")]
            if let Some($kernel) = $crate::engine::kernel::avx2::Avx2::detect() {
                break 'chosen ($work);
            }
            #[cfg(target_arch = "aarch64")]
            if let Some($kernel) = $crate::engine::kernel::neon::Neon::detect() {
                break 'chosen ($work);
            }
            let $kernel = $crate::engine::kernel::BASELINE;
            break 'chosen ($work);
        }
    };
}
pub(crate) use with_kernel;

/// Shorthand for [`Rules::enter`] around the body of a function.
macro_rules! tuned {
    ($kernel:expr, $body:expr) => {
        $crate::engine::kernel::Rules::enter(
            $kernel,
            #[inline(always)]
            move || $body,
        )
    };
}
pub(crate) use tuned;
