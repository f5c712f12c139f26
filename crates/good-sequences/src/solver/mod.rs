//! The least weight of a good sequence through each v.
//!
//! A shortest path over single values is wrong, because two factors may share predecessors. So work
//! downward on the set of values still owed. Pay for the largest, v, and owe instead either v - 1
//! or two factors of v. With T for the other values, and + for adding values to a set:
//!
//! ```text
//! f(T + v) = w[v] + min(f(T + (v - 1)), f(T + a + b) for each a * b = v)
//!
//! {30} -> {5, 6} -> {5} -> {4} -> {}        6 is made from the 5 that is owed anyway
//! ```
//!
//! Every sequence that leaves 1 passes 2, so those two are paid once and never owed. The product of
//! a set never grows, so it stays within n. Each T then gets one dense row, indexed by v, in which
//! the factors are a sieve and the step to v - 1 is a running minimum.

mod fill;
mod table;

use self::table::{Cost, Set, Table};
use std::cell::Cell;

/// The answer for each v, in place of its weight.
pub fn solve(mut weights: Vec<u64>, boi: bool) -> Vec<u64> {
    let n = weights.len();
    let (w1, w2) = (weights[0], weights[1.min(n - 1)]);
    // Halving and decrementing reach x in 2 log2(x) steps. The product of a set is at most n, so no
    // cell exceeds 2 log2(n) times the heaviest weight: 40 * 10^15 at the very most.
    let steps = 2 * (usize::BITS - n.leading_zeros()) as u64;
    let heaviest_narrow = u32::MAX as u64 / steps;
    if weights.iter().all(|&weight| weight <= heaviest_narrow) {
        replace_by_costs::<u32>(&mut weights, w1 + w2);
    } else {
        replace_by_costs::<u64>(&mut weights, w1 + w2);
    }
    weights[0] = if boi { w1 } else { w1 + w1.min(w2) };
    weights
}

/// Replaces the weight of each v from 2 on by `paid` + f({v}), which is in the empty set's row.
fn replace_by_costs<C: Cost>(weights: &mut [u64], paid: u64) {
    let empty = Set::empty(weights.len());
    let mut cells = vec![C::of(0); table::cell_count(empty)];
    let (mut table, row) = Table::new(Cell::from_mut(&mut cells[..]).as_slice_of_cells(), empty);
    fill::fill(&mut table, weights, empty, row, row);
    for (weight, cost) in weights.iter_mut().zip(&table.cells(row)[1..]) {
        *weight = paid + cost.get().into();
    }
}
