//! Reads Markdown into blocks. Links and HTML are only text, and so are the stars of a formula.

use super::lines::join_sentences;
use pulldown_cmark::{Alignment, CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use queens_present::Phrase;
use queens_present::art::fonts::drawable;
use std::mem::take;
use std::ops::Range;

/// Characters. A slide has no room for more, at the least size of its code.
const LONGEST_CODE_LINE: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Plain,
    Strong,
    Code,
}

#[derive(Clone, Default)]
pub struct Styled {
    pub text: String,
    /// For each byte of the text.
    pub styles: Vec<Style>,
}

pub enum Content {
    /// One line as it was written, which may wrap.
    Line(Styled),
    /// Its lines, and the mark that begins a comment in them.
    Code(String, &'static str),
    /// The heading is the first row.
    Table(Vec<Alignment>, Vec<Vec<Styled>>),
    Picture(String),
    Rule,
}

pub struct Block {
    pub content: Content,
    pub depth: usize,
    pub bullet: String,
    pub opens_paragraph: bool,
}

/// Plain text, as Markdown that says the same.
pub fn escaped(text: &str) -> String {
    let digits = text.len() - text.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    let is_markup = |(at, c): (usize, char)| {
        "\\`*_[<&".contains(c)
            || (at == 0 && "#-+>~".contains(c))
            || (at == digits && at > 0 && ".)".contains(c))
    };
    text.char_indices()
        .flat_map(|it| is_markup(it).then_some('\\').into_iter().chain([it.1]))
        .collect()
}

impl Block {
    /// Its words alone.
    pub fn lines(&self) -> Vec<String> {
        let row =
            |cells: &Vec<Styled>| Vec::from_iter(cells.iter().map(|it| &*it.text)).join(" | ");
        match &self.content {
            Content::Line(line) => vec![line.text.clone()],
            Content::Code(code, _) => code.lines().map(String::from).collect(),
            Content::Table(_, rows) => rows.iter().map(row).collect(),
            Content::Picture(_) | Content::Rule => Vec::new(),
        }
    }
}

/// Its words alone, on one line.
pub(crate) fn plain_text(markdown: &str) -> String {
    let lines = blocks(markdown).into_iter().flat_map(|block| block.lines());
    lines.fold(String::new(), |all, line| join_sentences(all, &line))
}

pub(super) fn picture_names(markdown: &str) -> Vec<String> {
    let name =
        |block: Block| if let Content::Picture(name) = block.content { Some(name) } else { None };
    blocks(markdown).into_iter().filter_map(name).collect()
}

pub fn blocks(markdown: &str) -> Vec<Block> {
    Reader::read(markdown).blocks
}

/// What will not be shown as it is written, each with a part of its line.
pub(super) fn losses(markdown: &str) -> Vec<(Phrase, String)> {
    Reader::read(markdown).losses
}

#[derive(Default)]
struct Reader {
    blocks: Vec<Block>,
    losses: Vec<(Phrase, String)>,
    line: Styled,
    depth: usize,
    bullet: String,
    opens_paragraph: bool,
    strength: usize,
    /// The block of code, or the table, that is being read.
    open: Option<Content>,
    /// Where the last cell of the row ended.
    cell_end: usize,
}

impl Reader {
    fn read(markdown: &str) -> Self {
        let (source, mut reader) = (&drawable(markdown), Self::default());
        let parser = Parser::new_ext(source, Options::ENABLE_TABLES);
        for (_, definition) in parser.reference_definitions().iter() {
            reader.lose("lesson-lost-line", &source[definition.span.clone()]);
        }
        // What lies within a link or a picture has been dealt with already.
        let mut within = 0;
        for (event, span) in parser.into_offset_iter() {
            let is_within = within > 0;
            match event {
                Event::Start(Tag::Link { .. } | Tag::Image { .. }) => within += 1,
                Event::End(TagEnd::Link | TagEnd::Image) => within -= 1,
                _ => {}
            }
            if !is_within {
                reader.take(event, source, span);
            }
        }
        reader.end_line();
        reader
    }

    fn lose(&mut self, id: &'static str, part: &str) {
        let part = part.lines().next().unwrap_or_default().trim();
        self.losses.push((
            Phrase::new(id).with("text", part).with("most", LONGEST_CODE_LINE),
            part.into(),
        ));
    }

    fn push(&mut self, content: Content) {
        let (bullet, opens_paragraph) = (take(&mut self.bullet), take(&mut self.opens_paragraph));
        self.blocks.push(Block { content, depth: self.depth, bullet, opens_paragraph });
    }

    fn end_line(&mut self) {
        if !self.line.text.is_empty() {
            let line = take(&mut self.line);
            self.push(Content::Line(line));
        }
    }

    fn write(&mut self, text: &str, is_code: bool) {
        if let Some(Content::Code(code, _)) = &mut self.open {
            return code.push_str(text);
        }
        let plain = if self.strength > 0 { Style::Strong } else { Style::Plain };
        for part in text.split_inclusive('\n') {
            self.line.text += part.trim_end_matches('\n');
            self.line
                .styles
                .resize(self.line.text.len(), if is_code { Style::Code } else { plain });
            if part.ends_with('\n') {
                self.end_line();
            }
        }
    }

    fn take(&mut self, event: Event, source: &str, span: Range<usize>) {
        let written = &source[span.clone()];

        match event {
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                self.write(&text, false)
            }
            Event::Code(text) => self.write(&text, true),
            Event::Start(Tag::Link { .. }) => self.write(written, false),
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis)
                if is_formula(source, &span, 1) =>
            {
                self.write(&written[..1], false)
            }
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong)
                if is_formula(source, &span, 2) =>
            {
                self.write(&written[..2], false)
            }
            Event::Start(Tag::Strong | Tag::Emphasis) => self.strength += 1,
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => self.strength -= 1,
            _ if matches!(self.open, Some(Content::Table(..))) => {
                self.take_in_table(event, source, span)
            }
            _ => {
                self.end_line();
                self.take_block(event, written);
            }
        }
    }

    fn take_block(&mut self, event: Event, written: &str) {
        match event {
            Event::Start(Tag::Paragraph) => self.opens_paragraph = true,
            Event::Start(Tag::Heading { .. }) => (self.opens_paragraph, self.strength) = (true, 1),
            Event::End(TagEnd::Heading(_)) => self.strength = 0,
            Event::Start(Tag::Image { dest_url, .. }) => {
                self.push(Content::Picture(dest_url.replace("%20", " ")))
            }
            Event::Rule => self.push(Content::Rule),
            Event::Start(Tag::List(_)) => self.depth += 1,
            Event::Start(Tag::BlockQuote(_)) => {
                (self.depth, self.bullet) = (self.depth + 1, ">".into())
            }
            Event::End(TagEnd::List(_) | TagEnd::BlockQuote(_)) => self.depth -= 1,
            // Her own number, where Markdown would count for itself.
            Event::Start(Tag::Item) => {
                let mark = written.split_whitespace().next().filter(|it| it.len() > 1);
                self.bullet = mark.unwrap_or("•").into();
            }
            Event::Start(Tag::CodeBlock(kind)) => {
                let is_python = matches!(kind, CodeBlockKind::Fenced(name) if name.to_lowercase().starts_with("py"));
                self.open = Some(Content::Code(String::new(), if is_python { "#" } else { "//" }));
            }
            Event::Start(Tag::Table(alignments)) => {
                self.open = Some(Content::Table(alignments, Vec::new()))
            }
            Event::End(TagEnd::CodeBlock) => {
                let long = written.lines().find(|line| line.chars().count() > LONGEST_CODE_LINE);
                long.inspect(|line| self.lose("lesson-long-code", line));
                self.close();
            }
            _ => {}
        }
    }

    fn take_in_table(&mut self, event: Event, source: &str, span: Range<usize>) {
        let Some(Content::Table(_, rows)) = &mut self.open else { return };
        match event {
            Event::Start(Tag::TableHead | Tag::TableRow) => rows.push(Vec::new()),
            Event::End(TagEnd::TableCell) => {
                rows.last_mut().into_iter().for_each(|row| row.push(take(&mut self.line)));
                self.cell_end = span.end;
            }
            Event::End(TagEnd::TableRow) => {
                let rest = source.get(self.cell_end..span.end).unwrap_or_default();
                if rest.contains(|c: char| c != '|' && !c.is_whitespace()) {
                    self.lose("lesson-lost-cells", &source[span]);
                }
            }
            Event::Start(Tag::Image { .. }) => self.lose("lesson-lost-picture", &source[span]),
            Event::End(TagEnd::Table) => self.close(),
            _ => {}
        }
    }

    fn close(&mut self) {
        self.opens_paragraph = true;
        self.open.take().into_iter().for_each(|content| self.push(content));
    }
}

/// Whether what Markdown takes for emphasis, with that many marks, is `8*8*8`, `2**n**2` or `__init__`.
fn is_formula(source: &str, span: &Range<usize>, marks: usize) -> bool {
    let (before, written) = (source[..span.start].chars().next_back(), &source[span.clone()]);
    if written.starts_with('_') {
        return marks == 2 && written.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    }
    // Chinese has no spaces, so its bold words follow other words at once.
    let is_chinese = written[marks..].starts_with(|c: char| !c.is_ascii());
    let ends_a_term = |c: char| c.is_ascii_alphanumeric() || ")]!".contains(c);
    before.is_some_and(|c| {
        if marks == 1 {
            ends_a_term(c) || c.is_alphanumeric()
        } else {
            ends_a_term(c) && !is_chinese
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With strong words and code in brackets.
    fn read(markdown: &str) -> Vec<String> {
        let marked = |line: &Styled| {
            let mut at = 0;
            String::from_iter(line.styles.chunk_by(PartialEq::eq).map(|run| {
                at += run.len();
                let text = &line.text[at - run.len()..at];
                match run[0] {
                    Style::Plain => text.into(),
                    Style::Strong => format!("<{text}>"),
                    Style::Code => format!("⟦{text}⟧"),
                }
            }))
        };
        let lines = |block: Block| match &block.content {
            Content::Line(line) => vec![format!("{} {}", block.bullet, marked(line)).trim().into()],
            _ => block.lines(),
        };
        blocks(markdown).into_iter().flat_map(lines).collect()
    }

    #[test]
    fn escaped_text_reads_as_it_was_written() {
        for text in ["2*3*4 _a_ `b` <i> &amp; ![c](d) \\n", "- a", "12. b", "# c", "> d", "~~~"] {
            assert_eq!(read(&escaped(text)), [text]);
        }
    }

    #[test]
    fn formulas_and_names_are_shown_as_they_are_written() {
        for text in [
            "8*8*8",
            "n*(n-1)*(n-2)",
            "2**8 and 3**4",
            "a * b * c",
            "行*列*2",
            "__init__ and self.__x__",
            "q[i](x) and [see](a.html)",
            "f(*args, **kwargs)",
            "is_safe_now",
            "> 0",
            "7) a",
        ] {
            assert_eq!(read(text), [text]);
        }
        for (text, shown) in [
            ("**8*8*8** is *odd*", "<8*8*8> is <odd>"),
            ("N=8**很大**，這是**重點**嗎", "N=8<很大>，這是<重點>嗎"),
            ("call `a*b*c` __at once__", "call ⟦a*b*c⟧ <at once>"),
            ("**[a](b)** c", "<[a](b)> c"),
        ] {
            assert_eq!(read(text), [shown]);
        }
        assert_eq!(
            read("1. a\n1. b\n```\n  x*y*z\n\n# c\n```"),
            ["1. a", "1. b", "  x*y*z", "", "# c"]
        );
        assert_eq!(
            read("Sizes\n| N | [a](b) |\n|-|-|\n| 8 | 92 |"),
            ["Sizes", "N | [a](b)", "8 | 92"]
        );
    }

    #[test]
    fn what_cannot_be_shown_is_named() {
        let long = format!("```\n{}\n```", "x".repeat(LONGEST_CODE_LINE + 1));
        for (text, id) in [
            ("[1]: Knuth", "lesson-lost-line"),
            ("| a |\n|-|\n| b | c |", "lesson-lost-cells"),
            ("| a |\n|-|\n| ![](b.png) |", "lesson-lost-picture"),
            (&long, "lesson-long-code"),
        ] {
            assert_eq!(Vec::from_iter(losses(text).iter().map(|it| it.0.id)), [id]);
        }
        assert_eq!(losses("| a | b |\n|-|-|\n| c |\n| d | e |"), []);
    }
}
