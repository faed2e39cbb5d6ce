//! Answers that were typed into a course platform's web form, which saves them as HTML.

use html5gum::{Token, Tokenizer};

const BLOCKS: [&str; 12] =
    ["p", "div", "li", "tr", "pre", "table", "h1", "h2", "h3", "h4", "h5", "h6"];

/// The text as a browser shows it. Any other text is left as it is.
pub fn as_text(page: String) -> String {
    let start = page.trim_start().strip_prefix('<');
    let has_tags = || ["</", "<br", "<BR"].iter().any(|it| page.contains(it));
    if !start.is_some_and(|it| {
        it.starts_with(|c: char| c.is_ascii_alphabetic() || c == '!') && has_tags()
    }) {
        return page;
    }
    let (mut text, mut keeps_lines, mut is_hidden, mut cells) = (String::new(), false, false, 0);
    let (mut title, mut is_title) = (String::new(), false);
    for token in Tokenizer::new(&page).flatten() {
        let (name, opens) = match &token {
            Token::StartTag(tag) => (&tag.name, true),
            Token::EndTag(tag) => (&tag.name, false),
            Token::String(part) if is_title => {
                title += &String::from_utf8_lossy(part);
                continue;
            }
            Token::String(part) if !is_hidden => {
                let part = String::from_utf8_lossy(part);
                let is_layout = part.contains('\n') && part.trim_ascii().is_empty();
                match keeps_lines {
                    true => text += &part,
                    false if is_layout && (cells > 0 || text.ends_with('\n')) => {}
                    false => {
                        text += &part.trim_start_matches(['\r', '\n']).replace(['\r', '\n'], " ")
                    }
                }
                continue;
            }
            _ => continue,
        };
        match &*String::from_utf8_lossy(name) {
            "br" => text.push('\n'),
            "title" => is_title = opens,
            "style" | "script" => is_hidden = opens,
            // Canvas puts the page's title above what the student has typed.
            "h1" if !opens && !title.is_empty() && text.trim() == title.trim() => text.clear(),
            "td" | "th" if opens => {
                text.extend((cells > 0).then_some('\t'));
                cells += 1;
            }
            "p" | "div" if cells > 0 => {}
            block if BLOCKS.contains(&block) => {
                (keeps_lines, cells) = (if block == "pre" { opens } else { keeps_lines }, 0);
                text.extend((!text.is_empty() && !text.ends_with('\n')).then_some('\n'));
            }
            _ => {}
        }
    }
    text.replace('\u{a0}', " ")
}

#[test]
fn a_page_reads_as_it_looks() {
    for (page, text) in [
        ("<p>2&nbsp;4<br>\n1 &amp; <b>3</b></p>\n<p>x</p>", "2 4\n1 & 3\nx\n"),
        ("<style>p {}</style><pre>a\n  b</pre>", "a\n  b\n"),
        (
            "<table><tr>\n<td></td>\n<td><p>Q</p></td></tr><tr><td>Q</td><td></td></tr></table>",
            "\tQ\nQ\t\n",
        ),
        ("<title>HW 3: A</title>\n<h1>HW 3: A</h1>\n<pre>x = 1</pre>", "x = 1\n"),
        ("<2 4 1 3>", "<2 4 1 3>"),
    ] {
        assert_eq!(as_text(page.into()), text);
    }
}
