//! The conditions that are known before a judge's machine is.

use super::crates::Crate;
use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::{Attribute, Expr, Lit, Meta, Token};

/// Whether an item or a statement has a false `cfg`.
pub fn is_off(node: &impl ToTokens, krate: &Crate) -> bool {
    let leading = |input: ParseStream| {
        let attributes = Attribute::parse_outer(input);
        input.parse::<proc_macro2::TokenStream>().and(attributes)
    };
    let attributes = leading.parse2(node.to_token_stream()).unwrap_or_default();
    attributes.iter().any(|a| a.path().is_ident("cfg") && holds(&a.meta, krate) == Some(false))
}

/// Whether an attribute is a true `cfg` or a false `cfg_attr`, and so does nothing.
pub fn is_idle(attribute: &Attribute, krate: &Crate) -> bool {
    let is = |name: &str, value: bool| {
        attribute.path().is_ident(name) && holds(&attribute.meta, krate) == Some(value)
    };
    is("cfg", true) || is("cfg_attr", false)
}

/// `None` if it is up to the judge's machine.
fn holds(condition: &Meta, krate: &Crate) -> Option<bool> {
    let parts = || -> Option<Vec<Option<bool>>> {
        let parser = Punctuated::<Meta, Token![,]>::parse_terminated;
        let parts = condition.require_list().ok()?.parse_args_with(parser).ok()?;
        Some(parts.iter().map(|part| holds(part, krate)).collect())
    };
    match &*condition.path().get_ident()?.to_string() {
        "test" | "doctest" => Some(false),
        "lean" => Some(krate.switches.contains(&"lean")),
        "submission" => Some(krate.switches.contains(&"submission")),
        "feature" => Some(krate.features.contains(&string(condition)?)),
        "cfg" | "cfg_attr" => *parts()?.first()?,
        "not" => parts()?.first()?.map(|inner| !inner),
        "any" => parts()?.into_iter().try_fold(false, |any, part| Some(any | part?)),
        "all" => parts()?.into_iter().try_fold(true, |all, part| Some(all & part?)),
        _ => None,
    }
}

/// The value of `name = "value"`.
pub fn string(meta: &Meta) -> Option<String> {
    match &meta.require_name_value().ok()?.value {
        Expr::Lit(syn::ExprLit { lit: Lit::Str(text), .. }) => Some(text.value()),
        _ => None,
    }
}
