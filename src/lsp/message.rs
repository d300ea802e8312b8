//! Messages as bytes. A bad one from the client costs only itself.

use std::borrow::Cow;

use lsp_types::notification::Notification;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tower_lsp::jsonrpc::{Error, Id, Request, Response};

use crate::host::HostRef;

#[derive(Debug)]
pub enum Message {
    Request(Request),
    Response(Response),
    /// The answer to a message that makes no sense.
    Refused(Response),
}

impl Message {
    pub fn parse(body: &[u8]) -> Message {
        let text = String::from_utf8_lossy(body);
        let text = without_lone_surrogates(&text);
        // tower-lsp takes a response for a request whose method is empty.
        if let Ok(request) = serde_json::from_str::<Request>(&text)
            && !request.method().is_empty()
        {
            return Message::Request(tolerable(request));
        }
        let Ok(value) = serde_json::from_str::<Value>(&text) else {
            return Message::Refused(Response::from_error(Id::Null, Error::parse_error()));
        };
        let id = Id::deserialize(&value["id"]).unwrap_or(Id::Null);
        if !value["method"].is_string()
            && let Ok(response) = serde_json::from_value(value)
        {
            return Message::Response(response);
        }
        Message::Refused(Response::from_error(id, Error::invalid_request()))
    }
}

pub fn send(host: HostRef, message: &impl Serialize) {
    if let Ok(bytes) = serde_json::to_vec(message) {
        host.send(&[bytes]);
    }
}

/// For the host to send at once. tower-lsp's client would first copy it into a tree of values, and queue it.
pub fn notification<N: Notification>(params: &N::Params) -> Option<Vec<u8>> {
    #[derive(Serialize)]
    struct Envelope<'a, T> {
        jsonrpc: &'a str,
        method: &'a str,
        params: &'a T,
    }
    let envelope = Envelope {
        jsonrpc: "2.0",
        method: N::METHOD,
        params,
    };
    serde_json::to_vec(&envelope).ok()
}

/// With parameters in a form that tower-lsp takes. It refuses a whole request over a part that we do not use.
fn tolerable(request: Request) -> Request {
    let (method, id, params) = request.into_parts();
    let params = params.and_then(|mut params| match &*method {
        // Clients send `null` or `{}` for no parameters.
        _ if params.is_null() => None,
        "shutdown" => None,
        // The capabilities travel unparsed, in the one field that may hold anything.
        "initialize" if params.is_object() => Some(json!({
            "capabilities": { "experimental": params["capabilities"].take() },
            "initializationOptions": params["initializationOptions"].take(),
        })),
        _ => Some(params),
    });
    let mut request = Request::build(method);
    if let Some(id) = id {
        request = request.id(id);
    }
    if let Some(params) = params {
        request = request.params(params);
    }
    request.finish()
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

    #[test]
    fn a_response_is_no_request() {
        let body = br#"{"jsonrpc":"2.0","id":1,"result":null}"#;
        assert!(matches!(Message::parse(body), Message::Response(_)));
    }

    #[test]
    fn a_bad_body_is_refused_and_half_a_surrogate_pair_is_not() {
        for body in [&b"{not json"[..], b"[1]", b"\xff\xfe", b""] {
            assert!(matches!(Message::parse(body), Message::Refused(_)));
        }
        let note =
            br#"{"jsonrpc":"2.0","method":"m","params":["\ud83d \ud83d\ude00 \\ud83d \ude00"]}"#;
        let Message::Request(request) = Message::parse(note) else {
            panic!("the message is sound")
        };
        assert_eq!(request.params().unwrap()[0], "\u{fffd} 😀 \\ud83d \u{fffd}");
    }
}
