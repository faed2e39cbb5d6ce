//! Positions as people save them.

use encoding_rs::{BIG5, GBK};
use queens_core::{Content, Position, Size, Square};
use queens_present::position::{read_grid, write_grid};
use queens_present::{Decoder, Fill, Language, Named, Words};

const CLEAN: &str = "....\n..Q.\n*...\n....\n";

fn read(bytes: impl AsRef<[u8]>) -> Result<String, String> {
    let english = Words::new(Language::English, Fill::Columns);
    Decoder::default()
        .decode_small(bytes.as_ref())
        .and_then(|file| read_grid(&file))
        .map(|position| write_grid(&position))
        .map_err(|fault| fault.text(&english))
}

#[test]
fn any_position_is_read_back_as_it_was_saved() {
    let mut random = fastrand::Rng::with_seed(1);
    for n in (1..=32).chain([1, 2, 2, 3, 3].repeat(20)) {
        let kinds = [Content::Empty, Content::Empty, Content::Queen, Content::Blocked];
        let size = Size::new(n).unwrap();
        let squares: Vec<Square> = size.squares().collect();
        let position =
            Position::from(size).with(squares.into_iter().map(|s| (s, kinds[random.usize(..4)])));
        let grid = write_grid(&position);
        assert_eq!(read_grid(&grid.clone().into()).as_ref(), Ok(&position), "{grid}");
        let digits = grid.replace('.', "0 ").replace('Q', "1 ").replace('*', "# ");
        assert_eq!(read_grid(&digits.clone().into()), Ok(position), "{digits}");
    }
}

#[test]
fn a_grid_gives_the_same_position_however_it_is_written() {
    for text in [
        "\u{feff}Homework 3\r\n\r\n. . . . \r\n. . q .\r\n\r\n# . . .\r\n. . . .\r\n\r\nQ = queen, due Friday",
        "....\r..♛\u{fe0f}.\r■...\r....",
        ";;;\n;;Q;\n*;;;\n;;;\n",
        "sep=,\n\"\",\"\",\"\",\"\"\n\"\",\"\",\"Q\",\"\"\n\"*\",\"\",\"\",\"\"\n\"\",\"\",\"\",\"\"\n",
        "\t\t\t\n\t\tQ\t\n*\t\t\t\n\t\t\t\n",
        "Board,,,,,\n,,,,,\n,.,.,.,.,\n,.,.,Q,.,\n,*,.,.,.,\n,.,.,.,.,\n,,,,,\n",
        ".;.;.;.;\n.;.;Q;.;\n*;.;.;.;\n.;.;.;.;\n",
        "0000\n0010\n*000\n0000",
        "[[0, 0, 0, 0],\n [0, 0, 1, 0],\n [*, 0, 0, 0],\n [0, 0, 0, 0]]",
        "----\n--Q-\n*---\n----",
        "Title\n--------\n_ _ _ _\n_ _ Q _\n* _ _ _\n_ _ _ _",
        "  1 2 3 4\n1 0 0 0 0\n2 0 0 1 0\n3 * 0 0 0\n4 0 0 0 0",
        " 0123\n0: ....\n1: ..Q.\n2: *...\n3: ....",
        "1....\n2..Q.\n3*...\n4....",
        "4 . . . . 4\n3 . . Q . 3\n2 * . . . 2\n1 . . . . 1\n  a b c d",
        ",c1,c2,c3,c4\nr1,,,,\nr2,,,Q,\nr3,*,,,\nr4,,,,\n,,,,",
        "+-+-+-+-+\n| | | | |\n+-+-+-+-+\n| | |Q| |\n|*| | | |\n| | | | |\n+-+-+-+-+",
        "| | A | B | C | D |\n|---|---|---|---|---|\n| 1 | | | | |\n| 2 | | | Q | |\n| 3 | * | | | |\n| 4 | | | | |",
        "1| | | | \n2| | |Q| \n3|*| | | \n4| | | | ",
        "作業三\n．．．．\n．．Ｑ．\n＊．．．\n。。。。",
        "....  nothing here\n..Q.  <- the given queen\n*...  # a hole\n....",
        "a,b,c,d,notes\n.,.,.,.,\n.,.,Q,.,fixed\n*,.,.,.,\"blocked, sorry\"\n.,.,.,.,",
        ";;;;\n;;Q;;皇后\n*;;;;不能放\n;;;;\n",
        "1 . . . .   Q = queen\n2 . . Q .   * = blocked\n3 * . . .\n4 . . . .",
        "….\n..Q.\n*…\n….",
    ] {
        assert_eq!(read(text).as_deref(), Ok(CLEAN), "{text}");
    }
    assert_eq!(read("--\n*-").as_deref(), Ok("..\n*.\n"));
}

#[test]
fn a_wrong_guess_at_the_encoding_names_the_flag_and_never_gives_another_position() {
    let (english, mut refused) = (Words::new(Language::English, Fill::Columns), 0);
    let symbols = ['．', '。', '□', '.']
        .into_iter()
        .flat_map(|empty| ['Ｑ', '后', 'Q'].map(|queen| (empty, queen)));
    for ((empty, queen), title) in symbols.flat_map(|pair| [(pair, ""), (pair, "第一章\n")]) {
        let symbol = |c| match c {
            '.' => empty,
            'Q' => queen,
            '*' => '■',
            _ => c,
        };
        let text = String::from_iter(title.chars().chain(CLEAN.chars().map(symbol)));
        for (encoding, own) in [(BIG5, Language::Traditional), (GBK, Language::Simplified)] {
            let read = |decoder: Decoder| {
                read_grid(&decoder.decode_small(&encoding.encode(&text).0)?)
                    .map(|it| write_grid(&it))
            };
            assert_eq!(read(encoding.name().parse().unwrap()).as_deref(), Ok(CLEAN));
            for &language in Language::ALL {
                match read(language.into()) {
                    Ok(grid) => assert_eq!(grid, CLEAN, "{text}"),
                    Err(why) => {
                        assert!(
                            language != own && why.text(&english).contains("--encoding"),
                            "{text}"
                        );
                        refused += 1;
                    }
                }
            }
        }
    }
    assert!(refused > 10, "some guesses must be wrong: {refused}");
}

#[test]
fn what_is_wrong_or_ambiguous_is_refused_with_its_place() {
    let too_large = format!("{}\n", ".".repeat(33)).repeat(33);
    for (text, start) in [
        ("....\n..Q.\n...\n....", "line 3 has 3 squares, not 4 (at column 4)"),
        ("Title\n. X . .\n. . . .\n. . . .\n. . . .", "line 2, column 3: \"X\" is not a square"),
        ("....\n..Q.\nsee me\n....", "line 3, column 1: \"s\""),
        (";;;\n;;Q;\n*;;;\n", "line 1, column 4: there are 3 rows, each with one empty cell more"),
        (";;;\n;;;Q\n*;;;\n", "line 3, column 1: the grid is 3 high and 4 wide"),
        (";;;\n;;;\n;;Q;\n*;;;\n;;;\n", "line 5, column 1: the grid is 5 high"),
        (". . . . one\n. . Q . two\n* . . . three", "line 1, column 9"),
        (". . . . x\n. . Q .\n* . . .\n. . . .", "line 1, column 9"),
        (&CLEAN.repeat(2), "line 5, column 1: the grid is 8 high"),
        (&too_large, "line 33, column 1: the grid has size 33"),
        ("", "There is no grid"),
        ("PK\u{3}\u{4}\0\0", "It is not a text file"),
        (&".".repeat((1 << 20) + 1), "It is over the limit of 1 MiB"),
    ] {
        let message = read(text).unwrap_err();
        assert!(message.starts_with(start), "{message}");
    }
}
