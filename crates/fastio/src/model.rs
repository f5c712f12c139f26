//! A plain `split` and `parse` model of the reader, for the property tests and the fuzzer.

use crate::{input::Input, source::Source};
use crate::{lean_reader, Field, Reader, Result};
use std::io::{self, ErrorKind, Read};
use std::ops::RangeInclusive;
use std::str::FromStr;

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

/// The lean reader skips a byte-order mark before the first number. All else that is not ASCII is bad.
fn decode_as_ascii(bytes: &[u8]) -> String {
    let is_skipped = |c: char| c == '\u{FEFF}' || c.is_ascii() && c.is_whitespace();
    let text = String::from_utf8_lossy(bytes);
    text.trim_start_matches(is_skipped).replace(|c: char| !c.is_ascii(), "?")
}

/// An input as plain string handling sees it.
#[derive(Debug)]
struct Model {
    /// Each with its line.
    words: Vec<(String, usize)>,
    last_line: usize,
}

impl Model {
    fn of(text: &str) -> Model {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let text = text.split('\x1a').next().unwrap_or("");
        let mut words = Vec::new();
        for (line, content) in (1..).zip(text.lines()) {
            let trimmed = content.split_whitespace().map(|word| word.trim_start_matches(invisible));
            words.extend(trimmed.filter(|word| !word.is_empty()).map(|word| (word.into(), line)));
        }
        Model { words, last_line: text.lines().count().max(1) }
    }

    /// The numbers before the first bad one, and that one's line. After the last number, that is the
    /// last line.
    fn numbers<T: FromStr + Ord>(&self, range: &RangeInclusive<T>) -> (Vec<T>, usize) {
        let mut numbers = Vec::with_capacity(self.words.len());
        for (word, line) in &self.words {
            match word.trim_end_matches(invisible).parse() {
                Ok(number) if range.contains(&number) && word.len() <= 4096 => numbers.push(number),
                _ => return (numbers, *line),
            }
        }
        (numbers, self.last_line)
    }
}

fn invisible(c: char) -> bool {
    matches!(c, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{FEFF}')
}

/// Panics unless every way of reading agrees with the model, on every path: on the numbers, on the
/// place of the first error, of extra input, and of a number that the caller refuses.
pub fn check(bytes: &[u8], range: RangeInclusive<u64>, read_size: usize, sizes: &[usize]) {
    let full = &Model::of(&decode(bytes));
    let lean = &Model::of(&decode_as_ascii(bytes));
    for (path, model) in [(Path::Portable, full), (Path::Vector, full), (Path::Lean, lean)] {
        let case = Case { bytes, model, read_size, sizes, path };
        case.check_lists(&range);
        case.check_batches(&range);
        case.check_finish(&range);
        case.check_refusal(&range);
        case.check_mixture(&range);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Path {
    Portable,
    Vector,
    Lean,
}

enum AnyReader<'a> {
    Full(Reader<'a>),
    Lean(lean_reader::Reader<'a>),
}

/// Calls a method that both readers have.
macro_rules! call {
    ($reader:ident.$method:ident($($argument:expr),*)) => {
        match &mut $reader {
            AnyReader::Full(reader) => reader.$method($($argument),*),
            AnyReader::Lean(reader) => reader.$method($($argument),*),
        }
    };
}

#[derive(Debug)]
struct Case<'a> {
    bytes: &'a [u8],
    model: &'a Model,
    read_size: usize,
    sizes: &'a [usize],
    path: Path,
}

impl Case<'_> {
    fn open(&self) -> AnyReader<'_> {
        let sizes = self.sizes.iter().copied().chain(std::iter::repeat(self.read_size));
        if self.path == Path::Lean {
            // Nothing interrupts a submission.
            let sizes = sizes.filter(|&size| size > 0).map(|size| size.min(self.read_size));
            return AnyReader::Lean(lean_reader::Reader::new(Pieces(self.bytes, sizes)));
        }
        let source = Source::new(Input::complete(Pieces(self.bytes, sizes)), self.read_size);
        AnyReader::Full(Reader::of(source, self.path == Path::Vector))
    }

    #[track_caller]
    fn assert_fails<T>(&self, result: Result<T>, line: usize, number: usize) {
        let message = result.err().map_or(String::new(), |error| error.to_string());
        let place = match self.path {
            Path::Lean => format!("number {number}: "),
            _ => format!("line {line}, number {number}: "),
        };
        assert!(message.starts_with(&place), "{message}, not {place}: {self:?}");
        assert!(message.len() < 500 && !message.contains(char::is_control), "{message}");
    }

    fn check_lists(&self, range: &RangeInclusive<u64>) {
        let (numbers, line) = self.model.numbers(range);
        let field = Field::new("x", range.clone());
        let count = numbers.len();
        let mut reader = self.open();
        assert_eq!(call!(reader.list(&field, count)).ok(), Some(numbers), "{self:?}");
        self.assert_fails(call!(reader.number(&field)), line, count + 1);
        let mut reader = self.open();
        self.assert_fails(call!(reader.list(&field, count + 20)), line, count + 1);

        let most = *range.end().min(&(i64::MAX as u64)) as i64;
        let (numbers, line) = self.model.numbers(&(!most..=most));
        let field = Field::signed("x", !most..=most);
        let count = numbers.len();
        let mut reader = self.open();
        assert_eq!(call!(reader.signed_list(&field, count)).ok(), Some(numbers), "{self:?}");
        self.assert_fails(call!(reader.signed(&field)), line, count + 1);

        // A minus sign that was parsed ahead for a signed number must still stop an unsigned one.
        let (numbers, line) = self.model.numbers(&(0..=most as u64));
        let mut reader = self.open();
        if let [first, rest @ ..] = &numbers[..] {
            let unsigned = Field::new("x", 0..=most as u64);
            assert_eq!(call!(reader.signed(&field)).ok(), Some(*first as i64), "{self:?}");
            assert_eq!(call!(reader.list(&unsigned, rest.len())).ok().as_deref(), Some(rest));
            let count = call!(reader.count("n", 0..=most as usize));
            self.assert_fails(count, line, numbers.len() + 1);
        }
    }

    /// Asks for more numbers than are good. The vector code for runs looks only at numbers that are
    /// asked for, eight at a time, so it would otherwise never meet the first bad one.
    fn check_batches(&self, range: &RangeInclusive<u64>) {
        let narrow = *range.start()..=u64::from(u32::MAX).min(*range.end());
        let (numbers, line) = self.model.numbers(&narrow);
        let field = Field::new("x", range.clone());
        let mut taken = Vec::new();
        let mut reader = self.open();
        let result = call!(reader.batches(&field, numbers.len() + 20, |batch| {
            taken.extend(widen(batch));
            Ok(())
        }));
        assert_eq!(taken, numbers, "{self:?}");
        self.assert_fails(result, line, numbers.len() + 1);
    }

    /// Finishes after half of the good numbers, and after all of them.
    fn check_finish(&self, range: &RangeInclusive<u64>) {
        let good = self.model.numbers(range).0.len();
        for count in [good / 2, good] {
            let mut reader = self.open();
            assert!(call!(reader.list(&Field::new("x", range.clone()), count)).is_ok(), "{self:?}");
            let result = call!(reader.finish());
            match self.model.words.get(count).filter(|_| self.path != Path::Lean) {
                Some((_, line)) => self.assert_fails(result, *line, count + 1),
                None => assert!(result.is_ok(), "{result:?}: {self:?}"),
            }
        }
    }

    /// Refuses the largest number, in narrow and in wide batches.
    fn check_refusal(&self, range: &RangeInclusive<u64>) {
        let numbers = self.model.numbers(range).0;
        let field = Field::new("x", range.clone());
        let largest = numbers.iter().fold(0, |largest, &number| number.max(largest));
        for (wide, limit) in [(true, largest), (false, largest.min(1 << 32))] {
            let mut taken = Vec::new();
            let mut take = |batch: &[u64]| {
                taken.extend(batch);
                let index = batch.iter().position(|&number| number == largest);
                index.map_or(Ok(()), |index| Err((index, String::new())))
            };
            let mut reader = self.open();
            let count = numbers.len();
            let result = match wide {
                true => call!(reader.wide_batches(&field, count, take)),
                false => call!(reader.batches(&field, count, |batch| take(&widen(batch)))),
            };
            if limit > 0 {
                let (before, line) = self.model.numbers(&(*range.start()..=limit - 1));
                self.assert_fails(result, line, before.len() + 1);
                assert!(numbers.starts_with(&taken) && taken.starts_with(&before), "{self:?}");
            }
        }
    }

    /// Changes the method all the time, so that each meets what another has parsed ahead.
    fn check_mixture(&self, range: &RangeInclusive<u64>) {
        let (numbers, line) = self.model.numbers(range);
        let field = Field::new("x", range.clone());
        let mut reader = self.open();
        let mut read = Vec::new();
        let mut dice = self.bytes.iter().cycle().scan(0u8, |sum, &byte| {
            *sum = sum.wrapping_mul(5).wrapping_add(byte);
            Some(*sum as usize)
        });
        while let (rest @ [_, ..], Some(roll)) = (&numbers[read.len()..], dice.next()) {
            let wanted = &rest[..rest.len().min(roll / 4)];
            let len = wanted.len();
            let mut list = Vec::new();
            let result = match roll % 4 {
                0 if wanted.iter().all(|&number| number < 1 << 63) => {
                    let signed = call!(reader.signed_list(&Field::signed("x", 0..=i64::MAX), len));
                    signed.map(|signed| list.extend(signed.iter().map(|&number| number as u64)))
                }
                1 | 2 if wanted.iter().all(|&number| number < 1 << 32) => {
                    call!(reader.batches(&field, len, |batch| {
                        list.extend(widen(batch));
                        Ok(())
                    }))
                }
                _ => call!(reader.list(&field, len)).map(|unsigned| list = unsigned),
            };
            assert!(result.is_ok() && list == wanted, "{result:?}: {self:?}");
            read.extend(list);
            if read.len() < numbers.len() {
                read.push(call!(reader.number(&field)).expect("the model has a number here"));
            }
        }
        assert_eq!(read, numbers, "{self:?}");
        self.assert_fails(call!(reader.number(&field)), line, numbers.len() + 1);
    }
}

fn widen(batch: &[u32]) -> Vec<u64> {
    batch.iter().map(|&number| number.into()).collect()
}
