//! The language that a stored puzzle names.

use logigrid_core::{Fault, FaultKind, Language};

/// The language of this code, with its messages if they come with the library.
pub(crate) fn written_in(code: &str) -> Result<Language, Fault> {
    if !Language::is_code(code) {
        return Err(Fault::new(FaultKind::Syntax, "give the language by its code, such as `de`"));
    }
    #[cfg(feature = "languages")]
    if let Ok(language) = crate::language(code) {
        return Ok(language);
    }
    Ok(code.into())
}
