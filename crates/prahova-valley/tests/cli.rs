//! The real binary: its samples, its limits and its messages.

use fastio::testing::{solved, Binary};
use prahova_valley::reference::{generate, textbook, CONTEST_VALUE, SHAPES};

const BINARY: Binary = Binary(env!("CARGO_BIN_EXE_prahova-valley"));

fn line(numbers: impl IntoIterator<Item = u64>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(" ") + "\n"
}

fn input(r: impl IntoIterator<Item = u64>) -> String {
    let r = Vec::from_iter(r);
    format!("{}\n{}", r.len(), line(r))
}

#[test]
fn the_samples_are_solved() {
    BINARY.assert_solves_samples(&[], "../../testdata/prahova-valley");
}

#[test]
fn every_shape_is_written_whole() {
    for (shape, n) in SHAPES.iter().zip(20_000..) {
        let r = generate(shape, n, CONTEST_VALUE, &mut fastrand::Rng::with_seed(1));
        let answer = line(textbook::solve(&r, CONTEST_VALUE).unwrap());
        assert!(BINARY.run(&[], input(r)) == solved(&answer), "{shape}");
    }
}

#[test]
fn each_flaw_is_named() {
    for (input, message) in [
        ("50000001", "N = \"50000001\" is too large; expected a whole number from 1 to 50000000\n"),
        ("50000000", "R1 is missing: 50000000 announced, 0 found"),
        (
            "2 4294967298 3",
            "R1 = \"4294967298\" is too large; expected a whole number from i + 1 to N + 1 = 3",
        ),
        ("5 5 4 3 4 5", "R3 = \"3\" is below i + 1 = 4"),
        ("4 3 5 4 5", "R2 = \"5\" is above R1 = 3: the intervals of positions 1 and 2 cross"),
    ] {
        let position = message[1..2].parse().unwrap_or(0);
        BINARY.assert_refuses(input, &format!("line 1, number {}: {message}", position + 1));
    }
    BINARY.assert_refuses(
        &input((56..=110).rev().chain(57..=111)),
        "line 2, number 53: R52 = \"59\" lies in 51 nested intervals, so no V within 2^50 exists",
    );
}

#[test]
fn a_forest_that_only_the_exact_method_can_rule_out_is_refused() {
    // 49 nested intervals would fit, but the last holds two leaves that need a 2 and a 3.
    BINARY.assert_refuses(
        &input((53..=101).rev().chain(51..=102)),
        "number 2: R1 starts intervals so deep that no V within 2^50 exists",
    );
}

#[test]
fn a_long_input_is_checked_to_its_end_before_any_output() {
    let flat = input(2..=200_001);
    assert_eq!(BINARY.run(&[], &flat), solved(&("2 3 ".repeat(99_999) + "2 1\n")));
    let message = "line 2, number 200001: R200000 = \"200000\" is below";
    BINARY.assert_refuses(&flat.replace(" 200001", " 200000"), message);
}

#[test]
fn an_extra_number_is_refused_before_a_long_answer_is_written() {
    BINARY.assert_refuses_file(&(input(2..=200_001) + "7"), "line 3, number 200002: \"7\" is more");
}
