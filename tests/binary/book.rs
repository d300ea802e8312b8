//! Booklets, from the command line and from an editor.

use serde_json::{Value, json};

use crate::jobs::heard;
use crate::support::{Client, Folder};
use crate::{PUZZLE, WORDS};

const LIST: &str = "badger\nfox\nhedgehog\notter\nrabbit\n";

/// So many lists with no grid, in the folder `term`.
fn term(lessons: usize) -> Folder {
    let folder = Folder::new(&[]);
    for week in 1..=lessons {
        folder.write(&format!("term/week-{week}.words.txt"), LIST);
    }
    folder
}

/// A piece of text on a page, and how far it is from the left.
struct Text {
    x: f32,
    text: String,
}

/// The pages of a booklet in HTML, without the letters of their grids.
fn pages(folder: &Folder, arguments: &str) -> Vec<Vec<Text>> {
    folder.run(&format!("book {arguments} -o book.html"), 0);
    let text = |element: &str| {
        let (x, rest) = element.split_once('"').unwrap();
        let text = rest.split(['>', '<']).nth(1).unwrap().into();
        Text {
            x: x.parse().unwrap(),
            text,
        }
    };
    let page = |svg: &str| {
        let texts = svg.split("<text x=\"").skip(1).map(text);
        let is_letter =
            |text: &str| text.chars().count() == 1 && text.contains(char::is_alphabetic);
        texts.filter(|piece| !is_letter(&piece.text)).collect()
    };
    folder
        .read("book.html")
        .split("<svg ")
        .skip(1)
        .map(page)
        .collect()
}

fn said(page: &[Text]) -> String {
    let texts: Vec<&str> = page.iter().map(|piece| piece.text.as_str()).collect();
    texts.join("|")
}

/// The titles in the contents of a booklet in plain text.
fn contents(folder: &Folder, arguments: &str) -> Vec<String> {
    let text = folder.run(&format!("book {arguments} -o -"), 0).out;
    let lines = text.split('\u{c}').nth(1).unwrap().lines();
    let title = |line: &str| Some(line.rsplit_once(" ... ")?.0.split_once(". ")?.1.into());
    lines.filter_map(title).collect()
}

#[test]
fn a_booklet_has_a_title_page_contents_puzzles_and_four_keys_to_a_page() {
    let pages = pages(&term(5), "term --title Autumn");
    assert_eq!(pages.len(), 2 + 5 + 2);
    assert_eq!(said(&pages[0]), "Autumn|Name:");
    assert_eq!(
        said(&pages[1]),
        "Contents|1.|Week 1|3|2.|Week 2|4|3.|Week 3|5|4.|Week 4|6|5.|Week 5|7|Answers|8|2"
    );
    let second = said(&pages[3]);
    assert!(
        second.starts_with("Puzzle 2|Week 2|Find") && second.ends_with("|rabbit|4"),
        "{second}"
    );
    assert_eq!(
        said(&pages[7]),
        "Answers|1. Week 1|2. Week 2|3. Week 3|4. Week 4|8"
    );
    assert_eq!(said(&pages[8]), "Answers|5. Week 5|9");
}

#[test]
fn the_contents_are_true_when_they_and_a_lesson_take_several_pages() {
    let folder = term(45);
    let hint = "a creature that is seen at dusk ".repeat(40);
    folder.write(
        "term/week-2.words.txt",
        LIST.replace('\n', &format!(": {hint}\n")),
    );
    let pages = pages(&folder, "term --no-key");
    let contents = said(&pages[1]) + "|" + &said(&pages[2]);
    let page_of = |week: usize| {
        let head = format!("Puzzle {week}|Week {week}|");
        pages
            .iter()
            .position(|page| said(page).starts_with(&head))
            .unwrap()
            + 1
    };
    assert!(page_of(1) == 4 && page_of(3) > page_of(2) + 1 && page_of(45) == pages.len());
    for week in 1..=45 {
        assert!(
            contents.contains(&format!("|Week {week}|{}|", page_of(week))),
            "{contents}"
        );
    }
    assert!(!contents.contains("Answers"));
}

#[test]
fn pages_move_away_from_the_fold_whichever_way_they_are_read() {
    const MIDDLE: f32 = 595.28 / 2.0;
    let folder = term(2);
    for name in ["he/1.txt", "he/2.txt"] {
        folder.write(name, "# language: he\nחתול\nכלב\nארנב\nציפור\n");
    }
    for (lessons, right, left) in [("term", 2, 3), ("he", 3, 2)] {
        let pages = pages(&folder, lessons);
        let head = |page: usize| pages[page][0].x - MIDDLE;
        let number = |page: usize| pages[page].last().unwrap().x - MIDDLE;
        assert!(
            head(right) > 10.0 && (head(right) + head(left)).abs() < 0.2,
            "{lessons}"
        );
        assert!(number(right) > 200.0 && number(left) < -200.0, "{lessons}");
    }
    assert!(folder.read("book.html").contains("dir=\"rtl\""));
}

#[test]
fn a_key_that_is_too_large_for_a_quarter_gets_more_room() {
    let folder = term(4);
    folder.write("term/week-2.words.txt", format!("# size: 36\n{LIST}"));
    let usual = pages(&folder, "term");
    assert_eq!(said(&usual[6]), "Answers|1. Week 1|2. Week 2|7");
    assert_eq!(said(&usual[7]), "Answers|3. Week 3|4. Week 4|8");
    let large = pages(&term(2), "term --large");
    assert!(said(&large[5]).starts_with("Answers|2. Week 2|"));
}

#[test]
fn lessons_come_once_each_in_natural_order() {
    let folder = Folder::new(&[
        ("term/week 10.words.txt", LIST),
        ("term/Week 9.words.txt", LIST),
        ("term/week 2.puzzle.txt", PUZZLE),
        ("term/week 2.words.txt", WORDS),
        ("term/zoo/words.txt", WORDS),
        ("term/zoo/apes.puzzle.txt", PUZZLE),
        ("term/zoo/bats.puzzle.txt", PUZZLE),
        ("term/alps/words.txt", LIST),
        ("term/.old/words.txt", LIST),
        ("term/board.txt", "PCPC\n"),
        ("term/notes.txt", "Photocopy on Monday.\n"),
    ]);
    let expected = ["Alps", "Week 2", "Week 9", "Week 10", "Apes", "Bats"];
    assert_eq!(contents(&folder, "term term/alps/words.txt"), expected);
    assert!(folder.run("book term -o -", 0).err.contains("notes.txt"));
}

#[test]
fn plain_text_files_are_lessons_but_an_earlier_booklet_is_not() {
    let titled = format!("# title: Woods\n{LIST}");
    let folder = Folder::new(&[("10.txt", "cat\ndog\nhen\n"), ("9.txt", &titled)]);
    folder.run("book . -o book.txt", 0);
    folder.run("book . -o book.txt", 0);
    assert_eq!(contents(&folder, "."), ["Woods", "10"]);
    assert_eq!(contents(&folder, "10.txt 9.txt"), ["Woods", "10"]);
    folder.write("11.words.txt", LIST);
    folder.write("README.txt", "Photocopy on Monday.\n");
    assert_eq!(contents(&folder, "."), ["Woods", "10", "11"]);
}

#[cfg(unix)]
#[test]
fn a_link_back_to_the_folder_is_not_followed() {
    let folder = term(1);
    std::os::unix::fs::symlink(".", folder.path("term/again")).unwrap();
    assert_eq!(contents(&folder, "term"), ["Week 1"]);
}

#[test]
fn the_reported_seed_makes_the_same_booklet() {
    let folder = term(2);
    let seed = folder.json("book term -o first.txt", 0)["seed"].take();
    folder.run(&format!("book term -o again.txt --seed {seed}"), 0);
    let text = folder.read("first.txt");
    assert_eq!(text, folder.read("again.txt"));
    let grid = |page: usize| text.split('\u{c}').nth(page).unwrap().split("\n\n").nth(3);
    assert_ne!(grid(2), grid(3));
}

#[test]
fn only_the_command_asks_for_versions() {
    let folder = Folder::new(&[(
        "a.words.txt",
        &format!("# versions: 30\n# copies: 2\n{LIST}"),
    )]);
    assert_eq!(contents(&folder, "."), ["A"]);
    assert_eq!(contents(&folder, ". --versions 2").len(), 2);
    assert_eq!(
        contents(&folder, ". --difficulty easy,medium,hard").len(),
        3
    );
}

#[test]
fn a_faulty_lesson_stops_the_booklet_by_name() {
    for fault in [
        "",
        "# size: 3\nhedgehog\n",
        "# pick: 9\nfox\notter\n",
        "# font: none.ttf\nfox\n",
        "fox\n\u{10fffd}\n",
    ] {
        let folder = term(3);
        folder.write("term/week-2.words.txt", fault);
        let error = folder.run("book term -o book.pdf", 1).err;
        assert!(
            error.lines().last().unwrap().contains("week-2.words.txt"),
            "{error}"
        );
        assert!(!folder.path("book.pdf").exists());
    }
    let folder = Folder::new(&[("a.puzzle.txt", PUZZLE), ("a.words.txt", "bag\nzebra\n")]);
    let error = folder.run("book . -o book.pdf", 1).err;
    assert!(
        error.contains("`zebra`") && error.contains("a.puzzle.txt"),
        "{error}"
    );
}

#[test]
fn what_cannot_be_a_booklet_is_refused() {
    let folder = term(5);
    folder.write("games/board.txt", "PCPC\n");
    folder.write("mine.pdf", "%PDF-1.7 of my own");
    for (arguments, status, cause) in [
        ("games -o book.pdf", 1, "no word list or puzzle"),
        (
            "games/board.txt -o book.pdf",
            2,
            "board.txt is not a word list",
        ),
        ("trem -o book.pdf", 2, "cannot open trem"),
        ("term -o book.doc", 2, "must end in .pdf"),
        ("term -o mine.pdf", 2, "mine.pdf"),
        ("term -o term/week-1.words.txt", 2, "is an input"),
        ("term -o book.pdf --versions 500", 1, "2,000 pages"),
    ] {
        let error = folder.run(&format!("book {arguments}"), status).err;
        assert!(error.contains(cause), "{error}");
    }
    assert!(!folder.path("book.pdf").exists());
}

fn begin(client: &mut Client, named: Value, options: Value) -> u64 {
    let params = json!({ "command": "puzzle-ls.book", "arguments": [named, options] });
    client.begin("workspace/executeCommand", params)
}

fn book(client: &mut Client, named: Value, options: Value) -> Value {
    let id = begin(client, named, options);
    client.finish(id)["result"].take()
}

#[test]
fn an_editor_binds_a_folder_or_files_with_their_unsaved_text() {
    let folder = term(3);
    let mut client = Client::new(&folder);
    let term = json!(client.uri("term"));
    assert_eq!(book(&mut client, term, Value::Null)["puzzles"], 3);
    assert!(
        std::fs::read(folder.path("term/booklet.pdf"))
            .unwrap()
            .starts_with(b"%PDF")
    );

    client.open("term/week-2.words.txt", "", "weasel\nstoat\n");
    let files = json!([
        client.uri("term/week-2.words.txt"),
        client.uri("term/week-3.words.txt")
    ]);
    let options = json!({ "output": client.uri("out.txt"), "title": "Autumn", "key": false });
    assert_eq!(
        book(&mut client, files.clone(), options.clone())["puzzles"],
        2
    );
    let text = folder.read("out.txt");
    assert!(text.starts_with("Autumn\n") && text.contains("weasel") && !text.contains("Answer"));

    client.open("term/week-3.words.txt", "", "");
    assert_eq!(book(&mut client, files, options), Value::Null);
    client.wait(|client| heard(client, "week-3.words.txt has no words"));
    assert_eq!(folder.read("out.txt"), text);
}

#[test]
fn a_message_makes_no_link_of_the_users_text() {
    let folder = Folder::new(&[("words.txt", "# font: [a](file/b)\nfox\notter\n")]);
    let mut client = Client::new(&folder);
    let lesson = json!(client.uri("words.txt"));
    assert_eq!(book(&mut client, lesson, Value::Null), Value::Null);
    client.wait(|client| heard(client, "[a] (file"));
}

#[test]
fn a_cancelled_booklet_is_not_written() {
    let folder = term(2);
    let endless = crate::support::data("examples/alps/words.txt");
    folder.write(
        "term/week-2.words.txt",
        format!("# size: 14\n# seed: 1\n{endless}"),
    );
    let mut client = Client::new(&folder);
    let term = json!(client.uri("term"));
    let id = begin(&mut client, term, Value::Null);
    client.wait(|client| heard(client, r#""kind":"begin""#));
    client.request(
        "workspace/executeCommand",
        json!({ "command": "puzzle-ls.cancel" }),
    );
    assert_eq!(client.finish(id)["result"], Value::Null);
    client.wait(|client| heard(client, "Cancelled"));
    assert!(!folder.path("term/booklet.pdf").exists());
}
