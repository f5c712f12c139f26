//! No verdict depends on how busy or how restricted the machine is.

use crate::common::{folder, rows, shadow, shell, SUM};

/// Wants a CPU for so many seconds on the clock, but uses at most 0.2 s of it. It then prints so many lines.
#[cfg(target_os = "linux")]
const WORKER: &str = r#"
    #include <stdio.h>
    #include <time.h>
    double now() { struct timespec t; timespec_get(&t, TIME_UTC); return t.tv_sec + t.tv_nsec / 1e9; }
    int main() {
        for (double start = now(); now() < start + SECONDS && clock() < CLOCKS_PER_SEC / 5;) {}
        for (int i = 0; i < LINES; i++) puts("3");
    }"#;

#[test]
#[cfg(target_os = "linux")]
fn waiting_for_a_cpu_does_not_count() {
    let home = folder(&[SUM[0], SUM[1], ("s.c", WORKER)]);
    // It gives way to another program on its CPU, and takes longer than the 1.6 s that it may sleep.
    let line = r#"gcc -DSECONDS=2 -DLINES=1 s.c || exit
        cpu=$(taskset -cp $$ | sed 's/.*[ ,-]//')
        timeout 60 taskset -c $cpu sh -c 'while :; do :; done' >/dev/null 2>&1 &
        "$0" check --tests sum.in --time-limit 0.3 --run "taskset -c $cpu nice -n 15 ./a.out"; kill $!"#;
    let text = shell(&home, line).1;
    assert!(text.starts_with("AC "), "{text}");
}

#[test]
#[cfg(target_os = "linux")]
fn waiting_for_the_judge_does_not_count() {
    let home = folder(&[SUM[0], ("sum.out", &"3\n".repeat(2_000_000)), ("s.c", WORKER)]);
    // The judge stands still for longer than the 3 s that the solution may sleep.
    let line = r#"gcc -DSECONDS=0 -DLINES=2000000 s.c || exit
        mkfifo go
        "$0" check --tests sum.in --time-limit 1 --run 'read judge < go; kill -STOP $judge; ./a.out' &
        echo $! > go; sleep 4; kill -CONT $!; wait"#;
    let text = shell(&home, line).1;
    assert!(text.starts_with("AC "), "{text}");
}

#[test]
fn a_crash_under_a_small_stack_gives_no_score() {
    let deep = "#include <stdio.h>\n\
                int dive(int n) { volatile char a[1000]; a[0] = 0; return n ? dive(n - 1) + a[0] : 3; }\n\
                int main() { printf(\"%d\", dive(70000)); }";
    let home = folder(&[
        SUM[0],
        SUM[1],
        ("c/deep.c", deep),
        ("c/fails.c", "int main() { return 1; }"),
        ("c/high.c", "int main() { return 139; }"),
        ("c/right.py", "print(3)"),
    ]);
    let (code, text) = shell(&home, "ulimit -s 32768; tool grade c --tests sum.in");
    let expected = ["c/deep.c FAIL -", "c/fails.c RE 0", "c/high.c RE 0", "c/right.py AC 100"];
    assert_eq!((code, rows(&text)), (1, expected.map(String::from).into()), "{text}");
    assert!(text.contains("allows only 32 MiB of stack"), "{text}");

    // A soft limit is the judge's to lift, and a crash within the contest's own limit is the file's.
    let text = shell(&home, "ulimit -Ss 32768; tool grade c/deep.c --tests sum.in").1;
    assert!(cfg!(target_os = "macos") || rows(&text) == ["c/deep.c AC 100"], "{text}");
    let (code, text) =
        shell(&home, "ulimit -s 32768; tool grade c/deep.c --tests sum.in --memory-limit 32");
    assert!(code == 0 && rows(&text)[0].ends_with("E 0"), "{text}");
}

#[test]
#[cfg(target_os = "linux")]
fn the_time_of_children_that_nobody_waits_for_counts_too() {
    let relay = "#include <signal.h>\n#include <time.h>\n#include <unistd.h>\n#include <sys/wait.h>\n\
                 int main() { signal(SIGCHLD, SIG_IGN); while (fork()) wait(0); while (clock() < 200000) {} }";
    let home = folder(&[SUM[0], SUM[1], ("s.c", relay)]);
    let text =
        shell(&home, r#""$0" check --tests sum.in --time-limit 1 --source s.c --unconfined"#).1;
    assert!(text.starts_with("TLE ") && !text.contains("slept"), "{text}");
}

#[test]
#[cfg(target_os = "linux")]
fn memory_is_watched_after_the_main_thread_has_ended() {
    let hog = r#"
        #include <pthread.h>
        #include <stdlib.h>
        #include <string.h>
        #include <unistd.h>
        char *volatile held;
        void *hog(void *unused) { usleep(100000); memset(held = malloc(100 << 20), 1, 100 << 20); sleep(5); write(2, "unseen", 6); exit(0); }
        int main() { pthread_t other; pthread_create(&other, 0, hog, 0); pthread_exit(0); }"#;
    let home = folder(&[SUM[0], SUM[1], ("s.c", hog)]);
    let text = shell(&home, "tool check --tests sum.in --memory-limit 32 --source s.c").1;
    assert!(text.starts_with("MLE ") && !text.contains("unseen"), "{text}");
}

#[test]
fn a_compiler_that_lacks_room_or_memory_says_nothing_about_the_source() {
    let right = "#include <stdio.h>\nint m[100000] = {3};\nint main() { printf(\"%d\", *m); }";
    let home = folder(&[
        SUM[0],
        SUM[1],
        ("c/right.c", right),
        ("c/typo.c", "#error out of memory\nint main() { return \"No space left on device\" }"),
        ("c/typo.py", "print('out of memory'"),
    ]);
    // A limit on the size of a file stops the compiler as a full disk would.
    let (code, text) = shell(&home, "ulimit -f 100; tool grade c --tests sum.in");
    let expected = ["c/right.c FAIL -", "c/typo.c CE 0", "c/typo.py CE 0"];
    assert_eq!((code, rows(&text)), (1, expected.map(String::from).into()), "{text}");

    for end in [
        "echo 'ld: final link failed: No space left on device' >&2; exit 1",
        "echo 'cc1: out of memory allocating 4096 bytes' >&2; exit 1",
        "echo 'clang: error: unable to execute command: Killed: 9' >&2; exit 254",
        "echo 'clang: error: linker command failed due to signal (use -v)' >&2; exit 254",
        "kill -KILL $$",
    ] {
        let script = format!("case $* in *-fsyntax-only*) exit ;; esac\n{end}");
        let broken = shadow(home.path(), "gcc", &script);
        let check = format!("{broken} tool check --source c/right.c --tests sum.in");
        let (code, text) = shell(&home, &check);
        assert!(code == 1 && text.contains("FAIL on c/right.c: the compiler broke"), "{text}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_too_large_for_our_own_limit_does_not_compile() {
    let huge = "long long dp[30001][30001] = {-1};\nint main(int n, char **) { return dp[n][n]; }";
    let home = folder(&[SUM[0], SUM[1], ("s.cpp", huge)]);
    let (code, text) = shell(&home, "tool grade s.cpp --tests sum.in");
    assert_eq!((code, rows(&text)), (0, vec!["s.cpp CE 0".into()]), "{text}");
    assert!(text.contains("CE: the program would be larger than 4096 MB; an array"), "{text}");
    let text = shell(&home, "ulimit -f 100000; tool grade s.cpp --tests sum.in").1;
    assert_eq!(rows(&text), ["s.cpp FAIL -"], "{text}");
}

#[test]
fn an_output_that_cannot_be_stored_gives_no_score() {
    let script = "print('3\\n' * 100000, file=open('sum.out', 'w'))";
    let home = folder(&[SUM[0], ("sum.out", &"3\n".repeat(100_000)), ("s.py", script)]);
    let grade = "tool grade s.py --tests sum.in --files sum";
    assert_eq!(rows(&shell(&home, grade).1), ["s.py AC 100"]);
    let (code, text) = shell(&home, &format!("ulimit -f 100; {grade}"));
    assert!(code == 1 && rows(&text)[0].contains("not graded: the judge cannot store"), "{text}");
}

#[test]
fn a_source_is_not_asked_for_a_backtrace() {
    let source = r#"fn main() { panic!("it is {:?}", std::env::var("RUST_BACKTRACE").ok()) }"#;
    let home = folder(&[SUM[0], SUM[1], ("s.rs", source)]);
    for option in ["", "--unconfined"] {
        let check = format!("tool check --tests sum.in --source s.rs --memory-limit 32 {option}");
        let text = shell(&home, &format!("export RUST_BACKTRACE=1; {check}")).1;
        assert!(text.starts_with("RE ") && text.contains("it is None"), "{text}");
    }
}
