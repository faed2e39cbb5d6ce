//! `check` and `--from` read a drawn board alike.

use super::check;
use queens_tests::{queens, run};
use std::fs;

#[test]
fn a_drawn_solution_that_passes_is_also_a_position() {
    let folder = tempfile::tempdir().unwrap();
    for text in [
        "╔═════════╗\n║ . . Q . ║\n║ Q . . . ║\n║ . . . Q ║\n║ . Q . . ║\n╚═════════╝\n",
        "║.║.║Q║.║\n║Q║.║.║.║\n║.║.║.║Q║\n║.║Q║.║.║\n",
        "┌─┬─┬─┬─┐\n│ │ │Q│ │\n├─┼─┼─┼─┤\n│Q│ │ │ │\n├─┼─┼─┼─┤\n│ │ │ │Q│\n├─┼─┼─┼─┤\n│ │Q│ │ │\n└─┴─┴─┴─┘\n",
        "[ ][ ][Q][ ]\n[Q][ ][ ][ ]\n[ ][ ][ ][Q]\n[ ][Q][ ][ ]\n",
        "【．】【．】【Ｑ】【．】\n【Ｑ】【．】【．】【．】\n【．】【．】【．】【Ｑ】\n【．】【Ｑ】【．】【．】\n",
        "\x1b[1m. . Q .\x1b[0m\r\nQ . . .\r\n. . . Q\r\n. Q . .\r\n",
        "[\"..Q.\", \"Q...\", \"...Q\", \".Q..\"]\n",
        "r1: 0 0 1 0\nr2: 1 0 0 0\nr3: 0 0 0 1\nr4: 0 1 0 0\n",
        "[ ]|[ ]|[Q]|[ ]\n[Q]|[ ]|[ ]|[ ]\n[ ]|[ ]|[ ]|[Q]\n[ ]|[Q]|[ ]|[ ]\n",
        "[ | |Q| ]\n[Q| | | ]\n[ | | |Q]\n[ |Q| | ]\n",
        "1: { , ,Q, }\n2: {Q, , , }\n3: { , , ,Q}\n4: { ,Q, , }\n",
        ",,Q,\nQ,,,\n,,,Q\n,Q,,\n",
    ] {
        let report = check(text, "");
        assert!(report["passed"] == true && report["size"] == 4, "{text}{report}");
        fs::write(folder.path().join("board.txt"), text).unwrap();
        let ran = run(queens("solve --from board.txt").current_dir(&folder));
        assert_eq!(ran.out, "2 4 1 3\n", "{text}{ran:?}");
    }
}
