//! The ways of printing solutions. Millions may pass through here in a second, so they are put
//! together from bytes and not with `write!`.

use queens_core::{Queens, Size};

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum SolutionFormat {
    #[default]
    List,
    Board,
    Json,
    Jsonl,
    Csv,
    /// As chess programs write a position
    Fen,
    /// A LaTeX document that draws the boards with TikZ
    #[value(alias = "tikz")]
    Latex,
    /// What `board` becomes on a terminal.
    #[value(skip)]
    ColouredBoard,
}

impl SolutionFormat {
    pub fn begin(self, size: Size) -> String {
        match self {
            Self::Json => "[".into(),
            Self::Csv => {
                let columns = size.cols().map(|col| format!(",c{}", col.number()));
                format!("index{}\n", String::from_iter(columns))
            }
            Self::Latex => include_str!("preamble.tex").into(),
            _ => String::new(),
        }
    }

    pub fn solution(self, text: &mut Vec<u8>, index: u64, queens: &Queens) {
        match self {
            Self::List => rows(text, queens, b' ', b"\n"),
            Self::Board | Self::ColouredBoard => {
                text.extend((index > 1).then_some(b'\n'));
                if self == Self::Board { grid(text, queens) } else { coloured_board(text, queens) }
            }
            Self::Json | Self::Jsonl => {
                if self == Self::Json {
                    text.extend_from_slice(if index > 1 { b",\n" } else { b"\n" });
                }
                text.extend_from_slice(b"{\"index\":");
                number(text, index);
                text.extend_from_slice(b",\"rows\":[");
                rows(text, queens, b',', if self == Self::Json { b"]}" } else { b"]}\n" });
            }
            Self::Csv => {
                number(text, index);
                text.push(b',');
                rows(text, queens, b',', b"\n");
            }
            Self::Fen => fen(text, queens),
            Self::Latex => {
                text.extend_from_slice(b"\\queens{");
                rows(text, queens, b',', b"}\n");
            }
        }
    }

    pub fn end(self, printed: u64) -> &'static str {
        match self {
            Self::Json if printed > 0 => "\n]\n",
            Self::Json => "]\n",
            Self::Latex => "\\end{document}\n",
            _ => "",
        }
    }
}

fn number(text: &mut Vec<u8>, number: impl itoa::Integer) {
    text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}

#[inline]
fn rows(text: &mut Vec<u8>, queens: &Queens, separator: u8, end: &[u8]) {
    // The digits of each row's number, and how many there are. Whether a number has one digit or
    // two is as good as random, and a branch on it would take most of the time.
    const NUMBERS: [(u16, u8); 32] = {
        let (mut numbers, mut n) = ([(0, 0); 32], 1u8);
        while n <= 32 {
            let (tens, units) = (b'0' + n / 10, b'0' + n % 10);
            numbers[n as usize - 1] =
                if n < 10 { (units as u16, 1) } else { (u16::from_le_bytes([tens, units]), 2) };
            n += 1;
        }
        numbers
    };
    let (start, mut length) = (text.len(), 0u8);
    let mut line = [0; 260];
    for row in queens.rows() {
        let (digits, count) = NUMBERS[row.index() % 32];
        let word = u32::from(digits) | u32::from(separator) << (8 * count);
        line[length.into()..][..4].copy_from_slice(&word.to_le_bytes());
        length = length.wrapping_add(count + 1);
    }
    text.extend_from_slice(&line[..96]);
    text.truncate(start + usize::from(length) - 1);
    text.extend_from_slice(end);
}

fn grid(text: &mut Vec<u8>, queens: &Queens) {
    let (start, n) = (text.len(), queens.len());
    text.resize(start + n * (n + 1), b'.');
    for queen in queens.squares() {
        let line = &mut text[start + queen.row.index() * (n + 1)..];
        (line[queen.col.index()], line[n]) = (b'Q', b'\n');
    }
}

/// FEN lists the rows from the top, as we do. The queens are white's, and it is white's move.
fn fen(text: &mut Vec<u8>, queens: &Queens) {
    let n = queens.len();
    let mut col_in = [0; 32];
    queens.squares().for_each(|queen| col_in[queen.row.index()] = queen.col.index());
    for (row, &col) in col_in[..n].iter().enumerate() {
        for (empty, then) in [(col, b'Q'), (n - 1 - col, if row + 1 < n { b'/' } else { b' ' })] {
            if empty > 0 {
                number(text, empty);
            }
            text.push(then);
        }
    }
    text.extend_from_slice(b"w - - 0 1\n");
}

fn coloured_board(text: &mut Vec<u8>, queens: &Queens) {
    const SQUARES: [&str; 2] = ["\x1b[1;38;5;16;48;5;223m", "\x1b[1;38;5;16;48;5;173m"];
    const PLAIN: &str = "\x1b[0m";
    let mut board = String::from("   ");
    board.extend((1..=queens.len()).map(|number| format!("{number:2} ")));
    for row in 0..queens.len() {
        board += &format!("\n{:2} ", row + 1);
        for queen in queens.squares() {
            let piece = if queen.row.index() == row { 'Q' } else { '.' };
            board += &format!("{} {piece} ", SQUARES[(queen.col.index() + row) % 2]);
        }
        board += PLAIN;
    }
    text.extend(board.bytes().chain([b'\n']));
}
