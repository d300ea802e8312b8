//! Reads and writes the protocol's frames. A bad body costs one message; only a bad header ends the server.

use std::borrow::Cow;
use std::io::{self, BufRead, Read, Write};

use serde::Serialize;
use serde_json::{Value, json};
use tower_lsp::jsonrpc::{Error, Id, Request, Response};

use crate::text::limits;

/// Room for the largest file with every character escaped.
const LONGEST_BODY: u64 = 8 * limits::FILE_BYTES as u64;
const LONGEST_HEADER: u64 = 4096;

#[derive(Debug)]
pub enum Frame {
    Request(Request),
    Response(Response),
    /// The answer to a frame that makes no sense.
    Refused(Response),
}

/// `None` at the end of the input. An error means that the next frame cannot be found.
pub fn read(input: &mut impl BufRead) -> io::Result<Option<Frame>> {
    let Some(length) = read_headers(input)? else {
        return Ok(None);
    };
    let mut body = Vec::with_capacity(length.min(1 << 16) as usize);
    let mut limited = input.take(length);
    if length > LONGEST_BODY {
        io::copy(&mut limited, &mut io::sink())?;
    } else {
        limited.read_to_end(&mut body)?;
    }
    Ok((limited.limit() == 0).then(|| parse(&body)))
}

pub fn write(output: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut body = serde_json::to_vec(message)?;
    // Standard output splits a write at its last line end. With one at the very end, the client wakes once.
    body.push(b'\n');
    output.write_all(
        &[
            format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(),
            &body,
        ]
        .concat(),
    )?;
    output.flush()
}

fn read_headers(input: &mut impl BufRead) -> io::Result<Option<u64>> {
    let lost = |why: &str| io::Error::new(io::ErrorKind::InvalidData, why);
    let (mut length, mut has_header, mut line) = (None, false, Vec::new());
    loop {
        line.clear();
        if input.take(LONGEST_HEADER).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        match String::from_utf8_lossy(&line).trim() {
            "" if has_header => {
                return length
                    .map(Some)
                    .ok_or_else(|| lost("a frame has no Content-Length"));
            }
            "" => {}
            header => {
                let (name, value) = header
                    .split_once(':')
                    .ok_or_else(|| lost("expected a header"))?;
                has_header = true;
                if name.eq_ignore_ascii_case("content-length") {
                    length = Some(
                        value
                            .trim()
                            .parse()
                            .map_err(|_| lost("Content-Length is not a number"))?,
                    );
                }
            }
        }
    }
}

fn parse(body: &[u8]) -> Frame {
    let text = String::from_utf8_lossy(body);
    let Ok(mut value) = serde_json::from_str::<Value>(&text)
        .or_else(|_| serde_json::from_str(&without_lone_surrogates(&text)))
    else {
        return Frame::Refused(Response::from_error(Id::Null, Error::parse_error()));
    };
    let id = value
        .get("id")
        .and_then(|id| serde_json::from_value(id.clone()).ok())
        .unwrap_or(Id::Null);
    let method = value
        .get("method")
        .and_then(Value::as_str)
        .map(String::from);
    if let (Some(method), Some(message)) = (&method, value.as_object_mut())
        && let Some(params) = message
            .remove("params")
            .and_then(|own| tolerable(method, own))
    {
        message.insert("params".into(), params);
    }
    let frame = match method {
        Some(_) => serde_json::from_value(value).map(Frame::Request),
        None => serde_json::from_value(value).map(Frame::Response),
    };
    frame.unwrap_or_else(|_| Frame::Refused(Response::from_error(id, Error::invalid_request())))
}

/// Parameters in a form that tower-lsp takes. It refuses a whole request over a part that we do not use.
fn tolerable(method: &str, mut params: Value) -> Option<Value> {
    match method {
        // Clients send `null` or `{}` for no parameters.
        _ if params.is_null() => None,
        "shutdown" => None,
        // The capabilities travel unparsed, in the one field that may hold anything.
        "initialize" if params.is_object() => Some(json!({
            "capabilities": { "experimental": params["capabilities"].take() },
            "initializationOptions": params["initializationOptions"].take(),
        })),
        _ => Some(params),
    }
}

/// An editor may hold half of a surrogate pair. U+FFFD takes its place, and its one UTF-16 unit.
fn without_lone_surrogates(json: &str) -> Cow<'_, str> {
    let unit = |at: usize| u16::from_str_radix(json.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
    let (mut fixed, mut at) = (Cow::Borrowed(json), 0);
    while let Some(found) = json
        .as_bytes()
        .get(at..)
        .and_then(|rest| memchr::memchr(b'\\', rest))
    {
        at += found;
        at += match unit(at) {
            Some(0xd800..=0xdbff) if matches!(unit(at + 6), Some(0xdc00..=0xdfff)) => 12,
            Some(0xd800..=0xdfff) => {
                fixed.to_mut().replace_range(at..at + 6, "\\ufffd");
                6
            }
            _ => 2,
        };
    }
    fixed
}

#[cfg(test)]
mod tests {
    use super::*;

    fn framed(body: &[u8]) -> Vec<u8> {
        [
            format!("content-length: {}\r\nContent-Type: x\r\n\r\n", body.len()).as_bytes(),
            body,
        ]
        .concat()
    }

    #[test]
    fn a_bad_body_is_refused_and_reading_goes_on() {
        let note =
            br#"{"jsonrpc":"2.0","method":"m","params":["\ud83d \ud83d\ude00 \\ud83d \ude00"]}"#;
        let bytes = [
            framed(b"{not json"),
            framed(b"[1]"),
            framed(b"\xff\xfe"),
            framed(b""),
            framed(note),
        ]
        .concat();
        let mut input = bytes.as_slice();
        for _ in 0..4 {
            assert!(matches!(read(&mut input), Ok(Some(Frame::Refused(_)))));
        }
        let Ok(Some(Frame::Request(request))) = read(&mut input) else {
            panic!("the last frame is sound")
        };
        assert_eq!(request.params().unwrap()[0], "\u{fffd} 😀 \\ud83d \u{fffd}");
        assert!(matches!(read(&mut input), Ok(None)));
    }

    #[test]
    fn a_bad_header_loses_the_framing_and_a_huge_length_allocates_nothing() {
        for bytes in [
            &b"hello\r\n\r\n"[..],
            b"Content-Length: -1\r\n\r\n",
            b"Other: 1\r\n\r\n{}",
        ] {
            assert!(read(&mut &*bytes).is_err());
        }
        assert!(matches!(
            read(&mut &b"Content-Length: 99999999999999\r\n\r\n{}"[..]),
            Ok(None)
        ));
    }
}
