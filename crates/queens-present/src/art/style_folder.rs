//! Reads a style from a folder, as a teacher's drawing program saved it.

use super::styles::{BoardStyle, PieceSet, Styles};
use super::svg::Svg;
use crate::files::Decoder;
use crate::text::Phrase;
use resvg::usvg::roxmltree::{Document, Node, ParsingOptions};
use std::fs;
use std::path::{Path, PathBuf};

const PIECE_FILES: [&str; 3] = ["queen.svg", "trial.svg", "clash.svg"];
const SQUARE_FILES: [&str; 2] = ["light.svg", "dark.svg"];
/// A hundred times the largest of our own drawings.
const LARGEST_FILE: u64 = 2 << 20;
/// The XML parser recurses, so deeper nesting could overflow the stack.
const DEEPEST_NESTING: usize = 100;

/// A folder and the files in it.
struct Folder<'a>(&'a Path, Vec<PathBuf>);

impl Styles {
    /// Adds the piece set or board in `folder`, named after it, in place of any of that name.
    /// A folder with none of a style's files is left alone.
    pub fn add_folder(&mut self, folder: &Path) -> Result<(), Phrase> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let name: String = folder.file_name().unwrap_or_default().to_string_lossy().trim().into();
        let folder = Folder(folder, entries.map(|entry| entry.path()).collect());
        if PIECE_FILES.iter().any(|file| folder.find(file).is_some()) {
            let [queen, trial, clash] = PIECE_FILES.map(|file| folder.drawing(file));
            let set = PieceSet { name: name.clone(), queen: queen?, trial: trial?, clash: clash? };
            put(&mut self.pieces, set, |set| &set.name);
        }
        if SQUARE_FILES.iter().any(|file| folder.find(file).is_some()) {
            let [light, dark] = SQUARE_FILES.map(|file| folder.drawing(file));
            let usual = &self.boards[0];
            let frame = folder
                .find("frame.svg")
                .map_or(Ok(usual.frame.clone()), |_| folder.drawing("frame.svg"));
            let palette = folder.find("palette.json").map_or(Ok(usual.palette), |path| {
                let text = read(path)?.to_lowercase();
                serde_json::from_str(&text).map_err(|error| fault(path, "style-unreadable", error))
            });
            let board =
                BoardStyle { name, light: light?, dark: dark?, frame: frame?, palette: palette? };
            put(&mut self.boards, board, |board| &board.name);
        }
        Ok(())
    }
}

fn put<T>(styles: &mut Vec<T>, style: T, name: impl Fn(&T) -> &String) {
    match styles.iter_mut().find(|old| name(old) == name(&style)) {
        Some(old) => *old = style,
        None => styles.push(style),
    }
}

impl Folder<'_> {
    fn find(&self, file: &str) -> Option<&PathBuf> {
        self.1.iter().find(|it| it.file_name().is_some_and(|name| name.eq_ignore_ascii_case(file)))
    }

    fn drawing(&self, file: &str) -> Result<Svg, Phrase> {
        let path = self.find(file).ok_or_else(|| fault(&self.0.join(file), "style-missing", ""))?;
        let text = read(path)?;
        if nesting(&text) > DEEPEST_NESTING {
            return Err(fault(path, "style-too-large", ""));
        }
        let svg = Svg::parse(text.trim_start())
            .map_err(|error| fault(path, "style-unreadable", error))?;
        // Neither would be drawn, and a style with holes in it is worse than a message.
        if has_text_or_picture(text.trim_start()) {
            return Err(fault(path, "style-not-shapes", ""));
        }
        if !svg.is_affordable() {
            return Err(fault(path, "style-too-costly", ""));
        }
        if svg.icon(16).pixels().iter().all(|pixel| pixel.alpha() == 0) {
            return Err(fault(path, "style-empty", ""));
        }
        Ok(svg)
    }
}

fn read(path: &Path) -> Result<String, Phrase> {
    let unreadable = |error| fault(path, "style-unreadable", error);
    let file = path.metadata().map_err(unreadable)?;
    if !file.is_file() || file.len() > LARGEST_FILE {
        let why = if file.is_file() { "style-too-large" } else { "style-missing" };
        return Err(fault(path, why, ""));
    }
    let bytes = fs::read(path).map_err(unreadable)?;
    // After a wrong guess only titles and comments come out wrong, and they are not drawn.
    let file = Decoder::default().decode(bytes).map_err(|_| fault(path, "style-not-text", ""))?;
    Ok(file.text)
}

/// Drawing programs leave empty text boxes behind, and those do no harm.
fn has_text_or_picture(xml: &str) -> bool {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let is_written =
        |node: Node| node.is_text() && node.text().is_some_and(|it| !it.trim().is_empty());
    let is_undrawn = |node: Node| match node.tag_name().name() {
        "text" => node.descendants().any(is_written),
        name => ["image", "feImage"].contains(&name),
    };
    Document::parse_with_options(xml, options).is_ok_and(|it| it.descendants().any(is_undrawn))
}

fn nesting(xml: &str) -> usize {
    use xmlparser::{ElementEnd, Token};
    let tokens = xmlparser::Tokenizer::from(xml).map_while(Result::ok);
    let depths = tokens.scan(0_usize, |depth, token| {
        *depth = match token {
            Token::ElementEnd { end: ElementEnd::Open, .. } => *depth + 1,
            Token::ElementEnd { end: ElementEnd::Close(..), .. } => depth.saturating_sub(1),
            _ => *depth,
        };
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

fn fault(path: &Path, message: &'static str, detail: impl ToString) -> Phrase {
    Phrase::new(message).with("path", path.display()).with("detail", detail)
}
