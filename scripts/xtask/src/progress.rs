//! A line on the terminal that says what a long step is doing, and vanishes after it.

use crate::text;
use indicatif::{MultiProgress, ProgressBar, ProgressStyle};
use std::cell::RefCell;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

static LINES: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

thread_local! {
    /// What a [`note`] is about, with a colon, or nothing.
    static SUBJECT: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Shows `step` while `work` runs. Only [`line()`] should print meanwhile.
pub fn during<T>(step: &str, work: impl FnOnce() -> T) -> T {
    let style = ProgressStyle::with_template("{elapsed:>3} {wide_msg}").expect("it is a template");
    let line = LINES.add(ProgressBar::new_spinner().with_style(style));
    line.set_message(step.replace(char::is_control, " "));
    if !line.is_hidden() {
        line.enable_steady_tick(Duration::from_millis(500));
    }
    let result = work();
    line.finish_and_clear();
    LINES.remove(&line);
    result
}

/// While `work` runs, each [`note`] names the `subject`.
pub fn about<T>(subject: &str, work: impl FnOnce() -> T) -> T {
    SUBJECT.set(format!("{subject}: "));
    let result = work();
    SUBJECT.take();
    result
}

/// Prints a line that starts with `note:`.
pub fn note(words: &str) {
    line(&SUBJECT.with_borrow(|subject| format!("note: {subject}{words}")));
}

/// A [`note`] on some files, if there are any, with their [`first_names`].
pub fn note_files(words: &str, files: &[PathBuf]) {
    if !files.is_empty() {
        note(&format!("{words}: {}", first_names(files)));
    }
}

/// The names of the first few files, and how many more there are.
pub fn first_names(files: &[PathBuf]) -> String {
    const SHOWN: usize = 10;
    let mut names: Vec<String> = files.iter().take(SHOWN).map(text::label).collect();
    names.extend((files.len() > SHOWN).then(|| format!("and {} more", files.len() - SHOWN)));
    names.join(", ")
}

/// Prints a line that stays, on standard error. If that fails, there is nowhere to say so.
pub fn line(words: &str) {
    LINES.suspend(|| _ = writeln!(io::stderr(), "{}", text::printable(words.as_bytes())));
}
