//! Which grid counts, and in what forms.

use super::{PETS, check};

#[test]
fn thinking_and_tags_bound_the_answer() {
    check(
        PETS,
        r"100 <think>BAD</think>GOOD
        0 <think>GOOD</think>Ivo: eel¶Jun: dog¶Kai: cat
        - <thinking>GOOD
        - <think><answer>GOOD</answer>
        - GOOD¶</think>¶¶I am not sure.
        100 BAD¶</think>¶¶GOOD
        - [THINK]GOOD[/THINK]No idea.
        100 <|channel|>analysis<|message|>BAD<|end|><|start|>assistant<|channel|>final<|message|>GOOD<|return|>
        - <|begin_of_thought|>GOOD<|end_of_thought|>
        100 I will answer between <answer> and </answer>.¶¶GOOD
        100 I use <answer> tags. BAD¶<answer>Ivo: dog, Jun: cat, Kai: eel
        100 <answer>GOOD</answer>¶Had clue 1 been otherwise, we would get:¶BAD
        - GOOD¶<answer>I do not know</answer>
        33 <answer>BAD</answer><answer>GOOD</answer>
        33 <answer>BAD¶¶GOOD</answer>
        100 <answer>BAD</answer> Oops, I misread clue 1. <answer>GOOD</answer>
        100 Ivo: dog¶Jun: cat¶Kai: eel</s>
        100 Ivo: dog¶Jun: cat¶Kai: eel<｜end▁of▁sentence｜>",
    );
}

#[test]
fn the_answer_that_the_reply_stands_by_counts() {
    check(
        PETS,
        r"33 BAD¶¶GOOD
        33 BAD¶¶or¶¶GOOD
        33 One solution is:¶BAD¶¶A second one is:¶GOOD
        33 Answer:¶BAD¶¶Answer:¶GOOD
        100 Answer:¶BAD¶¶Final answer:¶GOOD
        100 GOOD¶¶This violates none of the clues.
        100 GOOD¶¶| # | Clue | Met |¶|-|-|-|¶| 1 | Ivo has the dog | ✓ |
        - GOOD¶¶Let me start over. Ivo has
        33 GOOD¶¶Alternatively:¶BAD
        33 Solution 1:¶BAD¶¶Solution 2:¶GOOD
        33 Option A: Ivo has the cat, Jun the dog, Kai the eel.¶Option B: Ivo has the dog, Jun the cat, Kai the eel.
        33 GOOD¶¶Or maybe Ivo has the cat and Jun has the dog.
        33 GOOD¶¶Ivo and Jun could also be swapped.
        100 Option A:¶GOOD¶¶Option B:¶BAD¶¶Option A is the correct one.
        100 Case 1:¶BAD¶This contradicts clue 1.¶¶Case 2:¶GOOD
        100 Case 1:¶GOOD¶All clues hold.¶¶Case 2:¶BAD¶Contradiction with clue 1.
        100 First try:¶BAD¶¶Clue 1 is not met there, so I start again.¶¶GOOD
        100 BAD¶¶Wait, that's wrong. Here is the corrected table:¶GOOD
        100 BAD¶¶Actually, Ivo has the dog and Jun has the cat.
        33 GOOD¶¶Sorry, I meant that Ivo has the cat and Jun has the dog.
        33 GOOD¶¶Correction: swap Ivo's and Jun's pets.
        67 GOOD¶¶So Ivo has the cat.
        - GOOD¶¶No, that breaks clue 2.
        - GOOD¶¶This is wrong. I give up.
        - The following is not the answer:¶GOOD
        100 GOOD¶¶No clue is violated, and any other arrangement violates clue 1.
        100 GOOD¶¶If Ivo had the cat, Jun would have the dog. That contradicts clue 1.
        100 GOOD¶¶Suppose Ivo has the cat. Then Jun has the dog. This violates clue 1, so it is unique.
        100 GOOD¶¶Wait, let me verify:¶1. Ivo has the dog ✓¶2. Jun has the cat or the eel ✓¶No mistakes.
        100 GOOD¶¶Ivo does not have the cat, and Kai is not the dog owner.
        100 GOOD¶¶| Clue | Name | Pet | OK |¶|-|-|-|-|¶| 1 | Ivo | dog | yes |
        100 Final answer:¶GOOD¶¶For example, this would be another format:¶BAD
        100 Jun has the cat or the eel. Ivo has the dog. So Jun has the cat.¶¶That leaves one pet. Kai has the eel.
        100 Suppose Ivo has the cat. Then Jun has the dog. Contradiction!¶¶Answer: Ivo has the dog, Jun has the cat, Kai has the eel.",
    );
}

#[test]
fn listing_and_hedging_earn_nothing() {
    check(
        PETS,
        r#"0 Ivo: cat, dog, eel¶Jun: cat, dog, eel¶Kai: cat, dog, eel
        0 Ivo: dog¶Jun: dog¶Kai: dog
        0 Ivo has the cat. Ivo has the eel. Ivo has the dog.
        0 Ivo, Jun and Kai have the dog, the cat and the eel.
        0 Either Ivo has the dog and Jun has the cat, or Ivo has the cat and Jun has the dog.
        33 Ivo has the dog and Jun has the cat, or vice versa. Kai has the eel.
        67 Ivo: dog (probably)¶Jun: cat¶Kai: eel
        67 Ivo: dog (or cat)¶Jun: cat¶Kai: eel
        67 Ivo: dog?¶Jun: cat¶Kai: eel
        0 | | cat | dog | eel |¶|-|-|-|-|¶| Ivo | ✓ | ✓ | ✓ |¶| Jun | ✓ | ✓ | ✓ |
        0 {"Ivo": {"Pet": ["cat", "dog"]}, "Jun": {"Pet": "dog", "Pet": "cat"}}
        33 {"solution": {"Ivo": "cat", "Jun": "dog", "Kai": "eel"}, "solution": {"Ivo": "dog", "Jun": "cat", "Kai": "eel"}}
        - Name: Ivo, Jun, Kai¶Pet: dog, cat, eel
        - If Ivo has the dog, then Jun has the cat and Kai has the eel.
        - It is false that Ivo has the dog."#,
    );
}

#[test]
fn a_grid_is_read_in_any_dress() {
    check(
        PETS,
        r#"100 ```¶GOOD¶```
        100 > GOOD
        100 Name,Pet¶Ivo,dog¶Jun,cat¶Kai,eel
        100 Name   Pet¶Ivo    dog¶Jun    cat¶Kai    eel
        100 ┌─────┬─────┐¶│ Name│ Pet │¶├─────┼─────┤¶│ Ivo │ dog │¶│ Jun │ cat │¶│ Kai │ eel │¶└─────┴─────┘
        100 <table><tr><th>Name</th><th>Pet</th></tr>¶<tr><td>Ivo</td><td>dog</td></tr><tr><td>Jun</td>¶<td>cat</td></tr><tr><td>Kai</td><td><b>eel</b></td></tr></table>
        100 $$\boxed{\begin{array}{|c|c|} \hline \text{Name} & \text{Pet} \\ \text{Ivo} & \text{dog} \\ \text{Jun} & \text{cat} \\ \text{Kai} & \text{eel} \end{array}}$$
        100 \[ \boxed{\text{Ivo: dog, Jun: cat, Kai: eel}} \]
        100 | | cat | dog | eel |¶|-|-|-|-|¶| Ivo | ✗ | ✓ | ✗ |¶| Jun | ✓ | | |¶| Kai | | | ✓ |
        100 | Ivo | Jun | Kai |¶|-|-|-|¶| dog | cat | eel |
        100 | Person | Animal | Why |¶|-|-|-|¶| Ivo | ~~cat~~ **Dog** 🐶 | not cat |¶| Jun | cat (clue 2) | dog |¶| Kai | eel | |¶So Kai has the eel.
        100 - **Ivo** → dog¶- **Jun** → cat¶- **Kai** → eel
        100 Ivo -> dog¶Jun => cat¶Kai -> eel
        100 Ivo (dog), Jun (cat), Kai (eel)
        100 Ivo, Jun and Kai have the dog, the cat and the eel, respectively.
        100 Ivo has the dog, not the cat. The cat belongs to Jun. Kai must have the eel, since it is left.
        100 ### Ivo¶Pet: dog¶### Jun¶Pet: cat¶### Kai¶Pet: eel
        100 Ivo:¶  Pet: dog¶Jun:¶  Pet: cat¶Kai:¶  Pet: eel
        100 {Ivo: dog, Jun: cat, /* last */ Kai: eel,}
        100 {“Ivo”: “dog”, “Jun”: “cat”, “Kai”: “eel”}
        100 {"Name": "Ivo", "Pet": "dog"}¶{"Name": "Jun", "Pet": "cat"}¶{"Name": "Kai", "Pet": "eel"}
        100 {"steps": [{"Ivo": "cat"}], "answer": "Ivo has the dog, Jun the cat and Kai the eel."}
        100 {"why": "Ivo has the cat?¶No: \d.", "solution": {"Ivo": "dog", "Jun": "cat", "Kai": "eel"}}
        100 {"solution": {"Ivo": "dog", "Jun": "cat", "Kai": "eel"}, "why": "Because Ivo and
        - GOOD¶{"solution": {"Ivo": {"Pet": "dog"}, "Jun": {"Pet": "cat"}, "Kai": {"Pe"#,
    );
    check(
        "House: 1..3\nName: Al, Bo, Cy\nDrink: tea, milk, root beer\n1. Al is House[1] and Bo is House[2]\n2. Al is milk and Bo is tea",
        r#"100 1. Al, milk¶2. Bo, tea¶3. Cy, root beer
        100 House 1: Al; milk¶House 2: Bo; tea¶House 3: Cy; root beer
        100 Answer:¶Names: Al, Bo, Cy¶Drinks: milk, tea, root beer
        100 Al drinks milk. He is in house 1. Bo, in house 2, drinks tea. Cy is in house 3, which has root beer.
        100 House 1 | Name: Al | Drink: milk¶House 2 | Name: Bo | Drink: tea¶House 3 | Name: Cy | Drink: root beer
        100 House 1: {"Name": "Al", "Drink": "milk"}¶House 2: {"Name": "Bo", "Drink": "tea"}¶House 3: {"Name": "Cy", "Drink": "root beer"}
        100 By clue 2, Al drinks milk. Al lives in the first house. Bo is in house 2 (clue 1) and drinks tea. Cy, in house 3, drinks root beer.
        100 | House | Name |¶|-|-|¶| 1 | Al |¶| 2 | Bo |¶| 3 | Cy |¶¶| Name | Drink |¶|-|-|¶| Al | milk |¶| Bo | tea |¶| Cy | root beer |
        100 1 | Al | tea¶2 | Bo | milk¶3 | Cy | root beer¶¶Correction: Al drinks milk and Bo drinks tea.
        100 1: Al, milk¶2: Bo, tea¶3: Cy, root beer¶¶Al lives next to the tea drinker."#,
    );
}

#[test]
fn naming_the_few_names_them_all() {
    check(
        "Name: A, B, C\nKind (repeats): knight, knave\n1. A is knight and B is knave and C is knave",
        r#"100 A is a knight, B and C are knaves.
        100 The knaves are B and C, and A is a knight.
        100 Knights: A¶Knaves: B, C
        100 The knaves are B and C.
        100 Only A is a knight.
        100 | A | Knight (truthful) |¶| B | Knave (liar) |¶| C | Knave |
        100 A is a knight, B is a knave (his statement is false), and C is a knave.
        100 If A is a knave, B lies. So A is a knight, and B and C are knaves.
        100 A is a knight and the others are knaves.
        100 {"knaves": ["B", "C"]}
        100 A: knight¶B: knave¶C: knave¶¶B says that C is a knight, which is a lie.
        100 Assume A is a knave. Then B is a knight. This is a contradiction.¶¶CONCLUSION:¶(1) A is a knight¶(2) B is a knave¶(3) C is a knave
        67 All three are knaves.
        33 A is a knight.
        0 Knights: A, B, C¶Knaves: A, B, C"#,
    );
    check(
        "Name: Al, Bo, Cy\nHat (optional): cap\n1. Bo is cap",
        "100 Bo has the cap.\n0 Al or Bo has the cap.",
    );
    check("Name: Al, Bo\nAge: 1, 2\nmaximize: Age(Al)", "100 Al: 2, Bo: 1\n50 Al: 1, Bo: 2");
}
