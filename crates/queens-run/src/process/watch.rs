//! Runs a process until it ends or meets a limit.

use super::cleanup::{Cleanup, TemporaryFolder};
use super::launch::{Launch, Limits};
#[cfg(unix)]
use super::unix as system;
use super::usage::Meter;
#[cfg(windows)]
use super::windows as system;
use crate::failure::Failure;
use crate::recording::{Ending, How};
use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};
use walkdir::WalkDir;

pub use system::check_confinement;

/// Measuring takes longer than most programs do.
const MEASURE_EVERY: Duration = Duration::from_millis(100);
/// More than a pipe and any reader's buffer hold together.
const SPACES: usize = 2 << 20;

pub struct Watched {
    /// An error is why we ended it.
    pub status: Result<ExitStatus, Ending>,
    pub has_read: bool,
    pub wants_more_input: bool,
}

/// Its streams are the files `input`, `output` and `errors` in the folder's `streams`.
pub fn run(
    launch: Launch,
    (input, holds_input): (&str, bool),
    folder: &TemporaryFolder,
    stop: &AtomicBool,
) -> Result<Watched, Failure> {
    let watched = watch(launch, (input, holds_input), folder, stop).map_err(Failure::NotStarted)?;
    match watched.status {
        Ok(status) => Ok(Watched {
            status: system::limit_met(status)?.map_or(Ok(status), |how| Err(Ending::of(how))),
            ..watched
        }),
        Err(_) => Ok(watched),
    }
}

fn watch(
    launch: Launch,
    (input, holds_input): (&str, bool),
    folder: &TemporaryFolder,
    stop: &AtomicBool,
) -> io::Result<Watched> {
    folder.create("streams/input")?.write_all(input.as_bytes())?;
    // The child shares this file's position, which shows afterwards whether it has read.
    let mut file = File::open(folder.path("streams/input"))?;
    let (asked, has_asked) = mpsc::channel();
    let keys = if holds_input { hold(input, asked)? } else { file.try_clone()?.into() };
    let [output, errors] = ["streams/output", "streams/errors"].map(|name| {
        folder.create(name).and_then(|_| File::options().append(true).open(folder.path(name)))
    });
    let (output, limits) = (output?, launch.limits);
    let streams = [keys, output.try_clone()?.into(), errors?.into()];
    let (family, ended) = Cleanup::after(|| {
        let family = Arc::new(system::Family::start(launch, streams)?);
        Ok((family.clone(), Box::new(move || family.end())))
    })?;

    let (began, mut meter) = (Instant::now(), Meter::new(family.id()));
    let (mut measured, mut asleep, mut printed_before) = (began, Duration::ZERO, 0);
    let mut held = None;
    let status = loop {
        let (status, printed) = (family.status()?, output.metadata()?.len());
        held = held.or(has_asked.try_recv().ok());
        if printed > limits.output {
            break Err(Ending::of(How::Output));
        } else if let Some(status) = status {
            break Ok(status);
        } else if held.is_some() {
            break Err(Ending::of(How::Finished));
        } else if stop.load(Ordering::Relaxed) {
            return Err(io::ErrorKind::Interrupted.into());
        } else if measured.elapsed() >= MEASURE_EVERY {
            let usage = meter.read();
            asleep += if usage.is_awake { Duration::ZERO } else { MEASURE_EVERY };
            if limits.output_wakes && printed > printed_before {
                asleep = Duration::ZERO;
            }
            (measured, printed_before) = (Instant::now(), printed);
            if usage.memory > limits.memory || usage.processes > Limits::MOST_PROCESSES {
                break Err(Ending::of(How::Memory));
            } else if bytes_in(folder) > Limits::MOST_WRITTEN {
                break Err(Ending::of(How::Output));
            } else if usage.processor >= limits.processor || began.elapsed() >= limits.clock() {
                break Err(Ending::of(How::Time));
            } else if asleep >= limits.sleep {
                break Err(Ending::saying(How::Time, Ending::ASLEEP));
            }
        }
        thread::sleep((began.elapsed() / 32).clamp(Duration::from_micros(500), MEASURE_EVERY / 20));
    };
    // Before its input is closed, or it would go on.
    drop(ended);
    let wants_more_input = held.is_some();
    Ok(Watched {
        status,
        has_read: wants_more_input || file.stream_position()? > 0,
        wants_more_input,
    })
}

/// The input, and then spaces and no end. Only one who is waiting for another word or line takes them
/// all, and he still waits: so `asked` hears of it before he can print anything more.
fn hold(input: &str, asked: mpsc::Sender<io::PipeWriter>) -> io::Result<Stdio> {
    let (keys, mut keyboard) = io::pipe()?;
    let typed = input.to_owned() + &" ".repeat(SPACES);
    thread::Builder::new()
        .spawn(move || keyboard.write_all(typed.as_bytes()).map(|()| asked.send(keyboard)))?;
    Ok(keys.into())
}

/// An empty file takes room too.
fn bytes_in(folder: &TemporaryFolder) -> u64 {
    let entries = WalkDir::new(folder.path("")).into_iter().flatten();
    entries.filter_map(|entry| entry.metadata().ok()).map(|file| file.len() + (64 << 10)).sum()
}
