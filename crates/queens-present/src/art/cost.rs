//! Bounds the time and memory that a teacher's drawing can take, without drawing it.

use resvg::usvg::filter::{Filter, Kind};
use resvg::usvg::{Group, Node, Paint, Path, Rect, Transform, Tree};

/// In sides of the drawing. resvg keeps pixels for two sides beyond each edge, and panics on some
/// filters that reach further.
const FURTHEST: f32 = 1.5;
/// In passes over the whole drawing: about twenty times what the costliest of our own takes.
const MOST_WORK: f32 = 2_000.0;

pub fn is_affordable(tree: &Tree) -> bool {
    let (width, height) = (tree.size().width(), tree.size().height());
    let mut meter = Meter { width, height, work: 0.0 };
    meter.group(tree.root(), Transform::identity()).is_some()
}

struct Meter {
    width: f32,
    height: f32,
    work: f32,
}

impl Meter {
    fn charge(&mut self, work: f32) -> Option<()> {
        self.work += work;
        (self.work <= MOST_WORK).then_some(())
    }

    /// The share of the drawing that `rect` covers, unless it reaches too far.
    fn share(&self, rect: Rect) -> Option<f32> {
        let is_near =
            |from: f32, to: f32, side| from >= -FURTHEST * side && to <= (1.0 + FURTHEST) * side;
        let across = is_near(rect.left(), rect.right(), self.width);
        (across && is_near(rect.top(), rect.bottom(), self.height))
            .then(|| rect.width() * rect.height() / (self.width * self.height))
    }

    fn group(&mut self, group: &Group, outer: Transform) -> Option<()> {
        let place = outer.pre_concat(group.transform());
        // Such a group is drawn apart, and then blended in.
        if group.should_isolate() {
            let layer = group.layer_bounding_box().to_rect().transform(place)?;
            self.charge(self.share(layer).unwrap_or(25.0))?;
        }
        group.filters().iter().try_for_each(|filter| self.filter(filter, place))?;
        for clip in std::iter::successors(group.clip_path(), |clip| clip.clip_path()) {
            self.charge(1.0)?;
            self.group(clip.root(), place.pre_concat(clip.transform()))?;
        }
        for mask in std::iter::successors(group.mask(), |mask| mask.mask()) {
            self.charge(2.0)?;
            self.group(mask.root(), place)?;
        }
        group.children().iter().try_for_each(|node| match node {
            Node::Group(inner) => self.group(inner, place),
            Node::Path(path) => self.path(path, place),
            Node::Image(_) | Node::Text(_) => None,
        })
    }

    fn path(&mut self, path: &Path, place: Transform) -> Option<()> {
        /// In sides of the drawing. tiny-skia's fixed-point numbers overflow far beyond this.
        const LARGEST: f32 = 20.0;
        let bounds = path.stroke_bounding_box().transform(place)?;
        let edges = [bounds.left(), bounds.top(), bounds.right(), bounds.bottom()];
        edges.iter().all(|it| it.abs() < LARGEST * self.width.max(self.height)).then_some(())?;
        let segments = path.data().len() as f32;
        self.charge(self.share(bounds).unwrap_or(1.0).min(1.0) * 0.2 + 0.01 + segments * 0.002)?;
        if let Some(dashes) = path.stroke().and_then(|stroke| stroke.dasharray()) {
            let steps = path.data().points().windows(2);
            let length: f32 = steps.map(|ends| ends[0].distance(ends[1])).sum();
            self.charge(0.01 * length * dashes.len() as f32 / dashes.iter().sum::<f32>())?;
        }
        let paints = [path.fill().map(|it| it.paint()), path.stroke().map(|it| it.paint())];
        for paint in paints.into_iter().flatten() {
            if let Paint::Pattern(pattern) = paint {
                let place = place.pre_concat(pattern.transform());
                let (across, down) = place.get_scale();
                let tile = [pattern.rect().width() * across, pattern.rect().height() * down];
                self.charge(self.share(Rect::from_xywh(0.0, 0.0, tile[0], tile[1])?)?)?;
                self.group(pattern.root(), Transform::from_scale(across, down))?;
            }
        }
        Some(())
    }

    fn filter(&mut self, filter: &Filter, place: Transform) -> Option<()> {
        let area = self.share(filter.rect().to_rect().transform(place)?)?;
        let (across, down) = place.get_scale();
        // A length of the filter's, in hundredths of the drawing's side.
        let percent = |length: f32| 100.0 * length * across.max(down) / self.width.min(self.height);
        let work = |kind: &Kind| match kind {
            Kind::Turbulence(noise) => {
                Some(4.0 * noise.num_octaves() as f32).filter(|it| *it <= 40.0)
            }
            Kind::Morphology(it) => {
                Some(percent(it.radius_x().get()) * percent(it.radius_y().get()) * 20.0)
            }
            Kind::ConvolveMatrix(it) => Some(it.matrix().data().len() as f32),
            Kind::GaussianBlur(it) => {
                (percent(it.std_dev_x().get().max(it.std_dev_y().get())) < 300.0).then_some(4.0)
            }
            Kind::DropShadow(it) => {
                (percent(it.std_dev_x().get().max(it.std_dev_y().get())) < 300.0).then_some(6.0)
            }
            Kind::Image(_) => None,
            _ => Some(2.0),
        };
        let work: Option<f32> = filter.primitives().iter().map(|it| work(it.kind())).sum();
        self.charge(area.max(0.02) * work?)
    }
}
