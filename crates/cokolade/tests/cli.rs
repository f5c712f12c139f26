//! The real binary: its samples, its limits and its messages.

use cokolade::reference::ACCEPTED_N;
use fastio::testing::{solved, Binary};

const BINARY: Binary = Binary(env!("CARGO_BIN_EXE_cokolade"));

#[test]
fn the_samples_are_solved() {
    BINARY.assert_solves_samples(&[], "../../testdata/cokolade");
}

#[test]
fn the_whole_accepted_range_is_solved() {
    assert_eq!(BINARY.run(&[], "2\n1 1000000000000\n"), solved("1\n1000000000001\n"));
    let equal = format!("{ACCEPTED_N}\n{}", "1000000000000 ".repeat(ACCEPTED_N));
    assert_eq!(BINARY.run(&[], equal), solved(&("-1\n".repeat(ACCEPTED_N - 1) + "1\n")));
}

#[test]
fn what_is_just_outside_it_is_refused() {
    let count = "from 1 to 1000\n";
    let candies = "from 1 to 1000000000000\n";
    for (input, cause, range) in [
        ("0", "number 1: N = \"0\" is too small", count),
        ("1001", "number 1: N = \"1001\" is too large", count),
        ("2 0 5", "number 2: table 1 = \"0\" is too small", candies),
        ("1 1000000000001", "number 2: table 1 = \"1000000000001\" is too large", candies),
    ] {
        BINARY.assert_refuses(input, &format!("line 1, {cause}; expected a whole number {range}"));
    }
}

#[test]
fn a_forgotten_count_and_a_second_test_are_refused() {
    BINARY.assert_refuses("2 5 9 11\n", "line 1, number 4: \"11\" is more than was announced");
    BINARY.assert_refuses_file("1\n5\n\n1\n6\n", "line 4, number 3: \"1\" is more");
}
