//! Outputs that are well formed but most likely wrong, to test a checker with.

use crate::text::tokens;

/// Variants of `output` with its last token changed, or its first, or all. A number stays a number
/// and a word a word, so a checker that can read the output can read them too.
pub fn like(output: &[u8]) -> impl Iterator<Item = Vec<u8>> + '_ {
    let count = tokens(output).count();
    let spans = [count.saturating_sub(1)..count, 0..1, 0..count];
    let variants = spans.into_iter().take(count).flat_map(move |span| {
        (0..WAYS).map(move |way| {
            let mut variant = Vec::new();
            let mut index = 0;
            for piece in output.chunk_by(|a, b| a.is_ascii_whitespace() == b.is_ascii_whitespace())
            {
                let is_token = !piece[0].is_ascii_whitespace();
                match is_token && span.contains(&index) {
                    true => variant.extend(changed(&String::from_utf8_lossy(piece), way).bytes()),
                    false => variant.extend(piece),
                }
                index += usize::from(is_token);
            }
            variant
        })
    });
    variants.filter(move |variant| variant != output)
}

const WAYS: usize = 4;

fn changed(token: &str, way: usize) -> String {
    // No number becomes 0, since a checker may divide by it.
    if let Ok(number) = token.parse::<i64>() {
        let size = i128::from(number).abs();
        return [size + 1, 1, 2 * size + 1_000_003, -size - 1][way].to_string();
    }
    if let Some(size) = token.parse::<f64>().ok().map(f64::abs).filter(|size| size.is_finite()) {
        return format!("{:.6}", [size + 1.0, 1.0, 2.0 * size + 1e6, -size - 1.0][way]);
    }
    for pair in [["YES", "NO"], ["Yes", "No"], ["yes", "no"]] {
        if let Some(at) = pair.iter().position(|&word| word == token) {
            return pair[1 - at].into();
        }
    }
    let mut letters = Vec::from_iter(token.chars());
    let last = letters.len() - 1;
    match way {
        0 => letters.reverse(),
        1 => letters = vec![letters[0]; letters.len()],
        2 => letters.push(letters[last]),
        _ => letters[last] = if letters[last] == 'a' { 'b' } else { 'a' },
    }
    String::from_iter(letters)
}
