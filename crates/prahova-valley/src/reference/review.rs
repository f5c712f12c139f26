//! What is wrong with a learner's own V.

use super::{algorithm, textbook};

/// Says why `v`, which is as long as R, is not the smallest V under `bound`. `None` if it is, or if
/// there is none.
pub fn review(r: &[u64], bound: u64, v: &[i128]) -> Option<String> {
    let smallest = textbook::solve(r, bound)?;
    let (i, (&value, least)) =
        (1..).zip(v.iter().zip(smallest)).find(|&(_, (&value, least))| value != least.into())?;
    Some(match out_of_range(v, bound).or_else(|| other_end(r, v)) {
        None => format!(
            "Your V is valid, but not the smallest: after the same start, V{i} can be {least} in \
             place of {value}."
        ),
        Some(flaw) if (1..least.into()).contains(&value) => format!(
            "{flaw}\nSo your V is not valid, although it is smaller than the answer at V{i}, where \
             they first differ."
        ),
        Some(flaw) => flaw,
    })
}

/// The first value that is not from 1 to `bound`.
fn out_of_range(v: &[i128], bound: u64) -> Option<String> {
    let (i, &value) = (1..).zip(v).find(|(_, value)| !(1..=bound.into()).contains(*value))?;
    Some(match bound {
        _ if value < 1 => format!("Your V{i} = {value} is below 1."),
        _ if bound.is_power_of_two() => {
            format!(
                "Your V{i} = {value} is above the bound 2^{} = {bound}.",
                bound.trailing_zeros()
            )
        }
        _ => format!("Your V{i} = {value} is above the bound {bound}."),
    })
}

/// The first position to which `v` gives another R, and why. All of its values are in range.
fn other_end(r: &[u64], v: &[i128]) -> Option<String> {
    let v: Vec<u64> = v.iter().map(|&value| value as u64).collect();
    let (i, (found, &wanted)) = (1..)
        .zip(algorithm(&v).into_iter().zip(r))
        .find(|&(_, (found, &wanted))| found != wanted)?;
    // Ri is the first j > i for which Vj is not a multiple of Vi, so the nearer end tells.
    let j = found.min(wanted) as usize;
    let relation = if found < wanted { "does not divide" } else { "divides" };
    Some(format!(
        "Your V gives R{i} = {found}, but the input has {wanted}: V{i} = {} {relation} V{j} = {}.",
        v[i - 1],
        v[j - 1]
    ))
}
