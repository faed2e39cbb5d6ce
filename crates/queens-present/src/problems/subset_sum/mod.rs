//! Subset sum: the two trays, and the sum against its target.

use super::reading::{at_most, before_and_after, number};
use super::shapes::Tone;
use super::take_or_leave::{self, Gauge, Trays};
use super::teaching::{About, Cuts, Moment, Teaching, Values, Wanted, shuffled};
use crate::art::look::{Area, Scene};
use crate::code::Constant;
use crate::text::Phrase;
use queens_core::problems::subset_sum::{Cut, SubsetSum, Sum};
use queens_core::problems::subsets::{Decided, Decision};
use std::collections::HashMap;

const TRAYS: Trays = Trays(79.0);
/// So that the sums of half the items fit in memory, to be counted.
const LARGEST: u64 = 1_000_000;

pub struct Numbers {
    items: Vec<u64>,
    target: u64,
}

fn written(items: &[u64], target: u64) -> String {
    format!("{} = {target}", Vec::from_iter(items.iter().map(u64::to_string)).join(" "))
}

impl Teaching for Numbers {
    type Rules = SubsetSum;
    const ABOUT: About = About {
        usual: "5 10 12 13 15 18 = 30",
        on_paper: "3 4 5 7 9 = 12",
        cuts: &[("over", true), ("short", true)],
        wanted: Wanted::All,
        listings: include_str!("listings.toml"),
        variable: "take",
        has_thumbnail: false,
    };

    fn read(text: &str) -> Result<Self, Phrase> {
        let (words, (target, line)) = before_and_after(text, &["="], "subset-sum-format")?;
        at_most(words.len(), Decided::MOST)?;
        let items = words
            .iter()
            .map(|(word, line)| number(word, 1..=LARGEST, *line))
            .collect::<Result<_, _>>()?;
        Ok(Self { items, target: number(&target, 0..=LARGEST * Decided::MOST as u64, line)? })
    }

    fn written(&self) -> String {
        written(&self.items, self.target)
    }

    fn varied(&self, random: &mut fastrand::Rng) -> String {
        written(&shuffled(&self.items, random), self.target)
    }

    fn rules(&self, cuts: Cuts) -> SubsetSum {
        SubsetSum {
            items: self.items.clone(),
            target: self.target,
            cuts_over: cuts.has(0),
            cuts_short: cuts.has(1),
        }
    }

    fn levels_and_width(&self) -> [usize; 2] {
        [self.items.len(), 2]
    }

    fn constants(&self, cuts: Cuts) -> Vec<(&'static str, Constant)> {
        vec![
            ("N", Constant::number(self.items.len())),
            ("ITEMS", Constant::List(self.items.iter().map(|item| *item as i64).collect())),
            ("TARGET", Constant::number(self.target)),
            ("CUT_OVER", Constant::Flag(cuts.has(0))),
            ("CUT_SHORT", Constant::Flag(cuts.has(1))),
        ]
    }

    fn answer(&self, now: &Sum, _: &[Decision]) -> String {
        take_or_leave::listed(now.decided.taken().map(|item| self.items[item].to_string()))
    }

    fn label(&self, now: &Sum, decision: Decision) -> String {
        take_or_leave::label(self.items[now.decided.next], decision)
    }

    fn as_variable(label: String) -> String {
        take_or_leave::as_variable(label)
    }

    fn values(&self, now: &Sum, decision: Decision) -> Values {
        let item = self.items[now.decided.next];
        let sums = [("before", now.sum), ("after", now.sum + item)];
        [
            take_or_leave::values(item, decision),
            sums.map(|(name, sum)| (name, sum.to_string())).into(),
        ]
        .concat()
    }

    fn refusal(&self, cut: Cut) -> (&'static str, Values) {
        let (reason, sum) = match cut {
            Cut::Over(sum) => ("over", sum),
            Cut::Short(sum) => ("short", sum),
        };
        (reason, vec![("sum", sum.to_string()), ("target", self.target.to_string())])
    }

    fn draw(&self, now: &Moment<Self>, scene: &mut Scene) {
        let (Sum { decided, sum, rest }, palette) = (*now.state, now.palette);
        TRAYS.draw(
            now,
            scene,
            decided,
            &Vec::from_iter(self.items.iter().map(|item| [item.to_string(), String::new()])),
        );
        let item =
            |decision| if now.tried() == Some(decision) { self.items[decided.next] } else { 0 };
        let amounts = [
            (sum + rest - item(Decision::Leave), palette.surface.mix(palette.text, 0.3)),
            (sum + item(Decision::Take), palette.surface.mix(now.tried_tone().edge(palette), 0.65)),
            (
                sum,
                if sum > self.target { Tone::Refused } else { now.standing_tone() }.edge(palette),
            ),
        ];
        let most = self.target + self.items.iter().max().unwrap_or(&1);
        let gauge = Gauge {
            name: "sum",
            bar: Area { left: 3.0, top: 89.0, right: 97.0, bottom: 96.0 },
            most,
        };
        let caption =
            now.words.with("subset-sum-gauge", [("sum", sum.into()), ("rest", rest.into())]);
        let target = now.words.with("subset-sum-target", [("target", self.target.into())]);
        gauge.draw(now, scene, caption, &amounts, Some((self.target, target)));
    }

    fn spot(&self, _: &Sum, decision: Decision) -> Option<Area> {
        Some(TRAYS.tray(decision))
    }

    fn task(&self) -> Values {
        vec![("target", self.target.to_string())]
    }

    /// Each half of the items makes its sums in so many ways, and a solution is two sums that meet.
    fn count(&self) -> u64 {
        let ways = |items: &[u64]| {
            items.iter().fold(HashMap::from([(0, 1u64)]), |before, item| {
                let mut after = before.clone();
                before
                    .iter()
                    .filter(|(sum, _)| *sum + item <= self.target)
                    .for_each(|(sum, ways)| *after.entry(sum + item).or_default() += ways);
                after
            })
        };
        let (first, second) = self.items.split_at(self.items.len() / 2);
        let others = ways(second);
        ways(first)
            .iter()
            .map(|(sum, ways)| ways * others.get(&(self.target - sum)).unwrap_or(&0))
            .sum()
    }
}
