//! Every failure tells the learner what to do next.

use crate::common::{call, folder, problems, project_file, rows, textbook, write, xtask, SUM};
use crate::mistakes::home_of;
use std::fs;
use tempfile::TempDir;

const NAMED: &str = "likely mistake: ";

fn check(home: &TempDir, name: &str, command: &str, options: &str) -> String {
    call(home, &format!("check {name} --run {} {options}", shlex::try_quote(command).unwrap())).1
}

#[test]
fn every_script_says_what_is_wrong_with_the_learners_own_answer() {
    let home = home_of("good-sequences", "good-sequences");
    write(&home.path().join("s.py"), "for _ in range(int(input())): print(10 ** 15)");
    for task in
        ["check good-sequences --source", "grade good-sequences", "stress good-sequences --source"]
    {
        let (_, text) = call(&home, &format!("{task} s.py"));
        assert!(text.contains("above the least"), "{text}");
        assert!(text.contains("common mistakes, see crates/good-sequences/README.md"), "{text}");
        assert_eq!(
            text.contains("stress.sh good-sequences"),
            !task.starts_with("stress"),
            "{text}"
        );
        assert!(!text.contains(" earns "), "{text}");
    }
    for output in ["echo words", r"printf '\377\033[2J'", "seq 500000"] {
        let text = check(&home, "good-sequences", output, "--tests sample-1.in");
        assert!(text.contains("\nWA ") && !text.contains('\x1b'), "{text}");
    }
}

#[test]
fn a_right_solution_that_is_too_slow_is_shown_the_step_that_earns_the_subtask() {
    let home = problems(&[
        ("t/1.in", "1\n5\n"),
        ("t/1.out", "1\n"),
        ("t/2.in", "1\n100000000\n"),
        ("t/2.out", "1\n"),
        ("s.c", "#include <stdio.h>\nint main() { int v; scanf(\"%*d %d\", &v); for (volatile int i = v; i > 5;) {} puts(\"1\"); }"),
    ]);
    for task in ["check cokolade --source", "grade cokolade"] {
        let words = format!("{task} s.c --tests t --time-limit 0.3");
        let text = xtask(home.path(), &Vec::from_iter(words.split(' '))).1;
        assert!(text.contains("step 2 earns subtask 4") && !text.contains("busy"), "{text}");
        assert!(!text.contains("Python"), "{text}");
    }
    write(&home.path().join("s.py"), "input()\nwhile int(input()) > 5:\n  while True: pass\n");
    for solution in [["--source", "s.py"], ["--run", "python3 's.py'"]] {
        let check = ["check", "cokolade", "--tests", "t/2.in", "--time-limit", "0.3"];
        let text = xtask(home.path(), &[&check[..], &solution].concat()).1;
        let is_said = text.contains("README.md\nthe limits are for compiled languages");
        assert!(text.contains("step 2 earns") && is_said == (solution[0] == "--source"), "{text}");
    }
}

#[test]
fn a_time_out_on_a_large_input_may_come_from_reading_it() {
    let home = problems(&[]);
    for (n, is_large) in [(10, false), (200_000, true)] {
        write(&home.path().join("t/1.in"), &format!("{n}\n{}", format!("{} ", n + 1).repeat(n)));
        write(&home.path().join("t/1.out"), &"1 ".repeat(n));
        let check = ["check", "prahova-valley", "--tests", "t", "--time-limit", "0.1", "--run"];
        let text = xtask(
            home.path(),
            &[&check[..], &["read n; while test $n -ge 10; do :; done"]].concat(),
        )
        .1;
        assert!(text.contains(" earns subtask "), "{text}");
        for part in ["\nif the method is too slow, step ", "try fast I/O too"] {
            assert_eq!(text.contains(part), is_large, "{text}");
        }
    }
}

#[test]
fn a_prompt_or_a_debugging_line_is_named_but_a_number_too_many_is_not_taken_for_one() {
    let home = problems(&[("t/1.in", "1\n7\n"), ("t/1.out", "14\n")]);
    for (output, stray) in [
        ("Enter n: 14", Some("Enter")),
        ("n:14", Some("n:")),
        ("7 left\n14", Some("left")),
        ("-1\n14", None),
        ("14 0.5", None),
        ("14\nготово", Some("готово")),
        ("-14", None),
        ("114", None),
        ("Enter n: 15", None),
    ] {
        let text = check(&home, "good-sequences", &format!("echo '{output}'"), "--tests t");
        let said = text.split_once("no part of an answer, such as \"");
        assert_eq!(said.map(|(_, rest)| rest.split('"').next().unwrap()), stray, "{text}");
        assert_eq!(text.contains("stress.sh"), stray.is_none(), "{text}");
        assert!(!text.contains(" earns "), "{text}");
    }
    let text = check(&home, "good-sequences", "echo -1 14", "--tests t");
    assert!(text.contains("has 2 numbers, but it must have 1"), "{text}");
}

#[test]
fn the_hint_on_a_debugging_line_comes_once_and_last() {
    let home = home_of("cokolade", "cokolade");
    let command = format!("echo debug; {}", textbook("cokolade"));
    for (name, tests) in [("cokolade", ""), ("", "--tests testdata/cokolade")] {
        let text = check(&home, name, &command, tests);
        let (before, after) = text.split_once("\nthe output holds words").expect(&text);
        assert!(!before.contains("holds words") && !after.contains("\nWA "), "{text}");
    }
}

#[test]
fn a_limit_that_is_passed_on_the_tiniest_inputs_is_not_blamed_on_the_method() {
    let home = problems(&[
        ("t/1.in", "1\n5\n"),
        ("t/1.out", "1\n"),
        ("t/2.in", "2\n5 100000000\n"),
        ("t/2.out", "1\n100000001\n"),
        ("loop.py", "while True: pass"),
        ("later.py", "n = int(input())\nwhile n > 1: pass\nprint(1)"),
        ("array.py", "a = [-1] * 10 ** 7"),
    ]);
    for line in [
        "check cokolade --source loop.py --tests t --time-limit 0.2",
        "check cokolade --source later.py --tests t/2.in --time-limit 0.2",
        "grade cokolade array.py --tests t --time-limit 60",
        "stress cokolade --source array.py --cases 2 --time-limit 60",
    ] {
        let text = xtask(home.path(), &Vec::from_iter(line.split(' '))).1;
        assert!(text.contains("the cause does not grow with the input"), "{text}");
        assert!(!text.contains(" earns ") && !text.contains("compiled languages"), "{text}");
    }
}

#[test]
fn a_status_other_than_0_is_not_taken_for_a_crash() {
    let home = problems(&[("t/1.in", "1\n7\n"), ("t/1.out", "14\n")]);
    // 139 is what a shell makes of a segmentation fault, but no shell runs a source file.
    for (status, output) in [(3, 14), (139, 14), (3, 15)] {
        let source =
            format!("#include <stdio.h>\nint main() {{ puts(\"{output}\"); return {status}; }}");
        write(&home.path().join("s.c"), &source);
        let text = call(&home, "check good-sequences --source s.c --tests t").1;
        let said = "the output was right, but the program must end with status 0";
        assert_eq!(text.contains(said), output == 14, "{text}");
        assert!(
            text.contains("\nRE ") && text.contains("void main") && !text.contains("sanitize"),
            "{text}"
        );
    }
    let text = check(&home, "good-sequences", "echo 14; kill -SEGV $$", "--tests t");
    assert!(text.contains("SIGSEGV") && !text.contains("status 0"), "{text}");
    write(&home.path().join("s.c"), "#include <signal.h>\nint main() { raise(SIGSEGV); }");
    let text = call(&home, "check good-sequences --source s.c --tests t").1;
    assert!(text.contains("-fsanitize=address") && !text.contains("status 0"), "{text}");
}

#[test]
fn a_crash_in_a_thread_hints_at_files_only_if_it_names_one() {
    let home = problems(&[("t/1.in", "1\n7\n"), ("t/1.out", "14\n")]);
    for (body, is_for_file) in [("main()", false), ("open('s.in')", true)] {
        let source =
            format!("import threading\ndef main(): {body}\nthreading.Thread(target=main).start()");
        write(&home.path().join("s.py"), &source);
        let text = call(&home, "check good-sequences --source s.py --tests t").1;
        assert_eq!(text.contains("--files"), is_for_file, "{text}");
        assert_eq!(text.contains("to find the crash"), !is_for_file, "{text}");
        assert!(text.contains("\nWA ") && !text.contains("stress.sh"), "{text}");
    }
}

#[test]
fn a_crash_is_told_in_plain_words_and_not_sent_to_a_step() {
    let home = home_of("cokolade", "cokolade");
    for (signal, cause) in [("FPE", "division by zero"), ("SEGV", "an index"), ("ABRT", "assert")] {
        let source = format!("#include <signal.h>\nint main() {{ raise(SIG{signal}); }}");
        write(&home.path().join("s.c"), &source);
        let in_shell = format!("check cokolade --run 'sh -c \"kill -{signal} \\$$\"; exit'");
        for line in [
            "check cokolade --source s.c",
            "grade cokolade s.c",
            "stress cokolade --source s.c",
            &in_shell,
        ] {
            let text = call(&home, line).1;
            let said = text.split_once(", which usually means ").expect(&text).1;
            assert!(said.lines().next().unwrap().contains(cause), "{text}");
            assert!(text.contains("to find the crash") && !text.contains(" earns "), "{text}");
        }
    }
    // Neither is a signal or a file, though they look so.
    write(&home.path().join("s.py"), "import sys\nsys.stderr.write('a.index(b)')\nsys.exit(136)");
    let text = call(&home, "check cokolade --source s.py").1;
    assert!(!text.contains("usually") && !text.contains("--files"), "{text}");
}

#[test]
fn a_crash_on_large_inputs_gets_its_advice_beside_a_named_mistake() {
    let home = home_of("prahova-valley", "prahova-valley");
    let stored = "testdata/prahova-valley/multiplier-five";
    for ending in ["in", "out"] {
        write(
            &home.path().join(format!("t/1.{ending}")),
            &project_file(&format!("{stored}.{ending}")),
        );
    }
    write(&home.path().join("t/2.in"), &format!("9000\n{}\n", ["9001"; 9000].join(" ")));
    write(&home.path().join("t/2.out"), &["1"; 9000].join(" "));
    let command = "cat > in; test $(head -n 1 in) = 9000 && echo oh >&2 && kill -SEGV $$; ./wrong greedy < in";
    let text = check(&home, "prahova-valley", command, "--tests t");
    assert!(text.contains(NAMED) && text.contains("the size of each array"), "{text}");
    write(&home.path().join("s.py"), "n = int(input())\nprint(0 if n < 9000 else [][0])");
    let text = call(&home, "grade prahova-valley s.py --tests t").1;
    let (wrong, crash) = text.split_once("s.py: RE on ").expect(&text);
    assert!(wrong.contains("common mistakes") && crash.contains("each array"), "{text}");
    // Without a smaller case, nothing shows that the size is to blame.
    let text = check(&home, "prahova-valley", command, "--tests t/2.in");
    assert!(text.contains("to find the crash") && !text.contains("each array"), "{text}");
}

#[test]
fn a_solution_that_uses_files_gets_that_hint_alone() {
    let home = home_of("cokolade", "cokolade");
    write(
        &home.path().join("s.c"),
        "#include <stdio.h>\nint main() { freopen(\"c.out\", \"w\", stdout); }",
    );
    write(&home.path().join("s.py"), "open('c.in')");
    for task in ["check cokolade --source", "grade cokolade", "stress cokolade --source"] {
        for file in ["s.c", "s.py"] {
            let text = call(&home, &format!("{task} {file}")).1;
            assert!(text.contains("pass --files NAME"), "{text}");
            assert!(!text.contains(" earns ") && !text.contains("the crash"), "{text}");
        }
    }
}

#[test]
fn the_first_failure_of_each_verdict_is_shown_in_full() {
    let deep = "def f(): f()\nif int(input()) > 1: f()\nprint(9)";
    let home =
        problems(&[("s.py", deep), ("t/9.in", "11\n1 1 1 1 1 1 1 1 1 1 1\n"), ("t/9.out", "0")]);
    for case in 1..=5 {
        write(&home.path().join(format!("t/{case}.in")), "1\n7\n");
        write(&home.path().join(format!("t/{case}.out")), "14\n");
    }
    for task in ["check good-sequences --source", "grade good-sequences"] {
        let text = call(&home, &format!("{task} s.py --tests t")).1;
        assert!(text.contains("found:    [9]") && text.contains("RecursionError"), "{text}");
    }
}

#[test]
fn a_wrong_layout_is_told_beside_other_failures_too() {
    let said = "only the layout is wrong";
    let home = folder(&[("t/1.in", ""), ("t/1.out", "1\n2\n"), ("s.py", "print(1, 2)")]);
    for line in ["check --source s.py --tests t", "grade s.py --tests t"] {
        assert!(call(&home, line).1.contains(said), "{line}");
    }
    SUM.iter().for_each(|(name, text)| write(&home.path().join("t").join(name), text));
    let text = call(&home, "check --source s.py --tests t").1;
    let end = "the line breaks are not\n\na wrong answer on sum.in\n0 passed, 2 failed\n";
    assert!(
        text.contains(&format!("\na wrong layout on 1.in:\n{said}")) && text.ends_with(end),
        "{text}"
    );
}

#[test]
fn a_case_goes_by_the_name_that_the_judge_prints() {
    let home = home_of("cokolade", "cokolade");
    let manifest = "testdata/cokolade/manifest.txt";
    write(&home.path().join(manifest), &project_file(manifest));
    for name in ["sample-1.in", "sample-1", "random-100-1"] {
        let text = check(&home, "cokolade", &textbook("cokolade"), &format!("--tests {name}"));
        assert!(
            text.contains(&format!("  {name}")) && text.ends_with("\n1 passed, 0 failed\n"),
            "{text}"
        );
    }
    assert_eq!(fs::read_dir(home.path().join("target/testdata/cokolade")).unwrap().count(), 2);
    assert!(check(&home, "cokolade", "cat", "--tests random").contains("or a case of cokolade"));
}

#[test]
fn a_spreadsheet_has_the_likely_mistake() {
    let home = home_of("prahova-valley", "prahova-valley");
    write(&home.path().join("s.rs"), &project_file("crates/prahova-valley/steps/3-stack.rs"));
    let text = call(&home, "grade prahova-valley s.rs --csv s.csv").1;
    let sentence = text.split_once(NAMED).expect(&text).1.lines().next().unwrap();
    let csv = fs::read_to_string(home.path().join("s.csv")).unwrap();
    assert!(csv.trim_end().trim_end_matches('"').ends_with(sentence), "{csv}");
    assert!(rows(&text).len() == 1 && !text.contains(" earns subtask"), "{text}");
}

#[test]
fn a_time_out_on_one_case_does_not_hide_the_mistake() {
    let home = home_of("prahova-valley", "prahova-valley");
    let command =
        "cat > in; test $(head -n 1 in) -gt 200 && while :; do :; done; ./wrong greedy < in";
    let words = ["check", "prahova-valley", "--time-limit", "1", "--run", command];
    let text = xtask(home.path(), &words).1;
    assert!(text.contains("\nTLE ") && text.contains(NAMED), "{text}");
    assert!(text.contains("\nto keep within the limits, step "), "{text}");
}

#[test]
fn a_wrong_layout_is_no_sign_of_a_mistake() {
    let home = home_of("prahova-valley", "prahova-valley");
    // Only the known mistake `no-five` is right on all cases that this one finishes.
    let right = textbook("prahova-valley");
    let hog = "dd if=/dev/zero of=/dev/null bs=41943040 count=1";
    let command = format!(
        "cat > in; {right} < in > right; ./wrong no-five < in | cmp -s - right || {hog}; tr ' ' '\\n' < right"
    );
    let text = check(&home, "prahova-valley", &command, "--memory-limit 32");
    assert!(text.contains("\nWA ") && text.contains("\nMLE ") && !text.contains(NAMED), "{text}");
}

#[test]
fn the_further_runs_have_a_budget_of_time() {
    let home = home_of("prahova-valley", "prahova-valley");
    write(
        &home.path().join("mine/1.in"),
        &project_file("testdata/prahova-valley/multiplier-five.in"),
    );
    write(
        &home.path().join("mine/1.out"),
        &project_file("testdata/prahova-valley/multiplier-five.out"),
    );
    // The first is slow from its start, and the second only after its first run.
    for (pause, most_runs) in [("sleep 1", 1), ("test $(wc -l < runs) = 1 || sleep 1", 8)] {
        write(&home.path().join("runs"), "");
        let command = format!("echo >> runs; {pause}; ./wrong greedy");
        let check = ["check", "prahova-valley", "--tests", "mine", "--time-limit", "1", "--run"];
        let text = xtask(home.path(), &[&check[..], &[&command]].concat()).1;
        let runs = fs::read_to_string(home.path().join("runs")).unwrap().len();
        assert!(
            runs <= most_runs && text.contains("\nWA ") && !text.contains(NAMED),
            "{runs}: {text}"
        );
    }
}
