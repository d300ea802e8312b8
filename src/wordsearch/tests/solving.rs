use std::collections::BTreeSet;

use super::*;
use crate::base::Random;
use crate::text::Size;

/// The rules of solving, with no thought for speed.
fn naive(analysis: &WordSearchAnalysis) -> (Vec<(Option<Run>, usize, usize)>, u64) {
    let (grid, level) = (&analysis.grid, analysis.settings.level);
    let spells = |run: &Run, word: &Word| {
        run.points()
            .map(|point| grid[point])
            .eq(word.letters.iter().copied())
    };
    let every: Vec<Vec<Run>> = analysis
        .words()
        .iter()
        .map(|word| {
            grid.runs(word.letters.len(), Level::ALL)
                .filter(|run| spells(run, word))
                .collect()
        })
        .collect();
    let is_free = |run: &Run| {
        !every
            .iter()
            .flatten()
            .any(|other| other.len > run.len && run.points().all(|point| other.covers(point)))
    };
    let distinct = |runs: Vec<&Run>| {
        runs.into_iter()
            .map(|run| (*run).min(run.reversed()))
            .collect::<BTreeSet<_>>()
            .len()
    };
    let found: Vec<_> = every
        .iter()
        .map(|runs| {
            let first = runs.iter().copied().min_by_key(|run| {
                (
                    !level.allows(run.direction),
                    !is_free(run),
                    run.start,
                    run.direction,
                )
            });
            (
                first,
                distinct(runs.iter().collect()),
                distinct(runs.iter().filter(|run| is_free(run)).collect()),
            )
        })
        .collect();
    let points = |point: Point| {
        let claims = analysis
            .words()
            .iter()
            .zip(&found)
            .filter(|(_, found)| found.0.is_some_and(|run| run.covers(point)));
        claims
            .map(|(word, _)| word.rank())
            .max()
            .map_or(0, |rank| u64::from(rank.points))
    };
    let total = grid.points().map(points).sum();
    (found, total)
}

#[test]
fn the_solver_agrees_with_a_naive_one() {
    let mut random = Random::new(1);
    for round in 0..1500 {
        // Some rounds are large enough for batches of keys, and for a filter of two lengths.
        let (side, count, lengths) = if round % 31 == 0 {
            (30, 24, 7)
        } else {
            (7, 6, 3)
        };
        let alphabet: Vec<char> = ["a", "ab", "abe", "aБ字", "aaaab"][round % 5]
            .chars()
            .collect();
        let (rows, columns, longest) = (
            1 + random.below(side),
            1 + random.below(side + 2),
            2 + random.below(9 - lengths),
        );
        let mut letters = |count: usize| {
            (0..count)
                .filter_map(|_| random.pick(&alphabet))
                .collect::<String>()
        };
        let grid: Vec<String> = (0..rows).map(|_| letters(columns)).collect();
        let words: Vec<String> = (0..count)
            .map(|n| format!("{} {} {}", letters(longest + n % lengths), n * 7 % 5, n % 2))
            .collect();
        let level = ["all", "primary", "NW,SW"][round % 3];
        let analysis = analysis(
            &format!("{rows} {columns}\n{}", grid.join("\n")),
            Some(&format!("# level: {level}\n{}", words.join("\n"))),
        );
        assert_eq!(analysis.grid.size(), Size { rows, columns }, "{grid:?}");
        let found = analysis
            .solution
            .found
            .iter()
            .map(|found| (found.run, found.occurrences, found.free))
            .collect();
        assert_eq!(
            (found, analysis.solution.total),
            naive(&analysis),
            "{grid:?} {words:?}"
        );
        let is_leftover = |&point: &_| analysis.solution.words_at(point).next().is_none();
        let leftover = analysis.grid.points().filter(is_leftover);
        let leftover = crate::wordsearch::spell(leftover.map(|point| analysis.puzzle.grid[point]));
        assert_eq!(analysis.leftover().to_string(), leftover);
        assert!(
            analysis
                .solution
                .found
                .iter()
                .all(|found| found.free < 2 || found.rival.is_some())
        );
    }
}

#[test]
fn letters_that_no_word_has_match_nothing() {
    // A lies just below the list's letters, 1 far below, and Ж far above.
    let analysis = analysis("1 17\nBCADBC1DBCЖDABCDA\n", Some("BC\nBCD\n"));
    let found = analysis.solution.found.iter();
    assert!(found.map(|found| found.occurrences).eq([4, 1]));
}

#[test]
fn threads_find_what_one_thread_does() {
    let row = "a".repeat(400);
    let analysis = analysis(&format!("{row}\n").repeat(400), Some("aa\naaa\n"));
    assert_eq!(
        analysis.solution.found[0].occurrences,
        2 * 400 * 399 + 2 * 399 * 399
    );
    assert_eq!(
        analysis.solution.found[0].free, 4,
        "the diagonals of two cells in the corners"
    );
}

#[test]
fn the_worked_examples_total_as_stated() {
    let small = analysis(
        "3 3\ncbh\nbag\nsat\n",
        Some("3\nca 12 1\nbag 23 2\nhas 5 3\n"),
    );
    assert_eq!(
        (small.leftover().to_string().as_str(), small.solution.total),
        ("bat", 73)
    );
    let alps = analysis(ALPS, Some(ALPS_WORDS));
    assert_eq!(
        (alps.leftover().to_string().as_str(), alps.solution.total),
        ("HEIGHTS", 4949)
    );
}

#[test]
fn one_slip_in_a_row_gives_one_diagnostic() {
    let clean = problems(ALPS, Some(ALPS_WORDS));
    let analysis = analysis(ALPS, Some(ALPS_WORDS));
    for point in analysis.grid.points() {
        let span = analysis.puzzle.span(ALPS, point);
        for (removed, typed, code) in [
            (1, "", "row-length"),
            (0, "Z", "row-length"),
            (1, "%", "bad-cell"),
        ] {
            let text = format!(
                "{}{typed}{}",
                &ALPS[..span.start],
                &ALPS[span.start + removed..]
            );
            let mut found = problems(&text, Some(ALPS_WORDS));
            found.retain(|code| !clean.contains(code));
            assert_eq!(found, [code], "{text}");
        }
    }
}

#[test]
fn a_damaged_row_does_not_hide_a_word_that_is_truly_missing() {
    let text = ALPS.replace("RAPPELX", "RAPPEL");
    assert_eq!(
        problems(&text, Some("RAPPEL\nZEBRA\n")),
        ["row-length", "word-not-found"]
    );
}

#[test]
fn letters_inside_words_and_the_message_are_not_rude() {
    assert_eq!(
        problems("2 5\nGRASS\nCLASS\n", Some("# message: class\ngrass\n")),
        [""; 0]
    );
    assert_eq!(
        problems("2 5\nGRASS\nCLASS\n", Some("grass\n")),
        ["rude-word"]
    );
    assert_eq!(problems("2 5\nGRASS\nMERDE\n", Some("grass\n")), [""; 0]);
    assert_eq!(
        problems("2 5\nGRASS\nMERDE\n", Some("# language: fr-CA\ngrass\n")),
        ["rude-word"]
    );
}

#[test]
fn a_large_pair_that_is_read_side_by_side_gives_what_a_small_one_does() {
    let padded = |text: &str| format!("{text}{}", "# a long remark\n".repeat(2000));
    let outcome = |analysis: WordSearchAnalysis| {
        let words: Vec<String> = analysis.words().iter().map(|it| it.text.clone()).collect();
        (words, analysis.solution.found, analysis.is_one_file)
    };
    let (phrases, one_file) = (
        "polar bear\nsea lion\n",
        "2 4\nROPE\nTENT\n\nWords:\nrope\n",
    );
    // Only the grid tells phrases from words with hints.
    for (puzzle, first_word) in [
        ("2 9\npolarbear\nsealionxx\n", "polar bear"),
        ("2 9\nPOLARXXXX\nSEAXXXXXX\n", "polar"),
        (one_file, "rope"),
    ] {
        let small = outcome(analysis(puzzle, Some(phrases)));
        assert_eq!(small.0[0], first_word);
        assert_eq!(
            outcome(analysis(&padded(puzzle), Some(&padded(phrases)))),
            small
        );
    }
}

#[test]
fn a_large_pairs_cells_are_numbered_in_one_order() {
    // No other test has these two cells. The grid has its one last, and the list its one first.
    let (in_grid, in_list) = ("ঘো", "ঝো");
    let row = format!("{}\n", "ক".repeat(100));
    let puzzle = format!("100 100\n{}{}{in_grid}\n", row.repeat(99), "ক".repeat(99));
    let list = format!("{in_list}ক\n{}", "# a long remark\n".repeat(2000));
    let analysis = analysis(&puzzle, Some(&list));
    assert!(analysis.grid[Point::new(99, 99)] < analysis.words()[0].letters[0]);
}
