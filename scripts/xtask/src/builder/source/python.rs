//! Python: a script is not compiled, but its syntax is checked.

use super::own_files::{self, locates_itself, OwnFiles};
use super::setup::{Setup, Source};
use super::toolchain::Toolchain;
use super::{compiler, CompileError};
use crate::confinement::{Grant, Program};
use crate::judge::{Call, Solution, Surroundings};
use crate::language::Language;
use crate::text;
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::{env, fs};

// Python runs a module `sitecustomize` before any script. Each of these is one.

/// Ends at the script's first line. Python has then read all of it, just as it will on the tests.
const STOP_AT_THE_START: &str = "\
import os, sys
sys.settrace(lambda frame, *_: os._exit(0) if frame.f_globals.get('__name__') == '__main__' else None)
";

/// Lets a copy of the script import its neighbours. Its folder comes first in the path, as usual, but
/// there it offers only the script's own modules. The others come last, and so hide no standard one.
const FIND_NEIGHBOURS: &str = "\
import os, sys
folder = os.environ['SOURCE_FOLDER']
own = os.environ['OWN_MODULES'].split()
if own:
    from importlib.machinery import PathFinder

class OwnModules:
    def find_spec(self, name, target=None):
        return PathFinder.find_spec(name, [folder + '/']) if name in own else None

sys.path_importer_cache[folder] = OwnModules()
sys.path = [folder] + sys.path + [folder + '/']
";

/// Checks the syntax of a copy in `home`. Beside the file itself, Python might import a neighbour.
pub fn build(source: &Source, setup: &Setup, home: &Path) -> Result<Solution> {
    let text = source.text;
    let name = source.file.file_name().unwrap_or_default();
    let folder = home.join("script");
    let copy = folder.join(name);
    fs::create_dir(&folder).and_then(|()| fs::write(&copy, text))?;

    let real_folder = PathBuf::from_iter(&source.file.canonicalize()?.with_file_name(""));
    let neighbours = match source.own {
        OwnFiles::None => Vec::new(),
        _ => own_files::neighbours(source.file, setup.confinement.as_ref()),
    };
    let python = python(source, &real_folder, &neighbours, setup, home)?;
    let call_in = |folder: &Path| {
        let mut call = python.clone();
        call.words.push(folder.join(name).into());
        call
    };
    let hook = home.join("sitecustomize.py");
    fs::write(&hook, STOP_AT_THE_START)?;
    let run = compiler::run(source.file, call_in(".".as_ref()), &folder)?;
    if !run.status.success() {
        let copy = folder.canonicalize()?.join(".").join(name).display().to_string();
        let said = text::printable(&run.errors).replace(&copy, &text::label(source.file));
        return Err(CompileError::of_script(source.file, text, &run, &said).into());
    }
    fs::write(&hook, FIND_NEIGHBOURS)?;
    let asks_its_place = locates_itself(text);
    let top = highest_in_view(source.own, &real_folder, setup).filter(|_| asks_its_place);
    let around = top.map(|top| Surroundings { folder: real_folder, top });
    let call = call_in(&around.as_ref().map_or(".".into(), Surroundings::image));
    let mut solution = Solution::alone(call, copy, around);
    let mut modules = neighbours.iter().skip(1).flat_map(fs::read);
    solution.locates_itself = asks_its_place || modules.any(|text| locates_itself(&text));
    Ok(solution)
}

/// The highest folder that a script in `folder` may look at, if there is one.
fn highest_in_view(own: &OwnFiles, folder: &Path, setup: &Setup) -> Option<PathBuf> {
    match own {
        _ if setup.confinement.is_none() => Some("/".into()),
        OwnFiles::Folder(top) => top.canonicalize().ok().filter(|top| folder.starts_with(top)),
        OwnFiles::Neighbours => Some(folder.into()),
        OwnFiles::None => None,
    }
}

/// Python, with the hook in `home`, for a script in `folder`. Its safe path keeps a script that is named
/// like a standard module from hiding that.
fn python(
    source: &Source,
    folder: &Path,
    neighbours: &[PathBuf],
    setup: &Setup,
    home: &Path,
) -> Result<Call> {
    let python = Toolchain::of(Language::Python);
    let mut call = Call::new([python.program.as_os_str(), "-B".as_ref()]);
    let mut folders = vec![home.to_owned()];
    folders.extend(python.modules.iter().cloned());
    call.variables = vec![
        ("PYTHONPATH", env::join_paths(&folders)?),
        ("PYTHONSAFEPATH", "1".into()),
        ("SOURCE_FOLDER", folder.into()),
        ("OWN_MODULES", own_modules(neighbours, folder).join(" ").into()),
    ];
    let Some(confinement) = &setup.confinement else { return Ok(call) };
    let own = match source.own {
        OwnFiles::Folder(all) => vec![all.clone()],
        _ => neighbours.to_vec(),
    };
    let readable = [&python.tools[..], &python.libraries, &folders, &own].concat();
    let mut permit = confinement.permit(Program::Solution, &readable);
    // Python lists a folder before it imports from it.
    let holders = own.iter().filter(|path| path.is_file()).filter_map(|path| path.parent());
    holders.for_each(|folder| permit.add(Grant::List(folder.into())));
    Ok(Call { permit: Some(permit), ..call })
}

/// The modules and packages in a script's `folder` that hold its `neighbours`. The first of those is
/// the script itself.
fn own_modules(neighbours: &[PathBuf], folder: &Path) -> Vec<String> {
    let module = |path: &PathBuf| {
        let entry = path.strip_prefix(folder).ok()?.iter().next()?;
        Some(text::label(Path::new(entry).file_stem()?))
    };
    let is_script = |path: &&PathBuf| Language::of(path) == Some(Language::Python);
    neighbours.iter().skip(1).filter(is_script).filter_map(module).collect()
}
