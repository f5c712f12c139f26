//! Formats a bundle: as `prettyplease` does, but with tabs and wider lines, to save bytes.

const WIDTH: usize = 120;

struct Line {
    depth: usize,
    code: String,
}

/// No literal in `file` may span lines.
pub fn print(file: &syn::File) -> String {
    let mut lines: Vec<Line> = Vec::new();
    for line in prettyplease::unparse(file).lines() {
        let code = line.trim_start().to_string();
        lines.push(Line { depth: (line.len() - code.len()) / 4, code });
        while let Some((first, code)) = joined(&lines) {
            lines.truncate(first + 1);
            lines[first].code = code;
        }
    }
    let mut text = String::new();
    for (index, Line { depth, code }) in lines.iter().enumerate() {
        let is_item = *depth == 0 || code.starts_with("fn ") || code.starts_with("#[");
        if is_item && index > 0 && lines[index - 1].code.ends_with('}') && !code.starts_with('}') {
            text.push('\n');
        }
        text += &format!("{}{code}\n", "\t".repeat(*depth));
    }
    text
}

/// If the last line continues or closes something short: where that starts, and all of it as one.
fn joined(lines: &[Line]) -> Option<(usize, String)> {
    let (last, earlier) = lines.split_last()?;
    let (first, code) = if last.code.starts_with([')', ']', '}']) {
        let first = earlier.iter().rposition(|line| line.depth != last.depth + 1)?;
        let (opener, inner) = (&earlier[first], &earlier[first + 1..]);
        let is_list =
            inner.iter().all(|line| line.code.ends_with(',') && !line.code.contains("=>"));
        let is_whole = opener.depth == last.depth && opener.code.ends_with(['(', '[', '{']);
        let is_branch = opener.code.starts_with(['}', ')']) || last.code.ends_with('{');
        if !is_whole || is_branch && last.code.starts_with('}') || !(is_list || inner.len() == 1) {
            return None;
        }
        let inner = inner.iter().map(|line| &*line.code).collect::<Vec<&str>>().join(" ");
        let gap = if opener.code.ends_with('{') { " " } else { "" };
        (first, [&opener.code, gap, inner.trim_end_matches(','), gap, &last.code].concat())
    } else {
        let before = earlier.last()?;
        let gap = match last.code.split(' ').next()? {
            word if word.starts_with('.') && !word.starts_with("..") => "",
            "&&" | "||" | "+" | "|" | "^" | "=" | "!=" | "{" => " ",
            _ => return None,
        };
        if last.code != "{" && last.code.ends_with(['(', '[', '{'])
            || before.code.ends_with([';', ',', '{', '('])
        {
            return None;
        }
        (earlier.len() - 1, [&before.code, gap, &last.code].concat())
    };
    (4 * lines[first].depth + code.len() <= WIDTH).then_some((first, code))
}
