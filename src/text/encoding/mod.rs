//! Between bytes and text.

mod guess;

use std::str::FromStr;

use encoding_rs::{MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use oem_cp::code_table::{DECODING_TABLE_CP437, ENCODING_TABLE_CP437};
use thiserror::Error;

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum DecodeError {
    #[error("this is not valid {}", .0.name())]
    Invalid(Encoding),
    #[error("this is a binary file, or UTF-16 without a BOM; save it as plain UTF-8 text")]
    Binary,
}

#[derive(Debug, Error)]
#[error("expected a name such as utf-8, utf-16le, windows-1250, shift_jis, cp437 or mac-roman")]
pub struct UnknownEncoding;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Standard(&'static encoding_rs::Encoding),
    /// DOS's code page, which the Encoding Standard lacks.
    Cp437,
}

impl Default for Encoding {
    fn default() -> Self {
        Encoding::Standard(UTF_8)
    }
}

/// How a file was stored, so that it can be written back the same way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Decoded {
    pub encoding: Encoding,
    pub has_bom: bool,
    pub is_guess: bool,
}

/// The text of a file, without its BOM. A BOM outranks the encoding that the user `named`, and so does
/// valid UTF-8, which is what we write beside a list in an older encoding.
/// If the encoding must be guessed, `language` is asked for the file's language.
pub fn decode(
    mut bytes: Vec<u8>,
    named: Option<Encoding>,
    language: impl FnOnce(&[u8]) -> String,
) -> Result<(String, Decoded), DecodeError> {
    let mark = encoding_rs::Encoding::for_bom(&bytes);
    bytes.drain(..mark.map_or(0, |(_, length)| length));
    let marked = mark.map(|(marked, _)| Encoding::Standard(marked));
    let (text, encoding) = match marked.or(named) {
        Some(encoding) if marked.is_some() || !encoding.extends_ascii() || bytes.is_ascii() => {
            (encoding.read(&bytes), encoding)
        }
        _ => match String::from_utf8(bytes) {
            Ok(text) => (Some(text), Encoding::default()),
            Err(error) => {
                let bytes = error.as_bytes();
                let encoding = named.unwrap_or_else(|| guess::guess(bytes, &language(bytes)));
                (encoding.read(bytes), encoding)
            }
        },
    };
    let text = text.ok_or(DecodeError::Invalid(encoding))?;
    if is_binary(&text) {
        return Err(DecodeError::Binary);
    }
    let decoded = Decoded {
        encoding,
        has_bom: mark.is_some(),
        is_guess: marked.or(named).is_none() && encoding != Encoding::default(),
    };
    Ok((text, decoded))
}

impl Decoded {
    /// Fails with a character that the encoding lacks.
    pub fn encode(self, text: &str) -> Result<Vec<u8>, char> {
        let text = format!("{}{text}", if self.has_bom { "\u{feff}" } else { "" });
        self.encoding.write(&text).ok_or_else(|| {
            let is_lacking = |c: &char| self.encoding.write(&c.to_string()).is_none();
            text.chars().find(is_lacking).unwrap_or_default()
        })
    }
}

impl Encoding {
    /// A name that `--encoding` takes.
    pub fn name(self) -> String {
        match self {
            Encoding::Cp437 => "cp437".into(),
            Encoding::Standard(standard) if standard == MACINTOSH => "mac-roman".into(),
            Encoding::Standard(standard) => standard.name().to_lowercase(),
        }
    }

    fn extends_ascii(self) -> bool {
        match self {
            Encoding::Cp437 => true,
            Encoding::Standard(standard) => standard.is_ascii_compatible(),
        }
    }

    fn read(self, bytes: &[u8]) -> Option<String> {
        match self {
            Encoding::Cp437 => Some(oem_cp::decode_string_complete_table(
                bytes,
                &DECODING_TABLE_CP437,
            )),
            Encoding::Standard(standard) => standard
                .decode_without_bom_handling_and_without_replacement(bytes)
                .map(Into::into),
        }
    }

    fn write(self, text: &str) -> Option<Vec<u8>> {
        let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        match self {
            Encoding::Cp437 => oem_cp::encode_string_checked(text, &ENCODING_TABLE_CP437),
            // The Encoding Standard reads UTF-16, but does not write it.
            Encoding::Standard(standard) if standard == UTF_16LE => Some(utf16(u16::to_le_bytes)),
            Encoding::Standard(standard) if standard == UTF_16BE => Some(utf16(u16::to_be_bytes)),
            Encoding::Standard(standard) => {
                let (bytes, _, is_lossy) = standard.encode(text);
                (!is_lossy).then(|| bytes.into())
            }
        }
    }
}

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    /// Any label of the Encoding Standard, and the other spellings that scripts rely on.
    fn from_str(name: &str) -> Result<Self, UnknownEncoding> {
        let standard = match name.to_ascii_lowercase().replace(['-', '_'], "").as_str() {
            "cp437" | "ibm437" | "437" | "dos" => return Ok(Encoding::Cp437),
            "utf8" => Some(UTF_8),
            "utf16" | "utf16le" => Some(UTF_16LE),
            "utf16be" => Some(UTF_16BE),
            "windows1252" | "cp1252" | "1252" | "latin1" | "iso88591" => Some(WINDOWS_1252),
            "macroman" => Some(MACINTOSH),
            _ => encoding_rs::Encoding::for_label_no_replacement(name.as_bytes()),
        };
        standard.map(Encoding::Standard).ok_or(UnknownEncoding)
    }
}

fn is_binary(text: &str) -> bool {
    let start = &text.as_bytes()[..text.len().min(4096)];
    let controls = start
        .iter()
        .filter(|byte| matches!(byte, 1..=8 | 14..=25 | 28..=31))
        .count();
    memchr::memchr(0, text.as_bytes()).is_some() || (controls > 3 && controls * 20 > start.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stored(text: &str, name: &str) -> Vec<u8> {
        name.parse::<Encoding>().unwrap().write(text).unwrap()
    }

    #[test]
    fn each_encoding_is_recognised_and_written_back() {
        for (text, name, language) in [
            ("café", "utf-8", ""),
            ("\u{feff}café", "utf-8", ""),
            ("\u{feff}cé", "utf-16le", ""),
            ("\u{feff}cé", "utf-16be", ""),
            ("café œuf naïve", "windows-1252", ""),
            ("cat: a pet…\r\ncoin: 2 €\r\n", "windows-1252", ""),
            ("•\tcat\r\n•\tdog\r\n", "windows-1252", ""),
            ("¡Hola!\r\ngato\r\n", "windows-1252", ""),
            ("café pièce\r\n", "cp437", ""),
            ("Ça va\r\n", "cp437", ""),
            ("Größe\r\nTür\r\n", "cp437", ""),
            ("straße\r\n\u{1a}", "cp437", ""),
            ("café\rforêt\r", "mac-roman", ""),
            ("кошка\r\nсобака\r\nлошадь\r\n", "windows-1251", ""),
            ("кошка\r\nсобака\r\n\u{1a}", "ibm866", ""),
            ("σκύλος\r\nγάτα\r\n", "windows-1253", ""),
            ("ねこ\r\nいぬ\r\nうさぎ\r\n", "shift_jis", ""),
            ("żółw\r\nłódź\r\n", "windows-1250", "pl"),
            ("šála\r\nžába\r\n", "windows-1250", "cs"),
        ] {
            let bytes = stored(text, name);
            let (read, decoded) = decode(bytes.clone(), None, |_| language.into()).unwrap();
            assert_eq!(
                (read.as_str(), decoded.encoding.name().as_str()),
                (text.trim_start_matches('\u{feff}'), name)
            );
            assert_eq!(decoded.is_guess, !name.starts_with("utf"));
            assert_eq!(decoded.encode(&read).unwrap(), bytes);
        }
    }

    #[test]
    fn what_cannot_be_read_or_written_is_refused() {
        let decode = |bytes: &[u8], named| decode(bytes.to_vec(), named, |_| String::new());
        let binary = decode(b"PK\x03\x04\0\0", None);
        assert_eq!(binary, Err(DecodeError::Binary));
        let invalid = decode(b"caf\xe9", Some(Encoding::default()));
        assert_eq!(invalid, Err(DecodeError::Invalid(Encoding::default())));
        let (_, windows) = decode(b"caf\xe9 noir", None).unwrap();
        assert_eq!(windows.encode("é лес"), Err('л'));
        assert!("iso-2022-kr".parse::<Encoding>().is_err());
    }
}
