//! Checks R as it streams by, and finds the kind of each element.
//!
//! Plainly: keep the open ends on a stack. Ri must be from i + 1 to the top one. It is a leaf if it
//! equals the former, and last if it equals the latter.

use super::forest::{Forest, Kind, CHAIN, SIBLINGS};
use std::mem::replace;

/// Each pushed end at least doubles the value, so a deeper stack has no V within 2^50.
pub const MAX_DEPTH: usize = 50;

/// The elements whose kinds fill one word.
const RUN: usize = 32;
/// The slots of `Scanner::seen`.
const SEEN: usize = 1024;

pub struct Scanner {
    /// The kinds, four to a byte, padded to a whole run.
    fours: Vec<u8>,
    /// The kinds of the latest 32 elements.
    word: u64,
    /// The elements so far.
    len: usize,
    /// `ends[..=depth]` are the open ends, outermost first. Slots that were never used hold 0.
    ends: [u32; MAX_DEPTH + 2],
    depth: usize,
    /// The latest end with each remainder.
    seen: [u32; SEEN],
}

impl Scanner {
    /// Awaits `n` elements.
    pub fn new(n: u32) -> Self {
        let mut ends = [0; MAX_DEPTH + 2];
        ends[0] = n + 1;
        Self { fours: Vec::new(), word: 0, len: 0, ends, depth: 0, seen: [0; SEEN] }
    }

    /// Appends the next values of R, each at most N + 1, or refuses one, with its index in `batch`
    /// and the reason.
    pub fn extend(&mut self, batch: &[u32]) -> Result<(), (usize, String)> {
        let mut done = 0;
        while done < batch.len() {
            let run = &batch[done..batch.len().min(done + RUN - self.len % RUN)];
            let sound = if run.len() == RUN && self.repeats(run) { RUN } else { self.scan(run) };
            // Store the run as far as it goes. A later step that continues it stores it again.
            let word = self.word.wrapping_shl(2 * (RUN - self.len % RUN - sound) as u32);
            self.fours.truncate(self.len / RUN * 8);
            self.fours.extend_from_slice(&word.to_be_bytes());
            self.len += sound;
            done += sound;
            if sound < run.len() {
                self.check(batch[done]).map_err(|reason| (done, reason))?;
            }
        }
        Ok(())
    }

    /// The forest, once all elements are in.
    pub fn finish(mut self) -> Forest {
        self.fours.truncate((self.len + 3) / 4);
        let height = self.ends[1..].iter().filter(|&&end| end != 0).count() as u32;
        Forest { fours: self.fours, height }
    }

    /// Whether a whole run goes on like a steady one before it. This needs no stack, so the
    /// compiler makes it a few vector steps. A random V gives little else: few values divide.
    #[inline]
    fn repeats(&self, run: &[u32]) -> bool {
        let (next, top) = (self.len as u32 + 2, self.ends[self.depth]);
        let (first, step) = match self.word {
            _ if top < next + RUN as u32 => return false,
            word if word == u64::from_be_bytes([SIBLINGS; 8]) => (next, 1),
            word if word == u64::from_be_bytes([CHAIN; 8]) => (top, 0),
            _ => return false,
        };
        (0..RUN).fold(0, |odd, k| odd | run[k] ^ (first + step * k as u32)) == 0
    }

    /// Takes elements until one is in doubt, and returns how many.
    ///
    /// Kinds are unpredictable, so there is no branch on them: each end is stored, and stays only
    /// if the stack grows. Nor does a step wait for the top of the stack. An element is last
    /// exactly if its end occurred before, so `seen` guesses that, and the stack only confirms. A
    /// guess fails if `seen` has forgotten the end; that also reminds it, so the next try succeeds.
    #[inline]
    fn scan(&mut self, run: &[u32]) -> usize {
        let (mut depth, mut word) = (self.depth, self.word);
        let (first, mut sound) = (self.len as u32 + 2, 0);
        for (&end, next) in run.iter().zip(first..) {
            let not_last = replace(&mut self.seen[end as usize % SEEN], end) != end;
            if depth > MAX_DEPTH || end < next || end + not_last as u32 > self.ends[depth] {
                break;
            }
            let leaf = end == next;
            self.ends[depth + 1] = end;
            // The very last element pops the root, and wraps.
            depth = (depth + not_last as usize).wrapping_sub(leaf as usize);
            word = (word << 2) + 2 * not_last as u64 + leaf as u64;
            sound += 1;
        }
        (self.depth, self.word) = (depth, word);
        sound
    }

    /// Whether the next element can have this end.
    fn check(&self, end: u32) -> Result<(), String> {
        let (position, top) = (self.len + 1, self.ends[self.depth]);
        if end as usize <= position {
            Err(format!("is below i + 1 = {}", position + 1))
        } else if end > top {
            let j = self.opener();
            let cause = format!("the intervals of positions {j} and {position} cross");
            Err(format!("is above R{j} = {top}: {cause}"))
        } else if self.depth > MAX_DEPTH {
            Err(format!("lies in {} nested intervals, so no V within 2^50 exists", self.depth))
        } else {
            Ok(())
        }
    }

    /// The position that pushed the innermost open end.
    fn opener(&self) -> usize {
        let (mut index, mut open) = (self.len, 1);
        while open > 0 {
            index -= 1;
            let Kind { leaf, last } = Kind::of(self.fours[index / 4], index % 4);
            open += leaf as i32 + last as i32 - 1;
        }
        index + 1
    }
}
