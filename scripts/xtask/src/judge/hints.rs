//! Causes of a failure that are easy to overlook, as they lie outside the solution's method.

use super::run::Run;
use super::{crash, Files, Solution, Verdict};
use crate::confinement;
use encoding_rs::{Encoding, UTF_8};
use std::fs;
use std::path::Path;

/// The usual one, and the narrow one that some countries put between thousands.
const NO_BREAK_SPACES: [char; 2] = ['\u{A0}', '\u{202F}'];

/// The hints, and whether one is about files. `errors` is what is shown of standard error.
pub fn of(
    verdict: Verdict,
    run: &Run,
    errors: &str,
    input: &Path,
    solution: &Solution,
) -> (Vec<String>, bool) {
    if matches!(verdict, Verdict::AC | Verdict::FAIL) {
        return (Vec::new(), false);
    }
    let refusal = confinement::hint(errors).filter(|_| solution.is_confined()).map(String::from);
    let files = other_files(verdict, run, errors, solution.files.as_ref());
    let is_about_files = refusal.is_none() && files.is_some();
    (hidden_bytes(input).into_iter().chain(refusal.or(files)).collect(), is_about_files)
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

/// A program that uses other files than the judge does gives no output. It then ends as if all were
/// well, or names its input as it crashes, or has made its output file first.
fn other_files(verdict: Verdict, run: &Run, errors: &str, files: Option<&Files>) -> Option<String> {
    // A call such as `.index(` is no ending.
    let is_ending = |rest: &str| {
        let word = rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next();
        matches!(word, Some("in" | "inp" | "txt"))
    };
    let has_crashed = verdict == Verdict::RE || crash::is_in_thread(run);
    let names_file = errors.split('.').skip(1).any(is_ending);
    let is_likely =
        run.has_left_file || if has_crashed { names_file } else { verdict == Verdict::WA };
    (is_likely && run.is_silent()).then(|| match files {
        Some(files) => format!("the solution wrote nothing to {}", files.output),
        None => "the output is empty; if the solution uses NAME.in and NAME.out, \
                 pass --files NAME, or for other names --files IN,OUT"
            .into(),
    })
}
