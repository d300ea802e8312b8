use std::str::FromStr;

use encoding_rs::{MACINTOSH, UTF_16BE, UTF_16LE, WINDOWS_1252};
use oem_cp::code_table::{DECODING_TABLE_CP437, ENCODING_TABLE_CP437};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Encoding {
    #[default]
    Utf8,
    Utf16Le,
    Utf16Be,
    Windows1252,
    Cp437,
    MacRoman,
}

/// How a file was stored, so that it can be written back the same way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Decoded {
    pub encoding: Encoding,
    pub has_bom: bool,
    pub is_guess: bool,
}

/// The text of a file, without its BOM. A BOM outranks the encoding that the user `named`.
pub fn decode(mut bytes: Vec<u8>, named: Option<Encoding>) -> Result<(String, Decoded), String> {
    let mut marks = [Encoding::Utf8, Encoding::Utf16Le, Encoding::Utf16Be].into_iter();
    let marked = marks.find(|encoding| bytes.starts_with(encoding.bom()));
    bytes.drain(..marked.map_or(0, |encoding| encoding.bom().len()));
    let stored = |encoding, is_guess| Decoded {
        encoding,
        has_bom: marked.is_some(),
        is_guess,
    };
    let (text, decoded) = match marked.or(named) {
        Some(encoding) => {
            let text = encoding
                .read(&bytes)
                .ok_or_else(|| format!("this is not valid {}", encoding.name()))?;
            (text, stored(encoding, false))
        }
        None => match String::from_utf8(bytes) {
            Ok(text) => (text, stored(Encoding::Utf8, false)),
            Err(error) => {
                let encoding = guess(error.as_bytes());
                (
                    encoding.read(error.as_bytes()).unwrap_or_default(),
                    stored(encoding, true),
                )
            }
        },
    };
    if is_binary(&text) {
        return Err(
            "this is a binary file, or UTF-16 without a BOM; save it as plain UTF-8 text".into(),
        );
    }
    Ok((text, decoded))
}

impl Decoded {
    /// Fails with a character that the encoding lacks.
    pub fn encode(self, text: &str) -> Result<Vec<u8>, char> {
        let mut bytes = if self.has_bom {
            self.encoding.bom().to_vec()
        } else {
            Vec::new()
        };
        match self.encoding {
            Encoding::Utf8 => bytes.extend(text.as_bytes()),
            Encoding::Utf16Le => bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes)),
            Encoding::Utf16Be => bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes)),
            legacy => {
                for c in text.chars() {
                    bytes.push(legacy.byte(c).ok_or(c)?);
                }
            }
        }
        Ok(bytes)
    }
}

impl Encoding {
    pub fn name(self) -> &'static str {
        match self {
            Encoding::Utf8 => "utf-8",
            Encoding::Utf16Le => "utf-16le",
            Encoding::Utf16Be => "utf-16be",
            Encoding::Windows1252 => "windows-1252",
            Encoding::Cp437 => "cp437",
            Encoding::MacRoman => "mac-roman",
        }
    }

    fn bom(self) -> &'static [u8] {
        match self {
            Encoding::Utf8 => b"\xef\xbb\xbf",
            Encoding::Utf16Le => b"\xff\xfe",
            Encoding::Utf16Be => b"\xfe\xff",
            _ => b"",
        }
    }

    fn read(self, bytes: &[u8]) -> Option<String> {
        let standard = match self {
            Encoding::Cp437 => {
                return Some(oem_cp::decode_string_complete_table(
                    bytes,
                    &DECODING_TABLE_CP437,
                ));
            }
            Encoding::Utf8 => encoding_rs::UTF_8,
            Encoding::Utf16Le => UTF_16LE,
            Encoding::Utf16Be => UTF_16BE,
            Encoding::Windows1252 => WINDOWS_1252,
            Encoding::MacRoman => MACINTOSH,
        };
        standard
            .decode_without_bom_handling_and_without_replacement(bytes)
            .map(Into::into)
    }

    fn byte(self, c: char) -> Option<u8> {
        let standard = match self {
            Encoding::Cp437 => return oem_cp::encode_char_checked(c, &ENCODING_TABLE_CP437),
            Encoding::MacRoman => MACINTOSH,
            _ => WINDOWS_1252,
        };
        let mut buffer = [0; 4];
        let (bytes, _, is_unmappable) = standard.encode(c.encode_utf8(&mut buffer));
        (!is_unmappable).then(|| bytes[0])
    }
}

impl FromStr for Encoding {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name.to_ascii_lowercase().replace(['-', '_'], "").as_str() {
            "utf8" => Ok(Encoding::Utf8),
            "utf16" | "utf16le" => Ok(Encoding::Utf16Le),
            "utf16be" => Ok(Encoding::Utf16Be),
            "windows1252" | "cp1252" | "1252" | "latin1" | "iso88591" => Ok(Encoding::Windows1252),
            "cp437" | "ibm437" | "437" | "dos" => Ok(Encoding::Cp437),
            "macroman" | "macintosh" => Ok(Encoding::MacRoman),
            _ => Err("expected utf-8, utf-16le, utf-16be, windows-1252, cp437 or mac-roman".into()),
        }
    }
}

/// Ctrl-Z gives DOS away. Otherwise the code page under which most bytes are likely text wins, Windows first.
fn guess(bytes: &[u8]) -> Encoding {
    if bytes.ends_with(b"\x1a") {
        return Encoding::Cp437;
    }
    let high: Vec<u8> = bytes
        .iter()
        .copied()
        .filter(|byte| !byte.is_ascii())
        .take(4096)
        .collect();
    let is_likely = |c: &char| {
        matches!(
            c,
            'À'..='ÿ' | 'Œ' | 'œ' | '’' | '“' | '”' | '–' | '—' | '\u{a0}'
        )
    };
    let likely = |encoding: &Encoding| {
        encoding
            .read(&high)
            .unwrap_or_default()
            .chars()
            .filter(is_likely)
            .count()
    };
    let has_mac_line_ends = bytes.contains(&b'\r') && !bytes.contains(&b'\n');
    let rival = if has_mac_line_ends {
        Encoding::MacRoman
    } else {
        Encoding::Cp437
    };
    [rival, Encoding::Windows1252]
        .into_iter()
        .max_by_key(likely)
        .unwrap_or_default()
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

    #[test]
    fn each_encoding_is_recognised_and_written_back() {
        for (bytes, text, encoding) in [
            (&b"caf\xc3\xa9"[..], "café", Encoding::Utf8),
            (b"\xef\xbb\xbfcaf\xc3\xa9", "café", Encoding::Utf8),
            (b"\xff\xfec\0\xe9\0", "cé", Encoding::Utf16Le),
            (b"\xfe\xff\0c\0\xe9", "cé", Encoding::Utf16Be),
            (b"caf\xe9 \x9cuf", "café œuf", Encoding::Windows1252),
            (b"caf\x82 pi\x8ace\r\n", "café pièce\r\n", Encoding::Cp437),
            (b"stra\xe1e\r\n\x1a", "straße\r\n\u{1a}", Encoding::Cp437),
            (b"caf\x8e\rfor\x90t\r", "café\rforêt\r", Encoding::MacRoman),
        ] {
            let (read, decoded) = decode(bytes.to_vec(), None).unwrap();
            assert_eq!((read.as_str(), decoded.encoding), (text, encoding));
            assert_eq!(decoded.encode(&read).unwrap(), bytes);
        }
    }

    #[test]
    fn what_cannot_be_read_or_written_is_refused() {
        assert!(
            decode(b"PK\x03\x04\0\0".to_vec(), None)
                .unwrap_err()
                .contains("binary")
        );
        assert!(
            decode(b"caf\xe9".to_vec(), Some(Encoding::Utf8))
                .unwrap_err()
                .contains("not valid utf-8")
        );
        let (_, windows) = decode(b"caf\xe9".to_vec(), None).unwrap();
        assert_eq!(windows.encode("лес"), Err('л'));
    }
}
