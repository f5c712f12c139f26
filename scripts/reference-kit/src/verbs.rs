//! The command line of a reference, `PROGRAM [FLAG] VERB …`, which only the scripts use.
//!
//! | Verb | Writes |
//! |---|---|
//! | `describe` | the limits, the shapes, the subtasks and their points, as TOML |
//! | `generate SHAPE N V SEED` | an input |
//! | `answer` | the answer to standard input |
//! | `tiny` | for each tiny input a line `N V`, the input and a zero byte |
//! | `subtasks` | for each path on standard input, ended by a zero byte, a line of indices |
//! | `shrink FILE V` | a line with a length and then an input, again and again; after each it reads a byte, 1 if that was adopted |
//! | `explain FILE [K]` | the explanation |
//! | `reason FILE [K TOKEN]` | the first line of explanation K; it fails unless answer K is TOKEN |
//! | `review FILE OUTPUT_FILE` | up to three lines on what is wrong with that output; none if it is right, or if there is nothing to say |

use crate::text::{plain, toml_array};
use crate::{NoSuchAnswer, Reference, Result, Rng, Size};
use std::ffi::OsString;
use std::io::{self, BufRead, BufWriter, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// The most lines of a review.
const REVIEW_LINES: usize = 3;

/// The whole of a `main`. `make` gets the flag of the variant that is meant, if one is.
pub fn run<R: Reference>(make: impl FnOnce(Option<&str>) -> R) -> ExitCode {
    let mut arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let has_flag = arguments.first().is_some_and(|word| word.to_string_lossy().starts_with('-'));
    let flag = has_flag.then(|| arguments.remove(0).to_string_lossy().into_owned());
    let mut out = BufWriter::new(io::stdout().lock());
    let result = obey(&make(flag.as_deref()), &arguments, &mut out).and_then(|()| Ok(out.flush()?));
    let is_closed_pipe = |cause: &io::Error| cause.kind() == io::ErrorKind::BrokenPipe;
    match result {
        Err(error) if !error.downcast_ref().is_some_and(is_closed_pipe) => {
            eprintln!("error: {error}");
            ExitCode::from(if error.is::<NoSuchAnswer>() { 2 } else { 1 })
        }
        _ => ExitCode::SUCCESS,
    }
}

fn obey<R: Reference>(reference: &R, arguments: &[OsString], out: &mut dyn Write) -> Result {
    let words: Vec<_> = arguments.iter().map(|word| word.to_string_lossy()).collect();
    let file = || std::fs::read(&arguments[1]);
    match words.iter().map(|word| &**word).collect::<Vec<&str>>()[..] {
        ["describe"] => {
            for (name, Size { n, value }) in [("contest", R::CONTEST), ("accepted", R::ACCEPTED)] {
                writeln!(out, "{name} = {{ n = {n}, value = {value} }}")?;
            }
            writeln!(out, "shapes = {}", toml_array(R::SHAPES))?;
            writeln!(out, "subtasks = {}", toml_array(R::SUBTASKS))?;
            writeln!(out, "points = {:?}", R::POINTS)?;
        }
        ["generate", shape, n, value, seed] => {
            let size = Size { n: n.parse()?, value: value.parse()? };
            let input = reference.generate(shape, size, &mut Rng::with_seed(seed.parse()?));
            out.write_all(input.as_bytes())?;
        }
        ["answer"] => {
            out.write_all(reference.answer(&io::read_to_string(io::stdin())?)?.as_bytes())?
        }
        ["tiny"] => {
            for (Size { n, value }, input) in reference.tiny() {
                write!(out, "{n} {value}\n{input}\0")?;
            }
        }
        ["subtasks"] => subtasks(reference, out)?,
        ["shrink", _, max_value] => {
            let mut adopt = |input: Option<String>| offer(&input.unwrap_or_default(), out).ok();
            reference.shrink(&String::from_utf8(file()?)?, max_value.parse()?, &mut adopt);
        }
        ["explain", _] => reference.explain(&reference.read(&file()?)?, None, out)?,
        ["explain", _, k] => {
            reference.explain(&reference.read(&file()?)?, Some(k.parse()?), out)?
        }
        ["reason", _] => reference.explain(&reference.read(&file()?)?, Some(1), &mut io::sink())?,
        ["reason", _, k, token] => {
            let input = reference.read(&file()?)?;
            let k = k.parse::<usize>()?;
            let mut text = Vec::new();
            if reference.answer(&input)?.split_whitespace().nth(k.wrapping_sub(1)) != Some(token) {
                return Err("the textbook solution has another answer".into());
            }
            reference.explain(&input, Some(k), &mut text)?;
            let text = String::from_utf8_lossy(&text);
            writeln!(out, "{}", plain(text.lines().next().unwrap_or_default()))?;
        }
        ["review", _, _] => {
            for line in review(reference, &file()?, &std::fs::read(&arguments[2])?) {
                writeln!(out, "{line}")?;
            }
        }
        _ => return Err("this program serves the scripts; see scripts/README.md".into()),
    }
    Ok(())
}

/// The lines of a review. There are none for an input that the reference does not take, or for an
/// output that is not UTF-8.
pub(crate) fn review(reference: &impl Reference, input: &[u8], output: &[u8]) -> Vec<String> {
    let (Ok(input), Ok(output)) = (reference.read(input), std::str::from_utf8(output)) else {
        return Vec::new();
    };
    let text = reference.review(&input, output.strip_prefix('\u{FEFF}').unwrap_or(output));
    text.unwrap_or_default().lines().take(REVIEW_LINES).map(plain).collect()
}

fn subtasks(reference: &impl Reference, out: &mut dyn Write) -> Result {
    for bytes in io::stdin().lock().split(0) {
        let path = path_from(bytes?)?;
        let input = path.is_file().then(|| std::fs::read(path).ok()).flatten();
        let meets = input.and_then(|input| reference.subtasks(&input).ok()).unwrap_or_default();
        for (index, _) in meets.iter().enumerate().filter(|(_, &meets)| meets) {
            write!(out, "{index} ")?;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// On Unix a path is any bytes.
#[cfg(unix)]
fn path_from(bytes: Vec<u8>) -> Result<PathBuf> {
    use std::os::unix::ffi::OsStringExt;
    Ok(OsString::from_vec(bytes).into())
}

/// The scripts need Unix, but a problem's tests build this crate anywhere.
#[cfg(not(unix))]
fn path_from(bytes: Vec<u8>) -> Result<PathBuf> {
    Ok(String::from_utf8(bytes)?.into())
}

/// Returns whether the script adopts `input`.
fn offer(input: &str, out: &mut dyn Write) -> io::Result<bool> {
    write!(out, "{}\n{input}", input.len())?;
    out.flush()?;
    let mut reply = [0];
    io::stdin().read_exact(&mut reply).map(|()| reply == [1])
}
