//! Piece sets and boards.

use super::marks::Mark;
use super::palette::Palette;
use super::svg::Svg;
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};

#[derive(Clone)]
pub struct PieceSet {
    /// Its folder's name.
    pub name: String,
    pub queen: Svg,
    pub trial: Svg,
    pub clash: Svg,
}

impl PieceSet {
    /// The queen, trial and clash icons, for squares of that many pixels.
    pub fn icons(&self, side: u32, is_crowded: bool) -> [Pixmap; 3] {
        let mut icons = [&self.queen, &self.trial, &self.clash].map(|svg| svg.icon(side));
        if is_crowded {
            let queen = std::mem::replace(&mut icons[0], Mark::Backing.svg().icon(side));
            let paint = PixmapPaint::default();
            icons[0].draw_pixmap(0, 0, queen.as_ref(), &paint, Transform::identity(), None);
        }
        icons
    }
}

#[derive(Clone)]
pub struct BoardStyle {
    /// Its folder's name.
    pub name: String,
    pub palette: Palette,
    pub(super) light: Svg,
    pub(super) dark: Svg,
    pub(super) frame: Svg,
}

/// Every style on offer. Neither list is empty, and the first of each is the default.
pub struct Styles {
    pub(super) pieces: Vec<PieceSet>,
    pub(super) boards: Vec<BoardStyle>,
}

macro_rules! embedded {
    ($kind:literal, [$($name:literal),+], $files:tt) => {
        [$(($name, embedded!(@files $kind, $name, $files))),+]
    };
    (@files $kind:literal, $name:literal, [$($file:literal),+]) => {
        [$(include_str!(asset!("styles/", $kind, "/", $name, "/", $file))),+]
    };
}

impl Styles {
    pub fn built_in() -> Self {
        let pieces = embedded!(
            "pieces",
            ["classic", "crown", "ink", "neon", "contrast"],
            ["queen.svg", "trial.svg", "clash.svg"]
        );
        let boards = embedded!(
            "boards",
            ["wood", "marble", "paper", "night", "contrast"],
            ["light.svg", "dark.svg", "frame.svg", "palette.json"]
        );
        let pieces = pieces.map(|(name, files)| {
            let [queen, trial, clash] = files.map(Svg::built_in);
            PieceSet { name: name.into(), queen, trial, clash }
        });
        let boards = boards.map(|(name, [light, dark, frame, palette])| {
            let [light, dark, frame] = [light, dark, frame].map(Svg::built_in);
            let palette = serde_json::from_str(palette).expect("the built-in palettes are tested");
            BoardStyle { name: name.into(), palette, light, dark, frame }
        });
        Self { pieces: pieces.into(), boards: boards.into() }
    }

    pub fn piece_sets(&self) -> &[PieceSet] {
        &self.pieces
    }

    pub fn boards(&self) -> &[BoardStyle] {
        &self.boards
    }

    /// The piece set that someone has named, in any letter case, or else a list of the names.
    pub fn find_pieces(&self, name: &str) -> Result<&PieceSet, String> {
        find(&self.pieces, name, |set| &set.name)
    }

    /// The same for a board.
    pub fn find_board(&self, name: &str) -> Result<&BoardStyle, String> {
        find(&self.boards, name, |board| &board.name)
    }

    pub fn piece_set(&self, name: &str) -> &PieceSet {
        self.pieces.iter().find(|set| set.name == name).unwrap_or(&self.pieces[0])
    }

    pub fn board(&self, name: &str) -> &BoardStyle {
        self.boards.iter().find(|board| board.name == name).unwrap_or(&self.boards[0])
    }
}

fn find<'a, T>(styles: &'a [T], wanted: &str, name: fn(&T) -> &str) -> Result<&'a T, String> {
    let found = styles.iter().find(|style| name(style).eq_ignore_ascii_case(wanted.trim()));
    found.ok_or_else(|| Vec::from_iter(styles.iter().map(name)).join(", "))
}
