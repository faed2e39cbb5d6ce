//! Compiles C and C++ as students write them: as it is, or else in each way that her own compiler might.

use super::built::{CompileError, Symbols, make_runnable};
use super::c_compiler::Compiler;
use super::start::Ran;
use super::tool::Tool;
use super::workspace::{Workspace, safe};
use crate::failure::Failure;
use crate::language::ProgramLanguage;
use crate::recording::{Ending, Facts, How};
use crate::trial::Trial;
use std::collections::BTreeSet;

const HELPERS: [(&str, &str); 13] = [
    recorder!("c/caller.c"),
    recorder!("c/caller.cpp"),
    recorder!("c/leetcode.h"),
    recorder!("c/lenient.h"),
    recorder!("c/visual.h"),
    recorder!("c/stand-ins/bits/stdc++.h"),
    recorder!("c/stand-ins/conio.h"),
    recorder!("c/stand-ins/iostream.h"),
    recorder!("c/stand-ins/stdafx.h"),
    recorder!("c/stand-ins/tchar.h"),
    recorder!("c/stand-ins/windows.h"),
    ("c/stand-ins/Windows.h", recorder!("c/stand-ins/windows.h").1),
    ("c/stand-ins/pch.h", recorder!("c/stand-ins/stdafx.h").1),
];
/// Visual Studio's projects include these, and use nothing in them.
const EMPTY_HEADERS: [&str; 4] = ["SDKDDKVer.h", "targetver.h", "process.h", "dos.h"];

/// One way to compile it.
#[derive(Clone)]
struct Dialect {
    compiler: Compiler,
    flags: Vec<String>,
}

struct Build<'a> {
    workspace: &'a Workspace<'a>,
    trial: &'a Trial,
    main: String,
    /// The error that got furthest.
    failed: Option<(CompileError, Dialect)>,
}

/// `used` becomes the compiler.
pub fn build(
    workspace: &Workspace,
    language: ProgramLanguage,
    trial: &Trial,
    used: &mut Tool,
) -> Result<(Facts, Ending), Failure> {
    let is_cpp = language == ProgramLanguage::Cpp;
    if trial.call.is_some() && !is_cpp {
        return Err(Failure::NoCall(language));
    }
    let compiler = Compiler::find(workspace, is_cpp)?;
    workspace.write_tools(&HELPERS)?;
    EMPTY_HEADERS
        .iter()
        .try_for_each(|name| workspace.write(&format!("tools/c/stand-ins/{name}"), ""))?;
    let mut build = Build { workspace, trial, main: safe(&trial.name), failed: None };
    let mut with = |compiler: Compiler| {
        *used = compiler.tool.clone();
        build.with(&compiler)
    };
    let mut built = with(compiler)?;
    if built.is_none() && !is_cpp {
        // Many editors save C++ as `.c`.
        built = match Compiler::find(workspace, true) {
            Err(Failure::NoTool(..) | Failure::ToolFails(..)) => None,
            compiler => with(compiler?)?,
        };
    }
    built.map_or_else(|| build.failure(), Ok)
}

impl Build<'_> {
    /// `None` if it does not compile.
    fn with(&mut self, compiler: &Compiler) -> Result<Option<(Facts, Ending)>, Failure> {
        self.workspace.lay_out("build", self.trial, str::to_owned)?;
        if let Some(call) = &self.trial.call {
            return self.with_call(compiler, call);
        }
        // Only to save time: what the compiler makes of it decides.
        if self.trial.source.contains("main") {
            let Some(objects) =
                self.compile(self.dialects(compiler), &format!("./{}", self.main))?
            else {
                return Ok(None);
            };
            let symbols = Symbols::of(self.workspace, &objects);
            if symbols.defined.iter().any(|name| name == "main") {
                return self.link(compiler, &objects, symbols.facts()).map(Some);
            }
            self.failed = None;
        }
        for name in self.trial.entries.iter().filter(|name| self.trial.source.contains(**name)) {
            let owners: &[&str] = if compiler.is_cpp { &["Solution().", ""] } else { &[""] };
            for owner in owners {
                if let Some(built) = self.with_call(compiler, &format!("{owner}{name}(N)"))? {
                    return Ok(Some(built));
                }
            }
        }
        Ok(None)
    }

    fn helper(&self, name: &str) -> String {
        self.workspace.path(&format!("tools/c/{name}"))
    }

    fn dialect(&self, compiler: &Compiler, standard: &str, headers: &[&str]) -> Dialect {
        let included = ["visual.h"]
            .iter()
            .chain(headers)
            .flat_map(|name| ["-include".into(), self.helper(name)]);
        let names = self.workspace.others.iter().map(|file| safe(&file.name));
        let folders = BTreeSet::from_iter(
            names.filter_map(|name| Some(format!("-iquote./{}", name.rsplit_once('/')?.0))),
        );
        let flags = [standard.into(), "-I.".into()].into_iter().chain(included).chain(folders);
        Dialect { compiler: compiler.clone(), flags: flags.collect() }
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

    fn with_call(
        &mut self,
        compiler: &Compiler,
        call: &str,
    ) -> Result<Option<(Facts, Ending)>, Failure> {
        let (header, caller) =
            if compiler.is_cpp { ("leetcode.h", "caller.cpp") } else { ("lenient.h", "caller.c") };
        let name = call.split('(').next().unwrap_or(call);
        let dialect = |standard: &&str| {
            let mut dialect = self.dialect(compiler, standard, &[header]);
            dialect.flags.push(format!("-DQUEENS_CALL={call}"));
            dialect.flags.push(if compiler.is_cpp {
                "-Dmain=her_main".into()
            } else {
                format!("-DQUEENS_{name}")
            });
            dialect
        };
        let dialects = compiler.standards.iter().take(2).map(dialect).collect();
        let both = format!("#include \"{}\"\n#include <{caller}>\n", self.main);
        self.workspace.write("build/queens-caller", both)?;
        let Some(objects) = self.compile(dialects, "queens-caller")? else { return Ok(None) };
        let facts = Facts {
            entry: Some((call.into(), true)),
            is_script: false,
            opens_files: false,
            ..Symbols::of(self.workspace, &objects).facts()
        };
        self.link(compiler, &objects, facts).map(Some)
    }

    /// Returns the object files of the first dialect that takes all her files.
    fn compile(
        &mut self,
        dialects: Vec<Dialect>,
        first: &str,
    ) -> Result<Option<Vec<String>>, Failure> {
        let parts = self.workspace.parts().map(|name| format!("./{name}"));
        let units = Vec::from_iter([first.to_owned()].into_iter().chain(parts));
        let objects = Vec::from_iter((0..units.len()).map(|number| format!("queens-{number}.o")));
        let [own, stand_ins] = ["", "stand-ins"].map(|name| self.helper(name));
        'dialects: for dialect in dialects {
            for (unit, object) in units.iter().zip(&objects) {
                let rest = ["-idirafter", &own, "-idirafter", &stand_ins, "-c", unit, "-o", object];
                let ran = dialect.run(self.workspace, &rest)?;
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
            return Ok(Some(objects));
        }
        Ok(None)
    }

    /// What is not found may be in a library, or a file, that we do not have.
    fn link(
        &self,
        compiler: &Compiler,
        objects: &[String],
        facts: Facts,
    ) -> Result<(Facts, Ending), Failure> {
        let ran = compiler.link(self.workspace, objects)?;
        if ran.succeeded() {
            return make_runnable(self.workspace).map(|()| (facts, Ending::of(How::Finished)));
        }
        // The driver's own line is last, and the linker's before it.
        let said = ran.errors.lines().rev().nth(1).and_then(|line| line.rsplit(": ").next());
        let message = said.map_or_else(|| ran.complaint(), Into::into);
        Ok(CompileError { message, ..CompileError::default() }.outcome(&self.main, true))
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
    fn run(&self, workspace: &Workspace, rest: &[&str]) -> Result<Ran, Failure> {
        let flags = self.flags.iter().map(String::as_str).chain(rest.iter().copied());
        self.compiler.run(workspace, &Vec::from_iter(flags))
    }
}

/// Whether the error is about a name that an earlier `for` declares. In Visual C++ 6 that outlives its loop.
fn uses_an_ended_loops_variable(source: &str, error: &CompileError) -> bool {
    let earlier = String::from_iter(source.lines().take(error.line.unwrap_or(0) as usize))
        .replace([' ', '\t'], "");
    let quoted = error.message.split(['‘', '’', '\'']).nth(1);
    quoted.is_some_and(|name| earlier.contains(&format!("for(int{name}=")))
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
