//! What stands between the tokens of a bundle.

use super::tokens;
use anyhow::Result;

/// Once a packed line is this long, a break takes the place of the next space.
const WIDTH: usize = 140;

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
            Layout::Commented => indented(gap),
            _ if gap.is_empty() || result.is_empty() => String::new(),
            _ if token.is_empty() => "\n".into(),
            Layout::Bare => match gap.rsplit_once('\n') {
                Some((lines, last)) => {
                    let indent = &last[..last.len() - last.trim_start().len()];
                    indented(&format!(
                        "{}{indent}",
                        if lines.contains("\n\n") || lines.starts_with('\n') && lines.len() == 1 {
                            "\n\n"
                        } else {
                            "\n"
                        }
                    ))
                }
                None => " ".into(),
            },
            Layout::Packed if !tokens::would_merge(&text[previous], token) => String::new(),
            Layout::Packed => if column < WIDTH { " " } else { "\n" }.into(),
        };
        result += token;
        previous = place;
    }
    Ok(result)
}

/// A gap in ASCII, with a tab for each level of indentation, and no two blank lines in a row.
fn indented(gap: &str) -> String {
    // The spelling of a symbol must not end its comment.
    let ascii =
        |c: char| deunicode::deunicode_char(c).unwrap_or("?").replace(['\n', '\r', '*', '/'], " ");
    let spelt = |c: char| match c {
        '∪' => "union".into(),
        _ if c.is_ascii() => c.to_string(),
        _ => ascii(c),
    };
    let mut lines: Vec<String> = Vec::new();
    for (number, line) in gap.split('\n').enumerate() {
        let levels =
            if number == 0 { 0 } else { (line.len() - line.trim_start_matches(' ').len()) / 4 };
        if lines.len() > 1 && lines[lines.len() - 1].trim().is_empty() {
            let blank = lines.len() - 1;
            lines[blank].clear();
            if blank > 1 && lines[blank - 1].is_empty() {
                lines.pop();
            }
        }
        lines
            .push("\t".repeat(levels) + &line[4 * levels..].chars().map(spelt).collect::<String>());
    }
    lines.join("\n")
}
