//! What may have tripped a solution on one case, whatever the cause of its failure.

use crate::confinement;
use crate::judge::{Outcome, Solution, Verdict};
use encoding_rs::{Encoding, UTF_8};
use std::fs;
use std::path::Path;

/// The usual one, and the narrow one that some countries put between thousands.
const NO_BREAK_SPACES: [char; 2] = ['\u{A0}', '\u{202F}'];

/// A line each.
pub fn on(outcome: &Outcome, input: &Path, solution: &Solution) -> Vec<String> {
    if matches!(outcome.verdict, Verdict::AC | Verdict::FAIL) {
        return Vec::new();
    }
    let refusal = confinement::hint(&outcome.shown_errors()).filter(|_| solution.is_confined());
    hidden_bytes(input).into_iter().chain(refusal.map(String::from)).collect()
}

fn hidden_bytes(input: &Path) -> Option<String> {
    let bytes = fs::read(input).ok()?;
    let mut found: Vec<&str> = Vec::new();
    if Encoding::for_bom(&bytes).is_some() {
        found.push("a byte-order mark");
    }
    if bytes.contains(&b'\r') {
        found.push(if bytes.contains(&b'\n') { "CRLF line ends" } else { "CR line ends" });
    }
    if !bytes.is_ascii() && UTF_8.decode(&bytes).0.contains(NO_BREAK_SPACES) {
        found.push("a no-break space");
    }
    let found = Some(found.join(" and ")).filter(|text| !text.is_empty())?;
    Some(format!("the input has {found}, which the solution may not expect"))
}
