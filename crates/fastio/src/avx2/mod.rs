//! The vector code, and with it all of the `unsafe` in the solutions. Its two safe functions parse
//! nothing on a CPU without AVX2.

pub mod mixed;
pub mod runs;

fn is_available() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt")
}
