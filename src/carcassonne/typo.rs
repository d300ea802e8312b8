//! How far some typed text is from each tile.

use super::Tile;

/// Longer text is no nearer to any tile than its start is.
const LONGEST: usize = 12;

/// The text in the standard letters.
pub struct Typo(String);

impl Typo {
    pub fn new(typed: &str) -> Typo {
        let standard = |letter: char| match letter.to_ascii_uppercase() {
            '_' | '0' => None,
            'F' => Some('P'),
            '*' | '+' => Some('S'),
            '1' => Some('T'),
            other => Some(other),
        };
        Typo(typed.chars().take(LONGEST).filter_map(standard).collect())
    }

    /// The letters that are wrong, left out, added or swapped.
    pub fn distance(&self, tile: Tile) -> usize {
        strsim::osa_distance(&self.0, &tile.to_string())
    }

    pub fn names_a_side(&self) -> bool {
        self.0.contains(['C', 'P', 'R'])
    }
}

/// The tiles that differ least from a half-typed one, the plainest first.
pub fn nearest_tiles(typed: &str) -> Vec<Tile> {
    let typo = Typo::new(typed);
    let mut ranked: Vec<(usize, Tile)> = Tile::all()
        .map(|tile| (typo.distance(tile), tile))
        .collect();
    ranked.sort_by_key(|&(distance, tile)| (distance, tile.has_dead_end(), tile.mark()));
    let least = ranked[0].0;
    ranked
        .into_iter()
        .take_while(|&(distance, _)| distance == least)
        .map(|(_, tile)| tile)
        .collect()
}
