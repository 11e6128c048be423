//! The size of a page, and the part of it that is printed on. Lengths are in CSS pixels.

use std::str::FromStr;

use crate::{Error, FaultKind, printable};

const INCH: f64 = 96.0;
pub(super) const MILLIMETRE: f64 = INCH / 25.4;
const NAMED: [(&str, &str); 3] = [("a4", "210x297mm"), ("a5", "148x210mm"), ("letter", "8.5x11in")];

/// Print shops ask for half an inch clear of the knife, and more in the binding.
pub(super) const MARGIN: f64 = INCH / 2.0;
pub(super) const INNER_MARGIN: f64 = INCH * 0.625;
/// The line of the page number, with the space above it.
pub(super) const FOOT: f64 = 24.0;

/// The size of a book's pages, as they are cut: `A4`, `A5`, `Letter`, or a width and a height such
/// as `6x9in` or `170x240mm`.
///
/// ```
/// use logigrid::pictures::PageSize;
///
/// assert_eq!("Letter".parse::<PageSize>()?, "8.5x11in".parse()?);
/// # Ok::<(), logigrid::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PageSize {
    pub(super) width: f64,
    pub(super) height: f64,
}

impl PageSize {
    /// It fits on both A4 and Letter.
    pub(super) const OFFICE: Self = Self { width: 210.0 * MILLIMETRE, height: 11.0 * INCH };

    pub(super) fn text_width(self) -> f64 {
        self.width - MARGIN - INNER_MARGIN
    }

    pub(super) fn text_height(self) -> f64 {
        self.height - 2.0 * MARGIN - FOOT
    }

    pub(super) fn is_wide(self) -> bool {
        self.width > 7.5 * INCH
    }

    /// 10.5 points on a wide page, and else 9.75.
    pub(super) fn font_size(self) -> f64 {
        if self.is_wide() { 14.0 } else { 13.0 }
    }
}

impl FromStr for PageSize {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let plain = text.to_lowercase().replace(char::is_whitespace, "");
        let plain = NAMED.iter().find(|it| it.0 == plain).map_or(&*plain, |it| it.1);
        let measured = |(name, unit): (&str, f64)| {
            let (width, height) = plain.strip_suffix(name)?.split_once(['x', '×'])?;
            let length = |it: &str| Some(it.parse::<f64>().ok()? * unit);
            let width = width.strip_suffix(name).unwrap_or(width);
            Some(Self { width: length(width)?, height: length(height)? })
        };
        let fits = |side: f64| (100.0 * MILLIMETRE..=1000.0 * MILLIMETRE).contains(&side);
        let cure = match [("in", INCH), ("mm", MILLIMETRE)].into_iter().find_map(measured) {
            Some(size) if fits(size.width) && fits(size.height) => return Ok(size),
            Some(_) => "give each side from 100 to 1000 mm, or from 4 to 39 in",
            None => {
                "give `A4`, `A5`, `Letter`, or a width and a height as in `6x9in` or `170x240mm`"
            }
        };
        let message = format!("`{}` is no page size; {cure}", printable(text));
        Err(Error::invalid(FaultKind::Argument, message))
    }
}
