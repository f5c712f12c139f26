//! The known-wrong solutions: the test data catches each, the judge names each, and the reference
//! reviews each.

use crate::checkout::Checkout;
use crate::common::{
    call, command_in, compile, example, install, outcome, problems, project_file, replaced, replay,
    stored_files, textbook, write, PATIENT, XTASK,
};
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use tempfile::TempDir;

/// A home with the stored cases of a NAME and none that are generated, and the crate's `./wrong`.
pub fn home_of(krate: &str, name: &str) -> TempDir {
    let home = problems(&[]);
    stored_files(name).iter().for_each(|(path, text)| write(&home.path().join(path), text));
    install(&example(krate, "wrong"), &home.path().join("wrong"));
    home
}

struct Lesson {
    name: String,
    section: String,
    cause: String,
    case: String,
}

fn lessons(home: &TempDir, flag: Option<&str>) -> Vec<Lesson> {
    let list =
        |arguments: &[&str]| outcome(Command::new(home.path().join("wrong")).args(arguments)).1;
    let lesson = |(case, cause): (&str, &str)| {
        let (name, case) = case.split_once(' ').unwrap();
        let (section, cause) =
            cause.strip_prefix(&format!("{name}\t")).unwrap().split_once('\t').unwrap();
        Lesson {
            name: name.into(),
            section: section.into(),
            cause: cause.into(),
            case: case.into(),
        }
    };
    let causes = list(&Vec::from_iter(["--causes"].into_iter().chain(flag)));
    list(&[]).lines().zip(causes.lines()).map(lesson).collect()
}

/// The first line of a stress test. Shrinking takes long, so the run is ended there.
fn first_line_of_stress(home: &TempDir, name: &str, command: &str) -> String {
    // Larger inputs would only slow the test.
    let most = if name == "cokolade" { "100" } else { "400" };
    let mut tool = command_in(home.path(), XTASK);
    tool.args(["stress", name, "--cases", "240", "--max-n", most, "--run", command]).args(PATIENT);
    tool.stdout(Stdio::piped()).stderr(Stdio::null());
    let mut tool = tool.spawn().unwrap();
    let line = BufReader::new(tool.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    tool.kill().and_then(|()| tool.wait()).unwrap();
    line
}

/// Each NAME with its crate, and the flag that its programs take.
const NAMES: [(&str, &str, Option<&str>); 4] = [
    ("cokolade", "cokolade", None),
    ("good-sequences", "good-sequences", None),
    ("good-sequences", "good-sequences-boi", Some("--boi")),
    ("prahova-valley", "prahova-valley", None),
];

/// The first `count` mistakes each fail their stored case, are named as themselves alone, and fail
/// a stress test.
fn assert_caught_and_named((krate, name, flag): (&str, &str, Option<&str>), count: usize) {
    let home = home_of(krate, name);
    let lessons = lessons(&home, flag);
    assert!(lessons.len() >= 12, "{krate}");
    let cases = stored_files(name).len() / 2;
    for Lesson { name: mistake, section, cause, case } in lessons.iter().take(count) {
        let command = format!("./wrong {mistake} {}", flag.unwrap_or_default());
        let (code, text) = call(&home, &format!("check {name} --run '{command}'"));
        let is_caught =
            |line: &str| line.starts_with("WA") && line.ends_with(&format!(" {case}.in"));
        assert!(code == 1 && text.lines().any(is_caught), "{mistake}: {text}");
        let lines = format!(
            "\nlikely mistake: {cause}.\n     Your output is that of this mistake on all {cases} stored \
             cases. See crates/{krate}/README.md, {section}.\nsubtask 1 "
        );
        assert!(text.contains(&lines) && text.matches("likely").count() == 1, "{mistake}: {text}");

        let line = first_line_of_stress(&home, name, &command);
        assert!(line.starts_with("case ") && line.contains(" fails;"), "{mistake}: {line}");
    }
}

#[test]
fn the_first_of_each_problem_is_caught_and_named() {
    NAMES.into_iter().for_each(|name| assert_caught_and_named(name, 1));
}

#[test]
#[ignore = "it takes a minute; .ci/run does it"]
fn each_is_caught_and_named() {
    std::thread::scope(|scope| {
        for name in NAMES {
            scope.spawn(move || assert_caught_and_named(name, usize::MAX));
        }
    });
}

#[test]
fn the_reference_reviews_the_output_of_each() {
    for (krate, name, flag) in NAMES {
        let home = home_of(krate, name);
        install(&example(krate, "reference"), &home.path().join("reference"));
        let program = |name: &str| Command::new(home.path().join(name));
        for Lesson { name: mistake, case, .. } in lessons(&home, flag) {
            let input = home.path().join(format!("testdata/{name}/{case}.in"));
            let review = |output: PathBuf| {
                outcome(program("reference").args(flag).arg("review").arg(&input).arg(output))
            };
            assert_eq!(review(input.with_extension("out")), (0, String::new()), "{case}");

            let output = home.path().join("output");
            let mut wrong = program("wrong");
            wrong.arg(&mistake).args(flag).stdin(File::open(&input).unwrap());
            assert!(wrong.stdout(File::create(&output).unwrap()).status().unwrap().success());
            let (code, text) = review(output);
            assert!(code == 0 && text.starts_with("Your "), "{mistake}: {text}");
        }
    }
}

/// Each section and case that share a row in the editorial's table of mistakes.
fn sections_and_cases_in_table(krate: &str) -> BTreeSet<(String, String)> {
    let editorial = project_file(&format!("crates/{krate}/README.md"));
    let rows = editorial.split_once("| Mistake | See | Cases |\n|---|---|---|\n").unwrap().1;
    let mut pairs = BTreeSet::new();
    for row in rows.lines() {
        let cells = Vec::from_iter(row.trim_matches('|').split('|').map(str::trim));
        let [_, sections, cases] = cells[..] else { panic!("{krate}: not three cells: {row}") };
        for section in sections.split(", ") {
            for case in cases.split(", ") {
                pairs.insert((section.into(), case.trim_matches('`').into()));
            }
        }
    }
    pairs
}

#[test]
fn the_editorials_tables_cover_each_lesson_and_have_no_stale_row() {
    for krate in ["cokolade", "good-sequences", "prahova-valley"] {
        let lessons = lessons(&home_of(krate, krate), None).into_iter();
        let taught = BTreeSet::from_iter(lessons.map(|lesson| (lesson.section, lesson.case)));
        let listed = sections_and_cases_in_table(krate);
        let differences = Vec::from_iter(taught.symmetric_difference(&listed));
        assert!(differences.is_empty(), "{krate}: only a lesson or only a row has {differences:?}");
    }
}

#[test]
fn a_right_solution_for_the_other_rule_is_told_so() {
    let names = ["good-sequences", "good-sequences-boi"];
    for [name, other] in [names, [names[1], names[0]]] {
        let command = shlex::try_quote(&textbook(other)).unwrap().into_owned();
        let text = call(&home_of(names[0], name), &format!("check {name} --run {command}")).1;
        assert!(text.contains("likely mistake: v = 1 follows the other rule"), "{text}");
    }
}

const GREEDY: &str = "likely mistake: the greedy answer passes 2^50";

#[test]
fn every_script_names_it_once_from_any_tests_and_keeps_its_last_lines() {
    let home = home_of("prahova-valley", "prahova-valley");
    compile(home.path(), "greedy", &project_file("crates/prahova-valley/steps/3-stack.rs"));
    for ending in ["in", "out"] {
        let text = project_file(&format!("testdata/prahova-valley/multiplier-five.{ending}"));
        write(&home.path().join(format!("mine/1.{ending}")), &text);
    }
    for (line, code, end) in [
        ("check prahova-valley --run ./greedy --fail-fast", 1, " passed, 1 failed\n"),
        ("check prahova-valley --run ./greedy --tests mine", 1, "\n0 passed, 1 failed\n"),
        ("grade prahova-valley greedy.rs", 0, " --time-limit 60\n"),
        ("stress prahova-valley --run ./greedy --max-n 400", 1, " passed, 1 failed\n"),
    ] {
        let (found, text) = call(&home, line);
        assert!(found == code && text.ends_with(end), "{line}: {text}");
        assert!(text.matches(GREEDY).count() == 1 && text.contains(" on all "), "{line}: {text}");
        assert!(text.contains("the contest's tests probably had no such case"), "{line}: {text}");
        if let Some(line) = text.lines().find(|line| line.contains("check.sh")) {
            assert!(replay(&home, line).1.contains("\nWA "), "{line}");
        }
    }
}

#[test]
fn without_strong_evidence_none_is_named() {
    let home = home_of("prahova-valley", "prahova-valley");
    let on_one = |action: &str| {
        format!("cat > in; test $(head -n 1 in) = 1 && {action}; ./wrong greedy < in")
    };
    for command in [
        "true".into(),
        "echo 1".into(),
        // It differs only on a case that both pass, crashes there, or prints nothing there.
        on_one("echo 2 && exit"),
        on_one("exit 3"),
        on_one("exit"),
        // Its tokens are right, and only its layout is wrong.
        format!("{} | tr ' ' '\\n'", textbook("prahova-valley")),
    ] {
        let command = shlex::try_quote(&command).unwrap();
        let text = call(&home, &format!("check prahova-valley --run {command}")).1;
        assert!(text.contains("\nWA ") && !text.contains("likely"), "{command}: {text}");
    }
    // Without this case, two mistakes match.
    fs::remove_file(home.path().join("testdata/prahova-valley/greedy-far-above.in")).unwrap();
    let text = call(&home, "check prahova-valley --run './wrong greedy'").1;
    assert!(text.contains("\nWA ") && !text.contains("likely"), "{text}");
}

#[test]
fn a_case_that_the_solution_does_not_finish_is_left_out_but_not_most_cases() {
    let home = home_of("prahova-valley", "prahova-valley");
    let check = |is_too_large: &str| {
        let hog = "dd if=/dev/zero of=/dev/null bs=41943040 count=1";
        let command =
            format!("cat > in; test $(head -n 1 in) {is_too_large} && {hog}; ./wrong greedy < in");
        call(&home, &format!("check prahova-valley --memory-limit 32 --run '{command}'")).1
    };
    let text = check("-gt 200");
    assert!(text.contains(GREEDY) && text.contains(" stored cases that it finishes"), "{text}");
    let text = check("-ne 103");
    assert!(text.contains("\nWA ") && !text.contains("likely"), "{text}");
}

#[test]
fn the_further_runs_spoil_no_test_of_the_users() {
    let home = home_of("prahova-valley", "prahova-valley");
    write(&home.path().join("mine/1.in"), "2\n2 3\n");
    write(&home.path().join("mine/1.out"), "2 1\n");
    let command = "test $(head -n 1) = 2 || echo spoilt > mine/1.out; echo 1";
    let text = call(&home, &format!("check prahova-valley --tests mine --run '{command}'")).1;
    assert!(text.contains("is restored") && text.contains("\nWA "), "{text}");
    assert_eq!(fs::read_to_string(home.path().join("mine/1.out")).unwrap(), "2 1\n");
}

#[test]
fn a_users_lesson_is_named_in_plain_text_and_a_broken_program_changes_nothing() {
    let checkout = Checkout::fresh();
    checkout.add_problem("probe", "fn main() {}", "1 5", "5\n");
    let dependency = "[dev-dependencies]\nreference-kit.workspace = true\n[dependencies]";
    checkout.edit("crates/probe/Cargo.toml", "[dependencies]", dependency);
    let check =
        |answer: u8| checkout.run(&format!("check probe --time-limit 60 --run 'echo {answer}'"));
    let is_plain = |(code, text): (i32, String)| {
        code == 1 && text.ends_with("found:    [6]\n0 passed, 1 failed\n")
    };
    assert!(is_plain(check(6)));

    let file = "crates/probe/examples/probe-wrong.rs";
    let program = r#"use reference_kit::mistakes::{self, Lesson};
        fn main() -> std::process::ExitCode {
            let solve = |v: &[u64]| vec![v[0] as i64 + 1];
            let cause = "it is\toff by one";
            mistakes::teach(&[Lesson { name: "more", cause, section: "", case: "sample-1", solve }], ' ')
        }"#;
    checkout.write(file, program);
    let text = check(6).1;
    let line = "\nlikely mistake: it is\\toff by one.\n";
    assert!(text.contains(line) && !text.contains("See crates"), "{text}");

    checkout.write(file, &replaced(program, "v[0]", "v[9]"));
    assert!(is_plain(check(6)));
    checkout.write(file, "it does not compile");
    assert!(is_plain(check(6)));
    // Without a WA, it is not even built.
    let (code, text) = check(5);
    assert!(code == 0 && !text.contains("error"), "{text}");
}
