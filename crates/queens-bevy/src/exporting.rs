//! Makes the files of the Export menu, with the code that `queens render` runs, and hands each to
//! the platform to save.

use crate::Stage;
use crate::clock::Clock;
use crate::command::Command;
use crate::look::Look;
use crate::notice::Notice;
use crate::session::Session;
use crate::settings::Settings;
use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};
use queens_present::export::{Export, Format, Studio, Subject};
use queens_present::{Named, Phrase, Words};

/// A little under two minutes, at the usual speed.
const LONGEST_ANIMATION: usize = 200;
/// On a larger board, even finding that there are too many solutions could take minutes.
const LARGEST_WITH_SHEETS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exportable {
    Board,
    Steps,
    Tree,
    All,
    Unique,
}

queens_present::named!(Exportable { Board = "board", Steps = "steps", Tree = "tree", All = "all", Unique = "unique" });

impl Exportable {
    /// None where it makes no sense.
    pub fn formats(self, session: &Session) -> &'static [Format] {
        use Format::{Dot, Gif, Pdf, Png, Svg};
        match self {
            Self::Board => &[Png, Svg, Pdf],
            Self::Steps if session.shows_the_search() => &[Gif, Pdf],
            Self::Tree if session.shows_the_search() => &[Png, Svg, Pdf, Dot],
            Self::All | Self::Unique if session.size().get() <= LARGEST_WITH_SHEETS => {
                &[Png, Svg, Pdf]
            }
            _ => &[],
        }
    }
}

enum Progress {
    Unfinished(Box<Export>),
    Done(Vec<u8>),
}

/// The export under way, if there is one. It goes to the task pool a page at a time.
#[derive(Resource, Default)]
pub struct Exporting {
    job: Option<(String, Task<Result<Progress, Phrase>>)>,
    pages: [usize; 2],
}

impl Exporting {
    pub fn sentence(&self, words: &Words) -> Option<String> {
        let [done, count] = self.pages;
        self.job
            .as_ref()
            .map(|_| words.with("export-working", [("done", done.into()), ("count", count.into())]))
    }

    fn spawn(
        &mut self,
        name: String,
        work: impl FnOnce() -> Result<Progress, Phrase> + Send + 'static,
    ) {
        self.job = Some((name, AsyncComputeTaskPool::get().spawn(async move { work() })));
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Exporting>()
        .add_systems(Update, (carry_on, begin).chain().in_set(Stage::Ingest));
}

fn begin(
    mut commands: MessageReader<Command>,
    (session, settings, look): (Res<Session>, Res<Settings>, Res<Look>),
    mut exporting: ResMut<Exporting>,
) {
    for command in commands.read() {
        let (what, format) = match *command {
            Command::Export(what, format) => (what, format),
            Command::Escape => {
                exporting.job = None;
                continue;
            }
            _ => continue,
        };
        let words = Words::new(settings.language, settings.fill());
        let (tableau, cursor) = (session.tableau(), session.cursor().clone());
        let caption = session.shows_the_search().then(|| words.narrate(&cursor));
        let name = match what {
            Exportable::All | Exportable::Unique => what.name().into(),
            _ if caption.is_some() => format!("{}-{}", what.name(), cursor.step()),
            _ => what.name().to_owned(),
        };
        let name = format!("queens-{}-{name}.{}", session.size(), format.name());
        let (pieces, board) =
            (look.styles.piece_set(&settings.pieces), look.styles.board(&settings.board));
        let (studio, position) = (Studio::new(words, pieces, board), session.position().clone());
        exporting.pages = [0, 1];
        exporting.spawn(name, move || {
            let subject = match what {
                Exportable::Board => Subject::board(tableau, caption),
                Exportable::Steps => Subject::steps_up_to(&cursor, LONGEST_ANIMATION),
                Exportable::Tree => Subject::tree(position, cursor.step())?,
                Exportable::All => Subject::sheet(position, false, None)?,
                Exportable::Unique => Subject::sheet(position, true, None)?,
            };
            Ok(Progress::Unfinished(Box::new(Export::new(studio, subject, format.into())?)))
        });
    }
}

fn carry_on(
    mut exporting: ResMut<Exporting>,
    mut commands: MessageWriter<Command>,
    mut clock: ResMut<Clock>,
) {
    let Some((name, mut task)) = exporting.job.take() else { return };
    clock.stay_awake();
    match check_ready(&mut task) {
        None => exporting.job = Some((name, task)),
        Some(Ok(Progress::Unfinished(mut export))) => {
            exporting.pages = export.progress();
            exporting.spawn(name, move || {
                Ok(export.work()?.map_or(Progress::Unfinished(export), Progress::Done))
            });
        }
        Some(Ok(Progress::Done(bytes))) => _ = commands.write(Command::Save { name, bytes }),
        Some(Err(refusal)) => _ = commands.write(Command::Remark(Notice::from(refusal))),
    }
}
