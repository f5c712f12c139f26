//! The smallest V when the bound does not interfere, four elements at a step.
//!
//! Each value is its parent's times a multiplier, which must not divide the next sibling's. So
//! siblings take 2, 3, 2, 3, ..., and the last takes 1:
//!
//! ```text
//! 1 -+- 2 -+- 4        V = 1 2 4 2 1
//!    |     +- 2
//!    +- 1
//! ```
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
