//! Many puzzles as one booklet: a title page, the contents, the puzzles, and the keys at the back.

mod binder;
mod front;
mod keys;
mod text;

use self::binder::Binder;
use self::front::Line;
use super::error::RenderError;
use super::fonts::Fonts;
use super::labels::{Labels, joined};
use super::scene::{About, Page};
use super::sheet::Sheet;
use super::sheet_text;
use super::worksheet::worksheet;
use crate::base::Budget;
use crate::text::limits;
use crate::wordsearch::{Label, Paper};

pub struct Book {
    about: About,
    labels: Labels,
    paper: Paper,
    is_large: bool,
    puzzles: Vec<Puzzle>,
}

struct Puzzle {
    number: usize,
    sheet: Sheet,
}

impl Book {
    /// It takes its language and direction from its first sheet. `None` if there is none.
    pub fn new(title: Option<String>, paper: Paper, sheets: Vec<Sheet>) -> Option<Book> {
        let first = sheets.first()?;
        let labels = first.labels.clone();
        let about = About {
            title: title.unwrap_or_else(|| labels.get(Label::BookTitle).into()),
            ..first.about()
        };
        let is_large = sheets.iter().all(|sheet| sheet.settings.printing.large);
        let puzzle = |(number, mut sheet): (usize, Sheet)| {
            // The name is written once, on the title page.
            sheet.labels.remove(Label::Name);
            sheet.labels.remove(Label::Date);
            Puzzle { number, sheet }
        };
        Some(Book {
            about,
            labels,
            paper,
            is_large,
            puzzles: (1..).zip(sheets).map(puzzle).collect(),
        })
    }

    pub(super) fn about(&self) -> &About {
        &self.about
    }

    pub(super) fn pages(&self, fonts: &Fonts, budget: &Budget) -> Result<Vec<Page>, RenderError> {
        let mut binder = Binder::new(self.paper, self.about.direction, self.is_large, fonts);
        binder.add_cover(front::title_page(&binder, &self.about.title, &self.labels));
        // The contents take as many pages whatever numbers they give.
        let heading = self.labels.get(Label::Contents);
        let mut lines = self.contents();
        let front_pages = 1 + front::contents(&binder, heading, &lines).len();

        let mut body: Vec<(String, Page)> = Vec::new();
        let next_page = |body: &Vec<_>| front_pages + body.len() + 1;
        for (puzzle, line) in self.puzzles.iter().zip(&mut lines) {
            go_on(budget, next_page(&body))?;
            line.page = next_page(&body);
            let head = self.labels.numbered(Label::Puzzle, puzzle.number);
            let pages = worksheet(&puzzle.sheet, binder.frame, fonts);
            body.extend(pages.into_iter().map(|page| (head.clone(), page)));
        }
        if let Some(line) = lines.get_mut(self.puzzles.len()) {
            line.page = next_page(&body);
        }
        let mut keys = keys::Keys::new(&binder);
        for puzzle in self.keyed() {
            go_on(budget, next_page(&body) + keys.full_pages())?;
            keys.add(
                &puzzle.sheet,
                &format!("{}. {}", puzzle.number, puzzle.name()),
            );
        }
        let head = self.labels.get(Label::Answers);
        body.extend(keys.finish().into_iter().map(|page| (head.into(), page)));
        go_on(budget, front_pages + body.len())?;

        for page in front::contents(&binder, heading, &lines) {
            binder.add("", page);
        }
        for (head, page) in body {
            binder.add(&head, page);
        }
        Ok(binder.finish())
    }

    pub(super) fn text(&self, budget: &Budget) -> Result<String, RenderError> {
        let mut lines = self.contents();
        for (page, line) in (text::FIRST_PAGE..).zip(&mut lines) {
            line.page = page;
        }
        let mut pages = vec![(
            self.labels.get(Label::Contents).into(),
            text::contents(&lines),
        )];
        let head = |puzzle: &Puzzle| self.labels.numbered(Label::Puzzle, puzzle.number);
        for puzzle in &self.puzzles {
            go_on(budget, pages.len() + 2)?;
            pages.push((head(puzzle), sheet_text::worksheet(&puzzle.sheet)));
        }
        for puzzle in self.keyed() {
            go_on(budget, pages.len() + 2)?;
            pages.push((head(puzzle), sheet_text::key(&puzzle.sheet)));
        }
        Ok(text::bound(&self.about.title, pages))
    }

    /// A line for each puzzle, and then one for the keys if there are any. Their pages are not known yet.
    fn contents(&self) -> Vec<Line> {
        let line = |number, text| Line {
            number,
            text,
            page: 0,
        };
        let puzzles = self.puzzles.iter();
        let mut lines: Vec<Line> = puzzles
            .map(|puzzle| line(Some(puzzle.number), puzzle.name()))
            .collect();
        if self.keyed().next().is_some() {
            lines.push(line(None, self.labels.get(Label::Answers).into()));
        }
        lines
    }

    fn keyed(&self) -> impl Iterator<Item = &Puzzle> {
        self.puzzles
            .iter()
            .filter(|puzzle| !puzzle.sheet.settings.printing.no_key)
    }
}

impl Puzzle {
    fn name(&self) -> String {
        let version = self.sheet.version_label.as_deref().unwrap_or_default();
        joined([&self.sheet.title, version], " – ")
    }
}

/// Stops a booklet that is cancelled, or has reached too high a page.
fn go_on(budget: &Budget, page: usize) -> Result<(), RenderError> {
    if budget.is_cancelled() {
        return Err(RenderError::Cancelled);
    }
    if page > limits::PAGES {
        return Err(RenderError::TooManyPages(page));
    }
    Ok(())
}
