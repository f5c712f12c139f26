//! What Cargo knows of the crates that go into a bundle.

use crate::builder::{cargo, text};
use anyhow::{ensure, Context, Result};
use serde_json::Value;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

pub struct Crate {
    /// The name of a library. `None` for the binary.
    pub module: Option<String>,
    pub root: PathBuf,
    pub edition: String,
    pub features: HashSet<String>,
    /// For `env!`.
    pub variables: HashMap<String, String>,
}

/// The binary in `folder`, its own library if it has one, and `fastio` if it uses that.
pub fn crates(folder: &Path, name: &str) -> Result<Vec<Crate>> {
    let metadata = cargo(folder, &["metadata", "--no-deps", "--format-version=1"])?;
    let packages = items(&metadata.first().context("Cargo gave no metadata")?["packages"]);
    let path = folder.join("Cargo.toml").canonicalize()?;
    let is_ours = |package: &&Value| {
        Path::new(text(&package["manifest_path"])).canonicalize().is_ok_and(|found| found == path)
    };
    let package = packages.iter().find(is_ours).context("the crate is not in the workspace")?;

    let mut features = HashSet::new();
    let mut wanted = vec!["default"];
    while let Some(feature) = wanted.pop() {
        let implied = package["features"].get(feature);
        if (implied.is_some() || feature != "default") && features.insert(feature.to_string()) {
            wanted.extend(implied.map_or(&[][..], items).iter().map(text));
        }
    }
    let mut crates = targets(package, name, &features)?;
    for dependency in items(&package["dependencies"]).iter().filter(|used| used["kind"].is_null()) {
        let used = text(&dependency["name"]);
        let is_on =
            |feature: &String| feature.trim_start_matches("dep:").split('/').next() == Some(used);
        if dependency["optional"] == false || features.iter().any(is_on) {
            let fastio =
                packages.iter().find(|package| package["name"] == used && used == "fastio");
            let fastio = fastio.filter(|_| dependency["rename"].is_null());
            let fastio = fastio
                .with_context(|| format!("{}: judges have no crate {used}", path.display()))?;
            // Its features only choose between crates and code of its own, which give the same bytes.
            crates.extend(targets(fastio, used, &HashSet::new())?);
        }
    }
    Ok(crates)
}

fn targets(package: &Value, name: &str, features: &HashSet<String>) -> Result<Vec<Crate>> {
    let mut crates = Vec::new();
    for target in items(&package["targets"]) {
        let (kind, root) = (text(&target["kind"][0]), PathBuf::from(text(&target["src_path"])));
        let (crate_name, edition) =
            (text(&target["name"]).replace('-', "_"), text(&target["edition"]));
        ensure!(kind != "custom-build", "{}: judges run no build script", root.display());
        ensure!(
            kind != "lib" || edition != "2015",
            "{}: a library needs edition 2018 or later",
            root.display()
        );
        if kind == "lib" || kind == "bin" && root.ends_with("src/main.rs") {
            let version = text(&package["version"]);
            // A variant goes by its own NAME.
            let is_variant =
                !Path::new(text(&package["manifest_path"])).with_file_name("").ends_with(name);
            let mut variables = vec![
                ("PKG_NAME", if is_variant { name } else { text(&package["name"]) }),
                ("PKG_VERSION", version),
                ("PKG_DESCRIPTION", text(&package["description"])),
                ("CRATE_NAME", &crate_name),
            ];
            variables.extend(
                ["PKG_VERSION_MAJOR", "PKG_VERSION_MINOR", "PKG_VERSION_PATCH"]
                    .into_iter()
                    .zip(version.split(['.', '-', '+'])),
            );
            variables.extend((kind == "bin").then_some(("BIN_NAME", text(&target["name"]))));
            let variables = variables
                .iter()
                .map(|(key, value)| (format!("CARGO_{key}"), value.to_string()))
                .collect();
            let module = (kind == "lib").then_some(crate_name);
            crates.push(Crate {
                module,
                root,
                edition: edition.into(),
                features: features.clone(),
                variables,
            });
        }
    }
    Ok(crates)
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
