//! The order of a bundle's modules.

use super::tokens;
use anyhow::Result;
use syn::spanned::Spanned;

/// Whether `text` defines a macro.
pub fn has_macros(text: &str) -> Result<bool> {
    // The first test only spares the slower second, which passes over comments.
    Ok(text.contains("macro_rules") && tokens::texts(text)?.contains(&"macro_rules"))
}

/// Puts the modules in `text` after the other items, at every depth, so that a reader meets a
/// function before its helpers. Only macros heed the order of items, and with those it stays.
pub fn top_down(text: &str) -> Result<String> {
    if has_macros(text)? {
        return Ok(text.into());
    }
    let mut others = String::new();
    let mut modules = String::new();
    let mut done = 0;
    for item in syn::parse_str::<syn::File>(text)?.items {
        if let syn::Item::Mod(syn::ItemMod { content: Some((braces, _)), .. }) = &item {
            let whole = tokens::whole_lines(text, item.span().byte_range());
            others += &text[done..whole.start];
            let body = braces.span.open().byte_range().end..braces.span.close().byte_range().start;
            let head = &text[whole.start..body.start];
            let tail = &text[body.end..whole.end];
            modules += &format!("\n{head}{}{tail}", top_down(&text[body])?);
            done = whole.end;
        }
    }
    Ok(others + &text[done..] + &modules)
}
