//! Compiles a Java program, or a copy that records, and starts it.

use super::adapting::{adapted, is_in_call};
use super::copy::recording_copy;
use super::grammar::GRAMMAR;
use super::jdk::Jdk;
use super::screen::screened;
use crate::failure::Failure;
use crate::language::ProgramLanguage;
use crate::recording::{Ending, Facts, How};
use crate::runner::built::{self, COPY, CompileError, PLAIN};
use crate::runner::start::Ran;
use crate::runner::toolchain::Toolchain;
use crate::runner::workspace::{Workspace, safe};
use crate::screening::switched::{SWITCHED, Switched};
use crate::screening::variants::Screening;
use crate::syntax::grammar;
use crate::syntax::tree::is_among;
use crate::trial::Trial;
use serde::Deserialize;

/// javac's codes for what another library or a newer JDK might put right.
const MAY_BE_OURS: &str = "compiler.err.doesnt.exist compiler.err.feature.not.supported.in.source \
    compiler.err.feature.not.supported.in.source.plural compiler.err.preview.feature.disabled \
    compiler.err.preview.feature.disabled.plural \
    compiler.err.cant.access compiler.err.duplicate.class";

/// What `Compile.java` prints of an error.
#[derive(Default, Deserialize)]
struct Refusal {
    file: String,
    line: Option<u32>,
    position: usize,
    code: String,
    message: String,
    /// Whether what is not found is a class, or a method of another class.
    lacks_library: bool,
}

#[derive(Default)]
pub struct Java {
    /// The call that has been compiled with it.
    call: Option<String>,
    is_leetcode: bool,
    /// The file whose copy was last compiled, and whether that worked.
    copied: Option<(String, bool)>,
    switched: Switched,
}

/// Gives a file's name and its text, and takes its text in one build.
type Text<'a> = &'a dyn Fn(&str, &str) -> String;

/// Compiles her files into each of those folders, with one start of the compiler. Returns what that has said.
fn compile_into(
    workspace: &Workspace,
    trial: &Trial,
    builds: &[(&str, Text)],
) -> Result<Ran, Failure> {
    let jdk = Jdk::find(workspace)?;
    workspace.empty("build")?;
    let parts = workspace.others.iter().filter(|file| file.is_part).map(|file| &file.name);
    let mut files = Vec::new();
    for name in [&trial.name].into_iter().chain(parts) {
        for (folder, text) in builds {
            workspace.write(
                &format!("build/{folder}/{}", safe(name)),
                text(name, &workspace.source(trial, name)),
            )?;
        }
        files.push(safe(name));
    }
    let (tools, folders) = (
        workspace.path("tools"),
        Vec::from_iter(builds.iter().map(|(folder, _)| *folder)).join(" "),
    );
    let start = ["-cp", &tools, "queens$.Compile", &tools, &folders]
        .into_iter()
        .chain(files.iter().map(String::as_str));
    jdk.run_compiler(workspace, &Vec::from_iter(start))
}

fn refusals(ran: &Ran) -> impl Iterator<Item = Refusal> {
    ran.output.lines().filter_map(|line| serde_json::from_str(line).ok())
}

fn method(trial: &Trial) -> &'static str {
    if trial.call.is_some() { "queens$call" } else { "main" }
}

impl Java {
    fn adapted(&self, trial: &Trial, name: &str, source: &str) -> String {
        adapted(source, self.is_leetcode, self.call.as_deref().filter(|_| name == trial.name))
            .source
    }

    /// Compiles it, and then a copy in which that file records. Returns why the first has failed, if it has.
    fn compile(
        &mut self,
        workspace: &Workspace,
        trial: &Trial,
        recorded: &str,
    ) -> Result<Option<Refusal>, Failure> {
        let plain = |name: &str, source: &str| self.adapted(trial, name, source);
        let copy = |name: &str, source: &str| match plain(name, source) {
            source if name == recorded => recording_copy(&source).unwrap_or_default(),
            source => source,
        };
        let ran = compile_into(workspace, trial, &[(PLAIN, &plain), (COPY, &copy)])?;
        let has_compiled = |folder| ran.output.lines().any(|line| line == folder);
        self.copied = Some((recorded.into(), has_compiled(COPY)));
        let unexplained = || Refusal { message: ran.complaint(), ..Refusal::default() };
        Ok((!has_compiled(PLAIN)).then(|| refusals(&ran).next().unwrap_or_else(unexplained)))
    }

    fn build(
        &mut self,
        workspace: &Workspace,
        trial: &Trial,
        call: Option<&String>,
    ) -> Result<(Facts, Ending), Failure> {
        let tree = (GRAMMAR.parse)(&trial.source);
        let functions =
            tree.as_ref().map(|tree| GRAMMAR.functions(tree.root())).unwrap_or_default();
        let has_main = functions.iter().any(|function| function.role == grammar::Role::Main);
        let is_leetcode =
            !has_main || functions.iter().any(|function| trial.entries.contains(&function.name));
        *self = Self { call: call.cloned(), is_leetcode, ..Self::default() };
        let mut refusal = self.compile(workspace, trial, &trial.recorded)?;
        // Her own imports may have other classes of the same names.
        if refusal.as_ref().is_some_and(|refusal| refusal.code == "compiler.err.ref.ambiguous") {
            self.is_leetcode = false;
            refusal = self.compile(workspace, trial, &trial.recorded)?;
        }
        let Some(Refusal { file, line, position, code, message, lacks_library }) = refusal else {
            return Ok((Facts::default(), Ending::of(How::Finished)));
        };
        let main = safe(&trial.name);
        if main.ends_with(&file)
            && is_in_call(&workspace.read(&format!("build/{PLAIN}/{main}"), 1 << 20), position)
        {
            return Ok((Facts::default(), Ending::saying(How::Call, message)));
        }
        let is_sure = line.is_some() && !lacks_library && !is_among(&code, MAY_BE_OURS);
        Ok(CompileError { file, line, message, involves_system: false }.outcome(&main, !is_sure))
    }

    /// `None` if it has nothing to start.
    fn start(
        &self,
        workspace: &Workspace,
        trial: &Trial,
        made: &str,
    ) -> Result<Option<Ran>, Failure> {
        let Some(class) = adapted(&trial.source, self.is_leetcode, trial.call.as_deref()).start
        else {
            return Ok(None);
        };
        workspace.lay_out("work", trial, str::to_owned)?;
        let folders =
            [workspace.folder.path("tools"), workspace.folder.path(&format!("build/{made}"))];
        let path = std::env::join_paths(folders)
            .map_err(|error| Failure::NotStarted(std::io::Error::other(error)))?;
        let (file, own) = (safe(&trial.recorded), built::arguments(trial));

        let start = [
            "-cp",
            &path.to_string_lossy(),
            "queens$.Start",
            file.rsplit('/').next().unwrap_or(&file),
            &class,
            method(trial),
        ]
        .map(String::from);
        let arguments = Vec::from_iter(start.iter().chain(&own).map(String::as_str));
        Jdk::find(workspace)?.run_program(workspace, trial, &arguments).map(Some)
    }
}

impl Toolchain for Java {
    fn survey(&mut self, workspace: &Workspace, trial: &Trial) -> Result<(Facts, Ending), Failure> {
        self.build(workspace, trial, trial.call.as_ref().or(trial.entry.as_ref()))
    }

    fn run(&mut self, workspace: &Workspace, trial: &Trial) -> Result<String, Failure> {
        if trial.call.is_some() && trial.call != self.call {
            let (_, ending) = self.build(workspace, trial, trial.call.as_ref())?;
            if ending.how != How::Finished {
                return Ok(ending.event());
            }
        }
        let Some(ran) = self.start(workspace, trial, PLAIN)? else {
            return Ok(Ending::saying(How::Call, "no main").event());
        };
        Ok(workspace.plain_events(
            &ran,
            trial,
            workspace.seen().filter(|seen| ran.succeeded() || seen.ending.how != How::Finished),
        ))
    }

    fn screen(
        &mut self,
        workspace: &Workspace,
        trial: &Trial,
        screening: &Screening,
    ) -> Result<String, Failure> {
        let mut switched = std::mem::take(&mut self.switched);
        let build = |text: &str| {
            let own = |name: &str, source: &str| match name == screening.file {
                true => screened(&self.adapted(trial, name, text)),
                false => self.adapted(trial, name, source),
            };
            let ran = compile_into(workspace, trial, &[(SWITCHED, &own)])?;

            Ok((!ran.succeeded())
                .then(|| refusals(&ran).filter_map(|error| Some(error.line? as usize)).collect()))
        };
        let (events, runnable) =
            switched.prepare(ProgramLanguage::Java, GRAMMAR.parse, screening, build)?;
        self.switched = switched;
        let class = adapted(&trial.source, self.is_leetcode, trial.call.as_deref()).start;
        let Some(class) = class.filter(|_| !runnable.is_empty()) else { return Ok(events) };
        workspace.lay_out("work", trial, str::to_owned)?;
        let [tools, classes] =
            ["tools", &format!("build/{SWITCHED}")].map(|name| workspace.path(name));
        let (fuel, own) = ((2 * screening.fuel).to_string(), built::arguments(trial));
        let pairs =
            Vec::from_iter(runnable.iter().map(|[place, number]| format!("{place}:{number}")))
                .join(" ");
        // Each variant loads the classes again, and an endless recursion must fail soon.
        let quickly = [
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-BytecodeVerificationRemote",
            "-XX:TieredStopAtLevel=1",
            "-Xss256k",
        ];
        let start =
            ["-cp", &tools, "queens$.Screen", &classes, &fuel, &pairs, &class, method(trial)];
        let arguments =
            Vec::from_iter(quickly.into_iter().chain(start).chain(own.iter().map(String::as_str)));
        Jdk::find(workspace)?.run_program(workspace, trial, &arguments)?;
        Ok(events + &workspace.screened())
    }

    fn record(&mut self, workspace: &Workspace, trial: &Trial) -> Result<Option<String>, Failure> {
        if self.copied.as_ref().is_none_or(|(file, _)| *file != trial.recorded) {
            self.compile(workspace, trial, &trial.recorded)?;
        }
        let has_copy = self.copied.as_ref().is_some_and(|(_, has_worked)| *has_worked);
        let ran = has_copy.then(|| self.start(workspace, trial, COPY)).transpose()?;
        Ok(ran.flatten().map(|ran| workspace.events(&ran)))
    }
}
