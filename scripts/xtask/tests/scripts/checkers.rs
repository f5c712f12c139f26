//! A checker decides, but only if the judge can read it.

use crate::common::{check_here, folder, install, problems, project_file, xtask, PATIENT, SUM};
use tempfile::TempDir;

/// Judges `output` on the test `SUM`, checks the verdict, and gives the text.
#[track_caller]
fn expect(verdict: &str, home: &TempDir, output: &str, checker: &str) -> String {
    let options = ["--run", &format!("echo {output}"), "--checker", checker];
    let text = check_here(i32::from(verdict != "AC"), home, &options, "");
    assert!(text.lines().any(|line| line.starts_with(&format!("{verdict} "))), "{checker}: {text}");
    text
}

/// The test, and a shell script `ck`.
fn with_checker(script: &str) -> TempDir {
    folder(&[SUM[0], SUM[1], ("ck", script)])
}

#[test]
fn a_checker_gets_three_paths_and_its_status_decides() {
    let home = with_checker(
        r#"cmp -s "$3" "$4" && exit; status=$1; shift; cat "$@" | tr '\n' /; exit "$status""#,
    );
    assert!(!expect("AC", &home, "3", "sh ck 1").contains("warning"));
    for status in [1, 2, 7] {
        let text = expect("WA", &home, "7", &format!("sh ck {status}"));
        assert!(text.contains("the checker rejects it: 1 2/7/3/\n"), "{text}");
    }
    for checker in ["sh ck 3", "sh ck 42", "./missing", "kill -KILL $$;", "sleep 600;"] {
        expect("FAIL", &home, "7", checker);
    }
    check_here(1, &home, &["--run", "exit 1", "--checker", "true"], "RE ");
}

#[test]
fn a_verdict_that_is_only_printed_never_passes() {
    for [right, wrong] in [["1.0", "0.0"], ["OK", "WRONG"], ["100", "50"], ["", "no"]] {
        let rule = format!(r#"cmp -s "$2" "$3" && echo {right} || echo {wrong}"#);
        for output in ["3", "7"] {
            let text = expect("FAIL", &with_checker(&rule), output, "sh ck");
            assert!(
                text.contains(&format!("on an empty output, of which it says: {wrong}")),
                "{text}"
            );
        }
        let crashing = with_checker(&format!("test -s \"$2\" || exit 1; {rule}"));
        assert!(expect("FAIL", &crashing, "7", "sh ck").contains(&format!("says \"{wrong}\"")));
    }
    expect("FAIL", &with_checker("exit 1"), "7", "sh ck | cat");
}

#[test]
fn one_that_accepts_everything_may_do_so_but_not_in_silence() {
    for checker in ["true", "sh ck | true", "echo 'ok any output' >&2;:"] {
        let text = expect("AC", &with_checker("exit 1"), "7", checker);
        assert!(text.contains("warning: the checker accepts even an empty output"), "{text}");
    }
    // It may also talk, as long as it rejects by its status.
    expect("AC", &with_checker(r#"test -s "$2" && echo "ok, $(cat "$2")""#), "7", "sh ck");
}

#[test]
fn testlibs_partial_scores_are_wrong_answers() {
    for (words, status) in [
        ("partially correct (0) half", 0),
        ("partially correct (50) half", 50),
        ("points 0.5 half", 7),
    ] {
        let home = with_checker(&format!(
            r#"cmp -s "$2" "$3" && exit; echo '{words}' >&2; exit {status}"#
        ));
        assert!(expect("WA", &home, "7", "sh ck").contains(words));
    }
}

#[test]
fn one_that_refuses_the_answer_may_be_broken() {
    for checker in ["python3 missing.py", "python3 -c 'int(None)'"] {
        assert!(expect("WA", &folder(&SUM), "3", checker).contains("the checker may be broken"));
    }
}

#[test]
fn the_manuals_wrappers_work() {
    let cms = r#"#!/bin/sh
        test "$(cat "$2")" = 3 || exit 9
        case $(cat "$3") in 3) echo 1.0 ;; 4) echo 0.5 ;; 5) echo 1.5e-05 ;; *) echo 0.0 ;; esac; echo words >&2"#;
    let kattis = r#"#!/bin/sh
        echo words > "$3judgemessage.txt" || exit 9
        cmp -s - "$2" && exit 42 || exit 43"#;
    let home = folder(&[SUM[0], SUM[1], ("cms.sh", cms), ("kattis.sh", kattis)]);
    for (source, program) in [("cms.sh", "checker"), ("kattis.sh", "validator")] {
        install(&home.path().join(source), &home.path().join(program));
    }
    let manual = project_file("scripts/docs/judge.md");
    let wrappers = Vec::from_iter(manual.lines().filter(|line| line.starts_with("--checker '")));
    assert_eq!(wrappers.len(), 2);
    for line in wrappers {
        let wrapper = &shlex::split(line).unwrap()[1];
        expect("AC", &home, "3", wrapper);
        for wrong in ["4", "5", "7"] {
            assert!(expect("WA", &home, wrong, wrapper).contains("the checker rejects it: words\n"));
        }
        // A checker that is missing, crashes or says nothing has not rejected anything.
        expect("FAIL", &folder(&SUM), "3", wrapper);
        for script in ["kill -SEGV $$", "echo 0.0; exit 1", "exit 0"] {
            let broken = folder(&[SUM[0], SUM[1], ("script", &format!("#!/bin/sh\n{script}"))]);
            for program in ["checker", "validator"] {
                install(&broken.path().join("script"), &broken.path().join(program));
            }
            expect("FAIL", &broken, "3", wrapper);
        }
    }
}

#[test]
fn stress_and_grade_test_the_checker_too() {
    let home = problems(&[SUM[0], SUM[1], ("s.py", "print(7)")]);
    for task in
        [&["stress", "cokolade", "--source", "s.py"][..], &["grade", "s.py", "--tests", "sum.in"]]
    {
        let (code, text) =
            xtask(home.path(), &[task, &["--checker", "echo 0.0;:"], &PATIENT].concat());
        assert!(code == 1 && text.contains("FAIL") && text.contains("empty output"), "{text}");
    }
}
