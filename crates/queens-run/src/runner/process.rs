//! Starts a process under limits, and ends it with its children.

use crate::failure::Failure;
use crate::recording::{How, LARGEST_RECORDING};
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, thread};

/// Kilobytes.
const MOST_MEMORY: u32 = 1 << 20;

/// The temporary folder that a program runs in. Its input and outputs are files there.
pub struct Folder<'a> {
    folder: tempfile::TempDir,
    stop: &'a AtomicBool,
}

pub struct Ran {
    /// An error is the limit that it met.
    pub status: Result<ExitStatus, How>,
    pub has_read: bool,
}

/// Every file of one of those names on the PATH, in the order of the names.
pub fn on_path(names: &[&str]) -> Vec<PathBuf> {
    let folders = Vec::from_iter(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    let files = names.iter().map(|name| format!("{name}{}", env::consts::EXE_SUFFIX));
    let find = |file: String| {
        folders.iter().map(|it| it.join(&file)).find(|it| it.symlink_metadata().is_ok())
    };
    files.filter_map(find).filter_map(|path| std::path::absolute(path).ok()).collect()
}

impl<'a> Folder<'a> {
    pub fn new(stop: &'a AtomicBool) -> Result<Self, Failure> {
        Ok(Self {
            folder: tempfile::Builder::new()
                .prefix("queens-")
                .tempdir()
                .map_err(Failure::NotStarted)?,
            stop,
        })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, files: &[(&str, &str)]) -> Result<(), Failure> {
        files
            .iter()
            .try_for_each(|(name, text)| fs::write(self.path(name), text))
            .map_err(Failure::NotStarted)
    }

    /// A file that is not there is empty.
    pub fn read(&self, name: &str, most: usize) -> String {
        let mut bytes = Vec::new();
        _ = File::open(self.path(name))
            .and_then(|file| file.take(most as u64).read_to_end(&mut bytes));
        String::from_utf8_lossy(&bytes).into()
    }

    /// The recorder's events, without the last if it was cut off.
    pub fn events(&self) -> String {
        // The header, which holds the source, needs its room too.
        let mut events = self.read("events", LARGEST_RECORDING - (2 << 20));
        events.truncate(events.rfind('\n').map_or(0, |end| end + 1));
        events
    }

    /// Gives it `input`, and puts what it prints into the files `output` and `errors`.
    pub fn run(
        &self,
        (program, arguments): (&Path, &[&str]),
        input: &str,
        (seconds, most_output): (u32, usize),
    ) -> Result<Ran, Failure> {
        self.write(&[("input", input), ("events", "")])?;
        let mut command = limited(program, seconds);
        command.args(arguments).current_dir(self.folder.path());
        command
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env("TMPDIR", self.folder.path());
        command.envs([
            ("PYTHONHASHSEED", "0"),
            ("MPLBACKEND", "Agg"),
            ("OPENBLAS_NUM_THREADS", "1"),
            ("DEBUGINFOD_URLS", ""),
            ("SHELL", "/bin/sh"),
        ]);
        self.wait_for(command, seconds, most_output).map_err(Failure::NotStarted)
    }

    fn wait_for(&self, mut command: Command, seconds: u32, most_output: usize) -> io::Result<Ran> {
        // The child shares this file's position, which shows afterwards whether it has read.
        let (mut input, output) =
            (File::open(self.path("input"))?, File::create(self.path("output"))?);
        command
            .stdin(input.try_clone()?)
            .stdout(output.try_clone()?)
            .stderr(File::create(self.path("errors"))?);
        let (mut child, start) = (Group(command.spawn()?), Instant::now());
        let status = loop {
            if output.metadata()?.len() > most_output as u64 {
                break Err(How::Output);
            } else if let Some(status) = child.0.try_wait()? {
                break Ok(status);
            } else if self.stop.load(Ordering::Relaxed) {
                return Err(io::ErrorKind::Interrupted.into());
            } else if start.elapsed().as_secs() >= seconds.into() {
                break Err(How::Time);
            }
            thread::sleep(Duration::from_millis(2));
        };
        Ok(Ran { status, has_read: input.stream_position()? > 0 })
    }
}

/// A process and its children, which end when this is dropped.
struct Group(Child);

impl Drop for Group {
    fn drop(&mut self) {
        let id = self.0.id();
        let mut kill = Command::new(if cfg!(windows) { "taskkill" } else { "/bin/sh" });
        match cfg!(windows) {
            true => kill.args(["/F", "/T", "/PID", &id.to_string()]),
            false => kill.args(["-c", &format!("kill -9 -{id}")]),
        };
        _ = quiet(&mut kill).stdout(Stdio::null()).stderr(Stdio::null()).status();
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// The limit on processor time also ends a program whose parent has been killed.
fn limited(program: &Path, seconds: u32) -> Command {
    let mut command = Command::new(if cfg!(windows) { program } else { Path::new("/bin/sh") });
    if !cfg!(windows) {
        let (seconds, blocks) = (seconds + 2, LARGEST_RECORDING / 512);
        let limits = format!(
            "ulimit -d {MOST_MEMORY}; ulimit -t {seconds}; ulimit -f {blocks}; ulimit -c 0"
        );
        command
            .arg("-c")
            .arg(format!("{{ {limits}; }} 2>/dev/null; exec \"$0\" \"$@\""))
            .arg(program);
    }
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    quiet(&mut command);
    command
}

/// Windows would open a console for it.
fn quiet(command: &mut Command) -> &mut Command {
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(command, 0x0800_0000);
    command
}
