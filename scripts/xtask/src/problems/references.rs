//! The problems that have a reference. Each brings its limits, shapes, textbook solution and
//! explanations from the `reference` module of its crate.

use super::list::{self, explain, join, parse};
use super::{Adopt, Explainer, Problem, Reference, Size, Variant};
use crate::judge::Limits;
use ::cokolade::reference as cokolade;
use anyhow::{Context, Result};
use good_sequences::reference as sequences;
use prahova_valley::reference as prahova;
use std::io::Write;

/// A problem whose input is a count and then that many numbers.
macro_rules! list_problem {
    ($name:literal, $module:ident, $answer:expr, $shrink:expr, $explain:expr) => {{
        const CONTEST: Size = Size { n: $module::CONTEST_N, value: $module::CONTEST_VALUE };
        let reference = Reference {
            contest: CONTEST,
            accepted: Size { n: $module::ACCEPTED_N, value: $module::ACCEPTED_VALUE },
            shapes: $module::SHAPES,
            generate: |shape, n, high, rng| list::text(&$module::generate(shape, n, high, rng)),
            answer: $answer,
            shrink: Some($shrink),
            explainer: Some(Explainer {
                read: |bytes| list::read(bytes, CONTEST),
                write: $explain,
            }),
        };
        let limits = Limits { seconds: $module::SECONDS, megabytes: $module::MEGABYTES };
        Problem { reference: Some(reference), limits, ..Problem::plain($name) }
    }};
}

pub fn all() -> Vec<Problem> {
    let boi = list_problem!(
        "good-sequences-boi",
        sequences,
        weights::<true>,
        list::shrink,
        explain_weights::<true>
    );
    let variant = Variant { of: "good-sequences", flag: "--boi", switch: "ALWAYS_BOI" };
    vec![
        list_problem!(
            "good-sequences",
            sequences,
            weights::<false>,
            list::shrink,
            explain_weights::<false>
        ),
        Problem { variant: Some(variant), one_per_line: true, by_tokens: true, ..boi },
        list_problem!("cokolade", cokolade, days, list::shrink, explain_days),
        list_problem!("prahova-valley", prahova, values, shrink_forest, explain_values),
    ]
}

fn weights<const BOI: bool>(input: &str) -> Result<String> {
    Ok(join(sequences::textbook::solve(&parse(input)?, BOI), if BOI { '\n' } else { ' ' }))
}

fn explain_weights<const BOI: bool>(
    input: &str,
    k: Option<usize>,
    out: &mut dyn Write,
) -> Result<()> {
    let weights = parse(input)?;
    explain(sequences::explain(&weights, BOI), k, weights.len(), out)
}

fn days(input: &str) -> Result<String> {
    let days = cokolade::textbook::solve(&parse(input)?).into_iter();
    Ok(join(days.map(|day| day.map_or(-1, |day| day as i64)), '\n'))
}

fn explain_days(input: &str, k: Option<usize>, out: &mut dyn Write) -> Result<()> {
    let candies = parse(input)?;
    explain(cokolade::explain(&candies), k, candies.len(), out)
}

const NO_ANSWER: &str = "the input has no answer";

fn values(input: &str) -> Result<String> {
    Ok(join(
        prahova::textbook::solve(&parse(input)?, prahova::CONTEST_VALUE).context(NO_ANSWER)?,
        ' ',
    ))
}

fn shrink_forest(input: &str, max_value: u64, adopt: &mut Adopt) {
    list::shrink_with(input, prahova::without, |r| prahova::is_within(r, max_value), adopt);
}

fn explain_values(input: &str, k: Option<usize>, out: &mut dyn Write) -> Result<()> {
    let (r, bound) = (parse(input)?, prahova::CONTEST_VALUE);
    explain(prahova::explain(&r, bound).context(NO_ANSWER)?, k, r.len(), out)?;
    if let Some(drawing) = k.is_none().then(|| prahova::draw(&r, bound)).flatten() {
        write!(out, "\n{drawing}")?;
    }
    Ok(())
}
