//! Proofs that words cannot fit. They ignore repeats and rude words, so what they rule out is truly impossible.

use rustc_hash::FxHashMap;

use super::packing::Packing;
use crate::text::{counted, quoted};
use crate::wordsearch::{Cell, Grid, Level, Overlap, Run, Word};

/// Trying every packing is for small jobs, and gives up after so many places.
const MOST_WORDS: usize = 12;
const MOST_PLACES: usize = 2_000_000;

/// Why a word has no place even on its own.
pub fn lacks_place(word: &Word, base: &Grid, level: Level) -> Option<String> {
    if base.places(&word.letters, level).next().is_some() {
        return None;
    }
    let (name, longest) = (quoted(&word.text), base.longest_line(level));
    Some(match word.letters.len() {
        len if len > longest => {
            format!("{name} has {len} letters, and the longest line has {longest}")
        }
        _ => format!("no run of open and matching cells can take {name}"),
    })
}

/// Why the waiting words cannot all fit beside those laid, with `reserved` cells left over for a message.
pub fn lacks_room(
    packing: &mut Packing,
    waiting: &[usize],
    levels: &[Level],
    reserved: usize,
) -> Option<String> {
    let room = packing.room();
    let needed = fewest_cells(packing, waiting);
    if needed + reserved > room {
        let message = if reserved > 0 {
            format!(" and the `message` needs {reserved}")
        } else {
            String::new()
        };
        return Some(format!(
            "the words need at least {}{message}, but there are {room}",
            counted(needed, "cell")
        ));
    }
    let mut places_left = MOST_PLACES;
    let is_ruled_out = waiting.len() <= MOST_WORDS
        && !may_fit(packing, waiting, levels, room - reserved, &mut places_left);
    is_ruled_out.then(|| {
        format!(
            "no layout holds all the words{}",
            if reserved > 0 {
                " and the `message`"
            } else {
                ""
            }
        )
    })
}

/// How often the words use one letter.
#[derive(Default)]
struct Uses {
    most_in_a_word: usize,
    in_all: usize,
}

fn fewest_cells(packing: &Packing, waiting: &[usize]) -> usize {
    let letters = packing.letters_of(waiting);
    let mut uses: FxHashMap<Cell, Uses> = FxHashMap::default();
    for &word in waiting {
        let own = &packing.words[word].letters;
        for &letter in own {
            let in_word = own.iter().filter(|&&other| other == letter).count();
            let uses = uses.entry(letter).or_default();
            uses.most_in_a_word = uses.most_in_a_word.max(in_word);
            uses.in_all += 1;
        }
    }
    match packing.overlap {
        Overlap::None => letters + packing.covered,
        Overlap::Any => uses.values().map(|uses| uses.most_in_a_word).sum(),
        Overlap::Cross => {
            // Two words share one cell at most. So a cell serves one word along each of four lines, or two
            // that end in it, and only a word's two ends can be those.
            let by_pairs =
                letters.saturating_sub(waiting.len() * waiting.len().saturating_sub(1) / 2);
            let by_lines = (letters - waiting.len()).div_ceil(4);
            let cells_for = |uses: &Uses| uses.most_in_a_word.max(uses.in_all.div_ceil(8));
            let by_letters = uses.values().map(cells_for).sum();
            by_pairs.max(by_lines).max(by_letters)
        }
    }
}

/// False only if every packing has been tried.
fn may_fit(
    packing: &mut Packing,
    waiting: &[usize],
    levels: &[Level],
    most_covered: usize,
    places_left: &mut usize,
) -> bool {
    if packing.covered > most_covered {
        return false;
    }
    let Some((&word, rest)) = waiting.split_first() else {
        return true;
    };
    let (base, words) = (packing.base, packing.words);
    base.runs(words[word].letters.len(), levels[word])
        .any(|run| {
            *places_left = places_left.saturating_sub(1);
            if *places_left == 0 {
                return true;
            }
            if !packing.grid.can_take(run, &words[word].letters)
                || !obeys_overlap(packing, word, run)
            {
                return false;
            }
            // A cell with more owners than a packing records could not be lifted again.
            if run.points().any(|point| packing.owners_at(point).is_full()) {
                return true;
            }
            packing.lay(word, run);
            let fits = may_fit(packing, rest, levels, most_covered, places_left);
            packing.lift(word);
            fits
        })
}

fn obeys_overlap(packing: &Packing, word: usize, run: Run) -> bool {
    let owners = run.points().map(|point| packing.owners_at(point));
    match packing.overlap {
        Overlap::None => owners.clone().all(|owners| owners.is_empty()),
        _ => owners.clone().zip(owners.skip(1)).all(|(one, next)| {
            one.iter()
                .all(|other| !next.has(other) || packing.may_run_along(word, other))
        }),
    }
}
