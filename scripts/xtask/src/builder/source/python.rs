//! Python: a script is not compiled, but its syntax is checked.

use super::toolchain::Toolchain;
use super::{compiler, CompileError, Language, Setup, Source};
use crate::judge::{Call, Grant, Solution};
use crate::text;
use anyhow::Result;
use std::path::Path;
use std::{env, fs};

// Python runs a module `sitecustomize` before any script. Each of these is one.

/// Ends at the script's first line. Python has then read all of it, just as it will on the tests.
const STOP_AT_THE_START: &str = "\
import os, sys
sys.settrace(lambda frame, *_: os._exit(0) if frame.f_globals.get('__name__') == '__main__' else None)
";

/// Lets a copy of the script import its neighbours. They come last, so none hides a standard module.
const FIND_NEIGHBOURS: &str = "\
import os, sys
sys.path.append(os.environ['SOURCE_FOLDER'])
";

/// Checks the syntax of a copy in `home`. Beside the file itself, Python might import a neighbour.
pub fn build(source: &Source, text: &[u8], setup: &Setup, home: &Path) -> Result<Solution> {
    let name = source.file.file_name().unwrap_or_default();
    let folder = home.join("script");
    let copy = folder.join(name);
    fs::create_dir(&folder).and_then(|()| fs::write(&copy, text))?;

    let call = call(source, setup, home)?;
    let hook = home.join("sitecustomize.py");
    fs::write(&hook, STOP_AT_THE_START)?;
    let run = compiler::run(source.file, call.clone(), &folder)?;
    if !run.status.success() {
        let copy = folder.canonicalize()?.join(".").join(name).display().to_string();
        let said = text::printable(&run.errors).replace(&copy, &text::label(source.file));
        return Err(CompileError::of_script(source.file, text, run.status, &said).into());
    }
    fs::write(&hook, FIND_NEIGHBOURS)?;
    Ok(Solution::alone(call, copy))
}

/// Python, with the hook in `home`. Its safe path keeps a script that is named like a standard module
/// from hiding that.
fn call(Source { file, own, .. }: &Source, setup: &Setup, home: &Path) -> Result<Call> {
    let python = Toolchain::of(Language::Python);
    let script = Path::new(".").join(file.file_name().unwrap_or_default());
    let mut call = Call::new([python.program.as_os_str(), "-B".as_ref(), script.as_os_str()]);
    let mut folders = vec![home.to_owned()];
    folders.extend(python.modules.iter().cloned());
    call.variables = vec![
        ("PYTHONPATH", env::join_paths(&folders)?),
        ("PYTHONSAFEPATH", "1".into()),
        ("SOURCE_FOLDER", file.canonicalize()?.with_file_name("").into()),
    ];
    let Some(confinement) = &setup.confinement else { return Ok(call) };
    let own = own.paths(file, confinement);
    let readable = [&python.tools[..], &python.libraries, &folders, &own].concat();
    // Python lists a folder before it imports from it.
    let holders = own.iter().filter(|path| path.is_file()).filter_map(|path| path.parent());
    let lists = holders.map(|folder| Grant::List(folder.into()));
    Ok(lists.fold(confinement.for_run(call, &readable), Call::granting))
}
