//! Generated cases, made on demand from a problem's manifest and held to its hashes.

use super::{Problem, Reference, Size};
use crate::judge::cases::Case;
use crate::{progress, scratch, workspace};
use anyhow::{bail, ensure, Context, Result};
use encoding_rs::UTF_8;
use sha2::{Digest, Sha256};
use std::path::{Path, PathBuf};

/// Format 2 adds `max=V` to format 1.
const HEADERS: [&str; 2] = ["# manifest format 1", "# manifest format 2"];

/// A line of a manifest.
pub struct Line {
    pub shape: String,
    pub size: Size,
    seed: u64,
    /// The line without its hashes.
    recipe: String,
    hashes: Vec<String>,
    pub name: String,
    /// Counted from 1.
    number: usize,
}

pub fn path(problem: &Problem) -> PathBuf {
    problem.testdata().join("manifest.txt")
}

/// The lines of the problem's manifest, if it has one.
pub fn lines(problem: &Problem, reference: &Reference) -> Result<Vec<Line>> {
    let path = path(problem);
    if !path.exists() {
        return Ok(Vec::new());
    }
    let text = UTF_8.decode(&workspace::read(&path)?).0.into_owned();
    let header = text.lines().next().unwrap_or_default().trim_end();
    let [first, latest] = HEADERS;
    ensure!(
        HEADERS.contains(&header),
        "{} must start with `{first}` or `{latest}`",
        path.display()
    );
    let lines = text.lines().zip(1..).skip(1);
    let lines = lines.filter(|(line, _)| !line.starts_with('#') && !line.trim().is_empty());
    let parse = |(line, number): (&str, usize)| {
        Line::parse(line, number, reference).with_context(|| place(problem, number))
    };
    lines.map(parse).collect()
}

fn place(problem: &Problem, number: usize) -> String {
    format!("{}, line {number}", path(problem).display())
}

/// The case of each line. If any lack the right hashes, the error has all of those lines as they should be.
pub fn cases(lines: &[Line], problem: &Problem, reference: &Reference) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    let mut numbers = Vec::new();
    let mut mended = String::new();
    for line in lines {
        match line.case(problem, reference).with_context(|| place(problem, line.number))? {
            Made::Case(case) => cases.push(case),
            Made::OtherHashes(hashes) => {
                numbers.push(line.number.to_string());
                mended += &format!("\n{} {}", line.recipe, hashes.join(" "));
            }
        }
    }
    ensure!(
        numbers.is_empty(),
        "{}, {} {}: the hashes are missing or wrong, and the generator gives:{mended}",
        path(problem).display(),
        if numbers.len() == 1 { "line" } else { "lines" },
        numbers.join(", ")
    );
    Ok(cases)
}

/// What comes of a line.
enum Made {
    Case(Case),
    /// Those of the input and the answer that the generator gives.
    OtherHashes([String; 2]),
}

impl Line {
    fn parse(line: &str, number: usize, reference: &Reference) -> Result<Line> {
        let words = Vec::from_iter(line.split_whitespace());
        let contest = reference.facts.contest;
        let [shape, n, seed, rest @ ..] = &words[..] else {
            bail!("expected a shape, N, a seed and two hashes");
        };
        let max = rest.first().and_then(|word| word.strip_prefix("max="));
        let (recipe, hashes) = words.split_at(3 + usize::from(max.is_some()));
        let size = Size { n: n.parse()?, value: max.map_or(Ok(contest.value), str::parse)? };
        let seed: u64 = seed.parse()?;
        reference.check_shape(shape)?;
        ensure!((1..=contest.n).contains(&size.n), "N must be from 1 to {}", contest.n);
        let is_within = max.is_none() || (1..=contest.value).contains(&size.value);
        ensure!(is_within, "max must be from 1 to {}", contest.value);
        let suffix = max.map_or(String::new(), |_| format!("-max{}", size.value));
        Ok(Line {
            shape: shape.to_string(),
            size,
            seed,
            recipe: recipe.join(" "),
            hashes: hashes.iter().map(|hash| hash.to_string()).collect(),
            name: format!("{shape}-{}-{seed}{suffix}", size.n),
            number,
        })
    }

    /// Its files under `target/`, which are made again if they are missing or damaged.
    fn case(&self, problem: &Problem, reference: &Reference) -> Result<Made> {
        let folder = workspace::target(&format!("testdata/{}", problem.name))?;
        progress::during(&format!("preparing {} {}", problem.name, self.name), || {
            // Runs take turns, so that none replaces a file that another has just made and guards.
            let _turn = scratch::lock(&folder);
            self.prepare(&folder, problem, reference)
        })
    }

    fn prepare(&self, folder: &Path, problem: &Problem, reference: &Reference) -> Result<Made> {
        let paths = ["in", "out"].map(|ending| folder.join(format!("{}.{ending}", self.name)));
        let generate = || reference.generate(&self.shape, self.size, self.seed);
        let [input, answer] = paths.each_ref().map(|path| std::fs::read(path).unwrap_or_default());
        // The hash is of the generator's text, before it gets the contest's layout.
        let input_hash = match problem.settings.one_per_line.then(generate).transpose()? {
            Some(text) if *problem.lay_out(&text) == input => hash(&text),
            Some(_) => String::new(),
            None => hash(&input),
        };
        if self.hashes != [input_hash, hash(&answer)] || !paths.iter().all(|path| path.exists()) {
            let text = generate()?;
            let input = scratch::file(&problem.lay_out(&text))?;
            let answer = reference.answer(input.path())?;
            let made = [hash(&text), hash(&answer)];
            if self.hashes != made {
                return Ok(Made::OtherHashes(made));
            }
            input.persist(&paths[0])?;
            scratch::publish(&paths[1], &answer)?;
        }
        let [input, answer] = paths;
        Ok(Made::Case(Case {
            name: self.name.clone(),
            input,
            answer: Some(answer),
            old_output: None,
        }))
    }
}

fn hash(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}
