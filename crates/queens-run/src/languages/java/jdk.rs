//! Finds a JDK that works, and compiles our helpers with it, once.

use crate::failure::Failure;
use crate::language::ProgramLanguage;
use crate::runner::search::Search;
use crate::runner::start::{Ran, Role};
use crate::runner::tool::Tool;
use crate::runner::workspace::Workspace;
use std::env::consts::EXE_SUFFIX;
use std::path::Path;

/// Their package is `queens$`, since a variable of hers called `queens` would hide any plainer name.
const HELPERS: [(&str, &str); 4] = [
    helper!("Compile.java"),
    helper!("Recorder.java"),
    helper!("Start.java"),
    helper!("Values.java"),
];
/// For a quick start, and the same words everywhere.
const FLAGS: &str = "-XX:+UseSerialGC -XX:-UsePerfData -Xshare:auto -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 \
    -Dsun.stdout.encoding=UTF-8 -Duser.language=en -Djava.awt.headless=true";
/// The compiler ends before a second optimiser would pay.
const BRIEFLY: [&str; 2] = ["-XX:TieredStopAtLevel=1", "-Xmn96m"];

#[derive(Clone)]
pub struct Jdk {
    java: Tool,
    /// The names and the bytes of our helpers' classes.
    classes: Vec<(String, Vec<u8>)>,
}

impl Jdk {
    /// Its helpers are then in that workspace.
    pub fn find(workspace: &Workspace) -> Result<Self, Failure> {
        static SEARCH: Search<Jdk> = Search::new();
        let none = Failure::NoTool(ProgramLanguage::Java, "javac");
        let jdk = SEARCH.first_working(workspace, &["javac"], none, Self::try_out)?;
        jdk.classes.iter().try_for_each(|(name, bytes)| {
            workspace.write(&format!("tools/queens$/{name}"), bytes)
        })?;
        Ok(jdk)
    }

    /// What is on the PATH may be a link, or macOS's stand-in.
    fn try_out(workspace: &Workspace, stand_in: Tool) -> Result<Self, Failure> {
        let asked = workspace.run_tool(
            Role::Trusted,
            &stand_in,
            &["-J-XshowSettings:properties", "-J-version"],
        )?;
        let setting = |name: &str| {
            asked
                .errors
                .lines()
                .find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
        };
        let version =
            setting("java.specification.version").and_then(|version| version.parse::<u32>().ok());
        let home = setting("java.home").filter(|_| version >= Some(11));
        let home = Path::new(home.ok_or(Failure::ToolFails(stand_in.name(), "JDK 11+".into()))?);
        let mut java = Tool::at(home.join(format!("bin/java{EXE_SUFFIX}")));
        java.readable.push(home.into());
        java.reserves_memory = true;

        let mut jdk = Self { java, classes: Vec::new() };
        workspace.empty("build")?;
        HELPERS
            .iter()
            .try_for_each(|(name, text)| workspace.write(&format!("build/{name}"), text))?;
        let javac = [
            "-m",
            "jdk.compiler/com.sun.tools.javac.Main",
            "-encoding",
            "UTF-8",
            "-proc:none",
            "-XDstringConcat=inline",
            "-d",
            ".",
        ];
        let ran =
            jdk.run_compiler(workspace, &[&javac[..], &HELPERS.map(|(name, _)| name)].concat())?;
        let made =
            workspace.folder.path("build/queens$").read_dir().into_iter().flatten().flatten();
        let names = made.map(|file| file.file_name().to_string_lossy().into_owned());
        jdk.classes = names
            .map(|name| (name.clone(), workspace.bytes(&format!("build/queens$/{name}"), 1 << 20)))
            .collect();
        ran.succeeded().then_some(jdk).ok_or(Failure::ToolFails(stand_in.name(), ran.complaint()))
    }

    pub fn run_compiler(&self, workspace: &Workspace, arguments: &[&str]) -> Result<Ran, Failure> {
        self.run(workspace, Role::Compiler, &[&BRIEFLY, arguments].concat())
    }

    pub fn run(
        &self,
        workspace: &Workspace,
        role: Role,
        arguments: &[&str],
    ) -> Result<Ran, Failure> {
        // The rest of her memory is for the machine itself.
        let heap =
            if let Role::Program(_) = role { workspace.settings.memory / 2 } else { 256 << 20 };
        let own = [
            format!("-Xmx{}m", heap >> 20),
            format!("-Djava.io.tmpdir={}", workspace.path("home")),
        ];
        let flags =
            FLAGS.split(' ').chain(own.iter().map(String::as_str)).chain(arguments.iter().copied());
        workspace.run_tool(role, &self.java, &Vec::from_iter(flags))
    }
}
