//! The vector code, and with it all of the `unsafe` in the solutions. Its two safe functions parse
//! nothing on a CPU without AVX2.

pub mod mixed;
pub mod runs;
