//! Several problems at once: which file is for which, the ranking, and the workbook.

use crate::common::{call, problems, replay, rows, write};
use calamine::{open_workbook, Data, Reader, Xlsx};
use std::fs;
use tempfile::TempDir;

const ALL: &str = "grade good-sequences cokolade prahova-valley c --tests t";
pub const TWO: &str = "grade good-sequences cokolade --tests t";
pub const SEQUENCE: &str = "print(14)";
pub const COKOLADE: &str = "print(1)";

/// A test for each problem. Their answers are 14, 1 and 1, and they can earn 81, 100 and 75.
pub fn contest(files: &[(&str, &str)]) -> TempDir {
    let tests = [
        ("t/good-sequences/1.in", "1\n7\n"),
        ("t/good-sequences/1.out", "14\n"),
        ("t/cokolade/1.in", "1\n5\n"),
        ("t/cokolade/1.out", "1\n"),
        ("t/prahova-valley/1.in", "1\n2\n"),
        ("t/prahova-valley/1.out", "1\n"),
    ];
    problems(&[&tests, files].concat())
}

/// The files in the table that follows a `title`.
fn files_of(text: &str, title: &str) -> Vec<String> {
    let table = text.split_once(&format!("{title}: 60 s")).expect(text).1;
    rows(table).iter().map(|row| row.split(' ').next().unwrap().into()).collect()
}

pub fn ranking(text: &str) -> Vec<String> {
    rows(text.split_once("\nranking\n").expect(text).1)
}

#[test]
fn each_file_is_graded_for_its_problem_and_the_best_counts() {
    let home = contest(&[
        ("c/ana/sequence.py", "print(14)"),
        ("c/ana/ČOKOLADE_v1.py", "print(2)"),
        ("c/ana/C\u{30C}okolade_v2.py", "print(1)"),
        ("c/ben/GoodSequences2.py", "print(14)"),
        ("c/ben/prahova/src/main.py", "print(1)"),
        ("c/ben/prahova/myCokoladefinal.py", "print(1)"),
        ("c/prahovan/cokolade.py", "print(2)"),
        ("c/dan/.keep", ""),
        ("c/notes.txt", ""),
        ("c/__MACOSX/._ana", ""),
    ]);
    let (code, text) = call(&home, ALL);
    assert_eq!(files_of(&text, "good-sequences"), ["c/ana/sequence.py", "c/ben/GoodSequences2.py"]);
    assert_eq!(files_of(&text, "cokolade").len(), 4);
    assert_eq!(files_of(&text, "prahova-valley"), ["c/ben/prahova/src/main.py"]);
    let expected = ["ben 81 100 75 256", "ana 81 100 0 181", "dan 0 0 0 0", "prahovan 0 0 0 0"];
    assert_eq!((code, ranking(&text)), (0, expected.map(String::from).into()), "{text}");
    assert!(text.contains("note: cokolade: these subtasks are hardly tested"), "{text}");
    let line = text.lines().find(|line| line.contains("check.sh")).unwrap();
    assert!(replay(&home, line).1.contains("expected 1, found 2"), "{line}");
}

#[test]
fn a_score_that_is_not_known_is_not_0() {
    let home = contest(&[
        ("c/cid/cokolade.py", "print(1)"),
        ("c/cid/Prahova.java", ""),
        ("c/dan.zip", ""),
        ("c/eva/all.zip", ""),
    ]);
    let (code, text) = call(&home, &format!("{ALL} --csv all.csv"));
    let expected = ["cid 0 100 - 100 incomplete", "eva - - - - incomplete"];
    assert_eq!((code, ranking(&text)), (1, expected.map(String::from).into()), "{text}");
    assert!(text.contains("nothing tells whose they are: c/dan.zip\n"), "{text}");
    let csv = fs::read_to_string(home.path().join("all.csv")).unwrap();
    let start = "\u{FEFF}pupil,good-sequences,cokolade,prahova-valley,total,remark\n\
                 cid,0,100,,100,\"incomplete: c/cid/Prahova.java: not graded";
    assert!(csv.starts_with(start) && csv.contains("unpack the archive, and then remove"), "{csv}");
    assert!(csv.contains("\n,,,,,\"not in the ranking, as nothing tells whose they are: c/dan"));
}

#[test]
fn with_one_name_only_a_file_for_another_problem_is_passed_over() {
    let home = contest(&[
        ("c/ana/main.py", "print(1)"),
        ("c/ana/sequence.py", "print(14)"),
        ("c/ben/prahova/main.py", "print(1)"),
        ("c/good-sequences.py", "print(14)"),
    ]);
    let (code, text) = call(&home, "grade cokolade c --tests t/cokolade");
    let expected =
        ["c/ana/main.py AC AC AC AC 100", "c/ben not graded: it holds no file for cokolade"];
    assert_eq!((code, rows(&text)), (0, expected.map(String::from).into()), "{text}");
    assert!(
        text.contains("are skipped: c/ana/sequence.py, c/ben/prahova/main.py, c/good-s"),
        "{text}"
    );

    let text = call(&home, "grade cokolade c/ana/sequence.py --tests t/cokolade").1;
    assert_eq!(files_of(&text, "cokolade"), ["c/ana/sequence.py"]);
    // A variant is no other problem.
    let text = call(&home, "grade good-sequences-boi c --tests t/good-sequences").1;
    assert!(
        files_of(&text, "good-sequences-boi").contains(&"c/good-sequences.py".into()),
        "{text}"
    );
}

#[test]
fn a_word_is_a_name_unless_it_comes_last() {
    let home = contest(&[("cokolade/a/cokolade.py", "print(1)")]);
    for (words, code, part) in [
        ("cokolade cokolade --tests t/cokolade", 0, "cokolade/a/cokolade.py   AC"),
        ("prahova-valley cokolade cokolade --tests t", 0, "\nranking\n"),
        ("cokolade prahova cokolade", 2, "there is no prahova: the NAMEs are"),
        ("cokolade prahova-valley", 2, "give a source file"),
        ("prahova-valley prahova-valley cokolade", 2, "given twice"),
        ("cokolade good-sequences-boi cokolade --tests t", 1, "cannot read t/good-sequences-boi"),
    ] {
        let (found, text) = call(&home, &format!("grade {words}"));
        assert!(found == code && text.contains(part), "{words}: {found}, {text}");
    }
}

#[test]
fn helpers_environments_and_downloads_leave_every_total_whole() {
    let home = contest(&[
        ("c/ana/cokolade.py", "import util"),
        ("c/ana/util.py", COKOLADE),
        ("c/ana/sequence.pdf", ""),
        ("c/eva/pyvenv.cfg", ""),
        ("c/eva/lib/python3.11/abc.py", ""),
        ("c/eva/scripts/sequence.py", SEQUENCE),
        ("c/eva/scripts/activate_this.py", ""),
        ("c/Iva Horvat_4711_assignsubmission_file_cokolade.py", COKOLADE),
        ("c/Iva Horvat_4711_assignsubmission_file_sequence.py", SEQUENCE),
        ("c/kosjan_4713_9001_cokolade.py", COKOLADE),
        ("c/kosjan_LATE_4713_9002_sequence.py", SEQUENCE),
    ]);
    let expected = [
        "Iva Horvat 81 100 181",
        "kosjan 81 100 181",
        "ana 0 100 100",
        "eva 81 0 81 not read: the parts of a virtual environment in eva",
    ];
    // A folder that two paths lead to is read once, as a part of the class.
    let (code, text) = call(&home, &format!("{TWO} c/ana c ./c"));
    assert_eq!((code, ranking(&text)), (0, expected.map(String::from).into()), "{text}");

    for (pupil, line) in
        [("ana/", expected[2]), ("'Iva Horvat'", expected[0]), ("'iva HORVAT'", expected[0])]
    {
        let (code, text) = call(&home, &format!("{TWO} c --pupil {pupil}"));
        assert!(code == 0 && ranking(&text) == [line] && !text.contains("eva"), "{text}");
    }
    let (code, text) = call(&home, &format!("{TWO} c --pupil bob"));
    assert!(code == 2 && text.contains("no pupil bob: the pupils are Iva Horvat, "), "{text}");
}

#[test]
fn a_file_of_no_known_pupil_is_graded_and_stays_out_of_the_ranking() {
    let home = contest(&[
        ("c/ana/cokolade.py", COKOLADE),
        ("c/ana/Sequence/main.py", SEQUENCE),
        ("c/ben/cokolade.py", COKOLADE),
        ("c/ben_sequence.py", SEQUENCE),
        ("c/cokolade/cid.py", COKOLADE),
    ]);
    let (code, text) = call(&home, &format!("{TWO} c"));
    assert_eq!(ranking(&text), ["ana 81 100 181", "ben - 100 100 incomplete"], "{text}");
    assert_eq!(files_of(&text, "cokolade").last().unwrap(), "c/cokolade/cid.py");
    assert!(code == 1 && text.contains("are: c/ben_sequence.py, c/cokolade/cid.py\n"), "{text}");

    for folders in ["c/ana", "c/cokolade"] {
        let (code, text) = call(&home, &format!("{TWO} {folders}"));
        assert!(code == 1 && ranking(&text).is_empty() && text.contains("--pupil"), "{text}");
        assert_eq!(files_of(&text, "cokolade").len(), 1, "{text}");
    }
    let (code, text) = call(&home, "grade cokolade c/ana --tests t/cokolade");
    assert_eq!(
        (code, rows(&text)),
        (0, vec!["c/ana/cokolade.py AC AC AC AC 100".into()]),
        "{text}"
    );
    // The folder of the tests is no pupil either.
    write(&home.path().join("dan/cokolade.py"), COKOLADE);
    fs::remove_dir_all(home.path().join("c")).unwrap();
    let text = call(&home, &format!("{TWO} . --pupil t")).1;
    assert!(text.contains("there is no pupil t: ") && text.contains("dan"), "{text}");
}

#[test]
fn a_problem_may_get_more_names_for_one_run() {
    let home =
        contest(&[("c/ana/A.py", SEQUENCE), ("c/ana/b.py", COKOLADE), ("c/ben/p2.py", COKOLADE)]);
    let (code, text) = call(&home, "grade a=good-sequences b=cokolade p2=cokolade c --tests t");
    assert!(code == 0 && ranking(&text) == ["ana 81 100 181", "ben 0 100 100"], "{text}");
    for (names, part) in [
        ("a=good-sequences a=cokolade", "a is a name of good-sequences"),
        ("sequence=cokolade", "sequence is a name of good-sequences"),
        ("=cokolade", "needs a letter"),
        ("cokolade a=sequence", "there is no sequence"),
    ] {
        let (code, text) = call(&home, &format!("grade {names} c --tests t"));
        assert!(code == 2 && text.contains(part), "{text}");
    }
}

#[test]
fn another_reader_finds_numbers_text_and_formulas_in_the_workbook() {
    let home = contest(&[
        ("c/007/cokolade.py", ""),
        ("c/007/cokolade2.py", COKOLADE),
        ("c/=1+1/cokolade.py", ""),
        ("c/ana/cokolade.py", COKOLADE),
        ("c/李小龙/Main.java", ""),
        ("c/my_cokolade.py", COKOLADE),
    ]);
    call(&home, &format!("{ALL} --xlsx all.xlsx"));
    let mut book: Xlsx<_> = open_workbook(home.path().join("all.xlsx")).unwrap();
    assert_eq!(book.sheet_names(), ["ranking", "good-sequences", "cokolade", "prahova-valley"]);
    let formulas = book.worksheet_formula("ranking").unwrap();
    assert_eq!(formulas.get_value((2, 5)).unwrap(), "SUM(C3:E3)");
    assert!(formulas.used_cells().all(|(_, column, _)| column == 0 || column == 5));
    let mut lines = |sheet: &str| -> Vec<String> {
        let cell = |cell: &Data| match cell {
            Data::String(text) if !text.is_empty() => format!("'{text}"),
            other => other.to_string(),
        };
        let range = book.worksheet_range(sheet).unwrap();
        range.rows().map(|cells| Vec::from_iter(cells.iter().map(cell)).join("|")).collect()
    };
    let ranking = lines("ranking");
    let expected = [
        "'place|'pupil|'good-sequences|'cokolade|'prahova-valley|'total|'remark",
        "|'points|81|100|75|256|",
        "1|'007|0|100|0|100|",
        "1|'ana|0|100|0|100|",
        "3|'=1+1|0|0|0|0|",
    ];
    assert_eq!(ranking[..5], expected);
    assert!(ranking[5].starts_with("|'李小龙|||||'incomplete: c/李小龙/Main.java"), "{ranking:?}");
    assert!(ranking[6].contains("whose they are: c/my_cokolade.py\n"), "{ranking:?}");
    let table = lines("cokolade");
    assert!(
        table[0].ends_with("'subtask 4|'score|'first failure|'likely mistake|'of several"),
        "{table:?}"
    );
    assert_eq!(table[1], "'points||10|15|25|50|100|||");
    assert!(
        table[2].contains("|0|'WA on 1.in: ") && table[2].contains("--files NAME"),
        "{table:?}"
    );
    assert_eq!(table[3], "'007|'c/007/cokolade2.py|'AC|'AC|'AC|'AC|100|||'counted");
    assert_eq!(table.concat().matches("counted").count(), 1, "{table:?}");
}

#[test]
fn a_sheet_is_named_for_its_tests_as_far_as_excel_allows() {
    let long = "x".repeat(40);
    for (tests, name) in [
        ("my/tests/", "tests"),
        ("History", "History (2)"),
        ("Ranking", "Ranking (2)"),
        ("round[1]", "round_1_"),
        (&long, &long[..31]),
    ] {
        let files = ["in", "out"].map(|ending| format!("{tests}/1.{ending}"));
        let home = contest(&[(&files[0], ""), (&files[1], "1"), ("ana.py", COKOLADE)]);
        assert_eq!(call(&home, &format!("grade ana.py --tests {tests} --xlsx s.xlsx")).0, 0);
        let book: Xlsx<_> = open_workbook(home.path().join("s.xlsx")).unwrap();
        assert_eq!(book.sheet_names(), ["ranking", name]);
    }
}
