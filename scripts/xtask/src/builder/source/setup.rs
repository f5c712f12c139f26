//! What each language's builder is given.

use super::own_files::OwnFiles;
use crate::confinement::Confinement;
use crate::language::Language;
use std::path::Path;

/// How source files are built, and what they may reach.
#[derive(Default)]
pub struct Setup {
    /// The user's own options for the compilers of C and C++.
    pub c_flags: Vec<String>,
    pub rust_flags: Vec<String>,
    pub confinement: Option<Confinement>,
}

pub struct Source<'a> {
    pub file: &'a Path,
    pub text: &'a [u8],
    pub language: Language,
    pub own: &'a OwnFiles,
    /// Whether to stop before linking.
    pub is_trial: bool,
}
