//! The bound, the searches and the best move, held to exhaustive search.

use std::collections::BTreeSet;

use super::*;
use crate::base::Budget;

const SEARCH: Search = Search {
    seed: 1,
    threads: 2,
};

/// The best score of all the boards that grow from these, a tile at a time.
fn brute_force(set: &TileSet, start: &Board) -> usize {
    let mut level = BTreeSet::from([start.tiles().collect::<Vec<_>>()]);
    let mut best = 0;
    while !level.is_empty() {
        for board in std::mem::take(&mut level).into_iter().map(Board::from_iter) {
            best = best.max(Score::of(&board).total());
            for (spot, tile) in set
                .spare(&board)
                .kinds()
                .flat_map(|(t, _)| t.turns())
                .flat_map(|t| board.frontier().into_iter().map(move |s| (s, t)))
            {
                if board.fits(spot, tile) && (!board.is_empty() || tile == tile.kind()) {
                    level.insert(at_origin(&board.with(spot, tile)).tiles().collect());
                }
            }
        }
    }
    best
}

fn greedy(set: &TileSet) -> usize {
    let mut board = Board::default();
    while let Some(best) = moves::best_move(&board, &set.spare(&board)) {
        board.lay(best.spot, best.tile);
    }
    Score::of(&board).total()
}

#[test]
fn small_sets_are_solved_exactly_and_the_bound_holds() {
    let mut random = Random::new(2);
    let all: Vec<Tile> = Tile::all().collect();
    for round in 0..240 {
        let kinds: Vec<Tile> = (0..=round % 3).filter_map(|_| random.pick(&all)).collect();
        let set: TileSet = (0..=round % 4)
            .map(|_| (random.pick(&kinds).unwrap(), 1))
            .collect();
        let best = brute_force(&set, &Board::default());
        assert!(bound(&set) >= best, "{set:?}");
        let found = arrange(&set, &Board::default(), SEARCH, &Budget::seconds(60.0));
        assert_eq!((found.total, found.bound), (best, best), "{set:?}");
        let start = Board::default().with(Spot::new(0, 1), set.tiles().next().unwrap());
        assert_eq!(
            arrange(&set, &start, SEARCH, &Budget::seconds(60.0)).total,
            brute_force(&set, &start)
        );
    }
}

#[test]
fn what_is_reachable_holds_for_every_board_that_keeps_the_placed_tiles() {
    let mut random = Random::new(5);
    let all: Vec<Tile> = Tile::all().collect();
    let course: Vec<Tile> = Deck::Course.set().tiles().collect();
    let begun = [
        "PRRP PPRR / RRPP RPPR",
        "PRPP PPPRT",
        "PRPP PRPR",
        "PPPPT PPPPT PPPP / PPPP . PPPP / PPPP PPPPT",
        "PCCP PCPCJ PPCC / CPCPJ . CPCPJ",
    ];
    let (mut exact, mut lower) = (0, 0);
    for round in 0..300 {
        let start = match begun.get(round % 12) {
            Some(text) => board(text),
            None => random_board(&mut random, 1 + round % 7),
        };
        let deck = if round % 5 < 2 { &all } else { &course };
        let spare = (0..round % 31 % 4).map(|_| (random.pick(deck).unwrap(), 1));
        let set: TileSet = spare.chain(TileSet::on(&start).kinds()).collect();
        let best = brute_force(&set, &start);
        let promised = reachable(&set, &start, &Score::of(&start));
        assert!(
            (best..=bound(&set)).contains(&promised),
            "{set:?} {start:?}"
        );
        exact += usize::from(promised == best);
        lower += usize::from(promised < bound(&set));
        let found = arrange(&set, &start, SEARCH, &Budget::seconds(600.0));
        assert_legal(&found.board, &set);
        assert_eq!(
            (found.total, found.reachable),
            (best, best),
            "{set:?} {start:?}"
        );
        let hurried = arrange(&set, &start, SEARCH, &Budget::seconds(0.0));
        assert!(hurried.reachable >= best, "{set:?} {start:?}");
    }
    assert!(exact > 100 && lower > 150, "{exact} {lower}");
}

#[test]
fn a_board_with_tiles_lifted_can_reach_what_it_scored() {
    let mut random = Random::new(7);
    for seed in 0..8 {
        let set = dealt(Deck::Course, 20, seed);
        let full = arrange(&set, &Board::default(), SEARCH, &Budget::seconds(0.05));
        let mut begun = full.board;
        for _ in 0..40 {
            let lifted = begun.without(random.pick(&begun.spots()).unwrap());
            if lifted.groups().len() == 1 {
                begun = lifted;
                let hurried = arrange(&set, &begun, SEARCH, &Budget::seconds(0.002));
                assert!(hurried.reachable >= full.total, "{set:?} {begun:?}");
            }
        }
    }
}

#[test]
fn a_seed_repeats_a_search_that_ends_in_a_proof() {
    let set = dealt(Deck::Course, 9, 3);
    let search = Search {
        seed: 1,
        threads: 1,
    };
    let [first, second] =
        [600.0, 900.0].map(|time| arrange(&set, &Board::default(), search, &Budget::seconds(time)));
    assert_eq!(first.total, first.reachable);
    assert!(first.board.tiles().eq(second.board.tiles()));
}

#[test]
fn a_first_look_leaves_the_proof_as_it_was() {
    for seed in 0..6 {
        let set = dealt(Deck::Course, 8, seed);
        let proved = arrange(&set, &Board::default(), SEARCH, &Budget::seconds(600.0));
        assert_legal(&proved.board, &set);
        assert_eq!(proved.total, proved.reachable);
        // With one tile placed, the other seven are searched exactly, with no annealing.
        let best_from = |(tile, _)| {
            let start = Board::default().with(Spot::default(), tile);
            arrange(&set, &start, SEARCH, &Budget::seconds(600.0)).total
        };
        assert_eq!(
            set.kinds().map(best_from).max(),
            Some(proved.total),
            "{set:?}"
        );
    }
}

#[test]
fn tiles_that_gain_nothing_are_laid_too() {
    for plain in [5, 8, 15] {
        let set = set(&format!("CPPP x2\nPPPP x{plain}"));
        let found = arrange(&set, &board("PCPP"), SEARCH, &Budget::seconds(600.0));
        assert_eq!((found.total, found.board.len()), (4, 2 + plain));
    }
}

#[test]
fn a_nearly_full_board_is_finished_with_a_proof() {
    let mut random = Random::new(6);
    for seed in 0..6 {
        let set = dealt(Deck::Course, 30, seed);
        let mut start = Board::default();
        while set.spare(&start).len() > 6 {
            let frontier = start.frontier();
            let spot = random.pick(&frontier).unwrap();
            if let Some(best) = moves_at(&start, &set.spare(&start), spot).first() {
                start.lay(spot, best.tile);
            }
        }
        let found = arrange(&set, &start, SEARCH, &Budget::seconds(600.0));
        assert_legal(&found.board, &set);
        assert!(found.total == found.reachable && found.reachable < found.bound);
    }
}

#[test]
fn the_best_single_move_is_the_best_of_all_that_leave_a_legal_board() {
    let mut random = Random::new(7);
    let mut gaining = 0;
    for round in 0..80 {
        let board = random_board(&mut random, 1 + round % 12);
        let (set, before) = (TileSet::on(&board), Score::of(&board).total());
        let mut most = before;
        for (from, lifted) in board.tiles() {
            let rest = board.without(from);
            for to in rest.frontier() {
                for moved in lifted.turns().map(|tile| rest.with(to, tile)) {
                    if moved.is_settled() && moved.groups().len() == 1 {
                        most = most.max(Score::of(&moved).total());
                    }
                }
            }
        }
        let best = shift::best_shift(&board);
        assert_eq!(before + best.map_or(0, |best| best.gain), most, "{board:?}");
        if let Some(BestShift { shift, .. }) = best {
            assert_legal(&shift.applied(&board), &set);
            assert_eq!(Score::of(&shift.applied(&board)).total(), most);
            gaining += 1;
        }
    }
    assert!(gaining > 40, "{gaining}");
}

#[test]
fn each_deduction_is_exact_on_its_own_case() {
    for text in [
        "CPPP x3",
        "PCPCJ x4",
        "RPRP x4",
        "RPPP x2 PPRPT",
        "PPPPT x6",
        "RRRR x6",
        "CCCCS x4",
        "PPRR x4",
        "RRRR",
    ] {
        let (set, best) = (set(text), brute_force(&set(text), &Board::default()));
        assert!(
            bound(&set) == best || text.starts_with("RPPP") && bound(&set) > best,
            "{text}: {} for {best}",
            bound(&set)
        );
    }
    assert_eq!(bound(&Deck::Base.set()), 285);
}

#[test]
fn the_search_stops_at_the_bound_of_the_base_game() {
    let set = Deck::Base.set();
    let found = arrange(&set, &Board::default(), SEARCH, &Budget::seconds(600.0));
    assert_legal(&found.board, &set);
    assert_eq!((found.total, found.is_optimal()), (285, true));
}

#[test]
fn placed_tiles_stay_and_every_result_is_legal() {
    let start = board("PCPC PRRC");
    for (seed, count) in [(1, 8), (2, 30), (3, 120), (4, 400), (5, 3000)] {
        for deck in [Deck::Course, Deck::Any] {
            let set: TileSet = dealt(deck, count, seed)
                .kinds()
                .chain(TileSet::on(&start).kinds())
                .collect();
            let found = arrange(&set, &start, SEARCH, &Budget::seconds(0.05));
            assert_legal(&found.board, &set);
            assert!(
                start
                    .tiles()
                    .all(|(spot, tile)| found.board.tile(spot) == Some(tile))
            );
            assert!(
                found.total <= found.bound && found.board.len() * 4 >= count * 3,
                "{} of {count}",
                found.board.len()
            );
        }
    }
}

#[test]
fn a_tile_that_fits_nowhere_is_left_out() {
    let set = set("CCCCS RRRR x9");
    let found = arrange(&set, &Board::default(), SEARCH, &Budget::seconds(0.5));
    assert_eq!((found.board.len(), found.total), (9, 60));
}

#[test]
fn of_two_kinds_that_cannot_touch_the_richer_is_laid() {
    let found = arrange(
        &set("CCCCS x500 RRRR x500"),
        &Board::default(),
        SEARCH,
        &Budget::seconds(0.05),
    );
    assert!(found.total > 500 * 6, "{}", found.total);
}

#[test]
fn the_search_beats_a_greedy_pass() {
    let set = dealt(Deck::Course, 30, 7);
    assert!(arrange(&set, &Board::default(), SEARCH, &Budget::seconds(0.5)).total > greedy(&set));
}
