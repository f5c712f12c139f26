//! Explanations against the statement's own rules.

use cokolade::reference::{explain, generate, CONTEST_N, CONTEST_VALUE, SHAPES};
use fastrand::Rng;

fn numbers(line: &str) -> Vec<u64> {
    line.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect()
}

/// The positions of the tables with this share.
fn group(candies: &[u64], day: u64, share: u64) -> Vec<u64> {
    (1..).zip(candies).filter(|(_, &v)| v / day == share).map(|(position, _)| position).collect()
}

/// Checks one of the lines that follow `never`. `parted` holds the days that are yet to be listed.
fn check_reason(line: &str, parted: &mut Vec<u64>) {
    match numbers(line)[..] {
        [from, to, low, high] if line.contains("of the days") => {
            assert!(parted.is_empty(), "{line}");
            *parted = (from..=to).rev().filter(|day| low / day != high / day).collect();
            assert_eq!(parted.is_empty(), line.contains("none"), "{line}");
        }
        [day, a, b] if line.contains(", which") => {
            assert_eq!((parted.pop(), a / day == b / day), (Some(day), line.contains("leaves")));
        }
        [.., span, least] if line.contains("no day above") => assert!(span >= least, "{line}"),
        _ if line.contains("and more") => assert!(!std::mem::take(parted).is_empty()),
        _ => {}
    }
}

#[test]
fn each_group_is_real_and_the_first_and_each_reason_is_true() {
    let mut rng = Rng::with_seed(1);
    for shape in SHAPES.iter().cycle().take(1500) {
        let candies = generate(shape, rng.usize(1..9), rng.u64(1..200), &mut rng);
        let mut explain = explain(&candies);
        for size in 1..=candies.len() {
            let occurs =
                |&day: &u64| candies.iter().any(|v| group(&candies, day, v / day).len() == size);
            let text = explain(size);
            let lines: Vec<&str> = text.lines().collect();
            if let Some(day) = (1..=200).find(occurs) {
                let share = numbers(lines[0])[2];
                let tables: Vec<String> =
                    group(&candies, day, share).iter().map(u64::to_string).collect();
                let first =
                    format!("size {size}: day {day}, share {share}, tables {}", tables.join(" "));
                assert_eq!((lines[0], tables.len()), (&*first, size));
                for drawn in lines[1].split('|').map(numbers) {
                    assert_eq!(drawn.len(), group(&candies, day, drawn[0] / day).len(), "{text}");
                    assert!(drawn.iter().all(|v| v / day == drawn[0] / day), "{text}");
                }
            } else {
                assert_eq!(lines[0], format!("size {size}: never"));
                assert_eq!(text.matches("  the run ").count(), candies.len() - size + 1);
                let mut parted = Vec::new();
                lines.iter().for_each(|line| check_reason(line, &mut parted));
                assert!(parted.is_empty(), "{text}");
            }
        }
    }
}

#[test]
fn only_the_first_line_is_ever_long() {
    for shape in SHAPES {
        let candies = generate(shape, CONTEST_N, CONTEST_VALUE, &mut Rng::with_seed(2));
        for text in (1..=CONTEST_N).map(explain(&candies)) {
            assert!(text.lines().skip(1).all(|line| line.len() <= 100), "{text}");
        }
    }
}
