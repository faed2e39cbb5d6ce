//! Whether one run has passed its test.

use super::results::TestResult;
use super::test::Test;
use crate::explain::Verdict;
use crate::explain::answers::{as_printed, is_leetcode};
use crate::explain::excerpt;
use crate::explain::printed_boards::without_boards;
use crate::explain::recording::Recording;
use crate::task::{Miss, Part, Task};
use queens_present::Phrase;
use queens_run::value::{items, written};
use queens_run::{Ending, How};

pub struct Judge<'a> {
    pub task: &'a Task,
    /// What it prints before it first reads.
    pub prompt: Option<String>,
    /// Says that the source's encoding is a guess.
    pub doubt: Option<Phrase>,
    pub seconds: u32,
    /// Whether the line of an error may be told, and is surely in her one file.
    pub tells_lines: bool,
    pub writes_lists: bool,
}

impl Judge<'_> {
    pub fn result(&mut self, test: &Test, run: &Recording) -> TestResult {
        let Ending { how, message, .. } = &run.ending;
        let returned = run
            .result
            .as_ref()
            .filter(|value| !value.is_null())
            .map(|value| written(value, run.header.program.language));
        let printed =
            excerpt(&format!("{}\n{}", run.output.trim_end(), returned.unwrap_or_default()));
        let (compared, is_garbled) =
            (self.compare(test, run), run.output.contains(char::REPLACEMENT_CHARACTER));
        let doubt = self.doubt.clone().filter(|_| !run.output.is_ascii());
        let line = run
            .ending
            .line
            .filter(|_| self.tells_lines)
            .map_or("none".into(), |line| line.to_string());
        let error = |id| Phrase::new(id).with("error", message).with("line", &line);
        // With all its answers given, it may ask for another size, or keep its window open.
        let is_excused = matches!(how, How::Finished | How::Needs)
            || (*how == How::Time && !run.output.trim().is_empty())
            || run.wants_more_input;
        let (verdict, why) = match (compared, how) {
            (Ok(()), _) if is_excused => {
                return TestResult { verdict: Verdict::Right, why: None, printed };
            }
            (_, How::Needs) if message == Ending::PYTHON_2 => {
                (Verdict::Unknown, error("explain-python-2"))
            }
            (_, How::Needs) => (Verdict::Unknown, error("explain-needs")),
            (_, How::Call) => (Verdict::Unknown, error("test-not-started")),
            (_, How::Compile) if run.facts.may_compile_elsewhere => {
                (Verdict::Unknown, error("explain-compile-here"))
            }
            (_, How::Compile) if self.doubt.is_some() => {
                (Verdict::Unknown, error("explain-compile").and(self.doubt.clone()))
            }
            (_, How::Compile) => (Verdict::Crashed, error("explain-compile")),
            (_, How::Crashed | How::Recursion) => (Verdict::Crashed, error("explain-crash")),
            (_, How::Output) => (Verdict::Stopped, Phrase::new("explain-limit-output")),
            (_, How::Memory) => (Verdict::Stopped, Phrase::new("explain-limit-memory")),
            (_, How::Time) | (Ok(()), _) => {
                (Verdict::Stopped, Phrase::new("test-time").with("seconds", self.seconds))
            }
            (Err(miss), _) if doubt.is_some() => (Verdict::Unknown, miss.why.and(doubt)),
            (Err(_), _)
                if is_garbled && self.task.none.as_ref().is_some_and(|none| !none.is_ascii()) =>
            {
                (Verdict::Unknown, Phrase::new("explain-unread"))
            }
            (Err(_), _) if printed.is_empty() => (Verdict::Wrong, Phrase::new("miss-silent")),
            (Err(miss), _) => {
                (if miss.is_sure { Verdict::Wrong } else { Verdict::Unknown }, miss.why)
            }
        };
        TestResult { verdict, why: Some(why), printed }
    }

    fn compare(&mut self, test: &Test, run: &Recording) -> Result<(), Miss> {
        if let (Some(exercise), None) = (&test.exercise, &test.expected) {
            let printed = self.prompt.as_ref().and_then(|prompt| run.output.strip_prefix(prompt));
            let graded = exercise.grade(printed.unwrap_or(&run.output), run.result.as_ref());
            return exercise
                .says(&graded)
                .map_or(Ok(()), |why| Err(Miss { why, is_sure: graded.is_sure }));
        }
        let mut first_miss = None;
        for text in self.answers(test, run) {
            let compared = match &test.expected {
                Some(expected) => word_by_word(expected, &text),
                None => self.task.compare(&test.cases, &text, &mut self.writes_lists),
            };
            match compared {
                Ok(()) => return Ok(()),
                Err(miss) => _ = first_miss.get_or_insert(miss),
            }
        }
        Err(first_miss.unwrap_or(Phrase::new("miss-no-return").into()))
    }

    /// Each text that may be its answer, the likeliest first.
    fn answers(&self, test: &Test, run: &Recording) -> Vec<String> {
        let printed = without_boards(self.without_prompts(&run.output));
        let Some(result) =
            run.result.as_ref().filter(|value| !value.is_null() && !value.is_boolean())
        else {
            // A heading that it prints before it reads may be among what is expected.
            let whole = test.expected.as_ref().map(|_| run.output.clone());
            return [printed].into_iter().chain(whole).filter(|_| !is_leetcode(run)).collect();
        };
        let parts = &self.task.parts;
        let each_part = items(result).filter(|items| items.len() == parts.len() && parts.len() > 1);
        let returned = each_part.map_or(as_printed(result), |items| {
            Vec::from_iter(items.iter().map(as_printed)).join("\n")
        });
        let mut texts = vec![returned.clone()];
        texts.extend(test.expected.as_ref().map(|_| written(result, run.header.program.language)));
        // It may print its boards, and return their number or a status.
        if result.is_number()
            && !printed.trim().is_empty()
            && parts[..] != [Part::Count]
            && !is_leetcode(run)
        {
            let ends_in_count = parts.last() == Some(&Part::Count);
            texts.insert(
                0,
                if ends_in_count { format!("{printed}\n{returned}") } else { printed.clone() },
            );
            texts.extend((result.as_u64() <= Some(1)).then_some(printed));
        }
        texts
    }

    /// At a terminal, her Enter would part each question from the answer.
    fn without_prompts(&self, output: &str) -> String {
        let Some((prompt, rest)) =
            self.prompt.as_ref().and_then(|prompt| Some((prompt, output.strip_prefix(prompt)?)))
        else {
            return output.into();
        };
        let question = prompt
            .trim_end_matches('\n')
            .rsplit('\n')
            .next()
            .filter(|line| line.contains(char::is_alphabetic));
        question.map_or(rest.into(), |question| rest.replace(question, "\n"))
    }
}

fn word_by_word(expected: &str, printed: &str) -> Result<(), Miss> {
    let [mut wanted, mut given] = [expected, printed].map(str::split_whitespace);
    for number in 1.. {
        let why = match (wanted.next(), given.next()) {
            (None, None) => break,
            (Some(wanted), Some(given)) if wanted == given => continue,
            (Some(wanted), Some(given)) => Phrase::new("miss-word")
                .with("number", number)
                .with("wanted", wanted)
                .with("given", given),
            (Some(wanted), None) => Phrase::new("miss-short").with("wanted", wanted),
            (None, Some(given)) => Phrase::new("miss-long").with("given", given),
        };
        return Err(why.into());
    }
    Ok(())
}
