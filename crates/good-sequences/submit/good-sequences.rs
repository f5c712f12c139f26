// Minimum Weight Good Sequences. For BalticOI and its mirrors, submit good-sequences-boi.rs instead.
//
// Task: a sequence starts at 1, and goes on by adding 1 or by multiplying two earlier elements. For
// each v, find the least weight of one that contains v and has two elements or more.
//
// Method: dynamic programming over the set of values that are still to be made, in dense rows.
//
// Generated from crates/good-sequences. The editorial is crates/good-sequences/README.md.
// How this file works: crates/good-sequences/FASTEST.md.
// The library fastio, at the end, reads and writes. Its unused parts were left out.
// Compile with: rustc -O good-sequences.rs

//! Minimum Weight Good Sequences: read the weights, solve, write one answer for each v.

#![allow(dead_code, unused_imports)]

use crate::fastio::{Field, Program, Reader, Result, Writer};
use crate::good_sequences::limits::{ACCEPTED_N, ACCEPTED_VALUE};
use std::process::ExitCode;

/// Whether BalticOI's rule holds even without `--boi`, as judges pass no arguments.
const ALWAYS_BOI: bool = false;

const HELP: &str = "\
For each v from 1 to n, prints the least weight of a good sequence that contains v.

Input: FILE or standard input, with n, then the weights w1 ... wn.
Limits: 1 <= n <= 10^6, 0 <= w <= 10^15.
Output: n numbers on one line. A sequence has at least two elements.

With --boi, which the good-sequences-boi submission always has on, BalticOI's rule holds:
[1] is a sequence too, and each answer has its own line.";

fn main() -> ExitCode {
	let name = "good-sequences";
	let version = "0.1.0";
	Program { name, version, help: HELP, flags: &["--boi"], answer }.run()
}

fn answer(input: &mut Reader, output: &mut Writer, flags: &[&str]) -> Result {
	let n = input.count("n", 1..=ACCEPTED_N)?;
	let weights = input.list(&Field::new("weight ", 0..=ACCEPTED_VALUE), n)?;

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
