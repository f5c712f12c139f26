//! What one program may reach: its files, and the user's variables.

use std::collections::BTreeSet;
use std::env;
use std::ops::Bound::{Excluded, Unbounded};
use std::path::{Path, PathBuf};
use std::process::Command;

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
const VARIABLES: [&str; 15] = [
    "LANG",
    "LC_ALL",
    "LC_CTYPE",
    "LD_LIBRARY_PATH",
    "ASAN_OPTIONS",
    "LSAN_OPTIONS",
    "TSAN_OPTIONS",
    "UBSAN_OPTIONS",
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

/// What a program may do with a file, or with all that is in a folder.
#[derive(Clone)]
pub enum Grant {
    /// See the names, and no more.
    List(PathBuf),
    /// Read and run.
    Read(PathBuf),
    Write(PathBuf),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Program {
    Solution,
    /// It needs processes, and runs none of the pupil's code. So no system call is refused.
    Compiler,
}

#[derive(Clone)]
pub struct Permit {
    program: Program,
    grants: Vec<Grant>,
}

impl Permit {
    /// For what any program needs, and the `readable` files and folders without the `secrets` in them.
    pub(super) fn new(program: Program, readable: &[PathBuf], secrets: &BTreeSet<PathBuf>) -> Self {
        let libraries = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
        let libraries = env::split_paths(&libraries).filter(|folder| folder.is_absolute());
        let paths = SYSTEM.map(PathBuf::from).into_iter().chain(libraries);
        let real = paths.chain(readable.to_vec()).filter_map(|path| path.canonicalize().ok());
        let mut permit = Permit { program, grants: vec![Grant::Write("/dev/null".into())] };
        for path in BTreeSet::from_iter(real) {
            permit.let_read(path, secrets);
        }
        permit
    }

    /// Landlock has no rule that takes a right away. So a folder that holds a secret is granted entry
    /// by entry, but for its links: a grant goes to the file that a link leads to.
    fn let_read(&mut self, real: PathBuf, secrets: &BTreeSet<PathBuf>) {
        let mut later = secrets.range::<Path, _>((Excluded(&*real), Unbounded));
        if !later.next().is_some_and(|secret| secret.starts_with(&real)) {
            return self.add(Grant::Read(real));
        }
        for entry in real.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()) {
            if !entry.is_symlink() && !secrets.contains(&entry) {
                self.let_read(entry, secrets);
            }
        }
        self.add(Grant::List(real));
    }

    pub fn add(&mut self, grant: Grant) {
        self.grants.push(grant);
    }

    /// Gives the `launcher` its variables, and the words that `kernel` reads. The `scratch` folder is
    /// the program's home.
    pub fn hand_to(&self, launcher: &mut Command, scratch: Option<&Path>) {
        let (word, more_variables) = match self.program {
            Program::Solution => ("solution", &[][..]),
            Program::Compiler => ("compiler", &COMPILERS_VARIABLES[..]),
        };
        let names = VARIABLES.iter().chain(more_variables);
        launcher.env_clear().envs(names.filter_map(|name| Some((name, env::var_os(name)?))));
        // Without these, a program that asks for its user would look in the system's list of users.
        launcher.envs(["USER", "LOGNAME"].map(|name| (name, "judge")));
        launcher.envs(scratch.map(|folder| ("HOME", folder))).arg(word);
        let scratch = scratch.map(|folder| Grant::Write(folder.into()));
        for grant in self.grants.iter().chain(&scratch) {
            match grant {
                Grant::List(path) => launcher.arg("list").arg(path),
                Grant::Read(path) => launcher.arg("read").arg(path),
                Grant::Write(path) => launcher.arg("write").arg(path),
            };
        }
    }
}
