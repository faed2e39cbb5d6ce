//! Tries a batch of variants on each probe in turn, and drops each at the first that it fails.

use super::bench::{Bench, Pause, patiently};
use super::closeness::{Closeness, Demand};
use super::failed::Failed;
use super::probe::Probe;
use crate::explain::recording::{Recording, parse_events};
use queens_run::{Edit, Ending, How, Screening, Trial, Variant};
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

/// Of processor time for one batch. Only a variant that is stuck where it burns no fuel meets this.
const SECONDS: u32 = 10;
/// So many times the usual fuel, for a program that has been seen to need it, and for the few that reach a later probe.
const MORE_FUEL: u64 = 16;

/// How far a variant has come.
#[derive(Clone, Copy)]
pub struct Reach {
    /// How many probes it has passed, and how it has done in the next, or else in the last.
    pub passed: usize,
    pub closeness: Closeness,
    /// The same for variants that did the same.
    pub behaviour: u64,
}

impl Reach {
    pub fn score(self) -> f32 {
        self.passed as f32 + self.closeness.share
    }
}

pub struct Screen<'a> {
    failed: &'a Failed,

    pub probes: Vec<Probe>,
    pub demand: Demand,
    is_thirsty: bool,
    /// The variants that have been run, with more for one on a larger board.
    pub work: usize,
}

impl<'a> Screen<'a> {
    /// `None` if the unchanged program passes every probe, so that its failure cannot be seen in this way.
    pub async fn new(
        failed: &'a Failed,
        bench: &mut impl Bench,
    ) -> Result<Option<(Self, Reach)>, Pause> {
        let source = &failed.file.source;
        let (small, own) = failed.probes();
        let mut screen = Self {
            failed,
            probes: Vec::new(),
            demand: Demand::default(),
            is_thirsty: false,
            work: 0,
        };
        let (mut runs, count) = (Vec::new(), small.len());
        for (place, probe) in small.into_iter().chain(own).enumerate() {
            let has_failed = |screen: &Self, runs: &[Recording]| {
                screen
                    .probes
                    .iter()
                    .zip(runs)
                    .any(|(probe, run)| !failed.closeness(probe, run, screen.demand).passes)
            };
            // A large board is slow, and is needed only if the small ones show nothing.
            if place == count && probe.size > 6 && has_failed(&screen, &runs) {
                break;
            }
            let mut run = screen.unchanged(bench, &probe, source, place > 0).await?;
            if run.ending.how == How::Time && place == 0 {
                let longer = screen.unchanged(bench, &probe, source, true).await?;
                (screen.is_thirsty, run) = (longer.ending.how != How::Time, longer);
            }
            screen.demand.note(&run);
            screen.probes.push(probe);
            runs.push(run);
        }
        let each = screen
            .probes
            .iter()
            .zip(&runs)
            .map(|(probe, run)| failed.closeness(probe, run, screen.demand));
        let first = each.enumerate().find(|(_, closeness)| !closeness.passes);
        Ok(first.map(|(passed, closeness)| (screen, Reach { passed, closeness, behaviour: 0 })))
    }

    async fn unchanged(
        &mut self,
        bench: &mut impl Bench,
        probe: &Probe,
        source: &str,
        has_more: bool,
    ) -> Result<Recording, Pause> {
        let events = self.run(bench, probe, source, &[&Variant::new()], has_more).await?;
        Ok(recording(probe, &events[0]))
    }

    /// The events of each variant.
    async fn run(
        &mut self,
        bench: &mut impl Bench,
        probe: &Probe,
        source: &str,
        variants: &[&Variant],
        has_more: bool,
    ) -> Result<Vec<String>, Pause> {
        let resized =
            |text: &str| probe.resize.map_or(text.to_owned(), |resize| resize.numbers(text));
        let variant = |edits: &Variant| {
            Vec::from_iter(
                edits
                    .iter()
                    .map(|edit| Edit { range: edit.range.clone(), text: resized(&edit.text) }),
            )
        };
        // Forty turns for each square that a textbook search tries.
        let fuel = (40 << (2 * probe.size.clamp(5, 12) - 2)) * if has_more { MORE_FUEL } else { 1 };
        let mut all = vec![None::<String>; variants.len()];
        loop {
            let left = Vec::from_iter((0..all.len()).filter(|place| all[*place].is_none()));
            let Some(first) = left.first() else { return Ok(all.into_iter().flatten().collect()) };
            let screening = Screening {
                file: self.failed.file.path(),
                source: resized(source),
                variants: left.iter().map(|place| variant(variants[*place])).collect(),
                fuel,
            };
            let output = (16 << 10) << (2 * probe.size.clamp(6, 11) - 12);
            let trial = Trial {
                screening: Some(screening),
                seconds: SECONDS,
                output,
                // The input is read to its end first, so that each variant can be given it.
                holds_input: false,
                ..probe.trial.clone()
            };
            let events = patiently(|| bench.run(&self.failed.submission, &trial)).await?;
            for (place, own) in Screening::runs(&events) {
                left.get(place).into_iter().for_each(|place| all[*place] = Some(own.into()));
            }
            // Even one that ends the whole batch is marked as begun, so the tool itself has failed.
            all[*first].as_ref().ok_or(Pause::Over)?;
        }
    }

    pub async fn reach(
        &mut self,
        bench: &mut impl Bench,
        source: &str,
        variants: &[&Variant],
    ) -> Result<Vec<Reach>, Pause> {
        let unrun = Reach {
            passed: 0,
            closeness: Closeness { passes: true, share: 0.0, has_answers: false, crash: None },
            behaviour: 0,
        };
        let mut all = vec![unrun; variants.len()];
        for (place, probe) in self.probes.clone().iter().enumerate() {
            let left = Vec::from_iter((0..all.len()).filter(|own| all[*own].closeness.passes));
            let has_more = self.is_thirsty || (place > 0 && left.len() < 10);
            let events = self
                .run(
                    bench,
                    probe,
                    source,
                    &Vec::from_iter(left.iter().map(|own| variants[*own])),
                    has_more,
                )
                .await?;
            self.work += left.len() << (probe.size.clamp(5, 8) - 5);
            let mut judged = HashMap::new();
            for (own, events) in left.into_iter().zip(&events) {
                let closeness = *judged.entry(events).or_insert_with(|| {
                    self.failed.closeness(probe, &recording(probe, events), self.demand)
                });
                let mut hasher = DefaultHasher::new();
                events.hash(&mut hasher);
                all[own] = Reach {
                    passed: place + usize::from(closeness.passes),
                    closeness,
                    behaviour: hasher.finish(),
                };
            }
        }
        Ok(all)
    }
}

/// Events that are cut short are those of a run that did not end.
pub fn recording(probe: &Probe, events: &str) -> Recording {
    let mut run = parse_events(events)
        .or_else(|_| parse_events(&Ending::of(How::Time).event()))
        .unwrap_or_default();
    run.header = probe.header.clone();
    run
}
