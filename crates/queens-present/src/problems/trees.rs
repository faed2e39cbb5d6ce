//! The tree of any problem's search: whole if it is small, and otherwise folded.

use super::any_search::Sibling;
use super::instance::{Instance, Search};
use crate::text::Words;
use crate::tree::{Outline, Searched, Tree, Visit};
use queens_core::{Path, Phase, Progress, Run};
use std::collections::HashMap;

/// Every node of a search, in the order in which they are met.
pub struct WholeTree {
    pub nodes: Vec<Met>,
    places: HashMap<Path, usize>,
    outline: Outline,
}

pub struct Met {
    pub path: Path,
    pub label: String,
    pub cut: Option<String>,
    pub is_solution: bool,
    children: usize,
}

impl WholeTree {
    /// With more nodes than this, a panel folds it.
    pub const MOST_IN_A_PANEL: usize = 70;

    /// As far as `last_step`. `None` if it has more than `most` nodes.
    pub fn of(instance: &Instance, last_step: u64, most: usize, words: &Words) -> Option<Self> {
        let root = Met {
            path: Path::EMPTY,
            label: String::new(),
            cut: None,
            is_solution: false,
            children: 0,
        };
        let (mut nodes, mut places, mut search) =
            (vec![root], HashMap::from([(Path::EMPTY, 0)]), instance.start());
        while !search.progress().is_done() && search.step() < last_step && nodes.len() <= most + 1 {
            Run::take_step(&mut search);
            let (path, last) = (search.progress().path(), nodes.len() - 1);
            match search.phase() {
                Phase::Try => {
                    nodes[places[&search.progress().made()]].children += 1;
                    places.insert(path, nodes.len());
                    nodes.push(Met {
                        path,
                        label: search.labels().pop()?,
                        cut: None,
                        is_solution: false,
                        children: 0,
                    });
                }
                Phase::Clash => nodes[last].cut = search.cut(words),
                Phase::Solution => nodes[last].is_solution = true,
                _ => {}
            }
        }
        let levels = nodes.iter().map(|node| node.path.len()).max().unwrap_or(0).max(1);
        let outline = Outline { levels, is_whole: true, ..outline(&search) };
        (nodes.len() <= most + 1).then_some(Self { nodes, places, outline })
    }

    /// As it is at that moment.
    pub fn at<'a>(&'a self, now: &'a Progress) -> impl Searched {
        Grown { whole: self, now }
    }

    fn node(&self, path: Path) -> &Met {
        &self.nodes[self.places[&path]]
    }
}

fn outline(search: &Search) -> Outline {
    let [levels, width] = search.levels_and_width();
    Outline { levels: levels.max(1), width: width.max(1), is_whole: false, has_cuts: true }
}

impl Search {
    /// `whole` is this search's, if it is small enough.
    pub fn tree(&self, whole: Option<&WholeTree>, words: &Words) -> Tree {
        match whole {
            Some(whole) => Tree::of(&whole.at(self.progress())),
            None => Tree::of(&Folded {
                search: self,
                outline: outline(self),
                levels: self.siblings(words),
            }),
        }
    }
}

struct Grown<'a> {
    whole: &'a WholeTree,
    now: &'a Progress,
}

impl Searched for Grown<'_> {
    fn outline(&self) -> Outline {
        self.whole.outline
    }

    fn standing(&self) -> Path {
        self.now.made()
    }

    fn children(&self, parent: Path) -> Vec<Path> {
        (0..self.whole.node(parent).children).filter_map(|number| parent.with(number)).collect()
    }

    fn is_dead_end(&self, path: Path) -> bool {
        self.whole.node(path).cut.is_some()
    }

    fn is_full(&self, path: Path) -> bool {
        self.whole.node(path).is_solution
    }

    fn visit(&self, path: Path) -> Visit {
        Visit::of(path, self.now)
    }

    fn labels(&self, path: Path) -> [Option<String>; 2] {
        let node = self.whole.node(path);
        [Some(node.label.clone()), node.cut.clone()]
    }
}

struct Folded<'a> {
    search: &'a Search,
    outline: Outline,
    levels: Vec<Vec<Sibling>>,
}

impl Folded<'_> {
    fn sibling(&self, path: Path) -> &Sibling {
        &self.levels[path.len() - 1][path.last().unwrap_or(0)]
    }
}

impl Searched for Folded<'_> {
    fn outline(&self) -> Outline {
        self.outline
    }

    fn standing(&self) -> Path {
        self.search.progress().made()
    }

    fn children(&self, parent: Path) -> Vec<Path> {
        (0..self.levels[parent.len()].len()).filter_map(|number| parent.with(number)).collect()
    }

    fn is_dead_end(&self, path: Path) -> bool {
        self.sibling(path).cut.is_some()
    }

    fn is_full(&self, path: Path) -> bool {
        self.sibling(path).is_solution
    }

    fn visit(&self, path: Path) -> Visit {
        Visit::of(path, self.search.progress())
    }

    fn labels(&self, path: Path) -> [Option<String>; 2] {
        let sibling = self.sibling(path);
        [Some(sibling.label.clone()), sibling.cut.clone()]
    }
}
