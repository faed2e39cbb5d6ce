//! Lays a lesson's Markdown out, for the window and for paper alike.

use super::markdown::{Block, Content, Style, Styled, blocks};
use super::pictures::{Picture, Pictures};
use pulldown_cmark::Alignment;
use queens_present::art::fonts::Font;
use queens_present::art::look::{Area, Figure, Label, Part};
use queens_present::art::typesetting::{EM, Type, break_lines};
use queens_present::art::{Palette, Rgb};
use queens_present::export::pictures::cards::SMALLEST_CODE;
use queens_present::export::{Studio, drawing::Drawing, pictures::chart};
use queens_present::{Language, Listing};
use std::ops::{Range, RangeInclusive};

/// In font sizes.
const INDENT: f32 = 1.4;
const PARAGRAPH_GAP: f32 = 0.45;
const PADDING: f32 = 0.45;

/// The part of the height that pictures are given before the text gets smaller.
const FOR_PICTURES: f32 = 0.45;

/// Lengths are from the top left of its room.
#[derive(Default)]
pub struct Prose {
    pub figure: Figure,
    pub pictures: Vec<(Picture, Area)>,
    /// It is more than the room's if even the smallest font does not fit.
    pub height: f32,
    pub font_size: f32,
    /// Whether a line of code, or a word, had to be cut to fit the width.
    pub is_cramped: bool,
    /// For a screen reader.
    pub text: String,
    /// The heights between its lines.
    breaks: Vec<f32>,
}

/// A text with each of its characters measured.
struct Measured {
    text: String,
    looks: Vec<(Style, Rgb)>,
    /// How far along the line each byte begins, at size [`EM`], and where the last ends: in the
    /// text's font, and in the code's.
    edges: Vec<[f32; 2]>,
}

/// In the largest of the `sizes` in which it fits the `room`, or else in the smallest.
pub fn prose(
    markdown: &str,
    room: [f32; 2],
    sizes: RangeInclusive<f32>,
    (language, palette): (Language, Palette),
    pictures: &Pictures,
) -> Prose {
    let blocks = blocks(markdown);
    let picture = |block: &Block| match &block.content {
        Content::Picture(name) => pictures.get(name),
        _ => None,
    };
    let count = blocks.iter().filter_map(picture).count() as f32;
    let plain = Type { language, size: EM, is_bold: false, is_code: false, colour: palette.text };
    let texts = Vec::from_iter(blocks.iter().map(|block| texts_of(block, palette)));
    let strong = texts.iter().flatten().flat_map(|(text, looks)| {
        text.char_indices().filter(|(at, _)| looks[*at].0 == Style::Strong).map(|it| it.1)
    });
    // Strong words have a colour too, because the bold fonts lack most Chinese characters.
    let has_bold = Font::can_be_bold(language, &String::from_iter(strong));
    let measure = |(text, looks)| Measured::new(text, looks, Type { is_bold: has_bold, ..plain });
    let texts =
        Vec::from_iter(texts.into_iter().map(|it| Vec::from_iter(it.into_iter().map(measure))));

    let lay_out = |size: f32, picture_height: f32| {
        let prose = Prose { font_size: size, ..Prose::default() };
        let mut pen = Pen { prose, palette, has_bold, size, leading: plain.sized(size).leading() };
        for (block, texts) in blocks.iter().zip(&texts) {
            if block.opens_paragraph && pen.prose.height > 0.0 {
                pen.prose.height += PARAGRAPH_GAP * size;
            }
            let left = (block.depth as f32 * INDENT * size).min(room[0] / 2.0);
            let at = [left - 0.4 * size, pen.prose.height + pen.leading / 2.0];
            if !block.bullet.is_empty() {
                pen.prose
                    .figure
                    .label(Label::new(&block.bullet, at, size).right(), palette.muted());
            }
            match &block.content {
                Content::Line(_) => pen.line(&texts[0], left..room[0]),
                Content::Code(..) => pen.code(texts, left..room[0]),
                Content::Table(alignments, _) => pen.table(texts, alignments, left..room[0]),
                Content::Rule => pen.rule(left..room[0]),
                Content::Picture(_) => picture(block)
                    .into_iter()
                    .for_each(|it| pen.picture(it, [room[0], picture_height])),
            }
        }
        pen.prose
    };
    let for_text = room[1] * if count > 0.0 { 1.0 - FOR_PICTURES } else { 1.0 };
    let (smallest, largest) = sizes.into_inner();
    let mut sizes = (0..).map(|less| largest.floor() - less as f32).take_while(|it| *it > smallest);
    let fits =
        |size: &f32| matches!(lay_out(*size, 0.0), it if it.height <= for_text && !it.is_cramped);
    let size = sizes.find(fits).unwrap_or(smallest);
    let for_pictures = (room[1] - lay_out(size, 0.0).height).max(FOR_PICTURES * room[1]).max(0.0);
    let text = Vec::from_iter(blocks.iter().flat_map(Block::lines)).join("\n");
    Prose { text, ..lay_out(size, for_pictures / count.max(1.0)) }
}

/// The block's lines or cells, each with a style and a colour for each byte.
fn texts_of(block: &Block, palette: Palette) -> Vec<(String, Vec<(Style, Rgb)>)> {
    let coloured = |line: &Styled, is_heading: bool| {
        let look = |style: &Style| match style {
            Style::Plain if !is_heading => (Style::Plain, palette.text),
            Style::Code => (Style::Code, palette.text),
            _ => (Style::Strong, palette.accent),
        };
        (line.text.clone(), line.styles.iter().map(look).collect())
    };
    match &block.content {
        Content::Line(line) => vec![coloured(line, false)],
        Content::Table(_, rows) => {
            let cells = rows
                .iter()
                .enumerate()
                .flat_map(|(at, row)| row.iter().map(move |it| (it, at == 0)));
            cells.map(|(cell, is_heading)| coloured(cell, is_heading)).collect()
        }
        Content::Code(code, comment) => Vec::from_iter(code.lines().map(|line| {
            let looks = Listing::tokens_of(line, comment)
                .into_iter()
                .flat_map(|token| vec![(Style::Code, palette.of_token(&token)); token.text.len()]);
            (line.to_owned(), looks.collect())
        })),
        Content::Picture(_) | Content::Rule => Vec::new(),
    }
}

impl Measured {
    fn new(text: String, looks: Vec<(Style, Rgb)>, strong: Type) -> Self {
        let (mut edges, mut end) = (Vec::new(), [0.0; 2]);
        for run in looks.chunk_by(|one, next| one.0 == next.0) {
            let (is_bold, is_code) =
                (strong.is_bold && run[0].0 == Style::Strong, run[0].0 == Style::Code);
            for glyph in
                (Type { is_bold, is_code, ..strong }).glyphs(&text[edges.len()..][..run.len()])
            {
                edges.extend(glyph.bytes.map(|_| end));
                end[usize::from(is_code)] += glyph.advance;
            }
        }
        edges.push(end);
        Self { text, looks, edges }
    }
}

struct Pen {
    prose: Prose,
    palette: Palette,
    has_bold: bool,
    size: f32,
    leading: f32,
}

impl Pen {
    /// Code looks larger than other text, so it is set smaller.
    fn code_size(&self) -> f32 {
        (0.88 * self.size).round().max(self.size.min(SMALLEST_CODE))
    }

    fn width(&self, text: &Measured, bytes: Range<usize>) -> f32 {
        let [plain, code] =
            [0, 1].map(|font| text.edges[bytes.end][font] - text.edges[bytes.start][font]);
        (plain * self.size + code * self.code_size()) / EM
    }

    /// Its lines, broken between words if it `has_words`, and within one only where it must be.
    fn wrap(&mut self, text: &Measured, room: f32, has_words: bool) -> Vec<Range<usize>> {
        let bytes = |line: &str| {
            let start = line.as_ptr() as usize - text.text.as_ptr() as usize;
            start..start + line.len()
        };
        let fits = |line: &str| !has_words || self.width(text, bytes(line)) <= room;
        let mut lines = Vec::new();
        for line in break_lines(&text.text, fits) {
            let Range { mut start, end } = bytes(line);
            for (at, character) in line.char_indices().map(|(at, c)| (bytes(line).start + at, c)) {
                if at > start && self.width(text, start..at + character.len_utf8()) > room + 0.01 {
                    lines.push(std::mem::replace(&mut start, at)..at);
                    self.prose.is_cramped = true;
                }
            }
            lines.push(start..end);
        }
        lines
    }

    /// Code within a sentence has a plate of its own.
    fn write(
        &mut self,
        text: &Measured,
        line: Range<usize>,
        [left, middle]: [f32; 2],
        has_plates: bool,
    ) {
        let mut at = line.start;
        for run in text.looks[line.clone()].chunk_by(PartialEq::eq) {
            let ((style, colour), bytes) = (run[0], at..at + run.len());
            let (x, width) =
                (left + self.width(text, line.start..at), self.width(text, bytes.clone()));
            let (is_bold, is_code) =
                (self.has_bold && style == Style::Strong, style == Style::Code);
            if is_code && has_plates {
                let plate = Area::around(
                    [x + width / 2.0, middle],
                    [width + 0.2 * self.size, 1.2 * self.size],
                );
                self.prose.figure.plate(plate, 0.2 * self.size, self.shade());
            }
            let size = if is_code { self.code_size() } else { self.size };
            let label = Label {
                is_bold,
                is_code,
                ..Label::new(&text.text[bytes], [x, middle], size).left()
            };
            self.prose.figure.label(label, colour);
            at += run.len();
        }
    }

    fn shade(&self) -> Rgb {
        self.palette.surface.mix(self.palette.text, 0.12)
    }

    /// Takes that much of the height, and returns its top.
    fn advance(&mut self, height: f32) -> f32 {
        self.prose.breaks.push(self.prose.height);
        self.prose.height += height;
        self.prose.height - height
    }

    fn band(&mut self, across: &Range<f32>, height: f32) -> f32 {
        let top = self.advance(height);
        // They overlap a little, so that no seam shows.
        let area = Area { left: across.start, top, right: across.end, bottom: top + height + 0.5 };
        self.prose.figure.wash(area, self.shade(), 1.0);
        top
    }

    fn line(&mut self, text: &Measured, across: Range<f32>) {
        for line in self.wrap(text, across.end - across.start, true) {
            let top = self.advance(self.leading);
            self.write(text, line, [across.start, top + self.leading / 2.0], true);
        }
    }

    fn code(&mut self, lines: &[Measured], across: Range<f32>) {
        let (padding, leading) = (PADDING * self.size, 1.3 * self.code_size());
        self.band(&across, padding / 2.0);
        for text in lines {
            for line in self.wrap(text, across.end - across.start - 2.0 * padding, false) {
                let top = self.band(&across, leading);
                self.write(text, line, [across.start + padding, top + leading / 2.0], false);
            }
        }
        self.band(&across, padding / 2.0);
    }

    fn table(&mut self, cells: &[Measured], alignments: &[Alignment], across: Range<f32>) {
        let (count, padding) = (alignments.len().max(1), PADDING * self.size);
        let mut widths = vec![0.0_f32; count];
        for (place, cell) in cells.iter().enumerate() {
            let wanted = self.width(cell, 0..cell.text.len()) + 2.0 * padding + 0.1;
            widths[place % count] = widths[place % count].max(wanted);
        }
        // Narrow columns keep their width, and the others share what is left.
        let (mut sorted, mut room) = (widths.clone(), across.end - across.start);
        sorted.sort_by(f32::total_cmp);
        let widest = sorted.iter().enumerate().find_map(|(place, width)| {
            let share = room / (count - place) as f32;
            room -= width;
            (*width > share).then_some(share)
        });
        widths.iter_mut().for_each(|width| *width = width.min(widest.unwrap_or(f32::MAX)));
        let across = across.start..across.start + widths.iter().sum::<f32>();
        for (number, row) in cells.chunks(count).enumerate() {
            let lines = row
                .iter()
                .zip(&widths)
                .map(|(cell, width)| self.wrap(cell, width - 2.0 * padding, true));
            let lines = Vec::from_iter(lines);
            let height =
                lines.iter().map(Vec::len).max().unwrap_or(1) as f32 * self.leading + padding;
            let top = if number == 0 { self.band(&across, height) } else { self.advance(height) };
            let mut left = across.start;
            for (column, (cell, lines)) in row.iter().zip(lines).enumerate() {
                let share = match alignments[column] {
                    Alignment::Center => 0.5,
                    Alignment::Right => 1.0,
                    Alignment::None | Alignment::Left => 0.0,
                };
                for (index, line) in lines.into_iter().enumerate() {
                    let spare = widths[column] - 2.0 * padding - self.width(cell, line.clone());
                    let middle = top + padding / 2.0 + (index as f32 + 0.5) * self.leading;
                    self.write(cell, line, [left + padding + share * spare, middle], true);
                }
                left += widths[column];
            }
            self.underline(&across, top + height - 0.5);
        }
    }

    fn underline(&mut self, across: &Range<f32>, y: f32) {
        let colour = self.palette.surface.mix(self.palette.text, 0.3);
        self.prose.figure.line([[across.start, y], [across.end, y]], 1.0, colour);
    }

    fn rule(&mut self, across: Range<f32>) {
        let top = self.advance(self.size);
        self.underline(&across, top + self.size / 2.0);
    }

    fn picture(&mut self, picture: &Picture, [width, height]: [f32; 2]) {
        let own = [picture.width() as f32, picture.height() as f32];
        let size = own.map(|side| side * (width / own[0]).min(height / own[1]).min(2.0));
        let corner = [(width - size[0]) / 2.0, self.advance(size[1])];
        self.prose.pictures.push((picture.clone(), Area::from_corner(corner, size)));
    }
}

impl Prose {
    pub fn draw(self, page: &mut Drawing, studio: &Studio, [left, top]: [f32; 2]) {
        chart::figure(page, studio, &self.figure, [left, top], 1.0);
        page.pictures.extend(self.pictures.into_iter().map(|(picture, at)| {
            (picture, Area::from_corner([left + at.left, top + at.top], [at.width(), at.height()]))
        }));
    }
    /// It is cut between lines into parts no higher than that, each measured from its own top.
    pub fn pages(self, height: f32) -> Vec<Self> {
        let mut tops = vec![0.0];
        for (top, bottom) in
            self.breaks.iter().zip(self.breaks.iter().skip(1).chain([&self.height]))
        {
            if bottom - tops[tops.len() - 1] > height + 0.01 && *top > tops[tops.len() - 1] {
                tops.push(*top);
            }
        }
        let page = |(top, bottom): (&f32, &f32)| {
            let is_on = |y: f32| (0.0..bottom - top).contains(&y);
            let parts = self.figure.placed([0.0, -top], 1.0).filter(|(part, ..)| match part {
                Part::Label(Label { at, .. }) | Part::Disc(at, _) => is_on(at[1]),
                Part::Plate(area, _) => is_on(area.at(0.0, 0.5)[1]),
                Part::Line(points, _) | Part::Polygon(points) => is_on(points[0][1]),
            });
            let pictures = self.pictures.iter().filter(|it| is_on(it.1.at(0.0, 0.5)[1] - top));
            let raised = |(picture, area): &(Picture, Area)| {
                (picture.clone(), Area { top: area.top - top, bottom: area.bottom - top, ..*area })
            };
            let (figure, pictures) = (Figure(parts.collect()), pictures.map(raised).collect());
            Self {
                figure,
                pictures,
                height: bottom - top,
                font_size: self.font_size,
                ..Self::default()
            }
        };
        tops.iter().zip(tops.iter().skip(1).chain([&self.height])).map(page).collect()
    }
}
