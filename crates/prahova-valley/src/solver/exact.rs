//! The smallest V under a bound that the greedy answer breaks.
//!
//! A deep second child would rather take 2 than 3, and then its elder sibling must take 3:
//!
//! ```text
//! greedy    2  3  1      bounded    3  2  1
//!              |                       |
//!            deep                    deep
//! ```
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

    /// Starts on another forest, without building the tables again.
    #[cfg(test)]
    pub fn restart(&mut self, forest: &Forest, greedy_turns: &[u64], bound: u64) {
        self.plans = plan(forest, greedy_turns, bound as f64).unwrap();
        self.chooser.has_elder = false;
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
