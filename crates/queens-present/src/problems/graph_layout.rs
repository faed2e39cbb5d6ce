//! Where a graph's vertices go: round a circle in their order, unless springs give fewer crossings and hide nothing.

use super::shapes::distance;
use crate::art::look::{Point, along};
use queens_core::problems::graph::Graph;
use std::f32::consts::TAU;

/// With more vertices or edges than this, no layout is clear, and the circle is quickest.
const MOST_FOR_SPRINGS: [usize; 2] = [40, 90];
const STARTS: u64 = 12;
const ROUNDS: usize = 60;

/// From 0 to 1 each way.
pub fn layout(graph: &Graph) -> Vec<Point> {
    let (count, edges) = (graph.vertices(), Vec::from_iter(graph.edges()));
    let circle = Vec::from_iter(
        (0..count)
            .map(|vertex| TAU * vertex as f32 / count as f32)
            .map(|turn| [0.5 + 0.5 * turn.sin(), 0.5 - 0.5 * turn.cos()]),
    );
    if count > MOST_FOR_SPRINGS[0]
        || edges.len() > MOST_FOR_SPRINGS[1]
        || crossings(&circle, &edges) == 0
    {
        return circle;
    }
    let lengths = path_lengths(graph);
    let scattered = |seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        if seed == 0 {
            circle.clone()
        } else {
            (0..count).map(|_| [random.f32(), random.f32()]).collect()
        }
    };
    let sprung = (0..STARTS)
        .map(|seed| relaxed(scattered(seed), &lengths))
        .filter(|points| is_clear(points, &edges));
    [circle.clone()]
        .into_iter()
        .chain(sprung)
        .min_by_key(|points| crossings(points, &edges))
        .unwrap_or_default()
}

/// In edges. Parts that are not joined are taken to be three apart.
fn path_lengths(graph: &Graph) -> Vec<Vec<f32>> {
    let from = |start: usize| {
        let (mut lengths, mut queue) =
            (vec![None; graph.vertices()], std::collections::VecDeque::from([(start, 0.0)]));
        while let Some((vertex, length)) = queue.pop_front() {
            if lengths[vertex].is_none() {
                lengths[vertex] = Some(length);
                queue.extend(graph.neighbours[vertex].iter().map(|next| (*next, length + 1.0)));
            }
        }
        lengths.into_iter().map(|length| length.unwrap_or(3.0)).collect()
    };
    (0..graph.vertices()).map(from).collect()
}

/// Each vertex moves to where the others would have it, at their path's length; the nearer count for more.
fn relaxed(mut points: Vec<Point>, lengths: &[Vec<f32>]) -> Vec<Point> {
    for vertex in (0..ROUNDS).flat_map(|_| 0..lengths.len()) {
        let (mut sum, mut weights) = ([0.0; 2], 0.0);
        for (other, length) in
            points.iter().zip(&lengths[vertex]).filter(|(_, length)| **length > 0.0)
        {
            let (wanted, weight) = (
                along(*other, points[vertex], length / distance(*other, points[vertex]).max(0.001)),
                length.powi(-2),
            );
            (sum, weights) =
                ([sum[0] + weight * wanted[0], sum[1] + weight * wanted[1]], weights + weight);
        }
        points[vertex] = sum.map(|part| part / weights);
    }
    for axis in 0..2 {
        let (low, high) = points.iter().fold((f32::MAX, f32::MIN), |(low, high), point| {
            (low.min(point[axis]), high.max(point[axis]))
        });
        points
            .iter_mut()
            .for_each(|point| point[axis] = (point[axis] - low) / (high - low).max(0.001));
    }
    points
}

/// Whether no vertex is near another, or near an edge that is not its own.
fn is_clear(points: &[Point], edges: &[[usize; 2]]) -> bool {
    let gap = (0.25 / (points.len() as f32).sqrt()).min(0.09);
    let to_edge = |point: Point, [from, to]: [Point; 2]| {
        let part = ((point[0] - from[0]) * (to[0] - from[0])
            + (point[1] - from[1]) * (to[1] - from[1]))
            / distance(from, to).powi(2);
        distance(point, along(from, to, part.clamp(0.0, 1.0)))
    };
    points.iter().enumerate().all(|(vertex, point)| {
        points[..vertex].iter().all(|other| distance(*point, *other) > 2.0 * gap)
            && edges.iter().all(|ends| {
                ends.contains(&vertex) || to_edge(*point, ends.map(|end| points[end])) > gap
            })
    })
}

fn crossings(points: &[Point], edges: &[[usize; 2]]) -> usize {
    let side = |[from, to]: [usize; 2], point: usize| {
        let (from, to, point) = (points[from], points[to], points[point]);
        (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0])
    };
    let parts = |edge: [usize; 2], ends: [usize; 2]| {
        !ends.iter().any(|end| edge.contains(end))
            && side(edge, ends[0]) * side(edge, ends[1]) < 0.0
    };
    let pairs = edges
        .iter()
        .enumerate()
        .flat_map(|(place, edge)| edges[..place].iter().map(move |other| (*edge, *other)));
    pairs.filter(|(one, other)| parts(*one, *other) && parts(*other, *one)).count()
}
