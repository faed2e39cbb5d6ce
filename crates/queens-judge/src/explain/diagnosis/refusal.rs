//! Which part of a condition has refused a square, what it has read, and which queen has set that.

use super::evidence::Evidence;
use super::values::Moment;
use crate::changes::code::parts::{Pair, bare, binary, subscript, unary};
use crate::explain::explanation::Deciding;
use crate::explain::sentence::Sentence;
use queens_run::value::{items, written};
use queens_run::{Node, parse};

pub struct Refusal {
    pub deciding: Deciding,
    pub part: Sentence,
    pub setter: Option<Sentence>,
}

fn joined(node: Node) -> Option<Pair> {
    binary(bare(node)).filter(|pair| pair.has("and or && ||"))
}

/// The one part that settles the whole. `None` if it takes several.
fn deciding<'t>(moment: Moment, node: Node<'t>) -> Option<Node<'t>> {
    let negated =
        unary(bare(node)).map(|[_, operand]| operand).filter(|operand| joined(*operand).is_some());
    let Some(pair) = joined(negated.unwrap_or(node)) else { return Some(bare(node)) };
    let settles = pair.has("or ||");
    match moment.holds(pair.left)? == settles {
        true => deciding(moment, pair.left),
        false => deciding(moment, pair.right).filter(|_| moment.holds(pair.right) == Some(settles)),
    }
}

/// `step` is the last test that the square has met.
pub fn refusal(evidence: &Evidence, step: usize) -> Option<Refusal> {
    let (recording, line) = (evidence.recording, evidence.line(step));
    let (program, moment) = (&recording.header.program, Moment { recording, step });
    let tree = parse(program.language, &program.source)?;
    let is_on_the_line = |node: &Node| {
        node.is_statement()
            && (node.line()..=node.condition().unwrap_or(*node).last_line())
                .contains(&(line as usize))
    };
    let test = |statement: Node<'_>| {
        statement.condition().filter(|_| !statement.is_loop()).is_some()
            || statement.is("return_statement")
    };
    let statement =
        tree.root().descendants().filter(is_on_the_line).find(|statement| test(*statement))?;
    // A loop on the same line changes the variables after the step.
    statement
        .ancestors()
        .all(|outer| !outer.is_loop() || outer.line() != statement.line())
        .then_some(())?;
    let part = deciding(moment, statement.condition().or(statement.children().pop())?)?;
    let holds = moment.holds(part)?;
    let is_read = |node: &Node| {
        (subscript(*node).is_some() || node.is("identifier"))
            && node.parent().and_then(subscript).is_none_or(|(array, _)| array != *node)
    };
    let (mut values, mut setter) = (Vec::new(), None);
    for node in part.descendants().filter(is_read) {
        let Some(((variable, indices), value)) = moment.cell(node).zip(moment.value(node)) else {
            continue;
        };
        let name = variable.text().to_owned()
            + &String::from_iter(indices.iter().map(|index| format!("[{index}]")));
        if !indices.is_empty() || items(&value).is_some() {
            setter = setter.or_else(|| {
                set_by(evidence, step, part, variable.text()).map(|sentence| {
                    sentence.with("name", if indices.is_empty() { variable.text() } else { &name })
                })
            });
        }
        let own = (name, written(&value, program.language));
        values.extend((!values.contains(&own) && own.1.len() <= 30).then_some(own));
    }
    let listed =
        Vec::from_iter(values.iter().take(5).map(|(name, value)| format!("{name} = {value}")))
            .join(", ");
    let before = program.source[..part.start()].rsplit('\n').next()?.chars().count();
    let columns = before..before + part.text().lines().next()?.chars().count();
    let sentence = Sentence::new("explain-part")
        .with("text", part.text())
        .with("holds", holds)
        .with("values", listed);
    (!values.is_empty()).then(|| Refusal {
        deciding: Deciding { line: part.line() as u32, columns, values },
        part: sentence,
        setter,
    })
}

/// The standing queen at whose turn that variable came to refuse the square.
fn set_by(evidence: &Evidence, step: usize, part: Node, variable: &str) -> Option<Sentence> {
    let (recording, search) = (evidence.recording, evidence.search);
    let moment = Moment { recording, step };
    let name = moment.variable(variable)?.name;
    let reads = part.descendants().find(|node| {
        subscript(*node).is_some()
            && moment.cell(*node).is_some_and(|(own, _)| own.text() == variable)
    });
    let member = binary(part).and_then(|pair| moment.value(pair.left));
    let state = |change: &queens_run::Change| match reads {
        Some(cell) => moment.item(&recording.value(change), &moment.cell(cell)?.1),
        None => Some(items(&recording.value(change))?.contains(member.as_ref()?).into()),
    };
    let history = recording.history(None, name, step + 1);
    let now = state(history[step]?)?;
    let is_other = |at: &usize| {
        history[*at].map(|change| change.value) != history[at + 1].map(|change| change.value)
            && history[*at].and_then(state).as_ref() != Some(&now)
    };
    let since = (0..step).rev().find(is_other).filter(|at| history[*at].is_some())? + 1;
    let owner = search.attempts
        [search.attempts.partition_point(|attempt| attempt.start < since).checked_sub(1)?]
    .path;
    let standing = search.moments[search.moment_at(step)].path;
    standing.rows().starts_with(owner.rows()).then_some(
        Sentence::new("explain-set-by").at("square", owner.last()?).with("step", since - 1),
    )
}
