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

/// How Python, Java and Rust start to report that a thread has crashed.
const THREAD_REPORTS: [&str; 3] =
    [super::traceback::OPENING, "Exception in thread", " panicked at "];

/// The signal that has ended the `run`. If `is_shell`, a shell may have run the program, and it adds 128
/// to the signal for its own status.
pub fn signal(run: &Run, is_shell: bool) -> Option<i32> {
    let of_program = run.status.code().map(|code| code - 128);
    run.status.signal().or(of_program.filter(|signal| is_shell && (1..32).contains(signal)))
}

/// Whether the `run` has ended well and without output, but only after a thread of it has crashed.
pub fn is_in_thread(run: &Run) -> bool {
    let is_reported = |words: &&str| memchr::memmem::find(&run.errors, words.as_bytes()).is_some();
    run.status.success() && run.is_silent() && THREAD_REPORTS.iter().any(is_reported)
}

/// Its status and, for a common `signal`, the usual causes.
pub fn describe(run: &Run, signal: Option<i32>, is_output_right: bool) -> String {
    let status = run.status;
    match USUAL_CAUSES.iter().find(|(known, _)| Some(*known) == signal) {
        Some((_, causes)) => format!("{status}, which usually means {causes}"),
        None if is_output_right && signal.is_none() => {
            format!("{status}; the output was right, but the program must end with status 0")
        }
        None => status.to_string(),
    }
}
