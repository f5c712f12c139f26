//! A line on the terminal that says what a long step is doing, and vanishes after it.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

const CLEAR_LINE: &str = "\r\x1b[K";

/// Shows its line until it is dropped. Nothing else should print meanwhile.
pub struct Progress(Option<(Sender<()>, JoinHandle<()>)>);

impl Progress {
    pub fn show(step: &str) -> Progress {
        if !io::stderr().is_terminal()
            || std::env::var_os("TERM").is_some_and(|term| term == "dumb")
        {
            return Progress(None);
        }
        // A line that wraps could not be cleared.
        let step: String = step.chars().filter(|c| !c.is_control()).take(68).collect();
        let (sender, receiver) = mpsc::channel();
        let clock = thread::spawn(move || {
            let mut seconds = 0;
            eprint!("{CLEAR_LINE}{step}");
            while receiver.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
                seconds += 1;
                eprint!("{CLEAR_LINE}{step} ({seconds} s)");
            }
            eprint!("{CLEAR_LINE}");
        });
        Progress(Some((sender, clock)))
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((sender, clock)) = self.0.take() {
            drop(sender);
            drop(clock.join());
        }
    }
}
