//! Answers to questions.

use super::{PETS, check};

#[test]
fn a_question_is_answered_once() {
    check(
        &format!("{PETS}ask: Name(cat)  | Who has the cat?"),
        r#"100 Answer: Jun
        100 Jun
        100 \boxed{Jun}
        100 The answer is $\boxed{\text{Jun}}$.
        100 **Final Answer**¶¶**Jun**
        100 <answer> jun </answer>
        100 <answer>The answer is Jun.</answer>
        100 {"reasoning": "Not Ivo or Kai.", "answer": "Jun"}
        100 Ivo has the dog, so Jun has the cat.
        100 GOOD
        100 The answer is Jun, not Ivo.
        100 The answer is Jun because Ivo has the dog. Kai has the eel.
        100 Answer: Jun¶¶Let me check the answer: Ivo has the dog, as clue 1 says.
        100 Answer: Ivo has the dog, Jun has the cat and Kai has the eel.
        100 Answer: Ivo¶¶Wait, clue 1 rules that out.¶¶Answer: Jun
        100 The answer is Ivo. Actually, no, it's Jun.
        100 If Ivo had the eel, the answer would be Kai. But he has not.¶¶It is Jun.
        100 I think the answer is Jun.
        100 Based on the clues the answer is Jun
        100 The answer is not Ivo, it is Jun.
        100 The answer is not Ivo. The answer is Jun.
        0 Answer: anyone but Jun
        - Answer: Jun¶¶No, that is wrong.
        0 GOOD¶¶Answer: Kai
        0 Answer: Jun¶¶Correction: Kai
        0 Answer: Jun has the dog.
        0 Answer: Jun or Kai
        0 Answer: Ivo, Jun, Kai
        0 Answer: Jun/Kai
        0 Answer: probably Jun
        0 Answer: not Jun
        0 Answer: Jun (or maybe Kai)
        0 Answer: Jun. Or Kai.
        0 Answer: Ivo¶Answer: Kai¶Answer: Jun
        0 Answer:¶- Jun¶- Kai
        0 Ivo¶Kai¶Jun
        0 \boxed{Ivo} \boxed{Jun}
        0 \boxed{Jun} or Kai
        0 <answer>Kai</answer> <answer>Jun</answer>
        0 {"answer": ["Jun", "Kai"]}
        0 Answer: unknown
        - <think>Answer: Jun</think>
        - Answer: Zed
        - Who has the cat? Ivo, Jun and Kai all like pets."#,
    );
}

#[test]
fn every_sort_of_question_is_marked() {
    check(
        &format!(
            "{PETS}ask:  | Which is true?\n(A) Ivo is cat  | Ivo has the cat.\n(B) Kai is eel  | Kai has the eel or the dog.\n(C) Kai is cat  | Kai has the cat."
        ),
        r"100 B
        100 (b)
        100 The answer is (B).
        100 Answer: B) Kai has the eel or the dog.
        100 Answer: Kai has the eel or the dog.
        100 A quick look shows it. Option B is correct.
        100 (A) fails clue 1.¶(B) holds.¶(C) fails.¶¶The correct option is **B**.
        100 Answer: B¶¶(A) is ruled out by clue 1, and (C) by clue 2.
        100 The answer is B, because A and C break the clues.
        100 \boxed{\textbf{(B)}}
        0 Answer: A
        0 Answer: B or C
        0 Answer: (A), (B), (C)
        0 Answer: (B) Kai has the cat.
        0 (A) Ivo has the cat.¶(C) Kai has the cat.¶(B) Kai has the eel or the dog.
        - A cat is a pet, and I like them.",
    );
    check(
        &format!("{PETS}ask: Kai is cat"),
        "100 No\n100 No, Kai has the eel.\n100 Answer: false\n100 Answer: not true\n100 Kai has the eel.
        0 Answer: yes\n0 Answer: yes or no\n0 Answer: no/unknown\n0 Answer: It cannot be determined.",
    );
    check(
        &format!("{PETS}ask: count(x: x is not cat)"),
        "100 Answer: 2\n100 2.\n100 The answer is two.\n100 Answer: 3 - 1 = 2\n0 Answer: 2 or 3\n0 Answer: at least 2\n0 Answer: 1, 2, 3\n0 Answer: 12",
    );
    check(
        &format!("{PETS}ask: which(x: x is not cat)"),
        "100 Answer: Kai and Ivo\n100 Answer:¶- Ivo¶- Kai\n0 Answer: Ivo\n0 Answer: Ivo, Jun, Kai\n0 Answer: Ivo or Kai",
    );
    check(
        "Name: Ivo, Jun, Kai\nPet: cat, dog, eel\n1. Ivo is dog\nask: Ivo is dog\nask: Jun is cat\nask: Name(dog)",
        r#"100 Answer: yes, unknown, Ivo
        100 Some thought.¶¶**yes, unknown, Ivo**
        100 Answers:¶1. Yes¶2. It cannot be determined, since Kai may have it.¶3. Ivo
        100 Q3: Ivo¶Q1: yes¶Q2: not enough information
        100 Answer 1: yes¶¶Then the next.¶¶Answer 2: unknown¶¶Answer 3: Ivo
        100 \boxed{yes} and then \boxed{unknown}, and last \boxed{Ivo}
        100 {"answers": [true, "unknown", "Ivo"]}
        100 <solution>yes; unknown; Ivo</solution>
        67 Answer: yes, no, Ivo
        33 Answer:¶3. Ivo
        67 Answers:¶1. no¶1. yes¶2. unknown¶3. Ivo
        - Answer: yes, no, unknown, Ivo, Jun"#,
    );
}
