//! A mark that is made before the search goes deeper, and is not taken back. The undo is made from it.

use super::value::is_symbol;
use crate::changes::change::{Kind, Proposals};
use crate::changes::code::Code;
use crate::changes::code::parts::{
    assignment, binary, call, chain, expression, is_empty, is_exit, is_literal, siblings,
    subscript, truth, unary, with,
};
use crate::check::Mistake;
use queens_run::{Edit, Node, ProgramLanguage};

pub const KIND: Kind =
    Kind { name: "undo", mistake: Some(Mistake::MarksNeverUndone), reasons: &["undo"], propose };

/// The other values that a mark may have, the likeliest first.
fn other_values(code: &Code, value: Node) -> Vec<String> {
    let mut others: Vec<&str> = match (truth(value), value.number()) {
        (Some(is_true), _) => vec![code.truth(!is_true)],
        (_, Some(0)) => vec!["1"],
        _ if is_symbol(value) => {
            code.nodes.iter().filter(|node| is_symbol(**node)).map(|node| node.text()).collect()
        }
        _ if is_literal(value) || !code.is_python() => vec!["0", "-1"],
        _ => vec!["0", "-1", "None"],
    };
    others.retain(|other| *other != value.text());
    others.dedup();
    others.into_iter().take(4).map(String::from).collect()
}

/// What that item is compared with, or is saved in: either may be what it was before it was marked.
fn earlier_values(code: &Code, target: Node) -> Vec<String> {
    let is_it = |node: Node| node.text().split_whitespace().eq(target.text().split_whitespace());
    let earlier = |node: &Node| {
        match (binary(*node).filter(|pair| pair.has("== != = <> === !==")), assignment(*node)) {
            (_, Some(pair)) => is_it(pair.right).then_some(pair.left),
            (Some(pair), _) => {
                is_it(pair.left).then_some(pair.right).or(is_it(pair.right).then_some(pair.left))
            }
            _ => node
                .field("value")
                .filter(|value| is_it(*value))
                .and(node.field("name").or(node.field("declarator"))),
        }
        .map(|other| other.text().to_owned())
    };
    code.nodes.iter().filter_map(earlier).take(3).collect()
}

/// The expressions that may do the opposite of that one, the likeliest first.
pub fn opposites(code: &Code, done: Node) -> Vec<String> {
    if let Some((targets, value)) = chain(done) {
        // A swap undoes itself.
        if targets[0].is("pattern_list array_pattern") {
            return vec![done.text().into()];
        }
        let Some(item) = targets.iter().find(|target| subscript(**target).is_some()) else {
            return Vec::new();
        };
        let mut others = other_values(code, value);
        let earlier = Vec::from_iter(
            earlier_values(code, *item)
                .into_iter()
                .filter(|other| other != value.text() && !others.contains(other)),
        );
        // A mark that is one of two flags has just one opposite.
        let place =
            if truth(value).is_some() || value.number().is_some() { others.len() } else { 0 };
        others.splice(place..place, earlier);
        return others.iter().map(|other| with(done, value, other)).collect();
    }
    let signs = assignment(done).map(|pair| pair.sign).or(unary(done).map(|[sign, _]| sign));
    if let Some(sign) = signs {
        let opposite =
            [["+=", "-="], ["-=", "+="], ["|=", "^="], ["^=", "^="], ["++", "--"], ["--", "++"]]
                .into_iter()
                .find(|[own, _]| *own == sign.text());
        return Vec::from_iter(opposite.map(|[_, other]| with(done, sign, other)));
    }
    let Some(own) = call(done) else { return Vec::new() };
    if code.function_called(done).is_some() {
        let alike = code.functions.iter().filter(|other| {
            other.parameters.len() == own.arguments.len() && other.name != own.name.text()
        });
        let flags = own.arguments.iter().filter(|value| is_literal(**value));
        let flipped = flags.flat_map(|value| {
            other_values(code, *value).into_iter().map(|other| with(done, *value, &other))
        });
        let others = flipped.chain(alike.map(|other| with(done, own.name, other.name)));
        return own.is("swap Swap").then(|| done.text().into()).into_iter().chain(others).collect();
    }
    // To keep a whole list is to keep an answer, which is no mark.
    let is_passed = |node: Node| {
        code.is_collection(node)
            && node.parent().is_some_and(|outer| outer.is("argument_list arguments spread_element"))
    };
    if !own.is("swap") && done.descendants().any(is_passed) {
        return Vec::new();
    }
    let forms: &[&str] = match (own.name.text(), code.language) {
        ("append" | "push", ProgramLanguage::Python | ProgramLanguage::JavaScript) => &["@.pop()"],
        ("swap", _) => return vec![done.text().into()],
        ("append", ProgramLanguage::Java) => &["@.deleteCharAt(@.length() - 1)"],
        ("addLast" | "offerLast", _) => &["@.removeLast()"],
        ("push" | "push_back", _) => &["@.pop_back()", "@.pop()"],
        ("add", ProgramLanguage::Python) => &["@.remove(#)"],
        ("add", ProgramLanguage::JavaScript) => &["@.delete(#)"],
        ("add", _) => &["@.remove(@.size() - 1)", "@.remove(#)"],
        ("insert", _) => &["@.erase(#)"],
        ("remove" | "discard" | "delete", _) => &["@.add(#)", "@.append(#)"],
        ("erase", _) => &["@.insert(#)"],
        _ => &[],
    };
    let (list, item) =
        (own.object.map_or("", Node::text), own.arguments.first().map_or("", |item| item.text()));
    forms
        .iter()
        .map(|form| {
            form.split('@').map(|piece| piece.replace('#', item)).collect::<Vec<_>>().join(list)
        })
        .collect()
}

/// What it changes: its array, its list or its function.
fn subject(done: Node<'_>) -> Option<&str> {
    Some(done.names().find(|name| name.text() != "self")?.text())
}

fn propose(code: &Code, found: &mut Proposals) {
    for deeper in code.statements.iter().copied().filter(|statement| code.recurses(*statement)) {
        let (all, place) = siblings(deeper);
        let later = Vec::from_iter(
            all[place + 1..].iter().copied().take_while(|statement| !is_exit(*statement)),
        );
        let last = later
            .iter()
            .copied()
            .find(|statement| is_empty(*statement))
            .or(later.last().copied())
            .unwrap_or(deeper);
        let mut missing = Vec::new();
        let mut follows = None;
        for done in all[..place].iter().map(|statement| expression(*statement)) {
            let undos =
                Vec::from_iter(opposites(code, done).iter().map(|undo| code.statement(undo)));
            let own = later.iter().copied().find(|statement| subject(*statement) == subject(done));
            // It goes where her other undos would have it.
            let (has_undo, site) =
                (own.is_some(), follows.filter(|_| !is_empty(last)).unwrap_or(last));
            follows = own.or(follows);
            for (rank, undo) in (0..).zip(&undos) {
                found.edit(
                    "undo",
                    8 + rank + 12 * u32::from(has_undo),
                    [done.text(), undo],
                    [code.after(site, std::slice::from_ref(undo))],
                );
            }
            missing.extend(undos.into_iter().next().filter(|_| !has_undo).map(|undo| (done, undo)));
            later.iter().for_each(|undo| lengthen(code, done, expression(*undo), found));
        }
        if let [(first, undo), _, ..] = &missing[..] {
            let undos = Vec::from_iter(missing.iter().map(|(_, undo)| undo.clone()));
            found.edit("undo", 15, [first.text(), undo], [code.after(last, &undos)]);
        }
    }
}

/// `a = b = True` has left out one of the marks that `done` makes.
fn lengthen(code: &Code, done: Node, undo: Node, found: &mut Proposals) {
    let (Some((marks, _)), Some((undone, value))) =
        (chain(done), chain(undo).filter(|_| !code.is_pascal()))
    else {
        return;
    };
    let is_undone = |mark: &Node| undone.iter().any(|other| other.text() == mark.text());
    for mark in marks.iter().filter(|mark| marks.iter().any(is_undone) && !is_undone(mark)) {
        let sign = &code.source[undone[undone.len() - 1].end()..value.start()];
        let text = format!("{}{sign}{}", mark.text(), value.text());
        found.edit("undo", 7, [mark.text(), &text.clone()], [Edit { range: value.range(), text }]);
    }
}

#[test]
fn examples() {
    use queens_run::ProgramLanguage::*;
    super::example::assert_mends(
        &KIND,
        &[
            (Python, "def f(r):\n    path.append(r)\n    f(r + 1)  # deeper«¦\n    path.pop()»"),
            (Python, "def f(r):\n    a[r] = b[r] = True\n    f(r + 1)\n    a[r] = «¦b[r] = »False"),
            (
                Python,
                "def f(r):\n    a.add(r)\n    b.add(-r)\n    f(r + 1)«¦\n    a.remove(r)\n    b.remove(-r)»",
            ),
            (
                Python,
                "def f(k):\n    a[k], a[i] = a[i], a[k]\n    f(k + 1)«¦\n    a[k], a[i] = a[i], a[k]»",
            ),
            (Python, "def f(r):\n    old = b[r]\n    b[r] = '#'\n    f(r + 1)«¦\n    b[r] = old»"),
            (C, "void f(int k) { swap(s, k, i); f(k + 1);«¦ swap(s, k, i);» }"),
            (C, "void f(int r) { used[r] = 1; f(r + 1);«¦ used[r] = 0;» }"),
            (
                Java,
                "class A { void f(int r) { g('.'); b[r][c] = 'Q'; f(r + 1);«¦ b[r][c] = '.';» } }",
            ),
            (
                Pascal,
                "procedure f(i: integer);\nbegin\n  a[i] := true;\n  f(i + 1)«¦;\n  a[i] := false;»\nend;\nbegin end.",
            ),
        ],
    );
}
