//! Full-size cases, made on demand from a problem's manifest and held to its hashes.

use crate::cases::Case;
use crate::problems::Problem;
use crate::workspace;
use anyhow::{bail, ensure, Context, Result};
use fastrand::Rng;
use sha2::{Digest, Sha256};
use std::io::Write;
use tempfile::NamedTempFile;

const HEADER: &str = "# manifest format 1";

/// The cases of `testdata/NAME/manifest.txt`. Any that is missing or damaged is made again.
pub fn cases(problem: &Problem) -> Result<Vec<Case>> {
    let path = workspace::testdata(problem).join("manifest.txt");
    let text = String::from_utf8(workspace::read(&path)?)?;
    let header = text.lines().next().unwrap_or_default().trim_start_matches('\u{FEFF}');
    ensure!(header.trim_end() == HEADER, "{} must start with `{HEADER}`", path.display());
    let entries = text.lines().zip(1..).skip(1);
    let entries = entries.filter(|(line, _)| !line.starts_with('#') && !line.trim().is_empty());
    let place = |number: usize| format!("{}, line {number}", path.display());
    entries.map(|(line, number)| case(problem, line).with_context(|| place(number))).collect()
}

/// The input and the textbook answer for a shape, a size and a seed.
pub fn texts(problem: &Problem, shape: &str, n: usize, seed: u64) -> Result<(String, String)> {
    ensure!(problem.shapes.contains(&shape), "the shapes are {}", problem.shapes.join(", "));
    let numbers = (problem.generate)(shape, n, problem.max_value, &mut Rng::with_seed(seed));
    problem.texts(&numbers).context("the generated input has no answer")
}

fn case(problem: &Problem, line: &str) -> Result<Case> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let [shape, n, seed, hashes @ ..] = &words[..] else {
        bail!("expected a shape, N, a seed and two hashes");
    };
    let (n, seed): (usize, u64) = (n.parse()?, seed.parse()?);
    ensure!((1..=problem.max_n).contains(&n), "N must be from 1 to {}", problem.max_n);

    let folder = workspace::target(&format!("testdata/{}", problem.name))?;
    let name = format!("{shape}-{n}-{seed}");
    let paths = ["in", "out"].map(|extension| folder.join(format!("{name}.{extension}")));
    let stored = paths.each_ref().map(|path| hash(&std::fs::read(path).unwrap_or_default()));
    if stored != hashes {
        let texts: [String; 2] = texts(problem, shape, n, seed)?.into();
        let made = texts.each_ref().map(|text| hash(text.as_bytes()));
        ensure!(made == hashes, "the generator gives: {shape} {n} {seed} {}", made.join(" "));
        for (path, text) in paths.iter().zip(texts) {
            // Another run may be reading the same case, so it appears whole or not at all.
            let mut file = NamedTempFile::new_in(&folder)?;
            file.write_all(text.as_bytes())?;
            file.persist(path)?;
        }
    }
    let [input, answer] = paths;
    Ok(Case { name, input, answer: Some(answer) })
}

fn hash(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}
