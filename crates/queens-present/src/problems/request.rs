//! A problem as flags, a link or a scene ask for it.

use super::instance::Instance;
use super::list::ProblemName;
use super::teaching::Cuts;
use crate::text::{Named, Phrase, narrow};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Request {
    pub problem: ProblemName,
    pub instance: Option<String>,
    pub colours: Option<String>,
    /// The names of those that are on, with commas between them, or `none`.
    pub cuts: Option<String>,
}

impl Request {
    /// What is usual goes without saying.
    pub fn of(instance: &Instance) -> Self {
        let (problem, usual) = (instance.problem(), Instance::usual(instance.problem()));

        Self {
            problem,
            instance: usual
                .as_ref()
                .is_none_or(|usual| usual.written() != instance.written())
                .then(|| instance.on_one_line()),
            colours: None,
            cuts: usual
                .is_none_or(|usual| usual.cuts() != instance.cuts())
                .then(|| instance.cut_names()),
        }
    }

    pub fn is_for_queens(&self) -> bool {
        self.problem == ProblemName::Queens
    }

    /// The refusal of a flag or a key that is for another problem.
    pub fn lacks(&self, part: &str) -> Phrase {
        Phrase::new("problem-lacks").with("problem", self.problem.name()).with("part", part)
    }

    /// `None` for queens. A fault names the part that is to blame.
    pub fn open(&self) -> Result<Option<Instance>, (&'static str, Phrase)> {
        let lacks = |part| (part, self.lacks(part));
        if self.colours.is_some() && self.problem != ProblemName::Colouring {
            return Err(lacks("colours"));
        }
        let Some((about, _)) = self.problem.entry() else {
            return match (&self.instance, &self.cuts) {
                (Some(_), _) => Err(("instance", Phrase::new("instance-needs-problem"))),
                (_, Some(_)) => Err(lacks("cuts")),
                _ => Ok(None),
            };
        };
        let cuts = self.cuts.as_deref().map(|text| match about.cuts {
            [] => Err(lacks("cuts")),
            all => read_cuts(text, all).map_err(|why| ("cuts", why)),
        });
        let instance = Instance::read(self.problem, self.instance.as_deref(), cuts.transpose()?)
            .map_err(|why| ("instance", why))?;
        match instance.as_ref().zip(self.colours.as_ref()) {
            Some((instance, colours)) => {
                let number: u8 = colours.trim().parse().unwrap_or(0);
                instance
                    .retyped(&format!("{}\ncolours {number}", instance.written()))
                    .map(Some)
                    .map_err(|why| ("colours", why.off_its_line()))
            }
            None => Ok(instance),
        }
    }
}

fn read_cuts(text: &str, all: &[(&str, bool)]) -> Result<Cuts, Phrase> {
    let text = String::from_iter(text.chars().map(narrow)).to_lowercase();
    let mut names = text.split([',', ';', ' ']).filter(|name| !["", "none"].contains(name));
    let bits = names.try_fold(0, |bits, name| {
        Some(bits | 1 << all.iter().position(|(known, _)| *known == name)?)
    });
    bits.map(Cuts).ok_or_else(|| {
        Phrase::new("cuts-unknown")
            .with("names", Vec::from_iter(all.iter().map(|(name, _)| *name)).join(", "))
    })
}
