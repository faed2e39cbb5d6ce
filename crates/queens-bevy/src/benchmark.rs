//! Times the visualizer's own systems, panels included and drawing aside. `cargo xtask bench`
//! runs it through a hidden flag.

use crate::command::Command;
use crate::headless::{FRAME, Headless};
use crate::session::Direction;
use crate::settings::{Method, SPEEDS, Settings, Switch};
use queens_core::{Goal, Size};
use queens_present::Language;
use std::time::Instant;

const FRAMES: usize = 600;

pub fn run() {
    let mut settings = Settings::new(Language::English);
    (settings.size, settings.method) = (Size::MAX, Method::Both);
    for switch in Switch::PANELS.into_iter().chain(Switch::OVERLAYS) {
        settings.turn(switch, true);
    }
    let mut headless = Headless::new(settings);
    headless.send(Command::Seek(Goal::Step(50_000_000)));
    while headless.app.world().resource::<crate::session::Session>().cursor().step() < 50_000_000 {
        headless.frame();
    }
    headless.send(Command::Play(Direction::Forward));
    for (name, command) in [
        ("3 steps a second", Command::SetSpeed(3.0)),
        ("top speed", Command::SetSpeed(*SPEEDS.end())),
        ("animation off", Command::Toggle(Switch::Animate)),
    ] {
        headless.send(command);
        let time_frame = |_| {
            let start = Instant::now();
            headless.frame();
            start.elapsed().as_secs_f64()
        };
        let warm_up = 60;
        let mut seconds: Vec<f64> = (0..warm_up + FRAMES).map(time_frame).collect();
        seconds.drain(..warm_up);
        seconds.sort_by(f64::total_cmp);
        let [median, slow] = [FRAMES / 2, FRAMES * 99 / 100].map(|rank| seconds[rank] * 1e3);
        let share = 0.1 * median / FRAME.as_secs_f64();
        println!(
            "frame, N = 32, all panels, {name}: median {median:.2} ms ({share:.0}% of a 60 Hz frame), \
             99th percentile {slow:.2} ms; target 2 ms"
        );
    }
}
