//! One NAME: where its files lie, and the programs of its crate.

use super::settings::Settings;
use crate::judge::{Rules, Solution};
use crate::{builder, workspace};
use anyhow::Result;
use std::borrow::Cow;
use std::path::PathBuf;

#[derive(Clone)]
pub struct Problem {
    pub name: String,
    /// The folder of its crate.
    pub folder: PathBuf,
    pub settings: Settings,
}

impl Problem {
    pub fn testdata(&self) -> PathBuf {
        workspace::root().join("testdata").join(&self.name)
    }

    pub fn rules(&self) -> Rules {
        self.settings.rules(&self.folder)
    }

    pub fn is_variant(&self) -> bool {
        !self.folder.ends_with(&self.name)
    }

    pub fn crate_name(&self) -> String {
        self.folder.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The scripts know a crate through its examples `CRATE-kind`.
    fn example(&self, kind: &str) -> String {
        format!("{}-{kind}", self.crate_name())
    }

    pub fn has_example(&self, kind: &str) -> bool {
        self.folder.join(format!("examples/{}.rs", self.example(kind))).is_file()
    }

    pub fn build_example(&self, kind: &str) -> Result<PathBuf> {
        builder::example(&self.folder, &self.example(kind), &["--profile=xtask"])
    }

    /// Our binary, freshly built.
    pub fn solution(&self) -> Result<Solution> {
        Ok(Solution::new(builder::binary(&self.folder)?, &self.settings.flag))
    }

    /// A generated input as the contest would write it.
    pub fn lay_out<'a>(&self, input: &'a [u8]) -> Cow<'a, [u8]> {
        match self.settings.one_per_line {
            true => input.iter().map(|&byte| if byte == b' ' { b'\n' } else { byte }).collect(),
            false => input.into(),
        }
    }
}
