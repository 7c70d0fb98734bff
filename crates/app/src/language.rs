//! The languages that everything is said in.

use rules::named_enum;

named_enum!(Language { English = "en", Chinese = "zh" });

impl Language {
    /// The language for a locale such as `zh-CN`.
    pub fn of_locale(locale: &str) -> Self {
        if locale.starts_with("zh") { Self::Chinese } else { Self::English }
    }
}
