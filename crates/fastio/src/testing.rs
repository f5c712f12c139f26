//! Runs a real binary, for the tests of the crates that are built on [`Program`](crate::Program).

use std::io::Write;
use std::process::{Child, Command, Output, Stdio};

/// The exit code, standard output and standard error.
pub type Ending = (Option<i32>, String, String);

/// The path of an executable.
pub struct Binary<'a>(pub &'a str);

impl Binary<'_> {
    pub fn run(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Ending {
        feed(start(Command::new(self.0).args(arguments), Stdio::piped()), input.as_ref())
    }

    /// Checks for exit code 1, no output, and one line that starts with the name and `message`.
    #[track_caller]
    pub fn assert_refuses(&self, input: &str, message: &str) {
        self.assert_is_refusal(self.run(&[], input), message);
    }

    /// The same with the input in a file, all of which has arrived from the start.
    #[track_caller]
    pub fn assert_refuses_file(&self, input: &str, message: &str) {
        let name = format!("fastio-{}-{:?}", std::process::id(), std::thread::current().id());
        let path = std::env::temp_dir().join(name);
        std::fs::write(&path, input).unwrap();
        let ending = self.run(&[path.to_str().unwrap()], "");
        std::fs::remove_file(path).unwrap();
        self.assert_is_refusal(ending, message);
    }

    #[track_caller]
    fn assert_is_refusal(&self, (code, output, errors): Ending, message: &str) {
        let name = std::path::Path::new(self.0).file_stem().unwrap().to_string_lossy();
        assert_eq!((code, &*output, errors.lines().count()), (Some(1), "", 1), "{errors}");
        assert!(errors.starts_with(&format!("{name}: {message}")), "{errors}");
    }

    /// Checks each `sample-N.in` of `folder` against its `.out`.
    #[track_caller]
    pub fn assert_solves_samples(&self, arguments: &[&str], folder: &str) {
        let read = |number: usize, extension: &str| {
            std::fs::read_to_string(format!("{folder}/sample-{number}.{extension}")).ok()
        };
        assert!(read(1, "in").is_some(), "{folder} has no samples");
        for (input, number) in (1..).map_while(|number| read(number, "in")).zip(1..) {
            assert_eq!(self.run(arguments, input), solved(&read(number, "out").unwrap()));
        }
    }
}

pub fn solved(answer: &str) -> Ending {
    (Some(0), answer.to_string(), String::new())
}

pub fn start(command: &mut Command, output: Stdio) -> Child {
    command.stdin(Stdio::piped()).stdout(output).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn feed(mut child: Child, input: &[u8]) -> Ending {
    // The binary may stop reading before the input ends.
    drop(child.stdin.take().unwrap().write_all(input));
    wait(child)
}

pub fn wait(child: Child) -> Ending {
    let Output { status, stdout, stderr } = child.wait_with_output().unwrap();
    (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}
