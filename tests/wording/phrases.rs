//! Phrases: how they sound, and which are refused.

use logigrid::FaultKind;

use super::assert_reads;

pub(crate) const FAIR: &str = "title: The village fair
story: Four bakers brought a cake each.
Name: Amy, Bo, Cy, Di
Cake: apple cake, sponge, eclair, tart
Town: Ayr, Bath, Cork, Derry
Age: 20, 22, 24, 26
Stall: 1..4
phrase Name row: baker
phrase Name who: who
phrase Cake is: brought a {}
phrase Town noun: the baker from {}
phrase Town is: comes from {}
phrase Age noun: the {}-year-old
phrase Age is: is {} years old
phrase Age less: is younger than
phrase Age more: is older than
phrase Age more by: is {} older than
phrase Age unit: year
phrase Stall is: runs stall {}
phrase Stall just less: is just before
phrase Stall next to: works beside
phrase Stall apart: works {} from
phrase Stall unit: stall
";

#[test]
fn phrases_sound_like_the_story() {
    assert_reads(
        FAIR,
        "eclair is Amy => Amy brought an eclair.
        Ayr is not tart => The baker from Ayr did not bring a tart.
        Bo is not Bath => Bo does not come from Bath.
        sponge is Stall[2] => The baker who brought a sponge runs stall 2.
        Age(Amy) < Age(Cork) => Amy is younger than the baker from Cork.
        Age(Amy) + 2 = Age(Bo) => Bo is 2 years older than Amy.
        Age(Amy) - Age(Bo) >= 4 => Amy is at least 4 years older than Bo.
        Age(Amy) >= Age(Bath) => Amy is not younger than the baker from Bath.
        Age(Amy) < Age(Bo) < Age(Cy) => Bo is older than Amy and younger than Cy.
        Stall(Amy) = Stall(Bo) + 1 => Bo is just before Amy.
        gap(Stall, Amy, Age[20]) = 1 => Amy works beside the 20-year-old.
        not gap(Stall, Amy, Bo) = 1 => Amy does not work beside Bo.
        gap(Stall, Amy, Bo) = 2 => Amy works exactly 2 stalls from Bo.
        Amy is exactly one of (tart, Ayr) => Amy either brought a tart or comes from Ayr, but not both.
        Amy is one of (Ayr, Cork) => Amy comes from either Ayr or Cork.
        Amy is none of (tart, Ayr) => Amy neither brought a tart nor comes from Ayr.
        tart is none of (Amy, Ayr) => The baker who brought a tart is neither Amy nor the baker from Ayr.
        tart is exactly one of (Amy, Ayr) => The baker who brought a tart is either Amy or the baker from Ayr, but not both.
        match((Amy, Ayr), (tart, Age[22])) => Of Amy and the baker from Ayr, one brought a tart and the other is 22 years old.
        match((tart, Ayr), (Amy, Bo)) => Of Amy and Bo, one brought a tart and the other comes from Ayr.
        count(x: Age(x) > Age(Amy)) = 2 => Exactly two bakers are older than Amy.",
    );
}

#[test]
fn a_verb_with_no_known_denial_is_still_denied() {
    let frame = "Name: Amy, Bo\nSong: jazz, folk\nphrase Song is: often hums {}\n";
    assert_reads(frame, "Amy is not jazz => Amy is not one who often hums jazz.");
    let given = format!("{frame}phrase Song is not: seldom hums {{}}");
    assert_reads(&given, "Amy is not jazz => Amy seldom hums jazz.");
}

#[test]
fn faulty_phrases_are_refused_with_their_cure() {
    let cases = [
        ("phrase Pet nuon: the {} owner", FaultKind::UnknownName, "did you mean `noun`"),
        ("phrase Pets noun: the {} owner", FaultKind::UnknownName, "did you mean `Pet`"),
        ("phrase Pet is: owns a pet", FaultKind::Syntax, "`{}` exactly once"),
        ("phrase Age more: is {} older than", FaultKind::Syntax, "takes no `{}`"),
        ("phrase Pet more: is furrier than", FaultKind::Numbers, "`Pet (ordered)`"),
        ("phrase Pet is: has {}\nphrase Pet is: owns {}", FaultKind::Duplicate, "keep one"),
        ("phrase Pet row: owner\nphrase Age row: child", FaultKind::Duplicate, "keep one"),
        ("phrase Age more: beats\nphrase Size more: beats", FaultKind::Ambiguous, "reword one"),
        ("phrase Age is: is {}\nphrase Size is: is {}", FaultKind::Ambiguous, "reword one"),
    ];
    for (lines, kind, cure) in cases {
        let text = format!("Name: Amy, Bo\nPet: cat, dog\nAge: 7, 8\nSize: 8, 9\n{lines}");
        let error = logigrid::parse(&text).unwrap_err();
        let [fault] = error.faults() else { panic!("{error}") };
        assert!(fault.kind == kind && fault.message.contains(cure), "{lines}: {error}");
    }
}
