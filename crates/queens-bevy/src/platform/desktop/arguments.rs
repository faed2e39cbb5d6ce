//! The command line, and the start-up that it asks for.

use super::{Shelf, benchmark, icon, own_styles, preflight, screenshot};
use crate::notice::Notice;
use crate::settings::{Method, Settings, store::Store};
use crate::{Launch, probe};
use bevy::prelude::*;
use clap::Parser;
use queens_present::art::Styles;
use queens_present::{Language, Words};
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
    step: Option<u64>,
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
    launch.notices = own_styles::add(&mut launch.styles, arguments.assets.as_deref())?;
    if arguments.screenshot.is_none() {
        let (store, warning) = Store::open(Shelf::usual(), &mut launch.settings);
        launch.store = Some(store);
        launch.notices.extend(warning);
    }
    launch.follow_link(arguments.link.as_deref().unwrap_or_default());
    let applied = arguments.apply(&mut launch.settings, &launch.styles);
    let words = Words::new(launch.settings.language, launch.settings.fill());
    // A style that a flag names may be one that was skipped, and the warning says why.
    applied.map_err(|error| {
        launch.notices.iter().fold(error, |all, it| all + "\n" + &it.text(&words))
    })?;
    launch.step = arguments.step.unwrap_or(launch.step);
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
    fn apply(&self, settings: &mut Settings, styles: &Styles) -> Result<(), String> {
        let pieces: Vec<&str> = styles.piece_sets().iter().map(|set| set.name.as_str()).collect();
        let boards: Vec<&str> = styles.boards().iter().map(|board| board.name.as_str()).collect();
        for (name, value, choices) in [
            ("size", &self.size, None),
            ("algorithm", &self.algorithm, None),
            ("lang", &self.lang, None),
            ("pieces", &self.pieces, Some(pieces)),
            ("board", &self.board, Some(boards)),
            ("panels", &self.panels, None),
            ("overlays", &self.overlays, None),
            ("code", &self.code, None),
            ("by-rows", &self.by_rows.then(|| "true".into()), None),
        ] {
            let Some(value) = value else { continue };
            let known = choices.map_or(Ok(value.as_str()), |choices| {
                let found = choices.iter().find(|choice| choice.eq_ignore_ascii_case(value));
                found.copied().ok_or_else(|| format!("choose one of: {}", choices.join(", ")))
            });
            let result = known.and_then(|value| settings.set(name, value));
            result.map_err(|why| format!("invalid value {value:?} for --{name}: {why}"))?;
        }
        if settings.method == Method::Both && self.algorithm.is_some() && self.panels.is_none() {
            settings.choose_method(Method::Both);
        }
        Ok(())
    }
}
