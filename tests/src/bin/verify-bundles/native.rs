//! The Linux bundle, and the Windows one under Wine.

use queens_tests::{Desktop, Window, output_of, queens, run};
use serde_json::json;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Rust's library asks Windows for random numbers through a DLL that Wine 8 lacks.
const RANDOM_NUMBERS: &str = "
    unsigned char __stdcall SystemFunction036(void *, unsigned long);
    __declspec(dllexport) int __stdcall ProcessPrng(void *to, unsigned long long length) {
        return SystemFunction036(to, length);
    }";

/// Windows' own, besides those named `api-ms-win-*`.
const SYSTEM_DLLS: &str = "advapi32 bcrypt bcryptprimitives combase comctl32 dcomp dwmapi dxgi gdi32 imm32 kernel32 \
    msvcrt ntdll ole32 oleaut32 opengl32 pdh powrprof propsys psapi rpcrt4 setupapi shell32 shlwapi uiautomationcore user32 userenv uxtheme ws2_32";

pub fn verify_linux(desktop: &Desktop, bundle: &Path, screenshot: impl Fn(&str) -> PathBuf) {
    let program = |name: &str| {
        let mut command = desktop.command(Command::new(bundle.join(name)));
        command.current_dir("/");
        command
    };
    use_command_line(desktop, || program("queens"));
    add_own_styles(bundle);
    use_window(&desktop.open_with(&mut program("queens-viz")), &screenshot("window"));

    let headers = output_of(
        Command::new("objdump")
            .arg("-p")
            .args(["queens", "queens-viz"].map(|name| bundle.join(name))),
    );
    let minor = headers
        .split("GLIBC_2.")
        .filter_map(|rest| rest.split(['.', '\n']).next()?.parse::<u32>().ok())
        .max();
    println!("needs glibc 2.{}", minor.expect("the programs use glibc"));
}

pub fn verify_windows(desktop: &Desktop, bundle: &Path, screenshot: impl Fn(&str) -> PathBuf) {
    for (name, subsystem) in [("queens.exe", "Windows CUI"), ("queens-viz.exe", "Windows GUI")] {
        let headers = output_of(Command::new("objdump").arg("-p").arg(bundle.join(name)));
        assert!(headers.contains(subsystem), "{name} is not a {subsystem} program");
        for dll in headers.lines().filter_map(|line| line.trim().strip_prefix("DLL Name: ")) {
            let dll = dll.to_lowercase().replace(".dll", "");
            assert!(
                dll.starts_with("api-ms-win-") || SYSTEM_DLLS.split(' ').any(|own| own == dll),
                "{name} needs {dll}"
            );
        }
        // Resource type 14 is a group of icons.
        assert_eq!(
            headers.contains("ID: 0x00000e"),
            name == "queens-viz.exe",
            "the icon of {name}"
        );
    }

    let in_wine = |program: &str| {
        let mut command = desktop.command(Command::new(program));
        command
            .current_dir(desktop.path(""))
            .env("WINEPREFIX", desktop.path("wine"))
            .env("LC_ALL", "C.UTF-8");
        // Nothing is to be downloaded, and DirectX 12 cannot compile its shaders under Wine.
        command.envs([
            ("WINEDEBUG", "-all"),
            ("WINEDLLOVERRIDES", "mscoree=;mshtml="),
            ("WGPU_BACKEND", "vulkan"),
        ]);
        command
    };
    output_of(in_wine("wine").args(["wineboot", "--init"]));
    let dll = desktop.path("wine/drive_c/windows/system32/bcryptprimitives.dll");
    if !dll.exists() {
        fs::write(desktop.path("random.c"), RANDOM_NUMBERS).expect("a temporary file");
        output_of(
            in_wine("x86_64-w64-mingw32-gcc")
                .args(["-shared", "random.c", "-ladvapi32", "-o"])
                .arg(dll),
        );
    }
    let cli = bundle.join("queens.exe");
    use_command_line(desktop, || {
        let mut command = in_wine("wine");
        command.arg(&cli);
        command
    });
    // `script` gives the program a console, where a pipe would only pass its bytes on.
    let trace = "wine \"$CLI\" trace --steps 1 --lang zh-TW";
    let console = output_of(in_wine("script").args(["-qec", trace, "/dev/null"]).env("CLI", &cli));
    assert!(console.contains('欄') && console.contains('試'), "{console:?}");

    // Without a virtual desktop, winit cannot read Xvfb's video mode.
    let visualizer = |arguments: &[&str]| {
        let mut command = in_wine("wine");
        command
            .args(["explorer", "/desktop=queens,1280x800"])
            .arg(bundle.join("queens-viz.exe"))
            .args(arguments);
        command
    };
    add_own_styles(bundle);
    let window = desktop.open_with(&mut visualizer(&["--window", "1272x760"]));
    use_window(&window, &screenshot("window"));
    run(in_wine("wineserver").arg("--kill"));
    drop(window);

    let mut refused = in_wine("wine")
        .arg(bundle.join("queens-viz.exe"))
        .args(["--size", "33"])
        .spawn()
        .expect("Wine");
    let message_box = desktop.window_named("^Queens$");
    desktop.photograph(&message_box, &screenshot("message-box"));
    desktop.tool("xdotool", &["windowactivate", "--sync", &message_box, "key", "Return"]);
    assert_eq!(refused.wait().expect("an exit status").code(), Some(2));
    run(in_wine("wineserver").arg("--kill"));
}

/// It must agree with the build that the tests have checked.
fn use_command_line(desktop: &Desktop, program: impl Fn() -> Command) {
    let printed = |arguments: &str| {
        output_of(program().args(arguments.split(' ')).current_dir(desktop.path("")))
    };
    for arguments in ["solve", "count 15", "count 14 --shard 2/3", "one 1000 --seed 7"] {
        assert_eq!(printed(arguments), output_of(&mut queens(arguments)), "{arguments}");
    }
    fs::write(desktop.path("作業.txt"), printed("solve 6")).expect("a temporary file");
    assert!(printed("check --all --lang en 作業.txt").contains("(4 in all)"));
    printed("render 4 --lang zh-TW -o 搜尋.gif");
    printed("worksheet --lang zh-TW -o 學習單.pdf");
    for (name, start) in [("搜尋.gif", "GIF89a"), ("學習單-key.pdf", "%PDF")] {
        let written = fs::read(desktop.path(name));
        assert!(written.is_ok_and(|it| it.starts_with(start.as_bytes())), "{name}");
    }
}

/// One good piece set beside the program, and one that is broken.
fn add_own_styles(bundle: &Path) {
    for (set, files) in
        [("我的棋子", &["queen.svg", "trial.svg", "clash.svg"][..]), ("unfinished", &["queen.svg"])]
    {
        fs::create_dir(bundle.join(set)).expect("a new folder");
        for file in files {
            fs::copy(
                bundle.join("assets/styles/pieces/crown").join(file),
                bundle.join(set).join(file),
            )
            .expect("a drawing");
        }
    }
}

fn use_window(window: &Window, screenshot: &Path) {
    println!("first frame after {:.1} s", window.time_to_first_frame.as_secs_f32());
    window.expect("notices", json!(["style-missing"]));
    window.keys("p p p p p a space");
    window.expect("solutions", 92);
    window.keys("shift+Left m m 3 l");
    window.expect("settings/pieces", "我的棋子");
    window.expect("settings/lang", "zh-TW");
    let solved = window.picture();
    solved.save(screenshot);
    window.keys("Home");
    window.expect("step", 0);
    assert!(
        window.picture().difference(&solved, window.rect("squares")) > 0.03,
        "the queens are drawn"
    );
}
