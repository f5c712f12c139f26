//! The scripts, as their users run them.

mod bundle;
mod checkers;
mod checkout;
mod common;
mod folders;
mod grade;
mod options;
mod own_files;
mod steps;
mod stress;
mod submissions;
mod testdata;
mod verdicts;
