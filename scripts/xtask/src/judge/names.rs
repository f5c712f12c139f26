//! The names that contests give to inputs and answers, in any letter case.

/// In order of trust: the last may be what the user's own program printed.
const ANSWER_ENDINGS: [&str; 6] = ["ans", "ok", "sol", "a", "output", "out"];
const INPUT_ENDINGS: [&str; 3] = ["in", "inp", "input"];
const ARCHIVE_ENDINGS: [&str; 9] = ["zip", "tar", "gz", "tgz", "bz2", "xz", "zst", "7z", "rar"];

pub const EXAMPLES: &str = "X.in, X.inp, task.in.1, input0.txt, in1.txt, I.1 or in/X.txt";

/// What the answer to an input may be called, the most trusted first.
pub struct AnswerNames {
    pub names: Vec<String>,
    /// The part that they share with the input's name.
    pub stem: String,
    /// Whether nothing but an input has such a name.
    pub is_sure: bool,
}

/// `None` if `file` is no input. `has_answer_folder` says that it lies in an `in/` beside an `out/`.
pub fn answers_to(file: &str, has_answer_folder: bool) -> Option<AnswerNames> {
    let lower = file.to_ascii_lowercase();
    let (stem, names, is_sure) = if let Some((stem, number)) = split_at_ending(file, &INPUT_ENDINGS)
    {
        (stem, ANSWER_ENDINGS.map(|ending| format!("{stem}.{ending}{number}")).into(), true)
    } else if let Some((before, after)) = split_at_word(file, "input") {
        let is_sure = before.is_empty() || is_numbered(after.trim_start_matches(['_', '-']));
        let stem = if before.is_empty() { &after[..after.len() - ".txt".len()] } else { before };
        (stem, vec![format!("{before}output{after}")], is_sure)
    } else if let Some(rest) = after_word(file, "in") {
        let names = ["ans", "out"].map(|word| format!("{word}{rest}"));
        (&rest[..rest.len() - ".txt".len()], names.into(), false)
    } else if is_number(file) {
        (file, vec![format!("{file}.a")], false)
    } else if let Some(number) = lower.strip_prefix("i.").filter(|rest| is_number(rest)) {
        (&file[1..], vec![format!("o.{number}")], true)
    } else if has_answer_folder && is_bare(file) {
        (file, Vec::new(), false)
    } else {
        return None;
    };
    Some(AnswerNames { names, stem: stem.into(), is_sure })
}

/// `in_answer_folder` says that it lies in an `out/`.
pub fn looks_like_answer(file: &str, in_answer_folder: bool) -> bool {
    split_at_ending(file, &ANSWER_ENDINGS).is_some()
        || ["output", "answer"].iter().any(|word| split_at_word(file, word).is_some())
        || ["ans", "out"].iter().any(|word| after_word(file, word).is_some())
        || file.to_ascii_lowercase().strip_prefix("o.").is_some_and(is_number)
        || in_answer_folder && is_bare(file)
}

pub fn is_archive(file: &str) -> bool {
    let ending = file.rsplit_once('.').unwrap_or_default().1;
    ARCHIVE_ENDINGS.contains(&&*ending.to_ascii_lowercase())
}

/// `task.in` gives `task` and nothing, and `task.in.1a` gives `task` and `.1a`.
fn split_at_ending<'a>(file: &'a str, endings: &[&str]) -> Option<(&'a str, &'a str)> {
    file.rmatch_indices('.').find_map(|(at, _)| {
        let end = file[at + 1..].find('.').map_or(file.len(), |length| at + 1 + length);
        let ending = file[at + 1..end].to_ascii_lowercase();
        let number = &file[end..];
        let fits = endings.contains(&&*ending) && (number.is_empty() || is_numbered(&number[1..]));
        fits.then_some((&file[..at], number))
    })
}

/// `sum_input1.txt` gives `sum_` and `1.txt`.
fn split_at_word<'a>(file: &'a str, word: &str) -> Option<(&'a str, &'a str)> {
    let lower = file.to_ascii_lowercase();
    let starts_word = |&at: &usize| at == 0 || lower[..at].ends_with(['_', '-', '.', ' ']);
    let at = lower.strip_suffix(".txt")?.match_indices(word).map(|(at, _)| at).find(starts_word)?;
    Some((&file[..at], &file[at + word.len()..]))
}

/// `in1.txt` gives `1.txt`. Only a number may follow the word.
fn after_word<'a>(file: &'a str, word: &str) -> Option<&'a str> {
    let lower = file.to_ascii_lowercase();
    is_number(lower.strip_prefix(word)?.strip_suffix(".txt")?).then(|| &file[word.len()..])
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_numbered(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// Whether only its folder could make it a test's file.
fn is_bare(file: &str) -> bool {
    let lower = file.to_ascii_lowercase();
    !lower.starts_with("readme") && (lower.ends_with(".txt") || !file.contains('.'))
}
