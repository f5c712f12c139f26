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

#[cfg(test)]
mod tests {
    use super::{Scanner, RUN};

    /// The scan would hide a comparison that never succeeds.
    #[test]
    fn a_run_repeats_exactly_if_it_is_more_of_the_same() {
        let siblings = |position: u32, _: u32| position + 1;
        for end in [siblings, |_, n| n + 1] {
            // With one element less, the run would hold the last leaf.
            for n in [2 * RUN as u32, 2 * RUN as u32 + 1, 1000] {
                let r: Vec<u32> = (1..=2 * RUN as u32).map(|position| end(position, n)).collect();
                let mut scanner = Scanner::new(n);
                scanner.extend(&r[..RUN]).unwrap();
                assert_eq!(scanner.repeats(&r[RUN..]), n > 2 * RUN as u32);
                for (place, flip) in (0..RUN).flat_map(|place| [(place, 1), (place, 64)]) {
                    let mut damaged = r[RUN..].to_vec();
                    damaged[place] ^= flip;
                    assert!(!scanner.repeats(&damaged));
                }
            }
        }
    }
}
