//! Compiles C, C++ and Pascal with the compiler that is on the PATH.

use super::process::{Folder, on_path};
use crate::trial::Trial;

use crate::failure::Failure;
use crate::language::ProgramLanguage::{self, Cpp, Pascal};
use crate::recording::{Ending, How};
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

/// The inner error is the program's, and the outer one ours.
pub fn compile(
    folder: &Folder,
    language: ProgramLanguage,
    trial: &Trial,
) -> Result<Result<(), Ending>, Failure> {
    let (file, program) = (language.file_name(), format!("program{EXE_SUFFIX}"));
    folder.write(&[
        (file, &trial.source),
        ("unbuffered.h", recorder!("unbuffered.h")),
        ("unbuffered.pas", recorder!("unbuffered.pas")),
        ("caller.cpp", recorder!("caller.cpp")),
    ])?;
    let call = format!("-DQUEENS_CALL={}", trial.call.as_deref().unwrap_or_default());
    let common = ["-g", "-O0", "-w", "-include", "unbuffered.h", "-o", &program];
    let (names, flags): (&[&str], Vec<&str>) = match (language, &trial.call) {
        (Cpp, Some(_)) => (
            &["g++", "clang++", "c++"],
            [&common[..], &["-std=gnu++17", "-fpermissive", &call, "caller.cpp"]].concat(),
        ),
        (_, Some(_)) => {
            return Err(Failure::NoCall(language));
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

    let compiler = on_path(names).into_iter().next().ok_or(Failure::NoTool(language, names[0]))?;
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
