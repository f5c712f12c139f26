//! The stored and the generated test data.

use crate::checkout::Checkout;
use crate::common::{
    folder, outcome, problems, root, stored_files, textbook, write, xtask, PATIENT,
};
use std::fs;
use std::process::Command;

#[test]
fn a_manifest_holds_generated_cases_to_its_hashes() {
    let manifest = "testdata/cokolade/manifest.txt";
    let home = problems(&[(manifest, "# manifest format 1\nequal 2 1\n")]);
    let check = ["check", "cokolade", "--time-limit", "60", "--run", "echo -1; echo 1"];
    let (code, text) = xtask(home.path(), &check);
    // The SHA-256 of "2\n100000000 100000000\n" and of "-1\n1\n".
    let line = "equal 2 1 86822b1a1037477cde4ed11f3efba693fa00869a6a2c48f0c2149079b78c8f4f \
                4a6fea88f1f4b219ceb90682c04fd1ba1febd0ba67fd1dd30fcca180eecbb7b5";
    assert!(code == 1 && text.contains(line), "{text}");

    fs::write(home.path().join(manifest), format!("# manifest format 1\r\n{line}\r\n")).unwrap();
    assert_eq!(xtask(home.path(), &check).0, 0);
    fs::write(home.path().join("target/testdata/cokolade/equal-2-1.out"), "damaged").unwrap();
    assert_eq!(xtask(home.path(), &check).0, 0);
}

#[test]
fn stored_answers_are_the_textbooks() {
    for name in fs::read_dir(root().join("testdata")).unwrap().map(|entry| entry.unwrap().path()) {
        if name.join("manifest.txt").exists() {
            let tests = name.to_str().unwrap();
            let name = name.file_name().unwrap().to_str().unwrap();
            let command = textbook(name);
            let (code, text) = xtask(
                problems(&[]).path(),
                &["check", name, "--time-limit", "60", "--tests", tests, "--run", &command],
            );
            assert_eq!(code, 0, "{text}");
        }
    }
}

#[test]
fn every_stored_case_keeps_to_its_contests_format_and_limits() {
    // The largest N, and the largest number after it. Prahova's depends on N.
    for (name, most_n, most) in [
        ("cokolade", 100, Some(100_000_000)),
        ("good-sequences", 30_000, Some(1_000_000)),
        ("good-sequences-boi", 30_000, Some(1_000_000)),
        ("prahova-valley", 5_000_000, None),
    ] {
        let files = stored_files(name);
        let inputs = Vec::from_iter(files.iter().filter(|(path, _)| path.ends_with(".in")));
        assert!(!inputs.is_empty(), "{name}");
        for (path, text) in inputs {
            let mut numbers =
                text.split_whitespace().map(|word| word.parse::<usize>().expect(path));
            let n = numbers.next().expect(path);
            let numbers = Vec::from_iter(numbers);
            assert!((1..=most_n).contains(&n) && numbers.len() == n, "{path}");
            for (number, position) in numbers.iter().zip(1..) {
                let allowed = most.map_or(position + 1..=n + 1, |most| 1..=most);
                assert!(allowed.contains(number), "{path}: {number}");
            }
            let separator = if name == "good-sequences-boi" { "\n" } else { " " };
            let words = Vec::from_iter(numbers.iter().map(usize::to_string));
            assert_eq!(*text, format!("{n}\n{}\n", words.join(separator)), "{path}");
        }
    }
}

/// `grade.sh` notes each case that meets no subtask's limits, and each subtask with no case of its own.
#[test]
#[ignore = "it reads the full-size cases; .ci/run does so"]
fn every_generated_case_keeps_to_the_limits_of_a_subtask() {
    let home = folder(&[("idle.py", "")]);
    for name in ["cokolade", "good-sequences", "good-sequences-boi", "prahova-valley"] {
        let mut grade = Command::new(root().join("scripts/grade.sh"));
        let (code, text) = outcome(grade.args([name, "idle.py"]).current_dir(&home));
        assert!(code == 0 && !text.contains("note: "), "{text}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn two_graders_at_once_share_the_generated_cases() {
    use crate::common::{eventually, project_file};
    use rustix::fs::{flock, FlockOperation};
    use std::{os::unix::fs::MetadataExt, thread};
    let manifest = project_file("testdata/prahova-valley/manifest.txt");
    let lines = manifest.lines().filter(|line| line.starts_with('#') || line.contains(" 2000 1 "));
    let home = problems(&[
        ("testdata/prahova-valley/manifest.txt", &Vec::from_iter(lines).join("\n")),
        ("it.rs", &project_file("crates/prahova-valley/steps/4-two-needs.rs")),
    ]);
    let cache = home.path().join("target/testdata/prahova-valley");
    fs::create_dir_all(&cache).unwrap();
    // While another run is making cases, both must wait. They then find the cache empty together.
    let turn = fs::File::open(&cache).unwrap();
    flock(&turn, FlockOperation::LockExclusive).unwrap();
    let grade = || xtask(home.path(), &["grade", "prahova-valley", "it.rs", "--time-limit", "60"]);
    // The kernel lists each process that waits for a lock, after an arrow.
    let inode = format!(":{} ", turn.metadata().unwrap().ino());
    let both_wait = || {
        let locks = fs::read_to_string("/proc/locks").unwrap();
        locks.lines().filter(|line| line.contains("->") && line.contains(&inode)).count() == 2
    };
    // This builds the reference.
    xtask(home.path(), &["generate", "prahova-valley", "tree", "1"]);
    thread::scope(|scope| {
        let graders = [scope.spawn(grade), scope.spawn(grade)];
        let have_waited = eventually(both_wait);
        let made_meanwhile = cache.read_dir().unwrap().count();
        flock(&turn, FlockOperation::Unlock).unwrap();
        assert_eq!((have_waited, made_meanwhile), (true, 0));
        for grader in graders {
            let (code, text) = grader.join().unwrap();
            assert!(code == 0 && text.ends_with("   AC   AC   AC   AC     90\n"), "{text}");
        }
    });
}

#[test]
fn a_case_counts_in_each_subtask_that_it_meets_and_small_cases_come_first() {
    let ones = format!("11\n{}\n", ["1"; 11].join(" "));
    let home = problems(&[
        ("testdata/good-sequences/a-ones.in", &ones),
        ("testdata/good-sequences/a-ones.out", "0"),
        ("testdata/good-sequences/b.in", "1\n7\n"),
        ("testdata/good-sequences/b.out", "14"),
        ("testdata/good-sequences/c-no-contest.in", "1\n7000000\n"),
        ("testdata/good-sequences/c-no-contest.out", "14"),
    ]);
    let check = |more: &[&str]| {
        xtask(
            home.path(),
            &[&["check", "good-sequences", "--run", "echo 14"], more, &PATIENT].concat(),
        )
        .1
    };
    let text = check(&[]);
    let failure = "first failure: WA on a-ones.in";
    let end = format!(
        "subtask 1 (n <= 10): 1 of 1 passed\n\
         subtask 2 (n <= 300, all weights 1): 0 of 1 passed, {failure}\n\
         subtask 3 (n <= 300, all weights equal): 1 of 2 passed, {failure}\n\
         subtask 4 (n <= 1400, all weights 1): 0 of 1 passed, {failure}\n\
         subtask 5 (n <= 5000): 1 of 2 passed, {failure}\n\
         subtask 6 (n <= 30000): 1 of 2 passed, {failure}\n\
         2 passed, 1 failed\n"
    );
    assert!(text.ends_with(&end) && text.find("b.in") < text.find("a-ones.in"), "{text}");
    let text = check(&["--tests", "testdata/good-sequences/b.in"]);
    assert!(text.contains("subtask 2 (n <= 300, all weights 1): no case judged\n"), "{text}");
}

#[test]
fn format_2_adds_a_largest_value_and_all_lacking_hashes_come_at_once() {
    let (path, header) = ("testdata/cokolade/manifest.txt", "# manifest format 2\n");
    let home = problems(&[(path, &format!("{header}equal 2 1 max=7\n\nrandom 3 1 old old\n"))]);
    let check = || xtask(home.path(), &["check", "cokolade", "--run", "cat"]);
    let (code, text) = check();
    let (said, lines) = text.split_once("the generator gives:\n").expect(&text);
    assert!(
        code == 1 && said.contains("lines 2, 4: ") && lines.starts_with("equal 2 1 max=7 "),
        "{text}"
    );
    write(&home.path().join(path), &format!("{header}{lines}"));
    assert!(check().1.ends_with("\n0 passed, 2 failed\n"), "{text}");
}

/// It has no review. Each character of its subtasks is one that `{:?}` escapes.
const ODD_REFERENCE: &str = r#"
use reference_kit::{Reference, Result, Rng, Size};

struct Odd;

impl Reference for Odd {
    const CONTEST: Size = Size { n: 1, value: u64::MAX };
    const SHAPES: &'static [&'static str] = &["one", "two\u{A0}words"];
    const SUBTASKS: &'static [&'static str] =
        &["\u{A0}\u{200B}\u{301}\u{E0001}", "\"\\\n\t\0\x1b\x7f\u{85}"];

    fn generate(&self, _: &str, _: Size, _: &mut Rng) -> String {
        "1 5\n".into()
    }

    fn answer(&self, _: &str) -> Result<String> {
        Ok("5\n".into())
    }

    fn subtasks(&self, _: &[u8]) -> Result<Vec<bool>> {
        Ok(vec![false, true])
    }
}

fn main() -> std::process::ExitCode {
    reference_kit::run(|_| Odd)
}
"#;

#[test]
fn a_reference_may_hold_any_text_takes_any_path_and_needs_no_review() {
    #[derive(serde::Deserialize)]
    struct Facts {
        subtasks: Vec<String>,
    }

    let checkout = Checkout::fresh();
    checkout.add_problem("odd", "fn main() {}", "1 5\n", "5\n");
    let dependency = "[dev-dependencies]\nreference-kit.workspace = true\n[dependencies]";
    checkout.edit("crates/odd/Cargo.toml", "[dependencies]", dependency);
    checkout.write("crates/odd/examples/odd-reference.rs", ODD_REFERENCE);
    checkout.expect(0, "generate odd two\u{A0}words 1", "1 5\n");

    let reference = "target/xtask/examples/odd-reference";
    let facts: Facts = toml::from_str(&checkout.run(&format!("{reference} describe")).1).unwrap();
    assert_eq!(facts.subtasks, ["\u{A0}\u{200B}\u{301}\u{E0001}", "\"\\\n\t\0\x1b\x7f\u{85}"]);

    // The name is not UTF-8, and holds a line break.
    let file = r#"file=$(printf 'target/\350\n.in'); echo 1 5 > "$file";"#;
    let subtasks = format!(r#"{file} printf '%s\0' missing "$file" | {reference} subtasks"#);
    assert_eq!(checkout.run(&subtasks), (0, "\n1 \n".into()));
    let review = format!(r#"{file} {reference} review "$file" "$file""#);
    assert_eq!(checkout.run(&review), (0, String::new()));
}

/// Reads a line per number and answers on one line, as programs of BalticOI's jury do.
fn strict_boi_solution() -> String {
    format!("grep -v ' ' | {} | paste -s -d ' ' -", textbook("good-sequences-boi"))
}

#[test]
fn baltic_inputs_have_one_number_per_line_and_outputs_any_layout() {
    // The hashes of format 1 are those of the text with all weights on one line.
    let released = "# manifest format 1\nequal 30000 1 \
        c2e4cc41a1008b1df53ebdb55c3b180568fc1d42a2e7a2b793aab52cabc3b311 \
        05cc3734e3ab41454f4443bf3a7bca0ba9f7201567d60599b689f1e8088ed9cb\n";
    let cached = format!("30000\n{}\n", vec!["1000000"; 30_000].join(" "));
    let home = problems(&[
        ("testdata/good-sequences-boi/manifest.txt", released),
        ("target/testdata/good-sequences-boi/equal-30000-1.in", &cached),
    ]);
    let stored = root().join("testdata/good-sequences-boi");
    let command = strict_boi_solution();
    for task in [
        &["check"][..],
        &["check"],
        &["check", "--tests", stored.to_str().unwrap()],
        &["stress", "--cases", "6"],
    ] {
        let (code, text) = xtask(
            home.path(),
            &[task, &["good-sequences-boi", "--run", &command], &PATIENT].concat(),
        );
        assert_eq!(code, 0, "{text}");
    }
}

#[test]
fn generate_writes_any_accepted_size_and_the_same_for_a_seed() {
    let home = problems(&[]);
    let generate = |words: &str| {
        xtask(home.path(), &Vec::from_iter(["generate"].into_iter().chain(words.split(' '))))
    };
    assert_eq!(generate("cokolade equal 2"), (0, "2\n100000000 100000000\n".into()));
    assert_eq!(generate("good-sequences-boi equal 2 --max-value 7"), (0, "2\n7\n7\n".into()));
    assert_eq!(generate("prahova-valley tree 3 --max-value 1"), (0, "3\n4 4 4\n".into()));
    let large = "cokolade random 1000 --max-value 1000000000000";
    assert_eq!(generate(large), generate(&format!("{large} --seed 1")));
    assert_ne!(generate(large), generate(&format!("{large} --seed 2")));
    for bad in [
        "cokolade random 0",
        "cokolade random 1001",
        "cokolade cubes 5",
        "cokolade log 5 --max-value 0",
    ] {
        assert_eq!(generate(bad).0, 2, "{bad}");
    }
}
