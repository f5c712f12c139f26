//! Compares an output with the answer, and says in a few lines how they differ.

use std::borrow::Cow;

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// Lines must match, but for their ends and for blank lines at the end.
    Lines,
    /// Only the tokens must match.
    Tokens,
}

impl Layout {
    pub fn or_tokens(self, tokens: bool) -> Layout {
        if tokens {
            Layout::Tokens
        } else {
            self
        }
    }

    pub fn accepts(self, answer: &[u8], output: &[u8]) -> bool {
        difference(answer, output, self).is_none()
    }
}

/// The first token of the answer that an output lacks.
pub struct WrongToken {
    pub index: usize,
    pub expected: Vec<u8>,
}

/// The tokens shown on each side of a wrong one, and the bytes shown of each.
const NEIGHBOURS: usize = 3;
const SHOWN: usize = 24;

pub fn difference(
    answer: &[u8],
    output: &[u8],
    layout: Layout,
) -> Option<(String, Option<WrongToken>)> {
    if answer == output {
        return None;
    }
    let (answer, output) = (without_mark(answer), without_mark(output));
    match token_difference(&answer, &output) {
        None if layout == Layout::Lines => Some((layout_difference(&answer, &output)?, None)),
        difference => difference,
    }
}

fn without_mark(bytes: &[u8]) -> Cow<'_, [u8]> {
    let unit = match bytes {
        [0xFF, 0xFE, ..] if bytes.len() % 2 == 0 => u16::from_le_bytes,
        [0xFE, 0xFF, ..] if bytes.len() % 2 == 0 => u16::from_be_bytes,
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => return rest.into(),
    };
    let units: Vec<u16> = bytes[2..].chunks(2).map(|pair| unit([pair[0], pair[1]])).collect();
    String::from_utf16_lossy(&units).into_bytes().into()
}

fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

fn token_difference(answer: &[u8], output: &[u8]) -> Option<(String, Option<WrongToken>)> {
    let (mut expected, mut found) = (tokens(answer), tokens(output));
    let pairs = std::iter::repeat_with(|| (expected.next(), found.next()));
    let pairs = pairs.take_while(|pair| *pair != (None, None));
    let mut wrong = pairs.enumerate().filter(|(_, (expected, found))| expected != found);
    let ((index, (first_expected, first_found)), count) = (wrong.next()?, 1 + wrong.count());

    let around = |text: &[u8]| {
        let from = index.saturating_sub(NEIGHBOURS);
        let near = tokens(text).enumerate().skip(from).take(index - from + NEIGHBOURS + 1);
        let mark =
            |(at, token)| if at == index { format!("[{}]", show(token)) } else { show(token) };
        near.map(mark).collect::<Vec<String>>().join(" ")
    };
    let or_end = |token: Option<&[u8]>| token.map_or("the end".to_string(), show);
    let text = format!(
        "token {}: expected {}, found {}; {count} of {} tokens differ\nexpected: {}\nfound:    {}",
        index + 1,
        or_end(first_expected),
        or_end(first_found),
        tokens(answer).count().max(tokens(output).count()),
        around(answer),
        around(output),
    );
    Some((text, first_expected.map(|expected| WrongToken { index, expected: expected.into() })))
}

/// For texts with the same tokens.
fn layout_difference(answer: &[u8], output: &[u8]) -> Option<String> {
    fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
        text.trim_ascii_end().split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end)
    }
    let mut pairs = lines(answer).zip(lines(output)).enumerate();
    let (line, (expected, found)) = pairs.find(|(_, (expected, found))| expected != found)?;
    let same = expected.iter().zip(found).take_while(|(a, b)| a == b).count();
    let before = lines(answer).take(line).chain([&expected[..same]]).flat_map(tokens).count();
    Some(format!(
        "the tokens match, but the layout differs on line {}, before token {}; --tokens ignores it",
        line + 1,
        before + 1
    ))
}

fn show(token: &[u8]) -> String {
    let rest = if token.len() > SHOWN { "..." } else { "" };
    format!("{}{rest}", token[..token.len().min(SHOWN)].escape_ascii())
}

#[cfg(test)]
mod tests {
    use super::{difference, Layout};

    fn by_lines(answer: &str, output: &str) -> Option<String> {
        difference(answer.as_bytes(), output.as_bytes(), Layout::Lines).map(|(text, _)| text)
    }

    #[test]
    fn marks_and_line_ends_are_ignored_on_either_side() {
        for other in ["1 2\n3", "\u{FEFF}1 2\r\n3\r\n", "1 2 \t\n3 \n\n \r\n"] {
            assert_eq!(by_lines("1 2\n3\n", other).or(by_lines(other, "1 2\n3\n")), None);
        }
        assert!(Layout::Lines.accepts(b"\xFF\xFE7\0\r\0\n\0", b"7\n"));
    }

    #[test]
    fn a_wrong_layout_passes_only_by_tokens() {
        let cases = [
            ("1\n2\n3", 1, 2),
            ("1 2 3", 1, 3),
            ("1  2\n3", 1, 2),
            ("1 2\n\n3", 2, 3),
            (" 1 2\n3", 1, 1),
        ];
        for (output, line, token) in cases {
            let detail = by_lines("1 2\n3\n", output).unwrap();
            assert!(detail.contains(&format!("line {line}, before token {token};")), "{detail}");
            assert!(Layout::Tokens.accepts(b"1 2\n3\n", output.as_bytes()));
        }
    }

    #[test]
    fn a_difference_names_its_first_token_and_counts_all() {
        assert_eq!(
            by_lines("1 2 3 4 5 6 7 8 9", "1 2 3 4 0 6 7 8 0 0").unwrap(),
            "token 5: expected 5, found 0; 3 of 10 tokens differ\n\
             expected: 2 3 4 [5] 6 7 8\n\
             found:    2 3 4 [0] 6 7 8"
        );
        assert!(by_lines("1 2", "")
            .unwrap()
            .starts_with("token 1: expected 1, found the end; 2 of 2"));
    }

    #[test]
    fn a_difference_stays_short_on_a_huge_line() {
        let answer = "1234567 ".repeat(1 << 20);
        for output in [answer.replace('7', "8"), answer.replace(' ', "\x1b")] {
            let detail = by_lines(&answer, &output).unwrap();
            assert!(detail.len() < 300 && detail.contains("1048576 of 1048576"), "{detail}");
        }
    }
}
