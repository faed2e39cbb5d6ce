//! A view as text: `queens.html#size=8&algorithm=both&step=1858&panels=code,stack&lang=zh-TW`.
//! It is the page's address in a browser, and the desktop program takes the same text.

use crate::activities::Activity;
use crate::modes::{Mode, Modes};
use crate::notice::Notice;
use crate::opening::{Opening, Pairs};
use crate::session::Session;
use crate::settings::{Settings, as_text};
use queens_core::Content;
use queens_present::Named;
use queens_present::position::list_squares;

/// Twice the length of a link with something on every square.
const LONGEST: usize = 20_000;

/// The part after the `#`.
pub fn fragment(modes: &Modes, session: &Session, settings: &Settings) -> String {
    let fields = settings.fields();
    let setting = |name: &str| format!("{name}={}", as_text(&fields[name]));
    let mut pairs = match (modes.lesson(), session.activity()) {
        (Some(lesson), _) => vec![format!("scene={}", lesson.place + 1)],
        (_, Activity::Bug(hunt)) => {
            vec![setting("size"), format!("bug={}", hunt.bug.name()), setting("by-rows")]
        }
        _ => {
            let mut pairs = ["size", "algorithm", "panels", "overlays", "by-rows", "code"]
                .map(setting)
                .to_vec();
            if modes.mode() == Mode::Watch {
                pairs.insert(2, format!("step={}", session.destination()));
            }
            let as_seen = settings.fill().transpose(session.position());
            for (name, content) in [("place", Content::Queen), ("block", Content::Blocked)] {
                let squares = list_squares(&as_seen, content);
                pairs.extend((!squares.is_empty()).then(|| format!("{name}={squares}")));
            }
            pairs
        }
    };
    if modes.mode() != Mode::Watch {
        pairs.insert(0, format!("mode={}", modes.mode().name()));
    }
    pairs.push(setting("lang"));
    pairs.join("&")
}

/// A link's names and values, and the view that they make for someone with those settings.
pub fn read(link: &str, settings: &Settings) -> Result<(Pairs, Opening), Notice> {
    let damaged = |part: &str| Notice::warning("link-damaged").with("part", part);
    if link.len() > LONGEST {
        return Err(damaged(link));
    }
    // Mail and chat programs wrap links, put them in brackets and escape their ampersands.
    let link = link.replace(char::is_whitespace, "").replace("&amp;", "&");
    let link = link.trim_matches(['<', '>', '"', '\'']);
    let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment);
    let pairs = form_urlencoded::parse(fragment.as_bytes());
    let pairs: Pairs = pairs.map(|(name, value)| (name.to_lowercase(), value.into())).collect();
    match Opening::read(settings, &pairs) {
        Ok(opening) => Ok((pairs, opening)),
        Err((place, _)) => Err(damaged(&format!("{}={}", pairs[place].0, pairs[place].1))),
    }
}
