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
// The library fastio, at the end, reads and writes. Most of its unused parts were left out.
// Compile with: rustc -O cokolade.rs

//! Cokolade: read the tables, solve, write one day for each group size.

#![allow(dead_code, unused_imports)]

use crate::cokolade::limits::{ACCEPTED_N, ACCEPTED_VALUE};
use crate::fastio::{Field, Program, Reader, Result, Writer};
use std::process::ExitCode;

fn main() -> ExitCode {
	let name = "cokolade";
	let version = "0.1.0";
	Program { name, version, help: "", flags: &[], answer }.run()
}

fn answer(input: &mut Reader, output: &mut Writer, _flags: &[&str]) -> Result {
	let n = input.count("N", 1..=ACCEPTED_N)?;
	let candies = input.list(&Field::new("table ", 1..=ACCEPTED_VALUE), n)?;
	input.finish()?;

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
//! Fast, checked integer input and output for contest solutions.
//!
//! [`Program::run`] is the whole of a `main`: it hands the solution a [`Reader`] and a [`Writer`],
//! and turns an [`Error`] into one line of text and an exit code.

pub use self::{lean_program::Program, lean_reader::Reader};

pub use self::error::{Error, Result};
pub use self::{field::Field, writer::Writer};

mod decimal {
//! Numbers as decimal text, eight digits at a step.
//!
//! Plainly: divide by ten for each digit. But then each digit waits for the one before. So cut the
//! number into groups of eight digits, look up both halves of a group, and store them as one word:
//!
//! group    12345
//! halves   0001            2345
//! bytes    0   0   0   1   2   3   4   5        the three zeros are shifted out

const GROUP: u64 = 100_000_000;

/// The four digits of each number below 10,000, the first in the lowest byte.
static DIGITS: [u32; 10_000] = {
	let mut table = [0; 10_000];
	let mut k = 0;
	while k < 10_000 {
		table[k] = table[k / 10] >> 8 | (k as u32 % 10) << 24;
		k += 1;
	}
	table
};

/// Writes `value` at the start of `out`, which has 20 bytes or more. Returns its length. It may
/// change up to seven bytes after it.
#[inline]
pub(super) fn write_decimal(value: u64, out: &mut [u8]) -> usize {
	let mut len = 0;
	for unit in [GROUP * GROUP, GROUP, 1] {
		if value >= unit || unit == 1 {
			let group = (value / unit % GROUP) as usize;
			let digits = DIGITS[group / 10_000] as u64 | (DIGITS[group % 10_000] as u64) << 32;
			// The first group loses its leading zeros, but never its last digit.
			let zeros = if len > 0 { 0 } else { (digits | 1 << 56).trailing_zeros() as usize / 8 };
			let text = digits >> (8 * zeros) | u64::from_le_bytes([b'0'; 8]);
			// A copy of eight bytes is one instruction, and one of any other length would be a call.
			out[len..len + 8].copy_from_slice(&text.to_le_bytes());
			len += 8 - zeros;
		}
	}
	len
}
} // mod decimal

mod error {
//! What can go wrong.

use std::{fmt, io};

/// A result whose value and error have defaults.
pub type Result<T = (), E = Error> = std::result::Result<T, E>;

/// Why there is no answer: one line of text that names the place and the cause.
#[derive(Debug)]
pub struct Error {
	pub(super) message: String,
	/// Whoever read the output has stopped, as `head` does. That is nobody's fault.
	pub(super) pipe_closed: bool,
}

impl Error {
	/// An error that a solution finds after reading, such as an input without an answer.
	pub fn new(message: String) -> Self {
		Self { message, pipe_closed: false }
	}

	pub(super) fn of_read(cause: io::Error) -> Self {
		Self::new(format!("cannot read: {cause}"))
	}

	pub(super) fn of_write(cause: io::Error) -> Self {
		let pipe_closed = cause.kind() == io::ErrorKind::BrokenPipe;
		Self { message: format!("cannot write the answer: {cause}"), pipe_closed }
	}
}

impl fmt::Display for Error {
	fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
		out.write_str(&self.message)
	}
}

impl std::error::Error for Error {}
} // mod error

mod field {
//! What a number is called and what it may be.

use super::text::MAX_TOKEN;
use std::{ops::RangeInclusive, str::FromStr};

/// The name and the range of a number, or of each number in a list.
pub struct Field<T = u64> {
	pub(super) name: &'static str,
	pub(super) range: RangeInclusive<T>,
	pub(super) allowed: String,
}

impl Field {
	/// Messages call the number `name`. End it with a space if a position in a list should stand
	/// apart from it, in those messages that give one.
	pub fn new(name: &'static str, range: RangeInclusive<u64>) -> Self {
		Self { name, allowed: format!("{} to {}", range.start(), range.end()), range }
	}
}
} // mod field

mod plain {
//! One plain number, on any CPU.

/// Room for 20 digits and a blank. A slice of fixed size needs only one bounds check.
pub(super) const WINDOW: usize = 21;

#[inline]
pub(super) fn skip_blanks(text: &[u8], mut start: usize) -> usize {
	while text.get(start).map_or(false, u8::is_ascii_whitespace) {
		start += 1;
	}
	start
}

/// The value and the end of the digits at `start`, if they fit and a blank follows in the window.
#[inline(always)]
pub(super) fn digits(text: &[u8], start: usize) -> Option<(u64, usize)> {
	let window = text.get(start..start + WINDOW)?;
	let mut value: u64 = 0;
	let mut width = 0;
	while width < 19 && window[width].is_ascii_digit() {
		value = 10 * value + (window[width] - b'0') as u64;
		width += 1;
	}
	// Only a 20th digit can overflow.
	if window[width].is_ascii_digit() {
		value = value.checked_mul(10)?.checked_add((window[width] - b'0') as u64)?;
		width += 1;
	}
	(width > 0 && window[width].is_ascii_whitespace()).then_some((value, start + width))
}
} // mod plain

mod text {
//! The size of a read and of a token, and what is special in the text of an input.

/// The bytes asked for in one read.
pub(super) const READ_SIZE: usize = 1 << 16;

/// The longest token, in bytes. A longer one is refused without looking for its end.
pub(super) const MAX_TOKEN: usize = 4096;

/// It ends the input, as it did under DOS.
pub(super) const CTRL_Z: u8 = 0x1A;
} // mod text

#[cfg_attr(not(unix), allow(dead_code))] // Only Unix gives standard output as a file.
mod writer {
//! Buffered output.

use super::{decimal::write_decimal, Error, Result};
use std::fs::File;
use std::io::{self, Seek, Write};

/// Output leaves in blocks of exactly this size. A pipe holds one, so it is read while the next is made.
const BLOCK: usize = 1 << 16;
/// The same for a file, which never makes us wait, and costs less in larger pieces.
const FILE_BLOCK: usize = 1 << 18;
/// Room for what runs over the end of a block. It is the most that one `Writer::put` may write.
const MARGIN: usize = 1024;

/// A buffered writer of numbers, each followed by a separator.
///
/// Each method fails if the output cannot be written. Without [`Writer::finish`], the last block is
/// never written; [`Program::run`](crate::Program::run) calls it.
pub struct Writer<'a> {
	output: Box<dyn Write + 'a>,
	buffer: Vec<u8>,
	block: usize,
	/// At most `block` between calls.
	len: usize,
}

impl<'a> Writer<'a> {
	/// Writes to `output`, which needs no buffer of its own.
	pub fn new(output: impl Write + 'a) -> Self {
		let buffer = vec![0; FILE_BLOCK + 1 + MARGIN];
		Self { output: Box::new(output), buffer, block: BLOCK, len: 0 }
	}

	/// Writes to standard output. `io::stdout` searches every block for a line feed, and hides some
	/// errors. A `File` does neither.
	pub(super) fn standard() -> Self {
		#[cfg(unix)]
		if let Ok(copy) = std::os::unix::io::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
			return Self::of_file(File::from(copy));
		}
		Self::new(io::stdout())
	}

	/// Writes in the blocks that suit `file`. A pipe or a terminal has no position.
	pub(super) fn of_file(mut file: File) -> Self {
		Self { block: file.stream_position().map_or(BLOCK, |_| FILE_BLOCK), ..Self::new(file) }
	}

	/// Writes `value`, then `separator`.
	#[inline(always)]
	pub fn number(&mut self, value: u64, separator: u8) -> Result {
		self.put(|room| {
			let len = write_decimal(value, room);
			room[len] = separator;
			len + 1
		})
	}

	/// Writes `value`, with a minus sign if it is negative, then `separator`.
	#[inline]
	pub fn signed(&mut self, value: i64, separator: u8) -> Result {
		// The number overwrites a sign that is not wanted, which spares a branch.
		self.buffer[self.len] = b'-';
		self.len += (value < 0) as usize;
		self.number(value.unsigned_abs(), separator)
	}

	/// Writes all that is left. A final space, from any method, becomes a line feed, so that a row
	/// of numbers needs no special last separator.
	pub fn finish(mut self) -> Result {
		if let Some(last @ b' ') = self.buffer[..self.len].last_mut() {
			*last = b'\n';
		}
		self.send(self.len)
	}

	/// Lets `fill` write to the start of some room, and say how much. A block is sent only once there
	/// is more, so that the last separator always stays within reach.
	#[inline(always)]
	fn put(&mut self, fill: impl FnOnce(&mut [u8]) -> usize) -> Result {
		self.len += fill(&mut self.buffer[self.len..self.len + MARGIN]);
		if self.len > self.block {
			self.send(self.block)?;
		}
		Ok(())
	}

	/// Writes the first `count` bytes. They leave the buffer even if that fails.
	#[cold]
	fn send(&mut self, count: usize) -> Result {
		let result =
			self.output.write_all(&self.buffer[..count]).and_then(|()| self.output.flush());
		self.buffer.copy_within(count..self.len, 0);
		self.len -= count;
		result.map_err(Error::of_write)
	}
}
} // mod writer

mod lean_program {
//! A solution as a judge runs it: from standard input to standard output.

use super::{Reader, Result, Writer};
use std::io::{self, Write};
use std::{env, process::ExitCode};

/// A solution. Its version, help and flags serve a command line, which a submission does not have.
pub struct Program {
	/// Starts every message.
	pub name: &'static str,
	/// Unused.
	pub version: &'static str,
	/// Unused.
	pub help: &'static str,
	/// Unused.
	pub flags: &'static [&'static str],
	/// Reads the input and writes the answer. Its list of flags is always empty.
	pub answer: fn(&mut Reader, &mut Writer, &[&str]) -> Result,
}

impl Program {
	/// The whole of a `main`. The exit code is 1 for bad input, and 2 for any argument.
	pub fn run(&self) -> ExitCode {
		if env::args_os().len() > 1 {
			return self.fail(2, "a submission takes no arguments, and reads standard input");
		}
		let mut input = Reader::new(io::stdin());
		let mut output = Writer::standard();
		match (self.answer)(&mut input, &mut output, &[]).and_then(|()| output.finish()) {
			Err(error) if !error.pipe_closed => self.fail(1, &error.message),
			_ => ExitCode::SUCCESS,
		}
	}

	fn fail(&self, code: u8, message: &str) -> ExitCode {
		// If even this fails, nobody is left to tell.
		let _ = writeln!(io::stderr(), "{}: {message}", self.name);
		ExitCode::from(code)
	}
}
} // mod lean_program

mod lean_reader {
//! A short reader of checked integers, for what a judge sends: ASCII numbers and blanks.

use super::text::{CTRL_Z, MAX_TOKEN, READ_SIZE};
use super::{plain, Error, Field, Result};
use std::io::{self, BufRead, BufReader, Read};
use std::{convert::TryFrom, ops::RangeInclusive, str::FromStr};

/// Some editors put it at the start of a UTF-8 file.
const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

/// The fast path skips at most so many blanks.
const MOST_BLANKS: usize = 16;

/// Each method fails if a number is missing, malformed or out of range. The reader owns its input,
/// and takes more of it than the numbers asked for, so nothing else can read on from there.
pub struct Reader<'a> {
	input: BufReader<Box<dyn Read + 'a>>,
	/// How many numbers have been read.
	read: usize,
}

impl<'a> Reader<'a> {
	/// Reads from `input`, which needs no buffer of its own.
	pub fn new(input: impl Read + 'a) -> Self {
		Self { input: BufReader::with_capacity(READ_SIZE, Box::new(input)), read: 0 }
	}

	/// Reads the length of a list.
	pub fn count(&mut self, name: &'static str, range: RangeInclusive<usize>) -> Result<usize> {
		Ok(self.slow_path(&Field::new(name, *range.start() as u64..=*range.end() as u64))? as usize)
	}

	/// Reads one number.
	#[inline(always)]
	pub fn number(&mut self, field: &Field) -> Result<u64> {
		self.fast_path(field, false).map_or_else(|| self.slow_path(field), Ok)
	}

	/// Reads one number that may be negative.
	#[inline(always)]
	pub fn signed(&mut self, field: &Field<i64>) -> Result<i64> {
		self.fast_path(field, true).map_or_else(|| self.slow_path(field), Ok)
	}

	/// Reads `len` numbers.
	pub fn list(&mut self, field: &Field, len: usize) -> Result<Vec<u64>> {
		let mut values = Vec::with_capacity(len.min(READ_SIZE));
		for _ in 0..len {
			values.push(self.number(field)?);
		}
		Ok(values)
	}

	/// Ignores what follows the last number. A judge's test may carry it, and must still be answered.
	pub fn finish(&mut self) -> Result {
		Ok(())
	}

	/// Takes the next number if it is good and not near the buffer's end. It looks for a minus sign
	/// only if `signed`.
	#[inline(always)]
	fn fast_path<T: Ord + TryFrom<i128>>(&mut self, field: &Field<T>, signed: bool) -> Option<T> {
		let window = self.input.buffer().get(..MOST_BLANKS + 1 + plain::WINDOW)?;
		let start = plain::skip_blanks(&window[..MOST_BLANKS], 0);
		let is_negative = signed && window[start] == b'-';
		let (size, end) = plain::digits(window, start + is_negative as usize)?;
		let value = if is_negative { -(size as i128) } else { size as i128 };
		let value = T::try_from(value).ok().filter(|value| field.range.contains(value))?;
		self.input.consume(end + 1);
		self.read += 1;
		Some(value)
	}

	/// Reads one number from the next token, or says what is wrong with it. It may wait for input.
	#[cold]
	fn slow_path<T: Ord + FromStr>(&mut self, field: &Field<T>) -> Result<T> {
		let token = self.next_token().map_err(Error::of_read)?;
		self.read += 1;
		let flaw = match token.parse() {
			_ if token.is_empty() => "is missing".into(),
			_ if token.len() > MAX_TOKEN => "is too long".into(),
			Ok(value) if field.range.contains(&value) => return Ok(value),
			_ => {
				let shown = format!("{token:.24}");
				format!("= {shown:?} is not a whole number from {}", field.allowed)
			}
		};
		Err(Error::new(format!("number {}: {} {flaw}", self.read, field.name.trim_end())))
	}

	/// The token is empty at the end of the input, and at a Ctrl-Z, which is never consumed.
	fn next_token(&mut self) -> io::Result<String> {
		let mut token = Vec::new();
		while token.len() <= MAX_TOKEN {
			match self.input.fill_buf()?.first() {
				Some(b'\t'..=b'\r' | b' ') if token.is_empty() => {}
				Some(b'\t'..=b'\r' | b' ' | &CTRL_Z) | None => break,
				Some(&byte) => token.push(byte),
			}
			self.input.consume(1);
			if self.read == 0 && token == BYTE_ORDER_MARK {
				token.clear();
			}
		}
		Ok(String::from_utf8_lossy(&token).into())
	}
}
} // mod lean_reader
} // mod fastio
