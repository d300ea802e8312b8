//! In a folder of random files, any command leaves others' files as they are, and ours with all that was written.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::support::Folder;

/// Each with a name that it may have, and the parts that must outlive every command.
const OURS: [(&str, &str, &[&str]); 10] = [
    (
        "words.txt",
        "# for 5b\n4\ngoat: it climbs  \nsheep: it bleats\ngoat: it butts\n",
        &[
            "# for 5b",
            "goat: it climbs",
            "sheep: it bleats",
            "goat: it butts",
        ],
    ),
    (
        "words.txt",
        "3\ngoat 12 1 # easy\nhen 5 2\n",
        &["goat", "12", "# easy", "hen"],
    ),
    (
        "farm.words.txt",
        "Italian,English,page\ncapra,goat,18\npecora,sheep,19\n",
        &["Italian,English,page", "capra,goat,18", "pecora,sheep,19"],
    ),
    (
        "puzzle.txt",
        "On the farm\n\n# drawn by hand\n3 5\nGOAT.\n.....\n",
        &["On the farm", "# drawn by hand"],
    ),
    (
        "farm.puzzle.txt",
        "# mend row two\n3 4\nGOAT\nA?\nHENS\n",
        &["# mend row two"],
    ),
    (
        "one.puzzle.txt",
        "2 5\nDUCK.\n.....\n\nWords:\n# birds\nduck: it quacks\nswan: it glides\n",
        &["# birds", "duck: it quacks", "swan: it glides"],
    ),
    (
        "tiles.txt",
        "# my set\nRPRP   x2 # straight\nPCPC\nPRRC\n",
        &["# my set", "RPRP", "x2", "# straight", "PCPC", "PRRC"],
    ),
    (
        "board.txt",
        "# first try\nPCPC   PRRC # the city\nscore 1\n",
        &["# first try", "# the city"],
    ),
    (
        "game.board.txt",
        "RPRP RPXP\n# a slip above\nRPRP\n",
        &["# a slip above"],
    ),
    (
        "list.txt",
        "1984\nemma\npersuasion\n",
        &["1984", "emma", "persuasion"],
    ),
];

const OTHERS: [&[u8]; 9] = [
    b"Dear parents,\n\nWe meet on Friday at 5 p.m.,  in the hall!\n",
    b"Minutes,  3 May 2024\nPresent:   A. Lee,  B. Roy\nScore 3 (of 5)\n",
    b"Name: ____________\n\n1) What is 2 + 2?\n2) And 3 * 3?\n",
    b"12,9,14\n7,15,11\n",
    b"{\"rows\": 3,  \"columns\": 4}\n",
    b"<svg><text>made for puzzle-ls</text></svg>\n",
    b"%PDF-1.7\n(puzzle-ls)\n%%EOF",
    b"PK\x03\x04\0\0[Content_Types].xml",
    b"\xff\xfe\0\xd8\x01\x02",
];

/// Notes are made of some of these, in any order.
const SENTENCES: [&str; 8] = [
    "Total: 4,500 pounds for the roof",
    "Points to raise: the canteen, the hall",
    "Score 3 from Anna (her best!)",
    "# Budget",
    "Present:   A. Lee,  B. Roy",
    "We meet on Friday at 5 p.m.",
    "Ann,12,B+",
    "",
];

const OTHER_NAMES: [&str; 10] = [
    "notes.txt",
    "marks.csv",
    "school-board.txt",
    "board-2024.txt",
    "bathroom.tiles",
    "kind-words.txt",
    "jigsaw-puzzle.txt",
    "out.svg",
    "out.pdf",
    "out.html",
];

/// `?` stands for any file. A command gets each flag or not.
const COMMANDS: [(&str, &[&str]); 9] = [
    ("check --fix", &["?", "--json"]),
    ("fmt", &["?", "?"]),
    ("fmt ? --as", &[]),
    (
        "generate words.txt -o ? --time 1 --force",
        &["--from ?", "--size 9"],
    ),
    (
        "generate ? -o ? --time 1",
        &["--force", "--from ?", "--on-failure grow"],
    ),
    ("arrange tiles.txt ? --time 0.02", &["--fresh"]),
    ("arrange ? ? --time 0.02", &["--fresh"]),
    ("print board.txt -o ?", &[]),
    ("print ? -o ?", &["--no-key"]),
];

struct Dice(Pcg64Mcg);

impl Dice {
    fn pick<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.0.next_u64() as usize % all.len()]
    }

    fn toss(&mut self) -> bool {
        self.pick(&[true, false])
    }

    fn command(&mut self, names: &[&str]) -> String {
        let (command, flags) = self.pick(&COMMANDS);
        let mut words: Vec<&str> = command.split(' ').collect();
        for flag in flags {
            if self.toss() {
                words.extend(flag.split(' '));
            }
        }
        if command.ends_with("--as") {
            words.push(self.pick(&["puzzle", "words", "tiles", "board"]));
        }
        let filled = words.into_iter().map(|word| match word {
            "?" => self.pick(names),
            _ => word,
        });
        filled.collect::<Vec<_>>().join(" ")
    }
}

enum Promise {
    Unchanged(&'static [u8]),
    Keeps(Vec<&'static str>),
}

fn fill(folder: &Folder, dice: &mut Dice) -> Vec<(&'static str, Promise)> {
    let mut files = Vec::new();
    for (name, text, parts) in OURS {
        if !folder.path(name).exists() && dice.pick(&[true, true, false]) {
            folder.write(name, text.replace('\n', dice.pick(&["\n", "\r\n"])));
            files.push((name, Promise::Keeps(parts.into())));
        }
    }
    for name in OTHER_NAMES {
        if dice.toss() {
            let bytes = dice.pick(&OTHERS);
            folder.write(name, bytes);
            files.push((name, Promise::Unchanged(bytes)));
        } else if dice.toss() {
            // By chance they may make a list of ours, which may be aligned but must lose no word.
            let count = dice.pick(&[1, 2, 3, 5]);
            let lines: Vec<&str> = (0..count).map(|_| dice.pick(&SENTENCES)).collect();
            folder.write(name, lines.join("\n") + "\n");
            let words = lines.into_iter().flat_map(str::split_whitespace);
            files.push((name, Promise::Keeps(words.collect())));
        }
    }
    files
}

#[test]
fn no_command_loses_what_was_written() {
    let mut changes = 0;
    for seed in 0..40 {
        let (folder, mut dice) = (Folder::new(&[]), Dice(Pcg64Mcg::seed_from_u64(seed)));
        let files = fill(&folder, &mut dice);
        let mut names: Vec<&str> = files.iter().map(|&(name, _)| name).collect();
        let read = |name: &str| std::fs::read(folder.path(name)).unwrap();
        let contents = || files.iter().map(|(name, _)| read(name)).collect::<Vec<_>>();
        names.extend([".", "new.txt"]);
        for _ in 0..10 {
            let (command, before) = (dice.command(&names), contents());
            let run = folder.run_with(&command, "");
            assert!(run.status <= 2, "seed {seed}, {command}: {run:?}");
            changes += usize::from(contents() != before);
            for (name, promise) in &files {
                let text = String::from_utf8_lossy(&read(name)).into_owned();
                let is_kept = match promise {
                    Promise::Unchanged(bytes) => read(name) == *bytes,
                    Promise::Keeps(parts) => parts.iter().all(|part| text.contains(part)),
                };
                assert!(is_kept, "seed {seed}: `{command}` made {name}\n{text}");
            }
        }
    }
    assert!(changes > 40, "only {changes} commands changed a file");
}
