//! What is said of a paper: to its student at the end, and to the teacher who marks it.

use super::item::{Item, Outcome, Problem};
use super::moves::Move;
use super::paper::{Assignment, Paper, Task};
use crate::lesson::{self, Question, Reply, TaskKind, letter, list_of, plain_text};
use crate::predict::Answer;

use queens_present::{Named, Words};

/// One item that is not right.
pub struct Remark {
    /// The places of its scene, and of the item in that.
    pub scene: usize,
    pub item: usize,
    pub is_open: bool,
    pub heading: String,
    pub question: String,
    pub given: String,
    /// Empty if it may not be told.
    pub answer: String,
}

impl Remark {
    pub fn lines(&self) -> Vec<&str> {
        let parts = [&self.heading, &self.question, &self.given, &self.answer];
        parts.into_iter().flat_map(|it| it.lines()).collect()
    }
}

impl Assignment {
    /// Its questions, its points and its pass mark.
    pub fn summary(&self, words: &Words) -> String {
        let [count, points] = self.size;
        let values = [("count", count), ("points", points), ("pass", self.rules.pass_mark)];
        words.with("homework-summary", values.map(|(name, it)| (name, it.into())))
    }

    /// A line for each task, with its points and the number of its variants.
    pub fn tasks_text(&self, words: &Words) -> String {
        let paper = self.paper("");
        let line = |(task, variants): (&Task, usize)| {
            let values = [
                ("task", paper.heading(task, words).into()),
                ("points", task.score()[1].into()),
                ("variants", variants.into()),
            ];
            words.with("homework-task", values)
        };
        Vec::from_iter(paper.tasks.iter().zip(self.variant_counts()).map(line)).join("\n")
    }
}

impl Paper {
    /// "Scene 3: The first backtrack".
    pub fn heading(&self, task: &Task, words: &Words) -> String {
        let title = match self.lesson.scenes[task.scene].title.get(words.language()) {
            "" if task.kind == TaskKind::Question => words.get("scene-question"),
            "" => words.get(&format!("mode-{}", task.kind.name())),
            title => title.into(),
        };
        words.with("homework-scene", [("number", (task.scene + 1).into()), ("title", title.into())])
    }

    pub fn score_text(&self, words: &Words) -> String {
        let [score, most] = self.score();
        words.with("homework-score", [("score", score.into()), ("most", most.into())])
    }

    /// His score, and the scenes in which he has lost points.
    pub fn note(&self, words: &Words) -> String {
        let lost = self.tasks.iter().filter(|it| it.score()[0] < it.score()[1]);
        let scenes = Vec::from_iter(lost.map(|it| (it.scene + 1).to_string())).join(", ");
        match self.score_text(words) {
            score if scenes.is_empty() => score,
            score => {
                words.with("homework-lost", [("score", score.into()), ("scenes", scenes.into())])
            }
        }
    }

    /// His attempts, his hints, and the answers that he asked to see.
    pub fn effort(&self) -> [usize; 3] {
        let reveals = self.items().filter(|it| it.outcome() == Outcome::Revealed).count();
        [self.items().map(Item::attempts).sum(), self.items().map(Item::hints).sum(), reveals]
    }

    /// How many items are right, wrong, and still open.
    pub fn counts(&self) -> [usize; 3] {
        let right = self.items().filter(|it| it.outcome() == Outcome::Right).count();
        let open = self.items().filter(|it| it.is_open()).count();
        [right, self.items().count() - right - open, open]
    }

    pub fn counts_text(&self, words: &Words) -> String {
        let values = ["right", "wrong", "open"].into_iter().zip(self.counts().map(Into::into));
        words.with("homework-counts", values)
    }

    /// Reports reach students too, so they tell no answer that the rules keep back.
    pub fn remarks(&self, words: &Words) -> Vec<Remark> {
        let mut all = Vec::new();
        for task in &self.tasks {
            let words =
                &words.filling(task.view.fill()).counting_from_zero(task.view.counts_from_zero);
            for (place, item) in
                task.items.iter().enumerate().filter(|it| it.1.outcome() != Outcome::Right)
            {
                let (mut heading, [mut question, answer]) =
                    (self.heading(task, words), wording(item, words));
                // A round's later questions would tell where its search goes.
                if task.kind == TaskKind::Predict && item.is_blank() {
                    let left = task.items[place..].iter().filter(|it| it.is_blank()).count();
                    question = words.with("review-questions-left", [("count", left.into())]);
                    if task.items[..place].iter().any(Item::is_blank) {
                        continue;
                    }
                } else if task.items.len() > 1 {
                    heading += &format!(" ({} / {})", place + 1, task.items.len());
                }
                let (given, answer) = (
                    deeds(item, words),
                    if task.shows_answer(item) { answer } else { String::new() },
                );
                all.push(Remark {
                    scene: task.scene,
                    item: place,
                    is_open: item.is_open(),
                    heading,
                    question,
                    given,
                    answer,
                });
            }
        }
        all
    }
}

/// With its words, since the review has no list of the choices.
fn choice(question: &Question, place: usize, words: &Words) -> String {
    let text = question.choices(words.language()).get(place).map(|it| format!(" ({it})"));
    format!("{}{}", letter(place), text.unwrap_or_default())
}

/// The question, and its answer.
fn wording(item: &Item, words: &Words) -> [String; 2] {
    match &item.problem {
        Problem::Question(question) => {
            let [text, why] = [&question.text, &question.explanation]
                .map(|it| plain_text(it.get(words.language())));
            let answer = question.solution_with(words, |place| choice(question, place, words));
            [text, format!("{answer}\n{why}").trim_end().into()]
        }
        Problem::Predict(question) => {
            let [text, _, why] = question.wording(words);
            [text, why]
        }
        Problem::Bug(bug, _) => {
            [words.get("review-bug"), words.get(&format!("fix-{}", bug.name()))]
        }
        Problem::Attempt(start) => [start.shown().sentence(words), String::new()],
        Problem::Try(position) => {
            [words.with("try-empty", [("n", position.size().get().into())]), String::new()]
        }
    }
}

fn deeds(item: &Item, words: &Words) -> String {
    let given = item.moves().filter_map(|made| match (made, &item.problem) {
        (Move::Reply(Reply::Choice(place)), Problem::Question(question)) => {
            Some(choice(question, *place, words))
        }
        (Move::Reply(Reply::Number(number)), _) => Some(number.to_string()),
        (Move::Reply(Reply::Square(square)) | Move::Predict(Answer::Square(square)), _) => {
            Some(words.square(*square))
        }
        (Move::Predict(Answer::Option(place)), Problem::Predict(question)) => {
            question.options(words).get(*place).cloned()
        }
        (Move::Predict(Answer::Safe), _) => Some(words.get("say-safe")),
        (Move::Predict(Answer::Call(col)), _) => Some(format!("place({})", words.number(*col))),
        (Move::Reply(Reply::Text(text)), _) => Some(text.clone()),
        (Move::Reply(Reply::Board(queens)), Problem::Question(question)) => {
            match &question.answer {
                lesson::Answer::Boards(position, _) => {
                    Some(list_of(queens, position.size(), words))
                }
                _ => None,
            }
        }
        (Move::Line(index, _), _) => {
            Some(words.with("review-line", [("line", (index + 1).into())]))
        }
        _ => None,
    });
    let given = Vec::from_iter(given).join(" / ");
    let id = match item.outcome() {
        _ if item.is_blank() => "review-blank",
        Outcome::Revealed if given.is_empty() => "review-revealed",
        Outcome::Revealed => "review-given-revealed",
        _ if given.is_empty() => "review-unfinished",
        _ => "review-given",
    };
    words.with(id, [("answer", given.into())])
}
