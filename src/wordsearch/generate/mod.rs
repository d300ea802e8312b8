//! The generator. `docs/word-search.md` states its promises.
//!
//! Every choice depends on the seed and on counted steps alone. The clock only makes it give up, or settle for
//! what it has and say so.

mod aim;
mod attempt;
mod filler;
mod loads;
mod pack;
mod packing;
mod pick;
mod proof;
mod sizes;
#[cfg(test)]
mod tests;

use std::fmt;

use attempt::{Maker, Unplaced};
use serde::{Deserialize, Serialize};
use sizes::Needs;

use super::{Grid, Omitted, Run, Search, Settings, Shape, Sizing, Word};
use crate::base::Budget;
use crate::text::{Size, counted, limits, listed, quoted};

/// The steps, beyond a few for each word, after which another size is tried or words are dropped.
const STEPS_PER_SIZE: usize = 20_000;
/// The same where the user asks for the smallest grid, and is ready to wait.
const STEPS_WHEN_TIGHT: usize = 100_000;
/// The same where a roomier size would do as well.
const STEPS_WHEN_ROOMY: usize = 1_500;
/// Cells for each hundred letters, where the search for the smallest grid starts.
const SNUG: usize = 110;
/// A grid with a shorter side is a strip, and no puzzle.
const THINNEST: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum OnFailure {
    #[default]
    Fail,
    Grow,
    Drop,
}

#[derive(Clone, Copy)]
pub enum Start<'a> {
    /// An empty grid of the `size` setting.
    Blank(Option<Shape>),
    /// A grid whose letters and holes stay.
    Given(&'a Grid),
}

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub words: &'a [Word],
    pub settings: &'a Settings,
    pub seed: u64,
    pub start: Start<'a>,
    pub on_failure: OnFailure,
    /// Letters to keep in the cells that no word takes, when words are added to a full grid.
    pub old_filler: Option<&'a Grid>,
}

#[derive(Debug)]
pub struct Generated {
    pub grid: Grid,
    pub seed: u64,
    pub placements: Vec<(usize, Run)>,
    pub omitted: Omitted,
    /// The leftover cells beyond the message, if there is one.
    pub filler_after_message: usize,
    /// Time ran out, so the seed may give another grid with more.
    pub is_cut_short: bool,
    /// Only too thin a grid would have left exactly the message.
    pub is_roomy_instead: bool,
}

#[derive(Debug)]
pub enum Failure {
    NoWords,
    TooLarge,
    TooFewToPick {
        pick: usize,
        listed: usize,
    },
    /// Proved.
    CannotFit {
        reasons: Vec<String>,
        size: Size,
        /// Otherwise dropping words would leave none, or no room for the message.
        has_room_for_some: bool,
    },
    /// Not proved. Names the words that the best packing lacked.
    NotFound {
        words: Vec<String>,
        size: Size,
        /// Otherwise it was one of several sizes to try.
        is_only_size: bool,
        search: Search,
    },
    Unfillable {
        has_message: bool,
    },
    Cancelled,
}

impl std::error::Error for Failure {}

impl Failure {
    /// Whether a larger grid would help.
    pub fn is_for_lack_of_room(&self) -> bool {
        matches!(self, Failure::CannotFit { .. } | Failure::NotFound { .. })
    }

    pub fn may_drop_help(&self) -> bool {
        matches!(
            self,
            Failure::CannotFit {
                has_room_for_some: true,
                ..
            } | Failure::NotFound { .. }
        )
    }

    /// What a user whose size must stay may still try.
    pub fn remedy_in_same_size(&self) -> Option<&'static str> {
        let has_denser_search = matches!(
            self,
            Failure::NotFound {
                is_only_size: true,
                search: Search::Usual,
                ..
            }
        );
        has_denser_search.then_some("the line `# search: dense` in the list")
    }
}

pub fn generate(request: &Request, budget: &Budget) -> Result<Generated, Failure> {
    generate_without(pick::unpicked(request)?, request, budget)
}

/// For words that have been picked already.
pub fn generate_without(
    unpicked: Vec<usize>,
    request: &Request,
    budget: &Budget,
) -> Result<Generated, Failure> {
    if unpicked.is_empty() {
        return with_every_word(request, budget);
    }
    let mut omitted = Omitted {
        unpicked,
        dropped: Vec::new(),
    };
    let picked: Vec<usize> = omitted.others(request.words.len()).collect();
    let words: Vec<Word> = picked
        .iter()
        .map(|&word| request.words[word].clone())
        .collect();
    let settings = pick::avoiding(&omitted.unpicked, request.words, request.settings);
    let request = Request {
        words: &words,
        settings: &settings,
        ..*request
    };
    let mut generated = with_every_word(&request, budget)?;
    for (word, _) in &mut generated.placements {
        *word = picked[*word];
    }
    omitted.dropped = generated
        .omitted
        .dropped
        .iter()
        .map(|&word| picked[word])
        .collect();
    Ok(Generated {
        omitted,
        ..generated
    })
}

fn with_every_word(request: &Request, budget: &Budget) -> Result<Generated, Failure> {
    let given = if let Start::Given(grid) = request.start {
        grid.size()
    } else {
        Size::default()
    };
    if request.words.len() > limits::GENERATED_WORDS || given.longer_side() > limits::GENERATED_SIDE
    {
        return Err(Failure::TooLarge);
    }
    let longest = request
        .words
        .iter()
        .map(|word| word.letters.len())
        .max()
        .ok_or(Failure::NoWords)?;
    let mut maker = Maker::new(request, budget);
    let shape = if let Start::Blank(shape) = request.start {
        shape
    } else {
        None
    };
    let needs = Needs {
        shape,
        letters: maker.letters(),
        longest,
    };
    match (request.start, request.settings.sizing()) {
        (Start::Given(grid), _) => in_size(&mut maker, grid.size(), |size| grid.resized(size)),
        (_, Sizing::Fixed(size)) => in_size(&mut maker, size, |size| needs.grid(size)),
        (_, Sizing::Auto) => in_auto_size(&mut maker, needs),
        (_, Sizing::Roomy) => in_roomy_size(&mut maker, needs),
        (_, Sizing::Tight) => in_tight_size(&mut maker, needs),
    }
}

fn in_auto_size(maker: &mut Maker, needs: Needs) -> Result<Generated, Failure> {
    match leaving_message(maker, needs, 5) {
        Some(exact) if exact.grid.rows().min(exact.grid.columns()) >= THINNEST => Ok(exact),
        Some(_) => Ok(Generated {
            is_roomy_instead: true,
            ..in_roomy_size(maker, needs)?
        }),
        None => {
            let side = aim::roomy_side(maker.request.settings, needs, maker.message.len());
            in_square(maker, needs, side)
        }
    }
}

/// A message changes the size only if the leftover cells could not hold it.
fn in_roomy_size(maker: &mut Maker, needs: Needs) -> Result<Generated, Failure> {
    let side = aim::roomy_side(maker.request.settings, needs, 0);
    let side = side.max(needs.side(100, maker.message.len()));
    in_square(maker, needs, side)
}

fn in_tight_size(maker: &mut Maker, needs: Needs) -> Result<Generated, Failure> {
    if let Some(exact) = leaving_message(maker, needs, 14) {
        return Ok(exact);
    }
    let side = needs.side(SNUG, maker.message.len());
    let first = in_square(maker, needs, side)?;
    shrinking(maker, needs, first)
}

/// Tries the sizes that leave exactly the message, with about so many crossings for each hundred letters.
fn leaving_message(maker: &mut Maker, needs: Needs, crossings: usize) -> Option<Generated> {
    if maker.message.is_empty() {
        return None;
    }
    let sizes = needs.for_message(maker.message.len(), crossings);
    let steps = steps(maker, STEPS_WHEN_ROOMY);
    let attempt = |size| maker.attempt(&needs.grid(size), steps, Unplaced::Fail).ok();
    sizes.into_iter().take(40).find_map(attempt)
}

/// Of this side, or else larger.
fn in_square(maker: &mut Maker, needs: Needs, side: usize) -> Result<Generated, Failure> {
    let blank = |size| needs.grid(size);
    growing(maker, Size::new(side, side), STEPS_WHEN_ROOMY, blank)
}

fn steps(maker: &Maker, base: usize) -> usize {
    base + 20 * maker.leaders.len()
}

fn in_size(
    maker: &mut Maker,
    size: Size,
    grid: impl Fn(Size) -> Grid,
) -> Result<Generated, Failure> {
    match maker.request.on_failure {
        OnFailure::Fail => maker.attempt(&grid(size), usize::MAX, Unplaced::Fail),
        OnFailure::Drop => maker.attempt(&grid(size), steps(maker, STEPS_PER_SIZE), Unplaced::Drop),
        OnFailure::Grow => growing(maker, size, STEPS_PER_SIZE, grid),
    }
}

fn growing(
    maker: &mut Maker,
    mut size: Size,
    base_steps: usize,
    grid: impl Fn(Size) -> Grid,
) -> Result<Generated, Failure> {
    loop {
        let larger = Size::new(
            (size.rows + 1).min(limits::GENERATED_SIDE),
            (size.columns + 1).min(limits::GENERATED_SIDE),
        );
        let is_last = larger == size;
        let unplaced = if is_last && maker.request.on_failure == OnFailure::Drop {
            Unplaced::Drop
        } else {
            Unplaced::Fail
        };
        let most_steps = if is_last && unplaced == Unplaced::Fail {
            usize::MAX
        } else {
            steps(maker, base_steps)
        };
        match maker.attempt(&grid(size), most_steps, unplaced) {
            Err(failure)
                if failure.is_for_lack_of_room() && !is_last && !maker.budget.is_spent() =>
            {
                size = larger
            }
            result => return result,
        }
    }
}

fn shrinking(
    maker: &mut Maker,
    needs: Needs,
    mut smallest: Generated,
) -> Result<Generated, Failure> {
    while let Some(size) = needs.smaller(smallest.grid.size()) {
        match maker.attempt(
            &needs.grid(size),
            steps(maker, STEPS_WHEN_TIGHT),
            Unplaced::Fail,
        ) {
            Ok(generated) => smallest = generated,
            Err(Failure::Cancelled) => return Err(Failure::Cancelled),
            Err(_) => break,
        }
    }
    smallest.is_cut_short = maker.is_cut_short;
    Ok(smallest)
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Failure::NoWords => write!(f, "there are no words to place"),
            Failure::TooFewToPick { pick, listed } => {
                write!(
                    f,
                    "`pick` is {pick}, but the list has only {}",
                    counted(listed, "word")
                )
            }
            Failure::TooLarge => {
                write!(
                    f,
                    "too-large: a grid to generate may be at most 200x200, with 5,000 words"
                )
            }
            Failure::CannotFit { reasons, size, .. } => {
                write!(f, "the words cannot fit in {size}: {}", listed(reasons, 20))
            }
            Failure::NotFound { words, size, .. } if words.is_empty() => {
                write!(
                    f,
                    "a layout in {size} that leaves exactly the cells of the `message` was not found in time"
                )
            }
            Failure::NotFound { words, size, .. } => {
                write!(
                    f,
                    "a layout in {size} was not found in time; the best try left out {}",
                    listed(words.iter().map(|word| quoted(word)), 20)
                )
            }
            Failure::Unfillable { has_message: true } => {
                write!(
                    f,
                    "the `message` could not be written: it clashes with letters in the grid, or spells a listed or rude word"
                )
            }
            Failure::Unfillable { .. } => {
                write!(
                    f,
                    "every filler spells a word again; give more letters in the `filler` setting"
                )
            }
            Failure::Cancelled => write!(f, "cancelled"),
        }
    }
}
