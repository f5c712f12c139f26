//! The whole policy on what a source file may do, as it runs and as it is compiled.
//!
//! | Part | It says |
//! |---|---|
//! | this module | what is confined, and what is kept secret |
//! | [`permit`] | which files and variables one program gets |
//! | `kernel`, which is compiled into the launcher | which system calls a solution may make, and how Linux enforces it all |

mod permit;

pub use self::permit::{Grant, Permit, Program};

use crate::workspace;
use anyhow::{ensure, Result};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const IMPOSSIBLE: &str = "nothing was run, as this system cannot confine other people's programs: \
     that needs Landlock, in Linux 5.13 or later on x86-64 or ARM64, and a kernel that was built \
     and started with it.\n\
     To run them with all of your own rights, pass --unconfined";

/// How programs word the errors that a refusal gives. The last is rustc's, for a withheld variable.
const REFUSALS: [&str; 3] =
    ["Permission denied", "Operation not permitted", "not defined at compile time"];

pub struct Confinement {
    /// The real paths of the tests and of the pupils' files. A folder above one is granted without it.
    secrets: BTreeSet<PathBuf>,
    /// Whether the files are other people's, so that compiling them is confined too.
    pub is_for_others: bool,
}

impl Confinement {
    /// For the user's own file. `None` if the system cannot confine.
    pub fn of_own_work<'a>(secrets: impl IntoIterator<Item = &'a Path>) -> Option<Confinement> {
        Some(Confinement { is_for_others: false, ..Confinement::of_others(secrets).ok()? })
    }

    pub fn of_others<'a>(secrets: impl IntoIterator<Item = &'a Path>) -> Result<Confinement> {
        ensure_possible()?;
        let ours = ["testdata", "target"].map(|folder| workspace::root().join(folder));
        let all = secrets.into_iter().map(PathBuf::from).chain(ours);
        let secrets = all.filter_map(|path| path.canonicalize().ok()).collect();
        Ok(Confinement { secrets, is_for_others: true })
    }

    pub fn permit(&self, program: Program, readable: &[PathBuf]) -> Permit {
        Permit::new(program, readable, &self.secrets)
    }

    /// Whether a neighbour of a file may count as that file's own. In other people's work, a link does
    /// not.
    pub fn allows_neighbour(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|real| {
            !self.secrets.contains(&real) && (real == path || !self.is_for_others)
        })
    }
}

/// What to add, if a confined program has `said` that something was refused.
pub fn hint(said: &str) -> Option<&'static str> {
    REFUSALS.iter().any(|refusal| said.contains(refusal)).then_some(
        "the confinement may have refused that: see scripts/docs/confinement.md, \
         or pass --unconfined if you trust the code",
    )
}

pub fn ensure_possible() -> Result<()> {
    ensure!(
        has_landlock() && cfg!(any(target_arch = "x86_64", target_arch = "aarch64")),
        IMPOSSIBLE
    );
    Ok(())
}

#[cfg(target_os = "linux")]
fn has_landlock() -> bool {
    use landlock::{LandlockStatus, RestrictSelf};
    // With nothing to restrict, this only asks the kernel.
    let status = RestrictSelf::default().no_new_privs(false).apply();
    status.is_ok_and(|status| matches!(status.landlock, LandlockStatus::Available { .. }))
}

#[cfg(not(target_os = "linux"))]
fn has_landlock() -> bool {
    false
}
