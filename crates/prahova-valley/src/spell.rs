//! V as text. The answer is up to 80 MB long, so it is written as it is found, and never stored.

use crate::exact::Exact;
use crate::forest::{is_steady, Forest, STRETCH};
use crate::greedy::{Greedy, NEAR};
use fastio::{Error, Label, Writer};

/// Writes the smallest V within `bound`, which is at most 2^50, or fails before writing anything.
pub fn smallest_values(forest: &Forest, bound: u64, output: &mut Writer) -> Result<(), Error> {
    let greedy = Greedy::new();
    if greedy.fits(forest, bound) {
        return greedy_values(&greedy, forest, output);
    }
    let exact = Exact::within(forest, bound).map_err(|position| {
        let place = format!("number {}: R{position}", position + 1);
        Error::new(format!("{place} starts intervals so deep that no V within 2^50 exists"))
    })?;
    exact.try_for_each(|values, times| match *values {
        [a, b, c, d] if times > 1 => output.repeat([a, b, c, d].map(label), times),
        _ => values.iter().try_for_each(|&value| output.number(value, b' ')),
    })
}

fn label(value: u64) -> Label {
    Label::new(value, b' ')
}

/// Formats each possible value once, and from then on only copies.
#[inline(never)]
fn greedy_values(greedy: &Greedy, forest: &Forest, output: &mut Writer) -> Result<(), Error> {
    let labels: Vec<Label> = greedy.values.iter().map(|&value| label(value)).collect();
    let mut walk = greedy.walk();
    let (whole, padded) = forest.fours().split_at(forest.len() / 4);
    for stretch in whole.chunks(STRETCH) {
        let mut spell = |&four: &u8| {
            let (base, leap) = walk(four);
            let near = &labels[base..][..NEAR];
            let at = |k: usize| &near[leap.codes[k] as usize];
            [at(0), at(1), at(2), at(3)]
        };
        if is_steady(stretch) {
            output.repeat(spell(&stretch[0]).map(|&label| label), stretch.len())?;
        } else {
            output.labels(stretch.iter().map(spell))?;
        }
    }
    for (base, leap) in padded.iter().map(|&four| walk(four)) {
        for &code in &leap.codes[..forest.len() % 4] {
            output.number(greedy.values[base + code as usize], b' ')?;
        }
    }
    Ok(())
}
