//! Lays one student's exercises out on a page. The key is the same page, filled in.

use super::exam::{Exam, Exercise};
use super::exercises::{Exercises, STEPS_TO_TRACE, TREE_LEVELS};
use queens_core::{Content, Cursor, Event, Queens};
use queens_present::art::look::{Area, Art, BoardLook, Point};
use queens_present::art::typesetting::Anchor::{Left, Middle, Right};
use queens_present::art::typesetting::Type;
use queens_present::art::{BoardPicture, Rgb};
use queens_present::export::drawing::{Drawing, circle, cross, line, rectangle};
use queens_present::export::pictures::board::Grid;
use queens_present::export::pictures::tree;
use queens_present::export::{Paper, Studio};
use queens_present::tree::Fate;
use queens_present::{Call, Named};

pub const MARGIN: f32 = 38.0;
pub const BODY: f32 = 9.5;
const GUTTER: f32 = 22.0;
/// The room beside a board for its numbers.
const AXIS: f32 = 12.0;
const WHITE: Rgb = Rgb([255; 3]);
const BLACK: Rgb = Rgb([0; 3]);
/// Pale enough to write on, and dark enough to survive a photocopier.
const SHADE: Rgb = Rgb([222; 3]);
pub const RULE: Rgb = Rgb([110; 3]);

pub struct Heading<'a> {
    pub title: &'a str,
    pub seed: u64,
    pub paper: Paper,
    pub exam: Option<&'a Exam>,
    pub is_key: bool,
    /// Whether it has exercises on queens, whose rules it then states.
    pub has_queens: bool,
}

pub struct Page<'a> {
    pub drawing: Drawing,
    pub studio: &'a Studio,
    /// What is still blank.
    pub room: Area,
    exam: Option<&'a Exam>,
    /// How many exercises the paper has so far.
    count: u32,
    is_key: bool,
}

pub fn page<'a>(
    studio: &'a Studio,
    heading: &Heading<'a>,
    number: u32,
    exercises: &Exercises,
) -> Page<'a> {
    let mut page = Page::first(studio, heading, number);
    let (all, top) = (page.room, page.room.top);
    let (height, mut top) = (all.bottom - top, top);
    let mut band = |part: f32| {
        top += height * part;
        Area { top: top - height * part + 9.0, bottom: top, ..all }
    };
    let has = |task| heading.exam.is_none_or(|exam| exam.part(task).is_some());
    if has(Exercise::Trace) {
        page.trace(band(0.325), &exercises.trace);
    }
    if has(Exercise::Puzzle) || has(Exercise::Stack) {
        let (mut puzzle, divide) = (band(0.355), all.left + all.width() * 0.4);
        let mut stack = puzzle;
        if has(Exercise::Puzzle) && has(Exercise::Stack) {
            (puzzle.right, stack.left) = (divide - GUTTER / 2.0, divide + GUTTER / 2.0);
        }
        if has(Exercise::Puzzle) {
            page.puzzle(puzzle, exercises);
        }
        if has(Exercise::Stack) {
            page.stack(stack, &exercises.stack);
        }
    }
    if has(Exercise::Tree) {
        page.tree(band(0.32), exercises);
    }
    page.room.top = top;
    page
}

impl<'a> Page<'a> {
    fn blank(studio: &'a Studio, heading: &Heading<'a>) -> Self {
        let [width, height] = heading.paper.points();
        let drawing = Drawing::new(width, height, WHITE, heading.title.into());
        let room =
            Area { left: MARGIN, top: MARGIN, right: width - MARGIN, bottom: height - MARGIN };
        Self { drawing, studio, room, exam: heading.exam, count: 0, is_key: heading.is_key }
    }

    pub fn first(studio: &'a Studio, heading: &Heading<'a>, number: u32) -> Self {
        let mut page = Self::blank(studio, heading);
        page.room.top = page.heading(page.room, heading, number);
        page
    }

    /// Another page of the same paper, which says whose it is in case they come apart.
    pub fn next(&self, heading: &Heading<'a>, number: u32) -> Self {
        let mut page = Self { count: self.count, ..Self::blank(self.studio, heading) };
        let (Area { left, top, right, .. }, small) = (page.room, self.studio.text(BODY));
        let paper = self.studio.words.with("exam-number", [("number", number.into())]);
        page.drawing.text(paper, [right, top + 6.0], Right, small);
        let owner = self.say(if self.is_key { "sheet-key" } else { "sheet-name" });
        page.drawing.text(owner, [left, top + 6.0], Left, small);
        page.room.top += 16.0;
        page
    }
    fn say(&self, id: &str) -> String {
        self.studio.words.get(id)
    }

    fn heading(&mut self, area: Area, heading: &Heading, number: u32) -> f32 {
        let (studio, y) = (self.studio, area.top + 6.0);
        let values = [("number", number.into()), ("seed", heading.seed.to_string().into())];
        let is_secret = self.exam.is_some() && !self.is_key;
        let identity =
            studio.words.with(if is_secret { "exam-number" } else { "sheet-number" }, values);
        let small = studio.text(BODY);
        let room = area.width() - small.width(&identity) - GUTTER;
        self.drawing.text(identity, [area.right, y], Right, small);
        let large = studio.text(17.0).bold().in_one_weight(heading.title);
        let style = if large.width(heading.title) <= room { large } else { large.sized(12.5) };
        let lines = style.lines(heading.title, room);
        for (index, line) in lines.iter().enumerate() {
            let start = [area.left, y + index as f32 * style.leading()];
            self.drawing.text(line, start, Left, style.fitted(line, room));
        }

        let y = y + (lines.len() - 1) as f32 * style.leading() + 27.0;
        if self.is_key {
            self.drawing.text(
                self.say("sheet-key"),
                [area.left, y],
                Left,
                small.sized(13.0).bold(),
            );
        } else {
            let total = self.exam.map(Exam::points);
            let fields: &[_] = match total {
                None => &[
                    ("sheet-name", 0.0, 0.42),
                    ("sheet-class", 0.45, 0.72),
                    ("sheet-date", 0.75, 1.0),
                ],
                Some(_) => &[
                    ("sheet-name", 0.0, 0.28),
                    ("exam-student", 0.3, 0.61),
                    ("sheet-class", 0.63, 0.79),
                    ("exam-score", 0.81, 0.94),
                ],
            };
            total.inspect(|total| {
                self.drawing.text(format!("/ {total}"), [area.right, y], Right, small)
            });
            for &(id, from, to) in fields {
                let (label, [from, to]) =
                    (self.say(id), [from, to].map(|it| area.left + area.width() * it));
                let blank = line([[from + small.width(&label) + 4.0, y + 5.0], [to, y + 5.0]]);
                self.drawing.stroke(blank, BLACK, 0.5);
                self.drawing.text(label, [from, y], Left, small);
            }
        }
        if !heading.has_queens {
            return y + 13.0;
        }
        let rules = self.say("sheet-rules");
        self.drawing.paragraph(&rules, [area.left, y + 13.0], area.width(), Left, small)
    }

    /// Numbers and names the next exercise. Returns where that line ends.
    pub fn title(&mut self, area: Area, name: &str, points: Option<u64>) -> f32 {
        self.count += 1;
        let number = self.count;
        let (y, name_style) = (area.top + 12.0, self.studio.text(11.5).bold());
        self.drawing.stroke(line([[area.left, area.top], [area.right, area.top]]), BLACK, 0.8);
        self.drawing.fill(circle([area.left + 7.5, y], 7.5), BLACK);
        let white = name_style.sized(10.5).coloured(WHITE);
        self.drawing.text(number, [area.left + 7.5, y], Middle, white);
        let style = name_style.in_one_weight(name).fitted(name, area.width() - 70.0);
        self.drawing.text(name, [area.left + 20.0, y], Left, style);
        if let Some(points) = points {
            let points = self.studio.words.with("exam-points", [("count", points.into())]);
            self.drawing.text(points, [area.right, y], Right, self.studio.text(BODY));
        }
        y + 10.0
    }

    /// Writes an exercise's name and its task, and returns the room that is left.
    fn task(&mut self, area: Area, kind: Exercise, task: &str) -> Area {
        let points = self.exam.and_then(|exam| exam.part(kind)).map(|part| part.points.into());
        let top = self.title(area, &self.say(&format!("sheet-{}", kind.name())), points);
        let end = self.drawing.paragraph(
            task,
            [area.left, top],
            area.width(),
            Left,
            self.studio.text(BODY),
        );
        Area { top: end + 4.0, ..area }
    }

    /// The largest board, with its numbers, in the top left of `area`.
    fn board(&mut self, area: Area, picture: &BoardPicture) -> Grid {
        let (size, side) = (picture.position.size(), area.width().min(area.height()) - AXIS);
        let (origin, n) = ([area.left + AXIS, area.top + AXIS], size.get());
        let look = BoardLook { size, fill: self.studio.words.fill() };
        let grid = Grid { origin, cell: side / n as f32, look };
        for square in size.squares().filter(|it| (it.col.index() + it.row.index()) % 2 == 1) {
            let corner = grid.centre(square).map(|middle| middle - grid.cell / 2.0);
            self.drawing.fill(rectangle(corner, [grid.cell; 2], 0.0), SHADE);
        }
        self.drawing.stroke(rectangle(origin, [side; 2], 0.0), BLACK, 1.0);
        grid.axes(
            &mut self.drawing,
            AXIS * 0.58,
            (self.studio.text(8.5), &self.studio.words),
            None,
        );
        for square in picture.queens.squares().chain(picture.position.squares_with(Content::Queen))
        {
            self.drawing.art(Art::Queen, grid.centre(square), grid.cell);
        }
        match picture.event {
            Some(Event::Try(square)) => self.token(grid.centre(square), grid.cell, "?"),
            Some(Event::Clash(square, _)) => {
                self.drawing.stroke(cross(grid.centre(square), grid.cell * 0.24), BLACK, 2.0);
            }
            _ => {}
        }
        grid
    }

    fn token(&mut self, at: Point, cell: f32, text: &str) {
        self.drawing.fill(circle(at, cell * 0.38), WHITE);
        self.drawing.stroke(circle(at, cell * 0.38), BLACK, 1.0);
        self.drawing.text(text, at, Middle, self.studio.text(cell * 0.55).bold());
    }

    /// Ruled cells under a row of headings. `columns` are the headings and their shares of the
    /// width; the students' page shows only the cells for which `is_given(row, column)`.
    fn table(
        &mut self,
        area: Area,
        columns: &[(String, f32)],
        rows: &[Vec<String>],
        is_given: fn(usize, usize) -> bool,
    ) {
        let pitch = area.height() / (rows.len() + 1) as f32;
        self.drawing.fill(rectangle([area.left, area.top], [area.width(), pitch], 0.0), SHADE);
        let headings = Vec::from_iter(columns.iter().map(|(heading, _)| heading.clone()));
        for (index, row) in [&headings].into_iter().chain(rows).enumerate() {
            let (mut left, top) = (area.left, area.top + index as f32 * pitch);
            for (column, (_, share)) in columns.iter().enumerate() {
                let width = area.width() * share;
                self.drawing.stroke(rectangle([left, top], [width, pitch], 0.0), RULE, 0.5);
                let is_printed = index == 0 || is_given(index - 1, column);
                if let Some(text) = row.get(column).filter(|_| is_printed || self.is_key) {
                    let style = Type { is_bold: !is_printed, ..self.studio.text(BODY) };
                    let middle = [left + width / 2.0, top + pitch / 2.0];
                    self.drawing.text(text, middle, Middle, style.fitted(text, width - 4.0));
                }
                left += width;
            }
        }
    }

    fn trace(&mut self, area: Area, steps: &[Cursor]) {
        let words = &self.studio.words;
        // With a step's own number, `queens trace` would print the answer.
        let skipped = self.exam.map_or(0, |_| steps[0].step());
        let values = [
            ("step", (steps[0].step() - skipped).to_string().into()),
            ("count", STEPS_TO_TRACE.into()),
        ];
        let area = self.task(area, Exercise::Trace, &words.with("sheet-trace-task", values));
        self.board(area, &BoardPicture::at(&steps[0]));
        let row = |cursor: &Cursor| {
            let (id, square, attacker) = match cursor.event()? {
                Event::Try(square) => ("sheet-try", square, None),
                Event::Clash(square, attack) => ("sheet-clash", square, Some(attack.attacker.col)),
                Event::Place(square) => ("sheet-place", square, None),
                Event::Backtrack(square) => ("sheet-backtrack", square, None),
                Event::Solution { .. } | Event::Done => return None,
            };
            let numbers = [square.col.number(), square.row.number()].into_iter();
            let numbers =
                numbers.chain(attacker.map(|col| col.number())).map(|it| words.numbers(it));
            Some(
                [(cursor.step() - skipped).to_string(), words.get(id)]
                    .into_iter()
                    .chain(numbers)
                    .collect(),
            )
        };
        let (lane, slot) = words.fill().orient("sheet-column", "sheet-row");
        let columns = [
            ("sheet-step", 0.14),
            ("sheet-event", 0.28),
            (lane, 0.14),
            (slot, 0.14),
            ("sheet-attacker", 0.3),
        ];
        let table = Area { left: area.left + area.height() + GUTTER, ..area };
        let rows: Vec<Vec<String>> = steps.iter().filter_map(row).collect();
        let columns = columns.map(|(id, share)| (words.get(id), share));
        self.table(table, &columns, &rows, |row, column| row == 0 || column == 0);
    }

    fn puzzle(&mut self, area: Area, Exercises { puzzle, completion, .. }: &Exercises) {
        const CELL_HEIGHT: f32 = 17.0;
        let (words, n) = (&self.studio.words, puzzle.size().get());
        let area = self.task(
            area,
            Exercise::Puzzle,
            &words.with(
                "sheet-puzzle-task",
                [("n", words.with("sheet-size", [("n", n.into())]).into())],
            ),
        );
        let (picture, fill) =
            (BoardPicture::new(puzzle.clone(), Queens::EMPTY, None), words.fill());
        // Each cell of `Q` lies in line with the column, or row, that it describes.
        let (beside, below) = fill.orient(0.0, CELL_HEIGHT + 4.0);
        let grid = self.board(
            Area { right: area.right - beside, bottom: area.bottom - below, ..area },
            &picture,
        );
        let out = n as f32 + (4.0 + CELL_HEIGHT / 2.0) / grid.cell;
        let (style, at) = (self.studio.text(BODY), |along| grid.point(fill.orient(along, out)));
        self.drawing.text("Q", at(-0.6 * AXIS / grid.cell), Middle, style.bold());
        for square in completion.squares() {
            let (is_given, middle) =
                (picture.is_fixed(square), at(square.col.index() as f32 + 0.5));
            let size: Point = fill.orient(grid.cell, CELL_HEIGHT).into();
            let Area { left, top, .. } = Area::around(middle, size);
            self.drawing.stroke(rectangle([left, top], size, 0.0), RULE, 0.5);
            if is_given || self.is_key {
                let style = Type { is_bold: !is_given, ..style };
                self.drawing.text(
                    self.studio.words.number(square.row.number()),
                    middle,
                    Middle,
                    style,
                );
            }
            if !is_given && self.is_key {
                self.token(grid.centre(square), grid.cell, "Q");
            }
        }
    }

    fn stack(&mut self, area: Area, cursor: &Cursor) {
        let words = &self.studio.words;
        let moment = words.with(
            if self.exam.is_some() { "exam-now" } else { "sheet-at-step" },
            [("step", cursor.step().to_string().into())],
        );
        let task = words.with("sheet-stack-task", [("moment", moment.into())]);
        let area = self.task(area, Exercise::Stack, &task);
        let board = Area { right: area.left + area.width() * 0.46, ..area };
        self.board(board, &BoardPicture::at(cursor));
        let calls = Call::stack(cursor);
        let row = |index: usize| {
            let Some(call) = calls.get(index).map(|call| call.numbered(words)) else {
                return Vec::new();
            };
            let state = if index + 1 == calls.len() { "stack-running" } else { "stack-waiting" };
            let row = call.row.map(|row| row.to_string()).unwrap_or_default();
            vec![format!("place({})", call.col), row, words.get(state)]
        };
        let [call, state] = ["sheet-call", "sheet-state"].map(|id| words.get(id));
        let columns =
            [(call, 0.4), (words.fill().orient("col", "row").1.into(), 0.22), (state, 0.38)];
        let table =
            Area { left: board.right + 12.0, bottom: area.bottom.min(area.top + 160.0), ..area };
        let rows = Vec::from_iter((0..cursor.size().get()).map(row));
        self.table(table, &columns, &rows, |row, _| row == 0);
    }

    fn tree(&mut self, area: Area, Exercises { tree_root, tree, .. }: &Exercises) {
        const RADIUS: f32 = 7.0;
        const LEVEL_NAMES: f32 = 50.0;
        let words = &self.studio.words;
        let task = words.with("sheet-tree-task", [("col", words.number(tree.root_depth).into())]);
        let area = self.task(area, Exercise::Tree, &task);
        let board = Area { right: area.left + 118.0, ..area };
        self.board(board, &BoardPicture { event: None, ..BoardPicture::at(tree_root) });
        let (names, y) = (board.right + 14.0, area.bottom - 6.0);
        tree::legend(&mut self.drawing, self.studio, [names, y], RADIUS * 0.8, "sheet-clash");

        let (left, span) = (names + LEVEL_NAMES, area.right - names - LEVEL_NAMES);
        let (places, breadth) =
            tree.spread(|node| if node.fate == Fate::DeadEnd { 1.0 } else { 1.7 });
        let places = places.iter().map(|place| place * span / breadth).collect();
        let (root, level) =
            ([left + span / 2.0, area.top + 6.0], (area.height() - 40.0) / TREE_LEVELS as f32);
        let layout = tree::TreeLayout { tree, places, left, root, level, radius: RADIUS };
        let levels = TREE_LEVELS.min(tree_root.size().get() - tree.root_depth);
        layout.levels(&mut self.drawing, self.studio, [names, area.right], levels);
        // Students are given the tree as far as the first two tries of its second level.
        let given = tree.nodes.iter().position(|node| node.parent.is_some()).unwrap_or(0) + 2;
        layout.draw(&mut self.drawing, self.studio, |index| self.is_key || index < given);
    }
}
