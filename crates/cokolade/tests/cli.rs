//! The real binary: the shared contract, and what is this problem's own.

#[path = "../../fastio/tests/contract/mod.rs"]
mod contract;

use contract::{assert_refused, run, solved};

const BINARY: &str = env!("CARGO_BIN_EXE_cokolade");
const MAX_N: u64 = 1_000;

#[test]
fn the_whole_accepted_range_is_solved() {
    assert_eq!(run(&[], "2\n1 1000000000000\n"), solved("1\n1000000000001\n"));
    let equal = format!("{MAX_N}\n{}", "1000000000000 ".repeat(MAX_N as usize));
    assert_eq!(run(&[], equal), solved(&("-1\n".repeat(MAX_N as usize - 1) + "1\n")));
}

#[test]
fn bad_tables_are_refused() {
    assert_refused("2\n0 5\n", "line 2, number 2: table 1 = \"0\" is too small");
    assert_refused("2\n1e8 5\n", "line 2, number 2: table 1 = \"1e8\" is not a whole number");
    assert_refused("1 1000000000001", "line 1, number 2: table 1 = \"1000000000001\" is too large");
    assert_refused("Input Sample #1\n5\n", "line 1, number 1: N = \"Input\" is not a whole number");
}
