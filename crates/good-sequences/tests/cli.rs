//! The real binary: its samples, its limits and its messages.

use fastio::testing::{solved, Binary};
use good_sequences::reference::ACCEPTED_N;

const BINARY: Binary = Binary(env!("CARGO_BIN_EXE_good-sequences"));

#[test]
fn the_samples_are_solved() {
    BINARY.assert_solves_samples(&[], "../../testdata/good-sequences");
    BINARY.assert_solves_samples(&["--boi"], "../../testdata/good-sequences-boi");
}

#[test]
fn the_two_rules_differ_in_the_first_answer_and_the_layout() {
    assert_eq!(BINARY.run(&[], "3\n10 42 1\n"), solved("20 52 53\n"));
    assert_eq!(BINARY.run(&["--boi"], "3\n10 42 1\n"), solved("10\n52\n53\n"));
    assert_eq!(BINARY.run(&[], "2\n10 3\n"), solved("13 13\n"));
    assert_eq!(BINARY.run(&[], "1\n7\n"), solved("14\n"));
}

#[test]
fn the_whole_accepted_range_is_solved() {
    assert_eq!(BINARY.run(&[], "2\n0 1000000000000000\n"), solved("0 1000000000000000\n"));
    let (code, output, _) =
        BINARY.run(&["--boi"], format!("{ACCEPTED_N}\n{}", "1\n".repeat(ACCEPTED_N)));
    let answers: Vec<&str> = output.lines().collect();
    // With unit weights, 65,536 takes 1, 2 and four squarings, and nothing grows faster.
    assert_eq!((code, answers.len(), answers[65_535]), (Some(0), ACCEPTED_N, "6"));
}

#[test]
fn what_is_just_outside_it_is_refused() {
    let range = "expected a whole number from 1 to 1000000\n";
    BINARY.assert_refuses("0", &format!("line 1, number 1: n = \"0\" is too small; {range}"));
    BINARY.assert_refuses("1000001", "line 1, number 1: n = \"1000001\" is too large");
    BINARY.assert_refuses("3\n10 -42 1\n", "line 2, number 3: weight 2 = \"-42\" is negative");
    let message = "line 2, number 3: weight 2 = \"1000000000000001\" is too large";
    BINARY.assert_refuses("2\n3 1000000000000001\n", message);
}

#[test]
fn an_extra_number_is_refused_before_a_long_answer_is_written() {
    BINARY.assert_refuses("3\n10 500 5 7\n", "line 2, number 5: \"7\" is more than was announced");
    let long = format!("30000\n{}\n7", "1000000 ".repeat(30_000));
    BINARY.assert_refuses_file(&long, "line 3, number 30002: \"7\" is more");
}
