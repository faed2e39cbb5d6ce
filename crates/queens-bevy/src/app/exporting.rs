//! Makes the files of the Export menu, with the code that `queens render` runs, and hands each to
//! the platform to save.

use super::modes::Modes;
use crate::model::{
    Clock, Command, Exportable, Frame, PlatformCommand, Puzzle, Settings, WindowCommand,
};
use crate::modes::Mode;
use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};
use queens_core::Cursor;
use queens_course::lesson::{CheckedLesson, Sources};
use queens_course::slides::slides;
use queens_judge::explain::Topic;
use queens_present::art::Styles;
use queens_present::export::{Export, Format, OfProblem, Studio, Subject};
use queens_present::problems::Search;
use queens_present::strategies::Chart;
use queens_present::{Fill, Named, Phrase, Words};
use std::sync::Arc;

/// A little under two minutes, at the usual speed.
const LONGEST_ANIMATION: usize = 200;
/// On a larger board, even finding that there are too many solutions could take minutes.
const LARGEST_WITH_SHEETS: usize = 16;

/// None where it makes no sense.
pub fn formats(what: Exportable, mode: &dyn Mode) -> &'static [Format] {
    use Format::{Dot, Gif, Pdf, Png, Svg};
    let Puzzle::Queens(position) = mode.puzzle() else {
        return match what {
            Exportable::Steps | Exportable::Tree if mode.player().is_none() => &[],
            Exportable::Board | Exportable::All => &[Png, Svg, Pdf],
            Exportable::Steps => &[Gif, Pdf],
            Exportable::Tree => &[Png, Svg, Pdf, Dot],
            Exportable::Chart | Exportable::Unique => &[],
        };
    };
    if mode.topic() != Topic::QUEENS {
        return if what == Exportable::Board && mode.topic() != Topic::Other {
            &[Png, Svg, Pdf]
        } else {
            &[]
        };
    }
    let is_small = position.size().get() <= LARGEST_WITH_SHEETS;
    match (what, mode.chart()) {
        (Exportable::Chart, Some(_)) | (Exportable::Board, Some(Chart::Run(_))) => {
            return &[Png, Svg, Pdf];
        }
        (Exportable::Steps, Some(Chart::Run(_))) => return &[Gif, Pdf],
        (_, Some(_)) => return &[],
        _ => {}
    }
    match what {
        Exportable::Chart => &[],
        Exportable::Steps | Exportable::Tree if mode.search().is_none() => &[],
        Exportable::All | Exportable::Unique if !is_small => &[],
        Exportable::Board | Exportable::All | Exportable::Unique => &[Png, Svg, Pdf],
        Exportable::Steps => &[Gif, Pdf],
        Exportable::Tree => &[Png, Svg, Pdf, Dot],
    }
}

fn studio(words: Words, settings: &Settings, styles: &Styles) -> Studio {
    Studio::new(words, styles.piece_set(&settings.pieces), styles.board(&settings.board))
}

enum Work {
    Unfinished(Box<Export>),
    Done(Vec<u8>),
}

/// The export under way, if there is one. It goes to the task pool a page at a time.
#[derive(Resource, Default)]
pub struct Exporting {
    job: Option<(String, Task<Result<Work, Phrase>>)>,
    pages: [usize; 2],
}

impl Exporting {
    pub fn sentence(&self, words: &Words) -> Option<String> {
        let [done, count] = self.pages;
        let values = [("done", done.into()), ("count", count.into())];
        self.job.as_ref().map(|_| words.with("export-working", values))
    }

    fn spawn(
        &mut self,
        name: String,
        work: impl FnOnce() -> Result<Work, Phrase> + Send + 'static,
    ) {
        self.job = Some((name, AsyncComputeTaskPool::get().spawn(async move { work() })));
    }

    /// Returns whether there was one.
    pub fn cancel(&mut self) -> bool {
        self.job.take().is_some()
    }

    pub fn begin_slides(
        &mut self,
        (lesson, sources): (Arc<CheckedLesson>, Sources),
        settings: &Settings,
        styles: &Styles,
    ) {
        // Each scene says how it fills and counts, whatever the one on show does.
        let words = settings.words().filling(Fill::Columns).counting_from_zero(false);
        let studio = studio(words, settings, styles);
        self.pages = [0, 1];
        self.spawn("slides.pdf".into(), move || {
            slides(studio, &lesson, &sources, false).map(Work::Done)
        });
    }

    /// Choices that were made by hand cannot be played on, so their steps and their tree are those of step 0.
    fn begin_problem(
        &mut self,
        (what, format): (Exportable, Format),
        (shown, is_played): (Search, bool),
        studio: Studio,
    ) {
        let name = format!(
            "{}-{}-{}.{}",
            shown.instance.problem().name(),
            what.name(),
            shown.step(),
            format.name()
        );
        self.pages = [0, 1];
        self.spawn(name, move || {
            let played = if is_played { shown.clone() } else { shown.instance.start() };
            let subject = match what {
                Exportable::Steps => OfProblem::steps(&played, None, Some(LONGEST_ANIMATION))?,
                Exportable::Tree => OfProblem::tree(&played.instance, played.step())?,
                Exportable::All => {
                    OfProblem::Sheet(OfProblem::solutions(&played.instance, 0, None)?)
                }
                Exportable::Board | Exportable::Chart | Exportable::Unique => {
                    OfProblem::Step(shown)
                }
            };
            Ok(Work::Unfinished(Box::new(Export::new(studio, subject.into(), format.into())?)))
        });
    }

    pub fn begin(
        &mut self,
        (what, format): (Exportable, Format),
        modes: &mut Modes,
        settings: &Settings,
        styles: &Styles,
    ) {
        let (words, puzzle, search) =
            (settings.words(), modes.mode.puzzle(), modes.mode.search().cloned());
        let Frame { board, overlays, search: shown, playhead, calls, sentence, .. } =
            modes.frames(settings, &words).swap_remove(0);
        if let Some(run) = calls.filter(|_| what == Exportable::Board) {
            let Some(shown) = shown else { return };
            let name = format!(
                "{}-{}-{}.{}",
                shown.instance.problem().name(),
                what.name(),
                run.step(),
                format.name()
            );
            let (subject, studio) = (
                OfProblem::Recorded(vec![(shown, sentence, None)]),
                studio(words, settings, styles),
            );
            self.pages = [0, 1];
            return self.spawn(name, move || {
                Ok(Work::Unfinished(Box::new(Export::new(studio, subject.into(), format.into())?)))
            });
        }
        if let Some(shown) = shown {
            let is_played = modes.mode.player().is_some() && !playhead.is_replaying;
            return self.begin_problem(
                (what, format),
                (shown, is_played),
                studio(words, settings, styles),
            );
        }
        let Puzzle::Queens(position) = puzzle else { return };
        let chart = modes.mode.chart();
        let run = if let Some(Chart::Run(run)) = &chart { Some(run.clone()) } else { None };
        let caption = search.as_ref().map(|cursor| words.narrate(cursor));
        let caption = caption.or(run.as_ref().map(|run| words.narrate_strategy(run)));
        let step = search.as_ref().map(Cursor::step).or(run.as_ref().map(|run| run.step()));
        let step = step.filter(|_| !matches!(what, Exportable::All | Exportable::Unique));
        let step = step.map(|step| format!("-{step}")).unwrap_or_default();
        let subject =
            run.as_ref().map(|run| format!("{}-{}", run.setup().size, run.setup().strategy.name()));
        let subject = subject.unwrap_or(position.size().to_string());
        let name = format!("queens-{subject}-{}{step}.{}", what.name(), format.name());
        let studio = studio(words, settings, styles);
        self.pages = [0, 1];
        self.spawn(name, move || {
            let cursor = search.unwrap_or_else(|| Cursor::new(position.clone()));
            let subject = match what {
                Exportable::Board => Subject::board(board, caption).with_overlays(overlays),
                Exportable::Steps => match run {
                    Some(run) => Subject::strategy_steps(&run, None, Some(LONGEST_ANIMATION))?,
                    None => Subject::steps_up_to(&cursor, LONGEST_ANIMATION),
                },
                Exportable::Chart => chart.map_or(Subject::board(board, caption), Subject::chart),
                Exportable::Tree => Subject::tree(position, cursor.step())?,
                Exportable::All => Subject::sheet(position, false, None)?,
                Exportable::Unique => Subject::sheet(position, true, None)?,
            };
            Ok(Work::Unfinished(Box::new(Export::new(studio, subject, format.into())?)))
        });
    }
}

pub fn carry_on(
    mut exporting: ResMut<Exporting>,
    mut commands: MessageWriter<Command>,
    mut clock: ResMut<Clock>,
) {
    let Some((name, mut task)) = exporting.job.take() else { return };
    clock.stay_awake();
    match check_ready(&mut task) {
        None => exporting.job = Some((name, task)),
        Some(Ok(Work::Unfinished(mut export))) => {
            exporting.pages = export.progress();
            let more = move || Ok(export.work()?.map_or(Work::Unfinished(export), Work::Done));
            exporting.spawn(name, more);
        }
        Some(Ok(Work::Done(file))) => _ = commands.write(PlatformCommand::Save(name, file).into()),
        Some(Err(refusal)) => _ = commands.write(WindowCommand::Notify(refusal.into()).into()),
    }
}
