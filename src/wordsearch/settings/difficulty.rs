//! One setting that stands for several. Any of those that is stated outranks it.

use super::Settings;
use super::key::choice;
use crate::text::COMMAS;
use crate::wordsearch::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub fn level(self) -> Level {
        match self {
            Difficulty::Easy => Level::PRIMARY,
            Difficulty::Medium => Level::SECONDARY,
            Difficulty::Hard => Level::ALL,
        }
    }

    /// Each once, in the order typed.
    pub(super) fn all_named(value: &str) -> Option<Vec<Difficulty>> {
        let names = value.split(|c: char| COMMAS.contains(&c) || c.is_whitespace());
        let mut all = Vec::new();
        for name in names.filter(|name| !name.is_empty()) {
            let meanings = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
            let difficulty = choice(name, &["easy", "medium", "hard"], meanings)?;
            if !all.contains(&difficulty) {
                all.push(difficulty);
            }
        }
        (!all.is_empty()).then_some(all)
    }
}

impl Settings {
    /// That of one grid. A printout has a sheet of each of the [`Settings::difficulties`].
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.difficulties.first().copied()
    }

    pub fn difficulties(&self) -> &[Difficulty] {
        &self.difficulties
    }

    pub fn set_difficulties(&mut self, difficulties: Vec<Difficulty>) {
        self.difficulties = difficulties;
        self.level = self.chosen_level().unwrap_or_default();
    }

    pub(super) fn set_level(&mut self, level: Level) {
        (self.level, self.stated_level) = (level, Some(level));
    }

    /// `None` if no setting says anything of directions.
    pub fn chosen_level(&self) -> Option<Level> {
        self.stated_level
            .or(self.difficulty().map(Difficulty::level))
    }
}
