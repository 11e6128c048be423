//! Themes for the generator, from text and from files.

use logigrid_core::Theme;

use crate::input::{ReadError, normalize, written_in};

/// Reads a theme, and reports every fault in it at once.
///
/// ```
/// use logigrid::{Limits, Request, generate, parse_theme};
///
/// let theme = parse_theme(
///     "logigrid-theme 1
///      story: The vet saw {count} pets today.
///      category Pet: cat, dog, ferret, gecko, parrot",
/// )?;
/// let record = generate(&Request::default().size(2, 3).own_theme(theme), 0, &Limits::new())?;
/// assert!(record.to_english().starts_with("The vet saw three pets today."));
/// # Ok::<(), logigrid::Error>(())
/// ```
pub fn parse_theme(text: &str) -> Result<Theme, ReadError> {
    let text = normalize(text)?;
    Theme::from_clean_text(&text, |code| written_in(code).unwrap_or_else(|_| code.into()))
        .map_err(|error| ReadError::in_text(error, &text))
}

/// Reads a theme from a file.
#[cfg(feature = "files")]
pub fn load_theme(path: impl AsRef<std::path::Path>) -> Result<Theme, ReadError> {
    parse_theme(&crate::read_file(&path)?).map_err(|error| error.in_file(path))
}
