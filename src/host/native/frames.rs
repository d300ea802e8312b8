//! Cuts a stream of bytes into the protocol's messages, and writes them.

use std::io::{self, BufRead, Read, Write};

use crate::text::limits;

/// Room for the largest file with every character escaped.
const LONGEST_BODY: u64 = 8 * limits::FILE_BYTES as u64;
const LONGEST_HEADER: u64 = 4096;

/// The next body, which is left empty if it is too long. `None` at the end of the input. An error means that the
/// next frame cannot be found.
pub fn read(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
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
    Ok((limited.limit() == 0).then_some(body))
}

pub fn write(output: &mut impl Write, bodies: &[Vec<u8>]) -> io::Result<()> {
    let mut frames = Vec::new();
    for body in bodies {
        // Standard output splits a write at its last line end. With one at the very end, the client wakes once.
        write!(frames, "Content-Length: {}\r\n\r\n", body.len() + 1)?;
        frames.extend_from_slice(body);
        frames.push(b'\n');
    }
    output.write_all(&frames)?;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headers_come_in_any_case_and_others_are_passed_over() {
        let mut input =
            &b"content-length: 2\r\nContent-Type: x\r\n\r\n{}Content-Length: 0\r\n\r\n"[..];
        for expected in [Some(&b"{}"[..]), Some(b""), None] {
            assert_eq!(read(&mut input).unwrap().as_deref(), expected);
        }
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
