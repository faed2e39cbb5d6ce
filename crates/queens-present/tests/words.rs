//! What the sentences say.

use queens_core::{Cursor, Run, Size};
use queens_present::{Fill, Language, Named, Words, grouped};

fn at(n: usize, step: u64) -> Cursor {
    let mut cursor = Cursor::new(Size::new(n).unwrap());
    cursor.run_to(step);
    cursor
}

#[test]
fn each_region_has_its_own_words_for_columns_and_rows() {
    let clash = at(4, 4);
    for (language, fill, sentence) in [
        (
            "en",
            Fill::Columns,
            "Column 2, row 1 is attacked along its row by the queen in column 1.",
        ),
        ("en", Fill::Rows, "Row 2, column 1 is attacked along its column by the queen in row 1."),
        ("zh-TW", Fill::Columns, "第 2 欄第 1 列不安全：和第 1 欄的皇后在同一橫列上。"),
        ("zh-TW", Fill::Rows, "第 2 列第 1 欄不安全：和第 1 列的皇后在同一直欄上。"),
        ("zh-CN", Fill::Columns, "第 2 列第 1 行不安全：与第 1 列的皇后在同一行。"),
        ("zh-CN", Fill::Rows, "第 2 行第 1 列不安全：与第 1 行的皇后在同一列。"),
    ] {
        assert_eq!(
            Words::new(Language::from_name(language).unwrap(), fill).narrate(&clash),
            sentence
        );
    }
}

#[test]
fn backtracks_give_their_reason_and_the_end_its_totals() {
    let english = Words::new(Language::English, Fill::Columns);
    for (n, step, sentence) in [
        (4, 17, "Column 3 has no rows left, so backtrack: lift the queen from column 2, row 3."),
        (4, 58, "To look for more solutions, backtrack: lift the queen from column 4, row 3."),
        (1, 5, "Done: 1 solution, after 1 try, 0 clashes and 1 backtrack."),
        (2, 15, "Done: there is no solution for N = 2, after 6 tries, 4 clashes and 2 backtracks."),
        (8, 33_589, "Done: 92 solutions, after 15,720 tries, 13,664 clashes and 2,056 backtracks."),
    ] {
        assert_eq!(english.narrate(&at(n, step)), sentence);
    }
}

#[test]
fn thousands_are_grouped() {
    let texts = [0, 999, 1_000, 14_772_512, u64::MAX].map(grouped);
    assert_eq!(texts, ["0", "999", "1,000", "14,772,512", "18,446,744,073,709,551,615"]);
}
