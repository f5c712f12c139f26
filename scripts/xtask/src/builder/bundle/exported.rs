//! A library's `#[macro_export]` macros. The compiler puts each at the root of its crate, which was
//! the library and is now the whole bundle.

use super::tokens::{self, Edit};
use anyhow::Result;
use std::collections::BTreeSet;
use syn::visit::Visit;

/// The names of the macros that `library` exports.
pub fn names(library: &str) -> Result<BTreeSet<String>> {
    struct Names(BTreeSet<String>);
    impl Visit<'_> for Names {
        fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
            if item.attrs.iter().any(|attribute| attribute.path().is_ident("macro_export")) {
                self.0.extend(item.ident.as_ref().map(syn::Ident::to_string));
            }
        }
    }
    let mut names = Names(BTreeSet::new());
    names.visit_file(&syn::parse_str(library)?);
    Ok(names.0)
}

/// The imports that give them back to the library's module, so that `library::name!` still works.
pub fn imports(names: &BTreeSet<String>) -> String {
    names.iter().map(|name| format!("\npub use crate::{name};")).collect()
}

/// `program`, edited so that it finds the macros of its library, which have these `names`.
pub fn reached_from(program: &str, names: &BTreeSet<String>) -> Result<String> {
    let mut edits = imports_at_root(program, names)?;
    edits.extend(bare_calls(program, names)?);
    tokens::apply(program, 0..program.len(), &mut edits).map_err(|(_, error)| error)
}

/// The bundle's root has these names already, so an import of one there must not bind it again.
fn imports_at_root(program: &str, names: &BTreeSet<String>) -> Result<Vec<Edit>> {
    struct Imports<'a>(&'a BTreeSet<String>, Vec<Edit>);
    impl Visit<'_> for Imports<'_> {
        fn visit_use_name(&mut self, syn::UseName { ident }: &syn::UseName) {
            if self.0.contains(&ident.to_string()) {
                self.1.push((ident.span().byte_range(), Ok(format!("{ident} as _"))));
            }
        }
    }
    let mut imports = Imports(names, Vec::new());
    for item in syn::parse_str::<syn::File>(program)?.items {
        if let syn::Item::Use(import) = item {
            imports.visit_item_use(&import);
        }
    }
    Ok(imports.1)
}

/// `#[macro_use] extern crate` let every module call them without a path. It has become a `use`,
/// which does not, so those calls get one, unless the program has a macro of that name itself.
fn bare_calls(program: &str, names: &BTreeSet<String>) -> Result<Vec<Edit>> {
    let words = tokens::texts(program)?;
    let has = |three: [&str; 3]| words.windows(3).any(|other| other == three);
    let mut edits = Vec::new();
    if has(["macro_use", "]", "use"]) {
        for (three, place) in words.windows(3).zip(tokens::places(program)?.into_iter().skip(1)) {
            let &[before, name, "!"] = three else { continue };
            if before != "::" && names.contains(name) && !has(["macro_rules", "!", name]) {
                edits.push((place, Ok(format!("crate::{name}"))));
            }
        }
    }
    Ok(edits)
}
