//! Reads a crate as a submission sees it: no tests, and no optional dependencies.

use crate::workspace;
use anyhow::{Context, Result};
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::path::Path;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::visit_mut::{self, VisitMut};
use syn::{Attribute, Item, Meta, Token};

/// The items of a file, with its modules inlined and without what a submission leaves out.
pub fn load(path: &Path) -> Result<Vec<Item>> {
    let text = String::from_utf8(workspace::read(path)?)?;
    let mut file = syn::parse_file(&text).with_context(|| format!("in {}", path.display()))?;
    Prune.visit_file_mut(&mut file);
    let is_root = ["lib.rs", "main.rs", "mod.rs"].iter().any(|name| path.ends_with(name));
    let folder = if is_root { path.with_file_name("") } else { path.with_extension("") };
    for item in &mut file.items {
        if let Item::Mod(module @ syn::ItemMod { content: None, .. }) = item {
            let flat = folder.join(format!("{}.rs", module.ident));
            let path = if flat.exists() { flat } else { flat.with_extension("").join("mod.rs") };
            module.content = Some((Default::default(), load(&path)?));
        }
    }
    Ok(file.items)
}

/// Removes the items and statements whose `cfg` is false.
struct Prune;

impl VisitMut for Prune {
    fn visit_file_mut(&mut self, file: &mut syn::File) {
        file.items.retain(is_enabled);
        visit_mut::visit_file_mut(self, file);
    }

    fn visit_item_impl_mut(&mut self, block: &mut syn::ItemImpl) {
        block.items.retain(is_enabled);
        visit_mut::visit_item_impl_mut(self, block);
    }

    fn visit_block_mut(&mut self, block: &mut syn::Block) {
        block.stmts.retain(is_enabled);
        visit_mut::visit_block_mut(self, block);
    }
}

fn is_enabled(node: &impl ToTokens) -> bool {
    let leading = |input: ParseStream| {
        let attributes = Attribute::parse_outer(input);
        input.parse::<TokenStream>().and(attributes)
    };
    let attributes = leading.parse2(node.to_token_stream()).unwrap_or_default();
    !attributes.iter().any(|a| a.path().is_ident("cfg") && holds(&a.meta) == Some(false))
}

/// Whether a condition holds in a submission. `None` if that is up to the judge's machine.
pub fn holds(condition: &Meta) -> Option<bool> {
    let name = condition.path().get_ident()?.to_string();
    let parts = || -> Option<Vec<Option<bool>>> {
        let parser = Punctuated::<Meta, Token![,]>::parse_terminated;
        Some(
            condition
                .require_list()
                .ok()?
                .parse_args_with(parser)
                .ok()?
                .iter()
                .map(holds)
                .collect(),
        )
    };
    match &*name {
        "test" | "fuzzing" | "feature" => Some(false),
        "cfg" => *parts()?.first()?,
        "not" => parts()?.first()?.map(|inner| !inner),
        "any" => parts()?.into_iter().try_fold(false, |any, part| Some(any | part?)),
        "all" => parts()?.into_iter().try_fold(true, |all, part| Some(all & part?)),
        _ => None,
    }
}
