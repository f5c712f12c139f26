//! One crate as one text, edited only where it must be: its module files are put in place, and what
//! its configuration rules out is left out. [`super::rewrite`] does the rest.

use super::crates::Crate;
use super::tokens::{self, Edit};
use super::{cfg, rewrite};
use crate::workspace;
use anyhow::{anyhow, bail, ensure, Context, Result};
use cargo_metadata::Edition;
use quote::ToTokens;
use std::ops::Range;
use std::path::{Path, PathBuf};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, UseTree};

/// Deeper modules must be a file that includes itself.
const MAX_DEPTH: usize = 64;

/// The text of a file.
#[derive(Default)]
pub struct Root {
    /// The inner ones, which must stay at the top.
    pub attributes: String,
    pub items: String,
}

impl Root {
    /// What follows `mod name`. The text is not indented, so a comment marks its end.
    pub fn in_braces(&self, name: &str) -> String {
        format!(" {{\n{}{}\n}} // mod {name}\n", self.attributes, self.items.trim_end())
    }
}

pub fn root(krate: &Crate, libraries: &[&str], switch: Option<&str>) -> Result<Root> {
    let switch = switch.filter(|_| krate.module.is_none());
    let home = krate.root.with_file_name("");
    let editor = Editor {
        krate,
        libraries,
        switch,
        depth: 0,
        modules: home.clone(),
        home,
        locals: Vec::new(),
        edits: Vec::new(),
    };
    editor.file(&krate.root)
}

struct Editor<'a> {
    krate: &'a Crate,
    libraries: &'a [&'a str],
    /// A constant that is yet to be set to true.
    switch: Option<&'a str>,
    /// How many modules lie around.
    depth: usize,
    /// The folder that a `path` attribute starts from, and that in which other modules lie.
    home: PathBuf,
    modules: PathBuf,
    /// The modules and enums that are declared in the blocks around.
    locals: Vec<syn::Ident>,
    edits: Vec<Edit>,
}

impl Editor<'_> {
    fn file(mut self, path: &Path) -> Result<Root> {
        let text = String::from_utf8(workspace::read(path)?)
            .with_context(|| path.display().to_string())?;
        // The compiler reads a file in just this way.
        let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n") + "\n";
        let at = |line: usize| format!("{}:{line}", path.display());
        let file: syn::File = syn::parse_str(&text)
            .map_err(|error| anyhow!("{}: {error}", at(error.span().start().line)))?;
        self.visit_file(&file);
        if let Some(switch) = self.switch {
            bail!("{} has no constant {switch}", path.display());
        }
        self.edits.extend(rewrite::edits(&text, self.krate, self.libraries, self.is_root())?);

        let split = file.attrs.last().map_or(0, |last| last.span().byte_range().end);
        let mut part = |within: Range<usize>| {
            tokens::apply(&text, within, &mut self.edits)
                .map_err(|(line, error)| error.context(at(line)))
        };
        Ok(Root { attributes: part(0..split)? + "\n", items: part(split..text.len())? })
    }

    /// Whether this is the root of the bundle too.
    fn is_root(&self) -> bool {
        self.depth == 0 && self.krate.module.is_none()
    }

    fn replace(&mut self, node: &impl Spanned, text: impl Into<String>) {
        self.edits.push((node.span().byte_range(), Ok(text.into())));
    }

    /// Removes an item or a statement if its `cfg` is false. Returns whether it stays.
    fn keep(&mut self, node: &impl ToTokens) -> bool {
        let is_off = cfg::is_off(node, self.krate);
        if is_off {
            self.replace(node, "");
        }
        !is_off
    }

    /// The text of a module that has a file of its own, with its braces.
    fn load(
        &self,
        module: &syn::ItemMod,
        folder: PathBuf,
        path: Option<PathBuf>,
    ) -> Result<String> {
        ensure!(self.depth < MAX_DEPTH, "the modules form a loop");
        let is_chosen = |attribute: &Attribute| {
            let words = attribute.meta.to_token_stream().to_string();
            words.starts_with("cfg_attr") && words.contains("path =")
        };
        ensure!(!module.attrs.iter().any(is_chosen), "a module's path cannot depend on a cfg_attr");
        let flat = folder.with_extension("rs");
        let (path, modules) = match path {
            Some(path) => (path.clone(), path.with_file_name("")),
            None => (if flat.exists() { flat } else { folder.join("mod.rs") }, folder),
        };
        let home = path.with_file_name("");
        let depth = self.depth + 1;
        let editor = Editor {
            switch: None,
            depth,
            home,
            modules,
            locals: Vec::new(),
            edits: Vec::new(),
            ..*self
        };
        Ok(editor.file(&path)?.in_braces(&module.ident.to_string()))
    }
}

impl Visit<'_> for Editor<'_> {
    fn visit_item(&mut self, item: &syn::Item) {
        if self.keep(item) {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        if self.keep(item) {
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_stmt(&mut self, statement: &syn::Stmt) {
        if self.keep(statement) {
            visit::visit_stmt(self, statement);
        }
    }

    fn visit_block(&mut self, block: &syn::Block) {
        let outside = self.locals.len();
        self.locals.extend(block.stmts.iter().filter_map(|statement| match statement {
            syn::Stmt::Item(syn::Item::Mod(module)) => Some(module.ident.clone()),
            syn::Stmt::Item(syn::Item::Enum(choice)) => Some(choice.ident.clone()),
            _ => None,
        }));
        visit::visit_block(self, block);
        self.locals.truncate(outside);
    }

    /// A lint of the crate's root would come to cover `fastio` too, and no documentation is built.
    fn visit_attribute(&mut self, attribute: &Attribute) {
        let is_named = |name: &&str| attribute.path().is_ident(name);
        let is_list = attribute.meta.require_list().is_ok();
        if ["deny", "forbid", "warn", "path"].iter().any(is_named)
            || is_list && is_named(&"doc")
            || cfg::is_idle(attribute, self.krate)
        {
            self.replace(attribute, "");
        }
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        let path = module.attrs.iter().find(|attribute| attribute.path().is_ident("path"));
        let path = path.and_then(|path| cfg::string(&path.meta)).map(|path| self.home.join(path));
        let folder = self.modules.join(module.ident.to_string().trim_start_matches("r#"));
        if let Some(semicolon) = module.semi {
            self.edits.push((
                semicolon.span.byte_range(),
                self.load(module, folder.clone(), path.clone()),
            ));
        }
        let outside = (self.home.clone(), self.modules.clone(), self.depth);
        self.modules = path.unwrap_or(folder);
        self.home = self.modules.clone();
        self.depth += 1;
        visit::visit_item_mod(self, module);
        (self.home, self.modules, self.depth) = outside;
    }

    fn visit_item_const(&mut self, constant: &syn::ItemConst) {
        if self.switch.take_if(|&mut switch| self.depth == 0 && constant.ident == switch).is_some()
        {
            self.replace(&constant.expr, "true");
        }
        visit::visit_item_const(self, constant);
    }

    /// Edition 2015 reads `use a::b` from the root of the file, and later ones from where it stands.
    fn visit_item_use(&mut self, import: &syn::ItemUse) {
        let mut trees = vec![&import.tree];
        while let Some(tree) = trees.pop() {
            let first = match tree {
                UseTree::Group(group) => {
                    trees.extend(&group.items);
                    continue;
                }
                UseTree::Path(syn::UsePath { ident, .. })
                | UseTree::Rename(syn::UseRename { ident, .. }) => ident,
                _ => continue,
            };
            let mut absolute =
                ["crate", "self", "super", "std", "core", "alloc"].iter().chain(self.libraries);
            if self.krate.edition == Edition::E2015 || absolute.any(|name| first == name) {
                continue;
            } else if self.locals.contains(first) {
                let cause =
                    anyhow!("edition 2015 cannot import from {first}, as it is inside a function");
                self.edits.push((first.span().byte_range(), Err(cause)));
            } else if !self.is_root() {
                self.replace(first, format!("self::{first}"));
            }
        }
        visit::visit_item_use(self, import);
    }
}
