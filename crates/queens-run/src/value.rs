//! Recorded values, which are JSON.

use crate::language::ProgramLanguage;
use serde_json::Value;

/// The items of a list, a set or a map, whose items are pairs.
pub fn items(value: &Value) -> Option<&[Value]> {
    let inner = ["items", "set", "map"].iter().find_map(|kind| value.get(kind));
    Some(inner.unwrap_or(value).as_array()?)
}

/// That of a list which was too long to record, too.
pub fn length(value: &Value) -> Option<usize> {
    items(value).map(<[_]>::len).or_else(|| Some(value.get("length")?.as_u64()? as usize))
}

/// NumPy's boards hold 1.0.
pub fn whole_number(value: &Value) -> Option<i64> {
    value.as_i64().or_else(|| value.as_f64().filter(|it| it.fract() == 0.0).map(|it| it as i64))
}

/// A number that grows with everything in the value.
pub fn magnitude(value: &Value) -> u64 {
    match (value, items(value)) {
        (_, Some(items)) => {
            items.iter().fold(0, |sum, it| sum.saturating_add(magnitude(it)).saturating_add(1))
        }
        (Value::String(text), _) => text.bytes().map(u64::from).sum(),
        (Value::Bool(is_set), _) => u64::from(*is_set),
        _ => whole_number(value.get("length").unwrap_or(value)).map_or(0, i64::unsigned_abs),
    }
}

/// As the program's own language writes it.
pub fn written(value: &Value, language: ProgramLanguage) -> String {
    let list = |items: &[Value], write: &dyn Fn(&Value) -> String| {
        Vec::from_iter(items.iter().map(write)).join(", ")
    };
    let one = |item: &Value| written(item, language);
    match (value, items(value)) {
        (Value::Null, _) if language == ProgramLanguage::Python => "None".into(),
        (Value::Bool(true), _) if language == ProgramLanguage::Python => "True".into(),
        (Value::Bool(false), _) if language == ProgramLanguage::Python => "False".into(),
        (_, Some(pairs)) if value.get("map").is_some() => {
            format!("{{{}}}", list(pairs, &|pair| format!("{}: {}", one(&pair[0]), one(&pair[1]))))
        }
        (_, Some([])) if value.get("set").is_some() && language == ProgramLanguage::Python => {
            "set()".into()
        }
        (_, Some(items)) if value.get("set").is_some() => format!("{{{}}}", list(items, &one)),
        (_, Some(items)) => format!("[{}]", list(items, &one)),
        (Value::Object(_), _) => match length(value) {
            Some(length) => format!("[… ×{length}]"),
            None => value["text"].as_str().unwrap_or("…").into(),
        },
        _ => value.to_string(),
    }
}
