//! A private X server with a window manager, and the visualizer's real window on it.

use crate::picture::Picture;
use crate::programs::{Process, output_of, program, run};
use serde_json::Value;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

/// Generous, because a software renderer may share two cores with a compiler.
const PATIENCE: Duration = Duration::from_secs(90);

/// A screen and a home folder of its own.
pub struct Desktop {
    processes: Vec<Process>,
    display: String,
    home: tempfile::TempDir,
}

impl Desktop {
    /// Starts a screen of that many pixels, such as `1400x900`.
    pub fn new(screen: &str) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(format!("-displayfd 1 -nolisten tcp -noreset -screen 0 {screen}x24").split(' '));
        let mut server = Process::start(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().expect("piped"))
            .read_line(&mut number)
            .expect("a display");
        let home = tempfile::tempdir().expect("a temporary folder");
        let mut desktop =
            Self { processes: vec![server], display: format!(":{}", number.trim()), home };

        let ready = desktop.path("ready");
        let mut openbox = desktop.command(Command::new("openbox"));
        openbox.arg("--startup").arg(format!("touch '{}'", ready.display()));
        openbox.stdout(Stdio::null()).stderr(Stdio::null());
        desktop.processes.insert(0, Process::start(&mut openbox));
        wait(|| ready.metadata().map_err(|_| "no window manager".into()));
        desktop
    }

    /// A file in the home folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Makes `command` run on this desktop.
    pub fn command(&self, mut command: Command) -> Command {
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command.envs(
            ["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"].map(|name| (name, self.home.path())),
        );
        command
    }

    /// The visualizer, with arguments that are separated by spaces.
    pub fn visualizer(&self, arguments: &str) -> Command {
        let mut command = self.command(program("queens-viz"));
        command.args(arguments.split_whitespace());
        command
    }

    /// Opens the visualizer, and waits until it has drawn itself.
    pub fn open(&self, arguments: &str) -> Window<'_> {
        self.open_with(&mut self.visualizer(arguments))
    }

    /// Like [`Self::open`], for any command that starts a visualizer.
    pub fn open_with(&self, command: &mut Command) -> Window<'_> {
        let _ = fs::remove_file(self.path("probe.json"));
        let start = Instant::now();
        let process = Process::start(command.env("QUEENS_PROBE", self.path("probe.json")));
        let mut window = Window {
            desktop: self,
            process,
            id: String::new(),
            time_to_first_frame: Duration::ZERO,
        };
        // The third frame is the first with the board on it.
        window.until(|state| state["frames"].as_u64() > Some(3));
        window.time_to_first_frame = start.elapsed();
        window.until(|state| state["at-rest"] == true && state["targets"]["export"].is_array());
        window.id = self.window_named("^queens( - Wine desktop)?$");
        self.tool("xdotool", &["windowactivate", "--sync", &window.id]);
        window
    }

    /// Waits for a window whose title or class matches `pattern`, and returns its id.
    pub fn window_named(&self, pattern: &str) -> String {
        let mut search = self.command(Command::new("xdotool"));
        let flags = "search --onlyvisible --limit 1 --name --class".split(' ');
        search.env("LC_ALL", "C.UTF-8").args(flags).arg(pattern);
        wait_for(pattern, || run(&mut search).out.lines().next().map(String::from))
    }

    /// Saves a window as the X server has it.
    pub fn photograph(&self, window: &str, path: &Path) -> Picture {
        self.tool("import", &["-silent", "-window", window, &format!("PNG24:{}", path.display())]);
        Picture::load(path)
    }

    /// Runs a program on this desktop, and returns what it prints.
    pub fn tool(&self, name: &str, arguments: &[&str]) -> String {
        output_of(self.command(Command::new(name)).env("LC_ALL", "C.UTF-8").args(arguments))
            .trim_end()
            .into()
    }
}

/// Waits until `ready` succeeds. Its error says how things stand meanwhile.
#[track_caller]
pub fn wait<T>(mut ready: impl FnMut() -> Result<T, String>) -> T {
    let start = Instant::now();
    loop {
        match ready() {
            Ok(value) => return value,
            Err(now) => assert!(start.elapsed() < PATIENCE, "gave up waiting: {now}"),
        }
        thread::sleep(Duration::from_millis(15));
    }
}

#[track_caller]
pub fn wait_for<T>(what: &str, mut ready: impl FnMut() -> Option<T>) -> T {
    wait(|| ready().ok_or(format!("for {what}")))
}

/// The running visualizer. It is driven only by real input; its probe is only read.
pub struct Window<'a> {
    desktop: &'a Desktop,
    process: Process,
    id: String,
    /// From the start of the program.
    pub time_to_first_frame: Duration,
}

impl Window<'_> {
    /// What the visualizer last reported.
    pub fn state(&self) -> Value {
        let report = fs::read(self.desktop.path("probe.json")).unwrap_or_default();
        serde_json::from_slice(&report).unwrap_or_default()
    }

    #[track_caller]
    pub fn until(&self, accept: impl Fn(&Value) -> bool) -> Value {
        wait(|| {
            let state = self.state();
            if accept(&state) { Ok(state) } else { Err(state.to_string()) }
        })
    }

    /// Waits until the state has `value` at `path`, such as `settings/lang`.
    #[track_caller]
    pub fn expect(&self, path: &str, value: impl Into<Value>) {
        let (value, pointer) = (value.into(), format!("/{path}"));
        self.until(|state| state.pointer(&pointer) == Some(&value));
    }

    /// Waits until the visualizer has stopped drawing.
    #[track_caller]
    pub fn settle(&self) {
        let is_still = || {
            let before = self.state();
            thread::sleep(Duration::from_millis(200));
            let is_still = before["at-rest"] == true && self.state()["frames"] == before["frames"];
            is_still.then_some(()).ok_or(before.to_string())
        };
        wait(is_still);
    }

    /// Sends input with xdotool; its arguments are separated by spaces.
    pub fn input(&self, arguments: &str) {
        self.desktop.tool("xdotool", &arguments.split_whitespace().collect::<Vec<_>>());
    }

    /// Presses keys, named as xdotool names them.
    pub fn keys(&self, keys: &str) {
        self.input(&format!("key {keys}"));
    }

    /// The `[left, top, width, height]` of a control.
    #[track_caller]
    pub fn rect(&self, name: &str) -> [f64; 4] {
        let state = self.until(|state| state["targets"][name].is_array());
        serde_json::from_value(state["targets"][name].clone()).expect("four numbers")
    }

    /// Moves the pointer to a place in a control, given as fractions of its size.
    #[track_caller]
    pub fn point(&self, name: &str, (across, down): (f64, f64)) {
        let [left, top, width, height] = self.rect(name);
        let (x, y) = (left + across * width, top + down * height);
        self.input(&format!("mousemove --window {} {x:.0} {y:.0}", self.id));
    }

    #[track_caller]
    pub fn click_at(&self, name: &str, place: (f64, f64)) {
        self.point(name, place);
        self.input("click 1");
        // egui sees one click in a frame, and a loaded machine's frames are long.
        self.let_frames_pass();
    }

    #[track_caller]
    pub fn click(&self, name: &str) {
        self.click_at(name, (0.5, 0.5));
    }

    /// Moves the pointer to the middle of a square of a board of size `n`, counted from 1.
    #[track_caller]
    pub fn point_at_square(&self, n: u8, row: u8, col: u8) {
        let middle = |number| (f64::from(number) - 0.5) / f64::from(n);
        self.point("squares", (middle(col), middle(row)));
    }

    #[track_caller]
    pub fn expect_in_link(&self, part: &str) {
        self.until(|state| state["link"].as_str().is_some_and(|link| link.contains(part)));
    }

    /// Waits for a few frames, or until there are no more.
    #[track_caller]
    pub fn let_frames_pass(&self) {
        thread::sleep(Duration::from_millis(200));
        let frames = self.state()["frames"].as_u64().unwrap_or(0);
        self.until(|state| state["at-rest"] == true || state["frames"].as_u64() > Some(frames + 3));
    }

    #[track_caller]
    pub fn choose(&self, menu: &str, entry: &str) {
        self.click(menu);
        // A menu is measured out of place before it is shown.
        self.rect(entry);
        self.let_frames_pass();
        self.click(entry);
    }

    /// The window as the X server has it, once it is at rest.
    #[track_caller]
    pub fn picture(&self) -> Picture {
        self.settle();
        self.desktop.photograph(&self.id, &self.desktop.path("window.png"))
    }

    pub fn title(&self) -> String {
        self.desktop.tool("xdotool", &["getwindowname", &self.id])
    }

    pub fn is_open(&mut self) -> bool {
        matches!(self.process.0.try_wait(), Ok(None))
    }
}
