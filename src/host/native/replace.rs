//! Puts bytes in a file's place, whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::or_current;
use crate::host::FileError;

/// The file keeps its permissions, its owner, and the links to it.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let target = follow_links(path)?;
    let old = match fs::metadata(&target) {
        Ok(found) if found.permissions().readonly() => return Err(FileError::ReadOnly),
        // Opening it to write tells whether we may, which a rename does not ask.
        Ok(_) => Some(File::options().write(true).open(&target)?),
        Err(_) => None,
    };
    // Created like any new file, so that the umask applies.
    let create = |path: &Path| File::options().write(true).create_new(true).open(path);
    let mut new = tempfile::Builder::new()
        .prefix(".puzzle-ls")
        .make_in(folder_of(&target), create)?;
    let mut shared = None;
    if let Some(old) = old {
        let can_take_its_place = link_count(&old)? == 1 && copy_owner(&old, new.as_file()).is_ok();
        new.as_file()
            .set_permissions(old.metadata()?.permissions())?;
        shared = (!can_take_its_place).then_some(old);
    }
    new.as_file_mut().write_all(bytes)?;
    sync(new.as_file())?;
    match shared {
        Some(old) => overwrite(old, bytes, new),
        None => rename(new, &target),
    }
}

fn rename(new: NamedTempFile, target: &Path) -> Result<(), FileError> {
    match new.persist(target) {
        Ok(_) => Ok(()),
        // We may write to the file, so what Windows denies is replacing it while it is open.
        Err(failed) if cfg!(windows) && failed.error.kind() == io::ErrorKind::PermissionDenied => {
            Err(FileError::HeldOpen)
        }
        Err(failed) => Err(failed.error.into()),
    }
}

/// For a file that a new one cannot stand for. If this fails halfway, the finished `copy` stays beside it.
fn overwrite(mut old: File, bytes: &[u8], copy: NamedTempFile) -> Result<(), FileError> {
    let mut write = || {
        old.write_all(bytes)?;
        old.set_len(bytes.len() as u64)?;
        sync(&old)
    };
    let Err(error) = write() else {
        return Ok(());
    };
    let (_, path) = copy.keep().map_err(|failed| failed.error)?;
    Err(FileError::HalfWritten { error, copy: path })
}

/// Some network shares and external disks cannot be asked to flush, and are written all the same.
fn sync(file: &File) -> io::Result<()> {
    #[cfg(unix)]
    const UNSUPPORTED: &[i32] = &[libc::ENOTSUP, libc::ENOTTY, libc::EINVAL, libc::ENOSYS];
    /// `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
    #[cfg(windows)]
    const UNSUPPORTED: &[i32] = &[1, 50];
    match file.sync_all() {
        Err(error)
            if error
                .raw_os_error()
                .is_some_and(|code| UNSUPPORTED.contains(&code)) =>
        {
            Ok(())
        }
        result => result,
    }
}

#[cfg(unix)]
fn link_count(file: &File) -> io::Result<u64> {
    Ok(std::os::unix::fs::MetadataExt::nlink(&file.metadata()?))
}

#[cfg(windows)]
fn link_count(file: &File) -> io::Result<u64> {
    Ok(winapi_util::file::information(file)?.number_of_links())
}

#[cfg(unix)]
fn copy_owner(old: &File, new: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    let (old, own) = (old.metadata()?, new.metadata()?);
    if (old.uid(), old.gid()) == (own.uid(), own.gid()) {
        return Ok(());
    }
    fchown(new, Some(old.uid()), Some(old.gid()))
}

/// A new file takes its rights from its folder, and belongs to whoever saves it.
#[cfg(windows)]
fn copy_owner(_: &File, _: &File) -> io::Result<()> {
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    or_current(path.parent().unwrap_or(path))
}

fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_path_buf();
    for _ in 0..40 {
        let Ok(target) = fs::read_link(&path) else {
            return Ok(path);
        };
        path = folder_of(&path).join(target);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_be_flushed_is_no_failure() {
        let device = File::options().write(true).open("/dev/null").unwrap();
        assert!(device.sync_all().is_err() && sync(&device).is_ok());
    }
}
