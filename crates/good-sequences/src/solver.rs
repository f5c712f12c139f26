//! The least weight of a good sequence through each v.
//!
//! A shortest path over single values is wrong, because two factors may share predecessors. So work
//! downward on the set of values still owed. Pay for the largest, v, and owe instead either v - 1
//! or two factors of v:
//!
//! ```text
//! f(T ∪ {v}) = w[v] + min(f(T ∪ {v - 1}), f(T ∪ {a, b}) for each a * b = v)
//!
//! {30} -> {5, 6} -> {5} -> {4} -> {2}        6 is made from the 5 that is owed anyway
//! ```
//!
//! Every sequence that leaves 1 passes 2, so those two are paid once and never owed. The product of
//! a set never grows, so it stays within n. Each T then gets one dense row, indexed by v, in which
//! the factors are a sieve and the step to v - 1 is a running minimum.

use std::cell::Cell;

/// The answer for each v, in place of its weight.
pub fn solve(mut weights: Vec<u64>, boi: bool) -> Vec<u64> {
    let n = weights.len();
    let (w1, w2) = (weights[0], weights[1.min(n - 1)]);
    // Halving and decrementing reach x in 2 log2(x) steps. The product of a set is at most n, so no
    // cell exceeds 2 log2(n) times the heaviest weight: 40 * 10^15 at the very most.
    let steps = 2 * (usize::BITS - n.leading_zeros()) as u64;
    if weights.iter().all(|&weight| weight * steps <= u32::MAX as u64) {
        replace_by_costs::<u32>(&mut weights, w1 + w2);
    } else {
        replace_by_costs::<u64>(&mut weights, w1 + w2);
    }
    weights[0] = if boi { w1 } else { w1 + w1.min(w2) };
    weights
}

/// Replaces the weight of each v from 2 on by `paid` + f({v}).
fn replace_by_costs<C: Cost>(weights: &mut [u64], paid: u64) {
    let root = Set { top: 2, last: weights.len().max(2) };
    let mut cells = vec![C::of(0); root.top + root.cell_count()];
    let shared = Cell::from_mut(&mut cells[..]).as_slice_of_cells();
    let mut table = Table { weights, cells: shared, used: root.top, links: Vec::new() };
    let row = table.allocate(root);
    table.fill(root, row, row);
    for (weight, &cost) in weights.iter_mut().zip(&cells[1..]) {
        *weight = paid + cost.into();
    }
}

/// The type of a cell. Narrow cells halve the memory.
trait Cost: Copy + Ord + Into<u64> {
    fn of(cost: u64) -> Self;
}

impl Cost for u32 {
    fn of(cost: u64) -> u32 {
        cost as u32
    }
}

impl Cost for u64 {
    fn of(cost: u64) -> u64 {
        cost
    }
}

/// No cell of either type is above this.
const UNKNOWN: u64 = u64::MAX >> 1;

/// What matters of a set T: its row runs from `top`, its largest value, to `last`, which is n over
/// its product. The empty set has `top` = 2.
#[derive(Clone, Copy)]
struct Set {
    top: usize,
    last: usize,
}

impl Set {
    /// T ∪ {x}, for an x above `top`.
    fn with(self, x: usize) -> Set {
        Set { top: x, last: self.last / x }
    }

    /// The cells of this set, and of all that grow from it by larger values.
    fn cell_count(self) -> usize {
        let larger = (self.top + 1..).take_while(|x| x * x <= self.last);
        self.last - self.top + 1 + larger.map(|x| self.with(x).cell_count()).sum::<usize>()
    }
}

/// Where a set T is stored.
#[derive(Clone, Copy)]
struct Row {
    /// f(T ∪ {v}) is `cells[self.cells + v]`.
    cells: u32,
    /// The row of T ∪ {x} is `links[self.links + x]`.
    links: u32,
}

struct Table<'a, C> {
    /// The weight of v is `weights[v - 1]`.
    weights: &'a [u64],
    cells: &'a [Cell<C>],
    used: usize,
    links: Vec<Row>,
}

impl<'a, C: Cost> Table<'a, C> {
    fn cells(&self, row: Row) -> &'a [Cell<C>] {
        &self.cells[row.cells as usize..]
    }

    fn links(&self, row: Row) -> &[Row] {
        &self.links[row.links as usize..]
    }

    fn allocate(&mut self, Set { top, last }: Set) -> Row {
        let row = Row { cells: (self.used - top) as u32, links: self.links.len() as u32 };
        self.used += last - top + 1;
        // T ∪ {x} has a row if x * max(x, top) <= last. For x = 2 and x = top, that row is this one.
        let largest = ((last as f64).sqrt() as usize).min(last / top);
        self.links.resize(self.links.len() + largest + 1, row);
        row
    }

    /// Fills the row of T = `parent` ∪ {`top`}, and the rows that grow from it by larger values.
    ///
    /// So rows start in dictionary order. Adding a value below `top` moves a set earlier in that
    /// order, to a row that is finished. No set has over six values, which bounds the recursion.
    fn fill(&mut self, set: Set, row: Row, parent: Row) {
        let Set { top, last } = set;
        let cells = &self.cells(row)[..=last];
        cells[top].set(self.cells(parent)[top].get());
        cells[top + 1..].iter().for_each(|cell| cell.set(C::of(UNKNOWN)));

        // Factors a <= b < top leave `top` the largest: read across the rows of parent ∪ {a, b}.
        for a in (2..top).take_while(|a| a * a <= last) {
            let (from, to) = (a.max(top / a + 1), (top - 1).min(last / a));
            let rows = self.links(self.links(parent)[a]).get(from..=to).unwrap_or_default();
            lower(cells, a, from, rows, |&row| self.cells[row.cells as usize + top].get());
        }

        // Other factors make b the largest: read along the row of T ∪ {a}. If a is 2 or in T, that is
        // this very row, so go in stretches that read only what is settled.
        let (mut settled, mut a) = (top, 2);
        let (mut own, mut own_count) = ([0; 8], 0);
        while settled < last {
            let end = last.min(2 * settled + 1);
            while a * a.max(top) <= end {
                let (other, from) = (self.link(set, row, parent, a), a.max(top));
                if other.links == row.links {
                    own[own_count] = a;
                    own_count += 1;
                } else {
                    lower(cells, a, from, &self.cells(other)[from..=last / a], Cell::get);
                }
                a += 1;
            }
            for &a in &own[..own_count] {
                let from = top.max(settled / a + 1);
                lower(cells, a, from, &cells[from..end / a + 1], Cell::get);
            }
            settle(&cells[settled..=end], &self.weights[settled..]);
            settled = end;
        }
    }

    /// Links and returns the row of T ∪ {a}. If a is above `top`, that row is new, and is filled.
    fn link(&mut self, set: Set, row: Row, parent: Row, a: usize) -> Row {
        let slot = row.links as usize + a;
        if a > set.top {
            self.links[slot] = self.allocate(set.with(a));
            self.fill(set.with(a), self.links[slot], row);
        } else if a < set.top {
            self.links[slot] = self.links(self.links(parent)[a])[set.top];
        }
        self.links[slot]
    }
}

// The two inner loops stay out of `fill`, where they would run short of registers.

/// The sieve: lowers `cells[a * b]` to the cost of each source, for b = `from`, `from` + 1, ...
#[inline(never)]
fn lower<C: Cost, S>(
    cells: &[Cell<C>],
    a: usize,
    from: usize,
    sources: &[S],
    cost: impl Fn(&S) -> C,
) {
    let mut v = a * from;
    for source in sources {
        cells[v].set(cells[v].get().min(cost(source)));
        v += a;
    }
}

/// The running minimum: each cell after the first takes the one before, if less, and its weight.
#[inline(never)]
fn settle<C: Cost>(cells: &[Cell<C>], weights: &[u64]) {
    let mut least: u64 = cells[0].get().into();
    for (cell, &weight) in cells[1..].iter().zip(weights) {
        // `least.min(cell)`, as arithmetic: compilers make a branch of that, and it is a coin toss.
        let excess = cell.get().into() as i64 - least as i64;
        least = (least + weight).wrapping_add((excess & (excess >> 63)) as u64);
        cell.set(C::of(least));
    }
}
