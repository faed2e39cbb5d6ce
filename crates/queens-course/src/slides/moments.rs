//! The moments of a scene that get a page: where it begins, each question and its answer, and where it plays to.

use super::pictures::Pictures;
use crate::lesson::{CheckedScene, Clicker, Question, escaped, letter};
use crate::predict::{Ask, ChoiceQuestion, SearchQuestion, StrategyQuestion, USUAL_ROUND};
use queens_core::strategies::{Race, Trials};
use queens_core::{Algorithm, Bug, Cursor, Run};
use queens_judge::explain::{Explained, Replay};
use queens_present::art::look::Overlays;
use queens_present::export::pictures::cards::Card;
use queens_present::faulty::FaultyRun;
use queens_present::problems::{Duel, Search};
use queens_present::strategies::{Chart, Growth, Telling};
use queens_present::view::ModeName;
use queens_present::{Edition, Fill, Named, Phrase, Words, grouped};

/// Steps of all the scenes together. Each hundred million takes a second or more.
const MOST_STEPS: u64 = 200_000_000;
/// What each millisecond or so of many runs is counted as.
const STEPS_OF_TRIALS: u64 = 5_000;

#[derive(Clone)]
pub struct Moment {
    /// Markdown.
    pub text: String,
    pub pictures: Pictures,
}

impl Moment {
    pub fn of_text(text: String) -> Self {
        Self { text, pictures: Pictures::default() }
    }
}

/// Plays a lesson's scenes, within one limit for them all.
pub struct Stage {
    words: Words,
    steps_left: u64,
}

impl Stage {
    pub fn new(words: &Words) -> Self {
        Self { words: words.filling(words.fill()), steps_left: MOST_STEPS }
    }

    pub fn words_of(&self, scene: &CheckedScene) -> Words {
        let fill = match scene.view.mode {
            ModeName::Program => Explained::example().explanation.fill,
            _ if self.words.fill() == Fill::Rows => Fill::Rows,
            _ => scene.view.fill(),
        };
        self.words
            .filling(fill)
            .counting_from_zero(self.words.counts_from_zero() || scene.view.counts_from_zero)
    }

    /// With a question of her own, the first two are that and its answer.
    pub fn moments(&mut self, scene: &CheckedScene, words: &Words) -> Result<Vec<Moment>, Phrase> {
        let mut moments = self.without_question(scene, words)?;
        if let Some(question) = &scene.question {
            let (Moment { text, mut pictures }, asked) =
                (moments.remove(0), asking(question, words));
            let first =
                Moment { text: format!("{text}\n\n{asked}"), pictures: pictures.clone().still() };
            pictures.board_mut().into_iter().for_each(|board| question.answer.show_on(board));
            let (solution, why) =
                (escaped(&question.solution(words)), question.explanation.get(words.language()));
            let second = Moment { text: format!("{asked}\n\n## {solution}\n\n{why}"), pictures };
            moments.splice(..0, [first, second]);
        }
        Ok(moments)
    }

    fn without_question(
        &mut self,
        scene: &CheckedScene,
        words: &Words,
    ) -> Result<Vec<Moment>, Phrase> {
        let (CheckedScene { view, position, .. }, text) = (scene, scene.text.get(words.language()));
        let plain = |pictures| Moment { text: text.into(), pictures };
        let told = |more: &str, pictures| Moment {
            text: format!("{text}\n\n## {}", escaped(more)),
            pictures,
        };
        let steps = match scene.clicker {
            Clicker::Steps { first, last } | Clicker::Plays { first, last } if last > first => {
                vec![first, last]
            }
            // A race that has not begun would be a page of zeros.
            _ if view.mode == ModeName::Race && view.step == 0 => vec![u64::MAX],
            _ => vec![view.step],
        };
        let of_search = |cursor: &Cursor| Pictures::of_search(cursor, view, words);
        let of_strategy = |run: &_, telling| Pictures::of_strategy(run, telling, view, words);
        let pictures = match view.mode {
            _ if scene.is_slide => vec![Pictures::default()],
            mode if let Some(instance) = view.instance() => {
                let show = |search: &Search| Pictures::of_problem(search, view, words);
                match mode {
                    ModeName::Try => vec![show(&instance.by_hand())],
                    ModeName::Race => self
                        .at(Duel::new(&instance), (), &steps)?
                        .iter()
                        .map(|duel| Pictures::of_duel(duel, words))
                        .collect(),
                    ModeName::Predict => {
                        let start = self.at(instance.start(), (), &[view.step])?;
                        return Ok(round::<ChoiceQuestion>(
                            scene,
                            &start[0],
                            words,
                            |search, _| show(search),
                        ));
                    }
                    _ => self.at(instance.start(), (), &steps)?.iter().map(show).collect(),
                }
            }
            ModeName::Try | ModeName::Check | ModeName::Class => {
                vec![Pictures::of_position(position, view)]
            }
            ModeName::Growth => {
                let growth = Growth::new(position.size().get());
                let (sentence, board) = (growth.sentence(words), growth.board());
                let cards = vec![Card::Chart(Chart::Growth(growth))];
                vec![Pictures {
                    cards,
                    sentence,
                    ..Pictures::of_board(board, Overlays::default(), view)
                }]
            }
            ModeName::Race => match view.runs {
                Some(runs) => {
                    let all =
                        view.entrants(position.size()).into_iter().map(|it| Trials::new(it, runs));
                    let all = all.map(|trials| self.finished(trials)).collect::<Result<_, _>>()?;
                    vec![Pictures {
                        cards: vec![Card::Chart(Chart::Trials(all))],
                        ..Pictures::default()
                    }]
                }
                None => {
                    let race = Race::new(view.entrants(position.size()));
                    self.at(race, (), &steps)?
                        .iter()
                        .map(|it| Pictures::of_race(it, words))
                        .collect()
                }
            },
            ModeName::Strategy => {
                let runs = self.at(view.strategy_run(position), (), &steps)?;
                runs.iter().map(|run| of_strategy(run, Telling::All)).collect()
            }
            ModeName::Watch | ModeName::Lesson => self
                .at(Cursor::new(position.clone()), Algorithm::Iterative, &steps)?
                .iter()
                .map(of_search)
                .collect(),
            ModeName::Predict if view.is_of_backtracking() => {
                let start =
                    self.at(Cursor::new(position.clone()), Algorithm::Iterative, &[view.step])?;
                return Ok(round::<SearchQuestion>(scene, &start[0], words, |run, _| {
                    of_search(run)
                }));
            }
            ModeName::Predict => {
                let start = self.at(view.strategy_run(position), (), &[view.step])?;
                return Ok(round(
                    scene,
                    &start[0],
                    words,
                    |run, asking: Option<&StrategyQuestion>| {
                        of_strategy(run, asking.map_or(Telling::All, |it| Telling::Asking(it.col)))
                    },
                ));
            }
            ModeName::Bug => {
                let bug = view.bug.unwrap_or(Bug::ALL[0]);
                let run = FaultyRun::new(position.size(), (!view.is_mended).then_some(bug));
                let symptom = run.clone().symptoms(1)[0].max(view.step);
                let runs = self.at(run, (), &[view.step, symptom])?;
                let show =
                    |run, edition| Pictures::of_bug(run, (bug, edition), (view, position), words);
                if view.is_mended {
                    return Ok(vec![plain(show(&runs[0], Edition::Mended))]);
                }
                // Its empty board would say nothing, unless she asks about just that.
                let first = &runs[usize::from(view.step == 0 && scene.question.is_none())];
                let fix = told(
                    &words.get(&format!("fix-{}", bug.name())),
                    show(&runs[1], Edition::Corrected),
                );
                return Ok(vec![plain(show(first, Edition::Faulty)), fix]);
            }
            ModeName::Program => {
                let example = Explained::example();
                let wrong = example.explanation.diagnosis.step.map_or(0, |step| step as u64);
                let verdict = example.explanation.message(words);
                let runs =
                    self.at(Replay::new(example.into()), (), &[view.step, wrong.max(view.step)])?;
                let [first, mut last] =
                    [0, 1].map(|it| Pictures::of_program(&runs[it], view, words));
                last.sentence.clear();
                return Ok(vec![plain(first), Moment { text: escaped(&verdict), pictures: last }]);
            }
        };
        Ok(pictures.into_iter().map(plain).collect())
    }

    /// The run at each of those steps, which go up.
    fn at<R: Run>(
        &mut self,
        mut run: R,
        solver: R::Solver,
        steps: &[u64],
    ) -> Result<Vec<R>, Phrase> {
        let mut runs = Vec::new();
        for &step in steps {
            if step > run.progress().step() {
                run.run_while(solver, |now, _| {
                    now.progress().step() < step.min(self.steps_left + 1)
                });
            }
            runs.push(run.clone());
        }
        self.spend(run.progress().step()).map(|()| runs)
    }

    fn finished(&mut self, mut trials: Trials) -> Result<Trials, Phrase> {
        while !trials.is_done() {
            trials.work();
            self.spend(STEPS_OF_TRIALS)?;
        }
        Ok(trials)
    }

    fn spend(&mut self, steps: u64) -> Result<(), Phrase> {
        let too_far = || Phrase::new("slides-far").with("most", grouped(MOST_STEPS));
        self.steps_left = self.steps_left.checked_sub(steps).ok_or_else(too_far)?;
        Ok(())
    }
}

fn asking(question: &Question, words: &Words) -> String {
    let choices = question.choices(words.language()).into_iter().enumerate();
    let choices =
        choices.map(|(place, it)| format!("\n**{}**\u{2002}{}", letter(place), escaped(it)));
    format!("{}\n{}", question.text.get(words.language()), String::from_iter(choices))
}

/// Each of Predict's questions, and then its answer. `show` is given the question while it is open.
fn round<Q: Ask>(
    scene: &CheckedScene,
    start: &Q::Run,
    words: &Words,
    show: impl Fn(&Q::Run, Option<&Q>) -> Pictures,
) -> Vec<Moment> {
    let questions = Q::round(start, scene.view.questions.unwrap_or(USUAL_ROUND));
    let (text, mut moments) = (scene.text.get(words.language()), Vec::new());
    for (number, question) in (1..).zip(&questions) {
        let ([asked, answered], [wording, _, why]) = (question.moments(), question.wording(words));
        let title = words
            .with("predict-title", [("number", number.into()), ("count", questions.len().into())]);
        let options = question
            .options(words)
            .iter()
            .fold(String::new(), |all, option| format!("{all}\n- {}", escaped(option)));
        let heading = format!("{title}\n## {}{options}", escaped(&wording));
        let first = if number == 1 { format!("{text}\n\n{heading}") } else { heading.clone() };
        moments.push(Moment { text: first, pictures: show(asked, Some(question)).still() });
        let mut pictures = show(answered, None);
        pictures.board_mut().into_iter().for_each(|it| it.signs.extend(question.signs(answered)));
        pictures.sentence.clear();
        moments.push(Moment { text: format!("{heading}\n\n{}", escaped(&why)), pictures });
    }
    if moments.is_empty() {
        moments.push(Moment { text: text.into(), pictures: show(start, None) });
    }
    moments
}
