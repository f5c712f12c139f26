//! The ranking of random classes, whose scores are made up.

use super::Ranking;
use crate::commands::grade::judging::Row;
use crate::commands::grade::roster::tests::roster;
use fastrand::Rng;
use std::collections::{BTreeMap, BTreeSet};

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
