//! A checker decides, but only if the judge can read it.

use crate::common::{check_here, folder, install, problems, root, xtask, PATIENT, SUM};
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

/// One of our wrappers, as a word of a shell command.
fn wrapper(name: &str) -> String {
    let path = root().join("scripts/checkers").join(name);
    shlex::try_quote(path.to_str().unwrap()).unwrap().into()
}

#[test]
fn a_checker_gets_three_paths_and_its_status_decides() {
    let home = with_checker(
        r#"cmp -s "$3" "$4" && exit; status=$1; shift; cat "$@" | tr '\n' /; exit "$status""#,
    );
    assert!(!expect("AC", &home, "3", "sh ck 1").contains("warning"));
    for status in [1, 2, 4, 7, 8] {
        let text = expect("WA", &home, "7", &format!("sh ck {status}"));
        assert!(text.contains("the checker rejects it: 1 2/7/3/\n"), "{text}");
    }
    for checker in ["sh ck 3", "sh ck 42", "./missing", "kill -KILL $$;"] {
        expect("FAIL", &home, "7", checker);
    }
    // It never ends on this one output.
    let endless = r#"grep -qx 7 "$2" || exec cmp -s "$2" "$3"; sleep 600"#;
    assert!(expect("FAIL", &with_checker(endless), "7", "sh ck").contains("ran out of its 10 s"));
    check_here(1, &home, &["--run", "exit 1", "--checker", "true"], "RE ");
}

#[test]
#[ignore = "it uses 10 s of CPU time; .ci/run does it"]
fn a_checkers_time_is_that_of_all_its_processes() {
    let endless = r#"grep -qx 7 "$2" || exec cmp -s "$2" "$3"
        for core in 1 2 3 4; do while :; do :; done & done; wait"#;
    assert!(expect("FAIL", &with_checker(endless), "7", "sh ck").contains("ran out of its 10 s"));
}

#[test]
fn a_checker_that_rejects_no_well_formed_output_is_not_trusted() {
    let printing = r#"cmp -s "$2" "$3" && echo Verdict: RIGHT || echo Verdict: WRONG"#;
    let crashing = format!("test -s \"$2\" || exit 1; {printing}");
    // It prints its verdict too, and has an accident with a number beyond 7.
    let indexing = r#"python3 -c "print('WRONG' * [1, 1, 1, 0, 1, 1, 1, 1][$(cat "$2")])""#;
    for script in [printing, &crashing, indexing, "true", "echo 'ok any output' >&2"] {
        for output in ["3", "7"] {
            let text = expect("FAIL", &with_checker(script), output, "sh ck");
            assert!(text.contains("rejected none of the wrong outputs"), "{text}");
        }
    }
    expect("FAIL", &with_checker("exit 1"), "7", "sh ck | cat");
}

#[test]
fn a_checker_that_rejects_by_its_status_may_say_what_it_likes() {
    let in_shell =
        r#"d=$(cat "$2"); test $d -gt 1 -a $d -lt 12 -a $((12 % d)) = 0 && echo "$d divides 12""#;
    let in_python = r#"python3 -c "d = $(cat "$2"); assert 1 < d < 12 and 12 % d == 0; print(d, 'divides 12')""#;
    for script in [in_shell, in_python] {
        expect("AC", &with_checker(script), "2", "sh ck");
        expect("WA", &with_checker(script), "5", "sh ck");
    }
    for answer in ["YES", "NO", "abc", "aaa", "a", "0", "-1", "1e18", "0.5\n0.25", "Да"] {
        let home = folder(&[("a.in", answer), ("a.out", answer)]);
        check_here(0, &home, &["--run", "cat", "--checker", r#"f() { cmp -s "$2" "$3"; }; f"#], "");
    }
    // Any output is right on the first test, so it proves itself on the second.
    let script = r#"grep -q any "$1" || cmp -s "$2" "$3""#;
    let home = folder(&[("1.in", "any"), ("1.out", "5"), SUM[0], SUM[1], ("ck", script)]);
    check_here(0, &home, &["--run", "echo 3", "--checker", "sh ck"], "\n2 passed");
}

#[test]
fn a_raise_rejects_wherever_it_stands_and_an_accident_on_its_line_does_not() {
    let start = "import sys\nout, answer = (open(path).read().strip() for path in sys.argv[2:])\n";
    for (verdict, check) in [
        ("AC", "if out != answer:\n    raise ValueError('wrong')"),
        ("AC", "if out != answer: raise ValueError('wrong')"),
        ("AC", "if out + 'ž李' != answer + 'ž李': print('no'); raise Exception(f'{out}')  # why"),
        ("AC", "try: {answer: 1}[out]\nexcept KeyError: raise ValueError('wrong')"),
        ("FAIL", "if {answer: 0}[out]: raise ValueError('wrong')"),
        ("FAIL", "try:\n    raise OSError\nexcept OSError: {answer: 0}[out]"),
    ] {
        expect(verdict, &with_checker(&format!("{start}{check}")), "3", "python3 ck");
    }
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
fn the_wrappers_for_cms_and_kattis_work() {
    let cms = r#"#!/bin/sh
        test "$(cat "$2")" = 3 || exit 9
        case $(cat "$3") in 3) echo 1.000000e+00 ;; 4) echo 0.5 ;; 5) echo 1.5e-05 ;; *) echo 0.0 ;; esac; echo words >&2"#;
    let kattis = r#"#!/bin/sh
        echo words > "$3judgemessage.txt" || exit 9
        cmp -s - "$2" && exit 42 || exit 43"#;
    let home = folder(&[SUM[0], SUM[1], ("cms.sh", cms), ("kattis.sh", kattis)]);
    for (source, program) in [("cms.sh", "checker"), ("kattis.sh", "validator")] {
        install(&home.path().join(source), &home.path().join(program));
    }
    for (script, program) in [("cms.sh", "./checker"), ("kattis.sh", "sh validator")] {
        let wrapper = &format!("{} {program}", wrapper(script));
        expect("AC", &home, "3", wrapper);
        for wrong in ["4", "5", "7"] {
            assert!(expect("WA", &home, wrong, wrapper).contains("the checker rejects it: words\n"));
        }
        // A checker that is missing, crashes or says nothing has not rejected anything.
        expect("FAIL", &folder(&SUM), "3", wrapper);
        for script in ["kill -SEGV $$", "echo 0.0; exit 1", "exit 0", "echo 100", "echo OK"] {
            let broken = folder(&[SUM[0], SUM[1], ("script", &format!("#!/bin/sh\n{script}"))]);
            for program in ["checker", "validator"] {
                install(&broken.path().join("script"), &broken.path().join(program));
            }
            expect("FAIL", &broken, "3", wrapper);
        }
    }
}

#[test]
fn a_validator_of_kattis_gets_its_flags_after_the_folder() {
    let home = with_checker(
        r#"test -d "$3" -a "$4 $5 $#" = 'mode * 5' && cmp -s - "$2" && exit 42; exit 43"#,
    );
    let script = wrapper("kattis.sh");
    expect("AC", &home, "3", &format!("{script} --flags 'mode *' sh ck"));
    expect("WA", &home, "3", &format!("{script} sh ck"));
}

#[test]
fn a_validator_that_scores_or_wants_another_pass_is_refused_and_all_its_words_are_shown() {
    let home = with_checker(r#"printf 'in %s' "$4" > "$3$4"; cmp -s - "$2" && exit 42; exit 43"#);
    let script = wrapper("kattis.sh");
    for file in ["score.txt", "score_multiplier.txt", "nextpass.in"] {
        let text = expect("FAIL", &home, "3", &format!("{script} --flags {file} sh ck"));
        assert!(text.contains("scoring and multi-pass validators are not supported"), "{text}");
    }
    for file in ["judgeerror.txt", "teammessage.txt"] {
        let text = expect("WA", &home, "7", &format!("{script} --flags {file} sh ck"));
        assert!(text.contains(&format!("the checker rejects it: in {file}\n")), "{text}");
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
        assert!(code == 1 && text.contains("FAIL") && text.contains("rejected none"), "{text}");
    }
}
