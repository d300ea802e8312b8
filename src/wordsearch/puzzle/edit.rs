//! Turns a changed grid into edits of its file, in the file's own style.

use super::line::{Shape, is_delimiter};
use super::numbering::Numbering;
use super::row::{Cells, Row};
use super::{Puzzle, SizeLine};
use crate::text::{
    Code, Edit, Size, Span, StatedSize, has_word, line_around, newline, replace_lines,
};
use crate::wordsearch::{Cell, Folding, Grid, Point, Splice};

/// How a file writes its rows.
struct Style<'a> {
    lead: &'a str,
    separator: &'a str,
    trail: &'a str,
    open: &'a str,
    /// Set if the file is in small letters.
    small: Option<Folding>,
}

impl Puzzle {
    /// Writes a changed grid. A cell that folds to the new one stays as it was typed.
    pub fn rewrite(&self, text: &str, new: &Grid, folding: Folding) -> Vec<Edit> {
        let style = self.style_for(text, new, folding);
        let must_separate = style.separator != self.style(text, folding).separator;
        let is_same = |point: Point| {
            self.grid
                .get(point)
                .is_some_and(|old| [old, folding.fold(old)].contains(&new[point]))
        };
        if new.size() == self.grid.size() && !must_separate {
            let mut edits = Vec::new();
            for (index, row) in self.rows.iter().enumerate() {
                let changed = |column| {
                    let point = Point::new(index, column);
                    (!is_same(point)).then(|| new[point])
                };
                if (0..new.columns()).any(|column| changed(column).is_some()) {
                    edits.extend(style.change_row(text, row, changed, new.row(index)));
                }
            }
            return edits;
        }
        self.write_anew(text, new, &style, &[])
    }

    /// Writes another grid in this one's place, however damaged that is. A row that is more than a slip too long or
    /// short may be a title or a word, and so becomes a comment.
    pub fn replace(&self, text: &str, new: &Grid, folding: Folding) -> Vec<Edit> {
        if !self.is_damaged() && !self.diagnostics.has(Code::SizeMismatch) {
            return self.rewrite(text, new, folding);
        }
        let is_stray =
            |row: &&Row| self.may_be_a_list() || row.width.abs_diff(self.grid.columns()) > 1;
        let strays: Vec<Span> = self
            .rows
            .iter()
            .filter(is_stray)
            .map(|row| row.whole)
            .collect();
        let mut edits = self.write_anew(text, new, &self.style_for(text, new, folding), &strays);
        let as_comment = |row: &Span| Edit::comment_out(text, row.start);
        edits.extend(strays.iter().map(as_comment));
        edits
    }

    /// Writes the grid of another puzzle. A file that held only a grid gets the written form, and any other keeps its
    /// style and all but its rows.
    pub fn overwrite(&self, text: &str, new: &Grid, folding: Folding) -> Vec<Edit> {
        let has_more = !self.word_regions.is_empty()
            || text.contains('#')
            || self.is_damaged()
            || self.diagnostics.has(Code::SkippedLine);
        if !has_more {
            let written = new.to_string().replace('\n', newline(text));
            return vec![Edit::new(Span::new(0, text.len()), written)];
        }
        // Without a size line, a title as wide as the new grid would pass for a row.
        let mut edits = Vec::new();
        if self.size_line.is_none() && !self.rows.is_empty() && !self.may_be_a_list() {
            edits = self.state_size(text, new.size());
        }
        edits.extend(self.replace(text, new, folding));
        edits
    }

    /// Uneven lines with nothing to say that they are a grid.
    fn may_be_a_list(&self) -> bool {
        self.size_line.is_none()
            && self.word_regions.is_empty()
            && self.diagnostics.has(Code::RowLength)
    }

    /// Writes every row and the size line, around the old rows that are `kept`.
    fn write_anew(&self, text: &str, new: &Grid, style: &Style, kept: &[Span]) -> Vec<Edit> {
        let (mut old, rows) = self.rows_anew(text, new, style);
        old.retain(|row| !kept.iter().any(|kept| kept.end == row.end));
        let mut edits = self.renumber_columns(text, new.columns());
        if self.size_line.is_some() {
            edits.extend(self.state_size(text, new.size()));
        }
        let joined = rows.join(newline(text));
        edits.extend(match self.size_line {
            Some(size) if old.is_empty() => vec![Edit::line_after(text, size.span().end, &joined)],
            None if old.is_empty() => vec![Edit::last_line(
                text,
                &format!("{} {}{}{joined}", new.rows(), new.columns(), newline(text)),
            )],
            _ => replace_lines(text, &old, &rows, None),
        });
        edits
    }

    /// The places of the old rows, and the texts of the new ones. Numbered rows are counted afresh.
    fn rows_anew(&self, text: &str, new: &Grid, style: &Style) -> (Vec<Span>, Vec<String>) {
        let rows = (0..new.rows()).map(|row| style.row(new.row(row)));
        let labelled = self
            .rows
            .iter()
            .rev()
            .find_map(|row| Some((row, row.label?)));
        let Some((numbering, (model, label))) = self.row_numbering.zip(labelled) else {
            return (
                self.rows.iter().map(|row| row.whole).collect(),
                rows.collect(),
            );
        };
        let line_start = |row: &Row| line_around(text, row.whole.start).start;
        let before = &text[line_start(model)..label.start];
        let border = before.trim_end_matches(' ');
        let width =
            (before.len() - border.len() + label.len()).max(numbering.label(new.rows() - 1).len());
        let after = &text[label.end..model.whole.start];
        let numbered = rows
            .enumerate()
            .map(|(index, row)| format!("{border}{:>width$}{after}{row}", numbering.label(index)));
        let old = self
            .rows
            .iter()
            .map(|row| Span::new(line_start(row), row.whole.end));
        (old.collect(), numbered.collect())
    }

    /// Each label has the room that the first ones have. Where that is too little, it shows its last digit.
    fn renumber_columns(&self, text: &str, columns: usize) -> Vec<Edit> {
        if columns == self.grid.columns() {
            return Vec::new();
        }
        let renumber = |&(span, numbering): &(Span, Numbering)| {
            let gap = span
                .of(text)
                .split(char::is_alphanumeric)
                .find(|gap| !gap.is_empty())
                .unwrap_or("");
            let mut line = numbering.label(0);
            for label in (1..columns).map(|index| numbering.label(index)) {
                let room = if gap.contains(is_delimiter) {
                    gap
                } else {
                    gap.get(label.len() - 1..).unwrap_or("")
                };
                match room {
                    "" => line += &format!("{gap}{}", &label[label.len() - 1..]),
                    room => line += &format!("{room}{label}"),
                }
            }
            Edit::difference(text, span, &line)
        };
        self.column_numbers.iter().filter_map(renumber).collect()
    }

    /// Corrects the size line, or adds one.
    pub fn state_size(&self, text: &str, Size { rows, columns }: Size) -> Vec<Edit> {
        let line = format!("{rows} {columns}");
        match self.size_line {
            Some(SizeLine::Stated(StatedSize {
                rows: first,
                columns: second,
            })) if first.span != second.span || rows == columns => {
                let mut edits: Vec<Edit> = [(first, rows), (second, columns)]
                    .into_iter()
                    .filter_map(|(number, value)| {
                        Edit::difference(text, number.span, &value.to_string())
                    })
                    .collect();
                edits.dedup();
                edits
            }
            Some(other) => vec![Edit::new(other.span(), line)],
            None => {
                let numbers = self.column_numbers.iter().map(|(span, _)| span.start);
                let top = numbers.fold(self.head().start, usize::min);
                vec![Edit::line_before(text, top, &line)]
            }
        }
    }

    /// Replaces some of a row's cells, however many it has.
    pub fn splice(&self, text: &str, splice: &Splice, folding: Folding) -> Option<Edit> {
        let (row, style) = (&self.rows[splice.at.row], self.style(text, folding));
        let mut cells: Vec<String> = row.cells(text).map(|cell| cell.of(text).into()).collect();
        let removed = splice.at.column..splice.at.column + splice.removed;
        cells.get(removed.clone())?;
        cells.splice(
            removed,
            splice.inserted.iter().map(|&cell| style.cell(cell)),
        );
        Edit::difference(text, row.span, &cells.join(style.separator))
    }

    /// Words that were typed after a row's last cell.
    pub fn remark_after(&self, text: &str, row: usize) -> Option<Span> {
        let row = &self.rows[row];
        let remark = row.cells(text).nth(self.grid.columns())?;
        let remark = Span::new(remark.start, row.span.end);
        (text[..remark.start].ends_with(char::is_whitespace) && has_word(remark.of(text)))
            .then_some(remark)
    }

    /// Gives every row the first one's indent and separator. Rows that are in doubt stay as they are.
    pub fn format(&self, text: &str) -> Vec<Edit> {
        let style = self.style(text, Folding::default());
        let tidy = |row: &Row| {
            let cells: Vec<&str> = row.cells(text).map(|cell| cell.of(text)).collect();
            Edit::difference(
                text,
                row.whole,
                &format!(
                    "{}{}{}",
                    style.lead,
                    cells.join(style.separator),
                    style.trail.trim_end_matches(' ')
                ),
            )
        };
        let has_own_alignment = self.row_numbering.is_some()
            || !self.column_numbers.is_empty()
            || self.rows.iter().any(|row| row.cells == Cells::Fields);
        if self.is_damaged() || has_own_alignment {
            return Vec::new();
        }
        self.rows.iter().filter_map(tidy).collect()
    }

    /// One row anew, whatever its length.
    pub fn rewrite_row(&self, text: &str, row: usize, cells: &[Cell], folding: Folding) -> Edit {
        Edit::new(self.rows[row].whole, self.style(text, folding).row(cells))
    }

    /// The file's style, with spaces between the cells of a grid that needs them.
    fn style_for<'a>(&self, text: &'a str, new: &Grid, folding: Folding) -> Style<'a> {
        let mut style = self.style(text, folding);
        if style.separator.is_empty() && new.needs_separators() {
            style.separator = " ";
        }
        style
    }

    /// The first row that has the usual shape, and neither stray separators nor blank fields.
    fn model_row(&self) -> Option<&Row> {
        let is_separated = |row: &&Row| row.shape == Shape::Separated;
        let separated = self.rows.iter().filter(is_separated).count();
        let usual = if separated * 2 > self.rows.len() {
            Shape::Separated
        } else {
            Shape::Solid
        };
        self.rows
            .iter()
            .find(|row| row.shape == usual && row.cells == Cells::Separators)
    }

    fn style<'a>(&self, text: &'a str, folding: Folding) -> Style<'a> {
        let model = self.model_row();
        let between = |start: usize, end: usize| &text[start..end];
        let separator = model.and_then(|row| {
            let cells: Vec<Span> = row.cells(text).take(4).collect();
            cells
                .windows(2)
                .map(|pair| between(pair[0].end, pair[1].start))
                .filter(|gap| !gap.is_empty())
                .min_by_key(|gap| gap.len())
        });
        let delimiter = || {
            let row = self.rows.iter().find(|row| row.cells == Cells::Fields)?;
            row.span.of(text).matches(is_delimiter).next()
        };
        let sample = || {
            self.rows
                .iter()
                .filter(|row| row.shape != Shape::Prose)
                .take(20)
                .flat_map(|row| row.span.of(text).chars().take(200))
        };
        let is_small = sample().filter(|c| c.is_lowercase()).count()
            > sample().filter(|c| c.is_uppercase()).count();
        let open = self
            .grid
            .cells()
            .iter()
            .position(|&cell| cell == Cell::OPEN)
            .map(|at| self.span(text, self.grid.point(at)).of(text));
        Style {
            lead: model.map_or("", |row| between(row.whole.start, row.span.start)),
            separator: separator.or_else(delimiter).unwrap_or(""),
            trail: model.map_or("", |row| between(row.span.end, row.whole.end)),
            // A whole row of `-` or `+` could pass for a rule.
            open: open
                .filter(|open| !matches!(*open, "-" | "+" | ""))
                .unwrap_or("."),
            small: is_small.then_some(folding),
        }
    }
}

impl Style<'_> {
    fn cell(&self, cell: Cell) -> String {
        match self.small {
            _ if cell == Cell::OPEN => self.open.into(),
            Some(folding) => folding.small(cell),
            None => cell.to_string(),
        }
    }

    fn row(&self, cells: &[Cell]) -> String {
        let cells: Vec<String> = cells.iter().map(|&cell| self.cell(cell)).collect();
        format!("{}{}{}", self.lead, cells.join(self.separator), self.trail)
    }

    /// Replaces the cells that `changed` gives, and keeps all else of the row's text.
    fn change_row(
        &self,
        text: &str,
        row: &Row,
        changed: impl Fn(usize) -> Option<Cell>,
        all: &[Cell],
    ) -> Option<Edit> {
        let (mut new, mut done) = (String::new(), row.span.start);
        for (column, span) in row.cells(text).take(all.len()).enumerate() {
            if let Some(cell) = changed(column) {
                new += &text[done..span.start];
                new += &self.cell(cell);
                done = span.end;
            }
        }
        new += &text[done..row.span.end];
        for &cell in all
            .iter()
            .skip(row.width)
            .take_while(|&&cell| cell != Cell::BAD)
        {
            new += self.separator;
            new += &self.cell(cell);
        }
        Edit::difference(text, row.span, &new)
    }
}
