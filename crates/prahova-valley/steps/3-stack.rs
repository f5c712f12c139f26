//! Prahova Valley, step 3: the greedy rule, with the ancestors on a stack.
//!
//! Idea: the intervals [i, R[i]) nest into a forest, under a root of value 1. Siblings take their
//! parent's value times 2, 3, 2, 3, ..., and the last child takes it as it is. Keep the ancestors
//! on a stack, and pop those whose intervals have ended. The parent is then on top.
//!
//! Cost: O(N), as each element is pushed once and popped once.
//! Earns: subtasks 1 to 4. Its answer is wrong if it passes 2^50, which is subtask 5.
//!
//! It trusts the statement's limits, and does not check them.

use std::error::Error;
use std::io::{self, BufWriter, Read, Write};

/// An element whose interval has not ended yet.
struct Ancestor {
    end: usize,
    value: u64,
    /// The multiplier of its latest child, which is the next one's elder. It is 0 before the first.
    elder: u64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let r = read_ends()?;
    let n = r.len();

    // The output is up to 85 MB long, so it needs a buffer.
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut stack = vec![Ancestor { end: n, value: 1, elder: 0 }];
    for (i, &end) in r.iter().enumerate() {
        while stack[stack.len() - 1].end <= i {
            stack.pop();
        }
        let parent = stack.last_mut().expect("the root never ends");
        let multiplier = match parent.elder {
            _ if end == parent.end => 1,
            2 => 3,
            _ => 2,
        };
        let value = parent.value * multiplier;
        parent.elder = multiplier;
        stack.push(Ancestor { end, value, elder: 0 });
        write!(output, "{value}{}", if i + 1 < n { " " } else { "\n" })?;
    }
    Ok(output.flush()?)
}

/// Reads N and R. The result counts positions from 0, so each of its ends is one less.
fn read_ends() -> Result<Vec<usize>, Box<dyn Error>> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut words = text.split_ascii_whitespace();
    let mut number = || -> Result<usize, Box<dyn Error>> {
        let word = words.next().ok_or("the input ends before its last number")?;
        word.parse().map_err(|_| format!("expected a whole number, found '{word}'").into())
    };
    let n = number()?;
    (0..n).map(|_| Ok(number()? - 1)).collect()
}
