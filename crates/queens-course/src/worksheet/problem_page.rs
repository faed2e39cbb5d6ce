//! One student's page on any problem: fill in the template, trace it, draw its tree, and go on to an answer.

use super::page::{BODY, Heading, Page, RULE};
use queens_core::{Phase, Run};
use queens_present::art::look::Area;
use queens_present::art::typesetting::Anchor::Left;
use queens_present::export::drawing::{line, rectangle};
use queens_present::export::pictures::cards::TreeCard;
use queens_present::export::pictures::scene::framed;
use queens_present::problems::{Instance, Search, Wanted, WholeTree};
use queens_present::{CodeLanguage, Holes};

const TRIES_TRACED: u64 = 12;
/// More than this is too much to do by hand.
const MOST_TRIES: u64 = 70;
const VARIANTS_COMPARED: u64 = 200;
const HOLES: [&str; 5] = ["goal", "choices", "test", "choose", "unchoose"];

/// What the last exercise asks for, and the search that answers it.
fn finish(instance: &Instance) -> (&'static str, Search) {
    let until = |is_reached: &dyn Fn(&Search) -> bool| {
        let mut search = instance.start();
        search.run_while((), |now, _| {
            !is_reached(now) && now.progress().counters().tries <= MOST_TRIES
        });
        Some(search).filter(is_reached)
    };
    let solution = |index| {
        until(&|now| now.phase() == Phase::Solution && now.progress().counters().solutions == index)
    };
    let best = || solution(until(&|now| now.progress().is_done())?.progress().counters().solutions);
    // One that the trace has found already would be no question.
    let next = || {
        until(&|now| {
            now.phase() == Phase::Solution && now.progress().counters().tries > TRIES_TRACED
        })
    };
    let found = if instance.about().wanted == Wanted::Best {
        best().map(|best| ("sheet-best", best))
    } else {
        next().map(|next| ("sheet-next-solution", next))
    };
    found.unwrap_or_else(|| {
        ("sheet-standing", tried(instance, 2 * TRIES_TRACED).pop().unwrap_or(instance.start()))
    })
}

/// The search as each of its first tries is decided.
fn tried(instance: &Instance, count: u64) -> Vec<Search> {
    let mut all = Vec::new();
    instance.start().run_while((), |now, _| {
        all.extend(matches!(now.phase(), Phase::Clash | Phase::Place).then(|| now.clone()));
        (all.len() as u64) < count
    });
    all
}

/// A variant for each student. In an exam they all have the same last question, and within a tenth as much work for it.
pub fn deal(instance: &Instance, seed: u64, students: u32, is_exam: bool) -> Vec<Instance> {
    let (mut random, mut all) = (fastrand::Rng::with_seed(seed), Vec::new());
    for variant in (0..VARIANTS_COMPARED).map(|_| instance.varied(random.u64(..))) {
        all.extend((!all.contains(&variant)).then_some(variant));
    }
    if is_exam {
        let work = Vec::from_iter(
            all.iter()
                .map(finish)
                .map(|(question, search)| (question, search.progress().counters().tries)),
        );
        let is_like = |(question, tries): (&str, u64), least: (&str, u64)| {
            question == least.0 && (least.1..=least.1 * 11 / 10).contains(&tries)
        };
        let usual = work
            .iter()
            .copied()
            .max_by_key(|least| work.iter().filter(|own| is_like(**own, *least)).count());
        all = all
            .into_iter()
            .zip(&work)
            .filter(|(_, own)| usual.is_some_and(|usual| is_like(**own, usual)))
            .map(|(variant, _)| variant)
            .collect();
    }
    all.into_iter().cycle().take(students as usize).collect()
}

/// It takes all of the page's room.
pub fn fill(page: &mut Page, instance: &Instance, heading: &Heading) {
    let (studio, all, start) = (page.studio, page.room, instance.start());
    let (words, body) = (&studio.words, studio.text(BODY));
    let answer = |page: &mut Page, text: &str, [x, y]: [f32; 2], right: f32| {
        page.drawing.stroke(line([[x, y + 6.0], [right, y + 6.0]]), RULE, 0.5);
        page.drawing.text(
            if heading.is_key { text } else { "" },
            [x + 3.0, y],
            Left,
            body.fitted(text, right - x - 6.0),
        );
    };
    let begin = |page: &mut Page, area: Area, id: &str, task: String, points: u64| {
        let top = page.title(area, &words.get(id), heading.exam.map(|_| points));
        page.drawing.paragraph(&task, [area.left, top], area.width(), Left, body) + 4.0
    };

    let picture = Area::from_corner([all.right - 196.0, all.top + 6.0], [196.0; 2]);
    framed(&mut page.drawing, studio, &start, picture);
    let left = Area { top: all.top + 6.0, right: picture.left - 16.0, ..all };
    page.drawing.text(
        instance.problem().title(words),
        [left.left, left.top + 6.0],
        Left,
        studio.text(13.0).bold(),
    );
    let cuts = (!instance.about().cuts.is_empty())
        .then(|| words.with("sheet-cuts", [("cuts", instance.cuts_in_words(words).into())]));
    let order = words.with("sheet-order", [("choices", start.offered(words).join("; ").into())]);
    let rules = Vec::from_iter([start.sentence(words), order].into_iter().chain(cuts))
        .join(&words.get("between-sentences"));
    let top =
        page.drawing.paragraph(&rules, [left.left, left.top + 16.0], left.width(), Left, body)
            + 8.0;
    let top =
        begin(page, Area { top, ..left }, "sheet-template", words.get("sheet-template-task"), 25);
    let holes = Holes::read(instance.about().listings, CodeLanguage::Pseudocode);
    for (hole, y) in HOLES.into_iter().zip((0..).map(|row| top + 8.0 + 19.0 * row as f32)) {
        page.drawing.text(words.get(&format!("hole-{hole}")), [left.left, y], Left, body.bold());
        // The listing's test is only the name of a function.
        let text = if hole == "test" {
            instance.say("test", words)
        } else {
            Vec::from_iter(holes.get(hole).split_whitespace()).join(" ")
        };
        answer(page, &text, [left.left + 62.0, y], left.right);
    }

    let tries = tried(instance, TRIES_TRACED);
    let task = words.with("sheet-tries-task", [("count", tries.len().into())]);
    let top = begin(
        page,
        Area { top: (top + 104.0).max(picture.bottom + 10.0), ..all },
        "sheet-tries",
        task,
        35,
    );
    let edges = [0.0, 0.05, 0.13, 0.27, 1.0].map(|part| all.at(part, 0.0)[0]);
    for (id, x) in ["sheet-depth", "sheet-choice", "sheet-outcome"].into_iter().zip(&edges[1..]) {
        page.drawing.text(words.get(id), [x + 3.0, top + 5.0], Left, body.bold());
    }
    for (number, search) in (1..).zip(&tries) {
        let (y, depth) = (top + 5.0 + 15.5 * number as f32, search.progress().path().len() - 1);
        let offered = instance.following(search.progress().path().first(depth)).offered(words);
        let choice = search
            .progress()
            .path()
            .last()
            .and_then(|number| offered.get(number).cloned())
            .unwrap_or_default();
        page.drawing.text(number, [edges[0], y], Left, body);
        for (text, ends) in
            [depth.to_string(), choice, search.sentence(words)].iter().zip(edges[1..].windows(2))
        {
            answer(page, text, [ends[0], y], ends[1] - 6.0);
        }
    }

    let last = Area { top: all.bottom - 62.0, ..all };
    let top = begin(
        page,
        Area { top: top + 20.0 + 15.5 * TRIES_TRACED as f32, ..all },
        "sheet-own-tree",
        words.get("sheet-own-tree-task"),
        20,
    );
    let room = Area { top, bottom: last.top - 8.0, ..all };
    page.drawing.stroke(
        rectangle([room.left, room.top], [room.width(), room.height()], 3.0),
        RULE,
        0.5,
    );
    if let Some(end) = tries.last().filter(|_| heading.is_key)
        && let Some(whole) = WholeTree::of(instance, end.step(), TRIES_TRACED as usize, words)
    {
        TreeCard::new(&whole.at(end.progress()), end.progress().path()).draw(
            &mut page.drawing,
            studio,
            room.inset(6.0),
        );
    }

    let (question, end) = finish(instance);
    let top = begin(
        page,
        last,
        "sheet-go-on",
        words.with(
            question,
            [("traced", TRIES_TRACED.into()), ("count", end.progress().counters().tries.into())],
        ),
        20,
    );
    answer(page, &end.answer(), [all.left, top + 8.0], all.right);
    page.room.top = all.bottom;
}
