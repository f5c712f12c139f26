//! The editorials' short programs, in `crates/*/steps/`.

use crate::common::{
    compile, folder, outcome, problems, project_file, replaced, root, xtask, PATIENT,
};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::{Mutex, PoisonError};

const CRATES: [&str; 3] = ["good-sequences", "cokolade", "prahova-valley"];

/// What the editorial says of one step.
fn section(krate: &str, number: usize) -> String {
    let editorial = project_file(&format!("crates/{krate}/README.md"));
    let rest = editorial.split_once(&format!("\n## Step {number}: ")).unwrap().1;
    rest.split_once("\n## ").unwrap().0.into()
}

/// Each with its text, in order.
fn steps(krate: &str) -> Vec<(PathBuf, String)> {
    let entries = root().join("crates").join(krate).join("steps").read_dir().unwrap();
    let mut paths = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
    paths.sort();
    paths.into_iter().map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// From its line `Earns: subtask 1` or `Earns: subtasks 1 to 3`.
fn claim(text: &str) -> RangeInclusive<usize> {
    let line = text.split_once("//! Earns: subtask").unwrap().1;
    let words = Vec::from_iter(line.split([' ', ',', '.']).skip(1).take(3));
    words[0].parse().unwrap()..=words[if words[1] == "to" { 2 } else { 0 }].parse().unwrap()
}

/// The NAMEs of a crate, each with the text of a step under its rule.
fn under_each_rule(krate: &str, text: &str) -> Vec<(String, String)> {
    let mut all = vec![(krate.into(), text.into())];
    if krate == "good-sequences" {
        let other = replaced(text, "const BOI: bool = false;", "const BOI: bool = true;");
        all.push(("good-sequences-boi".into(), other));
    }
    all
}

/// The program with this `text`. It is compiled once for all tests.
fn program(text: &str) -> PathBuf {
    static BUILT: Mutex<BTreeMap<String, PathBuf>> = Mutex::new(BTreeMap::new());
    let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
    let name = format!("step{}", built.len());
    let build = || {
        let home = Path::new(env!("CARGO_TARGET_TMPDIR"));
        compile(home, &name, text);
        home.join(name)
    };
    built.entry(text.into()).or_insert_with(build).clone()
}

fn run(text: &str, input: &str) -> Output {
    let home = folder(&[("input", input)]);
    let file = File::open(home.path().join("input")).unwrap();
    Command::new(program(text)).stdin(file).output().unwrap()
}

/// Judges the step with this `text` on some `tests` of a NAME.
fn check(name: &str, text: &str, tests: &Path) -> (i32, String) {
    let program = program(text);
    let command = shlex::try_quote(program.to_str().unwrap()).unwrap();
    let check = ["check", name, "--run", &command, "--tests", tests.to_str().unwrap()];
    xtask(problems(&[]).path(), &[&check[..], &PATIENT].concat())
}

#[test]
fn each_takes_any_layout_and_refuses_a_word_or_a_missing_number() {
    // An input that every step of the crate solves, and its answer.
    let cases =
        [("4 2 2 2 2", "4 4 6 6\n"), ("3 5 5 9", "1\n1\n5\n"), ("5 6 5 4 5 6", "1 2 4 2 1\n")];
    for (krate, (input, answer)) in CRATES.into_iter().zip(cases) {
        for (path, text) in steps(krate) {
            let on = |input: &str| {
                let ending = run(&text, input);
                (ending.status.code(), String::from_utf8(ending.stdout).unwrap(), ending.stderr)
            };
            for blank in [" ", "\r\n", "\t \n\n"] {
                let layout = format!("{blank}{}", input.replace(' ', blank));
                assert_eq!(on(&layout), (Some(0), answer.into(), vec![]), "{path:?}");
            }
            let short = input.rsplit_once(' ').unwrap().0;
            for bad in ["", short, &format!("{short} x"), &format!("N {input}")] {
                let (code, output, errors) = on(bad);
                assert!(code == Some(1) && output.is_empty() && !errors.is_empty(), "{path:?}");
            }
        }
    }
}

#[test]
fn each_refuses_in_one_line_what_it_would_get_wrong_beyond_a_limit_of_its_own() {
    let sequence = steps("good-sequences");
    let heavy = format!("3 {0} {0} {0}", u64::MAX / 2);
    let long = |n: usize| format!("{n}\n{}", "100000000000000000 ".repeat(n));
    let mut cases = Vec::from_iter(sequence.iter().map(|(_, text)| (text.clone(), heavy.clone())));
    cases.push((sequence[2].1.clone(), long(65_536)));
    // Its smallest V holds 27, and a later one keeps within the cap.
    cases.push((steps("prahova-valley")[0].1.clone(), "9 2 9 4 8 6 7 8 9 10".into()));
    for (text, input) in cases {
        let ending = run(&text, &input);
        let errors = String::from_utf8(ending.stderr).unwrap();
        assert!(ending.status.code() == Some(1) && ending.stdout.is_empty(), "{errors}");
        assert_eq!(errors.lines().count(), 1, "{errors}");
    }
    // 65,535 = 3 * 5 * 17 * 257 has a lightest set of 11 values.
    let answers = String::from_utf8(run(&sequence[2].1, &long(65_535)).stdout).unwrap();
    assert_eq!(answers.split_whitespace().last(), Some("1100000000000000000"));
}

#[test]
fn the_last_passes_the_stored_cases() {
    for krate in CRATES {
        for (name, text) in under_each_rule(krate, &steps(krate).pop().unwrap().1) {
            let (code, said) = check(&name, &text, &root().join("testdata").join(&name));
            assert_eq!(code, 0, "{said}");
        }
    }
}

#[test]
fn each_is_wrong_or_gives_up_where_its_editorial_says_so() {
    for (krate, number, words, case, subtask, verdict, cause) in [
        ("good-sequences", 1, "refuses an n of 64", "heaviest", 3, "RE", "must be below 64"),
        ("good-sequences", 2, "refuses unequal", "sample-1", 1, "RE", "needs equal weights"),
        ("prahova-valley", 1, "refuses an N above 8", "past-32-bits", 2, "RE", "at most 8"),
        ("prahova-valley", 2, "wrong on subtask 5", "greedy-overshoots", 5, "WA", "token 61: "),
        ("prahova-valley", 3, "wrong on subtask 5", "greedy-overshoots", 5, "WA", "token 61: "),
    ] {
        assert!(section(krate, number).replace('\n', " ").contains(words), "{words}");
        let input = root().join(format!("testdata/{krate}/{case}.in"));
        let said = check(krate, &steps(krate)[number - 1].1, &input).1;
        let line = said.lines().find(|line| line.starts_with(&format!("subtask {subtask} ")));
        let failure = format!("first failure: {verdict} on {case}.in");
        assert!(line.unwrap().ends_with(&failure) && said.contains(cause), "{said}");
    }
}

#[test]
fn the_editorials_link_each_quote_it_truly_and_end_with_the_mistakes() {
    let unindented =
        |text: &str| String::from_iter(text.lines().map(|line| format!("\n{}", line.trim())));
    for krate in CRATES {
        let steps = steps(krate);
        for ((path, text), number) in steps.iter().zip(1..) {
            let section = section(krate, number);
            let file = path.file_name().unwrap().to_str().unwrap();
            assert!(file.starts_with(&format!("{number}-")), "{file}");
            assert!(section.contains(&format!("](steps/{file})")), "{file}");
            for excerpt in section.split("```rust\n").skip(1) {
                let excerpt = unindented(excerpt.split("```").next().unwrap());
                assert!(unindented(text).contains(&format!("{excerpt}\n")), "{file}: {excerpt}");
            }
        }
        let editorial = project_file(&format!("crates/{krate}/README.md"));
        let mut sections = editorial.rsplit("\n## ");
        assert!(sections.next().unwrap().starts_with("Common mistakes\n"), "{krate}");
        assert!(
            sections.next().unwrap().starts_with(&format!("Step {}: ", steps.len())),
            "{krate}"
        );
    }
}

#[test]
#[ignore = "it runs the full-size cases; .ci/run does so"]
fn each_earns_the_subtasks_that_it_claims_and_the_last_passes_everything() {
    let run = |words: &[&str]| {
        let mut script = Command::new(root().join("scripts").join(words[0]));
        let (code, said) = outcome(script.args(&words[1..]).args(["--time-limit", "10"]));
        assert_eq!(code, 0, "{said}");
        said
    };
    for krate in CRATES {
        let steps = steps(krate);
        for (path, text) in &steps {
            for (name, text) in under_each_rule(krate, text) {
                let home = folder(&[("it.rs", &text)]);
                let file = home.path().join("it.rs").display().to_string();
                let said = run(&["grade.sh", &name, &file]);
                let row = said.lines().find_map(|line| line.strip_prefix(&file)).unwrap();
                let cells = Vec::from_iter(row.split_whitespace());
                assert!(claim(&text).all(|subtask| cells[subtask - 1] == "AC"), "{path:?}: {said}");
                if *path == steps[steps.len() - 1].0 {
                    assert_eq!(claim(&text), 1..=cells.len() - 1, "{path:?}");
                    run(&["check.sh", &name, "--source", &file]);
                    run(&["stress.sh", &name, "--source", &file]);
                }
            }
        }
    }
}
