//! The one chooser, which takes a reading of a word list or of a puzzle. `docs/formats.md` states its rule.

/// Something that speaks for a reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// A header row, or a size line that agrees with the rows.
    Header,
    /// A column of numbers or ids.
    Numbers,
    TwoColumns,
    /// A title that stands apart from the list, or a grid that stands apart from the other lines.
    SetOff,
    /// A grid with no blank line inside.
    Unbroken,
    Articles,
    /// Capitals or sentences tell the hints from the words.
    MarkedHints,
    /// The grid holds the reading's words. This outweighs all other signs.
    Grid,
}

/// The signs that hold.
pub fn signs(all: impl IntoIterator<Item = (Sign, bool)>) -> Vec<Sign> {
    all.into_iter()
        .filter_map(|(sign, holds)| holds.then_some(sign))
        .collect()
}

/// A reading that has been tried. Two are equal if they give the same words and rows.
pub struct Candidate<R> {
    pub reading: R,
    pub unexplained: usize,
    pub signs: Vec<Sign>,
    /// It is so unusual that only the grid can speak for it.
    pub needs_grid: bool,
}

/// What speaks for a reading. Each field outweighs those below it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Support {
    has_grid: bool,
    is_usual: bool,
    signs: usize,
}

impl<R> Candidate<R> {
    fn support(&self) -> Support {
        Support {
            has_grid: self.signs.contains(&Sign::Grid),
            is_usual: !self.needs_grid,
            signs: self.signs.len(),
        }
    }
}

/// The best readings, in the order given. More than one is a doubt.
///
/// Searching a grid takes time, so `ask_grid` adds its sign only where the lines leave a choice.
pub fn choose<R: PartialEq>(
    candidates: Vec<Candidate<R>>,
    ask_grid: impl FnOnce(&mut [Candidate<R>]),
) -> Vec<Candidate<R>> {
    let usual = candidates.iter().filter(|candidate| !candidate.needs_grid);
    let Some(fewest) = usual.map(|candidate| candidate.unexplained).min() else {
        return Vec::new();
    };
    let mut best: Vec<Candidate<R>> = Vec::new();
    for candidate in candidates {
        if candidate.unexplained > fewest {
            continue;
        }
        match best
            .iter_mut()
            .find(|other| other.reading == candidate.reading)
        {
            Some(twin) if twin.support() < candidate.support() => *twin = candidate,
            Some(_) => {}
            None => best.push(candidate),
        }
    }
    if best.len() > 1 {
        ask_grid(&mut best);
    }
    let most = best.iter().map(Candidate::support).max();
    best.retain(|candidate| Some(candidate.support()) == most);
    best
}
