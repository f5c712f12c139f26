//! How a bundle looks: the order of its modules, and what stands between its tokens.

use super::tokens;
use anyhow::{ensure, Result};
use std::collections::HashSet;
use std::ops::Range;
use syn::spanned::Spanned;

/// The width of a line. Once a packed one is this long, a break takes the place of the next space.
const WIDTH: usize = 100;

#[derive(Clone, Copy)]
pub enum Layout {
    /// As it was written, but in ASCII, with tabs, with short blocks on one line, and without
    /// rustdoc's tests and links.
    Commented,
    /// The same without comments.
    Bare,
    /// Full lines, with only the spaces that are needed.
    Packed,
}

/// It fails rather than change a token.
pub fn lay_out(text: &str, layout: Layout) -> Result<String> {
    let places = tokens::places(text)?;
    let words: Vec<&str> = places.iter().map(|place| &text[place.clone()]).collect();
    // These can observe comments and spaces.
    let is_fixed = words.windows(3).any(|w| w[0] == "stringify" || w == ["doc", "=", "$"]);
    let (mut result, mut previous) = (String::new(), 0..0);
    let joints = joints_of_short_blocks(text, &places);
    for place in places.into_iter().chain(std::iter::once(text.len()..text.len())) {
        let (gap, token) = (&text[previous.end..place.start], &text[place.clone()]);
        result += &match layout {
            _ if gap.is_empty() => String::new(),
            _ if is_fixed => tidy(gap, &text[previous], token),
            Layout::Commented if joints.contains(&place.start) => " ".into(),
            Layout::Commented => tidy(&without_markup(gap), &text[previous], token),
            _ if result.is_empty() => String::new(),
            _ if token.is_empty() => "\n".into(),
            Layout::Bare => tidy(&without_comments(gap), &text[previous], token),
            Layout::Packed if !tokens::would_merge(&text[previous], token) => String::new(),
            Layout::Packed => {
                let column = result.len() - result.rfind('\n').map_or(0, |at| at + 1);
                if column < WIDTH { " " } else { "\n" }.into()
            }
        };
        result += token;
        previous = place;
    }
    ensure!(
        result.is_ascii() && tokens::texts(&result)? == words,
        "its layout would change a token"
    );
    Ok(result)
}

/// Where the second and the third line start, of each block that has three and would fit on one.
fn joints_of_short_blocks(text: &str, places: &[Range<usize>]) -> HashSet<usize> {
    let lines = places.chunk_by(|left, right| !text[left.end..right.start].contains('\n'));
    let lines: Vec<Range<usize>> = lines.map(|all| all[0].start..all[all.len() - 1].end).collect();
    let is_short = |three: &&[Range<usize>]| {
        let block = &text[three[0].start..three[2].end];
        let indentation = text[..three[0].start].bytes().rev().take_while(|&b| b == b' ').count();
        let width = indentation + three.iter().map(|line| line.len() + 1).sum::<usize>();
        let is_block = text[..three[0].end].ends_with('{') && &text[three[2].clone()] == "}";
        let is_branch = block.starts_with('}');
        is_block && !is_branch && width <= WIDTH && !block.contains("//") && !block.contains("/*")
    };
    lines.windows(3).filter(is_short).flat_map(|three| [three[1].start, three[2].start]).collect()
}

/// Drops the doctests in a gap, which need the crate, its links, and the fences around its drawings.
fn without_markup(gap: &str) -> String {
    let doc = |line: &'_ str| -> Option<String> {
        let line = line.trim();
        Some(line.strip_prefix("///").or(line.strip_prefix("//!"))?.trim().into())
    };
    // While a fence is open, whether it holds a doctest.
    let (mut lines, mut fence) = (Vec::<&str>::new(), None);
    for line in gap.split_inclusive('\n') {
        match (doc(line), fence) {
            (Some(text), None) if text.starts_with("```") => {
                fence = Some(text != "```text");
                let opens_it = |line: &&str| matches!(doc(line).as_deref(), Some("" | "# Example"));
                while fence == Some(true) && lines.last().is_some_and(opens_it) {
                    lines.pop();
                }
            }
            (Some(text), Some(_)) if text == "```" => fence = None,
            (Some(_), Some(true)) => {}
            _ => lines.push(line),
        }
    }
    without_links(&lines.concat())
}

/// Leaves the name of each link to an item, without its brackets and its path.
fn without_links(text: &str) -> String {
    let Some((before, link)) = text.split_once("[`") else { return text.into() };
    let Some((name, after)) = link.split_once("`]") else { return text.into() };
    let has_path = after.starts_with("(crate::") || after.starts_with("(super::");
    let after = after.split_once(')').filter(|_| has_path).map_or(after, |(_, rest)| rest);
    format!("{before}`{name}`{}", without_links(after))
}

/// One space, or else the gap's last line break, any blank line, and its indentation.
fn without_comments(gap: &str) -> String {
    let Some((_, last)) = gap.rsplit_once('\n') else { return " ".into() };
    let indentation = &last[..last.len() - last.trim_start().len()];
    format!("{}{indentation}", if gap.contains("\n\n") { "\n\n" } else { "\n" })
}

/// The text of a comment in ASCII.
pub fn respelt(text: &str) -> String {
    let spelt = |c: char| match c {
        _ if c.is_ascii() => c.to_string(),
        // The spelling of a symbol must not end its comment.
        _ => deunicode::deunicode_char(c).unwrap_or("?").replace(['\n', '\r', '*', '/'], " "),
    };
    text.chars().map(spelt).collect()
}

/// The gap between two tokens in ASCII, indented by tabs. It has at most one blank line in a row,
/// and none at the start or the end of a block.
fn tidy(gap: &str, left: &str, right: &str) -> String {
    let mut gap = respelt(gap);
    for (untidy, tidy) in
        [("\n    ", "\n\t"), ("\t    ", "\t\t"), ("\t\n", "\n"), ("\n\n\n", "\n\n")]
    {
        while gap.contains(untidy) {
            gap = gap.replace(untidy, tidy);
        }
    }
    if left == "{" && gap.starts_with("\n\n") || right == "}" && gap.trim().is_empty() {
        gap = gap.replacen("\n\n", "\n", 1);
    }
    gap
}

/// Puts the modules in `text` after the other items, at every depth, so that a reader meets a
/// function before its helpers. Only macros heed the order of items, and with those it stays.
pub fn top_down(text: &str) -> Result<String> {
    if text.contains("macro_rules") {
        return Ok(text.into());
    }
    let (mut others, mut modules, mut done) = (String::new(), String::new(), 0);
    for item in syn::parse_str::<syn::File>(text)?.items {
        if let syn::Item::Mod(syn::ItemMod { content: Some((braces, _)), .. }) = &item {
            let whole = tokens::whole_lines(text, item.span().byte_range());
            others += &text[done..whole.start];
            let body = braces.span.open().byte_range().end..braces.span.close().byte_range().start;
            let (head, tail) = (&text[whole.start..body.start], &text[body.end..whole.end]);
            modules += &format!("\n{head}{}{tail}", top_down(&text[body])?);
            done = whole.end;
        }
    }
    Ok(others + &text[done..] + &modules)
}
