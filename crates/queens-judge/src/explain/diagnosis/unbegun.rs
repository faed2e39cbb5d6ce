//! A run in which no queen is ever placed: its search is never called, or it refuses every square.

use super::evidence::Evidence;
use crate::changes::code::parts::{holds, siblings};
use crate::changes::code::{Code, Function};
use crate::check::Mistake;
use crate::explain::explanation::{Diagnosis, Scene};
use crate::explain::sentence::Sentence;
use queens_core::Phase;
use queens_run::{Node, parse};

/// Gives `find` her code, if the whole run was recorded and never had a queen.
fn with_code(evidence: &Evidence, find: impl Fn(&Code) -> Option<Diagnosis>) -> Option<Diagnosis> {
    let (recording, program) = (evidence.recording, &evidence.recording.header.program);
    let has_queens = evidence.search.moments.iter().any(|moment| moment.phase == Phase::Place);
    // The search of a program with several files may be in another.
    let is_whole =
        !recording.is_cut && recording.header.main.is_none() && recording.last_step() > 1;
    let tree = (is_whole && !has_queens).then(|| parse(program.language, &program.source))??;
    find(&Code::new(program.language, &program.source, tree.root()))
}

fn times_called(evidence: &Evidence, code: &Code, function: &Function) -> usize {
    let recording = evidence.recording;
    let name = |call: &queens_run::Call| {
        recording.names[call.function as usize]
            .rsplit(['.', ':'])
            .next()
            .unwrap_or_default()
            .to_owned()
    };
    recording.calls.iter().filter(|call| code.is_same(&name(call), function.name)).count()
}

pub fn never_called(evidence: &Evidence) -> Option<Diagnosis> {
    with_code(evidence, |code| {
        let is_unused = |function: &&Function| times_called(evidence, code, function) == 0;
        let searches =
            Vec::from_iter(code.functions.iter().filter(|function| code.recurses(function.body)));
        let mut function = *searches.first().filter(|_| searches.iter().all(is_unused))?;
        // Each turn goes to a caller that is never called either.
        for _ in 0..code.functions.len() {
            let (inside, outside): (Vec<_>, Vec<_>) =
                code.calls_of(function).into_iter().partition(|call| holds(function.node, *call));
            let is_in_a_loop = |call: &Node| {
                call.ancestors().any(|outer| outer.is_loop() && holds(function.body, outer))
            };
            let (id, line) = match (
                outside.first(),
                inside
                    .first()
                    .filter(|call| !is_in_a_loop(call) && function.node != searches[0].node),
            ) {
                (Some(call), _) => match code.function_at(*call).filter(is_unused) {
                    Some(caller) => {
                        function = caller;
                        continue;
                    }
                    None => ("explain-call-unreached", call.line()),
                },
                (None, Some(call)) => (
                    "explain-call-inside",
                    call.ancestors().take_while(|outer| *outer != function.body).last()?.line(),
                ),
                (None, None) => ("explain-call-missing", function.node.line()),
            };
            let sentence = Sentence::new(id).with("name", function.name).with("place", line);
            let found = evidence.at_step(
                Mistake::NoSearch,
                evidence.recording.last_step() - 1,
                sentence,
                Scene::default(),
            );
            return Some(Diagnosis { suspect: Some(line as u32), ..found });
        }
        None
    })
}

/// The search is called once. A test in its loop guards the call that goes deeper, and is made for each square.
pub fn every_square_refused(evidence: &Evidence) -> Option<Diagnosis> {
    let recording = evidence.recording;
    with_code(evidence, |code| {
        let guards = |test: &Node| {
            let (all, place) = siblings(*test);
            test.ancestors().any(Node::is_loop)
                && !test.is_loop()
                && all[place..].iter().any(|statement| code.recurses(*statement))
        };
        code.statements.iter().copied().filter(guards).find_map(|test| {
            let (condition, search) = (test.condition()?, code.function_at(test)?);
            let steps = Vec::from_iter(
                (1..recording.last_step())
                    .filter(|step| evidence.line(*step) as usize == test.line()),
            );
            let step = *steps.first().filter(|_| {
                steps.len() + 1 >= evidence.search.size.get()
                    && times_called(evidence, code, search) == 1
            })?;
            let is_last = siblings(test)
                .0
                .iter()
                .skip(siblings(test).1 + 1)
                .take_while(|later| !code.recurses(**later))
                .all(|later| later.condition().is_none());
            let sentence = Sentence::new("explain-refuses-all").with("text", condition.text());
            let mut found = (is_last || code.recurses(test)).then(|| {
                evidence.at_step(Mistake::RefusesEverySquare, step, sentence, Scene::default())
            })?;
            let asked = condition.descendants().find_map(|node| code.function_called(node));
            let call = recording.steps[step + 1].call;
            let has_value = |change: &&queens_run::Change| {
                recording.names[change.name as usize] == "return"
                    && !recording.value(change).is_null()
            };
            let is_silent = code.is_python()
                && call != recording.steps[step].call
                && !recording.variables(call, usize::MAX).iter().any(has_value);
            if let Some(asked) = asked.filter(|_| is_silent) {
                found
                    .sentences
                    .push(Sentence::new("explain-returns-nothing").with("name", asked.name));
                found.suspect = Some(asked.body.last_line() as u32);
            }
            Some(found)
        })
    })
}
