//! The items of a library, and what each needs in order to matter.

use super::tokens;
use anyhow::Result;
use std::collections::HashSet;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::{Ident, ImplItem, Item, UseTree};

/// An item with one of these words acts without being named, or may expand to one that does.
const UNNAMED_EFFECTS: [&str; 5] =
    ["no_mangle", "export_name", "link_section", "global_allocator", "global_asm"];

/// Where a name can stand: on its own, after `.` or `::`, or before `::`.
#[derive(Clone, Copy, Eq, Hash, PartialEq)]
pub enum Space {
    Item,
    Method,
    /// After `::` alone, which is the only way to a function of an `impl` that takes no `self`.
    Associated,
    Module,
    /// After `self.`, in the `impl` with this index, which has a method of that name.
    Own(usize),
}

pub enum Need<'a> {
    Nothing,
    Name(Space, String),
    /// An `impl` needs its type and its trait, as far as the libraries declare them.
    Subjects {
        of_type: Option<String>,
        of_trait: Option<String>,
    },
    /// One of the names that it imports.
    Import(&'a syn::ItemUse),
}

/// An item or a method.
pub struct Part<'a> {
    pub place: Range<usize>,
    /// The module or the `impl` that it lies in.
    pub parent: Option<usize>,
    pub need: Need<'a>,
    /// Whether it acts even if nothing names its module.
    pub acts_from_afar: bool,
    /// Its tokens, without those of the parts inside.
    pub words: Vec<&'a str>,
}

/// The names that the libraries declare. The types are among the `others` too.
#[derive(Default)]
pub struct Declared {
    /// Each with the index of its `impl`.
    pub methods: HashSet<(usize, String)>,
    pub modules: HashSet<String>,
    pub traits: HashSet<String>,
    pub types: HashSet<String>,
    pub others: HashSet<String>,
}

/// The parts of `file`, which was parsed from `text`. Each comes before those inside it.
pub fn of<'a>(file: &'a syn::File, text: &'a str) -> Result<(Vec<Part<'a>>, Declared)> {
    let mut list = List { parts: Vec::new(), declared: Declared::default() };
    file.items.iter().for_each(|item| list.add_item(item, None));
    let List { mut parts, declared } = list;
    for place in tokens::places(text)? {
        if let Some(part) = parts.iter_mut().rfind(|part| part.place.contains(&place.start)) {
            part.words.push(&text[place]);
        }
    }
    for part in &mut parts {
        // An `impl` in a body holds everywhere.
        let hides_impl = !part.acts_from_afar
            && part.words.windows(2).any(|two| matches!(two, ["{" | "}" | ";" | "]", "impl"]));
        if hides_impl || part.words.iter().any(|word| UNNAMED_EFFECTS.contains(word)) {
            part.need = Need::Nothing;
            part.acts_from_afar = true;
        }
    }
    Ok((parts, declared))
}

struct List<'a> {
    parts: Vec<Part<'a>>,
    declared: Declared,
}

impl<'a> List<'a> {
    /// Returns its index.
    fn add(&mut self, node: &impl Spanned, parent: Option<usize>, need: Need<'a>) -> usize {
        let place = node.span().byte_range();
        self.parts.push(Part { place, parent, need, acts_from_afar: false, words: Vec::new() });
        self.parts.len() - 1
    }

    fn add_item(&mut self, item: &'a Item, parent: Option<usize>) {
        let need = self.need_of(item);
        let this = self.add(item, parent, need);
        self.parts[this].acts_from_afar = matches!(item, Item::Impl(_) | Item::Macro(_));
        match item {
            Item::Mod(syn::ItemMod { content: Some((_, items)), .. }) => {
                items.iter().for_each(|item| self.add_item(item, Some(this)));
            }
            // The methods of a trait stay, as the compiler calls some by itself.
            Item::Impl(block) if block.trait_.is_none() => {
                for member in &block.items {
                    if let ImplItem::Fn(method) = member {
                        let name = name(&method.sig.ident);
                        self.declared.methods.insert((this, name.clone()));
                        let space =
                            method.sig.receiver().map_or(Space::Associated, |_| Space::Method);
                        self.add(method, Some(this), Need::Name(space, name));
                    }
                }
            }
            _ => {}
        }
    }

    fn need_of(&mut self, item: &'a Item) -> Need<'a> {
        let Declared { modules, traits, types, others, .. } = &mut self.declared;
        let ident = match item {
            Item::Mod(module) => {
                modules.insert(name(&module.ident));
                return Need::Name(Space::Module, name(&module.ident));
            }
            Item::Trait(declaration) => {
                traits.insert(name(&declaration.ident));
                return Need::Nothing;
            }
            Item::Struct(syn::ItemStruct { ident, .. })
            | Item::Enum(syn::ItemEnum { ident, .. }) => {
                types.insert(name(ident));
                ident
            }
            Item::Const(syn::ItemConst { ident, .. }) if ident != "_" => ident,
            Item::Macro(syn::ItemMacro { ident: Some(ident), .. })
            | Item::Static(syn::ItemStatic { ident, .. })
            | Item::Type(syn::ItemType { ident, .. }) => ident,
            Item::Fn(function) => &function.sig.ident,
            Item::Impl(block) => return subjects(block),
            Item::Use(import) => return Need::Import(import),
            _ => return Need::Nothing,
        };
        others.insert(name(ident));
        Need::Name(Space::Item, name(ident))
    }
}

fn subjects(block: &syn::ItemImpl) -> Need<'_> {
    let last = |path: &syn::Path| path.segments.last().map(|segment| name(&segment.ident));
    let is_parameter = |name: &String| block.generics.type_params().any(|p| p.ident == name);
    let of_type = match &*block.self_ty {
        syn::Type::Path(named) => last(&named.path).filter(|name| !is_parameter(name)),
        _ => None,
    };
    Need::Subjects { of_type, of_trait: block.trait_.as_ref().and_then(|(_, path, _)| last(path)) }
}

pub fn name(ident: &Ident) -> String {
    ident.to_string().trim_start_matches("r#").into()
}

/// One path of a `use`, and the name that it gets. A glob and `as _` give none.
pub struct Import {
    pub path: Vec<String>,
    pub name: Option<String>,
}

pub fn imports(item: &syn::ItemUse) -> Vec<Import> {
    flatten(&item.tree, &[])
}

/// The imports of a tree that stands under `path`.
pub fn flatten(tree: &UseTree, path: &[String]) -> Vec<Import> {
    let with = |ident: &Ident| match ident == "self" && !path.is_empty() {
        true => path.to_vec(),
        false => [path, &[name(ident)]].concat(),
    };
    let (path, name) = match tree {
        UseTree::Path(step) => return flatten(&step.tree, &with(&step.ident)),
        UseTree::Group(group) => {
            return group.items.iter().flat_map(|t| flatten(t, path)).collect()
        }
        UseTree::Name(leaf) => (with(&leaf.ident), with(&leaf.ident).pop()),
        UseTree::Rename(leaf) => (with(&leaf.ident), Some(name(&leaf.rename)).filter(|n| n != "_")),
        UseTree::Glob(_) => (path.to_vec(), None),
    };
    vec![Import { path, name }]
}
