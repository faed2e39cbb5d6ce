//! Works out a small expression of hers from the variables that a recording has at one step.

use crate::changes::code::parts::{bare, binary, call, is_text, subscript, truth, unary};
use crate::explain::recording::Recording;
use queens_run::value::{items, length, whole_number};
use queens_run::{Change, Node, ProgramLanguage};
use serde_json::Value;

#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub recording: &'a Recording,
    pub step: usize,
}

impl<'a> Moment<'a> {
    /// That of the running call, or else of one that waits for it.
    pub fn variable(self, name: &str) -> Option<&'a Change> {
        let Self { recording, step } = self;
        let is_pascal = recording.header.program.language == ProgramLanguage::Pascal;
        let is_it = |own: &str| {
            own == name
                || own.strip_prefix("this.") == Some(name)
                || (is_pascal && own.eq_ignore_ascii_case(name))
        };
        let mut visible = recording
            .callers(recording.steps[step].call)
            .flat_map(|call| recording.variables(call, step));
        visible.find(|change| is_it(&recording.names[change.name as usize]))
    }

    /// The variable that it is an item of, and its indices.
    pub fn cell<'t>(self, node: Node<'t>) -> Option<(Node<'t>, Vec<i64>)> {
        let Some((array, indices)) = subscript(node) else { return Some((node, Vec::new())) };
        let (variable, outer) = self.cell(array)?;
        let own =
            indices.into_iter().map(|index| self.number(index)).collect::<Option<Vec<_>>>()?;
        Some((variable, [outer, own].concat()))
    }

    pub fn item(self, whole: &Value, indices: &[i64]) -> Option<Value> {
        let Some((index, rest)) = indices.split_first() else { return Some(whole.clone()) };
        let index = index - whole.get("from").and_then(Value::as_i64).unwrap_or(0);
        let wraps = index < 0 && self.recording.header.program.language == ProgramLanguage::Python;
        let item = match whole.as_str() {
            Some(text) => text.chars().nth(index.try_into().ok()?)?.to_string().into(),
            None => {
                let all = items(whole).filter(|_| whole.get("map").is_none())?;
                all.get(
                    usize::try_from(if wraps { index + all.len() as i64 } else { index }).ok()?,
                )?
                .clone()
            }
        };
        self.item(&item, rest)
    }

    fn number(self, node: Node) -> Option<i64> {
        let value = self.value(node)?;
        whole_number(&value).or(value.as_bool().map(i64::from))
    }

    pub fn holds(self, node: Node) -> Option<bool> {
        self.number(node).map(|number| number != 0)
    }

    /// `None` for anything that is not plainly known, such as a call of hers.
    pub fn value(self, node: Node) -> Option<Value> {
        let node = bare(node);
        if let Some(pair) = binary(node) {
            let sign = pair.sign.text().to_lowercase();
            let numbers = || self.number(pair.left).zip(self.number(pair.right));
            let are_same = || {
                numbers()
                    .map(|(left, right)| left == right)
                    .or_else(|| Some(self.value(pair.left)? == self.value(pair.right)?))
            };
            return Some(match &*sign {
                "and" | "&&" => (self.holds(pair.left)? && self.holds(pair.right)?).into(),
                "or" | "||" => (self.holds(pair.left)? || self.holds(pair.right)?).into(),
                "in" | "not in" => {
                    (items(&self.value(pair.right).filter(|all| all.get("map").is_none())?)?
                        .contains(&self.value(pair.left)?)
                        == (sign == "in"))
                        .into()
                }
                "==" | "===" | "=" => are_same()?.into(),
                "!=" | "!==" | "<>" => (!are_same()?).into(),
                _ => arithmetic(&sign, numbers()?)?,
            });
        } else if let Some([sign, operand]) = unary(node) {
            return match &*sign.text().to_lowercase() {
                "not" | "!" => Some((!self.holds(operand)?).into()),
                "-" => Some(self.number(operand)?.checked_neg()?.into()),
                _ => None,
            };
        } else if let Some(call) = call(node) {
            return match (call.object, &call.arguments[..]) {
                (_, [only]) if call.is("abs") => Some(self.number(*only)?.checked_abs()?.into()),
                (_, [only]) if call.is("len") => Some(length(&self.value(*only)?)?.into()),
                (Some(all), [only]) if call.is("contains has count includes") => Some(
                    items(&self.value(all).filter(|all| all.get("map").is_none())?)?
                        .contains(&self.value(*only)?)
                        .into(),
                ),
                _ => None,
            };
        }
        let text = is_text(node).then(|| node.text().trim_matches(['"', '\'']).into());
        let literal = truth(node).map(Value::from).or(node.number().map(Value::from)).or(text);
        literal.or_else(|| {
            let (variable, indices) = self.cell(node)?;
            self.item(&self.recording.value(self.variable(variable.text())?), &indices)
        })
    }
}

fn arithmetic(sign: &str, (left, right): (i64, i64)) -> Option<Value> {
    Some(match sign {
        "+" => left.checked_add(right)?.into(),
        "-" => left.checked_sub(right)?.into(),
        "*" => left.checked_mul(right)?.into(),
        "<" => (left < right).into(),
        "<=" => (left <= right).into(),
        ">" => (left > right).into(),
        ">=" => (left >= right).into(),
        _ => return None,
    })
}
