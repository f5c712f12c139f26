//! Solutions with well-known mistakes, which the test data must catch: `wrong MISTAKE < INPUT`.

use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<u64> =
        text.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    let answer = match &*std::env::args().nth(1).unwrap() {
        "pays-twice" => shortest_path(&numbers, false),
        "pays-twice-boi" => shortest_path(&numbers, true),
        "no-zero-share" => days(&numbers, |share, size, wanted| share > 0 && size == wanted),
        "at-least" => days(&numbers, |_, size, wanted| size >= wanted),
        "overflow" => greedy(&numbers).into_iter().map(|value| i64::from(value as u32)).collect(),
        "greedy" => greedy(&numbers),
        mistake => panic!("no mistake {}", mistake),
    };
    answer.iter().for_each(|number| println!("{number}"));
}

/// A shortest path over single values, which pays twice for what two factors share beyond 1 and 2.
fn shortest_path(weights: &[u64], boi: bool) -> Vec<i64> {
    let mut cost = vec![0; weights.len() + 1];
    for v in 3..=weights.len() {
        let factors = (2..v).take_while(|a| a * a <= v).filter(|a| v % a == 0);
        let products = factors.map(|a| cost[a] + if a * a == v { 0 } else { cost[v / a] });
        cost[v] = weights[v - 1] + products.fold(cost[v - 1], u64::min);
    }
    let (w1, w2) = (weights[0], weights[1.min(weights.len() - 1)]);
    let first = if boi { w1 } else { w1 + w1.min(w2) };
    [first].iter().copied().chain(cost[2..].iter().map(|c| w1 + w2 + c)).map(|c| c as i64).collect()
}

/// Visits each day on which a share changes. `counts` says whether a group does for a wanted size.
fn days(candies: &[u64], counts: fn(u64, usize, usize) -> bool) -> Vec<i64> {
    let (mut earliest, mut today) = (vec![-1; candies.len()], Some(1));
    while let Some(day) = today {
        for share in candies.iter().map(|table| table / day) {
            let size = candies.iter().filter(|&table| table / day == share).count();
            for (wanted, first) in (1..).zip(&mut earliest) {
                if *first < 0 && counts(share, size, wanted) {
                    *first = day as i64;
                }
            }
        }
        today = candies.iter().filter(|&&table| table >= day).map(|v| v / (v / day) + 1).min();
    }
    earliest
}

/// The editorial's rule, with no thought of the bound.
fn greedy(r: &[u64]) -> Vec<i64> {
    let mut open = vec![(r.len() as u64 + 1, 1i64, 3)];
    let value = |(position, &end): (u64, &u64)| {
        open.retain(|&(end, ..)| end > position);
        let (parent_end, parent, elder) = open.last_mut().unwrap();
        *elder = 5 - *elder;
        let value = parent.wrapping_mul(if end < *parent_end { *elder } else { 1 });
        open.push((end, value, 3));
        value
    };
    (1..).zip(r).map(value).collect()
}
