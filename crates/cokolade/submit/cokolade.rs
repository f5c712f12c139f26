// Cokolade (COCI 2013/2014, contest 4).
//
// Task: on day d, the tables with the same floor(V / d) form a group. For each size s, find the
// first day on which some group has exactly s tables.
//
// Method: sort the tables, so that a group is a window of neighbours. Search each window only over
// the days on which it could be a group. Where that is slow, factor the numbers beside it instead.
//
// Generated from crates/cokolade. The editorial is crates/cokolade/README.md.
// How this file works: crates/cokolade/FASTEST.md.
// The library fastio, at the end, reads and writes. Its unused parts were left out.
// Compile with: rustc -O cokolade.rs

//! Cokolade: read the tables, solve, write one day for each group size.

#![allow(dead_code, unused_imports)]

use crate::cokolade::limits::{ACCEPTED_N, ACCEPTED_VALUE};
use crate::fastio::{Field, Program, Reader, Result, Writer};
use std::process::ExitCode;

const HELP: &str = "\
On day d, tables with the same floor(V / d) form a group. For each s from 1 to N,
prints the first day on which some group has exactly s tables.

Input: FILE or standard input, with N, then the candies V1 ... VN.
Limits: 1 <= N <= 1000, 1 <= V <= 10^12.
Output: N lines, with -1 for a size that never occurs.";

fn main() -> ExitCode {
	let name = "cokolade";
	let version = "0.1.0";
	Program { name, version, help: HELP, flags: &[], answer }.run()
}

fn answer(input: &mut Reader, output: &mut Writer, _flags: &[&str]) -> Result {
	let n = input.count("N", 1..=ACCEPTED_N)?;
	let candies = input.list(&Field::new("table ", 1..=ACCEPTED_VALUE), n)?;

	let days = crate::cokolade::earliest_days(candies)?;
	days.into_iter().try_for_each(|day| output.signed(day.map_or(-1, |day| day as i64), b'\n'))
}

pub mod cokolade {
//! Cokolade, from COCI 2013/2014. The README is the editorial, and [`earliest_days`] the solution.

use self::limits::{ACCEPTED_N, ACCEPTED_VALUE};
use crate::fastio::{Error, Result};

/// For each size from 1 to N, the first day on which some group has exactly that many tables, if
/// there is one. On day d, the tables with the same floor(candies / d) form a group.
///
/// # Limits
///
/// It fails unless there are 1 to 1,000 tables, each with 1 to 10^12 candies.
///
/// # Cost
///
/// O(N^2 log N + N sqrt(V) log N) at the very worst, where V is the most candies. FASTEST.md has the
/// sharper bound for each gap between two tables.
pub fn earliest_days(candies: Vec<u64>) -> Result<Vec<Option<u64>>> {
	if !(1..=ACCEPTED_N).contains(&candies.len()) {
		return Err(Error::new(format!("N = {} is not from 1 to {ACCEPTED_N}", candies.len())));
	}
	match candies.iter().position(|table| !(1..=ACCEPTED_VALUE).contains(table)) {
		Some(i) => Err(Error::new(format!("table {} is not from 1 to {ACCEPTED_VALUE}", i + 1))),
		None => Ok(solver::solve(candies)),
	}
}

pub mod limits {
//! What the program accepts, which is more than the contest asks.

/// The most tables.
pub const ACCEPTED_N: usize = 1_000;
/// The most candies on a table.
pub const ACCEPTED_VALUE: u64 = 1_000_000_000_000;
} // mod limits

mod solver {
//! The earliest day for each group size.
//!
//! Trying every day costs O(N * V). But day d only cuts the sorted tables at the multiples of d, so
//! a group is a [`Window`], and each window has few days on which it could stand alone:
//!
//! 4  [6  9]  10  11        above 9 - 6, which is its *span*, and below 10 - 4: days 4 and 5
//!
//! So each window is searched over its own days. That is slow only beside a narrow gap, which few
//! days cut. But those days are the divisors of the few numbers in the gap. So a search is charged
//! to the window's narrower gap, and a gap that runs out of budget is *settled*: all days that cut
//! it are listed, and no window beside it is searched again.

use self::divisors::Sieve;
use self::gap::{Gap, FAR};
use self::window::Window;

pub fn solve(candies: Vec<u64>) -> Vec<Option<u64>> {
	let bits = 64 - candies.iter().fold(1, |bits, table| bits | table).leading_zeros() as u64;
	// About half of what settling a gap costs: a part for the primes up to the square root, and
	// a part for the divisors of each number. Any budget gives the same answers.
	Party::new(candies, |width| (1 << (bits / 2)) / (12 * bits) + 2 * bits * width).solve()
}

pub struct Party {
	/// Sorted.
	tables: Vec<u64>,
	/// The batches of tries left for the gap before each table, and after the last. A settled gap has none.
	budgets: Vec<u64>,
	/// By size, the earliest day seen so far, or `FAR`.
	earliest: Vec<u64>,
	sieve: Option<Sieve>,
}

impl Party {
	/// `budget` gives the batches, at least one, for a gap of some width.
	pub fn new(mut tables: Vec<u64>, budget: impl Fn(u64) -> u64) -> Self {
		tables.sort_unstable();
		let n = tables.len();
		let mut budgets = vec![FAR; n + 1];
		for k in 1..n {
			// No day cuts between equal tables, so that gap is settled from the start.
			let gap = tables[k] - tables[k - 1];
			budgets[k] = if gap == 0 { 0 } else { budget(gap) };
		}
		Self { tables, budgets, earliest: vec![FAR; n + 1], sieve: None }
	}

	pub fn solve(&mut self) -> Vec<Option<u64>> {
		let n = self.tables.len();
		for size in 1..=n {
			// The least spans go first, as their days are the earliest, and may rule out the rest.
			let span = |first: usize| self.tables[first + size - 1] - self.tables[first];
			let open = (0..=n - size).filter(|&first| self.is_open(first, size, span(first)));
			let mut windows: Vec<(u64, usize)> = open.map(|first| (span(first), first)).collect();
			windows.sort_unstable_by_key(|&(span, _)| span);
			for (span, first) in windows {
				if self.is_open(first, size, span) {
					self.search(first, first + size);
				}
			}
		}
		self.earliest[1..].iter().map(|&day| Some(day).filter(|&day| day < FAR)).collect()
	}

	/// Whether a window could beat the best day for its size, and has no settled gap beside it.
	fn is_open(&self, first: usize, size: usize, span: u64) -> bool {
		span + 1 < self.earliest[size] && self.budgets[first] > 0 && self.budgets[first + size] > 0
	}

	/// Notes the first day on which exactly the tables `first..after` are a group, unless an
	/// earlier one is known for that size.
	fn search(&mut self, first: usize, after: usize) {
		let window = Window::of(&self.tables, first, after);
		let narrower = if window.left_is_narrower() { first } else { after };
		let earliest = &mut self.earliest[after - first];
		*earliest = window.first_day(*earliest, &mut self.budgets[narrower]).unwrap_or(*earliest);
		if self.budgets[narrower] == 0 {
			self.settle(narrower);
		}
	}

	/// Notes the groups on both sides of the gap before table `k`, on every day that cuts it.
	fn settle(&mut self, k: usize) {
		let (before, after) = self.tables.split_at(k);
		let sieve = self.sieve.get_or_insert_with(|| Sieve::new(after[after.len() - 1]));
		let earliest = &mut self.earliest;
		let gap = Gap { low: before[k - 1] + 1, width: after[0] - before[k - 1] };
		sieve.for_each_divisor(gap, |cut, day| {
			let below = k - before.partition_point(|&table| table < cut - day);
			let above = after.partition_point(|&table| table < cut + day);
			// Either may be 0, if the day cuts this gap twice. Nobody asks for that size.
			for size in [below, above] {
				earliest[size] = earliest[size].min(day);
			}
		});
	}
}

mod gap {
//! The numbers between two neighbouring tables, and which days have a multiple among them.

/// Wider than any gap, and later than any day. A few of these can be added without overflow.
pub const FAR: u64 = 1 << 60;

/// Factors are tested this many at a time, which the compiler does with vectors.
pub const BATCH_LEN: usize = 8;

/// Adding this to a float below it, and taking it away again, rounds to a whole number.
const ROUNDER: f64 = (1u64 << 52) as f64;

/// The numbers above one table's candies, up to and including the next table's. A day *cuts* the
/// gap, and so parts the two tables, if it divides one of them.
#[derive(Clone, Copy)]
pub struct Gap {
	pub low: u64,
	pub width: u64,
}

impl Gap {
	/// Whether any of a batch of factors has a multiple in the gap. `factor(k)` gives each one and
	/// its reciprocal.
	///
	/// It is enough to try the multiple that is nearest to the middle. Below 2^50, floats find that
	/// one exactly: they could err only between two that are equally near. An endless gap is beyond
	/// that, but so wide that no error matters.
	#[inline]
	pub fn has_multiple_of_any(self, factor: impl Fn(usize) -> (f64, f64)) -> bool {
		let reach = (self.width - 1) as f64 / 2.0;
		let middle = self.low as f64 + reach;
		(0..BATCH_LEN).map(factor).fold(false, |any, (factor, reciprocal)| {
			let quotient = middle * reciprocal + ROUNDER - ROUNDER;
			any | ((middle - quotient * factor).abs() <= reach)
		})
	}
}
} // mod gap

mod window {
//! The first day on which some neighbouring tables are a group.
//!
//! On a day d, the group with share q lies between the two *cuts* q * d and (q + 1) * d. So a window
//! is that group if the lower cut lies in the gap on its left, and the upper cut in that on its right.

use super::gap::{Gap, BATCH_LEN, FAR};

/// Some neighbouring tables, from the one with the `least` candies to the one with the `most`.
pub struct Window {
	least: u64,
	most: u64,
	/// How far the next table is on each side, or `FAR` if there is none.
	left_gap: u64,
	right_gap: u64,
}

impl Window {
	/// The window `first..after` of sorted tables. It splits no equal ones.
	pub fn of(tables: &[u64], first: usize, after: usize) -> Self {
		let (least, most) = (tables[first], tables[after - 1]);
		let left_gap = tables[..first].last().map_or(FAR, |table| least - table);
		let right_gap = tables.get(after).map_or(FAR, |table| table - most);
		Self { least, most, left_gap, right_gap }
	}

	pub fn left_is_narrower(&self) -> bool {
		self.left_gap < self.right_gap
	}

	/// The first day before `end` on which the window is a group. Each batch of tries takes one from
	/// `budget`, and the search gives up when none is left.
	pub fn first_day(&self, end: u64, budget: &mut u64) -> Option<u64> {
		let span = self.most - self.least;
		let (start, end) = (span + 1, end.min(self.left_gap + span + self.right_gap));
		// Up to the square root, the share changes daily. From there on, a share lasts for days.
		let root = ((self.least as f64).sqrt() as u64).clamp(start, end);
		match self.try_days(start, root, budget) {
			None if root < end => self.try_shares(root, end, budget),
			found => found,
		}
	}

	/// A cut on the inner side of its gap wraps around, and so fails too.
	fn is_group(&self, day: u64, share: u64) -> bool {
		let (lower_cut, upper_cut) = (share * day, (share + 1) * day);
		self.least.wrapping_sub(lower_cut) < self.left_gap
			&& upper_cut.wrapping_sub(self.most + 1) < self.right_gap
	}

	/// Tries each day in `start..end`. The day is a factor of both cuts.
	fn try_days(&self, start: u64, end: u64, budget: &mut u64) -> Option<u64> {
		let attempt = |day: u64| self.is_group(day, self.least / day).then_some(day);
		self.try_factors(start, 1, end - start, budget, attempt)
	}

	/// Tries one day for each share that the days `start..end` give. While a share lasts, both cuts
	/// only move right. So the first day on which each has passed the table on its left is enough.
	fn try_shares(&self, start: u64, end: u64, budget: &mut u64) -> Option<u64> {
		let (largest, smallest) = (self.least / start, self.least / end);
		let left_table = self.least.saturating_sub(self.left_gap);
		// The share is a factor of the lower cut, and one more than the share of the upper cut.
		let excess = if self.left_is_narrower() { 0 } else { 1 };
		let attempt = |factor: u64| {
			let share = factor - excess;
			let day = (left_table / share.max(1)).max(self.most / (share + 1)) + 1;
			(day < end && self.is_group(day, share)).then_some(day)
		};
		self.try_factors(largest + excess, -1, largest - smallest + 1, budget, attempt)
	}

	/// The first success of `attempt` on `first`, `first + step` and so on, `count` in all. It can
	/// succeed only on a factor of a number in the narrower gap, so batches without one are skipped.
	fn try_factors(
		&self,
		first: u64,
		step: i64,
		count: u64,
		budget: &mut u64,
		attempt: impl Fn(u64) -> Option<u64>,
	) -> Option<u64> {
		let gap = match self.left_is_narrower() {
			true => Gap { low: self.least - self.left_gap + 1, width: self.left_gap },
			false => Gap { low: self.most + 1, width: self.right_gap },
		};
		let factor = |index: u64| first as i64 + step * index as i64;
		for index in (0..count).step_by(BATCH_LEN) {
			*budget = budget.checked_sub(1)?;
			let float = |k: usize| factor(index) as f64 + step as f64 * k as f64;
			if gap.has_multiple_of_any(|k| (float(k), 1.0 / float(k))) {
				let mut batch = index..count.min(index + BATCH_LEN as u64);
				if let Some(day) = batch.find_map(|index| attempt(factor(index) as u64)) {
					return Some(day);
				}
			}
		}
		None
	}
}
} // mod window

mod divisors {
//! All divisors of the numbers in a gap, by the sieve of Eratosthenes.

use super::gap::{Gap, BATCH_LEN};

/// The primes up to a square root, padded to whole batches.
pub struct Sieve {
	primes: Vec<f64>,
	reciprocals: Vec<f64>,
}

impl Sieve {
	/// For numbers up to `most`.
	pub fn new(most: u64) -> Self {
		let root = (most as f64).sqrt() as usize;
		let mut is_composite = vec![false; root + 1];
		let mut primes = Vec::new();
		for p in 2..=root {
			if !is_composite[p] {
				(p.saturating_mul(p)..=root).step_by(p).for_each(|k| is_composite[k] = true);
				primes.push(p as f64);
			}
		}
		// The padding is too large to divide any of the numbers.
		primes.resize((primes.len() / BATCH_LEN + 1) * BATCH_LEN, (most + 1) as f64);
		Self { reciprocals: primes.iter().map(|prime| 1.0 / prime).collect(), primes }
	}

	/// Calls `visit(number, divisor)` for each divisor of each number in `gap`.
	pub fn for_each_divisor(&self, gap: Gap, mut visit: impl FnMut(u64, u64)) {
		// For each number, its prime factors up to the square root.
		let mut factors: Vec<Vec<u64>> = vec![Vec::new(); gap.width as usize];
		for (primes, reciprocals) in
			self.primes.chunks_exact(BATCH_LEN).zip(self.reciprocals.chunks_exact(BATCH_LEN))
		{
			if gap.has_multiple_of_any(|k| (primes[k], reciprocals[k])) {
				for prime in primes.iter().map(|&prime| prime as u64) {
					let first = prime - 1 - (gap.low - 1) % prime;
					for offset in (first..gap.width).step_by(prime.min(gap.width) as usize) {
						factors[offset as usize].push(prime);
					}
				}
			}
		}
		let mut divisors: Vec<u64> = Vec::new();
		for (factors, number) in factors.iter().zip(gap.low..) {
			divisors.clear();
			divisors.push(1);
			let mut rest = number;
			for &prime in factors {
				let known = divisors.len();
				while rest % prime == 0 {
					rest /= prime;
					multiply_last(&mut divisors, known, prime);
				}
			}
			// What is left has no factor up to the square root.
			if rest > 1 {
				let known = divisors.len();
				multiply_last(&mut divisors, known, rest);
			}
			divisors.iter().for_each(|&divisor| visit(number, divisor));
		}
	}
}

/// Appends the last `count` divisors again, times `prime`.
fn multiply_last(divisors: &mut Vec<u64>, count: usize, prime: u64) {
	let len = divisors.len();
	divisors.extend_from_within(len - count..);
	divisors[len..].iter_mut().for_each(|divisor| *divisor *= prime);
}
} // mod divisors
} // mod solver
} // mod cokolade

// Input and output.
pub mod fastio {
pub use self::lean_reader::Reader;

pub use self::error::{Error, Result};
pub use self::{cli::Program, field::Field, writer::Writer};

mod cli {
use super::{Error, Reader, Result, Writer};
use std::io::{self, Write};
use std::{env, fs::File, process::ExitCode};

pub struct Program {
	pub name: &'static str,
	pub version: &'static str,
	pub help: &'static str,
	pub flags: &'static [&'static str],
	pub answer: fn(&mut Reader, &mut Writer, &[&str]) -> Result,
}

impl Program {
	pub fn run(&self) -> ExitCode {
		ExitCode::from(match self.execute() {
			Ok(code) => code,
			Err(error) if error.pipe_closed => 0,
			Err(error) => self.tell(1, &error.message),
		})
	}

	fn tell(&self, code: u8, message: &str) -> u8 {
		let _ = writeln!(io::stderr(), "{}: {message}", self.name);
		code
	}

	fn execute(&self) -> Result<u8> {
		let Self { name, version, help, .. } = self;
		let options: String = self.flags.iter().map(|flag| format!("[{flag}] ")).collect();
		let usage = format!("usage: {name} {options}[FILE]");
		let mut path = None;
		let mut flags = Vec::new();
		for argument in env::args_os().skip(1) {
			let word = &*argument.to_string_lossy();
			match (word, self.flags.iter().find(|&&flag| flag == word)) {
				("--help" | "-h", _) => return show(&format!("{usage}\n\n{help}\n")),
				("--version", _) => return show(&format!("{name} {version}\n")),
				(_, Some(&flag)) => flags.push(flag),
				_ if path.is_none() && (word == "-" || !word.starts_with('-')) => {
					path = Some(argument.clone())
				}
				_ => return Ok(self.tell(2, &format!("unexpected {word:?}\n{usage}"))),
			}
		}
		let mut input = match path.filter(|path| path != "-") {
			Some(path) => {
				let failure = |cause| Error::new(format!("cannot read {path:?}: {cause}"));
				if std::path::Path::new(&path).is_dir() {
					std::fs::read(&path).map_err(failure)?;
				}
				Reader::new(File::open(&path).map_err(failure)?)
			}
			None => Reader::new(io::stdin()),
		};
		let mut output = standard_output();
		(self.answer)(&mut input, &mut output, &flags)?;
		output.finish()?;
		if input.has_leftovers() {
			self.tell(0, "warning: more numbers than announced; the rest is ignored");
		}
		Ok(0)
	}
}

fn show(text: &str) -> Result<u8> {
	let mut output = standard_output();
	output.text(text)?;
	output.finish().map(|()| 0)
}

fn standard_output() -> Writer<'static> {
	#[cfg(unix)]
	if let Ok(copy) = std::os::unix::io::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
		return Writer::of_file(File::from(copy));
	}
	Writer::new(io::stdout())
}
}

mod decimal {
const GROUP: u64 = 100_000_000;

static DIGITS: [u32; 10_000] = {
	let mut table = [0; 10_000];
	let mut k = 0;
	while k < 10_000 {
		table[k] = table[k / 10] >> 8 | (k as u32 % 10) << 24;
		k += 1;
	}
	table
};

#[inline]
pub(super) fn write_decimal(value: u64, out: &mut [u8]) -> usize {
	let mut len = 0;
	for unit in [GROUP * GROUP, GROUP, 1] {
		if value >= unit || unit == 1 {
			let group = (value / unit % GROUP) as usize;
			let digits = DIGITS[group / 10_000] as u64 | (DIGITS[group % 10_000] as u64) << 32;
			let zeros = if len > 0 { 0 } else { (digits | 1 << 56).trailing_zeros() as usize / 8 };
			let text = digits >> (8 * zeros) | u64::from_le_bytes([b'0'; 8]);
			out[len..len + 8].copy_from_slice(&text.to_le_bytes());
			len += 8 - zeros;
		}
	}
	len
}
}

mod error {
use std::io::{self, ErrorKind, Read, Write};
use std::{fmt, time::Duration};

pub type Result<T = (), E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub struct Error {
	pub(super) message: String,
	pub(super) pipe_closed: bool,
}

impl Error {
	pub fn new(message: String) -> Self {
		Self { message, pipe_closed: false }
	}
}

impl fmt::Display for Error {
	fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
		out.write_str(&self.message)
	}
}

impl std::error::Error for Error {}

fn retry<T>(mut transfer: impl FnMut() -> io::Result<T>) -> io::Result<T> {
	loop {
		let result = transfer();
		match result.as_ref().map_err(io::Error::kind) {
			Err(ErrorKind::Interrupted) => {}
			Err(ErrorKind::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
			_ => return result,
		}
	}
}

pub(super) fn read(input: &mut dyn Read, room: &mut [u8]) -> Result<usize> {
	retry(|| input.read(room)).map_err(|cause| Error::new(format!("cannot read: {cause}")))
}

pub(super) fn write(output: &mut dyn Write, mut bytes: &[u8]) -> Result {
	let failure = |cause: io::Error| Error {
		message: format!("cannot write the answer: {cause}"),
		pipe_closed: cause.kind() == ErrorKind::BrokenPipe,
	};
	while !bytes.is_empty() {
		match retry(|| output.write(bytes)).map_err(failure)? {
			0 => return Err(failure(ErrorKind::WriteZero.into())),
			sent => bytes = &bytes[sent..],
		}
	}
	retry(|| output.flush()).map_err(failure)
}
}

mod field {
use super::text::MAX_TOKEN;
use std::{ops::RangeInclusive, str::FromStr};

pub struct Field<T = u64> {
	pub(super) name: &'static str,
	pub(super) range: RangeInclusive<T>,
	pub(super) allowed: String,
}

impl Field {
	pub fn new(name: &'static str, range: RangeInclusive<u64>) -> Self {
		Self { name, allowed: format!("{} to {}", range.start(), range.end()), range }
	}

	pub fn signed(name: &'static str, range: RangeInclusive<i64>) -> Field<i64> {
		Field { name, allowed: format!("{} to {}", range.start(), range.end()), range }
	}
}
}

mod text {
pub(super) const READ_SIZE: usize = 1 << 16;

pub(super) const MAX_TOKEN: usize = 4096;

pub(super) const CTRL_Z: char = '\x1a';

pub(super) fn is_more_input(rest: impl Iterator<Item = char>) -> bool {
	rest.take_while(|&c| c != CTRL_Z).any(|c| !c.is_whitespace() && !is_invisible(c))
}

pub(super) fn is_invisible(c: char) -> bool {
	matches!(c as u32, 0x200B..=0x200F | 0x202A..=0x202E | 0x2060 | 0xFEFF)
}
}

#[cfg_attr(not(unix), allow(dead_code))]
mod writer {
use super::{decimal::write_decimal, error::write, Result};
use std::fs::File;
use std::io::{Seek, Write};

const BLOCK: usize = 1 << 16;
const FILE_BLOCK: usize = 1 << 18;
const MARGIN: usize = 1024;

pub struct Writer<'a> {
	output: Box<dyn Write + 'a>,
	buffer: Vec<u8>,
	block: usize,
	len: usize,
}

impl<'a> Writer<'a> {
	pub fn new(output: impl Write + 'a) -> Self {
		let buffer = vec![0; FILE_BLOCK + 1 + MARGIN];
		Self { output: Box::new(output), buffer, block: BLOCK, len: 0 }
	}

	pub(super) fn of_file(mut file: File) -> Self {
		Self { block: file.stream_position().map_or(BLOCK, |_| FILE_BLOCK), ..Self::new(file) }
	}

	#[inline(always)]
	pub fn number(&mut self, value: u64, separator: u8) -> Result {
		self.put(|room| {
			let len = write_decimal(value, room);
			room[len] = separator;
			len + 1
		})
	}

	#[inline]
	pub fn signed(&mut self, value: i64, separator: u8) -> Result {
		self.buffer[self.len] = b'-';
		self.len += (value < 0) as usize;
		self.number(value.unsigned_abs(), separator)
	}

	pub fn text(&mut self, text: &str) -> Result {
		text.as_bytes().chunks(MARGIN).try_for_each(|piece| {
			self.put(|room| {
				room[..piece.len()].copy_from_slice(piece);
				piece.len()
			})
		})
	}

	pub fn finish(mut self) -> Result {
		if let Some(last @ b' ') = self.buffer[..self.len].last_mut() {
			*last = b'\n';
		}
		self.send(self.len)
	}

	#[inline(always)]
	fn put(&mut self, fill: impl FnOnce(&mut [u8]) -> usize) -> Result {
		self.len += fill(&mut self.buffer[self.len..self.len + MARGIN]);
		if self.len > self.block {
			self.send(self.block)?;
		}
		Ok(())
	}

	#[cold]
	fn send(&mut self, count: usize) -> Result {
		let result = write(&mut self.output, &self.buffer[..count]);
		self.buffer.copy_within(count..self.len, 0);
		self.len -= count;
		result
	}
}
}

mod lean_reader {
use super::text::{is_invisible, is_more_input, CTRL_Z, MAX_TOKEN, READ_SIZE};
use super::{error::read, Error, Field, Result};
use std::io::{self, BufRead, BufReader, Read};
use std::{ops::RangeInclusive, str::FromStr};

pub struct Reader<'a> {
	input: BufReader<Box<dyn Read + 'a>>,
	first: Option<u8>,
	read: usize,
}

impl<'a> Reader<'a> {
	pub fn new(input: impl Read + 'a) -> Self {
		Self::with_read_size(input, READ_SIZE)
	}

	pub(super) fn with_read_size(input: impl Read + 'a, size: usize) -> Self {
		Self { input: BufReader::with_capacity(size, Box::new(input)), first: None, read: 0 }
	}

	pub fn count(&mut self, name: &'static str, range: RangeInclusive<usize>) -> Result<usize> {
		Ok(self.careful(&Field::new(name, *range.start() as u64..=*range.end() as u64))? as usize)
	}

	#[inline]
	pub fn number(&mut self, field: &Field) -> Result<u64> {
		let mut value = 0;
		let mut blanks = 0;
		for (at, &byte) in (0..19).zip(self.unread()) {
			match byte {
				b'0'..=b'9' => value = 10 * value + (byte - b'0') as u64,
				b'\t'..=b'\r' | b' ' if at == blanks => blanks += 1,
				b'\t'..=b'\r' | b' ' if field.range.contains(&value) => {
					self.input.consume(at + 1);
					self.read += 1;
					return Ok(value);
				}
				_ => break,
			}
		}
		self.careful(field)
	}

	pub fn signed(&mut self, field: &Field<i64>) -> Result<i64> {
		self.careful(field)
	}

	pub fn list(&mut self, field: &Field, len: usize) -> Result<Vec<u64>> {
		let mut values = Vec::with_capacity(len.min(READ_SIZE));
		for _ in 0..len {
			values.push(self.number(field)?);
		}
		Ok(values)
	}

	pub(super) fn has_leftovers(&self) -> bool {
		let first = self.first.unwrap_or(0);
		let mut rest = self.input.buffer();
		is_more_input(std::iter::from_fn(|| {
			let (c, len) =
				(1..=rest.len()).find_map(|len| Some((decode(first, &rest[..len])?, len)))?;
			rest = &rest[len..];
			Some(c)
		}))
	}

	fn unread(&self) -> &[u8] {
		match self.first {
			Some(0xFE | 0xFF) => &[],
			_ => self.input.buffer(),
		}
	}

	fn careful<T: Ord + FromStr>(&mut self, field: &Field<T>) -> Result<T> {
		let mut token = String::new();
		while token.len() <= MAX_TOKEN {
			match self.next_char()? {
				Some(CTRL_Z) => self.input = Reader::new(io::empty()).input,
				Some(c) if token.is_empty() && (c.is_whitespace() || is_invisible(c)) => {}
				Some(c) if !c.is_whitespace() => token.push(c),
				_ => break,
			}
		}
		self.read += 1;
		let flaw = match token.trim_end_matches(is_invisible).parse() {
			_ if token.is_empty() => "is missing".into(),
			_ if token.len() > MAX_TOKEN => "is too long".into(),
			Ok(value) if field.range.contains(&value) => return Ok(value),
			_ => format!(
				"= {:?} is not a whole number from {}",
				format!("{token:.24}"),
				field.allowed
			),
		};
		Err(Error::new(format!("number {}: {} {flaw}", self.read, field.name.trim_end())))
	}

	fn next_char(&mut self) -> Result<Option<char>> {
		let mut bytes = [0; 4];
		let mut len = 0;
		while read(&mut self.input, &mut bytes[len..=len])? > 0 {
			len += 1;
			if let Some(c) = decode(*self.first.get_or_insert(bytes[0]), &bytes[..len]) {
				return Ok(Some(c));
			}
		}
		Ok((len > 0).then_some('?'))
	}
}

fn decode(first: u8, bytes: &[u8]) -> Option<char> {
	let c = match (first, bytes) {
		(0xFF, &[low, high]) | (0xFE, &[high, low]) => {
			char::from_u32(256 * high as u32 + low as u32)
		}
		(0xFE | 0xFF, _) => return None,
		_ => match std::str::from_utf8(bytes) {
			Err(flaw) if flaw.error_len().is_none() => return None,
			text => text.unwrap_or("").chars().next(),
		},
	};
	c.or(Some('?'))
}
}
}
