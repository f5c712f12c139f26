//! The call of `check.sh` that shows a failure of `grade.sh` or `stress.sh` again.

use crate::workspace;
use anyhow::{Context, Result};
use clap::parser::ValueSource;
use clap::{ArgMatches, Command};
use std::ffi::{OsStr, OsString};
use std::path::Path;

/// Every option that the user gave and that `check.sh` takes too, but for `--tests`.
pub struct Replay(Vec<OsString>);

impl Replay {
    /// The options come from clap's own lists, so a new one needs no edit here.
    pub fn of(tool: &Command, given: &ArgMatches) -> Result<Replay> {
        let (name, given) = given.subcommand().context("there is no task")?;
        let options_of = |task: &str| {
            let all = tool.find_subcommand(task).into_iter().flat_map(|task| task.get_arguments());
            Vec::from_iter(all.filter_map(|option| Some((option.get_long()?, option))))
        };
        let of_check = options_of("check");
        let mut words = Vec::new();
        for (long, option) in options_of(name) {
            let id = option.get_id().as_str();
            let is_shared = long != "tests" && of_check.iter().any(|&(other, _)| other == long);
            if !is_shared || given.value_source(id) != Some(ValueSource::CommandLine) {
                continue;
            }
            if !option.get_action().takes_values() {
                words.push(format!("--{long}").into());
                continue;
            }
            for value in given.get_raw(id).into_iter().flatten() {
                words.extend(spelt(long, value, option.is_allow_hyphen_values_set()));
            }
        }
        Ok(Replay(words))
    }

    /// The call, as it could be pasted into a shell. `source` is for a task that was given several.
    pub fn call(&self, name: Option<&str>, source: Option<&Path>, tests: Option<&Path>) -> String {
        let mut words = Vec::from_iter(name.map(OsString::from));
        for (long, path) in [("source", source), ("tests", tests)] {
            words.extend(path.into_iter().flat_map(|path| spelt(long, path.as_os_str(), false)));
        }
        workspace::script_call("check.sh", words.into_iter().chain(self.0.clone()))
    }
}

/// An option and its value. Most options take a value that starts with a hyphen only after `=`.
fn spelt(long: &str, value: &OsStr, takes_hyphens: bool) -> Vec<OsString> {
    if value.as_encoded_bytes().starts_with(b"-") && !takes_hyphens {
        vec![OsString::from_iter([format!("--{long}=").as_ref(), value])]
    } else {
        vec![format!("--{long}").into(), value.into()]
    }
}
