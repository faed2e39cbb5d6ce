//! The two HTML pages, from the templates in `xtask/web`. Each is one file that needs no other.

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::GzEncoder};
use queens_present::{Fill, Language, Named, Words};
use std::{io::Write, path::Path};
use xshell::Shell;

/// The program comes in this many scripts, so that the progress bar moves while the page is read.
const PIECES: usize = 40;

/// The visualizer itself, from the folder with its modules.
pub fn program(sh: &Shell, built: &Path, licences: &str) -> Result<String> {
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen
        .input_path(built.join("queens-viz.wasm"))
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true);
    let mut output = bindgen.generate_output()?;
    let bindings = output.js().to_owned();
    ensure!(!bindings.contains("</script"), "the bindings cannot be put into a page");
    let packed = gzip(&output.wasm_mut().emit_wasm())?;
    let pieces = packed.chunks(packed.len().div_ceil(PIECES)).zip(1..).map(|(piece, number)| {
        let (text, length) = (as_text(piece), piece.len());
        format!("<script nonce=\"queens\">queensPage.receive(\"{text}\", {length}, {number} / {PIECES});</script>\n")
    });
    let pieces: String = pieces.collect();

    fill(&sh.read_file("xtask/web/page.html")?, |name| {
        Ok(match name {
            "icon" => embedded_png(sh, "assets/icons/queens.png")?,
            script if script.ends_with(".js") => sh.read_file(format!("xtask/web/{script}"))?,
            "counter" => {
                let packed = gzip(&sh.read_binary_file(built.join("examples/page_counter.wasm"))?)?;
                format!("{{ text: \"{}\", length: {} }}", as_text(&packed), packed.len())
            }
            "bindings" => bindings.clone(),
            "pieces" => pieces.clone(),
            "licences" => escape(licences),
            message => in_each_language("p", |words| escape(&words.get(message))),
        })
    })
}

pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(bytes)?;
    Ok(gzip.finish()?)
}

/// Z85, which is 6% shorter than base64, padded with zeros. `~` stands for its `<`, which could end
/// the script.
pub fn as_text(bytes: &[u8]) -> String {
    let mut padded = bytes.to_vec();
    padded.resize(bytes.len().next_multiple_of(4), 0);
    z85::encode(padded).replace('<', "~")
}

/// One picture with numbers on it, explained in each language, and then a student's first steps.
pub fn quick_start(sh: &Shell, program: &str) -> Result<String> {
    let column = |words: &Words| {
        let text = |id: &str| escape(&words.with(id, [("program", program.into())]));
        let list = |id: &str, count| {
            String::from_iter(
                (1..=count).map(|n| format!("<li>{}</li>", text(&format!("{id}-{n}")))),
            )
        };
        let (steps, hers) = (list("quick", 8), list("quick-student", 3));
        let [title, open, keys, student] =
            ["quick-title", "quick-open", "quick-keys", "quick-student"].map(text);
        format!(
            "<h2>{title}</h2><p>{open}</p><ol>{steps}</ol><p>{keys}</p><h3>{student}</h3><ol>{hers}</ol>"
        )
    };
    fill(&sh.read_file("xtask/web/quick-start.html")?, |name| match name {
        "picture" => embedded_png(sh, "docs/images/first-screen.png"),
        _ => Ok(in_each_language("section", column)),
    })
}

/// Replaces each `{{name}}`, in one pass so that nothing put in is read as a name.
fn fill(template: &str, value: impl Fn(&str) -> Result<String>) -> Result<String> {
    let mut parts = template.split("{{");
    let mut page = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (name, rest) = part.split_once("}}").context("a template has an unclosed name")?;
        page += &(value(name)? + rest);
    }
    Ok(page)
}

fn in_each_language(tag: &str, html: impl Fn(&Words) -> String) -> String {
    let element = |&it: &Language| {
        format!("<{tag} lang=\"{}\">{}</{tag}>", it.name(), html(&Words::new(it, Fill::Columns)))
    };
    Language::ALL.iter().map(element).collect()
}

fn embedded_png(sh: &Shell, path: &str) -> Result<String> {
    Ok(format!("data:image/png;base64,{}", BASE64_STANDARD.encode(sh.read_binary_file(path)?)))
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[test]
fn text_put_into_a_page_stays_text() {
    let page = fill("<p>{{a}}</p>", |_| Ok(escape("</template>{{a}}&"))).unwrap();
    assert_eq!(page, "<p>&lt;/template&gt;{{a}}&amp;</p>");
}
