//! The fonts that `parley` may choose from.

use std::sync::Arc;

use parley::fontique::{
    Blob, Collection, CollectionOptions, FontInfoOverride, Language, QueryStatus, SourceCache,
};
use parley::{
    FontContext, FontFamily, FontFamilyName, FontFeatures, FontVariations, FontWeight, Layout,
    LayoutContext, OverflowWrap, StyleProperty,
};
use rustc_hash::FxHashSet;

use super::shaped::{EM, Shaped, has_outlines, within_limits};
use crate::host::HostRef;
use crate::render::scene::Weight;

/// Names that no installed family has.
const OWN: &str = "puzzle-ls own";
const BUILT_IN: &str = "puzzle-ls built-in";
/// A letter that no font has costs a look at them all, and one such letter already stops a PDF.
const MOST_VAIN_SEARCHES: usize = 3;

pub struct Library {
    fonts: FontContext,
    layouts: LayoutContext<()>,
    /// The fonts that are not installed, with their families.
    files: Vec<(&'static str, Blob<u8>)>,
    /// In the order in which they are tried. The system's choice for the script comes after them.
    families: Vec<FontFamilyName<'static>>,
    language: Option<Language>,
    /// The host, until its fonts are needed.
    unasked: Option<HostRef>,
    searched: FxHashSet<char>,
    vain_searches: usize,
}

impl Library {
    pub fn new(host: Option<HostRef>, language: &str) -> Library {
        let mut library = Library {
            fonts: FontContext {
                collection: Collection::new(CollectionOptions {
                    shared: false,
                    system_fonts: false,
                }),
                source_cache: SourceCache::default(),
            },
            layouts: LayoutContext::new(),
            files: Vec::new(),
            families: [OWN, BUILT_IN].map(FontFamilyName::named).into(),
            language: Language::parse(language).ok(),
            unasked: host,
            searched: FxHashSet::default(),
            vain_searches: 0,
        };
        for data in [dejavu::sans::regular(), dejavu::sans::bold()] {
            library.add(BUILT_IN, Blob::new(Arc::new(data)));
        }
        library
    }

    /// `None` if the data is no font.
    pub fn with_own(mut self, data: Blob<u8>) -> Option<Library> {
        let font = krilla::text::Font::new(data.clone().into_raw_parts().0.into(), 0)?;
        self.add(OWN, data);
        let is_usable = font.units_per_em() > 0.0 && self.fonts.collection.family_id(OWN).is_some();
        is_usable.then_some(self)
    }

    pub fn shape(&mut self, text: &str, weight: Weight) -> Shaped {
        let text = within_limits(text);
        loop {
            let shaped = Shaped::new(&text, weight, self.lay_out(&text, weight));
            if !shaped.missing().is_some_and(|letter| self.look_for(letter)) {
                return shaped;
            }
        }
    }

    fn add(&mut self, family: &'static str, data: Blob<u8>) {
        let named = FontInfoOverride {
            family_name: Some(family),
            ..FontInfoOverride::default()
        };
        self.fonts
            .collection
            .register_fonts(data.clone(), Some(named));
        self.files.push((family, data));
    }

    fn lay_out(&mut self, text: &str, weight: Weight) -> Layout<()> {
        // A variable font's own default may be its thinnest, and the system does not always say so.
        let variations = format!("'wght' {}", weight.value());
        let mut builder = self
            .layouts
            .ranged_builder(&mut self.fonts, text, 1.0, false);
        for property in [
            StyleProperty::FontFamily(FontFamily::from(self.families.as_slice())),
            StyleProperty::FontSize(EM),
            StyleProperty::FontWeight(FontWeight::new(weight.value())),
            StyleProperty::FontVariations(FontVariations::Source(variations.as_str().into())),
            // Ligatures would hide letters from a pupil who is reading them one by one.
            StyleProperty::FontFeatures(FontFeatures::Source("'liga' 0".into())),
            StyleProperty::Locale(self.language),
            StyleProperty::OverflowWrap(OverflowWrap::BreakWord),
        ] {
            builder.push_default(property);
        }
        builder.build(text)
    }

    /// Whether there are now more fonts to try for a missing letter.
    fn look_for(&mut self, letter: &str) -> bool {
        if let Some(host) = self.unasked.take() {
            self.fonts.collection = host.installed_fonts();
            for (family, data) in std::mem::take(&mut self.files) {
                self.add(family, data);
            }
            return true;
        }
        // The system names one family for a script, and none for symbols.
        let Some(first) = letter.chars().next() else {
            return false;
        };
        // A variation selector or a joiner needs no glyph.
        let letter = letter.replace(['\u{fe0e}', '\u{fe0f}', '\u{200c}', '\u{200d}'], "");
        if self.vain_searches == MOST_VAIN_SEARCHES || !self.searched.insert(first) {
            return false;
        }
        let Some(family) = self.family_with(&letter) else {
            self.vain_searches += 1;
            return false;
        };
        self.families.push(FontFamilyName::Named(family.into()));
        true
    }

    fn family_with(&mut self, letter: &str) -> Option<String> {
        let FontContext {
            collection,
            source_cache,
        } = &mut self.fonts;
        let mut names: Vec<String> = collection.family_names().map(String::from).collect();
        // That font of macOS has a box for every letter.
        names.retain(|name| !name.contains("LastResort"));
        names.sort_by_cached_key(|name| (!name.contains("Sans"), name.clone()));
        let mut query = collection.query(source_cache);
        names.into_iter().find(|name| {
            let mut has_it = false;
            query.set_families([name.as_str()]);
            query.matches_with(|font| {
                let charmap = font.charmap();
                let has = |c| charmap.as_ref().and_then(|map| map.map(c)).unwrap_or(0) != 0;
                has_it = letter.chars().all(has) && has_outlines(font.blob.data(), font.index);
                QueryStatus::Stop
            });
            has_it
        })
    }
}
