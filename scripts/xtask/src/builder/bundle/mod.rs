//! A crate and its libraries as one source file.
//!
//! Each library becomes a module, and every module stays, so the compiler alone resolves names.
//! [`inline`] makes the few edits that this takes, and [`layout`] changes only what lies between tokens.

mod cfg;
mod inline;
mod layout;
mod manifest;
mod rewrite;
mod tokens;
mod unused;

use self::layout::Layout::{Bare, Commented, Packed};
use anyhow::{bail, ensure, Result};
use std::path::Path;

/// A submission uses only part of its libraries. And old compilers call an `unsafe` block in an
/// `unsafe fn` unused, while edition 2024 asks for one.
const PREAMBLE: &str = "#![allow(dead_code, unused_imports, unused_unsafe)]";

/// The bundle of the crate in `folder`, in the most readable layout that fits `max_bytes`. `switch`
/// names a constant of `main.rs` to set to true.
pub fn source(folder: &Path, name: &str, switch: Option<&str>, max_bytes: usize) -> Result<String> {
    let crates = manifest::crates(folder, name)?;
    let [mut own, mut fastio] = [String::new(), String::new()];
    let libraries: Vec<&str> = crates.iter().filter_map(|krate| krate.module.as_deref()).collect();
    let mut main = inline::Root::default();
    for krate in &crates {
        let root = inline::root(krate, &libraries, switch)?;
        match krate.module.as_deref() {
            None => main = root,
            Some(module) => {
                let text = if module == "fastio" { &mut fastio } else { &mut own };
                *text = format!("mod {module} {{\n{}{}}}\n\n", root.attributes, root.items);
            }
        }
    }
    // The libraries come first, where the macros of `main.rs` cannot reach them.
    let [own, fastio] = unused::drop_from([own, fastio], &main.items)?;
    let intended = [format!("{PREAMBLE}\n{}\n{own}", main.attributes), fastio, main.items];
    let intended_text = intended.concat();
    let intended_tokens = tokens::texts(&intended_text)?;
    // These can observe comments and spaces.
    let is_fixed = intended_tokens
        .windows(3)
        .any(|three| three[0] == "stringify" || three == ["doc", "=", "$"]);

    let mut size = 0;
    let choices = [(Commented, Commented), (Commented, Bare), (Bare, Bare), (Packed, Packed)];
    for (ours, theirs) in
        choices.map(|(ours, theirs)| (if is_fixed { Commented } else { ours }, theirs))
    {
        let mut text = format!("// {name}, from scripts/bundle.sh\n");
        for (part, layout) in intended.iter().zip([ours, theirs, ours]) {
            text += &layout::lay_out(part, layout)?;
        }
        // A browser sends each line break as two bytes.
        size = text.len() + text.matches('\n').count();
        if size <= max_bytes {
            ensure!(
                text.is_ascii() && tokens::texts(&text)? == intended_tokens,
                "its layout would change a token"
            );
            return Ok(text);
        }
    }
    bail!("it needs {size} bytes at the least, and --max-bytes allows {max_bytes}")
}
