//! How learning platforms name the files that students hand in.

use std::collections::HashMap;

/// A student or a group.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Owner {
    pub name: String,
    /// On the platform. Moodle's default group has none.
    pub id: String,
}

/// Where her work has come from.
#[derive(Clone, Debug)]
pub struct Origin {
    pub platform: Platform,
    pub owner: Owner,
    /// What a file's name must begin with for the platform to hand it back to her.
    pub prefix: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Platform {
    Moodle,
    Canvas,
}

impl Origin {
    /// `name` is that of one of her entries in the platform's zip.
    pub(super) fn new(platform: Platform, owner: Owner, name: &str, is_folder: bool) -> Self {
        let prefix = match platform {
            Platform::Moodle if is_folder => format!("{name}/"),
            Platform::Moodle => format!(
                "{}_assignsubmission_file_",
                name.split("_assignsubmission_").next().unwrap_or(name)
            ),
            // It reads her number and her file's, which is the next.
            Platform::Canvas => {
                let parts = Vec::from_iter(name.split('_'));
                let own = parts
                    .iter()
                    .position(|part| owner.id.rsplit('_').next() == Some(part))
                    .unwrap_or(0);
                let count =
                    own + 1 + usize::from(parts.get(own + 1).is_some_and(|part| is_number(part)));
                parts[..count].join("_") + "_"
            }
        };
        Self { platform, owner, prefix }
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit())
}

/// `Full Name_ID_assignsubmission_file`, as a folder or before a file's own name, which is returned too.
pub fn moodle(name: &str) -> Option<(Owner, String)> {
    let (owner, rest) = name.split_once("_assignsubmission_")?;
    let (name, id) = owner.rsplit_once('_').filter(|(_, id)| is_number(id)).unwrap_or((owner, ""));
    Some((
        Owner { name: name.into(), id: id.into() },
        rest.split_once('_').map_or(rest, |it| it.1).into(),
    ))
}

/// `[name_][LATE_]ID_FILEID_file`, or `…ID_text.html` for a typed answer. A group's name may have
/// underscores, and in anonymous grading the id is `anon_` and some letters.
pub fn canvas(name: &str) -> Option<(Owner, String)> {
    let parts = Vec::from_iter(name.split('_'));
    let is_anonymous = |at: usize| at > 0 && parts[at - 1] == "anon" && at <= 2;
    let is_id = |&at: &usize| match parts[at + 1..] {
        _ if !is_number(parts[at]) && !is_anonymous(at) => false,
        ["text.html" | "link.html"] => true,
        // In `team_2_101_9001_out.txt`, the 2 is part of the name.
        [id, file, _, ..] if parts[at].len() <= 2 && is_number(id) && is_number(file) => false,
        [file, _, ..] => is_number(file),
        _ => false,
    };
    let at = (1..parts.len()).find(is_id)?;
    let before = parts[..at - usize::from(is_anonymous(at))].iter().copied();
    let before = Vec::from_iter(before.filter(|part| !part.eq_ignore_ascii_case("late")));
    let id = if is_anonymous(at) { format!("anon_{}", parts[at]) } else { parts[at].into() };
    let file = parts[(at + 2).min(parts.len() - 1)..].join("_");
    // A file that is handed in again gets `-1`, `-2` and so on.
    let (stem, ending) = file.rsplit_once('.').unwrap_or((&file, ""));
    let first_name = stem
        .rsplit_once('-')
        .filter(|(_, count)| is_number(count))
        .map(|(stem, _)| format!("{stem}.{ending}"));
    Some((Owner { name: before.join("_"), id }, first_name.unwrap_or(file)))
}

/// Whether these are the names in Canvas's zip. `hw3_2026_17_amy.txt` looks like one, but then
/// the whole class would be one student.
pub fn is_canvas(names: &[&str]) -> bool {
    let owners = Vec::from_iter(names.iter().filter_map(|name| Some(canvas(name)?.0)));
    let students = HashMap::<_, _>::from_iter(owners.iter().map(|owner| (&owner.id, &owner.name)));
    let is_consistent = owners.iter().all(|owner| *students[&owner.id] == owner.name);
    let has_several =
        students.values().any(|name| **name != owners[0].name) || students.len() == owners.len();
    2 * owners.len() > names.len() && is_consistent && (has_several || owners[0].name.is_empty())
}
