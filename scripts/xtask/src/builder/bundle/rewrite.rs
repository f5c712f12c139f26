//! The tokens that would mean something else in a bundle. They are found without parsing, so that
//! those in macros are found too.

use super::crates::Crate;
use super::tokens::{self, Edit};
use anyhow::{anyhow, Result};

/// The macros that tell of files, places and variables which a judge does not have.
const OUTSIDE: [&str; 9] = [
    "include",
    "include_str",
    "include_bytes",
    "file",
    "line",
    "column",
    "module_path",
    "env",
    "option_env",
];

/// How many tokens to replace, and with what.
type Change = Option<(usize, Result<String>)>;

/// `is_root` says whether the file is the root of the bundle.
pub fn edits(text: &str, krate: &Crate, libraries: &[&str], is_root: bool) -> Result<Vec<Edit>> {
    let places = tokens::places(text)?;
    let words: Vec<&str> = places.iter().map(|place| &text[place.clone()]).collect();
    let mut edits = Vec::new();
    // For each open bracket, whether it holds a condition.
    let mut open = Vec::new();
    // Whether the latest import stands in the bundle's root module.
    let mut in_root = false;
    for (at, place) in places.iter().enumerate() {
        let (before, rest) = words.split_at(at);
        match rest[0] {
            "(" | "[" | "{" => {
                open.push(matches!(before, [.., "[", "cfg" | "cfg_attr"] | [.., "cfg", "!"]))
            }
            ")" | "]" | "}" => drop(open.pop()),
            "use" | "extern" => in_root = is_root && open.is_empty(),
            _ => {}
        }
        let change = path_within(before, rest, krate)
            .or_else(|| path_into(before, rest, libraries, in_root))
            .or_else(|| value(rest, krate, open.contains(&true)));
        edits.extend(change.map(|(count, text)| (place.start..places[at + count - 1].end, text)));
    }
    Ok(edits)
}

/// In a library, `crate` now means its module.
fn path_within(before: &[&str], rest: &[&str], krate: &Crate) -> Change {
    let module = krate.module.as_ref().filter(|_| rest[0] == "crate")?;
    match (before, rest) {
        ([.., "extern"], _) => None,
        ([.., "pub", "("], [_, ")", ..]) => Some((1, Ok(format!("in crate::{module}")))),
        _ => Some((1, Ok(format!("crate::{module}")))),
    }
}

/// A library's name is now that of a module at the root. Any other module may import that name, but
/// the root has it already.
fn path_into(before: &[&str], rest: &[&str], libraries: &[&str], in_root: bool) -> Change {
    let alias = if in_root { " as _" } else { "" };
    let (name, count, text) = match (before, rest) {
        (_, ["extern", "crate", name, ";", ..]) => (name, 3, format!("use crate::{name}{alias}")),
        (_, ["extern", "crate", name, ..]) => (name, 3, format!("use crate::{name}")),
        ([.., "use"], [name, ";", ..]) => (name, 1, format!("crate::{name}{alias}")),
        ([.., name, "::", "{"], ["self", "," | "}", ..]) => (name, 1, format!("self{alias}")),
        (_, ["::", name, ..]) if !continues_path(before) => (name, 2, format!("crate::{name}")),
        ([.., "::" | "$" | "."], _) => return None,
        ([.., "use"], [name, "as", ..]) | (_, [name, "::", ..]) => {
            (name, 1, format!("crate::{name}"))
        }
        ([.., "mod" | "struct" | "enum" | "trait" | "type" | "as"], [name, ..]) => {
            let error = || anyhow!("the name {name} belongs to the library");
            return libraries.contains(name).then(|| (1, Err(error())));
        }
        _ => return None,
    };
    libraries.contains(name).then_some((count, Ok(text)))
}

/// What Cargo or the file itself would have given, and text that is not ASCII.
fn value(rest: &[&str], krate: &Crate, in_condition: bool) -> Change {
    let variable = |name: &str| match krate.variables.get(name.trim_matches('"')) {
        Some(value) => Ok(format!("\"{}\"", value.escape_default())),
        None => Err(anyhow!("a judge does not set {name}")),
    };
    Some(match rest {
        // Bare rustc has no features. An empty `all` is true, and an empty `any` false.
        ["feature", "=", name, ..] if in_condition => {
            let is_on = krate.features.contains(name.trim_matches('"'));
            (3, Ok(if is_on { "all()" } else { "any()" }.into()))
        }
        ["env", "!", _, name, ")" | "]" | "}", ..] => (5, variable(name)),
        ["option_env", "!", _, name, ")" | "]" | "}", ..] => {
            (5, variable(name).map(|text| format!("::std::option::Option::Some({text})")))
        }
        [name, "!", "(" | "[" | "{", ..] if OUTSIDE.contains(name) => {
            (1, Err(anyhow!("{name}! would give something else in a single file")))
        }
        [word, ..] if !word.is_ascii() => (1, escaped(word)),
        _ => return None,
    })
}

/// Whether a `::` after these tokens continues a path, rather than starts one.
fn continues_path(before: &[&str]) -> bool {
    let is_name = |word: &str| syn::parse_str::<syn::Ident>(word).is_ok();
    matches!(before, [.., word] if ["crate", "self", "super", ">"].contains(word) || is_name(word))
}

/// A literal with the same value, in ASCII.
fn escaped(token: &str) -> Result<String> {
    match syn::parse_str(token) {
        Ok(syn::Lit::Str(text)) => Ok(format!("\"{}\"", text.value().escape_default())),
        Ok(syn::Lit::Char(c)) => Ok(format!("'{}'", c.value().escape_default())),
        _ => Err(anyhow!("{token} is not ASCII, which some judges require")),
    }
}
