use super::*;
use crate::base::Random;
use crate::wordsearch::tests::{ALPS, ALPS_WORDS, analysis, list, problems};
use crate::wordsearch::{Cell, Direction, Level, WordSearchAnalysis, spell};

fn run(
    words: &WordSearchAnalysis,
    start: Start,
    on_failure: OnFailure,
    seed: u64,
) -> Result<Generated, Failure> {
    let request = Request {
        words: words.words(),
        settings: &words.settings,
        seed,
        start,
        on_failure,
        old_filler: None,
    };
    generate(&request, &Budget::seconds(120.0))
}

fn make(text: &str) -> Result<Generated, Failure> {
    run(&list(text), Start::Blank(None), OnFailure::Fail, 1)
}

fn assert_clean(generated: &Generated, words: &str) -> WordSearchAnalysis {
    let text = generated.grid.to_string();
    assert_eq!(
        problems(&text, Some(words)),
        [""; 0],
        "seed {}\n{words}\n{text}",
        generated.seed
    );
    assert_eq!(generated.grid.count(Cell::OPEN), 0);
    analysis(&text, Some(words))
}

#[test]
fn every_generated_grid_checks_clean() {
    let mut random = Random::new(1);
    let scripts = [
        "etaoinsrcul",
        "абвгдеклмно",
        "αβγδεικλμνο",
        "éàüßnaeisx",
        "0123456789",
        "asexhit",
        "山川日月木水火土金人",
    ];
    for seed in 0..400 {
        let letters: Vec<char> = scripts[seed % scripts.len()].chars().collect();
        let mut text = format!(
            "# level: {}\n# overlap: {}\n# message: {}\nWords:\n",
            random
                .pick(&["all", "primary", "secondary", "W,NE", "E"])
                .unwrap(),
            random.pick(&["cross", "cross", "any", "none"]).unwrap(),
            random.pick(&["", "", "Well done, class!"]).unwrap(),
        );
        let mut words: Vec<String> = (0..2 + random.below(14))
            .map(|_| {
                (0..3 + random.below(6))
                    .filter_map(|_| random.pick(&letters))
                    .collect()
            })
            .collect();
        words.extend([
            words[0].chars().rev().collect(),
            words[1].chars().skip(1).collect(),
        ]);
        words.sort();
        words.dedup();
        text += &words
            .iter()
            .map(|word| format!("{word}: a hint\n"))
            .collect::<String>();
        let shape = if seed % 3 == 0 {
            random.pick(&Shape::ALL)
        } else {
            None
        };
        let generated = run(
            &list(&text),
            Start::Blank(shape),
            OnFailure::Fail,
            seed as u64,
        )
        .unwrap_or_else(|why| panic!("{why}\n{text}"));
        assert_clean(&generated, &text);
    }
}

#[test]
fn a_seed_gives_the_same_grid_in_every_release() {
    insta::assert_snapshot!(
        make("camp\nrope\nsnow\npeaks\nforêt\nglacier\n")
            .unwrap()
            .grid
    );
}

/// Only in a tight grid do the prices of places decide.
#[test]
fn a_seed_gives_the_same_tight_grid_in_every_release() {
    let grid = |settings| {
        make(&format!("{settings}\n{ALPS_WORDS}"))
            .unwrap()
            .grid
            .to_string()
    };
    let all = [
        "# size: 14x15",
        "# size: 15\n# overlap: any",
        "# size: 17\n# overlap: none",
        "# size: 15\n# message: heights",
    ];
    insta::assert_snapshot!(all.map(grid).join("\n"));
}

#[test]
fn alps_fits_a_small_grid_and_leaves_exactly_its_message() {
    let words = format!("# size: 14x15\n{ALPS_WORDS}");
    assert_clean(&make(&words).unwrap(), &words);
    for size in ["15", "auto", "tight"] {
        let words = format!("# size: {size}\n# message: heights\n{ALPS_WORDS}");
        assert_eq!(
            assert_clean(&make(&words).unwrap(), &words)
                .leftover()
                .to_string(),
            "HEIGHTS"
        );
    }
    assert_eq!(
        make("# size: 6\n# message: hi\nrope\n")
            .unwrap()
            .filler_after_message,
        30
    );
}

#[test]
fn the_dense_search_packs_alps_into_14_by_14() {
    let words = format!("# size: 14\n# search: dense\n{ALPS_WORDS}");
    let generated = run(&list(&words), Start::Blank(None), OnFailure::Fail, 10).unwrap();
    assert_clean(&generated, &words);
    insta::assert_snapshot!(generated.grid);
}

#[test]
fn the_dense_search_keeps_a_written_word_when_it_starts_again() {
    let words = format!("# search: dense\n{ALPS_WORDS}");
    let mut rows = ["..............\n"; 14];
    rows[6] = ".....ALPS.....\n";
    let begun = analysis(&rows.concat(), Some(&words));
    // This seed is stuck at first.
    let generated = run(&begun, Start::Given(&begun.grid), OnFailure::Fail, 3).unwrap();
    assert_clean(&generated, &words);
    assert_eq!(spell(generated.grid.row(6)[5..9].iter().copied()), "ALPS");
    insta::assert_snapshot!(generated.grid);
}

#[test]
fn directions_are_used_evenly_where_there_is_room() {
    let placements = make(ALPS_WORDS).unwrap().placements;
    for direction in Direction::ALL {
        assert!(
            (4..=7).contains(
                &placements
                    .iter()
                    .filter(|(_, run)| run.direction == direction)
                    .count()
            )
        );
    }
}

#[test]
fn filler_uses_the_lists_accents_or_the_chosen_letters() {
    assert!(
        make("# size: 8\nforêt\nchat\n")
            .unwrap()
            .grid
            .count(Cell::read("Ê"))
            > 1
    );
    assert_eq!(
        make("# size: 8\n# filler: z\nrope\n")
            .unwrap()
            .grid
            .count(Cell::read("Z")),
        60
    );
}

#[test]
fn a_failure_says_whether_it_is_proved() {
    for (text, expected) in [
        ("", "no words"),
        (
            "# size: 5\ncat\nhippopotamus\n",
            "cannot fit in 5x5: `hippopotamus` has 12 letters",
        ),
        (
            "# size: 3\n# message: far too long a text\ncat\n",
            "the `message` has 15 letters",
        ),
        (
            "# size: 3\n# overlap: none\ncat\ndog\nemu\nyak\n",
            "need at least 12 cells",
        ),
        ("# size: 3\ncat\ndog\nemu\nact\n", "no layout holds"),
        ("# size: 4\n# filler: a\naa\n", "`filler`"),
    ] {
        assert!(
            make(text).unwrap_err().to_string().contains(expected),
            "{text}"
        );
    }
    let words = list(&format!("# size: 12\n{ALPS_WORDS}"));
    let request = Request {
        words: words.words(),
        settings: &words.settings,
        seed: 1,
        start: Start::Blank(None),
        on_failure: OnFailure::Fail,
        old_filler: None,
    };
    assert!(
        matches!(generate(&request, &Budget::seconds(0.05)), Err(Failure::NotFound { words, .. }) if !words.is_empty())
    );
}

#[test]
fn growing_and_dropping_both_give_a_grid() {
    let text = "# size: 3\ncat\ndog\nemu\nyak\ntiger\n";
    let grown = run(&list(text), Start::Blank(None), OnFailure::Grow, 1).unwrap();
    assert_clean(&grown, &text.replace("size: 3", "size: 5"));
    let dropped = run(&list(text), Start::Blank(None), OnFailure::Drop, 1)
        .unwrap()
        .omitted
        .dropped;
    assert!(dropped.len() == 2 && dropped.contains(&4), "{dropped:?}");
}

#[test]
fn filling_and_adding_keep_what_is_written() {
    let words = "camp\nrope\nsnow\npeaks\n";
    let partial = analysis("*.....*\nCAMP...\n.......\n...Z...\n.......\n", Some(words));
    let filled = run(&partial, Start::Given(&partial.grid), OnFailure::Fail, 1).unwrap();
    assert_clean(&filled, words);
    assert!(
        partial
            .grid
            .points()
            .all(|point| [Cell::OPEN, filled.grid[point]].contains(&partial.grid[point]))
    );

    let full = analysis(ALPS, Some("ALPS\nBERGSCHRUND\nYETI\n"));
    let bare = full.bare_grid();
    let request = Request {
        words: full.words(),
        settings: &full.settings,
        seed: 1,
        start: Start::Given(&bare),
        on_failure: OnFailure::Fail,
        old_filler: Some(&full.grid),
    };
    let added = generate(&request, &Budget::seconds(60.0)).unwrap();
    assert_eq!(
        assert_clean(&added, "ALPS\nBERGSCHRUND\nYETI\n")
            .solution
            .found[..2],
        full.solution.found[..2]
    );
    assert!(
        full.grid
            .points()
            .filter(|&point| full.grid[point] != added.grid[point])
            .count()
            < 12
    );
}

#[test]
fn a_filler_that_always_spells_an_avoided_word_is_given_up_when_time_is_spent() {
    let words = list(&format!(
        "# size: 60\n# filler: A\n# avoid: AA\n{ALPS_WORDS}"
    ));
    let request = Request {
        words: words.words(),
        settings: &words.settings,
        seed: 1,
        start: Start::Blank(None),
        on_failure: OnFailure::Drop,
        old_filler: None,
    };
    let failure = generate(&request, &Budget::seconds(0.0)).err();
    assert!(
        matches!(failure, Some(Failure::NotFound { .. })),
        "{failure:?}"
    );
}

/// Every line of a grid, both ways.
fn lines_of(grid: &Grid) -> String {
    let runs = Direction::AXES
        .into_iter()
        .flat_map(|axis| grid.lines(axis));
    let both_ways = runs.flat_map(|run| [run, run.reversed()]);
    both_ways
        .map(|run| spell(run.points().map(|point| grid[point])) + " ")
        .collect()
}

#[test]
fn strict_filler_spells_nothing_to_giggle_at() {
    let giggles = |rude: &str| {
        let text = format!("# size: 14\n# filler: poedi\n# rude: {rude}\nspoon\nsoldier\n");
        let lines = lines_of(&make(&text).unwrap().grid);
        ["POO", "PEE", "DIE"].map(|word| lines.matches(word).count())
    };
    assert_eq!(giggles("strict"), [1, 0, 1]);
    assert!(giggles("usual").iter().all(|&times| times > 1));
}

const TWELVE: &str = "snowman\nsleigh\nreindeer\npresent\ncandle\nholly\nstocking\nchimney\nangel\ntinsel\ncarol\nwinter\n";

fn seeded(text: &str) -> impl Iterator<Item = Generated> {
    let words = list(text);
    (0..30).map(move |seed| run(&words, Start::Blank(None), OnFailure::Fail, seed).unwrap())
}

fn words_going(generated: &Generated, counts: impl Fn(Direction) -> bool) -> usize {
    let runs = generated.placements.iter();
    runs.filter(|(_, run)| counts(run.direction)).count()
}

#[test]
fn a_roomy_grid_has_diagonals_beside_its_message() {
    let text = format!("# size: roomy\n# message: Merry Christmas\n{TWELVE}");
    for (roomy, plain) in seeded(&text).zip(seeded(TWELVE)) {
        assert!(
            assert_clean(&roomy, &text)
                .leftover()
                .to_string()
                .starts_with("MERRYCHRISTMAS")
        );
        assert_eq!(roomy.grid.size(), plain.grid.size());
        assert!(words_going(&roomy, Direction::is_diagonal) >= 5);
    }
}

#[test]
fn a_strip_that_leaves_exactly_the_message_gives_way_to_a_roomy_grid() {
    let generated = make("# message: Hi\nsnowman\nsleigh\nreindeer\n").unwrap();
    assert!(generated.is_roomy_instead);
    assert_eq!(generated.grid.size(), Size::new(8, 8));
}

#[test]
fn difficulty_sets_the_directions_the_size_and_the_filler() {
    let [easy, medium, hard] = ["easy", "medium", "hard"].map(|name| {
        let text = format!("# difficulty: {name}\n# message: Well done\n{TWELVE}");
        let all: Vec<Generated> = seeded(&text).collect();
        for generated in &all {
            assert_clean(generated, &text);
        }
        all
    });
    let is_plain = |way| Level::PRIMARY.allows(way);
    let starts = |generated: &Generated| -> usize {
        let lines = lines_of(&generated.grid).to_lowercase();
        TWELVE
            .lines()
            .map(|word| lines.matches(&word[..3]).count())
            .sum()
    };
    for ((easy, medium), hard) in easy.iter().zip(&medium).zip(&hard) {
        assert!(easy.grid.rows() < medium.grid.rows() && medium.grid.rows() < hard.grid.rows());
        assert_eq!(words_going(easy, is_plain), 12);
        assert!(words_going(medium, Direction::is_diagonal) >= 5);
        assert!((3..=9).contains(&words_going(easy, |way| way == Direction::E)));
        assert!(words_going(hard, Direction::is_diagonal) > 6);
        assert!(starts(hard) >= 12 + 12, "{}", hard.grid);
    }
    let is_readable = |generated: &&Generated| generated.grid.to_string().contains("WELLD");
    assert!(medium.iter().chain(&hard).filter(is_readable).count() <= 6);
    let crossings = |generated: &Generated| {
        let mut points: Vec<_> = generated
            .placements
            .iter()
            .flat_map(|(_, run)| run.points())
            .collect();
        let letters = points.len();
        points.sort();
        points.dedup();
        letters - points.len()
    };
    assert!(easy.iter().map(crossings).sum::<usize>() <= easy.len());
}

#[test]
fn a_stated_level_outranks_the_difficulty() {
    for text in [
        "# level: E\n# difficulty: hard\n",
        "# difficulty: hard\n# level: E\n",
    ] {
        assert_eq!(list(text).settings.level, Level::ACROSS);
    }
}

#[test]
fn a_new_grid_follows_its_language() {
    for (text, expected) in [
        (
            "# language: el\nθάλασσα\nμαΐστρος\n",
            ["ΘΑΛΑΣΣΑ", "ΜΑΪΣΤΡΟΣ"],
        ),
        ("θάλασσα\nνερό\n", ["ΘΆΛΑΣΣΑ", "ΝΕΡΌ"]),
        ("# language: ru\nмолоко\u{301}\nёжий\n", ["МОЛОКО", "ЁЖИЙ"]),
        (
            "# language: ru\n# accents: ignore\nча\u{301}й\nёлка\n",
            ["ЧАЙ", "ЕЛКА"],
        ),
        (
            "# language: es\n# accents: ignore\nniño\nárbol\n",
            ["NIÑO", "ARBOL"],
        ),
        ("# accents: ignore\nniño\nწყალი\n", ["NINO", "წყალი"]),
        ("წყალი\nᲛᲖᲔ\n", ["წყალი", "მზე"]),
    ] {
        let generated = make(text).unwrap();
        assert_clean(&generated, text);
        let lines = lines_of(&generated.grid);
        assert!(
            expected.iter().all(|word| lines.contains(word)),
            "{text}{}",
            generated.grid
        );
    }
}

#[test]
fn a_grid_from_before_a_habit_still_solves() {
    let spanish = "# language: es\n# accents: ignore\n";
    for (grid, words) in [
        ("1 4\nΝΕΡΌ\n", "# language: el\nνερό\n"),
        ("1 4\nВОДА\u{301}\n", "# language: ru\nвода\u{301}\n"),
        ("1 3\nᲛᲖᲔ\n", "მზე\n"),
        ("1 4\nNINO\n", &format!("{spanish}niño\n")),
        ("1 4\nNIÑO\n", &format!("{spanish}nino\n")),
        ("1 6\nSOLANO\n", &format!("{spanish}# message: año\nsol\n")),
    ] {
        assert_eq!(problems(grid, Some(words)), [""; 0], "{grid}");
    }
}
