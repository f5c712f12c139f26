//! What the tests of the scripts share.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;

pub const XTASK: &str = env!("CARGO_BIN_EXE_xtask");
/// Far more than any of these commands needs, however busy the machine.
pub const PATIENT: [&str; 2] = ["--time-limit", "60"];

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Writes a file, and makes the folders that it lies in.
pub fn write(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// A folder, with a space in its name, that holds the given files.
pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::Builder::new().prefix("it's a test ").tempdir().unwrap();
    for (name, text) in files {
        write(&folder.path().join(name), text);
    }
    folder
}

/// Runs the tool in `home`, which also stands for the checkout. Gives the exit code and all text.
pub fn xtask(home: &Path, arguments: &[&str]) -> (i32, String) {
    outcome(Command::new(XTASK).args(arguments).current_dir(home).env("XTASK_ROOT", home))
}

/// The exit code, and standard error followed by standard output.
pub fn outcome(command: &mut Command) -> (i32, String) {
    let output = command.stdin(Stdio::null()).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stderr, output.stdout].concat()).unwrap(),
    )
}

/// The textbook solution as a shell command.
pub fn textbook(name: &str) -> String {
    shlex::try_join([XTASK, "textbook", name]).unwrap()
}

/// Compiles a Rust program to `home/name`.
pub fn compile(home: &Path, name: &str, source: &str) {
    fs::write(home.join(format!("{name}.rs")), source).unwrap();
    let (code, text) = outcome(
        Command::new("rustc")
            .args(["-O", "--edition=2021", &format!("{name}.rs")])
            .current_dir(home),
    );
    assert_eq!(code, 0, "{text}");
}
