//! A reference's own words, in the forms that the scripts read.

/// `text` as one line for a terminal: each control character is spelled out, as in `\t`.
pub fn plain(text: &str) -> String {
    let spell = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.into() };
    text.chars().map(spell).collect()
}

/// An array of strings in TOML, whose escapes are not Rust's.
pub fn toml_array(strings: &[&str]) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if c.is_control() => format!("\\u{:04X}", u32::from(c)),
        _ => c.into(),
    };
    let quote = |text: &&str| format!("\"{}\"", String::from_iter(text.chars().map(escape)));
    format!("[{}]", Vec::from_iter(strings.iter().map(quote)).join(", "))
}
