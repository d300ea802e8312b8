//! Pages as SVG, alone or in a self-contained HTML file. No element carries a script or an inline style.

use std::fmt::{self, Display, Write};

use base64::Engine;

use super::CREATOR;
use super::direction::TextDirection;
use super::scene::{About, Align, Colour, Item, Page, PageSize, Segment, Shape, Weight, Xy};
use crate::text::printable;

/// Text is measured in DejaVu Sans. Verdana is as wide and the rest are narrower, so nothing overlaps.
const FAMILIES: &str = "worksheet, 'DejaVu Sans', Verdana, Arial, sans-serif";
const PAGE_GAP: f32 = 12.0;

/// The pages one below the other.
pub fn svg<'a>(
    pages: impl Iterator<Item = &'a Page> + Clone,
    about: &About,
    font: Option<&[u8]>,
) -> String {
    let mut out = String::new();
    // Writing to a string cannot fail.
    let _ = write_svg(&mut out, pages, about, font);
    out
}

pub fn html<'a>(
    pages: impl Iterator<Item = &'a Page> + Clone,
    about: &About,
    font: Option<&[u8]>,
) -> String {
    let first = pages.clone().next();
    let PageSize { width, height } = first.map(|page| page.size).unwrap_or_default();
    let body: String = pages
        .map(|page| svg([page].into_iter(), about, None))
        .collect();
    let (language, direction) = (Escaped(&about.language), about.direction.name());
    format!(
        "<!DOCTYPE html>\n<html lang=\"{language}\" dir=\"{direction}\">\n<head>\n<meta charset=\"utf-8\">\n<meta name=\"generator\" content=\"{CREATOR}\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n<title>{}</title>\n<style>\n{}\
         @page {{ size: {width}pt {height}pt; margin: 0 }}\nbody {{ margin: 0 }}\n\
         svg {{ display: block; width: {}pt; height: auto; margin: auto; break-inside: avoid }}\n\
         svg + svg {{ break-before: page }}\n\
         @media screen {{ body {{ background: #ddd }} svg {{ max-width: 100%; margin: 12pt auto }} }}\n\
         </style>\n</head>\n<body>\n{body}</body>\n</html>\n",
        Escaped(&printable(&about.title)),
        font.map(font_face).unwrap_or_default(),
        width - 1.0,
    )
}

pub fn font_face(font: &[u8]) -> String {
    let data = base64::engine::general_purpose::STANDARD.encode(font);
    format!("@font-face {{ font-family: worksheet; src: url(data:font/ttf;base64,{data}) }}\n")
}

fn write_svg<'a>(
    out: &mut String,
    pages: impl Iterator<Item = &'a Page> + Clone,
    about: &About,
    font: Option<&[u8]>,
) -> fmt::Result {
    let widths = pages.clone().map(|page| page.size.width);
    let heights = pages.clone().map(|page| page.size.height + PAGE_GAP);
    let width = Length(widths.fold(0.0, f32::max));
    let height = Length(heights.sum::<f32>() - PAGE_GAP);
    write!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" class="{CREATOR}" viewBox="0 0 {width} {height}" "#
    )?;
    writeln!(
        out,
        r#"width="{width}pt" height="{height}pt" font-family="{FAMILIES}" stroke-linejoin="round" xml:lang="{}" direction="ltr">"#,
        Escaped(&about.language)
    )?;
    writeln!(out, "<title>{}</title>", Escaped(&printable(&about.title)))?;
    if let Some(font) = font {
        writeln!(out, "<style>{}</style>", font_face(font))?;
    }
    let mut top = 0.0;
    for page in pages {
        write!(out, r#"<g transform="translate(0 {})""#, Length(top))?;
        if page.is_paper {
            writeln!(
                out,
                r#" color="black"><rect width="{}" height="{}" fill="white"/>"#,
                Length(page.size.width),
                Length(page.size.height)
            )?;
        } else {
            out.push('>');
        }
        write_items(out, &page.items)?;
        out.push_str("</g>\n");
        top += page.size.height + PAGE_GAP;
    }
    out.write_str("</svg>\n")
}

fn write_items(out: &mut String, items: &[Item]) -> fmt::Result {
    for item in items {
        match item {
            Item::Shape(shape) => write_shape(out, shape)?,
            Item::Text((x, y), style, text) => {
                write!(
                    out,
                    r#"<text x="{}" y="{}" font-size="{}" fill="{}""#,
                    Length(*x),
                    Length(*y),
                    Length(style.size),
                    style.colour
                )?;
                if style.weight == Weight::Bold {
                    out.push_str(r#" font-weight="bold""#);
                }
                // An anchor is at the start or the end of the text, wherever that lies.
                let mut align = style.align;
                if TextDirection::of(text) == TextDirection::RightToLeft {
                    out.push_str(r#" direction="rtl""#);
                    align = align.opposite();
                }
                out.push_str(match align {
                    Align::Left => "",
                    Align::Centre => r#" text-anchor="middle""#,
                    Align::Right => r#" text-anchor="end""#,
                });
                write!(out, ">{}</text>", Escaped(text))?;
            }
            Item::Cell {
                row,
                column,
                corner: (x, y),
                side,
                items,
            } => {
                write!(out, r#"<g data-row="{row}" data-column="{column}">"#)?;
                write_items(out, items)?;
                let (x, y, side) = (Length(*x), Length(*y), Length(*side));
                writeln!(
                    out,
                    r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" fill="none"/></g>"#
                )?;
            }
        }
    }
    Ok(())
}

fn write_shape(out: &mut String, shape: &Shape) -> fmt::Result {
    out.push_str(r#"<path d=""#);
    let mut put = |command: char, points: &[Xy]| -> fmt::Result {
        out.push(command);
        for &(x, y) in points {
            write!(out, "{} {} ", Length(x), Length(y))?;
        }
        Ok(())
    };
    for &segment in &shape.path {
        match segment {
            Segment::Move(to) => put('M', &[to])?,
            Segment::Line(to) => put('L', &[to])?,
            Segment::Curve(a, b, to) => put('C', &[a, b, to])?,
            Segment::Close => put('Z', &[])?,
        }
    }
    match shape.fill {
        Some(colour) => write!(out, r#"" fill="{colour}""#)?,
        None => out.push_str(r#"" fill="none""#),
    }
    if let Some(pen) = shape.pen {
        write!(
            out,
            r#" stroke="{}" stroke-width="{}""#,
            pen.colour,
            Length(pen.width)
        )?;
        if pen.is_dashed {
            write!(out, r#" stroke-dasharray="{}""#, Length(pen.dash()))?;
        }
    }
    out.write_str("/>")
}

/// To a tenth of a point. Integers print several times as fast as floats.
#[derive(Clone, Copy)]
struct Length(f32);

impl Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tenths = (self.0.abs() * 10.0 + 0.5) as u64;
        if self.0 < 0.0 {
            f.write_char('-')?;
        }
        (tenths / 10).fmt(f)?;
        if tenths.is_multiple_of(10) {
            Ok(())
        } else {
            write!(f, ".{}", tenths % 10)
        }
    }
}

impl Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Colour::Ink => f.write_str("currentColor"),
            Colour::Rgb(value) => write!(f, "#{value:06x}"),
        }
    }
}

pub struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for c in self.0.chars() {
            match c {
                '&' => f.write_str("&amp;"),
                '<' => f.write_str("&lt;"),
                '>' => f.write_str("&gt;"),
                _ => f.write_char(c),
            }?;
        }
        Ok(())
    }
}
