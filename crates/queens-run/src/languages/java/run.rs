//! Compiles a Java program, or a copy that records, and starts it.

use super::adapting::{adapted, is_in_call};
use super::copy::recording_copy;
use super::grammar::GRAMMAR;
use super::jdk::Jdk;
use crate::failure::Failure;
use crate::recording::{Ending, Facts, How};
use crate::runner::built::{self, COPY, CompileError, PLAIN};
use crate::runner::start::Ran;
use crate::runner::toolchain::Toolchain;
use crate::runner::workspace::{Workspace, safe};
use crate::syntax::grammar;
use crate::syntax::tree::is_among;
use crate::trial::Trial;
use serde::Deserialize;

/// javac's codes for what another library or a newer JDK might put right.
const MAY_BE_OURS: &str = "compiler.err.doesnt.exist compiler.err.feature.not.supported.in.source \
    compiler.err.feature.not.supported.in.source.plural compiler.err.preview.feature.disabled \
    compiler.err.preview.feature.disabled.plural \
    compiler.err.cant.access compiler.err.duplicate.class";

/// What `Compile.java` prints of the first error.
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
}

impl Java {
    /// Compiles it, and then a copy in which that file records: one start of the compiler serves both.
    /// Returns why the first has failed, if it has.
    fn compile(
        &mut self,
        workspace: &Workspace,
        trial: &Trial,
        recorded: &str,
    ) -> Result<Option<Refusal>, Failure> {
        let jdk = Jdk::find(workspace)?;
        workspace.empty("build")?;
        let parts = workspace.others.iter().filter(|file| file.is_part).map(|file| &file.name);
        let mut files = Vec::new();
        for name in [&trial.name].into_iter().chain(parts) {
            let call = self.call.as_deref().filter(|_| *name == trial.name);
            let source = adapted(&workspace.source(trial, name), self.is_leetcode, call).source;
            let copy = if name == recorded {
                recording_copy(&source).unwrap_or_default()
            } else {
                source.clone()
            };
            workspace.write(&format!("build/{PLAIN}/{}", safe(name)), source)?;
            workspace.write(&format!("build/{COPY}/{}", safe(name)), copy)?;
            files.push(safe(name));
        }
        let tools = workspace.path("tools");
        let folders = format!("{PLAIN} {COPY}");
        let start = ["-cp", &tools, "queens$.Compile", &tools, &folders]
            .into_iter()
            .chain(files.iter().map(String::as_str));
        let ran = jdk.run_compiler(workspace, &Vec::from_iter(start))?;
        let (compiled, refusal) = ran.output.split_once('{').unwrap_or((&ran.output, ""));
        self.copied = Some((recorded.into(), compiled.contains(COPY)));
        let unexplained = || Refusal { message: ran.complaint(), ..Refusal::default() };
        Ok((!compiled.contains(PLAIN)).then(|| {
            serde_json::from_str(&format!("{{{refusal}")).unwrap_or_else(|_| unexplained())
        }))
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
        *self = Self { call: call.cloned(), is_leetcode, copied: None };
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
        let method = if trial.call.is_some() { "queens$call" } else { "main" };
        let start = [
            "-cp",
            &path.to_string_lossy(),
            "queens$.Start",
            file.rsplit('/').next().unwrap_or(&file),
            &class,
            method,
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

    fn record(&mut self, workspace: &Workspace, trial: &Trial) -> Result<Option<String>, Failure> {
        if self.copied.as_ref().is_none_or(|(file, _)| *file != trial.recorded) {
            self.compile(workspace, trial, &trial.recorded)?;
        }
        let has_copy = self.copied.as_ref().is_some_and(|(_, has_worked)| *has_worked);
        let ran = has_copy.then(|| self.start(workspace, trial, COPY)).transpose()?;
        Ok(ran.flatten().map(|ran| workspace.events(&ran)))
    }
}
