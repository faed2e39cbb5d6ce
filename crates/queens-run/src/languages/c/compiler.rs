//! Finds a compiler of C or C++ that works, and what it can do.

use crate::failure::Failure;
use crate::language::ProgramLanguage;
use crate::runner::built::{PLAIN, check_known_program, executable};
use crate::runner::search::Search;
use crate::runner::start::{Ran, Role};
use crate::runner::tool::Tool;
use crate::runner::workspace::Workspace;
use std::path::Path;

/// Each compiler has its own ways to take what another, or an older one, only warns of.
const LENIENT: [&str; 6] = [
    "-fpermissive",
    "-Wno-everything",
    "-fno-strict-return",
    "-fno-unreachable-traps",
    "-fcommon",
    "-fgnu89-inline",
];
/// In the order in which they are tried. A new standard takes names, such as `data`, that she may use.
const C_STANDARDS: [&str; 2] = ["-std=gnu17", "-std=gnu2x"];
const CPP_STANDARDS: [&str; 4] = ["-std=gnu++17", "-std=gnu++2a", "-std=gnu++11", "-std=gnu++98"];
const KNOWN_PROGRAM: &str = "#include <stdio.h>\nint main(void) { puts(\"8\"); return 0; }\n";

#[derive(Clone)]
pub struct Compiler {
    pub tool: Tool,
    pub is_cpp: bool,
    /// Never empty.
    pub standards: Vec<&'static str>,
    /// Whether it may refuse a program that her own compiler takes.
    pub is_narrow: bool,
    flags: Vec<&'static str>,
    /// `unbuffered.c`, compiled.
    support: Vec<u8>,
}

impl Compiler {
    pub fn find(workspace: &Workspace, is_cpp: bool) -> Result<Self, Failure> {
        static C: Search<Compiler> = Search::new();
        static CPP: Search<Compiler> = Search::new();
        let (search, names, language) = match is_cpp {
            true => (&CPP, ["g++", "clang++", "c++"], ProgramLanguage::Cpp),
            false => (&C, ["gcc", "clang", "cc"], ProgramLanguage::C),
        };
        search.first_working(
            workspace,
            &names,
            Failure::NoTool(language, names[0]),
            |workspace, tool| Self::try_out(workspace, tool, is_cpp),
        )
    }

    fn try_out(workspace: &Workspace, mut tool: Tool, is_cpp: bool) -> Result<Self, Failure> {
        // What is on the PATH may only be a script or a link.
        let folders = workspace.run_tool(Role::Trusted, &tool, &["-print-search-dirs"])?.output;
        let lists = folders.lines().take(2).filter_map(|line| line.split_once(": "));
        let folders =
            lists.flat_map(|(_, list)| std::env::split_paths(list.trim_start_matches('=')));
        for folder in folders
            .filter(|folder| !folder.starts_with(Path::new("/usr")))
            .flat_map(|it| it.canonicalize())
        {
            tool.needs(&folder);
        }
        workspace.empty("build")?;
        workspace.write("build/known.c", KNOWN_PROGRAM)?;
        workspace.write("build/unbuffered.c", helper!("unbuffered.c").1)?;
        let (flags, standards, support) = (Vec::new(), Vec::new(), Vec::new());
        let mut compiler = Self { tool, is_cpp, standards, is_narrow: false, flags, support };
        let takes = |flag: &&str| {
            compiler
                .run(workspace, &[flag, "-fsyntax-only", "known.c"])
                .is_ok_and(|ran| ran.succeeded())
        };
        let wanted: &[&str] = if is_cpp { &CPP_STANDARDS } else { &C_STANDARDS };
        let mut standards = Vec::from_iter(wanted.iter().copied().filter(takes));
        let flags = Vec::from_iter(LENIENT.into_iter().filter(takes));
        let is_old = !standards.contains(&wanted[usize::from(is_cpp)]);

        if !is_cpp && is_old {
            standards.insert(0, "-std=gnu99");
        }
        standards.extend(standards.is_empty().then_some("-w"));
        (compiler.standards, compiler.flags) = (standards, flags);
        // clang refuses C++ that GCC takes, such as `int a[n] = {0}`.
        compiler.is_narrow = is_old || (is_cpp && compiler.is_clang());

        let mut last =
            compiler.run(workspace, &[compiler.standards[0], "-c", "known.c", "unbuffered.c"])?;
        compiler.support = workspace.bytes("build/unbuffered.o", 1 << 20);
        if last.succeeded() {
            last = compiler.link(workspace, &["known.o".into()], PLAIN)?;
        }
        check_known_program(workspace, &compiler.tool, last).map(|()| compiler)
    }

    pub fn is_clang(&self) -> bool {
        self.flags.contains(&"-fno-strict-return")
    }

    /// In the folder `build`.
    pub fn run(&self, workspace: &Workspace, arguments: &[&str]) -> Result<Ran, Failure> {
        // With that name, a program for an online judge reads its input and not her test file.
        let usual = ["-O0", "-w", "-DONLINE_JUDGE", "-x", if self.is_cpp { "c++" } else { "c" }];
        workspace.run_tool(
            Role::Compiler,
            &self.tool,
            &[&usual, &self.flags[..], arguments].concat(),
        )
    }

    pub fn link(
        &self,
        workspace: &Workspace,
        objects: &[String],
        made: &str,
    ) -> Result<Ran, Failure> {
        workspace.write("build/queens-support.o", &self.support)?;
        let rest =
            ["queens-support.o", "-lm", "-pthread", "-o", &executable(made)].map(String::from);
        workspace.run_tool(Role::Compiler, &self.tool, &[objects, &rest].concat())
    }
}
