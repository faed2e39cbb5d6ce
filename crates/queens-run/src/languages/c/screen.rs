//! Compiles a source that holds many variants, in the way that her program was compiled.

use super::build::Built;
use super::grammar::{C, CPP};
use crate::failure::Failure;
use crate::language::ProgramLanguage;
use crate::runner::workspace::{Workspace, safe};
use crate::screening::fuel;
use crate::screening::switched::{SWITCHED, Switched, run_each};
use crate::screening::variants::Screening;
use crate::trial::Trial;

pub fn screen(
    workspace: &Workspace,
    (built, switched): (&Built, &mut Switched),
    trial: &Trial,
    screening: &Screening,
) -> Result<String, Failure> {
    let Built { dialect, units, .. } = built;
    let (language, parse) = if dialect.compiler.is_cpp {
        (ProgramLanguage::Cpp, CPP.parse)
    } else {
        (ProgramLanguage::C, C.parse)
    };
    let file = safe(&screening.file);
    // A header, or a file that a driver includes, is compiled with the first.
    let place = units.iter().position(|unit| *unit == format!("./{file}")).unwrap_or(0);
    let compile = |text: &str| {
        workspace.write(&format!("build/{file}"), fuel::burning(language, parse, text))?;
        let [header, helper] =
            ["tools/screen.h", "tools/screen.c"].map(|name| workspace.path(name));
        // clang stops at twenty errors, and GCC would spend its time on quoting the source.
        let brief = if dialect.compiler.is_clang() {
            "-ferror-limit=0"
        } else {
            "-fno-diagnostics-show-caret"
        };
        let ran = dialect.compile(
            workspace,
            &[brief, "-include", &header, "-c", &units[place], "-o", "queens-switched.o"],
        )?;
        if !ran.succeeded() {
            return Ok(Some(lines_with_errors(&ran.errors, &file)));
        }
        dialect.compiler.run(
            workspace,
            &[dialect.compiler.standards[0], "-c", &helper, "-o", "queens-screen.o"],
        )?;
        let mut objects = built.objects.clone();
        objects[place] = "queens-switched.o".into();
        objects.push("queens-screen.o".into());
        Ok((!dialect.compiler.link(workspace, &objects, SWITCHED)?.succeeded()).then(Vec::new))
    };
    let (events, runnable) = switched.prepare(language, parse, screening, compile)?;
    Ok(events + &run_each(workspace, built.tool(), (trial, screening.fuel), &runnable)?)
}

/// An error in a template names her line only as the place that needs it.
fn lines_with_errors(said: &str, file: &str) -> Vec<usize> {
    let name = format!("{}:", file.rsplit('/').next().unwrap_or(file));
    let is_about_it = |line: &&str| {
        [" error: ", "required from", "requested here"].iter().any(|words| line.contains(words))
    };
    said.lines()
        .filter(is_about_it)
        .filter_map(|line| line.split_once(&name)?.1.split(':').next()?.parse().ok())
        .collect()
}
