//! Marks the cells that keep words from being found.

use std::collections::BTreeMap;

use super::missing::{Missed, listed_word};
use crate::text::{Code, quoted};
use crate::wordsearch::slip::{Difference, Respelling};
use crate::wordsearch::{Diagnostic, Diagnostics, Problem, Run, WordSearchAnalysis, spell};

/// One wrong letter, or two that are swapped, and the words that they spoil.
struct Slip {
    respellings: Vec<Respelling>,
    spoilt: Vec<(usize, Run)>,
}

pub fn report(
    analysis: &WordSearchAnalysis,
    text: &str,
    missed: &[Missed],
    found: &mut Diagnostics,
) {
    let mut by_cells: BTreeMap<Vec<Respelling>, Vec<(usize, Run)>> = BTreeMap::new();
    for Missed { word, misses } in missed {
        let letters = &analysis.words()[*word].letters;
        let is_free = |wanted: &Respelling| !analysis.solution.is_covered(wanted.point);
        // A word without its second letter also has a wrong first one, but the longer run says more.
        let likeliest = misses
            .iter()
            .take_while(|miss| miss.difference != Difference::LetterLeftOut);
        for miss in likeliest.filter(|miss| miss.may_be_in_grid()) {
            let mut respellings = miss.respellings(&analysis.grid, letters);
            // A letter that serves another word is no slip.
            if respellings.iter().all(is_free) {
                respellings.sort();
                by_cells
                    .entry(respellings)
                    .or_default()
                    .push((*word, miss.run));
                break;
            }
        }
    }
    let mut slips: Vec<Slip> = Vec::new();
    for (respellings, spoilt) in by_cells {
        let slip = Slip {
            respellings,
            spoilt,
        };
        match slips.last_mut() {
            Some(last) if is_one_swap(analysis, last, &slip) => last.take_in(slip),
            _ => slips.push(slip),
        }
    }
    for slip in slips {
        found.add_with(Code::NearMiss, || slip.diagnostic(analysis, text));
    }
}

/// Two neighbours in a row, of which each has the letter that the other needs.
fn is_one_swap(analysis: &WordSearchAnalysis, first: &Slip, second: &Slip) -> bool {
    let mut both = [&first.respellings[..], &second.respellings].concat();
    both.sort();
    both.dedup();
    let [left, right] = both[..] else {
        return false;
    };
    (left.point.row, left.point.column + 1) == (right.point.row, right.point.column)
        && left.letter == analysis.grid[right.point]
        && right.letter == analysis.grid[left.point]
}

impl Slip {
    fn take_in(&mut self, other: Slip) {
        self.respellings.extend(other.respellings);
        self.respellings.sort();
        self.respellings.dedup();
        self.spoilt.extend(other.spoilt);
    }

    fn diagnostic(self, analysis: &WordSearchAnalysis, text: &str) -> Diagnostic {
        let Slip {
            respellings,
            spoilt,
        } = self;
        let (first, last) = (
            respellings[0].point,
            respellings[respellings.len() - 1].point,
        );
        let mut span = analysis.puzzle.span(text, first);
        if first.row == last.row {
            span = span.through(analysis.puzzle.span(text, last));
        }
        let problem = Problem::NearMiss {
            words: spoilt
                .iter()
                .map(|&(word, _)| listed_word(analysis, word))
                .collect(),
            first_run: spoilt[0].1,
            typed: spell(respellings.iter().map(|wanted| analysis.grid[wanted.point])),
            respellings,
        };
        let mut diagnostic = Diagnostic::new(problem, span);
        for (word, _) in spoilt {
            let word = &analysis.words()[word];
            diagnostic = diagnostic
                .link_partner(word.span, format!("{} is listed here", quoted(&word.text)));
        }
        diagnostic
    }
}
