//! The files that options name: `--csv`, `--xlsx` and `--chart`.

use crate::common::{call, class, eventually, files, folder, shell, xtask, RIGHT, XTASK};
use std::fs;
use std::os::unix::{fs::symlink, process::CommandExt};
use std::process::{Command, Stdio};
use tempfile::TempDir;

fn read(home: &TempDir, file: &str) -> String {
    String::from_utf8_lossy(&fs::read(home.path().join(file)).unwrap()).into()
}

#[test]
fn the_csv_has_each_row_and_opens_as_text() {
    let home = class(&[
        ("Li, Wei.py", RIGHT),
        ("Čedo/a.py", "print(4)"),
        ("Čedo/Main.java", "class Main {}"),
        ("=1+1.py", RIGHT),
        ("@a.py", RIGHT),
    ]);
    let expected = "\u{FEFF}file,subtask 1,score,first failure,pupil,likely mistake
\"Li, Wei.py\",AC,100,,\"Li, Wei.py\",
Čedo/Main.java,,,\"not graded: it is not a .cpp, .c, .rs or .py file\",Main.java,
Čedo/a.py,WA,0,\"WA on sum.in: token 1: expected 3, found 4; 1 of 1 tokens differ\",a.py,
'=1+1.py,AC,100,,'=1+1.py,
'@a.py,AC,100,,'@a.py,
";
    let grade = |csv: &str| {
        call(&home, &format!("grade 'Li, Wei.py' Čedo =1+1.py @a.py --tests sum.in --csv {csv}"))
    };
    // The second time, the file of the first is replaced, and is nobody's.
    for csv in ["scores", "scores", "Čedo/scores.csv", "Čedo/scores.csv"] {
        assert_eq!(grade(csv).0, 0);
        assert_eq!(fs::read_to_string(home.path().join(csv)).unwrap(), expected);
    }
    for (csv, code) in
        [("@a.py", 2), ("sum.out", 2), ("Čedo/Main.java", 2), ("gone/scores.csv", 1), ("Čedo", 1)]
    {
        let (found, text) = grade(csv);
        assert!(found == code && !text.contains("points"), "{csv}: {text}");
    }
    assert_eq!(fs::read_to_string(home.path().join("@a.py")).unwrap(), RIGHT);

    symlink("z.csv", home.path().join("link")).unwrap();
    fs::hard_link(home.path().join("scores"), home.path().join("twin")).unwrap();
    for both in ["./z.csv --xlsx z.csv", "Čedo/../z.csv --xlsx link", "scores --xlsx twin"] {
        let (code, text) = grade(both);
        assert!(code == 2 && text.contains("need a file each"), "{both}: {text}");
    }
}

#[test]
fn what_is_replaced_is_kept_and_a_run_that_grades_nothing_replaces_nothing() {
    for ending in ["csv", "xlsx"] {
        let (book, link) = (format!("book.{ending}"), format!("link.{ending}"));
        let home = class(&[("a.py", RIGHT), ("none/Main.java", ""), (&book, "marks")]);
        symlink(&book, home.path().join(&link)).unwrap();
        for words in ["none", "a.py --checker false"] {
            let (code, text) =
                call(&home, &format!("grade {words} --tests sum.in --{ending} {book}"));
            assert!(code == 1 && text.contains(&format!("{book} was not written")), "{text}");
            assert_eq!(read(&home, &book), "marks");
        }
        for file in [&book, &link] {
            fs::write(home.path().join(&book), "marks").unwrap();
            let (code, text) = call(&home, &format!("grade a.py --tests sum.in --{ending} {file}"));
            let kept = text.split_once(" is kept as ").expect(&text).1.lines().next().unwrap();
            assert!(code == 0 && kept.contains("target/replaced/"), "{text}");
            assert!(read(&home, kept) == "marks" && read(&home, &book) != "marks");
        }
        // A link's own name does not make its file a table.
        symlink("a.py", home.path().join(format!("source.{ending}"))).unwrap();
        assert_eq!(
            call(&home, &format!("grade a.py --tests sum.in --{ending} source.{ending}")).0,
            2
        );
        assert_eq!(read(&home, "a.py"), RIGHT);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_folder_that_cannot_be_written_is_refused_at_the_start() {
    for option in ["--csv /proc/scores.csv", "--xlsx /proc/scores.xlsx"] {
        let (code, text) =
            call(&class(&[("a.py", RIGHT)]), &format!("grade a.py --tests sum.in {option}"));
        assert!(code == 1 && text.starts_with("error: cannot write /proc/"), "{text}");
        assert_eq!(text.lines().count(), 1);
    }
}

#[test]
fn the_file_is_written_though_nobody_reads_the_table() {
    let home = class(&[("a.py", RIGHT)]);
    shell(&home, "tool grade a.py --tests sum.in --csv scores.csv | true");
    assert!(read(&home, "scores.csv").contains("\na.py,AC,100,"));
}

#[test]
fn after_ctrl_c_a_line_says_that_the_file_was_not_written() {
    let home =
        class(&[("a.py", "import time\nopen('started', 'w')\ntime.sleep(600)"), ("s.csv", "old")]);
    let mut grade = Command::new(XTASK);
    grade.args(["grade", "a.py", "--tests", "sum.in", "--time-limit", "600", "--csv", "s.csv"]);
    grade.current_dir(&home).env("XTASK_ROOT", home.path()).process_group(0);
    let grade = grade.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    assert!(eventually(|| shell(&home, "find target -name started").1.contains("/started\n")));
    // A test in the background inherits an ignored SIGINT, and the tool treats SIGTERM alike.
    shell(&home, &format!("kill -TERM {}", grade.id()));
    let errors = String::from_utf8(grade.wait_with_output().unwrap().stderr).unwrap();
    assert!(errors.ends_with("\nnote: s.csv was not written\n"), "{errors}");
    assert_eq!(read(&home, "s.csv"), "old");
}

#[test]
fn a_chart_replaces_no_source() {
    let home = folder(&[("mine.cpp", "mine")]);
    symlink("mine.cpp", home.path().join("link.svg")).unwrap();
    for file in ["mine.cpp", "link.svg", "new.png"] {
        let (code, text) = xtask(home.path(), &["bench", "--chart", file]);
        assert!(code == 2 && text.contains("ends in .svg"), "{text}");
    }
    assert_eq!(read(&home, "mine.cpp"), "mine");
}

#[test]
fn a_write_that_fails_halfway_leaves_the_old_file() {
    let home = class(&[("a.py", RIGHT), ("out/plain.xlsx", "old"), ("out/twin.xlsx", "old")]);
    assert_eq!(shell(&home, "cd out; ln twin.xlsx other.xlsx; ln -s plain.xlsx link.xlsx").0, 0);
    for file in ["plain", "link", "twin", "new"] {
        let grade = format!("ulimit -f 4; tool grade a.py --tests sum.in --xlsx out/{file}.xlsx");
        let (code, text) = shell(&home, &grade);
        assert!(code == 1 && text.contains("error: cannot write out/"), "{text}");
    }
    let left = shell(&home, "cd out; ls -A; cat *").1;
    assert_eq!(left, "link.xlsx\nother.xlsx\nplain.xlsx\ntwin.xlsx\noldoldoldold");
}

#[test]
fn a_link_a_mode_and_standard_output_outlast_the_writing() {
    let home = class(&[("a.py", RIGHT), ("plain.csv", ""), ("twin.csv", "")]);
    let line = "chmod 640 plain.csv; ln -s plain.csv link.csv; ln twin.csv other.csv; umask 022
        for file in link.csv twin.csv new.csv /dev/stdout; do
            tool grade a.py --tests sum.in --csv $file | grep -c a.py,AC
        done
        tool grade a.py --tests sum.in --csv /dev/stdout > sent.csv
        grep -c a.py,AC plain.csv other.csv sent.csv; ls -l new.csv plain.csv | cut -c 1-10";
    let expected = "0\n0\n0\n1\nplain.csv:1\nother.csv:1\nsent.csv:1\n-rw-r--r--\n-rw-r-----\n";
    let text = shell(&home, line).1;
    assert!(text.ends_with(expected) && home.path().join("link.csv").is_symlink(), "{text}");
}

#[test]
fn a_name_that_ends_like_a_folders_is_refused_at_the_start() {
    let home = class(&[("a.py", RIGHT), ("notes.txt", "mine"), ("notes.svg", "mine")]);
    symlink("notes.txt/", home.path().join("link")).unwrap();
    let before = files(&home);
    for file in ["notes.txt/", "notes.txt/.", "new/", "link"] {
        for option in ["csv", "xlsx"] {
            let (code, text) = call(&home, &format!("grade a.py --tests sum.in --{option} {file}"));
            assert!(code == 1 && text.starts_with("error: cannot write "), "{file}: {text}");
        }
    }
    for file in ["notes.svg/", "new.svg/"] {
        let (code, text) = xtask(home.path(), &["bench", "--chart", file]);
        assert!(code == 1 && text.starts_with("error: cannot write "), "{file}: {text}");
    }
    assert_eq!(files(&home), before);
}

#[test]
fn a_stream_gets_the_table_after_all_that_it_has_had() {
    let home = class(&[("a.py", RIGHT)]);
    for (file, redirection) in
        [("/dev/stdout", ">>"), ("/dev/stderr", "2>>"), ("/dev/fd/3", "3>>"), ("log", ">>")]
    {
        let grade = format!("tool grade a.py --tests sum.in --csv {file}");
        let (code, text) = shell(&home, &format!("echo old > log; {grade} {redirection} log"));
        let log = read(&home, "log");
        assert!(code == 0 && log.starts_with("old\n") && log.ends_with(",a.py,\n"), "{text}{log}");
    }
    shell(&home, "{ tool grade a.py --tests sum.in --csv /dev/stdout; echo later; } > log");
    let log = read(&home, "log");
    assert!(log.starts_with("sum.in: 60 s") && log.ends_with(",a.py,\nlater\n"), "{log}");
}

#[test]
fn no_path_is_shown_with_a_detour() {
    // Without XTASK_ROOT, the tool knows the checkout from its build.
    let home = class(&[("a.py", "print(4)")]);
    let text = shell(&home, "unset XTASK_ROOT; tool grade a.py --tests sum.in").1;
    assert!(text.contains("/scripts/check.sh") && !text.contains("/../"), "{text}");
}
