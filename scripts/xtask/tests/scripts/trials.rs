//! Where a name does not tell what a file solves, running it does. What cannot be known is marked.

use crate::common::{call, shadow, shell, write};
use crate::contest::{contest, ranking, COKOLADE, SEQUENCE, TWO};
use calamine::{open_workbook, Reader, Xlsx};
use std::fs;
use std::os::unix::fs::symlink;

/// Checks the exit code and the ranking of a class `c`, and gives all text.
#[track_caller]
fn expect(files: &[(&str, &str)], call_line: &str, code: i32, expected: &[&str]) -> String {
    let (found, text) = call(&contest(files), call_line);
    assert!(found == code && ranking(&text) == expected, "exit {found}\n{text}");
    text
}

#[test]
fn a_source_counts_wherever_it_earns_points() {
    let home = contest(&[
        ("c/ana/zad1/main.py", SEQUENCE),
        ("c/ana/zad2/main.py", COKOLADE),
        ("c/ben/main.py", COKOLADE),
        ("c/ben/test.py", "import main\nprint('passed')"),
        ("c/cid/C++/a1/main.py", SEQUENCE),
        ("c/dan/Ivo_C_zad1.py", SEQUENCE),
        ("c/eva/prahova.py", COKOLADE),
        ("c/fay/sequence_cokolade.py", COKOLADE),
        ("c/gus/.vscode/cokolade.py", COKOLADE),
        ("c/gus/.history/sequence.py", SEQUENCE),
    ]);
    let (code, text) =
        call(&home, "grade a=good-sequences c=cokolade c --tests t --csv s.csv --xlsx s.xlsx");
    let both = "zad1/main.py counts for good-sequences; zad2/main.py counts for cokolade";
    let expected = [
        &format!("ana 81 100 181 {both}"),
        "ben 0 100 100 main.py counts for cokolade",
        "eva 0 100 100 prahova.py counts for cokolade",
        "fay 0 100 100 sequence_cokolade.py counts for cokolade",
        "gus 0 100 100",
        "cid 81 0 81",
        "dan 81 0 81 Ivo_C_zad1.py counts for good-sequences",
    ];
    assert!(code == 0 && ranking(&text) == expected, "exit {code}\n{text}");
    let csv = fs::read_to_string(home.path().join("s.csv")).unwrap();
    assert!(csv.contains(&format!("\nana,81,100,181,{both}\n")), "{csv}");
    let mut book: Xlsx<_> = open_workbook(home.path().join("s.xlsx")).unwrap();
    assert_eq!(book.worksheet_range("ranking").unwrap()[(2, 5)], both);
    assert_eq!(book.worksheet_range("other sources").unwrap()[(2, 1)], "c/ben/test.py");
}

#[test]
fn what_earns_nothing_is_shown_and_raises_no_doubt() {
    let files = [
        ("c/ana/cokolade.py", COKOLADE),
        ("c/ana/sequence.py", "print(0)"),
        ("c/ana/sequence.txt", ""),
        ("c/ana/sequence.exe.recipe", ""),
        ("c/ana/hello.py", "print('Hello')"),
        ("c/ana/typo.py", "print("),
        ("c/ana/util.h", ""),
        ("c/ana/notes.txt", ""),
    ];
    let text = expect(&files, &format!("{TWO} c"), 0, &["ana 0 100 100"]);
    let lines = "c/ana/hello.py   it runs, but earns nothing on any problem\nc/ana/typo.py    CE: ";
    assert!(text.contains(lines), "{text}");
}

#[test]
fn what_might_be_a_solution_and_cannot_be_run_is_a_doubt_where_points_are_lacking() {
    let library = Vec::from_iter((0..21).map(|number| format!("c/lea/lib/{number}.py")));
    let mut files = vec![
        ("c/ana/cokolade", COKOLADE),
        ("c/ben/cokolade/solution.txt", COKOLADE),
        ("c/cid/sequence.py", SEQUENCE),
        ("c/cid/cokolade.py", COKOLADE),
        ("c/cid/Main.java", ""),
        ("c/dan_4712_text.html", ""),
        ("c/eva_4713_link.html", ""),
        ("c/fay_4714_9001_cokolade.c", "#include \"util.h\""),
        ("c/fay_4714_9002_util-1.h", ""),
        ("c/gus_4715_9003_cokolade.py", "import cokolade_lib"),
        ("c/gus_4715_9004_cokolade_lib.py", ""),
        ("c/ivo_4716_9005_main.py", ""),
        ("c/lea/cokolade.py", COKOLADE),
    ];
    files.extend(library.iter().map(|path| (&**path, SEQUENCE)));
    let expected = [
        "cid 81 100 181",
        "lea - 100 100 incomplete",
        "ana 0 - - incomplete",
        "ben 0 - - incomplete",
        "dan - - - incomplete",
        "eva - - - incomplete",
        "fay - - - incomplete",
        "gus 0 - - incomplete",
        "ivo - - - incomplete",
    ];
    let text = expect(&files, &format!("{TWO} c"), 1, &expected);
    assert!(text.contains("lea is incomplete: more than 20 sources name no single"), "{text}");

    files.pop();
    let line = "lea 81 100 181 lib/0.py counts for good-sequences";
    expect(&files, &format!("{TWO} c --pupil lea"), 0, &[line]);
    // With one NAME there is no ranking to say it.
    let (code, text) = call(&contest(&files), "grade cokolade c --tests t/cokolade --pupil fay");
    assert!(code == 1 && text.contains("not graded: it lacks a header or a module"), "{text}");
}

#[test]
fn namesakes_are_marked() {
    let files = [
        ("day1/ana/sequence.py", SEQUENCE),
        ("day2/Ana/cokolade.py", COKOLADE),
        ("day2/Iva_1_assignsubmission_file_sequence.py", SEQUENCE),
        ("day2/Iva_2_assignsubmission_file_sequence.py", ""),
    ];
    let expected = [
        "day2/Ana 0 100 100 ambiguous",
        "day1/ana 81 0 81 ambiguous",
        "Iva (1) 81 0 81 ambiguous",
        "Iva (2) 0 0 0 ambiguous",
    ];
    let text = expect(&files, &format!("{TWO} day1 day2"), 1, &expected);
    assert!(text.contains("day1/ana is ambiguous: another row has the same name; if "), "{text}");
}

#[test]
fn what_may_be_a_whole_class_gets_no_place() {
    let home = contest(&[
        ("c/Contest/ana/cokolade.py", COKOLADE),
        ("c/Contest/ben/src/main.py", COKOLADE),
        ("c/Flat/ana_1_901_sequence.py", SEQUENCE),
        ("c/Flat/ben_2_902_sequence.py", SEQUENCE),
        ("c/cid/sequence.py", SEQUENCE),
        ("c/cid/old/sequence.py", SEQUENCE),
        ("c/cid/sequence1/main.py", SEQUENCE),
        ("c/cid/sequence2/main.py", SEQUENCE),
    ]);
    let (code, text) = call(&home, &format!("{TWO} c --xlsx s.xlsx"));
    let expected = ["cid 81 0 81", "Contest 0 100 100 unranked", "Flat 81 0 81 unranked"];
    assert!(code == 1 && ranking(&text) == expected, "exit {code}\n{text}");
    assert!(text.contains("ana and ben/src each earn points on cokolade; if they"), "{text}");
    let mut book: Xlsx<_> = open_workbook(home.path().join("s.xlsx")).unwrap();
    let sheet = book.worksheet_range("ranking").unwrap();
    assert_eq!([2, 3, 4].map(|row| sheet[(row, 0)].to_string()), ["1", "", ""]);
}

#[test]
fn a_file_is_built_once() {
    let home = contest(&[("c/ana/sequence.c", "#include <stdio.h>\nint main() { puts(\"1\"); }")]);
    let logging = shadow(home.path(), "gcc", "echo >> log");
    let text = shell(&home, &format!("{logging} tool {TWO} c --unconfined")).1;
    assert_eq!(ranking(&text), ["ana 0 100 100 sequence.c counts for cokolade"], "{text}");
    assert_eq!(fs::read_to_string(home.path().join("log")).unwrap(), "\n");
}

#[test]
fn links_that_join_again_are_walked_once_and_a_name_may_be_stored_in_parts() {
    let home = contest(&[("c/Z\u{30C}arko/40/cokolade.py", COKOLADE)]);
    for level in 0..40 {
        let folder = home.path().join(format!("c/Z\u{30C}arko/{level}"));
        write(&folder.join(".keep"), "");
        for link in ["left", "right"] {
            symlink(format!("../{}", level + 1), folder.join(link)).unwrap();
        }
    }
    let (code, text) = call(&home, &format!("{TWO} c --pupil \u{17D}arko"));
    assert!(code == 0 && ranking(&text) == ["Z\u{30C}arko 0 100 100"], "exit {code}\n{text}");
}
