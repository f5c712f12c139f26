//! The reader against its model, on both paths. What needs no private access is in `tests/`.

use crate::ahead::{Ahead, CAPACITY};
#[cfg(unix)]
use crate::{input::Input, source::Source, Reader};
use crate::{model::check, refill::refill, Field};
use fastrand::Rng;

const BLANKS: &[&str] =
    &[" ", "\n", "\r\n", "\r", "\t", " \r\n", "\u{A0}", "\u{3000}", "\u{200B} "];
const ODDITIES: &[&str] = &[
    "+", "-", "0", ",", ".", "/", ":", "x", "\0", "\x0b", "\x1a", "\u{200B}", "\u{FEFF}", "é", "😀",
];

fn number(width: u32, rng: &mut Rng) -> String {
    rng.u64(10u64.pow(width - 1)..=10u64.saturating_pow(width) - 1).to_string()
}

/// Runs of like numbers, and of mixed widths.
fn runs(rng: &mut Rng) -> String {
    let mut text = String::new();
    for _ in 0..rng.usize(..6) {
        let width = rng.u32(1..=9);
        let blank = BLANKS[rng.usize(..BLANKS.len())];
        let gap = blank.repeat(if rng.bool() { 1 } else { rng.usize(1..12) });
        let signs: [&[&str]; 5] = [&["-"], &["+"], &["+"], &["", "+"], &["", "+", "-"]];
        let signs = *signs.get(rng.usize(..25)).unwrap_or(&&[""][..]);
        let spread = [0, 0, 3, 11][rng.usize(..4)];
        for _ in 0..rng.usize(..50) {
            let sign = signs[rng.usize(..signs.len())];
            text += &format!("{sign}{}{gap}", number(width + rng.u32(..=spread), rng));
        }
    }
    text
}

fn check_at_random(bytes: &[u8], rng: &mut Rng) {
    let range = [0..=u64::MAX, 0..=999_999_999, 3..=99_000_000, 0..=9900][rng.usize(..4)].clone();
    let most = [1, 4, 100, 5000][rng.usize(..4)];
    let sizes: Vec<usize> = (0..300).map(|_| rng.usize(..=most)).collect();
    check(bytes, range, [1, 3, 32, 200, 2500][rng.usize(..5)], &sizes);
}

#[test]
fn every_width_slides_over_every_buffer_boundary() {
    let mut rng = Rng::with_seed(1);
    for width in 1..=20 {
        for blank in [" ", "\r\n"] {
            let numbers: Vec<String> = (0..60).map(|_| number(width, &mut rng)).collect();
            for shift in (0..=200).step_by(if width > 9 { 3 } else { 1 }) {
                let text = " ".repeat(shift) + &numbers.join(blank);
                check(text.as_bytes(), 0..=u64::MAX, 200, &[]);
            }
        }
    }
}

#[test]
#[cfg_attr(not(feature = "memchr"), ignore = "it has run with the features; .ci/run does both")]
fn every_byte_at_every_place_of_a_run_is_noticed() {
    let damage = |unit: &str| {
        let clean = unit.repeat(160 / unit.len()).into_bytes();
        for place in 0..100 {
            for byte in 0..=255 {
                let mut bytes = clean.clone();
                bytes[place] = byte;
                check(&bytes, 0..=u64::MAX, 200, &[]);
            }
        }
    };
    std::thread::scope(|threads| {
        for unit in ["7 ", "1234567 ", "12345678\r\n", "1234567890123456789 1\t", "+5 -6 77 "] {
            threads.spawn(move || damage(unit));
        }
    });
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
fn numbers_around_every_limit_are_exact() {
    let limits =
        (0..=25).map(|k| 10u128.pow(k)).chain([1 << 32, 1 << 63, 1 << 64, 1844 * 10u128.pow(16)]);
    for value in limits.flat_map(|limit| [limit - 1, limit, limit + 1]) {
        for (zeros, sign) in [0, 1, 5, 8, 16, 30]
            .map(|zeros| "0".repeat(zeros))
            .iter()
            .flat_map(|z| [(z, ""), (z, "-")])
        {
            let text = format!("5 6 {sign}{zeros}{value}{}", " 77".repeat(60));
            check(text.as_bytes(), 0..=u64::MAX, 10_000, &[]);
        }
    }
}

#[test]
fn a_number_at_a_border_of_the_fast_path_is_exact_wherever_it_stands() {
    let digits = [18, 19, 20, 21].map(|width| "9".repeat(width));
    let extremes = [i64::MIN as i128, i64::MAX as i128, u64::MAX as i128];
    let around = extremes.iter().flat_map(|it| [it - 1, *it, it + 1]).map(|it| it.to_string());
    let odd = ["0", "-0", "-", "--1", "-+1", "-1", "1-", "1-1", "- 1", "+1"].map(String::from);
    for token in around.chain(digits).chain(odd) {
        for blanks in [1, 2, 15, 16, 17, 18, 19] {
            let text = format!("5{}{token} 6{}", " ".repeat(blanks), " 77".repeat(20));
            // The first read ends anywhere before, in or after the token.
            for first_read in 1..=text.len() {
                check(text.as_bytes(), 0..=u64::MAX, 200, &[first_read]);
            }
        }
    }
}

#[test]
fn more_numbers_than_are_parsed_ahead_at_once_match_the_model() {
    let mut rng = Rng::with_seed(4);
    for (least, most) in [(1, 1), (1, 2), (7, 7), (1, 19)] {
        let text: String =
            (0..40_000).map(|_| number(rng.u32(least..=most), &mut rng) + " ").collect();
        check(text.as_bytes(), 0..=u64::MAX, crate::text::READ_SIZE, &[]);
    }
}

#[test]
fn the_queue_may_be_filled_to_any_length_near_its_capacity() {
    // Each blank in front takes half a number out of the first block of 64 bytes.
    for blanks in 1..=64 {
        let text = " ".repeat(32 + blanks) + &"7 ".repeat(2 * CAPACITY);
        let mut ahead = Ahead::empty();
        refill(&mut ahead, text.as_bytes(), 32, true);
        assert!(ahead.len > CAPACITY - 64 && ahead.values[..ahead.len].iter().all(|&it| it == 7));
    }
}

/// A reader's buffer goes on after the text, and may hold an earlier read's digits there.
#[test]
#[cfg(target_arch = "x86_64")]
fn the_vector_code_takes_all_of_a_run_and_nothing_after_the_text() {
    if !is_x86_feature_detected!("avx2") {
        return;
    }
    for (width, stride) in [(1, 2), (3, 5), (8, 9), (8, 16)] {
        let run = format!("{:stride$}", "9".repeat(width)).repeat(40);
        for len in 0..30 * stride {
            // A number needs 16 bytes of text, and they go in eights.
            let expected = (0..).take_while(|k| k * stride + 16 <= len).count() / 8 * 8;
            let spoilt = run[..expected * stride].to_string() + &"/".repeat(40 * stride);
            for buffer in [&run, &spoilt] {
                let field = Field::new("x", 0..=u64::MAX);
                let text = &buffer.as_bytes()[..len];
                let count = crate::avx2::runs::parse(text, width, stride, &field, &mut [0; 40]);
                assert_eq!(count, expected, "{len} bytes of {buffer}");
            }
        }
    }
}

/// The slow path would hide a fast path that gives up too soon.
#[test]
fn the_fast_paths_take_plain_numbers() {
    let values: Vec<u64> = (0..400).map(|k| 1_843 * 10u64.pow(k % 17) + k as u64 % 2).collect();
    let blanks = [" ", "\r\n", "\t", "\x0c "];
    let text: String = values
        .iter()
        .zip(blanks.iter().cycle())
        .flat_map(|(v, b)| [b.to_string(), v.to_string()])
        .collect();
    let text = " ".repeat(32) + &text + &" ".repeat(64);
    let mut ahead = Ahead::empty();
    refill(&mut ahead, text.as_bytes(), 32, false);
    assert_eq!(ahead.values[..ahead.len], values);

    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        let mut ahead = Ahead::empty();
        crate::avx2::mixed::parse(text.as_bytes(), 32, &mut ahead);
        assert_eq!(ahead.values[..ahead.len], values);
        // It looks back 32 bytes, and must not take the rest of a token for a number.
        for start in [31, 33] {
            let mut ahead = Ahead::empty();
            crate::avx2::mixed::parse(text.as_bytes(), start, &mut ahead);
            assert_eq!(ahead.len, 0);
        }
        for (number, width) in [("123\r\n", 3), ("00000123        ", 8), ("0123 ", 4)] {
            let text = number.repeat(99);
            let field = Field::new("x", 0..=999);
            let mut out = [0; 64];
            let count =
                crate::avx2::runs::parse(text.as_bytes(), width, number.len(), &field, &mut out);
            assert_eq!((count, out), (64, [123; 64]));
        }
    }
    for vector in [false, true] {
        let text = " 123".repeat(70) + &" 4567".repeat(70);
        let mut out = [0; 128];
        let taken =
            crate::narrow::fill(text.as_bytes(), &Field::new("x", 0..=9999), vector, &mut out);
        assert_eq!((taken, out[69], out[127]), ((128, 70 * 4 + 58 * 5), 123, 4567));
    }
}

#[test]
fn the_fast_paths_take_signs() {
    let values: Vec<i64> = (0..400).map(|k| (-10i64).pow(k % 19) * (k as i64 % 9 + 1)).collect();
    let text: String = values.iter().map(|value| format!(" {value:+}")).collect();
    let text = " ".repeat(32) + &text + &" ".repeat(64);
    let mut ahead = Ahead::empty();
    ahead.allow_minus();
    refill(&mut ahead, text.as_bytes(), 32, false);
    assert_eq!(ahead.signed_values[..ahead.len], values);

    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        let mut ahead = Ahead::empty();
        ahead.allow_minus();
        crate::avx2::mixed::parse(text.as_bytes(), 32, &mut ahead);
        assert_eq!(ahead.signed_values[..ahead.len], values);
    }
    let text = " +123".repeat(99);
    let mut out = [0; 64];
    let taken = crate::narrow::fill(text.as_bytes(), &Field::new("x", 0..=999), true, &mut out);
    assert_eq!((taken, out), ((64, 64 * 5), [123; 64]));
}

#[test]
fn only_numbers_of_one_width_look_like_a_run() {
    for (unit, is_run) in [
        (" 7", true),
        ("\r\n+12345678", true),
        (" 123456789", false),
        (" 7 7 77", false),
        (" x", false),
    ] {
        assert_eq!(crate::narrow::starts_with_run(unit.repeat(99).as_bytes()), is_run, "{unit}");
    }
}

#[test]
fn the_lean_reader_names_the_number_and_the_cause() {
    let open = |text: &'static str| crate::lean_reader::Reader::new(text.as_bytes());
    let field = Field::new("weight ", 2..=99);
    for (text, message) in [
        ("7 100", "number 2: weight = \"100\" is not a whole number from 2 to 99"),
        ("7,8", "number 1: weight = \"7,8\" is not a whole number from 2 to 99"),
        ("7\x1a8", "number 2: weight is missing"),
    ] {
        assert_eq!(open(text).list(&field, 2).unwrap_err().to_string(), message);
    }
    let endless = crate::lean_reader::Reader::new(std::io::repeat(b'0')).number(&field);
    assert_eq!(endless.unwrap_err().to_string(), "number 1: weight is too long");
    let refused = open("7").batches(&field, 1, |_| Err((0, "is odd".into())));
    assert_eq!(refused.unwrap_err().to_string(), "number 1: weight 1 is odd");
}

#[test]
fn the_lean_reader_takes_a_mark_and_a_ctrl_z_only_outside_the_numbers() {
    let read = |bytes: &[u8]| {
        crate::lean_reader::Reader::new(bytes).list(&Field::new("x", 0..=99), 2).ok()
    };
    for good in ["\u{FEFF}1 2", "\u{FEFF}\r\n+1\t02\x1a", "1 2\r\n\x1a", "1 2 é 3"] {
        assert_eq!(read(good.as_bytes()), Some(vec![1, 2]), "{good:?}");
    }
    for bad in ["1 \u{FEFF}2", "1\u{FEFF} 2", "1\x1a 2", "1\u{A0}2 3", "1 2\u{200B}3", "1\0 2\0"] {
        assert_eq!(read(bad.as_bytes()), None, "{bad:?}");
    }
    assert_eq!(read(b"\xEF\xBB1 2"), None);
}

/// Whether `finish` succeeds after one number, on a stream that stays open and has had `bytes`.
#[cfg(unix)]
fn finishes_while_open(bytes: &[u8], read_size: usize) -> bool {
    use std::io::Write;
    let (ours, mut theirs) = std::os::unix::net::UnixStream::pair().unwrap();
    theirs.write_all(bytes).unwrap();
    let input = Input::of_file(std::os::unix::io::OwnedFd::from(ours).into());
    let mut reader = Reader::of(Source::new(input, read_size), true);
    assert_eq!(reader.number(&Field::new("x", 0..=9)).unwrap(), 1);
    let is_ok = reader.finish().is_ok();
    theirs.write_all(b" 7 7 ").unwrap();
    assert_eq!(reader.finish().is_ok(), is_ok, "the second call must not read");
    is_ok
}

#[test]
#[cfg(unix)]
fn an_open_stream_is_checked_as_far_as_it_has_arrived() {
    let texts = [
        ("1 2", false),
        ("1 \n\n\n é", false),
        ("1 2\x1a", false),
        ("1\r\n\u{200B}\u{A0}\u{3000}", true),
        ("1\x1a2", true),
        ("1\n\x1a 2 é", true),
    ];
    // A character that has only begun to arrive may still be a blank.
    let mut cases: Vec<(Vec<u8>, bool)> = vec![
        (b"1 \xFF".into(), false),
        (b"1 \x1a\xFF".into(), true),
        (b"1 \xC2".into(), true),
        (b"\xFF\xFE1\0\r\0\n".into(), true),
    ];
    for (text, is_good) in texts {
        let marked = format!("\u{FEFF}{text}");
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        let forms = [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
        cases.extend(forms.map(|bytes| (bytes, is_good)));
    }
    for (bytes, is_good) in cases {
        for read_size in [2, 3, 99] {
            assert_eq!(finishes_while_open(&bytes, read_size), is_good, "{bytes:?}, {read_size}");
        }
    }
}

#[test]
#[cfg(unix)]
fn only_a_writer_that_found_the_pipe_full_gets_time_and_endless_blanks_get_an_answer() {
    use std::io::{self, Read};
    /// It puts off its first read, and then ends.
    struct Late(bool);
    impl Read for Late {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            match std::mem::replace(&mut self.0, true) {
                false => Err(io::ErrorKind::WouldBlock.into()),
                true => Ok(0),
            }
        }
    }
    let finishes = |bytes: Box<dyn Read>| {
        let (socket, _) = std::os::unix::net::UnixStream::pair().unwrap();
        let handle = std::os::unix::io::OwnedFd::from(socket).into();
        let mut reader =
            Reader::of(Source::new(Input::with_handle(bytes, Some(handle)), 400), true);
        assert_eq!(reader.number(&Field::new("x", 0..=9)).unwrap(), 1);
        reader.finish().is_ok()
    };
    for (len, is_full) in [(399, false), (400, true)] {
        let first = io::Cursor::new(format!("{:len$}", "1"));
        assert_eq!(finishes(Box::new(first.chain(Late(false)).chain(&b"7"[..]))), !is_full);
    }
    assert!(finishes(Box::new(b"1".chain(io::repeat(b'\n')))));
}

#[test]
fn a_file_gets_the_same_bytes_around_the_ends_of_its_larger_blocks() {
    let path = std::env::temp_dir().join(format!("fastio-blocks-{}", std::process::id()));
    let seven = crate::Label::new(7, b' ');
    for count in [1, 131_071, 131_072, 131_073, 262_144, 400_000] {
        for repeats in [0, count / 4] {
            let mut writer = crate::Writer::of_file(std::fs::File::create(&path).unwrap());
            writer.repeat([&seven; 4], repeats).unwrap();
            (4 * repeats..count).for_each(|_| writer.number(7, b' ').unwrap());
            writer.finish().unwrap();
            let expected = vec!["7"; count].join(" ") + "\n";
            assert!(std::fs::read(&path).unwrap() == expected.as_bytes(), "{count}, {repeats}");
        }
    }
    std::fs::remove_file(path).unwrap();
}
