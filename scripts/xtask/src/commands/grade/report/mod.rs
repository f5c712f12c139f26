//! Stage 4: shows the [`results`] on the [`terminal`], and writes the [`exports`], which are a
//! [`csv_file`] and a [`workbook`] of [`worksheet`]s.

mod csv_file;
mod exports;
mod results;
pub mod terminal;
mod workbook;
mod worksheet;

pub use self::exports::Exports;
pub use self::results::Results;
