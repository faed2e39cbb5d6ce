//! A class's programs, run a few at a time while the window goes on.

use crate::model::{Found, Job, Request, Work};
use queens_judge::assignment::{Assignment, Audience};
use queens_judge::class::{Mark, Ran, Reading, Roll, Student, Waiting};
use queens_judge::explain::{Confinement, Options, Steps, Submission};
use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, LazyLock};

/// Where this is not so, the button says that the programs get her rights.
pub static IS_CONFINED: LazyLock<bool> = LazyLock::new(|| {
    #[cfg(target_family = "wasm")]
    return true;
    #[cfg(not(target_family = "wasm"))]
    queens_judge::explain::check_confinement().is_ok()
});

pub struct Marking {
    pub students: Vec<Student>,
    pub assignment: Arc<Assignment>,
    roll: Arc<Roll>,
    programs: Vec<Waiting>,
    /// Places among the programs: of those that are yet to be started, and of those under way.
    queue: VecDeque<usize>,
    jobs: Vec<(usize, Submission, Arc<Job>)>,
    /// Those whose fix is being looked for, which may change their score.
    ran: HashMap<usize, Ran>,
    pub is_running: bool,
}

impl Marking {
    /// Nothing is run yet.
    pub fn new(roll: Arc<Roll>, assignment: Arc<Assignment>) -> Self {
        let reading = Reading {
            has_command: assignment.command.is_some(),
            assignment: Some(assignment.clone()),
            ..Reading::default()
        };
        let (students, programs) = roll.read(&reading);
        Self {
            queue: (0..programs.len()).collect(),
            students,
            assignment,
            roll,
            programs,
            jobs: Vec::new(),
            ran: HashMap::new(),
            is_running: false,
        }
    }

    /// How many programs have been marked, and how many there are.
    pub fn progress(&self) -> [usize; 2] {
        [self.programs.len() - self.queue.len() - self.jobs.len(), self.programs.len()]
    }

    pub fn is_done(&self) -> bool {
        self.queue.is_empty() && self.jobs.is_empty()
    }

    pub fn is_waiting(&self, student: usize) -> bool {
        let places = self.queue.iter().chain(self.jobs.iter().map(|(place, ..)| place));
        places.into_iter().any(|place| self.programs[*place].student == student)
    }

    /// Returns whether it was running. What was under way is run again later.
    pub fn stop(&mut self) -> bool {
        for (place, _, job) in self.jobs.drain(..).rev() {
            job.stop();
            self.queue.push_front(place);
        }
        std::mem::take(&mut self.is_running)
    }

    /// Takes in the marks that are ready, and returns the jobs to start.
    pub fn carry_on(&mut self) -> Vec<Arc<Job>> {
        let (programs, students) = (&self.programs, &mut self.students);
        let mut give = |place: usize, mark: Mark| {
            students[programs[place].student].files[programs[place].file].mark = mark
        };
        let (mut started, ran) = (Vec::new(), &mut self.ran);
        self.jobs.retain_mut(|(place, submission, job)| {
            let (own, failed) = match job.take_outcome() {
                None => return true,
                Some(Ok(Found::Tested(tested, failed))) => {
                    (Some(Ran::tested(submission, *tested)), failed)
                }
                Some(Ok(Found::Explained(explained, failed))) => {
                    (Some(Ran::explained(submission, *explained)), failed)
                }
                Some(Ok(Found::Mended(mended))) => {
                    ran.get_mut(place).into_iter().for_each(|own| {
                        own.take_fix(mended.as_ref().map(|mended| mended.fix.clone()))
                    });
                    (ran.remove(place), None)
                }
                Some(Err(why)) => (Some(Ran::unrun(submission, why)), None),
            };
            match (own, failed) {
                (Some(own), Some(failed)) => {
                    ran.insert(*place, own);
                    *job = Job::new(Work::Mend(failed.for_a_class().into()));
                    started.push(job.clone());
                    return true;
                }
                (own, _) => {
                    own.into_iter().for_each(|own| give(*place, programs[*place].mark(own)))
                }
            }
            false
        });
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        while let Some(place) =
            self.queue.pop_front_if(|_| self.is_running && self.jobs.len() < cores)
        {
            let submission = match self.roll.submission(&programs[place]) {
                Ok(submission) => submission,
                Err(why) => {
                    give(place, Mark::Unread(why));
                    continue;
                }
            };
            let confinement = if *IS_CONFINED { Confinement::Required } else { Confinement::None };
            let request = Request {
                program: submission.program.clone(),
                submission: Some(submission.clone()),
                options: Options {
                    confinement,
                    steps: Steps::OfFailures,
                    doubt: programs[place].doubt.clone(),
                    ..Options::default()
                },
                assignment: Some((self.assignment.clone(), Audience::Teacher)),
            };
            started.push(Job::new(Work::Run(request.into())));
            self.jobs.extend(started.last().map(|job| (place, submission, job.clone())));
        }
        self.is_running &= !self.is_done();
        started
    }

    /// The program whose result is shown for that student, once it has been marked.
    pub fn program_of(&self, student: usize) -> Option<&Waiting> {
        let own = self.students.get(student).filter(|_| !self.is_waiting(student))?;
        self.programs.iter().find(|program| {
            program.student == student && std::ptr::eq(&own.files[program.file], own.deciding())
        })
    }

    pub fn submission_of(&self, student: usize) -> Option<Submission> {
        self.roll.submission(self.program_of(student)?).ok()
    }
}

impl Drop for Marking {
    fn drop(&mut self) {
        self.stop();
    }
}
