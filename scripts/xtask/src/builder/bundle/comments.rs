//! What becomes of the comments in a *gap*, which is the text between two tokens.

/// Drops the doctests, which need the crate, and the fences around drawings.
pub fn without_doctests(gap: &str) -> String {
    let mut lines: Vec<&str> = Vec::new();
    // While a fence is open, whether it holds a doctest.
    let mut fence: Option<bool> = None;
    for line in gap.split_inclusive('\n') {
        match (doc_text(line), fence) {
            (Some(text), None) if text.starts_with("```") => {
                fence = Some(text != "```text");
                let opens_it = |line: &&str| matches!(doc_text(line), Some("" | "# Example"));
                while fence == Some(true) && lines.last().is_some_and(opens_it) {
                    lines.pop();
                }
            }
            (Some("```"), Some(_)) => fence = None,
            (Some(_), Some(true)) => {}
            _ => lines.push(line),
        }
    }
    lines.concat()
}

fn doc_text(line: &str) -> Option<&str> {
    let line = line.trim();
    Some(line.strip_prefix("///").or(line.strip_prefix("//!"))?.trim())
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
