//! Compiles Free, Delphi, Turbo and ISO Pascal with Free Pascal.

use super::built::{CompileError, Symbols, check_known_program, executable, make_runnable};
use super::search::Search;
use super::start::{Ran, Role};
use super::tool::Tool;
use super::workspace::{Workspace, safe};
use crate::failure::Failure;
use crate::language::{ProgramLanguage, units_in};
use crate::recording::{Ending, Facts, How};
use crate::trial::Trial;
use std::path::Path;

const DIALECTS: [&str; 5] = ["-Mfpc", "-Mdelphi", "-Mobjfpc", "-Mtp", "-Miso"];
/// Delphi names its units under these, and Free Pascal does not.
const NAMESPACES: [&str; 2] = ["system.", "winapi."];

fn find(workspace: &Workspace) -> Result<Tool, Failure> {
    static SEARCH: Search<Tool> = Search::new();
    SEARCH.first_working(
        workspace,
        &["fpc"],
        Failure::NoTool(ProgramLanguage::Pascal, "fpc"),
        try_out,
    )
}

fn try_out(workspace: &Workspace, mut tool: Tool) -> Result<Tool, Failure> {
    let real = workspace.run_tool(Role::Trusted, &tool, &["-PB"])?.output;
    Path::new(real.trim()).canonicalize().iter().for_each(|real| tool.needs(real));
    workspace.empty("build")?;
    workspace.write("build/known.pas", "begin writeln(8) end.")?;
    let last = compile(workspace, &tool, DIALECTS[0], "known.pas")?;
    check_known_program(workspace, &tool, last).map(|()| tool)
}

fn compile(workspace: &Workspace, tool: &Tool, dialect: &str, main: &str) -> Result<Ran, Failure> {
    workspace.write("build/queens-units/unbuffered.pas", recorder!("pascal/unbuffered.pas").1)?;
    workspace.write("build/queens-units/crt.pas", recorder!("pascal/crt.pas").1)?;
    if !cfg!(windows) {
        workspace.write("build/queens-units/windows.pas", recorder!("pascal/windows.pas").1)?;
    }
    let usual = [
        dialect,
        "-gw3",
        "-gl",
        "-O-",
        "-Sg",
        "-Faunbuffered",
        "-Fuqueens-units",
        "-FE.",
        "-FUqueens-units",
    ];
    let folders =
        workspace.parts().filter_map(|name| Some(format!("-Fu./{}", name.rsplit_once('/')?.0)));
    let rest = [format!("-o{}", executable()), format!("./{main}")];
    let arguments = Vec::from_iter(usual.map(String::from).into_iter().chain(folders).chain(rest));
    workspace.run_tool(Role::Compiler, tool, &arguments)
}

pub fn build(
    workspace: &Workspace,
    trial: &Trial,
    tool: &mut Tool,
) -> Result<(Facts, Ending), Failure> {
    if trial.call.is_some() {
        return Err(Failure::NoCall(ProgramLanguage::Pascal));
    }
    *tool = find(workspace)?;
    if trial.source.lines().any(|line| line.trim().eq_ignore_ascii_case("implementation")) {
        return Ok((Facts::default(), Ending::saying(How::Call, "unit")));
    }
    let main = safe(&trial.name);
    let mut furthest = None::<CompileError>;
    for dialect in DIALECTS {
        workspace.lay_out("build", trial, for_free_pascal)?;
        let ran = compile(workspace, tool, dialect, &main)?;
        if ran.succeeded() {
            let stem = Path::new(&main).file_stem().unwrap_or_default().to_string_lossy();
            let facts = Symbols::of(workspace, &[format!("queens-units/{stem}.o")]).facts();
            return make_runnable(workspace).map(|()| (facts, Ending::of(How::Finished)));
        }
        let error = first_error(&ran);
        furthest = furthest.filter(|before| !error.is_further_than(before)).or(Some(error));
    }
    // With another unit than SysUtils or Math, it may be written for Delphi's or Turbo Pascal's own.
    let units = units_in(&trial.source).map_or("", |range| &trial.source[range]).split(',');
    let is_portable =
        units.map(str::trim).all(|unit| ["", "sysutils", "math"].contains(&&*unit.to_lowercase()));
    let error = furthest.unwrap_or_default();
    let is_sure = is_portable && error.line.is_some() && !main.to_lowercase().ends_with(".dpr");
    Ok(error.outcome(&main, !is_sure))
}

/// Without Delphi's namespaces, and the resources that its template asks for. No line moves.
fn for_free_pascal(source: &str) -> String {
    let mut text = source.replace("{$R *", "{ R *").replace("{$r *", "{ r *");
    let units = units_in(&text).unwrap_or_default();
    for namespace in NAMESPACES {
        while let Some(at) = text[units.clone()].to_ascii_lowercase().find(namespace) {
            text.replace_range(
                units.start + at..units.start + at + namespace.len(),
                &" ".repeat(namespace.len()),
            );
        }
    }
    text
}

/// From `FILE(LINE,COLUMN) Error: MESSAGE`.
fn first_error(ran: &Ran) -> CompileError {
    let found = ran
        .output
        .lines()
        .find_map(|line| line.split_once(") Error: ").or(line.split_once(") Fatal: ")));
    let (place, message) =
        found.map_or(("", ran.complaint()), |(place, message)| (place, message.into()));
    let (file, line) = place.rsplit_once('(').unwrap_or_default();
    CompileError {
        file: file.into(),
        line: line.split(',').next().and_then(|it| it.parse().ok()),
        message,
        involves_system: false,
    }
}

/// Free Pascal ends with the number of a run-time error, after a report that has the line.
pub fn runtime_error(ran: &Ran, main: &str) -> Option<Ending> {
    let number = ran.status.as_ref().ok()?.code()?;
    let how = match number {
        // A file is missing, or what it read was no number.
        2..=6 | 100..=105 => How::Needs,
        106 => How::Call,
        203 => How::Memory,
        200..=232 => How::Crashed,
        _ => return None,
    };
    let place = format!(" of {}", main.rsplit('/').next()?);
    let mut report = ran.errors.lines().chain(ran.output.lines());
    let line = report
        .find_map(|line| line.trim_end().strip_suffix(&place)?.rsplit(' ').next()?.parse().ok());
    Some(Ending { how, line, message: format!("Runtime error {number}") })
}
