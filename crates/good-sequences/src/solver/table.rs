//! Where the rows are kept, and how the row of a set is found without hashing.
//!
//! All rows lie in one array: first the empty set's, then the *singles*, whose sets have one value,
//! and then all others, end to end. Each row also has *links*: for a value x, to the row of its set
//! with x added.

use std::cell::Cell;

/// The type of a cell. Narrow cells halve the memory.
pub trait Cost: Copy + Ord + Into<u64> {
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

/// What matters of a set T: its row holds f(T + v) for v from `top`, its largest value, to `last`,
/// which is n over its product.
#[derive(Clone, Copy)]
pub struct Set {
    pub top: usize,
    pub last: usize,
}

impl Set {
    /// Its row starts at 2, as owing 2 is owing nothing.
    pub fn empty(n: usize) -> Set {
        Set { top: 2, last: n.max(2) }
    }

    /// T + x, for an x above `top`.
    pub fn with(self, x: usize) -> Set {
        Set { top: x, last: self.last / x }
    }

    fn row_len(self) -> usize {
        self.last - self.top + 1
    }

    /// The sets T + x, for x above `top`, that have a row.
    fn children(self) -> impl Iterator<Item = Set> {
        (self.top + 1..=square_root(self.last)).map(move |x| self.with(x))
    }

    /// The cells of its children's rows, of their children's, and so on.
    fn cells_below(self) -> usize {
        self.children().map(|child| child.row_len() + child.cells_below()).sum()
    }
}

fn square_root(x: usize) -> usize {
    (x as f64).sqrt() as usize
}

/// The singles overlap. Past the square root of n, a single is read only by the empty set, right
/// after it is filled, so the next one may start there. That saves a quarter of the memory.
///
/// Returns where the single of x has its column 0.
fn start_of_single(n: usize, x: usize) -> usize {
    n + x * square_root(n)
}

fn end_of_singles(empty: Set) -> usize {
    let ends = empty.children().map(|set| start_of_single(empty.last, set.top) + set.last);
    ends.fold(empty.last, usize::max) + 1
}

/// The length of the array.
pub fn cell_count(empty: Set) -> usize {
    end_of_singles(empty) + empty.children().map(Set::cells_below).sum::<usize>()
}

/// Where the row of a set T is stored.
#[derive(Clone, Copy, PartialEq)]
pub struct Row {
    /// f(T + v) is `cells[self.cells + v]`.
    cells: u32,
    /// The row of T + x is `links[self.links + x]`.
    links: u32,
}

pub struct Table<'a, C> {
    /// One row is read while another is written, and they may even be the same. `Cell` allows that.
    cells: &'a [Cell<C>],
    /// The cells that rows have taken.
    used: usize,
    links: Vec<Row>,
}

impl<'a, C: Cost> Table<'a, C> {
    /// A table in [`cell_count`] cells, and the row of the empty set.
    pub fn new(cells: &'a [Cell<C>], empty: Set) -> (Self, Row) {
        let mut table = Table { cells, used: end_of_singles(empty), links: Vec::new() };
        let row = table.row_at(0, empty);
        (table, row)
    }

    /// Makes room for the row of `set` + x, for an x above its top.
    pub fn add_child(&mut self, set: Set, x: usize) -> Row {
        let child = set.with(x);
        let is_single = set.top == 2;
        if is_single {
            return self.row_at(start_of_single(set.last, x), child);
        }
        let start = self.used - child.top;
        self.used += child.row_len();
        self.row_at(start, child)
    }

    /// At first all of its links lead to itself. That stays right for 2 and for the values in the
    /// set, since adding those changes nothing.
    fn row_at(&mut self, start: usize, Set { top, last }: Set) -> Row {
        let row = Row { cells: start as u32, links: self.links.len() as u32 };
        // T + x has a row only if x * max(x, top) <= last.
        let largest = square_root(last).min(last / top);
        self.links.resize(self.links.len() + largest + 1, row);
        row
    }

    /// The cells of a row, indexed by v.
    pub fn cells(&self, row: Row) -> &'a [Cell<C>] {
        &self.cells[row.cells as usize..]
    }

    /// f(T + v), given the row of T.
    pub fn cost(&self, row: Row, v: usize) -> C {
        self.cells[row.cells as usize + v].get()
    }

    /// The links of a row, indexed by the value that is added.
    pub fn links(&self, row: Row) -> &[Row] {
        &self.links[row.links as usize..]
    }

    pub fn set_link(&mut self, from: Row, x: usize, to: Row) {
        self.links[from.links as usize + x] = to;
    }
}
