//! The roster of a folder, and the ranking that follows from it if the scores are made up.

use super::ranking::Ranking;
use super::roster::{listing, File, Form, Names, Roster, Target};
use super::row::Row;
use fastrand::Rng;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;

/// Of a class with these `files`. So many problems are `given`, and `sum` is also called `a`.
fn roster(given: usize, files: &[impl AsRef<str>]) -> Roster {
    let spellings = [("candies", 0), ("sum", 1), ("a", 1), ("valley", 2)];
    let problems = ["candies", "sum", "valley"].map(String::from).into();
    let spellings = spellings.map(|(name, at)| (name.into(), at)).into();
    let names = Names { problems, given, spellings };
    let class = tempfile::tempdir().unwrap();
    for path in files.iter().map(|file| class.path().join(file.as_ref())) {
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, "")).unwrap();
    }
    let mut all = listing::read(&[class.path().into()], None, &[], &names).unwrap_or_default();
    all.iter_mut().for_each(|it| it.path = it.path.strip_prefix(&class).unwrap().into());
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
        ("dan/candies.py.bak", "dan Other 0"),
        ("dan/valley.py", "dan Source NotGiven"),
        ("Ana H._4711_assignsubmission_file_candies", "Ana H. Text 0"),
        ("Ana A_4711_assignsubmission_file_main.py", "Ana A Source Unnamed"),
        ("Ana H_4711_assignsubmission_file_/sum.py", "Ana H Source 1"),
        ("Ana H_4711_assignsubmission_file/sum.py", "Ana H Source 1"),
        ("Ana H_4711_assignsubmission_onlinetext_onlinetext.html", "Ana H Foreign Unnamed"),
        ("horvatana_4711_9001_candies-1.py", "horvatana Source 0"),
        ("horvatana_LATE_4711_9002_sum.py", "horvatana Source 1"),
        ("horvatana_LATE_4711_link.html", "horvatana Foreign Unnamed"),
        ("year_2026_101_ana/sum.py", "year_2026_101_ana Source 1"),
        ("ana_2026_12_candies.py", "nobody Source 0"),
        ("candies_12_345_ana.py", "nobody Source 0"),
        ("Čandies/ana.py", "nobody Source 0"),
        ("valley/candies.py", "nobody Source 0"),
        (".vscode/candies.py", "nobody Source 0"),
    ] {
        assert_eq!(table(2, &[file]), expected, "{file}");
    }
    assert_eq!(table(1, &["dan/main.py", "Sum/main.py"]), "nobody Source NotGiven, dan Source 0");
    assert_eq!(table(1, &["candies/ana.py"]), "ana.py Source 0");
    assert_eq!(table(0, &["dan/valley.py"]), "dan Source 0");
    let files = ["x_1_901_sum.py", "x_2_902_sum.py", "x_LATE_1_903_candies.py", "y_3_904_sum.py"];
    assert_eq!(table(2, &files), "x (1) Source 1, x (2) Source 1, x (1) Source 0, y Source 1");
}

/// A file's name, and the problems that it may solve. The first five are sources.
const HANDED_IN: [(&str, &[usize]); 13] = [
    ("candies.py", &[0]),
    ("Candies2.cpp", &[0]),
    ("sum.c", &[1]),
    ("a.rs", &[1]),
    ("main.cpp", &[0, 1]),
    ("Main.java", &[0, 1]),
    ("Candies.java", &[0]),
    ("sum.txt", &[1]),
    ("all.zip", &[0, 1]),
    ("Valley.java", &[]),
    ("sum.in", &[]),
    ("candies.pdf", &[]),
    ("candies.py.bak", &[]),
];

#[derive(Debug)]
struct Truth {
    /// If that can be known.
    pupil: Option<&'static str>,
    file: &'static str,
    /// For each problem that it may solve, what it earns there, if that is known.
    earns: BTreeMap<usize, Option<f64>>,
}

#[test]
fn no_pupil_vanishes_none_is_invented_and_no_score_is_firm_beside_a_file_that_might_raise_it() {
    for seed in 0..500 {
        let mut rng = Rng::with_seed(seed);
        let mut truth: BTreeMap<String, Truth> = BTreeMap::new();
        for (number, pupil) in ["ana", "ben", "cid", "dan"].into_iter().enumerate() {
            let layout = rng.usize(..6);
            for _ in 0..rng.usize(..5) {
                let index = rng.usize(..HANDED_IN.len());
                let (file, problems) = HANDED_IN[index];
                let path = match layout {
                    0 => format!("{pupil}/{file}"),
                    1 => format!("{pupil}/src/{file}"),
                    2 => format!("{pupil}_{number}_assignsubmission_file_{file}"),
                    3 => format!("{pupil}_{number}_{}_{file}", rng.u32(100..999)),
                    4 => format!("{pupil}_{file}"),
                    _ => format!("{pupil}-{file}"),
                };
                let mut score = || rng.choice([None, Some(0.0), Some(50.0), Some(100.0)]).unwrap();
                let earns =
                    problems.iter().map(|&it| (it, score().filter(|_| index < 5))).collect();
                truth.insert(path, Truth { pupil: (layout < 4).then_some(pupil), file, earns });
            }
        }
        let roster = roster(2, &Vec::from_iter(truth.keys()));
        let mut rows = Vec::new();
        for file in roster.files().filter(|file| file.is_source()) {
            for (&problem, &score) in &truth[file.path.to_str().unwrap()].earns {
                rows.push(Row::new(file, Some(problem), Ok(Vec::new()), score));
            }
        }
        rows.retain(|row| !row.is_miss());
        let ranking = Ranking::of(&roster, &[100.0; 2], &rows);

        let mut ranked = Vec::from_iter(ranking.standings.iter().map(|it| &*it.pupil.name));
        ranked.sort();
        let pupils = BTreeSet::from_iter(truth.values().filter_map(|it| it.pupil));
        assert_eq!(ranked, Vec::from_iter(pupils), "{truth:#?}");
        let has_stray = truth.values().any(|it| it.pupil.is_none() && !it.earns.is_empty());
        assert_eq!(ranking.strays.is_some(), has_stray, "{truth:#?}");
        for standing in &ranking.standings {
            let own = || truth.iter().filter(|(_, it)| it.pupil == Some(&standing.pupil.name));
            let lacks_helper = own().any(|(path, it)| {
                let earns_nothing = it.earns.values().all(|&points| points <= Some(0.0));
                it.file == "main.cpp" && !path.contains('/') && earns_nothing
            });
            let mut is_firm = true;
            for (problem, &score) in standing.scores.iter().enumerate() {
                let here = || own().filter_map(|(_, it)| Some((it.file, *it.earns.get(&problem)?)));
                let best = here().filter_map(|(_, points)| points).fold(0.0, f64::max);
                let has_source =
                    best > 0.0 || here().any(|(file, _)| matches!(file, "sum.c" | "a.rs"));
                let is_open = here()
                    .any(|(file, points)| points.is_none() && !(file == "sum.txt" && has_source));
                let may_rise = best < 100.0 && (is_open || lacks_helper);
                assert_eq!(score, Some(best).filter(|_| best > 0.0 || !may_rise), "{truth:#?}");
                is_firm &= !may_rise;
            }
            assert_eq!(standing.marks.is_empty(), is_firm, "{truth:#?}");
            let ahead = ranking.standings.iter().filter(|other| other.total > standing.total);
            assert_eq!(standing.place, standing.total.map(|_| ahead.count() + 1), "{truth:#?}");
        }
    }
}
