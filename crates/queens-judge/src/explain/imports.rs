//! Which files make one program: those that it imports, includes or uses.

use super::program::{LARGEST_SOURCE, Program};
use super::submission::{Submission, is_header};
use queens_present::{Decoder, read_up_to};
use queens_run::{File, Outline, ProgramLanguage, outline};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

pub const MOST_FILES: usize = 500;

pub struct Source {
    /// Its path in the submission, with `/` between folders.
    pub name: String,
    pub text: String,
    outline: Outline,
}

/// Places in a list of sources.
pub struct Project {
    pub main: usize,
    /// All the others that belong to it, and those of them that are modules or are compiled apart.
    pub members: Vec<usize>,
    pub parts: Vec<usize>,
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
    fn read(name: &str, path: &Path, decoder: Decoder) -> Option<Self> {
        let bytes = path.is_file().then(|| read_up_to(path, LARGEST_SOURCE as u64 + 1).ok())??;
        Self::decode(name, Some(bytes).filter(|it| it.len() <= LARGEST_SOURCE)?, decoder)
    }

    pub fn decode(name: &str, bytes: Vec<u8>, decoder: Decoder) -> Option<Self> {
        let text = decoder.decode(bytes).ok()?.text;
        Some(Self::new(name, text.replace("\r\n", "\n")))
    }

    fn new(name: &str, text: String) -> Self {
        let language = ProgramLanguage::of_name(name).unwrap_or(ProgramLanguage::Cpp);
        Self { name: name.into(), outline: outline(language, &text, &[]), text }
    }

    /// That folder of its, without the folders of its package.
    pub fn root<'a>(&self, folder: &'a Path) -> &'a Path {
        let package = &self.outline.package;
        let is_in_it = folder.ends_with(PathBuf::from_iter(package));
        folder.ancestors().nth(package.len()).filter(|_| is_in_it).unwrap_or(folder)
    }

    pub fn is_c(&self) -> bool {
        matches!(
            ProgramLanguage::of_name(&self.name),
            Some(ProgramLanguage::C | ProgramLanguage::Cpp)
        )
    }

    /// Whether it is C or C++ that defines no `main`, and so needs another file.
    fn is_c_part(&self) -> bool {
        self.is_c() && !self.outline.has_main
    }

    /// The ends of the paths of the files that it may mean.
    fn imports(&self) -> impl Iterator<Item = &String> {
        self.outline.imports.iter().filter(|name| is_source(name))
    }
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
    // Java finds a class in a file of any name, if only one file has it.
    let mut by_class = HashMap::<String, Vec<usize>>::new();
    for (place, source) in
        sources.iter().enumerate().filter(|(_, source)| source.name.ends_with(".java"))
    {
        source
            .outline
            .classes
            .iter()
            .for_each(|class| by_class.entry(format!("{class}.java")).or_default().push(place));
    }
    let meant = |path: &String| match by_class.get(path.rsplit('/').next().unwrap_or(path)) {
        Some(only) if only.len() == 1 => only.clone(),
        _ => meant(path),
    };
    let imports = Vec::from_iter(
        sources.iter().map(|source| Vec::from_iter(source.imports().flat_map(meant))),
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
        (stem(&sources[place].name).split(['_', '.']).any(|word| word == "test")
            || sources[place].name.ends_with("Test.java"))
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
            (is_imported[place] && !sources[place].outline.has_main) || c_parts.contains(&place),
            is_imported[place],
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

/// A file that the user has named, with what it imports from its own folder or its package's, and nothing else there.
pub fn with_its_imports(program: Program, path: &Path, decoder: Decoder) -> Submission {
    let folder = path.parent().unwrap_or(path);
    let mut sources = vec![Source::new(&program.name, program.source.clone())];
    let whole = std::path::absolute(folder.join(".")).unwrap_or(folder.into());
    let root = sources[0].root(&whole);
    let mut next = 0;
    while let Some(source) =
        sources.get(next).filter(|_| next < MOST_FILES && is_source(&program.name))
    {
        let own = source.name.rsplit_once('/').map_or(String::new(), |(own, _)| format!("{own}/"));
        let mut wanted = Vec::from_iter(source.imports().cloned());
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
                sources.extend(
                    [folder, root]
                        .iter()
                        .find_map(|above| Source::read(&name, &above.join(&name), decoder)),
                );
            }
        }
        next += 1;
    }
    let project = projects(&sources).into_iter().find(|project| project.main == 0);
    let alone = Project { main: 0, members: Vec::new(), parts: Vec::new() };
    Submission { program, others: project.unwrap_or(alone).files(&sources), has_driver: false }
}
