//! Drops what a submission cannot be using from its libraries.
//!
//! It starts from the words of the program, keeps each item that they name, adds that item's words,
//! and so on. If nothing names an item, then no name resolved to it, and none resolves differently
//! without it. Items that act without being named have rules of their own, in [`super::parts`].

use super::parts::{self, Declared, Import, Need, Part, Space};
use super::tokens::{self, Edit};
use anyhow::Result;
use std::collections::HashSet;
use syn::spanned::Spanned;

/// The edits that remove from `libraries` what `program` does not reach.
pub fn edits(libraries: &str, program: &str) -> Result<Vec<Edit>> {
    let file: syn::File = syn::parse_str(libraries)?;
    let (parts, declared) = parts::of(&file, libraries)?;
    let program = tokens::texts(program)?;
    let mut kept = vec![false; parts.len()];
    let mut names = Names { declared, used: HashSet::new(), has_macros: false };
    let mut noted: Vec<Option<bool>> = vec![None; parts.len()];
    loop {
        let before = (names.used.len(), names.has_macros, kept.clone());
        names.note(&program, None);
        for (index, part) in parts.iter().enumerate() {
            let is_reachable = part.acts_from_afar || part.parent.is_none_or(|parent| kept[parent]);
            if !kept[index] && is_reachable && names.meet(part) {
                let line = std::iter::successors(Some(index), |&at| parts[at].parent);
                line.for_each(|at| kept[at] = true);
            }
            match part.need {
                _ if !kept[index] => {}
                Need::Import(import) => names.note_import(import),
                // Its words are noted once, and again if macros have turned up since.
                _ if noted[index].replace(names.has_macros) == Some(names.has_macros) => {}
                _ => names.note(&part.words, part.parent),
            }
        }
        if before == (names.used.len(), names.has_macros, kept.clone()) {
            break;
        }
    }

    let mut edits = Vec::new();
    let hosts: HashSet<usize> = parts
        .iter()
        .zip(&kept)
        .filter(|(_, &kept)| kept)
        .flat_map(|(part, _)| part.parent)
        .collect();
    for (index, part) in parts.iter().enumerate() {
        let is_hollow = matches!(part.need, Need::Subjects { of_trait: None, .. })
            && part.words.ends_with(&["{", "}"])
            && !hosts.contains(&index);
        match part.need {
            _ if !kept[index] || is_hollow => edits.push((part.place.clone(), Ok(String::new()))),
            Need::Import(import) if !parts::imports(import).iter().all(|one| names.want(one)) => {
                let text = names.wanted_part(&import.tree, &[]).unwrap_or_default();
                edits.push((import.tree.span().byte_range(), Ok(text)));
            }
            _ => {}
        }
    }
    Ok(edits)
}

/// The names that may be in use.
struct Names {
    declared: Declared,
    used: HashSet<(Space, String)>,
    /// Beside macros, any word may come to be any kind of name.
    has_macros: bool,
}

impl Names {
    fn has(&self, space: Space, name: &str) -> bool {
        self.used.contains(&(space, name.into()))
    }

    fn add(&mut self, space: Space, word: &str) {
        self.used.insert((space, word.trim_start_matches("r#").into()));
    }

    /// Notes the words of a part that lies in `parent`.
    fn note(&mut self, words: &[&str], parent: Option<usize>) {
        self.has_macros |= words.contains(&"macro_rules");
        let mut in_import = false;
        for (at, &word) in words.iter().enumerate() {
            let before = words[..at].last();
            let after = words.get(at + 1);
            in_import = word == "use" || in_import && word != ";";
            let is_call = before == Some(&".") && matches!(after, Some(&("(" | "::")));
            if self.has_macros || is_call || before == Some(&"::") {
                let is_own = |&block: &usize| {
                    words[..at].ends_with(&["self", "."])
                        && self.declared.methods.contains(&(block, word.into()))
                };
                self.add(parent.filter(is_own).map_or(Space::Method, Space::Own), word);
            }
            if self.has_macros || before == Some(&"::") {
                self.add(Space::Associated, word);
            }
            if self.has_macros || in_import || after == Some(&"::") {
                self.add(Space::Module, word);
            }
            if self.has_macros || !matches!(before, Some(&("fn" | "mod" | "."))) {
                self.add(Space::Item, word);
            }
            // A format string may name constants.
            if word.contains('"') && word.contains('{') {
                let inside = word.split(|c: char| !c.is_alphanumeric() && c != '_');
                inside.for_each(|name| self.add(Space::Item, name));
            }
        }
    }

    fn note_import(&mut self, item: &syn::ItemUse) {
        for import in parts::imports(item) {
            if self.want(&import) {
                for name in &import.path {
                    self.add(Space::Module, name);
                    self.add(Space::Item, name);
                }
            }
        }
    }

    fn meet(&self, part: &Part) -> bool {
        match &part.need {
            Need::Nothing => true,
            Need::Name(space, name) => {
                self.has(*space, name)
                    || part.parent.is_some_and(|block| self.has(Space::Own(block), name))
            }
            Need::Subjects { of_type, of_trait } => {
                let is_dead = |name: &Option<String>, ours: &HashSet<String>| {
                    name.as_ref().is_some_and(|n| ours.contains(n) && !self.has(Space::Item, n))
                };
                !is_dead(of_type, &self.declared.types) && !is_dead(of_trait, &self.declared.traits)
            }
            Need::Import(item) => parts::imports(item).iter().any(|import| self.want(import)),
        }
    }

    /// A trait acts by being in scope, so an import that may be one is always wanted.
    fn want(&self, Import { path, name }: &Import) -> bool {
        let (Some(name), Some(original)) = (name, path.last()) else { return true };
        let Declared { modules, traits, others, .. } = &self.declared;
        let is_ours = !matches!(&*path[0], "std" | "core" | "alloc");
        let is_known = is_ours && others.contains(original);
        let is_only_module = is_ours && !is_known && modules.contains(original);
        traits.contains(original)
            || original.starts_with(char::is_uppercase) && !is_known
            || self.has(Space::Module, name)
            || self.has(Space::Item, name) && !is_only_module
    }

    /// The text of what is wanted in a tree of imports that stands under `path`.
    fn wanted_part(&self, tree: &syn::UseTree, path: &[String]) -> Option<String> {
        match tree {
            syn::UseTree::Path(step) => {
                let path = [path, &[parts::name(&step.ident)]].concat();
                Some(format!("{}::{}", step.ident, self.wanted_part(&step.tree, &path)?))
            }
            syn::UseTree::Group(group) => {
                let trees = group.items.iter().filter_map(|tree| self.wanted_part(tree, path));
                match &trees.collect::<Vec<String>>()[..] {
                    [] => None,
                    [one] if !one.starts_with("self") => Some(one.clone()),
                    all => Some(format!("{{{}}}", all.join(", "))),
                }
            }
            leaf => self.want(&parts::flatten(leaf, path)[0]).then(|| leaf.span().source_text())?,
        }
    }
}
