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
    loop {
        let (before, all) = (libraries.clone(), libraries.concat());
        let (words, in_main) = (tokens::texts(&all)?, tokens::texts(main)?);
        if words.iter().any(|word| UNNAMED_EFFECTS.contains(word)) {
            return Ok(libraries);
        }
        let names = |is_use: fn(&str) -> bool| -> HashSet<&str> {
            let in_libraries = words.windows(2).filter(|two| is_use(two[0])).map(|two| two[1]);
            in_libraries
                .chain(in_main.iter().copied())
                .map(|word| word.trim_start_matches("r#"))
                .collect()
        };
        let mut finder = Finder {
            methods: names(|before| before == "." || before == "::"),
            items: names(|before| before != "fn" && before != "mod"),
            edits: Vec::new(),
        };
        for library in &mut libraries {
            finder.visit_file(&syn::parse_str(library)?);
            *library = tokens::apply(library, 0..library.len(), &mut finder.edits)
                .map_err(|(_, error)| error)?;
        }
        if libraries == before {
            return Ok(libraries);
        }
    }
}

/// Holds the names that may be in use.
struct Finder<'a> {
    methods: HashSet<&'a str>,
    items: HashSet<&'a str>,
    edits: Vec<Edit>,
}

impl Finder<'_> {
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
