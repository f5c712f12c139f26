//! Shortens the names of variables, functions and constants, as a minifier does.
//!
//! A name gets one fresh word, everywhere alike, so whatever it stood for in the bundle it still
//! stands for. That fails only if the same name also means something that is declared elsewhere, or
//! can be seen by the running program. So a name is spared if there is any sign of either. Fields and
//! methods keep their names, as only the compiler knows whose they are.

use super::{parts, tokens};
use anyhow::Result;
use quote::ToTokens;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use syn::visit::{self, Visit};
use syn::{spanned::Spanned, Ident, Item};

/// What the language or the prelude gives a meaning in lower case.
const KNOWN: &str = "main drop size_of size_of_val align_of align_of_val std core alloc union \
                     bool char str u16 u32 u64 u128 usize i16 i32 i64 i128 isize f32 f64";

/// With these, a program can see its own names.
const REVEALING: [&str; 4] = ["stringify", "type_name", "type_name_of_val", "no_mangle"];

/// Renames in all of `texts`, which are the parts of one file.
pub fn shorten(texts: &mut [&mut String]) -> Result<()> {
    let whole = String::from_iter(texts.iter().map(|text| format!("{text}\n")));
    let places = tokens::places(&whole)?;
    let words: Vec<&str> = places.iter().map(|place| &whole[place.clone()]).collect();
    if words.iter().any(|word| REVEALING.contains(word)) {
        return Ok(());
    }
    let mut names = Names { has_macros: words.contains(&"macro_rules"), ..Names::default() };
    names.visit_file(&syn::parse_str(&whole)?);
    names.spare_by_neighbours(&words);

    let (short, mut edits) = (names.assign(&words), Vec::new());
    for (at, place) in places.into_iter().enumerate() {
        let Some(name) = short.get(words[at]) else { continue };
        if names.shorthands.contains(&place.start) {
            edits.push((place, Ok(format!("{}: {name}", words[at]))));
        } else if !names.members.contains(&place.start) && !words[..at].ends_with(&["."]) {
            edits.push((place, Ok(name.clone())));
        }
    }
    let mut start = 0;
    for text in texts {
        let end = start + text.len() + 1;
        **text = tokens::apply(&whole, start..end, &mut edits).map_err(|(_, error)| error)?;
        start = end;
    }
    Ok(())
}

#[derive(Default)]
struct Names {
    declared: HashSet<String>,
    modules: HashSet<String>,
    spared: HashSet<String>,
    /// Where the name of a field or a method starts, other than after a dot.
    members: HashSet<usize>,
    /// Where one word is both a field and a variable, as in `Pair { left }`.
    shorthands: HashSet<usize>,
    /// The program's own macros may put any argument anywhere.
    has_macros: bool,
}

fn start(node: &impl Spanned) -> usize {
    node.span().byte_range().start
}

impl Names {
    /// Spares every word in `text`.
    fn spare(&mut self, text: impl ToString) {
        let text = text.to_string();
        self.spared
            .extend(text.split(|c: char| !c.is_alphanumeric() && c != '_').map(String::from));
    }

    /// These signs are found without parsing, so that those in a macro's arguments are found too.
    fn spare_by_neighbours(&mut self, words: &[&str]) {
        self.spare(KNOWN);
        // Whether the path at hand has led through the bundle's own modules alone.
        let mut is_ours = false;
        for three in words.windows(3) {
            let [before, word, after] = [three[0], three[1], three[2]];
            if before == "::" && !is_ours || ["!", "::"].contains(&after) || word.starts_with("r#")
            {
                self.spare(word);
            }
            if after == "::" {
                let is_module =
                    self.modules.contains(word) || ["crate", "self", "super"].contains(&word);
                is_ours = is_module && (is_ours || before != "::");
            }
            // A format string may name variables.
            for hole in word.split('{').skip(1).filter(|_| word.contains('"')) {
                self.spare(hole.split('}').next().unwrap_or_default());
            }
        }
    }

    /// The shortest fresh words go to the most frequent names. Each keeps its letter case, and a name
    /// that starts with `_` stays, so that no lint wakes.
    fn assign<'a>(&self, words: &[&'a str]) -> HashMap<&'a str, String> {
        let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
        words.iter().for_each(|&word| *counts.entry(word).or_default() += 1);
        let is_free = |word: &String| {
            !counts.contains_key(&**word)
                && !self.spared.contains(word)
                && syn::parse_str::<Ident>(word).is_ok()
        };
        let mut fresh = ['a'..='z', 'A'..='Z'].map(|letters| {
            let pairs =
                letters.clone().flat_map(|a| letters.clone().map(move |b| format!("{a}{b}")));
            Vec::from_iter(letters.clone().map(String::from).chain(pairs).filter(is_free))
                .into_iter()
        });
        let may_change = |name: &&str| {
            let is_ours = self.declared.contains(*name) && !self.spared.contains(*name);
            is_ours && name.len() > 2 && !name.starts_with('_') && !name.starts_with("r#")
        };
        let mut names: Vec<&str> = counts.keys().copied().filter(may_change).collect();
        names.sort_by_key(|name| Reverse(counts[name]));
        let with_word = |name: &'a str| {
            Some((name, fresh[usize::from(name.starts_with(char::is_uppercase))].next()?))
        };
        names.into_iter().filter_map(with_word).collect()
    }
}

impl Visit<'_> for Names {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Fn(syn::ItemFn { sig: syn::Signature { ident, .. }, .. })
            | Item::Const(syn::ItemConst { ident, .. })
            | Item::Static(syn::ItemStatic { ident, .. }) => {
                _ = self.declared.insert(ident.to_string())
            }
            Item::Mod(module) => _ = self.modules.insert(module.ident.to_string()),
            // A derived `Debug` shows these names.
            Item::Struct(syn::ItemStruct { ident, .. }) => self.spare(ident),
            Item::Enum(choice) => choice.variants.iter().for_each(|one| self.spare(&one.ident)),
            // These name what is declared elsewhere.
            Item::ForeignMod(block) => self.spare(block.to_token_stream()),
            Item::Use(import) => {
                let paths = parts::imports(import).into_iter().map(|import| import.path);
                let foreign = paths.filter(|path| ["std", "core", "alloc"].contains(&&*path[0]));
                foreign.for_each(|path| self.spare(path.join(" ")));
            }
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        // One with a capital, such as `None`, binds nothing.
        let name =
            Some(pattern.ident.to_string()).filter(|name| !name.starts_with(char::is_uppercase));
        self.declared.extend(name);
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        self.members.insert(start(&method.sig.ident));
        visit::visit_impl_item_fn(self, method);
    }

    fn visit_trait_item_fn(&mut self, method: &syn::TraitItemFn) {
        self.members.insert(start(&method.sig.ident));
        visit::visit_trait_item_fn(self, method);
    }

    fn visit_field(&mut self, field: &syn::Field) {
        self.members.extend(field.ident.as_ref().map(start));
        visit::visit_field(self, field);
    }

    fn visit_field_value(&mut self, field: &syn::FieldValue) {
        match field.colon_token {
            Some(_) => self.members.insert(start(&field.member)),
            None => self.shorthands.insert(start(&field.member)),
        };
        visit::visit_field_value(self, field);
    }

    fn visit_field_pat(&mut self, field: &syn::FieldPat) {
        match field.colon_token {
            Some(_) => _ = self.members.insert(start(&field.member)),
            None if start(&field.pat) == start(&field.member) => {
                _ = self.shorthands.insert(start(&field.member))
            }
            // `ref` or `mut` stands before it.
            None => self.spare(field.member.to_token_stream()),
        }
        visit::visit_field_pat(self, field);
    }

    /// Its arguments are not parsed, and between braces they may hold fields.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let arguments = call.tokens.to_string();
        if self.has_macros || arguments.contains("{ ") {
            self.spare(arguments);
        }
    }

    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        if !attribute.path().is_ident("doc") {
            self.spare(attribute.to_token_stream());
        }
    }
}
