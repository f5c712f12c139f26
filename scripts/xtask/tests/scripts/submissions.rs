//! The committed files in `crates/*/submit/`.

use crate::common::{compile, folder, outcome, root, xtask, PATIENT};
use std::fs::{self, File};
use std::process::Command;

/// Each with its crate, its NAME, and whether it is one of the small ones.
const FILES: [(&str, &str, &str, bool); 5] = [
    ("cokolade", "cokolade", "cokolade", true),
    ("good-sequences", "good-sequences", "good-sequences", true),
    ("good-sequences-boi", "good-sequences", "good-sequences-boi", true),
    ("prahova-valley", "prahova-valley", "prahova-valley", false),
    ("prahova-valley-30k", "prahova-valley", "prahova-valley", false),
];

fn text(file: &str, krate: &str) -> String {
    fs::read_to_string(root().join(format!("crates/{krate}/submit/{file}.rs"))).unwrap()
}

#[test]
fn they_are_fresh_short_and_laid_out_for_reading() {
    let (code, said) = xtask(&root(), &["bundle", "--verify"]);
    assert_eq!(code, 0, "{said}");
    for (file, krate, _, is_small) in FILES {
        let (text, is_packed) = (text(file, krate), file.ends_with("30k"));
        let limit = if is_small || is_packed { 30_000 } else { 50_000 };
        assert!(text.replace('\n', "\r\n").len() <= limit, "{file}");
        assert!(
            is_packed || said.contains(&format!("{file}.rs: layout: commented; lean")),
            "{said}"
        );
        let order = [
            "// Task: ",
            "// Method: ",
            "// Generated from",
            "rustc -O",
            "fn main",
            "mod solver",
            "mod fastio",
        ];
        // A packed line may break at any space.
        let unbroken = text.replace('\n', " ");
        assert!(order.map(|part| unbroken.find(part).unwrap()).is_sorted(), "{file}");
        let plumbing = text.len() - text.find("// Input and output.").unwrap();
        assert!(!is_small || plumbing <= 8000 && !text.contains("unsafe"), "{file}: {plumbing}");
    }
}

#[test]
fn each_builds_alone_passes_its_stored_cases_and_keeps_the_command_line() {
    for (file, krate, name, _) in FILES {
        let (home, tests) = (folder(&[]), root().join("testdata").join(name));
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
        let (sample, unwritable) = (tests.join("sample-1.in"), File::open("/dev/null").unwrap());
        assert_eq!(outcome(it().arg(&sample).stdout(unwritable)).0, 1, "{file}");
        let (closed, _) = std::os::unix::net::UnixStream::pair().unwrap();
        closed.shutdown(std::net::Shutdown::Write).unwrap();
        assert_eq!(
            outcome(it().arg(&sample).stdout(std::os::fd::OwnedFd::from(closed))),
            (0, String::new())
        );
    }
}
