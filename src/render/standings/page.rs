//! One page for the class. It has no script, and no entrant's text stands in an attribute.

use std::cmp::Reverse;

use super::table::{OUR_BEST, cell, headings, yardsticks};
use crate::carcassonne::{Attempt, Board, Round, Score, Standing, Tournament};
use crate::render::board_area::{BoardArea, Marks};
use crate::render::grid::Placing;
use crate::render::scene::{About, Item, Page, PageSize};
use crate::render::sign::CREATOR;
use crate::render::svg::{Escaped, svg};
use crate::text::{counted, printable, printable_lines};

const STYLE: &str = include_str!("page.css");
const TILE: f32 = 24.0;
/// Room for the marks on a board's edge.
const MARGIN: f32 = 2.0;
/// Each takes about half a kilobyte. Later boards are not drawn.
const MOST_TILES: usize = 60_000;

pub fn standings_page(tournament: &Tournament) -> String {
    let entrants = counted(tournament.standings.len(), "entrant");
    let rounds = counted(tournament.rounds.len(), "round");
    let mut page = format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"generator\" content=\"{CREATOR}\">\n<meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>Carcassonne tournament</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n<main>\n\
         <h1>Carcassonne tournament</h1>\n<p>{entrants}, {rounds}.</p>\n{}",
        table(tournament)
    );
    let mut tiles_left = MOST_TILES;
    for index in 0..tournament.rounds.len() {
        page += &section(tournament, index, &mut tiles_left);
    }
    page + "</main>\n</body>\n</html>\n"
}

fn table(tournament: &Tournament) -> String {
    let heading = |text: &String| format!("<th scope=\"col\">{text}</th>");
    let head: String = headings(tournament).iter().map(heading).collect();
    let mut body = String::new();
    for (place, standing) in tournament.standings.iter().enumerate() {
        let link = |(round, attempt): (usize, &Attempt)| {
            let (status, id) = (attempt.status, figure_id(round, place));
            format!(
                "<td class=\"{status}\"><a href=\"#{id}\">{}</a></td>",
                cell(attempt)
            )
        };
        let cells: String = standing.rounds.iter().enumerate().map(link).collect();
        body += &row(
            &standing.rank.to_string(),
            &standing.program,
            standing.total,
            &cells,
        );
    }
    let mut foot = String::new();
    for yardstick in yardsticks(tournament) {
        let cells: String = (yardstick.rounds.iter())
            .map(|points| format!("<td>{points}</td>"))
            .collect();
        foot += &row("", yardstick.name, yardstick.total, &cells);
    }
    format!(
        "<div class=\"wide\" tabindex=\"0\"><table>\n<thead><tr>{head}</tr></thead>\n<tbody>\n{body}</tbody>\n\
         <tfoot>\n{foot}</tfoot>\n</table></div>\n\
         <p class=\"aside\">No board can beat the bound. A star marks a legal board that states another score.</p>\n"
    )
}

fn row(rank: &str, name: &str, total: usize, cells: &str) -> String {
    format!(
        "<tr><td>{rank}</td><th scope=\"row\">{}</th><td>{total}</td>{cells}</tr>\n",
        text(name)
    )
}

/// A round's boards, best first.
fn section(tournament: &Tournament, index: usize, tiles_left: &mut usize) -> String {
    let round = &tournament.rounds[index];
    let mut places: Vec<(usize, &Standing)> = tournament.standings.iter().enumerate().collect();
    places.sort_by_key(|(_, standing)| {
        let attempt = &standing.rounds[index];
        (Reverse(attempt.total), attempt.board.is_empty())
    });
    let mut figures = format!(
        "<figure class=\"ours\"><figcaption><b>{OUR_BEST}</b> <span>{}</span></figcaption>\n{}</figure>\n",
        counted(round.best, "point"),
        picture(&round.best_board, round, tiles_left)
    );
    for (place, standing) in places {
        let attempt = &standing.rounds[index];
        let (status, seconds) = (attempt.status, attempt.seconds);
        let reason = (attempt.reason.as_deref()).map(|reason| {
            format!(
                "<p><b class=\"{status}\">{status}</b>: {}</p>\n",
                text(reason)
            )
        });
        let output = attempt.output.as_deref().map(|output| {
            let output = printable_lines(output);
            format!(
                "<details><summary>Its last output</summary><pre>{}</pre></details>\n",
                Escaped(&output)
            )
        });
        figures += &format!(
            "<figure id=\"{}\"><figcaption><b>{}</b> <span>{}, {seconds:.1} s</span></figcaption>\n{}{}{}</figure>\n",
            figure_id(index, place),
            text(&standing.program),
            counted(attempt.total, "point"),
            reason.unwrap_or_default(),
            output.unwrap_or_default(),
            picture(&attempt.board, round, tiles_left)
        );
    }
    format!(
        "<h2>Round {}</h2>\n<p>{}. The bound is {}.</p>\n<div class=\"boards\">\n{figures}</div>\n",
        index + 1,
        text(&round.describe()),
        round.bound
    )
}

fn picture(board: &Board, round: &Round, tiles_left: &mut usize) -> String {
    if board.is_empty() {
        return String::new();
    }
    let Some(left) = tiles_left.checked_sub(board.len()) else {
        return "<p class=\"aside\">The page has no room for more tiles.</p>\n".into();
    };
    *tiles_left = left;
    let frame = board.frame();
    let placing = Placing {
        corner: (MARGIN, MARGIN),
        cell: TILE,
    };
    let area = BoardArea { frame, placing };
    let mut items = area.tiles(board, &Score::of(board));
    items.extend(
        Marks::of(board, Some(&round.set))
            .shapes(area)
            .map(Item::from),
    );
    let size = PageSize {
        width: frame.columns() as f32 * TILE + 2.0 * MARGIN,
        height: frame.rows() as f32 * TILE + 2.0 * MARGIN,
    };
    let page = Page {
        size,
        items,
        is_paper: false,
    };
    let about = About::in_english(&format!("A board of {}", counted(board.len(), "tile")));
    svg([&page].into_iter(), &about, None)
}

fn figure_id(round: usize, place: usize) -> String {
    format!("round-{}-{}", round + 1, place + 1)
}

fn text(users: &str) -> String {
    Escaped(&printable(users)).to_string()
}
