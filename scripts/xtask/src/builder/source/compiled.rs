//! C, C++ and Rust.

use super::own_files::{self, OwnFiles};
use super::setup::{Setup, Source};
use super::toolchain::Toolchain;
use super::{compiler, CompileError};
use crate::confinement::Program;
use crate::judge::{Call, Solution};
use crate::language::Language;
use crate::{text, walk, workspace};
use anyhow::Result;
use std::ffi::OsString;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

/// The name of a compiled program. It runs beside the files of `--files`, so it is an unusual one.
const PROGRAM: &str = "judged-program";

/// The options that a path may follow without a space.
const PATH_OPTIONS: [&str; 8] =
    ["-I", "-L", "-B", "-isystem", "-iquote", "-idirafter", "-include", "-imacros"];

/// Compiles `source` to a program in `home`.
pub fn build(source: &Source, setup: &Setup, home: &Path) -> Result<Solution> {
    let is_rust = source.language == Language::Rust;
    let flags = if is_rust { &setup.rust_flags } else { &setup.c_flags };
    let program = home.join(PROGRAM);
    let compile = |files: &[PathBuf]| -> Result<()> {
        let mut call = compiler_call(source, files, flags, setup).with_scratch(home);
        // The judge reads the compiler's messages, so they must not be translated.
        call.variables.push(("LANGUAGE", "en".into()));
        call.words.extend(["-o".into(), program.clone().into()]);
        let run = compiler::run(source.file, call, Path::new("."))?;
        if run.status.success() {
            return Ok(());
        }
        let said = text::printable(&run.errors).replace(&format!("{}/", home.display()), "");
        Err(CompileError::new(source.file, source.text, &run, &said).into())
    };
    let file = match source.file.to_str() {
        None if is_rust => alias(source.file, home)?,
        // With this start, no name is taken for an option.
        _ => Path::new(".").join(source.file),
    };
    compile(std::slice::from_ref(&file))?;

    let call = Call::new([Path::new(".").join(PROGRAM)]);
    let Some(confinement) = setup.confinement.as_ref().filter(|_| !source.is_trial) else {
        return Ok(Solution::alone(call, program, None));
    };
    if !is_rust && memchr::memmem::find(&workspace::read(&program)?, b"\0tmpfile").is_some() {
        let stand_in = home.join("tmpfile.c");
        fs::write(&stand_in, include_str!("tmpfile.c"))?;
        compile(&[file, stand_in])?;
    }
    let mut libraries = Toolchain::of(source.language).libraries.clone();
    libraries.extend(named_libraries(flags));
    let permit = Some(confinement.permit(Program::Solution, &libraries));
    Ok(Solution::alone(Call { permit, ..call }, program, None))
}

fn compiler_call(source: &Source, files: &[PathBuf], flags: &[String], setup: &Setup) -> Call {
    let mut words = match source.language {
        Language::Rust => rustc_words(files, flags),
        Language::C => gnu_words(["gcc", "-std=gnu17", "-xc"], files, flags),
        _ => gnu_words(["g++", "-std=gnu++20", "-xc++"], files, flags),
    };
    if source.is_trial && source.language != Language::Rust {
        words.push("-fsyntax-only".into());
    }
    let Some(confinement) = setup.confinement.as_ref().filter(|it| it.is_for_others) else {
        return Call::new(words);
    };
    let toolchain = Toolchain::of(source.language);
    words[0] = toolchain.program.clone().into();
    let mut readable = [&toolchain.tools[..], &toolchain.libraries].concat();
    readable.push(source.file.into());
    readable.extend(source.own.paths(source.file, confinement));
    for path in flags.iter().flat_map(|flag| named_paths(flag)) {
        // A grader has headers of its own.
        if Language::of(&path).is_some() || own_files::is_header(&path) {
            readable.extend(OwnFiles::Neighbours.paths(&path, confinement));
        }
        readable.push(path);
    }
    Call { permit: Some(confinement.permit(Program::Compiler, &readable)), ..Call::new(words) }
}

/// `ours` are the compiler, the standard and the language.
fn gnu_words(ours: [&str; 3], files: &[PathBuf], flags: &[String]) -> Vec<OsString> {
    let mut words = Vec::from(ours.map(OsString::from));
    words.extend(["-O2".into(), "-DONLINE_JUDGE".into()]);
    words.extend(files.iter().map(OsString::from));
    // A file among the flags goes by its own ending, and a library must follow all that uses it.
    words.push("-xnone".into());
    words.extend(flags.iter().map(OsString::from));
    words.push("-lm".into());
    words
}

fn rustc_words(files: &[PathBuf], flags: &[String]) -> Vec<OsString> {
    let ours = ["rustc", "-O", "--cfg=ONLINE_JUDGE", "--crate-name=solution", "--crate-type=bin"];
    let mut words = Vec::from(ours.map(OsString::from));
    // rustc refuses a second edition.
    if !flags.iter().any(|flag| flag.starts_with("--edition")) {
        words.push("--edition=2021".into());
    }
    words.extend(files.iter().map(OsString::from));
    words.extend(flags.iter().map(OsString::from));
    words
}

/// rustc takes only a path that is UTF-8. This one leads to `file` through a link in `home`, beside
/// links to its modules.
fn alias(file: &Path, home: &Path) -> Result<PathBuf> {
    let file = std::path::absolute(file)?;
    let folder = home.join("source");
    fs::create_dir(&folder)?;
    let link_to = |path: &Path| folder.join(text::name_of(path));
    symlink(&file, link_to(&file))?;
    for other in walk::entries(&file.with_file_name(""))?.iter().filter(|other| **other != file) {
        symlink(other, link_to(other))?;
    }
    Ok(link_to(&file))
}

/// The files and folders that a flag names, as `grader.c`, `-Ilib` or `-Wl,-rpath,lib` do.
fn named_paths(flag: &str) -> Vec<PathBuf> {
    if flag.starts_with("-D") {
        return Vec::new();
    }
    let joined = PATH_OPTIONS.iter().filter_map(|option| flag.strip_prefix(option));
    let pieces = joined.chain([flag]).chain(flag.split([',', '=', '@']));
    pieces.map(PathBuf::from).filter(|path| path.exists()).collect()
}

/// The shared libraries that the flags name, or that lie in a folder that they name.
fn named_libraries(flags: &[String]) -> Vec<PathBuf> {
    let paths = flags.iter().flat_map(|flag| named_paths(flag));
    let files = paths.flat_map(|path| walk::entries(&path).unwrap_or(vec![path]));
    files.filter(|file| text::name_of(file).contains(".so")).collect()
}
