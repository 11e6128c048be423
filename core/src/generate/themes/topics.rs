//! The categories that suit the people of any story.

use super::Topic;

/// No two share an initial, so that a player can abbreviate them.
pub(super) const NAMES: Topic = Topic(
    "Name",
    "Ada, Boris, Clara, Dev, Elena, Felix, Greta, Hugo, Imani, Jonas, Keiko, Leon, Maya, Nikhil, \
     Olga, Pablo, Quentin, Rosa, Samir, Tessa, Umar, Vera, Wendell, Yara, Zeke",
    "",
);

pub(super) const AGE: Topic = Topic(
    "Age",
    "24, 27, 30, 33, 36, 39, 42, 45, 48, 51",
    "noun: the {}-year-old; is: is {} years old; is not: is not {} years old; \
     less: is younger than; more: is older than; less by: is {} younger than; \
     more by: is {} older than; apart: is {} older or younger than; unit: year; units: years",
);

pub(super) const COMMON: [Topic; 5] = [
    Topic(
        "Hometown",
        "Bergen, Cork, Dundee, Ghent, Lyon, Nairobi, Osaka, Porto, Quito, Turin",
        "noun: the ROW from {}; is: comes from {}; is not: does not come from {}; name: town",
    ),
    Topic(
        "Scarf",
        "amber, blue, crimson, green, grey, lilac, orange, pink, teal, white",
        "noun: the ROW in the {} scarf; is: wears the {} scarf; \
         is not: does not wear the {} scarf",
    ),
    Topic(
        "Instrument",
        "banjo, cello, clarinet, flute, guitar, harp, oboe, piano, trumpet, violin",
        "noun: the {} player; is: plays the {}; is not: does not play the {}",
    ),
    Topic(
        "Sport",
        "archery, baseball, cricket, fencing, golf, hockey, judo, rugby, squash, tennis",
        "noun: the {} fan; is: follows {}; is not: does not follow {}",
    ),
    Topic(
        "Language",
        "Arabic, Czech, Danish, Finnish, Greek, Hindi, Korean, Swahili, Turkish, Welsh",
        "noun: the {} speaker; is: speaks {}; is not: does not speak {}",
    ),
];
