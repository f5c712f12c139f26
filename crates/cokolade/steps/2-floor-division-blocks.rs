//! Cokolade (COCI 2013/2014, contest 4), step 2: skip the days on which nothing changes.
//!
//! Idea: on day d, a table with x candies gives each guest the share x / d, rounded down. Once the
//! tables are sorted, each group is a run of neighbours. The groups change only when a share does,
//! and a table keeps its share q > 0 up to day x / q. So jump from each day to the next such change.
//!
//! Cost: O(N^2 * sqrt(V)), with V the most candies. A table has at most 2 sqrt(V) different shares.
//! Earns: subtasks 1 to 4, which is all of them.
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
    let mut day = 1;
    loop {
        // For each group with a share above 0, the day on which its first table loses that share.
        let mut changes: Vec<u32> = Vec::with_capacity(n);
        let mut first = 0;
        while first < n {
            let share = tables[first] / day;
            let size = tables[first..].iter().take_while(|&&x| x / day == share).count();
            earliest[size].get_or_insert(day);
            if let Some(last_day) = tables[first].checked_div(share) {
                changes.push(last_day + 1);
            }
            first += size;
        }
        match changes.into_iter().min() {
            Some(next_day) => day = next_day,
            None => break,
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
