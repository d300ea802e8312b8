//! A tournament's results: as text, as a table for a spreadsheet, and as a page with every board.

mod csv;
mod page;
mod table;
mod text;

pub use csv::standings_csv;
pub use page::standings_page;
pub use text::standings_text;
