//! The scripts, as their users run them.

mod bundle;
mod checkout;
mod common;
mod folders;
mod options;
mod stress;
mod submissions;
mod testdata;
mod verdicts;
