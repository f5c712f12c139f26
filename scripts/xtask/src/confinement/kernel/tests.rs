//! The oldest kernel's case: Landlock is asked for its first version alone.

use super::{restrict, Ruleset, ABI};
use std::ffi::OsString;
use std::fs;
use std::os::unix::net::UnixDatagram;
use std::process::Command;

/// It tries the action that its argument names, and fails if that does.
const PROGRAM: &str = r#"
    #include <fcntl.h>
    #include <signal.h>
    #include <sys/socket.h>
    #include <sys/syscall.h>
    #include <sys/un.h>
    #include <unistd.h>
    int main(int count, char **words) {
        long how[3] = {O_RDONLY | O_TRUNC};
        int pair[2];
        struct sockaddr_un local = {AF_UNIX, "socket"};
        switch (words[1][0]) {
            case '0': return truncate("notes", 0) < 0;
            case '1': return open("notes", O_RDONLY | O_TRUNC) < 0;
            case '2': return open("notes", O_ACCMODE | O_TRUNC) < 0;
            case '3': return syscall(SYS_openat2, AT_FDCWD, "notes", how, sizeof how) < 0;
            case '4': return socket(AF_INET, SOCK_STREAM, 0) < 0;
            case '5': return socket(AF_INET, SOCK_DGRAM, 0) < 0;
            case '6': return socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) < 0
                || sendto(pair[0], "", 1, 0, (void *)&local, sizeof local) < 0;
            case '7': return kill(getppid(), 0) < 0;
            case '8': return fcntl(open("notes", O_RDONLY), F_SETOWN, getppid()) < 0;
            default: return open("notes", O_RDONLY) < 0 || kill(getpid(), 0) < 0;
        }
    }"#;

#[test]
fn the_filter_refuses_what_the_first_landlock_allows() {
    let home = tempfile::tempdir().unwrap();
    let notes = home.path().join("notes");
    let _listener = UnixDatagram::bind(home.path().join("socket")).unwrap();
    fs::write(home.path().join("it.c"), PROGRAM).unwrap();
    assert!(Command::new("gcc").arg("it.c").current_dir(&home).status().unwrap().success());
    let succeeds = |program: &str, action: char| {
        fs::write(&notes, "mine").unwrap();
        let mut command = Command::new(home.path().join("a.out"));
        command.arg(action.to_string()).current_dir(&home);
        let permit = [program, "read", "/"].map(OsString::from);
        restrict(&mut command, Ruleset::default(), ABI::V1, &permit).unwrap();
        command.status().unwrap().success()
    };
    for action in '0'..='8' {
        // A compiler has no filter.
        assert!(succeeds("compiler", action), "{action}");
        assert!(!succeeds("solution", action), "{action}");
        assert_eq!(fs::read_to_string(&notes).unwrap(), "mine");
    }
    assert!(succeeds("solution", '9'));
}
