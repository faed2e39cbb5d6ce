//! Which files make one program: those that its `import`, `#include` and `uses` lines lead to.

use super::program::{LARGEST_SOURCE, Program};
use super::submission::Submission;
use queens_present::{Decoder, read_up_to};
use queens_run::{File, ProgramLanguage, units_in};
use std::collections::HashMap;
use std::path::Path;

const HEADERS: [&str; 5] = ["h", "hpp", "hh", "hxx", "inc"];
pub const MOST_FILES: usize = 500;

pub struct Source {
    /// Its path in the submission, with `/` between folders.
    pub name: String,
    pub text: String,
}

/// Places in a list of sources.
pub struct Project {
    pub main: usize,
    /// All the others that belong to it, and those of them that are modules or are compiled apart.
    pub members: Vec<usize>,
    pub parts: Vec<usize>,
}

fn is_header(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, ending)| HEADERS.contains(&&*ending.to_lowercase()))
}

pub fn is_source(name: &str) -> bool {
    is_header(name) || ProgramLanguage::of_name(name).is_some()
}

fn stem(name: &str) -> String {
    Path::new(name).file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn is_named_main(name: &str) -> bool {
    stem(name).trim_matches('_') == "main"
}

impl Source {
    /// `None` if it cannot be read as one.
    pub fn read(name: &str, path: &Path, decoder: Decoder) -> Option<Self> {
        let bytes = path.is_file().then(|| read_up_to(path, LARGEST_SOURCE as u64 + 1).ok())??;
        let text = decoder.decode(Some(bytes).filter(|it| it.len() <= LARGEST_SOURCE)?).ok()?.text;
        Some(Self { name: name.into(), text: text.replace("\r\n", "\n") })
    }

    pub fn is_c(&self) -> bool {
        matches!(
            ProgramLanguage::of_name(&self.name),
            Some(ProgramLanguage::C | ProgramLanguage::Cpp)
        )
    }

    /// Whether it is C or C++ that defines no `main`, and so needs another file.
    fn is_c_part(&self) -> bool {
        let code = self.text.lines().filter_map(|line| line.split("//").next());
        let is_main = |(before, _): (&str, &str)| {
            let name = before.trim_end().rsplit(|c: char| !c.is_alphanumeric() && c != '_').next();
            matches!(name, Some("main" | "_tmain"))
        };
        self.is_c() && !code.filter_map(|line| line.split_once('(')).any(is_main)
    }

    /// The ends of the paths of the files that it may mean.
    fn imports(&self) -> Vec<String> {
        let lines = self.text.lines().map(str::trim);
        match ProgramLanguage::of_name(&self.name) {
            Some(ProgramLanguage::Python) => {
                lines.flat_map(|line| line.split(';')).flat_map(modules).collect()
            }
            Some(ProgramLanguage::Pascal) => {
                let units = self.text[units_in(&self.text).unwrap_or_default()].split(',');
                let names = units.filter_map(|unit| unit.split_whitespace().next());
                let names = names.flat_map(|name| [name.into(), name.to_lowercase()]);
                names
                    .flat_map(|name| ["pas", "pp"].map(|ending| format!("{name}.{ending}")))
                    .collect()
            }
            Some(ProgramLanguage::Other) => Vec::new(),
            _ => lines.filter_map(included).collect(),
        }
    }
}

/// `from a.b import c` may mean `a/__init__.py`, `a/b.py`, `a/b/c.py` and so on.
fn modules(statement: &str) -> Vec<String> {
    let statement = statement.split('#').next().unwrap_or_default().trim();
    let from = statement.strip_prefix("from ").and_then(|rest| rest.split_once(" import"));
    let Some((package, names)) =
        from.or(statement.strip_prefix("import ").map(|names| ("", names)))
    else {
        return Vec::new();
    };
    let names =
        names.split(',').filter_map(|name| name.trim_matches([' ', '(', ')']).split(' ').next());
    let mut paths = Vec::new();
    for name in names {
        let mut path = String::new();
        for part in package.trim().split('.').chain(name.split('.')).filter(|part| !part.is_empty())
        {
            paths.extend([format!("{path}{part}.py"), format!("{path}{part}/__init__.py")]);
            path += &format!("{part}/");
        }
    }
    paths
}

fn included(line: &str) -> Option<String> {
    let rest = line.strip_prefix('#')?.trim_start().strip_prefix("include")?;
    let name = rest.trim_start().strip_prefix('"')?.split('"').next()?.replace('\\', "/");
    Some(name.rsplit("./").next()?.to_owned()).filter(|name| is_source(name))
}

/// Every source is in one of them at least, unless it is a header that none includes.
pub fn projects(sources: &[Source]) -> Vec<Project> {
    let mut by_name = HashMap::<String, Vec<usize>>::new();
    let last_part = |path: &str| path.rsplit('/').next().unwrap_or(path).to_lowercase();
    (0..)
        .zip(sources)
        .for_each(|(place, it)| by_name.entry(last_part(&it.name)).or_default().push(place));
    let meant = |path: &String| {
        let ends_so = |place: &&usize| {
            Path::new(&sources[**place].name.to_lowercase()).ends_with(path.to_lowercase())
        };
        Vec::from_iter(by_name.get(&last_part(path)).into_iter().flatten().filter(ends_so).copied())
    };
    let imports = Vec::from_iter(
        sources.iter().map(|it| Vec::from_iter(it.imports().iter().flat_map(meant))),
    );
    let all = || 0..sources.len();
    let c_parts = Vec::from_iter(all().filter(|place| sources[*place].is_c_part()));

    let project = |main: usize| {
        // A header leads to the files that implement it, and `main.c` to all that have no `main`.
        let implements = |part: &&usize, of: usize| match is_header(&sources[of].name) {
            true => {
                imports[**part].contains(&of)
                    || stem(&sources[**part].name) == stem(&sources[of].name)
            }
            false => of == main && sources[main].is_c() && is_named_main(&sources[main].name),
        };
        let (mut members, mut next) = (vec![main], 0);
        while let Some(&member) = members.get(next) {
            let linked =
                c_parts.iter().filter(|part| !c_parts.contains(&main) && implements(part, member));
            for &place in imports[member].iter().chain(linked) {
                members.extend((!members.contains(&place)).then_some(place));
            }
            next += 1;
        }
        let is_included =
            |place: &usize| members.iter().any(|member| imports[*member].contains(place));
        let is_part = |place: &&usize| {
            !(is_header(&sources[**place].name) || (sources[**place].is_c() && is_included(place)))
        };
        Project {
            main,
            parts: members[1..].iter().filter(is_part).copied().collect(),
            members: members[1..].into(),
        }
    };

    // Her tests import her program, and are not it.
    let is_test = |place: usize| {
        stem(&sources[place].name).split('_').any(|word| word == "test")
            && imports[place].iter().any(|it| !is_header(&sources[*it].name))
    };
    let is_helper = |place: usize| is_test(place) || stem(&sources[place].name) == "__init__";
    let mut is_imported = vec![false; sources.len()];
    for place in all().filter(|place| !is_test(*place)) {
        imports[place]
            .iter()
            .filter(|other| **other != place)
            .for_each(|other| is_imported[*other] = true);
    }
    let mut mains = Vec::from_iter(all().filter(|place| !is_header(&sources[*place].name)));
    mains.sort_by_key(|&place| {
        (
            is_helper(place),
            is_imported[place] || c_parts.contains(&place),
            !is_named_main(&sources[place].name),
        )
    });
    let (mut found, mut is_taken) = (Vec::<Project>::new(), vec![false; sources.len()]);
    for main in mains {
        match found.first_mut() {
            _ if is_taken[main] => {}
            Some(first) if is_helper(main) => first.members.push(main),
            _ => {
                found.push(project(main));
                found[found.len() - 1].members.iter().for_each(|member| is_taken[*member] = true);
            }
        }
    }
    found
}

impl Project {
    /// The other sources, for the runner.
    pub fn files(&self, sources: &[Source]) -> Vec<File> {
        let file = |(place, source): (usize, &Source)| File {
            name: source.name.clone(),
            bytes: source.text.clone().into(),
            is_part: self.parts.contains(&place),
        };
        sources.iter().enumerate().filter(|(place, _)| *place != self.main).map(file).collect()
    }
}

/// A file that the user has named, with what it imports from its own folder, and nothing else there.
pub fn with_its_imports(program: Program, path: &Path, decoder: Decoder) -> Submission {
    let folder = path.parent().unwrap_or(path);
    let mut sources = vec![Source { name: program.name.clone(), text: program.source.clone() }];
    let mut next = 0;
    while let Some(source) =
        sources.get(next).filter(|_| next < MOST_FILES && is_source(&program.name))
    {
        let own = source.name.rsplit_once('/').map_or(String::new(), |(own, _)| format!("{own}/"));
        let mut wanted = source.imports();
        let implementations =
            ["c", "cpp", "cc"].map(|ending| Path::new(&source.name).with_extension(ending));
        wanted.extend(
            implementations
                .iter()
                .filter(|_| is_header(&source.name))
                .map(|it| it.to_string_lossy().into()),
        );
        for name in wanted.iter().flat_map(|name| [format!("{own}{name}"), name.clone()]) {
            let is_inside = Path::new(&name)
                .components()
                .all(|part| matches!(part, std::path::Component::Normal(_)));
            if is_inside && sources.iter().all(|known| known.name != name) {
                sources.extend(Source::read(&name, &folder.join(&name), decoder));
            }
        }
        next += 1;
    }
    let project = projects(&sources).into_iter().find(|project| project.main == 0);
    let alone = Project { main: 0, members: Vec::new(), parts: Vec::new() };
    Submission { program, others: project.unwrap_or(alone).files(&sources) }
}
