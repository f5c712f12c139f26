//! The scripts, as their users run them.

mod advice;
mod bundle;
mod causes;
mod checkers;
mod checkout;
mod class;
mod common;
#[cfg(target_os = "linux")]
mod confinement;
mod contest;
mod exports;
mod folders;
mod grade;
mod machine;
mod mistakes;
mod options;
mod own_files;
mod sources;
mod steps;
mod stress;
mod submissions;
mod testdata;
mod trials;
mod verdicts;
