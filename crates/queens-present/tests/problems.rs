//! What is said and shown of every problem.

use queens_core::{Phase, Run};
use queens_present::art::Styles;
use queens_present::art::look::{Part, Scene};
use queens_present::problems::{Advice, Attempt, Cuts, Instance, ProblemName, Search, WholeTree};
use queens_present::tree::Fate;
use queens_present::{Fill, Language, Named, Words};

fn usual() -> impl Iterator<Item = Instance> {
    ProblemName::others().filter_map(Instance::usual)
}

fn on_paper() -> impl Iterator<Item = Instance> {
    usual().map(|usual| usual.retyped(usual.about().on_paper).unwrap())
}

#[test]
fn every_step_has_a_sentence_and_a_scene_that_stays_in_its_frame() {
    let palette = Styles::built_in().board("wood").palette;
    for words in Language::ALL.iter().map(|language| Words::new(*language, Fill::Columns)) {
        for instance in usual()
            .chain(on_paper())
            .flat_map(|instance| [instance.with_cuts(Cuts::NONE), instance.with_cuts(Cuts::ALL)])
        {
            assert!(
                !instance.say("format", &words).is_empty()
                    && !instance.cuts_in_words(&words).is_empty()
            );
            instance.start().run_while((), |now, _| {
                let (sentence, frame) = (now.sentence(&words), Scene::WHOLE.inset(-5.0));
                assert!(
                    !sentence.contains('$')
                        && now.cut(&words).is_some() == (now.phase() == Phase::Clash),
                    "{sentence}"
                );
                assert_eq!(now.offered(&words).len(), now.width());
                let is_inside = |part: &Part| match part {
                    Part::Plate(area, _) => {
                        frame.contains(area.at(0.0, 0.0)) && frame.contains(area.at(1.0, 1.0))
                    }
                    Part::Disc(at, _) => frame.contains(*at),
                    Part::Line(points, _) | Part::Polygon(points) => {
                        points.iter().all(|point| frame.contains(*point))
                    }
                    Part::Label(label) => frame.contains(label.at),
                };
                assert!(
                    now.scene(palette, &words).figure().0.iter().all(|(part, ..)| is_inside(part)),
                    "{sentence}"
                );
                now.step() < 200
            });
        }
    }
}

#[test]
fn the_folded_tree_gives_each_node_the_cut_that_the_whole_one_does() {
    let words = Words::new(Language::English, Fill::Columns);
    for instance in on_paper() {
        let whole = WholeTree::of(&instance, 600, 600, &words).unwrap();
        instance.start().run_while((), |now, _| {
            let all = now.tree(Some(&whole), &words).nodes;
            for node in
                now.tree(None, &words).nodes.iter().filter(|node| node.fate != Fate::Untried)
            {
                let same = all.iter().find(|other| other.path == node.path).unwrap();
                assert_eq!(
                    (&node.label, &node.cut),
                    (&same.label, &same.cut),
                    "{}",
                    now.sentence(&words)
                );
            }
            now.step() < 150
        });
    }
}

/// By trying everything, by the rules that she follows.
fn leads_to_a_solution(search: &Search) -> bool {
    let onward = (0..search.width()).map(|number| search.clone().following([number]));
    search.is_solved()
        || onward.into_iter().any(|next| next.phase() == Phase::Place && leads_to_a_solution(&next))
}

#[test]
fn hints_are_true_wherever_she_has_wandered() {
    let (mut random, mut seen) = (fastrand::Rng::with_seed(5), [0; 4]);
    for instance in on_paper().flat_map(|instance| (0..4).map(move |seed| instance.varied(seed))) {
        let mut attempt = Attempt::new(&instance);
        for _ in 0..40 {
            let after = |count: usize| {
                instance.by_hand().following(attempt.made()[..count].iter().copied())
            };
            let (depth, here) = (attempt.made().len(), after(attempt.made().len()));
            let (kind, is_true) = match attempt.advice() {
                Advice::Solved => (0, here.is_solved()),
                Advice::Choose(number) => (
                    1,
                    leads_to_a_solution(&here.clone().following([number]))
                        && attempt.clone().choose(number),
                ),
                Advice::TakeBack(count) => (
                    2,
                    leads_to_a_solution(&after(depth - count))
                        && !leads_to_a_solution(&after(depth - count + 1)),
                ),
                Advice::Impossible => (3, depth > 0 || !leads_to_a_solution(&here)),
                other => panic!("{other:?} for {}", instance.written()),
            };
            assert!(is_true, "{} {:?}", instance.written(), attempt.made());
            seen[kind] += 1;
            if !attempt.choose(random.usize(..=here.width())) && random.u8(..5) == 0 {
                attempt.take_back();
            }
        }
    }
    assert!(seen.iter().all(|count| *count > 20), "{seen:?}");
}

#[test]
fn a_count_is_the_number_of_solutions_and_a_variant_has_as_many() {
    for instance in on_paper().filter(|instance| instance.problem() != ProblemName::Knapsack) {
        let found = instance.start().effort(u64::MAX, u64::MAX).solutions;
        assert!(
            (0..10).all(|seed| instance.varied(seed).start().count() == found),
            "{}",
            instance.written()
        );
        assert!((0..10).any(|seed| instance.varied(seed) != instance));
    }
}
