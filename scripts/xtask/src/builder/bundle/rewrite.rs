//! The tokens that would mean something else in a bundle. They are found without parsing, so that
//! those in macros are found too.

use super::manifest::Crate;
use super::tokens::{self, Edit};
use anyhow::{anyhow, Result};

/// These tell of files and places that a judge does not have.
const PLACE_MACROS: [&str; 7] =
    ["include", "include_str", "include_bytes", "file", "line", "column", "module_path"];

pub fn edits(text: &str, krate: &Crate, libraries: &[&str]) -> Result<Vec<Edit>> {
    let places = tokens::places(text)?;
    let words: Vec<&str> = places.iter().map(|place| &text[place.clone()]).collect();
    let is_library = |word: &str| libraries.contains(&word);
    // For each open bracket, whether it lies in a condition.
    let (mut edits, mut open) = (Vec::new(), vec![false]);
    for (at, place) in places.iter().enumerate() {
        let (before, in_condition) = (&words[..at], open.last() == Some(&true));
        let (count, replacement) = match (before, &words[at..], krate.module.as_deref()) {
            (_, ["(" | "[" | "{", ..], _) => {
                open.push(
                    in_condition
                        || matches!(before, [.., "[", "cfg" | "cfg_attr"] | [.., "cfg", "!"]),
                );
                continue;
            }
            (_, [")" | "]" | "}", ..], _) => {
                open.pop();
                continue;
            }
            // Bare rustc has no features. An empty `all` is true, and an empty `any` false.
            (_, ["feature", "=", name, ..], _) if in_condition => (
                3,
                Ok(if krate.features.contains(name.trim_matches('"')) { "all()" } else { "any()" }
                    .into()),
            ),

            ([.., "pub", "("], ["crate", ")", ..], Some(module)) => {
                (1, Ok(format!("in crate::{module}")))
            }
            ([.., "extern"], ["crate", ..], _) | ([.., "$" | "."], [_, "::", "<", ..], _) => {
                continue
            }
            (_, ["crate", ..], Some(module)) => (1, Ok(format!("crate::{module}"))),
            ([.., "mod" | "struct" | "enum" | "trait" | "type" | "as"], [name, next, ..], _)
                if is_library(name) && *next != "::" =>
            {
                (1, Err(anyhow!("the name {name} belongs to the library")))
            }
            // At the root the name is taken already, by the module.
            (_, ["extern", "crate", name, ";", ..], _) if is_library(name) => {
                (3, Ok(format!("use crate::{name} as _")))
            }
            ([.., "use"], [name, ";", ..], _) if is_library(name) => {
                (1, Ok(format!("crate::{name} as _")))
            }
            ([.., name, "::", "{"], ["self", "," | "}", ..], _) if is_library(name) => {
                (1, Ok("self as _".into()))
            }
            (_, ["::", name, ..], _) if is_library(name) && !continues_path(before) => {
                (2, Ok(format!("crate::{name}")))
            }
            ([.., "::" | "$"], [name, ..], _) if is_library(name) => continue,
            ([.., "use"], [name, "as", ..], _) | (_, [name, "::", ..], _) if is_library(name) => {
                (1, Ok(format!("crate::{name}")))
            }

            (_, [call @ ("env" | "option_env"), "!", "(" | "[" | "{", arguments @ ..], _) => {
                let value = krate
                    .variables
                    .get(arguments[0].trim_matches('"'))
                    .filter(|_| ")]}".contains(arguments[1]));
                let value = value.ok_or_else(|| anyhow!("a judge does not set {}", arguments[0]));
                let literal = value.map(|value| format!("\"{}\"", value.escape_default()));
                (
                    5,
                    literal.map(|text| {
                        if *call == "env" {
                            text
                        } else {
                            format!("::std::option::Option::Some({text})")
                        }
                    }),
                )
            }
            (_, [name, "!", "(" | "[" | "{", ..], _) if PLACE_MACROS.contains(name) => {
                (1, Err(anyhow!("{name}! would give something else in a single file")))
            }
            (_, [word, ..], _) if !word.is_ascii() => (1, escaped(word)),
            _ => continue,
        };
        edits.push((place.start..places[at + count - 1].end, replacement));
    }
    Ok(edits)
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
