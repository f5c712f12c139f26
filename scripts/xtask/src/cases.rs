//! Finds the tests in a folder, under the names that contests give them.

use anyhow::{ensure, Result};
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

pub struct Case {
    pub name: String,
    pub input: PathBuf,
    /// `None` if the answer file is missing.
    pub answer: Option<PathBuf>,
}

/// Every input in `folder` and below it, in natural order. Hidden files are passed over.
pub fn find(folder: &Path) -> Result<Vec<Case>> {
    ensure!(folder.is_dir(), "{} is not a folder", folder.display());
    let folder = &folder.canonicalize()?;
    let visible = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    let mut cases = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true).into_iter().filter_entry(visible) {
        let input = entry?.into_path();
        let names = answer_names(&input.file_name().unwrap_or_default().to_string_lossy());
        if names.is_empty() || input.is_dir() {
            continue;
        }
        let home = input.parent().unwrap_or(folder);
        let sibling = home.ends_with("input").then(|| home.with_file_name("output"));
        let places = [home].into_iter().chain(sibling.as_deref());
        let answer = places
            .flat_map(|place| names.iter().map(|name| place.join(name)))
            .find(|path| path.is_file());
        cases.push(Case { name: input.strip_prefix(folder)?.display().to_string(), input, answer });
    }
    cases.sort_by(|a, b| alphanumeric_sort::compare_str(&a.name, &b.name));
    Ok(cases)
}

/// What the answer to this file may be called. Nothing, if it is no input.
fn answer_names(file: &str) -> Vec<String> {
    let is_number = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
    let endings =
        |stem: &str, rest: &str| ["out", "ans", "ok"].map(|e| format!("{stem}.{e}{rest}")).into();
    match (file.strip_suffix(".in"), file.rsplit_once(".in."), file.strip_prefix("input")) {
        (Some(stem), ..) => endings(stem, ""),
        (_, Some((stem, number)), _) if is_number(number) => endings(stem, &format!(".{number}")),
        (.., Some(rest)) if rest.ends_with(".txt") => vec![format!("output{rest}")],
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    #[test]
    fn contest_names_are_paired_in_natural_order() {
        let pairs = [
            ("2.in", Some("2.ans")),
            ("10.in", Some("10.out")),
            ("a b/x.in", Some("a b/x.ok")),
            ("coci/task.dummy.in.1", Some("coci/task.dummy.out.1")),
            ("coci/task.in.9", Some("coci/task.out.9")),
            ("coci/task.in.10a", Some("coci/task.out.10a")),
            ("input/input0.txt", Some("output/output0.txt")),
            ("input/y.in", Some("output/y.out")),
            ("input1.txt", Some("output1.txt")),
            ("lonely.in", None),
        ];
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap();
        let others = ["README.md", "._2.in", "2.in.bak", "input_maker.py"];
        for file in
            pairs.iter().flat_map(|&(input, answer)| [Some(input), answer]).flatten().chain(others)
        {
            fs::create_dir_all(root.join(file).parent().unwrap()).unwrap();
            fs::write(root.join(file), "").unwrap();
        }
        let found: Vec<_> =
            super::find(&root).unwrap().into_iter().map(|case| (case.name, case.answer)).collect();
        assert_eq!(
            found,
            pairs.map(|(input, answer)| (input.to_string(), answer.map(|a| root.join(a))))
        );
    }
}
