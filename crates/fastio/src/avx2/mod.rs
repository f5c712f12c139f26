//! The vector code, and with it all of the `unsafe` in the solutions. On a CPU without AVX2, it
//! parses nothing.

pub mod mixed;
pub mod runs;
