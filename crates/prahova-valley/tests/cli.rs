//! The real binary: the shared contract, and what is this problem's own.

#[path = "../../fastio/tests/contract/mod.rs"]
mod contract;

use contract::{assert_refused, run, solved};

const BINARY: &str = env!("CARGO_BIN_EXE_prahova-valley");
const MAX_N: u64 = 50_000_000;

fn input(r: impl Iterator<Item = u64>) -> String {
    let r: Vec<String> = r.map(|end| end.to_string()).collect();
    format!("{}\n{}\n", r.len(), r.join(" "))
}

#[test]
fn a_forest_that_only_the_exact_method_can_rule_out_is_refused() {
    // 49 nested intervals would fit, but the last holds two leaves that need a 2 and a 3.
    assert_refused(
        &input((53..=101).rev().chain(51..=102)),
        "number 2: R1 starts intervals so deep that no V within 2^50 exists",
    );
}

#[test]
fn a_long_input_is_checked_to_its_end_before_any_output() {
    let flat = input(2..=200_001);
    assert_eq!(run(&[], &flat), solved(&("2 3 ".repeat(99_999) + "2 1\n")));
    let message = "line 2, number 200001: R200000 = \"200000\" is below";
    assert_refused(&flat.replace(" 200001", " 200000"), message);
}
