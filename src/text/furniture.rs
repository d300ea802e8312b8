//! What documents and spreadsheets put around a list, whether of words or of tiles.

#[rustfmt::skip]
const TOTALS: &[&str] = &["total", "totals", "subtotal", "grand total", "sum", "totale", "summe", "gesamt", "итого"];

pub fn names_a_total(label: &str) -> bool {
    label.len() < 30 && TOTALS.contains(&label.to_lowercase().as_str())
}

/// A line that is drawn rather than written: under a title, in a table, or a Markdown fence.
pub fn is_rule(line: &str) -> bool {
    let is_stroke = |c: char| matches!(c, '-' | '=' | '\u{2500}'..='\u{257f}');
    let is_fence = line.starts_with("```") || line.starts_with("~~~");
    let is_drawn = line
        .chars()
        .all(|c| is_stroke(c) || matches!(c, '|' | '+' | ':' | ' '));
    is_fence || (is_drawn && line.contains(is_stroke) && (line.len() >= 3 || line == "=="))
}
