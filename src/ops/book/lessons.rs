//! Which files are a booklet's lessons, and in what order.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use crate::host::{Entry, HostRef};
use crate::ops::Refusal;
use crate::ops::lone_list::is_lone_list;
use crate::render::Format;
use crate::workspace::{FileId, Kind, Source, View, Workspace, gate};

/// Those of a list whose name gives no kind.
const PLAIN_EXTENSIONS: [&str; 3] = ["txt", "csv", "tsv"];
const NO_LESSONS: [&str; 3] = ["readme", "license", "licence"];

pub struct Lessons {
    /// A puzzle with its words, or a list alone. In natural order, so `week 2` comes before `week 10`.
    pub views: Vec<View>,
    /// Text files that were left out, since most in their folder are named as lessons.
    pub passed_over: Vec<FileId>,
}

impl Lessons {
    /// The named files, and those in and below the named folders.
    pub fn find(mut workspace: Workspace, named: &[FileId]) -> Result<Lessons, Refusal> {
        let host = workspace.environment.host;
        let (mut files, mut passed_over) = (Vec::new(), Vec::new());
        for id in named {
            let Some(folder) = id.path().filter(|path| is_folder(host, path)) else {
                files.push(id.clone());
                continue;
            };
            let mut found = Found::default();
            found.search(host, folder);
            if found.plain.len() > found.named.len() {
                found.named.append(&mut found.plain);
            }
            if found.named.is_empty() {
                // The current folder has an empty path.
                let spelt = folder
                    .components()
                    .next()
                    .map_or(FileId::at("."), |_| id.clone());
                return Err(Refusal::NoLessons(spelt));
            }
            files.extend(found.named);
            passed_over.extend(found.plain);
        }
        for id in &files {
            open(&mut workspace, id)?;
        }
        let mut views = Vec::new();
        for id in &files {
            let view = workspace.view(id);
            let view = view.filter(|view| view.word_search().is_some());
            views.push(view.ok_or_else(|| Refusal::NotALesson(id.clone()))?);
        }
        passed_over.retain(|id| !files.contains(id));
        passed_over.sort();
        Ok(Lessons {
            views: once_each(views),
            passed_over,
        })
    }
}

/// The file by which a lesson is known: its puzzle, if it has one.
pub fn file_of(lesson: &View) -> &FileId {
    &lesson.grid_file().unwrap_or(&lesson.source).id
}

/// For a lesson with no title: `week-3.words.txt` is "Week 3", and `alps/words.txt` is "Alps".
pub fn title_from_name(file: &FileId) -> Option<String> {
    let path = file.path()?;
    let stem = path.file_stem()?.to_string_lossy();
    let (before, last) = stem.rsplit_once('.').unwrap_or(("", &stem));
    let mut kinds = Kind::NAME_PARTS.iter();
    let is_kind = kinds.any(|(part, _)| part.eq_ignore_ascii_case(last));
    let name = if !is_kind {
        stem.to_string()
    } else if before.is_empty() {
        path.parent()?.file_name()?.to_string_lossy().into()
    } else {
        before.into()
    };
    let spaced = name.replace(['-', '_'], " ");
    let mut letters = spaced.trim().chars();
    Some(letters.next()?.to_uppercase().chain(letters).collect())
}

#[derive(Default)]
struct Found {
    /// Puzzles and word lists, by their names.
    named: Vec<FileId>,
    plain: Vec<FileId>,
}

impl Found {
    /// Hidden files are left out, and links to folders, which may lead in a circle.
    fn search(&mut self, host: HostRef, folder: &Path) {
        for name in host.list(folder) {
            let (path, name) = (folder.join(&name), name.to_string_lossy());
            if name.starts_with('.') {
                continue;
            }
            if is_folder(host, &path) {
                if !host.is_link(&path) {
                    self.search(host, &path);
                }
                continue;
            }
            match Kind::of_name(&name) {
                Some(Kind::Tiles | Kind::Board) => {}
                _ if is_printout(host, &path) => {}
                Some(Kind::Puzzle | Kind::Words) => self.named.push(FileId::at(path)),
                None if is_plain_text(host, &path) => self.plain.push(FileId::at(path)),
                None => {}
            }
        }
    }
}

fn is_folder(host: HostRef, path: &Path) -> bool {
    host.entry(path) == Some(Entry::Folder)
}

fn is_plain_text(host: HostRef, path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    let stem = path.file_stem().unwrap_or_default();
    !NO_LESSONS
        .iter()
        .any(|name| stem.eq_ignore_ascii_case(name))
        && PLAIN_EXTENSIONS
            .iter()
            .any(|plain| extension.eq_ignore_ascii_case(plain))
        && host.entry(path) == Some(Entry::File)
}

/// A blank file passes for a printout at the gate, but here it is a lesson that lacks its words.
fn is_printout(host: HostRef, path: &Path) -> bool {
    host.stamp(path).is_some_and(|stamp| stamp.size > 0)
        && gate::check_printout(host, path, Format::Text).is_ok()
}

/// The workspace reads by itself only a file whose name gives its kind.
fn open(workspace: &mut Workspace, id: &FileId) -> Result<(), Refusal> {
    if workspace.source(id).is_some() {
        return Ok(());
    }
    let environment = &workspace.environment;
    let may_open = |path: &&Path| environment.host.entry(path) != Some(Entry::Stream);
    let path = id.path().filter(may_open);
    let path = path.ok_or_else(|| Refusal::NotALesson(id.clone()))?;
    let bytes = environment.host.read_input(path);
    let bytes = bytes.map_err(|why| Refusal::LessonUnreadable {
        file: id.clone(),
        why,
    })?;
    let source = Arc::new(Source::from_bytes(
        id.clone(),
        Kind::Puzzle,
        bytes,
        environment,
    ));
    if matches!(Kind::of_content(&source.text), Kind::Tiles | Kind::Board) {
        return Err(Refusal::NotALesson(id.clone()));
    }
    workspace.open(source.clone());
    if workspace.view(id).as_ref().is_some_and(is_lone_list) {
        workspace.open(Arc::new(source.with_kind(Kind::Words)));
    }
    Ok(())
}

/// A pair is one lesson, and a list that a puzzle uses is no lesson of its own.
fn once_each(mut views: Vec<View>) -> Vec<View> {
    let puzzles = views.iter().filter(|view| view.grid_file().is_some());
    let used: HashSet<FileId> = puzzles
        .filter_map(|view| Some(view.list_file()?.id.clone()))
        .collect();
    views.retain(|view| view.grid_file().is_some() || !used.contains(&view.source.id));
    let small = |file: &FileId| file.to_string().to_lowercase();
    views.sort_by(|one, other| {
        let (one, other) = (file_of(one), file_of(other));
        alphanumeric_sort::compare_str(small(one), small(other)).then(one.cmp(other))
    });
    views.dedup_by(|one, other| file_of(one) == file_of(other));
    views
}
