//! The editorial's greedy rule, on a stack of ancestors. Where its answer passes the bound,
//! [`bounded`] takes over.

pub mod bounded;

/// The smallest V within `bound`, unless R is no forest or has no such V.
pub fn solve(r: &[u64], bound: u64) -> Option<Vec<u64>> {
    let v = greedy(r)?;
    if v.iter().all(|&value| value <= bound) {
        Some(v)
    } else {
        bounded::solve(r, bound)
    }
}

/// An element whose interval is still open.
struct Ancestor {
    end: u64,
    value: u64,
    /// The multiplier of its next child, unless that is the last.
    turn: u64,
}

/// Siblings take their parent's value times 2, 3, 2, 3, ..., and the last takes it as it is. Values
/// stop at `u64::MAX`. `None` if R is no forest.
pub fn greedy(r: &[u64]) -> Option<Vec<u64>> {
    let mut open = vec![Ancestor { end: r.len() as u64 + 1, value: 1, turn: 2 }];
    let mut v = Vec::with_capacity(r.len());
    for (position, &end) in (1..).zip(r) {
        while open.last()?.end <= position {
            open.pop();
        }
        let parent = open.last_mut()?;
        if end <= position || end > parent.end {
            return None;
        }
        let value = parent.value.saturating_mul(if end == parent.end { 1 } else { parent.turn });
        parent.turn = 5 - parent.turn;
        v.push(value);
        open.push(Ancestor { end, value, turn: 2 });
    }
    Some(v)
}
