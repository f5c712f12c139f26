//! Shortens the names of variables, as a minifier does.
//!
//! There is one rule: **a function's name for a variable is shortened only if it never means anything
//! else there.** Any other use spares the name: out of the variable's scope, as an item, in an import, or
//! among the arguments of a macro, which are not parsed. Such a use outside of all functions spares it in
//! each. Fields, methods, modules and the parts of a longer path do not count, as none of them can be
//! taken for a variable.
//!
//! Within a function, a name gets one fresh word, so each variable still hides the same others.

use super::parts::name;
use super::tokens::{self, Edit};
use anyhow::Result;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, Ident, Member};

/// Renames in all of `texts`, which are the parts of one file.
pub fn shorten(texts: &mut [&mut String]) -> Result<()> {
    let whole = String::from_iter(texts.iter().map(|text| format!("{text}\n")));
    let mut names = Names::default();
    names.visit_file(&syn::parse_str(&whole)?);
    let mut edits = names.edits(&fresh_words(&whole)?);
    let mut start = 0;
    for text in texts {
        let end = start + text.len() + 1;
        **text = tokens::apply(&whole, start..end, &mut edits).map_err(|(_, error)| error)?;
        start = end;
    }
    Ok(())
}

/// The short names that `text` does not hold, from the shortest.
fn fresh_words(text: &str) -> Result<Vec<String>> {
    let taken: HashSet<&str> = HashSet::from_iter(tokens::texts(text)?);
    let pairs = ('a'..='z').flat_map(|a| ('a'..='z').map(move |b| format!("{a}{b}")));
    let words = ('a'..='z').map(String::from).chain(pairs);
    Ok(words
        .filter(|word| !taken.contains(&**word) && syn::parse_str::<Ident>(word).is_ok())
        .collect())
}

/// How one function uses its names.
#[derive(Default)]
struct Uses {
    /// Where each name stands for a variable.
    places: BTreeMap<String, Vec<Range<usize>>>,
    spared: HashSet<String>,
}

#[derive(Default)]
struct Names {
    /// Of the functions so far. One that lies inside another counts as a part of that.
    functions: Vec<Uses>,
    /// Of the function at hand, or else of all that lies outside functions.
    uses: Uses,
    is_in_function: bool,
    /// The variables in scope.
    scope: Vec<String>,
    /// Where one word is both a field and a variable, as in `Pair { left }`.
    shorthands: HashSet<usize>,
}

impl Names {
    /// The first of the `fresh` words go to a function's most frequent names. A name that starts with
    /// `_` stays, so that no lint wakes.
    fn edits(&self, fresh: &[String]) -> Vec<Edit> {
        let mut edits = Vec::new();
        for Uses { places, spared } in &self.functions {
            let is_spared = |name: &str| spared.contains(name) || self.uses.spared.contains(name);
            let may_change =
                |name: &str| name.len() > 2 && !name.starts_with('_') && !is_spared(name);
            let mut variables = Vec::from_iter(places.iter().filter(|(name, _)| may_change(name)));
            variables.sort_by_key(|(_, places)| Reverse(places.len()));
            for ((name, places), word) in variables.into_iter().zip(fresh) {
                for place in places {
                    let is_shorthand = self.shorthands.contains(&place.start);
                    let text = if is_shorthand { format!("{name}: {word}") } else { word.clone() };
                    edits.push((place.clone(), Ok(text)));
                }
            }
        }
        edits
    }

    fn function(&mut self, visit: impl FnOnce(&mut Self)) {
        if self.is_in_function {
            return self.scoped(visit);
        }
        let outside = std::mem::take(&mut self.uses);
        self.is_in_function = true;
        self.scoped(visit);
        self.is_in_function = false;
        self.functions.push(std::mem::replace(&mut self.uses, outside));
    }

    fn note_variable(&mut self, ident: &Ident) {
        self.uses.places.entry(name(ident)).or_default().push(ident.span().byte_range());
    }

    /// The variables that `visit` binds go out of scope after it.
    fn scoped(&mut self, visit: impl FnOnce(&mut Self)) {
        let outside = self.scope.len();
        visit(self);
        self.scope.truncate(outside);
    }
}

impl Visit<'_> for Names {
    /// Every use that no other method deals with.
    fn visit_ident(&mut self, ident: &Ident) {
        self.uses.spared.insert(name(ident));
    }

    /// A format string names variables too, perhaps after a digit, as in `{:0width$}`.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let text = call.tokens.to_string();
        for word in text.split(|c: char| !c.is_alphanumeric() && c != '_') {
            self.uses.spared.insert(word.trim_start_matches(char::is_numeric).into());
        }
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        // One with a capital, such as `None`, binds nothing. A raw name would lose its `r#` as a field.
        if name(&pattern.ident).starts_with(char::is_uppercase)
            || pattern.ident.to_string().starts_with("r#")
        {
            self.visit_ident(&pattern.ident);
        }
        self.scope.push(name(&pattern.ident));
        self.note_variable(&pattern.ident);
        pattern.subpat.iter().for_each(|(_, inner)| self.visit_pat(inner));
    }

    fn visit_expr_path(&mut self, path: &syn::ExprPath) {
        match path.path.get_ident().filter(|ident| self.scope.contains(&name(ident))) {
            Some(variable) => self.note_variable(variable),
            None => visit::visit_expr_path(self, path),
        }
    }

    // Scopes. A pattern binds only after the value that it matches.

    fn visit_local(&mut self, local: &syn::Local) {
        local.init.iter().for_each(|value| self.visit_local_init(value));
        self.visit_pat(&local.pat);
    }

    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Let(test) => {
                self.visit_expr(&test.expr);
                self.visit_pat(&test.pat);
            }
            Expr::ForLoop(walk) => {
                self.visit_expr(&walk.expr);
                self.scoped(|names| {
                    names.visit_pat(&walk.pat);
                    names.visit_block(&walk.body);
                });
            }
            Expr::If(choice) => {
                self.scoped(|names| {
                    names.visit_expr(&choice.cond);
                    names.visit_block(&choice.then_branch);
                });
                choice.else_branch.iter().for_each(|(_, other)| self.visit_expr(other));
            }
            Expr::Closure(_) | Expr::While(_) => {
                self.scoped(|names| visit::visit_expr(names, expression))
            }
            Expr::MethodCall(call) => {
                self.visit_expr(&call.receiver);
                call.turbofish
                    .iter()
                    .for_each(|types| self.visit_angle_bracketed_generic_arguments(types));
                call.args.iter().for_each(|argument| self.visit_expr(argument));
            }
            _ => visit::visit_expr(self, expression),
        }
    }

    fn visit_block(&mut self, block: &syn::Block) {
        self.scoped(|names| visit::visit_block(names, block));
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        self.scoped(|names| visit::visit_arm(names, arm));
    }

    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.function(|names| visit::visit_item_fn(names, function));
    }

    fn visit_foreign_item_fn(&mut self, function: &syn::ForeignItemFn) {
        self.function(|names| visit::visit_foreign_item_fn(names, function));
    }

    fn visit_trait_item_fn(&mut self, method: &syn::TraitItemFn) {
        self.function(|names| visit::visit_trait_item_fn(names, method));
    }

    // What cannot be taken for a variable.

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        module.content.iter().flat_map(|(_, items)| items).for_each(|item| self.visit_item(item));
    }

    fn visit_use_path(&mut self, step: &syn::UsePath) {
        self.visit_use_tree(&step.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        match path.get_ident() {
            Some(ident) => self.visit_ident(ident),
            None => {
                path.segments.iter().for_each(|part| self.visit_path_arguments(&part.arguments))
            }
        }
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        self.function(|names| {
            method.sig.inputs.iter().for_each(|input| names.visit_fn_arg(input));
            names.visit_block(&method.block);
        });
    }

    fn visit_field(&mut self, field: &syn::Field) {
        self.visit_type(&field.ty);
    }

    fn visit_member(&mut self, _: &Member) {}

    fn visit_field_value(&mut self, field: &syn::FieldValue) {
        if let (Member::Named(ident), None) = (&field.member, field.colon_token) {
            self.shorthands.insert(ident.span().byte_range().start);
        }
        self.visit_expr(&field.expr);
    }

    fn visit_field_pat(&mut self, field: &syn::FieldPat) {
        if let (Member::Named(ident), None) = (&field.member, field.colon_token) {
            self.shorthands.insert(ident.span().byte_range().start);
            // `Pair { mut left }` cannot become `Pair { mut left: a }`.
            if field.pat.span().start() != ident.span().start() {
                self.visit_ident(ident);
            }
        }
        self.visit_pat(&field.pat);
    }
}
