//! Finds a JDK that works, and compiles our helpers with it, once.

use crate::failure::Failure;
use crate::language::ProgramLanguage;
use crate::runner::search::Search;
use crate::runner::start::{Ran, Role};
use crate::runner::tool::Tool;
use crate::runner::workspace::Workspace;
use crate::trial::Trial;
use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

/// Their package is `queens$`, since a variable of hers called `queens` would hide any plainer name.
const HELPERS: [(&str, &str); 6] = [
    helper!("Screen.java"),
    helper!("Compile.java"),
    helper!("Recorder.java"),
    helper!("Given.java"),
    helper!("Start.java"),
    helper!("Values.java"),
];
/// For a quick start, and the same words everywhere.
const FLAGS: &str = "-XX:-UsePerfData -Xshare:auto -Xlog:disable -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 \
    -Dsun.stdout.encoding=UTF-8 -Duser.language=en -Djava.awt.headless=true";
/// The compiler ends before a second optimiser would pay.
const FOR_THE_COMPILER: &str = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xmn96m -Xmx256m";
/// Only this collector starts from the JDK's ready-made objects, which saves a third of a short run.
const FOR_HER_PROGRAM: &str = "-XX:+UseG1GC -XX:ParallelGCThreads=1 -Xms16m";
/// An archive of the compiler's classes saves a quarter of each compilation, and takes two to make.
const COMPILED_BEFORE_ARCHIVING: usize = 8;

#[derive(Clone)]
pub struct Jdk {
    java: Tool,
    /// The names and the bytes of our helpers' classes.
    classes: Vec<(String, Vec<u8>)>,
    compiled: Arc<AtomicUsize>,
    /// Empty where it cannot be made, as before version 13.
    archive: Arc<OnceLock<Vec<u8>>>,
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

        let mut jdk =
            Self { java, classes: Vec::new(), compiled: Arc::default(), archive: Arc::default() };
        let ran = jdk.compile_helpers(workspace, &[])?;
        let made =
            workspace.folder.path("build/queens$").read_dir().into_iter().flatten().flatten();
        let names = made.map(|file| file.file_name().to_string_lossy().into_owned());
        jdk.classes = names
            .map(|name| (name.clone(), workspace.bytes(&format!("build/queens$/{name}"), 1 << 20)))
            .collect();
        ran.succeeded().then_some(jdk).ok_or(Failure::ToolFails(stand_in.name(), ran.complaint()))
    }

    fn compile_helpers(&self, workspace: &Workspace, flags: &[&str]) -> Result<Ran, Failure> {
        workspace.empty("build")?;
        HELPERS
            .iter()
            .try_for_each(|(name, text)| workspace.write(&format!("build/{name}"), text))?;
        let javac = "-m jdk.compiler/com.sun.tools.javac.Main -encoding UTF-8 -proc:none -XDstringConcat=inline -d .";
        let arguments =
            [flags, &Vec::from_iter(javac.split(' ')), &HELPERS.map(|(name, _)| name)].concat();
        self.run(workspace, Role::Compiler, FOR_THE_COMPILER, &arguments)
    }

    /// Everybody's compiler loads it, so it is made where there is nothing of anybody's.
    fn make_archive(&self, beside: &Workspace) -> Result<Vec<u8>, Failure> {
        let workspace = Workspace::new(&[], beside.settings, beside.stop)?;
        let ran = self.compile_helpers(&workspace, &["-XX:ArchiveClassesAtExit=compiler.jsa"])?;
        Ok(if ran.succeeded() {
            workspace.bytes("build/compiler.jsa", 64 << 20)
        } else {
            Vec::new()
        })
    }

    pub fn run_compiler(&self, workspace: &Workspace, arguments: &[&str]) -> Result<Ran, Failure> {
        let is_worth_it =
            self.compiled.fetch_add(1, Ordering::Relaxed) >= COMPILED_BEFORE_ARCHIVING;
        let archive = is_worth_it
            .then(|| self.archive.get_or_init(|| self.make_archive(workspace).unwrap_or_default()));
        let archive = archive.filter(|bytes| !bytes.is_empty());
        archive.map(|bytes| workspace.write("tools/compiler.jsa", bytes)).transpose()?;
        let flag = archive
            .map(|_| format!("-XX:SharedArchiveFile={}", workspace.path("tools/compiler.jsa")));
        self.run(
            workspace,
            Role::Compiler,
            FOR_THE_COMPILER,
            &[flag.as_deref().as_slice(), arguments].concat(),
        )
    }

    pub fn run_program(
        &self,
        workspace: &Workspace,
        trial: &Trial,
        arguments: &[&str],
    ) -> Result<Ran, Failure> {
        // The rest of her memory is for the machine itself.
        let heap = format!("-Xmx{}m", workspace.settings.memory >> 21);
        self.run(workspace, Role::Program(trial), FOR_HER_PROGRAM, &[&[&*heap], arguments].concat())
    }

    fn run(
        &self,
        workspace: &Workspace,
        role: Role,
        own: &str,
        arguments: &[&str],
    ) -> Result<Ran, Failure> {
        let temporary = format!("-Djava.io.tmpdir={}", workspace.path("home"));
        let flags = FLAGS
            .split(' ')
            .chain(own.split(' '))
            .chain([&*temporary])
            .chain(arguments.iter().copied());
        workspace.run_tool(role, &self.java, &Vec::from_iter(flags))
    }
}
