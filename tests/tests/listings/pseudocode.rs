//! Pseudocode has no compiler, but it is Python in other words.

/// What its plain words mean.
const MEANINGS: &str = "\
from itertools import permutations
from copy import deepcopy as copy
from math import exp
import random as dice
size, any, random = len, dice.choice, dice.randint
def chance(p): return dice.random() < p
def every(): return range(FIRST, N + FIRST)
def empty(Q): return [i for i in every() if Q[i] < FIRST]
def least(items, key): return [i for i in items if key(i) == min(map(key, items))]
def moves(): return [(i, r) for i in every() for r in every() if r != Q[i]]
def board(): return [0] * FIRST + [any(every()) for _ in every()]
def parents(boards):
  fit = list(map(fitness, boards))
  return dice.choices(boards, [(f - min(fit) + 1) ** 2 for f in fit], k=2)
";

/// In the order in which they are replaced.
const PHRASES: &[(&str, &str)] = &[
    ("Q[1..N] ←", "Q[:] ←"),
    ("Q[0..N-1] ←", "Q[:] ←"),
    ("Q[1..N]", "Q = [0] * (N + 1); flat, down, up = ([False] * 4 * N for _ in range(3))"),
    ("Q[0..N-1]", "Q = [-1] * N; flat, down, up = ([False] * 4 * N for _ in range(3))"),
    ("SHUT[row][col]", "SHUT[row - FIRST][col - FIRST]"),
    ("print Q", "print(*Q[FIRST:])"),
    ("empty stack", "[]"),
    ("stack[i]", "stack[i - FIRST]"),
    ("print stack", "print(*stack)"),
    ("stack is empty", "not stack"),
    ("pop(stack)", "stack.pop()"),
    ("push(stack, ", "stack.append("),
    ("orders of 1..N", "((0,) + order for order in permutations(every()))"),
    ("orders of 0..N-1", "permutations(every())"),
    ("every square", "{i: list(every()) for i in every()}"),
    ("first of empty(Q)", "empty(Q)[0]"),
    ("i in empty(Q) with\n    least size(left[i])", "min(empty(Q), key=lambda i: size(left[i]))"),
    ("remove r from left[i]", "left[i].remove(r)"),
    ("all r with\n    least attacks(col, r)", "least(every(), lambda r: attacks(col, r))"),
    ("all r with safe(col, r)", "[r for r in every() if safe(col, r)]"),
    ("all r with r ≠ Q[col]", "[r for r in every() if r ≠ Q[col]]"),
    ("all i with attacks(i, Q[i]) > 0", "[i for i in every() if attacks(i, Q[i]) > 0]"),
    ("least after of any move", "min(after(*move) for move in moves())"),
    ("moves that give best", "[move for move in moves() if after(*move) == best]"),
    ("12 random boards", "[board() for _ in range(12)]"),
    ("random board", "board()"),
    ("empty board", "[FIRST - 1] * (N + FIRST)"),
    ("fittest(boards)", "max(boards, key=fitness)"),
    ("A to cut, then B", "A[:cut + 1] + B[cut + 1:]"),
    ("A before cut, then B", "A[:cut] + B[cut:]"),
    ("add copy(Q) to children", "children.append(copy(Q))"),
    ("exp(-rise / T)", "exp(min(-rise / T, 0))"),
    ("function", "def"),
    ("procedure", "def"),
    ("else if", "elif"),
    ("else", "else:"),
    ("loop", "while True:"),
    ("stop", "raise SystemExit"),
    ("true", "True"),
    ("false", "False"),
];

pub fn as_python(text: &str) -> String {
    let first = usize::from(!text.contains("0..N-1") && !text.contains(" ← 0 to col - 1"));
    let text = PHRASES.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    let signs = [("←", "="), ("≠", "!="), ("≥", ">=")];
    let text = String::from_iter(text.lines().map(|line| statement(&absolute_values(line)) + "\n"));
    format!("FIRST = {first}\n{MEANINGS}")
        + &signs.iter().fold(text, |text, (from, to)| text.replace(from, to))
}

pub fn statement(line: &str) -> String {
    match (line.strip_suffix(" then"), line.strip_suffix(" do")) {
        (Some(condition), _) => condition.replace(" = ", " == ") + ":",
        (_, Some(head)) if head.contains("for each") => {
            head.replace("each ", "").replacen(" in ", " in list(", 1) + "):"
        }
        (_, Some(head)) if head.contains("while") => format!("{head}:"),
        (_, Some(head)) => head.replace(" ← ", " in range(").replace(" to ", ", 1 + ") + "):",
        _ => line.into(),
    }
}

/// A bar with a space on both sides is an "or".
pub fn absolute_values(line: &str) -> String {
    match line.split('|').collect::<Vec<_>>()[..] {
        [before, inside, after] if !inside.starts_with(' ') => {
            format!("{before}abs({inside}){after}")
        }
        _ => line.into(),
    }
}
