//! The most that a position can still come to, and the cell that matters most for it.

use super::position::{Gap, Patterns, Position};
use crate::carcassonne::score::{Temple, ideal};
use crate::carcassonne::{Terrain, Tile, TileSet};

/// A point is split into so many parts, to share it among the cells that a feature needs.
const PARTS: usize = 840;

/// What never changes about a kind of spare tile.
pub struct SpareKind {
    pub tile: Tile,
    pub turns: Vec<(Tile, Patterns)>,
    patterns: Patterns,
    /// Its ideal, less its dead ends.
    most: usize,
    /// How many sides it has of each terrain.
    sides: [usize; 3],
}

impl SpareKind {
    pub fn all(spare: &TileSet) -> Vec<SpareKind> {
        spare.kinds().map(|(tile, _)| SpareKind::of(tile)).collect()
    }

    fn of(tile: Tile) -> SpareKind {
        let turns: Vec<_> = tile.turns().map(|it| (it, Patterns::of(it))).collect();
        let mut sides = [0; 3];
        for piece in tile.pieces() {
            sides[piece.terrain as usize] += piece.side_count();
        }
        SpareKind {
            tile,
            patterns: (turns.iter()).fold(Patterns::default(), |all, turn| all.or(turn.1)),
            turns,
            most: ideal(tile) - usize::from(tile.has_dead_end()),
            sides,
        }
    }
}

/// The spare tiles, summed up.
#[derive(Default)]
struct SpareTotals {
    tiles: usize,
    temples: usize,
    patterns: Patterns,
    most: usize,
    sides: [usize; 3],
    has_dead_end: bool,
}

impl SpareTotals {
    fn of(position: &Position, kinds: &[SpareKind]) -> SpareTotals {
        let mut spare = SpareTotals::default();
        for (kind, &left) in kinds.iter().zip(&position.spare) {
            if left == 0 {
                continue;
            }
            spare.tiles += left;
            spare.temples += left * usize::from(kind.tile.has_temple());
            spare.patterns = spare.patterns.or(kind.patterns);
            spare.most += left * kind.most;
            spare.has_dead_end |= kind.tile.has_dead_end();
            for (sum, sides) in spare.sides.iter_mut().zip(kind.sides) {
                *sum += left * sides;
            }
        }
        spare
    }

    fn can_fill(&self, gap: &Gap) -> bool {
        gap.fits.meets(self.patterns)
    }
}

pub struct Outlook {
    /// No board that grows from the position scores more.
    pub ceiling: usize,
    /// The gap to decide next, unless no tile can be laid.
    pub gap: Option<usize>,
}

impl Outlook {
    /// The spare tiles earn their ideals at best. The laid ones gain only from the gaps that are filled, and
    /// there are only so many tiles to fill them.
    pub fn of(position: &Position, kinds: &[SpareKind]) -> Outlook {
        let spare = SpareTotals::of(position, kinds);
        let needs = gaps_needed(position, &spare);
        let (mut worths, mut next) = (Vec::with_capacity(position.gaps.len()), None);
        let (mut of_temples, mut most_neighbours) = (0, 0);
        for (index, gap) in position.gaps.iter().enumerate() {
            if !spare.can_fill(gap) {
                continue;
            }
            let share = |chain: usize| {
                Some((position.chains[chain].pieces * PARTS).div_ceil(needs[chain]?))
            };
            let worth =
                usize::from(gap.temples) * PARTS + chains_at(gap).filter_map(share).sum::<usize>();
            worths.push(worth);
            of_temples += usize::from(gap.temples);
            most_neighbours = most_neighbours.max(usize::from(gap.neighbours));
            if gap.touches {
                next = next.max(Some((worth, gap.neighbours, index)));
            }
        }
        let Some((.., gap)) = next else {
            return Outlook {
                ceiling: position.total,
                gap: None,
            };
        };
        let hopeful = position
            .chains
            .iter()
            .zip(&needs)
            .filter(|(_, need)| need.is_some());
        let of_chains: usize = hopeful.map(|(chain, _)| chain.pieces).sum();
        let of_spare = spare.most
            - spare.temples * (Temple::FULL + 1).saturating_sub(most_neighbours + spare.tiles);
        let if_all_filled = of_temples + of_chains + of_spare - odd_sides(position, &spare, &needs);
        let if_best_filled = sum_of_largest(worths, spare.tiles) / PARTS + of_spare;
        Outlook {
            ceiling: position.total + if_all_filled.min(if_best_filled),
            gap: Some(gap),
        }
    }
}

/// Each chain that ends at a gap, once.
fn chains_at(gap: &Gap) -> impl Iterator<Item = usize> {
    let is_first = |&side: &usize| !gap.chains[..side].contains(&gap.chains[side]);
    (0..gap.chains.len())
        .filter(is_first)
        .filter_map(|side| Some(gap.chains[side]? as usize))
}

/// For each chain that can still be completed, how many gaps it ends at.
fn gaps_needed(position: &Position, spare: &SpareTotals) -> Vec<Option<usize>> {
    let mut needs: Vec<Option<usize>> = (position.chains.iter())
        .map(|chain| (chain.open > 0 && !chain.has_dead_end).then_some(0))
        .collect();
    for gap in &position.gaps {
        for chain in chains_at(gap) {
            needs[chain] = needs[chain]
                .map(|gaps| gaps + 1)
                .filter(|&gaps| gaps <= spare.tiles && spare.can_fill(gap));
        }
    }
    needs
}

/// An odd number of sides leaves one open. That costs a point, unless it can be left on what is lost already.
fn odd_sides(position: &Position, spare: &SpareTotals, needs: &[Option<usize>]) -> usize {
    let mut sides = spare.sides;
    let mut has_lost = [false; 3];
    has_lost[Terrain::Road as usize] = spare.has_dead_end;
    for (chain, need) in position.chains.iter().zip(needs) {
        sides[chain.terrain as usize] += chain.open;
        has_lost[chain.terrain as usize] |= chain.open > 0 && need.is_none();
    }
    let costs = |(sides, has_lost): &(usize, bool)| sides % 2 == 1 && !has_lost;
    sides.into_iter().zip(has_lost).filter(costs).count()
}

fn sum_of_largest(mut values: Vec<usize>, count: usize) -> usize {
    if values.len() > count {
        values.select_nth_unstable_by(count, |a, b| b.cmp(a));
        values.truncate(count);
    }
    values.into_iter().sum()
}
