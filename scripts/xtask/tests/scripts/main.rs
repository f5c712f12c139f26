//! The scripts, as their users run them.

mod bundle;
mod checkers;
mod checkout;
mod class;
mod common;
mod folders;
mod grade;
mod mistakes;
mod options;
mod own_files;
mod sources;
mod steps;
mod stress;
mod submissions;
mod testdata;
mod verdicts;
