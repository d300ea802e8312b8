//! The total and the resulting word that follow from a report's places.

use crate::text::quoted;
use crate::wordsearch::{Solution, WordSearchAnalysis, spell};

pub struct Sums<'a> {
    analysis: &'a WordSearchAnalysis,
    /// Any of them is accepted. The first is the right one.
    pub solutions: [Solution; 3],
}

impl<'a> Sums<'a> {
    pub fn new(analysis: &'a WordSearchAnalysis, solutions: [Solution; 3]) -> Sums<'a> {
        Sums {
            analysis,
            solutions,
        }
    }

    pub fn total(&self) -> u64 {
        self.solutions[0].total
    }

    pub fn shown_leftover(&self) -> String {
        shown_word(&self.leftover(&self.solutions[0]))
    }

    pub fn judge_total(&self, text: &str) -> Option<String> {
        let right = self.total();
        match text.parse::<u64>() {
            Ok(total) if self.solutions.iter().any(|it| it.total == total) => None,
            Ok(total) => Some(format!("the total is {right}, not {total}")),
            Err(_) => Some(format!("the total is {right}, not {}", shown_word(text))),
        }
    }

    pub fn judge_leftover(&self, text: &str) -> Option<String> {
        let letters = |text: &str| self.analysis.settings.folding.letters(text);
        let given = letters(text);
        let is_right = |solution| {
            let right = self.leftover(solution);
            let is_stray = |c: char| c.is_ascii_punctuation() && !right.contains(c);
            let spellings = [right.to_uppercase(), right.to_lowercase(), right.clone()];
            !text.contains(is_stray) && spellings.iter().any(|it| letters(it) == given)
        };
        if self.solutions.iter().any(is_right) {
            return None;
        }
        let (right, wrong) = (self.shown_leftover(), shown_word(text));
        let mut message = format!("the resulting word is {right}, not {wrong}");
        let expected = letters(&self.leftover(&self.solutions[0]));
        if given != expected {
            let same = given.iter().zip(&expected).take_while(|(a, b)| a == b);
            message += &format!("; they part at letter {}", same.count() + 1);
        }
        Some(message)
    }

    fn leftover(&self, solution: &Solution) -> String {
        let cells = solution.leftover(&self.analysis.puzzle.grid);
        spell(cells.map(|(_, cell)| cell))
    }
}

fn shown_word(letters: &str) -> String {
    match letters {
        "" => "empty".into(),
        letters => quoted(letters),
    }
}
