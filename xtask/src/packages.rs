//! System packages: installs the missing ones, or names them exactly.

use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::io::{IsTerminal, stdin};
use std::thread;
use xshell::{Shell, cmd};

/// A Debian package, and a program or library that shows that it, or its like, is present.
pub type Package = (&'static str, Sign);

#[derive(Clone, Copy)]
pub enum Sign {
    Program(&'static str),
    Library(&'static str),
    /// Any one of these files, or a folder with something in it.
    Path(&'static [&'static str]),
}

use Sign::{Library, Path, Program};

pub const WINDOW: &[Package] = &[
    ("libvulkan1", Library("libvulkan.so.1")),
    ("mesa-vulkan-drivers", Path(&["/usr/share/vulkan/icd.d", "/etc/vulkan/icd.d"])),
    ("libxkbcommon-x11-0", Library("libxkbcommon-x11.so.0")),
    ("libx11-xcb1", Library("libX11-xcb.so.1")),
    ("libxcursor1", Library("libXcursor.so.1")),
    ("libxi6", Library("libXi.so.6")),
    ("libxrandr2", Library("libXrandr.so.2")),
];

/// A screen with no monitor, and the means to drive and photograph a window on it.
pub const DESKTOP: &[Package] = &[
    ("mesa-vulkan-drivers", Library("libvulkan_lvp.so")),
    ("xvfb", Program("Xvfb")),
    ("xdotool", Program("xdotool")),
    ("xclip", Program("xclip")),
    ("openbox", Program("openbox")),
    ("imagemagick", Program("import")),
    ("x11-xserver-utils", Program("xrandr")),
    ("x11-xkb-utils", Program("setxkbmap")),
    ("libegl1", Library("libEGL.so.1")),
    ("libegl-mesa0", Library("libEGL_mesa.so.0")),
];

/// What compiles and records the listings and students' programs.
pub const LISTINGS: &[Package] = &[
    ("fp-compiler", Program("fpc")),
    ("gcc", Program("gcc")),
    ("g++", Program("g++")),
    ("nodejs", Program("node")),
    ("default-jdk-headless", Program("javac")),
    ("python3", Program("python3")),
    ("python3-numpy", Path(&["/usr/lib/python3/dist-packages/numpy"])),
];

/// Programs that read our output back.
pub const READERS: &[Package] = &[
    ("bsdutils", Program("script")),
    ("util-linux", Program("setpriv")),
    ("poppler-utils", Program("pdftotext")),
    ("librsvg2-bin", Program("rsvg-convert")),
    ("graphviz", Program("dot")),
    ("groff-base", Program("groff")),
    ("texlive-latex-base", Program("pdflatex")),
    ("texlive-pictures", Path(&["/usr/share/texlive/texmf-dist/tex/latex/pgf"])),
];

/// What links and runs programs for another processor.
pub const ARM: &[Package] = &[
    ("gcc-aarch64-linux-gnu", Program("aarch64-linux-gnu-gcc")),
    ("libc6-dev-arm64-cross", Path(&["/usr/aarch64-linux-gnu/lib/crt1.o"])),
    ("qemu-user", Program("qemu-aarch64")),
];

/// What compiles the parsers for the page.
pub const WEB_C: &[Package] = &[("clang", Program("clang")), ("llvm", Program("llvm-ar"))];

pub const REGULAR_FONTS: &str = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc";
pub const MATH_FONT: &str = "/usr/share/fonts/truetype/noto/NotoSansMath-Regular.ttf";
pub const FONTS: &[Package] =
    &[("fonts-noto-cjk", Path(&[REGULAR_FONTS])), ("fonts-noto-core", Path(&[MATH_FONT]))];

/// What opening a bundle takes: any bundle, the one for Windows, and the page.
pub const BUNDLE: &[Package] = &[("unzip", Program("unzip")), ("binutils", Program("objdump"))];
pub const WINE: &[Package] =
    &[("wine", Program("wine")), ("wine64", Program("wine")), ("bsdutils", Program("script"))];
pub const BROWSER: &[Package] = &[("chromium", Program("chromium"))];

/// Makes sure that `packages` are present.
pub fn ensure(sh: &Shell, packages: &[Package]) -> Result<()> {
    ensure_during(sh, packages, || Ok(()))
}

/// The same while `work` runs, which must not need them.
pub fn ensure_during(
    sh: &Shell,
    packages: &[Package],
    work: impl FnOnce() -> Result<()>,
) -> Result<()> {
    // Elsewhere a window needs no packages, and a task names the tool it lacks when it fails.
    let missing = packages.iter().filter(|it| cfg!(target_os = "linux") && !is_present(sh, it.1));
    let missing = Vec::from_iter(BTreeSet::from_iter(missing.map(|(name, _)| *name)));
    if missing.is_empty() {
        return work();
    }
    let list = missing.join(" ");
    ensure!(
        has_program("apt-get"),
        "install your system's equivalents of these Debian packages, then try again: {list}"
    );
    eprintln!("xtask: installing {list}");
    let advice = || format!("could not install packages; as root, run `apt-get install {list}`");
    let as_root: &[&str] = match cmd!(sh, "id -u").read()?.as_str() {
        "0" => &[],
        _ if stdin().is_terminal() => &["sudo"],
        _ => &["sudo", "--non-interactive"],
    };
    // Asks for the password now, before the compiler's output can bury the question.
    cmd!(sh, "env {as_root...} true").quiet().run().with_context(advice)?;
    thread::scope(|scope| {
        let installing = scope.spawn(|| install(as_root, &missing));
        work()?;
        installing.join().expect("installing does not panic").with_context(advice)
    })
}

fn install(as_root: &[&str], packages: &[&str]) -> Result<()> {
    let (sh, apt) = (Shell::new()?, ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]);
    // One unreachable source fails the update; the install says whether that mattered.
    cmd!(sh, "env {as_root...} {apt...} update").ignore_status().run()?;
    Ok(cmd!(sh, "env {as_root...} {apt...} install -y --no-install-recommends {packages...}")
        .run()?)
}

fn is_present(sh: &Shell, sign: Sign) -> bool {
    match sign {
        Program(name) => has_program(name),
        Library(name) => {
            cmd!(sh, "/sbin/ldconfig -p").quiet().read().is_ok_and(|known| known.contains(name))
        }
        Path(paths) => paths.iter().map(std::path::Path::new).any(|path| {
            path.is_file() || path.read_dir().is_ok_and(|mut entries| entries.next().is_some())
        }),
    }
}

pub fn has_program(name: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
    std::env::split_paths(&path).any(|folder| folder.join(&file).is_file())
}
