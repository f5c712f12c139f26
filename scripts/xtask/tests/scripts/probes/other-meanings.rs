use std::cmp::*;
use std::io;
use io::{stdin, Read};

#[allow(non_upper_case_globals)]
const limit: u8 = 3;

fn scopes(items: &[u8]) -> u8 {
    // Each `min` and `max` after a variable of that name is the function again.
    if let Some(min) = items.first() { let _ = min; } else { return min(0, 1); }
    for max in 0..max(1, 2) { let _ = max; }
    let add = |total: u8, item: &u8| total + item;
    let total = items.iter().fold(0, add);
    let inner = 1;
    { fn inner() -> u8 { 3 } total + inner() + std::convert::identity(0) }.max(inner)
}

fn pattern(value: u8) -> u8 { match value { limit => 1, _ => 2 } }

fn probe() -> impl std::fmt::Debug {
    let windows = 5;
    let a_plain_variable = 7;
    let max = max(a_plain_variable, 2);
    let mut stdin = stdin();
    let is_empty = stdin.read(&mut [0]).unwrap() == 0;
    let width = 3;
    (windows, cfg!(windows), max, is_empty, format!("{:0width$}", 4), scopes(&[1, 2, 3]), pattern(4))
}
