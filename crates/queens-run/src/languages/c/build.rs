//! Compiles C and C++ as students write them: as it is, or else in each way that her own compiler might.

use super::compiler::Compiler;
use super::grammar::CPP;
use crate::failure::Failure;
use crate::language::ProgramLanguage;
use crate::recording::{Ending, Facts, How};
use crate::runner::built::{CompileError, PLAIN};
use crate::runner::start::Ran;
use crate::runner::tool::Tool;
use crate::runner::workspace::{Workspace, safe};
use crate::syntax::grammar::Role;
use crate::trial::Trial;
use std::collections::BTreeSet;

const HELPERS: [(&str, &str); 18] = [
    helper!("given.c"),
    helper!("screen.c"),
    helper!("screen.h"),
    helper!("recorder.c"),
    helper!("recorder.h"),
    helper!("caller.c"),
    helper!("caller.cpp"),
    helper!("leetcode.h"),
    helper!("lenient.h"),
    helper!("visual.h"),
    helper!("stand-ins/bits/stdc++.h"),
    helper!("stand-ins/conio.h"),
    helper!("stand-ins/iostream.h"),
    helper!("stand-ins/stdafx.h"),
    helper!("stand-ins/tchar.h"),
    helper!("stand-ins/windows.h"),
    ("stand-ins/Windows.h", helper!("stand-ins/windows.h").1),
    ("stand-ins/pch.h", helper!("stand-ins/stdafx.h").1),
];
/// Visual Studio's projects include these, and use nothing in them.
const EMPTY_HEADERS: [&str; 4] = ["SDKDDKVer.h", "targetver.h", "process.h", "dos.h"];

/// One way to compile it.
#[derive(Clone)]
pub struct Dialect {
    pub compiler: Compiler,
    pub standard: &'static str,
    flags: Vec<String>,
}

/// How it was compiled and linked.
#[derive(Clone)]
pub struct Built {
    pub call: Option<String>,
    pub dialect: Dialect,
    pub units: Vec<String>,
    pub objects: Vec<String>,
}

impl Built {
    pub fn tool(&self) -> &Tool {
        &self.dialect.compiler.tool
    }
}

/// The error is why there is nothing to run.
pub type Outcome = Result<Built, (Facts, Ending)>;

struct Build<'a> {
    call: Option<&'a String>,
    workspace: &'a Workspace<'a>,
    trial: &'a Trial,
    main: String,
    /// The error that got furthest.
    failed: Option<(CompileError, Dialect)>,
}

pub fn build(
    workspace: &Workspace,
    language: ProgramLanguage,
    trial: &Trial,
    call: Option<&String>,
) -> Result<Outcome, Failure> {
    let is_cpp = language == ProgramLanguage::Cpp;
    let compiler = Compiler::find(workspace, is_cpp)?;
    workspace.write_tools(&HELPERS)?;
    EMPTY_HEADERS
        .iter()
        .try_for_each(|name| workspace.write(&format!("tools/stand-ins/{name}"), ""))?;
    let mut build = Build { workspace, trial, call, main: safe(&trial.name), failed: None };
    let mut built = build.with(&compiler)?;
    if built.is_none() && !is_cpp {
        // Many editors save C++ as `.c`.
        built = match Compiler::find(workspace, true) {
            Err(Failure::NoTool(..) | Failure::ToolFails(..)) => None,
            compiler => build.with(&compiler?)?,
        };
    }
    match built {
        Some(built) => build.link(built),
        None => build.failure().map(Err),
    }
}

impl Build<'_> {
    /// `None` if it does not compile.
    fn with(&mut self, compiler: &Compiler) -> Result<Option<Built>, Failure> {
        self.workspace.lay_out("build", self.trial, str::to_owned)?;
        match self.call {
            Some(call) => self.with_call(compiler, call),
            None => self.compile(self.dialects(compiler), &format!("./{}", self.main)),
        }
    }

    fn helper(&self, name: &str) -> String {
        self.workspace.path(&format!("tools/{name}"))
    }

    fn dialect(&self, compiler: &Compiler, standard: &'static str, headers: &[&str]) -> Dialect {
        let included = ["visual.h"]
            .iter()
            .chain(headers)
            .flat_map(|name| ["-include".into(), self.helper(name)]);
        let names = self.workspace.others.iter().map(|file| safe(&file.name));
        let folders = BTreeSet::from_iter(
            names.filter_map(|name| Some(format!("-iquote./{}", name.rsplit_once('/')?.0))),
        );
        let flags = ["-I.".into()].into_iter().chain(included).chain(folders);
        Dialect { compiler: compiler.clone(), standard, flags: flags.collect() }
    }

    fn dialects(&self, compiler: &Compiler) -> Vec<Dialect> {
        let usual = compiler.standards[0];
        let mut all = vec![self.dialect(compiler, usual, &[])];
        all.extend(
            compiler.is_cpp.then(|| self.dialect(compiler, usual, &["lenient.h", "leetcode.h"])),
        );
        all.push(self.dialect(compiler, usual, &["lenient.h"]));
        all.extend(
            compiler.standards[1..].iter().map(|standard| self.dialect(compiler, standard, &[])),
        );
        all
    }

    fn with_call(&mut self, compiler: &Compiler, call: &str) -> Result<Option<Built>, Failure> {
        let (usual, next) =
            (compiler.standards[0], compiler.standards[1.min(compiler.standards.len() - 1)]);
        let whole: &[&str] = &["stand-ins/bits/stdc++.h", "leetcode.h"];
        let (ways, caller): (&[(_, &[&str])], _) = match compiler.is_cpp {
            true => (&[(usual, &["leetcode.h"]), (usual, whole), (next, whole)], "caller.cpp"),
            false => (&[(usual, &["lenient.h"]), (next, &["lenient.h"])], "caller.c"),
        };
        let dialect = |(standard, headers): &(&'static str, &[&str])| {
            let mut dialect = self.dialect(compiler, standard, headers);
            dialect.flags.extend([format!("-DQUEENS_CALL={call}"), "-Dmain=her_main".into()]);
            dialect.flags.extend((call == "solveNQueens(N)").then(|| "-DQUEENS_LEETCODE".into()));
            dialect
        };
        let dialects = ways.iter().map(dialect).collect();
        let both = format!("#include \"{}\"\n#include <{caller}>\n", self.main);
        self.workspace.write("build/queens-caller", both)?;
        self.compile(dialects, "queens-caller")
    }

    /// In the first dialect that takes all her files.
    fn compile(&mut self, dialects: Vec<Dialect>, first: &str) -> Result<Option<Built>, Failure> {
        let parts = self.workspace.parts().map(|name| format!("./{name}"));
        let units = Vec::from_iter([first.to_owned()].into_iter().chain(parts));
        let objects = Vec::from_iter((0..units.len()).map(|number| format!("queens-{number}.o")));

        'dialects: for dialect in dialects {
            for (unit, object) in units.iter().zip(&objects) {
                let ran = dialect.compile(self.workspace, &["-c", unit, "-o", object])?;
                if !ran.succeeded() {
                    let error = first_error(&ran);
                    let has_limit = ran.status.is_err();
                    if self.failed.as_ref().is_none_or(|(before, _)| error.is_further_than(before))
                    {
                        self.failed = Some((error, dialect));
                    }
                    // It would only meet the limit again.
                    if has_limit {
                        break 'dialects;
                    }
                    continue 'dialects;
                }
            }
            return Ok(Some(Built { call: self.call.cloned(), dialect, units, objects }));
        }
        Ok(None)
    }

    /// What is not found may be in a library, or a file, that we do not have.
    fn link(&self, built: Built) -> Result<Outcome, Failure> {
        let ran = built.dialect.compiler.link(self.workspace, &built.objects, PLAIN)?;
        let has_main = || {
            (CPP.parse)(&self.trial.source).is_none_or(|tree| {
                CPP.functions(tree.root()).iter().any(|function| function.role == Role::Main)
            })
        };
        if ran.succeeded() {
            return Ok(Ok(built));
        } else if self.call.is_none() && !has_main() {
            return Ok(Err((Facts::default(), Ending::saying(How::Call, "no main"))));
        }
        // The driver's own line is last, and the linker's before it.
        let said = ran.errors.lines().rev().nth(1).and_then(|line| line.rsplit(": ").next());
        let message = said.map_or_else(|| ran.complaint(), Into::into);
        Ok(Err(CompileError { message, ..CompileError::default() }.outcome(&self.main, true)))
    }

    fn failure(self) -> Result<(Facts, Ending), Failure> {
        let Some((error, dialect)) = self.failed else {
            return Ok((Facts::default(), Ending::saying(How::Call, "no main")));
        };
        if error.file.starts_with("caller.") {
            return Ok((Facts::default(), Ending::saying(How::Call, error.message)));
        }
        // Its error is surely hers only if it needs no header that we lack, or only stand in for.
        self.workspace.lay_out("build", self.trial, str::to_owned)?;
        let mut is_sure =
            error.line.is_some() && !error.involves_system && !dialect.compiler.is_narrow;
        is_sure &= !uses_an_ended_loops_variable(&self.trial.source, &error);
        for unit in self.workspace.parts().chain([self.main.clone()]) {
            is_sure &= dialect
                .run(self.workspace, &["-E", &format!("./{unit}"), "-o", "queens.i"])?
                .succeeded();
        }
        Ok(error.outcome(&self.main, !is_sure))
    }
}

impl Dialect {
    /// With our headers for those that are missing.
    pub fn compile(&self, workspace: &Workspace, rest: &[&str]) -> Result<Ran, Failure> {
        let [own, stand_ins] = ["tools", "tools/stand-ins"].map(|name| workspace.path(name));
        self.run(workspace, &[&["-idirafter", &own, "-idirafter", &stand_ins], rest].concat())
    }

    fn run(&self, workspace: &Workspace, rest: &[&str]) -> Result<Ran, Failure> {
        let flags = [self.standard]
            .into_iter()
            .chain(self.flags.iter().map(String::as_str))
            .chain(rest.iter().copied());
        self.compiler.run(workspace, &Vec::from_iter(flags))
    }
}

/// Whether the error is about a name that an earlier `for` declares. In Visual C++ 6 that outlives its loop.
fn uses_an_ended_loops_variable(source: &str, error: &CompileError) -> bool {
    let quoted = error.message.split(['‘', '’', '\'']).nth(1);
    (CPP.parse)(source).is_some_and(|tree| {
        let earlier =
            tree.root().descendants().take_while(|node| Some(node.line() as u32) <= error.line);
        let starts = earlier
            .filter(|node| node.is("for_statement"))
            .filter_map(|node| node.field("initializer"));
        starts
            .filter(|start| start.is("declaration"))
            .flat_map(|start| CPP.bound(start))
            .any(|name| Some(name) == quoted)
    })
}

/// From `FILE:LINE:COLUMN: error: MESSAGE`. An error in a header that is not hers has no line.
fn first_error(ran: &Ran) -> CompileError {
    let found = ran.errors.lines().find_map(|line| line.split_once(" error: "));
    let Some((place, message)) = found else {
        return CompileError { message: ran.complaint(), ..CompileError::default() };
    };
    // As when her `int time` meets a function that her own compiler does not declare there.
    let mut notes = ran.errors.split(" error: ").nth(1).unwrap_or_default().lines();
    let involves_system =
        notes.any(|note| note.contains(" note: ") && std::path::Path::new(note).is_absolute());
    let mut place = place.trim_end_matches(" fatal").rsplitn(4, ':').skip(2);
    let (line, path) =
        (place.next().and_then(|line| line.parse().ok()), place.next().unwrap_or_default());
    let line = line.filter(|_| std::path::Path::new(path).is_relative());
    CompileError {
        file: path.rsplit(['/', '\\']).next().unwrap_or(path).into(),
        line,
        message: message.into(),
        involves_system,
    }
}
