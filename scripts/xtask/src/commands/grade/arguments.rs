//! The words of the command line: first the NAMEs, and then the FILEs.

use crate::options::bad_usage;
use crate::problems::{Problem, Unknown};
use anyhow::Result;
use std::path::PathBuf;

pub struct Arguments<'a> {
    pub problems: Vec<Problem>,
    /// The `a` of each `a=NAME`, with the index of that problem.
    pub aliases: Vec<(String, usize)>,
    pub paths: &'a [PathBuf],
}

impl Arguments<'_> {
    pub fn read(all: &[PathBuf]) -> Result<Arguments<'_>> {
        let mut read = Arguments { problems: Vec::new(), aliases: Vec::new(), paths: all };
        while let [word, later @ ..] = read.paths {
            let text = word.to_string_lossy();
            let (alias, name) = match text.rsplit_once('=').filter(|_| !word.exists()) {
                Some((alias, name)) => (Some(alias), name),
                None => (None, &*text),
            };
            let is_first = read.problems.is_empty();
            let index = read.problems.iter().position(|problem| problem.name == name);
            let is_surely_file = !is_first && name.contains(['.', '/']);
            // A folder may be named like a problem.
            let may_be_name = is_first || !later.is_empty() && index.is_none();
            if is_surely_file || word.exists() && !may_be_name {
                break;
            }
            let count = read.problems.len();
            match Problem::named(name) {
                Ok(problem) if index.is_none() => read.problems.push(problem),
                Ok(_) if alias.is_some() => {}
                Ok(_) => return Err(bad_usage(format!("{name} is given twice"))),
                Err(error) if word.exists() && error.is::<Unknown>() => break,
                Err(_) if later.is_empty() && !is_first => break,
                Err(error) => return Err(error),
            }
            read.aliases.extend(alias.map(|alias| (alias.into(), index.unwrap_or(count))));
            read.paths = later;
        }
        if read.paths.is_empty() {
            return Err(bad_usage("give a source file, or a folder of them"));
        }
        Ok(read)
    }
}
