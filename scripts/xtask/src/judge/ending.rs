//! How a program has ended.

use std::fmt;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

const MEANINGS: [(i32, &str); 10] = [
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

#[derive(Clone, Copy)]
pub struct Ending {
    pub status: ExitStatus,
    /// The one that has ended the program.
    pub signal: Option<i32>,
}

impl Ending {
    /// If `is_shell`, a shell may have run the program, and it adds 128 to a signal for its own status.
    pub fn of(status: ExitStatus, is_shell: bool) -> Ending {
        let of_program = status.code().map(|code| code - 128);
        let of_program = of_program.filter(|signal| is_shell && (1..32).contains(signal));
        Ending { status, signal: status.signal().or(of_program) }
    }
}

/// The status and, for a common signal, what it means.
impl fmt::Display for Ending {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match MEANINGS.iter().find(|(known, _)| Some(*known) == self.signal) {
            Some((_, meaning)) => write!(out, "{}, which usually means {meaning}", self.status),
            None => self.status.fmt(out),
        }
    }
}
