//! Takes some of the words of a longer list.

use super::{Failure, Request, Start};
use crate::base::Random;
use crate::wordsearch::selection::SHORTEST_AVOIDED;
use crate::wordsearch::solve::find;
use crate::wordsearch::{Settings, Word, spell};

/// A whole dictionary cannot be kept out of a grid.
const MOST_AVOIDED: usize = 2000;

/// The words that `pick` passes over, in order. Those that the grid holds already are taken first.
pub fn unpicked(request: &Request) -> Result<Vec<usize>, Failure> {
    let Request {
        words, settings, ..
    } = *request;
    let Some(pick) = settings.pick else {
        return Ok(Vec::new());
    };
    if pick > words.len() {
        return Err(Failure::TooFewToPick {
            pick,
            listed: words.len(),
        });
    }
    let mut order: Vec<usize> = (0..words.len()).collect();
    // A stream of its own, so that which words are taken says nothing of where they go.
    Random::new(!request.seed).shuffle(&mut order);
    if let Start::Given(grid) = request.start {
        let found = find(
            grid,
            words.iter().map(|word| word.letters.as_slice()),
            settings.level,
        );
        order.sort_by_key(|&word| found[word].free == 0);
    }
    let mut unpicked = order.split_off(pick);
    unpicked.sort_unstable();
    Ok(unpicked)
}

/// A class that knows the whole list should not find more of it.
pub fn avoiding(unpicked: &[usize], words: &[Word], settings: &Settings) -> Settings {
    let mut avoided = settings.words_of(&settings.avoid);
    if unpicked.len() <= MOST_AVOIDED {
        let others = unpicked.iter().map(|&word| words[word].letters.clone());
        avoided.extend(others.filter(|letters| letters.len() >= SHORTEST_AVOIDED));
    }
    let mut settings = settings.clone();
    settings.avoid = avoided.into_iter().map(spell).collect::<Vec<_>>().join(",");
    settings
}
