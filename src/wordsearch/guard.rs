//! Notices when a newly written letter spells something that it should not.

use std::sync::Arc;

use super::dictionary::{Dictionary, Words};
use super::{Cell, Direction, Grid, Point, Run, Settings, Word, rude};

pub struct Guard {
    listed: Dictionary,
    rude: Arc<Dictionary>,
    line: Vec<Cell>,
}

/// What a run through the new letter spells.
pub enum Spelt {
    /// A free occurrence of a word, of the reverse of another, or of both.
    Listed(Words),
    Rude,
}

impl Guard {
    pub fn new(words: &[Word], settings: &Settings) -> Guard {
        let listed = Dictionary::new(words.iter().map(|word| word.letters.as_slice()));
        Guard {
            listed,
            rude: rude::dictionary(settings),
            line: Vec::new(),
        }
    }

    /// Whether all that is spelt through a cell `is_meant`.
    pub fn allows(
        &mut self,
        grid: &Grid,
        point: Point,
        is_meant: impl Fn(Spelt, Run) -> bool,
    ) -> bool {
        let reach = self.listed.longest().max(self.rude.longest());
        Direction::AXES.into_iter().all(|axis| {
            let letters = |direction: Direction| {
                (1..reach)
                    .take_while(|&steps| {
                        grid.get(point.moved(direction, steps))
                            .is_some_and(Cell::is_letter)
                    })
                    .count()
            };
            let before = letters(axis.opposite());
            let line = Run {
                start: point.moved(axis.opposite(), before),
                direction: axis,
                len: before + 1 + letters(axis),
            };
            self.line.clear();
            self.line.extend(line.points().map(|point| grid[point]));
            let mut is_allowed = true;
            for (dictionary, is_rude) in [(&self.listed, false), (&*self.rude, true)] {
                dictionary.scan(&self.line, before + 1, |found| {
                    let pattern = &dictionary.patterns()[found.pattern];
                    if found.is_free && found.start + pattern.len() > before {
                        let run = Run {
                            start: line.start.moved(axis, found.start),
                            direction: axis,
                            len: pattern.len(),
                        };
                        is_allowed &= is_meant(
                            if is_rude {
                                Spelt::Rude
                            } else {
                                Spelt::Listed(pattern.words)
                            },
                            run,
                        );
                    }
                });
            }
            is_allowed
        })
    }
}
