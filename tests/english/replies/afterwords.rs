//! What a reply says after its answer, in words that the marker need not know.

use super::{PETS, check};

#[test]
fn a_later_word_against_a_cell_hedges_it() {
    check(
        PETS,
        "67 GOOD¶¶On closer inspection the cat belongs with Kai.
        67 GOOD¶¶Nein, Kai hat die cat.
        67 GOOD¶¶Jun doesn't have the cat after all.
        33 Final answer:¶GOOD¶¶Make that Kai with the cat and Jun with the eel.
        33 GOOD¶¶Flip Jun and Kai.
        - GOOD¶¶I take that back.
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
        0 <answer>Jun</answer>¶¶Put me down for Kai.
        0 Answer: Jun¶¶On closer inspection the cat belongs with Kai.
        - Answer: Jun¶¶Forget all that.
        100 Answer: Kai¶¶Never mind. It's Jun.
        100 Answer: Jun¶¶The eel goes to Kai.
        100 Answer: Jun¶¶That clears Kai.
        100 Answer: Jun¶¶Start with Ivo. He has the dog.",
    );
    check(
        &format!("{PETS}ask:\n(A) Ivo is cat\n(B) Jun is cat\n(C) Kai is cat"),
        "0 Answer: B¶¶Make that (C).
        0 Answer: B¶¶Nah, A.
        100 Answer: B¶¶Eliminate C.",
    );
}
