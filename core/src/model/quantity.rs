//! Reading an item's name as a quantity: `-5`, `$5.50`, `1,000`, `25 liters`, `3rd`, `9:30am`.

use crate::base::{Decimal, Name};

/// A value and what it is counted in.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Quantity<'a> {
    pub(crate) value: Decimal,
    pub(crate) unit: Unit<'a>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unit<'a> {
    /// Minutes from midnight.
    Clock,
    /// What stands before and after the digits, without an ordinal's ending.
    Written { prefix: &'a str, suffix: &'a str },
}

impl Unit<'_> {
    /// Whether two units are one, letter case and plurals aside.
    pub(crate) fn agrees_with(self, other: Self) -> bool {
        match (self, other) {
            _ if self == other => true,
            (Self::Written { prefix: p, suffix: a }, Self::Written { prefix: q, suffix: b }) => {
                let (a, b) = (a.to_lowercase(), b.to_lowercase());
                let (a, b) = (a.split([' ', '-']), b.split([' ', '-']));
                p == q
                    && a.clone().count() == b.clone().count()
                    && a.zip(b).all(|(a, b)| a == b || is_plural(a, b) || is_plural(b, a))
            }
            _ => false,
        }
    }
}

fn is_plural(plural: &str, singular: &str) -> bool {
    const ENDINGS: [(&str, &str); 13] = [
        ("mice", "mouse"),
        ("geese", "goose"),
        ("s", ""),
        ("es", ""),
        ("ies", "y"),
        ("ves", "f"),
        ("ves", "fe"),
        ("feet", "foot"),
        ("teeth", "tooth"),
        ("men", "man"),
        ("people", "person"),
        ("children", "child"),
        ("pence", "penny"),
    ];
    let (plural, singular) = (plural.trim_end_matches('.'), singular.trim_end_matches('.'));
    // `ms` is not the plural of `m`.
    singular.chars().count() > 1
        && ENDINGS.iter().any(|(many, one)| {
            plural.strip_suffix(many).is_some_and(|stem| singular.strip_suffix(one) == Some(stem))
        })
}

/// A quick test that all quantities in digits pass, and most other names fail.
#[inline]
pub(crate) fn may_be_one(name: &Name) -> bool {
    let bytes = name.utf8();
    let before = bytes.iter().position(u8::is_ascii_digit).map(|start| &bytes[..start]);
    before.is_some_and(|before| !before.last().is_some_and(u8::is_ascii_alphabetic))
}

/// Whether the name would be a quantity with a point for its comma, and is none as it stands.
pub(crate) fn has_decimal_comma(name: &str) -> bool {
    name.contains(',')
        && read(name).is_none()
        && read(&name.replace('.', "").replace(',', ".")).is_some()
}

/// Whether the name's point could part thousands, as in `€1.200`.
pub(crate) fn may_group_by_point(name: &str) -> bool {
    name.split_once('.').is_some_and(|(before, after)| {
        let whole = &before[before.trim_end_matches(|it: char| it.is_ascii_digit()).len()..];
        (1..=3).contains(&whole.len())
            && !whole.starts_with('0')
            && after.bytes().take_while(u8::is_ascii_digit).count() == 3
    })
}

/// The quantity that the whole of `name` states, if it is one.
pub(crate) fn read(name: &str) -> Option<Quantity<'_>> {
    if let Ok(whole) = name.parse::<u32>() {
        return Some(Quantity {
            value: i64::from(whole).into(),
            unit: Unit::Written { prefix: "", suffix: "" },
        });
    }
    let Some(start) = name.bytes().position(|byte| byte.is_ascii_digit()) else {
        return named_time(name).map(clock);
    };
    if start == 0
        && let Some(minutes) = clock_time(name)
    {
        return Some(clock(minutes));
    }
    let start = start - usize::from(name[..start].ends_with('.'));
    let before = &name[..start];
    // `R$` is a currency; `a` in `a1` and `room` in `room 1` are words.
    if before.contains(char::is_alphabetic) && !before.trim_end().ends_with('$') {
        return None;
    }
    let negative = before.contains(['-', '−']);
    let prefix = before.trim_matches(['-', '−', '+', ' ']);
    let rest = &name[start..];
    let length = rest.bytes().take_while(|byte| matches!(byte, b'0'..=b'9' | b'.' | b',')).count();
    let (digits, after) = rest.split_at(rest[..length].trim_end_matches(['.', ',']).len());
    // `1/2` and `2024-01-05` are not their first number.
    if after.contains(|letter: char| letter.is_ascii_digit() || "½¼¾⅓⅔⅛⅜⅝⅞".contains(letter))
    {
        return None;
    }
    let value = grouped_decimal(digits)?;
    let unit = Unit::Written { prefix, suffix: without_ordinal(after).trim_matches([' ', '-']) };
    Some(Quantity { value: if negative { -value } else { value }, unit })
}

/// Digits, with commas only between groups of three.
fn grouped_decimal(digits: &str) -> Option<Decimal> {
    if !digits.contains(',') {
        return digits.parse().ok();
    }
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let mut groups = whole.split(',');
    let leads = groups
        .next()
        .is_some_and(|group| (1..=3).contains(&group.len()) && !group.starts_with('0'));
    let regular = leads && groups.all(|group| group.len() == 3) && !fraction.contains(',');
    regular.then(|| digits.replace(',', "").parse().ok())?
}

fn without_ordinal(suffix: &str) -> &str {
    match suffix.split_at_checked(2) {
        Some((ending, rest))
            if ["st", "nd", "rd", "th"].iter().any(|known| ending.eq_ignore_ascii_case(known))
                && !rest.starts_with(char::is_alphabetic) =>
        {
            rest
        }
        _ => suffix,
    }
}

fn clock(minutes: i64) -> Quantity<'static> {
    Quantity { value: minutes.into(), unit: Unit::Clock }
}

fn named_time(name: &str) -> Option<i64> {
    let times = [("noon", 720), ("midday", 720), ("midnight", 0)];
    times.iter().find(|(word, _)| name.eq_ignore_ascii_case(word)).map(|&(_, minutes)| minutes)
}

fn clock_time(name: &str) -> Option<i64> {
    let length = name.bytes().take_while(|byte| matches!(byte, b'0'..=b'9' | b':' | b'.')).count();
    let (digits, half) = (&name[..length], name[length..].trim_start());
    if half.is_empty() && !digits.contains(':') {
        return None;
    }
    let (hour, minute) = digits.split_once([':', '.']).unwrap_or((digits, "00"));
    let minutes =
        i64::from(minute.parse::<u8>().ok().filter(|&value| value < 60 && minute.len() == 2)?);
    let hour = i64::from(hour.parse::<u8>().ok()?);
    match half.to_ascii_lowercase().replace('.', "").as_str() {
        "" if hour * 60 + minutes <= 24 * 60 => Some(hour * 60 + minutes),
        "am" if (1..=12).contains(&hour) => Some(hour % 12 * 60 + minutes),
        "pm" if (1..=12).contains(&hour) => Some((hour % 12 + 12) * 60 + minutes),
        word if (hour, minutes) == (12, 0) => named_time(word),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::read;

    #[test]
    fn reads_values() {
        let cases = [
            ("-5", "-5"),
            ("$5.50", "5.5"),
            ("-$2", "-2"),
            ("$1,000", "1000"),
            ("25 liters", "25"),
            ("3rd", "3"),
            ("$.50", "0.5"),
            ("9:30am", "570"),
            ("12 noon", "720"),
            ("14:30", "870"),
            ("12am", "0"),
            ("1 P.M.", "780"),
        ];
        for (name, value) in cases {
            assert_eq!(read(name).unwrap().value.to_string(), value, "{name}");
        }
        for name in ["a1", "room 3", "1/2", "1,5", "2024-01-05", "1½", "tea", "25:99"] {
            assert_eq!(read(name), None, "{name}");
        }
    }

    #[test]
    fn a_plural_keeps_the_unit() {
        let agree = |a, b| read(a).unwrap().unit.agrees_with(read(b).unwrap().unit);
        assert!(agree("1 inch", "2 inches") && agree("1 foot", "3 feet") && agree("1st", "2nd"));
        assert!(agree("1 year old", "2 years old"));
        assert!(!agree("30 min", "1 hour") && !agree("$5", "5") && !agree("1 m", "2 ms"));
    }
}
