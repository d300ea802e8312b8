//! Every diagnostic code, with its severity, its explanation and an example that a test checks.

/// Gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
    Info,
    Hint,
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Info => "info",
            Severity::Hint => "hint",
        }
    }
}

macro_rules! rules {
    ($($variant:ident $name:literal $severity:ident, $explanation:literal, $example:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Code {
            $($variant),*
        }

        impl Code {
            pub const ALL: [Code; [$($name),*].len()] = [$(Code::$variant),*];

            pub fn name(self) -> &'static str {
                match self { $(Code::$variant => $name),* }
            }

            pub fn severity(self) -> Severity {
                match self { $(Code::$variant => Severity::$severity),* }
            }

            fn explanation(self) -> &'static str {
                match self { $(Code::$variant => $explanation),* }
            }

            /// The names and texts of files that give this diagnostic.
            pub fn example(self) -> &'static [(&'static str, &'static str)] {
                match self { $(Code::$variant => &$example),* }
            }
        }
    };
}

const GRID: (&str, &str) = ("puzzle.txt", "3 4\nROPE\nXSKI\nTENT\n");

rules! {
    SizeMismatch "size-mismatch" Error,
    "The size line of a puzzle or board disagrees with its rows. It gives rows first, then columns.\n\
     The quick fix and `check --fix` correct the line. Where a puzzle's words show that a row was left out or\n\
     typed twice, that row is marked instead, and the quick fix inserts or deletes it. `check --fix` then leaves\n\
     the line alone for as long as words are missing.",
    [("puzzle.txt", "4 2\nROPE\nTENT\n")];

    MissingSize "missing-size" Hint,
    "The puzzle has no size line. It is read all the same, but other programs may need one, and it tells a\n\
     short row from a word. The quick fix adds it.",
    [("puzzle.txt", "ROPE\nTENT\n")];

    RowLength "row-length" Error,
    "A row is longer or shorter than the rest. Words that the row could complete are not reported missing.\n\
     The quick fix inserts or removes cells where that brings the most words back: in `SKS`, it inserts the I that\n\
     SKIS needs. If the line is a title, make it a `#` comment; if it is a word, put a `Words:` line above the words.",
    [("puzzle.txt", "3 4\nROPE\nSKI\nTENT\n")];

    RepeatedRow "repeated-row" Error,
    "A row is the same as the one above it, and without it missing words are found. The quick fix deletes it.\n\
     In a puzzle with a size line, this is a `size-mismatch`.",
    [("puzzle.txt", "COWQ\nAJBY\nAJBY\nTVKD\nSION\n"), ("words.txt", "cats\n")];

    BadCell "bad-cell" Error,
    "A cell is not a letter, a digit, an open cell (`.`) or a hole (`*`). The quick fix writes the letter that\n\
     a word needs there, or else opens the cell.",
    [("puzzle.txt", "2 4\nROPE\nTE%T\n")];

    OpenCells "open-cells" Info,
    "Some cells are still open, so the puzzle cannot be printed. Filling places the missing words and puts random\n\
     letters in the other cells. It keeps every letter that is there. If there are no words yet, the quick fix starts a list.",
    [("puzzle.txt", "2 4\nROPE\n....\n")];

    MissingWords "missing-words" Info,
    "The grid lacks some of the listed words; each is linked. Adding them writes over leftover cells only.\n\
     It also marks a word that the generator was allowed to leave out, which is no error.",
    [GRID, ("words.txt", "rope\nsnow\n")];

    MessageMismatch "message-mismatch" Warning,
    "The leftover letters, in reading order, do not start with the `message`. The quick fix writes the\n\
     message in again.",
    [GRID, ("words.txt", "# message: go up\nrope\ntent\n")];

    RudeWord "rude-word" Warning,
    "Leftover letters help to spell a rude word, or one from the `avoid` setting. Letters that all belong to\n\
     listed words are exempt. The quick fix changes a leftover letter.",
    [GRID, ("words.txt", "# avoid: ski\nrope\ntent\n")];

    CountMismatch "count-mismatch" Error,
    "The number on the first line of a word list or tile set is not the number of entries or tiles.\n\
     The quick fix and `check --fix` correct it.",
    [("words.txt", "3\nrope\ntent\n")];

    BadEntry "bad-entry" Error,
    "A line of a scored list lacks its points or priority, or a word has fewer than two letters or a\n\
     character that no cell can hold. For `amigo/a`, the quick fix puts the ending in brackets.",
    [("words.txt", "rope 5 1\ntent x 1\nski 3 2\n")];

    BadSetting "bad-setting" Error,
    "A known setting has a bad value. A key that is one slip from a known one is a warning, since it may be\n\
     only a comment, and so is a line such as `level: primary` that lacks its `#`. The quick fix writes the\n\
     nearest key or value, or the `#`.",
    [("words.txt", "# level: primry\nrope\n")];

    UnmetSetting "unmet-setting" Warning,
    "The grid has another `size`, `shape` or `pick` than is set. The quick fixes change the setting, or make\n\
     another layout that obeys it.",
    [GRID, ("words.txt", "# size: 12\nrope\ntent\n")];

    AssumedHints "assumed-hints" Warning,
    "Each line is read as a word, a space and its hint, but could be a phrase or several words. It is only\n\
     an info where capitals, sentences or the grid mark the hints. Each quick fix writes a setting that says\n\
     which is meant. In an editor or a terminal, generating and printing ask you.",
    [("words.txt", "polar bear\nsea lion\n")];

    AmbiguousLayout "ambiguous-layout" Warning,
    "The file can be read in two ways. The example could be six words, or a table of two. `CHAT the cat` among\n\
     lines with colons could be a phrase, or a word and its hint. A second `title` gets this warning too. Each quick\n\
     fix writes one reading into the file. In an editor or a terminal, generating and printing ask you.",
    [("words.txt", "fiets,bicycle,travel\nkaas,cheese,food\n")];

    SkippedLine "skipped-line" Hint,
    "The line is a title, a heading, a header row or prose, and gives no word, row or tile. Editors grey it,\n\
     and `generate` and `print` name it. The quick fixes make it the title, or a word.",
    [("words.txt", "Week 3 Spellings\n\nsaid\nwere\n")];

    DuplicateWord "duplicate-word" Warning,
    "A word is listed twice. The first entry is the one that is scored and printed. The quick fix removes the\n\
     second.",
    [("words.txt", "rope\ntent\nROPE\n")];

    WordNotFound "word-not-found" Error,
    "A word is not in a full grid. The message names the nearest miss: a run with a letter changed, added, left\n\
     out or swapped. The quick fixes change the word or the grid's letter, or place the word over leftover cells.",
    [GRID, ("words.txt", "ripe\ntent\n")];

    NearMiss "near-miss" Info,
    "This cell, or this swapped pair, is all that keeps a listed word from being found. The quick fixes change\n\
     the cell, or the word. While other cells are open, the word may be still to come, so a word of three letters gets\n\
     no such remark. A long word gets it in the list too, as GLACIAR does where the grid has GLACIER.",
    [("puzzle.txt", "2 4\nROPE\n....\n"), ("words.txt", "ripe\n")];

    UnlistedWord "unlisted-word" Info,
    "A word was deleted from the list, or cut short, and is still in the grid. Only an editor knows this, and only\n\
     while a list of up to 500 words, or its puzzle, stays open. The quick fixes bring a cut word back, or write\n\
     filler over the letters that no other word uses.",
    [];

    UnplaceableWord "unplaceable-word" Error,
    "A word is longer than any line of the grid or of `size`, or no run of open and matching cells can take\n\
     it. The quick fix grows the grid.",
    [GRID, ("words.txt", "rope\ncrampons\n")];

    RepeatedWord "repeated-word" Warning,
    "A word can be found in several places, so a pupil may be right and the key disagree. A place inside a\n\
     longer listed word does not count. The quick fix changes a leftover letter.",
    [("puzzle.txt", "3 3\nSKI\nKXY\nIZQ\n"), ("words.txt", "ski\n")];

    NestedWord "nested-word" Warning,
    "A word is found only inside a longer listed word, as KANSAS is in ARKANSAS. The quick fix gives it a\n\
     place of its own. `# overlap: any` allows such words.",
    [GRID, ("words.txt", "tent\nten\n")];

    WrongDirection "wrong-direction" Warning,
    "A word runs only in a direction that the `level` leaves out. The quick fix lays it again, over its own\n\
     cells and leftover ones.",
    [GRID, ("words.txt", "# level: primary\nrope\nnet\n")];

    BadTile "bad-tile" Error,
    "This is not a tile: four sides from `C`, `R` and `P`, then perhaps `T`, `S` or `J`. `S` needs a city\n\
     side, and `J` exactly two. On a board it keeps its cell and matches anything. The quick fixes offer the\n\
     nearest tiles.",
    [("tiles.txt", "RPRP\nRPXP\n")];

    DeadEndRoad "dead-end-road" Warning,
    "The tile's one road ends at no city or temple, so a road that runs onto it can never be complete.",
    [("tiles.txt", "RPPP\n")];

    EdgeMismatch "edge-mismatch" Error,
    "Two touching sides differ. For the score, each counts as facing an empty cell. Where one slip explains all\n\
     that is wrong, such as a tile turned, left out or typed twice, only that is reported, and the first quick\n\
     fix undoes it. Other fixes turn the tile, change its wrong side, swap it for a spare one, or remove it.",
    [("board.txt", "PRPR RPRP\n")];

    DisconnectedBoard "disconnected-board" Error,
    "A group of tiles does not touch the largest group. Tiles connect through their sides, not their corners.\n\
     The quick fixes move the stray tiles to the nearest places where they fit, or remove them.",
    [("board.txt", "PRPR PRPR . PPPPT\n")];

    TileNotAvailable "tile-not-available" Error,
    "The tile is not in the board's tile set, or is used more often than the set has it. Its other copies are\n\
     linked. The quick fixes swap it for a spare tile, remove it, or at last add it to the set.",
    [("board.txt", "PRPR PRPR\n"), ("tiles.txt", "RPRP\nPPRPT\n")];

    WrongScore "wrong-score" Warning,
    "The score line is not what the board scores. The last quick fix and `check --fix` correct it. If one slip\n\
     would explain the lost points, its cell gets an info, and the first fix undoes it.",
    [("board.txt", "PCPC PRRC\nscore 7\n")];

    TooLarge "too-large" Error,
    "The file is past a limit: 32 MiB, a grid of 4,000 × 4,000, 500,000 words of 200 letters, or 10,000 tiles.",
    [("tiles.txt", "RPRP x20000\n")];

    UnknownLayout "unknown-layout" Error,
    "No reading explains half of the file, or it is of a sort that is not read: JSON, a workbook, a table of\n\
     numbers, several puzzles. The message says what the file looks like and shows a form that works. It is\n\
     the file's only one.",
    [("tiles.txt", "3_0 7_1 2_2\n")];

    GuessedEncoding "guessed-encoding" Info,
    "The file is not UTF-8, so its encoding was guessed. The message shows the first word that depends on the\n\
     guess. If that word is wrong, set `language` or pass `--encoding`. It is a warning where an editor has\n\
     opened the file in another encoding than the guess.",
    [];

    UnreadableFile "unreadable-file" Error,
    "The file is binary, is not valid in its encoding, has unusable letters in the encoding that was guessed, or\n\
     cannot be opened. Save it as plain UTF-8 text, or name its encoding with `--encoding`.",
    [];
}

impl Code {
    pub fn named(name: &str) -> Option<Code> {
        Code::ALL.into_iter().find(|code| code.name() == name)
    }

    /// The rule as Markdown, for `explain` and the manual.
    pub fn manual(self) -> String {
        let mut page = format!(
            "## {}\n\nSeverity: {}.\n\n",
            self.name(),
            self.severity().name()
        );
        page += self.explanation();
        page += "\n";
        for (name, text) in self.example() {
            page += &format!("\n`{name}`\n```text\n{text}```\n");
        }
        page
    }
}
