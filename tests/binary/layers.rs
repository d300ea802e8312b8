//! The shape that `docs/architecture.md` describes, held by reading the source.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// Each may import only from those before it. The games are not to know each other.
const LAYERS: [&str; 11] = [
    "text",
    "host",
    "base",
    "carcassonne",
    "wordsearch",
    "render",
    "workspace",
    "ops",
    "ide",
    "lsp",
    "cli",
];

/// The files of a module, without their tests.
fn sources(module: &str) -> Vec<(PathBuf, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("src")
        .join(module);
    let mut all = Vec::new();
    for entry in ignore::Walk::new(&folder) {
        let path = entry.unwrap().into_path();
        let name = path.strip_prefix(&folder).unwrap().with_extension("");
        if path.extension().is_some_and(|ending| ending == "rs")
            && !name
                .iter()
                .any(|part| part == "tests" || part == "snapshots")
        {
            let text = std::fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            all.push((name, code.to_string()));
        }
    }
    assert!(!all.is_empty(), "{module}");
    all
}

/// The first names of the paths that start with a prefix, such as `super::`.
fn named_after<'a>(prefix: &'a str, code: &'a str) -> impl Iterator<Item = &'a str> {
    let first_name = |path: &'a str| {
        path.trim()
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
    };
    code.split(prefix).skip(1).flat_map(move |rest| {
        let paths = match rest.strip_prefix('{') {
            Some(group) => group.split(';').next().unwrap().split(',').collect(),
            None => vec![rest],
        };
        paths.into_iter().filter_map(first_name)
    })
}

#[test]
fn imports_point_one_way() {
    for (index, layer) in LAYERS.into_iter().enumerate() {
        for (name, code) in sources(layer) {
            for used in named_after("crate::", &code) {
                let is_later = LAYERS[index + 1..].contains(&used);
                let is_other_game = (layer, used) == ("wordsearch", "carcassonne");
                assert!(
                    !is_later && !is_other_game,
                    "{layer}/{} uses {used}",
                    name.display()
                );
            }
        }
    }
}

/// For each file and subfolder of a folder, the others that it uses, by their names or by what `mod.rs` takes from them.
fn imports_within(folder: &str) -> BTreeMap<String, BTreeSet<String>> {
    let (mut parent, mut files) = (String::new(), Vec::new());
    for (name, code) in sources(folder) {
        let parts = name.iter().map(|part| part.to_string_lossy().into_owned());
        let module: Vec<String> = parts.filter(|part| part != "mod").collect();
        if module.is_empty() {
            parent = code;
        } else {
            files.push((module, code));
        }
    }
    let mut homes = BTreeMap::new();
    for (module, _) in &files {
        let child = &module[0];
        homes.insert(child.clone(), child);
        for name in named_after(&format!("use {child}::"), &parent) {
            homes.entry(name.to_string()).or_insert(child);
        }
    }
    let from_root = format!("crate::{}::", folder.replace('/', "::"));
    let mut imports: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (module, code) in &files {
        let from_here = "super::".repeat(module.len());
        let names = named_after(&from_here, code).chain(named_after(&from_root, code));
        let others = names
            .filter_map(|name| homes.get(name).copied())
            .filter(|&home| *home != module[0]);
        let used = imports.entry(module[0].clone()).or_default();
        used.extend(others.cloned());
    }
    imports
}

#[test]
fn the_files_of_a_folder_form_no_cycle() {
    let mut folders = Vec::new();
    for layer in LAYERS {
        for (name, _) in sources(layer) {
            let path = format!("{layer}/{}", name.display()).replace('\\', "/");
            folders.extend(path.strip_suffix("/mod").map(String::from));
        }
    }
    assert!(folders.len() > LAYERS.len());
    for folder in folders {
        let mut imports = imports_within(&folder);
        let is_leaf = |imports: &BTreeMap<_, _>, used: &BTreeSet<_>| {
            !used.iter().any(|name| imports.contains_key(name))
        };
        while let Some((leaf, _)) = imports.iter().find(|(_, used)| is_leaf(&imports, used)) {
            imports.remove(&leaf.clone());
        }
        assert!(imports.is_empty(), "{folder}: {imports:#?}");
    }
}

#[test]
fn only_the_host_and_the_command_line_touch_the_machine() {
    let machine = [
        "std::fs",
        "std::env",
        "std::thread",
        "Instant",
        "SystemTime",
        "tokio::spawn",
        "tokio::time",
        ".exists()",
        ".is_file()",
        ".is_dir()",
        "NATIVE",
    ];
    for layer in LAYERS
        .into_iter()
        .filter(|layer| !["host", "cli"].contains(layer))
    {
        for (name, code) in sources(layer) {
            let code = code.split("#[cfg(test)]\nimpl").next().unwrap();
            let used = machine.iter().find(|item| code.contains(*item));
            assert!(
                used.is_none() || name == Path::new("stdio"),
                "{layer}/{} uses {used:?}",
                name.display()
            );
        }
    }
}
