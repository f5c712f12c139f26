//! Žižek’s ∪ */ in a comment.
#![forbid(unsafe_code)]

extern crate fastio;
use fastio::*;

/// It must not reach the libraries.
#[allow(unused_macros)]
macro_rules! format {
    ($($any:tt)*) => { compile_error!("the wrong format!") };
}

mod outer {
    pub mod filed;
    pub fn field() -> ::fastio::Field { fastio::Field::new("x", 0..=9) }
}
#[path = "far/away.rs"]
mod near;
#[cfg(feature = "off")]
mod absent;

/// `Field` has a method of this name too, which is private to `fastio`.
trait Parse {
    fn parse(&self, _: &str) -> &'static str { "own" }
}
impl Parse for Field {}

fn probe() -> impl std::fmt::Debug {
    use outer::filed::{self, deeper};
    let files = [filed::N, deeper::N, deeper::beside::N, near::N, near::next::N, probe::six()];
    let cargo = std::format!("{} {} {:?}", env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"), option_env!("CARGO_PKG_VERSION_MINOR"));
    let lengths = ["č".len(), r#"\č"x"#.len(), 'č'.len_utf8()];
    let features = [cfg!(feature = "on"), cfg!(all(feature = "off", not(test)))];
    let matched = match 0 {
        #[cfg(feature = "on")]
        0 => Reader::new(&b"7"[..]).number(&outer::field()).unwrap(),
        _ => 0,
    };
    let pair = ((1, 2), 3);
    let spaced = pair.0 .1 - -1 + (1. .. 2.).start as i32 + * &4 & &15;
    (files, cargo, lengths, features, matched, outer::field().parse(""), spaced)
}
