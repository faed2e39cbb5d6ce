//! A view as text: `queens.html#size=8&algorithm=both&step=1858&panels=code,stack&lang=zh-TW`.
//! It is the page's address in a browser, and the desktop program takes the same text.

use crate::notice::Notice;
use crate::settings::{Settings, as_text};

/// What a link carries besides the step. Styles, speed and zoom stay the reader's own.
const SETTINGS: [&str; 7] = ["size", "algorithm", "panels", "overlays", "by-rows", "code", "lang"];
const LONGEST: usize = 8_192;

/// The part after the `#`.
pub fn fragment(settings: &Settings, step: u64) -> String {
    let fields = settings.fields();
    let mut pairs = SETTINGS.map(|name| format!("{name}={}", as_text(&fields[name]))).to_vec();
    pairs.insert(2, format!("step={step}"));
    pairs.join("&")
}

/// Applies a link to `settings` and returns its step. A damaged link changes nothing.
pub fn open(link: &str, settings: &mut Settings) -> Result<u64, Notice> {
    let damaged = |part: &str| Notice::warning("link-damaged").with("part", part);
    if link.len() > LONGEST {
        return Err(damaged(link));
    }
    // Mail and chat programs wrap links, put them in brackets and escape their ampersands.
    let link = link.replace(char::is_whitespace, "").replace("&amp;", "&");
    let link = link.trim_matches(['<', '>', '"', '\'']);
    let pairs = link.split_once('#').map_or(link, |(_, fragment)| fragment);

    let (mut opened, mut step) = (settings.clone(), 0);
    for (name, value) in form_urlencoded::parse(pairs.as_bytes()) {
        let is_read = match name.to_lowercase().as_str() {
            "step" => value.parse().map(|number| step = number).is_ok(),
            name => SETTINGS.contains(&name) && opened.set(name, &value).is_ok(),
        };
        if !is_read {
            return Err(damaged(&format!("{name}={value}")));
        }
    }
    *settings = opened;
    Ok(step)
}

#[cfg(test)]
mod tests {
    use super::*;
    use queens_present::Language;

    /// Links like this are in teachers' notes: later releases must open it whole.
    const LINK: &str = "size=6&algorithm=both&step=368&panels=code,stack,tree&overlays=heat\
                        &by-rows=true&code=rust&lang=zh-TW";

    fn reopened(link: &str) -> Result<String, &'static str> {
        let mut settings = Settings::new(Language::English);
        let step = open(link, &mut settings).map_err(|notice| {
            assert_eq!(settings, Settings::new(Language::English));
            notice.id
        })?;
        Ok(fragment(&settings, step))
    }

    #[test]
    fn a_link_opens_whole_however_it_was_passed_on() {
        for link in [
            LINK.into(),
            format!("#{LINK}"),
            format!(" <file:///E:/八皇后/queens.html#{LINK}>\r\n"),
            format!("https://example.org/queens.html?from=mail#{}", LINK.replace('&', "&amp;")),
            LINK.replace(',', "%2C").replace("&over", "&\n over"),
            LINK.to_uppercase(),
        ] {
            assert_eq!(reopened(&link).as_deref(), Ok(LINK), "{link}");
        }
    }

    #[test]
    fn a_damaged_link_changes_nothing() {
        let long = "size=8&".repeat(2_000);
        for link in ["size=6&step=-1", "size=33", "size=6&alg", "zoom=60", "lang=<b>", "%ff", &long]
        {
            assert_eq!(reopened(link), Err("link-damaged"), "{link}");
        }
    }

    #[test]
    fn whatever_opens_after_random_damage_is_a_good_link() {
        let mut random = fastrand::Rng::with_seed(4);
        let mut survivors = 0;
        for _ in 0..2_000 {
            let mut bytes = LINK.as_bytes()[..random.usize(1..=LINK.len())].to_vec();
            let place = random.usize(..bytes.len());
            bytes[place] = random.u8(..);
            if let Ok(link) = reopened(&String::from_utf8_lossy(&bytes)) {
                assert_eq!(reopened(&link).as_ref(), Ok(&link));
                survivors += 1;
            }
        }
        assert!(survivors > 0);
    }
}
