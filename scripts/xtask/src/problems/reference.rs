//! A problem's reference: the example `CRATE-reference` of its crate, which is built when it is
//! needed and run with a verb. The crate `reference-kit` is the other end, and lists the verbs.

use super::Problem;
use crate::judge::{Likeness, Mismatch, Outcome, Solution, Verdict};
use crate::{scratch, text, workspace};
use anyhow::{ensure, Context, Result};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const KIND: &str = "reference";

/// The size of an input, or a limit on it.
#[derive(Clone, Copy, serde::Deserialize)]
pub struct Size {
    pub n: u64,
    pub value: u64,
}

#[derive(serde::Deserialize)]
pub struct Facts {
    pub contest: Size,
    pub accepted: Size,
    /// The first is the typical one.
    pub shapes: Vec<String>,
    /// The limits of each, in words.
    pub subtasks: Vec<String>,
    /// For each subtask, or for none.
    pub points: Vec<u32>,
}

pub struct Reference {
    name: String,
    program: PathBuf,
    flag: Option<String>,
    pub facts: Facts,
}

impl Problem {
    pub fn has_reference(&self) -> bool {
        self.has_example(KIND)
    }

    pub fn reference(&self) -> Result<Reference> {
        let name = &self.name;
        ensure!(
            self.has_reference(),
            "{name} has no reference; scripts/docs/adding-a-problem.md says how to add one"
        );
        let program = self.build_example(KIND)?;
        let facts = toml::from_slice(&output(Command::new(&program).arg("describe"))?)?;
        Ok(Reference { name: name.clone(), program, flag: self.settings.flag.clone(), facts })
    }
}

/// Standard output, or standard error as the error.
fn output(command: &mut Command) -> Result<Vec<u8>> {
    let ending = command.output().context("cannot start the reference")?;
    let errors = String::from_utf8_lossy(&ending.stderr);
    let cause = errors.trim().trim_start_matches("error: ");
    ensure!(ending.status.success(), "the reference failed ({}): {cause}", ending.status);
    Ok(ending.stdout)
}

impl Reference {
    pub fn command(&self, verb: &str) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.flag).arg(verb);
        command
    }

    pub fn textbook(&self) -> Solution {
        Solution::new(&self.program, self.command("answer").get_args())
    }

    pub fn check_shape(&self, shape: &str) -> Result<()> {
        let shapes = &self.facts.shapes;
        ensure!(shapes.iter().any(|known| known == shape), "the shapes are {}", shapes.join(", "));
        Ok(())
    }

    /// An input, before it gets the contest's layout.
    pub fn generate(&self, shape: &str, Size { n, value }: Size, seed: u64) -> Result<Vec<u8>> {
        output(self.command("generate").arg(shape).args([n, value, seed].map(|x| x.to_string())))
    }

    /// It fails if the input has no answer.
    pub fn answer(&self, input: &Path) -> Result<Vec<u8>> {
        output(self.command("answer").stdin(File::open(input)?))
    }

    /// The tiniest inputs, all of them, from the smallest.
    pub fn tiny(&self) -> Result<Vec<(Size, Vec<u8>)>> {
        let text = String::from_utf8(output(&mut self.command("tiny"))?)?;
        let parse = |record: &str| {
            let (size, input) = record.split_once('\n')?;
            let (n, value) = size.split_once(' ')?;
            Some((Size { n: n.parse().ok()?, value: value.parse().ok()? }, input.into()))
        };
        let inputs: Option<_> = text.split_terminator('\0').map(parse).collect();
        inputs.context("the reference's tiny inputs are garbled")
    }

    /// For each input, the indices of the subtasks whose limits it meets.
    pub fn subtasks_of<'a>(
        &self,
        inputs: impl Iterator<Item = &'a Path>,
    ) -> Result<Vec<Vec<usize>>> {
        let mut paths = Vec::new();
        inputs.for_each(|path| paths.extend([path.as_os_str().as_bytes(), b"\0"].concat()));
        let paths = scratch::file(&paths)?;
        let text = String::from_utf8(output(self.command("subtasks").stdin(paths.reopen()?))?)?;
        let indices = |line: &str| line.split_whitespace().map(str::parse).collect();
        Ok(text.lines().map(indices).collect::<Result<_, _>>()?)
    }

    /// Offers `adopt` inputs smaller than `input`. That says whether one still fails, or `None` to
    /// stop. An empty offer stands for an input that was not valid.
    pub fn shrink(
        &self,
        input: &[u8],
        max_value: u64,
        mut adopt: impl FnMut(Vec<u8>) -> Result<Option<bool>>,
    ) -> Result<()> {
        let input = scratch::file(input)?;
        let mut command = self.command("shrink");
        command.arg(input.path()).arg(max_value.to_string());
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let mut offers = BufReader::new(child.stdout.take().context("it has no output")?);
        let mut replies = child.stdin.take().context("it has no input")?;
        while let Some(length) = offers.by_ref().lines().next() {
            let mut offer = vec![0; length?.parse()?];
            offers.read_exact(&mut offer)?;
            let Some(adopted) = adopt(offer)? else { break };
            replies.write_all(&[adopted.into()])?;
        }
        drop((replies, offers));
        child.wait()?;
        Ok(())
    }

    /// What there is to say of a wrong answer: what is wrong with it, and why ours is right.
    pub fn comments(&self, input: &Path, outcome: &Outcome) -> Vec<String> {
        self.review(input, outcome).into_iter().chain(self.reason(input, outcome)).collect()
    }

    /// What is wrong with the output of a WA, as far as it can be checked by itself.
    pub fn review(&self, input: &Path, outcome: &Outcome) -> Option<String> {
        if outcome.verdict != Verdict::WA
            || matches!(outcome.likeness, Likeness::SameTokens | Likeness::Blank)
        {
            return None;
        }
        let file = scratch::file(&text::unmarked(&outcome.output)).ok()?;
        let lines = output(self.command("review").arg(input).arg(file.path())).ok()?;
        Some(text::printable(lines.trim_ascii())).filter(|lines| !lines.is_empty())
    }

    /// Why the right answer is what it is, and the command that tells more. It gives nothing unless
    /// the textbook solution expects the same.
    fn reason(&self, input: &Path, outcome: &Outcome) -> Option<String> {
        let mut command = self.command("reason");
        command.arg(input);
        let mut words: Vec<OsString> = vec![self.name.clone().into(), input.into()];
        if let Some(Mismatch::Token { index, expected }) = &outcome.mismatch {
            let k = (index + 1).to_string();
            command.arg(&k).arg(OsStr::from_bytes(expected));
            words.push(k.into());
        }
        let line = (outcome.verdict == Verdict::WA).then(|| output(&mut command))?.ok()?;
        let call = workspace::script_call("explain.sh", words);
        Some(format!("{}to explain it: {call}", text::printable(&line)))
    }
}
