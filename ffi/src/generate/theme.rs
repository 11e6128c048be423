//! Themes of the caller's own.

use logigrid::Theme;

use super::logigrid_request;
use crate::language::logigrid_language;
use crate::prelude::*;

/// Titles, stories, categories and phrases for generated puzzles. It never changes.
pub struct logigrid_theme {
    inner: Theme,
}

exports!(
    /// Reads a theme from its text, and reports every fault in it.
    fn logigrid_theme_parse(text: &str, theme: Out<*mut logigrid_theme>) {
        give(logigrid_theme { inner: logigrid::parse_theme(text)? })
    }

    /// Reads a theme from a file.
    fn logigrid_theme_load(path: &str, theme: Out<*mut logigrid_theme>) {
        give(logigrid_theme { inner: logigrid::load_theme(path)? })
    }

    /// Frees a theme.
    fn logigrid_theme_free(theme: Box<logigrid_theme>);

    /// The kind of puzzle that a theme has words for. Free it with `logigrid_string_free`.
    fn logigrid_theme_kind(theme: &logigrid_theme, kind: Out<*mut c_char>) {
        give_text(theme.inner.kind().as_str())
    }

    /// The codes of a theme's languages, each on a line. Free it with `logigrid_string_free`.
    fn logigrid_theme_languages(theme: &logigrid_theme, codes: Out<*mut c_char>) {
        give_text(&theme.inner.languages().join("\n"))
    }

    /// Generates in a language, which may have been loaded from a file.
    fn logigrid_request_set_language(request: &mut logigrid_request, language: &logigrid_language) {
        request.inner.language = language.inner.clone();
    }

    /// Draws the words from a copy of your own theme, and takes its kind. Null takes it away.
    fn logigrid_request_set_theme(request: &mut logigrid_request, theme: Option<&logigrid_theme>) {
        request.inner.own_theme = theme.map(|it| it.inner.clone());
        request.inner.kind = theme.map_or(request.inner.kind, |it| it.inner.kind());
    }
);
