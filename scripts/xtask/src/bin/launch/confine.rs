//! Confines the solution with Linux's Landlock: it may reach the granted files and no others, open no
//! connection, and signal no process but its own. An older kernel enforces a part of that.

use anyhow::{bail, Result};
use landlock::{
    path_beneath_rules, Access, AccessFs, AccessNet, BitFlags, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetStatus, Scope, ABI,
};
use std::ffi::OsString;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;

const NEWEST: ABI = ABI::V10;

/// `grants` are pairs of a kind and a path. A path that does not exist is passed over.
pub fn apply(command: &mut Command, grants: &[OsString]) -> Result<()> {
    let mut rules = Ruleset::default()
        .handle_access(AccessFs::from_all(NEWEST))?
        .handle_access(AccessNet::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()?;
    for grant in grants.chunks(2) {
        rules = rules.add_rules(path_beneath_rules(&grant[1..], rights(&grant[0])?))?;
    }
    let mut rules = Some(rules);
    let restrict = move || {
        // LeakSanitizer lists its own threads there. Only the new process can name that folder.
        let own = path_beneath_rules(["/proc/self"], AccessFs::from_read(NEWEST));
        match rules.take().map(|rules| rules.add_rules(own)?.restrict_self()) {
            Some(Ok(status)) if status.ruleset != RulesetStatus::NotEnforced => Ok(()),
            _ => Err(io::ErrorKind::Unsupported.into()),
        }
    };
    // SAFETY: the launcher has one thread when it forks, so the child may run any code.
    unsafe { command.pre_exec(restrict) };
    Ok(())
}

fn rights(kind: &OsString) -> Result<BitFlags<AccessFs>> {
    // Through a device a program could read the disk. Through a link in place of its output file,
    // it could make the judge read the answer.
    let never = AccessFs::MakeBlock | AccessFs::MakeChar | AccessFs::MakeSym;
    Ok(match kind.to_str() {
        Some("list") => AccessFs::ReadDir.into(),
        Some("read") => AccessFs::from_read(NEWEST),
        Some("write") => AccessFs::from_all(NEWEST) & !never,
        _ => bail!("there is no grant {kind:?}"),
    })
}
