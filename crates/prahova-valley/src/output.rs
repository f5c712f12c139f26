//! V as text. The answer is up to 85 MB long, so it is written as it is found, and never stored.

use crate::solver::exact::exact_walk;
use crate::solver::forest::Forest;
use crate::solver::greedy::Greedy;
use fastio::{Error, Label, Result, Writer};

/// The labels that the exact answer keeps at hand.
const PRIME: usize = 4093;

/// Writes the smallest V within `bound`, which is at most 2^50, or fails before writing anything.
pub fn smallest_values(forest: &Forest, bound: u64, output: &mut Writer) -> Result {
    let greedy = Greedy::new();
    if greedy.fits(forest, bound) {
        // Format each possible value once, and from then on only copy.
        let labels: Vec<Label> = greedy.values.iter().map(|&value| label(value)).collect();
        let mut walk = greedy.walk(&labels);
        for (fours, skipped) in forest.stretches() {
            spell(fours.iter().map(|&four| walk(four)), skipped, output)?;
        }
    } else {
        let mut walk = exact_walk(forest, bound).map_err(|i| {
            let place = format!("number {}: R{i}", i + 1);
            Error::new(format!("{place} starts intervals so deep that no V within 2^50 exists"))
        })?;
        // These values have no codes, but they recur as much: keep the latest for each remainder.
        let mut known = vec![(0, label(0)); PRIME];
        let mut recall = |value: u64| {
            let slot = &mut known[(value % PRIME as u64) as usize];
            if slot.0 != value {
                *slot = (value, label(value));
            }
            slot.1
        };
        for (fours, skipped) in forest.stretches() {
            let labels: Vec<Label> = walk(fours).into_iter().map(&mut recall).collect();
            spell(labels.chunks(4).map(|c| [&c[0], &c[1], &c[2], &c[3]]), skipped, output)?;
        }
    }
    Ok(())
}

/// Both walks give the value 0 to the padding after the last element, and that gets no text.
fn label(value: u64) -> Label {
    if value > 0 {
        Label::new(value, b' ')
    } else {
        Label::default()
    }
}

/// Writes one stretch. If it was abridged, its middle four also stands for those `skipped`.
#[inline]
fn spell<'a>(
    mut fours: impl Iterator<Item = [&'a Label; 4]>,
    skipped: usize,
    output: &mut Writer,
) -> Result {
    match skipped {
        0 => fours.try_for_each(|four| output.labels(four)),
        _ => {
            fours.zip([1, skipped + 1, 1]).try_for_each(|(four, times)| output.repeat(four, times))
        }
    }
}
