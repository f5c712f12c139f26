//! What a crate says of its problem in `problem.toml`. The file is optional, and so is each key.

use crate::judge::{Checker, Limits, Rules, Tolerance};
use crate::workspace;
use anyhow::{ensure, Context, Result};
use serde::de::{Deserialize, Deserializer, IgnoredAny};
use std::collections::BTreeMap;
use std::path::Path;
use toml::Table;

pub const FILE: &str = "problem.toml";

#[derive(Clone, Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    seconds: Option<f64>,
    megabytes: Option<u32>,
    /// Whether the contest compares outputs by tokens.
    tokens: bool,
    tolerance: Option<Tolerance>,
    /// A shell command, run in the crate's folder.
    checker: Option<String>,
    /// Whether the contest's inputs have one number per line.
    pub one_per_line: bool,
    /// What else a pupil's file for it may be called.
    pub other_names: Vec<String>,
    /// The first lines of a submission.
    pub summary: String,
    /// Whether a submission takes `fastio`'s lean reader.
    #[serde(deserialize_with = "lean")]
    pub lean: bool,
    /// Older files have this key. It has no effect.
    may_flatten: IgnoredAny,
    /// The files of the crate's `submit/`, each with its limit in bytes.
    pub submit: BTreeMap<String, usize>,
    /// The option that gives the binary and the reference a variant's rule.
    pub flag: Option<String>,
    /// The constant in `main.rs` that turns that rule on for good.
    pub switch: Option<String>,
    /// Other NAMEs of the same crate. Each has the keys above but `submit`, unless it sets them anew.
    variants: BTreeMap<String, Table>,
}

/// Older files list lean parts, of which only the reader still has a lean form.
fn lean<'a, D: Deserializer<'a>>(value: D) -> Result<bool, D::Error> {
    #[derive(serde::Deserialize)]
    #[serde(untagged, expecting = "expected true or false")]
    enum Lean {
        Switch(bool),
        Parts(Vec<String>),
    }
    Ok(match Lean::deserialize(value)? {
        Lean::Switch(is_on) => is_on,
        Lean::Parts(parts) => parts.iter().any(|part| part == "reader"),
    })
}

impl Settings {
    /// The settings of the crate in `folder`, and those of its variants by NAME.
    pub fn read(folder: &Path) -> Result<(Settings, Vec<(String, Settings)>)> {
        let path = folder.join(FILE);
        let bytes = if path.exists() { workspace::read(&path)? } else { Vec::new() };
        Settings::parse(&bytes).with_context(|| path.display().to_string())
    }

    fn parse(bytes: &[u8]) -> Result<(Settings, Vec<(String, Settings)>)> {
        let own: Settings = toml::from_slice(bytes)?;
        let mut shared: Table = toml::from_slice(bytes)?;
        shared.retain(|key, _| key != "submit" && key != "variants");
        let mut variants = Vec::new();
        for (name, keys) in own.variants.clone() {
            let keys = Table::from_iter(shared.clone().into_iter().chain(keys));
            let settings = keys.try_into().map_err(Into::into).and_then(Settings::checked);
            variants.push((name.clone(), settings.with_context(|| format!("variant {name}"))?));
        }
        Ok((own.checked()?, variants))
    }

    fn checked(self) -> Result<Settings> {
        let has_valid_seconds =
            self.seconds.is_none_or(|seconds| seconds.is_finite() && seconds > 0.0);
        ensure!(
            has_valid_seconds && self.megabytes != Some(0),
            "seconds and megabytes must be above 0"
        );
        ensure!(
            self.tolerance.is_none() || self.checker.is_none(),
            "give a checker or a tolerance, but not both"
        );
        Ok(self)
    }

    pub fn rules(&self, folder: &Path) -> Rules {
        let usual = Rules::USUAL.limits;
        Rules {
            limits: Limits {
                seconds: self.seconds.unwrap_or(usual.seconds),
                megabytes: self.megabytes.map_or(usual.megabytes, u64::from),
            },
            by_tokens: self.tokens,
            tolerance: self.tolerance,
            checker: self.checker.as_ref().map(|command| Checker::new(command, folder)),
        }
    }
}
