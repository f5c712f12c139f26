//! What a source says of other files. It is read line by line, and not compiled.

use crate::builder::source::{locates_itself, Language};
use std::path::{Component, Path, PathBuf};

#[derive(Debug, Default)]
pub struct Code {
    /// The ends of the paths that it may import or include, such as `lib/sum.py`.
    pub uses: Vec<PathBuf>,
    /// Whether it looks like a whole program.
    pub has_main: bool,
    /// Whether it is a script that may open whatever lies near it.
    pub locates_itself: bool,
}

impl Code {
    pub fn of(file: &Path, text: &str) -> Code {
        let language = Language::of(file);
        let lines = text.split(['\n', '\r']).map(str::trim);
        let uses = match language {
            Some(Language::Python) => python_modules(lines),
            Some(Language::Rust) => lines.flat_map(rust_modules).collect(),
            _ => lines.filter_map(included).collect(),
        };
        Code {
            uses,
            has_main: ["main(", "main (", "__main__"].iter().any(|sign| text.contains(sign)),
            locates_itself: language == Some(Language::Python) && locates_itself(text.as_bytes()),
        }
    }
}

/// From `#include "../lib/sum.h"`.
fn included(line: &str) -> Option<PathBuf> {
    quoted(line.strip_prefix('#')?.trim_start().strip_prefix("include")?)
}

/// The first path in quotes, without its `.` and `..`.
fn quoted(text: &str) -> Option<PathBuf> {
    let parts = Path::new(text.split('"').nth(1)?).components();
    Some(parts.filter(|part| matches!(part, Component::Normal(_))).collect())
}

/// From `mod sum;`, `#[path = "sum.rs"]` and `include!("sum.rs")`.
fn rust_modules(line: &str) -> Vec<PathBuf> {
    let code = line.split("//").next().unwrap_or_default();
    let mut paths = Vec::new();
    for opening in ["#[path", "include!"] {
        paths.extend(code.split_once(opening).and_then(|(_, rest)| quoted(rest)));
    }
    for statement in code.split(';') {
        if let [.., "mod", name] = Vec::from_iter(statement.split_whitespace())[..] {
            paths.extend([format!("{name}.rs").into(), format!("{name}/mod.rs").into()]);
        }
    }
    paths
}

/// From `import lib.sum as add, more` and `from lib import sum`.
fn python_modules<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<PathBuf> {
    let code = lines.map(|line| line.split('#').next().unwrap_or_default());
    let mut statements = code.flat_map(|line| line.split([';', ':'])).map(str::trim);
    let mut paths = Vec::new();
    while let Some(statement) = statements.next() {
        let from = statement.strip_prefix("from ").and_then(|rest| rest.split_once(" import"));
        let plain = statement.strip_prefix("import ").map(|list| ("", list));
        let Some((package, list)) = from.or(plain) else { continue };
        let mut list = list.to_string();
        while list.contains('(') && !list.contains(')') {
            list += statements.next().unwrap_or(")");
        }
        for item in list.split([',', '(', ')']).filter_map(|item| item.split_whitespace().next()) {
            // Each package on the way is imported too.
            let mut module = PathBuf::new();
            for part in package.trim().split('.').chain(item.split('.')) {
                if !part.is_empty() {
                    module.push(part);
                    paths.extend([module.with_extension("py"), module.join("__init__.py")]);
                }
            }
        }
    }
    paths
}
