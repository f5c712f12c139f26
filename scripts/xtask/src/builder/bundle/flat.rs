//! Joins modules into one, which is shorter.
//!
//! That is sound only for code that is written for it: the names in these modules differ, also from
//! local variables, and each imports from the others through `self` and `super`.

use super::parts::{self, Import};
use super::tokens::{self, Edit};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use syn::spanned::Spanned;
use syn::{Item, ItemMod};

/// `text` is one module, and the result is too.
pub fn library(text: &str) -> Result<String> {
    let Ok(ItemMod { content: Some((braces, _)), .. }) = syn::parse_str(text) else {
        return Ok(text.into());
    };
    tokens::with_body(text, 0..text.len(), &braces, |body| flatten(body, false))
}

/// `text` is all items of a program. Once they are joined, none needs `pub`. Trailing commas go too.
pub fn program(text: &str) -> Result<String> {
    flatten(text, true)
}

/// A module with a `cfg` stays as it is.
fn flatten(text: &str, is_program: bool) -> Result<String> {
    let file: syn::File = syn::parse_str(text)?;
    let (mut rest, mut staying) = (Vec::from_iter(&file.items), Vec::new());
    let (mut edits, mut modules, mut imports) =
        (Vec::<Edit>::new(), vec!["super".into()], Vec::new());
    let mut remove = |place: Range<usize>| edits.push((place, Ok(String::new())));
    while let Some(item) = rest.pop() {
        match item {
            Item::Mod(ItemMod { attrs, ident, content: Some((braces, items)), .. })
                if !attrs.iter().any(|attribute| attribute.path().is_ident("cfg")) =>
            {
                let end = braces.span.close().byte_range();
                let first = items.first().map_or(end.start, |item| item.span().byte_range().start);
                remove(item.span().byte_range().start..first);
                remove(end);
                modules.push(ident.to_string());
                rest.extend(items);
            }
            Item::Mod(module) => staying.push(module.span().byte_range()),
            Item::Use(import) => {
                imports.extend(parts::imports(import));
                remove(item.span().byte_range());
            }
            _ => {}
        }
    }
    let places = tokens::places(text)?;
    let words = Vec::from_iter(places.iter().map(|place| &text[place.clone()]));
    let stays = |place: &Range<usize>| staying.iter().any(|module| module.contains(&place.start));
    let named_there = BTreeSet::from_iter(
        places.iter().filter(|place| stays(place)).map(|place| &text[place.clone()]),
    );
    for at in 0..words.len() {
        match words[at..] {
            ["pub", "(", "super", ")", ..] => remove(places[at].start..places[at + 4].start),
            ["pub", "(", ..] => {}
            // Old compilers let no public function of a module that stays take a private type.
            ["pub", "struct" | "enum", name, ..] if named_there.contains(name) => {}
            ["pub", ..] if is_program && !stays(&places[at]) => remove(places[at].clone()),
            [",", "}", ..] | [",", ")", "->", ..] if is_program => remove(places[at].clone()),
            _ if words[..at].ends_with(&["std", "::"]) => {}
            [name, "::", ..] if modules.contains(&name.to_string()) => {
                remove(places[at].start..places[at + 1].end)
            }
            _ => {}
        }
    }
    let first = file.items.first().map_or(text.len(), |item| item.span().byte_range().start);
    let body = tokens::apply(text, first..text.len(), &mut edits).map_err(|(_, error)| error)?;
    Ok(format!("{}{}\n{body}", &text[..first], outside_imports(imports)))
}

/// The imports from `std`, each once: a line for each module that gives several
/// names, and one for the rest.
fn outside_imports(imports: Vec<Import>) -> String {
    let paths = imports.into_iter().map(|import| import.path);
    let paths = BTreeSet::from_iter(paths.filter(|path| path[0] == "std"));
    let mut lines: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for path in &paths {
        let is_shared = paths.iter().filter(|other| other.get(..2) == path.get(..2)).count() > 1;
        let (module, name) = path.split_at(if is_shared { 2 } else { 1 });
        let name = if name.is_empty() { "self".into() } else { name.join("::") };
        lines.entry(module.join("::")).or_default().push(name);
    }
    lines
        .iter()
        .map(|(module, names)| format!("use {module}::{{{}}};\n", names.join(", ")))
        .collect()
}
