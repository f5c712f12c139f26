//! Prahova Valley (IIOT 2026), step 4: keep the bound, with two needs for each element.
//!
//! Idea: the intervals [i, R[i]) nest into a forest. Each value is its parent's times a multiplier,
//! which must not divide the next sibling's. The greedy choice may lead past 2^50. So first find,
//! from the right, how much room each choice needs. Then go from the left, and take the greedy
//! multiplier if its need fits, and else the second choice.
//!
//! Cost: O(N) time, and at most 37 bytes for each element.
//! Earns: subtasks 1 to 5, which is all of them.
//!
//! It trusts the statement's limits, and its promise that there is a V.

use std::error::Error;
use std::io::{self, BufWriter, Read, Write};

const BOUND: u64 = 1 << 50;

/// An element whose interval has not ended yet. Ends and multipliers have 32 bits, to save memory.
struct Ancestor {
    end: u32,
    value: u64,
    /// The multiplier of its latest child, which is the next one's elder. It is 0 before the first.
    elder: u32,
}

struct Forest {
    r: Vec<u32>,
    is_last: Vec<bool>,
    /// Each element's least need after an elder sibling that took 2, and after one that took 3.
    after: Vec<[u64; 2]>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let r = read_ends()?;
    let n = r.len();

    let mut forest = Forest { is_last: last_children(&r), r, after: vec![[0; 2]; n] };
    for i in (0..n).rev() {
        forest.after[i] = [forest.need_after(i, 2), forest.need_after(i, 3)];
    }

    // The output is up to 85 MB long, so it needs a buffer.
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut stack = vec![Ancestor { end: n as u32, value: 1, elder: 0 }];
    for (i, &end) in forest.r.iter().enumerate() {
        while stack[stack.len() - 1].end as usize <= i {
            stack.pop();
        }
        let parent = stack.last_mut().expect("the root never ends");
        let [first, second] = forest.choices(i, parent.elder);
        // This is at most 5 * 2^50, so it cannot overflow: each need of i is at most 5 times its
        // least, and the earlier choices have kept the parent's value times that within the bound.
        let largest = parent.value * forest.need(i, first);
        let multiplier = if largest <= BOUND { first } else { second };
        let value = parent.value * u64::from(multiplier);
        parent.elder = multiplier;
        stack.push(Ancestor { end, value, elder: 0 });
        write!(output, "{value}{}", if i + 1 < n { " " } else { "\n" })?;
    }
    Ok(output.flush()?)
}

/// For each element, whether it ends where its parent does. The stack holds the ancestors' ends.
fn last_children(r: &[u32]) -> Vec<bool> {
    let mut is_last = Vec::new();
    let mut stack = vec![r.len() as u32];
    for (i, &end) in r.iter().enumerate() {
        while stack[stack.len() - 1] as usize <= i {
            stack.pop();
        }
        is_last.push(end == stack[stack.len() - 1]);
        stack.push(end);
    }
    is_last
}

impl Forest {
    /// The first and the second choice of i after the multiplier `elder`, which is 0 if it has none.
    fn choices(&self, i: usize, elder: u32) -> [u32; 2] {
        match elder {
            _ if self.is_last[i] => [1, 1],
            2 => [3, 5],
            3 => [2, 4],
            _ => [2, 3],
        }
    }

    /// The least possible largest value in the subtrees of i and of its later siblings, divided by
    /// their parent's value, if i has the multiplier m.
    fn need(&self, i: usize, m: u32) -> u64 {
        let least = |j: usize| self.after[j][0].min(self.after[j][1]);
        let next = self.r[i] as usize;
        let peak = if next == i + 1 { 1 } else { least(i + 1) };
        let later = match m {
            _ if self.is_last[i] => 0,
            2 => self.after[next][0],
            3 => self.after[next][1],
            _ => least(next),
        };
        later.max(u64::from(m) * peak)
    }

    /// The least need of i after the multiplier `elder`.
    fn need_after(&self, i: usize, elder: u32) -> u64 {
        let [first, second] = self.choices(i, elder);
        self.need(i, first).min(self.need(i, second))
    }
}

/// Reads N and R. The result counts positions from 0, so each of its ends is one less.
fn read_ends() -> Result<Vec<u32>, Box<dyn Error>> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut words = text.split_ascii_whitespace();
    let mut number = || -> Result<u32, Box<dyn Error>> {
        let word = words.next().ok_or("the input ends before its last number")?;
        word.parse().map_err(|_| format!("expected a whole number, found '{word}'").into())
    };
    let n = number()?;
    (0..n).map(|_| Ok(number()? - 1)).collect()
}
