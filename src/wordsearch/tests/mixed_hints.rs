//! Lists in which only some lines have a separator before their hints.

use super::lists::{check_all, complaints, shown};
use super::*;
use crate::text::apply;

const HINTED: &str = "New York: a city\nSan Jose: a town\nEl Paso: a pass\n";

/// The list after the last choice of its only doubt, which must leave nothing to complain of.
#[track_caller]
fn after_the_fix(text: &str) -> String {
    let read = list(text);
    assert_eq!(complaints(&read), ["ambiguous-layout"], "{text}");
    let fix = choices(&read, text).pop().unwrap();
    let fixed = apply(text, &fix.edits(text));
    assert_eq!(complaints(&list(&fixed)), [""; 0], "{fixed}");
    fixed
}

#[test]
fn the_colon_goes_where_the_capitals_or_the_script_end() {
    for expected in [
        "CHAT: cat",
        "LE LAPIN: the rabbit",
        "POMME DE TERRE: potato",
        "SALLE À MANGER: dining room",
        "SOURIS: A small animal",
        "ÂNE (m): donkey",
        "(le) CHAT: the cat",
        "CHAT: the cat, a pet",
        "POLICE: call 112",
        "YEAR: 365 days",
        "FISH & CHIPS: a meal",
        "CAT: 猫 a pet",
        "computer room: 计算机房",
        "кошка: cat",
    ] {
        let lines = format!("{expected}\nCHIEN: dog\n");
        let fixed = after_the_fix(&format!("{HINTED}{}", lines.replace(':', "")));
        assert_eq!(fixed, format!("{HINTED}{lines}"));
    }
}

#[test]
fn one_forgotten_colon_is_doubted_if_an_article_or_a_sentence_follows() {
    for line in [
        "CHAT: the cat",
        "CHAT: it likes milk",
        "MANGER: to eat",
        "CHAT: a pet, furry",
        "LONDON: a city, capital of the UK",
        "PARIS: a city, EU capital",
    ] {
        let fixed = after_the_fix(&format!("{HINTED}{}\n", line.replace(':', "")));
        assert_eq!(fixed, format!("{HINTED}{line}\n"));
    }
}

#[test]
#[rustfmt::skip]
fn a_separator_in_every_hint_does_not_make_a_table() {
    check_all(&[
        ("New York: a city, big\nSan Jose: a town, sunny\nEl Paso: a pass, dry\n", "New York/a city, big; San Jose/a town, sunny; El Paso/a pass, dry"),
        ("le chien = a dog; loyal\nle chat = a pet; furry\n", "le chien/a dog; loyal; le chat/a pet; furry"),
        ("der Hund - a dog | it is loyal\ndie Katze - a pet | it purrs\n", "der Hund/a dog | it is loyal; die Katze/a pet | it purrs"),
        ("San Jose: a town in a valley,sunny\nEl Paso: a town on a river,dry\n", "San Jose/a town in a valley,sunny; El Paso/a town on a river,dry"),
        ("CO2: a gas, heavy\nVitamin B12: a vitamin, red\n", "CO2/a gas, heavy; Vitamin B12/a vitamin, red"),
        ("**New York**: a city, big\n**San Jose**: a town, sunny\n", "New York/a city, big; San Jose/a town, sunny"),
    ]);
    let hinted = "CHIEN: a dog, loyal\nCHAT: a pet, furry\nVACHE: a cow, big\n";
    assert_eq!(after_the_fix(&hinted.replace("CHAT:", "CHAT")), hinted);
}

#[test]
#[rustfmt::skip]
fn a_number_before_a_separator_stays_with_its_word() {
    check_all(&[
        ("Apollo 11: a mission\nRoute 66: a road\nArea 51 - a base\n", "Apollo 11/a mission; Route 66/a road; Area 51/a base"),
        ("# list: hints\nDOG le chien\nApollo 11: a mission\nNOON 12:00\n", "DOG/le chien; Apollo 11/a mission; NOON/12:00"),
    ]);
}

#[test]
fn a_table_may_have_a_colon_in_its_first_column() {
    for text in [
        "Clue,Solution\nPet: it purrs all day,cat\nBird: it lays an egg,hen\nFarm: it gives us milk,cow\n",
        "# columns: hint, word\nPet: it purrs all day,cat\nBird: it lays an egg,hen\nFarm: it gives us milk,cow\n",
        "| Pet: it purrs all day | cat |\n| Bird: it lays an egg | hen |\n",
        "New York: a city\tbig\nSan Jose: a town\tsunny\nEl Paso: a pass\tdry\n",
        "Name it: it purrs all day,cat\nName it: it lays an egg,hen\nName it: it gives us milk,cow\n",
        "The ___ barks - a pet,dog\nThe ___ purrs - a pet,cat\nThe ___ moos - on a farm,cow\n",
        "10:30,half past ten\n11:15,quarter past eleven\n",
        "two plus two = ?,four\nten minus one = ?,nine\nthree times two = ?,six\n",
        "3 + x = 7,four\n5 + y = 10,five\n2 + z = 8,six\n",
    ] {
        assert!(list(text).list.is_table(), "{text}");
    }
}

#[test]
fn the_first_colon_fix_leaves_what_may_be_phrases() {
    let text = format!("{HINTED}USB stick\nCPU the brain\nHDMI cable\n");
    let read = list(&text);
    assert_eq!(read.list.doubts[0].span.of(&text), "CPU the brain");
    let fixed = |choice: &Choice| apply(&text, &choice.edits(&text)).replace(HINTED, "");
    assert_eq!(
        choices(&read, &text)[1..]
            .iter()
            .map(fixed)
            .collect::<Vec<_>>(),
        [
            "USB stick\nCPU: the brain\nHDMI cable\n",
            "USB: stick\nCPU: the brain\nHDMI: cable\n"
        ]
    );
}

#[test]
fn keeping_a_line_with_a_comma_does_not_make_the_list_a_bank() {
    let text = format!("{HINTED}CHAT a pet, furry\n");
    let keep = choices(&list(&text), &text).remove(0);
    assert!(apply(&text, &keep.edits(&text)).contains("# list: phrases"));
}

#[test]
fn a_fix_shows_the_whole_hint_that_it_makes() {
    let text = format!("{HINTED}CHAT a pet, furry\n");
    assert_eq!(
        choices(&list(&text), &text)[1].title,
        "Put a colon in 1 line, as in `CHAT: a pet, furry`"
    );
}

#[test]
fn words_of_one_letter_do_not_outvote_the_others() {
    let hinted = "남자 친구: boyfriend\n여자 친구: girlfriend\n생일 파티: party\n";
    assert_eq!(
        after_the_fix(&format!(
            "학교 school\n책 book\n친구 friend\n물 water\n{hinted}"
        )),
        format!("학교: school\n책 book\n친구: friend\n물 water\n{hinted}")
    );
}

#[test]
fn a_fix_reaches_the_end_of_a_long_list() {
    let lines = |line: fn(usize) -> String| (0..260).map(line).collect::<String>();
    let hinted = lines(|n| format!("CHAT{n}: the cat\nNew York{n}: a city\n"));
    assert_eq!(after_the_fix(&hinted.replace(": the", " the")), hinted);
    let groups = lines(|n| format!("Group{n}: fig{n}, pear{n}, plum{n}\n"));
    assert_eq!(list(&after_the_fix(&groups)).words().len(), 3 * 260);
}

#[test]
fn a_fix_reaches_a_first_line_that_the_grid_shows_to_be_no_title() {
    let words = "FOOD: rice, bread, egg\n\nFruit: fig, pear, plum\nPets: cat, dog, hen\nTools: saw, axe, file\n";
    let read = analysis("FOODX\nFRUIT\nPETSQ\nTOOLS\n", Some(words));
    let fix = choices(&read, words).pop().unwrap();
    assert!(fix.title.ends_with("`Fruit`"), "{}", fix.title);
    assert_eq!(apply(words, &fix.edits(words)), words.replace(": ", ":\n"));
}

#[test]
#[rustfmt::skip]
fn phrases_without_hints_may_stand_among_hinted_words() {
    check_all(&[
        ("polar bear\nThank you!\nOslo: a city\n", "polar bear; Thank you!; Oslo/a city"),
        ("USB stick\nmouse: it points\nscreen: it shows\n", "USB stick; mouse/it points; screen/it shows"),
        ("TV (television)\nPC (computer)\nmouse: it points\nscreen: it shows\n", "TV (television); PC (computer); mouse/it points; screen/it shows"),
    ]);
    for phrases in [
        "USB stick\nTV set\nice cream\nhot dog\n",
        "**USB stick**\n**TV set**\n",
        "(EL) niño\n(LA) niña\n",
        "(LE CHAT) noir\n(LE CHIEN) blanc\n",
        "PC de bureau\n",
        "USB to HDMI\n",
        "USB to HDMI, cable, plug\n",
        "USB stick, cable\nHDMI cable, port\n",
        "\"CHAT a pet\", \"furry\"\n",
        "LAPIN the rabbit, POULE the hen, CANARD the duck\n",
        "LAPIN the rabbit, (la) POULE the hen\n",
        "кошка the cat, собака the dog\n",
        "α particle\nβ decay\n",
        "garden (花园)\nschool (学校)\n",
    ] {
        let text = format!("{HINTED}{phrases}");
        assert_eq!(complaints(&list(&text)), [""; 0], "{text}");
    }
}

#[test]
fn a_number_after_a_word_is_no_second_way_to_give_hints() {
    let read = list("USB stick\nTV set\nWindows 11\nmouse\nscreen\nkeyboard\nprinter\n");
    assert_eq!(complaints(&read), [""; 0]);
    assert!(shown(&read).starts_with("USB stick; TV set; Windows/11"));
}

#[test]
fn a_grid_that_holds_the_phrases_settles_that_they_have_no_hints() {
    let words = "USB key\nTV set\nmouse: it points\nscreen: it shows\n";
    assert_eq!(complaints(&list(words)), ["ambiguous-layout"]);
    assert!(complaints(&analysis("USBKEY\nTVSETX\nMOUSEX\nSCREEN\n", Some(words))).is_empty());
}
