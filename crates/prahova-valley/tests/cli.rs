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
fn an_impossible_r_is_refused_with_its_kind_and_place() {
    assert_refused("5\n6 5 4\n", "line 2, number 5: R4 is missing: 5 announced, 3 found");
    assert_refused("5\n5 4 3 4 5\n", "line 2, number 4: R3 = \"3\" is below i + 1 = 4");
    assert_refused(
        "2\n4294967298 3\n",
        "line 2, number 2: R1 = \"4294967298\" is too large; \
         expected a whole number from i + 1 to N + 1 = 3",
    );
    assert_refused(
        "4\n3 5 4 5\n",
        "line 2, number 3: R2 = \"5\" is above R1 = 3: the intervals of positions 1 and 2 cross",
    );
}

#[test]
fn a_forest_too_deep_for_the_bound_is_refused() {
    assert_refused(
        &input((56..=110).rev().chain(57..=111)),
        "line 2, number 53: R52 = \"59\" lies in 51 nested intervals, so no V within 2^50 exists",
    );
    // Only 49 intervals deep, but with two leaves in the last that need a 2 and a 3.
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
