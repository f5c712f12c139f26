//! The committed files in `crates/*/submit/`.

use crate::common::{compile, folder, outcome, root, xtask, PATIENT};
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
    fs::read_to_string(root().join(format!("crates/{krate}/submit/{file}.rs"))).unwrap()
}

#[test]
fn they_are_fresh_and_laid_out_for_reading() {
    let (code, said) = xtask(&root(), &["bundle", "--verify"]);
    assert_eq!(code, 0, "{said}");
    for (file, krate, _) in FILES {
        let text = text(file, krate);
        let editorial = format!("crates/{krate}/README.md");
        let order = [
            "// Task: ",
            "// Method: ",
            &editorial,
            "left out",
            "rustc -O",
            "fn main",
            "mod solver",
            "mod fastio",
        ];
        // A packed line may break at any space.
        let unbroken = text.replace('\n', " ");
        assert!(order.map(|part| unbroken.find(part).unwrap()).is_sorted(), "{file}");
        assert!(!["```", "[`", "bundle"].iter().any(|part| text.contains(part)), "{file}");
        if file == "prahova-valley" {
            assert!(text.contains("//! Buffered output.") && text.contains("// SAFETY: "));
        }
        if !file.ends_with("30k") {
            assert!(text.contains("\nmod solver {\n//! "), "{file}");
            assert_eq!(text.matches("unsafe {").count(), text.matches("// SAFETY: ").count());
        }
    }
}

#[test]
fn a_student_may_unwrap_and_print_any_result() {
    for (file, krate, _) in FILES.into_iter().filter(|(file, ..)| !file.ends_with("30k")) {
        let text = text(file, krate).replace("let n = input", "let n = dbg!(input");
        let text = text.replace("ACCEPTED_N)?;", "ACCEPTED_N)).unwrap();");
        let text = text.replace("scanner.solve()?", "dbg!(scanner.solve()).expect(\"a V\")");
        let text = text.replace("scanner.extend(batch)", "dbg!(scanner.extend(batch))");
        let home = folder(&[("it.rs", &text)]);
        let mut rustc = Command::new("rustc");
        let (code, said) = outcome(rustc.args(["--emit=metadata", "it.rs"]).current_dir(&home));
        assert!(code == 0 && text.contains("dbg!"), "{file}: {said}");
    }
}

#[test]
fn each_builds_alone_passes_its_stored_cases_and_keeps_the_command_line() {
    for (file, krate, name) in FILES {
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
