//! Checks that no imports between the files of a crate run in a circle. Cargo does that between crates.
//!
//! A file depends on those that its `use` lines name. What it takes from the root of its own folder or crate is left out:
//! that is how a module sees its parent, and how a library names its own public items.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::jobs::{Result, root};

/// The names from the root of a crate down to one module.
type Module = Vec<String>;
type Imports = BTreeMap<Module, BTreeSet<Module>>;

fn gather(folder: &Path, parent: &Module, sources: &mut BTreeMap<Module, String>) -> Result {
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let is_root = ["mod", "lib", "main"].contains(&name.as_str());
        let module = if is_root { parent.clone() } else { [&parent[..], &[name]].concat() };
        if path.is_dir() {
            gather(&path, &module, sources)?;
        } else if path.extension().is_some_and(|it| it == "rs") {
            sources.insert(module, std::fs::read_to_string(path)?);
        }
    }
    Ok(())
}

/// The module that a line such as `use super::a::{B, C};` takes from, as far as it names one.
fn imported(line: &str, own: &Module, sources: &BTreeMap<Module, String>) -> Option<Module> {
    let path = line
        .strip_prefix("use ")
        .or_else(|| line.strip_prefix("pub")?.split_once(" use ").map(|it| it.1))?;
    let mut module = own.clone();
    for name in path.trim_end_matches(';').split("::") {
        match name {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            _ if sources.contains_key(&[&module[..], &[name.to_owned()]].concat()) => {
                module.push(name.to_owned())
            }
            _ => break,
        }
    }
    (!own.starts_with(&module)).then_some(module)
}

/// A way from the last module of `path` back to one on it.
fn circle(
    imports: &Imports,
    path: &mut Vec<Module>,
    done: &mut BTreeSet<Module>,
) -> Option<String> {
    for next in &imports[path.last()?] {
        if let Some(start) = path.iter().position(|module| module == next) {
            return Some(
                Vec::from_iter(path[start..].iter().chain([next]).map(|it| it.join("::")))
                    .join(" → "),
            );
        }
        if done.insert(next.clone()) {
            path.push(next.clone());
            if let Some(found) = circle(imports, path, done) {
                return Some(found);
            }
            path.pop();
        }
    }
    None
}

fn circle_in(sources: &BTreeMap<Module, String>) -> Option<String> {
    let of = |(own, text): (&Module, &String)| {
        (own.clone(), text.lines().filter_map(|line| imported(line, own, sources)).collect())
    };
    let imports: Imports = sources.iter().map(of).collect();
    let mut done = BTreeSet::new();
    imports.keys().find_map(|start| circle(&imports, &mut vec![start.clone()], &mut done))
}

pub fn check() -> Result {
    let mut circles = Vec::new();
    for entry in root().join("crates").read_dir()? {
        let (folder, mut sources) = (entry?.path(), BTreeMap::new());
        gather(&folder.join("src"), &Module::new(), &mut sources)?;
        circles.extend(circle_in(&sources).map(|it| format!("{}: {it}", folder.display())));
    }
    if circles.is_empty() {
        Ok(())
    } else {
        Err(format!("imports run in a circle:\n{}", circles.join("\n")).into())
    }
}

#[test]
fn a_circle_through_a_folder_is_found() {
    let files = [
        ("a", "use crate::b::Item;"),
        ("b", "pub use inner::Item;"),
        ("b::inner", "use super::super::a;"),
    ];
    let module = |name: &str| name.split("::").map(str::to_owned).collect();
    let mut sources = BTreeMap::from(files.map(|(name, text)| (module(name), text.to_owned())));
    assert_eq!(circle_in(&sources).as_deref(), Some("a → b → b::inner → a"));
    sources.insert(module("b::inner"), "use super::Other;\nuse std::fmt;".to_owned());
    assert_eq!(circle_in(&sources), None);
}
