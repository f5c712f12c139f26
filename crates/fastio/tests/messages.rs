//! What the reader says about bad input.

use fastio::{Field, Reader};
use std::io::{self, Read};

fn message(input: impl Read) -> String {
    Reader::new(input).list(&Field::new("x", 2..=99), 3).unwrap_err().to_string()
}

#[test]
fn each_kind_of_bad_number_is_named() {
    let kinds = [
        ("1", "is too small"),
        ("100", "is too large"),
        ("+18446744073709551618", "is too large"),
        ("-5", "is negative"),
        ("5,6", "holds a comma (separate numbers with spaces)"),
        ("5.0", "is not a whole number in digits"),
        ("1e1", "is not a whole number in digits"),
        ("++5", "is not a whole number in digits"),
        ("+", "is not a whole number in digits"),
        ("５", "is not a whole number in digits"),
    ];
    for (token, cause) in kinds {
        assert_eq!(
            message(format!("7\r\n8\r\n{token}\r\n").as_bytes()),
            format!(
                "line 3, number 3: x3 = \"{token}\" {cause}; expected a whole number from 2 to 99"
            )
        );
    }
}

#[test]
fn what_cannot_be_seen_is_escaped() {
    assert!(message("4\u{200B}2".as_bytes()).contains(r#""4\u{200b}2""#));
    assert!(message("\x1b[2J\0".as_bytes()).contains(r#""\u{1b}[2J\0""#));
}

#[test]
fn an_endless_token_is_refused_and_cut_short() {
    let expected = format!("line 1, number 1: x1 = \"{}\"... is too long;", "0".repeat(24));
    assert!(message(io::repeat(b'0')).starts_with(&expected));
}

#[test]
fn a_list_takes_no_memory_for_numbers_that_never_arrive() {
    let error = Reader::new(&b"5"[..]).list(&Field::new("x", 0..=9), usize::MAX).unwrap_err();
    assert!(error.to_string().contains("announced, 1 found"), "{error}");
}

#[test]
fn a_batch_never_wraps() {
    let field = Field::new("x", 0..=u64::MAX);
    let error = Reader::new(&b"4294967297"[..]).batches(&field, 1, |_| Ok(())).unwrap_err();
    assert_eq!(error.to_string(), "line 1, number 1: x1 = \"4294967297\" is too large");
}

#[test]
fn a_failed_read_is_no_end_of_input() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::new(io::ErrorKind::Other, "bad sector"))
        }
    }
    assert_eq!(message(b"7 8 9".chain(Broken)), "cannot read: bad sector");
}

#[test]
fn a_signed_number_is_checked_like_any_other() {
    let read =
        |text: &str| Reader::new(text.as_bytes()).signed_list(&Field::signed("x", -9..=9), 2);
    assert_eq!(read("-9 +9").unwrap(), [-9, 9]);
    for (token, cause) in [
        ("-10", "is too small"),
        ("-9223372036854775809", "is too small"),
        ("10", "is too large"),
        ("18446744073709551617", "is too large"),
        ("--1", "is not a whole number in digits"),
        ("-", "is not a whole number in digits"),
        ("\u{2212}1", "is not a whole number in digits"),
    ] {
        assert_eq!(
            read(&format!("-0\n{token}\n")).unwrap_err().to_string(),
            format!(
                "line 2, number 2: x2 = \"{token}\" {cause}; expected a whole number from -9 to 9"
            )
        );
    }
}

#[test]
fn a_range_may_be_all_negative_and_in_the_statements_words() {
    let field = Field::signed("x", -9..=-5).worded("-9 to -k".into());
    let error = Reader::new(&b"-2"[..]).signed(&field).unwrap_err().to_string();
    assert!(
        error.ends_with("\"-2\" is too large; expected a whole number from -9 to -k"),
        "{error}"
    );
}

#[test]
fn a_read_that_would_block_is_tried_again() {
    struct Late(bool);
    impl Read for Late {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            match std::mem::replace(&mut self.0, true) {
                false => Err(io::ErrorKind::WouldBlock.into()),
                true => Ok(0),
            }
        }
    }
    let mut reader = Reader::new(b"4".chain(Late(false)).chain(&b"2"[..]));
    assert_eq!(reader.count("n", 0..=99).unwrap(), 42);
}
