//! A lean submission has no `--help`, so it needs no text for it.

use super::tokens;
use anyhow::Result;
use syn::spanned::Spanned;

/// Turns `help: NAME` into `help: ""`, and drops that constant. It leaves `program` alone if that or
/// its own `library` might use the field or the constant for anything else.
pub fn left_out(program: &str, library: &str) -> Result<String> {
    let words = tokens::texts(program)?;
    let uses: Vec<usize> = (0..words.len()).filter(|&at| words[at] == "help").collect();
    let [at] = uses[..] else { return Ok(program.into()) };
    let [_, ":", name, "," | "}", ..] = words[at..] else { return Ok(program.into()) };
    let is_constant = |item: &syn::Item| matches!(item, syn::Item::Const(c) if c.ident == name);
    let constant = syn::parse_str::<syn::File>(program)?.items.into_iter().find(is_constant);
    // A format string may hold the name too.
    let mentions = words.iter().filter(|word| word.contains(name)).count();
    match constant {
        Some(constant) if mentions == 2 && !tokens::texts(library)?.contains(&"help") => {
            let mut edits = vec![
                (constant.span().byte_range(), Ok(String::new())),
                (tokens::places(program)?[at + 2].clone(), Ok("\"\"".into())),
            ];
            tokens::apply(program, 0..program.len(), &mut edits).map_err(|(_, error)| error)
        }
        _ => Ok(program.into()),
    }
}
