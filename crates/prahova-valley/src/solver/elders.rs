//! The *elders* of a block: the elements that have a next sibling. Only they choose a multiplier.
//!
//! Kinds are unpredictable, so the list is made without a branch. Each byte of kinds writes four
//! entries from a table, and the next byte overwrites those that are no elders.

use super::forest::Kind;

/// Where an element stands, counted from the first element of a byte or a block.
#[derive(Clone, Copy)]
pub struct Place {
    pub index: i16,
    pub depth: i16,
}

const FIRST: Place = Place { index: 0, depth: 0 };

impl Place {
    const fn plus(self, offset: Self) -> Self {
        Self { index: self.index + offset.index, depth: self.depth + offset.depth }
    }
}

/// What a byte of kinds holds.
#[derive(Clone, Copy)]
struct Row {
    elders: [Place; 4],
    count: usize,
    /// Of the element after the byte.
    end: Place,
}

/// By kinds.
static ROWS: [Row; 256] = {
    let mut rows = [Row { elders: [FIRST; 4], count: 0, end: FIRST }; 256];
    let mut i = 0;
    while i < 4 * 256 {
        let mut row = rows[i / 4];
        let kind = Kind::of((i / 4) as u8, i % 4);
        row.elders[row.count] = row.end;
        row.count += !kind.last as usize;
        row.end = row.end.plus(Place { index: 1, depth: kind.descent() as i16 });
        rows[i / 4] = row;
        i += 1;
    }
    rows
};

/// The elders in order, and the place of the element after the block.
pub fn of(bytes: &[u8]) -> (Vec<Place>, Place) {
    let mut elders = vec![FIRST; 4 * bytes.len()];
    let mut count = 0;
    let mut at = FIRST;
    for &byte in bytes {
        let row = &ROWS[byte as usize];
        for (elder, offset) in elders[count..count + 4].iter_mut().zip(row.elders) {
            *elder = at.plus(offset);
        }
        count += row.count;
        at = at.plus(row.end);
    }
    elders.truncate(count);
    (elders, at)
}
