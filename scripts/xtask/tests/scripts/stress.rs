//! The stress tester.

use crate::common::{problems, textbook, xtask, PATIENT};
use std::fs;
use tempfile::TempDir;

fn stress(home: &TempDir, name: &str, command: &str, options: &[&str]) -> (i32, String) {
    xtask(home.path(), &[&["stress", name, "--run", command], options, &PATIENT].concat())
}

fn saved(home: &TempDir, file: &str) -> String {
    fs::read_to_string(home.path().join("target/stress/cokolade").join(file)).unwrap()
}

#[test]
fn a_right_solution_passes_and_a_failure_is_shrunk_shown_and_explained() {
    let home = problems(&[]);
    let right = textbook("cokolade");
    let passed = "the largest N tried is 100\n24 passed, 0 failed\n";
    assert_eq!(stress(&home, "cokolade", &right, &["--cases", "24"]), (0, passed.into()));
    let (code, text) = stress(&home, "cokolade", &format!("{right} | head -n 2"), &[]);
    assert_eq!(
        [saved(&home, "failure.in"), saved(&home, "failure.out")],
        ["3\n1 1 1\n", "-1\n-1\n1\n"]
    );
    assert!(code == 1 && text.contains("\n       3\n       1 1 1\n"), "{text}");
    assert!(text.contains(" size 3: day 1, share 1, tables 1 2 3\n"), "{text}");
}

#[test]
fn a_default_run_reaches_full_size() {
    // It fails at the first input of full size and never again, so there is nothing to shrink.
    let command = format!(
        "cat > in; test -e failed || test $(head -n 1 in) != 100 || exec touch failed; {} < in",
        textbook("cokolade")
    );
    let (code, text) = stress(&problems(&[]), "cokolade", &command, &["--max-value", "1"]);
    assert!(code == 1 && text.contains("the largest N tried is 100\n"), "{text}");
}

#[test]
fn a_seed_gives_the_same_inputs_and_they_keep_to_the_limits_given() {
    for name in ["good-sequences", "cokolade", "prahova-valley"] {
        let log = |seed: &str| {
            let home = problems(&[]);
            let command = format!("tee -a inputs | {} | tee -a outputs", textbook(name));
            let options = ["--seed", seed, "--cases", "40", "--max-n", "9", "--max-value", "6"];
            let (code, text) = stress(&home, name, &command, &options);
            assert!(code == 0 && text.starts_with("the largest N tried is 9\n"), "{text}");
            // Prahova's values are those of its answer.
            let [inputs, outputs] = ["inputs", "outputs"]
                .map(|file| fs::read_to_string(home.path().join(file)).unwrap());
            let values = if name == "prahova-valley" {
                outputs
            } else {
                inputs.lines().skip(1).step_by(2).collect::<Vec<_>>().join(" ")
            };
            let largest = values.split_whitespace().map(|word| word.parse::<u64>().unwrap()).max();
            assert!(matches!(largest, Some(4..=6)), "{name}: {largest:?}");
            inputs
        };
        let first = log("5");
        assert!(first == log("5") && first != log("6"));
    }
}

#[test]
fn tokens_ignore_the_layout_in_the_run_and_in_its_replay() {
    let home = problems(&[]);
    let command = format!("{} | paste -s -d ' ' -", textbook("cokolade"));
    assert!(stress(&home, "cokolade", &command, &["--cases", "9"])
        .1
        .contains("--tokens ignores it"));
    assert_eq!(stress(&home, "cokolade", &command, &["--cases", "9", "--tokens"]).0, 0);
    let text = stress(&home, "cokolade", "echo 0", &["--tokens"]).1;
    assert!(text.ends_with(" --tokens\n0 passed, 1 failed\n"), "{text}");
}

#[test]
fn a_command_that_cannot_start_is_an_error_and_leaves_the_saved_case() {
    let home = problems(&[("target/stress/cokolade/failure.in", "precious"), ("plain", "")]);
    for command in
        ["./missing", "./plain", "cat | ./missing", "./missing | cat", "sh missing.sh", "if"]
    {
        let (code, text) = stress(&home, "cokolade", command, &[]);
        assert!(code == 1 && text.starts_with("error: the command cannot start"), "{text}");
        assert_eq!(saved(&home, "failure.in"), "precious");
    }
    for crash in
        ["read n; echo oh >&2; exit 1", "kill -ABRT $$", "read n </dev/stdin; echo oh >&2; exit 1"]
    {
        assert!(stress(&home, "cokolade", crash, &[]).1.contains("\nRE "), "{crash}");
        assert_eq!(saved(&home, "failure.in"), "1\n1\n");
    }
}

#[test]
fn the_tiniest_inputs_come_first() {
    let home = problems(&[]);
    let command = format!("tee -a inputs | {}", textbook("cokolade"));
    assert_eq!(
        stress(&home, "cokolade", &command, &["--cases", "60", "--max-n", "2", "--max-value", "4"])
            .0,
        0
    );
    let inputs = fs::read_to_string(home.path().join("inputs")).unwrap();
    let mut first: Vec<&str> = inputs.lines().skip(1).step_by(2).take(4 + 16).collect();
    first.sort();
    first.dedup();
    assert_eq!(first.len(), 4 + 16);
}

#[test]
fn after_a_run_over_a_limit_it_goes_on_below_and_prefers_a_wrong_answer() {
    // It takes too much memory on any value of six digits, however few the tables.
    let hog =
        "cat > in; grep -Eq '[0-9]{6}' in && dd if=/dev/zero of=/dev/null bs=41943040 count=1";
    let right = format!("{hog}; {} < in", textbook("cokolade"));
    let (code, text) = stress(&problems(&[]), "cokolade", &right, &["--cases", "20"]);
    assert!(code == 1 && text.contains("\nMLE ") && !text.contains("\nWA "), "{text}");

    let wrong = format!("{right} | sed '20s/.*/0/'");
    let (code, text) = stress(&problems(&[]), "cokolade", &wrong, &["--cases", "40"]);
    assert!(code == 1 && text.contains("\nWA ") && !text.ends_with(" 1 failed\n"), "{text}");
}

#[test]
fn shrinking_keeps_the_verdict() {
    // Its first failure is a WA. Any smaller input that it has not met yet makes it crash.
    let right = textbook("cokolade");
    let command = format!(
        "cat > in; test -e failed && exit 3; \
         if test $(head -n 1 in) -ge 5; then touch failed; echo 0; else {right} < in; fi"
    );
    let (code, text) = stress(&problems(&[]), "cokolade", &command, &["--cases", "40"]);
    assert!(code == 1 && text.contains("\nWA ") && !text.contains("\nRE "), "{text}");
}
