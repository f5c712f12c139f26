//! The judge loses no file of the user's, and leaves none of its own.

use crate::common::{check_here, eventually, files, folder, interruptible, SUM};
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

/// The path that a message gives after `words`.
fn kept(text: &str, words: &str) -> PathBuf {
    text.split_once(words).expect(text).1.lines().next().unwrap().into()
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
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
        let text = check_here(1, &home, &["--run", command], "\n0 passed, 2 failed\n");
        assert!(
            text.matches("FAIL ").count() == 2 && text.contains("changed the test file"),
            "{text}"
        );
        assert_eq!(files(&home), before, "{command}");
    }
    check_here(0, &home, &["--run", "echo 9 > a.out; echo 3"], "\n2 passed, 0 failed\n");
}

#[test]
fn ctrl_c_leaves_the_users_files_whole() {
    for files_option in [&[][..], &["--files", "sum"]] {
        let home = folder(&SUM);
        let elsewhere = folder(&[]);
        let before = files(&home);
        let started = elsewhere.path().join("started");
        let mark = shlex::try_quote(started.to_str().unwrap()).unwrap();
        let command = format!("echo 4 > sum.out; : > {mark}; sleep 600");
        let arguments = ["check", "--tests", ".", "--time-limit", "600", "--run", &command];
        let interrupt = interruptible(home.path(), &[&arguments, files_option].concat());
        assert!(eventually(|| started.exists()));
        interrupt();
        assert_eq!(files(&home), before);

        check_here(0, &home, &["--run", "echo 3"], "1 passed");
        assert_eq!(home.path().join("target/scratch").read_dir().unwrap().count(), 0);
    }
}

#[test]
fn a_run_leaves_the_scratch_files_of_another_alone() {
    let home = folder(&SUM);
    let inner = format!(
        "{} check --tests . --run 'echo 3' >&2",
        shlex::try_quote(crate::common::XTASK).unwrap()
    );
    let command = format!("(cd -P \"$XTASK_ROOT\" && {inner}); test -f sum.in && echo 3 > sum.out");
    check_here(0, &home, &["--files", "sum", "--run", &command], "1 passed");
}

#[test]
fn a_source_file_reaches_no_file_of_the_users() {
    let beside = "import os\nhere = os.path.dirname(os.path.abspath(__file__))\n\
                  open(here + '/sum.in').read()\nopen(here + '/sum.out', 'w').write('3 ')";
    let careless = r#"#include <stdio.h>
        int main() { fputs("x", fopen("output.txt", "w")); fputs("x", fopen("sum.out", "w")); puts("3"); }"#;
    let once = "import os\nprint(len(os.listdir('.')) + 2)\nopen('left', 'w')";
    let home = folder(&[
        SUM[0],
        SUM[1],
        ("2.in", ""),
        ("2.out", "3"),
        ("s.py", beside),
        ("s.c", careless),
        ("once.py", once),
        ("output.txt", "mine"),
    ]);
    let before = files(&home);
    check_here(0, &home, &["--source", "s.py", "--files", "sum"], "\n2 passed");
    check_here(0, &home, &["--source", "s.c"], "\n2 passed");
    check_here(1, &home, &["--source", "s.c", "--files", "summ"], "wrote nothing to summ.out");
    // No run finds what an earlier one has left.
    check_here(0, &home, &["--source", "once.py"], "\n2 passed");
    assert_eq!(files(&home), before);
}

#[test]
fn whatever_the_judge_replaces_is_kept_and_it_says_where() {
    // The first is how a program saves a file, and the second how an editor does.
    for save in ["echo edit > sum.out", "echo edit > new; mv new sum.out"] {
        let home = folder(&SUM);
        let text = check_here(1, &home, &["--run", &format!("{save}; echo 3")], "is restored");
        assert_eq!(read(&kept(&text, "is kept as ")), "edit\n");
        assert_eq!(read(&home.path().join("sum.out")), "3\n");
    }
    let home = folder(&SUM);
    let text = check_here(1, &home, &["--run", "rm sum.out; mkdir sum.out"], "cannot be restored");
    assert_eq!(read(&kept(&text, "its former text is kept as ")), "3\n");
}

#[test]
fn restoring_never_writes_through_a_link() {
    let tests = [("t/a.in", ""), ("t/a.out", "3\n"), ("t/b.in", "")];
    let home = folder(&[&tests[..], &[("notes", "mine"), ("other/a.ans", "mine too")]].concat());
    symlink("a.out", home.path().join("t/b.out")).unwrap();
    for command in [
        "ln -sf ../notes t/a.out",
        "ln -f notes t/a.out",
        "ln -sf ../notes t/b.out",
        "echo 4 > t/b.out",
        "rm -r t",
    ] {
        check_here(1, &home, &["--run", command], "is restored");
        assert_eq!(["notes", "t/a.out"].map(|name| read(&home.path().join(name))), ["mine", "3\n"]);
        assert_eq!(home.path().join("t/b.out").read_link().unwrap(), Path::new("a.out"));
    }
    fs::write(home.path().join("other/a.out"), "mine").unwrap();
    check_here(1, &home, &["--run", "mv t old; ln -s other t"], "its folder has become a link");
    assert_eq!(read(&home.path().join("other/a.out")), "mine");
}

#[test]
#[cfg(target_os = "linux")]
fn no_mode_keeps_a_test_from_being_restored_or_a_scratch_folder_from_being_deleted() {
    use crate::common::{shell, WITHOUT_POWERS};
    let locker =
        "import os\nos.mkdir('a', 0o300)\nos.mkdir('a/b', 0o300)\nopen('a/b/c', 'w')\nprint(3)";
    let home = folder(&[SUM[0], SUM[1], ("s.py", locker)]);
    let check = |options: &str| {
        shell(
            &home,
            &format!("{WITHOUT_POWERS} \"$0\" check --tests sum.in --time-limit 60 {options}"),
        )
        .1
    };
    let modes = || shell(&home, "stat -c %a sum.in sum.out").1;
    let before = modes();
    let text = check("--run 'chmod 000 sum.in sum.out'");
    assert!(text.matches("is restored").count() == 2 && modes() == before, "{text}");
    assert_eq!(read(&home.path().join("sum.out")), "3\n");

    for options in ["--source s.py", "--files x --run 'mkdir -p a/b; chmod 500 a; echo 3 > x.out'"]
    {
        let text = check(options);
        assert!(text.starts_with("AC "), "{text}");
        assert_eq!(home.path().join("target/scratch").read_dir().unwrap().count(), 0);
    }
}
