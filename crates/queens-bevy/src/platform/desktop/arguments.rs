//! The command line, and the start-up that it asks for.

use super::settings_file::SettingsFile;
use super::watching::{self, FileKind, WatchedFiles};
use super::{accessibility, device, files, icon, preflight, programs, screenshot, terminal};
use crate::app::{Drafts, Launch, Modes, Progress, window};
use crate::dev::{benchmark, probe};
use crate::model::{AssignmentFile, Command, WindowCommand};
use crate::model::{
    Fault, Key, LessonFile, ModeName, Notice, ReadyLesson, Refusal, Settings, Switch, ViewSpec,
    as_text, name_of,
};
use crate::modes::class::ClassCommand;
use crate::modes::program::ProgramCommand;
use crate::modes::{Script, kind};
use bevy::prelude::*;
use clap::Parser;
use queens_core::Content;
use queens_judge::check::Expect;
use queens_judge::explain::{LARGEST_SIZE, Options, Topic};
use queens_present::export::is_our_picture;
use queens_present::position::read_grid;
use queens_present::{Decoder, Language, Named, Phrase, Words, may_replace, read_file};
use queens_run::ProgramLanguage;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

const EXAMPLES: &str = "\
Examples:
  queens-viz                                   eight queens, as you last left the settings
  queens-viz --size 4 --algorithm both --panels code,stack,tree
  queens-viz --strategy backtracking,mrv,min-conflicts         a race
  queens-viz --problem sudoku --from puzzle.txt --panels code,tree
  queens-viz homework.py --run                 your own program, on the board
  queens-viz --lang zh-TW --pieces ink --board paper
  queens-viz --step 1858 --screenshot first-solution.png
  queens-viz \"queens.html#size=6&step=368&panels=tree\"

Press ? in the window for the keys. Flags hold for one run, and are not remembered.";

/// Watch backtracking solve the N-queens puzzle, and the other problems of its chapter.
#[derive(Parser)]
#[command(name = "queens-viz", version, after_help = EXAMPLES, allow_negative_numbers = true)]
struct Arguments {
    /// A program, a recording or a class's zip; or a link from "Copy link", in quotes, to which flags add
    #[arg(value_name = "FILE OR LINK")]
    link: Option<String>,
    /// The size of the board, from 1 to 32
    #[arg(long, value_name = "N")]
    size: Option<String>,
    /// queens, permutations, subsets, subset-sum, knapsack, maze, sudoku, colouring, hamilton, knights-tour or word-search
    #[arg(long, value_name = "NAME")]
    problem: Option<String>,
    /// That problem's instance; or give a file with --from
    #[arg(long, value_name = "TEXT", conflicts_with = "from", allow_hyphen_values = true)]
    instance: Option<String>,
    /// As for `queens solve`
    #[arg(long, value_name = "K")]
    colours: Option<String>,
    /// As for `queens solve`
    #[arg(long, value_name = "NAMES")]
    cuts: Option<String>,
    /// recursive, iterative or both
    #[arg(long)]
    algorithm: Option<String>,
    /// permutations, forward-checking, mrv, las-vegas, hill-climbing, min-conflicts (which takes sizes
    /// up to 1000), annealing or genetic; or two to four, with backtracking among the choices, to race
    #[arg(long, value_name = "NAMES")]
    strategy: Option<String>,
    /// The seed of a random strategy
    #[arg(long, value_name = "S")]
    seed: Option<String>,
    /// As for `queens compare`
    #[arg(long, value_name = "K")]
    sideways: Option<String>,
    /// As for `queens compare`
    #[arg(long, value_name = "K")]
    restarts: Option<String>,
    /// As for `queens compare`
    #[arg(long, value_name = "K")]
    random_queens: Option<String>,
    /// The form of the listing: scan, marks, masks, stack or template
    #[arg(long)]
    form: Option<String>,
    /// Count columns and rows from 0, in the listings and on the board
    #[arg(long)]
    from_zero: bool,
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
    /// The listings' language: pseudocode, pascal, c, cpp, java, python or rust
    #[arg(long, value_name = "LANGUAGE")]
    code: Option<String>,
    /// Fill rows, not columns
    #[arg(long)]
    by_rows: bool,
    /// Start from a grid of Q (queen), * (blocked) and . (empty), or from --problem's instance
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Fix queens on these squares, such as r3c2,r1c5
    #[arg(long, value_name = "SQUARES")]
    place: Vec<String>,
    /// Keep queens off these squares
    #[arg(long, value_name = "SQUARES")]
    block: Vec<String>,
    /// watch, try, predict, bug, program, lesson, race, growth, check or class
    #[arg(long)]
    mode: Option<String>,
    /// With --mode bug: the faulty program, such as no-base-case
    #[arg(long, value_name = "NAME")]
    bug: Option<String>,
    /// Give a lesson of your own, or the ready one named backtracking, smarter-search or one-template
    #[arg(long, value_name = "FILE", conflicts_with = "mode")]
    lesson: Option<PathBuf>,
    /// In a lesson: the scene to open at
    #[arg(long, value_name = "K")]
    scene: Option<String>,
    /// Run the program, or mark the class, at once
    #[arg(long, requires = "link")]
    run: bool,
    /// The call that starts the program, as for `queens explain`
    #[arg(long, value_name = "EXPRESSION", requires = "link")]
    call: Option<String>,
    /// What the program reads, as for `queens explain`
    #[arg(long, value_name = "TEXT", requires = "link", allow_hyphen_values = true)]
    input: Option<String>,
    /// The variable that is the program's board
    #[arg(long, value_name = "NAME", requires = "link")]
    board_variable: Option<String>,
    /// The assignment by which the program, or the class's zip or folder, is marked
    #[arg(long, value_name = "FILE", conflicts_with_all = ["problem", "instance", "call", "input", "expect", "size"])]
    assignment: Option<PathBuf>,
    /// What the program should give: all, one, unique or count
    #[arg(long, requires = "link", value_parser = Expect::from_name)]
    expect: Option<Expect>,
    /// The encoding of files that are not Unicode, such as big5 or gbk [default: a guess]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Decoder>,
    /// A folder of your own piece sets and boards
    #[arg(long, value_name = "DIR")]
    assets: Option<PathBuf>,
    /// The window's size in pixels, such as 1920x1080
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    window: Option<UVec2>,
    /// Save the window at rest as a PNG and exit, without reading or writing the settings
    #[arg(long, value_name = "FILE.png")]
    screenshot: Option<PathBuf>,
    /// With --screenshot: replace a file even if Queens did not write it
    #[arg(long, requires = "screenshot")]
    force: bool,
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
        Err(help) => return terminal::show_help(&help.to_string()),
    };
    if arguments.benchmark {
        benchmark::run();
        return Ok(());
    }
    let mut launch = Launch::new(Language::of_system());
    launch.settings.turn(Switch::ReduceMotion, accessibility::wants_less_motion());
    let skipped = launch.styles.add_own(arguments.assets.as_deref())?;
    (launch.notices, launch.encoding) =
        (skipped.into_iter().map(Notice::from).collect(), arguments.encoding);
    if arguments.screenshot.is_none() {
        launch.remember_in(SettingsFile::named("settings.json"));
        let files = ["drafts.json", "lesson-drafts.json", "lesson-draft.txt"];
        launch.drafts = Drafts::kept_in(files.map(SettingsFile::named));
        launch.progress = Progress::kept_in(SettingsFile::named("homework.json"));
    }
    let mut view = launch.read_link(
        arguments.link.as_deref().filter(|_| arguments.file().is_none()).unwrap_or_default(),
    );
    if arguments.file().is_some() || arguments.assignment.is_some() {
        view.mode = if arguments.file().is_some_and(files::is_a_class) {
            ModeName::Class
        } else {
            ModeName::Program
        };
    }
    let flags = arguments.read_flags(&mut view);
    let words =
        Words::new(view.language.unwrap_or(launch.settings.language), launch.settings.fill());
    // A style that a flag names may be one that was skipped, and the warning says why.
    let warnings =
        String::from_iter(launch.notices.iter().map(|it| format!("\n{}", it.text(&words))));
    let refused = |(key, fault), text: &str| invalid(key, text, fault, &words) + &warnings;
    flags.map_err(|(refusal, text)| refused(refusal, text))?;
    let is_hers =
        |path: &&Path| !arguments.force && !may_replace(path, &|old| is_our_picture("png", old));
    if let Some(path) = arguments.screenshot.as_deref().filter(is_hers) {
        return Err(Notice::about(&name_of(path), Phrase::new("file-not-ours")).text(&words));
    }
    let watched = WatchedFiles::default();
    arguments
        .read_files(&mut view, &mut launch, (&words, &watched))
        .map_err(|error| error + &warnings)?;
    let app = launch.into_app(&view);
    let mut app = app.map_err(|(key, fault)| refused((key, fault), &as_text(&view.get(key))))?;
    app.world_mut().write_message_batch(
        arguments
            .program_commands(&view, &watched, words.language())
            .map_err(|it| it.text(&words))?,
    );
    preflight::check_window_can_open(words.language())?;

    window::add_to(&mut app, arguments.window, device::choose);
    app.insert_resource(watched)
        .add_plugins((files::plugin, programs::plugin, watching::plugin, accessibility::plugin))
        .add_systems(Update, icon::set)
        .add_systems(Last, terminal::echo);
    if let Some(publish) = terminal::probe() {
        probe::add_to(&mut app, publish);
    }
    let (failures, failed) = mpsc::channel();
    if let Some(path) = arguments.screenshot {
        screenshot::add_to(&mut app, path, failures.clone());
    }
    // Bevy exits with an error when the graphics driver fails under it for good.
    app.add_systems(
        Last,
        move |mut exits: MessageReader<AppExit>, modes: Res<Modes>, settings: Res<Settings>| {
            if exits.read().any(AppExit::is_error) {
                let _ = failures.send(
                    Notice::warning("graphics-failed")
                        .followed_by(format!("\"{}\"", modes.link(&settings))),
                );
            }
        },
    );
    let has_failed = app.run().is_error();
    let failure = failed.try_recv().ok().or(has_failed.then(|| Notice::warning("graphics-failed")));
    failure.map_or(Ok(()), |notice| Err(notice.text(&words)))
}

impl Arguments {
    /// The argument, if it names a file and is no link.
    fn file(&self) -> Option<&Path> {
        let is_named_so = |it: &str| {
            !it.contains('=') && (ProgramLanguage::of_name(it).is_some() || it.ends_with(".queens"))
        };
        self.link
            .as_deref()
            .filter(|it| is_named_so(it) || (!it.ends_with(".html") && Path::new(it).exists()))
            .map(Path::new)
    }

    fn program_commands(
        &self,
        view: &ViewSpec,
        watched: &WatchedFiles,
        language: Language,
    ) -> Result<Vec<Command>, Notice> {
        let open =
            |path: &Path| files::open(path, watched, self.encoding.unwrap_or(language.into()));
        let mut commands = Vec::new();
        if let Some(path) = &self.assignment {
            match open(path)? {
                WindowCommand::OpenAssignment(AssignmentFile {
                    name, read: Err(mistakes), ..
                }) => {
                    return Err(
                        Notice::about(&name, Phrase::new("class-mistakes")).listing(mistakes)
                    );
                }
                opened @ WindowCommand::OpenAssignment(_) => commands.push(opened.into()),
                _ => {
                    return Err(Notice::about(
                        &name_of(path),
                        Phrase::new("assignment-no-version"),
                    ));
                }
            }
        }
        let Some(path) = self.file() else { return Ok(commands) };
        let size = view.size.map(|it| it.get());
        if size > Some(LARGEST_SIZE) {
            return Err(Notice::warning("program-sizes").with("most", LARGEST_SIZE));
        }
        let [call, input, board] =
            [&self.call, &self.input, &self.board_variable].map(Clone::clone);
        let problem = self.problem.clone().map(Topic::try_from).transpose();
        let problem =
            problem.map_err(|names| Notice::warning("program-problems").with("names", names))?;
        let instance = self.instance.clone();
        if instance.is_some() && problem.and_then(Topic::about).is_none() {
            return Err(Notice::warning("instance-needs-problem"));
        }
        let options = Options {
            problem,
            instance,
            size,
            call,
            input,
            board,
            expect: self.expect,
            ..Options::default()
        };
        let start = ProgramCommand::Begin { options, step: view.step, runs: self.run };
        commands.extend([open(path)?.into(), start.into()]);
        commands.extend((self.run && files::is_a_class(path)).then(|| ClassCommand::Mark.into()));
        Ok(commands)
    }

    /// An error has the text at fault.
    fn read_flags<'a>(&'a self, view: &mut ViewSpec) -> Result<(), (Refusal, &'a str)> {
        // With a program, these two say what it is tested on.
        let of_the_view =
            |flag: &'a Option<String>| if self.file().is_some() { &[] } else { flag.as_slice() };
        let flags = [
            (Key::Lang, self.lang.as_slice()),
            (Key::Mode, self.mode.as_slice()),
            (Key::Problem, of_the_view(&self.problem)),
            (Key::Instance, of_the_view(&self.instance)),
            (Key::Colours, self.colours.as_slice()),
            (Key::Cuts, self.cuts.as_slice()),
            (Key::Strategy, self.strategy.as_slice()),
            (Key::Seed, self.seed.as_slice()),
            (Key::Sideways, self.sideways.as_slice()),
            (Key::Restarts, self.restarts.as_slice()),
            (Key::RandomQueens, self.random_queens.as_slice()),
            (Key::Form, self.form.as_slice()),
            (Key::Size, self.size.as_slice()),
            (Key::Place, &self.place),
            (Key::Block, &self.block),
            (Key::Algorithm, self.algorithm.as_slice()),
            (Key::Step, self.step.as_slice()),
            (Key::Panels, self.panels.as_slice()),
            (Key::Overlays, self.overlays.as_slice()),
            (Key::Code, self.code.as_slice()),
            (Key::Bug, self.bug.as_slice()),
            (Key::Scene, self.scene.as_slice()),
        ];
        view.switches.extend(self.by_rows.then_some((Switch::ByRows, true)));
        view.counts_from_zero |= self.from_zero;
        for (key, texts) in flags {
            // The instance of queens is their size.
            let key =
                if key == Key::Instance && view.request.is_for_queens() { Key::Size } else { key };
            texts.iter().try_for_each(|it| view.set(key, it).map_err(|why| ((key, why), &**it)))?;
        }
        Ok(())
    }

    /// The styles, the lesson and the position that flags name.
    fn read_files(
        &self,
        view: &mut ViewSpec,
        launch: &mut Launch,
        (words, watched): (&Words, &WatchedFiles),
    ) -> Result<(), String> {
        let unknown = |key, name| move |names| invalid(key, name, Fault::NotAmong(names), words);
        if let Some(name) = &self.pieces {
            let set = launch.styles.find_pieces(name).map_err(unknown(Key::Pieces, name))?;
            view.pieces = Some(set.name.clone());
        }
        if let Some(name) = &self.board {
            let board = launch.styles.find_board(name).map_err(unknown(Key::Board, name))?;
            view.board = Some(board.name.clone());
        }
        let decoder = self.encoding.unwrap_or(words.language().into());
        let read = |it: &PathBuf| read_file(it).map_err(|why| format!("{}: {why}", it.display()));
        let fault_in = |it: &PathBuf, why| Notice::about(&it.to_string_lossy(), why).text(words);
        let name = self.lesson.as_ref().filter(|path| !path.exists()).and_then(|it| it.to_str());
        if let Some(ready) = name.and_then(|name| ReadyLesson::from_name(name).ok()) {
            (view.lesson, view.mode) = (Some(ready), ModeName::Lesson);
        } else if let Some(path) = &self.lesson {
            let file = LessonFile { path: path.clone(), bytes: read(path)? };
            watched.watch(FileKind::Lesson, path.clone(), &file.bytes);
            let script = Script::of_file(file, decoder, kind).map_err(|it| it.text(words))?;
            launch.notices.extend(script.mistakes());
            (launch.lesson, view.mode) = (Some(script), ModeName::Lesson);
        }
        if let Some(path) = self.from.as_ref().filter(|_| !view.request.is_for_queens()) {
            view.request.instance =
                Some(decoder.decode_small(&read(path)?).map_err(|it| fault_in(path, it))?.text);
            if let Err(("instance", why)) = view.request.open() {
                return Err(fault_in(path, why));
            }
        } else if let Some(path) = &self.from {
            let file = decoder.decode_small(&read(path)?);
            let position =
                file.and_then(|file| read_grid(&file)).map_err(|it| fault_in(path, it))?;
            let (size, asked) = (position.size(), view.size.replace(position.size()));
            if let Some(asked) = asked.filter(|asked| self.size.is_some() && *asked != size) {
                return Err(format!("{}: its size is {size}, not {asked}", path.display()));
            }
            view.place.extend(position.squares_with(Content::Queen));
            view.block.extend(position.squares_with(Content::Blocked));
        }
        Ok(())
    }
}

fn invalid(key: Key, text: &str, fault: Fault, words: &Words) -> String {
    let choices = match fault {
        Fault::NotBetween(low, high) => format!("a whole number from {low} to {high}"),
        Fault::NotANumber => "a whole number".into(),
        Fault::NotAmong(names) => names,
        Fault::Other(phrase) => return phrase.text(words),
    };
    format!("invalid value {text:?} for --{}; it can be {choices}", key.name())
}
