//! The stored and the generated test data.

use crate::common::{install, outcome, problems, root, textbook, xtask, PATIENT, XTASK};
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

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
            let (tests, name) =
                (name.to_str().unwrap(), name.file_name().unwrap().to_str().unwrap());
            let command = textbook(name);
            let (code, text) = xtask(
                problems(&[]).path(),
                &["check", name, "--time-limit", "60", "--tests", tests, "--run", &command],
            );
            assert_eq!(code, 0, "{text}");
        }
    }
}

/// Each known-wrong solution of a crate fails its stored case, and fails a stress test.
fn assert_catches_mistakes(krate: &str, name: &str, flag: &str) {
    let (home, example) = (problems(&[]), format!("{krate}-wrong"));
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "build",
        "-q",
        "-p",
        krate,
        "--profile=xtask",
        "--target-dir=target",
        "--example",
        &example,
    ]);
    assert_eq!(outcome(cargo.current_dir(root())), (0, String::new()));
    install(&root().join("target/xtask/examples").join(example), &home.path().join("wrong"));
    let mistakes = outcome(Command::new("sh").args(["-c", "./wrong"]).current_dir(&home)).1;
    assert!(mistakes.lines().count() >= 8, "{mistakes}");

    let tests = root().join("testdata").join(name);
    let mut partly_right = 0;
    for ((mistake, case), number) in
        mistakes.lines().map(|line| line.split_once(' ').unwrap()).zip(1..)
    {
        let command = format!("./wrong {mistake} {flag}");
        let run =
            |task: &[&str]| xtask(home.path(), &[task, &["--run", &command], &PATIENT].concat());
        let (code, text) = run(&["check", "--tests", tests.to_str().unwrap()]);
        let has = |verdict, end: &str| {
            text.lines().any(|line| line.starts_with(verdict) && line.ends_with(end))
        };
        assert!(code == 1 && has("WA", &format!(" {case}.in")), "{mistake}: {text}");
        partly_right += usize::from(has("AC", ".in"));

        // Larger inputs would only slow the test.
        let most = if krate == "cokolade" { "100" } else { "400" };
        let stress = ["stress", name, "--cases", "240", "--max-n", most];
        // Shrinking takes long, so all runs but the first are ended at the line before it.
        if number > 1 {
            let mut tool = Command::new(XTASK);
            tool.args(stress).args(["--run", &command]).args(PATIENT);
            tool.stdout(Stdio::piped()).stderr(Stdio::null());
            let mut tool = tool.current_dir(&home).env("XTASK_ROOT", home.path()).spawn().unwrap();
            let line = BufReader::new(tool.stdout.take().unwrap()).lines().next().unwrap().unwrap();
            tool.kill().and_then(|()| tool.wait()).unwrap();
            assert!(line.starts_with("case ") && line.contains(" fails;"), "{mistake}: {line}");
            continue;
        }
        let (code, text) = run(&stress);
        assert!(code == 1 && text.contains("check.sh"), "{mistake}: {text}");
        let replay = shlex::split(text.lines().rev().nth(1).unwrap()).unwrap();
        let replay: Vec<&str> =
            ["check"].into_iter().chain(replay[1..].iter().map(String::as_str)).collect();
        assert!(xtask(home.path(), &replay).1.contains("\nWA "), "{mistake}: {replay:?}");
    }
    // They share their code, which is sound if few of them are always wrong.
    assert!(partly_right + 2 >= mistakes.lines().count(), "{partly_right}");
}

#[test]
fn cokolades_known_wrong_solutions_are_caught() {
    assert_catches_mistakes("cokolade", "cokolade", "");
}

#[test]
fn sequences_known_wrong_solutions_are_caught_under_both_rules() {
    assert_catches_mistakes("good-sequences", "good-sequences", "");
    assert_catches_mistakes("good-sequences", "good-sequences-boi", "--boi");
}

#[test]
fn prahovas_known_wrong_solutions_are_caught() {
    assert_catches_mistakes("prahova-valley", "prahova-valley", "");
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
    let (text, failure) = (check(&[]), "first failure: WA on a-ones.in");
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
fn format_2_adds_a_largest_value_and_format_1_has_none() {
    for (format, said) in [(2, "the generator gives: equal 2 1 max=7 "), (1, "max= needs")] {
        let manifest = format!("# manifest format {format}\nequal 2 1 max=7\n");
        let home = problems(&[("testdata/cokolade/manifest.txt", &manifest)]);
        let (code, text) = xtask(home.path(), &["check", "cokolade", "--run", "cat"]);
        assert!(code == 1 && text.contains("line 2: ") && text.contains(said), "{text}");
    }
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
    let (stored, command) = (root().join("testdata/good-sequences-boi"), strict_boi_solution());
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
