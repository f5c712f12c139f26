//! What is wrong with a learner's own weights.

use super::textbook;

/// Reviews the first wrong one of `answers`, which has a weight for each v, and counts the others.
/// `None` if all are right.
pub fn review(weights: &[u64], boi: bool, answers: &[i128]) -> Option<String> {
    let least = textbook::solve(weights, boi);
    let pairs = || answers.iter().copied().zip(least.iter().copied().map(i128::from));
    let (v, (answer, least)) = (1..).zip(pairs()).find(|(_, (answer, least))| answer != least)?;
    let (side, reason) = if answer < least {
        ("below", format!("no good sequence that contains {v} is so light"))
    } else {
        ("above", format!("a good sequence that contains {v} weighs only {least}"))
    };
    let mut text =
        format!("Your weight for v = {v} is {answer}, {side} the least possible: {reason}.");

    if v == 1 {
        text += if boi {
            "\nUnder BalticOI's rule, 1 alone is a sequence."
        } else {
            "\nUnder the default rule, a sequence has two elements or more."
        };
        if !boi && answer == i128::from(weights[0]) {
            text += " That follows from the sample, not from the statement's three conditions. \
                     Your weight is right for good-sequences-boi. \
                     See crates/good-sequences/README.md, the task.";
        } else if !boi && answer == 2 * i128::from(weights[0]) {
            text += " That is our reading of the sample, which fits your weight too.";
        }
    }
    let below = pairs().filter(|(answer, least)| answer < least).count();
    let above = pairs().filter(|(answer, least)| answer > least).count();
    if below + above > 1 {
        text += &format!(
            "\nIn all, your weight is too low for {below} of the v, and too high for {above}."
        );
    }
    Some(text)
}
