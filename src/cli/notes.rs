//! Notes on flags that do less than their user may think, and on how a list was read.

use super::output;
use crate::ops::book::Booklet;
use crate::ops::generate::Task;
use crate::ops::print::Medium;
use crate::render::Format;
use crate::text::{listed, quoted};
use crate::wordsearch::{Clues, Key, Overrides, Settings, ShapeSetting, WordSearchAnalysis};
use crate::workspace::View;

/// What a grid itself shows, so that no later command needs it.
const IN_THE_GRID: &[&str] = &["size", "shape", "seed"];
/// What only the making of a grid uses.
const FOR_MAKING: &[&str] = &["seed", "filler", "search"];
const FOR_NEW_GRIDS: &[&str] = &[
    "level",
    "difficulty",
    "pick",
    "overlap",
    "search",
    "rude",
    "avoid",
    "filler",
];
const FOR_BOARDS: &[&str] = &["paper", "title", "font"];
const FOR_PAPER: &[&str] = &[
    "versions",
    "copies",
    "paper",
    "only",
    "no-key",
    "bare-key",
    "one-per-line",
];

/// What only a printout uses.
fn on_the_sheet() -> Vec<&'static str> {
    let printing = Key::all().filter(|key| key.is_for_printing());
    let names = printing.map(|key| key.name);
    names.chain(["title", "instructions", "bonus"]).collect()
}

/// Which column is hidden is a guess, and a new grid rests on it.
pub fn of_table(analysis: &WordSearchAnalysis) {
    if analysis.list.is_table()
        && let Some(first) = analysis.words().first()
    {
        output::note(format!(
            "the list is read as {}, and its first word is {}",
            analysis.list.reading,
            quoted(&first.text)
        ));
    }
}

pub fn of_solve(flags: &Overrides, command: &str) {
    let unused = [
        IN_THE_GRID,
        &on_the_sheet(),
        FOR_MAKING,
        &["message", "overlap", "avoid", "rude"],
    ];
    no_effect(flags, &unused.concat(), &format!("on `{command}`"));
}

pub fn of_check(flags: &Overrides) {
    no_effect(flags, &[&on_the_sheet(), FOR_MAKING].concat(), "on `check`");
}

pub fn of_generate(flags: &Overrides, settings: &Settings, task: Task) {
    if matches!(task, Task::Fill | Task::AddWords) {
        no_effect(flags, &["size"], "on a grid that is given");
    } else {
        of_new_grid(flags, settings);
    }
}

/// For `generate` without `--save`.
pub fn of_lapsing(flags: &Overrides, view: &View) {
    no_effect(flags, &on_the_sheet(), "on a grid, only on its printout");
    let Some(list) = view.list_file() else {
        return;
    };
    let mut own = Settings::default();
    own.read(&list.text, &mut Default::default());
    let mut lapsing = flags.to_vec();
    lapsing.retain(|flag| {
        let mut changed = own.clone();
        changed.apply(std::slice::from_ref(flag));
        changed != own && !IN_THE_GRID.contains(&flag.0.name)
    });
    if let Some(names) = names(&lapsing, |_| true) {
        output::note(format!(
            "a flag lasts for one command, so `print` and `check` will not know of {names}; add --save to write the settings into {}",
            list.id
        ));
    }
}

pub fn of_print(flags: &Overrides, view: &View, format: Format, medium: Medium) {
    let mut flags = flags.to_vec();
    if medium == Medium::Screen {
        no_effect(&flags, FOR_PAPER, "on a page to play on");
        flags.retain(|(key, _)| !FOR_PAPER.contains(&key.name));
        if view
            .word_search()
            .is_some_and(|analysis| analysis.settings.difficulties().len() > 1)
        {
            output::note("a page to play on has one grid, of the first `difficulty`");
        }
    }
    match view.word_search() {
        Some(analysis) => of_worksheet(&flags, analysis),
        None => note(
            names(&flags, |name| !FOR_BOARDS.contains(&name)),
            "on a board",
        ),
    }
    of_format(&flags, format);
}

pub fn of_book(flags: &Overrides, booklet: &Booklet, format: Format) {
    no_effect(flags, &["copies", "only"], "on a booklet");
    if !booklet.has_new_grids {
        no_effect(
            flags,
            &[FOR_NEW_GRIDS, &["size", "shape", "seed"]].concat(),
            "since each lesson has a grid",
        );
    } else if booklet.printout.seed.is_none() {
        no_effect(flags, &["seed"], "since each lesson has a grid or a seed");
    }
    of_format(flags, format);
}

fn of_format(flags: &Overrides, format: Format) {
    if format == Format::Text {
        no_effect(flags, &["paper", "font", "large"], "on plain text");
    }
}

fn of_worksheet(flags: &Overrides, analysis: &WordSearchAnalysis) {
    let settings = &analysis.settings;
    let printing = &settings.printing;
    if analysis.grid.is_empty() || settings.difficulties().len() > 1 {
        of_new_grid(flags, settings);
    } else {
        let mut unused = vec!["size", "shape"];
        if printing.versions.unwrap_or(1) == 1 {
            unused.extend(FOR_NEW_GRIDS);
            unused.extend((printing.clues != Clues::Cipher).then_some("seed"));
        }
        no_effect(
            flags,
            &unused,
            "on a grid that is written already; `generate` makes another",
        );
    }
    if printing.only.is_some() {
        no_effect(flags, &["no-key"], "beside `only`");
    }
    if !printing.has_worksheet() {
        no_effect(flags, &["copies", "instructions"], "on a key alone");
    }
    let has_hints = analysis.words().iter().any(|word| word.hint.is_some());
    if printing.clues != Clues::Hints || !has_hints {
        no_effect(flags, &["help"], "without hints");
    }
    if !printing.has_key() {
        no_effect(flags, &["bare-key"], "without a key");
    }
    if printing.clues == Clues::None {
        no_effect(flags, &["one-per-line"], "without clues");
    }
}

fn of_new_grid(flags: &Overrides, settings: &Settings) {
    if matches!(settings.shape, Some(ShapeSetting::Drawn(_))) {
        no_effect(flags, &["size"], "on a drawn shape");
    }
    let is_outranked = settings
        .difficulty()
        .is_some_and(|own| own.level() != settings.level);
    if is_outranked && names(flags, |name| name == "level").is_none() {
        no_effect(
            flags,
            &["difficulty"],
            "on the directions, since a `level` is set",
        );
    }
}

fn no_effect(flags: &Overrides, unused: &[&str], why: &str) {
    note(names(flags, |name| unused.contains(&name)), why);
}

fn note(names: Option<String>, why: &str) {
    if let Some(names) = names {
        let verb = if names.contains(' ') { "have" } else { "has" };
        output::note(format!("{names} {verb} no effect {why}"));
    }
}

fn names(flags: &Overrides, is_meant: impl Fn(&str) -> bool) -> Option<String> {
    let meant = flags.iter().filter(|(key, _)| is_meant(key.name));
    let mut names: Vec<String> = meant.map(|(key, _)| format!("--{}", key.flag())).collect();
    names.dedup();
    (!names.is_empty()).then(|| listed(names, usize::MAX))
}
