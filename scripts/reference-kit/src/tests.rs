//! Reviews, on outputs as learners' programs really write them.

use crate::verbs::review;
use crate::{list, Reference, Result, Rng, Size};

/// Its review shows the numbers that reach it.
struct Echo;

impl Reference for Echo {
    const CONTEST: Size = Size { n: 9, value: 9 };
    const SHAPES: &'static [&'static str] = &[];

    fn generate(&self, _: &str, _: Size, _: &mut Rng) -> String {
        unreachable!("a review generates nothing")
    }

    fn answer(&self, _: &str) -> Result<String> {
        unreachable!("this review needs no answer")
    }

    fn review(&self, input: &str, output: &str) -> Option<String> {
        match input {
            "verbatim" => Some(output.into()),
            _ => list::review(|numbers| Some(format!("{numbers:?}")), 2, output),
        }
    }
}

fn said(output: impl AsRef<[u8]>) -> String {
    review(&Echo, b"", output.as_ref()).join("\n")
}

#[test]
fn any_layout_gives_the_same_numbers() {
    for output in ["0 -1", "0\r\n-1\r\n", "\u{FEFF}0 -1\n", "\n 0\t\t-1 \n\n"] {
        assert_eq!(said(output), "[0, -1]", "{output:?}");
    }
    let extremes = [i128::MIN, i128::MAX];
    assert_eq!(said(list::join(extremes, ' ')), format!("{extremes:?}"));
}

#[test]
fn too_few_or_too_many_numbers_are_counted() {
    for (n, found) in [(0, "0 numbers"), (1, "1 number"), (3, "3 numbers"), (999, "999 numbers")] {
        assert_eq!(said("7 ".repeat(n)), format!("Your output has {found}, but it must have 2."));
    }
}

#[test]
fn the_first_token_that_is_no_answer_is_shown() {
    for token in ["x", "-", "--1", "+1", "1,", "1.0", "1e+15", "Да", "١"] {
        let line = format!("Your token 2, \"{token}\", is not a whole number in plain digits.");
        assert_eq!(said(format!("1 {token} y")), line);
    }
    for token in ["01", "00", "-0", "-01"] {
        let line = format!("Your token 1, \"{token}\", has a needless 0 or sign at its start.");
        assert_eq!(said(token), line);
    }
    let start = "9".repeat(24);
    let line = format!("Your token 1, \"{start}\"..., has more digits than any answer.");
    assert_eq!(said("9".repeat(1000)), line);
    assert!(said("1\u{A0}2\u{202E}\x1b").contains(r#""1\u{a0}2\u{202e}\u{1b}""#));
}

#[test]
fn what_is_not_utf_8_gets_no_review() {
    assert_eq!(said(b"\xFF\xFE1\x00 \x002\x00"), "");
    assert!(review(&Echo, b"\xFF", b"1 2").is_empty());
}

#[test]
fn a_review_is_three_plain_lines_at_most() {
    let lines = review(&Echo, b"verbatim", b"a\x1b[2J\r\nb\tc\nd\x00\ne");
    assert_eq!(lines, [r"a\u{1b}[2J", r"b\tc", r"d\0"]);
}

#[test]
fn any_text_gets_one_short_line() {
    let long = "9".repeat(20);
    let pieces = ["0", "1", "-", " ", "\n", "\r", "\0", "\x1b", "\u{85}", "\u{FEFF}", "é", &long];
    let mut rng = Rng::with_seed(1);
    for _ in 0..20_000 {
        let output: String = (0..rng.usize(..40)).map(|_| *rng.choice(&pieces).unwrap()).collect();
        let line = said(&output);
        assert!((1..300).contains(&line.len()) && !line.contains(char::is_control), "{output:?}");
    }
}
