//! Tells the forms of a word list apart. `docs/formats.md` states these rules.

use rustc_hash::FxHashMap;

use super::split::{
    Cut, Separator, at_space, columns, cut, is_cued_by_case, is_field_separator, is_one_word,
    scored,
};
use crate::text::Slice;
use crate::wordsearch::heading::{is_bare_heading, is_rule, names_a_part};
use crate::wordsearch::solve::find;
use crate::wordsearch::{Cell, Grid, Level, ListForm, Settings};

/// So many lines decide the form.
const SAMPLE: usize = 1000;

/// What a space in a line with no explicit separator does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spaces {
    /// `CHAT the cat`
    Hints,
    /// `New York`
    #[default]
    Phrases,
    /// `CAT DOG BIRD`
    Bank,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Form {
    pub is_scored: bool,
    pub may_lack_priority: bool,
    pub spaces: Spaces,
    pub commas_give_hints: bool,
    /// The hints are a guess, which the user should hear of.
    pub is_assumed: bool,
}

impl Form {
    pub fn detect(
        lines: &[Slice],
        header: Header,
        settings: &Settings,
        grid: Option<&Grid>,
    ) -> Form {
        let lines = &lines[..lines.len().min(SAMPLE)];
        let plain = Form {
            commas_give_hints: header.has_hints,
            ..Form::default()
        };
        match settings
            .list
            .or(header.has_points_alone.then_some(ListForm::Points))
        {
            Some(ListForm::Points) => {
                return Form {
                    is_scored: true,
                    may_lack_priority: true,
                    ..plain
                };
            }
            Some(ListForm::Hints) => {
                return Form {
                    spaces: Spaces::Hints,
                    commas_give_hints: true,
                    ..plain
                };
            }
            Some(ListForm::Bank) => {
                return Form {
                    spaces: Spaces::Bank,
                    commas_give_hints: false,
                    ..plain
                };
            }
            Some(ListForm::Phrases) | None => {}
        }
        if lines.iter().all(|&line| is_one_word(line)) {
            return plain;
        }
        let scored_lines = lines.iter().filter(|&&line| scored(line).is_some()).count();
        // With just half of the lines scored, it is so only if the others have tried to be.
        let have_digits = || {
            lines
                .iter()
                .all(|line| line.text.contains(|c: char| c.is_ascii_digit()))
        };
        if scored_lines * 2 > lines.len()
            || (scored_lines > 0 && scored_lines * 2 == lines.len() && have_digits())
        {
            return Form {
                is_scored: true,
                ..plain
            };
        }
        if header.has_hints || settings.list.is_some() {
            return plain;
        }
        Voter {
            lines,
            settings,
            grid,
        }
        .unscored()
    }
}

struct Voter<'a, 'b> {
    lines: &'b [Slice<'a>],
    settings: &'b Settings,
    grid: Option<&'b Grid>,
}

impl<'a> Voter<'a, '_> {
    fn unscored(&self) -> Form {
        let bank = Form {
            spaces: Spaces::Bank,
            ..Form::default()
        };
        let cuts = |wanted: Separator| -> Vec<Cut> {
            self.lines
                .iter()
                .filter_map(|&line| cut(line))
                .filter(|cut| cut.separator == wanted && !is_cued_by_case(cut.head))
                .collect()
        };
        let (tabs, commas) = (cuts(Separator::Tab), cuts(Separator::Comma));
        let has_columns = |line: &&Slice| {
            !line.text.contains([',', ';', ':', '=']) && columns(**line).count() > 2
        };
        let is_one_long_line = matches!(self.lines, [only] if cut(*only).is_none() && !is_cued_by_case(*only) && only.text.split(' ').count() > 7);
        if is_one_long_line
            || self.lines.iter().filter(has_columns).count() * 2 > self.lines.len()
            || (tabs.len() * 2 >= self.lines.len()
                && self.grid_holds(tabs.iter().flat_map(|cut| columns(cut.tail))))
        {
            return bank;
        }
        let spaced = self.spaced();
        if self.are_most(spaced.len()) {
            return match self.lines.iter().copied() {
                whole if self.grid_holds(whole.clone()) => Form::default(),
                _ if self.grid_holds(
                    spaced
                        .iter()
                        .flat_map(|rest| rest.tokens(is_field_separator)),
                ) =>
                {
                    bank
                }
                _ => Form {
                    spaces: Spaces::Hints,
                    is_assumed: true,
                    ..Form::default()
                },
            };
        }
        let loose = self
            .lines
            .iter()
            .filter(|&&line| cut(line).is_none() && at_space(line).is_some());
        if loose.clone().count() * 2 >= self.lines.len()
            && !self.grid_holds(loose.clone().copied())
            && self.grid_holds(loose.flat_map(|line| line.tokens(char::is_whitespace)))
        {
            return bank;
        }
        let has_quoted_hint = self.lines.iter().any(|line| {
            !line.text.starts_with('"') && (line.text.contains(",\"") || line.text.contains(";\""))
        });
        let pairs = commas.iter().filter(|cut| looks_hinted(cut)).count();
        let is_assumed = !has_quoted_hint
            && pairs > 1
            && self.are_most(pairs)
            && !self.grid_holds(commas.iter().map(|cut| cut.tail));
        Form {
            commas_give_hints: has_quoted_hint || is_assumed,
            is_assumed,
            ..Form::default()
        }
    }

    /// The would-be hints of the lines that are split by spaces alone and have a first word of their own.
    fn spaced(&self) -> Vec<Slice<'a>> {
        let by_spaces = |&&line: &&Slice| cut(line).is_none_or(|cut| is_cued_by_case(cut.head));
        let split: Vec<(Slice, Slice)> = self
            .lines
            .iter()
            .filter(by_spaces)
            .filter_map(|&line| at_space(line))
            .collect();
        let mut firsts: FxHashMap<String, usize> = FxHashMap::default();
        split
            .iter()
            .for_each(|(first, _)| *firsts.entry(first.text.to_lowercase()).or_default() += 1);
        let is_own = |first: &Slice| {
            firsts[&first.text.to_lowercase()] == 1 && first.text.chars().count() > 1
        };
        split
            .into_iter()
            .filter(|(first, rest)| is_own(first) && !rest.text.starts_with("# "))
            .map(|(_, rest)| rest)
            .collect()
    }

    fn are_most(&self, count: usize) -> bool {
        count * 4 > self.lines.len() * 3
    }

    /// Whether the grid holds over three quarters of these words.
    fn grid_holds(&self, words: impl Iterator<Item = Slice<'a>>) -> bool {
        let Some(grid) = self.grid else { return false };
        let mut words: Vec<Vec<Cell>> = words
            .take(SAMPLE)
            .map(|word| self.settings.folding.letters(word.text))
            .collect();
        words.sort();
        words.dedup();
        let found = find(
            grid,
            words
                .iter()
                .map(|word| if word.len() > 1 { word.as_slice() } else { &[] }),
            Level::ALL,
        );
        found.iter().filter(|found| found.run.is_some()).count() * 4 > words.len() * 3
    }
}

/// `CHAT,cat` and `CHAT, the cat`, but not `cat, dog` or `cat,dog,bird`.
fn looks_hinted(cut: &Cut) -> bool {
    let is_capitals = |part: Slice| !part.text.contains(char::is_lowercase);
    let is_pair = cut.tail.unquoted().text != cut.tail.text || !cut.tail.text.contains([',', ';']);
    let is_tight = cut.head.end() + 1 == cut.tail.start;
    (is_capitals(cut.head) && !is_capitals(cut.tail))
        || (is_pair && (is_tight || cut.tail.text.contains(' ')))
}

/// A spreadsheet's first row, such as `word,hint` or `word,points,priority`.
#[derive(Clone, Copy, Default)]
pub struct Header {
    has_hints: bool,
    has_points_alone: bool,
    /// Its columns are not those of a list, in their order.
    pub is_disordered: bool,
}

impl Header {
    pub fn read(line: Slice) -> Option<Header> {
        let names: [&[&str]; 4] = [
            &["word", "words", "term", "answer"],
            &["points", "score"],
            &["priority"],
            &[
                "hint",
                "hints",
                "clue",
                "clues",
                "definition",
                "meaning",
                "translation",
            ],
        ];
        let column = |field: Slice| {
            names.iter().position(|names| {
                names
                    .iter()
                    .any(|name| field.unquoted().text.eq_ignore_ascii_case(name))
            })
        };
        let columns: Vec<usize> = line
            .tokens(is_field_separator)
            .take(9)
            .map(column)
            .collect::<Option<_>>()?;
        (columns.contains(&0) && columns.iter().any(|&column| column > 0)).then(|| Header {
            has_hints: columns.contains(&3),
            has_points_alone: columns == [0, 1],
            is_disordered: !matches!(columns[..], [0, 1] | [0, 3] | [0, 1, 2] | [0, 1, 2, 3]),
        })
    }
}

/// Takes the headings out of a list's lines. In a list of `WORD: hint`, a bare `WORD:` is a half-typed entry.
pub fn drop_headings(lines: &mut Vec<Slice>) {
    let with_colon = lines
        .iter()
        .take(SAMPLE)
        .filter(|line| {
            line.text
                .trim_end_matches(':')
                .bytes()
                .any(|byte| byte == b':')
        })
        .count();
    let uses_colons = with_colon * 2 >= lines.len().min(SAMPLE) && lines.len() > 1;
    let is_underlined = lines.get(1).is_some_and(|second| is_rule(second.text));
    let mut is_first = true;
    lines.retain_mut(|line| {
        let first = std::mem::take(&mut is_first);
        if let Some(label) = line
            .text
            .strip_suffix(':')
            .filter(|label| !label.contains([':', '\t', '=']))
        {
            return uses_colons && !names_a_part(label);
        }
        // `Words: cat, dog, bird`
        if let Some(cut) = cut(*line).filter(|cut| {
            first
                && (with_colon == 1)
                && cut.separator == Separator::Hint
                && is_bare_heading(cut.head.text)
        }) {
            *line = cut.tail;
        }
        !(is_rule(line.text) || (first && (is_underlined || is_bare_heading(line.text))))
    });
}

/// Without the bullet or number of `- cat` or `1. cat`.
pub fn without_bullet(line: Slice<'_>) -> Slice<'_> {
    if line.text.starts_with(char::is_alphabetic) {
        return line;
    }
    let is_bullet = |first: &str| {
        matches!(first, "-" | "*" | "•")
            || first
                .strip_suffix(['.', ')'])
                .is_some_and(|n| n.parse::<u16>().is_ok())
    };
    at_space(line)
        .filter(|(first, _)| is_bullet(first.text))
        .map_or(line, |(_, rest)| rest)
}
