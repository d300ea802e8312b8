use std::collections::BTreeSet;

use super::*;
use crate::base::{Budget, Random};
use crate::text::{Code, apply};

const SEARCH: Search = Search {
    seed: 1,
    threads: 2,
};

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

#[test]
fn every_way_to_write_a_set_gives_the_same_set() {
    let expected = set("PCPC\nRPRP x2\n");
    assert_eq!(expected.len(), 3);
    for text in [
        "fcfc_ rfrf_\r\nfrfr_",
        "PCPC0\nRPRP0\nRPRP0",
        "3\nPCPC\n2 RPRP # straight",
        "1x PCPC 2 x RPRP",
        "pcpc, rprp 2",
        "PCPC,1\nRPRP,2\nTotal,3",
        "PCPC RPRPx2",
        "PCPC RPRP × 2",
        "tile;count\nPCPC;1\n\"RPRP\";2\n;",
        "tiles for Friday, round 2\n\n3\nPCPC RPRP RPRP",
        "\u{feff}PCPC\rRPRP x2\r\u{1a}",
    ] {
        let file = SetFile::parse(text);
        let codes: Vec<_> = file
            .diagnostics
            .finish()
            .iter()
            .map(|found| found.code())
            .collect();
        let header = text
            .starts_with("tile")
            .then_some(crate::text::Code::SkippedLine);
        assert_eq!(
            (&file.set, codes.as_slice()),
            (&expected, header.as_slice()),
            "{text}"
        );
    }
    assert_eq!(
        SetFile::parse("My tiles\n=====\nRPRP\n")
            .diagnostics
            .count(Code::SkippedLine),
        2
    );
    for text in [
        "RPRP 8 PPRR 9",
        "RPRP\n8",
        "RPRP x",
        "8 8 RPRP",
        "RPXP x2\nRPRP",
        "RP RP x8\nRPRP",
        "RP x8\nRPRP",
        "XXXX x8\nRPRP",
        "my tiles",
    ] {
        assert!(
            SetFile::parse(text).diagnostics.has(Code::BadTile),
            "{text}"
        );
    }
}

const STYLES: [(Style, &str); 7] = [
    (
        Style::Standard,
        "2 3\n.     PRRP  PPRR # mine\nPCPP  RRCC  RPRRT\nscore 16\n",
    ),
    (Style::Course, "\t frrf_ ffrr_ \nfcff_ rrcc_ rfrrt \n"),
    (
        Style::FixedWidth,
        "      frrf_ ffrr_ \r\nfcff_ rrcc_ rfrrt \r\n",
    ),
    (
        Style::Zeros,
        "00000 PRRP0 PPRR0\nPCPP0 RRCC0 RPRR1\nPOINTS: 16",
    ),
    (
        Style::Spreadsheet(','),
        ",PRRP,PPRR\nPCPP,RRCC,RPRRT\nscore,16,\n",
    ),
    (Style::Spreadsheet(';'), ";\"PRRP\";PPRR\rPCPP;RRCC;RPRRT\r"),
    (
        Style::Spreadsheet('\t'),
        "\tPRRP\tPPRR\nPCPP\tRRCC\tRPRRT\n",
    ),
];

#[test]
fn every_style_reads_as_the_same_board() {
    for (style, text) in STYLES {
        let file = BoardFile::parse(text);
        assert_eq!(
            (file.style, file.board),
            (style, board(". PRRP PPRR / PCPP RRCC RPRRT")),
            "{text}"
        );
    }
}

#[test]
fn an_edited_file_reads_as_the_changed_board_in_every_style() {
    let mut random = Random::new(3);
    for round in 0..700 {
        let (style, text) = STYLES[round % STYLES.len()];
        let new = at_origin(&random_board(&mut random, 1 + round % 23));
        let file = BoardFile::parse(text);
        for edits in [
            file.replace(text, &new, style),
            file.reframe(text, &new, file.frame_for(&new)),
        ] {
            let edited = apply(text, &edits);
            let read = BoardFile::parse(&edited);
            assert_eq!(read.board, new, "{edited}");
            assert_eq!(
                check_board(&edited, &BoardAnalysis::new(&edited, "")).finish(),
                [],
                "{edited}"
            );
            assert_eq!(edited.contains("# mine"), text.contains("# mine"));
            let tidy = apply(&edited, &read.format(&edited));
            assert_eq!(
                (
                    BoardFile::parse(&tidy).board,
                    BoardFile::parse(&tidy).format(&tidy)
                ),
                (read.board, vec![])
            );
        }
    }
}

#[test]
fn one_keystroke_in_a_tile_moves_no_other_tile() {
    let mut random = Random::new(4);
    for round in 0..1400 {
        let (style, seed_text) = STYLES[round % STYLES.len()];
        let whole = at_origin(&random_board(&mut random, 12));
        let mut text = apply(
            seed_text,
            &BoardFile::parse(seed_text).replace(seed_text, &whole, style),
        );
        let (spot, _) = random.pick(&whole.tiles().collect::<Vec<_>>()).unwrap();
        let at = BoardFile::parse(&text).span(spot).unwrap().start + random.below(4);
        text.replace_range(
            at..at + random.below(2),
            random.pick(&["", "x", "R", "7", "é", "%", "."]).unwrap(),
        );
        assert_eq!(
            BoardFile::parse(&text).board.without(spot),
            whole.without(spot),
            "{text}"
        );
    }
}

#[test]
fn a_title_above_a_board_is_skipped() {
    let rows = "PRRP PPRR\nRRPP RPPR\n";
    for (above, skipped) in [
        ("My best board\n", 1),
        ("Round two, Ada\n========\n\n", 2),
        ("score 16 (my best)\n", 0),
    ] {
        let file = BoardFile::parse(&format!("{above}{rows}"));
        let count = |code| file.diagnostics.count(code);
        assert_eq!(
            (count(Code::SkippedLine), count(Code::BadTile)),
            (skipped, 0),
            "{above}"
        );
    }
    let titled = BoardFile::parse(&format!("My best board\n2 2\n{rows}"));
    assert_eq!(titled.board, BoardFile::parse(rows).board);
    let wrong = BoardFile::parse("XXXX YYYY\nPRRP PPRR\nRRPP RPPR\n");
    assert_eq!(wrong.diagnostics.count(Code::BadTile), 2);
}

#[test]
fn a_last_line_of_words_and_one_number_states_the_score() {
    let row = "PCPP PPPC\n";
    for last in [
        "Final score: 4",
        "Punkte=4",
        "My board is worth 4 points.",
        "4 points",
        "Score: 4.0",
        "Score = 4.",
        "得分：4",
        "Best (4)\n\n# done",
    ] {
        let text = format!("{row}{last}\n");
        let file = BoardFile::parse(&text);
        assert_eq!((file.stated_score(), &file.board), (Some(4), &board(row)));
        let lone = board("PCPP");
        assert_eq!(
            apply(&text, &file.replace(&text, &lone, file.style)),
            format!("PCPP\n{}\n", last.replace('4', "1"))
        );
    }
    for rest in [
        "Round 2 gave 4",
        "Took 0.5 seconds",
        "Result -4",
        "PCP 4",
        "XXXX 0",
        "PPXP 4",
        "xxxx 00000",
        "Result 4\nPPPP",
    ] {
        let file = BoardFile::parse(&format!("{row}{rest}\n"));
        assert!(
            file.score_line.is_none() && file.diagnostics.has_errors(),
            "{rest}"
        );
    }
}

#[test]
fn a_last_number_that_was_not_the_score_outlives_a_change() {
    for last in [
        "Student ID 20230000",
        "Time: 35 ms",
        "Max possible score 12",
    ] {
        let text = format!("PCPP PPPC\n{last}\n");
        let (file, lone) = (BoardFile::parse(&text), board("PCPP"));
        assert!(!file.diagnostics.has_errors());
        for edits in [
            file.replace(&text, &lone, file.style),
            file.reframe(&text, &lone, lone.frame()),
        ] {
            assert_eq!(apply(&text, &edits), format!("PCPP\n{last}\n"));
        }
    }
}
