//! Users' bytes as text, which must stay text on a terminal and in a shell.

use encoding_rs::{Encoding, UTF_8};
use std::borrow::Cow;
use std::ffi::OsStr;
use std::fmt::Write;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

/// A file's text without its byte-order mark, and in UTF-8 if that mark is UTF-16's. Other bytes
/// stay as they are, so that two texts in some old encoding still differ.
pub fn unmarked(bytes: &[u8]) -> Cow<'_, [u8]> {
    match Encoding::for_bom(bytes) {
        None => bytes.into(),
        Some((encoding, length)) if encoding == UTF_8 => bytes[length..].into(),
        Some((encoding, _)) => encoding.decode(bytes).0.into_owned().into_bytes().into(),
    }
}

/// What stands between the blanks of a text.
pub fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

/// Lines that cannot upset a terminal.
pub fn printable(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace(|c: char| c.is_control() && c != '\n', " ")
}

/// The last lines of a program's complaints, and `with_start` the first too, where a sanitizer puts the cause.
pub fn excerpt(text: &[u8], with_start: bool) -> String {
    const BYTES: usize = 700;
    const LINES: usize = 7;
    fn lengths(bytes: &[u8]) -> impl DoubleEndedIterator<Item = usize> + '_ {
        bytes.split_inclusive(|&byte| byte == b'\n').map(<[u8]>::len)
    }
    let start = &text[..if with_start { text.len().min(BYTES) } else { 0 }];
    let start = &start[..lengths(start).take(LINES).sum()];
    let end = &text[text.len().saturating_sub(BYTES).max(start.len())..];
    let end = &end[end.len() - lengths(end).rev().take(LINES).sum::<usize>()..];
    let parts: &[&[u8]] = match start.len() + end.len() == text.len() {
        true => &[start, end],
        false => &[start.trim_ascii_end(), b"\n...\n", end],
    };
    printable(&parts.concat()).trim_matches('\n').to_string()
}

/// A name or a token on one line, with an escape for each byte or character that would not be seen.
pub fn visible(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            match is_invisible(character) {
                true => text.extend(character.escape_default()),
                false => text.push(character),
            }
        }
        _ = write!(text, "{}", chunk.invalid().escape_ascii());
    }
    text
}

fn is_invisible(character: char) -> bool {
    let has_no_width = matches!(
        character,
        '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}'
    );
    has_no_width || character.is_control() || character.is_whitespace() && character != ' '
}

/// A path, made [`visible`].
pub fn label(path: impl AsRef<OsStr>) -> String {
    visible(path.as_ref().as_bytes())
}

/// The same for its last part.
pub fn name_of(path: &Path) -> String {
    label(path.file_name().unwrap_or_default())
}

/// In any letter case.
pub fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|found| endings.iter().any(|it| found.eq_ignore_ascii_case(it)))
}

/// One word of a command for any POSIX shell. What a terminal could not show, `printf` makes.
pub fn shell_word(word: &OsStr) -> String {
    let quoted = |text: &str| shlex::try_quote(text).expect("a word has no zero byte").into_owned();
    // A shell would drop a line break that `printf` has made, but it keeps one within quotes.
    let is_plain = |character: char| character == '\n' || !is_invisible(character);
    let printed = |bytes: &[u8]| {
        let octal = String::from_iter(bytes.iter().map(|byte| format!("\\{byte:03o}")));
        format!("\"$(printf '{octal}')\"")
    };
    let mut pieces: Vec<String> = Vec::new();
    for chunk in word.as_bytes().utf8_chunks() {
        let characters = Vec::from_iter(chunk.valid().chars());
        for run in characters.chunk_by(|&a, &b| is_plain(a) == is_plain(b)) {
            let text = String::from_iter(run);
            pieces.push(if is_plain(run[0]) { quoted(&text) } else { printed(text.as_bytes()) });
        }
        if !chunk.invalid().is_empty() {
            pieces.push(printed(chunk.invalid()));
        }
    }
    if pieces.is_empty() {
        quoted("")
    } else {
        pieces.concat()
    }
}

/// The words of a name, with where each starts. A word is a run of letters or of digits, and a
/// capital after a small letter starts a new one: `testInput12.txt` has four.
pub fn words(name: &str) -> Vec<(usize, &str)> {
    let goes_on = |a: &u8, b: &u8| match a {
        b'0'..=b'9' => b.is_ascii_digit(),
        b'a'..=b'z' => b.is_ascii_lowercase(),
        b'A'..=b'Z' => b.is_ascii_alphabetic(),
        _ => false,
    };
    let mut words = Vec::new();
    let mut start = 0;
    for run in name.as_bytes().chunk_by(goes_on) {
        if run[0].is_ascii_alphanumeric() {
            words.push((start, &name[start..start + run.len()]));
        }
        start += run.len();
    }
    words
}
