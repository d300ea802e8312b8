//! A sheet's own words, in the pupils' language.
//!
//! Each language is a file of `label = text` lines. Counts stand where no word has to agree with them.

use std::collections::BTreeMap;

use crate::wordsearch::{Direction, Label, Settings, Wording};

const ENGLISH: &str = "en";

static LANGUAGES: &[(&str, &str)] = &[
    ("ar", include_str!("ar.txt")),
    ("de", include_str!("de.txt")),
    ("el", include_str!("el.txt")),
    ("en", include_str!("en.txt")),
    ("es", include_str!("es.txt")),
    ("fr", include_str!("fr.txt")),
    ("he", include_str!("he.txt")),
    ("hi", include_str!("hi.txt")),
    ("it", include_str!("it.txt")),
    ("ja", include_str!("ja.txt")),
    ("ko", include_str!("ko.txt")),
    ("nl", include_str!("nl.txt")),
    ("pl", include_str!("pl.txt")),
    ("pt", include_str!("pt.txt")),
    ("ru", include_str!("ru.txt")),
    ("tr", include_str!("tr.txt")),
    ("uk", include_str!("uk.txt")),
    ("zh", include_str!("zh.txt")),
];

#[derive(Clone)]
pub struct Labels {
    language: String,
    texts: BTreeMap<Label, String>,
}

impl Labels {
    /// Those of the settings' language, or else English ones, with the user's own in their place.
    pub fn new(settings: &Settings) -> Labels {
        let language = language(settings);
        let file = file(language).or(file(ENGLISH)).unwrap_or_default();
        let wordings = file.lines().filter_map(Wording::read);
        let texts = wordings
            .chain(settings.printing.labels.iter().cloned())
            .map(|Wording { label, text }| (label, text));
        Labels {
            language: language.into(),
            texts: texts.collect(),
        }
    }

    /// The tag that a document declares.
    pub fn language(&self) -> &str {
        &self.language
    }

    /// Empty if the user has removed it.
    pub fn get(&self, label: Label) -> &str {
        self.texts.get(&label).map_or("", String::as_str)
    }

    pub fn remove(&mut self, label: Label) {
        self.texts.remove(&label);
    }

    /// With a number in the place of `{n}`.
    pub fn numbered(&self, label: Label, number: usize) -> String {
        self.get(label).replace("{n}", &number.to_string())
    }

    pub fn direction(&self, direction: Direction) -> &str {
        self.get(match direction {
            Direction::N => Label::North,
            Direction::NE => Label::NorthEast,
            Direction::E => Label::East,
            Direction::SE => Label::SouthEast,
            Direction::S => Label::South,
            Direction::SW => Label::SouthWest,
            Direction::W => Label::West,
            Direction::NW => Label::NorthWest,
        })
    }
}

/// The parts that have not been removed, with a separator between them.
pub fn joined<'a>(parts: impl IntoIterator<Item = &'a str>, separator: &str) -> String {
    let parts: Vec<&str> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(separator)
}

/// What to tell the user if the settings' language has no labels.
pub fn language_note(settings: &Settings) -> Option<String> {
    let language = language(settings);
    file(language).is_none().then(|| {
        format!(
            "there are no labels in `{language}`, so the sheet's own words are English; \
             a setting such as `# label: name = …` replaces each"
        )
    })
}

fn language(settings: &Settings) -> &str {
    match settings.language.as_str() {
        "" | "none" => ENGLISH,
        language => language,
    }
}

fn file(language: &str) -> Option<&'static str> {
    let (_, file) = LANGUAGES.iter().find(|(tag, _)| *tag == language)?;
    Some(file)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wordsearch::tests::list;

    fn wordings(file: &str) -> Vec<Wording> {
        let lines = file.lines().filter(|line| !line.is_empty());
        lines.map(|line| Wording::read(line).expect(line)).collect()
    }

    #[test]
    fn every_language_has_every_label_with_its_placeholders() {
        let placeholders =
            |text: &str| ["{n}", "{total}", "{arrows}", "{"].map(|name| text.matches(name).count());
        let english = wordings(file(ENGLISH).unwrap());
        let all: Vec<Label> = Label::NAMED.iter().map(|&(_, label)| label).collect();
        for (tag, file) in LANGUAGES {
            let wordings = wordings(file);
            let labels: Vec<Label> = wordings.iter().map(|wording| wording.label).collect();
            assert_eq!(labels, all, "{tag}");
            for (Wording { label, text }, model) in wordings.iter().zip(&english) {
                assert!(!text.is_empty(), "{tag} {label:?}");
                assert_eq!(
                    placeholders(text),
                    placeholders(&model.text),
                    "{tag} {label:?}"
                );
            }
        }
    }

    #[test]
    fn a_setting_replaces_or_removes_a_label() {
        let text = "# language: de-AT\n# label: name = Kind = Klasse\n# label: Date =\n# label: 3B\nHund\n";
        let labels = Labels::new(&list(text).settings);
        assert_eq!(labels.get(Label::Name), "Kind = Klasse");
        assert_eq!(labels.get(Label::Date), "");
        assert_eq!(labels.numbered(Label::Version, 2), "Variante 2");
    }

    #[test]
    fn another_language_has_english_labels_and_a_note() {
        let swedish = list("# language: sv\nhund\n").settings;
        assert_eq!(Labels::new(&swedish).get(Label::Key), "Answer key");
        assert_eq!(Labels::new(&swedish).language(), "sv");
        assert!(language_note(&swedish).unwrap().contains("`sv`"));
        for text in [
            "dog\n",
            "# language: none\ndog\n",
            "# language: pt-BR\ncão\n",
        ] {
            assert_eq!(language_note(&list(text).settings), None);
        }
    }
}
