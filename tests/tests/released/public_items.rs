//! Every public item of `queens-core` and `queens-present`, by its released path and with its
//! released type. The compiler is the test: this file stops building if one of them changes.

#![expect(dead_code, reason = "only the types matter")]
#![allow(clippy::type_complexity)]

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{ControlFlow, RangeInclusive};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

/// The traits that a type has without saying so, and can lose without saying so.
trait Auto: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Auto for T {}

macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {{
        fn has_bounds<T: $($bounds)+>() {}
        has_bounds::<$type>();
    }};
}

mod core {
    use super::*;
    use queens_core::*;

    fn algorithm_solve<B>(
        a: Algorithm,
        b: &Cursor,
        c: impl FnMut(Event) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        Algorithm::solve(a, b, c)
    }
    fn algorithm_advance<B>(
        a: Algorithm,
        b: &mut Cursor,
        c: impl FnMut(&Cursor, Event) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        Algorithm::advance(a, b, c)
    }
    fn background_count_start(a: impl Into<Position>) -> BackgroundCount {
        BackgroundCount::start(a)
    }
    fn conflict_among(a: &[Square]) -> impl Iterator<Item = Conflict> {
        Conflict::among(a)
    }
    fn cursor_new(a: impl Into<Position>) -> Cursor {
        Cursor::new(a)
    }
    fn fast_search_count(a: &FastSearch, b: Shard, c: impl Fn(f64) + Sync) -> u64 {
        FastSearch::count(a, b, c)
    }
    fn fast_search_list<B>(
        a: &FastSearch,
        b: impl FnMut(&[Queens]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        FastSearch::list(a, b)
    }
    fn fast_search_new(a: impl Into<Position>) -> FastSearch {
        FastSearch::new(a)
    }
    fn playback_new(a: impl Into<Position>, b: Algorithm) -> Playback {
        Playback::new(a, b)
    }
    fn playback_solution_steps(a: &Playback) -> impl Iterator<Item = u64> {
        Playback::solution_steps(a)
    }
    fn playback_play(a: &mut Playback, b: u64, c: &Pauses, d: impl FnMut(Event)) -> Option<Stop> {
        Playback::play(a, b, c, d)
    }
    fn playback_rewind(a: &mut Playback, b: u64, c: &Pauses, d: impl FnMut(Event)) -> Option<Stop> {
        Playback::rewind(a, b, c, d)
    }
    fn position_each_solution<B>(
        a: &Position,
        b: impl FnMut(&Queens) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        Position::each_solution(a, b)
    }
    fn position_with(a: Position, b: impl IntoIterator<Item = (Square, Content)>) -> Position {
        Position::with(a, b)
    }
    fn position_squares_with(a: &Position, b: Content) -> impl Iterator<Item = Square> {
        Position::squares_with(a, b)
    }
    fn position_rows_to_try(a: &Position, b: Col) -> impl Iterator<Item = Row> + use<> {
        Position::rows_to_try(a, b)
    }
    fn queens_squares(a: &Queens) -> impl Iterator<Item = Square> {
        Queens::squares(a)
    }
    fn size_cols(a: Size) -> impl Iterator<Item = Col> {
        Size::cols(a)
    }
    fn size_rows(a: Size) -> impl Iterator<Item = Row> {
        Size::rows(a)
    }
    fn size_squares(a: Size) -> impl Iterator<Item = Square> {
        Size::squares(a)
    }
    fn constructed(a: u32) -> Option<impl Iterator<Item = u32>> {
        constructed_solution(a)
    }

    fn items() {
        let _: fn(&Position, &[Square]) -> Adviser = Adviser::new;
        let _: fn(&mut Adviser, u64) -> Option<Hint> = Adviser::think;
        implements!(Adviser: Auto);
        let _ = |it: Algorithm| {
            use Algorithm::*;
            let (Recursive | Iterative) = it;
        };
        implements!(Algorithm: Copy + Debug + Default + Eq + Hash + Auto);
        let _ = |attacker: Square, line: Line| Attack { attacker, line };
        implements!(Attack: Copy + Debug + Eq + Auto);
        let _: fn(&mut BackgroundCount) -> Option<u64> = BackgroundCount::poll;
        implements!(BackgroundCount: Auto);
        let _ = |it: Bug| {
            use Bug::*;
            let (NoDiagonalTest | OneDiagonalOnly | MarksNeverUndone | InvertedTest | NoBaseCase) =
                it;
        };
        implements!(Bug: Copy + Debug + Eq + Hash + Auto);
        let _: fn(Col) -> usize = Col::index;
        let _: fn(Col) -> usize = Col::number;
        implements!(Col: Copy + Debug + Ord + Hash + Auto);
        let _ = |queens: [Square; 2], line: Option<Line>| Conflict { queens, line };
        implements!(Conflict: Copy + Debug + Eq + Auto);
        let _ = |it: Content| {
            use Content::*;
            let (Empty | Queen | Blocked) = it;
        };
        implements!(Content: Copy + Debug + Eq + Auto);
        let _: fn(Counters) -> (u64, u64, u64, u64, u64, u64, u64) = |it| {
            (it.steps, it.tries, it.clashes, it.placements, it.backtracks, it.solutions, it.classes)
        };
        implements!(Counters: Copy + Debug + Default + Eq + Auto);
        let _: fn(&Cursor) -> Size = Cursor::size;
        let _: fn(&Cursor) -> &Position = Cursor::position;
        let _: fn(&Cursor) -> u64 = Cursor::step;
        let _: fn(&Cursor) -> Counters = Cursor::counters;
        let _: fn(&Cursor) -> bool = Cursor::is_done;
        let _: fn(&Cursor) -> Queens = Cursor::queens;
        let _: fn(&Cursor) -> &Queens = Cursor::path;
        let _: fn(&Cursor, Col) -> u64 = Cursor::placements_in;
        let _: fn(&Cursor, Square) -> u64 = Cursor::tries_of;
        let _: fn(&Cursor) -> Option<Event> = Cursor::event;
        let _: fn(&mut Cursor, &Event) = Cursor::apply;
        implements!(Cursor: Clone + Debug + Eq + Auto);
        let _: fn(Square) -> _ = Event::Try;
        let _: fn(Square, Attack) -> _ = Event::Clash;
        let _: fn(Square) -> _ = Event::Place;
        let _ = |index: u64, queens: Queens| Event::Solution { index, queens };
        let _: fn(Square) -> _ = Event::Backtrack;
        let _ = |it: Event| {
            use Event::*;
            let (Try(..) | Clash(..) | Place(..) | Solution { .. } | Backtrack(..) | Done) = it;
        };
        implements!(Event: Copy + Debug + Eq + Auto);
        let _: fn(FastSearch, bool) -> FastSearch = FastSearch::unique;
        let _: fn(FastSearch, std::num::NonZeroUsize) -> FastSearch = FastSearch::threads;
        let _: fn(FastSearch, Instructions) -> FastSearch = FastSearch::instructions;
        implements!(FastSearch: Clone + Debug + Auto);
        let _: fn(Size, Option<Bug>) -> FaultySearch = FaultySearch::new;
        let _: fn(&FaultySearch) -> Queens = FaultySearch::queens;
        let _: fn(&FaultySearch) -> Option<FaultyStep> = FaultySearch::latest;
        implements!(FaultySearch: Clone + Debug + Iterator<Item = FaultyStep> + Auto);
        let _: fn(Square) -> _ = FaultyStep::Try;
        let _: fn(Square, Option<Attack>) -> _ = FaultyStep::Reject;
        let _: fn(Square) -> _ = FaultyStep::Place;
        let _: fn(Queens) -> _ = FaultyStep::Print;
        let _: fn(Square) -> _ = FaultyStep::Backtrack;
        let _ = |it: FaultyStep| {
            use FaultyStep::*;
            let (Try(..) | Reject(..) | Place(..) | Print(..) | Backtrack(..) | Crash | Done) = it;
        };
        implements!(FaultyStep: Copy + Debug + Eq + Auto);
        let _: fn(u64) -> _ = Goal::Step;
        let _: fn(u64) -> _ = Goal::Solution;
        let _: fn(u64) -> _ = Goal::Class;
        let _: fn(u64) -> _ = Goal::Backtrack;
        let _: fn(Queens) -> _ = Goal::Enter;
        let _: fn(Queens) -> _ = Goal::Leave;
        let _ = |it: Goal| {
            use Goal::*;
            matches!(
                it,
                Step(..) | Solution(..) | Class(..) | Backtrack(..) | Enter(..) | Leave(..)
            )
        };
        const _: Goal = Goal::END;
        let _: fn(&Cursor) -> Goal = Goal::next_solution;
        let _: fn(&Cursor) -> Goal = Goal::previous_solution;
        let _: fn(&Cursor) -> Goal = Goal::next_backtrack;
        let _: fn(&Cursor) -> Goal = Goal::previous_backtrack;
        let _: fn(&Cursor) -> Goal = Goal::step_over;
        let _: fn(&Cursor) -> Goal = Goal::step_out;
        let _: fn(&Goal, &Cursor) -> bool = Goal::is_reached;
        implements!(Goal: Copy + Debug + Eq + Auto);
        let _: fn(Square) -> _ = Hint::Works;
        let _: fn(Square) -> _ = Hint::Lift;
        let _: fn(Square) -> _ = Hint::LiftFirst;
        let _ = |it: Hint| {
            use Hint::*;
            matches!(it, Solved | Works(..) | Lift(..) | LiftFirst(..) | Impossible | Unknown)
        };
        implements!(Hint: Copy + Debug + Eq + Auto);
        let _: fn() -> Vec<Instructions> = Instructions::available;
        let _: fn(Instructions) -> &'static str = Instructions::name;
        implements!(Instructions: Copy + Debug + Eq + Auto);
        let _ = |it: Line| {
            use Line::*;
            let (Row | Diagonal | Antidiagonal) = it;
        };
        implements!(Line: Copy + Debug + Eq + Hash + Auto);
        let _: fn(Pauses) -> (bool,) = |it| (it.at_solutions,);
        let _: fn(&mut Pauses, Square) = Pauses::toggle_breakpoint;
        let _: fn(&Pauses, Square) -> bool = Pauses::has_breakpoint;
        let _: fn(&mut Pauses) = Pauses::clear_breakpoints;
        implements!(Pauses: Clone + Debug + Default + Eq + Auto);
        let _: fn(&Playback) -> &Cursor = Playback::cursor;
        let _: fn(&Playback) -> &Cursor = Playback::frontier;
        let _: fn(&Playback) -> Algorithm = Playback::algorithm;
        let _: fn(&mut Playback, Algorithm) = Playback::set_algorithm;
        let _: fn(&mut Playback, Goal) -> Option<Stop> = Playback::seek;
        let _: fn(&mut Playback, &Pauses) = Playback::sprint;
        let _: fn(&Playback) -> bool = Playback::is_travelling;
        let _: fn(&mut Playback) -> Option<Stop> = Playback::poll;
        let _: fn(&mut Playback) -> Option<Stop> = Playback::wait;
        let _: fn(&mut Playback) = Playback::halt;
        let _: fn(&Playback, Goal, &mut u64) -> Option<Cursor> = Playback::look_up;
        implements!(Playback: Auto);
        let _: fn(&Position) -> u64 = Position::count;
        let _: fn(&Position) -> u64 = Position::count_classes;
        let _: fn(&Position) -> Size = Position::size;
        let _: fn(&Position) -> bool = Position::is_empty;
        let _: fn(&Position, Square) -> Content = Position::content;
        let _: fn(&Position) -> Option<Conflict> = Position::conflict;
        let _: fn(&Position, Square) -> bool = Position::allows;
        let _: fn(&Position, &Queens, Square) -> Option<Attack> = Position::attack_on;
        let _: fn(&Position, &Queens) -> bool = Position::is_first_of_class;
        let _: fn(&Position, &Queens) -> Vec<(Symmetry, Queens)> = Position::class;
        implements!(Position: Clone + Debug + Eq + From<Size> + Auto);
        const _: Queens = Queens::EMPTY;
        let _: fn(&Queens) -> &[Row] = Queens::rows;
        let _: fn(&Queens) -> usize = Queens::len;
        let _: fn(&Queens) -> bool = Queens::is_empty;
        let _: fn(&Queens) -> Option<Square> = Queens::last;
        let _: fn(Queens, usize) -> Queens = Queens::first;
        let _: fn(Queens, Row) -> Option<Queens> = Queens::with;
        implements!(Queens: Copy + Ord + Hash + Display + Debug + Auto);
        let _: fn(Row) -> usize = Row::index;
        let _: fn(Row) -> usize = Row::number;
        implements!(Row: Copy + Debug + Ord + Hash + Auto);
        const _: Shard = Shard::WHOLE;
        let _: fn(u32, u32) -> Result<Shard, ShardError> = Shard::new;
        implements!(Shard: Copy + Debug + Eq + FromStr<Err = ShardError> + Auto);
        implements!(ShardError: Clone + Debug + Eq + Display + std::error::Error + Auto);
        const _: Size = Size::MAX;
        let _: fn(usize) -> Result<Size, SizeError> = Size::new;
        let _: fn(Size) -> usize = Size::get;
        let _: fn(Size, Square) -> bool = Size::contains;
        implements!(Size: Copy + Debug + Ord + Hash + Default + Display + FromStr<Err = SizeError> + Auto);
        implements!(SizeError: Clone + Debug + Eq + Display + std::error::Error + Auto);
        let _ = |col: Col, row: Row| Square { col, row };
        let _: fn(usize, usize) -> Option<Square> = Square::numbered;
        let _: fn(Square, Square) -> bool = Square::attacks;
        let _: fn(Square, Square) -> Option<Line> = Square::line_to;
        implements!(Square: Copy + Debug + Eq + Hash + Display + Auto);
        let _ = |it: Stop| {
            use Stop::*;
            matches!(it, Arrived | Paused | OutOfSteps | Failed)
        };
        implements!(Stop: Copy + Debug + Eq + Auto);
        let _ = |it: Symmetry| {
            use Symmetry::*;
            let (Identity | QuarterTurn | HalfTurn | ThreeQuarterTurn | FlipLeftRight
            | FlipTopBottom | FlipDiagonal | FlipAntidiagonal) = it;
        };
        const _: [Symmetry; 8] = Symmetry::ALL;
        let _: fn(Symmetry, &Queens) -> Queens = Symmetry::apply;
        implements!(Symmetry: Copy + Debug + Eq + Hash + Auto);
        let _: fn(&[u32]) -> Option<([usize; 2], Line)> = first_attack;
        let _: fn(u32, u64) -> Option<Vec<u32>> = random_solution;
    }
}

mod present {
    use super::*;
    use queens_core::*;
    use queens_present::*;
    use std::io;

    fn fill_orient<T>(a: Fill, b: T, c: T) -> (T, T) {
        Fill::orient(a, b, c)
    }
    fn phrase_with(a: Phrase, b: &'static str, c: impl ToString) -> Phrase {
        Phrase::with(a, b, c)
    }
    fn words_conflict_naming(a: &Words, b: Conflict, c: impl Fn(Square) -> String) -> String {
        Words::conflict_naming(a, b, c)
    }
    fn words_with<'a>(
        a: &Words,
        b: &str,
        c: impl IntoIterator<Item = (&'a str, Value<'a>)>,
    ) -> String {
        Words::with(a, b, c)
    }
    fn export_export_finish(
        a: export::Export,
        b: impl FnMut([usize; 2]),
    ) -> Result<Vec<u8>, Phrase> {
        export::Export::finish(a, b)
    }
    fn export_break_lines(a: &str, b: impl Fn(&str) -> bool) -> Vec<&str> {
        export::break_lines(a, b)
    }

    fn items() {
        let _ = |col: usize, row: Option<usize>| Call { col, row };
        let _: fn(&Cursor) -> Vec<Call> = Call::stack;
        implements!(Call: Copy + Debug + Eq + Auto);
        let _ = |it: Edition| {
            use Edition::*;
            let (Faulty | Corrected | Mended) = it;
        };
        implements!(Edition: Copy + Debug + Eq + Auto);
        let _ = |it: Fill| {
            use Fill::*;
            let (Columns | Rows) = it;
        };
        let _: fn(Fill, Square) -> Square = Fill::transpose_square;
        let _: fn(Fill, &Position) -> Position = Fill::transpose;
        let _: fn(Fill, Symmetry) -> Symmetry = Fill::show;
        implements!(Fill: Copy + Debug + Default + Eq + Hash + Named + Auto);
        const _: usize = LARGEST_FILE;
        let _ = |it: Landmark| {
            use Landmark::*;
            let (Safe | Start | Enter | Loop | Try | Place | Call | Solution | Next | Back
            | Resume | Done | Bug | Blame | Fix) = it;
        };
        implements!(Landmark: Copy + Debug + Eq + Hash + Named + Auto);
        let _ = |it: Language| {
            use Language::*;
            let (English | Traditional | Simplified) = it;
        };
        let _: fn() -> Language = Language::of_system;
        let _: fn(Language) -> &'static str = Language::own_name;
        implements!(Language: Copy + Debug + Default + Eq + Hash + Named + Auto);
        let _: fn(Notation, Algorithm, &Position, Fill) -> Listing = Listing::new;
        let _: fn(Bug, Edition, Size, Fill) -> Listing = Listing::with_bug;
        let _: fn(&Listing) -> &[Vec<Token>] = Listing::lines;
        let _: fn(&Listing, Landmark) -> Option<usize> = Listing::line_of;
        let _: fn(&Listing, usize, Landmark) -> bool = Listing::is_marked;
        let _: fn(&Listing) -> RangeInclusive<usize> = Listing::routine;
        let _: fn(&Listing) -> String = Listing::text;
        implements!(Listing: Auto);
        let _ = |it: Notation| {
            use Notation::*;
            let (Pseudocode | Pascal | C | Java | Python | Rust) = it;
        };
        let _: fn(Notation, Algorithm) -> &'static str = Notation::file_name;
        implements!(Notation: Copy + Debug + Default + Eq + Hash + Named + Auto);
        let _: fn(Phrase) -> (&'static str,) = |it| (it.id,);
        let _: fn(&'static str) -> Phrase = Phrase::new;
        let _: fn(Phrase, usize) -> Phrase = Phrase::on_line;
        let _: fn(&Phrase, &Words) -> String = Phrase::text;
        implements!(Phrase: Clone + Debug + PartialEq + Auto);
        let _ = |line: Landmark, col: Option<usize>, row: Option<usize>, safe: Option<bool>| {
            ProgramState { line, col, row, safe }
        };
        let _: fn(Algorithm, &Cursor) -> ProgramState = ProgramState::of;
        implements!(ProgramState: Copy + Debug + Eq + Auto);
        let _ = |text: String, kind: TokenKind| Token { text, kind };
        implements!(Token: Clone + Debug + Eq + Auto);
        let _ = |it: TokenKind| {
            use TokenKind::*;
            let (Keyword | Routine | Literal | Plain) = it;
        };
        implements!(TokenKind: Copy + Debug + Eq + Auto);
        let _: [Value; 2] = [1.into(), "text".into()];
        let _: fn(&Words, &Cursor) -> String = Words::narrate;
        let _: fn(&Words, &Cursor, Option<u64>) -> String = Words::narrate_knowing;
        let _: fn(&Words, Conflict) -> String = Words::conflict;
        let _: fn(&Words, Square) -> String = Words::square;
        let _: fn(Language, Fill) -> Words = Words::new;
        let _: fn(&Words) -> Language = Words::language;
        let _: fn(&Words) -> Fill = Words::fill;
        let _: fn(&Words, &str) -> String = Words::get;
        let _: fn(&Words, &str) -> Option<String> = Words::find;
        implements!(Words: Send + Sync + Unpin);
        const _: f32 = art::ARROW_GAP;
        let _: fn(art::BoardStyle) -> (String, art::Palette) = |it| (it.name, it.palette);
        let _: fn(&art::BoardStyle, Size, u32, u32) -> art::Pixmap = art::BoardStyle::picture;
        let _: fn(&art::BoardStyle) -> art::Rgb = art::BoardStyle::label_colour;
        implements!(art::BoardStyle: Clone + Auto);
        let _ = |name: &'static str, data: &'static [u8]| art::Font { name, data };
        let _: fn(Language, bool) -> Vec<art::Font> = art::Font::stack;
        implements!(art::Font: Copy + Debug + Eq + Auto);
        const _: f32 = art::LIFTED_OPACITY;
        let _ = |it: art::Mark| {
            use art::Mark::*;
            let (Attacker | Beam | Arrowhead | Lift | Glory | Sparkle | Attacked | Breakpoint
            | Backing | Blocked | Lock | Focus | Good | Wrong) = it;
        };
        let _: fn(art::Mark) -> art::Svg = art::Mark::svg;
        let _: fn(art::Mark, Size) -> f32 = art::Mark::side;
        implements!(art::Mark: Copy + Debug + Eq + Hash + Named + Auto);
        let _ = |background: art::Rgb, surface: art::Rgb, text: art::Rgb, accent: art::Rgb| {
            art::Palette { background, surface, text, accent }
        };
        let _: fn(art::Palette) -> bool = art::Palette::is_dark;
        let _: fn(art::Palette) -> art::Rgb = art::Palette::raised;
        let _: fn(art::Palette) -> art::Rgb = art::Palette::muted;
        let _: fn(art::Palette) -> art::Rgb = art::Palette::danger;
        let _: fn(art::Palette) -> art::Rgb = art::Palette::success;
        implements!(art::Palette: Copy + Debug + Eq + Auto);
        let _ = |name: String, queen: art::Svg, trial: art::Svg, clash: art::Svg| art::PieceSet {
            name,
            queen,
            trial,
            clash,
        };
        let _: fn(&art::PieceSet, u32, bool) -> [art::Pixmap; 3] = art::PieceSet::icons;
        implements!(art::PieceSet: Clone + Auto);
        let _: fn([u8; 3]) -> art::Rgb = art::Rgb;
        let _: fn(art::Rgb, art::Rgb, f32) -> art::Rgb = art::Rgb::mix;
        let _: fn(art::Rgb, art::Rgb) -> f32 = art::Rgb::contrast;
        let _: fn(art::Rgb) -> art::Rgb = art::Rgb::ink;
        implements!(art::Rgb: Copy + Debug + Eq + TryFrom<String> + Display + Auto);
        let _ = |middle: f32, width: f32, colour: art::Rgb, opacity: f32| art::Strip {
            middle,
            width,
            colour,
            opacity,
        };
        implements!(art::Strip: Copy + Auto);
        let _ = |path: std::path::PathBuf, message: &'static str, detail: String| art::StyleFault {
            path,
            message,
            detail,
        };
        implements!(art::StyleFault: Debug + Auto);
        let _: fn(&mut art::Styles, Option<&std::path::Path>) -> Result<Vec<Phrase>, String> =
            art::Styles::add_own;
        let _: fn(&mut art::Styles, &std::path::Path) -> Result<(), art::StyleFault> =
            art::Styles::add_folder;
        let _: fn() -> art::Styles = art::Styles::built_in;
        let _: fn(&art::Styles) -> &[art::PieceSet] = art::Styles::piece_sets;
        let _: fn(&art::Styles) -> &[art::BoardStyle] = art::Styles::boards;
        let _: for<'s> fn(&'s art::Styles, &str) -> Result<&'s art::PieceSet, String> =
            art::Styles::find_pieces;
        let _: for<'s> fn(&'s art::Styles, &str) -> Result<&'s art::BoardStyle, String> =
            art::Styles::find_board;
        let _: for<'s> fn(&'s art::Styles, &str) -> &'s art::PieceSet = art::Styles::piece_set;
        let _: for<'s> fn(&'s art::Styles, &str) -> &'s art::BoardStyle = art::Styles::board;
        implements!(art::Styles: Auto);
        let _: fn() -> art::Svg = art::Svg::application_icon;
        let _: fn(&art::Svg, u32) -> art::Pixmap = art::Svg::icon;
        implements!(art::Svg: Clone + Auto);
        let _ = |position: Position,
                 has_locks: bool,
                 queens: Queens,
                 event: Option<Event>,
                 conflicts: Vec<Conflict>,
                 signs: Vec<(art::Mark, Square)>,
                 carried: Option<(Square, [f32; 2])>| art::Tableau {
            position,
            has_locks,
            queens,
            event,
            conflicts,
            signs,
            carried,
        };
        let _: fn(Position, Queens, Option<Event>) -> art::Tableau = art::Tableau::new;
        let _: fn(&Cursor) -> art::Tableau = art::Tableau::at;
        let _: fn(&art::Tableau, Square) -> bool = art::Tableau::is_fixed;
        let _: fn(&art::Tableau) -> Option<Square> = art::Tableau::square_in_hand;
        let _: fn(
            &art::Tableau,
            Col,
            Option<Square>,
            art::Palette,
        ) -> (String, art::Rgb, art::Rgb) = art::Tableau::array_cell;
        implements!(art::Tableau: Clone + Debug + Auto);
        let _: fn(Size) -> bool = art::is_crowded;
        let _: fn(Size) -> [art::Strip; 5] = art::lane;
        let _: fn(Size) -> f32 = art::overhang;
        let _ = |size: Option<usize>, base: Option<i32>, wants_all: bool| check::Expectations {
            size,
            base,
            wants_all,
        };
        implements!(check::Expectations: Copy + Debug + Default + Auto);
        let _: fn([check::Place; 2]) -> _ = check::Fault::Attack;
        let _ = |line: u32, answer: usize| check::Fault::Repeat { line, answer };
        let _: fn(i32) -> _ = check::Fault::OffBoard;
        let _: fn(usize) -> _ = check::Fault::Numbers;
        let _: fn(usize) -> _ = check::Fault::Queens;
        let _: fn(usize) -> _ = check::Fault::Rows;
        let _: fn(usize) -> _ = check::Fault::Squares;
        let _: fn(String) -> _ = check::Fault::NotANumber;
        let _: fn(String) -> _ = check::Fault::NotASquare;
        let _ = |it: check::Fault| {
            use check::Fault::*;
            let (Attack(..)
            | Repeat { .. }
            | OffBoard(..)
            | Numbers(..)
            | Queens(..)
            | Rows(..)
            | Squares(..)
            | NotANumber(..)
            | NotASquare(..)) = it;
        };
        implements!(check::Fault: Clone + Debug + Eq + Auto);
        let _ = |line: u32, answer: usize, shares_line: bool, fault: check::Fault| check::Finding {
            line,
            answer,
            shares_line,
            fault,
        };
        implements!(check::Finding: Clone + Debug + Eq + Auto);
        const _: u64 = check::LARGEST_ANSWERS_FILE;
        let _ = |it: check::Layout| {
            use check::Layout::*;
            let (List | Digits | Pairs | Grid | Fen) = it;
        };
        let _: fn(check::Layout) -> bool = check::Layout::is_drawn;
        implements!(check::Layout: Copy + Debug + Ord + Named + Auto);
        let _ = |total: u64, count: u64, first: Vec<Queens>| check::Missing { total, count, first };
        implements!(check::Missing: Clone + Debug + Eq + Auto);
        let _: fn(Bug) -> _ = check::Mistake::Bug;
        let _ = |it: check::Mistake| {
            use check::Mistake::*;
            let (Bug(..) | OneArrayShared | StopsAtFirst | OneOfEachClass) = it;
        };
        let _: fn(check::Mistake) -> &'static str = check::Mistake::name;
        let _: fn(check::Mistake, &Words) -> String = check::Mistake::text;
        implements!(check::Mistake: Copy + Debug + Eq + Auto);
        let _ = |row: usize, col: usize| check::Place { row, col };
        let _: fn(check::Place, check::Place) -> &'static str = check::Place::shared_with;
        implements!(check::Place: Copy + Debug + Eq + Display + Auto);
        let _ = |encoding: &'static str,
                 layouts: Vec<check::Layout>,
                 symbols: Option<[String; 2]>,
                 drops_index: bool,
                 size: Option<usize>,
                 base: Option<i32>,
                 passed_over: Vec<u32>,
                 passed_over_count: u64,
                 answers: usize,
                 correct: usize,
                 findings: Vec<check::Finding>,
                 finding_count: u64,
                 missing: Option<check::Missing>,
                 mistake: Option<check::Mistake>| check::Report {
            encoding,
            layouts,
            symbols,
            drops_index,
            size,
            base,
            passed_over,
            passed_over_count,
            answers,
            correct,
            findings,
            finding_count,
            missing,
            mistake,
        };
        let _: fn(&check::Report) -> bool = check::Report::passes;
        let _: fn(&check::Report, &Words) -> String = check::Report::reading;
        let _: fn(&check::Report, &check::Finding, &Words) -> String = check::Report::describe;
        implements!(check::Report: Clone + Debug + Default + Eq + Auto);
        let _: fn(Vec<u8>, check::Expectations) -> Result<check::Report, Phrase> = check::check;
        let _: fn(&[u8]) -> Option<String> = decode_text;
        let _: fn(
            export::Studio,
            export::Subject,
            export::Options,
        ) -> Result<export::Export, Phrase> = export::Export::new;
        let _: fn(&export::Export) -> [usize; 2] = export::Export::progress;
        let _: fn(&mut export::Export) -> Result<Option<Vec<u8>>, Phrase> = export::Export::work;
        implements!(export::Export: Send + Sync + Unpin);
        let _ = |it: export::Format| {
            use export::Format::*;
            let (Png | Svg | Pdf | Gif | Dot) = it;
        };
        let _: fn(&std::path::Path) -> Option<export::Format> = export::Format::of;
        implements!(export::Format: Copy + Debug + Eq + Named + Auto);
        const _: usize = export::MOST_FRAMES;
        let _ = |format: export::Format, width: Option<u32>, speed: f32| export::Options {
            format,
            width,
            speed,
        };
        implements!(export::Options: Copy + Debug + From<export::Format> + Auto);
        const _: RangeInclusive<f32> = export::SPEEDS;
        let _: fn(Words, &art::PieceSet, &art::BoardStyle) -> export::Studio = export::Studio::new;
        let _: fn(export::Studio) -> export::Studio = export::Studio::on_white;
        let _: fn(&export::Studio) -> &Words = export::Studio::words;
        implements!(export::Studio: Send + Sync + Unpin);
        let _: fn(art::Tableau, Option<String>) -> export::Subject = export::Subject::board;
        let _: fn(&Cursor, Option<u64>) -> Result<export::Subject, Phrase> = export::Subject::steps;
        let _: fn(&Cursor, usize) -> export::Subject = export::Subject::steps_up_to;
        let _: fn(Position, bool, Option<u64>) -> Result<export::Subject, Phrase> =
            export::Subject::sheet;
        const _: &str = export::Subject::NO_SOLUTION;
        let _: fn(Position, u64) -> Result<export::Subject, Phrase> = export::Subject::tree;
        let _: fn(export::Subject) -> export::Subject = export::Subject::without_captions;
        implements!(export::Subject: Auto);
        const _: RangeInclusive<u32> = export::WIDTHS;
        let _ = |it: export::worksheet::Paper| {
            use export::worksheet::Paper::*;
            let (A4 | Letter) = it;
        };
        implements!(export::worksheet::Paper: Copy + Debug + Default + Eq + Named + Auto);
        const _: RangeInclusive<u32> = export::worksheet::VARIANTS;
        let _ =
            |seed: u64, variants: u32, paper: export::worksheet::Paper, title: Option<String>| {
                export::worksheet::Worksheet { seed, variants, paper, title }
            };
        let _: fn(&export::worksheet::Worksheet, Language) -> Result<[Vec<u8>; 2], Phrase> =
            export::worksheet::Worksheet::print;
        implements!(export::worksheet::Worksheet: Clone + Debug + Auto);
        let _: fn(u64) -> String = grouped;
        const _: &str = lesson::READY_LESSON;
        let _ =
            |title: lesson::Translated,
             text: lesson::Translated,
             settings: Vec<lesson::Setting>| lesson::Scene { title, text, settings };
        implements!(lesson::Scene: Clone + Debug + Default + PartialEq + Auto);
        let _ = |line: usize, name: String, value: String| lesson::Setting { line, name, value };
        implements!(lesson::Setting: Clone + Debug + PartialEq + Auto);
        let _: fn(&lesson::Translated, Language) -> &str = lesson::Translated::get;
        implements!(lesson::Translated: Clone + Debug + Default + PartialEq + Auto);
        let _: fn(&[u8]) -> bool = lesson::is_lesson;
        let _: fn(&[u8]) -> Result<Vec<lesson::Scene>, Phrase> = lesson::read_lesson;
        let _: fn(char) -> char = narrow;
        let _: fn(Position, &[Square], &[Square]) -> Result<Position, Phrase> =
            position::add_squares;
        let _: fn(&Position, Content) -> String = position::list_squares;
        let _: fn(&str) -> Result<Vec<Square>, Phrase> = position::parse_squares;
        let _: fn(&[u8]) -> Result<Position, Phrase> = position::read_grid;
        let _: fn(&Position) -> String = position::write_grid;
        let _: fn(&str, usize) -> String = printable;
        let _: fn(Square) -> _ = quiz::Answer::Square;
        let _: fn(usize) -> _ = quiz::Answer::Call;
        let _ = |it: quiz::Answer| {
            use quiz::Answer::*;
            let (Safe | Square(..) | Call(..)) = it;
        };
        implements!(quiz::Answer: Copy + Debug + Eq + Auto);
        let _ = |it: quiz::Kind| {
            use quiz::Kind::*;
            let (Safe | Lands | Resumes) = it;
        };
        implements!(quiz::Kind: Copy + Debug + Eq + Auto);
        let _ = |kind: quiz::Kind, asked: Cursor, answered: Cursor| quiz::Question {
            kind,
            asked,
            answered,
        };
        let _: fn(&Cursor, usize) -> Option<quiz::Question> = quiz::Question::after;
        let _: fn(&quiz::Question) -> Option<Square> = quiz::Question::square;
        let _: fn(&quiz::Question, quiz::Answer) -> Option<bool> = quiz::Question::judge;
        let _: fn(&quiz::Question, &Words) -> [String; 2] = quiz::Question::text;
        let _: fn(&quiz::Question, &Words) -> String = quiz::Question::reason;
        implements!(quiz::Question: Clone + Debug + Auto);
        let _: fn(&std::path::Path) -> io::Result<Vec<u8>> = read_file;
        let _: fn(&std::path::Path, u64) -> io::Result<Vec<u8>> = read_up_to;
        let _ = |it: tree::Fate| {
            use tree::Fate::*;
            let (Untried | Trying | DeadEnd | Open | Finished | Folded | Solution) = it;
        };
        implements!(tree::Fate: Copy + Debug + Eq + Auto);
        let _ = |path: Queens, fate: tree::Fate, x: f32, parent_x: f32| tree::Node {
            path,
            fate,
            x,
            parent_x,
        };
        implements!(tree::Node: Copy + Debug + PartialEq + Auto);
        let _: fn(Size) -> bool = tree::is_whole;
        let _: fn(&Cursor, RangeInclusive<usize>) -> Vec<tree::Node> = tree::nodes;
        let _: fn(&std::path::Path, &[u8]) -> io::Result<()> = write_whole;
    }
}

#[test]
fn a_program_can_name_choices_of_its_own() {
    use queens_present::Named;
    #[derive(Clone, Copy, Debug, PartialEq)]
    enum Side {
        Left,
        Right,
    }
    queens_present::named!(Side { Left = "left", Right = "right" });
    assert_eq!(
        (Side::ALL.len(), Side::names(), Side::Left.name()),
        (2, vec!["left", "right"], "left")
    );
    assert_eq!(Side::from_name("LEFT").map(Side::next), Ok::<_, String>(Side::Right));
}
