//! Ctrl-C and the like: what the tool does before it ends.

use crate::scratch;
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
use std::sync::OnceLock;

const SIGNALS: [i32; 4] = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT];

type Handlers = [libc::sighandler_t; SIGNALS.len()];

static PENDING: AtomicI32 = AtomicI32::new(0);
static LAST_WORDS: OnceLock<String> = OnceLock::new();

pub fn is_pending() -> bool {
    PENDING.load(SeqCst) != 0
}

/// Runs `work`. If a signal came meanwhile, it then deletes the scratch files, and lets the signal do
/// what it would have done.
pub fn put_off<T>(work: impl FnOnce() -> T) -> T {
    extern "C" fn remember(signal: i32) {
        PENDING.store(signal, SeqCst);
    }
    let before = install(remember);
    let result = work();
    restore(before);
    if is_pending() {
        scratch::clear();
        // SAFETY: it takes no pointer.
        unsafe { libc::raise(PENDING.load(SeqCst)) };
    }
    result
}

/// Runs `work`. A signal that ends the tool meanwhile first prints `line` on standard error.
pub fn with_last_words<T>(line: &str, work: impl FnOnce() -> T) -> T {
    extern "C" fn say_and_end(signal: i32) {
        let words = LAST_WORDS.get().map_or("", String::as_str);
        // SAFETY: a handler may make these three calls, and the pointer is to a live string.
        unsafe {
            libc::write(libc::STDERR_FILENO, words.as_ptr().cast(), words.len());
            libc::signal(signal, libc::SIG_DFL);
            libc::raise(signal);
        }
    }
    LAST_WORDS.get_or_init(|| format!("\n{line}\n"));
    let before = install(say_and_end);
    let result = work();
    restore(before);
    result
}

/// Returns the handlers from before. A signal that was ignored stays so.
fn install(handler: extern "C" fn(i32)) -> Handlers {
    // SAFETY: both handlers of this module do only what a handler may.
    SIGNALS.map(|signal| unsafe {
        let before = libc::signal(signal, handler as libc::sighandler_t);
        if before == libc::SIG_IGN {
            libc::signal(signal, before);
        }
        before
    })
}

fn restore(handlers: Handlers) {
    for (signal, handler) in SIGNALS.into_iter().zip(handlers) {
        // SAFETY: the handler is one that `install` has found in place.
        unsafe { libc::signal(signal, handler) };
    }
}
