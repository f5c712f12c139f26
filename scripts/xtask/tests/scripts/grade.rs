//! The table of scores.

use crate::common::{call, folder, problems, replay, rows, xtask, PATIENT, SUM};
use std::fs;

/// Sequence with one weight w, whose answer is 2w, or with 11 or 12 ones, whose answer is made up.
fn sequence_tests() -> Vec<(&'static str, &'static str)> {
    vec![
        ("t/1.in", "1 7"),
        ("t/1.out", "14"),
        ("t/2.in", "11 1 1 1 1 1 1 1 1 1 1 1"),
        ("t/2.out", "0"),
        ("t/3.in", "12 1 1 1 1 1 1 1 1 1 1 1 1"),
        ("t/3.out", "0"),
    ]
}

#[test]
fn a_class_gets_one_table_and_each_failure_a_command_that_shows_it() {
    let mut files = sequence_tests();
    files.extend([
        ("class/10/full.py", "print(14 if input() == '1 7' else 0)"),
        ("class/2/small.py", "print(14)"),
        ("class/crash.c", "int main() { return 3; }"),
        ("class/typo.cpp", "int main( {}"),
        ("class/Main.java", ""),
        ("class/2/notes.txt", ""),
        ("class/.hidden.py", ""),
    ]);
    let home = problems(&files);
    let grade = ["grade", "good-sequences", "class", "--tests", "t", "--flags", "-DEVAL"];
    let (code, text) = xtask(home.path(), &[&grade[..], &PATIENT].concat());
    let table = "\
note: these are skipped, as only .cpp, .c, .rs or .py files are graded: class/2/notes.txt
note: these subtasks are hardly tested, as each of their cases is in an earlier one too: 3, 4, 5, 6
good-sequences: 60 s, 1024 MB, 3 tests
                    1    2    3    4    5    6  score
points             11   10   10    9   45   15    100
class/2/small.py   AC   WA   WA   WA   WA   WA     11
class/10/full.py   AC   AC   AC   AC   AC   AC    100
class/Main.java    not graded: it is not a .cpp, .c, .rs or .py file
class/crash.c      RE   RE   RE   RE   RE   RE      0
class/typo.cpp     CE   CE   CE   CE   CE   CE      0

class/2/small.py: WA on 2.in: token 1: expected 0, found 14";
    assert!(code == 0 && text.starts_with(table), "{text}");

    let commands = Vec::from_iter(text.lines().filter(|line| line.contains("check.sh")));
    assert_eq!(commands.len(), 3, "{text}");
    for (command, cause) in commands.iter().zip(["\nWA ", "\nRE ", "does not compile"]) {
        assert!(
            command.contains("-DEVAL") && replay(&home, command).1.contains(cause),
            "{command}"
        );
    }
}

#[test]
fn a_later_pass_does_not_win_back_a_lost_subtask() {
    let mut files = sequence_tests();
    files.push(("large.py", "print(0)"));
    // It fails the first case, which counts in 1, 3, 5 and 6, and passes the others, in 2 to 6.
    let text = call(&problems(&files), "grade good-sequences large.py --tests t").1;
    assert!(text.contains("\nlarge.py   WA   AC   WA   AC   WA   WA     19\n"), "{text}");
}

#[test]
fn a_lost_subtask_runs_no_more_cases_and_one_without_cases_earns_nothing() {
    let mut files = sequence_tests();
    files.extend([("t/4.in", "1 7000000"), ("t/4.out", "0")]);
    let home = problems(&files);
    let log = home.path().join("log");
    fs::write(
        home.path().join("s.py"),
        format!("print(input(), file=open({log:?}, 'a'))\nprint(14)"),
    )
    .unwrap();
    let grade = |tests: &str| {
        xtask(
            home.path(),
            &[&["grade", "good-sequences", "s.py", "--unconfined", "--tests", tests][..], &PATIENT]
                .concat(),
        )
    };

    let (code, text) = grade("t");
    assert!(code == 0 && text.contains("no subtask, and are not run: 4.in\n"), "{text}");
    assert_eq!(fs::read_to_string(&log).unwrap().lines().count(), 2);
    let text = grade("t/1.in").1;
    let table = "\npoints   11    -   10    -   45   15     81\ns.py     AC    -   AC    -   AC   AC     81\n";
    assert!(text.ends_with(table), "{text}");
    assert_eq!(grade("t/4.in").0, 1);
}

#[test]
fn time_is_that_of_the_cpu_in_all_processes_and_waiting_ends_too() {
    let burn = "import os, time\ndef burn(seconds):\n  while time.process_time() < seconds: pass\n";
    let team = format!("{burn}for _ in range(4):\n  if os.fork() == 0: burn(0.45); os._exit(0)\nfor _ in range(4): os.wait()\nprint(3)");
    let home = folder(&[
        SUM[0],
        SUM[1],
        ("c/asleep.c", "#include <unistd.h>\nint main() { pause(); }"),
        ("c/team.py", &team),
    ]);
    let (code, text) = xtask(
        home.path(),
        &["grade", "c", "--tests", "sum.in", "--time-limit", "1", "--unconfined"],
    );
    let table = "sum.in: 1 s, 256 MB, 1 test\n              1  score\npoints      100    100\nc/asleep.c  TLE      0\nc/team.py   TLE      0\n";
    assert!(code == 0 && text.starts_with(table), "{text}");
    assert!(text.contains("slept or waited for too long"), "{text}");

    // It waits past the limit, but has as long again to spare on a busy machine.
    let late =
        "#include <stdio.h>\n#include <unistd.h>\nint main() { usleep(2200000); puts(\"3\"); }";
    fs::write(home.path().join("late.c"), late).unwrap();
    let text = xtask(home.path(), &["grade", "late.c", "--tests", ".", "--time-limit", "2"]).1;
    assert!(text.ends_with("late.c   AC    100\n"), "{text}");
}

#[test]
fn it_fails_unless_there_are_files_and_usable_tests() {
    let home = problems(&[("s.py", ""), ("Main.java", ""), ("empty/.keep", ""), ("t/a.in", "1 1")]);
    for (words, code, part) in [
        ("cokolade", 2, "give a source file"),
        ("s.py", 2, "give a NAME"),
        ("chocolate s.py", 2, "the NAMEs are"),
        ("cokolade Main.java", 2, "--run"),
        ("cokolade gone.py", 1, "cannot read gone.py"),
        ("cokolade empty", 1, "file to grade"),
        ("s.py --tests empty", 1, "no tests found"),
        ("s.py --tests t", 1, "a.in: the answer file is missing"),
    ] {
        let (found, text) =
            xtask(home.path(), &Vec::from_iter(["grade"].into_iter().chain(words.split(' '))));
        assert!(found == code && text.contains(part), "{words}: {found}, {text}");
    }
}

#[test]
fn a_fail_after_another_failure_leaves_no_score() {
    // It is wrong on the first case. On the second, the checker fails.
    let checker = r#"test $(cut -c 1-2 "$1") = 11 && exit 3; test "$(cat "$2")" = "$(cat "$3")""#;
    let home =
        problems(&[&sequence_tests()[..], &[("s.py", "print(0)"), ("ck", checker)]].concat());
    let (code, text) = call(&home, "grade good-sequences s.py --tests t --checker 'sh ck'");
    assert_eq!((code, rows(&text)), (1, vec!["s.py WA FAIL WA FAIL WA WA -".into()]), "{text}");
    assert!(text.contains("FAIL on 2.in: the checker failed"), "{text}");
}
