//! The real scripts, in a copy of the checkout that a test may change.

use crate::common::{command_in, outcome, replaced, root, shadow, write, XTASK};
use std::fs;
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
        Checkout::in_turn("a checkout", &TURN)
    }

    /// The bundler's tests are half of those that need a checkout, so they have a second one.
    pub fn for_bundles() -> Checkout {
        static TURN: Mutex<()> = Mutex::new(());
        Checkout::in_turn("a checkout for bundles", &TURN)
    }

    fn in_turn(name: &str, turn: &'static Mutex<()>) -> Checkout {
        let _turn = turn.lock().unwrap_or_else(PoisonError::into_inner);
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(&path).unwrap();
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
        self.write(file, &replaced(&self.read(file), old, new));
    }

    /// Runs a shell command, in which `check` stands for the tool behind `scripts/check.sh`, and so
    /// on. What it builds is not optimised, which is quicker.
    pub fn run(&self, command: &str) -> (i32, String) {
        let scripts = ["check", "grade", "stress", "bundle", "explain", "generate", "bench"]
            .map(|script| format!("{script}() {{ \"$0\" {script} \"$@\"; }}; "));
        let mut shell = command_in(&self.path, "sh");
        shell.args(["-c", &(scripts.concat() + command), XTASK]);
        shell.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0").env("CARGO_PROFILE_RELEASE_LTO", "off");
        shell.env("CARGO_PROFILE_XTASK_OPT_LEVEL", "0").env("THE_TOOL", XTASK);
        outcome(&mut shell)
    }

    /// The start of a command, after which `rustc` optimises no bundle.
    pub fn quickly(&self) -> String {
        let without =
            r#"for a; do shift; case $a in -Clto | -O) ;; *) set -- "$@" "$a" ;; esac; done"#;
        self.shadow("rustc", without)
    }

    #[track_caller]
    pub fn expect(&self, code: i32, command: &str, part: &str) -> String {
        let (found, text) = self.run(command);
        assert!(found == code && text.contains(part), "{command}: exit {found}\n{text}");
        text
    }

    pub fn shadow(&self, program: &str, script: &str) -> String {
        shadow(&self.path, program, script)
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

const DOT_REFERENCE: &str = r#"
use reference_kit::{Reference, Result, Rng, Size};

struct Dot;

impl Reference for Dot {
    const CONTEST: Size = Size { n: 9, value: 99 };
    const SHAPES: &'static [&'static str] = &["random"];
    const SUBTASKS: &'static [&'static str] = &["short", "any"];

    fn generate(&self, _: &str, Size { n, value }: Size, rng: &mut Rng) -> String {
        let mut x = || rng.i64(-(value as i64)..=value as i64);
        format!("1 {n}\n{}", (0..n).map(|_| format!("{} {}\n", x(), x())).collect::<String>())
    }

    fn answer(&self, input: &str) -> Result<String> {
        let x: Vec<i64> = input.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
        Ok(format!("{}\n", x[0] * x[2..].chunks(2).map(|pair| pair[0] * pair[1]).sum::<i64>()))
    }

    fn subtasks(&self, input: &[u8]) -> Result<Vec<bool>> {
        Ok(vec![input.len() < 20, true])
    }
}

fn main() -> std::process::ExitCode {
    reference_kit::run(|_| Dot)
}
"#;

#[test]
fn a_fourth_problem_is_one_crate_and_one_folder() {
    let checkout = Checkout::fresh();
    let quickly = checkout.quickly();
    checkout.add_problem("dot", DOT_PRODUCT, "-2 2\n-3 4\n5 6\n", "-36\n");
    checkout.expect(0, "check dot --time-limit 60", "\n1 passed, 0 failed\n");
    let submission = format!("{quickly} check dot --time-limit 60 --submission");
    checkout.expect(0, &submission, " passed, 0 failed\n");
    checkout.expect(
        0,
        &format!("{quickly} bundle dot && echo 1 1 -7 2 | target/bundled/dot"),
        "\n-14\n",
    );
    checkout.expect(2, "check dots", ", dot");
    checkout.expect(1, "stress dot", "dot has no reference");

    checkout.edit(
        "crates/dot/Cargo.toml",
        "[dependencies]",
        "[dev-dependencies]\nreference-kit.workspace = true\n[dependencies]",
    );
    checkout.write("crates/dot/examples/dot-reference.rs", DOT_REFERENCE);
    checkout.write("crates/dot/problem.toml", "seconds = 61\nmegabytes = 77\n");
    checkout.write("testdata/dot/manifest.txt", "# manifest format 2\nrandom 9 1\n");
    let line =
        checkout.expect(1, "check dot", "gives:\n").split_once("gives:\n").unwrap().1.to_string();
    checkout.write("testdata/dot/manifest.txt", &format!("# manifest format 2\n{line}"));
    let text = checkout.expect(
        0,
        "check dot",
        "\nsubtask 1 (short): 1 of 1 passed\nsubtask 2 (any): 2 of 2 passed\n2 passed, 0 failed\n",
    );
    assert!(text.starts_with("dot: 61 s, 77 MB\n"), "{text}");
    checkout.write("target/36.py", "print(-36)");
    // Subtasks without stated points share 100.
    let table = "\npoints         50   50    100\ntarget/36.py   AC   WA     50\n";
    checkout.expect(0, "grade dot target/36.py", table);
    checkout.expect(0, "stress dot --cases 9", "\n9 passed, 0 failed\n");
    checkout.expect(1, "stress dot --run 'echo 0.5'", "\nWA ");
    checkout.expect(0, "generate dot random 2", "1 2\n");

    // A tolerance or a checker, stated once, holds for the bundle too.
    checkout.write("testdata/dot/sample-1.out", "-36.01\n");
    checkout.expect(1, &format!("{quickly} bundle dot"), "fails a stored case");
    checkout.write("crates/dot/near", r#"test "$(cat "$2")" = "$(cut -d . -f 1 "$3")""#);
    for rule in ["tolerance = 1e-3", "checker = 'sh near'"] {
        checkout.write("crates/dot/problem.toml", rule);
        checkout.expect(
            0,
            &format!("{quickly} bundle dot && check dot --time-limit 60"),
            "\n2 passed, 0 failed\n",
        );
    }
    checkout.write("crates/dot/problem.toml", "second = 1");
    checkout.expect(1, "check dot", "unknown field `second`");
    checkout.expect(0, "generate cokolade equal 1", "100000000");
}

/// Stands in for the tool, which is slow to build again. It says which build it is, and runs the real one.
const RELAY: &str = r#"
fn main() {
    eprintln!("first build");
    let mut tool = std::process::Command::new(std::env::var_os("THE_TOOL").unwrap());
    std::process::exit(tool.args(std::env::args_os().skip(1)).status().unwrap().code().unwrap());
}
"#;

/// Through the real scripts. That the real tool needs no problem's crate is the next test.
#[test]
fn a_broken_crate_stops_only_its_own_commands_and_what_was_just_built_is_what_runs() {
    let checkout = Checkout::fresh();
    fs::remove_dir_all(checkout.path.join("scripts/xtask/src")).unwrap();
    let manifest = checkout.read("scripts/xtask/Cargo.toml");
    checkout.write("scripts/xtask/Cargo.toml", manifest.split("[dependencies]").next().unwrap());
    checkout.write("scripts/xtask/src/main.rs", RELAY);
    // That moves all that Cargo builds to another folder.
    let configured = "export CARGO_BUILD_TARGET=$(rustc -vV | sed -n 's/^host: //p'); sh scripts/";
    let script = |code: i32, call: &str, part: &str| {
        checkout.expect(code, &format!("{configured}{call}"), part)
    };
    let check = "check.sh cokolade --time-limit 60 --fail-fast --tests testdata/cokolade";
    checkout.edit("crates/prahova-valley/src/lib.rs", "r.len() as u32", "r.len()");
    script(0, "check.sh --help", "Usage: ");
    assert!(script(0, check, " passed, 0 failed\n").starts_with("first build\n"));
    script(1, "stress.sh prahova-valley --run cat", "mismatched types");
    let text = script(
        1,
        "check.sh prahova-valley --tests testdata/prahova-valley --run 'echo 1'",
        "\n1 passed, ",
    );
    assert!(text.contains("mismatched types"), "{text}");

    // The first change is to the binary alone, and the second to the tool as well.
    checkout.edit("crates/cokolade/src/main.rs", "(-1,", "(-2,");
    checkout.edit("scripts/xtask/src/main.rs", "first build", "second build");
    let text = script(1, check, "expected -1, found -2");
    assert!(
        text.contains("Compiling xtask")
            && text.contains("\nsecond build\n")
            && text.ends_with(" 1 failed\n"),
        "{text}"
    );
}

#[test]
fn the_tool_names_no_problem_and_needs_no_crate_of_the_workspace() {
    let manifest = include_str!("../../Cargo.toml");
    assert!(!manifest.contains("path =") && !manifest.contains("fastio"));
    let names = "grep -rilE 'okolade|prahova|good.sequences|boi' scripts/xtask/src scripts/xtask/Cargo.toml";
    assert_eq!(
        outcome(Command::new("sh").args(["-c", names]).current_dir(root())),
        (1, String::new())
    );
}

#[test]
fn a_script_says_which_rust_it_needs() {
    let checkout = Checkout::fresh();
    let old = checkout
        .shadow("cargo", "echo 'cargo 1.75.0 (1d8b05cdd 2023-11-20)'; test $1 = --version; exit");
    checkout.expect(
        1,
        &format!("{old} sh scripts/check.sh"),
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
        assert_eq!(checkout.path.join("target/scratch").read_dir().unwrap().count(), 0);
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
