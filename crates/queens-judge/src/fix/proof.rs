//! Holds a mended text to plain runs: every size or test, and a board larger than any that the search has used.

use super::bench::{Bench, Pause};
use super::closeness::Demand;
use super::failed::Failed;
use super::probe::Probe;
use super::screen::recording;
use crate::assignment::Audience;
use crate::explain::recording::Recording;
use crate::explain::{Options, Program, Steps, Submission, Verdict, investigate};
use queens_run::{How, ProgramLanguage, Trial};

/// What a mended text has passed.
#[derive(Default)]
pub struct Proof {
    pub sizes: Vec<usize>,
    pub instances: Vec<String>,
}

impl Failed {
    /// `None` if it is no fix. `used` is the largest board that the search has tried.
    pub(super) fn prove(
        &self,
        bench: &mut impl Bench,
        source: &str,
        used: usize,
        demand: Demand,
    ) -> Result<Option<Proof>, Pause> {
        match self.is_of_queens() {
            true => Ok(self
                .prove_on_boards(bench, source, used, demand)?
                .map(|sizes| Proof { sizes, ..Proof::default() })),
            false => Ok(self
                .prove_on_tests(bench, source)?
                .map(|instances| Proof { instances, ..Proof::default() })),
        }
    }

    /// For any other problem: every test, of which the search has left out the largest.
    fn prove_on_tests(
        &self,
        bench: &mut impl Bench,
        source: &str,
    ) -> Result<Option<Vec<String>>, Pause> {
        let (submission, options) =
            (self.with_text(source), Options { steps: Steps::None, ..self.options.clone() });
        if let Some(attempt) = self.attempt_with(source, options.clone()) {
            let tested = attempt.test(Audience::Teacher, |trial| bench.run(&submission, trial))?;
            if tested.results.verdict() != Verdict::Right {
                return Ok(None);
            }
        } else if !self.has_compiled() {
            let explained =
                investigate(&submission, &options, |trial| bench.run(&submission, trial))?;
            return Ok(explained.is_right().then(|| explained.recording.header.passed.clone()));
        }
        let (probes, source) = (self.tests(), &submission.program.source);
        for probe in probes.iter().filter(|_| self.attempt.is_none()) {
            let run = run(
                bench,
                &submission,
                probe,
                &Trial { source: source.clone(), ..probe.trial.clone() },
            )?;
            if !self.closeness(probe, &run, Demand::default()).passes {
                return Ok(None);
            }
        }
        let is_inside = self.stays_inside(bench, &submission, probes.last().cloned())?;
        Ok(is_inside.then(|| {
            probes
                .iter()
                .flat_map(|probe| &probe.header.exercise)
                .map(|own| own.case.on_one_line())
                .collect()
        }))
    }

    fn prove_on_boards(
        &self,
        bench: &mut impl Bench,
        source: &str,
        used: usize,
        demand: Demand,
    ) -> Result<Option<Vec<usize>>, Pause> {
        let Some((mut sizes, mended)) = self.passes_as_asked(bench, source, demand)? else {
            return Ok(None);
        };
        // On a board of 4 or 5, a wrong search is often right by chance.
        let larger = (used + 1).max(7);
        if sizes.iter().all(|size| *size < larger) {
            let Some(probe) = mended.probe_at(larger) else { return Ok(None) };
            let whole = mended.with_text(&probe.resize.map_or(source.into(), |resize| {
                resize.whole(&Program { source: source.into(), ..mended.file.clone() })
            }));
            let trial = Trial {
                source: whole.program.source.clone(),
                seconds: 4 * probe.trial.seconds,
                ..probe.trial.clone()
            };
            if !mended.closeness(&probe, &run(bench, &whole, &probe, &trial)?, demand).passes {
                return Ok(None);
            }
            sizes.push(larger);
        }
        sizes.sort_unstable();
        sizes.dedup();
        let size = mended.own_size().or(sizes.iter().copied().rfind(|size| *size <= 10));
        Ok(mended
            .stays_inside(bench, &mended.submission, size.and_then(|size| mended.probe_at(size)))?
            .then_some(sizes))
    }

    /// As `explain` would judge it. The second is how it is started now, which a program that did not compile has not shown.
    fn passes_as_asked(
        &self,
        bench: &mut impl Bench,
        source: &str,
        demand: Demand,
    ) -> Result<Option<(Vec<usize>, Self)>, Pause> {
        let (submission, options) =
            (self.with_text(source), Options { steps: Steps::None, ..self.options.clone() });
        let mut mended = Self {
            submission: submission.clone(),
            file: Program { source: source.into(), ..self.file.clone() },
            ..self.clone()
        };
        if let Some(attempt) = self.attempt_with(source, options.clone()) {
            let tested = attempt.test(Audience::Teacher, |trial| bench.run(&submission, trial))?;
            let sizes = attempt
                .assignment
                .tests
                .iter()
                .flat_map(|test| &test.cases)
                .map(|case| case.size());
            return Ok(
                (tested.results.verdict() == Verdict::Right).then(|| (sizes.collect(), mended))
            );
        }
        let mut sizes = Vec::new();

        for size in [None].into_iter().chain(options.size.map(Some)) {
            let explained =
                investigate(&submission, &Options { size, ..options.clone() }, |trial| {
                    bench.run(&submission, trial)
                })?;
            let Recording { header, ending, wants_more_input, .. } = &*explained.recording;
            let explanation = &explained.explanation;
            let is_small = explanation.size.is_some_and(|own| own.get() < 4);
            if explanation.verdict != Verdict::Right
                || !(is_small || demand.is_given(&explanation.gives))
                || (ending.how == How::Time && !wants_more_input)
            {
                return Ok(None);
            }
            sizes.extend(
                header.right.iter().copied().chain(explanation.size.map(|size| size.get())),
            );
            if size.is_none() {
                (mended.header, mended.size) =
                    (header.clone(), explanation.size.map(|size| size.get()));
                mended.trial = explained.trial.clone().unwrap_or_default();
            }
        }
        // It must still solve the board that it failed on, and still take its size if it did.
        let keeps_its_sizes = !self.has_compiled()
            || (self.size.is_none_or(|size| sizes.contains(&size))
                && (self.own_size().is_some()
                    || self.header.size.is_none()
                    || mended.own_size().is_none()));
        Ok(keeps_its_sizes.then_some((sizes, mended)))
    }

    /// In C, an index outside its array may pass every run by luck.
    fn stays_inside(
        &self,
        bench: &mut impl Bench,
        submission: &Submission,
        probe: Option<Probe>,
    ) -> Result<bool, Pause> {
        let is_c = matches!(self.file.language, ProgramLanguage::C | ProgramLanguage::Cpp);
        let Some(probe) = probe.filter(|_| is_c) else { return Ok(true) };
        let trial = Trial {
            checks_memory: true,
            source: submission.program.source.clone(),
            ..probe.trial.clone()
        };
        Ok(run(bench, submission, &probe, &trial)?.facts.outside.is_none())
    }
}

fn run(
    bench: &mut impl Bench,
    submission: &Submission,
    probe: &Probe,
    trial: &Trial,
) -> Result<Recording, Pause> {
    Ok(recording(probe, &bench.run(submission, trial)?))
}
