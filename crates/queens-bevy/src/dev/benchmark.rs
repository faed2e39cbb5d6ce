//! Measures the visualizer with no window. `cargo xtask bench` runs it through a hidden flag.

use super::headless::{FRAME, Headless};
use crate::app::Launch;
use crate::model::{
    Direction, Method, ModeName, Motion, PlayerCommand, PositionCommand, SPEEDS, SettingsCommand,
    Switch, ViewSpec, WindowCommand,
};
use crate::modes::program::ProgramCommand;
use queens_core::strategies::Strategy;
use queens_core::{Algorithm, Goal, Playback, Size};
use queens_judge::explain::Explained;
use queens_present::problems::{ProblemName, Request};
use queens_present::{Language, Named, grouped};
use std::time::Instant;

const SAMPLES: usize = 600;

pub fn run() {
    // First, while the heap has no freed memory in which growth could hide.
    memory();
    long_recording();
    seeks();
    frames();
    problems().for_each(|(name, app)| paces(name, app));
}

fn with_everything_open(n: usize) -> Headless {
    let switches =
        Switch::PANELS.into_iter().chain(Switch::OVERLAYS).map(|it| (it, true)).collect();
    let (size, method) = (Size::new(n).ok(), Some(Method::Both));
    let view = ViewSpec { size, method, switches, ..Default::default() };
    Headless::new(Launch::new(Language::English), &view)
}

fn travel(app: &mut Headless, step: u64) {
    app.send(PlayerCommand::Seek(Goal::Step(step)));
    let mut quiet_frames = 0;
    while quiet_frames < 10 {
        app.update();
        std::thread::sleep(FRAME);
        quiet_frames += u32::from(app.shown().playhead.motion == Motion::Paused);
    }
}

fn report(what: &str, mut work: impl FnMut(usize)) {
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
         worst {worst:.2} ms"
    );
}

/// A figure of this process, such as `VmRSS:`.
fn megabytes(name: &str) -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix(name))?;
    Some(line.trim_end_matches("kB").trim().parse::<f64>().ok()? * 1024.0 / 1e6)
}

fn memory() {
    // At this size solutions come thick enough to fill their list of checkpoints too.
    let mut app = with_everything_open(15);
    let [early, late] = [1_000_000, 1_000_000_000].map(|step| {
        travel(&mut app, step);
        megabytes("VmRSS:")
    });
    match early.zip(late) {
        Some((early, late)) => println!(
            "memory, N = 15: {early:.1} MB after 10^6 steps, {late:.1} MB after 10^9 ({:+.1} MB)",
            late - early
        ),
        None => println!("memory: NOT MEASURED, because this system has no /proc"),
    }
}

/// At N = 10 the lesson's example, once mended, runs for longer than a recording can hold.
fn long_recording() {
    let source = &Explained::example().program().source.clone();
    let source = source.replace("sums.remove(", "diffs.remove(row - col); sums.remove(");
    let mut app = Headless::new(Launch::new(Language::English), &ViewSpec::default());
    app.send(WindowCommand::OpenFile("mended.py".into(), source.into()));
    app.send(PositionCommand::SetSize(Size::new(10).unwrap_or_default()));
    app.send(ProgramCommand::Run);
    app.do_jobs();
    travel(&mut app, u64::MAX);
    let total = app.shown().playhead.now.step();
    if total == 0 {
        return println!("a long recording: NOT MEASURED, because Python could not be run");
    }
    report(&format!("seek and frame, a recording of {} lines", grouped(total)), |sample| {
        let step = scattered(sample, total);
        app.send(PlayerCommand::Seek(Goal::Step(step)));
        while app.shown().playhead.now.step() != step {
            app.update();
        }
    });
    if let Some(peak) = megabytes("VmHWM:") {
        println!("peak memory, with that recording: {peak:.0} MB");
    }
}

/// Multiples of a large prime scatter over the whole run.
fn scattered(sample: usize, total: u64) -> u64 {
    sample as u64 * 2_654_435_761 % total
}

fn seeks() {
    let mut playback = Playback::new(Size::new(12).unwrap_or_default(), Algorithm::Recursive);
    playback.seek(Goal::END);
    playback.wait();
    let total = playback.cursor().step();
    report(&format!("seek among the {} steps of N = 12", grouped(total)), |sample| {
        playback.seek(Goal::Step(scattered(sample, total)));
        playback.wait();
    });
}

fn frames() {
    let mut alone = with_everything_open(32);
    travel(&mut alone, 50_000_000);
    // None of these comes to its end while it is timed.
    let strategies = vec![
        Strategy::Backtracking,
        Strategy::Permutations,
        Strategy::ForwardChecking,
        Strategy::Genetic,
    ];
    let race = ViewSpec {
        mode: ModeName::Race,
        strategies,
        size: Size::new(32).ok(),
        ..Default::default()
    };
    let race = Headless::new(Launch::new(Language::English), &race);
    paces("N = 32, everything open", alone);
    paces("N = 32, a race of four", race);
}

fn paces(what: &str, mut app: Headless) {
    app.send(PlayerCommand::Play(Direction::Forward));
    for (pace, command) in [
        ("12 steps a second", SettingsCommand::SetSpeed(12.0)),
        ("top speed", SettingsCommand::SetSpeed(*SPEEDS.end())),
        ("animation off", SettingsCommand::Toggle(Switch::Animate)),
    ] {
        app.send(command);
        (0..60).for_each(|_| app.update());
        report(&format!("frame, {what}, {pace}"), |_| app.update());
        if app.shown().playhead.motion == Motion::Paused {
            println!("that row is NOT VALID, because the run had ended");
        }
    }
}

/// Each with an instance whose search outlasts the timing.
fn problems() -> impl Iterator<Item = (&'static str, Headless)> {
    let numbers = Vec::from_iter((1..=20).map(|number| number.to_string())).join(" ");
    let goods =
        Vec::from_iter((1..=40).map(|number| format!("{0}:{0}", 1_000 + 2 * number))).join(" ");
    let wheel = Vec::from_iter((2..=20).map(|vertex| {
        format!(
            "1-{vertex} {vertex}-{} {vertex}-{} {vertex}-{}",
            vertex + 1,
            vertex + 2,
            vertex + 3
        )
    }))
    .join(" ");
    ProblemName::others().map(move |problem| {
        let instance = match problem.name() {
            "permutations" => numbers.clone(),
            "subsets" => format!("{numbers} {numbers}"),
            "subset-sum" => format!("{numbers} {numbers} = 200"),
            "knapsack" => format!("{goods} <= 20501"),
            "maze" => "12x12".into(),
            "sudoku" => format!("123456789{}", ".".repeat(72)),
            "knights-tour" => "8".into(),
            "word-search" => {
                format!("{} = {}B", ["AAAAAAAA"; 8].join("/").replacen('A', "B", 1), "A".repeat(39))
            }
            _ => format!("{wheel} colours 9"),
        };
        let request = Request { problem, instance: Some(instance), ..Request::default() };
        let view = ViewSpec {
            request,
            switches: Switch::PANELS.map(|panel| (panel, true)).into(),
            step: 5_000,
            ..Default::default()
        };
        (problem.name(), Headless::new(Launch::new(Language::English), &view))
    })
}

#[test]
fn every_problem_has_an_instance_to_be_timed_on() {
    let under_way = problems().filter_map(|(name, mut app)| {
        app.update();
        (!app.shown().playhead.frontier.is_done()).then_some(name)
    });
    assert_eq!(
        Vec::from_iter(under_way),
        Vec::from_iter(ProblemName::others().map(|it| it.name()))
    );
}
