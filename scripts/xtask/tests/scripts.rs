//! The judge and the stress tester, as their users run them. Each test rules out a known fault of
//! local judges.

use std::fs;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use tempfile::TempDir;

const XTASK: &str = env!("CARGO_BIN_EXE_xtask");
/// Far more than any of these commands needs, however busy the machine.
const PATIENT: [&str; 2] = ["--time-limit", "60"];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// A folder, with a space in its name, that holds the given files.
fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::Builder::new().prefix("it's a test ").tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// One test, which `cat` passes.
fn echo_test() -> TempDir {
    folder(&[("my tests/a.in", "1 2"), ("my tests/a.out", "\u{FEFF}1 2 \r\n\r\n")])
}

/// Runs the tool in `home`, which also stands for the checkout. Gives the exit code and all text.
fn xtask(home: &Path, arguments: &[&str]) -> (i32, String) {
    let output = Command::new(XTASK)
        .args(arguments)
        .current_dir(home)
        .env("XTASK_ROOT", home)
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stderr, output.stdout].concat()).unwrap(),
    )
}

/// Judges a command on `echo_test`, checks the verdict and the summary, and gives the text.
#[track_caller]
fn expect(verdict: &str, home: &TempDir, command: &str, options: &[&str]) -> String {
    let (code, text) = xtask(
        home.path(),
        &[&["check", "--tests", "my tests", "--run", command], options].concat(),
    );
    let failed = i32::from(verdict != "AC");
    assert!(text.starts_with(&format!("{verdict} ")) && !text.contains('\x1b'), "{text}");
    assert!(text.ends_with(&format!("\n{} passed, {failed} failed\n", 1 - failed)), "{text}");
    assert_eq!(code, failed);
    text
}

fn eventually(condition: impl Fn() -> bool) -> bool {
    (0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        condition()
    })
}

/// Starts a child that would sleep for long, and notes its process number.
const SPAWN_SLEEPER: &str = "sleep 600 & echo $! > p && mv p sleeper";

fn sleeper_is_gone(home: &TempDir) -> bool {
    let mut probe = Command::new("sh");
    probe.args(["-c", "kill -0 \"$(cat sleeper)\""]).current_dir(home).stderr(Stdio::null());
    !probe.status().unwrap().success()
}

#[test]
fn input_is_closed_paths_may_have_spaces_and_line_ends_do_not_matter() {
    let home = echo_test();
    fs::write(home.path().join("my solution"), "cat").unwrap();
    expect("AC", &home, "sh 'my solution'", &PATIENT);
}

#[test]
fn a_wrong_layout_fails_unless_tokens_are_asked_for() {
    expect("WA", &echo_test(), "tr ' ' '\\n'", &PATIENT);
    expect("AC", &echo_test(), "tr ' ' '\\n'", &["--tokens", "--time-limit", "60"]);
    assert!(
        expect("WA", &echo_test(), "echo 1 3", &PATIENT).contains("token 2: expected 2, found 3")
    );
}

#[test]
fn a_crash_shows_its_status_and_last_words_even_after_a_right_answer() {
    let text = expect("RE", &echo_test(), "cat; seq 5000 >&2; exit 3", &PATIENT);
    assert!(
        text.contains("exit status: 3") && text.contains(" 5000\n") && text.len() < 400,
        "{text}"
    );
    assert!(expect("RE", &echo_test(), "kill -SEGV $$", &PATIENT).contains("SIGSEGV"));
}

#[test]
fn a_run_that_ends_by_itself_just_over_the_limit_is_too_slow() {
    expect("TLE", &echo_test(), "cat", &["--time-limit", "0.00001"]);
}

#[test]
fn no_child_outlives_a_time_out_or_its_parent() {
    for (verdict, then, limit) in [("TLE", "trap '' TERM; wait", "2"), ("AC", "cat", "60")] {
        let home = echo_test();
        expect(verdict, &home, &format!("{SPAWN_SLEEPER}; {then}"), &["--time-limit", limit]);
        assert!(eventually(|| sleeper_is_gone(&home)));
    }
}

#[test]
fn no_child_outlives_ctrl_c() {
    let home = echo_test();
    let command = format!("{SPAWN_SLEEPER}; wait");
    let mut judge = Command::new(XTASK);
    judge.args(["check", "--tests", "my tests", "--time-limit", "600", "--run", &command]);
    let default_interrupt = || {
        // SAFETY: `signal` may be called between fork and exec. A test run in the background
        // inherits an ignored SIGINT, which a terminal's does not.
        unsafe { libc::signal(libc::SIGINT, libc::SIG_DFL) };
        Ok(())
    };
    // SAFETY: see the closure.
    let mut judge = unsafe { judge.pre_exec(default_interrupt) }
        .current_dir(&home)
        .process_group(0)
        .spawn()
        .unwrap();
    assert!(eventually(|| home.path().join("sleeper").exists()) && !sleeper_is_gone(&home));
    // SAFETY: it takes no pointer, and the group is the judge's own.
    unsafe { libc::kill(-(judge.id() as i32), libc::SIGINT) };
    assert!(!judge.wait().unwrap().success());
    assert!(eventually(|| sleeper_is_gone(&home)));
}

#[test]
fn the_solution_is_charged_its_own_memory_and_not_the_judges() {
    let limits = ["--memory-limit", "20", "--time-limit", "60"];
    let large = "123456789\n".repeat(5_000_000);
    expect("AC", &folder(&[("my tests/a.in", &large), ("my tests/a.out", &large)]), "cat", &limits);
    expect("MLE", &echo_test(), "dd if=/dev/zero of=/dev/null bs=31457280 count=1; cat", &limits);
}

#[test]
fn endless_output_is_cut_off() {
    expect("OLE", &echo_test(), "cat /dev/zero", &PATIENT);
}

#[test]
fn a_missing_answer_and_a_folder_without_tests_are_failures() {
    expect("FAIL", &folder(&[("my tests/a.in", "")]), "cat", &PATIENT);
    let (code, text) = xtask(folder(&[]).path(), &["check", "--tests", ".", "--run", "cat"]);
    assert!(code == 1 && text.ends_with("0 passed, 0 failed\n"), "{text}");
}

#[test]
fn bad_usage_is_exit_2() {
    let home = echo_test();
    for options in [&["sudoku"][..], &["--run", "cat"], &["--tests", "."], &["--time-limit", "nan"]]
    {
        assert_eq!(xtask(home.path(), &[&["check"], options].concat()).0, 2, "{options:?}");
    }
}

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
        if name.is_dir() {
            let (tests, name) =
                (name.to_str().unwrap(), name.file_name().unwrap().to_str().unwrap());
            let command = shlex::try_join([XTASK, "textbook", name]).unwrap();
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
    let mut rustc = Command::new("rustc");
    rustc.args(["-O", concat!(env!("CARGO_MANIFEST_DIR"), "/examples/wrong.rs")]);
    assert!(rustc.current_dir(&home).status().unwrap().success());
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

#[test]
fn the_stress_test_passes_a_right_solution_and_shrinks_a_failure() {
    let home = folder(&[]);
    let stress = |command: &str| {
        xtask(
            home.path(),
            &["stress", "cokolade", "--cases", "24", "--time-limit", "60", "--run", command],
        )
    };
    let textbook = shlex::try_join([XTASK, "textbook", "cokolade"]).unwrap();
    assert_eq!(stress(&textbook), (0, "24 passed, 0 failed\n".to_string()));
    assert_eq!(stress(&format!("{textbook} | head -n 2")).0, 1);
    let saved =
        |name| fs::read_to_string(home.path().join("target/stress/cokolade").join(name)).unwrap();
    assert_eq!([saved("failure.in"), saved("failure.out")], ["3\n1 1 1\n", "-1\n-1\n1\n"]);
}
