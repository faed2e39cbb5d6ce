//! Confinement on macOS, by `sandbox-exec`.

use super::launch::Access;
use crate::failure::{Failure, Lack};
use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::process::Command;

const SANDBOX_EXEC: &str = "/usr/bin/sandbox-exec";
/// All of `/System` would take in the users' files, which are in `/System/Volumes/Data`.
const SYSTEM: &str = "/bin /usr/bin /usr/lib /usr/libexec /usr/share /usr/local /opt/homebrew /opt/local \
    /System/Library /System/Cryptexes /System/Volumes/Preboot/Cryptexes /Library/Apple /Library/Developer \
    /Library/Frameworks /Library/Java /Applications/Xcode.app /private/var/db/dyld /private/var/db/timezone \
    /private/var/select /private/etc/fpc.cfg /dev/random /dev/urandom /dev/zero";
const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-exec process-fork sysctl-read file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/"))
(allow file-read* file-write-data (literal "/dev/null") (subpath "/dev/fd"))
"#;

pub fn check_confinement() -> Result<(), Failure> {
    let access = Access { readable: Vec::new(), writable: Vec::new() };
    let ran = inside(&Command::new("/usr/bin/true"), &access).output();
    ran.is_ok_and(|it| it.status.success())
        .then_some(())
        .ok_or(Failure::Unconfinable(Lack::SandboxExec))
}

pub fn prepare(
    command: Command,
    access: Option<Access>,
) -> io::Result<(Command, impl FnMut() -> io::Result<()> + Send + Sync + use<>)> {
    Ok((access.map(|access| inside(&command, &access)).unwrap_or(command), || Ok(())))
}

fn inside(command: &Command, access: &Access) -> Command {
    let system = SYSTEM.split(' ').map(PathBuf::from).chain(access.readable.iter().cloned());
    let readable = system.map(|path| ("file-read* file-map-executable", path));
    let writable = access.writable.iter().map(|path| ("file*", path.clone()));
    let (mut outer, mut profile) = (Command::new(SANDBOX_EXEC), PROFILE.to_owned());
    for (number, (rights, path)) in readable.chain(writable).enumerate() {
        // As a parameter, a path is never read as part of the profile.
        let mut parameter = OsString::from(format!("PATH{number}="));
        parameter.push(path.canonicalize().unwrap_or(path));
        outer.arg("-D").arg(parameter);
        profile += &format!("(allow {rights} (subpath (param \"PATH{number}\")))\n");
    }
    // We read what it leaves with all our rights, so it may make no link or pipe.
    profile += "(deny file-write-create (vnode-type SYMLINK) (vnode-type FIFO))\n";

    outer.arg("-p").arg(profile).arg(command.get_program()).args(command.get_args());
    outer.env_clear().envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    command.get_current_dir().map(|folder| outer.current_dir(folder));
    outer
}

#[test]
fn her_paths_are_parameters_and_our_environment_stays_out() {
    let (odd, mut command) = (PathBuf::from("/none/\") (allow default"), Command::new("python3"));
    let access = Access { readable: Vec::new(), writable: vec![odd.clone()] };
    let outer = inside(command.arg("a.py").env("HOME", "/own"), &access);
    let arguments = Vec::from_iter(outer.get_args().map(|argument| argument.to_string_lossy()));
    let [.., parameter, _, profile, _, last] = &arguments[..] else { panic!("{arguments:?}") };
    assert!(
        parameter.ends_with(odd.to_str().unwrap())
            && !profile.contains("allow default")
            && last == "a.py"
    );
    assert_eq!(Vec::from_iter(outer.get_envs()), [("HOME".as_ref(), Some("/own".as_ref()))]);
}
