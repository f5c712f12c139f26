//! The command-line contract of `fastio::Program`, on the example `sum`.

// No judge compiles a test.
#![allow(clippy::incompatible_msrv)]

use fastio::testing::{feed, solved, start, wait, Binary, Ending};
use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::time::Duration;

const INPUT: &str = "3\n10 42 1000000000000\n";
const ANSWER: &str = "1000000000052\n";

/// Cargo gives a test no path to an example, and may not have built it. So this asks for both.
fn sum() -> &'static str {
    static PATH: OnceLock<String> = OnceLock::new();
    PATH.get_or_init(|| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--quiet", "--example", "sum", "--message-format=json"]);
        cargo.args((!cfg!(feature = "itoa")).then_some("--no-default-features"));
        let messages =
            String::from_utf8(cargo.stderr(Stdio::inherit()).output().unwrap().stdout).unwrap();
        let path = messages.split_once("\"executable\":\"").unwrap().1;
        path.split_once("\",").unwrap().0.replace("\\\\", "\\")
    })
}

fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Ending {
    Binary(sum()).run(arguments, input)
}

fn run_on(input: impl Into<Stdio>) -> Ending {
    let mut sum = Command::new(sum());
    wait(sum.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
}

#[test]
fn a_flag_reaches_the_solution_and_a_dash_is_standard_input() {
    assert_eq!(run(&["-", "--singly"], INPUT), solved(ANSWER));
    assert!(run(&["--singly"], "2 1").2.starts_with("sum: line 1, number 3: a term is missing;"));
}

#[test]
fn files_as_people_save_them_get_the_listed_results() {
    for row in include_str!("inputs/expected.tsv").lines().skip(1) {
        let row: Vec<&str> = row.split('\t').collect();
        let output = if row[2].is_empty() { String::new() } else { format!("{}\n", row[2]) };
        let errors = row.get(3).map_or(String::new(), |line| format!("sum: {line}\n"));
        let expected = (row[1].parse().ok(), output, errors);
        let path = format!("tests/inputs/{}", row[0]);
        assert_eq!(run(&[&path], ""), expected, "{path}");
        assert_eq!(run(&[], std::fs::read(&path).unwrap()), expected, "{path}");
    }
}

#[test]
fn every_saved_form_gives_the_same_answer() {
    let crlf = INPUT.replace('\n', "\r\n");
    let texts = [
        INPUT.replace('\n', "\r"),
        INPUT.replace('\n', " "),
        INPUT.replace(' ', "\n"),
        INPUT.trim_end().to_string(),
        format!("\n\n {}\n\n", INPUT.replace(' ', "\t ").replace('\n', "\t\n\n")),
        INPUT.replace(' ', "\u{A0} \u{3000}").replace('\n', "\u{200B}\n"),
        format!("+{}", INPUT.replace(' ', " +000000000000000000000000")),
        format!("{}\x1a", INPUT.trim_end()),
        format!("{crlf}\x1a"),
        crlf,
    ];
    for text in texts {
        let marked = format!("\u{FEFF}{text}");
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        let forms: [Vec<u8>; 4] =
            [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), marked.clone().into(), text.into()];
        forms.iter().for_each(|form| assert_eq!(run(&[], form), solved(ANSWER), "{form:?}"));
    }
}

const EXTRA: &str = "is more than was announced; expected the end of the input\n";

#[test]
fn anything_after_the_last_number_is_refused() {
    for (extra, place) in [
        ("7\n", "line 3, number 5: \"7\""),
        ("\nthe end", "line 4, number 5: \"the\""),
        (INPUT, "line 3, number 5: \"3\""),
        ("\x1b[2J", "line 3, number 5: \"\\u{1b}[2J\""),
    ] {
        Binary(sum()).assert_refuses(&format!("{INPUT}{extra}"), &format!("{place} {EXTRA}"));
    }
}

#[test]
fn a_file_is_checked_to_its_end_wherever_the_numbers_stop() {
    let path = format!("{}/checked-to-its-end.in", env!("CARGO_TARGET_TMPDIR"));
    let refused = (Some(1), String::new(), format!("sum: line 2, number 3: \"7\" {EXTRA}"));
    // With its mark, the first test in UTF-16 fills 65,536 bytes at a length of 32,767.
    for len in [4, 4096, 32_766, 32_767, 32_768, 65_535, 65_536, 65_537, 131_072, 3 << 20] {
        let blanks = " ".repeat(len - 4);
        for first in [format!("1 {blanks}5\n"), format!("1 5{blanks}\n")] {
            for (rest, expected) in [("7", &refused), (" \r\n\x1a", &solved("5\n"))] {
                let text = format!("{first}{rest}");
                let marked = format!("\u{FEFF}{text}");
                let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
                for bytes in [text.into_bytes(), utf16] {
                    std::fs::write(&path, bytes).unwrap();
                    assert_eq!(&run(&[&path], ""), expected, "{len}");
                    assert_eq!(&run_on(std::fs::File::open(&path).unwrap()), expected, "{len}");
                }
            }
        }
    }
}

/// A socket stands for the pipe, as it holds more than one read takes.
#[test]
#[cfg(target_os = "linux")]
fn an_open_pipe_is_checked_past_a_full_read_and_is_left_blocking() {
    use std::os::{fd::AsRawFd, fd::OwnedFd, unix::net::UnixStream};
    for (rest, code) in [("", 0), ("\n", 0), ("7", 1)] {
        let (input, mut pipe) = UnixStream::pair().unwrap();
        write!(pipe, "1 {}5\n{rest}", " ".repeat(65_532)).unwrap();
        let facts = || std::fs::read(format!("/proc/self/fdinfo/{}", input.as_raw_fd())).unwrap();
        let before = facts();
        let (found, output, _) = run_on(OwnedFd::from(input.try_clone().unwrap()));
        assert_eq!((found, output.is_empty()), (Some(code), code == 1), "{rest:?}");
        assert_eq!(facts(), before);
    }
}

#[test]
fn a_main_that_drops_the_exit_code_gets_a_warning() {
    let main = "fn main() { fastio::Program { name: \"\", version: \"\", help: \"\", flags: &[], \
                answer: |_, _, _| Ok(()) }.run(); }";
    let folder = format!("{}/dropped-code", env!("CARGO_TARGET_TMPDIR"));
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(format!("{folder}/main.rs"), main).unwrap();
    let rustc = |arguments: &[&str]| {
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2021", "--emit=metadata"]).args(arguments).current_dir(&folder);
        let (code, _, errors) = wait(start(&mut rustc, Stdio::piped()));
        assert_eq!(code, Some(0), "{errors}");
        errors
    };
    let library = concat!(env!("CARGO_MANIFEST_DIR"), "/src/lib.rs");
    rustc(&[library, "--crate-type=lib", "--crate-name=fastio"]);
    let errors = rustc(&["main.rs", "--extern=fastio=libfastio.rmeta"]);
    assert!(errors.contains("return it from `main`"), "{errors}");
}

#[test]
fn a_bad_count_is_refused() {
    for input in ["", "\u{FEFF}", " \x1a"] {
        Binary(sum()).assert_refuses(input, "line 1, number 1: ");
        assert!(run(&[], input).2.contains("the input is empty"));
    }
    for input in ["0\n", "-1\n", "4294967297\n2\n", "1.0\n2\n"] {
        Binary(sum()).assert_refuses(input, "line 1, number 1: ");
    }
}

#[test]
fn a_pipe_that_stays_open_is_answered() {
    let mut child = start(&mut Command::new(sum()), Stdio::piped());
    let mut pipe = child.stdin.take().unwrap();
    for byte in INPUT.bytes() {
        pipe.write_all(&[byte]).unwrap();
        std::thread::sleep(Duration::from_millis(2));
    }
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(wait(child)));
    assert_eq!(receiver.recv_timeout(Duration::from_secs(60)), Ok(solved(ANSWER)));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = start(&mut Command::new(sum()), Stdio::piped());
    drop(child.stdout.take());
    assert_eq!(feed(child, INPUT.as_bytes()), solved(""));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let child = start(&mut Command::new(sum()), full.into());
    let (code, _, errors) = feed(child, INPUT.as_bytes());
    assert_eq!(code, Some(1));
    assert!(errors.starts_with("sum: cannot write the answer: "), "{errors}");
}

#[test]
#[cfg(target_os = "linux")]
fn an_endless_token_or_an_empty_promise_is_refused_in_a_small_address_space() {
    for input in ["0".repeat(1 << 20), "1000000000\n".to_string()] {
        let mut shell = Command::new("sh");
        shell.args(["-c", "ulimit -v 65536 && exec \"$0\"", sum()]);
        let (code, _, errors) = feed(start(&mut shell, Stdio::piped()), input.as_bytes());
        assert_eq!(code, Some(1));
        assert!(errors.contains("is too long") || errors.contains("0 found"), "{errors}");
    }
}

#[test]
fn an_unreadable_file_is_named() {
    for path in ["no such\nfile", "src"] {
        let (code, output, errors) = run(&[path], "");
        assert_eq!((code, &*output, errors.lines().count()), (Some(1), "", 1));
        assert!(errors.starts_with(&format!("sum: cannot read {path:?}: ")), "{errors}");
    }
}

#[test]
fn help_version_and_bad_usage() {
    assert_eq!(run(&["--version"], ""), solved("sum 1.0\n"));
    let (code, help, _) = run(&["--help"], "");
    assert!(code == Some(0) && help.contains("Input: ") && help.contains("Limits: "), "{help}");
    for arguments in [&["--fast"][..], &["a", "b"], &["-", "-"]] {
        let (code, output, errors) = run(arguments, "");
        assert_eq!((code, &*output), (Some(2), ""));
        assert!(errors.contains("usage: sum "), "{errors}");
    }
}
