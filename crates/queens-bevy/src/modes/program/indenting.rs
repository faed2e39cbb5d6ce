//! What Tab, Shift+Tab and Enter do in the program's editor, in a window and in a page.

pub const KEYS: [&str; 3] = ["Tab", "Shift+Tab", "Enter"];

/// A text as what comes before the selection, that itself, and what comes after it.
pub fn after_key(key: &str, [before, selected, after]: [&str; 3]) -> [String; 3] {
    let has_tabs = [before, selected, after].iter().any(|part| part.contains("\n\t"));
    let unit = if has_tabs { "\t" } else { "    " };
    let (above, start) = before.split_at(before.rfind('\n').map_or(0, |at| at + 1));
    let outdented = |line: &str| {
        let spaces = line.bytes().take(4).take_while(|byte| *byte == b' ').count();
        line.strip_prefix('\t').unwrap_or(&line[spaces..]).to_owned()
    };
    let indented =
        |line: &str| if line.trim().is_empty() { line.into() } else { format!("{unit}{line}") };
    match key {
        "Enter" => {
            let margin = &start[..start.len() - start.trim_start().len()];
            [format!("{before}\n{margin}"), String::new(), after.into()]
        }
        "Tab" if selected.is_empty() => [format!("{before}{unit}"), String::new(), after.into()],
        _ if selected.is_empty() && start.trim().is_empty() => {
            [above.into(), String::new(), outdented(&format!("{start}{after}"))]
        }
        _ if selected.is_empty() => {
            [above.to_owned() + &outdented(start), String::new(), after.into()]
        }
        _ => {
            let lines = format!("{start}{selected}");
            let lines = lines.split_inclusive('\n');
            let moved =
                lines.map(|line| if key == "Tab" { indented(line) } else { outdented(line) });
            [above.into(), moved.collect(), after.into()]
        }
    }
}

#[test]
fn selected_lines_are_moved_whole_and_no_text_is_lost() {
    for (key, text, expected) in [
        ("Tab", "a\nb|c\n\nd|e\nf", "a\n|    bc\n\n    d|e\nf"),
        ("Tab", "a\n\tb\n|c\n|d", "a\n\tb\n|\tc\n|d"),
        ("Tab", "皇||后", "皇    ||后"),
        ("Shift+Tab", "a\n  |  b\n  c\nd|", "a\n|b\nc\nd|"),
        ("Shift+Tab", "      a||b", "  a||b"),
        ("Shift+Tab", "a\n||    b", "a\n||b"),
        ("Enter", "a\n    b|c|d", "a\n    b\n    ||d"),
    ] {
        let parts = Vec::from_iter(text.split('|')).try_into().unwrap();
        assert_eq!(after_key(key, parts).join("|"), expected, "{key} in {text:?}");
    }
}
