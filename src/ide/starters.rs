//! What an empty file can start as.

use crate::carcassonne::{Deck, SetFile};
use crate::text::{Size, newline};
use crate::wordsearch::{Grid, Shape};
use crate::workspace::{Kind, View};

pub struct Starter {
    /// Its action's.
    pub id: &'static str,
    pub name: String,
    pub text: String,
    /// The same with places to tab through, for editors that have snippets.
    pub snippet: Option<String>,
}

pub fn starters(view: &View) -> Vec<Starter> {
    if !view.source.is_blank() {
        return Vec::new();
    }
    let starter = |id, name: &str, text: &str| Starter {
        id,
        name: name.into(),
        text: text.replace('\n', newline(view.text())),
        snippet: None,
    };
    match view.source.kind {
        Kind::Puzzle => {
            let squares = [10, 15, 20].map(|side| {
                starter(
                    "start-square",
                    &format!("an open {side}x{side} grid"),
                    &Grid::open(Size::new(side, side)).to_string(),
                )
            });
            squares
                .into_iter()
                .chain(Shape::ALL.map(|shape| {
                    starter(
                        "start-shape",
                        &format!("an open {}", shape.name()),
                        &shape.grid(Size::new(17, 17)).to_string(),
                    )
                }))
                .collect()
        }
        Kind::Words => {
            let with_places = |id, name: &str, snippet: &str| {
                let plain = snippet.split("${").enumerate().map(|(at, part)| {
                    if at == 0 {
                        part.into()
                    } else {
                        part[2..].replacen('}', "", 1)
                    }
                });
                Starter {
                    snippet: Some(snippet.into()),
                    ..starter(id, name, &plain.collect::<String>())
                }
            };
            vec![
                with_places(
                    "start-hints",
                    "words and hints",
                    "# title: ${1:Animals}\n# level: ${2:secondary}\n# size: roomy\n${3:TIGER}: ${4:a striped cat}\n${5:OTTER}: ${6:it swims in rivers}\n",
                ),
                with_places(
                    "start-words",
                    "plain words",
                    "# title: ${1:Animals}\n# size: roomy\n${2:TIGER}\n${3:OTTER}\n",
                ),
                with_places(
                    "start-points",
                    "words, points and priorities",
                    "${1:TIGER} ${2:10} ${3:1}\n${4:OTTER} ${5:5} ${6:2}\n",
                ),
            ]
        }
        Kind::Tiles => {
            let sets = [
                ("start-course-set", "the course's 14 types", Deck::Course),
                ("start-base-set", "the base game's 72 tiles", Deck::Base),
            ];
            sets.map(|(id, name, deck)| starter(id, name, &SetFile::write(&deck.tiles())))
                .into()
        }
        Kind::Board => vec![starter(
            "start-board",
            "an empty 5x5 board",
            &".     .     .     .     .\n".repeat(5),
        )],
    }
}
