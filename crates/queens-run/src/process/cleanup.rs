//! Ends our children and removes our folders, whether we finish or are told to stop.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::thread;
use std::time::Duration;

type Undo = Box<dyn Fn() + Send>;

/// What is yet to be undone, oldest first. After a signal it stays locked, so nothing new is made.
static PENDING: Mutex<BTreeMap<u64, Undo>> = Mutex::new(BTreeMap::new());

fn pending() -> MutexGuard<'static, BTreeMap<u64, Undo>> {
    PENDING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Undoes something when it is dropped, or before a signal ends us.
pub struct Cleanup(u64);

impl Cleanup {
    pub fn after<T>(make: impl FnOnce() -> io::Result<(T, Undo)>) -> io::Result<(T, Self)> {
        static LISTENING: Once = Once::new();
        LISTENING.call_once(listen_for_signals);
        let mut pending = pending();
        let (made, undo) = make()?;
        let number = pending.last_key_value().map_or(0, |(last, _)| last + 1);
        pending.insert(number, undo);
        Ok((made, Self(number)))
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        let mut pending = pending();
        pending.remove(&self.0).inspect(|undo| undo());
    }
}

fn undo_all_and(exit: impl FnOnce()) {
    let pending = pending();
    pending.values().rev().for_each(|undo| undo());
    exit();
}

#[cfg(unix)]
fn listen_for_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    // Under `nohup`, or in a script's background, a signal is ignored and must stay so.
    #[expect(unsafe_code, reason = "no crate that we have asks how a signal is handled")]
    // SAFETY: with no new action, this only fills in `old`, for which zeros are valid.
    let is_heeded = |signal: &i32| unsafe {
        let mut old: libc::sigaction = std::mem::zeroed();
        libc::sigaction(*signal, std::ptr::null(), &mut old);
        old.sa_sigaction != libc::SIG_IGN
    };
    let heeded = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ].into_iter().filter(is_heeded);
    if let Ok(mut signals) = signal_hook::iterator::Signals::new(heeded) {
        thread::spawn(move || {
            // A file that is over the user's limit is an error of the write, as a full disk is.
            for signal in signals.forever().filter(|signal| *signal != SIGXFSZ) {
                undo_all_and(|| _ = signal_hook::low_level::emulate_default_handler(signal));
            }
        });
    }
}

#[cfg(windows)]
fn listen_for_signals() {
    // The visualizer has a handler already, which closes its window in good order.
    _ = ctrlc::try_set_handler(|| undo_all_and(|| std::process::exit(130)));
}

/// A folder that only this user can enter.
pub struct TemporaryFolder {
    path: PathBuf,
    _cleanup: Cleanup,
}

impl TemporaryFolder {
    pub fn new() -> io::Result<Self> {
        let (path, _cleanup) = Cleanup::after(|| {
            let mut builder = tempfile::Builder::new();
            #[cfg(unix)]
            builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
            let path = builder.prefix("queens-").tempdir()?.keep();
            // Confinement goes by real paths. Windows' have a prefix that compilers do not know.
            let path = if cfg!(unix) { path.canonicalize()? } else { path };
            Ok((path.clone(), Box::new(move || _ = remove(&path)) as Undo))
        })?;
        Ok(Self { path, _cleanup })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        name.split('/')
            .filter(|part| !part.is_empty())
            .fold(self.path.clone(), |path, part| path.join(part))
    }

    /// Makes the folders above it too.
    pub fn create(&self, name: &str) -> io::Result<File> {
        let (path, _until_made) = (self.path(name), pending());
        path.parent().map(fs::create_dir_all).transpose()?;
        File::create(path)
    }

    /// Makes that folder, with nothing in it.
    pub fn empty(&self, name: &str) -> io::Result<()> {
        let (path, _until_made) = (self.path(name), pending());
        remove(&path).and_then(|()| fs::create_dir_all(path))
    }
}

/// A process that has just been ended can hold on to its files for a moment.
fn remove(folder: &Path) -> io::Result<()> {
    let mut attempts = 0;
    loop {
        match fs::remove_dir_all(folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
            Err(_) if attempts < 50 => {
                attempts += 1;
                reopen(folder);
                thread::sleep(Duration::from_millis(20));
            }
            removed => return removed,
        }
    }
}

/// A program may make a folder that its owner cannot list.
fn reopen(folder: &Path) {
    #[cfg(unix)]
    let _ = fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let folders = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
    folders.for_each(|inner| reopen(&inner.path()));
}
