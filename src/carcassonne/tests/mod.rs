//! What the tests share, and the tests of scoring.

mod files;
mod search;

use super::*;
use crate::base::Random;

fn board(text: &str) -> Board {
    let file = BoardFile::parse(&text.replace(" / ", "\n"));
    assert!(!file.diagnostics.has_errors(), "{text}");
    file.board
}

fn set(text: &str) -> TileSet {
    SetFile::parse(text).set
}

fn dealt(deck: Deck, count: usize, seed: u64) -> TileSet {
    deck.deal(count, seed).unwrap().into_iter().collect()
}

fn random_board(random: &mut Random, tiles: usize) -> Board {
    let mut board = Board::default();
    for _ in 0..tiles {
        let frontier = board.frontier();
        let spot = (0..3)
            .filter_map(|_| random.pick(&frontier))
            .min_by_key(|s| s.row.abs() + s.column.abs())
            .unwrap();
        let fitting: Vec<Tile> = Tile::all().filter(|&tile| board.fits(spot, tile)).collect();
        board.lay(spot, random.pick(&fitting).unwrap());
    }
    board
}

fn at_origin(board: &Board) -> Board {
    let start = board.frame().start;
    board
        .tiles()
        .map(|(spot, tile)| (spot.shifted(-start.row, -start.column), tile))
        .collect()
}

fn assert_legal(board: &Board, set: &TileSet) {
    assert!(board.tiles().all(|(spot, tile)| board.fits(spot, tile)));
    assert_eq!(board.groups().len(), 1);
    assert!(TileSet::on(board).minus(set).is_empty());
}

#[test]
fn boards_score_as_the_course_states() {
    for (text, expected) in [
        ("RRCCS PPPRT CPCP", (4, 2, 3)),
        ("PCPC PRRC", (5, 1, 0)),
        ("PRRP PPRR / RRCP RPRR", (1, 11, 0)),
        ("CCRC / RPRP / RRPR", (1, 8, 0)),
        ("PRRP PPRR / RRPP RPPR", (0, 4, 0)),
        ("PRPP PPPRT", (0, 2, 2)),
        ("PCPP PCPCJ PPPCS", (7, 0, 0)),
    ] {
        let score = Score::of(&board(text));
        assert_eq!(
            (
                score.points(Terrain::City),
                score.points(Terrain::Road),
                score.temple_points()
            ),
            expected,
            "{text}"
        );
    }
}

#[test]
fn a_score_survives_turning_and_shifting_and_adds_up() {
    let mut random = Random::new(1);
    for size in 1..120 {
        let board = random_board(&mut random, size % 40 + 1);
        let score = Score::of(&board);
        assert_eq!(Score::of(&board.turned()).total(), score.total());
        assert_eq!(Score::of(&at_origin(&board)).total(), score.total());
        assert_eq!(
            score
                .shares(&board)
                .map(|(_, points)| points)
                .sum::<usize>(),
            score.total()
        );
        assert!(score.total() <= bound(&TileSet::on(&board)));
        for (spot, tile) in board.tiles() {
            let before = board.without(spot);
            assert_eq!(
                Score::of(&before).total() + score::gain(&before, spot, tile),
                score.total()
            );
        }
    }
}
