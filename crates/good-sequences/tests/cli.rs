//! The real binary: the shared contract, and what is this problem's own.

#[path = "../../fastio/tests/contract/mod.rs"]
mod contract;

use contract::{assert_refused, run, solved};

const BINARY: &str = env!("CARGO_BIN_EXE_good-sequences");
const MAX_N: u64 = 1_000_000;

#[test]
fn the_two_rules_differ_in_the_first_answer_and_the_layout() {
    assert_eq!(run(&[], "3\n10 42 1\n"), solved("20 52 53\n"));
    assert_eq!(run(&["--boi"], "3\n10 42 1\n"), solved("10\n52\n53\n"));
    assert_eq!(run(&[], "2\n10 3\n"), solved("13 13\n"));
    assert_eq!(run(&[], "1\n7\n"), solved("14\n"));
}

#[test]
fn the_whole_accepted_range_is_solved() {
    assert_eq!(run(&[], "2\n0 1000000000000000\n"), solved("0 1000000000000000\n"));
    let (code, output, _) = run(&["--boi"], format!("{MAX_N}\n{}", "1\n".repeat(MAX_N as usize)));
    let answers: Vec<&str> = output.lines().collect();
    // With unit weights, 65,536 takes 1, 2 and four squarings, and nothing grows faster.
    assert_eq!((code, answers.len() as u64, answers[65_535]), (Some(0), MAX_N, "6"));
}

#[test]
fn a_weight_just_above_the_limit_is_refused() {
    let message = "line 2, number 3: weight 2 = \"1000000000000001\" is too large";
    assert_refused("2\n3 1000000000000001\n", message);
}
