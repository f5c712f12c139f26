//! A crate and its libraries as one source file.
//!
//! Each library becomes a module, and every module stays one, so the compiler alone resolves names.
//! [`inline`] makes the few edits that this takes, [`unused`] drops what nothing reaches, and
//! [`layout`] changes only the order of modules and what lies between tokens.

mod cfg;
mod flat;
mod inline;
mod layout;
mod manifest;
mod parts;
mod rewrite;
mod tokens;
mod unused;

use self::layout::Layout::{self, Bare, Commented, Packed};
use self::manifest::{Crate, FASTIO};
use anyhow::{bail, ensure, Result};
use std::ops::Range;
use std::path::Path;

/// From the most readable: its name, and the layouts of the problem's own code and of `fastio`.
const LAYOUTS: [(&str, Layout, Layout); 6] = [
    ("commented", Commented, Bare),
    ("commented, with fastio packed", Commented, Packed),
    ("without comments", Bare, Bare),
    ("without comments, with fastio packed", Bare, Packed),
    ("packed", Packed, Packed),
    (TIGHTEST, Packed, Packed),
];

/// This one also leaves out the summary, and joins all modules if it may and `fastio` is lean.
const TIGHTEST: &str = "tightest";

const PLUMBING: &str = "// Input and output.\n";

/// What to bundle.
pub struct Order<'a> {
    /// The crate's folder.
    pub folder: &'a Path,
    pub name: &'a str,
    /// The name of the file to be.
    pub file: &'a str,
    /// A few lines on the task and the method.
    pub summary: &'a str,
    /// A constant of `main.rs` to set to true.
    pub switch: Option<&'a str>,
    /// The parts of `fastio` to take in their lean form.
    pub lean: &'a [String],
    /// Whether the crate is written so that [`flat`] may join its modules.
    pub may_flatten: bool,
    pub max_bytes: usize,
}

pub struct Bundle {
    pub text: String,
    /// Its layout and its size, in words.
    pub description: String,
}

/// The bundle in the most readable layout that fits.
pub fn make(order: &Order) -> Result<Bundle> {
    let mut crates = manifest::crates(order.folder, order.name)?;
    let (mut least, max_bytes) = (usize::MAX, order.max_bytes);
    // The lean reader has all methods, so it is a last resort for any problem.
    let last_resort = ["reader".to_string()];
    for lean in [order.lean].into_iter().chain(order.lean.is_empty().then_some(&last_resort[..])) {
        crates
            .iter_mut()
            .filter(|krate| is_fastio(krate))
            .for_each(|krate| krate.lean = lean.into());
        let mut sections = sections_of(&crates, order.switch, false)?;
        for (name, own, fastio) in LAYOUTS {
            if name == TIGHTEST && order.may_flatten && !lean.is_empty() {
                sections = sections_of(&crates, order.switch, true)?;
            }
            let mut text = header(order, if name == TIGHTEST { "" } else { order.summary });
            for section in sections.iter().filter(|section| !section.text.trim().is_empty()) {
                text += &section.laid_out(if section.is_fastio { fastio } else { own })?;
            }
            // A browser sends each line break as two bytes.
            let size = text.len() + text.matches('\n').count();
            least = least.min(size);
            if size <= max_bytes {
                let lean = if lean.is_empty() {
                    String::new()
                } else {
                    format!("; lean {}", lean.join(", "))
                };
                let description = format!(
                    "layout: {name}{lean}; \
                     {size} of {max_bytes} bytes, with two for each line break"
                );
                return Ok(Bundle { text, description });
            }
        }
    }
    bail!("it needs {least} bytes at the least, and --max-bytes allows {max_bytes}")
}

fn is_fastio(krate: &Crate) -> bool {
    krate.module.as_deref() == Some(FASTIO)
}

fn header(Order { folder, file, .. }: &Order, summary: &str) -> String {
    let folder = folder.file_name().unwrap_or_default().to_string_lossy();
    let origin = format!("Generated from crates/{folder} by scripts/bundle.sh.");
    let text = format!("{}\n\n{origin}\nCompile with: rustc -O {file}", summary.trim_end());
    let comment = |line: &str| format!("// {line}").trim_end().to_string() + "\n";
    layout::respelt(&text).trim_start().lines().map(comment).collect()
}

/// A part of a bundle that has one layout.
struct Section {
    text: String,
    is_fastio: bool,
}

/// The program, its own library and `fastio`, in the bundle's order.
fn sections_of(crates: &[Crate], switch: Option<&str>, flattens: bool) -> Result<Vec<Section>> {
    let names: Vec<&str> = crates.iter().filter_map(|krate| krate.module.as_deref()).collect();
    let (mut main, mut own, mut fastio) = (inline::Root::default(), String::new(), String::new());
    for krate in crates {
        let root = inline::root(krate, &names, switch)?;
        let module = |name: &str| format!("pub mod {name}{}", root.in_braces(name));
        match krate.module.as_deref() {
            None => main = root,
            Some(FASTIO) => fastio = module(FASTIO),
            Some(name) => own = module(name),
        }
    }
    let (libraries, inline::Root { attributes, items }) = (format!("{own}{fastio}"), main);
    let mut edits = unused::edits(&libraries, &items)?;
    let mut pruned = |within: Range<usize>| {
        layout::top_down(&tokens::apply(&libraries, within, &mut edits).map_err(|(_, e)| e)?)
    };
    let (own, fastio) = (pruned(0..own.len())?, pruned(own.len()..libraries.len())?);
    let fastio = if crates.iter().any(|krate| !krate.lean.is_empty()) {
        flat::library(&fastio)?
    } else {
        fastio
    };

    // Old compilers call an `unsafe` block in an `unsafe fn` unused. Edition 2024 asks for one.
    let has_unsafe = tokens::texts(&format!("{items}\n{own}{fastio}"))?.contains(&"unsafe");
    let more = if has_unsafe { ", unused_unsafe" } else { "" };
    let top = format!("{attributes}\n#![allow(dead_code, unused_imports{more})]\n");
    let (program, fastio) = (layout::top_down(&items)?, Section { text: fastio, is_fastio: true });
    let ours = |text: String| Section { text, is_fastio: false };
    if flattens {
        return Ok(vec![ours(flat::program(&(top + &program + &own + &fastio.text))?)]);
    }
    // A macro of the program would reach the modules after it.
    Ok(match items.contains("macro_rules") {
        true => vec![ours(top + &own), fastio, ours(program)],
        false => vec![ours(top + &program + &own), fastio],
    })
}

impl Section {
    fn laid_out(&self, layout: Layout) -> Result<String> {
        let words = tokens::texts(&self.text)?;
        // These can observe comments and spaces.
        let is_fixed = words.windows(3).any(|w| w[0] == "stringify" || w == ["doc", "=", "$"]);
        let text = layout::lay_out(&self.text, if is_fixed { Commented } else { layout })?;
        ensure!(
            text.is_ascii() && tokens::texts(&text)? == words,
            "its layout would change a token"
        );
        Ok(format!("\n{}{}\n", if self.is_fastio { PLUMBING } else { "" }, text.trim()))
    }
}
