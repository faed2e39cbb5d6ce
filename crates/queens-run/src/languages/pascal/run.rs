//! Finds Free Pascal, and compiles a program in whichever dialect takes it.

use super::copy::recording_copy;
use super::grammar::{parse, units};
use crate::failure::Failure;
use crate::language::ProgramLanguage;
use crate::recording::{Ending, Facts, How};
use crate::runner::built::{self, COPY, CompileError, PLAIN, check_known_program, executable};
use crate::runner::search::Search;
use crate::runner::start::{Ran, Role};
use crate::runner::tool::Tool;
use crate::runner::toolchain::Toolchain;
use crate::runner::workspace::{Workspace, safe};
use crate::screening::fuel;
use crate::screening::switched::{SWITCHED, Switched, run_each};
use crate::screening::variants::Screening;
use crate::syntax::edits::Edits;
use crate::syntax::tree::is_among;
use crate::trial::Trial;
use std::path::Path;

const DIALECTS: [&str; 5] = ["-Mfpc", "-Mdelphi", "-Mobjfpc", "-Mtp", "-Miso"];
/// Delphi names its units under these, and Free Pascal does not.
const NAMESPACES: &str = "system winapi";
const UNITS: [(&str, &str); 5] = [
    helper!("queensscreen.pas"),
    helper!("unbuffered.pas"),
    helper!("crt.pas"),
    helper!("queensrecorder.pas"),
    helper!("windows.pas"),
];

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
    let last = compile(workspace, &tool, DIALECTS[0], "known.pas", PLAIN)?;
    check_known_program(workspace, &tool, last).map(|()| tool)
}

fn compile(
    workspace: &Workspace,
    tool: &Tool,
    dialect: &str,
    main: &str,
    made: &str,
) -> Result<Ran, Failure> {
    for (name, text) in UNITS.iter().filter(|(name, _)| !cfg!(windows) || *name != "windows.pas") {
        workspace.write(&format!("build/queens-units/{name}"), text)?;
    }
    let usual = [
        dialect,
        "-gw3",
        "-gl",
        "-O-",
        "-Sg",
        match made {
            COPY => "-Faunbuffered,queensrecorder",
            SWITCHED => "-Faqueensscreen",
            _ => "-Faunbuffered",
        },
        if made == SWITCHED { "-Se9999" } else { "-Se50" },
        "-B",
        "-Fuqueens-units",
        "-FE.",
        "-FUqueens-units",
    ];
    let folders =
        workspace.parts().filter_map(|name| Some(format!("-Fu./{}", name.rsplit_once('/')?.0)));
    let rest = [format!("-o{}", executable(made)), format!("./{main}")];
    let arguments = Vec::from_iter(usual.map(String::from).into_iter().chain(folders).chain(rest));
    workspace.run_tool(Role::Compiler, tool, &arguments)
}

#[derive(Default)]
pub struct Pascal {
    tool: Tool,
    dialect: &'static str,
    switched: Switched,
}

impl Toolchain for Pascal {
    fn survey(&mut self, workspace: &Workspace, trial: &Trial) -> Result<(Facts, Ending), Failure> {
        if trial.call.is_some() {
            return Err(Failure::NoCall(ProgramLanguage::Pascal));
        }
        self.tool = find(workspace)?;
        let tree = parse(&trial.source);
        if tree.as_ref().is_some_and(|tree| tree.root().child("unit").is_some()) {
            return Ok((Facts::default(), Ending::saying(How::Call, "unit")));
        }
        let (main, mut furthest) = (safe(&trial.name), None::<CompileError>);
        for dialect in DIALECTS {
            workspace.lay_out("build", trial, for_free_pascal)?;
            let ran = compile(workspace, &self.tool, dialect, &main, PLAIN)?;
            if ran.succeeded() {
                self.dialect = dialect;
                return Ok((Facts::default(), Ending::of(How::Finished)));
            }
            let error = errors(&ran)
                .next()
                .unwrap_or(CompileError { message: ran.complaint(), ..CompileError::default() });
            furthest = furthest.filter(|before| !error.is_further_than(before)).or(Some(error));
        }
        // With another unit than SysUtils or Math, it may be written for Delphi's or Turbo Pascal's own.
        let is_portable = tree.is_some_and(|tree| {
            units(tree.root())
                .iter()
                .all(|unit| is_among(&unit.text().to_lowercase(), "sysutils math"))
        });
        let error = furthest.unwrap_or_default();
        let is_sure = is_portable && error.line.is_some() && !main.to_lowercase().ends_with(".dpr");
        Ok(error.outcome(&main, !is_sure))
    }

    fn run(&mut self, workspace: &Workspace, trial: &Trial) -> Result<String, Failure> {
        let ran = built::run(workspace, &self.tool, PLAIN, trial)?;
        let error = runtime_error(&ran, &safe(&trial.name)).map(|ending| ending.event());
        Ok(workspace.plain_events(&ran, trial, None) + &error.unwrap_or_default())
    }

    fn screen(
        &mut self,
        workspace: &Workspace,
        trial: &Trial,
        screening: &Screening,
    ) -> Result<String, Failure> {
        let Self { tool, dialect, switched } = self;
        let build = |text: &str| {
            let text = fuel::burning(ProgramLanguage::Pascal, parse, &for_free_pascal(text));
            workspace.write(&format!("build/{}", safe(&screening.file)), text)?;
            let ran = compile(workspace, tool, dialect, &safe(&trial.name), SWITCHED)?;
            Ok((!ran.succeeded())
                .then(|| errors(&ran).filter_map(|error| Some(error.line? as usize)).collect()))
        };
        let (events, runnable) =
            switched.prepare(ProgramLanguage::Pascal, parse, screening, build)?;
        Ok(events + &run_each(workspace, tool, (trial, screening.fuel), &runnable)?)
    }

    fn record(&mut self, workspace: &Workspace, trial: &Trial) -> Result<Option<String>, Failure> {
        let source = for_free_pascal(&workspace.source(trial, &trial.recorded));
        let Some(copy) = recording_copy(&source) else { return Ok(None) };
        let path = format!("build/{}", safe(&trial.recorded));
        workspace.write(&path, copy)?;
        let compiled = compile(workspace, &self.tool, self.dialect, &safe(&trial.name), COPY)?;
        workspace.write(&path, source)?;
        let record = || Ok(workspace.events(&built::run(workspace, &self.tool, COPY, trial)?));
        compiled.succeeded().then(record).transpose()
    }
}

/// Without Delphi's namespaces, and the resources that its template asks for. No line moves.
fn for_free_pascal(source: &str) -> String {
    let (text, mut edits) =
        (source.replace("{$R *", "{ R *").replace("{$r *", "{ r *"), Edits::default());
    for unit in parse(&text).iter().flat_map(|tree| units(tree.root())) {
        if let [namespace, dot, _] = unit.children()[..]
            && is_among(&namespace.text().to_lowercase(), NAMESPACES)
        {
            edits.replace(namespace.start()..dot.end(), "");
        }
    }
    edits.apply(&text)
}

/// From `FILE(LINE,COLUMN) Error: MESSAGE`.
fn errors(ran: &Ran) -> impl Iterator<Item = CompileError> {
    ran.output.lines().filter_map(|line| {
        let (place, message) = line.split_once(") Error: ").or(line.split_once(") Fatal: "))?;
        let (file, line) = place.rsplit_once('(').unwrap_or_default();
        let line = line.split(',').next().and_then(|number| number.parse().ok());
        Some(CompileError {
            file: file.into(),
            line,
            message: message.into(),
            involves_system: false,
        })
    })
}

/// Free Pascal ends with the number of a run-time error, after a report that has the line.
fn runtime_error(ran: &Ran, main: &str) -> Option<Ending> {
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
