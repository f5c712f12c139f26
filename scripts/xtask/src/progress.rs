//! A line on the terminal that says what a long step is doing, and vanishes after it.

use indicatif::{ProgressBar, ProgressStyle};
use std::time::Duration;

/// Shows `step` while `work` runs. Nothing else should print meanwhile.
pub fn during<T>(step: &str, work: impl FnOnce() -> T) -> T {
    let style = ProgressStyle::with_template("{elapsed:>3} {wide_msg}").expect("it is a template");
    let line = ProgressBar::new_spinner().with_style(style);
    line.set_message(step.replace(char::is_control, " "));
    if !line.is_hidden() {
        line.enable_steady_tick(Duration::from_millis(500));
    }
    let result = work();
    line.finish_and_clear();
    result
}
