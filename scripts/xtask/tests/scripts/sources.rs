//! How a source file is built, and what a compile error shows.

use crate::common::{
    call, check_here, eventually, files, folder, interruptible, outcome, rows, shell, write, RIGHT,
    SUM,
};
use std::fs;
use std::process::Command;

#[test]
fn a_source_file_is_compiled_or_run_and_a_compile_error_runs_no_test() {
    for (file, source) in [
        ("my sum.c", "#include <stdio.h>\n#include <math.h>\nint main() { double a; scanf(\"%lf\", &a); printf(\"%g\\n\", cbrt(27 * a)); }"),
        ("sum.cpp", "#include <cstdio>\nconsteval int three() { return 2 + ONLINE_JUDGE; }\nint main() { std::printf(\"%d\\n\", three()); }"),
        ("my sum.rs", "fn main() { println!(\"{}\", u8::try_from(3).unwrap()); }"),
        ("sum.py", "print(sum(map(int, input().split())))"),
    ] {
        let home = folder(&[SUM[0], SUM[1], (file, source)]);
        let before = files(&home);
        check_here(0, &home, &["--source", file], "\n1 passed, 0 failed\n");
        assert_eq!(files(&home), before);
        check_here(2, &home, &["--run", &shlex::try_quote(file).unwrap()], "pass --source ");

        fs::write(home.path().join(file), "int main( oops").unwrap();
        let text = check_here(1, &home, &["--source", file], "does not compile");
        assert!(text.contains("oops") && !text.contains("passed"), "{text}");
    }
    check_here(2, &folder(&SUM), &["--source", "sum.java"], "use --run");
    check_here(1, &folder(&SUM), &["--source", "gone.c"], "cannot read gone.c");
}

#[test]
fn flags_follow_our_own() {
    let source = "#include <cstdio>\nint main() { std::printf(\"%d\\n\", __cplusplus == 201703 ? EVAL + TWO : 0); }";
    let home = folder(&[SUM[0], SUM[1], ("s.cpp", source), ("s.py", "print(3)")]);
    let flags = ["--flags", "-std=gnu++17 -DEVAL '-DTWO=1 + 1'"];
    for file in ["s.cpp", "s.py"] {
        check_here(0, &home, &[&["--source", file], &flags[..]].concat(), "1 passed");
    }
    check_here(2, &home, &["--run", "echo 3", "--flags", "-O0"], "--flags");
    check_here(2, &home, &["--source", "s.cpp", "--flags", "'-O0"], "a quote is not closed");
}

#[test]
fn a_compile_error_takes_about_a_screen_and_starts_at_its_cause() {
    let home = folder(&SUM);
    let warnings = "#warning noise\n".repeat(50);
    let utf16: Vec<u8> =
        "\u{FEFF}int main() {}\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (file, source, cause) in [
        (
            "a.cpp",
            format!("{warnings}#include <iostream>\nint main() {{ std::cin << 1; }}").into_bytes(),
            "a.cpp:52:",
        ),
        (
            "b.cpp",
            b"#include <set>\nstruct P {};\nint main() { std::set<P>().insert(P()); }".into(),
            "b.cpp:3:",
        ),
        (
            "c.c",
            format!("{warnings}int f(void); int main() {{ return f(); }}").into(),
            "undefined reference",
        ),
        ("d.cpp", utf16, "saved as UTF-16"),
        ("e.py", b"print(3)\n\n# \xD6\xD0\xCE\xC4\n".into(), "Non-UTF-8"),
    ] {
        fs::write(home.path().join(file), source).unwrap();
        let text = check_here(1, &home, &["--source", file], cause);
        assert!(text.contains("does not compile") && !text.contains("noise"), "{text}");
        assert!(text.lines().count() <= 24 && text.len() < 4500, "{text}");
    }
    fs::write(home.path().join("e.py"), b"# coding: gbk\nprint(3) # \xD6\xD0\xCE\xC4\n").unwrap();
    check_here(0, &home, &["--source", "e.py"], "1 passed");
}

#[test]
fn a_script_imports_its_neighbours_and_does_not_itself_hide_a_standard_module() {
    let main = "import heapq, queue\nprint(heapq.nlargest(1, queue.ALL)[0])";
    let home = folder(&[
        SUM[0],
        SUM[1],
        ("me/-a b.py", "import queue\nprint(queue.ALL[1])"),
        ("me/heapq.py", main),
        ("me/queue.py", "ALL = [1, 3]"),
    ]);
    for file in ["me/-a b.py", "me/heapq.py"] {
        check_here(0, &home, &["--source", file], "1 passed");
        check_here(0, &home, &["--source", file, "--unconfined"], "1 passed");
    }
    assert_eq!(home.path().join("me").read_dir().unwrap().count(), 3);
}

#[test]
fn a_script_finds_the_files_around_it_and_none_in_its_working_directory() {
    let start = "import os, pathlib, sys\nhere = os.path.dirname(__file__)\n\
                 assert not os.path.exists('table.txt')\nopen(here + '/log', 'x')\n";
    let scripts = [
        ("c/a/s.py", "print(open(here + '/table.txt').read())"),
        ("c/b/s.py", "print((pathlib.Path(__file__).resolve().parent / 'table.txt').read_text())"),
        ("c/d/s.py", "print(open(sys.path[0] + '/table.txt').read())"),
        ("c/e/src/s.py", "sys.path.append(here + '/..')\nfrom lib import util"),
        ("c/f/s.py", "import queue"),
    ];
    let home = folder(&[SUM[0], SUM[1], ("c/e/lib/util.py", RIGHT), ("c/f/queue.py", RIGHT)]);
    for (file, text) in scripts {
        write(&home.path().join(file), &format!("{start}{text}"));
        write(&home.path().join(file).with_file_name("table.txt"), "3");
    }
    let graded = ["a/s", "b/s", "d/s", "e/lib/util", "e/src/s", "f/queue", "f/s"];
    let expected = graded.map(|file| format!("c/{file}.py AC 100"));
    for option in ["", "--unconfined"] {
        let text = call(&home, &format!("grade c --tests sum.in {option}")).1;
        assert_eq!(rows(&text), expected, "{text}");
    }
    for (file, _) in &scripts[..3] {
        check_here(0, &home, &["--source", file], "1 passed");
    }
    assert_eq!(shell(&home, "find c -name log").1, "");
}

#[test]
fn a_library_gets_one_thread() {
    let script = "import os\nprint(2 + int(os.environ['OMP_NUM_THREADS']))";
    let home = folder(&[SUM[0], SUM[1], ("s.py", script)]);
    for option in ["", "--unconfined"] {
        let line = format!("export OMP_NUM_THREADS=8; tool check --tests . --source s.py {option}");
        assert_eq!(shell(&home, &line).0, 0);
    }
}

#[test]
fn the_flags_may_name_a_grader_as_a_source_or_an_object() {
    let grader = "#include <math.h>\n#include <stdio.h>\nint nine(void);\n\
                  int main(void) { printf(\"%g\\n\", sqrt(nine())); }";
    let home =
        folder(&[SUM[0], SUM[1], ("grader.c", grader), ("s.c", "int nine(void) { return 9; }")]);
    assert_eq!(outcome(Command::new("gcc").args(["-c", "grader.c"]).current_dir(&home)).0, 0);
    for grader in ["grader.c", "grader.o"] {
        check_here(0, &home, &["--source", "s.c", "--flags", grader], "1 passed");
    }
    // With a grader too, a compile error is the file's own.
    fs::write(home.path().join("s.c"), "int ten(void) { return 10; }").unwrap();
    for grader in ["grader.c", "grader.o"] {
        check_here(1, &home, &["--source", "s.c", "--flags", grader], "s.c does not compile");
    }
}

#[test]
fn rust_is_built_for_a_judge_and_takes_flags_of_its_own() {
    // In edition 2024 `gen` is a keyword, and only there does a boxed slice give its items by value.
    let older = "fn main() { let gen = 3; if cfg!(ONLINE_JUDGE) { println!(\"{gen}\") } }";
    let newer = "fn main() { let x: Option<u8> = Box::<[u8]>::from([3]).into_iter().next(); \
                 if cfg!(all(ONLINE_JUDGE, EVAL)) { println!(\"{}\", x.unwrap()) } }";
    let home = folder(&[SUM[0], SUM[1], ("older.rs", older), ("newer.rs", newer)]);
    check_here(0, &home, &["--source", "older.rs", "--flags", "-std=gnu++17"], "1 passed");
    for flags in ["--edition 2024 --cfg EVAL", "--cfg EVAL --edition=2024"] {
        check_here(0, &home, &["--source", "newer.rs", "--rust-flags", flags], "1 passed");
    }
    check_here(2, &home, &["--run", "echo 3", "--rust-flags", "-O"], "--rust-flags");
}

#[test]
fn a_compile_error_names_edition_2024_only_if_rustc_asks_for_it() {
    let hint = "pass --rust-flags '--edition 2024'";
    let chain = "fn main() { if let Some(x) = Some(3) && x > 0 { println!(\"{x}\") } }";
    let warned = "static mut X: u8 = 3;\nfn main() { unsafe { println!(\"{}\", &X) } }\n\
                  #[deny(unused)] fn f() {}";
    let home = folder(&[SUM[0], SUM[1], ("chain.rs", chain), ("warned.rs", warned)]);
    let text = check_here(1, &home, &["--source", "chain.rs"], "does not compile");
    // A rustc before 1.88 has no such chains in any edition.
    let is_asked = text.contains("Rust 2024");
    assert_eq!(text.contains(hint), is_asked, "{text}");
    let text = call(&home, "grade chain.rs warned.rs --tests sum.in").1;
    assert_eq!(text.matches(hint).count(), usize::from(is_asked), "{text}");
}

#[test]
fn a_syntax_warning_runs_no_neighbour() {
    let warned = "x = input()\nprint(4 if x is 1 else 3)";
    let home = folder(&[SUM[0], SUM[1], ("c/warned.py", warned)]);
    let mark = home.path().join("ran");
    fs::write(home.path().join("c/token.py"), format!("open({mark:?}, 'w')")).unwrap();
    check_here(0, &home, &["--source", "c/warned.py"], "1 passed");
    assert!(!mark.exists());
}

#[test]
fn a_grade_gives_the_line_with_the_cause_of_a_compile_error() {
    let home = folder(&[
        SUM[0],
        SUM[1],
        ("errors/a.cpp", "int mian() { return 0; }"),
        ("errors/b.py", "print(3)\nprint(3"),
        ("errors/c.c", "#warning \"an error\"\nint main() { return x; }"),
        ("errors/d.rs", "#![crate_type = \"lib\"]\npub fn f() {}"),
    ]);
    let (code, text) = call(&home, "grade errors --tests sum.in");
    for (file, cause) in [
        ("a.cpp", "undefined reference to"),
        ("b.py", "line 2: SyntaxError: "),
        ("c.c", "c.c:2:"),
        ("d.rs", "`main` function not found"),
    ] {
        let line = text.lines().find(|line| line.starts_with(&format!("errors/{file}: CE: ")));
        assert!(code == 0 && line.is_some_and(|line| line.contains(cause)), "{file}: {text}");
    }
    let text = check_here(1, &home, &["--source", "errors/b.py"], "File \"errors/b.py\", line 2");
    assert!(!text.contains("scratch"), "{text}");
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn a_link_error_keeps_its_cause() {
    let in_c =
        "char a[3000000000], b[3000000000];\nint main(int n, char **w) { return a[n] + b[n]; }";
    let in_rust = "extern \"C\" { fn gone(); }\nfn main() { unsafe { gone() } }";
    let home = folder(&[SUM[0], SUM[1], ("c/a.c", in_c), ("c/b.rs", in_rust)]);
    let text = call(&home, "grade c --tests sum.in").1;
    for (start, cause) in [("c/a.c: CE: ", "relocation truncated"), ("c/b.rs: CE: ", "gone")] {
        assert!(text.lines().any(|line| line.starts_with(start) && line.contains(cause)), "{text}");
    }
}

#[test]
fn a_program_may_be_larger_than_any_output() {
    let source =
        "#include <stdio.h>\nint m[70000000] = {-1};\nint main() { printf(\"%d\", m[0] + 4); }";
    let home = folder(&[SUM[0], SUM[1], ("s.c", source)]);
    check_here(0, &home, &["--source", "s.c", "--memory-limit", "512"], "1 passed");
}

#[test]
fn ctrl_c_leaves_no_file_of_the_compilers() {
    let home = folder(&[SUM[0], SUM[1], ("s.c", "#include \"never\"\n")]);
    // The compiler makes its temporary file, and then waits for this pipe.
    assert_eq!(shell(&home, "mkfifo never").0, 0);
    let interrupt = interruptible(home.path(), &["check", "--tests", "sum.in", "--source", "s.c"]);
    assert!(eventually(|| shell(&home, "find target -name 'cc*'").1.contains("/cc")));
    interrupt();
    assert_eq!(shell(&home, "find target -type f"), (0, String::new()));
}
