//! The roster and the ranking that follows from it, on listings that are made up.

use super::super::ranking::{Ranking, Scores};
use super::code::Code;
use super::listing::{Entry, Found, Kind};
use super::{File, Form, Names, Role, Roster};
use fastrand::Rng;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// So many of these problems are given. `sum` is also called `a`.
fn names(given: usize) -> Names {
    let spellings = [("candies", 0), ("sum", 1), ("a", 1), ("valley", 2)];
    let problems = ["candies", "sum", "valley"].map(String::from).into();
    Names { problems, given, spellings: spellings.map(|(name, at)| (name.into(), at)).into() }
}

/// Each file is a path, and perhaps its text after `<`.
fn listing(files: &[impl AsRef<str>]) -> Vec<Entry> {
    let found = |path: &Path, form: Form, text: &str| Found {
        path: path.into(),
        real: Path::new("/class").join(path),
        form,
        code: Code::of(path, text),
    };
    let mut entries: Vec<Entry> = Vec::new();
    for file in files {
        let (path, text) = file.as_ref().split_once('<').unwrap_or((file.as_ref(), ""));
        let top = PathBuf::from(path.split('/').next().unwrap());
        if entries.iter().all(|entry| entry.path != top) {
            let kind = if path.contains('/') { Kind::Folder } else { Kind::File };
            let found = Vec::from_iter(path.contains('/').then(|| found(&top, Form::Other, "")));
            entries.push(Entry { path: top.clone(), kind, above: "class".into(), found });
        }
        let entry = entries.iter_mut().find(|entry| entry.path == top).unwrap();
        entry.found.push(found(path.as_ref(), Form::of(path.as_ref()), text));
    }
    entries
}

/// Each file's pupil, role and problems.
fn table(given: usize, files: &[&str]) -> String {
    let line = |file: &File| {
        let pupil = file.pupil.as_ref().map_or("nobody", |pupil| &pupil.name);
        match file.role {
            Role::Solution => format!("{pupil} solves {:?}", file.problems),
            Role::Possible { .. } => format!("{pupil} may solve {:?}", file.problems),
            Role::Helper => format!("{pupil} helps"),
            Role::Leftover { .. } => format!("{pupil} leaves"),
        }
    };
    let listing = listing(files);
    let roster = Roster::of(&listing, &names(given));
    Vec::from_iter(roster.files().filter(|file| !file.is_folder()).map(line)).join(", ")
}

#[test]
fn one_file_gets_its_pupil_its_problem_and_its_role() {
    for (file, expected) in [
        ("dan/Čandies_v2.py", "dan solves [0]"),
        ("dan/candiesfinal.cpp", "dan solves [0]"),
        ("dan/sum/src/main.rs", "dan solves [1]"),
        ("dan/A.cpp", "dan solves [1]"),
        ("dan/my_sum2.c", "dan solves [1]"),
        ("dan/summary.py", "dan may solve [0, 1]"),
        ("dan/main.py", "dan may solve [0, 1]"),
        ("dan/candies_valley.py", "dan may solve [0, 1]"),
        ("dan/Main.java", "dan may solve [0, 1]"),
        ("dan/Candies.java", "dan may solve [0]"),
        ("dan/sum/Main.KT", "dan may solve [1]"),
        ("dan/all.tar.gz", "dan may solve [0, 1]"),
        ("dan/main.cpp.txt", "dan may solve [0, 1]"),
        ("dan/Main.java.txt", "dan may solve [0, 1]"),
        ("dan/candies.txt", "dan may solve [0]"),
        ("dan/candies.docx", "dan may solve [0]"),
        ("dan/valley.py", "dan leaves"),
        ("dan/Valley.java", "dan leaves"),
        ("dan/candies/notes.txt", "dan leaves"),
        ("Ana H_4711_assignsubmission_file_candies.py", "Ana H solves [0]"),
        ("Ana A_4711_assignsubmission_file_main.py", "Ana A may solve [0, 1]"),
        ("Ana H_4711_assignsubmission_file_/sum.py", "Ana H solves [1]"),
        ("Ana H_4711_assignsubmission_file/sum.py", "Ana H solves [1]"),
        ("horvatana_4711_9001_candies-1.py", "horvatana solves [0]"),
        ("horvatana_LATE_4711_9002_sum.py", "horvatana solves [1]"),
        ("Ana H_4711_assignsubmission_onlinetext_onlinetext.html", "Ana H may solve [0, 1]"),
        ("year_2026_101_ana/sum.py", "year_2026_101_ana solves [1]"),
        ("ana_2026_12_candies.py", "nobody solves [0]"),
        ("candies_12_345_ana.py", "nobody solves [0]"),
        ("ana_candies.py", "nobody solves [0]"),
        ("Čandies/ana.py", "nobody solves [0]"),
        ("valley/candies.py", "nobody solves [0]"),
        ("dan.zip", "nobody may solve [0, 1]"),
    ] {
        assert_eq!(table(2, &[file]), expected, "{file}");
    }
    for ending in
        ["in", "out.1a", "in.txt", "ans", "exe", "o", "class", "py.bak", "py~", "pdf", "h"]
    {
        assert_eq!(table(2, &[&format!("dan/candies.{ending}")]), "dan leaves", "{ending}");
    }
    assert_eq!(table(2, &["dan/candies", "dan/sum_input.txt"]), "dan leaves, dan leaves");
    assert_eq!(table(1, &["dan/main.py", "Sum/main.py"]), "dan solves [0], nobody leaves");
    assert_eq!(table(1, &["candies/ana.py"]), "ana.py solves [0]");
    assert_eq!(table(0, &["dan/valley.py"]), "dan solves [0]");
}

#[test]
fn a_number_tells_two_of_one_name_apart() {
    let files = ["x_1_901_sum.py", "x_2_902_sum.py", "x_LATE_1_903_candies.py", "y_3_904_sum.py"];
    let expected = "x (1) solves [1], x (2) solves [1], x (1) solves [0], y solves [1]";
    assert_eq!(table(2, &files), expected);
}

#[test]
fn a_file_that_a_solution_uses_is_a_helper() {
    for (user, helper) in [
        ("sum.py<import os, util as u", "util.py"),
        ("sum.py<try: from util import *", "util.py"),
        ("sum.py<from lib import (x, # first\r\n util)", "lib/util.py"),
        ("sum.py<import lib.more", "lib/__init__.py"),
        ("sum/main.py<import util", "util.py<if __name__ == '__main__': pass"),
        ("sum/main.py<import util", "sum/util.py"),
        ("sum.cpp<# include \"../dan/../util.cpp\"", "dan/util.cpp"),
        ("sum.rs<pub mod util;", "util/mod.rs"),
        ("sum.rs<#[path = \"u.rs\"] mod util;", "u.rs"),
    ] {
        let files = [&*format!("dan/{user}"), &format!("dan/{helper}")];
        assert_eq!(table(2, &files), "dan solves [1], dan helps", "{user}");
    }
    let chain = ["dan/sum.c<#include \"u.h\"", "dan/u.h<#include \"u.c\"", "dan/u.c"];
    assert_eq!(table(2, &chain), "dan solves [1], dan helps, dan helps");
}

#[test]
fn no_solution_is_lost_as_a_helper() {
    let both = "dan solves [0], dan solves [0]";
    for (given, files, expected) in [
        (2, ["dan/candies.py<import sum", "dan/sum.py"], "dan solves [0], dan solves [1]"),
        (2, ["dan/candies.py<import x", "dan/sum/x.py"], "dan solves [0], dan solves [1]"),
        (2, ["dan/sum.py<# import x", "dan/x.py"], "dan solves [1], dan may solve [0, 1]"),
        (2, ["dan/sum.py<import x", "eva/x.py"], "dan solves [1], eva may solve [0, 1]"),
        (2, ["y_1_901_sum.py<import x", "y_1_902_x.py"], "y may solve [1], y helps"),
        (1, ["dan/x.py<import y", "dan/y.py<import x"], both),
        (1, ["dan/random.py<import random", "dan/y.py"], both),
        (1, ["dan/test.py<import x", "dan/x.py<def main(): pass"], both),
    ] {
        assert_eq!(table(given, &files), expected, "{files:?}");
    }
}

/// A file's name, the problems that it may solve, and whether it can be graded.
const HANDED_IN: [(&str, &[usize], bool); 13] = [
    ("candies.py", &[0], true),
    ("Candies2.cpp", &[0], true),
    ("sum.c", &[1], true),
    ("a.rs", &[1], true),
    ("main.cpp", &[0, 1], false),
    ("Main.java", &[0, 1], false),
    ("Candies.java", &[0], false),
    ("sum.txt", &[1], false),
    ("all.zip", &[0, 1], false),
    ("valley.py", &[], false),
    ("sum.in", &[], false),
    ("candies.pdf", &[], false),
    ("candies.py.bak", &[], false),
];

#[test]
fn no_pupil_vanishes_none_is_invented_and_no_score_is_firm_beside_a_file_that_might_raise_it() {
    for seed in 0..500 {
        let mut rng = Rng::with_seed(seed);
        // For each path: its pupil if that can be known, its problems, and its score if it has one.
        let mut truth: BTreeMap<String, _> = BTreeMap::new();
        for (number, pupil) in ["ana", "ben", "cid", "dan"].into_iter().enumerate() {
            let layout = rng.usize(..6);
            for _ in 0..rng.usize(..5) {
                let (file, problems, is_graded) = rng.choice(HANDED_IN).unwrap();
                let path = match layout {
                    0 => format!("{pupil}/{file}"),
                    1 => format!("{pupil}/src/{file}"),
                    2 => format!("{pupil}_{number}_assignsubmission_file_{file}"),
                    3 => format!("{pupil}_{number}_{}_{file}", rng.u32(100..999)),
                    4 => format!("{pupil}_{file}"),
                    _ => format!("{pupil}-{file}"),
                };
                let score = rng.choice([None, Some(0.0), Some(50.0), Some(100.0)]).unwrap();
                let score = score.filter(|_| is_graded);
                truth.insert(path, ((layout < 4).then_some(pupil), problems, score));
            }
        }
        let mut paths = Vec::from_iter(truth.keys());
        rng.shuffle(&mut paths);
        let listing = listing(&paths);
        let roster = Roster::of(&listing, &names(2));
        let scores: Scores =
            truth.iter().map(|(path, it)| (Path::new(path), it.2.ok_or("FAIL"))).collect();
        let ranking = Ranking::of(&roster, &names(2), vec![100.0; 2], &scores);

        let mut ranked = Vec::from_iter(ranking.standings.iter().map(|it| &*it.pupil.name));
        ranked.sort();
        let pupils = BTreeSet::from_iter(truth.values().filter_map(|it| it.0));
        assert_eq!(ranked, Vec::from_iter(pupils), "{truth:#?}");
        let has_stray = truth.values().any(|it| it.0.is_none() && !it.1.is_empty());
        assert_eq!(ranking.strays.is_some(), has_stray, "{truth:#?}");
        for standing in &ranking.standings {
            let mut is_firm = true;
            for (problem, &score) in standing.scores.iter().enumerate() {
                let own = truth.values().filter(|it| it.0 == Some(&standing.pupil.name));
                let own = Vec::from_iter(own.filter(|it| it.1.contains(&problem)).map(|it| it.2));
                let best = own.iter().flatten().copied().fold(0.0, f64::max);
                let may_rise = best < 100.0 && own.contains(&None);
                assert_eq!(score, Some(best).filter(|_| best > 0.0 || !may_rise), "{truth:#?}");
                is_firm &= !may_rise;
            }
            assert_eq!(standing.is_complete(), is_firm, "{truth:#?}");
            let ahead = ranking.standings.iter().filter(|other| other.total > standing.total);
            assert_eq!(standing.place, standing.total.map(|_| ahead.count() + 1), "{truth:#?}");
        }
    }
}
