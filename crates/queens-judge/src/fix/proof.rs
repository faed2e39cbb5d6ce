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

impl Failed {
    /// The sizes that it has passed, or `None` if it is no fix. `used` is the largest that the search has tried.
    pub(super) fn prove(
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
        Ok(mended.stays_inside(bench, &sizes)?.then_some(sizes))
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
    fn stays_inside(&self, bench: &mut impl Bench, sizes: &[usize]) -> Result<bool, Pause> {
        let size = self.own_size().or(sizes.iter().copied().rfind(|size| *size <= 10));
        let probe = size
            .filter(|_| matches!(self.file.language, ProgramLanguage::C | ProgramLanguage::Cpp))
            .and_then(|size| self.probe_at(size));
        let Some(probe) = probe else { return Ok(true) };
        Ok(run(
            bench,
            &self.submission,
            &probe,
            &Trial { checks_memory: true, ..probe.trial.clone() },
        )?
        .facts
        .outside
        .is_none())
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
