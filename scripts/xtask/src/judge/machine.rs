//! Tells when a bad ending may be the machine's fault: the user's hard limits are below the contest's.

use super::ending::Ending;
use super::limits::{Limits, MEBIBYTE};
use rustix::process::{getrlimit, Resource};

/// The limit that may have led to such an `ending` and such `errors`, in words. Nothing shows whether it
/// has, so the judge gives no verdict.
pub fn shortfall(ending: Ending, errors: &[u8], limits: Limits) -> Option<String> {
    let Limits { seconds, megabytes } = limits;
    let below = |resource: Resource, wanted: f64| {
        getrlimit(resource).maximum.filter(|&allowed| (allowed as f64) < wanted)
    };
    let memory = |resource: Resource, what: &str, option: char| {
        let allowed = below(resource, (megabytes * MEBIBYTE) as f64)? / MEBIBYTE;
        Some(format!("{allowed} MiB of {what} (ulimit -H{option}), of the contest's {megabytes}"))
    };
    let stack =
        memory(Resource::Stack, "stack", 's').filter(|_| may_have_overflowed(ending, errors));
    let time = below(Resource::Cpu, seconds).filter(|_| ending.signal == Some(libc::SIGKILL));
    let allowed = stack
        .or_else(|| memory(Resource::As, "memory", 'v'))
        .or_else(|| memory(Resource::Data, "data", 'd'))
        .or(time.map(|time| format!("{time} s (ulimit -Ht), of the contest's {seconds}")))?;
    Some(format!(
        "it ended badly ({}), perhaps because this machine allows only {allowed}\n\
         lift that limit, or lower the judge's own to match",
        ending.status
    ))
}

/// Rust and the sanitizers catch the signal, and say what it meant.
fn may_have_overflowed(ending: Ending, errors: &[u8]) -> bool {
    let errors = String::from_utf8_lossy(errors);
    ending.signal == Some(libc::SIGSEGV)
        || ["stack overflow", "stack-overflow"].iter().any(|words| errors.contains(words))
}
