//! Reads the traceback of a checker in Python. That ends with status 1 after an accident too, such as an
//! index out of range. Only an `assert` or a `raise` is the checker's own doing.

/// The words with which every traceback starts.
pub const OPENING: &str = "Traceback (most recent call last)";

/// Whether standard error has a traceback that comes from neither of those statements.
pub fn shows_accident(errors: &[u8]) -> bool {
    let errors = String::from_utf8_lossy(errors);
    let Some((_, last)) = errors.rsplit_once(OPENING) else { return false };
    let innermost = last.rsplit("\n  File \"").next().unwrap_or_default();
    // Below its place, a frame has the line of code, and from Python 3.11 on marks under the part that
    // has failed. The exception follows.
    let lines = Vec::from_iter(innermost.lines().skip(1));
    let (quoted, rest) = lines.split_at(lines.iter().take_while(|it| it.starts_with("  ")).count());
    let exception = rest.first().and_then(|line| line.split(':').next()).unwrap_or_default();
    let is_raised = |code: &&str| is_raised_in(code, quoted.get(1).copied(), exception);
    exception != "AssertionError" && !quoted.first().is_some_and(is_raised)
}

/// Whether the `exception` comes from a `raise` in this line of `code`. In `if a[9] != b: raise Wrong`
/// it may come from the condition instead.
fn is_raised_in(code: &str, next_line: Option<&str>, exception: &str) -> bool {
    let starts_statement = |&start: &usize| {
        let before = code[..start].trim_end();
        before.is_empty() || before.ends_with([':', ';'])
    };
    let Some(start) = code.match_indices("raise ").map(|(at, _)| at).find(starts_statement) else {
        return false;
    };
    let (before, statement) = code.split_at(start);
    let marks = next_line.filter(|line| line.chars().all(|mark| " ~^".contains(mark)));
    match marks.and_then(|line| line.find(['~', '^'])) {
        Some(column) => column >= before.chars().count(),
        None if before.trim().is_empty() => true,
        None => statement.contains(exception.rsplit('.').next().unwrap_or_default()),
    }
}

#[cfg(test)]
mod tests {
    use super::{shows_accident, OPENING};

    #[test]
    fn a_python_without_marks_is_judged_by_the_exceptions_name() {
        let line = "if out[0] != answer: raise Wrong('no')";
        for (code, exception, is_accident) in [
            (line, "__main__.Wrong: no", false),
            (line, "IndexError: list index out of range", true),
            ("raise error", "ValueError", false),
            ("praise = a[0]  # or raise IndexError", "IndexError: raise it", true),
        ] {
            let text = format!(
                "{OPENING}:\n  File \"c.py\", line 1, in <module>\n    {code}\n{exception}\n"
            );
            assert_eq!(shows_accident(text.as_bytes()), is_accident, "{text}");
        }
    }
}
