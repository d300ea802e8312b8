use clap::ValueEnum;

use super::output::{self, Stop};
use crate::carcassonne::Deck;
use crate::host::native::NATIVE;
use crate::ops::deal::deal;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  puzzle-ls deal 30 --seed 7 > tiles.txt")]
pub struct Args {
    /// How many tiles
    #[arg(value_name = "N")]
    count: usize,
    /// What to draw from
    #[arg(long, default_value = "course")]
    set: Set,
    /// A number that deals the same tiles again
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Set {
    /// The course's 14 types, with replacement
    Course,
    /// The base game's 72 tiles, without replacement
    Base,
    /// Any tile that has no dead end
    Any,
}

impl From<Set> for Deck {
    fn from(set: Set) -> Deck {
        match set {
            Set::Course => Deck::Course,
            Set::Base => Deck::Base,
            Set::Any => Deck::Any,
        }
    }
}

pub fn run(args: Args) -> Result<(), Stop> {
    let seed = args.seed.unwrap_or_else(|| NATIVE.fresh_seed());
    let text = deal(args.set.into(), args.count, seed).map_err(Stop::usage)?;
    if args.seed.is_none() {
        output::note(format!("seed {seed}"));
    }
    output::result(text)
}
