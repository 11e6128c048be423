//! Users' text, made safe to show.

/// The text on one line, with nothing in it that would steer a terminal, reorder its neighbours or
/// break XML.
pub fn printable(text: &str) -> String {
    let shown = text.chars().map(|letter| match letter {
        '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        _ if letter.is_control() => '\u{fffd}',
        _ => letter,
    });
    shown.collect()
}
