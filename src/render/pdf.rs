//! Pages as a PDF, with real text in embedded fonts.

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point};
use krilla::metadata::{self, Metadata};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};

use super::direction::TextDirection;
use super::fonts::Face;
use super::scene::{About, Align, Colour, Item, Page, Segment, Shape, Type, Xy};
use super::{CREATOR, Fonts, RenderError};
use crate::text::printable;

pub fn pdf<'a>(
    pages: impl Iterator<Item = &'a Page>,
    about: &About,
    fonts: &Fonts,
) -> Result<Vec<u8>, RenderError> {
    let mut painter = Painter {
        fonts,
        embedded: Vec::new(),
    };
    let mut document = Document::new();
    document.set_metadata(
        Metadata::new()
            .title(printable(&about.title).into())
            .language(about.language.clone())
            .text_direction(match about.direction {
                TextDirection::LeftToRight => metadata::TextDirection::LeftToRight,
                TextDirection::RightToLeft => metadata::TextDirection::RightToLeft,
            })
            .creator(CREATOR.into()),
    );
    for page in pages {
        let mut sheet = document.start_page_with(
            PageSettings::from_wh(page.size.width, page.size.height)
                .ok_or(RenderError::EmptyPage)?,
        );
        painter.paint(&mut sheet.surface(), &page.items)?;
    }
    document
        .finish()
        .map_err(|error| RenderError::Pdf(format!("{error:?}")))
}

struct Painter<'a> {
    fonts: &'a Fonts,
    embedded: Vec<(Face, Font)>,
}

impl Painter<'_> {
    fn paint(&mut self, surface: &mut Surface, items: &[Item]) -> Result<(), RenderError> {
        for item in items {
            match item {
                Item::Shape(shape) => paint_shape(surface, shape),
                Item::Text(point, style, text) => self.paint_text(surface, *point, *style, text)?,
                Item::Cell { items, .. } => self.paint(surface, items)?,
            }
        }
        Ok(())
    }

    fn paint_text(
        &mut self,
        surface: &mut Surface,
        (mut x, y): Xy,
        style: Type,
        text: &str,
    ) -> Result<(), RenderError> {
        let shaped = self.fonts.shape(text, style.weight);
        if let Some(letter) = shaped.missing() {
            return Err(RenderError::MissingLetter(letter.into()));
        }
        x -= match style.align {
            Align::Left => 0.0,
            Align::Centre => shaped.width * style.size / 2.0,
            Align::Right => shaped.width * style.size,
        };
        surface.set_stroke(None);
        surface.set_fill(Some(Fill {
            paint: paint(style.colour),
            ..Fill::default()
        }));
        for stretch in &shaped.stretches {
            let glyphs = stretch.glyphs.iter().map(|glyph| {
                KrillaGlyph::new(
                    GlyphId::new(glyph.id),
                    glyph.advance,
                    glyph.x_offset,
                    glyph.y_offset,
                    0.0,
                    glyph.text.clone(),
                    None,
                )
            });
            let font = self.embed(&stretch.face)?;
            surface.draw_glyphs(
                Point::from_xy(x, y),
                &glyphs.collect::<Vec<_>>(),
                font,
                &shaped.text,
                style.size,
                false,
            );
            x += stretch.width * style.size;
        }
        Ok(())
    }

    fn embed(&mut self, face: &Face) -> Result<Font, RenderError> {
        if let Some((_, font)) = self.embedded.iter().find(|(known, _)| known == face) {
            return Ok(font.clone());
        }
        let (data, _) = face.font.data.clone().into_raw_parts();
        let axes = face.axes.iter().map(|(tag, value)| (Tag::new(tag), *value));
        let font = Font::new_variable(data.into(), face.font.index, &axes.collect::<Vec<_>>())
            .ok_or(RenderError::FontNotEmbeddable)?;
        self.embedded.push((face.clone(), font.clone()));
        Ok(font)
    }
}

fn paint_shape(surface: &mut Surface, shape: &Shape) {
    let mut path = PathBuilder::new();
    for &segment in &shape.path {
        match segment {
            Segment::Move((x, y)) => path.move_to(x, y),
            Segment::Line((x, y)) => path.line_to(x, y),
            Segment::Curve((x1, y1), (x2, y2), (x, y)) => path.cubic_to(x1, y1, x2, y2, x, y),
            Segment::Close => path.close(),
        }
    }
    surface.set_fill(shape.fill.map(|colour| Fill {
        paint: paint(colour),
        ..Fill::default()
    }));
    surface.set_stroke(shape.pen.map(|pen| Stroke {
        paint: paint(pen.colour),
        width: pen.width,
        line_cap: LineCap::Butt,
        line_join: LineJoin::Round,
        dash: pen.is_dashed.then(|| StrokeDash {
            array: vec![pen.dash()],
            offset: 0.0,
        }),
        ..Stroke::default()
    }));
    if let Some(path) = path.finish() {
        surface.draw_path(&path);
    }
}

fn paint(colour: Colour) -> Paint {
    let [_, red, green, blue] = if let Colour::Rgb(value) = colour {
        value.to_be_bytes()
    } else {
        [0; 4]
    };
    rgb::Color::new(red, green, blue).into()
}
