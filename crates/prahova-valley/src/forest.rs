//! R as a forest, checked as it streams by and kept in two bits per element.
//!
//! V[i] divides the values up to position R[i] - 1, so the intervals [i, R[i]) nest, under a root
//! that ends at N + 1. Two facts about each element give the whole shape: is it a leaf
//! (R[i] = i + 1), and is it a last child (it ends where its parent does)?
//!
//! ```text
//! i       1  2  3  4  5
//! R       6  5  4  5  6
//!         [-------------)
//!            [-------)[-)
//!               [-)[-)
//! leaf    .  .  x  x  x
//! last    x  .  .  x  x
//! ```
//!
//! A last child shares its parent's end, so only the distinct ends go on a stack. An element that
//! is neither leaf nor last pushes one, and an element that is both pops one.

/// Each end on the stack at least doubles the value, so a deeper forest has no V within 2^50.
pub const MAX_DEPTH: usize = 50;

pub const LEAF: u8 = 1;
pub const LAST: u8 = 2;

/// The elements in one word of `Forest::kinds`.
const WORD: usize = 32;

pub struct Forest {
    /// The two bits of each element, from the lowest bits up.
    kinds: Vec<u64>,
    length: usize,
    /// `ends[1..=depth]` are the open ends, outermost first.
    ends: [u32; 256],
    /// The position that opened each.
    depth: u8,
    deepest: u8,
}

impl Forest {
    pub fn new(n: u32) -> Forest {
        Forest { kinds: Vec::new(), length: 0, ends: [n + 1; 256], depth: 1, deepest: 1 }
    }

    pub fn len(&self) -> usize {
        self.length
    }

    pub fn height(&self) -> u32 {
        self.deepest as u32
    }

    pub fn kind(&self, index: usize) -> u8 {
        (self.kinds[index / WORD] >> (index % WORD * 2)) as u8 & 3
    }

    pub fn fours(&self) -> impl Iterator<Item = u8> + '_ {
        (0..(self.length + 3) / 4).map(move |i| (self.kinds[i / 8] >> (i % 8 * 8)) as u8)
    }

    pub fn extend(&mut self, batch: &[u32]) -> Result<(), (usize, String)> {
        let mut done = 0;
        while done < batch.len() {
            let offset = self.length % WORD;
            let run = &batch[done..batch.len().min(done + WORD - offset)];
            let kinds = self.scan(run).map_err(|k| (done + k, "bad".to_string()))?;
            if offset == 0 {
                self.kinds.push(0);
            }
            self.kinds[self.length / WORD] |= kinds << (2 * offset);
            self.length += run.len();
            done += run.len();
        }
        Ok(())
    }

    fn scan(&mut self, run: &[u32]) -> Result<u64, usize> {
        let mut kinds = 0u64;
        let mut depth = self.depth;
        let mut next = self.length as u32 + 2;
        for (k, &end) in run.iter().enumerate() {
            let top = self.ends[depth as usize];
            if end > top || end < next { return Err(k); }
            let (leaf, last) = (end == next, end == top);
            self.ends[depth.wrapping_add(1) as usize] = end;
            depth = depth + 1 - leaf as u8 - last as u8;
            if depth > self.deepest { self.deepest = depth; if depth > 51 { return Err(k) } }
            kinds |= (leaf as u64 + 2 * last as u64) << (2 * k);
            next += 1;
        }
        self.depth = depth;
        Ok(kinds)
    }
}
