//! The writer against `format!`, through an output that is as awkward as a pipe may be.

use fastio::{Label, Writer};
use fastrand::Rng;
use std::io::{self, ErrorKind, Write};

struct Awkward<'a>(&'a mut Vec<u8>, Rng);

impl Write for Awkward<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.1.u8(..20) {
            0 => Err(ErrorKind::WouldBlock.into()),
            1..=5 => Err(ErrorKind::Interrupted.into()),
            _ => self.0.write(&bytes[..self.1.usize(1..=bytes.len())]),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn any_mix_of_calls_matches_format() {
    let mut rng = Rng::with_seed(1);
    let mut actual = Vec::new();
    let mut expected = String::new();
    let mut writer = Writer::new(Awkward(&mut actual, rng.fork()));
    let edges = (0..20).flat_map(|k| [10u64.pow(k) - 1, 10u64.pow(k)]).chain([u64::MAX]);
    for value in edges.chain(0..20_000) {
        writer.number(value, b'\n').unwrap();
        expected += &format!("{value}\n");
    }
    for value in [i64::MIN, i64::MAX].into_iter().chain(-20_000..20_000) {
        writer.signed(value, b' ').unwrap();
        expected += &format!("{value} ");
    }
    for _ in 0..2000 {
        let values = [(); 4].map(|()| rng.u64(..) >> rng.u32(..64));
        let labels = values.map(|value| Label::new(value, b' '));
        let times = rng.usize(..4096) >> rng.u32(..12);
        let text = values.map(|value| format!("{value} ")).concat().repeat(times);
        match rng.u8(..4) {
            0 => writer.text(&text),
            2 => writer.repeat([0, 1, 2, 3].map(|k| &labels[k]), times),
            1 => (0..times).try_for_each(|_| writer.labels([0, 1, 2, 3].map(|k| &labels[k]))),
            _ => values.repeat(times).iter().try_for_each(|&value| writer.number(value, b' ')),
        }
        .unwrap();
        expected += &text;
    }
    writer.finish().unwrap();
    assert!(actual == format!("{}\n", expected.trim_end()).as_bytes());
}

#[test]
fn every_power_of_ten_and_of_two_and_random_values_match_to_string() {
    let mut rng = Rng::with_seed(2);
    let powers = (0..20).map(|k| 10u64.pow(k)).chain((0..64).map(|k| 1 << k)).chain([0]);
    let mut values: Vec<u64> =
        powers.flat_map(|power| (-2..=2).map(move |by| power.wrapping_add(by as u64))).collect();
    values.extend((0..200_000).map(|_| rng.u64(..) >> rng.u32(..64)));
    // Every four digits, in each half of a group of eight.
    values.extend((0..10_000).flat_map(|four| [four, four * 10_000, four * 10_001]));

    let mut actual = Vec::new();
    let mut expected = Vec::new();
    let mut writer = Writer::new(&mut actual);
    for value in values {
        let label = Label::new(value, b',');
        let none = Label::default();
        writer.number(value, b',').unwrap();
        writer.labels([&label, &none, &none, &none]).unwrap();
        expected.extend([value.to_string(), value.to_string()]);
        for signed in [value as i64, (value as i64).wrapping_neg()] {
            writer.signed(signed, b',').unwrap();
            expected.push(signed.to_string());
        }
    }
    writer.finish().unwrap();
    let actual = String::from_utf8(actual).unwrap();
    assert_eq!(actual.split_terminator(',').count(), expected.len());
    actual.split(',').zip(expected).for_each(|(actual, expected)| assert_eq!(actual, expected));
}

#[test]
fn the_line_ends_right_at_a_block_boundary_too() {
    for count in [0, 1, 32_767, 32_768, 32_769, 65_536] {
        let mut actual = Vec::new();
        let mut writer = Writer::new(&mut actual);
        (0..count).for_each(|_| writer.number(7, b' ').unwrap());
        writer.finish().unwrap();
        assert!(actual == (vec!["7"; count].join(" ") + &"\n".repeat(count.min(1))).as_bytes());
    }
}

#[test]
fn a_full_output_is_an_error() {
    let mut room = [0; 3];
    let mut writer = Writer::new(&mut room[..]);
    writer.number(12345, b' ').unwrap();
    assert!(writer.finish().unwrap_err().to_string().starts_with("cannot write the answer"));
}
