//! The least weight of a good sequence through each v.
//!
//! A shortest path over single values is wrong, because two factors may share predecessors. So work
//! downward on the set of values still owed. Pay for the largest, v, and owe instead either v - 1
//! or two factors of v:
//!
//! ```text
//! f(T + v) = w[v] + min(f(T + (v-1)), f(T + a + b) for each a * b = v)
//!
//! {30} -> {5, 6} -> {5} -> {4} -> {2}        6 is made from the 5 that is owed anyway
//! ```
//!
//! Every sequence that leaves 1 passes 2, so those two are paid once and never owed. The product of
//! a set never grows, so it stays within n. Each T then gets one dense row, indexed by v, in which
//! the factors are a sieve and the step to v - 1 is a running minimum.

use std::cell::Cell;
use std::ops::Add;

/// The answer for each v. Under the `boi` rule, `[1]` alone is a sequence.
///
/// There is at least one weight. Time and memory follow the number of sets: see the README.
pub fn least_weights(mut weights: Vec<u64>, boi: bool) -> Vec<u64> {
    let n = weights.len();
    let (w1, w2) = (weights[0], weights[1.min(n - 1)]);
    // Halving and decrementing reach x in at most 2 log2(x) steps. The product of a set is at most
    // n, so no cell is above 2 log2(n) of the heaviest weight: 40 * 10^15 at most.
    let steps = 2 * (usize::BITS - n.leading_zeros()) as u64;
    if weights.iter().all(|&weight| weight * steps < u32::MAX as u64) {
        replace_by_costs(&mut weights, w1 + w2, |weight| weight as u32);
    } else {
        replace_by_costs(&mut weights, w1 + w2, |weight| weight);
    }
    weights[0] = if boi { w1 } else { w1 + w1.min(w2) };
    weights
}

/// Replaces the weight of each v from 2 on by `paid + f({v})`.
fn replace_by_costs<C: Cost>(weights: &mut [u64], paid: u64, narrow: fn(u64) -> C) {
    let n = weights.len().max(2);
    let mut cells = vec![C::default(); 2 + cell_count(2, n)];
    let mut table = Table {
        weights: [0].iter().chain(&*weights).map(|&weight| narrow(weight)).collect(),
        cells: Cell::from_mut(&mut cells[..]).as_slice_of_cells(),
        used: 2,
        links: Vec::new(),
    };
    let root = table.allocate(2, n);
    table.fill(root, root, 2, n, C::default());
    for (weight, &cost) in weights.iter_mut().zip(&cells[1..]) {
        *weight = paid + cost.into();
    }
}

trait Cost: Copy + Default + Ord + Add<Output = Self> + Into<u64> {
    const UNKNOWN: Self;
}

impl Cost for u32 {
    const UNKNOWN: u32 = u32::MAX;
}

impl Cost for u64 {
    const UNKNOWN: u64 = u64::MAX;
}

/// The row of a set T. It covers v from `top`, the largest of T, to `last` = n / product of T.
/// The empty set has `top` = 2.
#[derive(Clone, Copy, PartialEq)]
struct Row {
    /// f(T + v) is `cells[self.cells + v]`.
    cells: u32,
    /// The row of T + x is `links[self.links + x]`.
    links: u32,
}

struct Table<'a, C> {
    weights: Vec<C>,
    cells: &'a [Cell<C>],
    used: usize,
    links: Vec<Row>,
}

/// The cells in a row, and in all rows whose sets grow from it by larger values.
fn cell_count(top: usize, last: usize) -> usize {
    let larger = (top + 1..).take_while(|x| x * x <= last);
    last - top + 1 + larger.map(|x| cell_count(x, last / x)).sum::<usize>()
}

impl<'a, C: Cost> Table<'a, C> {
    fn allocate(&mut self, top: usize, last: usize) -> Row {
        let row = Row { cells: (self.used - top) as u32, links: self.links.len() as u32 };
        self.used += last - top + 1;
        // T + x has a row if x * max(x, top) <= last. Each link starts at T itself.
        let largest = ((last as f64).sqrt() as usize).min(last / top);
        self.links.resize(self.links.len() + largest + 1, row);
        row
    }

    fn link(&self, row: Row, x: usize) -> Row {
        self.links[row.links as usize + x]
    }

    fn cells(&self, row: Row) -> &'a [Cell<C>] {
        &self.cells[row.cells as usize..]
    }

    /// Fills the row of T = `parent` + `top`, given `first` = f(T), and the rows that grow from it.
    ///
    /// Rows are thus started in dictionary order. Adding a value below `top` moves a set earlier in
    /// that order, so its row is finished. Sets have at most 6 values, which bounds the recursion.
    fn fill(&mut self, row: Row, parent: Row, top: usize, last: usize, first: C) {
        let cells = &self.cells(row)[..=last];
        cells[top].set(first);
        cells[top + 1..].iter().for_each(|cell| cell.set(C::UNKNOWN));

        // Factors a <= b < top: `top` stays the largest, so read across the rows of parent + a + b.
        for a in (2..top).take_while(|a| a * a <= last) {
            let (low, high) = (a.max(top / a + 1), (top - 1).min(last / a));
            if low <= high {
                let links = &self.links[self.link(parent, a).links as usize..][low..=high];
                lower(&cells[a * low..], a, links.iter().map(|&row| self.cells(row)[top].get()));
            }
        }

        // Factors with b >= top: read along the row of T + a. A stretch ends before twice its
        // start, so it needs only cells that are settled.
        let (mut settled, mut a) = (top, 2);
        let (mut own, mut owned) = ([0; 8], 0);
        while settled < last {
            let end = last.min(2 * settled + 1);
            while a * a.max(top) <= end {
                let other = self.with(row, parent, top, last, a);
                if other == row {
                    own[owned] = a;
                    owned += 1;
                } else {
                    let from = a.max(top);
                    lower(&cells[a * from..], a, self.cells(other)[from..].iter().map(Cell::get));
                }
                a += 1;
            }
            // If a is 2 or is owed already, T + a is T: this very row, as far as it is settled.
            for &a in &own[..owned] {
                let from = settled / a + 1;
                let from = from.max(top);
                lower(&cells[..=end][(a * from).min(end + 1)..], a, cells[from..].iter().map(Cell::get));
            }
            let mut least = cells[settled].get();
            for (cell, &weight) in cells[settled + 1..=end].iter().zip(&self.weights[settled + 1..]) {
                least = weight + least.min(cell.get());
                cell.set(least);
            }
            settled = end;
        }
    }

    /// Links and returns the row of T + a. If a is above `top`, that row is new, and is filled.
    fn with(&mut self, row: Row, parent: Row, top: usize, last: usize, a: usize) -> Row {
        let slot = row.links as usize + a;
        if a > top {
            self.links[slot] = self.allocate(a, last / a);
            self.fill(self.links[slot], row, a, last / a, self.cells(row)[a].get());
        } else if a < top {
            self.links[slot] = self.link(self.link(parent, a), top);
        }
        self.links[slot]
    }
}

/// Lowers every `step`-th cell to the matching cost, until either runs out.
#[inline]
fn lower<C: Cost>(cells: &[Cell<C>], step: usize, costs: impl Iterator<Item = C>) {
    let mut at = 0;
    for cost in costs {
        match cells.get(at) {
            Some(cell) => cell.set(cell.get().min(cost)),
            None => break,
        }
        at += step;
    }
}
