//! What a learner's solution may need of a judge: a compiler, files, a tolerance or a checker.

use crate::common::{eventually, folder, interruptible, problems, textbook, xtask, PATIENT};
use std::fs;
use tempfile::TempDir;

const SUM: [(&str, &str); 2] = [("sum.in", "1 2\n"), ("sum.out", "3\n")];

#[track_caller]
fn expect(code: i32, home: &TempDir, options: &[&str], part: &str) -> String {
    let (found, text) =
        xtask(home.path(), &[&["check", "--tests", "."], options, &PATIENT].concat());
    assert!(found == code && text.contains(part), "{options:?}: exit {found}\n{text}");
    text
}

/// Each file's name and text, but for the scripts' own folder.
fn files(home: &TempDir) -> Vec<(String, String)> {
    let paths = home.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
    let file = |path: std::path::PathBuf| {
        Some((path.file_name()?.to_str()?.to_string(), fs::read_to_string(&path).ok()?))
    };
    let mut files: Vec<_> = paths.filter_map(file).collect();
    files.sort();
    files
}

#[test]
fn a_run_that_changes_a_test_fails_and_the_test_is_whole_afterwards() {
    let home = folder(&[SUM[0], SUM[1], ("a.in", ""), ("a.ans", "3\n")]);
    let before = files(&home);
    for command in [
        "echo 4 > sum.out",
        "echo 4 > sum.out; cat sum.out",
        "rm sum.in; echo 3",
        "echo 3 | tee sum.out",
    ] {
        let text = expect(1, &home, &["--run", command], "\n0 passed, 2 failed\n");
        assert!(text.starts_with("FAIL") && text.contains("changed the test file"), "{text}");
        assert_eq!(files(&home), before, "{command}");
    }
    expect(0, &home, &["--run", "echo 9 > a.out; echo 3"], "\n2 passed, 0 failed\n");
}

#[test]
fn ctrl_c_leaves_the_users_files_whole() {
    for files_option in [&[][..], &["--files", "sum"]] {
        let (home, elsewhere) = (folder(&SUM), folder(&[]));
        let (before, started) = (files(&home), elsewhere.path().join("started"));
        let mark = shlex::try_quote(started.to_str().unwrap()).unwrap();
        let command = format!("echo 4 > sum.out; : > {mark}; sleep 600");
        let arguments = ["check", "--tests", ".", "--time-limit", "600", "--run", &command];
        let interrupt = interruptible(home.path(), &[&arguments, files_option].concat());
        assert!(eventually(|| started.exists()));
        interrupt();
        assert_eq!(files(&home), before);
    }
}

#[test]
fn a_solution_may_use_files_even_where_the_user_has_those_names() {
    let add = "read a b < sum.in; echo $((a + b)) > sum.out";
    let home = folder(&[SUM[0], SUM[1], ("two.in", "2 1\n"), ("two.out", "3\n"), ("add", add)]);
    let before = files(&home);
    let from_above = format!(
        "sh ../{}/add",
        shlex::try_quote(home.path().file_name().unwrap().to_str().unwrap()).unwrap()
    );
    for command in ["sh add", &from_above] {
        expect(0, &home, &["--files", "sum", "--run", command], "\n2 passed, 0 failed\n");
    }
    // Neither the user's sum.out nor that of the run before is taken for the output.
    expect(1, &home, &["--files", "sum", "--run", "echo 3"], "wrote nothing to sum.out\n0 passed");
    expect(
        1,
        &home,
        &["--files", "sum", "--run", "grep -q '1 2' sum.in && sh add; true"],
        "\n1 passed, 1 failed\n",
    );
    expect(1, &home, &["--run", "true"], "pass --files NAME");
    expect(2, &home, &["--files", "sum.in", "--run", "sh add"], "without a folder or an ending");
    assert_eq!(files(&home), before);

    let (home, command) = (problems(&[]), format!("{} < c.in > c.out", textbook("cokolade")));
    let stress = |command: &str| {
        let words = ["stress", "cokolade", "--cases", "6", "--files", "c", "--run", command];
        xtask(home.path(), &[&words[..], &PATIENT].concat())
    };
    assert_eq!(stress(&command).0, 0);
    assert!(stress("echo 0 > c.out").1.contains(" --files c "));
    assert_eq!(files(&home), []);
}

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
        expect(0, &home, &["--source", file], "\n1 passed, 0 failed\n");
        assert_eq!(files(&home), before);
        expect(2, &home, &["--run", &shlex::try_quote(file).unwrap()], "pass --source ");

        fs::write(home.path().join(file), "int main( oops").unwrap();
        let text = expect(1, &home, &["--source", file], "does not compile");
        assert!(text.contains("oops") && !text.contains("passed"), "{text}");
    }
    expect(2, &folder(&SUM), &["--source", "sum.java"], "use --run");
    expect(1, &folder(&SUM), &["--source", "gone.c"], "cannot read gone.c");
}

#[test]
fn a_tolerance_lets_numbers_differ() {
    let home = folder(&SUM);
    expect(0, &home, &["--run", "echo 3.000002", "--tolerance", "1e-6"], "1 passed");
    expect(1, &home, &["--run", "echo 3.000004", "--tolerance", "1e-6"], "WA ");
    expect(1, &home, &["--run", "echo nan", "--tolerance", "1e9"], "WA ");
    for bad in ["nan", "inf", "tiny"] {
        expect(2, &home, &["--run", "echo 3", "--tolerance", bad], "expected a number");
    }
}

#[test]
fn a_checker_gets_three_paths_and_its_status_decides() {
    let checker = r#"status=$1; shift; cat "$@" | tr '\n' /; exit "$status""#;
    let home = folder(&[SUM[0], SUM[1], ("checker", checker)]);
    let judged_by = |checker: &str, code: i32, verdict: &str| {
        let text = expect(code, &home, &["--run", "echo 7", "--checker", checker], "");
        assert!(text.starts_with(verdict), "{checker}: {text}");
        text
    };
    judged_by("sh checker 0", 0, "AC ");
    for status in [1, 2] {
        assert!(judged_by(&format!("sh checker {status}"), 1, "WA ").contains(": 1 2/7/3/\n"));
    }
    for checker in ["sh checker 3", "./missing", "kill -KILL $$;", "sleep 600;"] {
        judged_by(checker, 1, "FAIL ");
    }
    expect(1, &home, &["--run", "exit 1", "--checker", "true"], "RE ");
}
