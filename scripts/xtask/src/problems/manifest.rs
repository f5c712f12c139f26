//! Generated cases, made on demand from a problem's manifest and held to its hashes.

use super::{Problem, Reference, Size};
use crate::judge::cases::Case;
use crate::{progress, scratch, workspace};
use anyhow::{bail, ensure, Context, Result};
use encoding_rs::UTF_8;
use sha2::{Digest, Sha256};
use std::path::PathBuf;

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
    place: String,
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
        let place = format!("{}, line {number}", path.display());
        Line::parse(line, &place, reference).context(place)
    };
    lines.map(parse).collect()
}

impl Line {
    fn parse(line: &str, place: &str, reference: &Reference) -> Result<Line> {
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
            place: place.into(),
        })
    }

    /// Its files under `target/`, which are made again if they are missing or damaged.
    pub fn case(&self, problem: &Problem, reference: &Reference) -> Result<Case> {
        let name = &self.name;
        let folder = workspace::target(&format!("testdata/{}", problem.name))?;
        let paths = ["in", "out"].map(|ending| folder.join(format!("{name}.{ending}")));
        let step = format!("preparing {} {name}", problem.name);
        let prepare = || {
            // Runs take turns, so that none replaces a file that another has just made and guards.
            let _turn = scratch::lock(&folder);
            self.prepare(&paths, problem, reference)
        };
        progress::during(&step, prepare).with_context(|| self.place.clone())?;
        let [input, answer] = paths;
        Ok(Case { name: name.clone(), input, answer: Some(answer), old_output: None })
    }

    fn prepare(
        &self,
        paths: &[PathBuf; 2],
        problem: &Problem,
        reference: &Reference,
    ) -> Result<()> {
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
            ensure!(self.hashes == made, "the generator gives: {} {}", self.recipe, made.join(" "));
            input.persist(&paths[0])?;
            scratch::publish(&paths[1], &answer)?;
        }
        Ok(())
    }
}

fn hash(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}
