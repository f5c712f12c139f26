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
//! Plainly: find the [`needs`](super::needs) from the right. Then go from the left, and take the
//! greedy multiplier unless the next sibling's need after it would pass the bound. In that case the
//! other multiplier on offer fits. There are two departures from that:
//!
//! 1. Needs take 16 bytes an element. So the first pass keeps only those at the end of each stretch,
//!    and the rest are found again when they are wanted.
//! 2. Most stretches never feel the bound. If the greedy values of one fit, and leave room for the
//!    needs at its end, then nothing is smaller, and no other need is wanted.

use super::code::{all_within, Code, FIVE, THREE, TWO};
use super::forest::{Forest, Kind};
use super::greedy::{Greedy, State};
use super::needs::{min, sweep, Needs, Rule, NOTHING};

/// The last position whose subtree and later siblings alone exceed the bound.
#[derive(Debug, PartialEq)]
pub struct TooDeep(pub usize);

/// The code of each multiplier. Here 0 stands for the 1 of a last child.
static CODES: [Code; 6] = [0, 0, TWO, THREE, 2 * TWO, FIVE];

/// An open end.
#[derive(Clone, Copy)]
struct Level {
    /// The value of the elements' parent.
    parent: Code,
    /// The multiplier of the latest of them, or 0 before the first.
    elder: u16,
}

/// What the first pass keeps of a stretch.
struct Checkpoint {
    /// By depth, the needs of the next element after it.
    after: Vec<Needs>,
    /// It leaves the lesser depths alone.
    shallowest: usize,
}

/// A walk from the left.
pub struct Exact {
    /// By code, how many times the value fits in the bound.
    rooms: Vec<f64>,
    /// For each stretch, from the last.
    checkpoints: Vec<Checkpoint>,
    /// By depth.
    levels: [Level; 256],
    depth: u8,
}

impl Exact {
    pub fn new(forest: &Forest, values: &[u64], bound: u64) -> Result<Self, TooDeep> {
        let (mut stack, mut checkpoints) = (vec![NOTHING], Vec::new());
        let mut start = 4 * forest.bytes.len();
        for stretch in forest.stretches().rev() {
            start -= 4 * stretch.bytes.len();
            let (after, mut culprit) = (stack.clone(), None);
            let shallowest = sweep(stretch.bytes, &mut stack, |index, k, needs, _| {
                if min(needs[0], needs[1]) > bound as f64 {
                    culprit.get_or_insert(TooDeep(start + 4 * index + k + 1));
                }
            });
            culprit.map_or(Ok(()), Err)?;
            checkpoints.push(Checkpoint { after, shallowest });
            start -= 4 * stretch.skipped;
        }
        let rooms =
            values.iter().map(|value| bound.checked_div(*value).unwrap_or(0) as f64).collect();
        Ok(Self { rooms, checkpoints, levels: [Level { parent: 0, elder: 0 }; 256], depth: 1 })
    }

    /// Moves over the next stretch, and puts its values in `codes`.
    pub fn walk(&mut self, greedy: &Greedy, values: &[u64], bytes: &[u8], codes: &mut [Code]) {
        let mut checkpoint = self.checkpoints.pop().expect("each stretch has a checkpoint");
        if self.try_greedy(greedy, values, bytes, &checkpoint, codes) {
            return;
        }
        let mut next_needs = vec![[NOTHING; 4]; bytes.len()];
        sweep(bytes, &mut checkpoint.after, |index, k, _, next| next_needs[index][k] = next);
        let (levels, rooms, mut depth) = (&mut self.levels, &self.rooms[..], self.depth);
        for ((&byte, next), codes) in bytes.iter().zip(&next_needs).zip(codes.chunks_exact_mut(4)) {
            for k in 0..4 {
                let (rule, Level { parent, elder }) = (Rule::of(byte, k), levels[depth as usize]);
                let turn = (elder == 2) as u8;
                let mut multiplier = (2 + turn) & rule.has_next;
                if next[k][turn as usize] > rooms[parent as usize] {
                    multiplier = second_choice(elder);
                }
                codes[k] = parent + CODES[multiplier as usize];
                levels[depth as usize].elder = multiplier as u16;
                levels[(depth + 1) as usize] = Level { parent: codes[k], elder: 0 };
                depth = (depth as i8 + rule.descent) as u8;
            }
        }
        self.depth = depth;
    }

    /// Moves over the stretch by the greedy rule, if that turns out to be right.
    fn try_greedy(
        &mut self,
        greedy: &Greedy,
        values: &[u64],
        bytes: &[u8],
        Checkpoint { after, shallowest }: &Checkpoint,
        codes: &mut [Code],
    ) -> bool {
        // Turns cannot tell of a 4 or a 5. An outer turn is that of the element that opened the end.
        let (inner, outer) =
            (self.levels[self.depth as usize], &self.levels[*shallowest..self.depth as usize]);
        if outer.iter().any(|level| level.elder > 3) {
            return false;
        }
        let turns = outer.iter().fold(0, |turns, level| turns << 1 | (level.elder == 3) as u64);
        let mut state =
            State { parent: inner.parent, turns: turns << 1 | (inner.elder == 2) as u64 };
        greedy.walk(&mut state, bytes, codes);
        if !all_within(codes, values) {
            return false;
        }

        let (mut levels, depth) = (self.levels, after.len() - 1);
        let mut parent = levels[*shallowest].parent;
        for (level, needs) in after.iter().enumerate().skip(*shallowest) {
            let turn = (state.turns >> (depth - level)) as u16 & 1;
            let elder = match level == depth {
                false => 2 + turn,
                true if Kind::of(bytes[bytes.len() - 1], 3).leaf => 3 - turn,
                true => 0,
            };
            let need = if elder == 0 { min(needs[0], needs[1]) } else { needs[elder as usize - 2] };
            if need > self.rooms[parent as usize] {
                return false;
            }
            levels[level] = Level { parent, elder };
            parent += CODES[elder as usize];
        }
        (self.levels, self.depth) = (levels, depth as u8);
        true
    }
}

/// The other multiplier on offer. It is rarely wanted, so a branch leads here.
#[cold]
#[inline(never)]
fn second_choice(elder: u16) -> u8 {
    match elder {
        2 => 5,
        3 => 4,
        _ => 3,
    }
}
