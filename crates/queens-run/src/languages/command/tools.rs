//! Finds what the programs in a command must be able to read.

use crate::failure::Failure;
use crate::runner::start::Role;
use crate::runner::tool::Tool;
use crate::runner::workspace::Workspace;
use crate::syntax::tree::is_among;
use std::path::{Path, PathBuf};

/// Tools that keep their parts apart from their programs: their names, and the question that gives their folder.
const HOMES: [(&str, &str, &str); 2] =
    [("rustc cargo", "rustc", "--print sysroot"), ("go", "go", "env GOROOT")];
/// Tools whose whole folder is theirs: their names, and how far above the program it is.
const FOLDERS: [(&str, usize); 2] = [("dotnet", 1), ("kotlinc kotlin scala scalac", 2)];
const ON_JAVA: &str = "kotlinc kotlin scala scalac java javac";

/// The shell, with every installation that those words name.
pub fn shell(workspace: &Workspace, words: &[String]) -> Result<Tool, Failure> {
    let mut shell = Tool::at(if cfg!(windows) { "cmd".into() } else { "/bin/sh".into() });
    let mut folders = Vec::<PathBuf>::new();
    let on_java = words.iter().any(|word| is_among(word, ON_JAVA)).then_some("java");
    for word in words.iter().map(String::as_str).chain(on_java) {
        let named = Path::new(word)
            .is_absolute()
            .then(|| Tool::at(word.into()))
            .filter(|tool| tool.path.is_file());
        let Some(tool) =
            named.or_else(|| Tool::all(&[word]).into_iter().next().filter(|_| !word.contains('/')))
        else {
            continue;
        };
        let (name, real) = (
            tool.path.file_stem().unwrap_or_default().to_string_lossy(),
            tool.path.canonicalize().unwrap_or_default(),
        );
        if let Some((_, asked, question)) = HOMES.iter().find(|(names, ..)| is_among(&name, names))
        {
            let asked = Tool::at(tool.path.with_file_name(asked));
            let home = PathBuf::from(
                workspace
                    .run_tool(Role::Trusted, &asked, &Vec::from_iter(question.split(' ')))?
                    .output
                    .trim(),
            );
            if home.is_absolute() {
                folders.push(home.join("bin"));
                // conda's is its whole prefix, which may also hold a course's files.
                shell.needs_prefix(&home);
                shell
                    .readable
                    .extend(["src", "pkg", "go.env", "VERSION"].map(|part| home.join(part)));
            }
        }
        let own = FOLDERS
            .iter()
            .find(|(names, _)| is_among(&name, names))
            .and_then(|(_, above)| real.ancestors().nth(*above));
        let is_its_own = |folder: &&Path| {
            folder
                .file_name()
                .is_some_and(|last| last.to_string_lossy().contains(&name[..name.len().min(5)]))
        };
        shell.readable.extend(own.filter(is_its_own).map(PathBuf::from));
        folders.extend(tool.path.parent().map(PathBuf::from));
        shell.readable.extend(tool.readable);
    }
    let usual = shell.search_path();
    let path = std::env::join_paths(folders.into_iter().chain(std::env::split_paths(&usual)));
    shell.environment.extend(path.ok().map(|path| ("PATH", path)));
    // Virtual machines set aside much that they never use.
    shell.reserves_memory = true;
    Ok(shell)
}
