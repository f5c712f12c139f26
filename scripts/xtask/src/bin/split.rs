//! Adds n numbers, or with `--echo` writes them back, as most contestants would in Rust: all of the
//! input at once, then `split` and `parse`. The benchmark shows it beside `fastio`'s examples.

use std::io::{self, BufWriter, Write};

fn main() -> anyhow::Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let words = text.split_ascii_whitespace().skip(1);
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    if std::env::args().any(|argument| argument == "--echo") {
        for word in words {
            writeln!(output, "{}", word.parse::<i64>()?)?;
        }
    } else {
        let mut terms = words.map(str::parse::<u64>);
        let sum = terms.try_fold(0u64, |sum, term| term.map(|term| sum.wrapping_add(term)))?;
        writeln!(output, "{sum}")?;
    }
    Ok(output.flush()?)
}
