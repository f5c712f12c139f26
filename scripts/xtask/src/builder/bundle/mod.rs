//! A crate and its libraries as one source file.
//!
//! Each library becomes a module, and every module stays one, so the compiler alone resolves names.
//! [`inline`] makes the few edits that this takes, [`unused`] drops what nothing reaches, [`order`]
//! moves modules, and [`layout`] changes only what lies between tokens.

mod cfg;
mod comments;
mod crates;
mod exported;
mod help;
mod inline;
mod layout;
mod order;
mod parts;
mod rewrite;
mod tokens;
mod unused;

use self::crates::{Crate, FASTIO};
use self::layout::Layout;
use anyhow::{bail, Result};
use std::collections::BTreeSet;
use std::ops::Range;
use std::path::Path;

/// From the most readable, each with its name.
const LAYOUTS: [(Layout, &str); 2] = [(Layout::Commented, "commented"), (Layout::Packed, "packed")];

/// The switches of `fastio` for a file to paste, with each reader.
const FULL: &[&str] = &["submission"];
const LEAN: &[&str] = &["submission", "lean"];

const KEEP_COMMENTS: &str =
    "\nwith `lean = true` in the crate's problem.toml, the file would keep its comments and its layout";

const PLUMBING: &str = "// Input and output.\n";

/// What to bundle.
pub struct Order<'a> {
    /// The crate's folder.
    pub folder: &'a Path,
    /// The program's source, as from there.
    pub main: &'a str,
    pub name: &'a str,
    /// The name of the file to be.
    pub file: &'a str,
    /// A few lines on the task and the method.
    pub summary: &'a str,
    /// A constant of `main.rs` to set to true.
    pub switch: Option<&'a str>,
    /// Whether to take `fastio`'s lean reader from the start.
    pub lean: bool,
    pub max_bytes: usize,
}

pub struct Bundle {
    pub text: String,
    /// Its layout and its size, in words.
    pub description: String,
}

/// The file to paste, in the most readable layout that fits.
pub fn make(order: &Order) -> Result<Bundle> {
    let mut least = usize::MAX;
    let max_bytes = order.max_bytes;
    // The lean reader has all methods, so any problem may fall back on it.
    for lean in [false, true].into_iter().filter(|&lean| lean || !order.lean) {
        let sections = sections_of(order, if lean { LEAN } else { FULL })?;
        let has_fastio = sections.iter().any(|section| section.is_fastio);
        for (layout, name) in LAYOUTS {
            let text = joined(order, &sections, layout)?;
            let size = size_as_sent(&text);
            least = least.min(size);
            if size <= max_bytes {
                let reader = if lean && has_fastio { "; lean reader" } else { "" };
                let mut description = format!(
                    "layout: {name}{reader}; {size} of {max_bytes} bytes, with two for each line break"
                );
                if !lean && has_fastio && matches!(layout, Layout::Packed) && fits_if_lean(order)? {
                    description += KEEP_COMMENTS;
                }
                return Ok(Bundle { text, description });
            }
        }
    }
    bail!("it needs {least} bytes at the least, and --max-bytes allows {max_bytes}")
}

/// Whether it would fit with the lean reader and its comments.
fn fits_if_lean(order: &Order) -> Result<bool> {
    let text = joined(order, &sections_of(order, LEAN)?, Layout::Commented)?;
    Ok(size_as_sent(&text) <= order.max_bytes)
}

fn joined(order: &Order, sections: &[Section], layout: Layout) -> Result<String> {
    let mut text = header(order, layout, sections.iter().any(|section| section.is_fastio));
    for section in sections {
        let title = if section.is_fastio { PLUMBING } else { "" };
        text += &format!("\n{title}{}\n", layout::lay_out(&section.text, layout)?.trim());
    }
    Ok(text)
}

/// A browser sends each line break as two bytes.
fn size_as_sent(text: &str) -> usize {
    text.len() + text.matches('\n').count()
}

/// The source of a binary that does all that Cargo's does. It is never lean, and has no limit.
pub fn full_source(order: &Order) -> Result<String> {
    Ok(sections_of(order, &[])?.iter().map(|section| format!("{}\n", section.text)).collect())
}

fn header(Order { folder, file, summary, .. }: &Order, layout: Layout, has_fastio: bool) -> String {
    let home = format!("crates/{}", folder.file_name().unwrap_or_default().to_string_lossy());
    let mut text = format!("{}\n\nGenerated from {home}.", summary.trim_end());
    if folder.join("README.md").exists() {
        text += &format!(" The editorial is {home}/README.md.");
    }
    // Nobody reads a packed file, so it needs no guide.
    let is_for_readers = matches!(layout, Layout::Commented);
    if is_for_readers && folder.join("FASTEST.md").exists() {
        text += &format!("\nHow this file works: {home}/FASTEST.md.");
    }
    if is_for_readers && has_fastio {
        text += "\nThe library fastio, at the end, reads and writes. \
                 Most of its unused parts were left out.";
    }
    text += &format!("\nCompile with: rustc -O {file}");
    let comment = |line: &str| format!("// {line}").trim_end().to_string() + "\n";
    comments::respelt(&text).trim_start().lines().map(comment).collect()
}

struct Section {
    text: String,
    is_fastio: bool,
}

/// The program, its own library and `fastio`, in the bundle's order. The `switches` are `fastio`'s.
fn sections_of(order: &Order, switches: &'static [&'static str]) -> Result<Vec<Section>> {
    let mut crates = crates::of(order.folder, order.main, order.name)?;
    let is_fastio = |krate: &&mut Crate| krate.module.as_deref() == Some(FASTIO);
    crates.iter_mut().filter(is_fastio).for_each(|krate| krate.switches = switches);
    let names: Vec<&str> = crates.iter().filter_map(|krate| krate.module.as_deref()).collect();
    let mut main = inline::Root::default();
    let mut own = String::new();
    let mut fastio = String::new();
    let mut macros = BTreeSet::new();
    for krate in &crates {
        let mut root = inline::root(krate, &names, order.switch)?;
        match krate.module.as_deref() {
            None => main = root,
            Some(FASTIO) => fastio = format!("pub mod {FASTIO}{}", root.in_braces(FASTIO)),
            Some(name) => {
                macros = exported::names(&root.items)?;
                root.items += &exported::imports(&macros);
                own = format!("pub mod {name}{}", root.in_braces(name));
            }
        }
    }
    let libraries = format!("{own}{fastio}");
    let inline::Root { attributes, mut items } = main;
    items = exported::reached_from(&items, &macros)?;
    if switches.contains(&"lean") {
        items = help::left_out(&items, &own)?;
    }
    let mut edits = unused::edits(&libraries, &items)?;
    let mut pruned = |within: Range<usize>| {
        order::top_down(&tokens::apply(&libraries, within, &mut edits).map_err(|(_, e)| e)?)
    };
    let border = own.len();
    let own = pruned(0..border)?;
    let fastio = pruned(border..libraries.len())?;

    // Old compilers call an `unsafe` block in an `unsafe fn` unused. Edition 2024 asks for one.
    let has_unsafe = tokens::texts(&format!("{items}\n{own}{fastio}"))?.contains(&"unsafe");
    let more = if has_unsafe { ", unused_unsafe" } else { "" };
    let top = format!("{attributes}\n#![allow(dead_code, unused_imports{more})]\n");
    let program = order::top_down(&items)?;
    let fastio = Section { text: fastio, is_fastio: true };
    let ours = |text: String| Section { text, is_fastio: false };
    // A macro of the program would reach the modules after it.
    let mut sections = match order::has_macros(&items)? {
        true => vec![ours(top + &own), fastio, ours(program)],
        false => vec![ours(top + &program + &own), fastio],
    };
    sections.retain(|section| !section.text.trim().is_empty());
    Ok(sections)
}
