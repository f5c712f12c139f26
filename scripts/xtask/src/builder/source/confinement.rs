//! What a source file may reach, as it runs and as it is compiled. The launcher enforces it.

use crate::judge::{Call, Grant};
use crate::workspace;
use std::collections::BTreeSet;
use std::env;
use std::ops::Bound::{Excluded, Unbounded};
use std::path::{Path, PathBuf};

/// What any program may read: the system's libraries, the time zones, chance, and the count of CPUs.
const SYSTEM: [&str; 17] = [
    "/lib",
    "/lib32",
    "/lib64",
    "/usr/lib",
    "/usr/lib32",
    "/usr/lib64",
    "/usr/local/lib",
    "/usr/local/lib64",
    "/nix/store",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/usr/share/zoneinfo",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/proc/cpuinfo",
    "/sys/devices/system/cpu",
];

/// The user's variables that a run keeps.
const VARIABLES: [&str; 16] = [
    "LANG",
    "LC_ALL",
    "LC_CTYPE",
    "LD_LIBRARY_PATH",
    "ASAN_OPTIONS",
    "LSAN_OPTIONS",
    "TSAN_OPTIONS",
    "UBSAN_OPTIONS",
    "RUST_BACKTRACE",
    "RUST_MIN_STACK",
    "PYTHONHASHSEED",
    "PYTHONHOME",
    "PYTHONINTMAXSTRDIGITS",
    "PYTHONIOENCODING",
    "PYTHONOPTIMIZE",
    "PYTHONUTF8",
];
/// And those that a compiler keeps too.
const COMPILERS_VARIABLES: [&str; 5] =
    ["PATH", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"];

/// What Landlock enforces from each of its versions on, beyond the first.
const LATER_RULES: [(i32, &str); 5] =
    [(3, "emptying a file"), (4, "TCP"), (6, "signals"), (9, "local sockets"), (10, "UDP")];

pub struct Confinement {
    /// The real paths of the tests and of the pupils' files. A folder above one is granted without it.
    secrets: BTreeSet<PathBuf>,
    /// Whether the files are other people's, so that compiling them is confined too.
    pub(super) holds_compilers: bool,
    version: i32,
}

impl Confinement {
    pub fn is_possible() -> bool {
        landlock_version().is_some()
    }

    /// For the user's own file. `None` if the system has no Landlock.
    pub fn of_runs<'a>(secrets: impl IntoIterator<Item = &'a Path>) -> Option<Confinement> {
        let version = landlock_version()?;
        let ours = ["testdata", "target"].map(|folder| workspace::root().join(folder));
        let all = secrets.into_iter().map(PathBuf::from).chain(ours);
        let secrets = all.filter_map(|path| path.canonicalize().ok()).collect();
        Some(Confinement { secrets, holds_compilers: false, version })
    }

    /// The same for other people's files.
    pub fn of_all<'a>(secrets: impl IntoIterator<Item = &'a Path>) -> Option<Confinement> {
        Some(Confinement { holds_compilers: true, ..Confinement::of_runs(secrets)? })
    }

    /// A line that says what this kernel cannot enforce, if there is anything.
    pub fn gaps(&self) -> Option<String> {
        let missing = LATER_RULES.iter().filter(|(since, _)| self.version < *since);
        let missing = Vec::from_iter(missing.map(|(_, what)| *what)).join(", ");
        (!missing.is_empty()).then(|| format!("this kernel's Landlock does not confine: {missing}"))
    }

    /// Confines a `call` to what any program needs, and the `readable` files and folders.
    pub(super) fn for_run(&self, mut call: Call, readable: &[PathBuf]) -> Call {
        let libraries = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
        let libraries = env::split_paths(&libraries).filter(|folder| folder.is_absolute());
        let paths = SYSTEM.map(PathBuf::from).into_iter().chain(libraries);
        let real = paths.chain(readable.to_vec()).filter_map(|path| path.canonicalize().ok());
        let mut grants = vec![Grant::Write("/dev/null".into())];
        for path in BTreeSet::from_iter(real) {
            self.grant(path, &mut grants);
        }
        keep_variables(&mut call, &VARIABLES);
        Call { grants: Some(grants), ..call }
    }

    pub(super) fn for_compiler(&self, mut call: Call, readable: &[PathBuf]) -> Call {
        keep_variables(&mut call, &COMPILERS_VARIABLES);
        self.for_run(call, readable)
    }

    /// Whether a neighbour of a file may count as that file's own. In other people's work, a link does
    /// not.
    pub(super) fn allows_neighbour(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|real| {
            !self.secrets.contains(&real) && (real == path || !self.holds_compilers)
        })
    }

    /// Landlock has no rule that takes a right away. So a folder that holds a secret is granted entry
    /// by entry.
    fn grant(&self, real: PathBuf, grants: &mut Vec<Grant>) {
        let mut later = self.secrets.range::<Path, _>((Excluded(&*real), Unbounded));
        if !later.next().is_some_and(|secret| secret.starts_with(&real)) {
            return grants.push(Grant::Read(real));
        }
        for entry in real.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()) {
            if !entry.is_symlink() && !self.secrets.contains(&entry) {
                self.grant(entry, grants);
            }
        }
        grants.push(Grant::List(real));
    }
}

fn keep_variables(call: &mut Call, names: &[&'static str]) {
    call.variables.extend(names.iter().filter_map(|&name| Some((name, env::var_os(name)?))));
}

#[cfg(target_os = "linux")]
fn landlock_version() -> Option<i32> {
    use landlock::{LandlockStatus, RestrictSelf};
    // With nothing to restrict, this only asks the kernel.
    match RestrictSelf::default().no_new_privs(false).apply().ok()?.landlock {
        LandlockStatus::Available { effective_abi, .. } => Some(effective_abi as i32),
        _ => None,
    }
}

#[cfg(not(target_os = "linux"))]
fn landlock_version() -> Option<i32> {
    None
}

#[cfg(test)]
mod tests {
    use super::{BTreeSet, Confinement};

    #[test]
    fn one_line_says_what_an_older_kernel_leaves_open() {
        let gaps = |version| {
            Confinement { secrets: BTreeSet::new(), holds_compilers: true, version }.gaps()
        };
        let line = |what: &str| Some(format!("this kernel's Landlock does not confine: {what}"));
        assert_eq!(gaps(1), line("emptying a file, TCP, signals, local sockets, UDP"));
        assert_eq!(gaps(6), line("local sockets, UDP"));
        assert_eq!(gaps(10), None);
    }
}
