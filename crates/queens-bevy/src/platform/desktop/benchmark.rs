//! Measures the visualizer with no window. `cargo xtask bench` runs it through a hidden flag.

use crate::command::Command;
use crate::headless::{FRAME, Headless};
use crate::session::{Direction, Motion, Session};
use crate::settings::{Method, SPEEDS, Settings, Switch};
use queens_core::{Algorithm, Goal, Playback, Size};
use queens_present::{Language, grouped};
use std::time::Instant;

const SAMPLES: usize = 600;

pub fn run() {
    // First, while the heap has no freed memory in which growth could hide.
    memory();
    seeks();
    frames();
}

fn with_everything_open(n: usize) -> Headless {
    let mut settings = Settings::new(Language::English);
    (settings.size, settings.method) = (Size::new(n).unwrap_or_default(), Method::Both);
    for switch in Switch::PANELS.into_iter().chain(Switch::OVERLAYS) {
        settings.turn(switch, true);
    }
    Headless::new(settings)
}

fn travel(app: &mut Headless, step: u64) {
    app.send(Command::Seek(Goal::Step(step)));
    let mut quiet_frames = 0;
    while quiet_frames < 10 {
        app.frame();
        std::thread::sleep(FRAME);
        quiet_frames += u32::from(app.app.world().resource::<Session>().motion() == Motion::Paused);
    }
}

fn report(what: &str, target: &str, mut work: impl FnMut(usize)) {
    let time = |sample| {
        let start = Instant::now();
        work(sample);
        start.elapsed().as_secs_f64() * 1e3
    };
    let mut times: Vec<f64> = (0..SAMPLES).map(time).collect();
    times.sort_by(f64::total_cmp);
    let [median, slow, worst] =
        [SAMPLES / 2, SAMPLES * 99 / 100, SAMPLES - 1].map(|rank| times[rank]);
    let share = median / (FRAME.as_secs_f64() * 1e3);
    println!(
        "{what}: median {median:.2} ms ({share:.3} of a 60 Hz frame), 99th percentile {slow:.2} ms, \
         worst {worst:.2} ms; target {target}"
    );
}

fn memory() {
    let resident_megabytes = || {
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
        Some(line.trim_end_matches("kB").trim().parse::<f64>().ok()? * 1024.0 / 1e6)
    };
    // At this size solutions come thick enough to fill their list of checkpoints too.
    let mut app = with_everything_open(15);
    let [early, late] = [1_000_000, 1_000_000_000].map(|step| {
        travel(&mut app, step);
        resident_megabytes()
    });
    match early.zip(late) {
        Some((early, late)) => println!(
            "memory, N = 15: {early:.1} MB after 10^6 steps, {late:.1} MB after 10^9 ({:+.1} MB); target +20 MB",
            late - early
        ),
        None => println!("memory: NOT MEASURED, because this system has no /proc"),
    }
}

fn seeks() {
    let mut playback = Playback::new(Size::new(12).unwrap_or_default(), Algorithm::Recursive);
    playback.seek(Goal::END);
    playback.wait();
    let total = playback.cursor().step();
    report(&format!("seek among the {} steps of N = 12", grouped(total)), "16.7 ms", |sample| {
        // Multiples of a large prime scatter over the whole search.
        playback.seek(Goal::Step(sample as u64 * 2_654_435_761 % total));
        playback.wait();
    });
}

fn frames() {
    let mut app = with_everything_open(32);
    travel(&mut app, 50_000_000);
    app.send(Command::Play(Direction::Forward));
    for (pace, command) in [
        ("12 steps a second", Command::SetSpeed(12.0)),
        ("top speed", Command::SetSpeed(*SPEEDS.end())),
        ("animation off", Command::Toggle(Switch::Animate)),
    ] {
        app.send(command);
        (0..60).for_each(|_| app.frame());
        report(&format!("frame, N = 32, everything open, {pace}"), "2 ms", |_| app.frame());
    }
}
