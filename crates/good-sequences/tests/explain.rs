//! Explanations against the statement's own rules.

use fastrand::Rng;
use good_sequences::least_weights;
use good_sequences::reference::{explain, generate, SHAPES};

fn numbers(line: &str) -> Vec<usize> {
    line.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect()
}

fn is_good(x: &[usize]) -> bool {
    let is_product = |i: usize| x[..i].iter().any(|a| x[..i].iter().any(|b| a * b == x[i]));
    x[0] == 1 && (1..x.len()).all(|i| x[i] == x[i - 1] + 1 || is_product(i))
}

fn check(weights: &[u64], boi: bool) -> String {
    let weigh = |values: &[usize]| values.iter().map(|&x| weights[x - 1] as usize).sum::<usize>();
    let mut explain = explain(weights, boi);
    let mut all = String::new();
    for (v, least) in (1..).zip(least_weights(weights.to_vec(), boi).unwrap()) {
        let text = explain(v);
        let (first, rest) = text.split_once('\n').unwrap();
        let x = numbers(first.strip_prefix(&format!("v = {v}: weight {least} by ")).unwrap());
        assert!(is_good(&x) && x.contains(&v) && (boi || x.len() > 1), "{text}");
        assert_eq!(weigh(&x) as u64, least, "{text}");

        let mut told = Vec::new();
        for line in rest.lines() {
            let said = numbers(line);
            let start = told.len();
            match said[..] {
                [1, _] => told.push(1),
                [from, to, _] if told.last() == Some(&(from - 1)) => told.extend(from..=to),
                [x, a, 1, _] if line.contains('+') && told.last() == Some(&a) => told.push(x),
                [x, a, b, _] if a * b == x && told.contains(&a) && told.contains(&b) => {
                    told.push(x)
                }
                _ => panic!("{line} in {text}"),
            }
            assert_eq!(said.last(), Some(&weigh(&told[start..])), "{text}");
        }
        assert_eq!(told, x, "{text}");
        all += &text;
    }
    all
}

#[test]
fn each_sequence_is_good_and_has_the_least_weight() {
    let mut rng = Rng::with_seed(1);
    for (shape, case) in SHAPES.iter().cycle().zip(0..240) {
        check(&generate(shape, case / 2 + 1, rng.u64(1..1000), &mut rng), rng.bool());
    }
}

#[test]
fn a_long_run_of_steps_takes_one_line() {
    // Only 1, 2, 4, 16, 256 and what follows are cheap.
    let weight = |x: u64| if x >= 256 || [1, 2, 4, 16].contains(&x) { 1 } else { 1000 };
    let text = check(&(1..=300).map(weight).collect::<Vec<u64>>(), false);
    assert!(text.ends_with("  257 to 300 are each one more, and together weigh 44\n"));
}
