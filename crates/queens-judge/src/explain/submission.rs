//! A program, and the files that come with it.

use super::program::Program;
use queens_run::{File, Outline, ProgramLanguage};

const HEADERS: [&str; 5] = ["h", "hpp", "hh", "hxx", "inc"];

pub fn is_header(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, ending)| HEADERS.contains(&&*ending.to_lowercase()))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Submission {
    /// The file that is started. Its name is its path among the others.
    pub program: Program,
    pub others: Vec<File>,
    /// Whether the file that is started is the teacher's.
    pub has_driver: bool,
}

impl From<Program> for Submission {
    fn from(program: Program) -> Self {
        Self { program, others: Vec::new(), has_driver: false }
    }
}

impl Submission {
    /// The files that its search may be in.
    pub fn sources(&self) -> impl Iterator<Item = Program> {
        let is_c = matches!(self.program.language, ProgramLanguage::C | ProgramLanguage::Cpp);
        let is_source = move |(place, file): &(usize, &File)| {
            file.is_part || (is_c && is_header(&file.name)) || (self.has_driver && *place == 0)
        };
        let parts = self.others.iter().enumerate().filter(is_source).map(|(_, file)| Program {
            name: file.name.clone(),
            language: self.program.language,
            source: String::from_utf8_lossy(&file.bytes).into(),
        });
        [self.program.clone()].into_iter().chain(parts)
    }

    /// That of the file that is started, with what any other adds.
    pub(super) fn outline(&self) -> Outline {
        let parts = self.sources().skip(1).map(|part| part.outline());
        let is_imported =
            matches!(self.program.language, ProgramLanguage::Python | ProgramLanguage::JavaScript);
        parts.fold(self.program.outline(), |whole, part| Outline {
            is_script: whole.is_script || is_imported,
            takes_argument: whole.takes_argument || part.takes_argument,
            uses_random: whole.uses_random || part.uses_random,
            opens_files: whole.opens_files || part.opens_files,
            ..whole
        })
    }

    /// `driver` is started in place of her own file, which it finds as `name`.
    pub(crate) fn under_driver(&self, driver: Program, name: &str) -> Self {
        let is_named = |path: &String| path.eq_ignore_ascii_case(name);
        let is_included = match driver.language {
            ProgramLanguage::C | ProgramLanguage::Cpp => {
                driver.outline().imports.iter().any(is_named)
            }
            _ => false,
        };
        let folder = self
            .program
            .name
            .rsplit_once('/')
            .map_or(String::new(), |(folder, _)| format!("{folder}/"));
        let [own, driver_name] = [name, &driver.name].map(|name| folder.clone() + name);
        let mut others = vec![File {
            name: own,
            bytes: self.program.source.clone().into(),
            is_part: !is_included,
        }];
        let rest = self
            .others
            .iter()
            .filter(|file| file.name != others[0].name && file.name != driver_name);
        others.extend(Vec::from_iter(rest.cloned()));
        Self { program: Program { name: driver_name, ..driver }, others, has_driver: true }
    }

    /// With that text in place of its file's, or `None` if it has no such file.
    pub fn with_edited(mut self, edited: &Program) -> Option<Self> {
        match self.others.iter_mut().find(|file| file.name == edited.name) {
            Some(file) => file.bytes = edited.source.clone().into(),
            None => {
                self.program = Some(edited.clone()).filter(|_| edited.name == self.program.name)?
            }
        }
        Some(self)
    }
}
