//! A program, and the files that come with it.

use super::program::Program;
use queens_run::File;

#[derive(Clone, Debug)]
pub struct Submission {
    /// The file that is started. Its name is its path among the others.
    pub program: Program,
    pub others: Vec<File>,
}

impl From<Program> for Submission {
    fn from(program: Program) -> Self {
        Self { program, others: Vec::new() }
    }
}

impl Submission {
    /// The files that its search may be in.
    pub(super) fn sources(&self) -> impl Iterator<Item = Program> {
        let parts = self.others.iter().filter(|file| file.is_part).map(|file| Program {
            name: file.name.clone(),
            language: self.program.language,
            source: String::from_utf8_lossy(&file.bytes).into(),
        });
        [self.program.clone()].into_iter().chain(parts)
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
