//! Cokolade, step 1: try every day.
//!
//! Idea: on day d, a table with x candies gives each guest the share x / d, rounded down. Once the
//! tables are sorted, their shares are sorted too, so each group is a run of neighbours. With V the
//! most candies, every share is 0 from day V + 1 on, so no later day matters.
//!
//! Cost: O(V * N).
//! Earns: subtasks 1 to 3 (V <= 10^6).
//!
//! It trusts the statement's limits, and does not check them.

use std::error::Error;
use std::io::{self, Read};

fn main() -> Result<(), Box<dyn Error>> {
    let mut tables = read_tables()?;
    tables.sort_unstable();
    let n = tables.len();

    // For each size, the first day with a group of exactly that many tables.
    let mut earliest: Vec<Option<u32>> = vec![None; n + 1];
    for day in 1..=tables[n - 1] + 1 {
        let mut first = 0;
        while first < n {
            let share = tables[first] / day;
            let size = tables[first..].iter().take_while(|&&x| x / day == share).count();
            earliest[size].get_or_insert(day);
            first += size;
        }
    }

    for day in &earliest[1..] {
        println!("{}", day.map_or(-1, i64::from));
    }
    Ok(())
}

/// Reads N, and then the candies on each of the N tables.
fn read_tables() -> Result<Vec<u32>, Box<dyn Error>> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut words = text.split_ascii_whitespace();
    let mut number = || -> Result<u32, Box<dyn Error>> {
        let word = words.next().ok_or("the input ends before its last number")?;
        word.parse().map_err(|_| format!("expected a whole number, found '{word}'").into())
    };
    let n = number()?;
    (0..n).map(|_| number()).collect()
}
