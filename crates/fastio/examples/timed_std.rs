//! The tasks of `timed.rs`, as most contestants would do them in Rust: all of the input at once, then
//! `split` and `parse`. The benchmark shows the two side by side.

use std::io::{self, BufWriter, Read, Write};

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let parse = |word: &str| word.parse::<i64>().expect("the benchmark sends only numbers");
    let mut numbers = text.split_ascii_whitespace().map(parse);
    let task = numbers.next();
    let terms = numbers.skip(1);
    let add = |sum: u64, term: i64| sum.wrapping_add(term as u64);
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match task {
        Some(2 | 3) => {
            let list: Vec<i64> = terms.collect();
            writeln!(output, "{}", list.into_iter().fold(0, add))?;
        }
        Some(6 | 7) => {
            for term in terms {
                writeln!(output, "{term}")?;
            }
        }
        _ => writeln!(output, "{}", terms.fold(0, add))?,
    }
    output.flush()
}
