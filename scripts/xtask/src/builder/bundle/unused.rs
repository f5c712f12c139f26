//! Drops the functions of `fastio` that a submission cannot be calling.

use super::tokens::{self, Edit};
use anyhow::Result;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

/// `library` without each method whose name occurs nowhere else, in it or in its `users`. No call
/// can have resolved to such a method, so none resolves differently without it. Methods of traits
/// stay, as the compiler calls some by itself.
pub fn drop_functions(mut library: String, users: &[&str]) -> Result<String> {
    loop {
        let all = users.concat() + &library;
        let mut finder = Finder { words: tokens::texts(&all)?, edits: Vec::new() };
        finder.visit_file(&syn::parse_str(&library)?);
        if finder.edits.is_empty() {
            return Ok(library);
        }
        library = tokens::apply(&library, 0..library.len(), &mut finder.edits)
            .map_err(|(_, error)| error)?;
    }
}

struct Finder<'a> {
    words: Vec<&'a str>,
    edits: Vec<Edit>,
}

impl Visit<'_> for Finder<'_> {
    fn visit_item_impl(&mut self, block: &syn::ItemImpl) {
        if block.trait_.is_none() {
            visit::visit_item_impl(self, block);
        }
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        let name = method.sig.ident.to_string();
        if self.words.iter().filter(|word| word.trim_start_matches("r#") == name).count() == 1 {
            self.edits.push((method.span().byte_range(), Ok(String::new())));
        }
    }
}
