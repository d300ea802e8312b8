//! The settings that the grid does not meet.

use crate::text::Size;
use crate::wordsearch::{
    Findings, Key, Problem, SettingLine, Settings, Shape, ShapeSetting, Sizing, Texts, Unmet,
    WordSearchAnalysis,
};

impl WordSearchAnalysis {
    /// The `size`, if the grid has another. A drawn shape has a size of its own.
    pub fn unmet_size(&self) -> Option<Size> {
        match (self.settings.sizing(), &self.settings.shape) {
            (_, Some(ShapeSetting::Drawn(_))) => None,
            (Sizing::Fixed(size), _) if size != self.grid.size() => Some(size),
            _ => None,
        }
    }

    /// The built-in `shape`, if the grid has other holes.
    pub fn unmet_shape(&self) -> Option<Shape> {
        match self.settings.shape {
            Some(ShapeSetting::Named(shape)) if !shape.is_that_of(&self.grid) => Some(shape),
            _ => None,
        }
    }
}

pub fn check(analysis: &WordSearchAnalysis, texts: Texts, found: &mut Findings) {
    if let Some(wanted) = analysis.unmet_size() {
        let actual = analysis.grid.size();
        report(
            "size",
            Problem::Unmet(Unmet::Size { wanted, actual }),
            analysis,
            texts,
            found,
        );
    }
    if let Some(wanted) = analysis.unmet_shape() {
        let actual = Shape::of(&analysis.grid);
        report(
            "shape",
            Problem::Unmet(Unmet::Shape { wanted, actual }),
            analysis,
            texts,
            found,
        );
    }
    let (listed, solution) = (analysis.words().len(), &analysis.solution);
    let actual = listed - solution.omitted.unpicked.len();
    if let Some(wanted) = analysis.settings.pick
        && wanted <= listed
        && wanted != actual
        && solution.missing().next().is_none()
    {
        report(
            "pick",
            Problem::Unmet(Unmet::Pick { wanted, actual }),
            analysis,
            texts,
            found,
        );
    }
}

/// What no grid could meet.
pub fn check_pick(analysis: &WordSearchAnalysis, texts: Texts, found: &mut Findings) {
    let listed = analysis.words().len();
    if let Some(pick) = analysis.settings.pick.filter(|&pick| pick > listed) {
        report(
            "pick",
            Problem::TooFewToPick { pick, listed },
            analysis,
            texts,
            found,
        );
    }
}

/// On the line that sets it. A flag has none, and a borrowed list's is about another puzzle.
fn report(
    name: &str,
    problem: Problem,
    analysis: &WordSearchAnalysis,
    texts: Texts,
    found: &mut Findings,
) {
    let line_in = |text: Option<&str>| {
        let lines =
            SettingLine::all(text?).filter(|line| line.name.text.eq_ignore_ascii_case(name));
        let key = Key::named(name)?;
        let is_valid =
            |line: &SettingLine| key.apply(&mut Settings::default(), line.value.text).is_ok();
        Some(lines.filter(is_valid).last()?.value.span())
    };
    match (
        line_in(texts.list.filter(|_| !analysis.is_one_file)),
        line_in(texts.puzzle),
    ) {
        (Some(span), _) if texts.is_own_list || texts.puzzle.is_none() => {
            found.list.add(problem, span)
        }
        (Some(_), _) => {}
        (None, Some(span)) => found.puzzle.add(problem, span),
        (None, None) => found.puzzle.add(problem, analysis.puzzle.head()),
    }
}
