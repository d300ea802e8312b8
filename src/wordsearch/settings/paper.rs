//! Sizes of paper.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::Deserialize;
use thiserror::Error;

use crate::text::is_times;

pub const NAMES: &[&str] = &["a4", "letter", "a3", "a5"];
const NAMED: [Paper; 4] = [Paper::A4, Paper::Letter, Paper::A3, Paper::A5];
pub const CHOICES: &str = "The paper: a4, letter, a3, a5, or a size such as 6x9in or 148x210mm, from 100 to 2,000 mm a side";
const SIDES_IN_MILLIMETRES: RangeInclusive<f32> = 100.0..=2000.0;
const POINTS_IN_A_MILLIMETRE: f32 = 72.0 / 25.4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub enum Paper {
    #[default]
    A4,
    Letter,
    A3,
    A5,
    /// In millimetres.
    Other {
        width: f32,
        height: f32,
    },
}

#[derive(Debug, Error)]
#[error("{CHOICES}")]
pub struct UnknownPaper;

impl Paper {
    /// The width and the height, in points to a hundredth.
    pub fn points(self) -> [f32; 2] {
        let millimetres = match self {
            Paper::A4 => [210.0, 297.0],
            Paper::Letter => [215.9, 279.4],
            Paper::A3 => [297.0, 420.0],
            Paper::A5 => [148.0, 210.0],
            Paper::Other { width, height } => [width, height],
        };
        millimetres.map(|side| (side * POINTS_IN_A_MILLIMETRE * 100.0).round() / 100.0)
    }
}

impl FromStr for Paper {
    type Err = UnknownPaper;

    fn from_str(text: &str) -> Result<Paper, UnknownPaper> {
        let text = text.to_ascii_lowercase();
        if let Some(index) = NAMES.iter().position(|&name| name == text) {
            return Ok(NAMED[index]);
        }
        let (sides, unit) = [("mm", 1.0), ("cm", 10.0), ("in", 25.4)]
            .into_iter()
            .find_map(|(name, unit)| Some((text.strip_suffix(name)?, unit)))
            .ok_or(UnknownPaper)?;
        let side = |number: &str| match number.trim().parse::<f32>() {
            Ok(number) if SIDES_IN_MILLIMETRES.contains(&(number * unit)) => Ok(number * unit),
            _ => Err(UnknownPaper),
        };
        let (width, height) = sides.split_once(is_times).ok_or(UnknownPaper)?;
        Ok(Paper::Other {
            width: side(width)?,
            height: side(height)?,
        })
    }
}

impl TryFrom<String> for Paper {
    type Error = UnknownPaper;

    fn try_from(text: String) -> Result<Paper, UnknownPaper> {
        text.parse()
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Paper::A4 => f.write_str("a4"),
            Paper::Letter => f.write_str("letter"),
            Paper::A3 => f.write_str("a3"),
            Paper::A5 => f.write_str("a5"),
            Paper::Other { width, height } => write!(f, "{width:.1}x{height:.1}mm"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paper_is_a_name_or_a_size_and_reads_back_as_it_is_written() {
        for (text, points) in [
            ("A4", [595.28, 841.89]),
            ("letter", [612.0, 792.0]),
            ("a3", [841.89, 1190.55]),
            ("6x9in", [432.0, 648.0]),
            ("8.5 × 5.5 in", [612.0, 396.0]),
            ("148x210mm", Paper::A5.points()),
            ("21x29.7cm", Paper::A4.points()),
        ] {
            let paper: Paper = text.parse().unwrap();
            assert_eq!(paper.points(), points, "{text}");
            assert_eq!(paper.to_string().parse::<Paper>().unwrap().points(), points);
        }
        for text in [
            "b7",
            "6x9",
            "0x9in",
            "-6x9in",
            "nanxnanmm",
            "6x900in",
            "in",
            "",
        ] {
            assert!(text.parse::<Paper>().is_err(), "{text}");
        }
    }
}
