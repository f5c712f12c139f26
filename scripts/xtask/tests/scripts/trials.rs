//! Where a name does not tell what a file solves, running it does. What cannot be known is marked.

use crate::common::{call, replaced, replay, rows, shadow, shell, write};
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
        ("c/hal/project/.venv/cokolade.py", "import util"),
        ("c/hal/project/.venv/util.py", COKOLADE),
        ("c/hal/project/.venv/pyvenv.cfg", ""),
        ("c/hal/project/.venv/lib/python3/sequence.py", SEQUENCE),
        ("c/$RECYCLE.BIN/S-1-5/$R12.py", SEQUENCE),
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
        "hal 0 100 100 not read: the parts of a virtual environment in project/.venv",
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
        ("c/ana/sequence.txt", "notes"),
        ("c/ana/sequence.exe.recipe", ""),
        ("c/ana/hello.py", "print('Hello')"),
        ("c/ana/typo.py", "print("),
        ("c/ana/util.h", ""),
        ("c/ana/notes.txt", ""),
    ];
    let text = expect(&files, &format!("{TWO} c"), 0, &["ana 0 100 100"]);
    for lines in [
        "c/ana/hello.py   it earns nothing on any problem; on good-sequences, for example:\n  WA on ",
        "c/ana/typo.py    it does not compile:\n  CE: line 1: SyntaxError",
    ] {
        assert!(text.contains(lines), "{text}");
    }
}

#[test]
fn a_source_that_earns_nothing_gets_its_cause_under_any_name() {
    // It solves both tests of Čokolade, and by chance Prahova's, which comes first.
    let right = "print(*[[], [1], [-1, 1]][int(input())], sep='\\n')";
    let slips = [
        ("prompt", format!("print('N:', end='')\n{right}"), true, "such as \"N:\""),
        ("line", replaced(right, "\\n", " "), true, "only the layout is wrong"),
        ("crash", format!("{right}\n1 / 0"), true, "ZeroDivisionError"),
        ("files", format!("open('cokolade.in')\n{right}"), false, "pass --files NAME"),
        ("module", format!("import gone\n{right}"), false, "No module named 'gone'"),
    ];
    let home = contest(&[
        ("t/cokolade/2.in", "2\n5 5\n"),
        ("t/cokolade/2.out", "-1\n1\n"),
        ("t/prahova-valley/2.in", "2\n2 3\n"),
        ("t/prahova-valley/2.out", "2 1\n"),
    ]);
    for (pupil, source, ..) in &slips {
        write(&home.path().join(format!("c/{pupil}/main.py")), source);
    }
    let (code, text) = call(&home, "grade prahova-valley cokolade c --tests t --xlsx s.xlsx");
    assert!(code == 0 && ranking(&text).iter().all(|line| line.ends_with(" 0 0 0")), "{text}");
    let mut book: Xlsx<_> = open_workbook(home.path().join("s.xlsx")).unwrap();
    let sheet = book.worksheet_range("other sources").unwrap();
    for (pupil, _, is_known, cause) in slips {
        let start = text.split_once(&format!("\nc/{pupil}/main.py ")).expect(&text).1;
        let (first, rest) = start.split_once('\n').unwrap();
        let lines = Vec::from_iter(rest.lines().take_while(|line| line.starts_with("  ")));
        assert_eq!(first.ends_with("comes closest on cokolade:"), is_known, "{text}");
        assert!(lines.len() <= 4 && lines.concat().contains(cause), "{pupil}: {text}");
        assert!(replay(&home, lines.last().unwrap()).1.contains(cause), "{pupil}: {text}");
        let cells = sheet.rows().find(|cells| cells[0] == pupil).unwrap();
        assert!(cells[2].to_string().contains(cause), "{cells:?}");
    }
}

#[test]
fn in_a_download_only_a_helper_that_was_sent_is_a_doubt() {
    let files = [
        ("c/ana_1_901_cokolade.c", "#include <conio.h>"),
        ("c/ana_1_902_util.h", "int x;"),
        ("c/ben_2_903_cokolade.py", "import gone"),
        ("c/ben_2_904_gone_too.py", ""),
        ("c/cid_3_905_main.py", "print(0)"),
        ("c/dan_4_906_cokolade.c", "#include \"lib/util.h\""),
        ("c/dan_4_907_util-1.h", ""),
        ("c/eva_5_908_main.py", "import util"),
        ("c/eva_5_909_util-3f2a8c1e-7b4d-4e9a-8c21-5d6f0a1b2c3d.py", ""),
        ("c/Fay_6_assignsubmission_file_sequence.rs", "mod util; fn main() {}"),
        ("c/Fay_6_assignsubmission_file_util.rs", ""),
        ("c/gus_7_910_sequence.rs", "include!(\"util.rs\");"),
        ("c/gus_7_911_util.rs", ""),
    ];
    let expected = [
        "ana 0 0 0",
        "ben 0 0 0",
        "cid 0 0 0",
        "Fay - 0 - incomplete",
        "dan 0 - - incomplete",
        "eva - - - incomplete",
        "gus - 0 - incomplete",
    ];
    // However long the path is, the compiler's words after it are read.
    let text = expect(&files, &format!("{TWO} {}c", "./".repeat(100)), 1, &expected);
    let footnotes = text.split_once("\nranking\n").unwrap().1;
    assert_eq!(footnotes.matches("which the download has renamed").count(), 4, "{text}");

    let grade = |pupil: &str| {
        call(&contest(&files), &format!("grade cokolade c --tests t/cokolade --pupil {pupil}"))
    };
    let (code, text) = grade("ana");
    assert!(
        code == 0 && text.contains("CE      0\n") && text.contains("conio.h: No such"),
        "{text}"
    );
    let (code, text) = grade("dan");
    assert!(code == 1 && rows(&text)[0] == "c/dan_4_906_cokolade.c CE CE CE CE -", "{text}");
    assert!(
        text.contains("lib/util.h: No such file or directory\n  it needs util.h, which"),
        "{text}"
    );
}

#[test]
fn a_source_that_lacks_its_helper_only_for_large_values_keeps_its_points() {
    let home = contest(&[
        ("t/cokolade/2.in", "1\n100000000\n"),
        ("t/cokolade/2.out", "1\n"),
        ("c/ana_1_901_cokolade.py", "input()\nif int(input()) > 5: import util\nprint(1)"),
        ("c/ana_1_902_util.py", ""),
    ]);
    for (line, expected_code) in [
        ("grade cokolade c --tests t/cokolade", 0),
        ("grade cokolade good-sequences c --tests t", 1),
    ] {
        let (code, text) = call(&home, &format!("{line} --csv s.csv"));
        assert!(code == expected_code, "exit {code}\n{text}");
        assert_eq!(rows(&text)[0], "c/ana_1_901_cokolade.py AC AC AC RE 50", "{text}");
        for said in [text, fs::read_to_string(home.path().join("s.csv")).unwrap()] {
            assert!(said.contains("it needs util.py, which the download has renamed"), "{said}");
        }
    }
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
        ("c/fay/cokolade.cpp17", COKOLADE),
        ("c/gus/cokolade.pdf", "%PDF-1.4"),
        ("c/gus/bin/cokolade", "\x7fELF\0"),
        ("c/gus/cokolade.txt", ""),
        ("c/gus/cokolade/input.txt", "1 5"),
        ("c/hal/cokolade_answer.txt", COKOLADE),
        ("c/lea/cokolade.py", COKOLADE),
    ];
    files.extend(library.iter().map(|path| (&**path, SEQUENCE)));
    let expected = [
        "cid 81 100 181",
        "lea - 100 100 incomplete",
        "gus 0 0 0",
        "ana 0 - - incomplete",
        "ben 0 - - incomplete",
        "dan - - - incomplete",
        "eva - - - incomplete",
        "fay 0 - - incomplete",
        "hal 0 - - incomplete",
    ];
    let text = expect(&files, &format!("{TWO} c"), 1, &expected);
    assert!(text.contains("lea is incomplete: c/lea/lib/0.py, "), "{text}");
    assert!(text.contains(", and 11 more: more than 20 sources name no single"), "{text}");

    files.pop();
    let line = "lea 81 100 181 lib/0.py counts for good-sequences";
    expect(&files, &format!("{TWO} c --pupil lea"), 0, &[line]);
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
fn what_may_be_a_whole_class_keeps_its_place_and_is_marked() {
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
    let expected = ["Contest 0 100 100 ambiguous", "Flat 81 0 81 ambiguous", "cid 81 0 81"];
    assert!(code == 1 && ranking(&text) == expected, "exit {code}\n{text}");
    assert!(text.contains("ana and ben/src each earn points on cokolade; if both"), "{text}");
    let mut book: Xlsx<_> = open_workbook(home.path().join("s.xlsx")).unwrap();
    let sheet = book.worksheet_range("ranking").unwrap();
    assert_eq!([2, 3, 4].map(|row| sheet[(row, 0)].to_string()), ["1", "2", "2"]);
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

#[test]
fn a_pupil_without_a_source_for_some_problem_is_told_what_was_not_read() {
    let late_code = format!("{}\n{COKOLADE}", "1 ".repeat(2000));
    let home = contest(&[
        ("c/ana/zad2.txt", COKOLADE),
        ("c/ana/new/zadatak2", &late_code),
        ("c/ana/sequence.py", SEQUENCE),
        ("c/ana/a.exe", "MZ\0"),
        ("c/ana/a.layout", "<xml>"),
        ("c/ana/empty.txt", "\r\n"),
        ("c/ana/input", "\u{FEFF}2\r\n-1\u{A0}1e-6\r\n"),
        ("c/ben/sequence.py", SEQUENCE),
        ("c/ben/cokolade.py", "print(0)"),
        ("c/ben/notes.txt", "words"),
        ("c/cid/.venv/pyvenv.cfg", ""),
        ("c/cid/.venv/Scripts/main.py", COKOLADE),
        ("c/cid/p/.conda/conda-meta/history", ""),
        ("c/cid/p/.conda/lib/abc.py", ""),
        ("c/dan/cokolade.txt", "1\n5\n"),
        ("c/eva_5_901_New Text Document.txt", COKOLADE),
    ]);
    let (code, text) = call(&home, &format!("{TWO} c --csv s.csv --xlsx s.xlsx"));
    let of_ana = "not read: new/zadatak2, zad2.txt";
    let expected = [
        &format!("ana 81 0 81 {of_ana}"),
        "ben 81 0 81",
        "cid 0 0 0 not read: the parts of a virtual environment in .venv, p/.conda",
        "dan 0 0 0",
        "eva 0 0 0 not read: New Text Document.txt",
    ];
    assert!(code == 0 && ranking(&text) == expected, "exit {code}\n{text}");
    assert!(!text.contains("cokolade.txt") && !text.contains("ana/input"), "{text}");
    let csv = fs::read_to_string(home.path().join("s.csv")).unwrap();
    assert!(csv.contains(&format!("\nana,81,0,81,\"{of_ana}\"\n")), "{csv}");
    let mut book: Xlsx<_> = open_workbook(home.path().join("s.xlsx")).unwrap();
    assert_eq!(book.worksheet_range("ranking").unwrap()[(2, 5)], of_ana);

    let text = call(&home, "grade cokolade c --tests t/cokolade").1;
    assert_eq!(
        rows(&text)[0],
        format!("c/ana not graded: it holds no file for cokolade; {of_ana}")
    );
    let of_cid = "c/cid not graded: its only .cpp, .c, .rs or .py files lie in folders that are \
                  skipped: .venv/Scripts/main.py, p/.conda/lib/abc.py";
    assert!(rows(&text)[2].starts_with(of_cid), "{text}");
}
