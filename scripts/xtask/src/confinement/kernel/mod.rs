//! Has Linux enforce a permit. Landlock keeps a program to the granted files. For a solution, a filter of
//! its [`calls`] closes what Landlock leaves open, even in its first version.

mod calls;
mod hold;
#[cfg(test)]
mod tests;

pub use self::hold::Hold;

use anyhow::{bail, Context, Result};
use landlock::{
    path_beneath_rules, Access, AccessFs, AccessNet, BitFlags, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetStatus, Scope, ABI,
};
use rustix::fs::{fcntl_add_seals, memfd_create, MemfdFlags, SealFlags};
use rustix::thread::{capabilities, set_capabilities, CapabilitySet};
use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::process::CommandExt;
use std::process::Command;

/// An older kernel enforces as much of it as it knows.
const NEWEST: ABI = ABI::V10;

/// A `permit` is `solution` or `compiler`, and then pairs of a kind and a path. A path that does not
/// exist is passed over. The caller must have a [`Hold`] on the paths until the run has ended.
pub fn apply(command: &mut Command, input: &File, permit: &[OsString]) -> Result<()> {
    command.stdin(nameless_copy(input).context("the judge cannot copy the input")?);
    command.env_remove(hold::HELD_ABOVE);
    let rules = Ruleset::default()
        .handle_access(AccessNet::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?;
    restrict(command, rules, NEWEST, permit)
}

/// Adds the rules on files that a `version` of Landlock knows.
fn restrict(
    command: &mut Command,
    rules: Ruleset,
    version: ABI,
    permit: &[OsString],
) -> Result<()> {
    let (program, grants) = permit.split_first().context("the permit is empty")?;
    let is_compiler = program == "compiler";
    let mut rules = rules.handle_access(AccessFs::from_all(version))?.create()?;
    for grant in grants.chunks(2) {
        rules = rules.add_rules(path_beneath_rules(&grant[1..], rights(&grant[0], version)?))?;
    }
    let mut rules = Some(rules);
    let enter = move || match rules.take().map(|rules| enter(rules, is_compiler)) {
        Some(Ok(())) => Ok(()),
        _ => Err(io::ErrorKind::Unsupported.into()),
    };
    // SAFETY: the launcher has one thread when it forks, so the child may run any code.
    unsafe { command.pre_exec(enter) };
    Ok(())
}

fn rights(kind: &OsString, version: ABI) -> Result<BitFlags<AccessFs>> {
    // Through a device a program could read the disk. Through a link in place of its output file,
    // it could make the judge read the answer.
    let never = AccessFs::MakeBlock | AccessFs::MakeChar | AccessFs::MakeSym;
    Ok(match kind.to_str() {
        Some("list") => AccessFs::ReadDir.into(),
        Some("read") => AccessFs::from_read(version),
        Some("write") => AccessFs::from_all(version) & !never,
        _ => bail!("there is no grant {kind:?}"),
    })
}

/// Confines this process, for good.
fn enter(rules: RulesetCreated, is_compiler: bool) -> Result<()> {
    // LeakSanitizer lists its own threads there. Only the new process can name that folder.
    let own = path_beneath_rules(["/proc/self"], AccessFs::from_read(ABI::V1));
    if rules.add_rules(own)?.restrict_self()?.ruleset == RulesetStatus::NotEnforced {
        bail!("there is no Landlock");
    }
    // Landlock does not cover a file that is open already, such as one that the user's shell has passed on.
    // SAFETY: it takes no pointer, and closes nothing before the program starts.
    unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) };
    if !is_compiler {
        give_up_roots_powers()?;
        calls::filter()?;
    }
    Ok(())
}

/// All but the one to read a granted file that another user owns.
fn give_up_roots_powers() -> io::Result<()> {
    let mut powers = capabilities(None)?;
    for set in [&mut powers.effective, &mut powers.permitted, &mut powers.inheritable] {
        *set &= CapabilitySet::DAC_OVERRIDE;
    }
    Ok(set_capabilities(None, powers)?)
}

/// It can be mapped and opened anew like the test's own file, but it does not tell where that lies, and
/// nobody can change it.
fn nameless_copy(mut input: &File) -> io::Result<File> {
    let flags = MemfdFlags::CLOEXEC | MemfdFlags::ALLOW_SEALING;
    let mut copy = File::from(memfd_create("input", flags)?);
    io::copy(&mut input, &mut copy)?;
    fcntl_add_seals(&copy, SealFlags::WRITE | SealFlags::GROW | SealFlags::SHRINK)?;
    // Older kernels, such as 5.15, refuse `MAP_SHARED` on a sealed file that is open for writing.
    File::open(format!("/proc/self/fd/{}", copy.as_raw_fd()))
}
