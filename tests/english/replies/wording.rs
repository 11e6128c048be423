//! The words round an answer may deny it, doubt it or point past it.

use super::{PETS, check};

#[test]
fn naming_an_answer_is_not_giving_it() {
    check(
        &format!("{PETS}ask: Name(cat)  | Who has the cat?"),
        "0 Answer: Jun's friend
        0 Answer: the person next to Jun
        0 Answer: someone other than Jun
        0 Answer: Jun wants the cat
        0 Answer: everyone but Jun
        0 Answer: Jun is wrong
        0 Answer: Jun, not sure
        0 Answer: Jun. I'm not sure, it might be Kai.
        0 Answer: Jun. However, Kai is an equally good answer.
        0 <answer>Jun¶Just kidding, it is Kai.</answer>
        0 Answer: Jun, as well as Kai and Ivo
        0 Answer: Jun¶¶Hmm, no. Kai has the cat.
        100 Answer: Jun, because otherwise clue 2 fails
        100 Answer: the cat belongs to Jun",
    );
    check(
        &format!("{PETS}ask:\n(A) Ivo is cat\n(B) Jun is cat\n(C) Kai is cat"),
        "0 Answer: all except B
        0 Answer: anything but B
        0 Answer: B is false
        0 Answer: B, but C is also right
        0 Answer: B and also C
        0 Answer: B as well as C
        0 Answer: B (though it might be C)
        0 Answer: B if clue 2 holds, otherwise C",
    );
    check(
        &format!("{PETS}ask: Jun is cat"),
        "0 Answer: Yes, if Kai has the eel; otherwise no\n0 Answer: Yes, but I am not sure",
    );
    check(
        &format!("{PETS}ask: count(x: x is not cat)"),
        r"0 Answer: 2^3
        0 Answer: up to 2
        0 Answer: over 2
        0 Answer: 2 hundred
        0 \boxed{\frac{2}{3}}
        0 \boxed{\sqrt{2}}",
    );
    check(
        PETS,
        "- Ivo wants the dog. Jun lacks the cat. Kai sold the eel.
        67 Ivo's friend has the dog. Jun has the cat. Kai has the eel.
        - Ivo has the dog. Jun has the cat. Kai has the eel. All of this is wrong.",
    );
    check(
        "Name: Ivo, Jun\nPlace: 1..2\n1. Jun is Place[1]\nask: Name(Place[1])  | Who is before Ivo?",
        "100 Answer: the runner before Ivo is Jun",
    );
    check(
        "Name: Ivo, Jun\nPet: cat, dog\n1. Ivo is dog  | Ivo wants the dog.",
        "100 Ivo wants the dog. Jun wants the cat.",
    );
}

#[test]
fn an_answer_goes_by_what_is_said_with_it() {
    check(
        &format!("{PETS}ask: Jun is cat  | Does Jun have the cat?"),
        "0 Answer: Yes, Jun does not have the cat
        0 Yes, Jun doesn't have the cat.
        100 Answer: Yes, Jun has the cat
        100 Answer: Yes, Kai does not have the cat",
    );
    check(
        &format!("{PETS}ask:\n(A) Ivo is cat\n(B) Jun is cat\n(C) Kai is cat"),
        "0 Answer: (B) Jun does not have the cat
        100 Answer: (B) Jun has the cat
        0 Answer: B, with C a close second
        100 Answer: B (A and C are false)
        0 Answer: B (A and C are true)
        100 Only (B) must be true.",
    );
    check(
        &format!("{PETS}ask: Name(cat)  | Who has the cat?"),
        "0 Answer: Jun (50%)\n100 Answer: Jun (100%)\n0 Answer: Jun feeds the cat",
    );
    check(
        PETS,
        "67 Ivo feeds the dog. Jun has the cat. Kai has the eel.
        100 Ivo adopted the dog. Jun keeps the cat. Kai gets the eel.",
    );
}

#[test]
fn only_words_that_join_the_items_fill_a_cell() {
    let parting = "is allergic to|is afraid of|used to have|dreams of|ran from|looks like|once had\
        |almost got|pretends to own|is looking for|lives near|has a photo of|doesnt have|cant have\
        |rarely sees|got rid of|apparently has|seems to have|is far from|fails to get|can have\
        |is incompatible with|conflicts with|hat nicht|has zero|has 0 of";
    let joining = "is the proud owner of|ends up with|is left with|therefore has|takes care of\
        |is matched to|turns out to have|can only have|is the person who owns|clearly has|looks after";
    for (credit, all) in [(67, parting), (100, joining)] {
        let line =
            |words| format!("{credit} Ivo {words} the dog. Jun has the cat. Kai has the eel.\n");
        check(PETS, &all.split('|').map(line).collect::<String>());
    }
    check(
        PETS,
        "67 I deny that Ivo has the dog. Jun has the cat. Kai has the eel.
        67 Ivo has the dog in his dreams. Jun has the cat. Kai has the eel.
        67 Ivo has the dog (50%). Jun has the cat. Kai has the eel.
        67 Ivo: dog (tentative)¶Jun: cat¶Kai: eel
        0 GOOD¶¶But I'm not sure.
        - GOOD¶¶Just kidding.",
    );
    check(
        &format!("{PETS}ask: Name(cat)  | Who has the cat?"),
        "0 Answer: Jun gave away the cat
        0 Answer: Jun's uncle
        0 Answer: Jun's neighbour
        0 Answer: Jun and Zed
        0 Answer: everyone apart from Jun
        0 Answer: it isnt Jun
        0 Answer: apparently Jun
        100 Answer: Jun, without a doubt",
    );
}

#[test]
fn what_is_denied_earns_nothing() {
    check(
        PETS,
        r#"- {"Ivo": {"dog": false}, "Jun": {"cat": false}, "Kai": {"eel": false}}
        - {"Ivo": {"dog": "ruled out"}, "Jun": {"cat": 0}}
        100 {"Ivo": {"cat": false, "dog": true}, "Jun": {"cat": true, "eel": false}, "Kai": {"eel": true}}
        - {"Ivo": {"not": "dog"}, "Jun": {"not": "cat"}, "Kai": {"not": "eel"}}
        - {"ruled_out": {"Ivo": "dog", "Jun": "cat", "Kai": "eel"}}
        100 {"Ivo": {"dog": 1}, "Jun": {"cat": "confirmed"}, "Kai": {"eel": "✓ (clue 1)"}}
        - {"Ivo": {"notPet": "dog"}, "Jun": {"notPet": "cat"}, "Kai": {"notPet": "eel"}}
        - [{"name": "Ivo", "pet": "dog", "holds": false}, {"name": "Jun", "ruledOut": "cat"}]
        - |Name|Pet ❌|¶|-|-|¶|Ivo|dog|¶|Jun|cat|¶|Kai|eel|
        100 |Name|Only pet not ruled out|¶|-|-|¶|Ivo|dog|¶|Jun|cat|¶|Kai|eel|
        100 |Name|Pet (not a guess)|¶|-|-|¶|Ivo|dog|¶|Jun|cat|¶|Kai|eel|
        - |Name|Ruled out|¶|-|-|¶|Ivo|dog|¶|Jun|cat|¶|Kai|eel|
        - Ruled out:¶- Ivo has the dog¶- Jun has the cat¶- Kai has the eel
        - ## Impossible pairs¶¶Ivo: dog¶Jun: cat¶Kai: eel
        - Ruled out: Ivo has the dog. Jun has the cat. Kai has the eel.
        - Rejected:¶|Name|Pet|¶|-|-|¶|Ivo|dog|¶|Jun|cat|¶|Kai|eel|
        100 Ruled out:¶- Ivo has the cat¶- Jun has the dog¶¶Ivo has the dog. Jun has the cat. Kai has the eel.
        100 Ruled out: Ivo has the cat.¶Ivo has the dog. Jun has the cat. Kai has the eel.
        100 Eliminated:¶- Ivo: cat¶Answer:¶Ivo: dog¶Jun: cat¶Kai: eel
        100 With the rest ruled out:¶Ivo: dog¶Jun: cat¶Kai: eel
        100 Not eliminated:¶Ivo: dog¶Jun: cat¶Kai: eel
        100 GOOD¶¶Ruled out:¶- Ivo has the cat¶- Jun has the dog¶- Kai has the cat
        - |Name|Not pet|¶|-|-|¶|Ivo|dog|¶|Jun|cat|¶|Kai|eel|
        100 |No.|Name|Pet|Not|¶|-|-|-|-|¶|1|Ivo|dog|cat|¶|2|Jun|cat|eel|¶|3|Kai|eel|dog|"#,
    );
    check(
        "Name: Al, Bo\n\"Food not eaten\": ham, egg\n1. Al is ham",
        r#"100 {"Al": {"food_not_eaten": "ham"}, "Bo": {"food_not_eaten": "egg"}}"#,
    );
    let asking = logigrid::parse(&format!("{PETS}ask: Name(cat)")).unwrap();
    for (reply, is_right) in [
        ("I doubt that the answer is Jun.", false),
        ("Many would say the answer is Jun. They are mistaken: it is Kai.", false),
        ("It is false that the answer is Jun.", false),
        ("Having ruled out the others I think the answer is Jun.", true),
        ("There is little doubt that the answer is Jun.", true),
        ("I would say the answer is Jun.", true),
        ("Without a doubt the answer is Jun.", true),
    ] {
        assert_eq!(super::judged(&asking, reply).right, is_right, "{reply}");
    }
}

#[test]
fn only_a_heading_that_says_no_more_rules_its_list_out() {
    let (right, wrong) = ("¶- Ivo: dog¶- Jun: cat¶- Kai: eel", "¶- Ivo: cat¶- Jun: dog¶- Kai: eel");
    let denying = "Ruled out by the clues:|Ruled out (by clue 1):|Ruled out so far:|Other pairs ruled out:|**Ruled out**";
    for heading in denying.split('|') {
        check(PETS, &format!("- {heading}{right}\n100 {right}¶¶{heading}{wrong}"));
    }
    let concluding = "Eliminating the impossible options gives:|These eliminations yield the solution:\
        |Final answer (wrong options removed):|Applying the exclusions:|## Eliminate options|The other options are ruled out:\
        |Clue 3 is the false one:";
    for heading in concluding.split('|') {
        check(PETS, &format!("100 {heading}{right}"));
    }
    for mended in ["¶¶Correcting my wrong answer:", "¶¶I was wrong:"] {
        check(PETS, &format!("100 {wrong}{mended}{right}\n33 {right}{mended}{wrong}"));
    }
    check(
        PETS,
        "100 ## Eliminations¶Ivo has the dog. So Jun has the cat. Kai has the eel.
        33 GOOD¶¶But Ivo and Jun could be swapped, so the solution is not unique.",
    );
    check(
        &format!("{PETS}ask: Name(cat)  | Who has the cat?"),
        "0 Kai has the cat.¶¶Eliminated:¶- Jun
        - Ruled out:¶1. Jun
        0 Kai has the cat.¶¶Runner-up:¶Jun
        100 Ruled out:¶- Ivo¶- Kai¶¶Jun has the cat.
        100 Jun has the cat.¶¶Eliminated:¶- Kai
        100 ❌ Ivo¶❌ Kai¶✅ Jun
        100 That leaves Jun.
        100 Jun has the cat. That leaves the eel, so it must be Kai's.
        0 Kai has the cat. That leaves the eel, so it must be Jun's.
        100 You could say the answer is Jun.
        100 Ivo > Kai > Jun, so Jun has the cat.
        0 Kai has the cat.¶¶Ruled out:¶- Ivo¶  He has the dog.¶- Jun
        0 Answer: Jun. Kai is also a possibility.
        100 Ivo¶¶Remaining:¶Jun
        - Ruled out:¶- Ivo¶- Jun.
        100 Ruled out:¶- Ivo, who has the dog.¶- Kai, who has the eel.¶Jun has the cat.
        100 Answer: Jun¶¶Ruled out:¶- Ivo (has the dog)¶- Kai has the cat. This contradicts clue 2.
        100 Answer: Jun¶¶One might think the answer is Kai, but clue 2 confirms otherwise.
        100 Ruled out:¶- Ivo (has the dog)¶- Kai (has the eel)¶Jun has the cat.
        0 Answer: Jun¶¶That is wrong:¶Kai
        100 Answer: Jun¶¶Dog owner:¶Ivo
        100 Ivo¶¶Hmm, let me redo this:¶Jun
        100 Jun has the cat. It is also possible to deduce that Kai has the eel.
        0 Answer: Jun¶¶On reflection, I'll go with Kai.
        100 Answer: Kai¶¶On reflection, I'll go with Jun.
        0 Jun has the cat. However, Kai is equally possible.",
    );
}

#[test]
fn an_answer_may_be_a_sentence() {
    check(
        "Name: Al, Bo, Cy\nSeat: 1..3\n1. Al is Seat[1]\n2. Bo is Seat[3]\nask: Name(Seat[3])  | Who sits opposite Al?",
        "100 Bo sits opposite Al.
        0 Cy sits opposite Al.
        100 It was Bo.
        0 Answer: Al, Bo
        0 Answer: Bo, unless Cy is telling the truth
        100 At first glance the answer is Bo, and checking the clues confirms it.
        100 Answer: Bo (Cy is telling the truth)
        0 Answer: Bo (or Cy is telling the truth)
        0 At first glance the answer is Bo. However, Cy sits opposite Al.",
    );
}

#[test]
fn a_bare_name_answers_its_heading() {
    let asking = format!("{PETS}ask: Name(cat)  | Who has the cat?");
    let denying = "Eliminations:|Dog owner (not eel):|Other options that are ruled out:|Not the owner:|Cannot have the cat:|It cannot be:|Dog owner:|People who definitely do not have the cat:";
    for heading in denying.split('|') {
        check(&asking, &format!("- {heading}¶- Jun\n100 {heading}¶- Ivo¶Final answer: Jun"));
    }
    for heading in ["The one telling the truth:", "Person with the eel:"] {
        check(
            &asking,
            &format!("100 Jun has the cat.¶¶{heading}¶Ivo\n0 Kai has the cat.¶¶{heading}¶Jun"),
        );
    }
    let leading = "After the eliminations:|Not ruled out:|The others are ruled out:|Verdict:|Cat owner:|With the other two ruled out, the cat belongs to:|Neither dog nor eel:|No dog, no eel:|The person without the dog or the eel:|The person not owning a dog or eel:|Process of elimination:|The only one who does not have the dog or the eel is:";
    for heading in leading.split('|') {
        check(&asking, &format!("100 {heading}¶Jun"));
    }
}

#[test]
fn a_second_thought_takes_the_place_of_the_first() {
    check(
        &format!("{PETS}ask: Name(cat)  | Who has the cat?"),
        "100 Answer: Kai¶¶Wait, clue 2 says Jun has no eel, so Jun has the cat.
        0 Answer: Jun¶¶Wait, clue 2 says Jun has the eel, so Kai has the cat.
        100 Answer: Jun¶¶Wait, the eel is not Jun's, so it is Kai.
        0 Answer: Jun¶¶Hmm, I had not used clue 2 properly:¶¶\\boxed{Kai}
        100 The answer is Jun.¶¶A common mistake is to give Jun the eel, so Kai has the cat.
        100 Answer: Jun¶¶But wait, Kai has the eel, so Kai has no cat.
        100 Answer: Jun¶¶Wait, could Kai have the cat? No.",
    );
    check(
        PETS,
        "67 GOOD¶¶Correction: Jun does not have the cat.
        100 BAD¶¶That is wrong:¶GOOD
        33 GOOD¶¶That is wrong:¶BAD
        100 GOOD¶¶This is wrong:¶BAD
        100 GOOD¶¶The following is wrong, since that breaks clue 2:¶BAD",
    );
}

#[test]
fn an_order_runs_the_way_that_it_says() {
    check(
        "Place: 1..3\nName: Al, Bo, Cy\n1. Al is Place[1]\n2. Bo is Place[2]",
        "100 Answer: Al, Bo, Cy
        100 From first to last: Al, Bo, Cy
        100 From last to first: Cy, Bo, Al
        33 Answer (from last to first): Al, Bo, Cy
        100 From last to first:¶1. Cy¶2. Bo¶3. Al
        100 From last to first:¶3. Cy¶2. Bo¶1. Al
        33 In reverse order:¶1. Al¶2. Bo¶3. Cy
        100 <answer>¶From last to first:¶Cy, Bo, Al¶</answer>
        100 Answer: Bo, Cy, Al¶¶Final answer: Al, Bo, Cy
        100 Applying the clues in reverse order:¶1. Al¶2. Bo¶3. Cy
        100 From last to first:¶1. Cy¶2. Bo¶3. Al¶¶So the final order is¶1. Al¶2. Bo¶3. Cy
        - Answer: Al, Bo, Cy¶¶Wait, no. It is Bo, Cy, Al.
        100 The right order, from first to last:¶1. Al¶2. Bo¶3. Cy
        100 Answer, from the last to the first: Cy, Bo, Al
        - Answer (from the right): Al, Bo, Cy
        - This is wrong:¶Answer: Al, Bo, Cy
        - Here is an example of the format:¶Answer: Al, Bo, Cy
        100 <answer>Al, Bo, Cy</answer>
        - <answer>¶Bo, Al, Cy¶or¶Al, Bo, Cy¶</answer>
        - Option A:¶Order: Bo, Al, Cy¶Option B:¶Order: Al, Bo, Cy
        - Ruled out:¶From first to last: Al, Bo, Cy
        - Suppose Al is first. Then we would get:¶From first to last: Al, Bo, Cy
        - I doubt the answer is: Al, Bo, Cy
        - The runners: Al, Bo, Cy",
    );
}
