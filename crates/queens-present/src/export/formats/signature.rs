//! What shows that a picture is one of ours, so that it may be replaced.

use crate::export::drawing::failed;
use crate::text::Phrase;
use resvg::tiny_skia::Pixmap;

pub const MAKER: &str = "Queens";
const PNG_TEXT: &[u8] = b"tEXtSoftware\0Queens";
/// The length of a PNG file's first bytes and its header.
const PNG_HEAD: usize = 33;

/// As a PNG file that names its maker.
pub fn signed_png(pixmap: &Pixmap) -> Result<Vec<u8>, Phrase> {
    let mut file = pixmap.encode_png().map_err(failed)?;
    let [length, sum] =
        [PNG_TEXT.len() as u32 - 4, crc32fast::hash(PNG_TEXT)].map(u32::to_be_bytes);
    file.splice(PNG_HEAD..PNG_HEAD, [&length, PNG_TEXT, &sum].concat());
    Ok(file)
}

/// Whether we have written that file, in the format whose name ends in `ending`.
pub fn is_our_picture(ending: &str, file: &[u8]) -> bool {
    let text = String::from_utf8_lossy(file);
    let (start, part) = match &*ending.to_lowercase() {
        "png" => return file.get(PNG_HEAD + 4..).is_some_and(|rest| rest.starts_with(PNG_TEXT)),
        // The comment's first bytes say what it is, and its length.
        "gif" => ("GIF89a", "!\u{fffd}\x06Queens\0"),
        "pdf" => ("%PDF", "CreatorTool>Queens</"),
        "svg" => ("<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=", "</title>\n<defs>\n"),
        "tex" => ("\\RequirePackage{fix-cm}\n", "\n% To use a picture in another document"),
        "dot" => ("digraph search {\n", "class=\"root\"];\n"),
        _ => return false,
    };
    text.starts_with(start) && text.contains(part)
}
