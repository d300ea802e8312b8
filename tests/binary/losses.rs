//! No command, fix or job loses what a user wrote.

use serde_json::json;

use crate::jobs::{heard, run};
use crate::support::{Client, Folder, data, position};
use crate::{PUZZLE, WORDS, small};

/// Runs a command that must leave a file as it is, and returns its messages.
#[track_caller]
fn spares(folder: &Folder, name: &str, arguments: &str, status: i32) -> String {
    let before = std::fs::read(folder.path(name)).unwrap();
    let run = folder.run(arguments, status);
    assert!(
        std::fs::read(folder.path(name)).unwrap() == before,
        "{arguments} changed {name}"
    );
    run.err
}

const LIKE_PRINTOUTS: [(&str, &[u8]); 7] = [
    ("notes.txt", b"Friday's match\nScore 3: 1 from Ann\n"),
    ("marked.txt", b"PCPC PRRC\nScore 6\n"),
    ("quiz.txt", b"Name: ____________\n\n1. What is 2 + 2?\n"),
    ("old.txt", b"\xff\xfe\0\xd8\x01\x02"),
    ("logo.svg", b"<svg><text>made for puzzle-ls</text></svg>\n"),
    ("paper.pdf", b"%PDF-1.7\n(A review of puzzle-ls)\n%%EOF"),
    ("page.html", b"<!DOCTYPE html><title>puzzle-ls</title>"),
];

#[test]
fn print_replaces_nothing_that_only_looks_like_a_printout() {
    let folder = small();
    for (name, bytes) in LIKE_PRINTOUTS {
        folder.write(name, bytes);
        let message = spares(&folder, name, &format!("print puzzle.txt -o {name}"), 2);
        assert!(message.contains(name), "{message}");
    }
}

#[test]
fn print_replaces_its_own_printouts_in_every_format() {
    let folder = small();
    folder.write("board.txt", "PCPC PRRC\n");
    for extension in ["pdf", "svg", "html", "txt"] {
        for input in [
            "puzzle.txt --versions 2",
            "puzzle.txt --clues none --copies 2",
            "puzzle.txt --one-per-line --bare-key",
            "board.txt",
            "puzzle.txt",
            "board.txt",
        ] {
            folder.run(&format!("print {input} -o out.{extension}"), 0);
        }
    }
}

#[test]
fn print_replaces_a_printout_that_came_through_standard_output() {
    let folder = Folder::new(&[("board.txt", "PCPC PRRC\n")]);
    folder.write("out.txt", folder.run("print board.txt -o -", 0).out);
    folder.run("print board.txt -o out.txt", 0);
}

#[test]
fn print_replaces_the_printouts_of_version_1() {
    let folder = small();
    let old = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/printouts-v1");
    let mut replaced = 0;
    for entry in std::fs::read_dir(old).unwrap().flatten() {
        let name = entry.file_name().into_string().unwrap();
        folder.write(&name, std::fs::read(entry.path()).unwrap());
        folder.run(&format!("print puzzle.txt -o {name}"), 0);
        replaced += 1;
    }
    assert_eq!(replaced, 8);
}

#[test]
fn the_editor_prints_beside_a_picture_that_mentions_us() {
    let logo = "<svg><text>made for puzzle-ls</text></svg>\n";
    let folder = Folder::new(&[("board.svg", logo)]);
    let mut client = Client::new(&folder);
    client.open("board.txt", "", "PCPC PRRC\n");
    let printed = run(&mut client, "print", "board.txt");
    assert!(printed["path"].as_str().unwrap().ends_with("board-2.svg"));
    assert_eq!(folder.read("board.svg"), logo);
}

#[test]
fn the_editor_does_not_offer_to_replace_a_letter() {
    let letter = "Dear parents, the puzzle club meets on Friday.\n";
    let folder = Folder::new(&[("puzzle.txt", letter), ("words.txt", WORDS)]);
    let mut client = Client::new(&folder);
    client.open("words.txt", "", WORDS);
    assert!(run(&mut client, "generate", "words.txt").is_null());
    client.wait(|client| heard(client, "cannot write"));
    assert!(!heard(&client, "has a grid already"));
}

#[test]
fn a_refused_print_names_the_cell_in_the_other_file() {
    let grid = "2 6\nPLAMET\nORBITQ\n";
    let folder = Folder::new(&[("puzzle.txt", grid), ("words.txt", "planet\norbit\n")]);
    let mut client = Client::new(&folder);
    client.open("puzzle.txt", "", grid);
    assert!(run(&mut client, "print", "puzzle.txt").is_null());
    client.wait(|client| heard(client, "(puzzle.txt, line 2: the word needs N here)"));
}

#[test]
fn a_buffer_without_a_name_was_never_saved() {
    let folder = Folder::new(&[]);
    let mut client = Client::new(&folder);
    client.open("file://", "puzzle-board", "PCPC PRRC\n");
    assert!(run(&mut client, "print", "file://").is_null());
    client.wait(|client| heard(client, "save the file first"));
}

#[test]
fn a_file_that_is_mostly_not_understood_is_neither_arranged_nor_formatted() {
    let folder = Folder::new(&[
        ("tiles.txt", "RPRP x2\n"),
        ("marks.csv", "name,mark\nAnn,12\nBob,9\n"),
        ("school-board.txt", "Dear Board,\nI resign.\n"),
        ("board-2024.txt", "Minutes,  3 May\nPresent:   Ann,  Bob\n"),
    ]);
    for name in ["marks.csv", "school-board.txt"] {
        let arguments = format!("arrange tiles.txt {name} --fresh");
        assert!(spares(&folder, name, &arguments, 1).contains(name));
    }
    spares(&folder, "board-2024.txt", "fmt .", 0);
}

#[test]
fn words_on_or_around_a_board_outlive_fixing_and_arranging() {
    for (old, command, kept) in [
        (
            "PCPC PRRC\nscore 7, my best\n",
            "check --fix",
            "\nscore 6, my best\n",
        ),
        (
            "PCPC PRRC\nTotal score: 7\n",
            "check --fix",
            "\nTotal score: 6\n",
        ),
        (
            "PCPC,PRRC\nscore,2,points\n",
            "check --fix",
            "\nscore,6,points\n",
        ),
        (
            "PCPC PRRC\nscore 3 (by Anna)\n",
            "check --fix",
            "score 6 (by Anna)\n",
        ),
        (
            "RPRP\nscore 3 (by Anna)\n",
            "arrange tiles.txt board.txt --fresh --style course",
            "(by Anna)\n",
        ),
        (
            "Annas board\n\nPCPC PRRC\n",
            "arrange tiles.txt board.txt --fresh",
            "Annas board\n",
        ),
        (
            "PCPC PRRC\nAnna won\n",
            "arrange tiles.txt board.txt --fresh",
            "# Anna won\n",
        ),
    ] {
        let folder = Folder::new(&[("tiles.txt", "PCPC\nPRRC\nRPRP\n"), ("board.txt", old)]);
        folder.run(command, 0);
        assert!(
            folder.read("board.txt").contains(kept),
            "{}",
            folder.read("board.txt")
        );
        folder.run("score board.txt", 0);
    }
}

#[test]
fn a_line_of_prose_is_no_score_line_and_names_with_marks_are_no_grid() {
    let folder = small();
    for text in [
        "# Budget\nTotal: 4,500 pounds\n",
        "Points to raise: the roof\n",
        "Total: 4500\n",
    ] {
        folder.write("board-2024.txt", text);
        spares(&folder, "board-2024.txt", "check --fix", 0);
    }
    for text in [
        "Ann,A,B,A\nBob,B,B,C\nEve,A,A,C\nTom,C,B,B\n",
        "Anna,1,2,1\nBert,2,2,3\nCarl,1,3,3\n",
        "1,A,B,A\n2,B,B,C\n3,C,A,B\n",
        "# Marks\n\n## Spring term\n",
    ] {
        folder.write("marks.csv", text);
        spares(
            &folder,
            "marks.csv",
            "generate words.txt -o marks.csv --force",
            2,
        );
    }
}

#[test]
fn a_printout_that_was_edited_is_no_longer_one() {
    let folder = small();
    for name in ["sheet.txt", "sheet.svg", "sheet.html"] {
        let print = format!("print puzzle.txt -o {name} --copies 400 --title Pets");
        folder.run(&print, 0);
        let printed = folder.read(name);
        folder.write(name, printed.replace('\n', "\r\n"));
        folder.run(&print, 0);
        let middle = printed.len() / 2 + printed[printed.len() / 2..].find('\n').unwrap();
        for at in [0, middle, printed.len()] {
            folder.write(
                name,
                format!("{}Homework{}", &printed[..at], &printed[at..]),
            );
            spares(&folder, name, &print, 2);
        }
    }
    for _ in 0..2 {
        folder.run("print puzzle.txt -o sheet.pdf --title Producers", 0);
    }
}

#[test]
fn a_printout_of_version_1_that_was_added_to_is_no_longer_one() {
    let folder = small();
    let [sheet, page] = ["worksheet.txt", "worksheet.html"]
        .map(|name| data(&format!("tests/data/printouts-v1/{name}")));
    let name_line = sheet.lines().next().unwrap();
    for (name, text) in [
        ("a.txt", format!("{sheet}\nHomework: read page 12.\n")),
        ("b.txt", format!("{sheet}Marks: Anna 5, Ben 4\n")),
        (
            "c.txt",
            sheet.replace('\u{c}', "\nHomework: page 12\n\n3B\n\u{c}"),
        ),
        (
            "d.txt",
            format!("{name_line}\n\nFractions\n\nWhat is half of ten?\n"),
        ),
        (
            "e.html",
            page.replacen("<body>\n", "<body>\n<p>Homework</p>\n", 1),
        ),
        (
            "f.html",
            page.replacen("</svg>\n", "</svg>\n<p>Homework</p>\n", 1),
        ),
    ] {
        folder.write(name, text);
        spares(&folder, name, &format!("print puzzle.txt -o {name}"), 2);
    }
}

#[test]
fn a_forced_grid_keeps_the_title_the_line_ends_and_the_comments() {
    for (old, kept) in [
        (
            "Farm animals\r\n\r\n3 3\r\nABC\r\nDEF\r\nGHI\r\n",
            "Farm animals\r\n",
        ),
        ("3 3\r\nABC\r\nDEF\r\nGHI\r\n", "\r\n"),
        (
            "# for 5b\r\n3 3\r\nABC\r\nD?\r\n# easy\r\nGHI\r\n",
            "# easy\r\n",
        ),
    ] {
        let folder = Folder::new(&[("words.txt", "goat\nsheep\n"), ("puzzle.txt", old)]);
        folder.run("generate words.txt -o puzzle.txt --force", 0);
        let new = folder.read("puzzle.txt");
        assert!(
            new.contains(kept) && !new.replace("\r\n", "").contains('\n'),
            "{new:?}"
        );
        assert_eq!(new.matches('#').count(), old.matches('#').count());
        assert_eq!(folder.json("solve", 0)["total"], 9);
    }
}

#[test]
fn a_forced_grid_replaces_any_grid_and_no_list() {
    let folder = Folder::new(&[
        ("words.txt", "cat\ndog\n"),
        ("grid.txt", "CATX\nDOGX\nXYZX\nQRST\n"),
        ("puzzle.txt", "3 3\nCA\nD%G\nXYZZ\n"),
        (
            "week3-wordsearch.txt",
            "horse\nrabbit\nmouse\nsheep\nhamster\nzebra\n",
        ),
    ]);
    for name in ["grid.txt", "puzzle.txt", "week3-wordsearch.txt"] {
        folder.run(&format!("generate words.txt -o {name} --force"), 0);
        folder.run(&format!("solve {name} words.txt"), 0);
    }
    let kept = folder.read("week3-wordsearch.txt");
    assert!(
        kept.starts_with("# horse\n# rabbit\n# mouse\n# sheep\n# hamster\n# zebra\n"),
        "{kept}"
    );
    std::fs::hard_link(folder.path("words.txt"), folder.path("h.puzzle.txt")).unwrap();
    spares(
        &folder,
        "words.txt",
        "generate words.txt -o h.puzzle.txt --force",
        2,
    );
}

#[test]
fn a_forced_grid_leaves_no_row_of_a_damaged_one() {
    for old in [
        "4 4\nCATX\nDOG\nXYZXX\nABC\n",
        "3 4\nCATX\nDOGYA # c\nQRS\n",
    ] {
        let folder = Folder::new(&[("words.txt", "goat\nsheep\n"), ("puzzle.txt", old)]);
        folder.run("generate words.txt -o puzzle.txt --force --seed 1", 0);
        assert!(!folder.read("puzzle.txt").contains("CATX"), "{old}");
        assert_eq!(folder.json("check", 0), json!([]));
    }
}

#[test]
fn fixing_spares_a_year_and_a_list_that_is_too_large_to_read() {
    let folder = Folder::new(&[("words.txt", "1984\ndune\nemma\n")]);
    folder.run_with("check --fix", "");
    assert_eq!(folder.read("words.txt"), "1984\ndune\nemma\n");
    folder.write("words.txt", format!("3\n{}", "cat\n".repeat(8 << 20)));
    spares(&folder, "words.txt", "check --fix", 1);
}

#[test]
fn rename_is_refused_while_a_closed_partner_is_in_a_guessed_encoding() {
    let folder = Folder::new(&[("puzzle.txt", PUZZLE)]);
    folder.write("words.txt", b"bag: un sac \xe0 dos\nhas: poss\xe8de\n");
    let mut client = Client::new(&folder);
    client.open("puzzle.txt", "", PUZZLE);
    let document = json!({ "uri": client.uri("puzzle.txt") });
    let params = json!({ "textDocument": document, "position": position(2, 2), "newName": "bat" });
    let id = client.begin("textDocument/rename", params.clone());
    let refusal = client.finish(id)["error"]["message"].to_string();
    assert!(
        refusal.contains("words.txt") && refusal.contains("UTF-8"),
        "{refusal}"
    );
    folder.write("words.txt", "bag: un sac à dos\nhas: possède\n");
    assert!(client.request("textDocument/rename", params).is_object());
}

#[test]
fn a_replaced_file_keeps_its_hard_links() {
    let folder = Folder::new(&[("words.txt", "9\ncat\n")]);
    std::fs::hard_link(folder.path("words.txt"), folder.path("shared")).unwrap();
    folder.run("check --fix", 0);
    assert_eq!(
        [folder.read("words.txt"), folder.read("shared")],
        ["1\ncat\n"; 2]
    );
    assert_eq!(folder.path("").read_dir().unwrap().count(), 2);
}

#[test]
fn a_printout_past_the_page_limit_is_refused() {
    let folder = Folder::new(&[("puzzle.txt", PUZZLE), ("words.txt", WORDS)]);
    for flags in ["--copies 500 --versions 500", "--copies 500 --versions 4"] {
        let refusal = folder.run(&format!("print puzzle.txt -o all.pdf {flags}"), 1);
        assert!(
            refusal.err.contains("too-large") && refusal.err.contains("pages"),
            "{refusal:?}"
        );
    }
    folder.run(
        "print puzzle.txt -o all.txt --copies 500 --versions 4 --no-key",
        0,
    );
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{MetadataExt, chown};
    use std::process::Command;

    use super::*;

    fn make_pipe(folder: &Folder, name: &str) {
        let made = Command::new("mkfifo").arg(folder.path(name)).status();
        assert!(made.unwrap().success());
    }

    #[test]
    fn a_replaced_file_keeps_its_owner() {
        let folder = Folder::new(&[("words.txt", "9\ncat\n")]);
        let path = folder.path("words.txt");
        let owner = || {
            path.metadata()
                .map(|found| (found.uid(), found.gid()))
                .unwrap()
        };
        // Only root can give a file away. Anyone else can give it to another of their groups.
        if owner().0 == 0 {
            chown(&path, Some(4321), Some(4321)).unwrap();
        } else {
            let groups = Command::new("id").arg("-G").output().unwrap().stdout;
            let groups = String::from_utf8(groups).unwrap();
            let last = groups.split_whitespace().next_back().unwrap();
            chown(&path, None, Some(last.parse().unwrap())).unwrap();
        }
        let before = owner();
        folder.run("check --fix", 0);
        assert_eq!(
            (folder.read("words.txt").as_str(), owner()),
            ("1\ncat\n", before)
        );
    }

    #[test]
    fn a_folder_whose_gitignore_is_a_pipe_is_named_and_not_entered() {
        let folder = Folder::new(&[("a/tiles.txt", "RPXP\n"), ("b/tiles.txt", "RPXP\n")]);
        make_pipe(&folder, "a/.gitignore");
        let run = folder.run("check .", 2);
        assert!(
            run.err.contains("a/.gitignore") && run.out.contains("b/tiles.txt"),
            "{run:?}"
        );
        assert!(folder.run("check a", 2).err.contains("not a regular file"));
    }

    #[test]
    fn a_pipe_is_opened_only_where_the_command_line_names_it() {
        let folder = small();
        make_pipe(&folder, "pipe.txt");
        let mut printing = folder
            .command("print puzzle.txt -o pipe.txt")
            .spawn()
            .unwrap();
        assert!(folder.read("pipe.txt").starts_with("Name:"));
        assert!(printing.wait().unwrap().success());

        make_pipe(&folder, "puzzle.pdf");
        let mut client = Client::new(&folder);
        let printed = run(&mut client, "print", "puzzle.txt");
        assert!(printed["path"].as_str().unwrap().ends_with("puzzle-2.pdf"));

        folder.write("words.txt", format!("# font: pipe.txt\n{WORDS}"));
        let refusal = folder.run("print puzzle.txt -o sheet.pdf", 1).err;
        assert!(refusal.contains("not a regular file"), "{refusal}");

        std::fs::remove_file(folder.path("words.txt")).unwrap();
        make_pipe(&folder, "words.txt");
        folder.run("solve puzzle.txt", 1);
    }
}
