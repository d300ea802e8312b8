//! Numbered rows and columns, which are no part of the grid.

use super::line::{Line, Shape, is_between_cells};
use crate::text::Slice;

/// How rows or columns are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    From(usize),
    Letters,
}

impl Numbering {
    fn starting_with(label: &str) -> Option<Numbering> {
        match label.trim_start_matches('0') {
            "" => Some(Numbering::From(0)),
            "1" => Some(Numbering::From(1)),
            "A" | "a" => Some(Numbering::Letters),
            _ => None,
        }
    }

    pub fn label(self, index: usize) -> String {
        match self {
            Numbering::From(first) => (first + index).to_string(),
            Numbering::Letters => char::from(b'A' + (index % 26) as u8).into(),
        }
    }

    /// Narrow columns may show only a number's last digit.
    fn has_label(self, index: usize, label: &str) -> bool {
        match self {
            Numbering::From(first) => label
                .parse()
                .is_ok_and(|n: usize| n == first + index || n == (first + index) % 10),
            Numbering::Letters => label.eq_ignore_ascii_case(&self.label(index)),
        }
    }

    /// That of three or more labels in order.
    fn of<'a>(labels: impl Iterator<Item = &'a str> + Clone) -> Option<Numbering> {
        let numbering = Numbering::starting_with(labels.clone().next()?)?;
        let is_in_order = labels
            .clone()
            .enumerate()
            .all(|(index, label)| numbering.has_label(index, label));
        (is_in_order && labels.count() >= 3).then_some(numbering)
    }

    /// The numbering of a line that counts columns, and how many it counts.
    pub fn of_columns(line: &Line) -> Option<(Numbering, usize)> {
        let text = line.content.text;
        if line.shape == Shape::Solid {
            let digits = text.matches(|_| true);
            return Numbering::of(digits)
                .filter(|&own| own != Numbering::Letters)
                .zip(Some(line.width));
        }
        let labels = line
            .content
            .tokens(is_between_cells)
            .map(|token| token.text);
        Some((Numbering::of(labels.clone())?, labels.count()))
    }

    /// The numbering of lines that `without_labels` gave. One label may have a slip.
    pub fn of_rows(rows: &[Line]) -> Option<Numbering> {
        let fits = |numbering: &Numbering| {
            let has_label = |(index, row): &(usize, &Line)| {
                label(row).is_some_and(|label| numbering.has_label(*index, label.text))
            };
            let labelled = rows.iter().enumerate().filter(has_label).count();
            labelled >= 3
                && labelled + 1 >= rows.len()
                && rows
                    .iter()
                    .all(|row| label(row).is_some() || Numbering::of_columns(row).is_none())
        };
        [Numbering::From(1), Numbering::From(0), Numbering::Letters]
            .into_iter()
            .find(fits)
    }
}

/// The number or letter that `without_labels` took from a row.
pub fn label<'a>(row: &Line<'a>) -> Option<Slice<'a>> {
    let before = row.raw.before(row.whole.start - row.raw.start);
    before.tokens(|c| !c.is_alphanumeric()).next()
}

/// The same lines, with what could be a row's number taken off. `None` if there are too few of those.
pub fn without_labels<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let mut labelled = Vec::new();
    // Letters count rows only below a line that numbers the columns.
    let mut next_letter = None;
    for (index, line) in lines.iter().enumerate() {
        if line.shape == Shape::Solid {
            continue;
        }
        let row = without_label(line, next_letter);
        next_letter = match Numbering::of_columns(line) {
            Some((Numbering::From(_), _)) => Some(0),
            _ => row.and(next_letter).map(|letter| letter + 1),
        };
        labelled.extend(row.map(|row| (index, row)));
    }
    (labelled.len() >= 3).then(|| {
        let mut all = lines.to_vec();
        for (index, row) in labelled {
            all[index] = row;
        }
        all
    })
}

fn without_label<'a>(line: &Line<'a>, letter: Option<usize>) -> Option<Line<'a>> {
    let token = line.content.tokens(is_between_cells).next()?;
    let label = token.trim_end_by(|c| matches!(c, '.' | ':' | ')'));
    let is_letter = letter.is_some_and(|index| Numbering::Letters.has_label(index, label.text));
    if label.number().is_none() && !is_letter {
        return None;
    }
    let row = Line::new(line.whole.past(token), line.follows)?;
    let has_numbers = row.content.text.bytes().filter(u8::is_ascii_digit).count() > 1;
    (!has_numbers).then_some(Line {
        raw: line.raw,
        ..row
    })
}
