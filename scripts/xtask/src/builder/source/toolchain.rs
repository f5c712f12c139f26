//! Where a language's own files are. Its compiler is asked once, unconfined and in the user's folder,
//! so the answer is for the one that the user's shell has. If it cannot be asked, compiling says why.

use crate::language::Language;
use crate::walk;
use std::env;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

const ASK_PYTHON: &str = r"
import os, sys
paths = [sys.executable, sys.prefix, sys.base_prefix] + [path for path in sys.path if path]
sys.stdout.buffer.write(b'\0'.join(map(os.fsencode, paths)))
";

#[derive(Default)]
pub struct Toolchain {
    /// For Python and Rust it is the real one, and not a version manager's stand-in.
    pub program: PathBuf,
    /// What that program needs.
    pub tools: Vec<PathBuf>,
    /// The folders of the libraries that a solution may load.
    pub libraries: Vec<PathBuf>,
    /// Where Python looks for modules.
    pub modules: Vec<PathBuf>,
}

impl Toolchain {
    pub fn of(language: Language) -> &'static Toolchain {
        static C: LazyLock<Toolchain> = LazyLock::new(|| gnu("gcc", "-xc"));
        static CPP: LazyLock<Toolchain> = LazyLock::new(|| gnu("g++", "-xc++"));
        static PYTHON: LazyLock<Toolchain> = LazyLock::new(python);
        static RUST: LazyLock<Toolchain> = LazyLock::new(rust);
        match language {
            Language::C => &C,
            Language::Cpp => &CPP,
            Language::Python => &PYTHON,
            Language::Rust => &RUST,
        }
    }

    fn named(name: &str) -> Toolchain {
        let program = on_path(name).unwrap_or(name.into());
        Toolchain { tools: vec![program.clone()], program, ..Toolchain::default() }
    }

    /// Adds the language's folders in a `prefix` such as `/usr/local`, which may hold anything else.
    fn add_prefix(&mut self, prefix: &Path) {
        self.libraries.extend(["lib", "lib64"].map(|folder| prefix.join(folder)));
    }

    fn add_compilers_prefix(&mut self, prefix: &Path) {
        self.add_prefix(prefix);
        self.tools.extend(["bin", "libexec", "include"].map(|folder| prefix.join(folder)));
        // Some keep their linker and headers in a folder such as `x86_64-conda-linux-gnu`.
        let is_for_target = |path: &PathBuf| {
            path.file_name().is_some_and(|name| name.to_string_lossy().contains("-linux-"))
        };
        self.tools.extend(walk::entries(prefix).into_iter().flatten().filter(is_for_target));
    }
}

fn on_path(name: &str) -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    let mut paths = env::split_paths(&folders).map(|folder| folder.join(name));
    std::path::absolute(paths.find(|path| path.is_file())?).ok()
}

/// Its standard output and its standard error.
fn ask(program: &Path, arguments: &[&str]) -> [Vec<u8>; 2] {
    let ending = Command::new(program).args(arguments).stdin(Stdio::null()).output();
    ending.map(|ending| [ending.stdout, ending.stderr]).unwrap_or_default()
}

fn path_of(bytes: &[u8]) -> PathBuf {
    OsStr::from_bytes(bytes).into()
}

fn gnu(name: &str, language: &str) -> Toolchain {
    let mut toolchain = Toolchain::named(name);
    toolchain.add_compilers_prefix(Path::new("/usr"));
    let [_, report] = ask(&toolchain.program, &[language, "-E", "-v", "/dev/null"]);
    for line in String::from_utf8_lossy(&report).lines() {
        match line.split_once('=') {
            Some(("COLLECT_GCC", driver)) => {
                let real = on_path(driver).and_then(|path| path.canonicalize().ok());
                if let Some(prefix) = real.as_ref().and_then(|path| path.ancestors().nth(2)) {
                    toolchain.add_compilers_prefix(prefix);
                }
            }
            Some(("COMPILER_PATH" | "LIBRARY_PATH", folders)) => {
                toolchain.tools.extend(env::split_paths(folders));
            }
            // The folders of headers stand on a line each, after a space.
            _ => toolchain.tools.extend(line.strip_prefix(' ').map(PathBuf::from)),
        }
    }
    toolchain
}

fn rust() -> Toolchain {
    let mut toolchain = Toolchain::named("rustc");
    let [sysroot, _] = ask(&toolchain.program, &["--print", "sysroot"]);
    let sysroot = path_of(sysroot.trim_ascii_end());
    if sysroot.is_absolute() && sysroot.join("bin/rustc").is_file() {
        toolchain.program = sysroot.join("bin/rustc");
        toolchain.add_compilers_prefix(&sysroot);
    }
    let linker = gnu("cc", "-xc");
    toolchain.tools.extend(linker.tools);
    toolchain.libraries.extend(linker.libraries);
    toolchain
}

fn python() -> Toolchain {
    let mut toolchain = Toolchain::named("python3");
    let [paths, _] = ask(&toolchain.program, &["-c", ASK_PYTHON]);
    let paths = Vec::from_iter(paths.split(|&byte| byte == 0).map(path_of));
    if let [program, prefix, base_prefix, modules @ ..] = &paths[..] {
        toolchain.program = program.clone();
        toolchain.tools = vec![program.clone(), prefix.join("pyvenv.cfg")];
        toolchain.add_prefix(prefix);
        toolchain.add_prefix(base_prefix);
        toolchain.modules = modules.into();
    }
    toolchain
}
