//! What stands between the tokens of a bundle.

use super::tokens;
use anyhow::Result;

/// Once a packed line is this long, a break takes the place of the next space.
const WIDTH: usize = 160;

#[derive(Clone, Copy)]
pub enum Layout {
    /// As it was written, but in ASCII and with tabs.
    Commented,
    /// The same without comments.
    Bare,
    /// Full lines, with only the spaces that are needed.
    Packed,
}

pub fn lay_out(text: &str, layout: Layout) -> Result<String> {
    let (mut result, mut previous) = (String::new(), 0..0);
    for place in tokens::places(text)?.into_iter().chain(std::iter::once(text.len()..text.len())) {
        let (gap, token) = (&text[previous.end..place.start], &text[place.clone()]);
        let column = result.len() - result.rfind('\n').map_or(0, |at| at + 1);
        result += &match layout {
            Layout::Commented => tidy(gap),
            _ if gap.is_empty() || result.is_empty() => String::new(),
            _ if token.is_empty() => "\n".into(),
            Layout::Bare => without_comments(gap),
            Layout::Packed if !tokens::would_merge(&text[previous], token) => String::new(),
            Layout::Packed => if column < WIDTH { " " } else { "\n" }.into(),
        };
        result += token;
        previous = place;
    }
    Ok(result)
}

/// One space, or else the gap's last line break, any blank line, and its indentation.
fn without_comments(gap: &str) -> String {
    let Some((_, last)) = gap.rsplit_once('\n') else { return " ".into() };
    let indentation = &last[..last.len() - last.trim_start().len()];
    tidy(&format!("{}{indentation}", if gap.contains("\n\n") { "\n\n" } else { "\n" }))
}

/// A gap in ASCII, indented by tabs, and with at most one blank line in a row.
fn tidy(gap: &str) -> String {
    let spelt = |c: char| match c {
        _ if c.is_ascii() => c.to_string(),
        '∪' => "union".into(),
        // The spelling of a symbol must not end its comment.
        _ => deunicode::deunicode_char(c).unwrap_or("?").replace(['\n', '\r', '*', '/'], " "),
    };
    let mut gap: String = gap.chars().map(spelt).collect();
    for (untidy, tidy) in
        [("\n    ", "\n\t"), ("\t    ", "\t\t"), ("\t\n", "\n"), ("\n\n\n", "\n\n")]
    {
        while gap.contains(untidy) {
            gap = gap.replace(untidy, tidy);
        }
    }
    gap
}
