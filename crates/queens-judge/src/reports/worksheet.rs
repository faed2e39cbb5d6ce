//! A sheet of grades from either platform, to be filled in and saved in the encoding that it came in.

use super::canvas::Gradebook;
use super::moodle_sheet::GradeSheet;
use crate::class::{Platform, Student};
use queens_present::{Decoder, Phrase, Words, encode_like};

enum Sheet {
    Moodle(GradeSheet),
    Canvas(Gradebook),
}

pub struct Worksheet {
    sheet: Sheet,
    /// Of Canvas's assignments, the place of the one to fill in.
    pub column: Option<usize>,
    /// It says that the encoding is a guess.
    pub doubt: Option<Phrase>,
    decoder: Decoder,
    encoding: &'static str,
    start: Vec<u8>,
}

pub struct FilledWorksheet {
    pub bytes: Vec<u8>,
    /// Who was not given a grade, and why.
    pub remarks: Vec<String>,
}

impl Worksheet {
    /// Bytes. Typed answers are in it too.
    pub const LARGEST: u64 = 64 << 20;

    /// With no platform, its headings tell.
    pub fn read(
        bytes: Vec<u8>,
        decoder: Decoder,
        platform: Option<Platform>,
    ) -> Result<Self, Phrase> {
        if bytes.len() as u64 > Self::LARGEST {
            return Err(Phrase::new("check-worksheet-large").with("most", Self::LARGEST >> 20));
        }
        let (start, file) = (bytes[..bytes.len().min(3)].to_vec(), decoder.decode(bytes)?);
        let sheet = match platform
            .map_or_else(|| Gradebook::is_one(&file.text), |platform| platform == Platform::Canvas)
        {
            true => Sheet::Canvas(Gradebook::read(file.text)?),
            false => Sheet::Moodle(GradeSheet::read(file.text)?),
        };
        Ok(Self { sheet, column: None, doubt: file.doubt, decoder, encoding: file.encoding, start })
    }

    /// Canvas's assignments. Moodle's sheet is of one alone.
    pub fn columns(&self) -> Vec<&str> {
        if let Sheet::Canvas(book) = &self.sheet { book.headings().collect() } else { Vec::new() }
    }

    /// The one that is `named`, or else has that title.
    pub fn choose_column(&mut self, named: Option<&str>, title: &str) -> Result<(), Phrase> {
        if let Sheet::Canvas(book) = &self.sheet {
            self.column = Some(book.choose(named, title)?);
        }
        Ok(())
    }

    pub fn fill(&self, class: &[Student], words: &Words) -> Result<FilledWorksheet, Phrase> {
        let filled = match &self.sheet {
            Sheet::Moodle(sheet) => sheet.fill(class, words),
            Sheet::Canvas(book) => {
                book.fill(self.column.map_or_else(|| book.choose(None, ""), Ok)?, class, words)
            }
        };
        Ok(FilledWorksheet {
            bytes: encode_like(&filled.text, self.encoding, &self.start),
            remarks: filled.remarks,
        })
    }

    /// Whether `old` is this sheet as we filled it in before, with nothing that a person has added.
    pub fn has_become(&self, old: &[u8], filled: &FilledWorksheet) -> bool {
        let text = |bytes: &[u8]| self.decoder.decode(bytes.into()).ok().map(|file| file.text);
        old == filled.bytes
            || matches!((&self.sheet, text(old), text(&filled.bytes)), (Sheet::Moodle(sheet), Some(old), Some(new)) if sheet.has_become(&old, &new))
    }
}
