//! Prahova Valley (IIOT 2026), step 4: keep the bound, with two needs for each element.
//!
//! Idea: the intervals [i, R[i]) nest into a forest. Each value is its parent's times a multiplier,
//! which must not divide the next sibling's. The greedy choice may lead past 2^50. So first find,
//! from the right, how much room each choice needs. Then go from the left, and take the greedy
//! multiplier if its need fits, and else the second choice.
//!
//! Cost: O(N) time, and about 21 bytes for each element.
//! Earns: subtasks 1 to 5, which is all of them.
//!
//! It trusts the statement's limits, and its promise that there is a V.

use std::error::Error;
use std::io::{self, BufWriter, Read, Write};

const BOUND: u64 = 1 << 50;

struct Forest {
    r: Vec<u32>,
    is_last: Vec<bool>,
    /// Each element's least need after an elder sibling that took 2, and after one that took 3.
    after: Vec<[u64; 2]>,
}

impl Forest {
    /// The least possible largest value in the subtrees of i and of its later siblings, divided by
    /// their parent's value, if i has the multiplier m. It is at most 5 * 2^50, as there is a V.
    #[inline(always)]
    fn need(&self, i: usize, m: u64) -> u64 {
        let least = |j: usize| self.after[j][0].min(self.after[j][1]);
        let next = self.r[i] as usize;
        let peak = if next == i + 1 { 1 } else { least(i + 1) };
        let later = match m {
            _ if self.is_last[i] => 0,
            2 => self.after[next][0],
            3 => self.after[next][1],
            _ => least(next),
        };
        later.max(m * peak)
    }

    /// The first and the second choice of i after the multiplier `elder`, which is 0 if it has none.
    fn choices(&self, i: usize, elder: u64) -> [u64; 2] {
        match elder {
            _ if self.is_last[i] => [1, 1],
            2 => [3, 5],
            3 => [2, 4],
            _ => [2, 3],
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let r = read_ends()?;
    let n = r.len();

    // A last child shares its end with its parent, so that end has been seen before.
    let mut seen = vec![false; n + 1];
    seen[n] = true;
    let is_last = r.iter().map(|&end| std::mem::replace(&mut seen[end as usize], true)).collect();

    let mut forest = Forest { r, is_last, after: vec![[0; 2]; n] };
    for i in (0..n).rev() {
        let best = |[first, second]: [u64; 2]| forest.need(i, first).min(forest.need(i, second));
        forest.after[i] = [best(forest.choices(i, 2)), best(forest.choices(i, 3))];
    }

    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    // For each element to come that is a first child or a next sibling of one that is done: its
    // parent's value, and its elder's multiplier. The very next element is on top.
    let mut waiting: Vec<(u64, u64)> = vec![(1, 0)];
    for i in 0..n {
        let (parent, elder) = waiting.pop().expect("the intervals nest");
        let [first, second] = forest.choices(i, elder);
        let m = if parent * forest.need(i, first) <= BOUND { first } else { second };
        if !forest.is_last[i] {
            waiting.push((parent, m));
        }
        if forest.r[i] as usize > i + 1 {
            waiting.push((parent * m, 0));
        }
        write_number(&mut output, parent * m, if i + 1 < n { b' ' } else { b'\n' })?;
    }
    Ok(output.flush()?)
}

/// Makes the digits from the last, which is faster than `write!`. No value has more than 16.
fn write_number(output: &mut impl Write, mut value: u64, separator: u8) -> io::Result<()> {
    let (mut text, mut start) = ([separator; 17], 16);
    while value > 0 {
        start -= 1;
        text[start] = b'0' + (value % 10) as u8;
        value /= 10;
    }
    output.write_all(&text[start..])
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
