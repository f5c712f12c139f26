//! The reader against its model, on both paths. What needs no private access is in `tests/`.

use crate::model::{check, Pieces};
use crate::{Field, Reader};
use fastrand::Rng;

const BLANKS: &[&str] =
    &[" ", "\n", "\r\n", "\r", "\t", " \r\n", "\u{A0}", "\u{3000}", "\u{200B} "];
const ODDITIES: &[&str] = &[
    "+", "-", "0", ",", ".", "/", ":", "x", "\0", "\x0b", "\x1a", "\u{200B}", "\u{FEFF}", "é", "😀",
];

fn number(width: u32, rng: &mut Rng) -> String {
    rng.u64(10u64.pow(width - 1)..=10u64.saturating_pow(width) - 1).to_string()
}

/// Runs of like numbers, as real inputs have them.
fn runs(rng: &mut Rng) -> String {
    let mut text = String::new();
    for _ in 0..rng.usize(..6) {
        let (width, blank) = (rng.u32(1..=9), BLANKS[rng.usize(..BLANKS.len())]);
        let gap = blank.repeat(if rng.bool() { 1 } else { rng.usize(1..12) });
        (0..rng.usize(..50)).for_each(|_| text += &(number(width, rng) + &gap));
    }
    text
}

fn check_at_random(bytes: &[u8], rng: &mut Rng) {
    let range = [0..=u64::MAX, 0..=999_999_999, 3..=99_000_000, 0..=9900][rng.usize(..4)].clone();
    let most = [1, 4, 100, 5000][rng.usize(..4)];
    let sizes: Vec<usize> = (0..300).map(|_| rng.usize(..=most)).collect();
    check(bytes, range, [7, 12, 130, 800, 10_000][rng.usize(..5)], &sizes);
}

#[test]
fn every_width_slides_over_every_buffer_boundary() {
    let mut rng = Rng::with_seed(1);
    for width in 1..=20 {
        for blank in [" ", "\r\n"] {
            let numbers: Vec<String> = (0..60).map(|_| number(width, &mut rng)).collect();
            for shift in 0..=200 {
                let text = " ".repeat(shift) + &numbers.join(blank);
                check(text.as_bytes(), 0..=u64::MAX, 800, &[]);
            }
        }
    }
}

#[test]
fn every_byte_at_every_place_of_a_run_is_noticed() {
    for unit in ["7 ", "1234567 ", "12345678\r\n"] {
        let clean = unit.repeat(30).into_bytes();
        for place in 0..12 * unit.len() {
            for byte in 0..=255 {
                let mut bytes = clean.clone();
                bytes[place] = byte;
                check(&bytes, 0..=u64::MAX, 10_000, &[]);
            }
        }
    }
}

#[test]
fn damaged_runs_match_the_model_in_every_encoding() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..4000 {
        let mut chars: Vec<String> = runs(&mut rng).chars().map(String::from).collect();
        for _ in 0..rng.usize(..3) {
            chars.insert(rng.usize(..=chars.len()), ODDITIES[rng.usize(..ODDITIES.len())].into());
        }
        let marked = format!("\u{FEFF}{}", chars.concat());
        let mut bytes: Vec<u8> = match rng.u8(..5) {
            0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            2 => marked.into_bytes(),
            _ => chars.concat().into_bytes(),
        };
        bytes.truncate(bytes.len().saturating_sub(rng.usize(..3)));
        check_at_random(&bytes, &mut rng);
    }
}

#[test]
fn random_bytes_match_the_model() {
    let mut rng = Rng::with_seed(3);
    let likely = b"0123456789  \n\r+\xC2\xA0\xE2\x80\x8B\xFF\xFE\0";
    for _ in 0..20_000 {
        let mut byte =
            || if rng.u8(..20) == 0 { rng.u8(..) } else { likely[rng.usize(..likely.len())] };
        let bytes: Vec<u8> = (0..40).map(|_| byte()).collect();
        check_at_random(&bytes[..rng.usize(..40)], &mut rng);
    }
}

#[test]
fn a_token_may_have_4096_bytes_and_no_more() {
    for zeros in 4090..4100 {
        check(format!("1 {}7 8", "0".repeat(zeros)).as_bytes(), 0..=9, 1000, &[]);
    }
}

#[test]
#[cfg(target_arch = "x86_64")]
fn the_vector_path_takes_a_clean_run() {
    let (text, mut out) = ("123\r\n".repeat(99), [0; 64]);
    let count = crate::avx2::parse_run(text.as_bytes(), 3, 5, &Field::new("x", 0..=999), &mut out);
    let expected = if is_x86_feature_detected!("avx2") { (64, [123; 64]) } else { (0, [0; 64]) };
    assert_eq!((count, out), expected);
}

#[test]
fn only_leftovers_that_have_arrived_and_show_are_reported() {
    let cases: [(&[u8], usize, bool); 6] = [
        (b"1 2", 3, true),
        (b"1 2", 2, false),
        (b"1 \xFF", 3, true),
        (b"1 \xC2\xA0", 3, false),
        (b"1\x1a2", 3, true),
        ("1\r\n\u{200B}\u{A0}\x1a".as_bytes(), 99, false),
    ];
    for (bytes, first_read, warns) in cases {
        let mut reader = Reader::new(Pieces(bytes, [first_read].into_iter()));
        assert_eq!(reader.number(&Field::new("x", 0..=9)).unwrap(), 1);
        assert_eq!(reader.source.has_leftovers(), warns, "{bytes:?}");
    }
}
