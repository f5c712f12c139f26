//! A bundle means what its crate means, or is refused.

use crate::checkout::Checkout;
use std::path::Path;

/// Each file has a function `probe`, and its first line gives the right value.
const PROBES: [&str; 6] = [
    include_str!("probes/byte-string.rs"),
    include_str!("probes/imports.rs"),
    include_str!("probes/macros.rs"),
    include_str!("probes/private-name.rs"),
    include_str!("probes/shadowed-constant.rs"),
    include_str!("probes/tuple-of-one.rs"),
];

const MAIN: &str = "\nfn main() { println!(\"{:?}\", probe()); }\n";

/// The size that a failure names as the least.
fn least_size(checkout: &Checkout, name: &str) -> usize {
    let text =
        checkout.expect(1, &format!("bundle {name} --max-bytes 1"), "--max-bytes allows 1\n");
    text.split_once("it needs ").unwrap().1.split(' ').next().unwrap().parse().unwrap()
}

/// The crate passes its sample, and so does its bundle in the first and the last layout.
fn assert_same_meaning(checkout: &Checkout) {
    checkout.expect(0, "check probe --time-limit 60", "\n1 passed, 0 failed\n");
    for size in [1_000_000, least_size(checkout, "probe")] {
        checkout.expect(
            0,
            &format!("{} bundle probe --max-bytes {size}", checkout.quickly()),
            "probe.rs",
        );
    }
}

#[test]
fn ordinary_rust_keeps_its_meaning() {
    let checkout = Checkout::for_bundles();
    // Their names do not clash, so they can share the root of one crate.
    let mut main = String::new();
    let mut calls = String::new();
    let mut answer = String::new();
    for (number, probe) in PROBES.iter().enumerate() {
        main += &probe
            .replace("probe()", &format!("probe{number}()"))
            .replace("kit", &format!("kit{number}"));
        calls += &format!("println!(\"{{:?}}\", probe{number}());");
        answer += probe.lines().next().unwrap().strip_prefix("// It gives ").unwrap();
        answer += "\n";
    }
    checkout.add_problem("probe", &format!("{main}fn main() {{ {calls} }}"), "", &answer);
    assert_same_meaning(&checkout);
    assert!(checkout.read("target/submit/probe.rs").contains("the_first_quantity"));
}

#[test]
fn a_librarys_exported_macros_are_found_however_they_are_called() {
    let checkout = Checkout::for_bundles();
    let main = "use probe::{one, two as second};
        mod inner { use probe::two; pub fn sum() -> u8 { two!() + probe::one!() } }
        fn main() { println!(\"{}\", probe::two!() + one!() + second!() + inner::sum()); }";
    checkout.add_problem("probe", main, "", "8\n");
    let library = "pub const ONE: u8 = 1;
        #[macro_export] macro_rules! one { () => { $crate::ONE } }
        mod deep { #[macro_export] macro_rules! two { () => { 2 * $crate::one!() } } }
        #[macro_export] macro_rules! unwanted { () => { 7 } }";
    checkout.write("crates/probe/src/lib.rs", library);
    assert_same_meaning(&checkout);
    assert!(!checkout.read("target/submit/probe.rs").contains("unwanted"));

    let main = "#[macro_use] extern crate probe;
        mod inner { pub fn sum() -> u8 { two!() + one!() } }
        fn main() { println!(\"{}\", inner::sum() + one!() + 2 * probe::two!()); }";
    checkout.write("crates/probe/src/main.rs", main);
    assert_same_meaning(&checkout);
}

#[test]
fn a_lean_bundle_leaves_out_the_help_unless_the_program_uses_it() {
    let checkout = Checkout::for_bundles();
    for (answer, text) in [("\"Other.\"", "Other."), ("&format!(\"{HELP}\")", "Helpful.")] {
        let main = format!(
            "const HELP: &str = \"Helpful.\";
            fn main() -> std::process::ExitCode {{
                fastio::Program {{ name: \"probe\", version: \"1\", help: HELP, flags: &[],
                    answer: |_, output, _| output.text({answer}) }}.run()
            }}"
        );
        checkout.add_problem("probe", &main, "", text);
        checkout.write("crates/probe/problem.toml", "lean = true");
        let bundle = format!("{} bundle probe && target/submit/probe --help", checkout.quickly());
        checkout.expect(0, &bundle, "\n\nHelpful.\n");
        assert_eq!(
            checkout.read("target/submit/probe.rs").contains("Helpful."),
            text == "Helpful."
        );
    }
}

#[test]
fn the_static_binary_is_as_cargos_and_any_file_to_paste_ignores_extra_input() {
    let checkout = Checkout::for_bundles();
    checkout.write("target/extra.in", "3\n10 42 1 7\n");
    checkout.write("target/plain.in", "3\n10 42 1\n");
    let utf16 = "\u{FEFF}3\n10 42 1\n".encode_utf16().flat_map(u16::to_le_bytes);
    std::fs::write(checkout.path.join("target/utf16.in"), Vec::from_iter(utf16)).unwrap();
    for is_lean in [true, false] {
        checkout.edit(
            "crates/good-sequences/problem.toml",
            "lean = true",
            &format!("lean = {is_lean}"),
        );
        let bundle = format!("{} bundle good-sequences --max-bytes 999999", checkout.quickly());
        assert_eq!(checkout.expect(0, &bundle, "commented").contains("lean reader"), is_lean);
        let pasted = checkout.run("target/bundled/good-sequences < target/extra.in");
        assert_eq!(pasted, (0, "20 52 53\n".into()));
        for (arguments, code, said) in [
            ("< target/extra.in", 1, "line 2, number 5: \"7\" is more than was announced"),
            ("target/utf16.in", 0, "20 52 53\n"),
            ("--boi target/plain.in", 0, "10\n52\n53\n"),
            ("--help", 0, "Limits: "),
        ] {
            checkout.expect(code, &format!("target/submit/good-sequences {arguments}"), said);
        }
    }
}

#[test]
fn the_compilers_temporary_files_lie_in_the_scratch_folder() {
    let checkout = Checkout::for_bundles();
    checkout.add_problem("probe", &format!("fn probe() -> u8 {{ 1 }}{MAIN}"), "", "1\n");
    checkout.write("target/temporary", "");
    let linker = checkout
        .shadow("cc", r#"mktemp "${TMPDIR:-/tmp}/XXXXXX" >> "$XTASK_ROOT/target/temporary""#);
    checkout.expect(0, &format!("{linker} {} bundle probe", checkout.quickly()), "probe.rs");
    // The linker left a file each time, as it does after Ctrl-C.
    let files = checkout.read("target/temporary");
    let is_gone = |file: &str| file.contains("/target/scratch/") && !Path::new(file).exists();
    assert!(files.lines().count() >= 2 && files.lines().all(is_gone), "{files}");
}

#[test]
fn paths_files_features_and_text_keep_their_meaning() {
    let checkout = Checkout::for_bundles();
    let answer = "([1, 2, 3, 4, 5, 6], \"probe 2.3.4 Some(\\\"3\\\")\", [2, 5, 2], [true, false], 7, \"own\", 8)\n";
    checkout.add_problem(
        "probe",
        &(include_str!("probes/files/main.rs").to_string() + MAIN),
        "",
        answer,
    );
    checkout.edit(
        "crates/probe/Cargo.toml",
        "[dependencies]",
        "[features]\ndefault = [\"on\"]\non = []\noff = []\n[dependencies]",
    );
    for (file, text) in [
        ("lib.rs", "mod inner;\npub use inner::six;\npub(crate) const SIX: u8 = 6;"),
        ("inner.rs", "pub fn six() -> u8 { crate::SIX + Zero::default().0 }\nstruct Zero(u8);\nfn unnamed() { impl Default for Zero { fn default() -> Self { Zero(0) } } }"),
        (
            "outer/filed.rs",
            "\u{FEFF}//! Č\r\npub mod deeper;\r\npub const N: u8 = 1; // no line feed",
        ),
        (
            "outer/filed/deeper/mod.rs",
            "pub const N: u8 = 2;\n#[path = \"../beside.rs\"] pub mod beside;",
        ),
        ("outer/filed/beside.rs", "pub const N: u8 = 3;"),
        ("far/away.rs", "pub mod next;\nuse next::N as M;\npub const N: u8 = M - 1;"),
        ("far/next.rs", "pub const N: u8 = 5;"),
    ] {
        checkout.write(&format!("crates/probe/src/{file}"), text);
    }
    assert_same_meaning(&checkout);
    assert!(checkout.read("target/submit/probe.rs").is_ascii());
}

#[test]
fn what_cannot_be_bundled_is_refused_and_leaves_no_older_file() {
    let checkout = Checkout::for_bundles();
    for (probe, reason) in [
        ("fn probe() -> u32 {\n line!() }", "main.rs:2: line! would give something else"),
        ("fn probe() -> usize { include_str!(\"main.rs\").len() }", "main.rs:1: include_str!"),
        (
            "fn probe() -> bool { option_env!(\"HOME\").is_some() }",
            "main.rs:1: a judge does not set \"HOME\"",
        ),
        ("fn probe() -> u8 { let č = 1; č }", "main.rs:1: č is not ASCII"),
        ("mod a { mod fastio {} }", "main.rs:1: the name fastio belongs to the library"),
        ("mod missing;", "main.rs:1: cannot read "),
        ("#[path = \"main.rs\"] mod again;", "the modules form a loop"),
        (
            "fn probe() -> u8 { enum E { A } use E::A; A as u8 }",
            "main.rs:1: edition 2015 cannot import from E",
        ),
        ("fn probe() -> u8 { 1u16.try_into().unwrap() }", "does not compile under edition 2015"),
        (
            "fn probe() -> usize { std::mem::size_of_val(&[1u8].into_iter().next().unwrap()) }",
            "edition 2015",
        ),
        // It passes the sample, but not the other stored case.
        ("fn probe() -> u8 { 1 }", "fails a stored case"),
    ] {
        checkout.add_problem("probe", &format!("{probe}{MAIN}"), "", "1\n");
        checkout.write("testdata/probe/other.in", "");
        checkout.write("testdata/probe/other.out", "2\n");
        let old = ["submit/probe.rs", "submit/probe", "bundled/probe", "submit/cokolade.rs"]
            .map(|file| format!("target/{file}"));
        old.iter().for_each(|file| checkout.write(file, "old"));
        checkout.expect(1, &format!("{} bundle probe cokolade", checkout.quickly()), reason);
        assert!(old.iter().all(|file| !checkout.path.join(file).exists()), "{probe}");
    }
    // A broken crate loses its own files, and no other's.
    checkout.write("target/submit/cokolade.rs", "old");
    checkout.write("target/submit/good-sequences.rs", "good");
    checkout.edit("crates/cokolade/src/lib.rs", "candies.len())", "candies)");
    checkout.expect(1, "bundle cokolade", "mismatched types");
    assert!(!checkout.path.join("target/submit/cokolade.rs").exists());
    assert_eq!(checkout.read("target/submit/good-sequences.rs"), "good");
    checkout.expect(1, "bundle cokolade --verify", "cokolade.rs is stale");
}

#[test]
fn the_most_readable_layout_that_fits_is_written_and_named() {
    let checkout = Checkout::for_bundles();
    let quickly = checkout.quickly();
    let mut room = 1_000_000;
    let mut layouts = Vec::new();
    for _ in 0..2 {
        let bundle = format!("{quickly} bundle good-sequences-boi --max-bytes {room}");
        let said = checkout.expect(0, &bundle, "layout: ");
        let text = checkout.read("target/submit/good-sequences-boi.rs");
        let parts =
            ["/// A buffered writer", "//! The least weight of", "heaviest_narrow", "lean_reader"];
        layouts.push(parts.map(|part| u8::from(text.contains(part))));
        assert!(
            text.contains("// Task: ")
                && !text.contains("\npub mod textbook")
                && !text.contains("itoa::Buffer")
        );
        let size = text.replace('\n', "\r\n").len();
        assert!(said.contains(&format!(" {size} of {room} bytes")), "{said}");
        room = size - 1;
    }
    assert_eq!(layouts, [[1, 1, 1, 1], [0, 0, 1, 1]]);
    assert_eq!(least_size(&checkout, "good-sequences-boi"), room + 1);
}

#[test]
fn a_problem_toml_that_lists_lean_parts_still_bundles() {
    let checkout = Checkout::for_bundles();
    let main = "fn main() { println!(\"{}\", fastio::Reader::new(&b\"1\"[..]).count(\"n\", 1..=1).unwrap()); }";
    checkout.add_problem("probe", main, "", "1\n");
    for (parts, is_lean) in [(r#"["reader", "writer", "error"]"#, true), (r#"["writer"]"#, false)] {
        checkout
            .write("crates/probe/problem.toml", &format!("lean = {parts}\nmay-flatten = true\n"));
        let said = checkout.expect(
            0,
            &format!("{} bundle probe --max-bytes 99999", checkout.quickly()),
            "",
        );
        assert_eq!(said.contains("lean reader"), is_lean, "{said}");
    }
}

#[test]
fn what_a_library_does_not_use_is_dropped_and_the_rest_keeps_its_meaning() {
    let checkout = Checkout::for_bundles();
    let main = "mod m { extern crate probe; pub fn f() -> u8 { self::probe::f() } }
        mod n { use probe; pub extern crate probe as kit; pub fn f() -> u8 { self::probe::f() } }
        use probe::{Twice, NAMED};
        fn main() { println!(\"{} {NAMED}\", (m::f() + n::f() + n::kit::f()).twice()); }";
    checkout.add_problem("probe", main, "", "6 x\n");
    let library = "pub mod idle {
            macro_rules! unwanted { () => { 7 } }
            pub struct Unwanted;
            impl Unwanted { pub fn f() -> u8 { unwanted!() } }
        }
        mod unnamed { impl crate::Twice for u8 { fn twice(self) -> u8 { self * 2 } } }
        pub trait Twice { fn twice(self) -> u8; }
        pub const NAMED: char = 'x';
        const ONE: u8 = 1;
        macro_rules! call { ($name:ident) => { One.$name() } }
        struct One;
        impl One { fn get(self) -> u8 { format!(\"{ONE}\").parse().unwrap() } }
        pub fn f() -> u8 { call!(get) }";
    checkout.write("crates/probe/src/lib.rs", library);
    assert_same_meaning(&checkout);
    let text = checkout.read("target/submit/probe.rs");
    assert!(
        !text.contains("nwanted") && !text.contains("idle") && !text.contains("fastio"),
        "{text}"
    );
}

#[test]
fn a_bundle_gets_every_method_of_fastio_with_either_reader() {
    let main = r#"
        use fastio::{Field, Label, Program, Reader, Result, Writer};
        fn main() -> std::process::ExitCode {
            Program { name: "all", version: "1", help: "", flags: &[], answer }.run()
        }
        fn answer(input: &mut Reader, output: &mut Writer, _: &[&str]) -> Result {
            let (plain, signed) = (Field::new("x", 0..=9).worded("few".into()), Field::signed("y", -9..=9));
            let n = input.count("n", 1..=9)?;
            let mut sum = input.number(&plain)? + input.list(&plain, n)?[0];
            input.wide_batches(&plain, n, |batch| Ok(sum += batch[0]))?;
            input.batches(&plain, n, |batch| Ok(sum += batch[0] as u64))?;
            output.number(sum, b' ')?;
            output.signed(input.signed(&signed)? + input.signed_list(&signed, n)?[0], b' ')?;
            let (label, none) = (Label::new(7, b' '), Label::default());
            output.labels([&label, &none, &none, &none])?;
            output.repeat([&label, &none, &none, &none], 2)?;
            output.text("end")
        }"#;
    let checkout = Checkout::for_bundles();
    checkout.add_problem("probe", main, "1 2 3 4 5 -6 -7", "14 -13 7 7 7 end");
    // The last layout has the lean reader.
    assert_same_meaning(&checkout);
    assert!(checkout.read("target/submit/probe.rs").contains("BufReader"));
}

#[test]
fn without_a_static_c_library_the_source_is_still_written() {
    let checkout = Checkout::for_bundles();
    let fedora = checkout.shadow(
        "cc",
        "case \" $* \" in *' -static '*) echo 'ld: cannot find -lc' >&2; exit 1; esac",
    );
    checkout.add_problem("probe", &format!("fn probe() -> u8 {{ 1 }}{MAIN}"), "", "1\n");
    checkout.write("target/submit/probe", "old");
    let is_static = cfg!(target_os = "linux");
    checkout.expect(
        0,
        &format!("{fedora} {} bundle probe", checkout.quickly()),
        if is_static { "needs a static C library" } else { "" },
    );
    assert!(checkout.read("target/submit/probe.rs").contains("fn probe"));
    assert_ne!(checkout.path.join("target/submit/probe").exists(), is_static);
}

#[test]
fn a_packed_file_says_so_if_the_lean_reader_would_keep_it_readable() {
    let main = "fn main() -> std::process::ExitCode {
        fastio::Program { name: \"probe\", version: \"1\", help: \"\", flags: &[], answer: |input, output, _| {
            output.signed(input.signed(&fastio::Field::signed(\"x\", -9..=9))?, b'\\n')
        } }.run()
    }";
    let checkout = Checkout::for_bundles();
    let bundle = format!("{} bundle probe", checkout.quickly());
    let comment = "// Some more words.\n".repeat(1000);
    checkout.add_problem("probe", &format!("{comment}{main}"), "-3", "-3");
    assert!(!checkout.expect(0, &bundle, "layout: packed; 2").contains("lean"));
    checkout.write("crates/probe/src/main.rs", main);
    checkout.expect(0, &bundle, "with `lean = true` in");
}
