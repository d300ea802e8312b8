//! Which grids and words a printout holds.

use crate::support::Folder;

const ANIMALS: &str =
    "tiger\notter\nbadger\nrabbit\nweasel\ndonkey\nmonkey\nparrot\nsalmon\nlizard\n";

/// The pages of a printout, as text.
fn pages(folder: &Folder, arguments: &str) -> Vec<String> {
    let printout = folder.run(&format!("print {arguments} -o -"), 0).out;
    printout.split('\u{c}').map(String::from).collect()
}

fn has_grid(page: &str, puzzle: &str) -> bool {
    let letters = page.replace(' ', "");
    let mut rows = puzzle.lines().skip(1).filter(|line| !line.starts_with('#'));
    rows.all(|row| letters.contains(&row.replace('*', "")))
}

#[test]
fn a_list_is_printed_in_one_step_and_its_seed_gives_the_same_grid() {
    let folder = Folder::new(&[("spellings.txt", ANIMALS), ("short.txt", "cat\ndog\nhen\n")]);
    let run = folder.run("print spellings.txt --message Hello -o out.txt --json", 0);
    let seed = serde_json::from_str::<serde_json::Value>(&run.out).unwrap()["seed"].clone();
    assert_eq!(run.err, format!("Made a grid with seed {seed}.\n"));
    let again = format!("generate spellings.txt --message Hello --size roomy --seed {seed}");
    assert!(has_grid(
        &folder.read("out.txt"),
        &folder.run(&again, 0).out
    ));
    assert!(pages(&folder, "short.txt")[0].contains("hen"));
}

#[test]
fn a_list_that_has_a_grid_is_printed_with_it() {
    let folder = Folder::new(&[("words.txt", ANIMALS)]);
    folder.run("generate words.txt -o puzzle.txt", 0);
    assert_eq!(pages(&folder, "words.txt"), pages(&folder, "puzzle.txt"));
    folder.write(
        "grid.txt",
        folder.read("puzzle.txt").split_once('\n').unwrap().1,
    );
    assert_eq!(pages(&folder, "grid.txt"), pages(&folder, "puzzle.txt"));
}

#[test]
fn instructions_and_versions_follow_the_grid() {
    let folder = Folder::new(&[("words.txt", ANIMALS)]);
    folder.run("generate words.txt -o puzzle.txt --level primary", 0);
    for sheet in &pages(&folder, "puzzle.txt --versions 3")[..3] {
        assert!(sheet.contains("across and down"), "{sheet}");
    }
    folder.run("generate words.txt -o puzzle.txt --force --seed 1", 0);
    let sheets = pages(&folder, "puzzle.txt --level primary --versions 2");
    assert!(sheets[0].contains("backwards") && sheets[1].contains("across and down"));
}

#[test]
fn each_difficulty_gets_its_sheets() {
    let folder = Folder::new(&[("words.txt", ANIMALS)]);
    let ways = ["across and down", "diagonally", "backwards"];
    let check = || {
        let sheets = pages(
            &folder,
            "words.txt --difficulty easy,medium,hard --versions 2 --no-key",
        );
        assert_eq!(sheets.len(), 6);
        for (index, sheet) in sheets.iter().enumerate() {
            assert!(sheet.contains(ways[index / 2]), "{sheet}");
        }
    };
    check();
    folder.run("generate words.txt -o puzzle.txt --seed 1", 0);
    check();
}
