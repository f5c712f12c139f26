//! What a learner's solution may need of a judge: a compiler and its flags, files or a tolerance.

use crate::common::{check_here, compile, files, folder, problems, textbook, xtask, PATIENT, SUM};
use std::fs;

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
        check_here(0, &home, &["--files", "sum", "--run", command], "\n2 passed, 0 failed\n");
    }
    // Neither the user's sum.out nor that of the run before is taken for the output.
    check_here(
        1,
        &home,
        &["--files", "sum", "--run", "echo 3"],
        "wrote nothing to sum.out\n0 passed",
    );
    check_here(
        1,
        &home,
        &["--files", "sum", "--run", "grep -q '1 2' sum.in && sh add; true"],
        "\n1 passed, 1 failed\n",
    );
    check_here(1, &home, &["--run", "true"], "pass --files NAME");
    check_here(
        2,
        &home,
        &["--files", "sum.in", "--run", "sh add"],
        "without a folder or an ending",
    );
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
fn a_tolerance_lets_numbers_differ() {
    let home = folder(&SUM);
    check_here(0, &home, &["--run", "echo 3.000002", "--tolerance", "1e-6"], "1 passed");
    check_here(1, &home, &["--run", "echo 3.000004", "--tolerance", "1e-6"], "WA ");
    check_here(0, &home, &["--run", "echo 999", "--tolerance", "1e6"], "warning: the tolerance");
    assert!(!check_here(0, &home, &["--run", "echo 3", "--tolerance", "0.01"], "").contains("warn"));
    check_here(1, &home, &["--run", "echo nan", "--tolerance", "1e9"], "WA ");
    for bad in ["nan", "inf", "tiny"] {
        check_here(2, &home, &["--run", "echo 3", "--tolerance", bad], "expected a number");
    }
}

#[test]
fn both_files_may_be_named_and_a_clash_with_the_program_is_named() {
    let add = "a, b = open('input.txt').read().split()\nprint(int(a) + int(b), file=open('output.txt', 'w'))";
    let home = folder(&[SUM[0], SUM[1], ("add.py", add), ("output.txt", "mine")]);
    let before = files(&home);
    for solution in [["--source", "add.py"], ["--run", "python3 add.py"]] {
        check_here(
            0,
            &home,
            &[&solution[..], &["--files", "input.txt,output.txt"]].concat(),
            "1 passed",
        );
    }
    check_here(1, &home, &["--source", "add.py"], "--files IN,OUT");
    for bad in ["a,a", "a,", "a,b,c", "../a,b", "a,.."] {
        check_here(2, &home, &["--source", "add.py", "--files", bad], "two whole names");
    }
    assert_eq!(files(&home), before);

    compile(home.path(), "a", "fn main() {}");
    fs::rename(home.path().join("a"), home.path().join("a.out")).unwrap();
    check_here(2, &home, &["--run", "./a.out", "--files", "a"], "a.out is both your program and");
    check_here(0, &home, &["--run", "echo 3 > ./a.out", "--files", "a"], "1 passed");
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
fn a_script_imports_its_neighbours_but_none_hides_a_standard_module() {
    let main =
        "import helper, heapq\nif __name__ == '__main__': print(heapq.nlargest(1, helper.ALL)[0])";
    let home = folder(&[
        SUM[0],
        SUM[1],
        ("me/-a b.py", main),
        ("me/helper.py", "ALL = [1, 3]"),
        ("me/heapq.py", ""),
    ]);
    check_here(0, &home, &["--source", "me/-a b.py"], "1 passed");
    assert_eq!(home.path().join("me").read_dir().unwrap().count(), 3);
}

#[test]
fn several_sources_point_to_grade() {
    let home = folder(&[SUM[0], SUM[1], ("class/a.py", ""), ("class/b.py", "")]);
    for sources in
        [&["class/a.py", "class/b.py"][..], &["class/a.py", "--source", "class/b.py"], &["class"]]
    {
        check_here(2, &home, &[&["--source"], sources].concat(), "scripts/grade.sh");
    }
}
