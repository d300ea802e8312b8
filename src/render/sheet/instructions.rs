//! The line under the title, which describes the grid that is printed.

use crate::render::direction::TextDirection;
use crate::render::labels::{Labels, joined};
use crate::wordsearch::{Clues, Direction, Label, Level, Settings};

/// `count` is the number of words to find, without the bonus words.
pub fn instructions(
    settings: &Settings,
    labels: &Labels,
    clues: Clues,
    count: usize,
    page: TextDirection,
) -> String {
    if let Some(own) = &settings.instructions {
        return own.clone();
    }
    let task = match clues {
        Clues::Words => Label::FindWords,
        Clues::Hints => Label::FindClues,
        Clues::Cipher => Label::FindCipher,
        Clues::None => Label::FindHidden,
    };
    let message = if settings.message_letters().is_empty() {
        ""
    } else {
        labels.get(Label::FindMessage)
    };
    let ways = ways(settings.level, labels, page);
    joined([&labels.numbered(task, count), &ways, message], " ")
}

/// A direction as it looks on the page, which may be mirrored.
pub fn as_seen(direction: Direction, page: TextDirection) -> Direction {
    let (down, right) = direction.step();
    let is_mirror = |other: &Direction| other.step() == (down, -right);
    match page {
        TextDirection::LeftToRight => direction,
        TextDirection::RightToLeft => Direction::ALL
            .into_iter()
            .find(is_mirror)
            .unwrap_or(direction),
    }
}

fn ways(level: Level, labels: &Labels, page: TextDirection) -> String {
    let label = match level {
        Level::ALL => Label::WaysAll,
        Level::PRIMARY => Label::WaysPrimary,
        Level::SECONDARY => Label::WaysSecondary,
        _ => Label::Ways,
    };
    let allowed = ARROWS
        .iter()
        .filter(|&&(seen, _)| level.allows(as_seen(seen, page)));
    let arrows = joined(allowed.map(|&(_, arrow)| arrow), "\u{a0}");
    labels.get(label).replace("{arrows}", &arrows)
}

const ARROWS: [(Direction, &str); 8] = [
    (Direction::E, "→"),
    (Direction::SE, "↘"),
    (Direction::S, "↓"),
    (Direction::SW, "↙"),
    (Direction::W, "←"),
    (Direction::NW, "↖"),
    (Direction::N, "↑"),
    (Direction::NE, "↗"),
];
