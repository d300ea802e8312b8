//! Measures and wraps text. `parley` chooses the fonts, shapes, orders and breaks it, once for each text.

mod library;
mod shaped;

use std::cell::RefCell;
use std::rc::Rc;

use parley::fontique::Blob;
use rustc_hash::FxHashMap;

use self::library::Library;
pub(super) use self::shaped::Face;
use self::shaped::{MOST_BYTES, Shaped};
use super::scene::{Type, Weight};
use crate::host::HostRef;
use crate::text::printable;

/// The user's font if there is one, then DejaVu Sans, then those that are installed.
pub struct Fonts {
    library: RefCell<Library>,
    own: Option<Blob<u8>>,
    /// What has been shaped so far, for each weight.
    regular: RefCell<FxHashMap<String, Rc<Shaped>>>,
    bold: RefCell<FxHashMap<String, Rc<Shaped>>>,
}

impl Fonts {
    /// The host is asked for its fonts only when a letter is missing. The language chooses among them, as Chinese and
    /// Japanese draw the same letters differently.
    pub fn new(host: HostRef, language: &str) -> Fonts {
        Fonts::of(Library::new(Some(host), language))
    }

    pub fn built_in() -> Fonts {
        Fonts::of(Library::new(None, ""))
    }

    /// `None` if the data is no font.
    pub fn with_own(self, data: Vec<u8>) -> Option<Fonts> {
        let own = Blob::from(data);
        Some(Fonts {
            own: Some(own.clone()),
            ..Fonts::of(self.library.into_inner().with_own(own)?)
        })
    }

    fn of(library: Library) -> Fonts {
        Fonts {
            library: RefCell::new(library),
            own: None,
            regular: RefCell::default(),
            bold: RefCell::default(),
        }
    }

    pub(super) fn own(&self) -> Option<&[u8]> {
        self.own.as_ref().map(Blob::data)
    }

    pub(super) fn shape(&self, text: &str, weight: Weight) -> Rc<Shaped> {
        let mut known = match weight {
            Weight::Regular => self.regular.borrow_mut(),
            Weight::Bold => self.bold.borrow_mut(),
        };
        if let Some(shaped) = known.get(text) {
            return shaped.clone();
        }
        let shaped = Rc::new(self.library.borrow_mut().shape(&printable(text), weight));
        known.insert(text.into(), shaped.clone());
        shaped
    }

    pub(super) fn width(&self, text: &str, style: Type) -> f32 {
        self.shape(text, style.weight).width * style.size
    }

    /// The width of the longest part that a line should not break.
    pub(super) fn longest_word(&self, text: &str, style: Type) -> f32 {
        self.shape(text, style.weight).longest_word * style.size
    }

    /// Breaks inside a word only if it is longer than a line.
    pub(super) fn wrap(&self, text: &str, style: Type, most: f32) -> Vec<String> {
        let (mut lines, mut rest) = (Vec::new(), text);
        while !rest.is_empty() {
            // A quarter, since `printable` may lengthen it.
            let (part, later) = rest.split_at(rest.floor_char_boundary(MOST_BYTES / 4));
            lines.extend(self.shape(part, style.weight).lines(most / style.size));
            rest = later;
        }
        lines
    }
}
