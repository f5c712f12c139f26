//! The languages that a source file may have.

use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    C,
    Cpp,
    Python,
    Rust,
}

impl Language {
    pub const ENDINGS: &str = ".cpp, .c, .rs or .py";

    pub fn of(file: &Path) -> Option<Language> {
        let ending = file.extension()?.to_str()?;
        Some(match &*ending.to_ascii_lowercase() {
            "c" if ending == "c" => Language::C,
            "c" | "cpp" | "cc" | "cxx" | "c++" => Language::Cpp,
            "py" => Language::Python,
            "rs" => Language::Rust,
            _ => return None,
        })
    }

    /// A program that does nothing, and that every working compiler takes.
    pub fn empty_program(self) -> &'static str {
        match self {
            Language::C | Language::Cpp => "int main(void) { return 0; }\n",
            Language::Python => "pass\n",
            Language::Rust => "fn main() {}\n",
        }
    }
}
