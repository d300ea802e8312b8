//! The manual's globs for Helix, held to the names that the server and the plugins are held to.

use globset::{Glob, GlobSetBuilder};

use crate::support::data;

#[test]
fn the_globs_claim_our_names_and_no_others() {
    let mut globs = GlobSetBuilder::new();
    for rest in data("docs/editors.md").split("{ glob = \"").skip(1) {
        let (glob, _) = rest.split_once('"').unwrap();
        // Helix puts this before a relative glob, and matches the whole path with the same crate.
        globs.add(Glob::new(&format!("*/{glob}")).unwrap());
    }
    let globs = globs.build().unwrap();
    for row in data("tests/data/names.tsv").lines() {
        let (name, language) = row.split_once('\t').unwrap();
        assert_eq!(
            globs.is_match(format!("/home/words/{name}")),
            language != "none",
            "{name}"
        );
    }
}
