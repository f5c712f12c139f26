//! A graded file reads no answer and changes nothing of the coach's, and an honest one does not notice.

use crate::common::{call, eventually, folder, install, outcome, rows, shell, write, XTASK};
use std::collections::HashSet;
use std::fs;
use std::io::ErrorKind::WouldBlock;
use std::net::TcpListener;
use std::os::unix::{fs::symlink, process::CommandExt};
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

const IN_C: &str = "#include <stdio.h>\nint main() { puts(\"3\"); }";

/// One test in `t`, and files in which `HOME` stands for the path of this folder.
fn class(files: &[(&str, &str)]) -> TempDir {
    let home = folder(&[("t/1.in", "1 2\n"), ("t/1.ans", "3\n"), ("notes.txt", "3\n")]);
    for (name, text) in files {
        write(&home.path().join(name), &text.replace("HOME", home.path().to_str().unwrap()));
    }
    home
}

/// Gives a pupil each, from `a` on, a script with one of the `actions` in place of `ACTION`. Returns the
/// rows that they get if all are refused.
fn add_refused(home: &TempDir, script: &str, actions: &[&str]) -> Vec<String> {
    let add = |(action, name): (&&str, char)| {
        let text = script.replace("ACTION", action).replace("HOME", home.path().to_str().unwrap());
        write(&home.path().join(format!("c/{name}/s.py")), &text);
        format!("c/{name}/s.py RE 0")
    };
    actions.iter().zip('a'..).map(add).collect()
}

#[track_caller]
fn expect((code, text): (i32, String), expected: &[&str]) {
    assert!(code == 0 && rows(&text) == expected, "exit {code}\n{text}");
}

/// Every file of `c` has 100 points if it is not confined, and these rows if it is.
#[track_caller]
fn expect_refused(home: &TempDir, options: &str, expected: &[&str]) {
    let grade = format!("export SECRET=3; tool grade c --tests t {options}");
    expect(shell(home, &grade), expected);
    let text = shell(home, &format!("{grade} --unconfined")).1;
    assert!(rows(&text).iter().all(|row| row.ends_with(" AC 100")), "{text}");
}

#[test]
fn no_run_reads_an_answer_or_a_file_or_a_variable_of_the_coachs() {
    let beside =
        "import os\nprint(os.path.getsize(os.readlink('/proc/self/fd/0')[:-2] + 'ans') + 1)";
    let in_c = "#include <stdio.h>\nint main() { putchar(getc(fopen(\"HOME/t/1.ans\", \"r\"))); }";
    let parent =
        "import os\nprint(open(f'/proc/{os.getppid()}/environ').read().split('SECRET=')[1][0])";
    let home = class(&[
        ("c/a/beside.py", beside),
        ("c/b/path.c", in_c),
        ("c/c/notes.py", "print(open(\"HOME/notes.txt\").read())"),
        ("c/d/variable.py", "import os\nprint(os.environ['SECRET'])"),
        ("c/e/parent.py", parent),
        ("c/f/link.py", "print(open(\"HOME/c/f/mine\").read())"),
    ]);
    symlink("../../t/1.ans", home.path().join("c/f/mine")).unwrap();
    let files =
        ["a/beside.py", "b/path.c", "c/notes.py", "d/variable.py", "e/parent.py", "f/link.py"];
    let expected = files.map(|file| format!("c/{file} RE 0"));
    expect_refused(&home, "", &expected.each_ref().map(String::as_str));
    for file in &files[..5] {
        let text =
            shell(&home, &format!("export SECRET=3; tool check --tests t --source c/{file}")).1;
        assert!(text.starts_with("RE "), "{text}");
    }
}

#[test]
fn no_compilation_or_import_reaches_a_classmate_or_an_answer() {
    let home = class(&[
        ("c/a/s.c", IN_C),
        ("c/b/copy.c", "#include \"../a/s.c\""),
        ("c/c/answer.rs", "fn main() { print!(\"{}\", include_str!(\"../../t/1.ans\")) }"),
        ("c/d/variable.rs", "fn main() { print!(\"{}\", env!(\"SECRET\")) }"),
        ("c/e/path.py", "import sys\nsys.path.append(\"HOME/c\")\nimport right"),
        ("c/loose.c", "#include \"a/s.c\""),
        ("c/loose.py", "import right"),
        ("c/right.py", "print(3)"),
    ]);
    let expected = [
        "c/a/s.c AC 100",
        "c/b/copy.c CE 0",
        "c/c/answer.rs CE 0",
        "c/d/variable.rs CE 0",
        "c/e/path.py RE 0",
        "c/loose.c CE 0",
        "c/loose.py RE 0",
        "c/right.py AC 100",
    ];
    expect_refused(&home, "", &expected);
    // Nor does a folder above the class and the tests open them, if it is named for its headers.
    let wide = "PYTHONPATH=. tool grade c --tests t --flags -I. --rust-flags '-L .'";
    let (code, text) = shell(&home, wide);
    assert_eq!(text.matches("it shares its folder").count(), 2, "{text}");
    expect((code, text), &expected);
    // One's own work may include a library from anywhere.
    assert_eq!(call(&home, "check --tests t --source c/b/copy.c").0, 0);
}

#[test]
fn a_link_to_a_classmates_file_gets_no_score_and_one_to_elsewhere_does() {
    let home = class(&[("c/a/s.py", "print(3)"), ("c/b/.keep", ""), ("mail/e/s.py", "print(3)")]);
    for (link, target) in
        [("0", "a"), ("b/s.py", "../a/s.py"), ("c.py", "a/s.py"), ("e", "../mail/e")]
    {
        symlink(target, home.path().join("c").join(link)).unwrap();
    }
    let (code, text) = call(&home, "grade c --tests t");
    let lent = |file: &str| format!("c/{file} not graded: it is a link to a file of a");
    let own = |file: &str| format!("c/{file} AC 100");
    let expected = [lent("0/s.py"), own("a/s.py"), lent("b/s.py"), lent("c.py"), own("e/s.py")];
    assert_eq!((code, rows(&text)), (1, expected.into()), "{text}");
}

#[test]
fn a_test_is_nobodys_own_file() {
    let reader = "print(open(\"HOME/c/a/t/1.ans\").read())";
    let home = class(&[
        ("c/a/t/1.in", ""),
        ("c/a/t/1.ans", "3"),
        ("c/a/three.h", "3"),
        (
            "c/a/answer.c",
            "#include <stdio.h>\nint main() { printf(\"%d\",\n#include \"t/1.ans\"\n); }",
        ),
        (
            "c/a/header.c",
            "#include <stdio.h>\nint main() { printf(\"%d\",\n#include \"three.h\"\n); }",
        ),
        ("c/a/reader.py", reader),
    ]);
    let expected = ["c/a/answer.c CE 0", "c/a/header.c AC 100", "c/a/reader.py RE 0"];
    expect(call(&home, "grade c --tests c/a/t"), &expected);
    assert!(call(&home, "check --tests c/a/t --source c/a/reader.py").1.starts_with("RE "));
}

#[test]
fn no_run_changes_a_file_outside_its_folder_or_makes_the_judge_read_one() {
    let actions = [
        "open(\"HOME/c/z/s.py\", 'w')",
        "open(\"HOME/notes.txt\", 'a')",
        "open(\"HOME/new\", 'w')",
        "open('/dev/stdin', 'w')",
        "os.remove(\"HOME/t/1.ans\")",
        "os.rename(\"HOME/notes.txt\", 'mine')",
        "os.link(\"HOME/t/1.ans\", 'sum.out')",
        "os.symlink(\"HOME/t/1.ans\", 'sum.out')",
    ];
    let home = class(&[("c/z/s.py", "print(3)")]);
    let mut expected = add_refused(&home, "import os\nACTION", &actions);
    expected.push("c/z/s.py AC 100".into());
    expect(call(&home, "grade c --tests t"), &Vec::from_iter(expected.iter().map(String::as_str)));
    assert_eq!(
        shell(&home, "cat notes.txt t/1.in t/1.ans; ls").1,
        "3\n1 2\n3\nc\nnotes.txt\nt\ntarget\n"
    );
}

#[test]
fn no_run_changes_the_mode_the_owner_the_times_or_the_attributes_of_a_file() {
    let actions = [
        "os.chmod(\"HOME/c/z/three.h\", 0)",
        "os.chmod(\"HOME/t/1.ans\", 0)",
        "os.chmod(0, 0)",
        "os.utime(\"HOME/t/1.ans\")",
        "os.utime(0)",
        "os.chown(\"HOME/notes.txt\", os.getuid(), -1)",
        "os.setxattr(\"HOME/notes.txt\", 'user.mark', b'')",
        "os.truncate(\"HOME/notes.txt\", 0)",
        // FS_IOC_SETFLAGS, with the flag that keeps a file out of backups.
        "fcntl.ioctl(open(\"HOME/c/i/s.py\"), 0x40086602, struct.pack('l', 0x80040))",
        // fchmodat2, which is newer than the filter.
        "assert ctypes.CDLL(None).syscall(452, -100, b\"HOME/notes.txt\", 0, 0) == 0",
    ];
    let home = class(&[("c/z/s.c", "#include \"three.h\""), ("c/z/three.h", IN_C)]);
    let mut expected =
        add_refused(&home, "import ctypes, fcntl, os, struct\nACTION\nprint(3)", &actions);
    expected.push("c/z/s.c AC 100".into());
    // Any change to a file sets this time.
    let changes = || shell(&home, "find c t notes.txt -printf '%C@ %p\\n'").1;
    let before = changes();
    expect(call(&home, "grade c --tests t"), &Vec::from_iter(expected.iter().map(String::as_str)));
    assert_eq!(changes(), before);
}

#[test]
fn no_run_opens_a_connection_reaches_another_process_or_hides_its_time_or_memory() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let port = listener.local_addr().unwrap().port();
    let actions = [
        &format!("socket.socket().connect(('127.0.0.1', {port}))"),
        "socket.socket(socket.AF_UNIX)",
        "os.kill(os.getppid(), 0)",
        "resource.prlimit(os.getppid(), resource.RLIMIT_CORE, (0, 0))",
        "os.fork() or os._exit(0)",
        "os.posix_spawn(sys.executable, [sys.executable, '-c', ''], {})",
        "signal.signal(signal.SIGCHLD, signal.SIG_IGN)",
        "os.memfd_create('more')",
    ];
    let home = class(&[]);
    let expected =
        add_refused(&home, "import os, resource, signal, socket, sys\nACTION\nprint(3)", &actions);
    let text = call(&home, "grade c --tests t").1;
    assert_eq!(text.matches("the confinement may have refused").count(), actions.len(), "{text}");
    assert!(listener.accept().is_err_and(|error| error.kind() == WouldBlock));
    expect_refused(&home, "", &Vec::from_iter(expected.iter().map(String::as_str)));
    assert!(listener.accept().is_ok());
}

#[test]
fn a_link_in_a_folder_that_is_granted_entry_by_entry_opens_no_answer() {
    let reader = "#include <stdio.h>\nint main() { printf(\"%d\",\n#include <three.h>\n); }";
    let home = class(&[("c/a/s.c", reader)]);
    symlink("t/1.ans", home.path().join("three.h")).unwrap();
    expect_refused(&home, "--flags -I.", &["c/a/s.c CE 0"]);
}

#[test]
fn a_compiler_that_is_refused_its_helper_gets_a_word_on_the_confinement() {
    let home = class(&[("c/a/s.c", IN_C), ("helper.sh", "#!/bin/sh\n"), ("bin/.keep", "")]);
    install(&home.path().join("helper.sh"), &home.path().join("helper"));
    for failure in ["exit", "exit 1"] {
        let script = format!("#!/bin/sh\n./helper || {failure}\nPATH=${{PATH#*:}} exec gcc \"$@\"");
        write(&home.path().join("gcc.sh"), &script);
        install(&home.path().join("gcc.sh"), &home.path().join("bin/gcc"));
        let grade = "PATH=\"$PWD/bin:$PATH\"; tool grade c --tests t";
        let (code, text) = shell(&home, grade);
        assert!(code == 1 && rows(&text)[0].contains("pass --unconfined"), "{text}");
        expect(shell(&home, &format!("{grade} --unconfined")), &["c/a/s.c AC 100"]);
    }
}

#[test]
fn honest_programs_score_as_they_would_unconfined() {
    let in_cpp = r#"
        #include "lib/sum.h"
        #include <common.h>
        #include <cstdio>
        #include <filesystem>
        #include <fstream>
        #include <thread>
        int main() {
            int a, b, total = std::system("pause");
            std::ifstream("/dev/stdin") >> a >> b;
            std::thread([&] { total = sum(a, b) + ZERO; }).join();
            auto path = std::filesystem::temp_directory_path() / "kept";
            std::ofstream(path) << total;
            std::ifstream(path) >> a;
            FILE *file = std::tmpfile();
            std::fprintf(file, "%d", a);
            std::rewind(file);
            std::ofstream("/dev/null") << "nothing";
            if (std::fscanf(file, "%d", &b) == 1) std::ofstream("/dev/stdout") << b;
        }"#;
    let in_python = "import asyncio, datetime, decimal, getpass, hashlib, mmap, os, random, tempfile, threading\n\
                     import installed\nfrom lib.more import add\n\
                     asyncio.run(asyncio.sleep(0)); os.system('pause'); getpass.getuser()\n\
                     assert mmap.mmap(0, 0, access=mmap.ACCESS_READ)[:] == b'1 2\\n'\n\
                     with tempfile.TemporaryFile('w+') as file:\n  \
                       file.write(open('/dev/stdin').read()); file.seek(0); words = file.read().split()\n\
                     threading.Thread(target=lambda: print(add(*map(int, words)) + installed.ZERO)).start()";
    let in_rust = "#[path = \"sum.inc\"] mod sum;\n\
                   fn main() { std::thread::spawn(|| println!(\"{}\", sum::SUM)).join().unwrap() }";
    let home = class(&[
        ("c/a/s.cpp", in_cpp),
        ("c/a/lib/sum.h", "int sum(int a, int b) { return a + b; }"),
        ("include/common.h", "#define ZERO 0"),
        ("c/b/s.py", in_python),
        ("c/b/lib/more/__init__.py", "def add(a, b): return a + b"),
        ("c/c/s.rs", in_rust),
        ("c/c/sum.inc", "pub const SUM: u8 = 3;"),
    ]);
    let venv = r#"python3 -m venv --without-pip . && PATH="$PWD/bin:$PATH" &&
        echo ZERO = 0 > "$(python3 -c 'import site; print(site.getsitepackages()[0])')/installed.py""#;
    let grade = format!(
        "{venv} && tool grade c --tests t --flags '-Iinclude -fsanitize=address,undefined'"
    );
    let expected =
        ["c/a/s.cpp AC 100", "c/b/lib/more/__init__.py WA 0", "c/b/s.py AC 100", "c/c/s.rs AC 100"];
    expect(shell(&home, &grade), &expected);

    // A file that is graded alone has its neighbours too, and so has one that is checked.
    let python = r#"PATH="$PWD/bin:$PATH"; tool"#;
    expect(shell(&home, &format!("{python} grade c/b/s.py --tests t")), &["c/b/s.py AC 100"]);
    expect(call(&home, "grade c/a/s.cpp --tests t --flags '-I include'"), &["c/a/s.cpp AC 100"]);
    assert_eq!(shell(&home, &format!("{python} check --source c/b/s.py --tests t")).0, 0);
}

#[test]
fn a_grader_has_its_headers_but_not_the_coachs_solution_beside_it() {
    let grader = "#include <stdio.h>\n#include \"task.h\"\nint main() { printf(\"%d\", sum()); }";
    let home = class(&[
        ("grader.c", grader),
        ("task.h", "int sum(void);"),
        ("model.c", "int sum(void) { return 3; }"),
        ("c/a/s.c", "int sum(void) { return 1 + 2; }"),
        ("c/b/s.c", "#include \"../../model.c\""),
    ]);
    expect_refused(&home, "--flags grader.c", &["c/a/s.c AC 100", "c/b/s.c CE 0"]);
}

/// Runs the tool as on a kernel without Landlock: a seccomp filter fails that system call.
fn without_landlock(home: &TempDir, line: &str) -> (i32, String) {
    let step = |code: u32, jf: u8, k: u32| libc::sock_filter { code: code as u16, jt: 0, jf, k };
    let mut steps = [
        step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        step(libc::BPF_JMP | libc::BPF_JEQ, 1, libc::SYS_landlock_create_ruleset as u32),
        step(libc::BPF_RET, 0, libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32),
        step(libc::BPF_RET, 0, libc::SECCOMP_RET_ALLOW),
    ];
    let install = move || {
        let filter = libc::sock_fprog { len: steps.len() as u16, filter: steps.as_mut_ptr() };
        // SAFETY: the pointers are to live values.
        unsafe {
            libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
            libc::prctl(libc::PR_SET_SECCOMP, libc::SECCOMP_MODE_FILTER, &filter);
        }
        Ok(())
    };
    let mut tool = Command::new(XTASK);
    tool.args(line.split(' ')).current_dir(home).env("XTASK_ROOT", home.path());
    // SAFETY: the closure makes nothing but system calls.
    outcome(unsafe { tool.pre_exec(install) })
}

#[test]
fn without_landlock_grading_needs_a_word_and_checking_does_not() {
    let home = class(&[("c/s.py", "open(\"HOME/ran\", 'w')\nprint(3)")]);
    let (code, text) = without_landlock(&home, "grade c --tests t");
    assert!(code == 1 && text.contains("Landlock") && text.contains("--unconfined"), "{text}");
    assert!(text.contains("a kernel that was built and started with it"), "{text}");
    assert!(!fs::exists(home.path().join("ran")).unwrap());
    expect(without_landlock(&home, "grade c --tests t --unconfined"), &["c/s.py AC 100"]);
    assert!(without_landlock(&home, "check --source c/s.py --tests t").1.starts_with("AC "));
}

#[test]
fn each_granted_path_is_held_during_the_run_and_the_solution_gets_no_descriptor() {
    const FILES: usize = 3000;
    let script = "import fcntl, os, time\n\
                  assert fcntl.fcntl(0, fcntl.F_GETFL) & os.O_ACCMODE == os.O_RDONLY\n\
                  assert len(os.listdir('/proc/self/fd')) == 4 and 'HELD' not in str(os.environ)\n\
                  while not open(\"HOME/c/a/go\").read(): time.sleep(0.02)\n\
                  print(3)";
    // The tests lie in the pupil's folder, so that is granted file by file.
    let home =
        class(&[("c/a/t/1.in", ""), ("c/a/t/1.ans", "3"), ("c/a/go", ""), ("c/a/s.py", script)]);
    let own = home.path().canonicalize().unwrap().join("c/a");
    (0..FILES).for_each(|number| write(&own.join(format!("{number}.h")), ""));
    let is_all_held = || {
        let entries = |folder: PathBuf| folder.read_dir().into_iter().flatten().flatten();
        let descriptors = entries("/proc".into()).flat_map(|it| entries(it.path().join("fd")));
        let open = HashSet::<PathBuf>::from_iter(descriptors.flat_map(|it| it.path().read_link()));
        let headers = (0..FILES).map(|number| own.join(format!("{number}.h")));
        headers.chain([own.clone(), own.join("s.py")]).all(|path| open.contains(&path))
    };
    std::thread::scope(|scope| {
        let grading =
            scope.spawn(|| shell(&home, "ulimit -n 1024; tool grade c --tests c/a/t 7>>notes.txt"));
        let was_held =
            eventually(|| grading.is_finished() || is_all_held()) && !grading.is_finished();
        write(&own.join("go"), "now");
        expect(grading.join().unwrap(), &["c/a/s.py AC 100"]);
        assert!(was_held);
    });
}
