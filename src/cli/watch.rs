//! Shows a finished grid a word at a time.

use std::io::{self, IsTerminal};
use std::time::Duration;

use anstyle::{AnsiColor, Style};

use super::output;
use crate::ops::generate::emptied;
use crate::text::printable;
use crate::wordsearch::{Cell, Generated, Grid, Run, WordSearchAnalysis};

/// A terminal gets each frame in the place of the last.
pub fn watch(analysis: &WordSearchAnalysis, generated: &Generated, delay: Duration) {
    let mut grid = emptied(&generated.grid);
    let is_redrawn = io::stderr().is_terminal()
        && anstream::AutoStream::choice(&io::stderr()) != anstream::ColorChoice::Never;
    let erase_last = format!("\x1b[{}F\x1b[J", grid.rows() + 2);
    for (index, &(word, run)) in generated.placements.iter().enumerate() {
        let word = &analysis.words()[word];
        grid.write(run, &word.letters);
        let erase = if is_redrawn && index > 0 {
            &erase_last
        } else {
            ""
        };
        output::aside(format!(
            "{erase}{}{} at {run}\n",
            frame(&grid, run),
            printable(&word.text)
        ));
        std::thread::sleep(delay);
    }
}

fn frame(grid: &Grid, newest: Run) -> String {
    let mut frame = String::new();
    for point in grid.points() {
        let style = if newest.covers(point) {
            AnsiColor::Yellow.on_default().bold()
        } else {
            Style::new()
        };
        let cell = match grid[point] {
            Cell::HOLE => " ".into(),
            cell => cell.to_string(),
        };
        frame += &format!("{style}{cell}{style:#}");
        frame.push(if point.column + 1 == grid.columns() {
            '\n'
        } else {
            ' '
        });
    }
    frame
}
