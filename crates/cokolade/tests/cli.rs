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
fn a_table_just_above_the_limit_is_refused() {
    assert_refused("1 1000000000001", "line 1, number 2: table 1 = \"1000000000001\" is too large");
}
