//! A lightest sequence for each v, in a form that can be checked by hand.

use super::textbook::{with, Owed, Search};

/// A longer run of steps by one shares a line.
const LONG_RUN: usize = 8;

/// Explains the answer for any v from 1 to n. The first line gives the weight and the sequence, and
/// the others say how each element arises and what it weighs.
pub fn explain(weights: &[u64], boi: bool) -> impl FnMut(usize) -> String + '_ {
    let mut search = Search::new(weights);
    for v in 1..=weights.len() as u32 {
        search.cost(with(Owed::default(), v));
    }
    move |v| {
        let mut sequence = Vec::new();
        let mut owed = with(Owed::default(), v as u32);
        while owed[0] > 0 {
            sequence.push(owed[0] as usize);
            owed = search.best_way(owed).1;
        }
        if v == 1 && !boi {
            sequence.push(if weights.len() > 1 && weights[1] < weights[0] { 2 } else { 1 });
        }
        sequence.push(1);
        sequence.reverse();
        describe(v, &sequence, weights)
    }
}

fn describe(v: usize, sequence: &[usize], weights: &[u64]) -> String {
    let weigh = |values: &[usize]| values.iter().map(|&x| weights[x - 1]).sum::<u64>();
    let words: Vec<String> = sequence.iter().map(usize::to_string).collect();
    let mut text = format!("v = {v}: weight {} by {}\n", weigh(sequence), words.join(" "));
    text += &format!("  1 starts it, and weighs {}\n", weights[0]);
    let mut at = 1;
    while let Some(&x) = sequence.get(at) {
        let run = sequence[at - 1..].windows(2).take_while(|pair| pair[1] == pair[0] + 1).count();
        let (count, origin) = if run > LONG_RUN {
            (run, format!("{x} to {} are each one more, and together weigh", x + run - 1))
        } else if run > 0 {
            (1, format!("{x} = {} + 1, and weighs", x - 1))
        } else {
            let earlier = &sequence[..at];
            let pairs = |&&a: &&usize| x % a == 0 && earlier.binary_search(&(x / a)).is_ok();
            let a = earlier.iter().find(pairs).expect("the sequence is good");
            (1, format!("{x} = {a} × {}, and weighs", x / a))
        };
        text += &format!("  {origin} {}\n", weigh(&sequence[at..at + count]));
        at += count;
    }
    text
}
