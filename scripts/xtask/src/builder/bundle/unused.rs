//! Drops what a submission cannot be using from its libraries.
//!
//! If nothing names a function, a method or a module, then no name resolved to it, and
//! none resolves differently without it. But some things act without being named, and those stay.

use super::tokens::{self, Edit};
use anyhow::Result;
use quote::ToTokens;
use std::collections::HashSet;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Ident, Item};

/// What acts on its own, or may expand to something that does.
const UNNAMED_EFFECTS: [&str; 6] =
    ["macro_rules", "no_mangle", "export_name", "link_section", "global_allocator", "global_asm"];

pub fn drop_from(mut libraries: [String; 2], main: &str) -> Result<[String; 2]> {
    let in_main = tokens::texts(main)?;
    loop {
        let before = libraries.clone();
        let (mut finder, mut plain) = (Finder::default(), Vec::new());
        // In the program, and beside macros, any word may come to be a name.
        finder.note_all(&in_main);
        for (index, library) in before.iter().enumerate() {
            let words = tokens::texts(library)?;
            if words.iter().any(|word| UNNAMED_EFFECTS.contains(word)) {
                finder.note_all(&words);
            } else {
                finder.note_uses(&words);
                plain.push(index);
            }
        }
        for index in plain {
            let library = &before[index];
            finder.visit_file(&syn::parse_str(library)?);
            libraries[index] = tokens::apply(library, 0..library.len(), &mut finder.edits)
                .map_err(|(_, error)| error)?;
        }
        if libraries == before {
            return Ok(libraries);
        }
    }
}

/// Holds the names that may be in use.
#[derive(Default)]
struct Finder<'a> {
    methods: HashSet<&'a str>,
    items: HashSet<&'a str>,
    edits: Vec<Edit>,
}

impl<'a> Finder<'a> {
    fn note_all(&mut self, words: &[&'a str]) {
        let names = words.iter().map(|word| word.trim_start_matches("r#"));
        self.methods.extend(names.clone());
        self.items.extend(names);
    }

    /// Notes the words that stand where a method or an item can be used.
    fn note_uses(&mut self, words: &[&'a str]) {
        for two in words.windows(2) {
            let (previous, name) = (two[0], two[1].trim_start_matches("r#"));
            if matches!(previous, "." | "::") {
                self.methods.insert(name);
            }
            if !matches!(previous, "fn" | "mod") {
                self.items.insert(name);
            }
        }
    }

    /// Drops `node` unless it is named, or its `body` implements something.
    fn consider(&mut self, node: &impl Spanned, is_named: bool, body: &impl ToTokens) {
        let body = body.to_token_stream().to_string();
        if !is_named && tokens::texts(&body).is_ok_and(|words| !words.contains(&"impl")) {
            self.edits.push((node.span().byte_range(), Ok(String::new())));
        }
    }
}

fn is_among(names: &HashSet<&str>, name: &Ident) -> bool {
    names.contains(name.to_string().trim_start_matches("r#"))
}

impl Visit<'_> for Finder<'_> {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Fn(function) => {
                self.consider(item, is_among(&self.items, &function.sig.ident), &function.block)
            }
            Item::Mod(module) => self.consider(item, is_among(&self.items, &module.ident), module),
            // The compiler calls some methods of traits by itself.
            Item::Impl(block) if block.trait_.is_some() => return,
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        self.consider(method, is_among(&self.methods, &method.sig.ident), &method.block);
    }
}
