//! Shapes, measures and wraps text.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use rustybuzz::{Face, UnicodeBuffer};
use unicode_segmentation::UnicodeSegmentation;

use super::scene::{Type, Weight};
use crate::text::printable;

const REGULAR: usize = 0;
const BOLD: usize = 1;
const OWN: usize = 2;

/// DejaVu Sans, and perhaps the user's font, which comes first wherever it has the letter.
pub struct Fonts<'a> {
    faces: Vec<Font<'a>>,
    /// What has been shaped so far, for `REGULAR` and for `BOLD`.
    shaped: [RefCell<FxHashMap<String, Rc<[Stretch]>>>; 2],
}

struct Font<'a> {
    data: &'a [u8],
    face: Face<'a>,
}

impl<'a> Font<'a> {
    fn read(data: &'a [u8]) -> Option<Self> {
        let face = Face::from_slice(data, 0)?;
        Some(Font { data, face })
    }

    /// A cluster goes by its first character.
    fn has(&self, cluster: &str) -> bool {
        cluster
            .chars()
            .next()
            .is_none_or(|c| self.face.glyph_index(c).is_some())
    }
}

/// A part of a text in one font.
pub struct Stretch {
    pub font: usize,
    pub glyphs: Vec<Glyph>,
}

/// Lengths are in ems. Glyph 0 is one that the font lacks.
pub struct Glyph {
    pub id: u32,
    pub advance: f32,
    pub x_offset: f32,
    pub y_offset: f32,
    pub text: Range<usize>,
}

impl Stretch {
    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }
}

impl<'a> Fonts<'a> {
    pub fn built_in() -> Self {
        let faces = [dejavu::sans::regular(), dejavu::sans::bold()]
            .into_iter()
            .filter_map(Font::read);
        Fonts {
            faces: faces.collect(),
            shaped: Default::default(),
        }
    }

    /// `None` if the data is no font.
    pub fn with_own(data: &'a [u8]) -> Option<Self> {
        let mut fonts = Fonts::built_in();
        fonts.faces.push(Font::read(data)?);
        Some(fonts)
    }

    pub(super) fn own(&self) -> Option<&'a [u8]> {
        self.faces.get(OWN).map(|font| font.data)
    }

    pub(super) fn files(&self) -> impl Iterator<Item = &'a [u8]> {
        self.faces.iter().map(|font| font.data)
    }

    pub(super) fn shape(&self, text: &str, weight: Weight) -> Rc<[Stretch]> {
        let built_in = match weight {
            Weight::Regular => REGULAR,
            Weight::Bold => BOLD,
        };
        let mut cache = self.shaped[built_in].borrow_mut();
        if let Some(known) = cache.get(text) {
            return known.clone();
        }
        let font_for = |cluster: &str| {
            let has_it =
                |&index: &usize| self.faces.get(index).is_some_and(|font| font.has(cluster));
            [OWN, built_in].into_iter().find(has_it).unwrap_or(REGULAR)
        };
        let mut parts: Vec<(usize, Range<usize>)> = Vec::new();
        for (at, cluster) in text.grapheme_indices(true) {
            let (font, end) = (font_for(cluster), at + cluster.len());
            match parts.last_mut() {
                Some((last_font, part)) if *last_font == font => part.end = end,
                _ => parts.push((font, at..end)),
            }
        }
        let stretches = parts
            .into_iter()
            .map(|(font, part)| self.shape_stretch(text, font, part));
        cache
            .entry(text.into())
            .or_insert(stretches.collect())
            .clone()
    }

    pub(super) fn width(&self, text: &str, style: Type) -> f32 {
        self.shape(&printable(text), style.weight)
            .iter()
            .map(Stretch::width)
            .sum::<f32>()
            * style.size
    }

    /// Breaks at spaces, and inside a word only if it is longer than a line.
    pub(super) fn wrap(&self, text: &str, style: Type, most: f32) -> Vec<String> {
        let (mut lines, mut line, mut used) = (Vec::new(), String::new(), 0.0);
        for word in text.split(' ').filter(|word| !word.is_empty()) {
            let parts: Vec<&str> = if self.width(word, style) > most {
                word.graphemes(true).collect()
            } else {
                vec![word]
            };
            for (index, part) in parts.into_iter().enumerate() {
                let space = if index == 0 && !line.is_empty() {
                    " "
                } else {
                    ""
                };
                let width = self.width(part, style);
                used += self.width(space, style) + width;
                if used > most && !line.is_empty() {
                    lines.push(std::mem::take(&mut line));
                    used = width;
                } else {
                    line += space;
                }
                line += part;
            }
        }
        if !line.is_empty() {
            lines.push(line);
        }
        lines
    }

    fn shape_stretch(&self, text: &str, font: usize, part: Range<usize>) -> Stretch {
        let face = &self.faces[font].face;
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text[part.clone()]);
        // Ligatures would hide letters from a pupil who is reading them one by one.
        let features: Vec<rustybuzz::Feature> = "-liga".parse().into_iter().collect();
        let shaped = rustybuzz::shape(face, &features, buffer);
        let mut starts: Vec<usize> = shaped
            .glyph_infos()
            .iter()
            .map(|info| part.start + info.cluster as usize)
            .collect();
        starts.sort_unstable();
        let em = |units: i32| units as f32 / face.units_per_em() as f32;
        let glyphs = shaped
            .glyph_infos()
            .iter()
            .zip(shaped.glyph_positions())
            .map(|(info, position)| {
                let start = part.start + info.cluster as usize;
                let end = starts
                    .get(starts.partition_point(|&other| other <= start))
                    .copied()
                    .unwrap_or(part.end);
                // A browser draws a missing letter from another font, most likely a whole em wide.
                let advance = if info.glyph_id == 0 {
                    1.0
                } else {
                    em(position.x_advance)
                };
                Glyph {
                    id: info.glyph_id,
                    advance,
                    x_offset: em(position.x_offset),
                    y_offset: em(position.y_offset),
                    text: start..end,
                }
            });
        Stretch {
            font,
            glyphs: glyphs.collect(),
        }
    }
}
