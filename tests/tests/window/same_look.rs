//! The window and `queens render` draw a board, and the nodes of a tree, alike.

use super::*;
use queens_core::{Algorithm, Goal, Playback, Size};
use queens_present::tree::{Fate, Tree};
use queens_tests::{output_of, queens};

fn rendered(desktop: &Desktop, flags: &str) -> Picture {
    let path = desktop.path("rendered.png");
    output_of(queens(&format!("render {flags} -o")).arg(&path));
    Picture::load(&path)
}

/// The greatest difference in any channel of any tile, from 0 to 255.
fn distance(ours: &[[f64; 3]], theirs: &[[f64; 3]]) -> f64 {
    let pairs = ours.as_flattened().iter().zip(theirs.as_flattened());
    pairs.map(|(a, b)| (a - b).abs()).fold(0.0, f64::max)
}

#[test]
fn a_board_has_the_same_pixels_in_both() {
    /// Only the window blends in linear light, and only it washes the column in hand.
    const ALIKE: f64 = 56.0;
    let desktop = desktop();
    for (n, step, flags) in [
        (6, 35, "--board contrast --pieces contrast"),
        (6, 36, ""),
        (4, 17, "--board paper --pieces ink"),
        (4, 57, "--board marble --pieces crown"),
        (5, 9, "--place r3c4 --block r1c1 --by-rows"),
        (16, 300, "--board night --pieces neon"),
    ] {
        let window = desktop.open(&format!("--size {n} --step {step} {flags}"));
        let [left, top, side, _] = window.rect("squares");
        let shown = window.picture().tiles([left, top, side], 4 * n);
        let exported = |step| {
            let picture = rendered(&desktop, &format!("{n} --step {step} {flags}"));
            picture.tiles([100.0, 100.0, 1080.0], 4 * n)
        };
        let [same, next] = [step, step + 1].map(|step| distance(&shown, &exported(step)));
        assert!(same < ALIKE && next > ALIKE, "N = {n}, step {step}: {same:.0} and {next:.0}");
    }
}

#[test]
fn a_node_of_each_fate_has_the_same_pixels_in_both() {
    const ALIKE: f64 = 48.0;
    /// In pixels: of both pictures, at these sizes.
    const RADIUS: f64 = 13.0;
    let (desktop, step) = (desktop(), 72);
    let flags = format!("--step {step} --board contrast");
    let window =
        desktop.open(&format!("size=4&panels=tree&solutions=false {flags} --window 1400x720"));
    let (shown, [left, top, width, height]) = (window.picture(), window.rect("tree-canvas"));
    let natural_width = rendered(&desktop, &format!("4 --tree {flags}")).size().0 / 2;
    let exported = rendered(&desktop, &format!("4 --tree {flags} --width {natural_width}"));
    let sign_at = |picture: &Picture, [x, y]: [f64; 2], reach: f64| {
        picture.tiles([x - reach, y - reach, 2.0 * reach], 4)
    };

    let mut playback = Playback::new(Size::new(4).unwrap(), Algorithm::Recursive);
    playback.seek(Goal::Step(step));
    let nodes = Tree::of(playback.cursor()).nodes;
    let fates = [Fate::Trying, Fate::Open, Fate::Finished, Fate::DeadEnd, Fate::Solution];
    let mut matches: Vec<[f64; 2]> = Vec::new();
    for fate in fates {
        let node =
            nodes.iter().find(|node| node.fate == fate).unwrap_or_else(|| panic!("{fate:?}"));
        let x = left + 6.0 + f64::from(node.x) * (width - 12.0);
        let y = top + height / 2.0 + (node.path.len() as f64 - 2.1) * (height / 4.8).min(90.0);
        let reach = RADIUS * if fate == Fate::DeadEnd { 0.45 } else { 0.9 };
        let sign = sign_at(&shown, [x, y], reach);
        // The export lays its tree out in its own way, so the sign is looked for along its level.
        let level = 90.0 + 72.0 * node.path.len() as f64;
        let places = (40..2 * natural_width - 40).map(|x| [f64::from(x) / 2.0, level]);
        let scored = places.map(|at| (distance(&sign, &sign_at(&exported, at, reach)), at));
        let (least, at) = scored.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        assert!(least < ALIKE, "{fate:?}: {least:.0}");
        let is_taken = |other: &[f64; 2]| (other[0] - at[0]).hypot(other[1] - at[1]) < RADIUS;
        assert!(!matches.iter().any(is_taken), "{fate:?} looks like another fate");
        matches.push(at);
    }
}
