//! Builds a program once and then runs it, as the user's command says.

use super::tools::shell;
use crate::failure::Failure;
use crate::recording::{Ending, Facts, How};
use crate::runner::built::make_runnable;
use crate::runner::start::{Ran, Role};
use crate::runner::tool::Tool;
use crate::runner::toolchain::Toolchain;
use crate::runner::workspace::{LONG_AGO, Workspace, failure, safe};
use crate::screening::variants::Screening;
use crate::syntax::tree::is_among;
use crate::trial::Trial;
use std::time::SystemTime;
use walkdir::WalkDir;

/// A shell's statuses for a program that cannot be run, or is not found.
const NOT_STARTED: [i32; 2] = [126, 127];

#[derive(Default)]
pub struct Command {
    shell: Tool,
    /// What starts the program.
    start: String,
}

/// The commands between `&&` and `;`, outside quotes. An `if`, a loop or a group stays whole.
fn parts(command: &str) -> Vec<&str> {
    let is_whole = |text: &str| {
        let count = |list: &str, words: &[String]| {
            words.iter().filter(|word| is_among(word.trim_end_matches(';'), list)).count()
        };
        shlex::split(text).is_some_and(|words| {
            count("if case do {", &words) <= count("fi esac done }", &words)
                && count("for while until", &words[..words.len().min(1)]) <= count("done", &words)
                && text.matches('(').count() <= text.matches(')').count()
        })
    };
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, _) in command.match_indices(['&', ';']) {
        let length = if command[at..].starts_with("&&") {
            2
        } else {
            usize::from(command[at..].starts_with(';'))
        };
        if at >= start && length > 0 && is_whole(&command[start..at]) {
            parts.push(command[start..at].trim());
            start = at + length;
        }
    }
    parts.push(command[start..].trim());
    parts.retain(|part| !part.is_empty());
    parts
}

/// Only the first process may read its own `/proc/self`, which Mono needs. So it takes the shell's place.
fn in_place(part: &str) -> String {
    let first = part.split_whitespace().next().unwrap_or_default();
    let is_program = cfg!(unix)
        && (first.contains('/') || !Tool::all(&[first]).is_empty())
        && !first.contains(['=', '(']);
    if is_program && !part.contains("||") { format!("exec {part}") } else { part.into() }
}

/// Confinement may have hidden it. There is no syntax tree here, and this only ever spares her.
fn may_name_a_library(line: &str) -> bool {
    let first = line.split_whitespace().next().unwrap_or_default();
    is_among(first, "use extern import using require open mod #include") || first.starts_with('"')
}

fn file_name(trial: &Trial) -> String {
    safe(&trial.name).rsplit('/').next().unwrap_or_default().into()
}

impl Command {
    fn run_shell(
        &self,
        workspace: &Workspace,
        role: Role,
        trial: &Trial,
        command: &str,
    ) -> Result<Ran, Failure> {
        // Her file's name is a parameter, so it is never read as a command or a flag.
        let (name, size) =
            (file_name(trial), trial.size.map(|n| n.to_string()).unwrap_or_default());
        let folder = format!(
            "./{}",
            safe(&trial.name)
                .rsplit_once('/')
                .filter(|_| matches!(role, Role::Compiler))
                .map_or("", |(folder, _)| folder)
        );
        let (file, command) = (format!("./{name}"), command.replace("{n}", &size));
        let arguments = match cfg!(windows) {
            true => vec![
                "/C".into(),
                command.replace(
                    "{file}",
                    &name.replace(
                        |letter: char| !letter.is_alphanumeric() && !"._-".contains(letter),
                        "?",
                    ),
                ),
            ],
            false => vec![
                "-c".into(),
                format!("cd \"$2\" && {}", command.replace("{file}", "\"$1\"")),
                "sh".into(),
                file,
                folder,
            ],
        };
        let ran = workspace.run_tool(role, &self.shell, &arguments)?;
        match ran
            .status
            .as_ref()
            .is_ok_and(|status| status.code().is_some_and(|code| NOT_STARTED.contains(&code)))
        {
            true => Err(Failure::Command(ran.complaint())),
            false => Ok(ran),
        }
    }
}

/// A failure is hers only if the tool names a line of her file, as in `a.rs:8:5`, `a.cs(8,5)` or `a.pl line 8`.
fn blamed(ran: &Ran, trial: &Trial, how: How) -> Ending {
    let said = Vec::from_iter(
        ran.errors
            .lines()
            .chain(ran.output.lines().filter(|_| how == How::Compile))
            .map(str::trim)
            .filter(|line| !line.is_empty()),
    );
    let line_in = |text: &&str| {
        let after = text
            .split_once(&file_name(trial))?
            .1
            .trim_start_matches([':', '(', '"', ',', ' '])
            .trim_start_matches("line ");
        after.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
    };
    // A compiler's warnings may come before its first error.
    let first = said
        .iter()
        .position(|line| how == How::Compile && line.to_lowercase().contains("error"))
        .unwrap_or(0);
    let line = said[first..].iter().find_map(line_in);
    let message = String::from_iter(
        said[first..].iter().take(2).flat_map(|line| [line, " "]).flat_map(str::chars).take(300),
    );
    Ending {
        how: if line.is_some() { how } else { How::Needs },
        line,
        message: message.trim().into(),
    }
}

impl Toolchain for Command {
    fn survey(&mut self, workspace: &Workspace, trial: &Trial) -> Result<(Facts, Ending), Failure> {
        let command = trial.command.as_deref().unwrap_or_default();
        let mut parts = parts(command);
        let words = parts.iter().map(|part| shlex::split(part)).collect::<Option<Vec<_>>>();
        let (Some(words), Some(last)) = (words, parts.pop()) else {
            return Err(Failure::Command(command.into()));
        };
        self.shell = shell(workspace, &words.concat())?;
        workspace.lay_out("build", trial, str::to_owned)?;
        let mut lasting = String::new();
        for part in parts {
            if part.starts_with("cd ") || part.starts_with("export ") {
                lasting += &format!("{part} && ");
                continue;
            }
            let ran = self.run_shell(
                workspace,
                Role::Compiler,
                trial,
                &(lasting.clone() + &in_place(part)),
            )?;
            if !ran.succeeded() {
                let ending = blamed(&ran, trial, How::Compile);
                let line = ending
                    .line
                    .and_then(|line| trial.source.lines().nth(line.saturating_sub(1) as usize));
                return Ok((
                    Facts {
                        may_compile_elsewhere: line.is_some_and(may_name_a_library),
                        ..Facts::default()
                    },
                    ending,
                ));
            }
        }
        self.start = lasting + &in_place(last);
        Ok((Facts::default(), Ending::of(How::Finished)))
    }

    fn run(&mut self, workspace: &Workspace, trial: &Trial) -> Result<String, Failure> {
        workspace.empty("work")?;
        let build = workspace.folder.path("build");
        for entry in
            WalkDir::new(&build).into_iter().flatten().filter(|entry| entry.file_type().is_file())
        {
            let name = format!(
                "work/{}",
                entry.path().strip_prefix(&build).unwrap_or(entry.path()).display()
            );
            let mut copy = workspace.folder.create(&name).map_err(failure)?;
            let copied = std::fs::File::open(entry.path())
                .and_then(|mut file| std::io::copy(&mut file, &mut copy));
            copied
                .and_then(|_| copy.set_modified(SystemTime::UNIX_EPOCH + LONG_AGO))
                .map_err(failure)?;
            make_runnable(workspace.folder.path(&name))?;
        }
        let arguments =
            shlex::try_join(trial.arguments.iter().map(String::as_str)).unwrap_or_default();
        let start = format!("{} {arguments}", self.start);
        let mut ran = self.run_shell(workspace, Role::Program(trial), trial, &start)?;
        if ran.status.as_ref().is_ok_and(|status| !status.success())
            && !ran.errors.trim().is_empty()
        {
            ran.status = Err(blamed(&ran, trial, How::Crashed));
        }
        Ok(workspace.plain_events(&ran, trial, None))
    }

    fn screen(&mut self, _: &Workspace, _: &Trial, _: &Screening) -> Result<String, Failure> {
        Ok(String::new())
    }

    fn record(&mut self, _: &Workspace, _: &Trial) -> Result<Option<String>, Failure> {
        Ok(None)
    }
}

#[test]
fn a_command_is_cut_only_outside_quotes() {
    assert_eq!(parts("a 'b && c' && d 2>&1; ./e;"), ["a 'b && c'", "d 2>&1", "./e"]);
    let [choice, repetition] = ["if a; then b && c; fi", "for a in b; do c; done"];
    assert_eq!(parts(&format!("{choice}; {repetition} && (d; e)")), [choice, repetition, "(d; e)"]);
}
