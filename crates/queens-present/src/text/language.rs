//! The languages, and which one a system's locale asks for.

use unic_langid::LanguageIdentifier;

named_enum! {
    /// A language that every message exists in.
    #[derive(Default)]
    Language:
    #[default] English = "en",
    /// Traditional Chinese, with Taiwan's terms.
    Traditional = "zh-TW",
    /// Simplified Chinese, with the mainland's terms.
    Simplified = "zh-CN",
}

impl Language {
    /// The first of the system's preferred languages that we have, or English.
    pub fn of_system() -> Self {
        let locales = match cfg!(all(unix, not(target_vendor = "apple"))) {
            true => posix_locales(|name| std::env::var(name).ok()),
            false => sys_locale::get_locales().collect(),
        };
        locales.iter().find_map(|locale| Self::of_locale(locale)).unwrap_or_default()
    }

    fn of_locale(locale: &str) -> Option<Self> {
        let locale: LanguageIdentifier = locale.split(['.', '@']).next()?.parse().ok()?;
        let script = locale.script.as_ref().map(|script| script.as_str());
        let region = locale.region.as_ref().map(|region| region.as_str());
        match (locale.language.as_str(), script, region) {
            ("en", ..) => Some(Self::English),
            ("zh", Some("Hant"), _) | ("zh", None, Some("TW" | "HK" | "MO")) => {
                Some(Self::Traditional)
            }
            ("zh", ..) => Some(Self::Simplified),
            _ => None,
        }
    }

    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Traditional => "繁體中文",
            Self::Simplified => "简体中文",
        }
    }

    pub(crate) fn messages(self) -> &'static str {
        macro_rules! with_the_problems {
            ($file:literal) => {
                concat!(
                    include_str!(asset!("locales/", $file)),
                    include_str!(concat!(env!("OUT_DIR"), "/", $file))
                )
            };
        }
        match self {
            Self::English => with_the_problems!("en.ftl"),
            Self::Traditional => with_the_problems!("zh-TW.ftl"),
            Self::Simplified => with_the_problems!("zh-CN.ftl"),
        }
    }
}

/// As gettext has it. sys-locale would go on to `LANG` when `LC_ALL` is a language that we lack.
fn posix_locales(variable: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let is_set = |name| variable(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(is_set);
    let is_c = matches!(locale.as_deref(), Some("C" | "POSIX"));
    let preferred = is_set("LANGUAGE").filter(|_| !is_c).unwrap_or_default();
    preferred.split(':').map(String::from).chain(locale).collect()
}

#[cfg(test)]
mod tests {
    use super::Language::{self, *};

    #[test]
    fn locales_choose_by_script_and_then_by_region() {
        for (locale, expected) in [
            ("en-GB", Some(English)),
            ("zh_TW.UTF-8", Some(Traditional)),
            ("zh-HK", Some(Traditional)),
            ("zh-Hant-CN", Some(Traditional)),
            ("zh-Hans-HK", Some(Simplified)),
            ("zh_SG", Some(Simplified)),
            ("zh", Some(Simplified)),
            ("de-DE", None),
            ("C", None),
            ("", None),
        ] {
            assert_eq!(Language::of_locale(locale), expected, "{locale}");
        }
    }
}
