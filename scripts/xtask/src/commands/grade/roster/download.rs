//! The names that Moodle and Canvas give to what pupils have handed in.

/// Canvas numbers the files of a whole school in a row. A shorter number is more likely a part of a date.
const FILE_NUMBER_DIGITS: usize = 3;

pub struct Download<'a> {
    pub pupil: &'a str,
    /// It tells two pupils of one name apart.
    pub number: &'a str,
    /// What the pupil had called the file.
    pub file: &'a str,
}

impl<'a> Download<'a> {
    /// As in `Ana Horvat_4711_assignsubmission_file_sum.py`. A folder's name ends after `file`.
    pub fn from_moodle(name: &'a str) -> Option<Self> {
        let (owner, rest) = name.split_once("_assignsubmission_")?;
        let (pupil, number) = owner.rsplit_once('_')?;
        let (_kind, file) = rest.split_once('_').unwrap_or((rest, ""));
        (!pupil.is_empty() && is_number(number)).then_some(Download { pupil, number, file })
    }

    /// As in `horvatana_4711_9001_sum.py` or `horvatana_LATE_4711_9001_sum.py`.
    pub fn from_canvas(name: &'a str) -> Option<Self> {
        let (pupil, rest) = name.split_once('_')?;
        let rest = rest.strip_prefix("LATE_").or(rest.strip_prefix("late_")).unwrap_or(rest);
        let (number, rest) = rest.split_once('_')?;
        let (file_number, file) = rest.split_once('_')?;
        let is_name = pupil.starts_with(char::is_alphabetic) && !pupil.contains(char::is_uppercase);
        let is_numbered =
            is_number(number) && is_number(file_number) && file_number.len() >= FILE_NUMBER_DIGITS;
        (is_name && is_numbered).then_some(Download { pupil, number, file })
    }
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}
