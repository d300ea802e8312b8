//! One slip of the hand in a finished board: is its line marked, and does the first fix undo it?

use std::collections::BTreeMap;

use super::*;
use crate::base::Random;
use crate::carcassonne::{Board, BoardFile, Score, SetFile, Spelling, Spot, Tile, TileSet};
use crate::text::{Code, Unit};
use crate::workspace::Diagnostic;

const ROUNDS: usize = 800;

/// As `arrange` laid them, from each of the three decks.
const BOARDS: [&str; 7] = [
    include_str!("../../../tests/data/boards/course12.board.txt"),
    include_str!("../../../tests/data/boards/course20.board.txt"),
    include_str!("../../../tests/data/boards/course30.board.txt"),
    include_str!("../../../tests/data/boards/base12.board.txt"),
    include_str!("../../../tests/data/boards/base20.board.txt"),
    include_str!("../../../tests/data/boards/base30.board.txt"),
    include_str!("../../../tests/data/boards/any20.board.txt"),
];

/// A way to write a board, kept apart from the product's own writer.
#[derive(Clone, Copy)]
struct Form {
    /// Tiles in its notation.
    sample: &'static str,
    empty: &'static str,
    width: usize,
    separator: &'static str,
    is_ragged: bool,
}

const STANDARD: Form = Form {
    sample: "PPRPT",
    empty: ".",
    width: 5,
    separator: " ",
    is_ragged: false,
};
const FORMS: [Form; 9] = [
    STANDARD,
    Form {
        width: 0,
        is_ragged: true,
        ..STANDARD
    },
    Form {
        sample: "frfr_ cccc*",
        ..STANDARD
    },
    Form {
        sample: "frfr_ cccc*",
        empty: "\t",
        width: 0,
        ..STANDARD
    },
    Form {
        empty: "",
        ..STANDARD
    },
    Form {
        sample: "PRPR0 PPPP1",
        empty: "00000",
        ..STANDARD
    },
    Form {
        empty: "",
        width: 0,
        separator: ",",
        ..STANDARD
    },
    Form {
        sample: "prpr",
        empty: "",
        width: 0,
        separator: ";",
        ..STANDARD
    },
    Form {
        empty: "",
        width: 0,
        separator: "\t",
        ..STANDARD
    },
];

type Rows = Vec<Vec<String>>;

impl Form {
    fn spell(self, tile: Tile) -> String {
        Spelling::of(self.sample.split(' ')).write(tile)
    }

    fn cells(self, board: &Board) -> Rows {
        let frame = board.frame();
        let row = |row| {
            let cell = |column| {
                board
                    .tile(Spot::new(row, column))
                    .map_or(self.empty.into(), |tile| self.spell(tile))
            };
            let mut cells: Vec<String> = (frame.start.column..frame.end.column).map(cell).collect();
            while self.is_ragged && cells.pop_if(|cell| cell == self.empty).is_some() {}
            cells
        };
        (frame.start.row..frame.end.row).map(row).collect()
    }

    fn write(self, rows: &Rows) -> String {
        let line = |row: &Vec<String>| {
            let cells: Vec<String> = row
                .iter()
                .map(|cell| format!("{cell:0$}", self.width))
                .collect();
            cells.join(self.separator) + "\n"
        };
        rows.iter().map(line).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Hand {
    Turns,
    ChangesSide,
    DropsLetter,
    DoublesLetter,
    SwapsLetters,
    HitsOtherKey,
    SplitsTile,
    JoinsCells,
    DropsTile,
    DoublesTile,
    DropsEmptyCell,
    AddsEmptyCell,
    SwapsCells,
    DoublesRow,
    BreaksRow,
    JoinsRows,
}

const HANDS: [Hand; 16] = {
    use Hand::*;
    [
        Turns,
        ChangesSide,
        DropsLetter,
        DoublesLetter,
        SwapsLetters,
        HitsOtherKey,
        SplitsTile,
        JoinsCells,
        DropsTile,
        DoublesTile,
        DropsEmptyCell,
        AddsEmptyCell,
        SwapsCells,
        DoublesRow,
        BreaksRow,
        JoinsRows,
    ]
};

/// Slips at a random cell, and returns the row to mark. `None` if the slip cannot be made there.
fn slip(hand: Hand, form: Form, rows: &mut Rows, random: &mut Random) -> Option<usize> {
    let row = random.below(rows.len());
    let column = random.below(rows[row].len());
    let cells = &mut rows[row];
    let tile = Tile::parse(&cells[column]).ok();
    if tile.is_none() != (hand == Hand::DropsEmptyCell) {
        return None;
    }
    let has_next = column + 1 < cells.len();
    let cell = &mut cells[column];
    let (letter, side) = (random.below(cell.len()), random.below(4));
    match hand {
        Hand::Turns => *cell = form.spell(tile?.turned(1 + random.below(3))),
        Hand::ChangesSide => {
            let letters = form.spell(Tile::parse("CPRR").unwrap());
            cell.replace_range(side..=side, &letters[random.below(3)..][..1]);
        }
        Hand::DropsLetter => drop(cell.remove(letter)),
        Hand::DoublesLetter => cell.insert(letter, cell.as_bytes()[letter].into()),
        Hand::SwapsLetters => {
            let moved = cell.remove(letter.max(1));
            cell.insert(letter.max(1) - 1, moved);
        }
        Hand::HitsOtherKey => {
            cell.replace_range(letter..=letter, random.pick(&["x", "O", "e", "4"])?)
        }
        Hand::SplitsTile => cell.insert(letter.max(1), ' '),
        Hand::JoinsCells if has_next && cells[column + 1].trim() != "" => {
            let next = cells.remove(column + 1);
            cells[column] += &next;
        }
        Hand::DropsTile | Hand::DropsEmptyCell if cells.len() > 1 => drop(cells.remove(column)),
        Hand::DoublesTile => cells.insert(column, cells[column].clone()),
        Hand::AddsEmptyCell => cells.insert(column, form.empty.into()),
        Hand::SwapsCells if has_next => cells.swap(column, column + 1),
        Hand::DoublesRow => {
            rows.insert(row, rows[row].clone());
            return Some(row + 1);
        }
        Hand::BreaksRow if column > 0 => {
            let rest = cells.split_off(column);
            rows.insert(row + 1, rest);
        }
        Hand::JoinsRows if row + 1 < rows.len() => {
            let next = rows.remove(row + 1);
            rows[row].extend(next);
        }
        _ => return None,
    }
    Some(row)
}

struct Case {
    view: View,
    meant: Board,
    line: usize,
    has_set: bool,
}

/// `None` if the slip changes nothing, or leaves a file that is sound.
fn case(hand: Hand, random: &mut Random) -> Option<Case> {
    let stored = BoardFile::parse(random.pick(&BOARDS)?).board;
    let board = (0..random.below(4)).fold(stored, |board, _| board.turned());
    let form = random.pick(&FORMS)?;
    let mut rows = form.cells(&board);
    let meant = BoardFile::parse(&form.write(&rows)).board;
    assert_eq!(meant.len(), board.len());
    let row = slip(hand, form, &mut rows, random)?;
    let [has_size, has_score, has_set] = [(); 3].map(|()| random.below(2) == 0);
    let mut text = form.write(&rows);
    if BoardFile::parse(&text).board == meant {
        return None;
    }
    if has_size {
        text.insert_str(
            0,
            &format!("{} {}\n", board.frame().rows(), board.frame().columns()),
        );
    }
    if has_score {
        text += &format!("score {}\n", Score::of(&board).total());
    }
    if has_set {
        let mut tiles: Vec<_> = TileSet::on(&board).kinds().collect();
        // Tiles may be left over.
        tiles[0].1 += random.below(3);
        text += &format!("-- tiles.txt\n{}", SetFile::write(&tiles));
    }
    let (view, _) = at_cursor(&format!("-- board.txt\n{text}"));
    let line = row + usize::from(has_size);
    (!view.diagnostics().is_empty()).then_some(Case {
        view,
        meant,
        line,
        has_set,
    })
}

impl Case {
    /// The slip's line must have the only diagnostic, but for the size and score lines of a legal board.
    fn mark(&self) -> Option<&Diagnostic> {
        let all = self.view.diagnostics();
        let is_here = |found: &Diagnostic| {
            self.view
                .source
                .position(found.span.start, Unit::Chars)
                .line
                == self.line
        };
        let mark = all.iter().find(|found| is_here(found))?;
        let is_statement =
            |found: &Diagnostic| matches!(found.code(), Code::SizeMismatch | Code::WrongScore);
        let is_alone = all.len() == 1 || all.iter().all(is_statement);
        is_alone.then_some(mark)
    }

    fn is_undone(&self) -> bool {
        let Some(fixed) = self
            .mark()
            .and_then(|mark| after_first_fix(&self.view, mark))
        else {
            return false;
        };
        fixed.diagnostics().is_empty() && fixed.carcassonne().unwrap().file.board == self.meant
    }
}

fn after_first_fix(view: &View, diagnostic: &Diagnostic) -> Option<View> {
    match actions(view, diagnostic.span).into_iter().next()? {
        Action {
            kind: ActionKind::QuickFix { .. },
            effect: Effect::Change(change),
            ..
        } => Some(view.after(&[change])),
        _ => None,
    }
}

#[derive(Debug, Default)]
struct Tally {
    cases: usize,
    marked: usize,
    undone: usize,
}

#[test]
fn one_slip_in_a_board_is_marked_and_the_first_fix_undoes_it() {
    let mut random = Random::new(1);
    let mut tallies: BTreeMap<String, Tally> = BTreeMap::new();
    for hand in HANDS.into_iter().cycle().take(ROUNDS) {
        let case = std::iter::repeat_with(|| case(hand, &mut random))
            .flatten()
            .next()
            .unwrap();
        let (is_marked, is_undone) = (case.mark().is_some(), case.is_undone());
        if !is_undone {
            let messages: Vec<String> = case
                .view
                .diagnostics()
                .iter()
                .map(Diagnostic::message)
                .collect();
            println!(
                "{hand:?} in line {}, set {}: {messages:?}\n{}",
                case.line + 1,
                case.has_set,
                case.view.text()
            );
        }
        let group = if case.has_set {
            "with a set"
        } else {
            "without a set"
        };
        for name in [group.into(), format!("{hand:?}")] {
            let tally = tallies.entry(name).or_default();
            tally.cases += 1;
            tally.marked += usize::from(is_marked);
            tally.undone += usize::from(is_undone);
        }
    }
    for (name, tally) in &tallies {
        println!("{name}: {tally:?}");
    }
    for (
        name,
        Tally {
            cases,
            marked,
            undone,
        },
    ) in &tallies
    {
        let least_percent = match name.as_str() {
            "with a set" => 97,
            "without a set" => 90,
            // With no set, nothing tells the mark or the outer sides of a tile that is gone.
            _ => 70,
        };
        assert!(undone * 100 >= cases * least_percent, "{name}");
        let least_marked = if name == "with a set" {
            100
        } else {
            least_percent + 5
        };
        assert!(marked * 100 >= cases * least_marked, "{name}");
    }
}
