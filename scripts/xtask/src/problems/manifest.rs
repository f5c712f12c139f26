//! Full-size cases, made on demand from a problem's manifest and held to its hashes.

use super::Problem;
use crate::judge::cases::Case;
use crate::progress::Progress;
use crate::workspace;
use anyhow::{bail, ensure, Context, Result};
use fastrand::Rng;
use sha2::{Digest, Sha256};

const HEADER: &str = "# manifest format 1";

/// The cases of `testdata/NAME/manifest.txt`. Any that is missing or damaged is made again.
pub fn cases(problem: &Problem) -> Result<Vec<Case>> {
    let path = problem.testdata().join("manifest.txt");
    if problem.reference.is_none() && !path.exists() {
        return Ok(Vec::new());
    }
    let text = String::from_utf8(workspace::read(&path)?)?;
    let header = text.lines().next().unwrap_or_default().trim_start_matches('\u{FEFF}');
    ensure!(header.trim_end() == HEADER, "{} must start with `{HEADER}`", path.display());
    let entries = text.lines().zip(1..).skip(1);
    let entries = entries.filter(|(line, _)| !line.starts_with('#') && !line.trim().is_empty());
    let place = |number: usize| format!("{}, line {number}", path.display());
    entries.map(|(line, number)| case(problem, line).with_context(|| place(number))).collect()
}

fn case(problem: &Problem, line: &str) -> Result<Case> {
    let (reference, words) = (problem.reference()?, Vec::from_iter(line.split_whitespace()));
    let [shape, n, seed, hashes @ ..] = &words[..] else {
        bail!("expected a shape, N, a seed and two hashes");
    };
    let (n, seed): (usize, u64) = (n.parse()?, seed.parse()?);
    reference.check_shape(shape)?;
    ensure!((1..=reference.contest.n).contains(&n), "N must be from 1 to {}", reference.contest.n);

    let folder = workspace::target(&format!("testdata/{}", problem.name))?;
    let name = format!("{shape}-{n}-{seed}");
    let _progress = Progress::show(&format!("preparing {} {name}", problem.name));
    let paths = ["in", "out"].map(|extension| folder.join(format!("{name}.{extension}")));
    let [stored_input, stored_answer] =
        paths.each_ref().map(|path| std::fs::read(path).unwrap_or_default());
    let generate =
        || (reference.generate)(shape, n, reference.contest.value, &mut Rng::with_seed(seed));
    // The hash is of the generator's text, before it gets the contest's layout.
    let input_hash = match problem.one_per_line.then(generate) {
        Some(input) if problem.lay_out(&input).as_bytes() == stored_input => hash(input.as_bytes()),
        Some(_) => String::new(),
        None => hash(&stored_input),
    };
    if [input_hash, hash(&stored_answer)] != hashes {
        let input = generate();
        let answer = (reference.answer)(&input)?;
        let made = [&input, &answer].map(|text| hash(text.as_bytes()));
        ensure!(made == hashes, "the generator gives: {shape} {n} {seed} {}", made.join(" "));
        workspace::write(&paths[0], problem.lay_out(&input).as_bytes())?;
        workspace::write(&paths[1], answer.as_bytes())?;
    }
    let [input, answer] = paths;
    Ok(Case { name, input, answer: Some(answer), old_output: None })
}

fn hash(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}
