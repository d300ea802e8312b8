//! The flags and settings that shape a worksheet.

use crate::support::Folder;

const PETS: &str = "# seed: 1\ncat: It purrs\nrabbit: It hops\nparrot: It talks\n";

fn pdf(folder: &Folder, arguments: &str) -> String {
    folder.run(&format!("print {arguments} -o out.pdf"), 0);
    String::from_utf8_lossy(&std::fs::read(folder.path("out.pdf")).unwrap()).into()
}

#[test]
fn flags_give_help_and_several_labels() {
    let folder = Folder::new(&[("words.txt", PETS)]);
    let flags = "--hint-help lengths --label name=Pupil --label date= --only sheet";
    let sheet = folder.run(&format!("print words.txt {flags} -o -"), 0).out;
    assert!(
        sheet.starts_with("Pupil _") && sheet.contains("It hops (6)"),
        "{sheet}"
    );
    assert!(!sheet.contains("Date") && !sheet.contains("Answer key"));
    let key = folder.run("print words.txt --only key -o -", 0).out;
    assert!(key.contains("Answer key") && !key.contains("Name"));
}

#[test]
fn an_unknown_value_names_the_choices() {
    let folder = Folder::new(&[("words.txt", PETS)]);
    for (flag, choice) in [
        ("--paper b7", "6x9in"),
        ("--hint-help all", "first-letter"),
        ("--sort up", "alphabetical"),
        ("--only me", "grid"),
        ("--label class=3B", "name, date"),
    ] {
        let run = folder.run(&format!("print words.txt {flag} -o out.pdf"), 2);
        assert!(run.err.contains(choice), "{}", run.err);
    }
}

#[test]
fn an_old_comment_that_looks_like_a_setting_changes_nothing() {
    let old =
        format!("{PETS}# help: ask a friend\n# sort: later\n# only: 3B\n# label: blue folder\n");
    let folder = Folder::new(&[("words.txt", PETS), ("old.words.txt", &old)]);
    let print = |name| folder.run(&format!("print {name} -o -"), 0).out;
    assert_eq!(print("old.words.txt"), print("words.txt"));
}

#[test]
fn a_pdf_has_its_language_title_and_paper() {
    let folder = Folder::new(&[("words.txt", PETS)]);
    let pdf = pdf(
        &folder,
        "words.txt --language nl --title Dieren --paper 6x9in",
    );
    for part in ["/Lang(nl)", "/Title(Dieren)", "/MediaBox[0 0 432 648]"] {
        assert!(pdf.contains(part), "{part}");
    }
}

#[test]
fn a_language_without_labels_gets_english_ones_and_a_note() {
    let folder = Folder::new(&[("words.txt", PETS)]);
    let run = folder.run("print words.txt --language sv -o -", 0);
    assert!(run.out.contains("Answer key") && run.err.contains("no labels in `sv`"));
}

#[test]
fn every_kind_of_printout_can_be_printed_over() {
    let folder = Folder::new(&[("words.txt", "חתול: מיילל\nארנב: קופץ\n")]);
    for extension in ["pdf", "html", "svg", "txt"] {
        for flags in [
            "--language he",
            "--only grid",
            "--only key",
            "--label name=",
            "",
        ] {
            folder.run(&format!("print words.txt {flags} -o out.{extension}"), 0);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Debian's fontconfig, fonts-noto-core and fonts-noto-cjk; .ci/run installs them and runs it"]
fn hindi_and_japanese_print_with_installed_fonts() {
    let folder = Folder::new(&[
        ("hi.words.txt", "# language: hi\nकिताब\nविद्यालय\n"),
        (
            "ja.words.txt",
            "# language: ja\nさくら: 春の花\nひまわり: 夏の花\n",
        ),
    ]);
    for (name, script) in [("hi", "Devanagari"), ("ja", "CJKjp")] {
        assert!(
            pdf(&folder, &format!("{name}.words.txt")).contains(script),
            "{script}"
        );
    }
}

#[test]
fn setting_chinese_text_adds_no_messages_of_a_library() {
    // The last letter fails the job whichever fonts are installed.
    let folder = Folder::new(&[("words.txt", &format!("# title: 学校 \u{50000}\n{PETS}"))]);
    let run = folder.run("print words.txt -o out.pdf", 1);
    assert_eq!(run.err.lines().count(), 1, "{}", run.err);
}

#[test]
fn a_letter_that_no_font_has_is_named() {
    // This code point is not yet a letter of any script.
    let folder = Folder::new(&[("words.txt", &format!("# title: A \u{50000}\n{PETS}"))]);
    let run = folder.run("print words.txt -o out.pdf", 1);
    assert!(
        run.err.contains('\u{50000}') && run.err.contains("--font"),
        "{}",
        run.err
    );
    assert!(!folder.path("out.pdf").exists());
}
