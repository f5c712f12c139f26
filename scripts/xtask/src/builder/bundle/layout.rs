//! What stands between a bundle's tokens.

use super::comments::{respelt, without_doctests};
use super::tokens;
use anyhow::{ensure, Result};

/// Once a packed line is this long, a break takes the place of the next space.
const WIDTH: usize = 200;

#[derive(Clone, Copy)]
pub enum Layout {
    /// As it was written, but in ASCII, with tabs, and without rustdoc's tests.
    Commented,
    /// Full lines, with only the spaces that are needed.
    Packed,
}

/// It fails rather than change a token.
pub fn lay_out(text: &str, layout: Layout) -> Result<String> {
    let places = tokens::places(text)?;
    let words: Vec<&str> = places.iter().map(|place| &text[place.clone()]).collect();
    // These can observe comments and spaces.
    let is_fixed = words.windows(3).any(|w| w[0] == "stringify" || w == ["doc", "=", "$"]);
    let mut result = String::new();
    let mut previous = 0..0;
    for place in places.into_iter().chain(std::iter::once(text.len()..text.len())) {
        let gap = &text[previous.end..place.start];
        let token = &text[place.clone()];
        result += &match layout {
            _ if gap.is_empty() => String::new(),
            _ if is_fixed => tidy(gap, &text[previous], token),
            Layout::Commented => tidy(&without_doctests(gap), &text[previous], token),
            Layout::Packed if result.is_empty() => String::new(),
            Layout::Packed if token.is_empty() => "\n".into(),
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
