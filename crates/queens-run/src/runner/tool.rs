//! An installed compiler or interpreter, and what it must be able to read.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// Where installers put tools on macOS. A program that Finder starts has none of them on its PATH.
const MAC_PLACES: [&str; 4] = [
    "/opt/homebrew/bin",
    "/usr/local/bin",
    "/opt/local/bin",
    "/Library/Frameworks/Python.framework/Versions/Current/bin",
];
const SYSTEM_PLACES: [&str; 3] = ["/usr/local/bin", "/usr/bin", "/bin"];
/// The folders of a prefix that hold a tool. The prefix itself may be a home, or a course's folder.
const PARTS: &str = "bin lib lib64 libexec include conf share/zoneinfo";

#[derive(Clone, Default)]
pub struct Tool {
    pub path: PathBuf,
    pub readable: Vec<PathBuf>,
    pub environment: Vec<(&'static str, OsString)>,
    /// As [`crate::process::Limits::reserves_memory`].
    pub reserves_memory: bool,
}

impl Tool {
    /// Every one that has one of those names, in the order of the names.
    pub fn all(names: &[&str]) -> Vec<Self> {
        let places = places(&env::var_os("PATH").unwrap_or_default(), cfg!(target_os = "macos"));
        let places = env::join_paths(places).ok();
        let found = names.iter().flat_map(|name| which::which_in_global(name, places.clone()));
        found.flatten().map(Self::at).collect()
    }

    pub fn at(path: PathBuf) -> Self {
        let mut tool = Self { readable: vec![path.clone()], path: path.clone(), ..Self::default() };
        tool.needs(&path);
        path.canonicalize().iter().for_each(|real| tool.needs(real));
        tool
    }

    pub fn name(&self) -> String {
        self.path.to_string_lossy().into()
    }

    /// Adds the installation that this path is in.
    pub fn needs(&mut self, path: &Path) {
        let is_part = |folder: &&Path| PARTS.split(' ').any(|part| folder.ends_with(part));
        path.ancestors()
            .filter(is_part)
            .filter_map(Path::parent)
            .for_each(|prefix| self.needs_prefix(prefix));
    }

    pub fn needs_prefix(&mut self, prefix: &Path) {
        // A compiler keeps its own system in a folder such as `x86_64-conda-linux-gnu`.
        let entries = prefix.read_dir().into_iter().flatten().flatten();
        let systems = entries.filter(|entry| {
            let name = entry.file_name().to_string_lossy().into_owned();
            name.starts_with(env::consts::ARCH) && name.contains("-linux-")
        });
        let parts = PARTS.split(' ').map(|part| prefix.join(part));
        for folder in parts.chain(systems.map(|entry| entry.path())) {
            if folder.is_dir() && !self.readable.contains(&folder) {
                self.readable.push(folder);
            }
        }
    }

    /// The PATH for it and for her program. Windows finds libraries there too.
    pub fn search_path(&self) -> OsString {
        let own = self.path.parent().into_iter().chain(SYSTEM_PLACES.map(Path::new));
        let path = if cfg!(windows) { env::var_os("PATH") } else { env::join_paths(own).ok() };
        path.unwrap_or_default()
    }
}

/// On macOS the installers' places come before the system's, whose `python3` and `gcc` may be stubs.
fn places(path: &OsString, is_mac: bool) -> Vec<PathBuf> {
    // A relative place would find a `gcc` that a student has handed in.
    let mut places = Vec::from_iter(env::split_paths(path).filter(|place| place.is_absolute()));
    if is_mac {
        let system = places.iter().position(|place| place == "/usr/bin").unwrap_or(places.len());
        places.splice(system..system, MAC_PLACES.map(PathBuf::from));
    }
    places
}

#[cfg(unix)]
#[test]
fn finders_path_gains_the_installers_places() {
    let found = places(&"/own/bin:.:/usr/bin:/bin".into(), true);
    assert_eq!(found[..2], ["/own/bin", "/opt/homebrew/bin"].map(PathBuf::from));
    assert_eq!(found[5..], ["/usr/bin", "/bin"].map(PathBuf::from));
}
