//! Finds the files that a pupil's other files import or include.

use super::form::Form;
use super::{File, Role};
use crate::text;
use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::Path;

/// Gives them their role. A file must be reached from one that is no helper, so two that only import
/// each other stay what they are.
pub fn mark(files: &mut [File]) {
    let uses = uses(files);
    let mut is_used = vec![false; files.len()];
    uses.iter().flatten().for_each(|&used| is_used[used] = true);
    let is_start = |&at: &usize| {
        files[at].found.form == Form::Source && !(is_used[at] && may_help(&files[at]))
    };
    let mut to_visit = Vec::from_iter((0..files.len()).filter(is_start));
    while let Some(user) = to_visit.pop() {
        for &used in &uses[user] {
            if files[used].role != Role::Helper && may_help(&files[used]) {
                files[used].role = Role::Helper;
                to_visit.push(used);
            }
            let is_renamed = files[used].entry.path != files[user].entry.path;
            if is_renamed && files[user].role == Role::Solution {
                let reason = format!(
                    "it uses {}, which the download has renamed; \
                     put the pupil's files in a folder, under their first names",
                    text::name_of(&files[used].inner)
                );
                files[user].role = Role::Possible { reason, is_fault: true };
            }
        }
    }
}

/// A whole program is still graded where its problem is known, as what imports it may be a mere test.
fn may_help(file: &File) -> bool {
    let is_program = file.role == Role::Solution && file.found.code.has_main;
    !(file.is_named || is_program)
}

/// For each file, the indices of those of its pupil's that it uses.
fn uses(files: &[File]) -> Vec<Vec<usize>> {
    let mut by_name: HashMap<Option<&OsStr>, Vec<usize>> = HashMap::new();
    for (at, file) in files.iter().enumerate() {
        if file.pupil.is_some() && !matches!(file.found.form, Form::Faulty(_)) {
            by_name.entry(file.inner.file_name()).or_default().push(at);
        }
    }
    // A script may add any folder to its path, so of several that fit, the nearest is taken.
    let nearest = |user: &File, end: &Path| {
        let fits = |&at: &usize| {
            let file = &files[at];
            let is_for_another =
                !file.is_named && !file.named.is_empty() && file.named != user.named;
            let is_itself = file.found.path == user.found.path;
            file.pupil == user.pupil && file.inner.ends_with(end) && !is_for_another && !is_itself
        };
        let distance = |&at: &usize| {
            let path = &files[at].inner;
            let shared = path.iter().zip(&user.inner).take_while(|(a, b)| a == b).count();
            path.iter().count() + user.inner.iter().count() - 2 * shared
        };
        by_name.get(&end.file_name())?.iter().copied().filter(fits).min_by_key(distance)
    };
    let used_by = |user: &File| {
        Vec::from_iter(user.found.code.uses.iter().filter_map(|end| nearest(user, end)))
    };
    files.iter().map(used_by).collect()
}
