//! How a page is filled.

use super::*;

const SPELLINGS: &str =
    "because\nfriend\npeople\nthrough\nthought\nbeautiful\ndifferent\nMonday\nFebruary\nisland\n";
const HEBREW: &str = "# title: חיות 2025\n# level: E\nחתול\nכלב\nאריה\nארנב\n";

/// The worksheet's pages and the key's.
fn pages(words: &str) -> [Vec<Page>; 2] {
    let analysis = generated(words);
    let (sheet, fonts) = (Sheet::new(&analysis, Some(2)), Fonts::built_in());
    [worksheet_pages, key_pages].map(|pages| pages(&sheet, &analysis.settings, &fonts))
}

fn place(page: &Page, wanted: &str) -> [f32; 4] {
    let all = boxes(&page.items, &Fonts::built_in());
    let found = all.into_iter().find(|(text, _)| text.starts_with(wanted));
    found.expect(wanted).1
}

/// The left edge of a cell, counted from 1.
fn cell_left(page: &Page, wanted: i64) -> f32 {
    let left = |item: &Item| match item {
        Item::Cell { column, corner, .. } if *column == wanted => Some(corner.0),
        _ => None,
    };
    page.items.iter().find_map(left).unwrap()
}

fn least_size(items: &[Item]) -> f32 {
    let size = |item: &Item| match item {
        Item::Shape(_) => f32::INFINITY,
        Item::Text(_, style, _) => style.size,
        Item::Cell { items, .. } => least_size(items),
    };
    items.iter().map(size).fold(f32::INFINITY, f32::min)
}

#[test]
fn a_short_list_fills_one_page_of_any_paper_and_is_centred() {
    for paper in ["a4", "letter", "a3", "a5", "6x9in", "297x210mm"] {
        let [worksheet, key] = pages(&format!("# paper: {paper}\n{SPELLINGS}"));
        assert_eq!((worksheet.len(), key.len()), (1, 1), "{paper}");
        let PageSize { width, height } = worksheet[0].size;
        let words: Vec<[f32; 4]> = SPELLINGS
            .lines()
            .map(|word| place(&worksheet[0], word))
            .collect();
        let furthest = |side: usize| words.iter().map(|word| word[side]).fold(0.0, f32::max);
        assert!(furthest(3) > height * 0.85, "{paper}");
        assert!((words[0][0] - (width - furthest(2))).abs() < 1.0, "{paper}");
    }
}

#[test]
fn columns_differ_by_at_most_one_entry() {
    for count in 3..=26 {
        let words: Vec<String> = (0..count).map(|n| format!("animal{n:02}")).collect();
        let [worksheet, _] = pages(&format!("# size: 20\n{}\n", words.join("\n")));
        let lefts: Vec<f32> = words
            .iter()
            .map(|word| place(&worksheet[0], word)[0])
            .collect();
        let columns: Vec<usize> = lefts.chunk_by(|a, b| a == b).map(<[f32]>::len).collect();
        assert!(
            columns.len() > 1 && columns[0] - columns[columns.len() - 1] <= 1,
            "{columns:?}"
        );
    }
}

#[test]
fn large_print_has_nothing_under_18_points() {
    for extra in [
        "# size: 20",
        "# paper: a5",
        "# clues: cipher\n# bonus: island\n# message: Well done",
    ] {
        for page in pages(&format!("# large: yes\n# size: 12\n{extra}\n{SPELLINGS}"))
            .iter()
            .flatten()
        {
            assert!(least_size(&page.items) >= 18.0, "{extra}");
        }
    }
}

#[test]
fn the_grid_shrinks_before_clues_leave_its_page_and_a_further_page_names_its_sheet() {
    let clues = |count| -> String {
        let hint = "A hint that is long enough to need a whole line of the page to itself";
        (0..count)
            .map(|n| format!("word{n:02}: {hint}\n"))
            .collect()
    };
    let [few, more, many] = [2, 20, 60].map(|count| {
        let [worksheet, _] = pages(&format!("# title: Rivers\n# size: 20\n{}", clues(count)));
        worksheet
    });
    assert_eq!((few.len(), more.len(), many.len()), (1, 1, 2));
    assert!(cell_left(&more[0], 1) > cell_left(&few[0], 1));
    assert!(place(&many[1], "Version 2 · Rivers")[1] < 50.0);
}

#[test]
fn a_list_that_is_read_from_the_right_gets_a_mirrored_page() {
    let [worksheet, key] = pages(HEBREW);
    for page in [&worksheet[0], &key[0]] {
        assert!(cell_left(page, 1) > cell_left(page, 2));
        assert!(place(page, "חתול")[0] > place(page, "ארנב")[0]);
    }
    // Across is to the left.
    let text = printed(&generated(HEBREW), Format::Text).unwrap();
    assert!(
        text.contains("like this: ←") && text.matches(") W").count() == 4,
        "{text}"
    );
    let html = printed(
        &generated(&format!("# language: he\n{HEBREW}")),
        Format::Html,
    )
    .unwrap();
    assert!(html.contains(r#"<html lang="he" dir="rtl">"#));
}

#[test]
fn the_grid_alone_has_a_page_of_its_own_size() {
    let [grid, key] = pages(&format!("# only: grid\n# size: 10x12\n{SPELLINGS}"));
    assert!(grid.len() == 1 && key.is_empty());
    assert_eq!(boxes(&grid[0].items, &Fonts::built_in()).len(), 120);
    assert!(cell_left(&grid[0], 1) < 5.0 && grid[0].size.height < grid[0].size.width);
}

#[test]
fn the_smallest_paper_holds_every_part_of_a_sheet() {
    let long = "a long hint ".repeat(40);
    let words = format!(
        "# paper: 100x100mm\n# large: yes\n# help: bank\n# one-per-line: yes\n# message: Congratulations\n\
         # title: {long}\n# label: name = {long}\n# size: 8\ncat: {long}\ndog: {long}\n"
    );
    for page in pages(&words).iter().flatten() {
        for (text, [left, top, right, bottom]) in boxes(&page.items, &Fonts::built_in()) {
            let PageSize { width, height } = page.size;
            assert!(
                left > 10.0 && top > 10.0 && right < width - 10.0 && bottom < height - 10.0,
                "{text}"
            );
        }
    }
}

#[test]
fn the_blanks_of_a_long_word_stay_on_one_line() {
    let [sheet, _] = pages("# size: roomy\n# message: Congratulations\ncat\ndog\n");
    let texts = boxes(&sheet[0].items, &Fonts::built_in()).into_iter();
    let blanks = texts.map(|(text, _)| text.matches('_').count());
    assert_eq!(blanks.max(), Some(15));
}
