//! Which files are tests, and which are their answers.

use crate::common::{folder, xtask, PATIENT};
use std::fs;
use std::os::unix::fs::symlink;
use tempfile::TempDir;

fn check(home: &TempDir, tests: &str, options: &[&str]) -> (i32, String) {
    xtask(home.path(), &[&["check", "--tests", tests, "--run", "cat"], options, &PATIENT].concat())
}

/// The verdict and the name on each test's line.
fn verdicts(text: &str) -> Vec<String> {
    let verdict = |line: &str| match line.strip_prefix("FAIL ") {
        Some(rest) => Some(format!("FAIL {}", rest.split_once(':')?.0)),
        None => Some(format!("{} {}", line.split_once(' ')?.0, line.split_once(" MiB  ")?.1)),
    };
    text.lines().filter_map(verdict).collect()
}

#[test]
fn contests_layouts_are_paired_in_natural_order_and_any_letter_case() {
    let pairs = [
        ("2.in", "2.ans"),
        ("10.in", "10.out"),
        ("ATCODER/IN/00_sample.TXT", "ATCODER/Out/00_SAMPLE.txt"),
        ("DOS/A.IN", "DOS/a.OUT"),
        ("Test01/SUM.INP", "Test01/sum.out"),
        ("a b/x.in", "a b/x.ok"),
        ("atcoder 2/in/01", "atcoder 2/out/01"),
        ("atcoder 2/in/02.in", "atcoder 2/out/02.in"),
        ("cf-tool/in1.txt", "cf-tool/ans1.txt"),
        ("cf-tool/in2.txt", "cf-tool/out2.txt"),
        ("checker/in/example_00.in", "checker/out/example_00.out"),
        ("coci/task.dummy.in.1", "coci/task.dummy.out.1"),
        ("coci/task.in.9", "coci/task.out.9"),
        ("coci/task.in.10a", "coci/task.out.10a"),
        ("competitest/sum_input1.txt", "competitest/sum_output1.txt"),
        ("in/in1.txt", "out/in1.txt"),
        ("input/input0.txt", "output/output0.txt"),
        ("input/y.in", "output/y.out"),
        ("input1.txt", "output1.txt"),
        ("kilonova/1-x.in", "kilonova/1-x.sol"),
        ("kilonova/2.in", "kilonova/2.a"),
        ("kilonova/3.in", "kilonova/3.output"),
        ("kilonova/4.input", "kilonova/4.output"),
        ("kilonova/5.input", "kilonova/5.a"),
        ("polygon/tests/01", "polygon/tests/01.a"),
        ("typed/2-input.txt", "typed/2-expected.txt"),
        ("typed/2.in.txt", "typed/2.out.txt"),
        ("typed/i.in.txt", "typed/i.ans.txt"),
        ("typed/in_2.txt", "typed/out_2.txt"),
        ("typed/input2", "typed/output2"),
        ("typed/input_built-in.txt", "typed/output_built-in.txt"),
        ("typed/inputs/1.txt", "typed/expected/1.txt"),
        ("typed/test2_in.txt", "typed/test2_ans.txt"),
        ("typed/testInput3.dat", "typed/testAnswer3.dat"),
        ("usaco/I.1", "usaco/O.1"),
    ];
    let others = [
        "README.md",
        "2.files/extra.in",
        "DOS/a.FILES/extra.in",
        "ATCODER/Gen/extra.in",
        "._2.in",
        "2.in.bak",
        "2.out.bak",
        "input_maker.py",
        "output_maker.py",
        "typed/check-in.txt",
        "typed/sol2",
        "usaco/in1.txt",
        "input/notes.txt",
        "10",
        "checker/gen/example_00.in",
        "input/README",
        "output/README",
        "data/invalid_input/x.in",
        "data/Invalid_Output/x.in",
        "data/invalid_answer/x.in",
        "data/valid_output/x.in",
        "polygon/files/tests/checker-tests/01",
        "polygon/files/tests/checker-tests/01.a",
    ];
    let files = pairs.iter().flat_map(|&(input, answer)| [(input, input), (answer, input)]);
    let home = folder(&Vec::from_iter(files.chain(others.map(|name| (name, name)))));
    let (code, text) = check(&home, ".", &[]);
    assert_eq!(
        (code, verdicts(&text)),
        (0, pairs.map(|(input, _)| format!("AC {input}")).into()),
        "{text}"
    );
    for (input, _) in pairs {
        assert!(check(&home, input, &[]).1.ends_with("\n1 passed, 0 failed\n"), "{input}");
    }
    assert!(check(&home, "README.md", &[]).1.contains("not named like an input"));
}

#[test]
#[cfg(target_os = "linux")]
fn inputs_that_differ_only_in_case_keep_their_own_answers() {
    let home = folder(&[
        ("A.in", "1"),
        ("A.out", "1"),
        ("a.in", "2"),
        ("a.out", "2"),
        ("B.in", "3"),
        ("b.in", "3"),
        ("b.ans", "3"),
    ]);
    assert_eq!(verdicts(&check(&home, ".", &[]).1), ["AC A.in", "FAIL B.in", "AC a.in", "AC b.in"]);
}

#[test]
fn an_out_file_is_the_answer_only_if_there_is_no_other() {
    let mut files = vec![("0.in", "5"), ("0.ans", "5"), ("0.out", "5\n")];
    files.extend([
        ("1.in", "6"),
        ("1.ans", "5"),
        ("1.out", "6"),
        ("2.in", "6"),
        ("2.OK", "5"),
        ("2.out", "6"),
    ]);
    files.extend([("in/3.in", "6"), ("in/3.out", "6"), ("out/3.out", "5")]);
    let text = check(&folder(&files), ".", &[]).1;
    assert_eq!(verdicts(&text), ["AC 0.in", "WA 1.in", "WA 2.in", "WA in/3.in"]);
    assert!(text.matches("note: ").count() == 1 && text.contains("1.out differs"), "{text}");
}

#[test]
fn a_broken_link_is_passed_over_unless_it_belongs_to_a_test() {
    let home = folder(&[("in/1.txt", "1"), ("out/1.txt", "1"), ("2.in", "2"), ("2.out", "2")]);
    for (link, target) in [
        ("notes.txt", "gone"),
        ("in/notes.txt", "gone"),
        ("in/loop", ".."),
        ("3.in", "2.in"),
        ("3.ans", "2.out"),
    ] {
        symlink(target, home.path().join(link)).unwrap();
    }
    assert_eq!(verdicts(&check(&home, ".", &[]).1), ["AC 2.in", "AC 3.in", "AC in/1.txt"]);

    symlink("gone", home.path().join("2.ans")).unwrap();
    symlink("gone", home.path().join("4.in")).unwrap();
    fs::write(home.path().join("4.ans"), "").unwrap();
    fs::write(home.path().join("in/5.txt"), "").unwrap();
    let (code, text) = check(&home, ".", &[]);
    assert_eq!(
        verdicts(&text),
        ["FAIL 2.in", "AC 3.in", "FAIL 4.in", "AC in/1.txt", "FAIL in/5.txt"]
    );
    assert_eq!(code, 1);
}

#[test]
fn an_input_like_others_that_have_answers_must_have_one_and_in_may_be_given_alone() {
    let home = folder(&[("t/in_1.txt", "1"), ("t/out_1.txt", "1"), ("t/in_2.txt", "2")]);
    assert_eq!(verdicts(&check(&home, "t", &[]).1), ["AC in_1.txt", "FAIL in_2.txt"]);
    let home = folder(&[("in/1.txt", "1"), ("out/1.txt", "1")]);
    assert_eq!(verdicts(&check(&home, "in", &[]).1), ["AC 1.txt"]);
}

#[test]
fn each_subfolder_gets_a_line_and_fail_fast_stops() {
    let mut files = vec![("g1/1.in", "1"), ("g1/1.ans", "1"), ("g2/1.in", "1"), ("g2/1.ans", "0")];
    files.extend([("g2/2.in", "1"), ("g2/3.in", "1"), ("g2/3.ans", "1")]);
    let home = folder(&files);
    let end =
        "\ng1: 1 of 1 passed\ng2: 1 of 3 passed; first failure: WA g2/1.in\n2 passed, 2 failed\n";
    assert!(check(&home, ".", &[]).1.ends_with(end));
    let (code, text) = check(&home, ".", &["--fail-fast"]);
    assert_eq!((code, verdicts(&text)), (1, vec!["AC g1/1.in".into(), "WA g2/1.in".into()]));
    assert!(
        text.ends_with("0 of 3 passed, 2 not run; first failure: WA g2/1.in\n1 passed, 1 failed\n")
    );
}

#[test]
fn files_of_no_test_and_archives_get_a_note() {
    for stray in [
        "g/sum.out",
        "question2.txt",
        "README.md",
        "1.ans",
        "task.out.3",
        "O.2",
        "output3.txt",
        "a_output1.txt",
        "07.a",
        "ans1.txt",
        "out/x.txt",
    ] {
        let (code, text) = check(&folder(&[("a.in", "1"), ("a.out", "1"), (stray, "")]), ".", &[]);
        assert!(code == 0 && text.contains(&format!("belong to no test: {stray}\n")), "{text}");
    }
    let home = folder(&[("a.in", "1"), ("a.ans", "1"), ("a.out", "1")]);
    assert!(!check(&home, ".", &[]).1.contains("note"));
    for tests in [".", "tests.ZIP"] {
        let (code, text) = check(&folder(&[("tests.ZIP", "")]), tests, &[]);
        assert!(code == 1 && text.contains("unpack it"), "{text}");
    }
}
