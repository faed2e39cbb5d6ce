//! A teacher's own styles.

use queens_present::art::Styles;
use queens_present::{Fill, Language, Phrase, Words};
use std::fs;

fn svg(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{body}</svg>"#)
}

fn english(fault: &Phrase) -> String {
    fault.text(&Words::new(Language::English, Fill::Columns))
}

fn red() -> String {
    svg(r#"<title>紅</title><rect width="10" height="10" fill="red"/>"#)
}

/// Adds a piece set whose queen is `queen`, and returns her top left pixel or the fault's message.
fn add(name: &str, queen: Option<&[u8]>) -> Result<[u8; 4], &'static str> {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join(name);
    fs::create_dir(&folder).unwrap();
    for file in ["trial.svg", "CLASH.SVG"] {
        fs::write(folder.join(file), red()).unwrap();
    }
    queen.inspect(|queen| fs::write(folder.join("Queen.svg"), queen).unwrap());
    let mut styles = Styles::built_in();
    let result = styles.add_folder(&folder).map_err(|fault| {
        assert!(english(&fault).contains(folder.to_str().unwrap()), "{fault:?}");
        fault.id
    });
    assert_eq!(styles.piece_sets().len(), if result.is_ok() && name != "ink" { 6 } else { 5 });
    result.map(|()| styles.piece_set(name).queen.icon(8).data()[..4].try_into().unwrap())
}

#[test]
fn a_set_is_read_in_any_case_and_encoding_and_can_replace_one_of_ours() {
    let utf16: Vec<u8> =
        format!("\u{feff}{}", red()).encode_utf16().flat_map(u16::to_be_bytes).collect();
    let big5 = encoding_rs::BIG5.encode(&red()).0.into_owned();
    let declared = format!("\u{feff}\r\n<?xml version=\"1.0\"?>\r\n{}", red());
    for queen in [red().into_bytes(), utf16, big5, declared.into_bytes()] {
        assert_eq!(add("我的 棋子", Some(&queen)), Ok([255, 0, 0, 255]));
    }
    assert_eq!(add("ink", Some(red().as_bytes())), Ok([255, 0, 0, 255]));
}

#[test]
fn a_broken_set_is_skipped_with_its_reason() {
    assert_eq!(add("mine", None), Err("style-missing"));
    for (queen, message) in [
        ("<svg".into(), "style-unreadable"),
        (svg(""), "style-empty"),
        (svg("<text>Q</text>"), "style-not-shapes"),
        (svg(r#"<image href="trial.svg" width="9" height="9"/>"#), "style-not-shapes"),
        (svg(&"<g>".repeat(50_000)), "style-too-large"),
        (" ".repeat(3 << 20), "style-too-large"),
    ] {
        assert_eq!(add("mine", Some(queen.as_bytes())), Err(message));
    }
}

#[test]
fn a_drawing_cannot_pull_in_another_file() {
    let other = tempfile::Builder::new().suffix(".svg").tempfile().unwrap();
    fs::write(&other, red()).unwrap();
    let path = other.path().display();
    let image = format!(
        r#"<s:image xmlns:s="http://www.w3.org/2000/svg" href="{path}" width="10" height="10"/>"#
    );
    assert_eq!(add("mine", Some(svg(&image).as_bytes())), Err("style-not-shapes"));
    let reference = format!(r#"<use href="{path}#a"/>"#);
    assert_eq!(add("mine", Some(svg(&reference).as_bytes())), Err("style-empty"));
    let entity = format!(r#"<!DOCTYPE svg [<!ENTITY e SYSTEM "{path}">]>{}"#, svg("&e;"));
    assert_eq!(add("mine", Some(entity.as_bytes())), Err("style-unreadable"));
}

#[test]
fn a_board_needs_only_its_two_squares() {
    let folder = tempfile::tempdir().unwrap();
    let mut styles = Styles::built_in();
    styles.add_folder(folder.path()).unwrap();
    assert_eq!(styles.boards().len(), 5);
    for file in ["light.svg", "dark.svg"] {
        fs::write(folder.path().join(file), red()).unwrap();
    }
    styles.add_folder(folder.path()).unwrap();
    let picture = styles.boards()[5].picture(queens_core::Size::default(), 10, 4);
    assert_eq!(picture.pixel(40, 40).map(|pixel| (pixel.red(), pixel.green())), Some((255, 0)));

    fs::write(folder.path().join("palette.json"), r#"{"text": "blue"}"#).unwrap();
    assert!(english(&styles.add_folder(folder.path()).unwrap_err()).contains("#rrggbb"));
}

#[test]
fn words_that_only_look_like_text_are_no_fault() {
    for extra in [
        "<text x='1'><tspan> </tspan></text>",
        "<!-- <text>Q</text> -->",
        "<desc>a <![CDATA[<image >]]></desc>",
    ] {
        let queen = red().replace("</svg>", &format!("{extra}</svg>"));
        assert_eq!(add("mine", Some(queen.as_bytes())), Ok([255, 0, 0, 255]), "{extra}");
    }
}

#[test]
fn a_drawing_that_would_crash_or_hang_is_refused_before_it_is_drawn() {
    let filtered = |region: &str, primitive: &str| {
        format!(
            "<filter id='f' {region}>{primitive}</filter><circle r='4' cx='5' cy='5' filter='url(#f)'/>"
        )
    };
    for body in [
        filtered("x='-50' y='-50' width='100' height='100'", "<feComposite in2='SourceAlpha' operator='arithmetic' k2='1'/>"),
        filtered("", "<feTurbulence baseFrequency='1' numOctaves='900000'/>"),
        filtered("", "<feMorphology radius='9000'/>"),
        filtered("", &"<feGaussianBlur stdDeviation='1'/>".repeat(5_000)),
        "<pattern id='p' width='9e4' height='9e4' patternUnits='userSpaceOnUse'><circle r='1'/></pattern><circle r='9' fill='url(#p)'/>".into(),
        "<path d='M0 0L9 9' stroke='red' stroke-dasharray='0.00002'/>".into(),
    ] {
        assert_eq!(add("mine", Some(svg(&body).as_bytes())), Err("style-too-costly"), "{body:.200}");
    }
}
