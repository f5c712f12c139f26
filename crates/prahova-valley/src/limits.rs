//! What the library and the binary accept. The contest's own limits are in `reference`.

/// The most elements.
pub const ACCEPTED_N: usize = 50_000_000;
