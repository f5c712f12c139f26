//! Fast, checked integer input and output for contest solutions.
//!
//! [`Program::run`] is the whole of a `main`: it hands the solution a [`Reader`] and a [`Writer`],
//! and turns an [`Error`] into one line of text and an exit code.
//!
//! ```
//! use fastio::{Field, Reader, Writer};
//!
//! let mut reader = Reader::new("3\r\n10 +42 001".as_bytes());
//! let n = reader.count("n", 1..=100)?;
//! let weights = reader.list(&Field::new("weight ", 0..=99), n)?;
//! reader.finish()?;
//!
//! let mut output = Vec::new();
//! let mut writer = Writer::new(&mut output);
//! writer.number(weights.iter().sum(), b'\n')?;
//! writer.finish()?;
//! assert_eq!(output, b"53\n");
//! # Ok::<(), fastio::Error>(())
//! ```

#![deny(unsafe_code, missing_docs, clippy::undocumented_unsafe_blocks)]

mod ahead;
mod decimal;
mod error;
mod field;
mod input;
mod label;
mod lines;
mod narrow;
mod plain;
mod refill;
mod retry;
mod source;
mod text;
#[cfg_attr(not(unix), allow(dead_code))] // Only Unix gives standard output as a file.
mod writer;

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;

#[cfg(lean)]
mod lean_program;
#[cfg(any(lean, test, feature = "testing"))]
mod lean_reader;
#[cfg(not(lean))]
mod program;
#[cfg(not(lean))]
mod reader;

#[cfg(any(test, feature = "testing"))]
#[doc(hidden)]
pub mod model;
#[cfg(feature = "testing")]
#[doc(hidden)]
pub mod testing;
#[cfg(test)]
mod tests;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(lean)]
pub use self::{lean_program::Program, lean_reader::Reader};
#[cfg(not(lean))]
pub use self::{program::Program, reader::Reader};

pub use self::error::{Error, Result};
pub use self::{field::Field, label::Label, writer::Writer};
