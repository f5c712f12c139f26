//! The real scripts, in a copy of the checkout that a test may change.

use crate::common::{outcome, root, write};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// One test has it at a time. Its `target/` lasts, so that little is built twice.
pub struct Checkout {
    pub path: PathBuf,
    _turn: MutexGuard<'static, ()>,
}

/// Makes `to` like `from`, but leaves the files that are alike already, and so their dates.
fn mirror(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for name in [from, to]
            .iter()
            .flat_map(|folder| folder.read_dir().unwrap())
            .map(|entry| entry.unwrap().file_name())
        {
            if name != "target" && name != "fuzz" {
                mirror(&from.join(&name), &to.join(&name));
            }
        }
    } else if !from.exists() {
        fs::remove_dir_all(to).or_else(|_| fs::remove_file(to)).unwrap();
    } else if fs::read(from).ok() != fs::read(to).ok() {
        fs::write(to, fs::read(from).unwrap()).unwrap();
    }
}

impl Checkout {
    pub fn fresh() -> Checkout {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("a checkout");
        // With this folder there, no script says that it is building the tool.
        fs::create_dir_all(path.join("target/xtask")).unwrap();
        for part in ["Cargo.toml", "Cargo.lock", "crates", "scripts", "testdata"] {
            mirror(&root().join(part), &path.join(part));
        }
        Checkout { path, _turn }
    }

    pub fn write(&self, file: &str, text: &str) {
        write(&self.path.join(file), text);
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path.join(file)).unwrap()
    }

    pub fn edit(&self, file: &str, old: &str, new: &str) {
        assert!(self.read(file).contains(old), "{file} has no {old}");
        self.write(file, &self.read(file).replace(old, new));
    }

    /// Runs a shell command, in which `check` stands for `scripts/check.sh`, and so on.
    pub fn run(&self, command: &str) -> (i32, String) {
        let scripts = ["check", "stress", "bundle", "explain"]
            .map(|s| format!("{s}() {{ sh scripts/{s}.sh \"$@\"; }}; "));
        outcome(
            Command::new("sh").args(["-c", &(scripts.concat() + command)]).current_dir(&self.path),
        )
    }

    #[track_caller]
    pub fn expect(&self, code: i32, command: &str, part: &str) -> String {
        let (found, text) = self.run(command);
        assert!(found == code && text.contains(part), "{command}: exit {found}\n{text}");
        text
    }

    /// Puts a shell script in front of a real program, for commands that start with the result.
    pub fn shadow(&self, program: &str, script: &str) -> String {
        let file = format!("target/shadow-{program}/{program}");
        self.write(
            &file,
            &format!("#!/bin/sh\n{script}\nPATH=${{PATH#*:}} exec {program} \"$@\"\n"),
        );
        fs::set_permissions(self.path.join(file), fs::Permissions::from_mode(0o755)).unwrap();
        format!("PATH=\"$PWD/target/shadow-{program}:$PATH\";")
    }

    /// Adds a crate with just a `main.rs`, and a sample.
    pub fn add_problem(&self, name: &str, main: &str, input: &str, answer: &str) {
        let package =
            format!("[package]\nname = \"{name}\"\nversion = \"2.3.4\"\nedition = \"2021\"\n");
        self.write(
            &format!("crates/{name}/Cargo.toml"),
            &(package + "[dependencies]\nfastio.workspace = true\n"),
        );
        self.write(&format!("crates/{name}/src/main.rs"), main);
        self.write(&format!("testdata/{name}/sample-1.in"), input);
        self.write(&format!("testdata/{name}/sample-1.out"), answer);
    }
}

const DOT_PRODUCT: &str = r#"
use fastio::{Field, Program, Reader, Result, Writer};

fn main() -> std::process::ExitCode {
    Program { name: "dot", version: "1", help: "", flags: &[], answer }.run()
}

fn answer(input: &mut Reader, output: &mut Writer, _flags: &[&str]) -> Result {
    let (scale, n) = (input.signed(&Field::signed("k", -9..=9))?, input.count("n", 1..=9)?);
    let pairs = input.signed_list(&Field::signed("x", -99..=99), 2 * n)?;
    output.signed(scale * pairs.chunks(2).map(|pair| pair[0] * pair[1]).sum::<i64>(), b'\n')
}
"#;

#[test]
fn a_fourth_problem_is_one_crate_and_its_samples() {
    let checkout = Checkout::fresh();
    checkout.add_problem("dot", DOT_PRODUCT, "-2 2\n-3 4\n5 6\n", "-36\n");
    checkout.expect(0, "check dot --time-limit 60", "\n1 passed, 0 failed\n");
    checkout.expect(0, "check dot --time-limit 60 --submission", " passed, 0 failed\n");
    checkout.expect(0, "bundle dot && echo 1 1 -7 2 | target/bundled/dot", "\n-14\n");
    checkout.expect(2, "check dots", ", dot");
    checkout.expect(1, "stress dot", "dot has no reference");
}

#[test]
fn what_was_just_built_is_what_runs_wherever_cargo_puts_it() {
    let (checkout, check) = (Checkout::fresh(), "check cokolade --time-limit 60 --fail-fast");
    checkout.expect(0, check, " passed, 0 failed\n");
    // The first change is to the binary alone, and the second to the tool as well.
    checkout.edit("crates/cokolade/src/main.rs", "map_or(-1", "map_or(-2");
    checkout.edit("scripts/xtask/src/commands/check.rs", "{failed} failed", "{failed} failed anew");
    let configured = "export CARGO_BUILD_TARGET=$(rustc -vV | sed -n 's/^host: //p');";
    let text = checkout.expect(1, &format!("{configured} {check}"), "expected -1, found -2");
    assert!(text.ends_with(" 1 failed anew\n"), "{text}");
}

#[test]
fn a_script_says_which_rust_it_needs() {
    let checkout = Checkout::fresh();
    let old = checkout.shadow("cargo", "echo 'cargo 1.75.0 (1d8b05cdd 2023-11-20)'; exit");
    checkout.expect(
        1,
        &format!("{old} check"),
        "the scripts need Rust 1.85 or later, and found 1.75\n",
    );
}

#[test]
fn explain_reads_what_the_binary_reads_and_refuses_what_it_refuses() {
    let checkout = Checkout::fresh();
    let sample = |name: &str| format!("explain {name} testdata/{name}/sample-1.in");
    for (name, k, first_line) in [
        ("good-sequences", 1, "v = 1: weight 20 by 1 1\n"),
        ("good-sequences-boi", 1, "v = 1: weight 10 by 1\n"),
        ("cokolade", 3, "size 3: day 3, share 3, tables 1 2 3\n"),
        ("prahova-valley", 3, "V3 = 4: parent V2 = 2, multiplier 2\n"),
    ] {
        let one = checkout.expect(0, &format!("{} {k}", sample(name)), first_line);
        assert!(one.starts_with(first_line) && !one.contains("[-)"), "{one}");
        checkout.expect(0, &sample(name), &one);
        checkout.expect(2, &format!("{} 6", sample(name)), "K must be from 1 to ");
    }
    checkout.expect(0, &sample("prahova-valley"), "[-)[-)");
    checkout.expect(
        0,
        "printf '\\357\\273\\2773\\r+5 05 5' | explain cokolade - 2",
        "size 2: never\n",
    );
    checkout.expect(1, "echo 1 100000001 | explain cokolade -", "only the contest's inputs");
    for input in ["4 3 5 4 5", "2 3,3", ""] {
        let expected =
            checkout.run(&format!("echo {input} | cargo run -q --release -p prahova-valley"));
        assert_eq!(
            checkout.run(&format!("echo {input} | explain prahova-valley /dev/stdin")),
            expected
        );
    }
}
