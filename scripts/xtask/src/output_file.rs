//! A file that an option names, such as `--csv FILE`. Writing it loses nothing of the user's.

use crate::{progress, text, workspace};
use anyhow::{ensure, Context, Result};
use rustix::fs::{access, fcntl_getfl, Access, OFlags};
use std::fs::{self, File, Permissions};
use std::io::Write;
use std::os::fd::{BorrowedFd, RawFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{fchown, MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};

/// Whether the file, or the one that a link leads to, has this ending.
pub fn has_ending(path: &Path, ending: &str) -> bool {
    text::has_ending(&path.canonicalize().unwrap_or(path.into()), &[ending])
}

/// Fails if [`write()`] would, so that no long work is done for nothing.
pub fn check(path: &Path) -> Result<()> {
    let probe = || -> Result<()> {
        ensure!(!path.is_dir(), "it is a folder");
        if stream(path).is_some() {
            return Ok(());
        } else if path.exists() {
            return Ok(access(path, Access::WRITE_OK)?);
        }
        tempfile::tempfile_in(place(path)?.with_file_name(""))?;
        Ok(())
    };
    probe().with_context(|| format!("cannot write {}", text::label(path)))
}

/// Whether two paths lead to one file, which need not exist yet.
pub fn is_same(a: &Path, b: &Path) -> bool {
    match (a.metadata(), b.metadata()) {
        (Ok(a), Ok(b)) => (a.dev(), a.ino()) == (b.dev(), b.ino()),
        _ => place(a).is_ok_and(|a| place(b).is_ok_and(|b| a == b)),
    }
}

/// The `path`, and each that its links lead to in turn.
fn link_chain(path: &Path) -> impl Iterator<Item = PathBuf> {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.with_file_name("").join(link.read_link().ok()?));
    std::iter::successors(Some(Path::new(".").join(path)), follow).take(MOST_LINKS)
}

/// Where the links at `path` lead, even if no file is there yet.
fn place(path: &Path) -> Result<PathBuf> {
    let path = link_chain(path).last().unwrap_or_default();
    // `file_name` overlooks a `/` or a `/.` at the end, and the system does not.
    let last_part = path.as_os_str().as_bytes().rsplit(|&byte| byte == b'/').next();
    let name = path.file_name().filter(|name| Some(name.as_bytes()) == last_part);
    let name = name.context("a file's name cannot end with a slash, or with a slash and dots")?;
    Ok(path.with_file_name("").canonicalize().context("its folder does not exist")?.join(name))
}

/// The stream that `path` stands for, if it is one that the shell has opened for us to write to:
/// `/dev/stdout`, `/dev/fd/3`, or the file that standard output goes to.
pub fn stream(path: &Path) -> Option<File> {
    let open = Path::new("/dev/fd");
    let standard = [1, 2].into_iter().find(|it: &RawFd| is_same(path, &open.join(it.to_string())));
    let named = link_chain(path).find(|it| it.exists() && is_same(&it.with_file_name(""), open));
    let number = standard.or_else(|| text::name_of(&named?).parse().ok())?;
    // SAFETY: `/dev/fd` has just listed it, and it is only duplicated.
    let stream = unsafe { BorrowedFd::borrow_raw(number) }.try_clone_to_owned().ok()?;
    fcntl_getfl(&stream).ok()?.intersects(OFlags::WRONLY | OFlags::RDWR).then(|| stream.into())
}

/// First keeps what the file held, and says where. If it fails, the file is as it was. A [`stream`] just
/// gets the bytes, after all that it has had.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let name = text::label(path);
    if let Some(mut stream) = stream(path) {
        return stream.write_all(bytes).with_context(|| format!("cannot write {name}"));
    }
    let old = if path.is_file() { workspace::read(path)? } else { Vec::new() };
    if !old.is_empty() && old != bytes {
        let aside = workspace::place_aside(path)?;
        fs::write(&aside, &old).with_context(|| format!("cannot keep what {name} holds"))?;
        progress::note(&format!("the former {name} is kept as {}", text::label(aside)));
    }
    let written = match is_replaceable(path) {
        true => replace(&place(path)?, bytes),
        false => {
            fs::write(path, bytes).inspect_err(|_| _ = fs::write(path, old)).map_err(From::from)
        }
    };
    written.with_context(|| format!("cannot write {name}"))
}

/// A new file cannot take the place of a device or of a file with a second name, nor stand in a folder
/// that is read-only.
fn is_replaceable(path: &Path) -> bool {
    let is_plain = path.metadata().map_or(true, |file| file.is_file() && file.nlink() == 1);
    let is_writable = |file: PathBuf| access(file.with_file_name(""), Access::WRITE_OK).is_ok();
    is_plain && place(path).is_ok_and(is_writable)
}

/// Writes beside the `file`, and then renames.
fn replace(file: &Path, bytes: &[u8]) -> Result<()> {
    let usual = Permissions::from_mode(0o666);
    let mut new =
        tempfile::Builder::new().permissions(usual).tempfile_in(file.with_file_name(""))?;
    if let Ok(old) = file.metadata() {
        // Not every user may give a file away, and not every file system has modes.
        _ = fchown(new.as_file(), Some(old.uid()), Some(old.gid()));
        _ = new.as_file().set_permissions(old.permissions());
    }
    new.as_file_mut().write_all(bytes)?;
    new.as_file().sync_all()?;
    new.persist(file)?;
    Ok(())
}
