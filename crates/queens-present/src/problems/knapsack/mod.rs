//! Knapsack: the two trays, the weight against the capacity, and the value against the best so far.

use super::reading::{at_most, before_and_after, lines, number};
use super::take_or_leave::{self, Gauge, Trays};
use super::teaching::{About, Cuts, Moment, Teaching, Values, Wanted};
use crate::art::look::{Area, Scene};
use crate::code::Constant;
use crate::text::Phrase;
use queens_core::problems::Problem;
use queens_core::problems::knapsack::{Cut, Item, Knapsack, Load};
use queens_core::problems::subsets::{Decided, Decision};

const TRAYS: Trays = Trays(73.0);
const LARGEST: u64 = 1_000_000;

pub struct Goods {
    given: Vec<Item>,
    /// For the order in which they are decided.
    sorted: Knapsack,
}

fn written(items: &[Item], capacity: u64) -> String {
    format!(
        "{} <= {capacity}",
        Vec::from_iter(items.iter().map(|item| format!("{}:{}", item.weight, item.value)))
            .join(" ")
    )
}

/// Whether a heading names the value before the weight.
fn has_values_first(text: &str) -> bool {
    lines(&text.to_lowercase()).iter().any(|(_, line)| {
        let find = |names: &[&str]| names.iter().filter_map(|name| line.find(name)).min();
        find(&["value", "profit", "價值", "价值"])
            .zip(find(&["weight", "重量"]))
            .is_some_and(|(value, weight)| value < weight)
    })
}

impl Teaching for Goods {
    type Rules = Knapsack;
    const ABOUT: About = About {
        usual: "2:40 5:30 10:50 5:10 <= 16",
        on_paper: "4:40 7:42 5:25 3:12 <= 10",
        cuts: &[("bound", true)],
        wanted: Wanted::Best,
        listings: include_str!("listings.toml"),
        variable: "take",
        has_thumbnail: false,
    };

    fn read(text: &str) -> Result<Self, Phrase> {
        let (words, (capacity, line)) =
            before_and_after(text, &["<=", "≤", "="], "knapsack-format")?;
        let (pairs, odd) = words.as_chunks::<2>();
        if let [(word, line)] = odd {
            return Err(Phrase::new("knapsack-odd").with("text", word).on_line(*line));
        }
        at_most(pairs.len(), Decided::MOST)?;
        let value = usize::from(!has_values_first(text));
        let item = |(place, pair): (usize, &[(String, usize); 2])| {
            let read = |(word, line): &(String, usize), least| number(word, least..=LARGEST, *line);
            Ok(Item {
                number: place + 1,
                weight: read(&pair[1 - value], 1)?,
                value: read(&pair[value], 0)?,
            })
        };
        let given = pairs.iter().enumerate().map(item).collect::<Result<Vec<_>, Phrase>>()?;
        Ok(Self {
            sorted: Knapsack::new(given.clone(), number(&capacity, 0..=LARGEST, line)?, true),
            given,
        })
    }

    fn written(&self) -> String {
        written(&self.given, self.sorted.capacity)
    }

    /// The values move by up to a fifth, so that another order, or another answer, may come of it.
    fn varied(&self, random: &mut fastrand::Rng) -> String {
        let moved = |item: &Item| Item {
            value: random.u64(item.value - item.value / 5..=item.value),
            ..*item
        };
        let mut items = Vec::from_iter(self.given.iter().map(moved));
        random.shuffle(&mut items);
        written(&items, self.sorted.capacity)
    }

    fn rules(&self, cuts: Cuts) -> Knapsack {
        Knapsack::new(self.given.clone(), self.sorted.capacity, cuts.has(0))
    }

    fn levels_and_width(&self) -> [usize; 2] {
        [self.given.len(), 2]
    }

    fn constants(&self, cuts: Cuts) -> Vec<(&'static str, Constant)> {
        let list = |part: fn(&Item) -> u64| {
            Constant::List(self.sorted.items.iter().map(|item| part(item) as i64).collect())
        };
        vec![
            ("N", Constant::number(self.given.len())),
            ("NUMBER", list(|item| item.number as u64)),
            ("WEIGHT", list(|item| item.weight)),
            ("VALUE", list(|item| item.value)),
            ("CAPACITY", Constant::number(self.sorted.capacity)),
            ("CUT_BOUND", Constant::Flag(cuts.has(0))),
        ]
    }

    fn answer(&self, load: &Load, _: &[Decision]) -> String {
        let mut numbers =
            Vec::from_iter(load.decided.taken().map(|place| self.sorted.items[place].number));
        numbers.sort_unstable();
        format!("{} = {}", take_or_leave::listed(numbers.iter().map(usize::to_string)), load.value)
    }

    fn label(&self, load: &Load, decision: Decision) -> String {
        take_or_leave::label(self.sorted.items[load.decided.next].number, decision)
    }

    fn as_variable(label: String) -> String {
        take_or_leave::as_variable(label)
    }

    fn values(&self, load: &Load, decision: Decision) -> Values {
        let Item { number, weight, value } = self.sorted.items[load.decided.next];
        let numbers = [("weight", weight), ("value", value), ("best", load.best.unwrap_or(0))];
        [
            take_or_leave::values(number, decision),
            numbers.map(|(name, number)| (name, number.to_string())).into(),
        ]
        .concat()
    }

    fn refusal(&self, cut: Cut) -> (&'static str, Values) {
        match cut {
            Cut::Heavy(weight) => (
                "heavy",
                vec![("total", weight.to_string()), ("capacity", self.sorted.capacity.to_string())],
            ),
            Cut::Bound(bound) => ("bound", vec![("bound", bound.to_string())]),
        }
    }

    fn draw(&self, now: &Moment<Self>, scene: &mut Scene) {
        let (load, palette, words, Knapsack { items, capacity, .. }) =
            (now.state, now.palette, now.words, &self.sorted);
        let text =
            |item: &Item| [format!("#{}", item.number), format!("{}:{}", item.weight, item.value)];
        TRAYS.draw(now, scene, load.decided, &Vec::from_iter(items.iter().map(text)));
        let mut after = *load;
        now.tried().inspect(|decision| self.sorted.apply(&mut after, *decision));
        let (made, tried) = (
            now.standing_tone().edge(palette),
            palette.surface.mix(now.tried_tone().edge(palette), 0.65),
        );
        let bar = |top| Area { left: 3.0, top, right: 97.0, bottom: top + 4.4 };
        let say = |id, number: u64| words.with(id, [("number", number.into())]);
        let heaviest =
            items.iter().map(|item| item.weight).max().unwrap_or(0).min(*capacity).max(1);
        let limit = Some((*capacity, say("knapsack-capacity", *capacity)));
        let gauge = Gauge { name: "weight", bar: bar(80.8), most: capacity + heaviest };
        gauge.draw(
            now,
            scene,
            say("knapsack-weight", load.weight),
            &[(after.weight, tried), (load.weight, made)],
            limit,
        );
        let bound = self.sorted.bound(if after.weight > *capacity { load } else { &after });
        let caption =
            words.with("knapsack-value", [("value", load.value.into()), ("bound", bound.into())]);
        // By hand the bar is set before she begins, and would tell her the answer.
        let best =
            load.best.filter(|_| !now.is_by_hand).map(|best| (best, say("knapsack-best", best)));
        let amounts = [
            (bound, palette.surface.mix(palette.text, 0.3)),
            (after.value, tried),
            (load.value, made),
        ];
        Gauge { name: "value", bar: bar(93.0), most: self.sorted.bound(&Load::default()) }
            .draw(now, scene, caption, &amounts, best);
    }

    fn spot(&self, _: &Load, decision: Decision) -> Option<Area> {
        Some(TRAYS.tray(decision))
    }

    fn task(&self) -> Values {
        vec![("capacity", self.sorted.capacity.to_string())]
    }

    /// Only the best will do, and no bound tells her beforehand.
    fn by_hand(&self, _: Cuts) -> (Knapsack, Load) {
        (
            self.rules(Cuts::NONE),
            Load { best: self.sorted.best_value().checked_sub(1), ..Load::default() },
        )
    }

    fn count(&self) -> u64 {
        1
    }
}
