//! A view as text: `queens.html#size=8&algorithm=both&step=1858&panels=code,stack&lang=zh-TW`.
//! It is the page's address in a browser, and the desktop program takes the same text.

use super::notice::Notice;
use queens_present::Named;
use queens_present::art::fonts::is_invisible;
use queens_present::view::{Key, Refusal, ViewSpec, as_text, bug_number};

/// More than a link with every edge of the largest graph.
const LONGEST: usize = 1 << 20;

/// The part after the `#`, with those keys of the view.
pub fn write(view: &ViewSpec, keys: &[Key]) -> String {
    let keys = Key::ALL.iter().filter(|key| keys.contains(key) && !view.get(**key).is_null());
    Vec::from_iter(keys.map(|key| part(view, *key))).join("&")
}

fn part(view: &ViewSpec, key: Key) -> String {
    let numbered = view.bug.filter(|_| key == Key::Bug).map(|bug| bug_number(bug).into());
    let text = as_text(&numbered.unwrap_or(view.get(key)));
    // Only an instance is text of the user's own. Its slashes and colons are safe, and are left to be read.
    let escaped = || {
        String::from_iter(form_urlencoded::byte_serialize(text.as_bytes()))
            .replace("%2F", "/")
            .replace("%3A", ":")
    };
    format!("{}={}", key.name(), if key == Key::Instance { escaped() } else { text })
}

/// `check` is asked whether the view makes sense as a whole.
pub fn read(
    link: &str,
    check: impl FnOnce(&ViewSpec) -> Result<(), Refusal>,
) -> Result<ViewSpec, Notice> {
    let damaged = |part: &str| Notice::warning("link-damaged").with("part", part);
    if link.len() > LONGEST {
        return Err(damaged(link));
    }
    // Mail and chat programs wrap links, escape parts of them, and leave punctuation around them.
    let link = link
        .replace(|c: char| c.is_whitespace() || is_invisible(c), "")
        .replace("&amp;", "&")
        .replace("%23", "#");
    let fragment = link.rsplit('#').next().unwrap_or_default();
    let fragment = fragment.trim_matches(|c: char| !c.is_alphanumeric() && !"=%".contains(c));
    let (mut view, mut has_ours) = (ViewSpec::default(), false);
    // A tracker's parameters may be put on the end as if they began a query.
    for part in fragment.split(['&', '?']) {
        let Some((name, value)) = form_urlencoded::parse(part.as_bytes()).next() else { continue };
        match Key::shareable(&name) {
            Some(key) if view.set(key, &value).is_ok() => has_ours = true,
            None if part.contains('=') => {}
            _ => return Err(damaged(&format!("{name}={value}"))),
        }
    }
    if !has_ours {
        return Err(Notice::warning("link-empty"));
    }
    check(&view).map_err(|(key, _)| damaged(&part(&view, key)))?;
    Ok(view)
}
