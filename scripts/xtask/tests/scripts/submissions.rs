//! The committed files in `crates/*/submit/`.

use crate::checkout::Checkout;
use crate::common::{compile, folder, outcome, project_file, replaced, root, xtask, PATIENT};
use std::fs::{self, File};
use std::process::{Command, Stdio};

/// Each with its crate and its NAME.
const FILES: [(&str, &str, &str); 5] = [
    ("cokolade", "cokolade", "cokolade"),
    ("good-sequences", "good-sequences", "good-sequences"),
    ("good-sequences-boi", "good-sequences", "good-sequences-boi"),
    ("prahova-valley", "prahova-valley", "prahova-valley"),
    ("prahova-valley-30k", "prahova-valley", "prahova-valley"),
];

fn text(file: &str, krate: &str) -> String {
    project_file(&format!("crates/{krate}/submit/{file}.rs"))
}

#[test]
fn they_are_fresh_and_open_with_a_summary() {
    let (code, said) = xtask(&root(), &["bundle", "--verify"]);
    assert_eq!(code, 0, "{said}");
    for (file, krate, _) in FILES {
        let is_commented = said.contains(&format!("{file}.rs: layout: commented;"));
        assert_eq!(is_commented, !file.ends_with("30k"), "{said}");
        let text = text(file, krate);
        let header = text.split_once("\n\n").unwrap().0;
        let editorial = format!("crates/{krate}/README.md");
        let fastest = format!("crates/{krate}/FASTEST.md");
        let order = match file {
            "prahova-valley-30k" => {
                let readable = "The file to read is crates/prahova-valley/submit/prahova-valley.rs";
                vec![readable, "// Task: ", "// Method: ", &editorial, "rustc -O"]
            }
            _ => vec!["// Task: ", "// Method: ", &editorial, &fastest, "left out", "rustc -O"],
        };
        assert!(order.iter().map(|part| header.find(part).expect(part)).is_sorted(), "{file}");
    }
}

#[test]
fn a_commented_one_has_the_solver_as_written_and_the_reasons_for_unsafe() {
    let text = text("prahova-valley", "prahova-valley");
    let order = ["\nfn main", "\nmod solver {", "\npub mod fastio {"];
    assert!(order.map(|part| text.find(part).expect(part)).is_sorted());
    // All of this file is in use, and it has short blocks, links and a drawing.
    let source = project_file("crates/prahova-valley/src/solver/needs.rs");
    let mut lines = text.lines().map(str::trim);
    for line in source.lines().map(str::trim).filter(|line| !line.contains("```")) {
        assert!(!line.is_ascii() || lines.any(|other| other == line), "{line}");
    }

    let fastio = text.split_once(order[2]).unwrap().1;
    for (code, reason) in [("unsafe {", "// SAFETY: "), ("unsafe fn", "/// # Safety")] {
        let count = fastio.matches(code).count();
        assert!(count > 0 && count == fastio.matches(reason).count(), "{code}");
    }
}

#[test]
fn a_comment_of_any_length_leaves_the_files_within_their_limits() {
    let checkout = Checkout::fresh();
    let comment = "// Some more words.\n".repeat(1000);
    checkout.edit(
        "crates/cokolade/src/solver/mod.rs",
        "\nmod gap;",
        &format!("\n{comment}mod gap;"),
    );
    let update =
        format!("{} bundle cokolade --update && bundle cokolade --verify", checkout.quickly());
    checkout.expect(0, &update, " of 30000 bytes");
}

#[test]
fn a_student_may_unwrap_and_print_any_result() {
    let count =
        [("let n = input", "let n = dbg!(input"), ("ACCEPTED_N)?;", "ACCEPTED_N)).unwrap();")];
    let scanner = [
        ("scanner.solve()?", "dbg!(scanner.solve()).expect(\"a V\")"),
        ("scanner.extend(batch)", "dbg!(scanner.extend(batch))"),
    ];
    for (name, more) in
        [("cokolade", &[][..]), ("good-sequences", &[]), ("prahova-valley", &scanner)]
    {
        let mut text = text(name, name);
        for (old, new) in count.iter().chain(more) {
            text = replaced(&text, old, new);
        }
        let home = folder(&[("it.rs", &text)]);
        let mut rustc = Command::new("rustc");
        let (code, said) = outcome(rustc.args(["--emit=metadata", "it.rs"]).current_dir(&home));
        assert_eq!(code, 0, "{name}: {said}");
    }
}

#[test]
fn each_builds_alone_passes_its_stored_cases_and_takes_only_what_a_judge_sends() {
    for (file, krate, name) in FILES {
        let home = folder(&[]);
        let tests = root().join("testdata").join(name);
        compile(home.path(), "it", &text(file, krate));
        let check = ["check", "--tests", tests.to_str().unwrap(), "--run", "./it"];
        let (code, said) = xtask(home.path(), &[&check[..], &PATIENT].concat());
        assert_eq!(code, 0, "{file}: {said}");

        let it = || Command::new(home.path().join("it"));
        let [input, answer] =
            ["in", "out"].map(|e| fs::read_to_string(tests.join(format!("sample-1.{e}"))).unwrap());
        let run = |bytes: &[u8], arguments: &[&str], output: Stdio| {
            fs::write(home.path().join("input"), bytes).unwrap();
            let input = File::open(home.path().join("input")).unwrap();
            let ending = it().args(arguments).stdin(input).stdout(output).output().unwrap();
            let [output, errors] = [ending.stdout, ending.stderr].map(String::from_utf8);
            (ending.status.code().unwrap(), output.unwrap(), errors.unwrap())
        };
        let saved = format!("\u{FEFF}{}\x1a", input.replace('\n', "\r\n"));
        for good in [&saved, &format!("{input}7\n"), &format!("{input}the \u{E9}nd")] {
            let ending = run(good.as_bytes(), &[], Stdio::piped());
            assert_eq!(ending, (0, answer.clone(), String::new()), "{file}");
        }

        let assert_refuses = |bytes: &[u8], arguments: &[&str], expected: i32, start: &str| {
            let (code, output, errors) = run(bytes, arguments, Stdio::piped());
            assert_eq!((code, &*output, errors.lines().count()), (expected, "", 1), "{errors}");
            assert!(errors.starts_with(&format!("{name}: {start}")), "{errors}");
        };
        for third in ["", "x", "-1", "18446744073709551619", "\u{A0}3", "3\u{200B}", "\x1a3"] {
            assert_refuses(format!("2 3 {third}").as_bytes(), &[], 1, "number 3: ");
        }
        let utf16: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_refuses(&utf16, &[], 1, "number 1: ");
        for argument in ["--boi", "--help", "-", "it.rs", ""] {
            assert_refuses(input.as_bytes(), &[argument], 2, "a submission takes no arguments");
        }

        let unwritable = File::open("/dev/null").unwrap();
        assert_eq!(run(input.as_bytes(), &[], unwritable.into()).0, 1, "{file}");
        let (closed, _) = std::os::unix::net::UnixStream::pair().unwrap();
        closed.shutdown(std::net::Shutdown::Write).unwrap();
        let ending = run(input.as_bytes(), &[], std::os::fd::OwnedFd::from(closed).into());
        assert_eq!(ending, (0, String::new(), String::new()));
    }
}
