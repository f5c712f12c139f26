//! The judge's verdicts. Each test rules out a known fault of local judges.

use crate::common::{
    check_here, compile, eventually, folder, interruptible, outcome, problems, xtask, PATIENT,
    XTASK,
};
use std::fs;
use std::process::{Command, Stdio};
use tempfile::TempDir;

/// One test, which `cat` passes.
fn echo_test() -> TempDir {
    folder(&[("my tests/a.in", "1 2"), ("my tests/a.out", "\u{FEFF}1 2 \r\n\r\n")])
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

/// Starts a child that would sleep for long, and notes its process number.
const SPAWN_SLEEPER: &str = "sleep 600 & echo $! > p && mv p sleeper";

fn sleeper_is_gone(home: &TempDir) -> bool {
    let sleeper = fs::read_to_string(home.path().join("sleeper")).expect("the sleeper started");
    let mut probe = Command::new("sh");
    probe
        .args(["-c", &format!("kill -0 {}", sleeper.trim().parse::<u32>().unwrap())])
        .stderr(Stdio::null());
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
fn a_crash_shows_its_status_and_first_and_last_words_even_after_a_right_answer() {
    let text = expect("RE", &echo_test(), "cat; seq 5000 >&2; exit 3", &PATIENT);
    assert!(
        ["exit status: 3", " 1\n", " ...\n", " 5000\n"].iter().all(|part| text.contains(part))
            && text.len() < 500,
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
    let arguments = ["check", "--tests", "my tests", "--time-limit", "600", "--run", &command];
    let interrupt = interruptible(home.path(), &arguments);
    assert!(eventually(|| home.path().join("sleeper").exists()) && !sleeper_is_gone(&home));
    interrupt();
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
    for options in [
        &["sudoku"][..],
        &["--max-bytes", "9"],
        &["--run", "cat"],
        &["--tests", "."],
        &["--time-limit", "nan"],
    ] {
        assert_eq!(xtask(home.path(), &[&["check"], options].concat()).0, 2, "{options:?}");
    }
}

#[test]
fn a_failure_shows_a_short_input_and_a_wrong_answer_the_end_of_standard_error() {
    let text = expect("WA", &echo_test(), "seq 5000 >&2", &PATIENT);
    assert!(text.contains("my tests/a.in\n       1 2\n") && text.contains(" 5000\n"), "{text}");
    assert!(!text.contains(" 1\n"), "{text}");
    let long = folder(&[("my tests/a.in", &"123 ".repeat(500)), ("my tests/a.out", "")]);
    let text = expect("WA", &long, "echo 1", &PATIENT);
    assert!(text.contains("my tests/a.in\n") && !text.contains("123 123"), "{text}");
}

#[test]
fn the_stack_may_use_the_memory_limit() {
    let home = echo_test();
    compile(
        home.path(),
        "deep",
        r#"
        fn dive(depth: u32) -> u32 {
            let frame = std::hint::black_box([depth; 12]);
            if depth == 0 { 1 } else { dive(depth - 1) + std::hint::black_box(&frame)[0] - depth }
        }
        fn main() {
            let depth = std::env::args().nth(1).unwrap().parse().unwrap();
            println!("{} {}", dive(depth), std::thread::spawn(|| 2).join().unwrap());
        }"#,
    );
    for limit in ["256", "100000000"] {
        expect("AC", &home, "./deep 500000", &["--memory-limit", limit, "--time-limit", "60"]);
    }
    expect("MLE", &home, "./deep 4000000000", &["--memory-limit", "32", "--time-limit", "60"]);
}

/// Takes some MiB, notes its process number, and sleeps for long.
const HOG: &str = r#"
    fn main() {
        std::fs::write("sleeper", std::process::id().to_string()).unwrap();
        let mebibytes: usize = std::env::args().nth(1).unwrap().parse().unwrap();
        let memory = std::hint::black_box(vec![1u8; mebibytes << 20]);
        std::fs::write(format!("full {mebibytes}"), "").unwrap();
        std::thread::sleep(std::time::Duration::from_secs(600));
        drop(memory);
    }"#;

#[test]
#[cfg(target_os = "linux")]
fn no_descendant_survives_or_escapes_the_count() {
    let home = echo_test();
    compile(home.path(), "hog", HOG);
    let wait_for = |file: &str| format!("until [ -e '{file}' ]; do sleep 0.05; done");
    for (verdict, command) in [
        ("MLE", "timeout 60 ./hog 100".to_string()),
        ("MLE", format!("(setsid ./hog 40 &); {}; cat", wait_for("full 40"))),
        ("MLE", "./hog 25 & ./hog 25 & ./hog 25 & wait".to_string()),
        ("AC", format!("(setsid ./hog 1 &); {}; cat", wait_for("full 1"))),
    ] {
        expect(verdict, &home, &command, &["--memory-limit", "32", "--time-limit", "60"]);
        assert!(sleeper_is_gone(&home), "{command}");
        fs::remove_file(home.path().join("sleeper")).unwrap();
    }
    expect("TLE", &home, "timeout 60 ./hog 1", &["--time-limit", "2"]);
    assert!(sleeper_is_gone(&home));
}

#[test]
fn output_that_cannot_be_kept_is_the_judges_error() {
    let large = "123456789\n".repeat(100_000);
    let files = [
        ("a.in", &*large),
        ("a.out", &large),
        ("t/b.in", ""),
        ("t/b.out", "1"),
        ("target/.keep", ""),
    ];
    let home = folder(&files);
    let mut settings = vec![(vec!["sh"], "ulimit -f 200", "File too large")];
    // A really full disk needs a mount, which not every system allows.
    let mount = "mount -t tmpfs -o size=200k none target";
    if Command::new("unshare")
        .args(["-rm", "sh", "-c", mount])
        .current_dir(&home)
        .output()
        .is_ok_and(|ending| ending.status.success())
    {
        settings.push((vec!["unshare", "-rm", "sh"], mount, "No space left"));
    }
    for (shell, setting, cause) in settings {
        // First the copy of the tests does not fit, and then the solution's output file.
        for (options, start) in [
            ("--tests a.in --run cat", "error: the judge cannot keep"),
            ("--tests t --files x --run 'cat a.in > x.out; true'", "error: the judge cannot store"),
        ] {
            let script = format!("{setting} && exec \"$0\" check --time-limit 60 {options}");
            let mut command = Command::new(shell[0]);
            command.args(&shell[1..]).args(["-c", &script, XTASK]).current_dir(&home);
            let (code, text) = outcome(command.env("XTASK_ROOT", home.path()));
            assert!(code == 1 && text.starts_with(start), "{text}");
            assert!(text.contains(cause) && text.lines().count() == 1, "{text}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_on_standard_output_is_one_line() {
    let home = problems(&[("a.in", "1 1"), ("a.out", "1"), ("s.py", "print(1)")]);
    for task in [
        "check --tests a.in --run 'echo 1'",
        "grade s.py --tests a.in",
        "stress cokolade --cases 1 --run 'echo 1'",
        "generate cokolade equal 1",
    ] {
        // The second time, the error cannot be written either.
        for (streams, lines) in [(">/dev/full", 1), (">/dev/full 2>&1", 0)] {
            let mut shell = Command::new("sh");
            shell.args(["-c", &format!("exec \"$0\" {task} {streams}"), XTASK]);
            let (code, text) = outcome(shell.current_dir(&home).env("XTASK_ROOT", home.path()));
            assert_eq!((code, text.lines().count()), (1, lines), "{task}: {text}");
            assert_eq!(text.matches("error: cannot write to standard output: ").count(), lines);
        }
    }
}

#[test]
fn a_wrong_answer_is_explained_only_if_ours_is_the_expected_one() {
    let input = "\u{FEFF}5\r\n11 10 9 6 4\r\n";
    for (answer, is_explained) in [("1\n2\n3\n6\n12\n", true), ("1\n2\n4\n6\n12\n", false)] {
        let home = problems(&[("a.in", input), ("a.ans", answer)]);
        let check =
            ["check", "cokolade", "--tests", "a.in", "--time-limit", "60", "--run", "echo 1 2 9 9"];
        let (code, text) = xtask(home.path(), &check);
        assert_eq!((code, text.contains(" size ")), (1, is_explained), "{text}");
        let command = text.lines().find_map(|line| line.trim().strip_prefix("to explain it: "));
        let words = shlex::split(command.unwrap_or_default()).unwrap();
        let is_call = matches!(&words[..], [script, name, file, k]
            if script.ends_with("scripts/explain.sh") && name == "cokolade" && file.ends_with("/a.in") && k == "3");
        assert_eq!(is_call, is_explained, "{text}");
        assert_eq!(
            text.contains(" size 3: day 3, share 3, tables 1 2 3\n"),
            is_explained,
            "{text}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_terminal_shows_the_progress() {
    let home = echo_test();
    let check =
        shlex::try_join([XTASK, "check", "--tests", ".", "--time-limit", "60", "--run", "cat"])
            .unwrap();
    let mut terminal = Command::new("script");
    terminal
        .args(["-qec", &check, "/dev/null"])
        .env("TERM", "xterm")
        .env("XTASK_ROOT", home.path());
    let ending = terminal.current_dir(&home).stdin(Stdio::null()).output();
    let text = String::from_utf8(ending.expect("this test needs `script`").stdout).unwrap();
    let (progress, rest) = text.split_once("AC").unwrap();
    assert!(
        progress.contains("test 1 of 1: my tests/a.in") && !rest.contains("test 1"),
        "{text:?}"
    );
}

#[test]
fn output_through_a_device_file_is_kept_as_through_a_pipe() {
    let home = folder(&[("my tests/a.in", ""), ("my tests/a.out", "3\n-1\n")]);
    expect("AC", &home, "echo 3 >/dev/stdout; echo -1 >/dev/stdout", &PATIENT);
    expect("WA", &home, "echo 9 >/dev/stdout; (echo 3; echo -1) >/dev/stdout", &PATIENT);
    let text =
        expect("RE", &home, "echo one >/dev/stderr; echo two >/dev/stderr; exit 1", &PATIENT);
    assert!(text.contains("one\n       two\n"), "{text}");
}

#[test]
fn a_run_over_a_limit_shows_the_end_of_standard_error() {
    let hog = "echo so far >&2; dd if=/dev/zero of=/dev/null bs=31457280 count=1 2>/dev/null";
    let over_memory =
        expect("MLE", &echo_test(), hog, &["--memory-limit", "20", "--time-limit", "60"]);
    let over_time =
        expect("TLE", &echo_test(), "echo so far >&2; sleep 600", &["--time-limit", "2"]);
    assert!(over_memory.contains("so far") && over_time.contains("so far"));
    assert!(over_time.contains("s of CPU time, but it slept or waited"), "{over_time}");
}

#[test]
fn only_the_first_failures_are_shown_in_full() {
    let names = Vec::from_iter((1..=9).flat_map(|k| [format!("{k}.in"), format!("{k}.out")]));
    let home = folder(&Vec::from_iter(names.iter().map(|name| (&**name, "1"))));
    let text = check_here(1, &home, &["--run", "echo 2"], "  9.in\n0 passed, 9 failed\n");
    assert_eq!([text.matches("WA ").count(), text.matches("input: ").count()], [9, 3]);
}
