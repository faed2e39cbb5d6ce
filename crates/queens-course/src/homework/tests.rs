//! Variants are alike, and a student's marks follow from his moves alone.

use super::*;
use crate::lesson::{CheckedLesson, Sources};
use crate::predict::Answer;
use queens_core::{Bug, Size};
use queens_present::{CodeLanguage, Edition, Fill, Listing, Named};
use std::collections::HashSet;

fn assignment(scenes: &str) -> Assignment {
    let lesson = CheckedLesson::new(
        format!("Queens lesson 2\nhomework: A\n{scenes}"),
        &mut Sources::default(),
    );
    assert_eq!(lesson.mistakes, []);
    Assignment::new(lesson.into()).unwrap()
}

fn class(scenes: &str) -> Vec<Paper> {
    let assignment = assignment(scenes);
    (0..40).map(|number| assignment.paper(&format!("B112030{number:02}"))).collect()
}

#[test]
fn rounds_of_predict_differ_and_are_alike_in_their_sorts_and_their_work() {
    for topic in ["backtracking", "forward-checking", "mrv", "hill-climbing", "min-conflicts"] {
        let class = class(&format!("[scene]\nmode: predict\nstrategy: {topic}\nquestions: 4"));
        let difficulty = |paper: &Paper| {
            let of = |item: &Item| {
                if let Problem::Predict(it) = &item.problem { it.difficulty() } else { panic!() }
            };
            let (mut sorts, work): (Vec<_>, Vec<_>) = paper.items().map(of).unzip();
            sorts.sort_unstable();
            (sorts, work.iter().sum::<usize>())
        };
        let (sorts, work): (HashSet<_>, Vec<_>) = class.iter().map(difficulty).unzip();
        assert_eq!(Vec::from_iter(sorts.iter().map(Vec::len)), [4], "{topic}");
        assert!(10 * work.iter().max().unwrap() <= 11 * work.iter().min().unwrap(), "{topic}");
        let rounds = HashSet::<_>::from_iter(
            class.iter().map(|it| (it.tasks[0].view.step, it.tasks[0].view.seed)),
        );
        assert!(rounds.len() >= 20, "{topic}: {}", rounds.len());
    }
}

#[test]
fn boards_are_turns_of_one_board_and_two_bugs_are_never_the_same() {
    let bug = "[scene]\nmode: bug\nbug: inverted-test\n";
    let class = class(&format!(
        "[scene]\nmode: try\nplace: r2c1\nblock: r4c2\n{bug}{bug}{bug}varies: false"
    ));
    let boards =
        HashSet::<_>::from_iter(class.iter().map(|it| format!("{:?}", it.tasks[0].position)));
    let counts = HashSet::<_>::from_iter(class.iter().map(|it| it.tasks[0].position.count()));
    assert_eq!((boards.len(), counts.len()), (8, 1));
    let bugs = |paper: &Paper| [1, 2, 3].map(|place| paper.tasks[place].view.bug.unwrap());
    assert!(
        class
            .iter()
            .map(bugs)
            .all(|[one, other, fixed]| one != other && fixed == Bug::InvertedTest)
    );
    assert_eq!(HashSet::<_>::from_iter(class.iter().map(|it| bugs(it)[0])).len(), 3);
}

#[test]
fn any_moves_are_marked_from_their_file_as_they_were_when_they_were_made() {
    let assignment = assignment(
        "[scene]\nmode: predict\nsize: 5\n[scene]\nmode: predict\nsize: 5\nstrategy: mrv\n[scene]\nmode: bug\n[scene]\nmode: try\nsize: 4",
    );
    let (mut rng, squares, mut points) =
        (fastrand::Rng::with_seed(9), Vec::from_iter(Size::new(5).unwrap().squares()), 0);
    for student in 0..30 {
        let mut paper = assignment.paper(&student.to_string());
        for task in &mut paper.tasks {
            for _ in 0..200 {
                let made = match rng.u8(..40) {
                    0 => Move::Reveal,
                    1 => Move::Hint,
                    2..6 => Move::Predict(Answer::Safe),
                    6..9 => Move::Line(rng.usize(..30), CodeLanguage::Python),
                    9..20 => Move::Queens(
                        (0..rng.usize(2..4)).map(|_| squares[rng.usize(..19)]).collect(),
                    ),
                    _ => Move::Predict(Answer::Square(squares[rng.usize(..25)])),
                };
                task.play(rng.usize(..task.items.len()), made);
            }
        }
        let record = Record::find_in(&paper.record(0).text()).unwrap().unwrap();
        let marked = assignment.mark(&record).unwrap();
        assert_eq!(
            (marked.score(), marked.effort(), marked.record(0)),
            (paper.score(), paper.effort(), record)
        );
        points += marked.score()[0];
    }
    assert!(points > 30, "some moves must be right: {points}");
}

/// Result files name lines by number, so a listing that moves its bug would mark old ones wrongly.
#[test]
fn the_lines_to_blame_stay_where_result_files_have_them() {
    let lines = |language, bug| {
        let listing =
            Listing::faulty(language, bug, Edition::Faulty, Size::default(), Fill::Columns);
        let all = (0..listing.lines().len()).filter(|it| listing.is_to_blame(*it));
        Vec::from_iter(all.map(|it| (it + 1).to_string())).join(",")
    };
    let of = |it: &CodeLanguage| {
        format!(
            "{} {}",
            it.name(),
            Vec::from_iter(Bug::ALL.iter().map(|bug| lines(*it, *bug))).join(" ")
        )
    };
    assert_eq!(
        Vec::from_iter(CodeLanguage::ALL.iter().map(of)),
        [
            "pseudocode 7 6,7 22 16 11,12,13",
            "pascal 13 12,13 43 34 27,29,30,32",
            "c 11 10,11 37 29 23,24,25",
            "cpp 12 11,12 39 30 24,25,26",
            "java 9 8,9 39 28 22,23,24",
            "python 8 7,8 34 22 17,18,19",
            "rust 11 10,11 47 29 23,24,25"
        ]
    );
}

#[test]
fn each_student_has_a_variant_of_another_problem_and_is_marked_from_his_file() {
    use queens_present::problems::{Advice, ProblemName};
    for problem in ProblemName::others().map(Named::name) {
        let assignment = assignment(&format!(
            "[scene]\nmode: try\nproblem: {problem}\n[scene]\nmode: predict\nproblem: {problem}\nquestions: 3"
        ));
        let papers = Vec::from_iter((0..12).map(|number| assignment.paper(&number.to_string())));
        for task in 0..2 {
            let views = HashSet::<_>::from_iter(
                papers
                    .iter()
                    .map(|paper| &paper.tasks[task].view)
                    .map(|view| (view.request.instance.clone(), view.step)),
            );
            assert!(views.len() > 2, "{problem}: {views:?}");
        }
        let mut paper = assignment.paper("7");
        let Problem::Attempt(mut attempt) = paper.tasks[0].items[0].problem.clone() else {
            panic!()
        };
        while let Advice::Choose(number) = attempt.advice() {
            assert!(attempt.choose(number) && paper.score()[0] == 0);
            paper.tasks[0].play(0, Move::Choices(attempt.made().into()));
        }
        let Problem::Predict(question) = paper.tasks[1].items[0].problem.clone() else { panic!() };
        let right = (0..30)
            .map(Answer::Option)
            .find(|answer| question.judge(*answer) == Some(true))
            .unwrap();
        paper.tasks[1].play(0, Move::Predict(right));
        let stored =
            serde_json::from_str(&serde_json::to_string(&paper.record(0)).unwrap()).unwrap();
        assert_eq!(assignment.mark(&stored).unwrap().score(), [2, 4], "{problem}");
    }
}
