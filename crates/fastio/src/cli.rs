//! The command line and the exit codes that every solution shares.

use crate::error::Error;
use crate::reader::Reader;
use crate::writer::Writer;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::process::ExitCode;

/// How a solution presents itself.
pub struct Program<'a> {
    /// Starts every message.
    pub name: &'a str,
    /// What `--version` prints after the name.
    pub version: &'a str,
    /// What `--help` prints after the usage: the input format and the limits.
    pub help: &'a str,
    /// The solution's own options, such as `--boi`. None of them takes a value.
    pub flags: &'a [&'a str],
}

/// Runs `solve` as the program `NAME [FILE]`, with the flags that were given.
///
/// The exit code is 0 if it succeeds or the output pipe closes, 1 for any other [`Error`], and 2
/// for bad usage. So that bad input gets no partial answer, `solve` should read all before it writes.
pub fn run(
    program: &Program,
    solve: impl FnOnce(&mut Reader, &mut Writer, &[&str]) -> Result<(), Error>,
) -> ExitCode {
    let Program { name, version, help, .. } = *program;
    let options: String = program.flags.iter().map(|flag| format!(" [{flag}]")).collect();
    let usage = format!("usage: {name}{options} [FILE]");
    let report = |message: &str| drop(writeln!(io::stderr(), "{name}: {message}"));

    let mut writer = standard_output();
    let mut warning = None;
    let result = match parse(program) {
        Request::Help => writer.text(&format!(
            "{usage}\n\nReads FILE, or standard input if there is none or it is -.\n\n{help}\n"
        )),
        Request::Version => writer.text(&format!("{name} {version}\n")),
        Request::Solve(file, flags) => open(file).and_then(|mut reader| {
            solve(&mut reader, &mut writer, &flags)?;
            warning = reader.leftovers();
            Ok(())
        }),
        Request::Unexpected(argument) => {
            report(&format!("unexpected argument {argument:?}\n{usage}"));
            return ExitCode::from(2);
        }
    };
    match (result.and_then(|()| writer.finish()), warning) {
        (Err(error), _) if !error.closed_pipe => {
            report(&error.to_string());
            return ExitCode::FAILURE;
        }
        (Ok(()), Some(warning)) => report(&format!("warning: {warning}")),
        _ => {}
    }
    ExitCode::SUCCESS
}

enum Request<'a> {
    Help,
    Version,
    Solve(Option<OsString>, Vec<&'a str>),
    Unexpected(OsString),
}

fn parse<'a>(program: &Program<'a>) -> Request<'a> {
    let (mut file, mut flags, mut options_ended) = (None, Vec::new(), false);
    for argument in std::env::args_os().skip(1) {
        let text = argument.to_string_lossy();
        let is_option = !options_ended && text.starts_with('-') && text != "-";
        match (&*text, program.flags.iter().find(|&&flag| flag == text)) {
            _ if !is_option && file.is_none() => file = Some(argument),
            _ if !is_option => return Request::Unexpected(argument),
            ("--", _) => options_ended = true,
            ("-h" | "--help", _) => return Request::Help,
            ("-V" | "--version", _) => return Request::Version,
            (_, Some(&flag)) => flags.push(flag),
            _ => return Request::Unexpected(argument),
        }
    }
    Request::Solve(file.filter(|path| path != "-"), flags)
}

fn open(file: Option<OsString>) -> Result<Reader<'static>, Error> {
    let path = match file {
        Some(path) => path,
        None => return Ok(Reader::new(io::stdin())),
    };
    let cause = match File::open(&path) {
        Ok(_) if std::path::Path::new(&path).is_dir() => "it is a folder".to_string(),
        Ok(file) => return Ok(Reader::new(file)),
        Err(cause) => cause.to_string(),
    };
    Err(Error::new(format!("cannot read {path:?}: {cause}")))
}

/// `io::stdout` searches every block for a line feed, and hides some errors. A `File` does neither.
fn standard_output() -> Writer<'static> {
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::unix::io::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Writer::new(File::from(descriptor));
    }
    Writer::new(io::stdout())
}
