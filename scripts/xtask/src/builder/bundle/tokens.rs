//! Source text as a flat list of the tokens that the compiler sees, and edits of such text.

use anyhow::{anyhow, Result};
use proc_macro2::{TokenStream, TokenTree};
use std::cmp::Reverse;
use std::ops::Range;

/// What punctuation merges into, if nothing stands between. The last three are no tokens, but they
/// must not arise either.
const MERGED: [&str; 28] = [
    "::", "->", "=>", "<-", "==", "!=", "<=", ">=", "&&", "||", "<<", ">>", "..", "...", "..=",
    "+=", "-=", "*=", "/=", "%=", "^=", "&=", "|=", "<<=", ">>=", "//", "/*", "##",
];

/// Where each token stands. Comments are none, even if they are documentation.
pub fn places(text: &str) -> Result<Vec<Range<usize>>> {
    fn add(text: &str, stream: TokenStream, places: &mut Vec<Range<usize>>) {
        for tree in stream {
            let place = tree.span().byte_range();
            if text[place.clone()].starts_with("//") || text[place.clone()].starts_with("/*") {
                continue;
            }
            let continues = |last: &Range<usize>| {
                let before = &text[last.clone()];
                let both = &text[last.start..place.end];
                last.end == place.start && (before == "'" || MERGED.contains(&both))
            };
            match (tree, places.last_mut()) {
                (TokenTree::Group(group), _) => {
                    places.push(group.span_open().byte_range());
                    add(text, group.stream(), places);
                    places.push(group.span_close().byte_range());
                }
                (_, Some(last)) if continues(last) => last.end = place.end,
                _ => places.push(place),
            }
        }
    }
    let mut places = Vec::new();
    add(text, text.parse().map_err(|error| anyhow!("{error}"))?, &mut places);
    Ok(places)
}

pub fn texts(text: &str) -> Result<Vec<&str>> {
    Ok(places(text)?.into_iter().map(|place| &text[place]).collect())
}

/// Whether two tokens might be read otherwise with nothing between them.
pub fn would_merge(left: &str, right: &str) -> bool {
    let is_wordy = |c: char| c.is_alphanumeric() || "_\"'#".contains(c);
    let is_number = left.starts_with(|c: char| c.is_ascii_digit());
    (is_number || left.ends_with(is_wordy)) && right.starts_with(is_wordy)
        || is_number && right.starts_with('.')
        || MERGED.iter().any(|merged| {
            merged
                .strip_prefix(left)
                .is_some_and(|rest| !rest.is_empty() && right.starts_with(rest))
        })
}

/// A place in a text and what to put there, or why that place cannot be bundled.
pub type Edit = (Range<usize>, Result<String>);

/// The part `within` of `text`, edited. An edit inside another has no effect, even if it is an error.
/// An error comes with its line.
pub fn apply(
    text: &str,
    within: Range<usize>,
    edits: &mut Vec<Edit>,
) -> Result<String, (usize, anyhow::Error)> {
    edits.sort_by_key(|(place, _)| (place.start, Reverse(place.end)));
    let mut result = String::new();
    let mut done = within.start;
    let count = edits.partition_point(|(place, _)| place.start < within.end);
    for (place, replacement) in edits.drain(..count) {
        if place.start >= done {
            let replacement = replacement
                .map_err(|error| (text[..place.start].matches('\n').count() + 1, error))?;
            let place = if replacement.is_empty() { whole_lines(text, place) } else { place };
            result += &text[done..place.start.max(done)];
            result += &replacement;
            done = place.end.min(within.end);
        }
    }
    Ok(result + &text[done..within.end])
}

/// A place with its indentation and its line break, if nothing but a comment shares its lines.
pub fn whole_lines(text: &str, place: Range<usize>) -> Range<usize> {
    let before = text[..place.start].trim_end_matches([' ', '\t']);
    let rest = text[place.end..].split_inclusive('\n').next().unwrap_or_default();
    let is_alone = (before.is_empty() || before.ends_with('\n'))
        && (rest.trim().is_empty() || rest.starts_with(" // "));
    if is_alone {
        before.len()..place.end + rest.len()
    } else {
        place
    }
}
