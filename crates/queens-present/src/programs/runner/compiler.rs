//! Compiles C, C++ and Pascal with the compiler that is on the PATH.

use super::process::{Folder, on_path};
use crate::programs::investigation::Trial;
use crate::programs::program::Program;
use crate::programs::program::ProgramLanguage::{self, Cpp, Pascal};
use crate::programs::recording::{Ending, How};
use crate::text::{Named, Phrase};
use std::env::consts::EXE_SUFFIX;

const SECONDS_TO_COMPILE: u32 = 60;
/// What a program lacks when it is written for another system, or is not whole.
const ELSEWHERE: [&str; 6] = [
    "Illegal unit name",
    "No such file",
    "file not found",
    "Can't find unit",
    "undefined reference",
    "Undefined symbols",
];

pub fn file_name(language: ProgramLanguage) -> String {
    Program { language, ..Program::default() }.file_name()
}

/// The inner error is the program's, and the outer one ours.
pub fn compile(
    folder: &Folder,
    language: ProgramLanguage,
    trial: &Trial,
) -> Result<Result<(), Ending>, Phrase> {
    let (file, program) = (&*file_name(language), format!("program{EXE_SUFFIX}"));
    folder.write(&[
        (file, &trial.source),
        ("unbuffered.h", include_str!(asset!("recorders/unbuffered.h"))),
        ("unbuffered.pas", include_str!(asset!("recorders/unbuffered.pas"))),
        ("caller.cpp", include_str!(asset!("recorders/caller.cpp"))),
    ])?;
    let call = format!("-DQUEENS_CALL={}", trial.call.as_deref().unwrap_or_default());
    let common = ["-g", "-O0", "-w", "-include", "unbuffered.h", "-o", &program];
    let (names, flags): (&[&str], Vec<&str>) = match (language, &trial.call) {
        (Cpp, Some(_)) => (
            &["g++", "clang++", "c++"],
            [&common[..], &["-std=gnu++17", "-fpermissive", &call, "caller.cpp"]].concat(),
        ),
        (_, Some(_)) => {
            return Err(Phrase::new("program-no-call").with("language", language.name()));
        }
        (Cpp, _) => (
            &["g++", "clang++", "c++"],
            [&common[..], &["-std=gnu++17", "-fpermissive", file]].concat(),
        ),
        (Pascal, _) => (&["fpc"], vec!["-gw3", "-gl", "-O-", "-Faunbuffered", "-Sg", file]),
        _ => (
            &["gcc", "clang", "cc"],
            [&common[..], &["-std=gnu17", "-fpermissive", file, "-lm"]].concat(),
        ),
    };
    let missing = Phrase::new(if language == Pascal { "tool-pascal" } else { "tool-c" });
    let compiler = on_path(names).into_iter().next().ok_or(missing.with("tool", names[0]))?;
    let dialects: &[&[&str]] = match language {
        Pascal => &[&[], &["-Mdelphi"], &["-Mtp"], &["-Miso"]],
        _ => &[&[]],
    };
    let mut furthest: Option<Ending> = None;
    for dialect in dialects {
        let flags = [dialect, &flags[..]].concat();
        let status =
            folder.run((&compiler, &flags), "", (SECONDS_TO_COMPILE, trial.output))?.status;
        if status.is_ok_and(|it| it.success()) {
            return Ok(Ok(()));
        }
        let error = compile_error(folder, file, trial, status.is_err());
        furthest = furthest.filter(|it| it.line >= error.line).or(Some(error));
    }
    Ok(Err(furthest.unwrap_or_default()))
}

fn compile_error(folder: &Folder, file: &str, trial: &Trial, met_a_limit: bool) -> Ending {
    let said = folder.read("errors", 100_000) + &folder.read("output", 100_000);
    let is_error = |line: &&str| {
        ["error: ", "Error: ", "Fatal: ", "undefined reference"].iter().any(|it| line.contains(it))
    };
    let error = said.lines().find(is_error).unwrap_or(&said);
    let line = error
        .split_once(file)
        .and_then(|(_, place)| place.get(1..)?.split([':', ',', ')']).next()?.parse().ok());
    let message = ["error: ", "Error: ", "Fatal: "]
        .iter()
        .find_map(|it| error.split_once(it))
        .map_or(error, |it| it.1);
    let how = match line {
        _ if error.contains("main'") && error.contains("undefined") => How::Call,
        _ if ELSEWHERE.iter().any(|it| error.contains(it)) || met_a_limit => How::Needs,
        None if trial.call.is_some() => How::Call,
        _ => How::Compile,
    };
    let message = message.find("undefined reference").map_or(message, |at| &message[at..]);
    Ending { how, line, message: message.into() }
}
