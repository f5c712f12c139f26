//! Compares an output with the answer, and says in a few lines how they differ.

use super::{Rules, Tolerance};
use crate::text::{self, tokens};

/// Where an output first departs from the answer.
pub enum Mismatch {
    /// It lacks the answer's token with this index.
    Token { index: usize, expected: Vec<u8> },
    /// It goes on after the answer's last token.
    Surplus,
    /// Only its line breaks differ.
    Layout,
}

/// The tokens shown on each side of a wrong one, and the bytes shown of each.
const NEIGHBOURS: usize = 3;
const SHOWN: usize = 24;

const CTRL_Z: u8 = 0x1A;

/// `None` if the output is accepted. It does not ask the checker.
pub fn difference(answer: &[u8], output: &[u8], rules: &Rules) -> Option<(String, Mismatch)> {
    if answer == output {
        return None;
    }
    let (answer, output) = (text::unmarked(answer), text::unmarked(output));
    // An answer may have been saved by an old system. Only then is an output read in that way too.
    let (answer, output) = match answer.trim_ascii_end().ends_with(&[CTRL_Z]) {
        true => (without_ctrl_z(&answer), without_ctrl_z(&output)),
        false => (&*answer, &*output),
    };
    match token_difference(answer, output, rules.tolerance) {
        None if !rules.by_tokens => Some((layout_difference(answer, output)?, Mismatch::Layout)),
        difference => difference,
    }
}

/// The first word that the `output` has too many, if it holds the whole `answer` as well. A number is
/// no such word. A prompt may run into the token that follows it, as in `n:14`.
pub(super) fn stray_word(answer: &[u8], output: &[u8]) -> Option<String> {
    let (answer, output) = (text::unmarked(answer), text::unmarked(output));
    let mut wanted = tokens(&answer).peekable();
    let mut first: Option<&[u8]> = None;
    for token in tokens(&output) {
        let prompt = wanted.peek().and_then(|next| token.strip_suffix(*next));
        let prompt = prompt.filter(|it| matches!(it, [] | [.., b':' | b'=' | b'?' | b'>']));
        if prompt.is_some() {
            wanted.next();
        }
        let is_word = |stray: &&[u8]| !stray.is_empty() && finite(stray).is_none();
        first = first.or_else(|| Some(prompt.unwrap_or(token)).filter(is_word));
    }
    first.filter(|_| wanted.peek().is_none()).map(|token| show(token, 0))
}

fn without_ctrl_z(text: &[u8]) -> &[u8] {
    let is_padding = |byte: &&u8| **byte == CTRL_Z || byte.is_ascii_whitespace();
    &text[..text.len() - text.iter().rev().take_while(is_padding).count()]
}

fn parse<T: std::str::FromStr>(token: &[u8]) -> Option<T> {
    std::str::from_utf8(token).ok()?.parse().ok()
}

fn finite(token: &[u8]) -> Option<f64> {
    parse::<f64>(token).filter(|number| number.is_finite())
}

/// Whether both are finite numbers, and `found` is near enough.
fn is_near(expected: &[u8], found: &[u8], Tolerance(error): Tolerance) -> bool {
    let (Some(a), Some(b)) = (finite(expected), finite(found)) else { return false };
    let allowed = error * a.abs().max(1.0);
    match (parse::<i128>(expected), parse::<i128>(found)) {
        // A float cannot tell large whole numbers apart.
        (Some(a), Some(b)) => a.abs_diff(b) as f64 <= allowed,
        // Reading rounds, which must not fail an error of exactly the tolerance.
        _ => (a - b).abs() <= allowed + allowed.min(f64::EPSILON * a.abs().max(b.abs())),
    }
}

fn token_difference(
    answer: &[u8],
    output: &[u8],
    tolerance: Option<Tolerance>,
) -> Option<(String, Mismatch)> {
    type Pair<'a> = (Option<&'a [u8]>, Option<&'a [u8]>);
    let is_wrong = |pair: &Pair| match (*pair, tolerance) {
        ((Some(a), Some(b)), Some(tolerance)) => a != b && !is_near(a, b, tolerance),
        ((expected, found), _) => expected != found,
    };
    let is_case = |pair: Pair| pair.0.zip(pair.1).is_some_and(|(a, b)| a.eq_ignore_ascii_case(b));
    let (mut expected, mut found) = (tokens(answer), tokens(output));
    let pairs = std::iter::repeat_with(|| (expected.next(), found.next()));
    let pairs = pairs.take_while(|pair| *pair != (None, None));
    let mut wrong = pairs.enumerate().filter(|(_, pair)| is_wrong(pair));
    let (index, first @ (first_expected, first_found)) = wrong.next()?;
    let (count, only_case) = wrong
        .fold((1, is_case(first)), |(count, only), (_, pair)| (count + 1, only && is_case(pair)));

    // Both wrong tokens are shown from the same place, so that their difference is in view.
    let pair = first_expected.zip(first_found).unwrap_or_default();
    let alike = pair.0.iter().zip(pair.1).take_while(|(a, b)| a == b).count();
    let skipped = if alike + 4 > SHOWN { alike - SHOWN / 2 } else { 0 };
    let show_wrong = |token: &[u8]| show(token, skipped);
    let around = |text: &[u8]| {
        let from = index.saturating_sub(NEIGHBOURS);
        let near = tokens(text).enumerate().skip(from).take(index - from + NEIGHBOURS + 1);
        let mark = |(at, token)| {
            if at == index {
                format!("[{}]", show_wrong(token))
            } else {
                show(token, 0)
            }
        };
        near.map(mark).collect::<Vec<String>>().join(" ")
    };
    let or_end = |token: Option<&[u8]>| token.map_or("the end".to_string(), show_wrong);
    let text = format!(
        "token {}: expected {}, found {}; {count} of {} tokens differ{}\nexpected: {}\nfound:    {}",
        index + 1,
        or_end(first_expected),
        or_end(first_found),
        tokens(answer).count().max(tokens(output).count()),
        if only_case { ", but only in letter case" } else { "" },
        around(answer),
        around(output),
    );
    let lacking = |expected: &[u8]| Mismatch::Token { index, expected: expected.into() };
    Some((text, first_expected.map_or(Mismatch::Surplus, lacking)))
}

/// The lines of a text, without the blanks at their ends or at its end.
fn lines(text: &[u8], lone_cr_breaks: bool) -> impl Iterator<Item = &[u8]> {
    let lines = text.trim_ascii_end().split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end);
    let is_break = move |&byte: &u8| byte == b'\r' && lone_cr_breaks;
    lines.flat_map(move |line| line.split(is_break)).map(<[u8]>::trim_ascii_end)
}

/// For texts whose tokens match.
fn layout_difference(answer: &[u8], output: &[u8]) -> Option<String> {
    let has_lone_cr = lines(answer, false).any(|line| line.contains(&b'\r'));
    let mut pairs = lines(answer, has_lone_cr).zip(lines(output, has_lone_cr)).enumerate();
    let count = |line: &[u8]| tokens(line).count();
    let (line, (expected, found)) = pairs.find(|(_, (a, b))| a != b && count(a) != count(b))?;
    let before = lines(answer, has_lone_cr).take(line).map(count).sum::<usize>()
        + count(expected).min(count(found));
    Some(format!(
        "the tokens match, but the layout differs on line {}, before token {}; \
         --tokens ignores it",
        line + 1,
        before + 1
    ))
}

/// A few bytes of a token, after the `skipped` ones. No character is cut in two.
fn show(token: &[u8], skipped: usize) -> String {
    let is_within_character = |at: usize| token.get(at).is_some_and(|byte| byte >> 6 == 0b10);
    let border = |at: usize| (at..at + 3).find(|&at| !is_within_character(at)).unwrap_or(at + 3);
    let start = if skipped == 0 { 0 } else { border(skipped) };
    let end = border(skipped + SHOWN).min(token.len());
    let dots = |is_cut: bool| if is_cut { "..." } else { "" };
    format!("{}{}{}", dots(start > 0), text::visible(&token[start..end]), dots(end < token.len()))
}

#[cfg(test)]
mod tests {
    use super::{difference, Rules, Tolerance};

    fn by_lines(answer: &str, output: &str) -> Option<String> {
        difference(answer.as_bytes(), output.as_bytes(), &Rules::USUAL).map(|(text, _)| text)
    }

    #[test]
    fn an_answer_may_have_old_line_ends_and_a_final_ctrl_z() {
        for answer in
            ["1 2\r3\r", "1 2 \r3\n", "1 2\r\r\n3", "1 2\n3\x1a", "1 2\r\n3\r\n\x1a\x1a\n"]
        {
            assert_eq!(by_lines(answer, "1 2\n3\n"), None, "{answer:?}");
            assert_eq!(by_lines(answer, &format!("{answer}\n")), None, "{answer:?}");
            assert!(by_lines(answer, "1 2 3\n").is_some(), "{answer:?}");
        }
        for output in ["1 2\r3\r", "1 2\n3\n\x1a"] {
            assert!(by_lines("1 2\n3\n", output).is_some(), "{output:?}");
        }
    }

    #[test]
    fn numbers_match_within_the_tolerance_and_nothing_else_does() {
        for (error, answer, output, accepted) in [
            (1e-6, "0.5", "0.500001", true),
            (1e-6, "0.5", "0.5000011", false),
            (1e-6, "0", "-1e-6", true),
            (1e-6, "3.14159", "0", false),
            (1e-6, "3.14159", "7", false),
            (1e-6, "1000000000", "1000000999.5", true),
            (1e-6, "1000000000", "1000001001", false),
            (0.5, "10", "20", false),
            (1e-6, "yes 1.0\n2", "yes 1.0000001\n2.", true),
            (1e-6, "yes 1.0\n2", "yes 1.0000001 2.", false),
            (1e-6, "yes", "YES", false),
            (1e-6, "1", "1 1", false),
            (1e-6, "1", "1x", false),
            (0.0, "9007199254740993", "9007199254740992", false),
            (0.0, "1.50", "1.5", true),
            (1e300, "1e300", "inf", false),
            (1e300, "1e300", "1e999", false),
            (1e300, "1", "nan", false),
            (1e300, "inf", "1", false),
            (1e300, "nan", "1", false),
        ] {
            let rules = Rules { tolerance: Some(Tolerance(error)), ..Rules::USUAL };
            let found = difference(answer.as_bytes(), output.as_bytes(), &rules);
            assert_eq!(found.is_none(), accepted, "{answer} and {output} within {error}");
        }
    }

    #[test]
    fn a_difference_in_letter_case_alone_says_so() {
        assert!(by_lines("YES 1 No", "yes 1 NO").unwrap().contains("only in letter case"));
        for output in ["yes 2 NO", "yes 1", "yes 1 No No"] {
            assert!(!by_lines("YES 1 No", output).unwrap().contains("letter case"));
        }
    }

    #[test]
    fn marks_and_line_ends_are_ignored_on_either_side() {
        for other in ["1 2\n3", "\u{FEFF}1 2\r\n3\r\n", "1 2 \t\n3 \n\n \r\n"] {
            assert_eq!(by_lines("1 2\n3\n", other).or(by_lines(other, "1 2\n3\n")), None);
        }
        for utf16 in [b"\xFF\xFE7\0\r\0\n\0", b"\xFE\xFF\x007\0\r\0\n"] {
            assert!(difference(utf16, b"7\n", &Rules::USUAL).is_none());
            assert!(difference(utf16, b"8\n", &Rules::USUAL).is_some());
        }
        // Two words in an old encoding, with and without a mark.
        assert!(difference(b"\xC4\xE0", b"\xCD\xE5", &Rules::USUAL).is_some());
        assert!(difference(b"\xEF\xBB\xBF\xC4", b"\xEF\xBB\xBF\xCD", &Rules::USUAL).is_some());
    }

    #[test]
    fn the_blanks_within_a_line_do_not_count() {
        for other in ["1  2\n3", "1\t2\n3", " 1 \t 2\n\t3"] {
            assert_eq!(by_lines("1 2\n3\n", other).or(by_lines(other, "1 2\n3\n")), None);
        }
    }

    #[test]
    fn tokens_are_shown_as_they_are_and_where_they_differ() {
        let first_line = |answer: &str, output: &str| {
            by_lines(answer, output).unwrap().split_once(';').unwrap().0.to_string()
        };
        assert_eq!(first_line("Да", "Нет"), "token 1: expected Да, found Нет");
        assert_eq!(first_line("1", "1\u{A0}\x1b"), r"token 1: expected 1, found 1\u{a0}\u{1b}");
        for letter in ["7", "я", "李", "🙂"] {
            for alike in 0..60 {
                let token = |middle: &str| letter.repeat(alike) + middle + &letter.repeat(40);
                let line = first_line(&token("a🙂"), &token("b🙂"));
                let (expected, found) = line["token 1: expected ".len()..].split_once(',').unwrap();
                assert!(expected.contains('a') && found.contains('b'), "{line}");
                assert!(!line.contains('\\') && line.len() < 100, "{line}");
            }
        }
    }

    #[test]
    fn a_wrong_layout_passes_only_by_tokens() {
        let cases = [("1\n2\n3", 1, 2), ("1 2 3", 1, 3), ("1 2\n\n3", 2, 3), ("\n1 2\n3", 1, 1)];
        for (output, line, token) in cases {
            let detail = by_lines("1 2\n3\n", output).unwrap();
            assert!(detail.contains(&format!("line {line}, before token {token};")), "{detail}");
            let by_tokens = Rules { by_tokens: true, ..Rules::USUAL };
            assert!(difference(b"1 2\n3\n", output.as_bytes(), &by_tokens).is_none());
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
