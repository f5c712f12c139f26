//! Several problems at once: which file is for which, the ranking, and the workbook.

use crate::common::{call, problems, replay, rows};
use calamine::{open_workbook, Data, Reader, Xlsx};
use std::fs;
use tempfile::TempDir;

const ALL: &str = "grade good-sequences cokolade prahova-valley c --tests t";

/// A test for each problem. Their answers are 14, 1 and 1, and they can earn 81, 100 and 75.
fn contest(files: &[(&str, &str)]) -> TempDir {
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

fn ranking(text: &str) -> Vec<String> {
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
        ("c/prahova/cokolade.py", "print(2)"),
        ("c/dan/.keep", ""),
        ("c/notes.txt", ""),
        ("c/__MACOSX/._ana", ""),
    ]);
    let (code, text) = call(&home, ALL);
    assert_eq!(files_of(&text, "good-sequences"), ["c/ana/sequence.py", "c/ben/GoodSequences2.py"]);
    assert_eq!(files_of(&text, "cokolade").len(), 4);
    assert_eq!(files_of(&text, "prahova-valley"), ["c/ben/prahova/src/main.py"]);
    let expected = ["ben 81 100 75 256", "ana 81 100 0 181", "dan 0 0 0 0", "prahova 0 0 0 0"];
    assert_eq!((code, ranking(&text)), (0, expected.map(String::from).into()), "{text}");
    assert!(text.contains("note: cokolade: these subtasks have no case"), "{text}");
    let line = text.lines().find(|line| line.contains("check.sh")).unwrap();
    assert!(replay(&home, line).1.contains("expected 1, found 2"), "{line}");
}

#[test]
fn nothing_is_guessed_and_a_score_that_is_not_known_is_not_0() {
    let home = contest(&[
        ("c/ana/cokolade.py", "print(1)"),
        ("c/ana/main.py", "print(1)"),
        ("c/ben/cokolade_prahova.py", "print(1)"),
        ("c/cid/cokolade.py", "print(1)"),
        ("c/cid/Prahova.java", ""),
        ("c/dan.zip", ""),
        ("c/eva/consequence.py", "print(14)"),
    ]);
    let (code, text) = call(&home, &format!("{ALL} --csv all.csv"));
    let expected = [
        "ana - 100 - 100 incomplete",
        "cid 0 100 - 100 incomplete",
        "ben - - - - incomplete",
        "dan.zip - - - - incomplete",
        "eva - - - - incomplete",
    ];
    assert_eq!((code, ranking(&text)), (1, expected.map(String::from).into()), "{text}");
    for part in ["it names no problem; put just one of", "it names cokolade and prahova-valley; "] {
        assert!(text.contains(&format!("not graded: {part}")), "{text}");
    }
    let csv = fs::read_to_string(home.path().join("all.csv")).unwrap();
    let start = "\u{FEFF}pupil,good-sequences,cokolade,prahova-valley,total,remark\n\
                 ana,,100,,100,\"incomplete: c/ana/main.py: not graded";
    assert!(csv.starts_with(start), "{csv}");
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
        text.contains("passed over: c/ana/sequence.py, c/ben/prahova/main.py, c/good-s"),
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
fn another_reader_finds_numbers_and_text_in_the_workbook() {
    let home = contest(&[
        ("c/007/cokolade.py", "print(1)"),
        ("c/=1+1/cokolade.py", ""),
        ("c/李小龙/main.py", ""),
    ]);
    call(&home, &format!("{ALL} --xlsx all.xlsx"));
    let mut book: Xlsx<_> = open_workbook(home.path().join("all.xlsx")).unwrap();
    assert_eq!(book.sheet_names(), ["ranking", "good-sequences", "cokolade", "prahova-valley"]);
    assert!(book.worksheet_formula("ranking").unwrap().is_empty());
    let mut lines = |sheet: &str| -> Vec<String> {
        let cell = |cell: &Data| match cell {
            Data::String(text) => format!("'{text}"),
            other => other.to_string(),
        };
        let range = book.worksheet_range(sheet).unwrap();
        range.rows().map(|cells| Vec::from_iter(cells.iter().map(cell)).join("|")).collect()
    };
    let ranking = lines("ranking");
    let expected = [
        "'pupil|'good-sequences|'cokolade|'prahova-valley|'total|'remark",
        "'points|81|100|75|256|",
        "'007|0|100|0|100|",
        "'=1+1|0|0|0|0|",
    ];
    assert_eq!(ranking[..4], expected);
    assert!(ranking[4].starts_with("'李小龙|||||'incomplete: c/李小龙/main.py"), "{ranking:?}");
    let table = lines("cokolade");
    assert!(table[0].ends_with("'subtask 4|'score|'first failure|'likely mistake"), "{table:?}");
    assert_eq!(
        table[1..3],
        ["'points||10|15|25|50|100||", "'007|'c/007/cokolade.py|'AC|'AC|'AC|'AC|100||"]
    );
    assert!(
        table[3].contains("|0|'WA on 1.in: ") && table[3].contains("--files NAME"),
        "{table:?}"
    );
}
