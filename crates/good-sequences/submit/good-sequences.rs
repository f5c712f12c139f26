// Minimum Weight Good Sequences. For BalticOI and its mirrors, submit good-sequences-boi.rs instead.
//
// Task: a sequence starts at 1, and goes on by adding 1 or by multiplying two earlier elements. For
// each v, find the least weight of one that contains v and has two elements or more. The statement
// does not ask for the two elements, but its sample implies them.
//
// Method: dynamic programming over the set of values that are still to be made, in dense rows.
//
// Generated from crates/good-sequences. The editorial is crates/good-sequences/README.md.
// How this file works: crates/good-sequences/FASTEST.md.
// The library fastio, at the end, reads and writes. Most of its unused parts were left out.
// Compile with: rustc -O good-sequences.rs

//! Minimum Weight Good Sequences: read the weights, solve, write one answer for each v.

#![allow(dead_code, unused_imports)]

use crate::fastio::{Field, Program, Reader, Result, Writer};
use crate::good_sequences::limits::{ACCEPTED_N, ACCEPTED_VALUE};
use std::process::ExitCode;

/// BalticOI's rule: `[1]` is a sequence too. A submission takes no `--boi`, so there this decides.
const ALWAYS_BOI: bool = false;

fn main() -> ExitCode {
	let name = "good-sequences";
	let version = "0.1.0";
	Program { name, version, help: "", flags: &["--boi"], answer }.run()
}

fn answer(input: &mut Reader, output: &mut Writer, flags: &[&str]) -> Result {
	let n = input.count("n", 1..=ACCEPTED_N)?;
	let weights = input.list(&Field::new("weight ", 0..=ACCEPTED_VALUE), n)?;
	input.finish()?;

	let boi = ALWAYS_BOI || flags.contains(&"--boi");
	let separator = if boi { b'\n' } else { b' ' };
	let answers = crate::good_sequences::least_weights(weights, boi)?;
	answers.iter().try_for_each(|&least| output.number(least, separator))
}

pub mod good_sequences {
//! Minimum Weight Good Sequences, from BalticOI 2023. The README is the editorial, and
//! [`least_weights`] the solution.

use self::limits::{ACCEPTED_N, ACCEPTED_VALUE};
use crate::fastio::{Error, Result};

/// For each v from 1 to n, the least weight of a good sequence that contains v. A sequence has two
/// elements or more, but under the `boi` rule `[1]` is one too.
///
/// # Limits
///
/// It fails unless there are 1 to 10^6 weights, each of at most 10^15.
///
/// # Cost
///
/// Time and memory follow the number of cells: about 9 n at n = 30,000, and 21 n at n = 10^6.
pub fn least_weights(weights: Vec<u64>, boi: bool) -> Result<Vec<u64>> {
	if !(1..=ACCEPTED_N).contains(&weights.len()) {
		return Err(Error::new(format!("n = {} is not from 1 to {ACCEPTED_N}", weights.len())));
	}
	match weights.iter().position(|&weight| weight > ACCEPTED_VALUE) {
		Some(i) => Err(Error::new(format!("weight {} is above {ACCEPTED_VALUE}", i + 1))),
		None => Ok(solver::solve(weights, boi)),
	}
}

pub mod limits {
//! What the program accepts, which is more than the contest asks.

/// The most weights.
pub const ACCEPTED_N: usize = 1_000_000;
/// The heaviest weight.
pub const ACCEPTED_VALUE: u64 = 1_000_000_000_000_000;
} // mod limits

mod solver {
//! The least weight of a good sequence through each v.
//!
//! A shortest path over single values is wrong, because two factors may share predecessors. So work
//! downward on the set of values still owed. Pay for the largest, v, and owe instead either v - 1
//! or two factors of v. With T for the other values, and + for adding values to a set:
//!
//! f(T + v) = w[v] + min(f(T + (v - 1)), f(T + a + b) for each a * b = v)
//!
//! {30} -> {5, 6} -> {5} -> {4} -> {}        6 is made from the 5 that is owed anyway
//!
//! Every sequence that leaves 1 passes 2, so those two are paid once and never owed. The product of
//! a set never grows, so it stays within n. Each T then gets one dense row, indexed by v, in which
//! the factors are a sieve and the step to v - 1 is a running minimum.

use self::table::{Cost, Set, Table};
use std::cell::Cell;

/// The answer for each v, in place of its weight.
pub fn solve(mut weights: Vec<u64>, boi: bool) -> Vec<u64> {
	let n = weights.len();
	let (w1, w2) = (weights[0], weights[1.min(n - 1)]);
	// Halving and decrementing reach x in 2 log2(x) steps. The product of a set is at most n, so no
	// cell exceeds 2 log2(n) times the heaviest weight: 40 * 10^15 at the very most.
	let steps = 2 * (usize::BITS - n.leading_zeros()) as u64;
	let heaviest_narrow = u32::MAX as u64 / steps;
	if weights.iter().all(|&weight| weight <= heaviest_narrow) {
		replace_by_costs::<u32>(&mut weights, w1 + w2);
	} else {
		replace_by_costs::<u64>(&mut weights, w1 + w2);
	}
	weights[0] = if boi { w1 } else { w1 + w1.min(w2) };
	weights
}

/// Replaces the weight of each v from 2 on by `paid` + f({v}), which is in the empty set's row.
fn replace_by_costs<C: Cost>(weights: &mut [u64], paid: u64) {
	let empty = Set::empty(weights.len());
	let mut cells = vec![C::of(0); table::cell_count(empty)];
	let (mut table, row) = Table::new(Cell::from_mut(&mut cells[..]).as_slice_of_cells(), empty);
	fill::fill(&mut table, weights, empty, row, row);
	for (weight, cost) in weights.iter_mut().zip(&table.cells(row)[1..]) {
		*weight = paid + cost.get().into();
	}
}

mod fill {
//! Fills the rows, each after those that it reads.
//!
//! The *parent* of a set is that set without its top. The rows are filled by a depth-first search
//! from parent to child, so they start in dictionary order: {}, {3}, {3, 4}, {3, 5}, ..., {4}, ...
//! Adding a value below its top moves a set earlier in that order, to a row that is finished.

use super::table::{Cost, Row, Set, Table};
use std::{cell::Cell, cmp::Ordering};

/// No cell of either type is above this.
const UNKNOWN: u64 = u64::MAX >> 1;

/// A set with a row has at most six values, as 3 * 4 * ... * 9 * 9 is above 10^6. That bounds the
/// recursion.
const MAX_VALUES: usize = 6;

/// Fills the `row` of T = `set`, and on the way those of its children. The weight of v is
/// `weights[v - 1]`.
pub fn fill<C: Cost>(table: &mut Table<C>, weights: &[u64], set: Set, row: Row, parent: Row) {
	let Set { top, last } = set;
	let cells = &table.cells(row)[..=last];
	// T + top is T itself, which is parent + top.
	cells[top].set(table.cost(parent, top));
	cells[top + 1..].iter().for_each(|cell| cell.set(C::of(UNKNOWN)));

	// Factors a <= b < top leave `top` the largest value. So f(T + a + b) stands in the row of
	// parent + a + b, at `top`.
	for a in (2..top).take_while(|a| a * a <= last) {
		let (least_b, most_b) = (a.max(top / a + 1), (top - 1).min(last / a));
		let parent_with_a = table.links(parent)[a];
		let rows = table.links(parent_with_a).get(least_b..=most_b).unwrap_or_default();
		lower(cells, a, least_b, rows, |&row| table.cost(row, top));
	}

	// Other factors make b the largest value, so f(T + a + b) stands in the row of T + a, at b. If a
	// is 2 or in T, that is this very row. So finish it in pieces, each twice as long as the one
	// before: for a product in one piece, b lies in an earlier one.
	let mut finished = top;
	let mut a = 2;
	let mut own_factors = [0; MAX_VALUES + 1];
	let mut own_count = 0;
	while finished < last {
		let end = last.min(2 * finished + 1);
		while a * a.max(top) <= end {
			let with_a = row_with(table, weights, set, row, parent, a);
			let least_b = a.max(top);
			if with_a == row {
				own_factors[own_count] = a;
				own_count += 1;
			} else {
				lower(cells, a, least_b, &table.cells(with_a)[least_b..=last / a], Cell::get);
			}
			a += 1;
		}
		for &a in &own_factors[..own_count] {
			let least_b = top.max(finished / a + 1);
			lower(cells, a, least_b, &cells[least_b..end / a + 1], Cell::get);
		}
		finish(&cells[finished..=end], &weights[finished..]);
		finished = end;
	}
}

/// Links and returns the row of T + a, where T is `set` and its own `row` is finished up to a.
fn row_with<C: Cost>(
	table: &mut Table<C>,
	weights: &[u64],
	set: Set,
	row: Row,
	parent: Row,
	a: usize,
) -> Row {
	match a.cmp(&set.top) {
		// T + a is (parent + a) + top, and both of those links were made earlier.
		Ordering::Less => {
			let parent_with_a = table.links(parent)[a];
			let earlier = table.links(parent_with_a)[set.top];
			table.set_link(row, a, earlier);
			earlier
		}
		Ordering::Equal => row,
		Ordering::Greater => {
			let child = table.add_child(set, a);
			table.set_link(row, a, child);
			fill(table, weights, set.with(a), child, row);
			child
		}
	}
}

// The two inner loops stay out of `fill`, where they would run short of registers.

/// The sieve: lowers `cells[a * b]` to the cost of each source, for b = `least_b`, `least_b` + 1, ...
#[inline(never)]
fn lower<C: Cost, S>(
	cells: &[Cell<C>],
	a: usize,
	least_b: usize,
	sources: &[S],
	cost: impl Fn(&S) -> C,
) {
	let mut v = a * least_b;
	for source in sources {
		cells[v].set(cells[v].get().min(cost(source)));
		v += a;
	}
}

/// The running minimum: each cell after the first takes the one before, if less, and its weight.
///
/// Each step would wait for the one before. So take two cells at a step, and work out the second
/// without the first's result.
#[inline(never)]
fn finish<C: Cost>(cells: &[Cell<C>], weights: &[u64]) {
	let cost = |cell: &Cell<C>| -> u64 { cell.get().into() };
	let mut least = cost(&cells[0]);
	let pairs = cells[1..].chunks_exact(2);
	let odd_one = pairs.remainder();
	for (pair, weights) in pairs.zip(weights.chunks_exact(2)) {
		let (first, second) = (cost(&pair[0]), cost(&pair[1]));
		let within_pair = second.min(first + weights[0]);
		pair[0].set(C::of(min(least, first) + weights[0]));
		least = min(least + weights[0], within_pair) + weights[1];
		pair[1].set(C::of(least));
	}
	if let [cell] = odd_one {
		cell.set(C::of(min(least, cost(cell)) + weights[cells.len() - 2]));
	}
}

/// `a.min(b)` below 2^63, as arithmetic. In a running minimum compilers make a branch of that, and
/// it is a coin toss.
fn min(a: u64, b: u64) -> u64 {
	let excess = b as i64 - a as i64;
	a.wrapping_add((excess & (excess >> 63)) as u64)
}
} // mod fill

mod table {
//! Where the rows are kept, and how the row of a set is found without hashing.
//!
//! All rows lie in one array: first the empty set's, then the *singles*, whose sets have one value,
//! and then all others, end to end. Each row also has *links*: for a value x, to the row of its set
//! with x added.

use std::cell::Cell;

/// The type of a cell. Narrow cells halve the memory.
pub trait Cost: Copy + Ord + Into<u64> {
	fn of(cost: u64) -> Self;
}

impl Cost for u32 {
	fn of(cost: u64) -> u32 {
		cost as u32
	}
}

impl Cost for u64 {
	fn of(cost: u64) -> u64 {
		cost
	}
}

/// What matters of a set T: its row holds f(T + v) for v from `top`, its largest value, to `last`,
/// which is n over its product.
#[derive(Clone, Copy)]
pub struct Set {
	pub top: usize,
	pub last: usize,
}

impl Set {
	/// Its row starts at 2, as owing 2 is owing nothing.
	pub fn empty(n: usize) -> Set {
		Set { top: 2, last: n.max(2) }
	}

	/// T + x, for an x above `top`.
	pub fn with(self, x: usize) -> Set {
		Set { top: x, last: self.last / x }
	}

	fn row_len(self) -> usize {
		self.last - self.top + 1
	}

	/// The sets T + x, for x above `top`, that have a row.
	fn children(self) -> impl Iterator<Item = Set> {
		(self.top + 1..=square_root(self.last)).map(move |x| self.with(x))
	}

	/// The cells of its children's rows, of their children's, and so on.
	fn cells_below(self) -> usize {
		self.children().map(|child| child.row_len() + child.cells_below()).sum()
	}
}

fn square_root(x: usize) -> usize {
	(x as f64).sqrt() as usize
}

/// The singles overlap. Past the square root of n, a single is read only by the empty set, right
/// after it is filled, so the next one may start there. That saves a quarter of the memory.
///
/// Returns where the single of x has its column 0.
fn start_of_single(n: usize, x: usize) -> usize {
	n + x * square_root(n)
}

fn end_of_singles(empty: Set) -> usize {
	let ends = empty.children().map(|set| start_of_single(empty.last, set.top) + set.last);
	ends.fold(empty.last, usize::max) + 1
}

/// The length of the array.
pub fn cell_count(empty: Set) -> usize {
	end_of_singles(empty) + empty.children().map(Set::cells_below).sum::<usize>()
}

/// Where the row of a set T is stored.
#[derive(Clone, Copy, PartialEq)]
pub struct Row {
	/// f(T + v) is `cells[self.cells + v]`.
	cells: u32,
	/// The row of T + x is `links[self.links + x]`.
	links: u32,
}

pub struct Table<'a, C> {
	/// One row is read while another is written, and they may even be the same. `Cell` allows that.
	cells: &'a [Cell<C>],
	/// The cells that rows have taken.
	used: usize,
	links: Vec<Row>,
}

impl<'a, C: Cost> Table<'a, C> {
	/// A table in [`cell_count`] cells, and the row of the empty set.
	pub fn new(cells: &'a [Cell<C>], empty: Set) -> (Self, Row) {
		let mut table = Table { cells, used: end_of_singles(empty), links: Vec::new() };
		let row = table.row_at(0, empty);
		(table, row)
	}

	/// Makes room for the row of `set` + x, for an x above its top.
	pub fn add_child(&mut self, set: Set, x: usize) -> Row {
		let child = set.with(x);
		let is_single = set.top == 2;
		if is_single {
			return self.row_at(start_of_single(set.last, x), child);
		}
		let start = self.used - child.top;
		self.used += child.row_len();
		self.row_at(start, child)
	}

	/// At first all of its links lead to itself. That stays right for 2 and for the values in the
	/// set, since adding those changes nothing.
	fn row_at(&mut self, start: usize, Set { top, last }: Set) -> Row {
		let row = Row { cells: start as u32, links: self.links.len() as u32 };
		// T + x has a row only if x * max(x, top) <= last.
		let largest = square_root(last).min(last / top);
		self.links.resize(self.links.len() + largest + 1, row);
		row
	}

	/// The cells of a row, indexed by v.
	pub fn cells(&self, row: Row) -> &'a [Cell<C>] {
		&self.cells[row.cells as usize..]
	}

	/// f(T + v), given the row of T.
	pub fn cost(&self, row: Row, v: usize) -> C {
		self.cells[row.cells as usize + v].get()
	}

	/// The links of a row, indexed by the value that is added.
	pub fn links(&self, row: Row) -> &[Row] {
		&self.links[row.links as usize..]
	}

	pub fn set_link(&mut self, from: Row, x: usize, to: Row) {
		self.links[from.links as usize + x] = to;
	}
}
} // mod table
} // mod solver
} // mod good_sequences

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
