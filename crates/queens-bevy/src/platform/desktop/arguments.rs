//! The command line, and the start-up that it asks for.

use super::{Shelf, benchmark, icon, preflight, screenshot};
use crate::lesson::Lesson;
use crate::notice::Notice;
use crate::opening::{Opening, Refusal};
use crate::settings::{Settings, store::Store};
use crate::{Launch, probe};
use bevy::prelude::*;
use clap::Parser;
use queens_core::Content;
use queens_present::art::Styles;
use queens_present::position::{list_squares, read_grid};
use queens_present::{Language, Words, read_file};
use std::path::PathBuf;
use std::sync::mpsc;

const EXAMPLES: &str = "\
Examples:
  queens-viz                                   eight queens, as you last left the settings
  queens-viz --size 4 --algorithm both --panels code,stack,tree
  queens-viz --lang zh-TW --pieces ink --board paper
  queens-viz --step 1858 --screenshot first-solution.png
  queens-viz \"queens.html#size=6&step=368&panels=tree\"

Press ? in the window for the keys. Flags hold for one run, and are not remembered.";

/// Watch backtracking solve the N-queens puzzle.
#[derive(Parser)]
#[command(name = "queens-viz", version, after_help = EXAMPLES, allow_negative_numbers = true)]
struct Arguments {
    /// A link from "Copy link", in quotes; flags add to it
    link: Option<String>,
    /// The size of the board, from 1 to 32
    #[arg(long, value_name = "N")]
    size: Option<String>,
    /// recursive, iterative or both
    #[arg(long)]
    algorithm: Option<String>,
    /// Open at step S
    #[arg(long, value_name = "S")]
    step: Option<String>,
    /// en, zh-TW or zh-CN [default: the system's]
    #[arg(long)]
    lang: Option<String>,
    /// classic, crown, ink, neon or contrast
    #[arg(long)]
    pieces: Option<String>,
    /// wood, marble, paper, night or contrast
    #[arg(long)]
    board: Option<String>,
    /// Any of code, stack and tree, with commas between; or none
    #[arg(long, value_name = "LIST")]
    panels: Option<String>,
    /// Any of attacks, heat and symmetry, with commas between; or none
    #[arg(long, value_name = "LIST")]
    overlays: Option<String>,
    /// The listings' language: pseudocode, pascal, c, java, python or rust
    #[arg(long, value_name = "LANGUAGE")]
    code: Option<String>,
    /// Fill rows, not columns
    #[arg(long)]
    by_rows: bool,
    /// Start from a grid of Q (queen), * (blocked) and . (empty)
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Fix queens on these squares, such as r3c2,r1c5
    #[arg(long, value_name = "SQUARES")]
    place: Vec<String>,
    /// Keep queens off these squares
    #[arg(long, value_name = "SQUARES")]
    block: Vec<String>,
    /// watch, try, predict, bug or lesson
    #[arg(long)]
    mode: Option<String>,
    /// With --mode bug: the faulty program, such as no-base-case
    #[arg(long, value_name = "NAME")]
    bug: Option<String>,
    /// Give a lesson of your own
    #[arg(long, value_name = "FILE", conflicts_with = "mode")]
    lesson: Option<PathBuf>,
    /// In a lesson: the scene to open at
    #[arg(long, value_name = "K")]
    scene: Option<String>,
    /// A folder of your own piece sets and boards
    #[arg(long, value_name = "DIR")]
    assets: Option<PathBuf>,
    /// The window's size in pixels, such as 1920x1080
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    window: Option<UVec2>,
    /// Save the window at rest as a PNG and exit, without reading or writing the settings
    #[arg(long, value_name = "FILE.png")]
    screenshot: Option<PathBuf>,
    #[arg(long, hide = true)]
    benchmark: bool,
}

fn window_size(text: &str) -> Result<UVec2, &'static str> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (320..=8192).contains(side));
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(w, h)| Some(UVec2::new(side(w)?, side(h)?)));
    size.ok_or("give a width and a height from 320 to 8192, such as 1920x1080")
}

/// Runs the program. An error is a whole message for the user.
pub fn launch() -> Result<(), String> {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(usage) if usage.use_stderr() => return Err(usage.to_string()),
        Err(help) => return super::show_help(&help.to_string()),
    };
    if arguments.benchmark {
        benchmark::run();
        return Ok(());
    }
    let mut launch = Launch::new(Settings::new(Language::of_system()), Styles::built_in());
    let skipped = launch.styles.add_own(arguments.assets.as_deref())?;
    launch.notices = skipped.into_iter().map(Notice::from).collect();
    if arguments.screenshot.is_none() {
        let (store, warning) = Store::open(Shelf::usual(), &mut launch.settings);
        launch.store = Some(store);
        launch.notices.extend(warning);
    }
    let applied = arguments.apply(&mut launch);
    let language =
        launch.opening.as_ref().map_or(launch.settings.language, |it| it.settings.language);
    let words = Words::new(language, launch.settings.fill());
    // A style that a flag names may be one that was skipped, and the warning says why.
    applied.map_err(|error| {
        launch.notices.iter().fold(error, |all, it| all + "\n" + &it.text(&words))
    })?;
    launch.window = arguments.window;
    preflight::check_window_can_open(words.language())?;

    let mut app = launch.into_app();
    app.add_systems(Update, icon::set);
    if let Some(publish) = super::probe() {
        probe::add_to(&mut app, publish);
    }
    let (failures, failed) = mpsc::channel();
    if let Some(path) = arguments.screenshot {
        screenshot::add_to(&mut app, path, failures.clone());
    }
    // Bevy exits with an error when the graphics driver fails under it.
    if app.run().is_error() {
        let _ = failures.send(Notice::warning("no-graphics"));
    }
    failed.try_recv().map_or(Ok(()), |notice| Err(notice.text(&words)))
}

impl Arguments {
    fn apply(&self, launch: &mut Launch) -> Result<(), String> {
        let Launch { styles, settings, .. } = launch;
        if let Some(name) = &self.pieces {
            settings.pieces = styles
                .find_pieces(name)
                .map_err(|names| invalid("pieces", name, &names))?
                .name
                .clone();
        }
        if let Some(name) = &self.board {
            settings.board = styles
                .find_board(name)
                .map_err(|names| invalid("board", name, &names))?
                .name
                .clone();
        }

        let mut pairs = launch.follow_link(self.link.as_deref().unwrap_or_default());
        let words = Words::new(launch.settings.language, launch.settings.fill());
        let read = |path: &PathBuf| {
            read_file(path).map_err(|error| format!("{}: {error}", path.display()))
        };
        let fault_in =
            |path: &PathBuf, fault| Notice::about(&path.to_string_lossy(), fault).text(&words);
        let mut add = |name: &str, value: Option<String>| {
            pairs.extend(value.map(|value| (name.into(), value)))
        };
        if let Some(path) = &self.lesson {
            let bytes = read(path)?;
            Lesson::read(&bytes).map_err(|fault| fault_in(path, fault))?;
            launch.lesson = Some((path.to_string_lossy().into(), bytes));
            add("mode", Some("lesson".into()));
        }
        add("size", self.size.clone());
        if let Some(path) = &self.from {
            let position = read_grid(&read(path)?).map_err(|fault| fault_in(path, fault))?;
            if let Some(size) =
                self.size.as_ref().filter(|size| size.parse() != Ok(position.size()))
            {
                return Err(format!(
                    "{}: its size is {}, not {size}",
                    path.display(),
                    position.size()
                ));
            }
            add("size", Some(position.size().to_string()));
            add("place", Some(list_squares(&position, Content::Queen)));
            add("block", Some(list_squares(&position, Content::Blocked)));
        }
        add("place", Some(self.place.join(",")));
        add("block", Some(self.block.join(",")));
        add("by-rows", self.by_rows.then(|| "true".into()));
        for (name, value) in [
            ("mode", &self.mode),
            ("algorithm", &self.algorithm),
            ("step", &self.step),
            ("lang", &self.lang),
            ("panels", &self.panels),
            ("overlays", &self.overlays),
            ("code", &self.code),
            ("bug", &self.bug),
            ("scene", &self.scene),
        ] {
            add(name, value.clone());
        }
        let opening =
            Opening::read(&launch.settings, &pairs).map_err(|(place, why)| match why {
                Refusal::Value(choices) => invalid(&pairs[place].0, &pairs[place].1, &choices),
                Refusal::Because(fault) => fault.text(&words),
                Refusal::UnknownName => invalid(&pairs[place].0, &pairs[place].1, ""),
            })?;
        launch.opening = Some(opening);
        Ok(())
    }
}

fn invalid(flag: &str, value: &str, choices: &str) -> String {
    let choices = choices
        .split_once(" … ")
        .map_or(choices.into(), |(low, high)| format!("a whole number from {low} to {high}"));
    format!("invalid value {value:?} for --{flag}; it can be {choices}")
}
