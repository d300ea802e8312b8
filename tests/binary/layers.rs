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
        if path.is_file()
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

#[test]
fn the_files_of_a_front_end_form_no_cycle() {
    for layer in ["ops", "ide", "lsp", "cli"] {
        let mut imports: BTreeMap<PathBuf, BTreeSet<PathBuf>> = BTreeMap::new();
        for (name, code) in sources(layer) {
            let module = if name.ends_with("mod") {
                name.parent().unwrap()
            } else {
                &name
            };
            let above = module.parent().unwrap_or(module);
            let own_layer = format!("crate::{layer}::");
            let mut used: BTreeSet<PathBuf> = named_after("super::", &code)
                .map(|name| above.join(name))
                .collect();
            used.extend(named_after(&own_layer, &code).map(PathBuf::from));
            imports.insert(module.into(), used);
        }
        let is_leaf = |imports: &BTreeMap<_, _>, used: &BTreeSet<_>| {
            !used.iter().any(|name| imports.contains_key(name))
        };
        while let Some((leaf, _)) = imports.iter().find(|(_, used)| is_leaf(&imports, used)) {
            imports.remove(&leaf.clone());
        }
        assert!(imports.is_empty(), "{layer}: {imports:#?}");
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
