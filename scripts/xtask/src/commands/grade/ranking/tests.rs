//! The ranking of random classes, whose scores are made up.

use super::Ranking;
use crate::commands::grade::judging::{renamed_helper, Failure, Row, State};
use crate::commands::grade::roster::tests::roster;
use fastrand::Rng;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// A file's name, and the problems that it may solve. The first five are sources.
const HANDED_IN: [(&str, &[usize]); 15] = [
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
    ("sum.ccp", &[1]),
    ("util.h", &[]),
    ("other.h", &[]),
];

#[derive(Debug)]
struct Truth {
    /// If that can be known.
    pupil: Option<&'static str>,
    file: &'static str,
    /// For each problem that it may solve, what it earns there, if that is known.
    earns: BTreeMap<usize, Option<f64>>,
    /// Whether it includes `util.h`, and earns that only with it.
    needs_header: bool,
}

fn lacking_header() -> Failure {
    let headline = "CE: s.c:1:10: fatal error: util.h: No such file or directory".into();
    Failure { headline, ..Failure::default() }
}

#[test]
fn no_pupil_vanishes_none_is_invented_and_no_score_is_firm_beside_a_file_that_might_raise_it() {
    for seed in 0..1000 {
        let mut rng = Rng::with_seed(seed);
        let mut truth: BTreeMap<String, Truth> = BTreeMap::new();
        for (number, pupil) in ["ana", "ben", "cid", "dan"].into_iter().enumerate() {
            let layout = rng.usize(..6);
            for _ in 0..rng.usize(..6) {
                let index = rng.usize(..HANDED_IN.len());
                let (file, problems) = HANDED_IN[index];
                let resent = file.replace('.', rng.choice([".", "-1."]).unwrap());
                let path = match layout {
                    0 => format!("{pupil}/{file}"),
                    1 => format!("{pupil}/src/{file}"),
                    2 => format!("{pupil}_{number}_assignsubmission_file_{file}"),
                    3 => format!("{pupil}_{number}_{}_{resent}", rng.u32(100..999)),
                    4 => format!("{pupil}_{file}"),
                    _ => format!("{pupil}-{file}"),
                };
                let mut score = || rng.choice([None, Some(0.0), Some(50.0), Some(100.0)]).unwrap();
                let earns =
                    problems.iter().map(|&it| (it, score().filter(|_| index < 5))).collect();
                let needs_header = index < 5 && rng.bool();
                let pupil = (layout < 4).then_some(pupil);
                truth.insert(path, Truth { pupil, file, earns, needs_header });
            }
        }
        let roster = roster(2, &Vec::from_iter(truth.keys()));
        // As a compiler would, this looks for the header beside the source.
        let compiles = |path: &str| {
            let header = Path::new(path).with_file_name("util.h");
            !truth[path].needs_header || truth.contains_key(header.to_str().unwrap())
        };
        let mut rows = Vec::new();
        for file in roster.files().filter(|file| file.is_source()) {
            let path = file.path.to_str().unwrap();
            if compiles(path) {
                let row =
                    |(&problem, &score)| Row::new(file, State::judged(problem, Vec::new(), score));
                rows.extend(truth[path].earns.iter().map(row).filter(|row| !row.is_miss()));
            } else {
                let state = match file.table() {
                    Some(problem) => State::judged(problem, Vec::new(), Some(0.0)),
                    None => State::Missed { line: String::new() },
                };
                rows.push(Row { failures: vec![lacking_header()], ..Row::new(file, state) });
            }
        }
        rows.iter_mut().for_each(|row| renamed_helper::look_for(row, &roster));
        let ranking = Ranking::of(&roster, &[100.0; 2], &rows);

        let mut ranked = Vec::from_iter(ranking.standings.iter().map(|it| &*it.pupil.name));
        ranked.sort();
        let pupils = BTreeSet::from_iter(truth.values().filter_map(|it| it.pupil));
        assert_eq!(ranked, Vec::from_iter(pupils), "{truth:#?}");
        let has_stray = truth.values().any(|it| it.pupil.is_none() && !it.earns.is_empty());
        assert_eq!(ranking.strays.is_some(), has_stray, "{truth:#?}");
        for standing in &ranking.standings {
            let own = || truth.iter().filter(|(_, it)| it.pupil == Some(&standing.pupil.name));
            let has_sent_header = own().any(|(_, it)| it.file == "util.h");
            // If the header was sent and is not found, the download hides what the source earns.
            let known = |path: &str, points: Option<f64>| match compiles(path) {
                true => points,
                false => (!has_sent_header).then_some(0.0),
            };
            let mut is_firm = true;
            for (problem, &score) in standing.scores.iter().enumerate() {
                let here = || {
                    own().filter_map(|(path, it)| {
                        Some((it.file, known(path, *it.earns.get(&problem)?)))
                    })
                };
                let best = here().filter_map(|(_, points)| points).fold(0.0, f64::max);
                // Beside a source, a text is taken for notes.
                let has_source = own().any(|(path, it)| {
                    let may_earn =
                        it.earns.get(&problem).is_some_and(|&points| points != Some(0.0));
                    matches!(it.file, "sum.c" | "a.rs")
                        || it.file == "main.cpp" && may_earn && compiles(path)
                });
                let is_notes = |file: &str| matches!(file, "sum.txt" | "sum.ccp") && has_source;
                let may_rise = best < 100.0
                    && here().any(|(file, points)| points.is_none() && !is_notes(file));
                assert_eq!(score, Some(best).filter(|_| best > 0.0 || !may_rise), "{truth:#?}");
                is_firm &= !may_rise;
            }
            assert_eq!(standing.marks.is_empty(), is_firm, "{truth:#?}");
            let ahead = ranking.standings.iter().filter(|other| other.total > standing.total);
            assert_eq!(standing.place, standing.total.map(|_| ahead.count() + 1), "{truth:#?}");
        }
    }
}
