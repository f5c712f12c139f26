//! A plain `split` and `parse` model of the reader, for the property tests and the fuzzer.

use crate::source::Source;
use crate::{Field, Reader};
use std::io::{self, ErrorKind, Read};
use std::ops::RangeInclusive;

/// A pipe that hands over its bytes in pieces of the given sizes. Size 0 is an interrupted call.
pub struct Pieces<'a, Sizes>(pub &'a [u8], pub Sizes);

impl<Sizes: Iterator<Item = usize>> Read for Pieces<'_, Sizes> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let size = self.1.next().unwrap_or(usize::MAX).min(out.len());
        if size == 0 {
            return Err(ErrorKind::Interrupted.into());
        }
        self.0.read(&mut out[..size])
    }
}

fn decode(bytes: &[u8]) -> String {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
    String::from_utf16_lossy(&units) + if bytes.len() % 2 == 1 { "?" } else { "" }
}

/// The numbers before the first bad one, and that one's line. After the last number, that is the
/// last line.
fn model(bytes: &[u8], range: &RangeInclusive<u64>) -> (Vec<u64>, usize) {
    let invisible = |c: char| {
        "\u{200B}\u{200C}\u{200D}\u{200E}\u{200F}\u{2060}\u{FEFF}".contains(c)
            || "\u{202A}\u{202B}\u{202C}\u{202D}\u{202E}".contains(c)
    };
    let text = decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
    let text = text.split('\x1a').next().unwrap_or("");
    let mut numbers = Vec::new();
    for (line, content) in (1..).zip(text.lines()) {
        let words = content.split_whitespace().map(|word| word.trim_start_matches(invisible));
        for word in words.filter(|word| !word.is_empty()) {
            match word.trim_end_matches(invisible).parse() {
                Ok(number) if range.contains(&number) && word.len() <= 4096 => numbers.push(number),
                _ => return (numbers, line),
            }
        }
    }
    (numbers, text.lines().count().max(1))
}

/// Panics unless both paths agree with the model: on the numbers, on the place of the first error,
/// and on the place of a number that the caller refuses. `range` fits `u32` or is not batched.
pub fn check(bytes: &[u8], range: RangeInclusive<u64>, capacity: usize, sizes: &[usize]) {
    let (numbers, line) = model(bytes, &range);
    let (count, field) = (numbers.len(), Field::new("x", range.clone()));
    let place = format!("line {line}, number {}: ", count + 1);
    let context = || format!("{range:?}, capacity {capacity}, {sizes:?}, {bytes:?}");
    for vector in [false, true] {
        let open = || {
            let mut reader = Reader::new(io::empty());
            reader.source = Source::new(Box::new(Pieces(bytes, sizes.iter().copied())), capacity);
            reader.vector = vector;
            reader
        };
        let mut reader = open();
        assert_eq!(reader.list(&field, count).ok().as_ref(), Some(&numbers), "{}", context());
        let one_more = reader.number(&field).map(drop);
        let too_long = open().list(&field, count + 20).map(drop);
        for message in [one_more, too_long].map(|result| result.unwrap_err().to_string()) {
            assert!(message.starts_with(&place), "{message}, not {place}: {}", context());
            assert!(message.len() < 500 && !message.contains(char::is_control), "{message}");
        }
        if let (Some(&largest @ 1..), true) = (numbers.iter().max(), *range.end() < 1 << 32) {
            let (before, line) = model(bytes, &(*range.start()..=largest - 1));
            let mut taken = Vec::new();
            let result = open().batches(&field, count, |batch| {
                taken.extend(batch.iter().map(|&number| number as u64));
                let index = batch.iter().position(|&number| number as u64 == largest);
                index.map_or(Ok(()), |index| Err((index, String::new())))
            });
            let (message, k) = (result.unwrap_err().to_string(), before.len() + 1);
            assert!(numbers.starts_with(&taken), "{}", context());
            assert!(message.starts_with(&format!("line {line}, number {k}: x{k} = ")), "{message}");
        }
    }
}
