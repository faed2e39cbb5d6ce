//! How learning platforms name the files that students hand in.

use std::collections::HashMap;

/// A student's name, and her number on the platform.
pub type Owner<'a> = (&'a str, &'a str);

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit())
}

/// `Full Name_ID_assignsubmission_file`, as a folder or as the start of a file's name.
pub fn moodle(name: &str) -> Option<Owner<'_>> {
    name.split_once("_assignsubmission_")?.0.rsplit_once('_').filter(|(_, id)| is_number(id))
}

/// `name[_LATE]_USERID_FILEID_file`, or `name[_LATE]_USERID_text.html` for a typed answer.
pub fn canvas(name: &str) -> Option<Owner<'_>> {
    let (student, rest) = name.split_once('_')?;
    let rest = rest.strip_prefix("LATE_").or(rest.strip_prefix("late_")).unwrap_or(rest);
    let (id, rest) = rest.split_once('_')?;
    let is_upload = rest.split_once('_').is_some_and(|(file, _)| is_number(file));
    (is_number(id) && (is_upload || ["text.html", "link.html"].contains(&rest)))
        .then_some((student, id))
}

/// Whether these are the names in Canvas's zip. `hw3_2026_17_amy.txt` looks like one, but then
/// the whole class would be one student.
pub fn is_canvas(names: &[&str]) -> bool {
    let owners = Vec::from_iter(names.iter().filter_map(|name| canvas(name)));
    let students = HashMap::<_, _>::from_iter(owners.iter().map(|(name, id)| (id, name)));
    let is_consistent = owners.iter().all(|(name, id)| students[id] == name);
    let has_several =
        students.values().any(|name| **name != owners[0].0) || students.len() == owners.len();
    2 * owners.len() > names.len() && is_consistent && (has_several || owners[0].0.is_empty())
}
