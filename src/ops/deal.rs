//! A random tile set, as the text of its file.

use thiserror::Error;

use crate::carcassonne::{Deck, SetFile};
use crate::text::limits;

#[derive(Debug, Error)]
#[error("a deal from this set has from 1 to {most} tiles")]
pub struct BadCount {
    most: usize,
}

pub fn deal(deck: Deck, count: usize, seed: u64) -> Result<String, BadCount> {
    let most = match deck {
        Deck::Base => deck.set().len(),
        Deck::Course | Deck::Any => limits::TILES,
    };
    if !(1..=most).contains(&count) {
        return Err(BadCount { most });
    }
    let tiles = deck.deal(count, seed).ok_or(BadCount { most })?;
    Ok(SetFile::write(&tiles))
}
