//! What the tests of the scripts share.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::os::unix::fs::symlink;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{LazyLock, Mutex};
use std::time::Duration;
use std::{env, fs};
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

/// `text` with each `old` replaced. There must be one.
#[track_caller]
pub fn replaced(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "there is no {old} to replace");
    text.replace(old, new)
}

/// A file of the real checkout.
pub fn project_file(path: &str) -> String {
    fs::read_to_string(root().join(path)).expect(path)
}

/// Copies a file as a program. Another process writes it: a file that is open for writing cannot be
/// run, and a child of any other test's thread could hold ours open for a moment.
pub fn install(from: &Path, to: &Path) {
    let mut install = Command::new("install");
    assert_eq!(outcome(install.args(["-m", "755"]).args([from, to])), (0, String::new()));
}

/// Puts a shell script in front of a real program, for commands in `home` that start with the result.
pub fn shadow(home: &Path, program: &str, script: &str) -> String {
    let file = home.join(format!("target/shadow-{program}/{program}.sh"));
    write(&file, &format!("#!/bin/sh\n{script}\nPATH=${{PATH#*:}} exec {program} \"$@\"\n"));
    install(&file, &file.with_extension(""));
    format!("PATH=\"$PWD/target/shadow-{program}:$PATH\";")
}

/// A folder, with a space in its name, that holds the given files.
pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::Builder::new().prefix("it's a test ").tempdir().unwrap();
    for (name, text) in files {
        write(&folder.path().join(name), text);
    }
    folder
}

/// Like [`folder`], but it has the real crates too, and so the NAMEs.
pub fn problems(files: &[(&str, &str)]) -> TempDir {
    let folder = folder(files);
    symlink(root().join("crates"), folder.path().join("crates")).unwrap();
    folder
}

/// The stored cases of a NAME: each file's path in the checkout, and its text.
pub fn stored_files(name: &str) -> Vec<(String, String)> {
    let entries = root().join("testdata").join(name).read_dir().unwrap();
    let files = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let paths =
        files.filter(|file| file != "manifest.txt").map(|file| format!("testdata/{name}/{file}"));
    paths.map(|path| (path.clone(), project_file(&path))).collect()
}

pub fn eventually(condition: impl Fn() -> bool) -> bool {
    (0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        condition()
    })
}

/// Starts the tool as a terminal would. The result presses Ctrl-C, and waits for it to die of that.
pub fn interruptible(home: &Path, arguments: &[&str]) -> impl FnOnce() {
    let mut judge = command_in(home, XTASK);
    judge.args(arguments).process_group(0);
    let default_interrupt = || {
        // SAFETY: `signal` may be called between fork and exec. A test run in the background
        // inherits an ignored SIGINT, which a terminal's does not.
        unsafe { libc::signal(libc::SIGINT, libc::SIG_DFL) };
        Ok(())
    };
    // SAFETY: see the closure.
    let mut judge = unsafe { judge.pre_exec(default_interrupt) }.spawn().unwrap();
    move || {
        // SAFETY: it takes no pointer, and the group is the judge's own.
        unsafe { libc::kill(-(judge.id() as i32), libc::SIGINT) };
        assert_eq!(judge.wait().unwrap().signal(), Some(libc::SIGINT));
    }
}

/// The real crates do not change during the tests, so Cargo is asked only once for each of their
/// programs. For the crates of a [`Checkout`](crate::checkout::Checkout) it always runs.
const CARGO_ONCE: &str = r#"
    case $* in build*"--manifest-path $crates/"*) ;; *) exec "$cargo" "$@" ;; esac
    answer=$answers/$(echo "$*" | cksum)
    test -e "$answer" || { "$cargo" "$@" > "$answer.$$" && mv "$answer.$$" "$answer"; } || exit
    exec cat "$answer"
"#;

/// `PATH`, but first the real Cargo behind [`CARGO_ONCE`], and a Python without installed packages. Version
/// managers such as rustup and pyenv, and some packages, take longer to start than most programs here
/// take to run.
static PATH: LazyLock<OsString> = LazyLock::new(|| {
    let quick = Path::new(env!("CARGO_TARGET_TMPDIR")).join("quick");
    let mut python = Command::new("python3");
    python.args(["-m", "venv", "--without-pip", "--clear"]).arg(&quick);
    assert_eq!(outcome(&mut python), (0, String::new()));
    symlink(Path::new(env!("CARGO")).with_file_name("rustc"), quick.join("bin/rustc")).unwrap();
    let crates = root().canonicalize().unwrap().join("crates");
    let [cargo, crates, answers] = [Path::new(env!("CARGO")), &crates, &quick]
        .map(|path| shlex::try_quote(path.to_str().unwrap()).unwrap().into_owned());
    let script =
        format!("#!/bin/sh\ncargo={cargo} crates={crates} answers={answers}\n{CARGO_ONCE}");
    write(&quick.join("cargo.sh"), &script);
    install(&quick.join("cargo.sh"), &quick.join("bin/cargo"));
    let usual = env::var_os("PATH").unwrap();
    env::join_paths([quick.join("bin")].into_iter().chain(env::split_paths(&usual))).unwrap()
});

/// A `program` that runs in `home`, which also stands for the checkout.
pub fn command_in(home: &Path, program: &str) -> Command {
    let mut command = Command::new(program);
    command.current_dir(home).env("XTASK_ROOT", home).env("PATH", &*PATH);
    command
}

/// Runs the tool in `home`. Gives the exit code and all text.
pub fn xtask(home: &Path, arguments: &[&str]) -> (i32, String) {
    outcome(command_in(home, XTASK).args(arguments))
}

/// The same with a patient time limit, for a command line as a shell would split it.
pub fn call(home: &TempDir, line: &str) -> (i32, String) {
    let words = shlex::split(line).unwrap();
    xtask(home.path(), &Vec::from_iter(words.iter().map(String::as_str).chain(PATIENT)))
}

/// Runs a call of `check.sh` that another script has printed.
pub fn replay(home: &TempDir, line: &str) -> (i32, String) {
    let words = shlex::split(line).unwrap();
    assert!(words[0].ends_with("scripts/check.sh"), "{line}");
    let arguments = words[1..].iter().map(String::as_str);
    xtask(home.path(), &Vec::from_iter(["check"].into_iter().chain(arguments)))
}

/// The exit code, and standard error followed by standard output.
pub fn outcome(command: &mut Command) -> (i32, String) {
    let output = command.stdin(Stdio::null()).output().unwrap();
    let text = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
    (output.status.code().unwrap(), text)
}

/// Runs a line of a shell in `home`, where `tool` is the tool with a patient time limit.
pub fn shell(home: &TempDir, line: &str) -> (i32, String) {
    let script = format!("tool() {{ \"$0\" \"$@\" --time-limit 60; }}; {line}");
    outcome(command_in(home.path(), "sh").args(["-c", &script, XTASK]))
}

/// The rows of the first table of scores in `text`, with single spaces.
pub fn rows(text: &str) -> Vec<String> {
    let rows = text.lines().skip_while(|line| !line.starts_with("points")).skip(1);
    let squeezed = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ");
    rows.take_while(|line| !line.is_empty()).map(squeezed).collect()
}

/// A crate's `wrong` or `reference` program, which is built the first time that a test asks for it.
pub fn example(krate: &str, kind: &str) -> PathBuf {
    static BUILT: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let example = format!("{krate}-{kind}");
    let mut built = BUILT.lock().unwrap();
    if built.insert(example.clone()) {
        let mut cargo = command_in(&root(), "cargo");
        cargo.args(["build", "-q", "-p", krate, "--profile=xtask", "--target-dir=target"]);
        assert_eq!(outcome(cargo.args(["--example", &example])), (0, String::new()));
    }
    root().join("target/xtask/examples").join(example)
}

/// The textbook solution as a shell command, which works in any home.
pub fn textbook(name: &str) -> String {
    let (krate, flag) = name.strip_suffix("-boi").map_or((name, ""), |krate| (krate, "--boi"));
    let program = example(krate, "reference");
    format!("{} {flag} answer", shlex::try_quote(program.to_str().unwrap()).unwrap())
}

/// Compiles a Rust program to `home/name`, with a bare `rustc -O`.
pub fn compile(home: &Path, name: &str, source: &str) {
    fs::write(home.join(format!("{name}.rs")), source).unwrap();
    let (code, text) = outcome(command_in(home, "rustc").args(["-O", &format!("{name}.rs")]));
    assert_eq!(code, 0, "{text}");
}

/// One test, for [`check_here`].
pub const SUM: [(&str, &str); 2] = [("sum.in", "1 2\n"), ("sum.out", "3\n")];

/// A script that passes it.
pub const RIGHT: &str = "print(3)";

/// The test `SUM`, and some more files.
pub fn class(files: &[(&str, &str)]) -> TempDir {
    folder(&[&SUM, files].concat())
}

/// Judges on the tests in `home`, and checks the exit code and a part of the text.
#[track_caller]
pub fn check_here(code: i32, home: &TempDir, options: &[&str], part: &str) -> String {
    let (found, text) =
        xtask(home.path(), &[&["check", "--tests", "."], options, &PATIENT].concat());
    assert!(found == code && text.contains(part), "{options:?}: exit {found}\n{text}");
    text
}

/// Each file's name and text, but for the scripts' own folder.
pub fn files(home: &TempDir) -> Vec<(String, String)> {
    let paths = home.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
    let file = |path: PathBuf| {
        Some((path.file_name()?.to_str()?.to_string(), fs::read_to_string(&path).ok()?))
    };
    let mut files: Vec<_> = paths.filter_map(file).collect();
    files.sort();
    files
}

/// The start of a command that meets files' modes, even if the tests run as root.
#[cfg(target_os = "linux")]
pub const WITHOUT_POWERS: &str =
    "$(test $(id -u) = 0 && echo setpriv --bounding-set=-all --inh-caps=-all)";
