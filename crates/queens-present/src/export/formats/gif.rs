//! Frames as a looping GIF. One palette serves them all, so that nothing shimmers, and each frame
//! holds only the pixels that change.

use crate::art::Pixmap;
use crate::export::drawing::failed;
use crate::text::Phrase;
use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use std::collections::HashMap;

/// The last entry of the palette stands for a pixel that is as it was.
const UNCHANGED: u8 = 255;

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    palette: Vec<[u8; 3]>,
    nearest: HashMap<[u8; 4], u8>,
    shown: Option<Pixmap>,
}

fn pixels(pixmap: &Pixmap) -> &[[u8; 4]] {
    pixmap.data().as_chunks().0
}

impl Animation {
    /// `specimens` have the colours that later frames add to the `first`.
    pub fn new(first: &Pixmap, specimens: impl Iterator<Item = Pixmap>) -> Result<Self, Phrase> {
        const SAMPLE: usize = 100_000;
        let stride = pixels(first).len().div_ceil(SAMPLE) | 1;
        let mut sample: Vec<[u8; 4]> = pixels(first).iter().step_by(stride).copied().collect();
        for specimen in specimens {
            let changed =
                pixels(&specimen).iter().zip(pixels(first)).filter(|(new, old)| new != old);
            sample.extend(changed.map(|(new, _)| new).step_by(stride.div_ceil(3)));
        }
        let learnt = NeuQuant::new(1, usize::from(UNCHANGED) - 1, sample.as_flattened());
        let mut palette = learnt.color_map_rgb().as_chunks::<3>().0.to_vec();
        // The background is kept exact, so that it matches the slide around it.
        let [red, green, blue, _] = pixels(first)[0];
        palette.push([red, green, blue]);

        let side = |length: u32| u16::try_from(length).map_err(failed);
        let table = [palette.as_flattened(), &[0; 3]].concat();
        let encoder = Encoder::new(Vec::new(), side(first.width())?, side(first.height())?, &table);
        let mut encoder = encoder.map_err(failed)?;
        encoder.set_repeat(Repeat::Infinite).map_err(failed)?;
        let maker = [super::signature::MAKER.as_bytes()];
        encoder.write_raw_extension(gif::Extension::Comment.into(), &maker).map_err(failed)?;
        Ok(Self { encoder, palette, nearest: HashMap::new(), shown: None })
    }

    pub fn add(&mut self, picture: Pixmap, seconds: f32) -> Result<(), Phrase> {
        let (width, new, shown) = (picture.width() as usize, pixels(&picture), self.shown.take());
        let old = shown.as_ref().map(pixels).unwrap_or_default();
        let is_changed = |at: usize| old.get(at) != Some(&new[at]);
        let places = (0..new.len()).filter(|at| is_changed(*at)).map(|at| [at % width, at / width]);
        let bounds = places
            .map(|[x, y]| [x, y, x, y])
            .reduce(|all, [x, y, ..]| [all[0].min(x), all[1], all[2].max(x), y]);
        let [left, top, right, bottom] = bounds.unwrap_or_default();
        let region = (top..=bottom).flat_map(|y| (left..=right).map(move |x| y * width + x));
        let indices = region.map(|at| if is_changed(at) { self.index(new[at]) } else { UNCHANGED });
        let frame = Frame {
            buffer: indices.collect::<Vec<u8>>().into(),
            left: left as u16,
            top: top as u16,
            width: (right + 1 - left) as u16,
            height: (bottom + 1 - top) as u16,
            delay: (seconds * 100.0).round() as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            ..Frame::default()
        };
        self.shown = Some(picture);
        self.encoder.write_frame(&frame).map_err(failed)
    }

    fn index(&mut self, pixel: [u8; 4]) -> u8 {
        let distance = |colour: &[u8; 3]| -> u32 {
            colour.iter().zip(pixel).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        *self.nearest.entry(pixel).or_insert_with(|| {
            let entries = self.palette.iter().zip(0..UNCHANGED);
            entries.min_by_key(|(colour, _)| distance(colour)).map_or(0, |(_, index)| index)
        })
    }

    pub fn finish(self) -> Result<Vec<u8>, Phrase> {
        self.encoder.into_inner().map_err(failed)
    }
}
