//! The scripts, as their users run them.

mod bundle;
mod checkout;
mod common;
mod folders;
mod stress;
mod testdata;
mod verdicts;
