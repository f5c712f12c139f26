//! What a solution is judged on.

use std::path::Path;

#[derive(Clone, Copy)]
pub struct Test<'a> {
    pub input: &'a Path,
    pub answer: &'a [u8],
    /// Where the answer is stored, if it is.
    pub answer_file: Option<&'a Path>,
}
