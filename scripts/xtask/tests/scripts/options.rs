//! What a learner's solution may need of a judge: files or a tolerance.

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

    let home = problems(&[]);
    let command = format!("{} < c.in > c.out", textbook("cokolade"));
    let stress = |command: &str| {
        let words = ["stress", "cokolade", "--cases", "6", "--files", "c", "--run", command];
        xtask(home.path(), &[&words[..], &PATIENT].concat())
    };
    assert_eq!(stress(&command).0, 0);
    assert!(stress("echo 0 > c.out").1.contains(" --files c "));
    assert_eq!(files(&home), []);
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
fn several_sources_point_to_grade() {
    let home = folder(&[SUM[0], SUM[1], ("class/a.py", ""), ("class/b.py", "")]);
    for sources in
        [&["class/a.py", "class/b.py"][..], &["class/a.py", "--source", "class/b.py"], &["class"]]
    {
        check_here(2, &home, &[&["--source"], sources].concat(), "scripts/grade.sh");
    }
}
