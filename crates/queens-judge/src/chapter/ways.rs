//! The ways in which a program may hold its path, for any problem, and what each holds from step to step.

use super::rows::cell;
use queens_run::value::{items, whole_number};
use queens_run::{Change, Name, Recording};
use serde_json::Value;
use std::collections::{HashMap, HashSet};

/// A problem may take what is held in so many ways, such as from 0 and from 1.
pub const READINGS: usize = 3;
const MOST_NUMBERS: usize = 6;

pub struct Variable {
    pub name: String,
    pub value: Value,
}

/// An item of a list, or of a table, that is no longer as it was.
#[derive(Clone, PartialEq)]
pub struct Mark {
    pub row: Option<usize>,
    pub col: usize,
    pub value: String,
}

/// Both are in the order in which they came.
#[derive(Clone, Copy)]
pub enum Held<'a> {
    List(&'a [Value]),
    Marks(&'a [Mark]),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    /// A list, a string or a set that grows and shrinks.
    List(Name),
    /// `used[]`, or a grid that is marked and unmarked.
    Marks(Name, Blank),
    /// The start of an array, from that index to a parameter or a global count less that much, as where items are swapped in place.
    Start { list: Name, from: usize, to: Name, less: usize },
    /// One or two parameters of each call on the stack, with or without the outermost.
    Calls(Name, Option<Name>, bool),
    /// By how much a parameter, such as the sum that is left, changes from each call on the stack to the next.
    Amounts(Name),
}

/// What an unmarked item is.
#[derive(Clone, Copy, PartialEq)]
pub enum Blank {
    Commonest,
    AsAtFirst,
    AsAtTheSearch,
}

/// A string is a list of its letters.
pub fn listed(value: &Value) -> Option<Vec<Value>> {
    let letters = |text: &str| {
        text.trim_end_matches([' ', '\0']).chars().map(|letter| letter.to_string().into()).collect()
    };
    items(value).map(<[_]>::to_vec).or(value.as_str().map(letters))
}

/// The cells of each row, if it has rows.
pub fn table(value: &Value) -> Option<Vec<Vec<String>>> {
    let rows = items(value)
        .filter(|rows| rows.iter().any(|row| row.as_str().is_none_or(|text| text.len() > 1)))?;
    // The rows that C's array of strings does not use are numbers.
    let used = rows.iter().take_while(|row| row.is_string() || !rows[0].is_string());
    used.map(|row| listed(row)?.iter().map(cell).collect()).collect()
}

fn marks(value: &Value) -> Option<Vec<Mark>> {
    let of_row = |row, cells: Vec<String>| {
        (0..).zip(cells).map(move |(col, value)| Mark { row, col, value })
    };
    if let Some(rows) = table(value) {
        return Some((0..).zip(rows).flat_map(|(row, cells)| of_row(Some(row), cells)).collect());
    }
    let cells = listed(value)?.into_iter().map(|item| cell(&item).unwrap_or_default());
    Some(of_row(None, cells.collect()).collect())
}

/// Drops what has gone, and puts what is new at the end.
fn follow<T: PartialEq>(order: &mut Vec<T>, mut now: Vec<T>) {
    order.retain(|earlier| now.contains(earlier));
    now.retain(|own| !order.contains(own));
    order.extend(now);
}

/// The calls of the functions that call themselves.
pub fn searching<H>(recording: &Recording<H>) -> Vec<u32> {
    let function = |call: u32| recording.calls[call as usize].function;
    let calls = 1..recording.calls.len() as u32;
    let is_again = |call: &u32| {
        recording.callers(*call).skip(1).any(|caller| function(caller) == function(*call))
    };
    let recursive: HashSet<Name> = calls.clone().filter(is_again).map(function).collect();
    calls.filter(|call| recursive.contains(&function(*call))).collect()
}

/// What each search begins with: the outermost call's variables, then its callers', and the global ones.
pub fn variables_at_the_start<H>(
    recording: &Recording<H>,
    is_recursive: impl Fn(&str) -> bool,
) -> Vec<Vec<Variable>> {
    let searches = |call: &u32| {
        *call > 0
            && is_recursive(&recording.names[recording.calls[*call as usize].function as usize])
    };
    let outermost = (1..recording.calls.len() as u32).filter(|call| {
        searches(call) && !recording.callers(*call).skip(1).any(|caller| searches(&caller))
    });
    let of_call = |call: u32| {
        let step = recording.calls[call as usize].start;
        let changes = recording.callers(call).flat_map(|own| recording.variables(own, step));
        Vec::from_iter(changes.map(|change| Variable {
            name: recording.names[change.name as usize].to_lowercase(),
            value: recording.value(change),
        }))
    };
    outermost.take(100).map(of_call).collect()
}

pub struct Ways<'a, H> {
    recording: &'a Recording<H>,
    searching: Vec<u32>,
    /// The steps at which the innermost of those calls becomes another, with that call.
    turns: Vec<(usize, Option<u32>)>,
    has_children: HashSet<u32>,
    histories: HashMap<Name, Vec<(usize, &'a Change)>>,
}

impl<'a, H> Ways<'a, H> {
    pub fn new(recording: &'a Recording<H>) -> Self {
        let searching = searching(recording);
        let mut innermost = vec![None; recording.calls.len()];
        for (call, own) in recording.calls.iter().enumerate().skip(1) {
            let searches = searching.binary_search(&(call as u32)).is_ok();
            innermost[call] = searches.then_some(call as u32).or(innermost[own.caller as usize]);
        }
        let mut turns = Vec::from_iter(
            recording.steps.iter().map(|step| innermost[step.call as usize]).enumerate(),
        );
        turns.dedup_by_key(|(_, call)| *call);
        let callers = searching
            .iter()
            .filter_map(|call| innermost[recording.calls[*call as usize].caller as usize]);
        let names: HashSet<Name> = recording
            .changes
            .iter()
            .filter(|change| recording.is_container(change))
            .map(|change| change.name)
            .collect();
        // A helper's variable of the same name is another thing.
        let history = |name: Name| {
            let is_own = |change: &&Change| {
                change.name == name && innermost[change.call as usize] == Some(change.call)
            };
            let function = recording
                .changes
                .iter()
                .find(is_own)
                .map(|change| recording.calls[change.call as usize].function);
            let all =
                recording.history(function, name, recording.steps.len()).into_iter().enumerate();
            let mut own = Vec::from_iter(all.filter_map(|(step, change)| Some((step, change?))));
            // While another call runs, a caller's list is only as it was last seen.
            own.retain(|(step, change)| {
                change.call == 0 || change.call == recording.steps[*step].call
            });
            own.dedup_by_key(|(_, change)| change.value);
            (name, own)
        };
        let histories = names
            .into_iter()
            .filter(|name| recording.names[*name as usize] != "return")
            .map(history)
            .collect();
        Self { recording, has_children: callers.collect(), searching, turns, histories }
    }

    /// The plainest first.
    pub fn all(&self) -> Vec<Way> {
        let mut lists = Vec::from_iter(self.histories.keys().copied());
        lists.sort_unstable();
        let globals = self.searching.iter().take(1).flat_map(|call| {
            self.recording.variables(0, self.recording.calls[*call as usize].start)
        });
        let first =
            self.searching.iter().take(2).flat_map(|call| self.parameters(*call)).chain(globals);
        let mut numbers = Vec::new();
        for change in first.filter(|change| self.recording.number(change).is_some()) {
            numbers.extend((!numbers.contains(&change.name)).then_some(change.name));
        }
        // A row and its column stand side by side, though one of them may never change.
        let neighbours = Vec::from_iter(
            numbers.windows(2).flat_map(|pair| [(pair[0], pair[1]), (pair[1], pair[0])]),
        );
        // The calls of a closure also have the sizes around it, which never change.
        numbers.retain(|name| {
            self.searching
                .iter()
                .take(200)
                .any(|call| self.number(*call, *name) != self.number(self.searching[0], *name))
        });
        numbers.truncate(MOST_NUMBERS);
        let changing = || lists.iter().copied().filter(|name| self.histories[name].len() > 1);
        let mut all = Vec::from_iter(changing().map(Way::List));
        all.extend(changing().flat_map(|name| {
            [Blank::Commonest, Blank::AsAtFirst, Blank::AsAtTheSearch]
                .map(|blank| Way::Marks(name, blank))
        }));
        for (list, to) in changing().flat_map(|list| numbers.iter().map(move |to| (list, *to))) {
            all.extend([(0, 0), (0, 1), (1, 0)].map(|(from, less)| Way::Start {
                list,
                from,
                to,
                less,
            }));
        }
        let pairs = neighbours
            .into_iter()
            .filter(|(one, other)| numbers.contains(one) || numbers.contains(other));
        for (one, other) in numbers.iter().map(|one| (*one, *one)).chain(pairs) {
            all.extend([true, false].map(|has_outermost| {
                Way::Calls(one, (one != other).then_some(other), has_outermost)
            }));
        }
        all.extend(numbers.into_iter().map(Way::Amounts));
        all
    }

    pub fn has_recursion(&self) -> bool {
        !self.searching.is_empty()
    }

    /// Whether a list of that name is there, and never changes.
    pub fn is_idle(&self, name: &str) -> bool {
        self.histories
            .iter()
            .any(|(own, history)| self.recording.names[*own as usize] == name && history.len() == 1)
    }

    /// As she would write it.
    pub fn name(&self, way: Way) -> String {
        let name = |name: Name| self.recording.names[name as usize].clone();
        match way {
            Way::List(list)
            | Way::Amounts(list)
            | Way::Marks(list, _)
            | Way::Start { list, .. } => name(list),
            Way::Calls(one, other, _) => {
                Vec::from_iter([one].into_iter().chain(other).map(name)).join(", ")
            }
        }
    }

    fn parameters(&self, call: u32) -> Vec<&'a Change> {
        self.recording.variables(call, self.recording.calls[call as usize].start)
    }

    fn number(&self, call: u32, name: Name) -> Option<i64> {
        let start = self.recording.calls[call as usize].start;
        let change =
            [call, 0].into_iter().find_map(|owner| self.recording.variable(owner, name, start))?;
        whole_number(&self.recording.value(change))
    }

    fn value_at(&self, name: Name, step: usize) -> Option<Value> {
        let history = &self.histories[&name];
        let latest = history.partition_point(|(since, _)| *since <= step).max(1) - 1;
        Some(self.recording.value(history.get(latest)?.1))
    }

    /// Shows `look` each step at which it may have changed, for as long as that wants more.
    pub fn watch(&self, way: Way, look: &mut dyn FnMut(usize, Held) -> bool) -> Option<()> {
        let values = |name: Name| {
            self.histories[&name].iter().map(|(step, change)| (*step, self.recording.value(change)))
        };
        let start =
            self.searching.first().map_or(0, |call| self.recording.calls[*call as usize].start);
        match way {
            Way::List(name) => {
                let mut order = Vec::new();
                for (step, value) in values(name) {
                    let Some(now) = listed(&value) else { continue };
                    if value.get("set").is_some() {
                        follow(&mut order, now)
                    } else {
                        order = now
                    }
                    look(step, Held::List(&order)).then_some(())?;
                }
            }
            Way::Marks(name, blank) => {
                let since = if blank == Blank::AsAtFirst { 0 } else { start };
                let (before, mut order) = (marks(&self.value_at(name, since)?)?, Vec::new());
                (before.len() > 1).then_some(())?;
                let times =
                    |mark: &&Mark| before.iter().filter(|other| other.value == mark.value).count();
                let commonest = &before.iter().max_by_key(times)?.value;
                let first =
                    self.histories[&name].partition_point(|(step, _)| *step <= since).max(1) - 1;
                for (step, value) in values(name).skip(first) {
                    let Some(mut now) = marks(&value).filter(|now| now.len() == before.len())
                    else {
                        continue;
                    };
                    let mut old = before.iter().map(|mark| {
                        if blank == Blank::Commonest { commonest } else { &mark.value }
                    });
                    now.retain(|mark| Some(&mark.value) != old.next());
                    follow(&mut order, now);
                    look(step.max(since), Held::Marks(&order)).then_some(())?;
                }
            }
            Way::Start { list, from, to, less } => {
                for (step, call) in
                    self.turns.iter().filter_map(|(step, call)| Some((*step, (*call)?)))
                {
                    let all = listed(&self.value_at(list, step)?)?;
                    let end = usize::try_from(self.number(call, to)?).ok()?.checked_sub(less)?;
                    // The last item has nothing to be swapped with.
                    let end = if end + 1 == all.len() && !self.has_children.contains(&call) {
                        end + 1
                    } else {
                        end
                    };
                    look(step, Held::List(all.get(from..end)?)).then_some(())?;
                }
            }
            Way::Amounts(name) => {
                return self.watch(Way::Calls(name, None, true), &mut |step, held| {
                    let Held::List(values) = held else { return false };
                    let amounts = values
                        .windows(2)
                        .filter_map(|pair| Some(pair[0].as_i64()?.abs_diff(pair[1].as_i64()?)));
                    look(
                        step,
                        Held::List(&Vec::from_iter(
                            amounts.filter(|amount| *amount > 0).map(Value::from),
                        )),
                    )
                });
            }
            Way::Calls(one, other, has_outermost) => {
                let mut stack = Vec::<(u32, Value)>::new();
                for &(step, call) in &self.turns {
                    stack.retain(|(own, _)| step < self.recording.calls[*own as usize].end);
                    if let Some(call) =
                        call.filter(|call| stack.last().is_none_or(|(own, _)| own != call))
                    {
                        let first = self.number(call, one)?;
                        stack.push((
                            call,
                            other.map_or(Some(first.into()), |other| {
                                Some(vec![first, self.number(call, other)?].into())
                            })?,
                        ));
                    }
                    let held = Vec::from_iter(
                        stack
                            .iter()
                            .skip(usize::from(!has_outermost))
                            .map(|(_, value)| value.clone()),
                    );
                    look(step, Held::List(&held)).then_some(())?;
                }
            }
        }
        Some(())
    }
}
