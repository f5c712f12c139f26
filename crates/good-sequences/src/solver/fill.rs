//! Fills the rows, each after those that it reads.
//!
//! The *parent* of a set is that set without its top. The rows are filled by a depth-first search
//! from parent to child, so they start in dictionary order: {}, {3}, {3, 4}, {3, 5}, ..., {4}, ...
//! Adding a value below its top moves a set earlier in that order, to a row that is finished.

use super::table::{Cost, Row, Set, Table};
use std::{cell::Cell, cmp::Ordering};

/// No cell of either type is above this.
const UNKNOWN: u64 = u64::MAX >> 1;

/// A set with a row has at most six values, as 3 * 4 * ... * 9 * 9 is above 10^6. That bounds the
/// recursion.
const MAX_VALUES: usize = 6;

/// Fills the `row` of T = `set`, and on the way those of its children. The weight of v is
/// `weights[v - 1]`.
pub fn fill<C: Cost>(table: &mut Table<C>, weights: &[u64], set: Set, row: Row, parent: Row) {
    let Set { top, last } = set;
    let cells = &table.cells(row)[..=last];
    // T + top is T itself, which is parent + top.
    cells[top].set(table.cost(parent, top));
    cells[top + 1..].iter().for_each(|cell| cell.set(C::of(UNKNOWN)));

    // Factors a <= b < top leave `top` the largest value. So f(T + a + b) stands in the row of
    // parent + a + b, at `top`.
    for a in (2..top).take_while(|a| a * a <= last) {
        let (least_b, most_b) = (a.max(top / a + 1), (top - 1).min(last / a));
        let parent_with_a = table.links(parent)[a];
        let rows = table.links(parent_with_a).get(least_b..=most_b).unwrap_or_default();
        lower(cells, a, least_b, rows, |&row| table.cost(row, top));
    }

    // Other factors make b the largest value, so f(T + a + b) stands in the row of T + a, at b. If a
    // is 2 or in T, that is this very row. So finish it in pieces, each twice as long as the one
    // before: for a product in one piece, b lies in an earlier one.
    let mut finished = top;
    let mut a = 2;
    let mut own_factors = [0; MAX_VALUES + 1];
    let mut own_count = 0;
    while finished < last {
        let end = last.min(2 * finished + 1);
        while a * a.max(top) <= end {
            let with_a = row_with(table, weights, set, row, parent, a);
            let least_b = a.max(top);
            if with_a == row {
                own_factors[own_count] = a;
                own_count += 1;
            } else {
                lower(cells, a, least_b, &table.cells(with_a)[least_b..=last / a], Cell::get);
            }
            a += 1;
        }
        for &a in &own_factors[..own_count] {
            let least_b = top.max(finished / a + 1);
            lower(cells, a, least_b, &cells[least_b..end / a + 1], Cell::get);
        }
        finish(&cells[finished..=end], &weights[finished..]);
        finished = end;
    }
}

/// Links and returns the row of T + a, where T is `set` and its own `row` is finished up to a.
fn row_with<C: Cost>(
    table: &mut Table<C>,
    weights: &[u64],
    set: Set,
    row: Row,
    parent: Row,
    a: usize,
) -> Row {
    match a.cmp(&set.top) {
        // T + a is (parent + a) + top, and both of those links were made earlier.
        Ordering::Less => {
            let parent_with_a = table.links(parent)[a];
            let earlier = table.links(parent_with_a)[set.top];
            table.set_link(row, a, earlier);
            earlier
        }
        Ordering::Equal => row,
        Ordering::Greater => {
            let child = table.add_child(set, a);
            table.set_link(row, a, child);
            fill(table, weights, set.with(a), child, row);
            child
        }
    }
}

// The two inner loops stay out of `fill`, where they would run short of registers.

/// The sieve: lowers `cells[a * b]` to the cost of each source, for b = `least_b`, `least_b` + 1, ...
#[inline(never)]
fn lower<C: Cost, S>(
    cells: &[Cell<C>],
    a: usize,
    least_b: usize,
    sources: &[S],
    cost: impl Fn(&S) -> C,
) {
    let mut v = a * least_b;
    for source in sources {
        cells[v].set(cells[v].get().min(cost(source)));
        v += a;
    }
}

/// The running minimum: each cell after the first takes the one before, if less, and its weight.
///
/// Each step would wait for the one before. So take two cells at a step, and work out the second
/// without the first's result.
#[inline(never)]
fn finish<C: Cost>(cells: &[Cell<C>], weights: &[u64]) {
    let cost = |cell: &Cell<C>| -> u64 { cell.get().into() };
    let mut least = cost(&cells[0]);
    let pairs = cells[1..].chunks_exact(2);
    let odd_one = pairs.remainder();
    for (pair, weights) in pairs.zip(weights.chunks_exact(2)) {
        let (first, second) = (cost(&pair[0]), cost(&pair[1]));
        let within_pair = second.min(first + weights[0]);
        pair[0].set(C::of(min(least, first) + weights[0]));
        least = min(least + weights[0], within_pair) + weights[1];
        pair[1].set(C::of(least));
    }
    if let [cell] = odd_one {
        cell.set(C::of(min(least, cost(cell)) + weights[cells.len() - 2]));
    }
}

/// `a.min(b)` below 2^63, as arithmetic. In a running minimum compilers make a branch of that, and
/// it is a coin toss.
fn min(a: u64, b: u64) -> u64 {
    let excess = b as i64 - a as i64;
    a.wrapping_add((excess & (excess >> 63)) as u64)
}
