//! Writes a subject in a format.

use super::drawing::Drawing;
use super::formats::{self, gif::Animation, png::Raster};
use super::options::{Format, Options, WIDTHS};
use super::studio::Studio;
use super::subject::Subject;
use crate::text::{Named, Phrase, grouped};

/// In one PNG, and in all the frames of a GIF together.
const MOST_PIXELS: [u64; 2] = [100_000_000, 2_000_000_000];

/// A file in the making. It is made a page or a frame at a time, so that a browser, which has no
/// threads, can go on drawing its window meanwhile.
pub struct Export {
    studio: Studio,
    subject: Subject,
    options: Options,
    pages: Vec<Drawing>,
    animation: Option<Animation>,
    raster: Option<Raster>,
    done: usize,
}

impl Export {
    /// Refuses a format that cannot hold the subject.
    pub fn new(studio: Studio, subject: Subject, options: Options) -> Result<Self, Phrase> {
        let formats = subject.formats();
        if !formats.contains(&options.format) {
            let names: Vec<String> = formats.iter().map(|it| format!(".{}", it.name())).collect();
            return Err(Phrase::new("export-format").with("formats", names.join(", ")));
        }
        let (pages, animation, raster, done) = Default::default();
        Ok(Self { studio, subject, options, pages, animation, raster, done })
    }

    /// The pages or frames that are made, and all that there will be.
    pub fn progress(&self) -> [usize; 2] {
        [self.done, self.subject.page_count(self.options.format)]
    }

    /// Makes one more page, frame or part of a large picture, and returns the file if that was the last.
    pub fn work(&mut self) -> Result<Option<Vec<u8>>, Phrase> {
        let (studio, format, [done, count]) = (&self.studio, self.options.format, self.progress());
        if let Some(graph) =
            (format == Format::Dot).then(|| self.subject.graph(&studio.words)).flatten()
        {
            return Ok(Some(graph.into()));
        }
        if let Some(raster) = &mut self.raster {
            return raster.work(studio).inspect(|file| self.done = file.iter().len());
        }
        let page = self.subject.page(studio, format, done)?;
        self.done += 1;
        let is_last = self.done == count;
        match format {
            Format::Svg | Format::Dot => Ok(Some(formats::svg::write(studio, &page)?.into())),
            Format::Png => {
                let scale = self.scale(&page)?;
                (self.raster, self.done) = (Some(Raster::new(page, scale)), 0);
                self.work()
            }
            Format::Pdf => {
                self.pages.push(page);
                is_last.then(|| formats::pdf::write(studio, &self.pages)).transpose()
            }
            Format::Gif => {
                let scale = self.scale(&page)?;
                let draw = |page: &Drawing| formats::png::rasterise(studio, page, scale);
                let frame = draw(&page);
                let mut animation = match self.animation.take() {
                    Some(animation) => animation,
                    None => {
                        Animation::new(&frame, self.subject.specimens(studio).iter().map(draw))?
                    }
                };
                // The last frame stays long enough to be read before the loop begins again.
                let seconds = 1.0 / self.options.speed + if is_last { 2.5 } else { 0.0 };
                animation.add(frame, seconds)?;
                if is_last {
                    return animation.finish().map(Some);
                }
                self.animation = Some(animation);
                Ok(None)
            }
        }
    }

    /// Makes the whole file, telling `watch` the progress after each page or frame.
    pub fn finish(mut self, mut watch: impl FnMut([usize; 2])) -> Result<Vec<u8>, Phrase> {
        loop {
            if let Some(file) = self.work()? {
                return Ok(file);
            }
            watch(self.progress());
        }
    }

    /// Pixels to one unit of the drawing.
    fn scale(&self, page: &Drawing) -> Result<f32, Phrase> {
        let usual = if self.options.format == Format::Gif { 1.0 } else { 2.0 };
        let most = (1e9 / self.progress()[1] as f32).min(64e6);
        let roomiest =
            (*WIDTHS.end() as f32 / page.width).min((most / page.width / page.height).sqrt());
        let scale = self.options.width.map_or(roomiest.min(usual), |it| it as f32 / page.width);
        let pixels = (page.width * scale) as u64 * (page.height * scale) as u64;
        let totals = [pixels, pixels * self.progress()[1] as u64];
        match totals.into_iter().zip(MOST_PIXELS).find(|(total, most)| total > most) {
            Some((_, most)) => Err(Phrase::new("export-pixels").with("most", grouped(most))),
            None => Ok(scale),
        }
    }
}
