//! Finds Node, and runs a script as `node FILE`.

use super::screen::{self, SCREEN, STAND_INS};
use super::script::{RECORDER, is_module, job, prepared};
use crate::failure::Failure;
use crate::language::ProgramLanguage;
use crate::recording::{Ending, Facts, How};
use crate::runner::built::CompileError;
use crate::runner::search::Search;
use crate::runner::start::{Ran, Role};
use crate::runner::tool::Tool;
use crate::runner::toolchain::Toolchain;
use crate::runner::workspace::{Workspace, safe};
use crate::screening::variants::Screening;
use crate::trial::Trial;
use serde_json::{Value, json};
use std::path::Path;

/// An older Node may refuse what is right today.
const RECENT: u32 = 18;
/// A variant may leave a promise broken, which must not end the others.
const START_SCREEN: &str = "{ const [streams, fs] = [process.env.QUEENS_STREAMS, require('fs')]; \
    const events = fs.openSync(`${streams}/events`, 'w'); process.on('unhandledRejection', () => {}); \
    queensScreen(JSON.parse(fs.readFileSync(`${streams}/job`)), (text) => fs.writeSync(events, text), (text) => require('vm').runInThisContext(text)); }";

#[derive(Clone)]
struct Node {
    tool: Tool,
    version: u32,
}

fn find(workspace: &Workspace) -> Result<Node, Failure> {
    static SEARCH: Search<Node> = Search::new();
    let none = Failure::NoTool(ProgramLanguage::JavaScript, "node");
    SEARCH.first_working(workspace, &["node", "nodejs"], none, try_out)
}

/// What is on the PATH may be a version manager's stand-in.
fn try_out(workspace: &Workspace, stand_in: Tool) -> Result<Node, Failure> {
    let real = workspace.run_tool(Role::Trusted, &stand_in, &["-p", "process.execPath"])?;
    if !real.succeeded() {
        return Err(Failure::ToolFails(stand_in.name(), real.complaint()));
    }
    let mut tool = Tool::at(real.output.trim().into());
    tool.reserves_memory = true;
    // It does not start if it may not read OpenSSL's settings.
    tool.environment.extend(cfg!(unix).then(|| ("OPENSSL_CONF", "/dev/null".into())));
    workspace.empty("build")?;
    let ran = workspace.run_tool(
        Role::Compiler,
        &tool,
        &["-p", "parseInt(process.versions.node ?? 0)"],
    )?;
    let version =
        ran.output.trim().parse().map_err(|_| Failure::ToolFails(tool.name(), ran.complaint()))?;
    Ok(Node { tool, version })
}

pub struct JavaScript;

fn start(workspace: &Workspace, trial: &Trial, flags: &[&str]) -> Result<Ran, Failure> {
    let node = find(workspace)?.tool;
    workspace.lay_out("work", trial, str::to_owned)?;
    for name in [&trial.name, &trial.recorded] {
        workspace.write(
            &format!("work/{}", safe(name)),
            prepared(&workspace.source(trial, name), name, trial),
        )?;
    }
    let kind = if is_module(&trial.source) { "module" } else { "commonjs" };
    workspace.write("work/package.json", json!({"type": kind}).to_string())?;
    let job: Value = job(trial, &safe(&trial.recorded), &workspace.source(trial, &trial.recorded));
    let script = workspace.path(&format!("work/{}", safe(&trial.name)));
    let own = [&script].into_iter().chain(&trial.arguments).map(String::as_str);
    // Its own limit would end it with what looks like a crash.
    let heap = format!("--max-old-space-size={}", workspace.settings.memory >> 19);
    let arguments = Vec::from_iter([&*heap].into_iter().chain(flags.iter().copied()).chain(own));
    workspace.run(Role::Program(trial), (&node, &node.path), &arguments, Some(job))
}

fn start_watched(workspace: &Workspace, trial: &Trial) -> Result<Ran, Failure> {
    start(workspace, trial, &["--require", &workspace.path("tools/node.cjs")])
}

impl Toolchain for JavaScript {
    fn survey(&mut self, workspace: &Workspace, trial: &Trial) -> Result<(Facts, Ending), Failure> {
        workspace.write_tools(&[RECORDER, helper!("node.cjs")])?;
        let ran =
            start(workspace, &Trial { call: None, seconds: 20, ..trial.clone() }, &["--check"])?;
        if ran.succeeded() {
            return Ok((Facts::default(), Ending::of(How::Finished)));
        }
        // Its report begins with `FILE:LINE`.
        let place = ran.errors.lines().next().and_then(|place| place.rsplit_once(':'));
        let place = place.filter(|(file, _)| Path::new(file).ends_with(safe(&trial.name)));
        let line = place.and_then(|(_, line)| line.parse().ok());
        let message = ran
            .errors
            .lines()
            .rfind(|line| line.starts_with("SyntaxError"))
            .map_or_else(|| ran.complaint(), Into::into);
        let error = CompileError { line, message, ..CompileError::default() };
        Ok(error.outcome("", line.is_none() || find(workspace)?.version < RECENT))
    }

    fn run(&mut self, workspace: &Workspace, trial: &Trial) -> Result<String, Failure> {
        let ran = start_watched(workspace, trial)?;
        Ok(workspace.plain_events(&ran, trial, workspace.seen()))
    }

    fn screen(
        &mut self,
        workspace: &Workspace,
        trial: &Trial,
        screening: &Screening,
    ) -> Result<String, Failure> {
        let node = find(workspace)?.tool;
        workspace.write_tools(&[STAND_INS, SCREEN])?;
        workspace.lay_out("work", trial, str::to_owned)?;
        let [stand_ins, helper] =
            [STAND_INS, SCREEN].map(|(name, _)| workspace.path(&format!("tools/{name}")));
        let arguments = [
            "--stack-size=200",
            "--require",
            &stand_ins,
            "--require",
            &helper,
            "--eval",
            START_SCREEN,
        ];
        workspace.run(
            Role::Program(trial),
            (&node, &node.path),
            &arguments,
            Some(screen::job(trial, screening, &workspace.others)),
        )?;
        Ok(workspace.screened())
    }

    fn record(&mut self, workspace: &Workspace, trial: &Trial) -> Result<Option<String>, Failure> {
        Ok(Some(workspace.events(&start_watched(workspace, trial)?)))
    }
}
