//! A worksheet as one web page, on which a pupil solves it. `tests/browser` checks its script, and plays on it.

mod veil;

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use self::veil::{fingerprint, veil};
use super::fonts::Fonts;
use super::sheet::{Answer, ListItem, Part, Sheet};
use super::sign::CREATOR;
use super::svg::{Escaped, font_face};
use crate::text::printable;
use crate::wordsearch::{Label, Point};

const SCRIPT: &str = concat!(
    include_str!("veil.js"),
    include_str!("grid.js"),
    include_str!("picker.js"),
    include_str!("game.js"),
);

/// The user's font, if there is one, goes into the page.
pub fn play_page(sheet: &Sheet, fonts: &Fonts) -> String {
    let label = |label| escaped(sheet.labels.get(label));
    let (bonus, required): (Vec<&Answer>, Vec<&Answer>) =
        sheet.answers.iter().partition(|answer| answer.is_bonus);
    let clues = required.iter().enumerate();
    let clues = clues.map(|(index, answer)| entry(sheet, answer, sheet.clues.get(index)));
    let listed = sheet.clues.iter().map(|clue| clue.text.width());
    format!(
        include_str!("page.html"),
        language = escaped(sheet.labels.language()),
        direction = sheet.direction.name(),
        size = if sheet.settings.printing.large {
            "large"
        } else {
            "usual"
        },
        creator = CREATOR,
        title = escaped(&sheet.title),
        font = fonts.own().map(font_face).unwrap_or_default(),
        style = include_str!("play.css"),
        rows = sheet.grid.rows(),
        columns = sheet.grid.columns(),
        longest = listed.max().unwrap_or(12),
        instructions = escaped(&sheet.instructions),
        pointer = label(Label::PlayPointer),
        keys = label(Label::PlayKeys),
        grid_label = label(Label::Grid),
        grid = grid(sheet),
        found = label(Label::Found).replace("{total}", &required.len().to_string()),
        total = required.len(),
        well_done = label(Label::WellDone),
        message = message(sheet, &required),
        clues = clues.collect::<String>(),
        bank = bank(sheet),
        bonus = bonus_words(sheet, &bonus),
        start_again = label(Label::StartAgain),
        script = SCRIPT,
    )
}

/// A hole is an empty cell. The first letter is where the keyboard starts.
fn grid(sheet: &Sheet) -> String {
    let (mut html, mut has_start) = (String::new(), false);
    for row in 0..sheet.grid.rows() {
        html += "<div role=\"row\">";
        for column in 0..sheet.grid.columns() {
            let letter = sheet.letter(Point::new(row, column), Part::Worksheet);
            let is_start = letter.is_some() && !has_start;
            has_start |= is_start;
            let stop = if is_start { " tabindex=\"0\"" } else { "" };
            let letter = escaped(&letter.unwrap_or_default());
            html += &format!("<span role=\"gridcell\"{stop}>{letter}</span>");
        }
        html += "</div>\n";
    }
    html
}

/// A word's line in the list. It has a place for the answer, unless its clue is the answer.
fn entry(sheet: &Sheet, answer: &Answer, clue: Option<&ListItem>) -> String {
    let letters = letters(sheet, answer);
    let number = match clue.and_then(|clue| clue.number) {
        Some(number) => format!("<span class=\"number\">{number}.</span>"),
        None => String::new(),
    };
    let mut parts = Vec::new();
    if let Some(clue) = clue {
        parts.push(format!("<bdi class=\"clue\">{}</bdi>", escaped(&clue.text)));
    }
    if clue.is_none_or(|clue| clue.text != answer.word) {
        parts.push("<bdi class=\"answer\"></bdi>".into());
    }
    format!(
        "<li data-word=\"{}\" data-answer=\"{}\"><label><input type=\"checkbox\" autocomplete=\"off\" disabled>\
         {number}<span>{}</span></label></li>\n",
        fingerprint(&letters),
        veil(&answer.word, &letters),
        parts.join(" "),
    )
}

/// As the script reads them off the grid.
fn letters(sheet: &Sheet, answer: &Answer) -> String {
    let points = answer.run.iter().flat_map(|run| run.points());
    points
        .filter_map(|point| sheet.letter(point, Part::Worksheet))
        .collect()
}

/// The message and its cells, veiled by all the words that a pupil must find.
fn message(sheet: &Sheet, required: &[&Answer]) -> String {
    if sheet.message_words.is_empty() {
        return String::new();
    }
    let leftover = sheet.letters(Part::Worksheet).into_iter();
    let cells: Vec<usize> = leftover
        .filter(|&(point, _)| !sheet.is_covered(point))
        .map(|(point, _)| sheet.grid.offset(point))
        .take(sheet.message_words.iter().sum())
        .collect();
    let key: Vec<String> = required
        .iter()
        .map(|answer| letters(sheet, answer))
        .collect();
    let message = json!({ "text": printable(&sheet.settings.message), "cells": cells });
    veil(&message.to_string(), &key.join(" "))
}

fn bank(sheet: &Sheet) -> String {
    let item = |word: &String| format!("<li dir=\"auto\">{}</li>\n", escaped(word));
    let items: String = sheet.bank.iter().map(item).collect();
    section(sheet.labels.get(Label::Bank), "bank", &items)
}

fn bonus_words(sheet: &Sheet, bonus: &[&Answer]) -> String {
    let items: String = bonus
        .iter()
        .map(|answer| entry(sheet, answer, None))
        .collect();
    section(
        sheet.bonus_note.as_deref().unwrap_or_default(),
        "bonus",
        &items,
    )
}

fn section(heading: &str, id: &str, items: &str) -> String {
    if items.is_empty() {
        return String::new();
    }
    let heading = escaped(heading);
    format!("<section><h2 dir=\"auto\">{heading}</h2>\n<ul id=\"{id}\">\n{items}</ul></section>\n")
}

/// Safe in an element and in a quoted attribute.
fn escaped(text: &str) -> String {
    Escaped(&printable(text)).to_string().replace('"', "&quot;")
}
