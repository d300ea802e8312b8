//! Tests of the real binary, from outside.

mod any_command;
mod book;
mod carcassonne;
mod clients;
mod editions;
mod files;
mod fitting;
mod flags;
mod forms;
mod helix;
mod help;
mod jobs;
mod layers;
mod losses;
#[cfg(unix)]
mod manual;
mod marking;
mod play_page;
mod protocol;
mod reading;
mod requests;
mod server;
mod sheets;
#[path = "../support/mod.rs"]
mod support;
#[cfg(unix)]
mod tournament;
#[cfg(windows)]
mod windows;
mod wordsearch;

const PUZZLE: &str = "3 3\ncbh\nbag\nsat\n";
const WORDS: &str = "3\nca 12 1\nbag 23 2\nhas 5 3\n";

fn small() -> support::Folder {
    support::Folder::new(&[("puzzle.txt", PUZZLE), ("words.txt", WORDS)])
}
