//! A line on the terminal that says what a long step is doing, and vanishes after it.

use indicatif::{MultiProgress, ProgressBar, ProgressStyle};
use std::io::{self, Write};
use std::sync::LazyLock;
use std::time::Duration;

static LINES: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// Shows `step` while `work` runs. Only [`note`] should print meanwhile.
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

/// Prints a line that stays, on standard error. If that fails, there is nowhere to say so.
pub fn note(text: &str) {
    LINES.suspend(|| _ = writeln!(io::stderr(), "{text}"));
}
