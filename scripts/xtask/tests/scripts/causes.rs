//! Each failure has one cause, and every cause is told, with its own advice.

use crate::common::{call, problems, project_file, replaced, shell, textbook, write, xtask};
use crate::mistakes::home_of;
use calamine::{open_workbook, Reader, Xlsx};
use fastrand::Rng;
use tempfile::TempDir;

/// The causes at the end of a run of `check.sh` or `stress.sh`, each with its advice.
fn report(text: &str) -> Vec<String> {
    let is_past = |line: &str| line.starts_with("subtask ") || line.starts_with("to replay it");
    let lines = Vec::from_iter(text.lines().take_while(|line| !is_past(line)));
    lines.split(|line| line.is_empty()).skip(1).map(|lines| lines.join("\n")).collect()
}

/// Checks that the report has just these causes, each given by its start and a part of its advice.
#[track_caller]
fn expect(text: &str, expected: &[(&str, &str)]) {
    let found = report(text);
    let mut pairs = found.iter().zip(expected);
    let is_alike =
        pairs.all(|(item, (start, part))| item.starts_with(start) && item.contains(part));
    assert!(is_alike && found.len() == expected.len(), "{text}");
}

/// Sequence with one weight, whose answer is 14.
fn one_test() -> TempDir {
    problems(&[("t/1.in", "1\n7\n"), ("t/1.out", "14\n")])
}

#[test]
fn a_wrong_layout_comes_before_the_mistake_that_later_cases_show() {
    let home = home_of("prahova-valley", "prahova-valley");
    let greedy = project_file("crates/prahova-valley/steps/3-stack.rs");
    write(&home.path().join("s.rs"), &replaced(&greedy, r#"{ " " }"#, r#"{ "\n" }"#));
    let (layout, bound) = ("only the layout is wrong", "likely mistake: the greedy answer passes");
    let text = call(&home, "check prahova-valley --source s.rs").1;
    expect(&text, &[("a wrong layout on ", layout), ("a wrong answer on ", bound)]);
    let text = call(&home, "grade prahova-valley s.rs").1;
    let failures = Vec::from_iter(text.split("\ns.rs: WA on ").skip(1));
    assert!(matches!(failures[..], [a, b] if a.contains(layout) && b.contains(bound)), "{text}");
}

#[test]
fn a_time_out_hides_no_wrong_layout() {
    let slow = "n, *v = map(int, open(0).read().split())\nwhile v[0] > 5: pass\nprint(-1, 1)";
    let home = problems(&[
        ("t/1.in", "2\n5 5\n"),
        ("t/1.out", "-1\n1\n"),
        ("t/2.in", "2\n100000000 100000000\n"),
        ("t/2.out", "-1\n1\n"),
        ("s.py", slow),
    ]);
    let check = ["check", "cokolade", "--tests", "t", "--source", "s.py", "--time-limit", "0.5"];
    let layout = ("a wrong layout on 1.in:", "the line breaks are not");
    expect(
        &xtask(home.path(), &check).1,
        &[layout, ("over the time limit on 2.in:", "step 2 earns")],
    );
}

#[test]
fn a_stress_test_tells_of_a_limit_that_it_met_before_the_wrong_answer() {
    let hog =
        "cat > in; sed 1d in | grep -qx 2 && dd if=/dev/zero of=/dev/null bs=41943040 count=1";
    let command = format!("{hog}; {} < in | sed '2s/.*/0/'", textbook("cokolade"));
    let line = format!("stress cokolade --cases 100 --run {}", shlex::try_quote(&command).unwrap());
    let answer = ("a wrong answer on failure.in:", "common mistakes");
    expect(&call(&problems(&[]), &line).1, &[("over the memory limit on case ", ""), answer]);
}

#[test]
fn a_loop_or_a_crash_before_any_output_gets_the_same_advice_with_files() {
    let home = one_test();
    for (end, start) in [
        ("while True: pass", "over the time limit"),
        ("int('none in x.out'[:4])", "a crash"),
        ("open('log.txt', 'w'); 1 / 0", "a crash"),
        ("print(__file__, file=open('/dev/null', 'w')); 1 / 0", "a crash"),
    ] {
        let [plain, with_files] = [("", ""), ("open('x.out', 'w'); open('x.in'); ", "--files x")]
            .map(|(opening, option)| {
                write(&home.path().join("s.py"), &format!("{opening}\n{end}"));
                let check = "check good-sequences --source s.py --tests t --time-limit 0.3";
                report(&shell(&home, &format!("\"$0\" {check} {option}")).1)
            });
        assert!(plain == with_files && plain[0].starts_with(start), "{plain:?}\n{with_files:?}");
    }
}

#[test]
fn a_report_after_the_right_output_is_a_crash_and_a_remedy_is_in_the_solutions_language() {
    let home = one_test();
    let overflow = "#include <stdio.h>\n#include <stdlib.h>\n\
                    int main() { puts(\"14\"); fflush(stdout); int *volatile a = malloc(4); return a[1]; }";
    let debugging =
        "#include <stdio.h>\nint main() { fputs(\"n = 1\", stderr); puts(\"14\"); return 3; }";
    let (crash, status) = ("a crash on 1.in:\n", "a bad status on 1.in:\n");
    let (read, right) = (
        "to find the crash, read standard error",
        "the output was right, but the program must end with status 0",
    );
    let void_main = "; write int main() and not void main(), and end it with return 0";
    for (file, source, options, expected) in [
        ("s.c", overflow, "--flags -fsanitize=address", format!("{crash}{read}")),
        ("s.py", "print(14)\n1 / 0", "", format!("{crash}{read}")),
        ("s.rs", "fn main() { println!(\"14\"); panic!() }", "", format!("{crash}{read}")),
        (
            "s.rs",
            "fn main() { println!(\"14\"); std::process::exit(3) }",
            "",
            format!("{status}{right}"),
        ),
        ("s.c", debugging, "", format!("{status}{right}{void_main}")),
    ] {
        write(&home.path().join(file), source);
        let text =
            call(&home, &format!("check good-sequences --tests t --source {file} {options}")).1;
        assert_eq!(report(&text), [expected], "{text}");
    }
    let text = call(&home, "check good-sequences --tests t --run 'echo 14; exit 3'").1;
    assert_eq!(report(&text), [format!("{status}{right}")], "{text}");
}

#[test]
fn fast_output_is_named_in_the_solutions_language() {
    let n = 200_000;
    let home = problems(&[
        ("t/1.in", &format!("{n}\n{}", format!("{} ", n + 1).repeat(n))),
        ("t/1.out", &"1 ".repeat(n)),
        ("s.rs", "fn main() { if std::io::stdin().lines().next().unwrap().unwrap().len() > 3 { loop {} } }"),
    ]);
    for (solution, end) in [
        ("--source s.rs", "try fast I/O too, such as a BufWriter around standard output"),
        ("--run 'read n; while test $n -ge 10; do :; done'", "try fast I/O too"),
    ] {
        let check = format!("\"$0\" check prahova-valley --tests t --time-limit 0.2 {solution}");
        let text = shell(&home, &check).1;
        assert!(report(&text)[0].ends_with(end), "{text}");
    }
}

#[test]
fn the_workbook_has_each_failure_with_its_own_advice() {
    let home = problems(&[
        ("t/1.in", "2\n7 9\n"),
        ("t/1.out", "14 16\n"),
        ("t/2.in", &format!("1000\n{}\n", ["1"; 1000].join(" "))),
        ("t/2.out", "2"),
        ("s.py", "print(14, 17 if int(input()) < 1000 else [][0])"),
    ]);
    call(&home, "grade good-sequences s.py --tests t --xlsx s.xlsx");
    let mut book: Xlsx<_> = open_workbook(home.path().join("s.xlsx")).unwrap();
    let cell = book.worksheet_range("good-sequences").unwrap()[(2, 9)].to_string();
    let (wrong, crash) = cell.split_once("\n\nRE on 2.in: ").expect(&cell);
    assert!(wrong.starts_with("WA on 1.in: ") && wrong.contains("common mistakes"), "{cell}");
    assert!(!wrong.contains("crash") && crash.contains("IndexError"), "{cell}");
    assert!(crash.contains("only on large inputs") && !crash.contains("mistakes"), "{cell}");
}

/// What a program in C may do in place of printing its two answers `a` and `b` on one line.
const FAULTS: [&str; 8] = [
    r#"printf("%d\n%d", a, b)"#,
    r#"printf("Answers: %d %d", a, b)"#,
    r#"printf("%d %d", a, b + 1)"#,
    "",
    r#"printf("%d %d", a, b); exit(3)"#,
    "raise(SIGSEGV)",
    "for (volatile int i = 0;;) i++",
    "for (char *volatile p;;) memset(p = malloc(1 << 20), 1, 1 << 20)",
];

#[test]
fn two_faults_on_cases_of_their_own_are_each_told_as_if_alone() {
    const CASES: usize = 6;
    // Its argument has a digit for the fault of each case, or an x. A case goes by its first weight.
    let arms = FAULTS.iter().enumerate().map(|(k, fault)| format!("case {k}: {fault}; return 0;"));
    let source = format!(
        "#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n\
         int main(int count, char **plan) {{
             int n, w, other = 0; scanf(\"%d %d %d\", &n, &w, &other);
             int a = w + other, b = a;
             if (w >= 10 && w < 10 + {CASES}) switch (plan[1][w - 10] - '0') {{ {} }}
             printf(\"%d %d\", a, b);
         }}",
        String::from_iter(arms)
    );
    let home = problems(&[("s.c", &source)]);
    assert_eq!(shell(&home, "gcc -w s.c"), (0, String::new()));
    for case in 0..CASES {
        write(&home.path().join(format!("t/{case}.in")), &format!("2\n{} 1\n", 10 + case));
        write(&home.path().join(format!("t/{case}.out")), &format!("{0} {0}\n", 11 + case));
    }
    let report_of = |plan: &str| {
        let check = "check good-sequences --tests t --time-limit 0.3 --memory-limit 16";
        report(&shell(&home, &format!("\"$0\" {check} --run './a.out {plan}'")).1)
    };
    let mut rng = Rng::with_seed(1);
    for first in 0..FAULTS.len() {
        let second = (first + rng.usize(1..FAULTS.len())) % FAULTS.len();
        let [first, second] = [first, second].map(|fault| char::from(b'0' + fault as u8));
        let mut plan = [first, second, 'x', 'x', 'x', rng.choice([first, second]).unwrap()];
        rng.shuffle(&mut plan);
        let plan = String::from_iter(plan);
        let mut in_order = [first, second];
        in_order.sort_by_key(|&fault| plan.find(fault));
        let alone = in_order.map(|fault| report_of(&plan.replace(|it| it != fault, "x")));
        assert!(alone.iter().all(|causes| causes.len() == 1), "{plan}: {alone:?}");
        assert_eq!(report_of(&plan), alone.concat(), "{plan}");
    }
}
