//! A genetic algorithm: fitter boards are more often parents, a child has the left of one parent
//! and the right of the other, and sometimes one of its queens moves.

use super::board::{Board, Cell};
use super::random::Random;
use super::step::Step;

#[derive(Clone)]
pub struct Member {
    pub rows: Vec<usize>,
    /// The number of pairs that do not attack each other.
    pub fitness: usize,
}

#[derive(Clone, Default)]
pub struct Genetic {
    pub population: Vec<Member>,
    children: Vec<Member>,
    generation: u64,
    /// Of the child that is being made.
    pub parents: [usize; 2],
    pub cut: usize,
}

impl Genetic {
    const POPULATION: usize = 12;
    const MUTATION: f64 = 0.8;
    const GENERATIONS: u64 = 1_000;

    pub(super) fn step(&mut self, board: &mut Board, random: &mut Random, latest: Step) -> Step {
        let n = board.size();
        match latest {
            Step::Start => {
                for _ in 0..Self::POPULATION {
                    board.deal(random);
                    self.children.push(Member::on(board));
                    board.clear();
                }
                self.next_generation(board)
            }
            Step::Select(parents) => {
                let ([left, right], cut) =
                    (parents.map(|it| &self.population[it]), 1 + random.below(n - 1));
                board.place_all(&[&left.rows[..cut], &right.rows[cut..]].concat());
                self.cut = cut;
                Step::Cross { cut }
            }
            Step::Cross { .. } => {
                let mutates = random.happens(Self::MUTATION);
                let to = mutates.then(|| Cell { col: random.below(n), row: random.below(n) });
                let moved = to.and_then(|to| Some([board.queen_in(to.col)?, to]));
                to.inspect(|to| board.place(*to));
                board.count_all_pairs();
                self.children.push(Member::on(board));
                Step::Mutate(moved.filter(|[from, to]| from != to))
            }
            _ if board.h() == 0 => Step::Solution,
            _ if self.children.len() == Self::POPULATION => {
                board.work.moves += 1;
                self.next_generation(board)
            }
            _ if self.generation > Self::GENERATIONS => Step::Stuck,
            _ => {
                let weights = self.weights();
                self.parents = [random.weighted(&weights), random.weighted(&weights)];
                Step::Select(self.parents)
            }
        }
    }

    /// The fittest member is put on the board, and lives on into the generation after.
    fn next_generation(&mut self, board: &mut Board) -> Step {
        (self.population, self.generation) =
            (std::mem::take(&mut self.children), self.generation + 1);
        self.children.extend(self.population.iter().rev().max_by_key(|it| it.fitness).cloned());
        board.place_all(&self.children[0].rows);
        Step::Generation
    }

    /// Fitnesses lie so close together that they alone would choose almost blindly.
    pub fn weights(&self) -> Vec<usize> {
        let lowest = self.population.iter().map(|it| it.fitness).min().unwrap_or(0);
        self.population.iter().map(|it| (it.fitness - lowest + 1).pow(2)).collect()
    }
}

impl Member {
    pub fn on(board: &Board) -> Self {
        let rows = board.queens().map(|queen| queen.row).collect();
        Self { rows, fitness: Self::best_fitness(board.size()) - board.h() }
    }

    pub fn best_fitness(n: usize) -> usize {
        n * (n - 1) / 2
    }
}
