//! Adds n numbers as most contestants read them in Rust: all of the input at once, then `split` and
//! `parse`. The benchmark shows it beside `fastio`'s example.

fn main() -> anyhow::Result<()> {
    let text = std::io::read_to_string(std::io::stdin())?;
    let mut terms = text.split_ascii_whitespace().skip(1).map(str::parse::<u64>);
    println!("{}", terms.try_fold(0u64, |sum, term| term.map(|term| sum.wrapping_add(term)))?);
    Ok(())
}
