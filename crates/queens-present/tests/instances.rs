//! Instances as people have them.

use queens_present::problems::{Instance, ProblemName, ProblemName::*};
use queens_present::{Fill, Language, Words};

fn read(problem: ProblemName, text: &str) -> Result<String, String> {
    let read = Instance::read(problem, Some(text), None)
        .map_err(|why| why.text(&Words::new(Language::English, Fill::Columns)));
    read.map(|instance| instance.unwrap().written().into())
}

#[test]
fn each_way_of_writing_it_gives_the_same_instance() {
    let forms: [(_, &[&str]); 8] = [
        (
            Permutations,
            &[
                "1 2 3",
                "1,2,3",
                "[1, 2, 3]",
                "\u{feff}1\r\n2\r\n\r\n3\r\n",
                "Items\n1;2;3",
                "3\n1 2 3",
                "１、２、３",
            ],
        ),
        (Subsets, &["a b c", "abc", "{'a', 'b', 'c'}", "My set:\na\nb\nc"]),
        (
            SubsetSum,
            &["5 10 15 = 20", "{5,10,15}=20", "Week 9\n5\t10\t15\ntarget = 20", "5+10+15＝20"],
        ),
        (
            Knapsack,
            &[
                "2:40 5:30 <= 6",
                "2:40, 5:30 ≤ 6",
                "weight,value\n2,40\n5,30\ncapacity = 6",
                "weight,value\n2,40\n5,30\ncapacity,6",
                "Value;Weight\n40;2\n30;5\n<= 6",
            ],
        ),
        (
            Maze,
            &[
                "S.#\n#..\n#.E",
                "..#/#../#..",
                "Maze 1\n\n1 1 0\n0 1 1\n0 1 1\n",
                "[[1,1,0],[0,1,1],[0,1,1]]",
                "3 3\n110\n011\n011",
                "S #\n#\n# E",
                "A #\n#\n# B",
                "00*\n*00\n*00",
                "..1\n1..\n1..",
                "s,.,x\r\nx,.,.\r\nx,.,e\r\n,,",
            ],
        ),
        (
            Sudoku,
            &[
                "...4\n....\n..2.\n1..3",
                "0004000000201003",
                "| | | |4|\n+-+-+-+-+\n| | | | |\n| | |2| |\n|1| | |3|",
                "Grid 01\n0004\n0000\n0020\n1003",
                ". . | . 4\n. . | . .\n----+----\n. . | 2 .\n1 . | . 3",
                "Week 9,,,\n,,,\nGroup A,,,\n,,,4,\n,,,,\n,,2,,\n1,,,3,",
                "```text\n...4\n....\n..2.\n1..3\n```",
                "數獨,,,\n,,,4\n,,,\n,,2,\n1,,,3\n,,,\n",
                "\t\t\t4\n\t\t\t\n\t\t2\t\n1\t\t\t3",
                "[[0,0,0,4],[0,0,0,0],[0,0,2,0],[1,0,0,3]]",
            ],
        ),
        (
            Hamilton,
            &[
                "1-2 1-3 2-3 3-4",
                "c A graph\nc with 4 colours\np edge 4 5\ne 1 2\ne 2 1\ne 1 3\ne 2 3\ne 3 4\n",
                "0 1 1 0\n1 0 1 0\n1 1 0 1\n0 0 1 0",
                "c Cut short\np 4\ne 1 2\ne 1 3\ne 2 3\ne 3 4",
                "4 4\ne 1 2\ne 1 3\ne 2 3\ne 3 4",
                "My graph\n4\n0110\n1010\n1101\n0010",
                "from,to\n1,2\n1,3\n2,3\n3,4",
                "[(1, 2), (1, 3), (2, 3), (3, 4)]",
                "1 -- 2 -- 3 -- 1; 3 - 4",
            ],
        ),
        (
            Colouring,
            &[
                "A-B B-C\ncolours 2",
                "A-B B-C colors: 2",
                ",A,B,C\nA,0,1,0\nB,1,0,1\nC,0,1,0\nColours = 2",
                "A B\nB C\ncolours 2",
            ],
        ),
    ];
    let mut wrong = Vec::new();
    for (problem, texts) in forms {
        wrong.extend(
            texts
                .iter()
                .map(|text| (text, read(problem, text)))
                .filter(|(_, read)| read.as_deref() != Ok(texts[0])),
        );
    }
    assert_eq!(wrong, []);
}

#[test]
fn a_bad_one_is_refused_with_its_cause_and_its_line() {
    for (problem, text, cause) in [
        (Permutations, "a\nb\n=cmd()", "line 3"),
        (Permutations, &"1 ".repeat(21), "21 items"),
        (SubsetSum, "5 10 15", "the target"),
        (SubsetSum, "5\n-3 = 2", "line 2"),
        (Knapsack, "2:40 5 <= 6", "no partner"),
        (Maze, "S..\n.#\n..E", "line 2"),
        (Maze, "01\n00", "1 is open"),
        (Maze, "S.?\n..E", "\"?\""),
        (Maze, "11111\n1S0E1\n11111", "1 may be the wall"),
        (Sudoku, &format!("Grid 1\n{0}\nGrid 2\n{0}", "0".repeat(81)), "line 3: The Sudoku above"),
        (Maze, "NaN,1,1,1\n1,1,1,1\n1,1,1,1", "line 1"),
        (Maze, "17x17", "289 open"),
        (Sudoku, "1...\n....\n.1..\n1...", "r1c1 and r4c1"),
        (Sudoku, "1...\n...\n....\n....", "line 2"),
        (Sudoku, &".".repeat(162), "162 cells"),
        (Hamilton, "011\n101\n010", "one direction"),
        (Hamilton, "4 3\n1 2\n2 3\n3 4", "p edge 4 3"),
        (Colouring, "p edge 3 1\ne 1 4", "line 2"),
        (Colouring, "p edge 4000000000 1", "the most is 250"),
        (Colouring, "1-1", "itself"),
        (Colouring, "A-B B-,", "\"-\""),
        (Colouring, "e 1 2\ne 2 3", "p edge"),
        (KnightsTour, "5 r6c1", "from 1 to 5"),
        (KnightsTour, " ", "nothing"),
    ] {
        assert!(
            read(problem, text).is_err_and(|why| why.contains(cause)),
            "{text}: {:?}",
            read(problem, text)
        );
    }
}

#[test]
fn any_damage_gives_an_instance_that_reads_back_or_a_message() {
    let mut random = fastrand::Rng::with_seed(9);
    for problem in ProblemName::others() {
        let usual = Instance::usual(problem).unwrap();
        for seed in 0..400 {
            let mut text = Vec::from_iter(
                if seed % 2 == 0 {
                    usual.varied(seed).written().into()
                } else {
                    usual.about().on_paper.to_owned()
                }
                .chars(),
            );
            for _ in 0..random.usize(..4) {
                let at = random.usize(..=text.len());
                text.splice(
                    at..(at + random.usize(..30) * random.usize(..2)).min(text.len()),
                    random.choice("0 19\n-,:=#.xS/堆c".chars().collect::<Vec<_>>()),
                );
            }
            if let Ok(instance) = usual.retyped(&String::from_iter(&text)) {
                assert!(
                    usual.retyped(&instance.on_one_line()).is_ok_and(|again| again == instance),
                    "{:?} as {:?}",
                    String::from_iter(text),
                    instance.written()
                );
            }
        }
    }
}
