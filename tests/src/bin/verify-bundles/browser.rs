//! Drives a real Chromium through its DevTools protocol, over a pair of pipes.

use base64::prelude::{BASE64_STANDARD, Engine};
use queens_tests::{Desktop, Picture, output_of, wait, wait_for};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

pub struct Browser {
    process: Child,
    replies: BufReader<ChildStdout>,
    last_id: u64,
    session: Option<String>,
    /// The address of each request that the page has made.
    pub requests: Vec<String>,
    /// The input element whose file dialog is open.
    file_input: Option<Value>,
}

impl Browser {
    pub fn start(desktop: &Desktop, flags: &str) -> Self {
        let is_root = output_of(Command::new("id").arg("-u")).trim() == "0";
        let mut command = desktop.command(Command::new("sh"));
        command.args(["-c", "exec chromium \"$@\" 3<&0 4>&1 >/dev/null 2>&1", "chromium"]);
        let usual = "--headless --remote-debugging-pipe --use-angle=swiftshader --enable-unsafe-swiftshader \
            --no-first-run --disable-background-networking --disable-component-update --disable-sync --disable-quic";
        command
            .args(usual.split(' ').chain(flags.split_whitespace()))
            .args(is_root.then_some("--no-sandbox"));
        command
            .arg(format!("--user-data-dir={}", desktop.path("chromium").display()))
            .arg("about:blank");
        let mut process =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("a shell");
        let replies = BufReader::new(process.stdout.take().expect("piped"));

        let mut browser = Self {
            process,
            replies,
            last_id: 0,
            session: None,
            requests: Vec::new(),
            file_input: None,
        };
        browser.call(
            "Browser.grantPermissions",
            json!({"permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"]}),
        );
        let page = browser.call("Target.createTarget", json!({"url": "about:blank"}));
        let attached = browser
            .call("Target.attachToTarget", json!({"targetId": page["targetId"], "flatten": true}));
        browser.session = attached["sessionId"].as_str().map(String::from);
        browser.call("Network.enable", json!({}));
        browser.call("Page.enable", json!({}));
        browser.call("Emulation.setFocusEmulationEnabled", json!({"enabled": true}));
        browser.before_each_page("globalThis.queensProbe = 'null'");
        browser.resize(1280, 720, 1.0);
        browser
    }

    fn try_call(&mut self, method: &str, params: Value) -> Value {
        self.last_id += 1;
        let mut call = json!({"id": self.last_id, "method": method, "params": params});
        if let Some(session) = &self.session {
            call["sessionId"] = session.as_str().into();
        }
        write!(self.process.stdin.as_mut().expect("piped"), "{call}\0")
            .expect("Chromium is running");
        loop {
            let mut bytes = Vec::new();
            self.replies.read_until(0, &mut bytes).expect("Chromium is running");
            bytes.pop();
            let reply: Value = serde_json::from_slice(&bytes).expect("Chromium answers");
            if reply["id"] == self.last_id {
                return reply;
            }
            if reply["method"] == "Page.fileChooserOpened" {
                self.file_input = Some(reply["params"]["backendNodeId"].clone());
            }
            if reply["method"] == "Network.requestWillBeSent" {
                self.requests.extend(reply["params"]["request"]["url"].as_str().map(String::from));
            }
        }
    }

    #[track_caller]
    pub fn call(&mut self, method: &str, params: Value) -> Value {
        let mut reply = self.try_call(method, params);
        assert!(reply["error"].is_null(), "{method}: {reply}");
        reply["result"].take()
    }

    /// The value of a JavaScript expression, or null while a page is loading.
    pub fn evaluate(&mut self, expression: &str) -> Value {
        let params = json!({"expression": expression, "returnByValue": true, "awaitPromise": true});
        self.try_call("Runtime.evaluate", params)["result"]["result"]["value"].take()
    }

    pub fn open(&mut self, address: &str) {
        self.evaluate("globalThis.queensProbe = 'null'");
        self.call("Page.navigate", json!({"url": address}));
    }

    pub fn before_each_page(&mut self, source: &str) {
        self.call("Page.addScriptToEvaluateOnNewDocument", json!({"source": source}));
    }

    #[track_caller]
    pub fn expect(&mut self, expression: &str) {
        wait_for(expression, || (self.evaluate(expression) == true).then_some(()));
    }

    pub fn resize(&mut self, width: u32, height: u32, density: f64) {
        let metrics = json!({"width": width, "height": height, "deviceScaleFactor": density, "mobile": false});
        self.call("Emulation.setDeviceMetricsOverride", metrics);
    }

    #[track_caller]
    pub fn until(&mut self, accept: impl Fn(&Value) -> bool) -> Value {
        wait(|| {
            let state = self.evaluate("JSON.parse(queensProbe)");
            if accept(&state) { Ok(state) } else { Err(format!("{state} {}", self.visible_text())) }
        })
    }

    pub fn visible_text(&mut self) -> String {
        self.evaluate("document.body.innerText").as_str().unwrap_or_default().into()
    }

    fn let_frames_pass(&mut self) {
        self.evaluate(
            "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))",
        );
    }

    /// The middle of a control, once the program is at rest.
    fn middle(&mut self, name: &str) -> Value {
        // Input that is on its way takes a frame to wake the program.
        self.let_frames_pass();
        let state =
            self.until(|state| state["at-rest"] == true && state["targets"][name].is_array());
        let density = self.evaluate("devicePixelRatio").as_f64().expect("a number");
        let [left, top, width, height]: [f64; 4] =
            serde_json::from_value(state["targets"][name].clone()).expect("a rectangle");
        json!({"x": (left + width / 2.0) / density, "y": (top + height / 2.0) / density})
    }

    pub fn click(&mut self, name: &str) {
        let at = self.middle(name);
        for (kind, button) in
            [("mouseMoved", "none"), ("mousePressed", "left"), ("mouseReleased", "left")]
        {
            self.call("Input.dispatchMouseEvent", json!({"type": kind, "x": at["x"], "y": at["y"], "button": button, "clickCount": 1}));
        }
    }

    fn touch(&mut self, kind: &str, fingers: &[Value]) {
        self.call("Input.dispatchTouchEvent", json!({"type": kind, "touchPoints": fingers}));
    }

    pub fn tap(&mut self, name: &str) {
        let at = self.middle(name);
        self.touch("touchStart", &[at]);
        self.touch("touchEnd", &[]);
    }

    /// Drags a finger from the middle of a control, by that many pixels.
    pub fn swipe(&mut self, name: &str, (across, down): (f64, f64)) {
        let start = self.middle(name);
        for (kind, part) in [("touchStart", 0.0), ("touchMove", 0.5), ("touchMove", 1.0)] {
            let along =
                |axis: &str, distance: f64| start[axis].as_f64().unwrap_or(0.0) + part * distance;
            let frames = self.until(|_| true)["frames"].as_u64();
            self.touch(kind, &[json!({"x": along("x", across), "y": along("y", down)})]);
            self.until(|state| state["frames"].as_u64() > frames.map(|frames| frames + 1));
        }
        self.touch("touchEnd", &[]);
    }

    /// Presses a key, given its `key` and its `code`.
    pub fn press(&mut self, key: &str, code: &str) {
        for kind in ["keyDown", "keyUp"] {
            self.call("Input.dispatchKeyEvent", json!({"type": kind, "key": key, "code": code}));
        }
    }

    /// Keys that a text field acts on, with spaces between them and no frames: `Ctrl+End Shift+Tab a 1`.
    pub fn type_keys(&mut self, keys: &str) {
        let named = [
            ("Backspace", 8),
            ("Tab", 9),
            ("Enter", 13),
            ("End", 35),
            ("Home", 36),
            ("ArrowUp", 38),
        ];
        for name in keys.split(' ') {
            let key = name.rsplit('+').next().unwrap_or_default();
            let modifiers =
                2 * u8::from(name.contains("Ctrl+")) + 8 * u8::from(name.contains("Shift+"));
            let (number, text) = match named.iter().find(|it| it.0 == key) {
                Some((_, number)) => (*number, if key == "Enter" { "\r" } else { "" }),
                None => (key.to_uppercase().as_bytes()[0], if modifiers == 0 { key } else { "" }),
            };
            for (kind, text) in [("keyDown", text), ("keyUp", "")] {
                let event = json!({"type": kind, "key": key, "text": text, "windowsVirtualKeyCode": number, "modifiers": modifiers});
                self.call("Input.dispatchKeyEvent", event);
            }
        }
    }

    /// As an input method does: it shows what is being spelt, and then puts the text in its place.
    pub fn compose(&mut self, spelling: &str, text: &str) {
        self.call(
            "Input.imeSetComposition",
            json!({"text": spelling, "selectionStart": 1, "selectionEnd": 1}),
        );
        self.let_frames_pass();
        self.until(|state| state["at-rest"] == true);
        self.call("Input.insertText", json!({"text": text}));
    }

    /// Presses a letter with Ctrl, which goes down first as on a real keyboard.
    pub fn press_with_control(&mut self, letter: char) {
        let code = format!("Key{}", letter.to_ascii_uppercase());
        let (control, letter) = (("Control".into(), "ControlLeft"), (letter.to_string(), &*code));
        for (kind, (key, code), modifiers) in [
            ("keyDown", &control, 2),
            ("keyDown", &letter, 2),
            ("keyUp", &letter, 2),
            ("keyUp", &control, 0),
        ] {
            let event = json!({"type": kind, "key": key, "code": code, "modifiers": modifiers});
            self.call("Input.dispatchKeyEvent", event);
        }
    }

    /// Spreads two fingers from the middle of a control.
    pub fn pinch(&mut self, name: &str) {
        let at = self.middle(name);
        // `Input.synthesizePinchGesture` zooms no page in a headless Chromium.
        let finger = |id: u8, gap: f64| {
            let x = at["x"].as_f64().unwrap_or(0.0) + gap * (f64::from(id) - 0.5);
            json!({"id": id, "x": x, "y": at["y"]})
        };
        for step in 0..8 {
            let (kind, gap) =
                (if step == 0 { "touchStart" } else { "touchMove" }, 60.0 + 16.0 * f64::from(step));
            self.touch(kind, &[finger(0, gap), finger(1, gap)]);
            self.let_frames_pass();
        }
        self.touch("touchEnd", &[]);
    }

    /// What Chromium tells a screen reader: a line for each node, with its role and its name.
    pub fn accessibility_tree(&mut self) -> String {
        let tree = self.call("Accessibility.getFullAXTree", json!({}));
        let nodes = tree["nodes"].as_array().into_iter().flatten();
        let line = |node: &Value| format!("{} {}\n", node["role"]["value"], node["name"]["value"]);
        nodes.filter(|node| node["ignored"] != true).map(line).collect()
    }

    pub fn drop_file(&mut self, path: &Path) {
        for kind in ["dragEnter", "dragOver", "drop"] {
            let data = json!({"items": [], "files": [path], "dragOperationsMask": 1});
            self.call(
                "Input.dispatchDragEvent",
                json!({"type": kind, "x": 300, "y": 300, "data": data}),
            );
        }
    }

    /// Answers the file dialog, once the page has opened it.
    pub fn choose_file(&mut self, path: &Path) {
        let input = wait(|| {
            self.evaluate("0");
            self.file_input.take().ok_or("no file dialog".into())
        });
        self.call("DOM.setFileInputFiles", json!({"files": [path], "backendNodeId": input}));
    }

    pub fn photograph(&mut self, path: &Path) -> Picture {
        let shot = self.call("Page.captureScreenshot", json!({}));
        let png =
            BASE64_STANDARD.decode(shot["data"].as_str().unwrap_or_default()).expect("base64");
        std::fs::write(path, png).expect("a screenshot is saved");
        Picture::load(path)
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // Chromium ends, tidily, when its pipe closes.
        drop(self.process.stdin.take());
        let _ = self.process.wait();
    }
}
