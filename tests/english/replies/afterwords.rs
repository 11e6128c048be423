//! What a reply says after its answer, in words that the marker need not know.

use super::{PETS, check};

#[test]
fn a_later_word_against_a_cell_hedges_it() {
    check(
        PETS,
        "67 GOOD¶¶On closer inspection the cat belongs with Kai.
        67 GOOD¶¶Nah, Kai takes the cat.
        67 GOOD¶¶Jun doesn't have the cat after all.
        33 Final answer:¶GOOD¶¶Make that Kai with the cat and Jun with the eel.
        33 GOOD¶¶Flip Jun and Kai.
        - GOOD¶¶I take that back.
        - GOOD¶¶Does this satisfy the other clues? No, it violates clue 2.
        - GOOD¶¶Does Kai really have the eel? I give up.
        - GOOD¶¶Hmm, no, it's the other way around.
        - GOOD¶¶Hmm, looking at it again, this doesn't satisfy clue 1.
        100 GOOD¶¶Move the cat to Kai. No, leave the cat with Jun.
        100 GOOD¶¶Kai doesn't have the cat.
        100 GOOD¶¶Kai lives next to the cat.
        100 GOOD¶¶Kai is afraid of the cat.
        100 GOOD¶¶It is tempting to hand the cat to Kai.
        100 GOOD¶¶Ivo and Jun have the dog and the cat.
        100 BAD¶¶Scratch that.¶¶GOOD",
    );
}

#[test]
fn a_later_answer_in_any_words_hedges_the_first() {
    check(
        &format!("{PETS}ask: Name(cat)"),
        "0 Answer: Jun¶¶Nah, Kai.
        0 Answer: Jun¶¶Oh dear. It's Kai.
        0 <answer>Jun</answer>¶¶Hold on, go with Kai.
        0 Answer: Jun¶¶On reflection, Kai fits better.
        0 Answer: Jun¶¶On closer inspection the cat belongs with Kai.
        - Answer: Jun¶¶Forget all that.
        - Answer: Jun¶¶Is there another way? I give up.
        - Answer: Jun¶¶Did I get everything right? No.
        - Answer: Jun¶¶Something feels off here to me. I take that back.
        0 Answer: Jun¶¶Edit: Kai
        0 Answer: Jun¶¶Wait, I made a mistake: Kai.
        100 Answer: Kai¶¶Scratch that. It's Jun.
        100 Answer: Kai¶¶I meant Jun.
        100 Answer: Jun¶¶The eel goes to Kai.
        100 Answer: Jun¶¶That clears Kai.
        100 Answer: Jun¶¶Actually, I had Kai with the cat at first.
        100 Answer: Jun¶¶Start with Ivo. He has the dog.",
    );
    check(
        &format!("{PETS}ask:\n(A) Ivo is cat\n(B) Jun is cat\n(C) Kai is cat"),
        "0 Answer: B¶¶Make that (C).
        0 Answer: B¶¶Nah, A.
        100 Answer: B¶¶Eliminate C.",
    );
}

#[test]
fn an_explanation_or_a_check_leaves_the_answer() {
    for remark in [
        "That rules out the eel for Jun.",
        "Actually, this eliminates Kai as the cat owner.",
        "Jun != eel",
        "To check uniqueness, try Kai with the cat. Then Jun has the eel. Contradiction.",
        "Wait, could Kai have the cat? Then Jun has the eel. That contradicts clue 2.",
        "I misread clue 2 at first. My mistake. The answer above is correct.",
        "Earlier I mixed up Jun and Kai, but the answer above is right.",
        "Who has the eel? It's Kai.",
        "What about Kai? Giving him the cat means Jun gets the eel. This violates clue 2.",
        "Could Jun have the eel? No, that violates clue 2.",
        "You might be tempted to give Kai the cat. That's a mistake.",
        "Hmm, let me consider the other case. Kai has the cat.  Then Jun has the eel, which clue 2 rules out.",
        "Sorry for the earlier confusion. My previous answer had Kai with the cat.",
        "Oh, I initially had Kai with the cat, but clue 2 fixed that.",
        "Wait, let me check the alternative: Kai has the cat. Clue 2 forbids this.",
        "Could Kai have the cat instead? No, that doesn't work.",
        "Apologies for the earlier mistake, where I put Kai with the cat.",
        "And the eel? Oh, that's Kai.",
        "Wait, could Kai have the cat? No, that is impossible.",
        "Is it possible that Kai has the cat? No, that violates clue 2.",
        "Is any other option correct? No.",
        "Is anything else correct? No.",
        "A common mistake is to give Kai the cat.",
    ] {
        check(PETS, &format!("100 GOOD¶¶{remark}"));
        check(&format!("{PETS}ask: Name(cat)"), &format!("100 <answer>Jun</answer>¶¶{remark}"));
    }
    check(
        &format!("{PETS}ask: Name(cat)"),
        "100 Answer: Jun¶¶Kai ≠ cat
        100 Answer: Jun¶¶Kai has no cat.
        0 Answer: Jun¶¶Jun has no cat.
        0 Answer: Jun¶¶Correction: Kai, not Ivo.
        0 Answer: Jun¶¶Actually it's not Ivo, it's Kai.
        0 Answer: next to Jun
        0 Answer: Jun¶¶Wait, who has the eel? Final answer: Kai
        100 Although Kai is tempting, Jun has the cat.
        100 Who has the dog? Answer: Ivo.¶By elimination, Jun has the cat.
        100 Answer: Jun¶¶Who can own the dog? Not Jun. So Ivo.",
    );
    check(
        &format!("{PETS}ask:\n(A) Ivo is cat\n(B) Jun is cat\n(C) Kai is cat"),
        "100 Answer: B¶¶This eliminates A, C.
        100 Answer: B¶¶- (A) Ivo has the cat. ✗ He has the dog.¶- (B) Jun has the cat. ✓¶- (C) Kai has the cat. ✗",
    );
    check(
        &format!("{PETS}ask: Name(cat)\nask: Name(dog)"),
        "100 1. Jun¶2. Ivo¶¶Explanation:¶1. Kai has the eel.¶2. Jun has the cat.
        100 1. Ivo has the dog.¶2. Jun has the cat.¶¶Based on this reasoning:¶1. Jun¶2. Ivo
        50 1. Jun¶2. Ivo¶¶After double-checking:¶1. Kai¶2. Ivo
        0 1. Kai¶2. Jun¶¶Explanation:¶1. Jun has the cat.¶2. Ivo has the dog.",
    );
}

#[test]
fn talk_of_the_solving_fills_no_cell() {
    check(&format!("{PETS}ask: Jun is cat"), "100 Answer: Yes¶¶Any conflict with the clues? No.");
    check(
        "Name: Al, Bo\nKind (repeats): knight, knave\n1. Al is knight\n2. Bo is knave",
        "100 Al is a knight. Bo is a knave.¶¶Bo calls Al a knave, which is a lie.
        100 Al is a knight (he tells the truth about Bo).¶Bo is a knave who lied about him.
        100 Al is telling the truth about Bo, so Al is a knight and Bo is a knave.
        100 Al is a knight who tells the truth about Bo and Bo is a knave.
        100 Al is a knight and tells the truth about Bo, who is a knave.
        100 Al tells the truth about Bo, meaning Al is a knight and Bo is a knave.
        100 Al is a knight. Bo is a knave.¶¶Bo's claim that Al is a knave is a lie.",
    );
    check(
        "House: 1..3\nName: Al, Bo, Cy\n1. Al is House[1]\n2. Bo is House[2]",
        "100 Al is in the first house, Bo is in the middle house and Cy is in the last house.
        100 Answer: Al, Bo, Cy¶¶Let me know if you have any questions!
        100 | House | Name |¶|-|-|¶| 🥇 1 | Al |¶| 🥈 2 | Bo |¶| 🥉 3 | Cy |
        100 Answer:¶House 1: Al¶House 2: Bo¶House 3: Cy¶¶First we place Cy.",
    );
}

#[test]
fn a_ranking_may_follow_the_answer_and_a_doer_stand_for_its_verb() {
    check(
        "Name: Al, Bo, Cy\nPlace: 1..3\n1. Al is Place[1]\nask: Name(Place[1]) | Who won?",
        "100 Answer: Al¶¶1. Al¶2. Bo¶3. Cy
        0 Answer: Bo¶¶1. Al¶2. Bo¶3. Cy
        100 The winner is Al.
        100 1. Al
        100 Answer:¶1. Al
        100 The answer is Bo. Wait, no. The winner is Al.",
    );
    check(
        PETS,
        "100 BAD¶¶Wait, Ivo can't have the cat. Swap Ivo and Jun: Ivo has the dog and Jun has the cat.",
    );
}
