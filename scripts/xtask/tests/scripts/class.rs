//! A class folder as pupils send it: nobody is missing, and no zero is the judge's fault.

use crate::common::{
    call, class, folder, install, outcome, replay, rows, write, xtask, RIGHT, XTASK,
};
use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

const RIGHT_IN_C: &str = "#include <stdio.h>\nint main() { puts(\"3\"); }";

#[test]
fn each_entry_has_a_row_and_tools_folders_add_none() {
    let home = class(&[
        ("c/ana/a.py", RIGHT),
        ("c/ana/venv/pyvenv.cfg", ""),
        ("c/ana/venv/bin/activate_this.py", ""),
        ("c/ana/cmake-build-debug/CMakeFiles/id.c", ""),
        ("c/ana/target/CACHEDIR.TAG", ""),
        ("c/ana/target/out.rs", ""),
        ("c/ben/src/Main.java", ""),
        ("c/cid/seq.cpp.txt", ""),
        ("c/dan.zip", ""),
        ("c/eva/.hidden.py", ""),
        ("c/fay/pyvenv.cfg", ""),
        ("c/fay/a.py", RIGHT),
        ("c/fay/bin/activate_this.py", ""),
        ("c/venv/pyvenv.cfg", ""),
        ("c/venv/Scripts/activate_this.py", ""),
        ("c/.git/hook.py", ""),
    ]);
    symlink("..", home.path().join("c/ana/loop")).unwrap();
    symlink("gone", home.path().join("c/ana/.#a.py")).unwrap();
    let (code, text) = call(&home, "grade c --tests sum.in");
    let expected = [
        "c/ana/a.py AC 100",
        "c/ben not graded: it holds no .cpp, .c, .rs or .py file, only src/Main.java",
        "c/cid not graded: it holds no .cpp, .c, .rs or .py file, only seq.cpp.txt",
        "c/dan.zip not graded: it is not a .cpp, .c, .rs or .py file; unpack the archive, and then remove it",
        "c/eva not graded: it holds no .cpp, .c, .rs or .py file",
        "c/fay/a.py AC 100",
        "c/venv not graded: it is a tool's folder, such as a virtual environment or a cache",
    ];
    assert_eq!((code, rows(&text)), (0, expected.map(String::from).into()), "{text}");

    // As a shell gives them for `c/*`.
    let text = call(&home, "grade c/ana/a.py c/dan.zip c/eva --tests sum.in").1;
    assert_eq!(rows(&text), [expected[0], expected[3], expected[4]]);
}

#[test]
fn a_file_that_deletes_its_own_program_is_graded_like_any_other() {
    let source =
        "#include <stdio.h>\nint main(int n, char **words) { remove(words[0]); puts(\"3\"); }";
    let home = class(&[("2.in", ""), ("2.out", "3"), ("c/a.c", source)]);
    let (code, text) = call(&home, "grade c --tests .");
    assert_eq!((code, rows(&text)), (0, vec!["c/a.c AC 100".into()]), "{text}");
}

#[test]
fn a_fault_that_is_not_the_files_gets_a_row_and_exit_1_and_the_rest_is_graded() {
    let home = class(&[("c/a.c", RIGHT_IN_C), ("c/z.py", RIGHT)]);
    let expect = |(code, text): (i32, String), start: &str| {
        let rows = rows(&text);
        assert!(code == 1 && rows.iter().any(|row| row.starts_with(start)), "{text}");
        assert_eq!(rows.last().unwrap(), "c/z.py AC 100");
    };
    let no_compiler = "c/a.c not graded: cannot compile c/a.c";
    for flags in ["-std=gnu99999", "gone.c"] {
        expect(call(&home, &format!("grade c --tests sum.in --flags {flags}")), no_compiler);
    }
    // One compiler fails on everything, and the other cannot even start.
    fs::create_dir(home.path().join("bin")).unwrap();
    for script in ["#!/bin/sh\nexit 1", "#!/bin/sh\nexec gone-compiler"] {
        write(&home.path().join("gcc.sh"), script);
        install(&home.path().join("gcc.sh"), &home.path().join("bin/gcc"));
        let line = "PATH=\"$PWD/bin:$PATH\" exec \"$0\" grade c --tests sum.in --time-limit 60";
        let mut shell = Command::new("sh");
        shell.args(["-c", line, XTASK]).current_dir(&home).env("XTASK_ROOT", home.path());
        expect(outcome(&mut shell), no_compiler);
    }
    symlink("gone", home.path().join("c/b.py")).unwrap();
    expect(call(&home, "grade c --tests sum.in"), "c/b.py not graded: cannot read c/b.py");
}

#[test]
fn a_checker_that_refuses_the_answer_gives_no_score() {
    let home = class(&[("c/a.py", RIGHT)]);
    let (code, text) = call(&home, "grade c --tests sum.in --checker false");
    assert_eq!((code, rows(&text)), (1, vec!["c/a.py FAIL -".into()]), "{text}");
    assert!(text.contains("refuses the answer too"), "{text}");
}

#[test]
fn a_checkers_wa_counts_once_it_has_accepted_anybodys_output() {
    // The answer file is empty, as Kattis allows.
    let files = [("t/1.in", ""), ("t/1.ans", ""), ("ck", r#"test "$(cat "$2")" = 3"#)];
    let home =
        folder(&[&files[..], &[("c/a/s.py", "print(4)"), ("c/z/s.py", "print(5)")]].concat());
    let grade = |options: &str| {
        let (code, text) = call(&home, &format!("grade c --tests t --checker 'sh ck' {options}"));
        (code, rows(&text).join(", "))
    };
    assert_eq!(grade(""), (1, "c/a/s.py FAIL -, c/z/s.py FAIL -".into()));
    write(&home.path().join("c/m/s.py"), RIGHT);
    assert_eq!(grade(""), (0, "c/a/s.py WA 0, c/m/s.py AC 100, c/z/s.py WA 0".into()));
    assert_eq!(grade("--pupil a"), (0, "c/a/s.py WA 0".into()));
}

#[test]
#[cfg(target_os = "linux")]
fn a_printed_command_shows_the_same_verdict() {
    let table = "import os\nprint(open(os.path.dirname(__file__) + '/../' + 'tab' + 'le').read())";
    let home = class(&[
        ("lib/v.h", RIGHT_IN_C),
        ("lib/four", "4"),
        ("c/a/s.c", "#include \"../../lib/v.h\""),
        ("c/b/s.c", "int main( {}"),
        ("c/d/src/s.py", table),
        ("c/d/table", "4"),
        ("c/imports.py", "import right"),
        ("c/lacks.py", "import not_installed"),
        ("c/right.py", RIGHT),
    ]);
    let reader = format!("print(open({:?}).read())", home.path().join("lib/four"));
    write(&home.path().join("c/e/s.py"), &reader);
    for (option, commands, loose) in [("", 2, 1), ("--unconfined", 3, 0)] {
        let text = call(&home, &format!("grade c --tests sum.in {option}")).1;
        assert_eq!(text.matches("check.sh").count(), commands, "{text}");
        assert_eq!(text.matches("it shares its folder").count(), loose, "{text}");
        for failure in text.split("\n\n").filter(|part| part.contains("check.sh")) {
            let said = replay(&home, failure.lines().last().unwrap()).1;
            let verdict = &failure.split_once(": ").unwrap().1[..2];
            let start = if verdict == "CE" { "error: c/b/s.c does not compile" } else { verdict };
            assert!(said.starts_with(start), "{failure}\n{said}");
        }
    }
}

#[test]
fn a_failure_hints_at_files_and_at_what_the_input_hides() {
    let reopen = "#include <stdio.h>\nint main() { freopen(\"a.in\", \"r\", stdin); \
                  freopen(\"a.out\", \"w\", stdout); return STATUS; }";
    for status in [0, 3] {
        let home = class(&[("a.c", reopen)]);
        let text = call(&home, &format!("grade a.c --tests sum.in --flags -DSTATUS={status}")).1;
        assert!(text.contains("pass --files NAME"), "{text}");
    }
    for (input, hint) in [
        ("1 2\r\n", Some("CRLF line ends,")),
        ("\u{FEFF}1 2\n", Some("a byte-order mark,")),
        ("\u{FEFF}1 2\r", Some("a byte-order mark and CR line ends,")),
        ("1\u{A0}2\n", Some("a no-break space,")),
        ("1 2\n", None),
    ] {
        let home = folder(&[("a.in", input), ("a.out", "4"), ("a.py", RIGHT)]);
        for line in ["grade a.py --tests .", "check --source a.py --tests ."] {
            let text = call(&home, line).1;
            let said = text
                .split_once("the input has ")
                .map(|(_, rest)| rest.split(" which").next().unwrap());
            assert_eq!(said, hint, "{text}");
        }
    }
}

#[test]
fn the_printed_command_takes_any_name_and_every_option() {
    let home = class(&[("-a.py", "print(7, file=open('x.out', 'w'))")]);
    let options = "--flags -DEVAL --rust-flags '--edition 2024' --files x --memory-limit 99 \
                   --tolerance 0.01 --tokens";
    let words = shlex::split(options).unwrap();
    let mut grade = vec!["grade", "--tests", "sum.in", "--time-limit", "60", "--csv", "t.csv"];
    grade.extend(words.iter().map(String::as_str).chain(["--", "-a.py"]));
    let text = xtask(home.path(), &grade).1;
    let line = text.lines().last().unwrap();
    let printed = shlex::split(line).unwrap();
    assert!(words.iter().all(|word| printed.contains(word)), "{line}");
    assert!(replay(&home, line).1.contains("expected 3, found 7"), "{line}");
}

#[test]
#[cfg(target_os = "linux")]
fn names_that_are_no_text_are_graded_told_apart_and_replayed() {
    use crate::common::shell;
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    let home = class(&[]);
    let place = |bytes: &[u8]| home.path().join(OsStr::from_bytes(bytes));
    write(&place(b"c/\xAC/\xE8.rs"), "mod sum; fn main() { println!(\"{}\", sum::SUM) }");
    write(&place(b"c/\xAC/sum/mod.rs"), "pub const SUM: u8 = 3;");
    write(&place(b"c/\xAD/\xE8.rs"), "fn main() { println!(\"4\") }");
    write(&place(b"c/\x1b[2J'$x\t/a.py"), "print(5)");
    write(&place(b"c/\x1b[2J'$x\t/\x1b[2J.txt"), "");
    write(&place(b"t/\x1b[2J\xFF.in"), "1 2");
    write(&place(b"t/\x1b[2J\xFF.out"), "3");
    write(&place(b"t/\x1b[2J"), "");
    let (code, text) = call(&home, "grade c --tests t");
    assert!(code == 0 && !text.contains('\x1b'), "{text}");
    for row in [r"c/\xac/\xe8.rs AC 100", r"c/\xad/\xe8.rs WA 0", r"c/\u{1b}[2J'$x\t/a.py WA 0"] {
        assert!(rows(&text).contains(&row.into()), "{row}: {text}");
    }
    write(&home.path().join("check"), &format!("#!/bin/sh\nexec '{XTASK}' check \"$@\""));
    fs::create_dir(home.path().join("scripts")).unwrap();
    install(&home.path().join("check"), &home.path().join("scripts/check.sh"));
    let calls = text.lines().filter(|line| line.contains("check.sh") && !line.contains("mod.rs"));
    let said = String::from_iter(calls.map(|line| shell(&home, line).1));
    assert!(
        said.contains("found 4") && said.contains("found 5") && !said.contains('\x1b'),
        "{said}"
    );
}

#[test]
fn a_wide_name_keeps_the_columns_straight() {
    let home = class(&[("李小龙.py", RIGHT), ("Ana.py", RIGHT)]);
    let text = call(&home, "grade Ana.py 李小龙.py --tests sum.in").1;
    assert!(text.ends_with("\nAna.py      AC    100\n李小龙.py   AC    100\n"), "{text}");
}
