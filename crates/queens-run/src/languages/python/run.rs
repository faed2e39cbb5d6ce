//! Runs Python as `python FILE`, or through our helpers where that will not do.

use super::job::job;
use crate::failure::Failure;
use crate::language::ProgramLanguage;
use crate::recording::{Ending, Facts, How};
use crate::runner::search::Search;
use crate::runner::start::{Ran, Role};
use crate::runner::tool::Tool;
use crate::runner::toolchain::Toolchain;
use crate::runner::workspace::{Workspace, safe};
use crate::screening::variants::Screening;
use crate::trial::Trial;
use serde::Deserialize;
use serde_json::json;
use std::path::PathBuf;

const HELPERS: [(&str, &str); 8] = [
    helper!("python_screen.py"),
    helper!("python_tree.py"),
    helper!("python_about.py"),
    helper!("python_errors.py"),
    helper!("python_record.py"),
    helper!("python_start.py"),
    helper!("python_survey.py"),
    helper!("python_values.py"),
];
/// An embedded Python ignores PYTHONPATH, and her own folder must not hide the library from our helpers.
const START_HELPER: &str = "import sys; sys.path[:] = [sys.argv[1], *filter(None, sys.path)]; \
    __import__(sys.argv[2]).main(sys.argv[3])";

#[derive(Deserialize)]
struct About {
    executable: PathBuf,
    prefixes: Vec<PathBuf>,
    readable: Vec<PathBuf>,
    user_base: PathBuf,
    /// Whether `python FILE` finds the modules beside it, and reads today's annotations.
    starts_scripts: bool,
}

#[derive(Clone)]
struct Interpreter {
    tool: Tool,
    starts_scripts: bool,
}

fn find(workspace: &Workspace) -> Result<Interpreter, Failure> {
    static SEARCH: Search<Interpreter> = Search::new();
    let none = || Failure::NoTool(ProgramLanguage::Python, "python3");
    match SEARCH.first_working(workspace, &["python3", "python", "py"], none(), try_out) {
        // It is too old, or is Windows' `python` that only opens a shop.
        Err(Failure::ToolFails(..)) => Err(none()),
        other => other,
    }
}

/// What is on the PATH may be a version manager's slow stand-in, which needs our environment.
fn try_out(workspace: &Workspace, stand_in: Tool) -> Result<Interpreter, Failure> {
    workspace.write_tools(&HELPERS)?;
    workspace.empty("build")?;
    let ask = |role, tool: &Tool| {
        let ran = workspace.run_tool(role, tool, &[workspace.path("tools/python_about.py")])?;
        let about =
            serde_json::from_str::<About>(ran.output.lines().next_back().unwrap_or_default());
        about.map_err(|_| Failure::ToolFails(tool.name(), ran.complaint()))
    };
    let about = ask(Role::Trusted, &stand_in)?;
    let mut tool = Tool::at(about.executable);
    about.prefixes.iter().for_each(|prefix| tool.needs_prefix(prefix));
    tool.readable.extend(about.readable);
    tool.environment.push(("PYTHONUSERBASE", about.user_base.into()));
    Ok(Interpreter { starts_scripts: ask(Role::Compiler, &tool)?.starts_scripts, tool })
}

/// Our copy is UTF-8, whatever its first two lines declare.
fn without_encoding(source: &str) -> String {
    let lines = source.split_inclusive('\n').enumerate();
    let is_declaration = |index, line: &str| index < 2 && line.trim_start().starts_with('#');
    lines
        .map(|(index, line)| {
            if is_declaration(index, line) { line.replace("coding", "Coding") } else { line.into() }
        })
        .collect()
}

/// Finding the installed packages can take several times as long as her program does.
fn flags<'a>(facts: &Facts) -> &'a [&'a str] {
    if facts.needs_only_library { &["-S"] } else { &[] }
}

fn run_helper(
    workspace: &Workspace,
    helper: &str,
    facts: &Facts,
    trial: &Trial,
) -> Result<Ran, Failure> {
    let python = find(workspace)?.tool;
    workspace.lay_out("work", trial, without_encoding)?;
    let in_work = |name: &str| workspace.path(&format!("work/{}", safe(name)));
    let mut job = job(trial);
    job["name"] = safe(&trial.name).rsplit('/').next().into();
    (job["folder"], job["recorded"]) = (in_work("").into(), in_work(&trial.recorded).into());
    job["parts"] = workspace.parts().map(|name| in_work(&name)).collect();
    job["leetcode"] = facts.is_leetcode.into();
    let arguments =
        ["-c", START_HELPER, &workspace.path("tools"), helper, &workspace.path("streams")];
    workspace.run(
        Role::Program(trial),
        (&python, &python.path),
        &[flags(facts), &arguments].concat(),
        Some(job),
    )
}

#[derive(Default)]
pub struct Python(Facts);

impl Toolchain for Python {
    fn survey(&mut self, workspace: &Workspace, trial: &Trial) -> Result<(Facts, Ending), Failure> {
        workspace.write_tools(&HELPERS)?;
        let quickly = Facts { needs_only_library: true, ..Facts::default() };
        let ran = run_helper(
            workspace,
            "python_survey",
            &quickly,
            &Trial { seconds: 20, ..trial.clone() },
        )?;
        let found = workspace.seen().filter(|_| ran.succeeded());
        let found = found.ok_or(Failure::ToolFails("Python".into(), ran.complaint()))?;
        self.0 = found.facts.clone();
        Ok((found.facts, found.ending))
    }

    fn run(&mut self, workspace: &Workspace, trial: &Trial) -> Result<String, Failure> {
        run(workspace, &self.0, trial)
    }

    fn screen(
        &mut self,
        workspace: &Workspace,
        trial: &Trial,
        _: &Screening,
    ) -> Result<String, Failure> {
        run_helper(workspace, "python_screen", &self.0, trial)?;
        Ok(workspace.screened())
    }

    fn record(&mut self, workspace: &Workspace, trial: &Trial) -> Result<Option<String>, Failure> {
        Ok(Some(workspace.events(&run_helper(workspace, "python_record", &self.0, trial)?)))
    }
}

fn run(workspace: &Workspace, facts: &Facts, trial: &Trial) -> Result<String, Failure> {
    let Interpreter { tool, starts_scripts } = find(workspace)?;
    let is_direct = starts_scripts && trial.call.is_none() && !facts.is_leetcode && !trial.patient;
    let mut ran = if is_direct {
        workspace.lay_out("work", trial, without_encoding)?;
        let script = workspace.path(&format!("work/{}", safe(&trial.name)));
        let own = [&script].into_iter().chain(&trial.arguments).map(String::as_str);
        workspace.run_tool(
            Role::Program(trial),
            &tool,
            &Vec::from_iter(flags(facts).iter().copied().chain(own)),
        )?
    } else {
        run_helper(workspace, "python_start", facts, trial)?
    };
    let mut events = workspace.streams(&ran, trial);
    let status = match ran.status.clone() {
        Err(limit) => return Ok(events + &limit.event()),
        Ok(status) => status,
    };
    // An exception and `exit(1)` end alike. Only a run through our helper tells which it was, and where.
    let has_failed = is_direct && status.code() == Some(1);
    let complaint = ran.complaint();
    if has_failed {
        ran = run_helper(workspace, "python_start", facts, trial)?;
    }
    let seen = workspace.seen().filter(|_| (has_failed || !is_direct) && ran.succeeded());
    let ending = match (seen, status.code()) {
        (Some(seen), _) if !has_failed || seen.ending != Ending::of(How::Finished) => {
            events.extend(seen.result.map(|result| format!("{}\n", json!(["result", result]))));
            events += if seen.wants_more_input { "[\"read\",true]\n" } else { "" };
            seen.ending
        }
        (Some(_), _) => Ending::saying(How::Crashed, complaint),
        (None, _) => Ending::of_status(status),
    };
    Ok(events + &ending.event())
}
