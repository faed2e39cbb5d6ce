//! A statement that is inside a block and belongs after it, or the other way round, or that comes too soon or too late.

use crate::changes::change::{Kind, Proposals};
use crate::changes::code::Code;
use crate::changes::code::parts::{bodies, is_exit, siblings, statements};
use queens_run::{Edit, Node, edited};

pub const KIND: Kind =
    Kind { name: "moved", mistake: None, reasons: &["move-out", "move-in", "move-along"], propose };

/// So many statements may move together.
const MOST: usize = 5;

fn propose(code: &Code, found: &mut Proposals) {
    let definitions =
        code.functions.iter().map(|function| function.node).filter(|_| code.is_python());
    for outer in code.statements.iter().copied().chain(definitions) {
        let (all, place) = siblings(outer);
        for inside in bodies(outer).into_iter().map(statements) {
            (1..=MOST).for_each(|count| move_out(code, outer, &inside, count, found));
            // In Python, a last line may be indented two steps too far.
            for deeper in inside
                .last()
                .filter(|_| code.is_python())
                .into_iter()
                .flat_map(|last| bodies(*last).pop())
            {
                move_out(code, outer, &statements(deeper), 1, found);
            }
            if let ([first, second, ..], true) = (&inside[..], outer.is_loop()) {
                let cut = without(code, *first, *second);
                if is_exit(*first) {
                    continue;
                }
                found.edit(
                    "move-out",
                    22,
                    [first.text(), outer.text()],
                    [code.replace(outer, &[code.lifted(*first), changed(code, outer, &cut)])],
                );
            }
            let (Some(first), Some(last)) = (inside.first(), inside.last()) else {
                continue;
            };
            // What follows an exit never runs, which would be a way to print less.
            for count in (1..=(all.len() - place - 1).min(MOST)).filter(|_| !is_exit(*last)) {
                let moved = &all[place + 1..=place + count];
                let longer = code.after(*last, &lifted(code, &all[place..=place + count]));
                let cut = Edit {
                    range: outer.extent().end..moved[count - 1].extent().end,
                    text: String::new(),
                };
                found.edit(
                    "move-in",
                    15 + count as u32,
                    [moved[0].text(), outer.text()],
                    [longer, cut],
                );
            }
            if let Some(earlier) =
                all[..place].last().filter(|earlier| bodies(**earlier).is_empty())
            {
                let cut = without(code, *earlier, outer);
                found.edit(
                    "move-in",
                    20,
                    [earlier.text(), outer.text()],
                    [cut, code.before(*first, code.lifted(*earlier))],
                );
            }
        }
        if let Some(next) = all.get(place + 1).filter(|next| !is_exit(**next)) {
            let edit = code.replace(
                outer,
                &[code.lifted_with_lead(outer, *next).trim_start().into(), code.lifted(outer)],
            );
            let both = Edit { range: outer.start()..next.extent().end, ..edit };
            found.edit("move-along", 19, [outer.text(), next.text()], [both]);
        }
    }
    if code.is_python() && found.clues.has_crashed {
        move_to_end(code, found);
    }
}

/// The last `count` of those statements go after `outer`.
fn move_out(code: &Code, outer: Node, inside: &[Node], count: usize, found: &mut Proposals) {
    let Some(kept) = inside.len().checked_sub(count + 1) else { return };
    let range = inside[kept].extent().end..inside[kept + count].extent().end;
    let lines = code.source[range.clone()].lines().filter(|line| !line.trim().is_empty()).count();
    let texts = [changed(code, outer, &Edit { range, text: String::new() })]
        .into_iter()
        .chain(lifted(code, &inside[kept..]));
    found.edit(
        "move-out",
        15 + lines.clamp(1, 10) as u32,
        [inside[kept + 1].text(), outer.text()],
        [code.replace(outer, &Vec::from_iter(texts))],
    );
}

/// The line that starts the program may stand above a function that it needs.
fn move_to_end(code: &Code, found: &mut Proposals) {
    let all = Vec::from_iter(code.root.children().into_iter().filter(|node| !node.is("comment")));
    let Some(last) = all.last() else { return };
    for pair in all.windows(2).filter(|pair| code.statements.contains(&pair[0])) {
        let needed = code.functions.iter().find(|function| function.node.start() > pair[0].start());
        let starts = pair[0].descendants().any(|node| code.function_called(node).is_some());
        if let Some(needed) = needed.filter(|_| starts) {
            let end = last.extent().end;
            let later = Edit { range: end..end, text: format!("\n\n\n{}", code.lifted(pair[0])) };
            found.edit(
                "move-along",
                12,
                [pair[0].text(), needed.node.text()],
                [without(code, pair[0], pair[1]), later],
            );
        }
    }
}

/// All of them but the first.
fn lifted(code: &Code, statements: &[Node]) -> Vec<String> {
    statements.windows(2).map(|pair| code.lifted_with_lead(pair[0], pair[1])).collect()
}

/// Takes a statement away, and leaves the comments between it and the next.
fn without(code: &Code, statement: Node, next: Node) -> Edit {
    let rest = code.source[statement.extent().end.min(next.start())..next.start()].trim_start();
    Edit { range: statement.start()..next.start() - rest.len(), text: String::new() }
}

/// As [`Code::lifted`], after an edit inside it.
fn changed(code: &Code, statement: Node, edit: &Edit) -> String {
    let whole = statement.start()..statement.extent().end.max(edit.range.end);
    edited(code.source, whole, [edit])
        .replace(&format!("\n{}", code.margin(statement.start())), "\n")
}

#[test]
fn examples() {
    use queens_run::ProgramLanguage::*;
    super::example::assert_mends(
        &KIND,
        &[
            (Python, "def f():\n    for a in q:\n        g(a)\n«    ¦»    return True"),
            (Python, "def main():\n    g()\n«    if a:\n        main()¦if a:\n    main()»"),
            (Python, "for a in q:\n    g(a)\n«¦    »h(a)  # back"),
            (Python, "«g()\nh()¦h()\ng()»"),
            (Python, "def f():\n    for a in q:\n        g()\n«        ¦»f()"),
            (Python, "«f()\ndef f(): g()\ndef g(): pass¦def f(): g()\ndef g(): pass\n\n\nf()»"),
            (Python, "if a:\n    g()\n\n«    # why\n    h()¦# why\nh()»"),
            (C, "void f() { if (a) «g(); h();¦{ g(); h(); }» }"),
            (Java, "class A { void f() {\n  if (a) {\n    g();\n«    h();\n  }¦  }\n  h();»\n} }"),
        ],
    );
}
