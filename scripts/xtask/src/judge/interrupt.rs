//! Puts off the end of the judge by Ctrl-C and the like, so that it can mend the user's files first.

use std::sync::atomic::{AtomicI32, Ordering::SeqCst};

const SIGNALS: [i32; 4] = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT];

static PENDING: AtomicI32 = AtomicI32::new(0);

extern "C" fn note(signal: i32) {
    PENDING.store(signal, SeqCst);
}

pub fn is_pending() -> bool {
    PENDING.load(SeqCst) != 0
}

/// Runs `work`, and only then lets a signal that came meanwhile do what it would have done.
pub fn put_off<T>(work: impl FnOnce() -> T) -> T {
    // SAFETY: `note` only stores a number. A signal that was ignored stays so.
    let handlers = SIGNALS.map(|signal| unsafe {
        let before = libc::signal(signal, note as extern "C" fn(i32) as libc::sighandler_t);
        if before == libc::SIG_IGN {
            libc::signal(signal, before);
        }
        before
    });
    let result = work();
    // SAFETY: the handlers are those from before, and signal 0 does nothing.
    unsafe {
        SIGNALS.into_iter().zip(handlers).for_each(|(signal, old)| _ = libc::signal(signal, old));
        libc::raise(PENDING.swap(0, SeqCst));
    }
    result
}
