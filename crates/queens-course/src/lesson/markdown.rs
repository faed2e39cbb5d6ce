//! Markdown, laid out for the window and for slides alike. Links and HTML are only text.

use super::lines::join_sentences;
use super::pictures::{Picture, Pictures};
use pulldown_cmark::{Event, Parser, Tag, TagEnd};
use queens_present::Language;
use queens_present::art::Palette;
use queens_present::art::fonts::{Font, drawable};
use queens_present::art::look::{Area, Figure, Label};
use queens_present::art::typesetting::{EM, Type, break_lines};

const SMALLEST: f32 = 9.0;
/// In font sizes.
const INDENT: f32 = 1.4;
const PARAGRAPH_GAP: f32 = 0.45;
/// The part of the height that pictures are given before the text gets smaller.
const FOR_PICTURES: f32 = 0.45;

/// One line as it was written, which may wrap, or else a picture.
#[derive(Default)]
struct Block {
    text: String,
    /// For each byte of the text.
    is_strong: Vec<bool>,
    depth: usize,
    bullet: String,
    opens_paragraph: bool,
    picture: Option<String>,
}

/// Lengths are from the top left of its room.
#[derive(Default)]
pub struct Prose {
    pub figure: Figure,
    pub pictures: Vec<(Picture, Area)>,
    pub height: f32,
    /// For a screen reader.
    pub text: String,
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

/// Its words alone, on one line.
pub(crate) fn plain_text(markdown: &str) -> String {
    blocks(markdown).iter().fold(String::new(), |all, it| join_sentences(all, &it.text))
}

pub(super) fn picture_names(markdown: &str) -> Vec<String> {
    blocks(markdown).into_iter().filter_map(|block| block.picture).collect()
}

fn blocks(markdown: &str) -> Vec<Block> {
    let (mut all, mut block, mut lists, mut strength) =
        (Vec::new(), Block::default(), Vec::new(), 0);
    let mut end = |block: &mut Block, depth| {
        if !block.text.is_empty() || block.picture.is_some() {
            all.push(Block { depth, ..std::mem::take(block) });
        }
    };
    for event in Parser::new(&drawable(markdown)) {
        match event {
            Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => {
                for part in text.replace('\t', "    ").split_inclusive('\n') {
                    block.text += part.trim_end_matches('\n');
                    block.is_strong.resize(block.text.len(), strength > 0);
                    if part.ends_with('\n') {
                        end(&mut block, lists.len());
                    }
                }
            }
            Event::Start(Tag::Strong | Tag::Emphasis | Tag::Heading { .. }) => strength += 1,
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => strength -= 1,
            Event::Start(Tag::Link { .. }) | Event::End(TagEnd::Link) => {}
            other => {
                end(&mut block, lists.len());
                match other {
                    Event::Start(Tag::Paragraph) => block.opens_paragraph = true,
                    Event::Start(Tag::Image { dest_url, .. }) => {
                        block.picture = Some(dest_url.replace("%20", " "))
                    }
                    Event::Start(Tag::List(first)) => lists.push(first),
                    Event::End(TagEnd::List(_)) => _ = lists.pop(),
                    Event::End(TagEnd::Heading(_)) => strength -= 1,
                    Event::Start(Tag::Item) => {
                        let number = lists.last_mut().and_then(|it| it.replace((*it)? + 1));
                        block.bullet = number.map_or("•".into(), |number| format!("{number}."));
                    }
                    _ => {}
                }
            }
        }
    }
    end(&mut block, 0);
    all
}

/// In the `largest` font in which it fits the `room`.
pub fn prose(
    markdown: &str,
    room: [f32; 2],
    largest: f32,
    (language, palette): (Language, Palette),
    pictures: &Pictures,
) -> Prose {
    let blocks = blocks(markdown);
    let picture = |block: &Block| pictures.get(block.picture.as_ref()?);
    let count = blocks.iter().filter_map(picture).count() as f32;
    let strong = |block: &Block| {
        String::from_iter(
            block.text.char_indices().filter(|it| block.is_strong[it.0]).map(|it| it.1),
        )
    };
    // Strong words have a colour too, because the bold fonts lack most Chinese characters.
    let has_bold = blocks.iter().all(|block| Font::can_be_bold(language, &strong(block)));
    let plain = Type { language, size: EM, is_bold: false, is_code: false, colour: palette.text };
    let edges = Vec::from_iter(blocks.iter().map(|block| edges(block, plain, has_bold)));

    let lay_out = |size: f32, picture_height: f32| {
        let (mut prose, leading) = (Prose::default(), plain.sized(size).leading());
        for (block, edges) in blocks.iter().zip(&edges) {
            prose.height += if block.opens_paragraph && prose.height > 0.0 {
                PARAGRAPH_GAP * size
            } else {
                0.0
            };
            prose.text += &format!("{}\n", block.text);
            if let Some(picture) = picture(block) {
                let own = [picture.width() as f32, picture.height() as f32];
                let size =
                    own.map(|side| side * (room[0] / own[0]).min(picture_height / own[1]).min(2.0));
                prose.pictures.push((
                    picture.clone(),
                    Area::from_corner([(room[0] - size[0]) / 2.0, prose.height], size),
                ));
                prose.height += size[1];
                continue;
            }
            let left = (block.depth as f32 * INDENT * size).min(room[0] / 2.0);
            let bullet =
                Label::new(&block.bullet, [left - 0.4 * size, prose.height + leading / 2.0], size);
            prose.figure.label(bullet.right(), palette.muted());
            let start = |line: &str| line.as_ptr() as usize - block.text.as_ptr() as usize;
            let width =
                |from: usize, length: usize| (edges[from + length] - edges[from]) * size / EM;
            for line in
                break_lines(&block.text, |line| left + width(start(line), line.len()) <= room[0])
            {
                let (first, mut at) = (start(line), start(line));
                for run in block.is_strong[first..first + line.len()].chunk_by(|a, b| a == b) {
                    let x = left + width(first, at - first);
                    let label = Label::new(
                        &block.text[at..at + run.len()],
                        [x, prose.height + leading / 2.0],
                        size,
                    );
                    let label = Label {
                        is_bold: run[0] && has_bold,
                        ..label.left().within(room[0] - x + size)
                    };
                    prose.figure.label(label, if run[0] { palette.accent } else { palette.text });
                    at += run.len();
                }
                prose.height += leading;
            }
        }
        prose
    };
    let for_text = room[1] * if count > 0.0 { 1.0 - FOR_PICTURES } else { 1.0 };
    let mut sizes =
        (0..).map(|smaller| largest.floor() - smaller as f32).take_while(|size| *size > SMALLEST);
    let size = sizes.find(|size| lay_out(*size, 0.0).height <= for_text).unwrap_or(SMALLEST);
    lay_out(size, (room[1] - lay_out(size, 0.0).height).max(0.0) / count.max(1.0))
}

/// How far along the line each byte begins, at size [`EM`], and where the last ends.
fn edges(block: &Block, plain: Type, has_bold: bool) -> Vec<f32> {
    let (mut edges, mut end) = (Vec::new(), 0.0);
    for run in block.is_strong.chunk_by(|a, b| a == b) {
        let text = &block.text[edges.len()..edges.len() + run.len()];
        for glyph in (Type { is_bold: run[0] && has_bold, ..plain }).glyphs(text) {
            edges.extend(glyph.bytes.map(|_| end));
            end += glyph.advance;
        }
    }
    [edges, vec![end]].concat()
}

#[test]
fn escaped_text_reads_as_it_was_written() {
    for text in ["2*3*4 _a_ `b` <i> &amp; ![c](d) \\n", "- a", "12. b", "# c", "> d", "~~~"] {
        let read = Vec::from_iter(
            blocks(&escaped(text))
                .into_iter()
                .map(|it| (it.text, it.depth, it.is_strong.contains(&true))),
        );
        assert_eq!(read, [(text.to_owned(), 0, false)]);
    }
}
