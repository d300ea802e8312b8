//! A text as glyphs. Lengths are in ems.

use std::cell::RefCell;
use std::ops::Range;

use parley::{FontData, Layout, Run};
use skrifa::{FontRef, Tag};
use unicode_segmentation::UnicodeSegmentation;

use crate::render::direction::{MARKS, TextDirection};
use crate::render::scene::Weight;

/// The size at which `parley` lays every text out.
pub const EM: f32 = 100.0;
/// `parley` counts a text's bytes in 16 bits, and a letter's in 8.
pub const MOST_BYTES: usize = 60_000;
const MOST_BYTES_A_LETTER: usize = 120;

pub struct Shaped {
    pub text: String,
    /// From left to right.
    pub stretches: Vec<Stretch>,
    pub width: f32,
    pub longest_word: f32,
    /// How much wider the text is than `parley` has it, with its missing letters.
    widening: f32,
    layout: RefCell<Layout<()>>,
}

/// A part of a text in one font.
pub struct Stretch {
    pub face: Face,
    pub glyphs: Vec<Glyph>,
    pub width: f32,
}

#[derive(Clone, PartialEq)]
pub struct Face {
    pub font: FontData,
    /// A variable font's axes, by their tags.
    pub axes: Vec<([u8; 4], f32)>,
}

/// Glyph 0 is one that the font lacks.
pub struct Glyph {
    pub id: u32,
    pub advance: f32,
    pub x_offset: f32,
    /// Upwards.
    pub y_offset: f32,
    pub text: Range<usize>,
}

/// Without what is too long to shape.
pub fn within_limits(text: &str) -> String {
    let text = &text[..text.floor_char_boundary(MOST_BYTES)];
    if text.len() <= MOST_BYTES_A_LETTER {
        return text.into();
    }
    text.graphemes(true)
        .map(|letter| &letter[..letter.floor_char_boundary(MOST_BYTES_A_LETTER)])
        .collect()
}

/// Some fonts of emoji hold only pictures, which would leave a gap in our PDF.
pub fn has_outlines(data: &[u8], index: u32) -> bool {
    let has_pictures = |font: FontRef| {
        [b"CBDT", b"sbix"]
            .iter()
            .any(|table| font.table_data(Tag::new(table)).is_some())
    };
    !FontRef::from_index(data, index).is_ok_and(has_pictures)
}

impl Shaped {
    pub fn new(text: &str, weight: Weight, mut layout: Layout<()>) -> Shaped {
        layout.break_all_lines(None);
        let mut stretches = Vec::new();
        // An empty text is laid out as a space.
        if !text.is_empty() {
            let runs = layout.lines().flat_map(|line| line.runs());
            stretches.extend(runs.map(|run| Stretch::new(text, weight, &run)));
        }
        let width: f32 = stretches.iter().map(|stretch| stretch.width).sum();
        let widening = (width * EM / layout.full_width()).max(1.0);
        Shaped {
            text: text.into(),
            stretches,
            width,
            longest_word: layout.calculate_content_widths().min / EM * widening,
            widening,
            layout: RefCell::new(layout),
        }
    }

    /// A letter that none of the fonts has.
    pub fn missing(&self) -> Option<&str> {
        let glyphs = self.stretches.iter().flat_map(|stretch| &stretch.glyphs);
        let missing = glyphs.filter(|glyph| glyph.id == 0);
        let first = missing.min_by_key(|glyph| glyph.text.start)?;
        self.text.get(first.text.clone())
    }

    /// Each is read in the direction of the whole.
    pub fn lines(&self, most: f32) -> Vec<String> {
        if self.width <= most {
            return vec![self.text.clone()];
        }
        let direction = TextDirection::of(&self.text);
        let mut layout = self.layout.borrow_mut();
        layout.break_all_lines(Some(most * EM / self.widening));
        layout
            .lines()
            .filter_map(|line| self.text.get(line.text_range()))
            .map(str::trim)
            .filter(|line| !line.is_empty())
            .map(|line| direction.impose(line))
            .collect()
    }
}

impl Stretch {
    fn new(text: &str, weight: Weight, run: &Run<()>) -> Stretch {
        let mut glyphs: Vec<Glyph> = Vec::new();
        let is_drawn = has_outlines(run.font().data.data(), run.font().index);
        let mut clusters = run.visual_clusters().peekable();
        while let Some(cluster) = clusters.next() {
            let mut range = cluster.text_range();
            while let Some(joined) = clusters.next_if(|next| next.is_ligature_continuation()) {
                let Range { start, end } = joined.text_range();
                range = range.start.min(start)..range.end.max(end);
            }
            let letter = text.get(range.clone()).unwrap_or_default();
            if letter.trim_matches(MARKS).is_empty() {
                continue;
            }
            glyphs.extend(cluster.glyphs().enumerate().map(|(index, glyph)| Glyph {
                id: if is_drawn { glyph.id } else { 0 },
                // A browser draws a missing letter from another font, most likely a whole em wide.
                advance: match (glyph.id, index) {
                    (0, 0) => 1.0,
                    (0, _) => 0.0,
                    _ => glyph.advance / EM,
                },
                x_offset: glyph.x / EM,
                y_offset: -glyph.y / EM,
                text: range.clone(),
            }));
        }
        Stretch {
            face: Face::of(run, weight),
            width: glyphs.iter().map(|glyph| glyph.advance).sum(),
            glyphs,
        }
    }
}

impl Face {
    fn of(run: &Run<()>, weight: Weight) -> Face {
        const WEIGHT: [u8; 4] = *b"wght";
        let mut axes = Vec::new();
        if run.normalized_coords().iter().any(|&coord| coord != 0) {
            let chosen = run.synthesis();
            let chosen = chosen.variation_settings().iter();
            axes.extend(chosen.map(|&(tag, value)| (tag.to_be_bytes(), value)));
            axes.retain(|&(tag, _)| tag != WEIGHT);
            axes.push((WEIGHT, weight.value()));
        }
        Face {
            font: run.font().clone(),
            axes,
        }
    }
}
