//! What Cargo knows of the crates that go into a bundle.

use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::{DependencyKind, Edition, MetadataCommand, Package};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

pub const FASTIO: &str = "fastio";

pub struct Crate {
    /// The name of a library. `None` for the binary.
    pub module: Option<String>,
    pub root: PathBuf,
    pub edition: Edition,
    pub features: HashSet<String>,
    /// Which of `cfg(submission)` and `cfg(lean)` hold.
    pub switches: &'static [&'static str],
    /// For `env!`.
    pub variables: HashMap<String, String>,
}

/// The program at `main` in `folder`, its own library if it has one, and `fastio` if it uses that. A
/// variant has a `name` that is not the folder's, and goes by it.
pub fn of(folder: &Path, main: &str, name: &str) -> Result<Vec<Crate>> {
    let path = folder.join("Cargo.toml").canonicalize()?;
    let packages = MetadataCommand::new().current_dir(folder).no_deps().exec()?.packages;
    let is_ours =
        |package: &&Package| package.manifest_path.canonicalize().is_ok_and(|p| p == path);
    let package = packages.iter().find(is_ours).context("the crate is not in the workspace")?;

    let features = default_features(package);
    let name = if folder.ends_with(name) { &package.name } else { name };
    let mut crates = targets(package, Some(main), name, &features)?;
    for used in package.dependencies.iter().filter(|used| used.kind == DependencyKind::Normal) {
        let is_on = |feature: &String| {
            feature.trim_start_matches("dep:").split('/').next() == Some(&used.name)
        };
        if !used.optional || features.iter().any(is_on) {
            let fastio = packages.iter().find(|package| package.name == FASTIO);
            let Some(fastio) = fastio.filter(|_| used.name == FASTIO && used.rename.is_none())
            else {
                bail!("{}: most judges have no crate {}", path.display(), used.name);
            };
            crates.extend(targets(fastio, None, FASTIO, &default_features(fastio))?);
        }
    }
    Ok(crates)
}

fn default_features(package: &Package) -> HashSet<String> {
    // The features of `fastio` only choose between crates and code of its own, which give the same bytes.
    if package.name == FASTIO {
        return HashSet::new();
    }
    let mut features = HashSet::new();
    let mut wanted = vec!["default"];
    while let Some(feature) = wanted.pop() {
        let implied = package.features.get(feature);
        if (implied.is_some() || feature != "default") && features.insert(feature.to_string()) {
            wanted.extend(implied.into_iter().flatten().map(String::as_str));
        }
    }
    features
}

fn targets(
    package: &Package,
    main: Option<&str>,
    name: &str,
    features: &HashSet<String>,
) -> Result<Vec<Crate>> {
    let mut crates = Vec::new();
    for target in &package.targets {
        let root = &target.src_path;
        let crate_name = target.name.replace('-', "_");
        ensure!(!target.is_custom_build(), "{root}: judges run no build script");
        let is_too_old = target.is_lib() && target.edition == Edition::E2015;
        ensure!(!is_too_old, "{root}: a library needs edition 2018 or later");
        if target.is_lib() || main.is_some_and(|main| root.ends_with(main)) {
            let version = &package.version;
            let variables = [
                ("PKG_NAME", name.to_string()),
                ("PKG_VERSION", version.to_string()),
                ("PKG_VERSION_MAJOR", version.major.to_string()),
                ("PKG_VERSION_MINOR", version.minor.to_string()),
                ("PKG_VERSION_PATCH", version.patch.to_string()),
                ("PKG_DESCRIPTION", package.description.clone().unwrap_or_default()),
                ("CRATE_NAME", crate_name.clone()),
            ];
            let binary = target.is_bin().then(|| ("BIN_NAME", target.name.clone()));
            let variables = variables.into_iter().chain(binary);
            crates.push(Crate {
                module: target.is_lib().then_some(crate_name),
                root: root.into(),
                edition: target.edition,
                features: features.clone(),
                switches: &[],
                variables: variables.map(|(key, value)| (format!("CARGO_{key}"), value)).collect(),
            });
        }
    }
    Ok(crates)
}
