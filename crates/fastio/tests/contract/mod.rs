//! The command-line contract of `fastio::Program`. Each problem crate includes this file in its own
//! tests, next to a constant `BINARY`, and so runs them all on its real binary and its samples.

use crate::BINARY;
use std::io::Write;
use std::process::{Child, Command, Output, Stdio};
use std::time::Duration;

const NAME: &str = env!("CARGO_PKG_NAME");

fn start(command: &mut Command, output: Stdio) -> Child {
    command.stdin(Stdio::piped()).stdout(output).stderr(Stdio::piped()).spawn().unwrap()
}

/// Gives the exit code, standard output and standard error.
fn outcome(child: Child) -> (Option<i32>, String, String) {
    let Output { status, stdout, stderr } = child.wait_with_output().unwrap();
    (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

fn feed(mut child: Child, input: &[u8]) -> (Option<i32>, String, String) {
    // The binary may stop reading before the input ends.
    drop(child.stdin.take().unwrap().write_all(input));
    outcome(child)
}

pub fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> (Option<i32>, String, String) {
    feed(start(Command::new(BINARY).args(arguments), Stdio::piped()), input.as_ref())
}

pub fn solved(answer: &str) -> (Option<i32>, String, String) {
    (Some(0), answer.to_string(), String::new())
}

/// Checks for exit code 1, no output, and one line that starts with `message`.
#[track_caller]
pub fn assert_refused(input: &str, message: &str) {
    let (code, output, errors) = run(&[], input);
    assert_eq!((code, &*output, errors.lines().count()), (Some(1), "", 1), "{errors}");
    assert!(errors.starts_with(&format!("{NAME}: {message}")), "{errors}");
}

fn sample_path(number: usize, extension: &str) -> String {
    format!("{}/../../testdata/{NAME}/sample-{number}.{extension}", env!("CARGO_MANIFEST_DIR"))
}

fn sample(number: usize) -> Option<(String, String)> {
    let read = |extension| std::fs::read_to_string(sample_path(number, extension)).ok();
    read("in").zip(read("out"))
}

#[test]
fn samples_are_solved_from_a_pipe_and_from_a_file() {
    assert!(sample(1).is_some());
    for ((input, answer), number) in (1..).map_while(sample).zip(1..) {
        assert_eq!(run(&[], &input), solved(&answer));
        assert_eq!(run(&["-"], &input), solved(&answer));
        assert_eq!(run(&[&sample_path(number, "in")], ""), solved(&answer));
    }
}

#[test]
fn files_as_people_save_them_get_the_listed_results() {
    let rows = include_str!("inputs/expected.tsv").lines().map(|row| row.split('\t').collect());
    let rows: Vec<Vec<&str>> = rows.filter(|row: &Vec<&str>| row[1] == NAME).collect();
    assert!(!rows.is_empty(), "list a file for {NAME}");
    for row in rows {
        let errors = row.get(4).map_or(String::new(), |line| format!("{NAME}: {line}\n"));
        let expected = (row[2].parse().ok(), row[3].replace('|', "\n"), errors);
        let path = format!("../fastio/tests/contract/inputs/{}", row[0]);
        assert_eq!(run(&[&path], ""), expected, "{path}");
        assert_eq!(run(&[], std::fs::read(&path).unwrap()), expected, "{path}");
    }
}

#[test]
fn every_saved_form_gives_the_same_answer() {
    let (input, answer) = sample(1).unwrap();
    let crlf = input.replace('\n', "\r\n");
    let texts = [
        input.replace('\n', "\r"),
        input.replace('\n', " "),
        input.replace(' ', "\n"),
        input.trim_end().to_string(),
        format!("\n\n {}\n\n", input.replace(' ', "\t ").replace('\n', "\t\n\n")),
        input.replace(' ', "\u{A0} \u{3000}").replace('\n', "\u{200B}\n"),
        format!("+{}", input.replace(' ', " +000000000000000000000000")),
        format!("{}\x1a", input.trim_end()),
        format!("{crlf}\x1a"),
        crlf,
    ];
    for text in texts {
        let marked = format!("\u{FEFF}{text}");
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        let forms: [Vec<u8>; 4] =
            [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), marked.clone().into(), text.into()];
        forms.iter().for_each(|form| assert_eq!(run(&[], form), solved(&answer), "{form:?}"));
    }
}

#[test]
fn extra_input_earns_only_a_warning() {
    let (input, answer) = sample(1).unwrap();
    for extra in ["7\n", "the end"] {
        let (code, output, errors) = run(&[], input.clone() + extra);
        assert_eq!((code, &output, errors.lines().count()), (Some(0), &answer, 1));
        assert!(errors.starts_with(&format!("{NAME}: warning: more numbers")), "{errors}");
    }
}

#[test]
fn a_bad_count_is_refused() {
    for input in ["", "\u{FEFF}", " \x1a"] {
        assert_refused(input, "line 1, number 1: ");
        assert!(run(&[], input).2.contains("the input is empty"));
    }
    for input in ["0\n", "-1\n", "4294967297\n2\n", "1.0\n2\n"] {
        assert_refused(input, "line 1, number 1: ");
    }
}

#[test]
fn a_pipe_that_stays_open_is_answered() {
    let (input, answer) = sample(1).unwrap();
    let mut child = start(&mut Command::new(BINARY), Stdio::piped());
    let mut pipe = child.stdin.take().unwrap();
    for byte in input.bytes() {
        pipe.write_all(&[byte]).unwrap();
        std::thread::sleep(Duration::from_millis(2));
    }
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(outcome(child)));
    assert_eq!(receiver.recv_timeout(Duration::from_secs(60)), Ok(solved(&answer)));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = start(&mut Command::new(BINARY), Stdio::piped());
    drop(child.stdout.take());
    assert_eq!(feed(child, sample(1).unwrap().0.as_bytes()), solved(""));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let child = start(&mut Command::new(BINARY), full.into());
    let (code, _, errors) = feed(child, sample(1).unwrap().0.as_bytes());
    assert_eq!(code, Some(1));
    assert!(errors.starts_with(&format!("{NAME}: cannot write the answer: ")), "{errors}");
}

#[test]
#[cfg(target_os = "linux")]
fn an_endless_token_or_an_empty_promise_is_refused_in_a_small_address_space() {
    for input in ["0".repeat(1 << 20), format!("{}\n", crate::MAX_N)] {
        let mut shell = Command::new("sh");
        shell.args(["-c", "ulimit -v 65536 && exec \"$0\"", BINARY]);
        let (code, _, errors) = feed(start(&mut shell, Stdio::piped()), input.as_bytes());
        assert_eq!(code, Some(1));
        assert!(errors.contains("is too long") || errors.contains("0 found"), "{errors}");
    }
}

#[test]
fn a_count_just_above_the_limit_is_refused() {
    let (code, _, errors) = run(&[], format!("{}\n", crate::MAX_N + 1));
    assert_eq!(code, Some(1));
    assert!(
        errors.ends_with(&format!("large; expected a whole number from 1 to {}\n", crate::MAX_N))
    );
}

#[test]
fn an_unreadable_file_is_named() {
    for path in ["no such\nfile", "src"] {
        let (code, output, errors) = run(&[path], "");
        assert_eq!((code, &*output, errors.lines().count()), (Some(1), "", 1));
        assert!(errors.starts_with(&format!("{NAME}: cannot read {path:?}: ")), "{errors}");
    }
}

#[test]
fn help_version_and_bad_usage() {
    assert_eq!(run(&["--version"], ""), solved(&format!("{NAME} {}\n", env!("CARGO_PKG_VERSION"))));
    let (code, help, _) = run(&["--help"], "");
    assert!(code == Some(0) && help.contains("Input: ") && help.contains("Limits: "), "{help}");
    for arguments in [&["--fast"][..], &["a", "b"], &["-", "-"]] {
        let (code, output, errors) = run(arguments, "");
        assert_eq!((code, &*output), (Some(2), ""));
        assert!(errors.contains(&format!("usage: {NAME} ")), "{errors}");
    }
}
