//! The roster of a folder.

use super::{listing, File, Form, Names, Roster, Target};
use crate::commands::grade::scope::Scope;
use std::fs;

/// Of a class with these `files`. So many problems are `given`, and `sum` is also called `a`.
pub fn roster(given: usize, files: &[impl AsRef<str>]) -> Roster {
    let spellings = [("candies", 0), ("sum", 1), ("a", 1), ("valley", 2)];
    let problems = ["candies", "sum", "valley"].map(String::from).into();
    let spellings = spellings.map(|(name, at)| (name.into(), at)).into();
    let names = Names { problems, given, spellings };
    let class = tempfile::tempdir().unwrap();
    for path in files.iter().map(|file| class.path().join(file.as_ref())) {
        let text = match path.extension().and_then(|ending| ending.to_str()) {
            Some("pdf") => "%PDF-1.4",
            Some("in") => "2\n-1 0.5\n",
            _ => "text",
        };
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(&path, text)).unwrap();
    }
    let mut all = listing::read(&[class.path().into()], None, &[], &names).unwrap_or_default();
    all.iter_mut().for_each(|it| it.path = it.path.strip_prefix(&class).unwrap().into());
    all.iter_mut().for_each(Scope::of(given).adjust);
    Roster::of(all, names)
}

/// Each file's pupil, form and target.
fn table(given: usize, files: &[&str]) -> String {
    let line = |file: &File| {
        let pupil = file.pupil.as_ref().map_or("nobody", |pupil| &pupil.name);
        match file.target {
            Target::Problem(index) => format!("{pupil} {:?} {index}", file.form),
            other => format!("{pupil} {:?} {other:?}", file.form),
        }
    };
    let roster = roster(given, files);
    Vec::from_iter(roster.files().filter(|file| file.form != Form::Folder).map(line)).join(", ")
}

#[test]
fn one_file_gets_its_pupil_its_form_and_its_problem() {
    for (file, expected) in [
        ("dan/Čandies_v2.py", "dan Source 0"),
        ("dan/candiesfinal.cpp", "dan Source 0"),
        ("dan/sum/src/main.rs", "dan Source 1"),
        ("dan/A.cpp", "dan Source 1"),
        ("dan/my_sum2.c", "dan Source 1"),
        ("dan/summary.py", "dan Source Unnamed"),
        ("dan/candies_valley.py", "dan Source Unnamed"),
        ("dan/Main.java", "dan Foreign Unnamed"),
        ("dan/sum/Main.KT", "dan Foreign 1"),
        ("dan/all.tar.gz", "dan Foreign Unnamed"),
        ("dan/main.cpp.txt", "dan Foreign Unnamed"),
        ("dan/Main.java.txt", "dan Foreign Unnamed"),
        ("dan/candies", "dan Text 0"),
        ("dan/candies/notes.txt", "dan Text 0"),
        ("dan/candies.py.bak", "dan Text 0"),
        ("dan/candies.ccp", "dan Text 0"),
        ("dan/candies_sol.cpp17", "dan Text 0"),
        ("dan/notes.txt", "dan Other Unnamed"),
        ("dan/candies.pdf", "dan Other 0"),
        ("dan/candies.in", "dan Test 0"),
        ("dan/candies.OK", "dan Text 0"),
        ("dan/candies_answer.txt", "dan Text 0"),
        ("dan/project/.venv1/sum.py", "dan Source 1"),
        ("dan/valley.py", "dan Source NotGiven"),
        ("Ana H._4711_assignsubmission_file_candies", "Ana H. Text 0"),
        ("Ana A_4711_assignsubmission_file_main.py", "Ana A Source Unnamed"),
        ("Ana H_4711_assignsubmission_file_/sum.py", "Ana H Source 1"),
        ("Ana H_4711_assignsubmission_file/sum.py", "Ana H Source 1"),
        ("Ana H_4711_assignsubmission_onlinetext_onlinetext.html", "Ana H Foreign Unnamed"),
        ("horvatana_4711_9001_candies-1.py", "horvatana Source 0"),
        ("horvatana_LATE_4711_9002_sum.py", "horvatana Source 1"),
        ("horvatana_LATE_4711_link.html", "horvatana Foreign Unnamed"),
        ("ana_b_4711_9001_candies.py", "ana_b Source 0"),
        ("ana_a_de_la_cruz_LATE_4711_9001_2026_123_sum.py", "ana_a_de_la_cruz Source 1"),
        ("7bcid_4713_9005_candies.py", "7bcid Source 0"),
        ("cid_4713_9005_candies-3f2a8c1e-7b4d-4e9a-8c21-5d6f0a1b2c3d.py", "cid Source 0"),
        ("2026_12_31_1530_candies.py", "nobody Source 0"),
        ("ana_b_4711_text.html", "ana_b Foreign Unnamed"),
        ("ana_candies_20261231_1530_sum.py", "nobody Source Unnamed"),
        ("year_2026_101_ana/sum.py", "year_2026_101_ana Source 1"),
        ("ana_2026_12_candies.py", "nobody Source 0"),
        ("candies_12_345_ana.py", "nobody Source 0"),
        ("Čandies/ana.py", "nobody Source 0"),
        ("valley/candies.py", "nobody Source 0"),
        (".vscode/candies.py", "nobody Source 0"),
    ] {
        assert_eq!(table(2, &[file]), expected, "{file}");
    }
    assert_eq!(table(1, &["dan/main.py", "Sum/main.py"]), "nobody Source Skipped, dan Source 0");
    assert_eq!(table(1, &["candies/ana.py"]), "ana.py Source 0");
    let on_a_stick = [
        "$RECYCLE.BIN/S-1/$R1.py",
        "system volume information/a",
        "dan/$Recycle.Bin/a.py",
        "dan/sum.py",
    ];
    assert_eq!(table(2, &on_a_stick), "dan Source 1");
    assert_eq!(table(0, &["dan/valley.py"]), "dan Source 0");
    let files = ["x_1_901_sum.py", "x_2_902_sum.py", "x_LATE_1_903_candies.py", "y_3_904_sum.py"];
    assert_eq!(table(2, &files), "x (1) Source 1, x (2) Source 1, x (1) Source 0, y Source 1");
}
