//! What the preprocessor makes of a file. Her part of that has no macros, so its syntax tree is the truth.

use std::path::Path;

pub struct Preprocessed<'a> {
    lines: Vec<&'a str>,
    /// Each line from one of her files: its place in `lines`, its file, and its number there.
    hers: Vec<(usize, &'a str, usize)>,
}

impl<'a> Preprocessed<'a> {
    pub fn new(text: &'a str) -> Self {
        let (lines, mut hers) = (Vec::from_iter(text.split('\n')), Vec::new());
        let (mut file, mut number) = ("<none>", 0);
        for (place, line) in lines.iter().enumerate() {
            // `# 12 "a.c" 2` says where the next line is from.
            let mark = line.strip_prefix("# ").and_then(|rest| {
                let (number, rest) = rest.split_once(" \"")?;
                Some((rest.rsplit_once('"')?.0, number.parse().ok()?))
            });
            if let Some(mark) = mark {
                (file, number) = mark;
                continue;
            }
            if !file.starts_with('<') && !Path::new(file).has_root() {
                hers.push((place, file, number));
            }
            number += 1;
        }
        Self { lines, hers }
    }

    pub fn her_text(&self) -> String {
        self.hers.iter().flat_map(|(place, ..)| [self.lines[*place], "\n"]).collect()
    }

    /// The number in that file of a line of [`Self::her_text`], if it is from there.
    pub fn line_in(&self, file: &str, line: usize) -> Option<usize> {
        let (_, from, number) = self.hers.get(line - 1)?;
        // clang writes what is not ASCII as escapes.
        let is_it = Path::new(from).file_name() == Path::new(file).file_name()
            || (from.contains('\\') && !file.is_ascii());
        is_it.then_some(*number)
    }

    /// With that in place of her text. What it has more goes at the end.
    pub fn with(&self, changed: &str) -> String {
        let (mut lines, mut changed) = (self.lines.clone(), changed.split('\n'));
        self.hers.iter().zip(&mut changed).for_each(|((place, ..), line)| lines[*place] = line);
        lines.extend(changed);
        lines.join("\n") + "\n"
    }
}
