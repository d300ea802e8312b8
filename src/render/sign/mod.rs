//! How a printout of ours is known, so that nothing else is ever printed over.
//!
//! A PDF names its creator. Any other printout ends in a seal: a last line with a checksum of all above it.

mod version_1;

use std::ops::Range;

use crc32fast::Hasher;
use memchr::memmem;

use super::Format;

/// The creator that a PDF, an SVG and a web page name.
pub const CREATOR: &str = "puzzle-ls";
/// A printout can be larger than any input, so it is read in parts of this many bytes.
const PART: u64 = 64 << 10;

/// What a file of ours is, as far as its seal goes.
#[derive(Clone, Copy)]
pub enum Sealed {
    Printout(Format),
    /// CSV, which leaves its last cell for the seal.
    Table,
}

impl From<Format> for Sealed {
    fn from(format: Format) -> Sealed {
        Sealed::Printout(format)
    }
}

pub fn sealed(kind: impl Into<Sealed>, mut printout: Vec<u8>) -> Vec<u8> {
    if let Some(seal) = Seal::of(kind.into()) {
        let mut checksum = Hasher::new();
        add(&mut checksum, &printout);
        printout.extend(seal.line(checksum).bytes());
    }
    printout
}

/// Whether a file of so many bytes is a printout, as it was saved.
pub fn is_printout<Error>(
    kind: impl Into<Sealed>,
    size: u64,
    read: impl Fn(Range<u64>) -> Result<Vec<u8>, Error>,
) -> Result<bool, Error> {
    let tail_start = size.saturating_sub(PART);
    let (head, tail) = (read(0..PART)?, read(tail_start..size)?);
    let kind = kind.into();
    let Some(seal) = Seal::of(kind) else {
        return Ok(is_pdf(&head, &tail));
    };
    let Some(at) = memmem::rfind(&tail, seal.opening.as_bytes()) else {
        let (start, end) = (as_text(&head), as_text(&tail));
        return Ok(match kind {
            Sealed::Printout(Format::Svg) => version_1::is_svg(&start, &end),
            Sealed::Printout(Format::Html) => version_1::is_html(&start, &end),
            Sealed::Printout(Format::Text | Format::Pdf) => version_1::is_text(&start, &end),
            Sealed::Table => false,
        });
    };
    let (mut checksum, sealed_size) = (Hasher::new(), tail_start + at as u64);
    for start in (0..sealed_size).step_by(PART as usize) {
        add(&mut checksum, &read(start..sealed_size.min(start + PART))?);
    }
    Ok(as_text(&tail[at..]) == seal.line(checksum))
}

/// What stands around the checksum.
struct Seal {
    opening: &'static str,
    closing: &'static str,
}

impl Seal {
    fn of(kind: Sealed) -> Option<Seal> {
        let (opening, closing) = match kind {
            Sealed::Printout(Format::Pdf) => return None,
            Sealed::Printout(Format::Svg | Format::Html) => ("<!-- Made with puzzle-ls, ", " -->"),
            Sealed::Printout(Format::Text) => ("\nMade with puzzle-ls, ", ""),
            Sealed::Table => ("Made with puzzle-ls ", ""),
        };
        Some(Seal { opening, closing })
    }

    fn line(&self, checksum: Hasher) -> String {
        format!(
            "{}{:08x}{}\n",
            self.opening,
            checksum.finalize(),
            self.closing
        )
    }
}

/// Git may change a text's line ends, so carriage returns do not count.
fn add(checksum: &mut Hasher, bytes: &[u8]) {
    for part in bytes.split(|&byte| byte == b'\r') {
        checksum.update(part);
    }
}

fn as_text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace("\r\n", "\n")
}

/// A viewer that saves a teacher's notes keeps the creator, but names itself or appends a second ending.
fn is_pdf(head: &[u8], tail: &[u8]) -> bool {
    let has = |part: &str| memmem::find(tail, part.as_bytes()).is_some();
    head.starts_with(b"%PDF-")
        && has(&format!("<xmp:CreatorTool>{CREATOR}</xmp:CreatorTool>"))
        && !has("/Producer(")
        && !has("/Producer ")
        && !has("/Producer<")
        && !has("pdf:Producer")
        && !has("/Prev")
        && tail.ends_with(b"%%EOF")
}
