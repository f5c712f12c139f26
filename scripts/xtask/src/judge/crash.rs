//! Tells a crash in plain words.

use super::run::Run;
use std::os::unix::process::ExitStatusExt;

const USUAL_CAUSES: [(i32, &str); 10] = [
    (libc::SIGSEGV, "an index outside an array, a null pointer, or too deep a recursion"),
    (libc::SIGBUS, "an index far outside an array, or a bad pointer"),
    (libc::SIGFPE, "a division by zero, with / or %"),
    (libc::SIGABRT, "a failed assert, an uncaught exception, or a write outside an array"),
    (libc::SIGILL, "a function that returns no value, or an instruction that this CPU lacks"),
    (libc::SIGTRAP, "a function that returns no value, or a failed check of the compiler's"),
    (libc::SIGKILL, "the system running out of memory"),
    (libc::SIGXFSZ, "writing a file without end"),
    (libc::SIGPIPE, "writing to a pipe that nobody reads"),
    (libc::SIGSYS, "a 32-bit program, which cannot run confined"),
];

/// The signal that has ended the `run`. A shell adds 128 to one that has ended its program.
pub fn signal(run: &Run) -> Option<i32> {
    run.status.signal().or(run.status.code().map(|code| code - 128).filter(|&signal| signal > 0))
}

/// Its status and, for a common signal, the usual causes. `is_shell` says whether a shell has run it.
pub fn describe(run: &Run, is_shell: bool) -> String {
    let signal = if is_shell { signal(run) } else { run.status.signal() };
    match USUAL_CAUSES.iter().find(|(known, _)| Some(*known) == signal) {
        Some((_, causes)) => format!("{}, which usually means {causes}", run.status),
        None => run.status.to_string(),
    }
}
