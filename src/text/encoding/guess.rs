//! The encoding of a file that is not UTF-8.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{MACINTOSH, WINDOWS_1252};

use super::Encoding;

const WINDOWS: Encoding = Encoding::Standard(WINDOWS_1252);
/// So many bytes decide, from the line of the first that is not ASCII.
const SAMPLE: usize = 64 << 10;

pub fn guess(bytes: &[u8], language: &str) -> Encoding {
    let first = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0);
    let rest = &bytes[memchr::memrchr2(b'\n', b'\r', &bytes[..first]).unwrap_or(0)..];
    let sample = &rest[..rest.len().min(SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == rest.len());
    let country = country(language);
    let detected = detector.guess(
        Some(country.unwrap_or("fr").as_bytes()),
        Utf8Detection::Deny,
    );
    let old_page = old_code_page(bytes);
    // The detector knows neither old page, and takes `Größe` in one of them for Japanese.
    let may_be_old =
        detected == WINDOWS_1252 || (country.is_none() && is_western(sample, old_page));
    if !may_be_old {
        Encoding::Standard(detected)
    } else if bytes.ends_with(b"\x1a") {
        Encoding::Cp437
    } else if plausibility(sample, old_page) > plausibility(sample, WINDOWS) {
        old_page
    } else {
        Encoding::Standard(detected)
    }
}

/// The detector's hint for a language that is not Western: its country's top-level domain.
fn country(language: &str) -> Option<&str> {
    Some(match language {
        "az" | "bg" | "hr" | "hu" | "lt" | "lv" | "mk" | "mn" | "pl" | "ro" | "ru" | "sk"
        | "th" | "tr" => language,
        "ar" => "sa",
        "be" => "by",
        "bs" => "ba",
        "cs" => "cz",
        "el" => "gr",
        "fa" => "ir",
        "he" => "il",
        "ja" => "jp",
        "kk" => "kz",
        "ko" => "kr",
        "sl" => "si",
        "sr" => "rs",
        "uk" => "ua",
        "ur" => "pk",
        "vi" => "vn",
        "zh" => "cn",
        _ => return None,
    })
}

/// Mac Roman if lines end in CR alone, and else DOS's.
fn old_code_page(bytes: &[u8]) -> Encoding {
    if bytes.contains(&b'\r') && !bytes.contains(&b'\n') {
        Encoding::Standard(MACINTOSH)
    } else {
        Encoding::Cp437
    }
}

fn is_western(bytes: &[u8], encoding: Encoding) -> bool {
    let unusual = bytes.iter().filter(|byte| !byte.is_ascii()).count();
    plausibility(bytes, encoding) == unusual && unusual * 2 < bytes.len()
}

/// How many bytes become Western letters, or punctuation in its usual place.
fn plausibility(bytes: &[u8], encoding: Encoding) -> usize {
    let text = encoding.read(bytes).unwrap_or_default();
    let following = text.chars().skip(1).chain([' ']);
    let is_plausible = |&(c, next): &(char, char)| match c {
        'À'..='ÿ' | 'Œ' | 'œ' | '’' | '“' | '”' | '–' | '—' | '\u{a0}' => true,
        '…' | '€' => !next.is_alphabetic(),
        '•' => matches!(next, ' ' | '\t'),
        '¡' => next.is_uppercase(),
        _ => false,
    };
    text.chars().zip(following).filter(is_plausible).count()
}
