// Prahova Valley (IIOT 2026). The file to read is crates/prahova-valley/submit/prahova-valley.rs.
// prahova-valley-30k.rs is the same code, packed for a judge.
//
// Task: R[i] is the first position j > i for which V[j] is not a multiple of V[i]. Given R, find
// the lexicographically smallest V with values up to 2^50.
//
// Method: the intervals [i, R[i]) form a forest. Siblings take their parent's value times 2, 3, 2,
// 3, ..., and the last takes it as it is. Where that passes 2^50, a pass from the right looks ahead.
//
// Generated from crates/prahova-valley. The editorial is crates/prahova-valley/README.md.
// How this file works: crates/prahova-valley/FASTEST.md.
// The library fastio, at the end, reads and writes. Most of its unused parts were left out.
// Compile with: rustc -O prahova-valley.rs

//! Prahova Valley: read and check all of R, solve, write V.

#![allow(dead_code, unused_imports, unused_unsafe)]

use crate::fastio::{Field, Program, Reader, Result, Writer};
use crate::prahova_valley::streaming::{Answer, Scanner, ACCEPTED_N};
use std::process::ExitCode;

fn main() -> ExitCode {
	let name = "prahova-valley";
	let version = "0.1.0";
	Program { name, version, help: "", flags: &[], answer }.run()
}

fn answer(input: &mut Reader, output: &mut Writer, _flags: &[&str]) -> Result {
	let n = input.count("N", 1..=ACCEPTED_N)?;
	let ends = Field::new("R", 2..=n as u64 + 1).worded(format!("i + 1 to N + 1 = {}", n + 1));
	let mut scanner = Scanner::new(n as u32);
	input.batches(&ends, n, |batch| {
		scanner.extend(batch).map_err(|(index, flaw)| (index, flaw.to_string()))
	})?;
	input.finish()?;
	output::write(scanner.solve()?, output)
}

mod output {
//! V as text. At the contest's N it is up to 85 MB long, but it has few distinct values, so each is
//! formatted only once.

use super::Answer;
use crate::fastio::{Label, Result, Writer};

pub fn write(answer: Answer, output: &mut Writer) -> Result {
	let label_of =
		|&value: &u64| if value > 0 { Label::new(value, b' ') } else { Label::default() };
	let labels: Vec<Label> = answer.values.iter().map(label_of).collect();
	answer.for_each_piece(|codes, times| {
		let labels = &labels[..];
		let none = &Label::default();
		let mut chunks = codes.chunks_exact(4);
		let label = |code: u16| &labels[code as usize];
		let four =
			|codes: &[u16]| [label(codes[0]), label(codes[1]), label(codes[2]), label(codes[3])];
		if times > 1 {
			return output.repeat(four(codes), times);
		}
		chunks.try_for_each(|codes| output.labels(four(codes)))?;
		let mut rest = chunks.remainder().iter();
		rest.try_for_each(|&code| output.labels([label(code), none, none, none]))
	})
}
} // mod output

pub mod prahova_valley {
//! Prahova Valley, from IIOT 2026. The README is the editorial.

use self::limits::ACCEPTED_N;
use crate::fastio::{Error, Result};

mod limits {
//! What the program accepts, which is more than the contest asks.

/// The largest N.
pub const ACCEPTED_N: usize = 50_000_000;
} // mod limits

mod messages {
//! The words for an R that has no V.

use super::solver::{Flaw, TooDeep, MAX_DEPTH};
use crate::fastio::Error;
use std::fmt;

/// It is what to say after the Ri and its value.
impl fmt::Display for Flaw {
	fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
		match self {
			Flaw::Empty { position } => write!(out, "is below i + 1 = {}", position + 1),
			Flaw::Crosses { position, outer, end } => write!(
				out,
				"is above R{outer} = {end}: the intervals of positions {outer} and {position} cross"
			),
			Flaw::Nested => write!(out, "lies in {MAX_DEPTH} nested intervals, so {NO_V}"),
		}
	}
}

const NO_V: &str = "no V within 2^50 exists";

impl From<TooDeep> for Error {
	fn from(TooDeep(i): TooDeep) -> Self {
		Self::new(format!("number {}: R{i} starts intervals so deep that {NO_V}", i + 1))
	}
}
} // mod messages

mod solver {
//! The smallest V for a given R.
//!
//! Searching for V is hopeless, but R is a forest ([`forest`], found by [`scan`]) in which each
//! value is its parent's times a small multiplier. Taking the least multiplier each time
//! ([`greedy`]) is right unless that passes the bound. A [`trial`] tells, and then [`exact`] looks
//! ahead.

pub use self::{plan::TooDeep, scan::Flaw, scan::Scanner};

use self::{code::Code, exact::Exact, forest::Block, forest::Forest, greedy::Greedy};

/// The largest value that V may hold.
pub const BOUND: u64 = 1 << 50;
/// The root's children have depth 1, and each further depth at least doubles the parent's value.
pub const MAX_DEPTH: usize = 51;

/// A V that is known to exist. Its elements are worked out as they are taken.
#[derive(Debug)]
pub struct Answer {
	/// The value of each code. Codes that V cannot hold have the value 0.
	pub values: Vec<u64>,
	forest: Forest,
	greedy: Greedy,
	/// Only if the greedy answer passes the bound.
	exact: Option<Exact>,
}

impl Answer {
	/// The smallest V within `bound`, which is at most 2^50.
	pub fn new(forest: Forest, bound: u64) -> Result<Self, TooDeep> {
		let greedy = Greedy::new();
		let mut exact = None;
		let mut values = code::value_table(code::TIMES_5, bound);
		if let Some(greedy_turns) = trial::until_overshoot(&greedy, &forest, &values) {
			values = code::value_table(code::END, bound);
			exact = Some(Exact::new(&forest, &greedy_turns, &values, bound)?);
		}
		Ok(Self { values, forest, greedy, exact })
	}

	/// Gives `take` all of V in order, as some codes and how many times they stand in a row. Only a
	/// piece of four codes is ever repeated.
	pub fn for_each_piece<E>(
		mut self,
		mut take: impl FnMut(&[Code], usize) -> Result<(), E>,
	) -> Result<(), E> {
		let mut state = greedy::START;
		let mut codes = Vec::new();
		for index in 0..self.forest.depths.len() {
			let Block { bytes, skipped_bytes, elements } = self.forest.block(index);
			codes.resize(4 * bytes.len(), 0);
			match &mut self.exact {
				Some(exact) => exact.walk(&self.greedy, &mut state, bytes, &mut codes),
				None => self.greedy.walk(&mut state, bytes, &mut codes),
			}
			if skipped_bytes > 0 {
				take(&codes[..4], skipped_bytes)?;
			}
			take(&codes[..elements], 1)?;
		}
		Ok(())
	}
}

pub mod forest {
//! R as a forest, in two bits per element.
//!
//! Vi divides the values up to position Ri - 1, so the intervals [i, Ri) nest, under a root
//! that ends at N + 1. Two facts about each element give the whole shape: is it a leaf
//! (Ri = i + 1), and is it a last child (it ends where its parent does)?
//!
//! i       1  2  3  4  5
//! R       6  5  4  5  6
//!         [-------------)
//!            [-------)[-)
//!               [-)[-)
//! leaf    .  .  x  x  x
//! last    x  .  .  x  x
//!
//! An *open end* at some position is the end of an interval around it, the root's included. The
//! *depth* there is the number of distinct open ends, so it is 1 at the start, and 0 after the last
//! element.

/// The byte of four leaves that are not last, and that of four last children that are not leaves.
pub const SIBLINGS: u8 = 0xFF;
pub const CHAIN: u8 = 0;

/// What the two bits of an element mean. The high one is set if it is not last.
#[derive(Clone, Copy)]
pub struct Kind {
	pub leaf: bool,
	pub last: bool,
}

impl Kind {
	/// The kind of the `k`-th element in a byte. The first has the highest bits.
	pub const fn of(byte: u8, k: usize) -> Kind {
		let bits = byte >> (6 - 2 * k);
		Kind { leaf: bits & 1 != 0, last: bits & 2 == 0 }
	}

	/// The same in many bytes.
	#[inline]
	pub fn at(bytes: &[u8], index: usize) -> Kind {
		Kind::of(bytes[index / 4], index % 4)
	}

	/// How the depth changes over this element. A last child shares its parent's end. So an element
	/// that is neither leaf nor last opens an end, and an element that is both closes one.
	pub const fn descent(self) -> i8 {
		1 - self.leaf as i8 - self.last as i8
	}
}

/// The shape of a valid R.
#[derive(Debug)]
pub struct Forest {
	/// The kinds, four to a byte. The last byte is padded with those of `CHAIN`.
	pub bytes: Vec<u8>,
	/// N.
	pub len: usize,
	/// The bytes in a block, which has four times as many elements. It changes no answer.
	pub block_bytes: usize,
	/// By block.
	pub depths: Vec<Depths>,
}

/// The depths in a block, counting the position after it too.
#[derive(Clone, Copy, Debug)]
pub struct Depths {
	/// At its first element.
	pub first: usize,
	pub shallowest: usize,
	pub deepest: usize,
}

/// Some bytes of kinds, before which the first of them stands `skipped_bytes` more times.
pub struct Block<'a> {
	pub bytes: &'a [u8],
	pub skipped_bytes: usize,
	/// The elements in `bytes`, without any padding.
	pub elements: usize,
}

impl Forest {
	/// The kinds of one block.
	///
	/// A block is *uniform* if it is all `SIBLINGS` or all `CHAIN`. Its values then have period two
	/// but for the last two, as FASTEST.md proves. So its last two bytes are enough: the first of
	/// those gives the values of all that are skipped, and both walks come out in the same state.
	pub fn block(&self, index: usize) -> Block<'_> {
		let start = index * self.block_bytes;
		let bytes = &self.bytes[start..self.bytes.len().min(start + self.block_bytes)];
		let uniform = matches!(bytes[0], SIBLINGS | CHAIN) && bytes.starts_with(&bytes[1..]);
		let skipped_bytes = if uniform { bytes.len().saturating_sub(2) } else { 0 };
		let elements = (self.len - 4 * start).min(4 * bytes.len()) - 4 * skipped_bytes;
		Block { bytes: &bytes[skipped_bytes..], skipped_bytes, elements }
	}
}
} // mod forest

mod scan {
//! Checks R as it streams by, and finds the kind of each element.
//!
//! Plainly: keep the distinct open ends on a stack. Ri must be from i + 1 to the top one. It is a
//! leaf if it equals the former, and last if it equals the latter. Three departures make that fast:
//!
//! 1. Kinds are unpredictable, so no branch depends on them. Each end is stored above the top, and
//!    stays only if the stack grows.
//! 2. No step waits to learn the top. An element is last exactly if its end occurred before, so a
//!    small table of the ends seen guesses that, and the stack only confirms. If the table has
//!    forgotten an end, the failed guess reminds it, and the next try succeeds.
//! 3. After 32 siblings or 32 links of a chain, the next 32 are compared all at once with more of
//!    the same. A random V gives little else, as few of its values divide each other.

use super::forest::{Depths, Forest, Kind, CHAIN, SIBLINGS};
use super::{Answer, TooDeep, BOUND, MAX_DEPTH};

/// The elements whose kinds fill one word.
const RUN: usize = 32;
/// The slots of `Scanner::seen`.
const SEEN: usize = 1024;
/// The bytes of kinds in a block, which so has 4,096 elements.
const BLOCK_BYTES: usize = 1024;

/// What is wrong with an Ri.
#[derive(Debug, PartialEq)]
pub enum Flaw {
	/// It is not above its position.
	Empty { position: usize },
	/// It lies in the interval of position `outer`, and passes that one's `end`.
	Crosses { position: usize, outer: usize, end: u32 },
	/// It is deeper than `MAX_DEPTH`.
	Nested,
}

/// Takes R in pieces.
pub struct Scanner {
	/// The kinds, four to a byte, padded to a whole run.
	bytes: Vec<u8>,
	/// The kinds of the latest 32 elements.
	word: u64,
	/// The elements so far.
	len: usize,
	/// `ends[1..=depth]` are the open ends, outermost first. Slots that this block has not used hold 0.
	ends: [u32; MAX_DEPTH + 2],
	depth: usize,
	/// The latest end with each remainder.
	seen: [u32; SEEN],
	/// The bytes in a block.
	block_bytes: usize,
	/// The ends that were open at the start of this block.
	outer_ends: Vec<u32>,
	/// Of the blocks before this one.
	depths: Vec<Depths>,
}

impl Scanner {
	/// Awaits `n` elements.
	pub fn new(n: u32) -> Self {
		Self::with_block_bytes(n, BLOCK_BYTES)
	}

	/// The same with blocks of any number of bytes.
	pub fn with_block_bytes(n: u32, block_bytes: usize) -> Self {
		let mut ends = [0; MAX_DEPTH + 2];
		ends[1] = n + 1;
		Self {
			bytes: Vec::new(),
			word: 0,
			len: 0,
			ends,
			depth: 1,
			seen: [0; SEEN],
			block_bytes,
			outer_ends: vec![n + 1],
			depths: Vec::new(),
		}
	}

	/// Appends the next values of R, each at most N + 1, or refuses one, with its index in `batch`.
	pub fn extend(&mut self, batch: &[u32]) -> Result<(), (usize, Flaw)> {
		let mut done = 0;
		while done < batch.len() {
			let room = RUN - self.len % RUN;
			let block_end = 4 * self.block_bytes * (self.depths.len() + 1);
			let run = &batch[done..batch.len().min(done + room.min(block_end - self.len))];
			let sound = if run.len() == RUN && self.repeats(run) { RUN } else { self.scan(run) };
			// Store the run as far as it goes. A later step that continues it stores it again.
			let word = self.word.wrapping_shl(2 * (room - sound) as u32);
			self.bytes.truncate(self.len / RUN * 8);
			self.bytes.extend_from_slice(&word.to_be_bytes());
			self.len += sound;
			done += sound;
			if sound < run.len() {
				self.check(batch[done]).map_err(|flaw| (done, flaw))?;
			} else if self.len == block_end {
				self.end_block();
			}
		}
		Ok(())
	}

	/// The smallest V, once all elements are in.
	pub fn solve(self) -> Result<Answer, TooDeep> {
		Answer::new(self.into_forest(), BOUND)
	}

	/// The forest, once all elements are in.
	pub fn into_forest(mut self) -> Forest {
		self.bytes.truncate((self.len + 3) / 4);
		if self.depths.len() * self.block_bytes < self.bytes.len() {
			self.end_block();
		}
		Forest {
			bytes: self.bytes,
			len: self.len,
			block_bytes: self.block_bytes,
			depths: self.depths,
		}
	}

	/// Notes how shallow and how deep the block has gone. The stack still shows both, so no step
	/// of the scan has to watch the depth.
	fn end_block(&mut self) {
		let position = self.len as u32 + 1;
		// At its shallowest, only those ends were open that outlast the block.
		let shallowest = self.outer_ends.iter().filter(|&&end| end > position).count();
		// An element at depth d has left its own end in slot d + 1.
		let deepest = self.ends[1..].iter().rposition(|&end| end != 0).unwrap_or(0).max(self.depth);
		self.depths.push(Depths { first: self.outer_ends.len(), shallowest, deepest });
		self.outer_ends = self.ends[1..=self.depth].to_vec();
		self.ends[self.depth + 1..].fill(0);
	}

	/// Whether a whole run goes on like a uniform one before it.
	fn repeats(&self, run: &[u32]) -> bool {
		let next = self.len as u32 + 2;
		let top = self.ends[self.depth];
		let (first, step) = match self.word.to_be_bytes() {
			_ if top < next + RUN as u32 => return false,
			bytes if bytes == [SIBLINGS; 8] => (next, 1),
			bytes if bytes == [CHAIN; 8] => (top, 0),
			_ => return false,
		};
		(0..RUN).fold(0, |odd, k| odd | run[k] ^ (first + step * k as u32)) == 0
	}

	/// Takes elements until one is in doubt, and returns how many.
	fn scan(&mut self, run: &[u32]) -> usize {
		let mut depth = self.depth;
		let mut word = self.word;
		let mut sound = 0;
		for (&end, next) in run.iter().zip(self.len as u32 + 2..) {
			let not_last = std::mem::replace(&mut self.seen[end as usize % SEEN], end) != end;
			if depth > MAX_DEPTH || end < next || end + not_last as u32 > self.ends[depth] {
				break;
			}
			let leaf = end == next;
			self.ends[depth + 1] = end;
			depth = depth - leaf as usize + not_last as usize;
			word = (word << 2) + 2 * not_last as u64 + leaf as u64;
			sound += 1;
		}
		self.depth = depth;
		self.word = word;
		sound
	}

	/// Whether the next element can have this end.
	fn check(&self, end: u32) -> Result<(), Flaw> {
		let position = self.len + 1;
		let top = self.ends[self.depth];
		if end as usize <= position {
			Err(Flaw::Empty { position })
		} else if end > top {
			Err(Flaw::Crosses { position, outer: self.opener(), end: top })
		} else if self.depth > MAX_DEPTH {
			Err(Flaw::Nested)
		} else {
			Ok(())
		}
	}

	/// The position of the element that opened the top end.
	fn opener(&self) -> usize {
		let mut index = self.len;
		let mut descent = 0;
		while descent < 1 {
			index -= 1;
			descent += Kind::at(&self.bytes, index).descent();
		}
		index + 1
	}
}
} // mod scan

mod code {
//! Small codes for the values. Each value is some 2^a * 3^b * 5^c, and its code holds a, b and c as
//! three digits. So 1 has the code 0, and multiplying values is adding codes.

pub type Code = u16;

// What multiplying by each prime adds to a code.
// A digit has room for one more than fits within 2^50: a <= 51, b <= 32 and c <= 22.
pub const TIMES_2: Code = 1;
pub const TIMES_3: Code = 52 * TIMES_2;
pub const TIMES_5: Code = 33 * TIMES_3;
/// All codes are below this.
pub const END: Code = 23 * TIMES_5;

/// The value of each code below `end`, or 0 if that is above `bound`.
pub fn value_table(end: Code, bound: u64) -> Vec<u64> {
	let mut values = vec![1];
	for code in 1..end {
		let (step, prime) = match code {
			TIMES_5.. => (TIMES_5, 5),
			TIMES_3.. => (TIMES_3, 3),
			_ => (TIMES_2, 2),
		};
		let value = values[(code - step) as usize] * prime;
		values.push(if value <= bound { value } else { 0 });
	}
	values
}
} // mod code

mod greedy {
//! The smallest V when the bound does not interfere, four elements at a step.
//!
//! Each value is its parent's times a multiplier, which must not divide the next sibling's. So
//! siblings take 2, 3, 2, 3, ..., and the last takes 1:
//!
//! 1 -+- 2 -+- 4        V = 1 2 4 2 1
//!    |     +- 2
//!    +- 1
//!
//! That rule is [`State::step`]. It remembers the parent's value, and one bit for each open end, its
//! *turn*: 0 while the multiplier there is 2, and 1 while it is 3. It flips when a sibling's subtree
//! ends. [`Greedy::walk`] gives the same values with no branch, by looking up what the rule does to a
//! whole byte of kinds:
//!
//! 1. Four elements close at most four ends. So their values, relative to the first one's parent,
//!    depend only on their kinds and the innermost five turns: [`Factors`].
//! 2. Each turn after them is constant, or an old turn, perhaps flipped: [`TurnChange`]. That table
//!    is by kinds alone, so no look-up waits for the one before.

use super::code::{Code, TIMES_2, TIMES_3};
use super::forest::Kind;

/// By turn.
pub const MULTIPLIERS: [Code; 2] = [TIMES_2, TIMES_3];

/// The ways that the innermost five turns can stand.
const NEAR_TURNS: usize = 32;

/// Where a walk from the left stands.
#[derive(Clone, Copy)]
pub struct State {
	/// The value of the next element's parent.
	pub parent: Code,
	/// The innermost turn is the lowest bit.
	pub turns: u64,
}

/// Under the root, whose value is 1.
pub const START: State = State { parent: 0, turns: 0 };

impl State {
	/// The state with these turns. Each turn but the innermost is an ancestor's multiplier.
	pub fn at(depth: usize, turns: u64) -> State {
		let multipliers = (1..depth).map(|up| MULTIPLIERS[(turns >> up & 1) as usize]);
		State { parent: multipliers.sum(), turns }
	}

	/// Moves over one element, and returns its value. In the tables, a value may be a fraction of
	/// the first parent's, and its code negative. So codes wrap.
	pub fn step(&mut self, Kind { leaf, last }: Kind) -> Code {
		let multiplier = |turns: u64| MULTIPLIERS[turns as usize & 1];
		let State { parent, turns } = *self;
		let value = if last { parent } else { parent.wrapping_add(multiplier(turns)) };
		(self.parent, self.turns) = match (leaf, last) {
			// Its sibling follows.
			(true, false) => (parent, turns ^ 1),
			// Its children follow, and start with 2.
			(false, true) => (value, turns & !1),
			(false, false) => (value, turns << 1),
			// An end closes: undo the multiplier of the element that opened it. Its sibling follows.
			(true, true) => (parent.wrapping_sub(multiplier(turns >> 1)), (turns >> 1) ^ 1),
		};
		value
	}
}

/// Four values and the next element's parent, each divided by the first element's parent.
#[derive(Debug)]
struct Factors {
	values: [Code; 4],
	next_parent: Code,
	/// The turn of each of the four, the first's in the lowest bit.
	turns: u8,
}

/// The turns after four elements are those before, rotated, masked by `keep`, with `flip` flipped.
#[derive(Debug)]
struct TurnChange {
	descent: i8,
	keep: u64,
	flip: u64,
}

/// The rule for one byte of kinds, from a parent of 1, and the turns after it.
fn four_steps(byte: u8, turns: u64) -> (Factors, u64) {
	let mut state = State { turns, ..START };
	let mut values = [0; 4];
	let mut taken = 0;
	for (k, value) in values.iter_mut().enumerate() {
		taken |= (state.turns as u8 & 1) << k;
		*value = state.step(Kind::of(byte, k));
	}
	(Factors { values, next_parent: state.parent, turns: taken }, state.turns)
}

/// The tables.
#[derive(Debug)]
pub struct Greedy {
	/// By kinds.
	changes: Vec<TurnChange>,
	/// By kinds, then by the innermost turns.
	factors: Vec<Factors>,
}

impl Greedy {
	pub fn new() -> Self {
		let change = |byte: u8| {
			let descent = (0..4).map(|k| Kind::of(byte, k).descent()).sum();
			let [from_zeros, from_ones] = [0, !0].map(|turns| four_steps(byte, turns).1);
			TurnChange { descent, keep: from_zeros ^ from_ones, flip: from_zeros }
		};
		let factors = |i: usize| four_steps((i / NEAR_TURNS) as u8, (i % NEAR_TURNS) as u64).0;
		let changes = (0..=255).map(change).collect();
		Self { changes, factors: (0..256 * NEAR_TURNS).map(factors).collect() }
	}

	/// Moves over some bytes of kinds, and puts their values in `codes`.
	pub fn walk(&self, state: &mut State, bytes: &[u8], codes: &mut [Code]) {
		for (&byte, four) in bytes.iter().zip(codes.chunks_exact_mut(4)) {
			self.leap(state, byte, four);
		}
	}

	/// Moves over one byte of kinds, and returns its descent and the turns of its elements.
	#[inline]
	pub fn leap(&self, state: &mut State, byte: u8, four: &mut [Code]) -> (i8, u8) {
		let index = byte as usize * NEAR_TURNS + state.turns as usize % NEAR_TURNS;
		let factors = &self.factors[..256 * NEAR_TURNS][index];
		(0..4).for_each(|k| four[k] = state.parent.wrapping_add(factors.values[k]));
		state.parent = state.parent.wrapping_add(factors.next_parent);
		(self.turn(&mut state.turns, byte), factors.turns)
	}

	/// Moves only the turns over one byte of kinds, and returns its descent.
	#[inline]
	pub fn turn(&self, turns: &mut u64, byte: u8) -> i8 {
		let TurnChange { descent, keep, flip } = self.changes[..256][byte as usize];
		*turns = (turns.rotate_left(descent as u32) & keep) ^ flip;
		descent
	}
}
} // mod greedy

mod trial {
//! Finds how far the greedy rule keeps within the bound.
//!
//! No multiplier is above 3, so a block that is at most 31 deep cannot pass 2^50. Only the deeper
//! ones are tried. Through the others, it is enough to follow the turns.

use super::code::{Code, TIMES_3};
use super::forest::{Block, Depths, Forest};
use super::greedy::{Greedy, State};

/// The turns before each block, up to the first that has a value above the bound. `None` if there is
/// no such block. `values` gives the value of each code without a 5, or 0 if that is too large.
pub fn until_overshoot(greedy: &Greedy, forest: &Forest, values: &[u64]) -> Option<Vec<u64>> {
	let fits = |code: &Code| matches!(values.get(*code as usize), Some(1..));
	let is_deep = |depths: &Depths| !fits(&(depths.deepest as Code * TIMES_3));
	let mut turns = 0;
	let mut before_each = Vec::new();
	let mut codes = vec![0; 4 * forest.block_bytes];
	for index in 0..=forest.depths.iter().rposition(is_deep)? {
		before_each.push(turns);
		let Block { bytes, elements, .. } = forest.block(index);
		let depths = forest.depths[index];
		if is_deep(&depths) {
			let mut state = State::at(depths.first, turns);
			greedy.walk(&mut state, bytes, &mut codes);
			if !codes[..elements].iter().all(fits) {
				return Some(before_each);
			}
			turns = state.turns;
		} else {
			for &byte in bytes {
				greedy.turn(&mut turns, byte);
			}
		}
	}
	None
}
} // mod trial

mod elders {
//! The *elders* of a block: the elements that have a next sibling. Only they choose a multiplier.
//!
//! Kinds are unpredictable, so the list is made without a branch. Each byte of kinds writes four
//! entries from a table, and the next byte overwrites those that are no elders.

use super::forest::Kind;

/// Where an element stands, counted from the first element of a byte or a block.
#[derive(Clone, Copy)]
pub struct Place {
	pub index: i16,
	pub depth: i16,
}

const FIRST: Place = Place { index: 0, depth: 0 };

impl Place {
	const fn plus(self, offset: Self) -> Self {
		Self { index: self.index + offset.index, depth: self.depth + offset.depth }
	}
}

/// What a byte of kinds holds.
#[derive(Clone, Copy)]
struct Row {
	elders: [Place; 4],
	count: usize,
	/// Of the element after the byte.
	end: Place,
}

/// By kinds.
static ROWS: [Row; 256] = {
	let mut rows = [Row { elders: [FIRST; 4], count: 0, end: FIRST }; 256];
	let mut i = 0;
	while i < 4 * 256 {
		let mut row = rows[i / 4];
		let kind = Kind::of((i / 4) as u8, i % 4);
		row.elders[row.count] = row.end;
		row.count += !kind.last as usize;
		row.end = row.end.plus(Place { index: 1, depth: kind.descent() as i16 });
		rows[i / 4] = row;
		i += 1;
	}
	rows
};

/// The elders in order, and the place of the element after the block.
pub fn of(bytes: &[u8]) -> (Vec<Place>, Place) {
	let mut elders = vec![FIRST; 4 * bytes.len()];
	let mut count = 0;
	let mut at = FIRST;
	for &byte in bytes {
		let row = &ROWS[byte as usize];
		for (elder, offset) in elders[count..count + 4].iter_mut().zip(row.elders) {
			*elder = at.plus(offset);
		}
		count += row.count;
		at = at.plus(row.end);
	}
	elders.truncate(count);
	(elders, at)
}
} // mod elders

mod exact {
//! The smallest V under a bound that the greedy answer breaks.
//!
//! A deep second child would rather take 2 than 3, and then its elder sibling must take 3:
//!
//! greedy    2  3  1      bounded    3  2  1
//!              |                       |
//!            deep                    deep
//!
//! So find the [`needs`](super::needs) from the right. Then go from the left, and take the greedy
//! multiplier unless the need with it would pass the bound. In that case the second choice fits.
//! That is rare, so leap over four greedy elements, and step back only if one does not fit.

use super::code::{Code, TIMES_2, TIMES_3, TIMES_5};
use super::forest::{Forest, Kind};
use super::greedy::{Greedy, State, MULTIPLIERS};
use super::needs::sweep;
use super::plan::{plan, Plan, TooDeep};

/// A walk from the left.
#[derive(Debug)]
pub struct Exact {
	/// From the last block.
	plans: Vec<Plan>,
	/// For each element of a block, its needs if it takes 2 and 3.
	needs: Vec<[f64; 2]>,
	chooser: Chooser,
}

/// What second choices add to the greedy rule's [`State`].
#[derive(Debug, Default)]
struct Chooser {
	/// By code, the *room*: how many times the value fits in the bound.
	rooms: Vec<f64>,
	/// An ancestor that took 4 or 5 counts as one that took 2 or 3, under a parent that is *raised*
	/// by some factor until its subtree ends. These are the depths and the factors.
	raised: Vec<(i8, Code)>,
	/// Whether the next element has an elder sibling that took 2 or 3.
	has_elder: bool,
}

impl Exact {
	/// `values` gives the value of each code, or 0 for one that cannot occur. `greedy_turns` come from
	/// the [`trial`](super::trial).
	pub fn new(
		forest: &Forest,
		greedy_turns: &[u64],
		values: &[u64],
		bound: u64,
	) -> Result<Self, TooDeep> {
		let plans = plan(forest, greedy_turns, bound as f64)?;
		let needs = vec![[0.0; 2]; 4 * forest.block_bytes];
		let rooms = values.iter().map(|&value| (bound / value.max(1)) as f64).collect();
		Ok(Self { plans, needs, chooser: Chooser { rooms, ..Chooser::default() } })
	}

	/// Moves over the next block, and puts its values in `codes`.
	pub fn walk(&mut self, greedy: &Greedy, state: &mut State, bytes: &[u8], codes: &mut [Code]) {
		let Self { plans, needs, chooser } = self;
		let mut depth = match plans.pop().flatten() {
			Some(stack) => {
				// The sweep leaves out last children, which always fit.
				needs[..codes.len()].fill([0.0; 2]);
				sweep(bytes, &stack, needs).len() as i8 - 1
			}
			None => {
				// No raised subtree ends in such a block.
				chooser.has_elder = Kind::of(bytes[bytes.len() - 1], 3).leaf;
				return greedy.walk(state, bytes, codes);
			}
		};
		let fours = needs.chunks_exact(4).zip(codes.chunks_exact_mut(4));
		for (&byte, (needs, four)) in bytes.iter().zip(fours) {
			let before = *state;
			let (descent, turns) = greedy.leap(state, byte, four);
			let fits = |k: usize| {
				let turn = turns as usize >> k & 1;
				chooser.fits(needs[k][turn], four[k].wrapping_sub(MULTIPLIERS[turn]))
			};
			// Four elements end at most four subtrees, and the tables cannot end a raised one.
			let is_clear = chooser.raised.last().map_or(true, |&(at, _)| at + 4 < depth);
			if is_clear && (0..4).all(fits) {
				depth += descent;
				chooser.has_elder = Kind::of(byte, 3).leaf;
			} else {
				*state = before;
				for k in 0..4 {
					four[k] = chooser.step(state, &mut depth, Kind::of(byte, k), needs[k]);
				}
			}
		}
	}
}

impl Chooser {
	/// A last child's `need` is 0, and its `parent` may be any code.
	#[inline]
	fn fits(&self, need: f64, parent: Code) -> bool {
		self.rooms.get(parent as usize).map_or(true, |&room| need <= room)
	}

	/// Moves over one element, and returns its value.
	fn step(&mut self, state: &mut State, depth: &mut i8, kind: Kind, needs: [f64; 2]) -> Code {
		let turn = state.turns as usize & 1;
		// The second choice is 4 after a 3, 5 after a 2, and otherwise 3.
		match (self.fits(needs[turn], state.parent), self.has_elder) {
			(true, _) => {}
			(false, false) => state.turns |= 1,
			(false, true) => {
				let factor = [TIMES_2, TIMES_5 - TIMES_3][turn];
				self.raised.push((*depth, factor));
				state.parent += factor;
			}
		}
		let value = state.step(kind);
		*depth += kind.descent();
		self.has_elder = kind.leaf;
		if let Some(&(_, factor)) = self.raised.last().filter(|&(at, _)| at == depth) {
			// That subtree has ended, and the next sibling chooses as a first one does.
			self.raised.pop();
			state.parent -= factor;
			state.turns &= !1;
			self.has_elder = false;
		}
		value
	}
}
} // mod exact

mod needs {
//! What each element *needs*: the least possible peak of its subtree and its later siblings',
//! divided by their parent's value. That depends only on whether its elder sibling takes 2 or 3.
//!
//! Go from the right, and keep the latest needs at each depth. An element finds there the `peak` of
//! its own subtree, which is its first child's least need, and the needs of its `next` sibling. A 2
//! before the element leaves it 3 or 5, and a 3 leaves it 2 or 4:
//!
//! after a 2:  min(max(3 * peak, next after a 3), max(5 * peak, next's least need))
//! after a 3:  min(max(2 * peak, next after a 2), max(4 * peak, next's least need))
//!
//! Two things make that fast:
//!
//! 1. Needs are floats, because a CPU takes the lesser of two pairs of floats without a branch. They
//!    are exact up to 2^53, and beyond the bound their size does not matter.
//! 2. Last children are passed over. One takes 1, so both its needs are its first child's least
//!    need. That child has the same depth, and leaves them there in its stead.

use super::{elders, forest::Kind};

/// Every depth is below this, so `% DEPTHS` only spares bounds checks.
const DEPTHS: usize = 64;

#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub struct Needs {
	/// After a 2, and after a 3.
	pub after: [f64; 2],
	/// The lesser of those, twice, so that all of the arithmetic is in pairs. It is the need after any
	/// other multiplier, and as a first child.
	pub least: [f64; 2],
}

/// What a missing child or sibling needs: no more than the parent's own value.
pub const NOTHING: Needs = Needs { after: [1.0; 2], least: [1.0; 2] };

/// Unlike `f64::min` and `f64::max`, these spend no time on NaN.
fn min(a: f64, b: f64) -> f64 {
	if a < b {
		a
	} else {
		b
	}
}

pub fn max(a: f64, b: f64) -> f64 {
	if a > b {
		a
	} else {
		b
	}
}

/// Goes over `bytes` from the right, and puts in `out` each elder's needs if it takes 2 and 3.
///
/// `stack` holds the latest needs at each depth, to the right of the bytes, and the result is the
/// same to their left. The root's children have depth 1, and depth 0 holds `NOTHING`.
pub fn sweep(bytes: &[u8], stack: &[Needs], out: &mut [[f64; 2]]) -> Vec<Needs> {
	let (elders, end) = elders::of(bytes);
	let top = stack.len() - 1;
	let first_depth = top as i16 - end.depth;
	// Deeper than the element at hand it holds `NOTHING`, so a leaf needs no case of its own.
	let mut latest = [NOTHING; DEPTHS + 1];
	latest[..=top].copy_from_slice(stack);
	// Whether an element's parent is the one before it, and in this block.
	let is_first_child = |index: usize| index > 0 && !Kind::at(bytes, index - 1).leaf;
	if is_first_child(end.index as usize) {
		latest[top].after = latest[top].least;
	}
	for elder in elders.iter().rev() {
		let index = elder.index as usize;
		let depth = (first_depth + elder.depth) as usize % DEPTHS;
		let peak = std::mem::replace(&mut latest[depth + 1], NOTHING).least;
		let next = &mut latest[depth];
		// Its need with each multiplier. Some compilers make `array::map` a call, four times as slow.
		let two = max(2.0 * peak[0], next.after[0]);
		let three = max(3.0 * peak[1], next.after[1]);
		let five = max(5.0 * peak[0], next.least[0]);
		let four = max(4.0 * peak[1], next.least[1]);
		let least = [min(three, two), min(two, three)];
		*next = Needs { after: [min(three, five), min(two, four)], least };
		// A first child is after nobody. To store in either case is quicker than to branch.
		*[&mut next.least, &mut next.after][is_first_child(index) as usize] = least;
		out[index] = [two, three];
	}
	latest[..=first_depth as usize].to_vec()
}
} // mod needs

mod plan {
//! The pass from the right, which decides how each block is walked.
//!
//! The needs of all elements would take too much memory. So this pass keeps only those at the end of
//! each block, and the walk finds the rest again, a block at a time.
//!
//! A block is *calm* if the bound cannot change a choice in it. Then its needs are never worked out,
//! and it takes the greedy tables. So a deep spot costs only its own blocks and its ancestors'. And
//! the pass ends as soon as the greedy answer to its left leaves room for the needs to its right.

use super::forest::{Depths, Forest};
use super::needs::{max, sweep, Needs, NOTHING};

/// The last position whose subtree and later siblings alone exceed the bound.
#[derive(Debug, PartialEq)]
pub struct TooDeep(pub usize);

/// The needs to the right of a block, or `None` if the greedy tables walk it.
pub type Plan = Option<Vec<Needs>>;

/// The plan of each block, from the last.
///
/// `greedy_turns` are the turns before each block, as far as the greedy answer keeps within the
/// bound.
pub fn plan(forest: &Forest, greedy_turns: &[u64], bound: f64) -> Result<Vec<Plan>, TooDeep> {
	let mut stack = vec![NOTHING];
	let mut plans = Vec::new();
	let mut needs = vec![[0.0; 2]; 4 * forest.block_bytes];
	for index in (0..forest.depths.len()).rev() {
		if let Some(left) = skip_if_calm(forest.depths[index], &stack, bound) {
			stack = left;
			plans.push(None);
		} else {
			let block = forest.block(index);
			let left = sweep(block.bytes, &stack, &mut needs);
			if left.iter().any(|needs| needs.least[0] > bound) {
				// A need is at most that of its parent or its elder sibling, so none is missed.
				// What earlier sweeps left in `needs` is within the bound.
				let culprit = needs.iter().rposition(|&[two, three]| two.min(three) > bound);
				let start = 4 * (index * forest.block_bytes + block.skipped_bytes);
				return Err(TooDeep(start + culprit.unwrap_or(0) + 1));
			}
			plans.push(Some(std::mem::replace(&mut stack, left)));
		}
		if greedy_turns.get(index).map_or(false, |&turns| leaves_room(turns, &stack, bound)) {
			plans.resize(forest.depths.len(), None);
			break;
		}
	}
	Ok(plans)
}

/// Whether the greedy choices that have led to these `turns` leave room for the needs in `stack`.
fn leaves_room(turns: u64, stack: &[Needs], bound: f64) -> bool {
	let top = stack.len() - 1;
	let mut parent = 1.0;
	for (depth, needs) in stack.iter().enumerate().skip(1) {
		let turn = (turns >> (top - depth) & 1) as usize;
		// The needs follow an ancestor, which has taken its turn. At the top, that is yet to happen.
		let elder = if depth < top { turn } else { 1 - turn };
		if parent * needs.after[elder] > bound {
			return false;
		}
		parent *= [2.0, 3.0][turn];
	}
	true
}

/// If a block is calm, the needs to its left, given those to its right. FASTEST.md proves it.
fn skip_if_calm(depths: Depths, stack: &[Needs], bound: f64) -> Option<Vec<Needs>> {
	// The most that the parent's value can be, at each depth in turn.
	let mut ceiling = 1.0;
	let mut deepest_large = 0;
	for depth in 1..=depths.deepest {
		let after = stack.get(depth).unwrap_or(&NOTHING).after;
		let is_large = ceiling * max(after[0], after[1]) > bound;
		// Only needs that are large and unequal can force a second choice on the elder sibling.
		let is_forcing = is_large && after[0] != after[1];
		if is_large && depths.shallowest < depth || is_forcing && depths.shallowest == depth {
			return None;
		}
		if is_large {
			deepest_large = depth;
		}
		ceiling *= if is_forcing { 5.0 } else { 3.0 };
	}
	// The block changes no large need, and the small ones below those can be dropped.
	let needs_at = |depth: usize| if depth > deepest_large { NOTHING } else { stack[depth] };
	(ceiling <= bound).then(|| (0..=depths.first).map(needs_at).collect())
}
} // mod plan
} // mod solver

/// The steps of the solution, for this crate's binary, which keeps neither R nor V in memory.
/// They are not part of the API.
pub mod streaming {
	pub use crate::prahova_valley::{limits::ACCEPTED_N, solver::Answer, solver::Scanner};
}
} // mod prahova_valley

// Input and output.
pub mod fastio {
//! Fast, checked integer input and output for contest solutions.
//!
//! [`Program::run`] is the whole of a `main`: it hands the solution a [`Reader`] and a [`Writer`],
//! and turns an [`Error`] into one line of text and an exit code.

pub use self::{lean_program::Program, lean_reader::Reader};

pub use self::error::{Error, Result};
pub use self::{field::Field, label::Label, writer::Writer};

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

impl<T: Ord + FromStr> Field<T> {
	/// Words the range for messages in the statement's terms, such as `1 to N = 5`.
	pub fn worded(self, allowed: String) -> Self {
		Self { allowed, ..self }
	}
}
} // mod field

mod label {
//! Numbers that are formatted once and written often.

/// The 20 digits of `u64::MAX` and a separator, rounded up to whole words.
const WIDTH: usize = 24;

/// A number and its separator, formatted once to be written many times by
/// [`Writer::labels`](crate::Writer::labels). The default is empty.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Label {
	text: [u8; WIDTH],
	pub(super) len: u8,
}

impl Label {
	/// Formats `value`, followed by `separator`.
	pub fn new(value: u64, separator: u8) -> Self {
		let digits = value.to_string();
		let mut text = [separator; WIDTH];
		text[..digits.len()].copy_from_slice(digits.as_bytes());
		Self { text, len: digits.len() as u8 + 1 }
	}

	/// Copies the text to the start of `out`, and some bytes more. Returns its length.
	#[inline]
	pub(super) fn copy_to(&self, out: &mut [u8]) -> usize {
		// A copy of fixed size is one instruction; one of `len` bytes would be a call.
		out[..16].copy_from_slice(&self.text[..16]);
		if self.len > 16 {
			out[16..WIDTH].copy_from_slice(&self.text[16..]);
		}
		self.len as usize
	}
}
} // mod label

mod narrow {
//! Batches of plain numbers of 32 bits: in runs with vectors, and otherwise one at a time.

use super::plain::{digits, skip_blanks};
use super::Field;

/// The most numbers in a batch.
pub(super) const BATCH: usize = 2048;

/// The vector code looks for a run of numbers of one width once in this many numbers.
const TRY_VECTOR_EVERY: usize = 32;

/// How many to ask for once `done` of `len` numbers are read. After a short batch, this gets back to
/// round positions, which suit a caller that works with vectors.
pub(super) fn batch_len(done: usize, len: usize) -> usize {
	(len - done).min(BATCH - done % BATCH)
}

/// A value as a batch holds it, or why it cannot.
#[inline]
pub(super) fn narrowed(value: u64) -> Result<u32, &'static str> {
	std::convert::TryFrom::try_from(value).map_err(|_| "is too large")
}

/// Fills the start of `out` from `text`, which starts between two tokens. Returns how many numbers,
/// and the end of the last. Without `vector`, it keeps to the portable path.
pub(super) fn fill(text: &[u8], field: &Field, vector: bool, out: &mut [u32]) -> (usize, usize) {
	let mut count = 0;
	let mut end = 0;
	while count < out.len() {
		let mut start = skip_blanks(text, end);
		// To look for a plus sign first would slow down every number.
		let number = digits(text, start).or_else(|| {
			start = first_digit(text, start);
			digits(text, start)
		});
		match number {
			Some((value, after)) if field.range.contains(&value) && narrowed(value).is_ok() => {
				out[count] = value as u32;
				end = after;
			}
			_ => break,
		}
		if vector && count % TRY_VECTOR_EVERY == 0 {
			#[cfg(target_arch = "x86_64")]
			{
				let rest = &mut out[count..];
				let stride = first_digit(text, end) - start;
				let run =
					super::avx2::runs::parse(&text[start..], end - start, stride, field, rest);
				// The run starts with the number just read.
				let more = run.max(1) - 1;
				count += more;
				end += more * stride;
			}
		}
		count += 1;
	}
	(count, end)
}

/// Moves past the blanks at `start`, and a plus sign.
#[inline]
fn first_digit(text: &[u8], start: usize) -> usize {
	let start = skip_blanks(text, start);
	start + (text.get(start) == Some(&b'+')) as usize
}
} // mod narrow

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

use super::{Error, Label, Result};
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

	/// Writes four labels: the fastest way for a long answer with few distinct values.
	#[inline]
	pub fn labels(&mut self, four: [&Label; 4]) -> Result {
		// `MARGIN` holds four labels whatever their `len` says, so the compiler drops the bounds checks.
		self.put(|room| four.iter().fold(0, |at, label| at + label.copy_to(&mut room[at..])))
	}

	/// Writes four labels `times` times, at the speed of a copy in memory.
	pub fn repeat(&mut self, four: [&Label; 4], mut times: usize) -> Result {
		let period: usize = four.iter().map(|label| label.len as usize).sum();
		while times > 0 {
			// Write them once, then double what is written, as far as the block goes.
			let start = self.len;
			let fit = times.min((self.block - self.len) / period.max(1));
			self.labels(four)?;
			while self.len < start + fit * period && fit > 1 {
				let more = (self.len - start).min(start + fit * period - self.len);
				self.buffer.copy_within(start..start + more, self.len);
				self.len += more;
			}
			times -= fit.max(1);
		}
		Ok(())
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

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2 {
//! The vector code, and with it all of the `unsafe` in the solutions. On a CPU without AVX2, it
//! parses nothing.

pub mod runs {
//! Plain numbers of one width, up to eight digits, eight at a step.
//!
//! In many inputs, neighbouring numbers have the same width and the same blanks after them.
//! So the first one serves as a template, which gives each of 16 bytes a lowest value and a slack:
//!
//! text     4  0  9  6 CR LF  4  0 ...
//! lowest  '0''0''0''0'CR LF  .  .
//! slack    9  9  9  9  0  0 255 255
//!
//! A number fits if no `byte - lowest` exceeds its slack, and those differences are its digits. A plus
//! sign counts among the blanks before it.

use crate::fastio::Field;
use std::arch::x86_64::*;

/// Parses the numbers that, like the first in `text`, have `width` digits and start `stride` bytes
/// apart, in eights. Returns how many.
pub fn parse(text: &[u8], width: usize, stride: usize, field: &Field, out: &mut [u32]) -> usize {
	if width > 8 || stride > 16 || text.len() < 16 || !is_x86_feature_detected!("avx2") {
		return 0;
	}
	let mut lowest = [b'0'; 16];
	let mut slack = [255; 16];
	for i in 0..stride {
		(lowest[i], slack[i]) = if i < width { (b'0', 9) } else { (text[i], 0) };
	}
	let room = out.len().min((text.len() - 16) / stride + 1);
	// SAFETY: the CPU has AVX2, and `room` numbers start at least 16 bytes before the end.
	unsafe { eights(text, width, stride, [lowest, slack], field, &mut out[..room]) }
}

/// # Safety
///
/// The CPU has AVX2. For each k below `out.len()`, `text` has 16 bytes at `k * stride`.
#[target_feature(enable = "avx2")]
unsafe fn eights(
	text: &[u8],
	width: usize,
	stride: usize,
	template: [[u8; 16]; 2],
	field: &Field,
	out: &mut [u32],
) -> usize {
	// SAFETY: any 32 bytes are a vector. The loads read the 16 bytes of each number with a slot in
	// `out`, and the store fills one chunk of eight slots. None of them needs alignment.
	unsafe {
		let [lowest, slack]: [__m256i; 2] = std::mem::transmute(template.map(|half| [half; 2]));
		let padding = _mm256_set1_epi64x(64 - 8 * width as i64);
		let min = _mm256_set1_epi32((*field.range.start()).min(1 << 30) as i32);
		let max = _mm256_set1_epi32((*field.range.end()).min(1 << 30) as i32);
		let mut count = 0;
		for chunk in out.chunks_exact_mut(8) {
			// Vector k holds the numbers k and k + 4, which the packing below puts in order.
			let mut pairs = [min; 4];
			let mut highest = _mm256_setzero_si256();
			for (k, pair) in pairs.iter_mut().enumerate() {
				let low = text.as_ptr().add((count + k) * stride);
				let bytes = _mm256_loadu2_m128i(low.add(4 * stride).cast(), low.cast());
				*pair = _mm256_sub_epi8(bytes, lowest);
				highest = _mm256_max_epu8(highest, *pair);
			}
			// Pad each number to eight digits, and join them into twos, fours and eights.
			for k in 0..2 {
				let ones = _mm256_unpacklo_epi64(pairs[2 * k], pairs[2 * k + 1]);
				let ones = _mm256_sllv_epi64(ones, padding);
				let twos = _mm256_maddubs_epi16(ones, _mm256_set1_epi16(1 << 8 | 10));
				pairs[k] = _mm256_madd_epi16(twos, _mm256_set1_epi32(1 << 16 | 100));
			}
			let fours = _mm256_packus_epi32(pairs[0], pairs[1]);
			let values = _mm256_madd_epi16(fours, _mm256_set1_epi32(1 << 16 | 10_000));

			let clamped = _mm256_min_epi32(_mm256_max_epi32(values, min), max);
			let excess = _mm256_subs_epu8(highest, slack);
			let misfits = _mm256_or_si256(excess, _mm256_xor_si256(values, clamped));
			if _mm256_testz_si256(misfits, misfits) == 0 {
				break;
			}
			_mm256_storeu_si256(chunk.as_mut_ptr().cast(), values);
			count += 8;
		}
		count
	}
}
} // mod runs
} // mod avx2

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

use super::narrow::{self, BATCH};
use super::text::{CTRL_Z, MAX_TOKEN, READ_SIZE};
use super::{plain, Error, Field, Result};
use std::io::{self, BufRead, BufReader, Read};
use std::{convert::TryFrom, ops::RangeInclusive, str::FromStr};

/// Some editors put it at the start of a UTF-8 file.
const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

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

	/// Reads `len` numbers of 32 bits without keeping them: `take` gets them a batch at a time. It
	/// may refuse one, with its index in the batch and a reason.
	pub fn batches(
		&mut self,
		field: &Field,
		len: usize,
		mut take: impl FnMut(&[u32]) -> Result<(), (usize, String)>,
	) -> Result {
		let mut batch = [0; BATCH];
		let mut done = 0;
		while done < len {
			let room = &mut batch[..narrow::batch_len(done, len)];
			let (mut count, bytes) = narrow::fill(self.input.buffer(), field, true, room);
			self.input.consume(bytes);
			self.read += count;
			if count == 0 {
				let value = narrow::narrowed(self.slow_path(field)?);
				room[0] = value.map_err(|why| self.refusal(field, done + 1, 0, why))?;
				count = 1;
			}
			done += count;
			take(&room[..count]).map_err(|(culprit, why)| {
				self.refusal(field, done, (count - 1).saturating_sub(culprit), &why)
			})?;
		}
		Ok(())
	}

	/// The error for a good number that the caller refuses. It stands `back` before the latest
	/// number, which is at `position` in its list.
	fn refusal(&self, field: &Field, position: usize, back: usize, why: &str) -> Error {
		Error::new(format!("number {}: {}{} {why}", self.read - back, field.name, position - back))
	}

	/// Ignores what follows the last number. A judge's test may carry it, and must still be answered.
	pub fn finish(&mut self) -> Result {
		Ok(())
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
