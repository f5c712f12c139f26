//! The committed files in `crates/*/submit/`.

use crate::checkout::Checkout;
use crate::common::{compile, folder, outcome, project_file, replaced, root, xtask, PATIENT};
use std::fs::{self, File};
use std::process::Command;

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
        let text = text(file, krate);
        let header = text.split_once("\n\n").unwrap().0;
        let editorial = format!("crates/{krate}/README.md");
        let fastest = format!("crates/{krate}/FASTEST.md");
        let order = ["// Task: ", "// Method: ", &editorial, &fastest, "left out", "rustc -O"];
        assert!(order.map(|part| header.find(part).expect(part)).is_sorted(), "{file}");
    }
}

/// A submission in the layout that drops only `fastio`'s comments. The committed files have it as long
/// as they fit their limits, which no test demands.
fn readable(checkout: &Checkout, name: &str) -> String {
    let bundle = |room: usize, layout: &str| {
        let command = format!("{} bundle {name} --max-bytes {room}", checkout.quickly());
        checkout.expect(0, &command, layout);
        checkout.read(&format!("target/submit/{name}.rs"))
    };
    let commented = bundle(usize::MAX, "layout: commented;");
    bundle(commented.replace('\n', "\r\n").len() - 1, "layout: without comments in fastio;")
}

#[test]
fn a_readable_one_has_the_solver_as_written_and_the_reasons_for_unsafe() {
    let text = readable(&Checkout::fresh(), "prahova-valley");
    let order = ["\nfn main", "\nmod solver {", "\npub mod fastio {"];
    assert!(order.map(|part| text.find(part).expect(part)).is_sorted());
    // All of this file is in use, and it has short blocks, links and a drawing.
    let source = project_file("crates/prahova-valley/src/solver/needs.rs");
    let mut lines = text.lines().map(str::trim);
    for line in source.lines().map(str::trim).filter(|line| !line.contains("```")) {
        assert!(!line.is_ascii() || lines.any(|other| other == line), "{line}");
    }

    let fastio = text.split_once(order[2]).unwrap().1;
    assert!(!fastio.contains("//!"));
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
    let checkout = Checkout::fresh();
    for (name, more) in
        [("cokolade", &[][..]), ("good-sequences", &[]), ("prahova-valley", &scanner)]
    {
        checkout.expect(
            0,
            &format!("{} bundle {name} --max-bytes 9999999", checkout.quickly()),
            "",
        );
        let mut text = checkout.read(&format!("target/submit/{name}.rs"));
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
fn each_builds_alone_passes_its_stored_cases_and_keeps_the_command_line() {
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
        let pasted = format!("\u{FEFF}{}\x1a", input.replace(' ', "\u{A0}").replace('\n', "\r\n"));
        let utf16: Vec<u8> = pasted.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let on = |bytes: &[u8]| {
            fs::write(home.path().join("input"), bytes).unwrap();
            outcome(it().arg(home.path().join("input")))
        };
        assert_eq!([on(&utf16), on(pasted.as_bytes())], [(0, answer.clone()), (0, answer.clone())]);
        let warning =
            format!("{name}: warning: more numbers than announced; the rest is ignored\n");
        assert_eq!(on(format!("{input}7\n").as_bytes()), (0, warning + &answer));
        assert_eq!(on(format!("{input}\x1a7\n").as_bytes()), (0, answer.clone()));
        for bad in ["2 3", "2 3 x", "2 3 -1", "2 3 18446744073709551619"] {
            let (code, said) = on(bad.as_bytes());
            assert!(
                code == 1
                    && said.starts_with(&format!("{name}: number 3: "))
                    && said.lines().count() == 1,
                "{said}"
            );
        }
        for (argument, code) in
            [("--help", 0), ("-h", 0), ("--version", 0), ("--fast", 2), ("gone", 1), (".", 1)]
        {
            assert_eq!(outcome(it().arg(argument)).0, code, "{file} {argument}");
        }
        let sample = tests.join("sample-1.in");
        let unwritable = File::open("/dev/null").unwrap();
        assert_eq!(outcome(it().arg(&sample).stdout(unwritable)).0, 1, "{file}");
        let (closed, _) = std::os::unix::net::UnixStream::pair().unwrap();
        closed.shutdown(std::net::Shutdown::Write).unwrap();
        assert_eq!(
            outcome(it().arg(&sample).stdout(std::os::fd::OwnedFd::from(closed))),
            (0, String::new())
        );
    }
}
