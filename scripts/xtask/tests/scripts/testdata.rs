//! The stored and the generated test data.

use crate::common::{compile, folder, root, textbook, xtask, PATIENT};
use std::fs;

#[test]
fn a_manifest_holds_generated_cases_to_its_hashes() {
    let manifest = "testdata/cokolade/manifest.txt";
    let home = folder(&[(manifest, "# manifest format 1\nequal 2 1\n")]);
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
                folder(&[]).path(),
                &["check", "--time-limit", "60", "--tests", tests, "--run", &command],
            );
            assert_eq!(code, 0, "{text}");
        }
    }
}

#[test]
fn known_wrong_solutions_are_caught_by_the_test_data_and_by_the_stress_test() {
    let home = folder(&[]);
    compile(home.path(), "wrong", include_str!("../../examples/wrong.rs"));
    let one_line = " | paste -s -d ' ' -";
    let mistakes = [
        ("good-sequences", "pays-twice", one_line, "shared-factors"),
        ("good-sequences-boi", "pays-twice-boi", "", "shared-factors"),
        ("cokolade", "no-zero-share", "", "zero-share"),
        ("cokolade", "at-least", "", "skipped-size"),
        ("prahova-valley", "overflow", one_line, "past-32-bits"),
        ("prahova-valley", "greedy", one_line, "greedy-overshoots"),
    ];
    for (name, mistake, layout, case) in mistakes {
        let (command, tests) =
            (format!("./wrong {mistake}{layout}"), root().join("testdata").join(name));
        let run = |task: &[&str]| {
            xtask(home.path(), &[task, &[name, "--run", &command], &PATIENT].concat())
        };
        let (code, text) = run(&["check", "--tests", tests.to_str().unwrap()]);
        let has = |verdict, end: &str| {
            text.lines().any(|line| line.starts_with(verdict) && line.ends_with(end))
        };
        assert!(
            code == 1 && has("WA", &format!(" {case}.in")) && has("AC", ".in"),
            "{mistake}: {text}"
        );

        let (code, text) = run(&["stress", "--cases", "300"]);
        assert!(code == 1 && text.contains("check.sh"), "{mistake}: {text}");
        let replay = shlex::split(text.lines().rev().nth(1).unwrap()).unwrap();
        let replay: Vec<&str> =
            ["check"].into_iter().chain(replay[1..].iter().map(String::as_str)).collect();
        assert!(xtask(home.path(), &replay).1.contains("\nWA "), "{mistake}: {replay:?}");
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
    let home = folder(&[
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
    let home = folder(&[]);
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
