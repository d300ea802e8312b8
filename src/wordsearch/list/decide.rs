//! Settles a list's reading, and words what is left in doubt.

use super::candidates::{candidates, is_certain_header, settled};
use super::edit::{as_title, as_word};
use super::entry::Entry;
use super::evidence::Witness;
use super::line::Line;
use super::outline::{Outline, Title};
use super::reading::{Form, Reading};
use super::trial::{Trial, attempt};
use super::{mixed, several};
use crate::text::{Diagnostic, Unread, foreign, listed, printable, quoted};
use crate::wordsearch::choose::{Candidate, Sign, choose, signs};
use crate::wordsearch::settings::Stated;
use crate::wordsearch::tally::most;
use crate::wordsearch::{Choice, Doubt, Matter};

pub const ADVICE: &str =
    "write a word to a line, with any hint after a colon, as in `otter: it swims`";

pub struct Decision {
    pub reading: Reading,
    pub doubts: Vec<Doubt>,
}

/// Fails with the one message for a list that no reading explains.
pub fn decide(
    outline: &mut Outline,
    stated: &Stated,
    witness: Witness,
) -> Result<Decision, Diagnostic<Unread>> {
    // A count that takes the first line in says that it is no header.
    let mut stated = stated.clone();
    if outline
        .count
        .is_some_and(|count| count.value == outline.sample.len())
        && !is_certain_header(&outline.sample)
    {
        stated.has_header.get_or_insert(false);
    }
    let stated = &stated;
    let mut decision = match settled(&outline.sample, stated) {
        Some(reading) => Decision {
            reading,
            doubts: Vec::new(),
        },
        None => choose_form(outline, stated, witness)?,
    };
    if !decision.reading.has_header
        && let Some(title) = outline.title
    {
        let best = choose_title(title, &decision.reading, &outline.sample, witness);
        if best[0].reading == FirstLine::Entry {
            outline.take_title_as_entry();
        }
        if best.len() > 1 {
            decision.doubts.push(title_doubt(title.line));
        }
    }
    if stated.form.is_none() && !decision.doubts.iter().any(Doubt::is_open) {
        decision
            .doubts
            .extend(several::doubt(&decision.reading, &outline.sample));
    }
    Ok(decision)
}

/// Every reading but the current one that makes some sense of a list, whatever its settings state.
pub fn other_choices(outline: &Outline, stated: &Stated, current: &Reading) -> Vec<Choice> {
    if outline.sample.is_empty() {
        return Vec::new();
    }
    let open = |has_header| Stated {
        has_header,
        is_html: stated.is_html,
        anki_columns: stated.anki_columns.clone(),
        ..Stated::default()
    };
    let mut all = candidates(&outline.sample, &open(stated.has_header));
    for has_header in [true, false] {
        let others = candidates(&outline.sample, &open(Some(has_header)));
        all.extend(
            others
                .into_iter()
                .filter(|other| matches!(other.reading.reading.form, Form::Table(_))),
        );
    }
    all.retain(|candidate| candidate.reading.unusable.len() * 2 <= outline.sample.len());
    let current = attempt(current.clone(), &outline.sample, &[]).reading;
    all.retain(|candidate| candidate.reading != current);
    all.sort_by_key(|candidate| {
        (
            candidate.unexplained,
            std::cmp::Reverse(candidate.signs.len()),
        )
    });
    choices(all.iter().map(|candidate| &candidate.reading))
}

fn choose_form(
    outline: &Outline,
    stated: &Stated,
    witness: Witness,
) -> Result<Decision, Diagnostic<Unread>> {
    let sample = &outline.sample;
    let all = candidates(sample, stated);
    if !stated.has_layout()
        && let Some(unknown) = unknown_layout(sample, &all)
    {
        return Err(unknown);
    }
    let is_bank_only_in_name = is_bank_only_in_name(&all);
    let best = choose(all, |tied| witness.give_sign(tied));
    let Some(taken) = best.first() else {
        return Ok(Decision {
            reading: Reading::default(),
            doubts: Vec::new(),
        });
    };
    let has_header = taken.reading.reading.has_header;
    let doubt = match taken.reading.reading.form {
        Form::Hints(_) => assumed_hints(&best, sample),
        _ if best.len() > 1 => Some(ambiguous_layout(&best, sample)),
        _ if stated.form.is_some() => None,
        Form::Phrases => mixed::doubt(has_header, outline, witness),
        Form::Bank(_) if is_bank_only_in_name => mixed::doubt(has_header, outline, witness),
        _ => None,
    };
    Ok(Decision {
        reading: taken.reading.reading.clone(),
        doubts: doubt.into_iter().collect(),
    })
}

/// One comma is enough to have phrases called a bank, though both readings give the same entries.
fn is_bank_only_in_name(all: &[Candidate<Trial>]) -> bool {
    let trial = |form| {
        let mut trials = all.iter().map(|candidate| &candidate.reading);
        trials.find(|trial| trial.reading.form == form)
    };
    trial(Form::Bank(None)) == trial(Form::Phrases)
}

fn unknown_layout(sample: &[Line], all: &[Candidate<Trial>]) -> Option<Diagnostic<Unread>> {
    if let [only] = sample
        && is_cards_on_one_line(only.text.text)
    {
        return Some(foreign::unknown_layout(
            only.text.span(),
            "cards on one line",
            ADVICE,
        ));
    }
    let usual = all.iter().filter(|candidate| !candidate.needs_grid);
    let unusable = usual
        .map(|candidate| &candidate.reading.unusable)
        .min_by_key(|lines| lines.len())?;
    if !foreign::is_mostly_unexplained(unusable.len(), sample.len()) {
        return None;
    }
    let looks_like = if most(unusable, |line| foreign::is_numeric(line.text)) {
        foreign::TABLE_OF_NUMBERS
    } else {
        "other text than words, or a table with an unusual separator"
    };
    let advice = format!("{ADVICE}, or state a table's `separator` and `columns`");
    Some(foreign::unknown_layout(
        unusable[0].span(),
        looks_like,
        &advice,
    ))
}

/// `xylem,carries water;pollen,yellow dust`
fn is_cards_on_one_line(line: &str) -> bool {
    let cards = || line.split(';');
    cards().count() > 1 && cards().all(|card| card.matches([',', '\t']).count() == 1)
}

/// Spaces alone never prove that a line has a hint, so this reading is always mentioned.
fn assumed_hints(best: &[Candidate<Trial>], sample: &[Line]) -> Option<Doubt> {
    let taken = &best[0];
    let example = taken
        .reading
        .entries
        .iter()
        .find(|entry| entry.hint.is_some())?;
    let has_sign = taken.signs.contains(&Sign::MarkedHints) || taken.signs.contains(&Sign::Grid);
    let matter = Matter::Hints {
        word: example.word_text().into(),
        hint: example.hint_text().unwrap_or_default().into(),
        is_marked: has_sign && best.len() == 1,
    };
    let has_header = taken.reading.reading.has_header;
    let usual = [Form::Phrases, Form::Bank(None)]
        .map(|form| attempt(Reading { form, has_header }, sample, &[]));
    let choices = choices(
        best.iter()
            .chain(&usual)
            .map(|candidate| &candidate.reading),
    );
    Some(Doubt {
        matter,
        span: example.whole,
        choices,
    })
}

fn ambiguous_layout(best: &[Candidate<Trial>], sample: &[Line]) -> Doubt {
    let (taken, other) = (&best[0].reading, &best[1].reading);
    let settings = other
        .reading
        .settings()
        .into_iter()
        .filter_map(|(name, value)| Some(format!("`# {name}: {}`", value?)));
    Doubt {
        matter: Matter::Form {
            taken: describe(taken),
            other: describe(other),
            settings: listed(settings, 4),
        },
        span: sample[0].text.span(),
        choices: choices(best.iter().map(|candidate| &candidate.reading)),
    }
}

/// One for each reading that gives other entries than those before it.
fn choices<'t, 'a: 't>(trials: impl Iterator<Item = &'t Trial<'a>>) -> Vec<Choice> {
    let mut distinct: Vec<&Trial> = Vec::new();
    for trial in trials {
        if !distinct.contains(&trial) && !trial.entries.is_empty() {
            distinct.push(trial);
        }
    }
    let choice = |trial: &Trial| {
        let title = format!("Read as {}", describe(trial));
        Choice::by_settings(title, trial.reading.settings())
    };
    distinct.into_iter().map(choice).collect()
}

fn describe(trial: &Trial) -> String {
    format!("{}: {}", trial.reading, preview(&trial.entries))
}

/// The first entries, each with its hint in brackets.
fn preview(entries: &[Entry]) -> String {
    let short = |text: &str| match text.char_indices().nth(24) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.into(),
    };
    let show = |entry: &Entry| match entry.hint_text() {
        Some(hint) => format!("{} ({})", short(&entry.word_text()), short(&hint)),
        None => short(&entry.word_text()),
    };
    let count = if entries.iter().take(3).any(|entry| entry.hint.is_some()) {
        2
    } else {
        3
    };
    let first: Vec<String> = entries.iter().take(count).map(show).collect();
    let more = if entries.len() > count { ", …" } else { "" };
    printable(&format!("{}{more}", first.join(", "))).into()
}

#[derive(PartialEq)]
enum FirstLine {
    Entry,
    Title,
}

fn choose_title(
    title: Title,
    reading: &Reading,
    sample: &[Line],
    witness: Witness,
) -> Vec<Candidate<FirstLine>> {
    let as_entry = attempt(reading.clone(), &[title.line], &[]).reading;
    let candidate = |reading, unexplained, signs| Candidate {
        reading,
        unexplained,
        signs,
        needs_grid: false,
    };
    let both = vec![
        candidate(FirstLine::Entry, as_entry.unusable.len(), Vec::new()),
        candidate(
            FirstLine::Title,
            0,
            signs([(Sign::SetOff, title.is_unlike_entries)]),
        ),
    ];
    choose(both, |both| {
        let others = attempt(reading.clone(), sample, &[]).reading.entries;
        if witness.holds(&as_entry.entries, &others) {
            both[0].signs.push(Sign::Grid);
        }
    })
}

fn title_doubt(line: Line) -> Doubt {
    let shown = quoted(line.text.text);
    Doubt {
        matter: Matter::Title(line.text.text.into()),
        span: line.text.span(),
        choices: vec![
            Choice::by_edits(format!("Make {shown} a word"), vec![as_word(line.text)]),
            Choice::by_edits(format!("Make {shown} the title"), vec![as_title(line.text)]),
        ],
    }
}
