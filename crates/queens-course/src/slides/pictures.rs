//! What the window shows of each kind of run at one of its steps: its board, its panels and its sentence.

use queens_core::strategies::{Race, StrategyRun};
use queens_core::{Algorithm, Bug, Conflict, Content, Counters, Cursor, Position, Run};
use queens_judge::explain::Replay;
use queens_present::art::BoardPicture;
use queens_present::art::look::Overlays;
use queens_present::export::Studio;
use queens_present::export::drawing::Drawing;
use queens_present::export::pictures::cards::{Card, CodeCard, SolutionsCard, StackCard, TreeCard};
use queens_present::export::pictures::{board, scene};
use queens_present::faulty::FaultyRun;
use queens_present::problems::{Duel, Search};
use queens_present::strategies::{Chart, Telling, board_picture, form_figure};
use queens_present::view::{Method, ModeName, Switch, ViewSpec, bug_number};
use queens_present::{CodeStyle, Edition, Form, Listing, Words, grouped};

#[derive(Clone)]
pub enum Boards {
    One(Box<(BoardPicture, Overlays)>),
    Race(Box<Race>),
    Problem(Search),
    Duel(Box<Duel>),
}

#[derive(Clone, Default)]
pub struct Pictures {
    pub boards: Option<Boards>,
    pub cards: Vec<Card>,
    /// Whether its listings may begin at their search routine, where they do not fit whole.
    pub may_be_abridged: bool,
    pub sentence: String,
    pub counters: String,
}

impl Boards {
    pub fn drawing(&self, studio: &Studio) -> Drawing {
        match self {
            Self::One(one) => board::with_signs(studio, (&one.0, &one.1)),
            Self::Race(race) => board::of_race(studio, race),
            Self::Problem(search) => scene::picture(studio, search, None, None),
            Self::Duel(duel) => scene::of_duel(studio, duel),
        }
    }
}

fn style(view: &ViewSpec, words: &Words) -> CodeStyle {
    let language = view.code_language.unwrap_or_default();
    CodeStyle { language, form: view.form, counts_from_zero: words.counts_from_zero() }
}

fn counters(step: u64, counts: &[(&str, u64)], words: &Words) -> String {
    let counts = counts.iter().map(|(id, count)| format!("{} {}", words.get(id), grouped(*count)));
    let step = words.with("export-step", [("step", step.into())]);
    Vec::from_iter([step].into_iter().chain(counts)).join("  ·  ")
}

fn of_a_search(so_far: Counters, words: &Words) -> String {
    let Counters { steps, tries, clashes, backtracks, solutions, .. } = so_far;
    counters(
        steps,
        &[
            ("tries", tries),
            ("clashes", clashes),
            ("backtracks", backtracks),
            ("solutions", solutions),
        ],
        words,
    )
}

impl Pictures {
    pub fn of_problem(search: &Search, view: &ViewSpec, words: &Words) -> Self {
        let is_on = |switch| view.opens_with(switch);
        let cards = [
            is_on(Switch::Code).then(|| {
                Card::Code(CodeCard::of_problem(
                    search,
                    view.code_language.unwrap_or_default(),
                    words,
                ))
            }),
            is_on(Switch::Stack).then(|| Card::Stack(StackCard::of_problem(search))),
            is_on(Switch::Tree).then(|| Card::Tree(TreeCard::of_problem(search, words))),
            is_on(Switch::Solutions).then(|| Card::Stack(StackCard::of_answers(search))),
        ];
        Self {
            boards: Some(Boards::Problem(search.clone())),
            cards: cards.into_iter().flatten().collect(),
            sentence: search.sentence(words),
            counters: if view.mode == ModeName::Try {
                String::new()
            } else {
                of_a_search(search.progress().counters(), words)
            },
            ..Self::default()
        }
    }

    pub fn of_duel(duel: &Duel, words: &Words) -> Self {
        Self {
            boards: Some(Boards::Duel(duel.clone().into())),
            sentence: duel.sentence(words),
            ..Self::default()
        }
    }

    pub fn of_board(board: BoardPicture, overlays: Overlays, view: &ViewSpec) -> Self {
        let overlays = Overlays { shows_attacks: view.opens_with(Switch::Attacks), ..overlays };
        Self { boards: Some(Boards::One((board, overlays).into())), ..Self::default() }
    }

    pub fn board_mut(&mut self) -> Option<&mut BoardPicture> {
        if let Some(Boards::One(one)) = &mut self.boards { Some(&mut one.0) } else { None }
    }

    /// While a question is open, the window hides all that could answer it.
    pub fn still(mut self) -> Self {
        self.cards.retain(|card| {
            !matches!(card, Card::Solutions(_) | Card::Stack(StackCard { title: "solutions", .. }))
        });
        Self { sentence: String::new(), counters: String::new(), ..self }
    }

    pub fn of_position(position: &Position, view: &ViewSpec) -> Self {
        let queens = Vec::from_iter(position.squares_with(Content::Queen));
        let conflicts = Conflict::among(&queens).take(BoardPicture::MOST_CONFLICTS).collect();
        let board = BoardPicture::at(&Cursor::new(position.clone()));
        Self::of_board(
            BoardPicture { has_locks: false, conflicts, ..board },
            Overlays::default(),
            view,
        )
    }

    pub fn of_search(cursor: &Cursor, view: &ViewSpec, words: &Words) -> Self {
        let is_on = |switch| view.opens_with(switch);
        let form = if is_on(Switch::Code) { view.form } else { Form::Scan };
        let own_method = if form.algorithm() == Some(Algorithm::Iterative) {
            Method::Iterative
        } else {
            Method::Recursive
        };
        let algorithms = view.method.unwrap_or(own_method).algorithms();
        let mut overlays = Overlays {
            figure: form_figure(form.of(algorithms[0]), cursor, words.fill()),
            ..Overlays::default()
        };
        if is_on(Switch::Heat) {
            overlays.heat = Overlays::heat_at(cursor);
        }
        let code = |it: &Algorithm| {
            Card::Code(CodeCard::of_search(cursor, *it, style(view, words), words))
        };
        let mut cards = Vec::from_iter(algorithms.iter().filter(|_| is_on(Switch::Code)).map(code));
        if is_on(Switch::Stack) {
            // The recursive listing is the shorter, and so has room under it.
            let stack = StackCard::of_search(cursor, algorithms, form == Form::Stack, words);
            cards.insert(cards.len().min(1), Card::Stack(stack));
        }
        let solutions = cursor.counters().solutions;
        cards.extend(
            is_on(Switch::Tree)
                .then(|| Card::Tree(TreeCard::new(cursor, cursor.progress().path()))),
        );
        cards.extend(is_on(Switch::Solutions).then(|| {
            Card::Solutions(SolutionsCard::new(
                cursor.position(),
                solutions,
                is_on(Switch::Symmetry),
            ))
        }));

        Self {
            cards,
            may_be_abridged: form == Form::Scan,
            sentence: words.narrate(cursor),
            counters: of_a_search(cursor.counters(), words),
            ..Self::of_board(BoardPicture::at(cursor), overlays, view)
        }
    }

    /// Predict has no chart.
    pub fn of_strategy(
        run: &StrategyRun,
        telling: Telling,
        view: &ViewSpec,
        words: &Words,
    ) -> Self {
        let ((board, overlays), work) = (board_picture(run, words.fill(), telling), run.work());
        let has_chart = view.mode != ModeName::Predict;
        let mut cards =
            Vec::from_iter(has_chart.then(|| Card::Chart(Chart::Run(run.clone().into()))));
        cards.extend(view.opens_with(Switch::Code).then(|| {
            let listing = Listing::of_strategy(style(view, words), run.setup(), words.fill());
            let running = listing.line_named(run.latest().name());
            Card::Code(CodeCard::new(words.strategy(run.setup().strategy), listing, running))
        }));
        let counters = counters(
            run.step(),
            &[("placements", work.placements), ("checks", work.checks)],
            words,
        );
        Self {
            cards,
            sentence: words.narrate_strategy(run),
            counters,
            ..Self::of_board(board, overlays, view)
        }
    }

    pub fn of_race(race: &Race, words: &Words) -> Self {
        let [result, why] = words.race_result(race);
        Self {
            boards: Some(Boards::Race(race.clone().into())),
            cards: vec![Card::Chart(Chart::Race(race.clone().into()))],
            sentence: if race.winners().is_empty() && !race.progress().is_done() {
                why
            } else {
                result
            },
            ..Self::default()
        }
    }

    pub fn of_bug(
        run: &FaultyRun,
        (bug, edition): (Bug, Edition),
        (view, position): (&ViewSpec, &Position),
        words: &Words,
    ) -> Self {
        let listing =
            Listing::faulty(style(view, words), bug, edition, position.size(), words.fill());
        let ((state, calls), shows_fix) = (run.state(), edition == Edition::Corrected);
        let title = words.with("bug-title", [("number", bug_number(bug).into())]);
        let running = listing.line_of(state.line).filter(|_| !shows_fix);
        let mut cards =
            vec![Card::Code(CodeCard { shows_fix, ..CodeCard::new(title, listing, running) })];
        cards.extend(
            view.opens_with(Switch::Stack).then(|| Card::Stack(StackCard::of_calls(&calls, words))),
        );
        let sentence = run.sentence(words, edition == Edition::Mended);
        Self {
            cards,
            sentence,
            ..Self::of_board(run.picture(position.size()), Overlays::default(), view)
        }
    }

    pub fn of_program(replay: &Replay, view: &ViewSpec, words: &Words) -> Self {
        let (program, is_on) = (replay.explained.program(), |switch| view.opens_with(switch));
        let listing = Listing::of_source(&program.source, program.language.comment_mark());
        let code = CodeCard::new(
            program.name.clone(),
            listing,
            replay.line().map(|line| line as usize - 1),
        );
        let rows = Vec::from_iter(
            replay.stack().iter().skip(1).map(|call| call.signature().trim().to_owned()),
        );
        let stack = StackCard {
            title: "call-stack",
            lit: rows.len().checked_sub(1),
            levels: rows.len(),
            rows,
        };
        let (position, now) = (Position::from(replay.size()), replay.progress());
        let cards = [
            (Switch::Code, Card::Code(code)),
            (Switch::Stack, Card::Stack(stack)),
            (Switch::Tree, Card::Tree(TreeCard::new(replay, now.path()))),
            (
                Switch::Solutions,
                Card::Solutions(SolutionsCard::new(&position, now.counters().solutions, false)),
            ),
        ];
        let cards = cards.into_iter().filter(|it| is_on(it.0)).map(|it| it.1).collect();
        Self {
            cards,
            sentence: replay.sentence(words),
            ..Self::of_board(replay.picture(), Overlays::default(), view)
        }
    }
}
