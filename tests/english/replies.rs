//! Marks for replies, as language models write them and as a policy would game them.

use logigrid::reply::{Judgement, judge, to_prompt};
use logigrid::{Frequency, Limits, Options, Puzzle, Standing, ToText, Value, parse};
use serde_json::json;

use crate::support::dice::{Dice, cases};
use crate::support::random_puzzle::random_puzzle_text;

const PETS: &str = "Name: Ivo, Jun, Kai\nPet: cat, dog, eel\n1. Ivo is dog\n2. Jun is cat\n";
const GOOD: &str = "| Name | Pet |\n|---|---|\n| Ivo | dog |\n| Jun | cat |\n| Kai | eel |";
const BAD: &str = "| Name | Pet |\n|---|---|\n| Ivo | cat |\n| Jun | dog |\n| Kai | eel |";

fn judged(puzzle: &Puzzle, reply: &str) -> Judgement {
    judge(puzzle, reply, &Limits::new()).unwrap()
}

/// Checks lines of `credit reply`. The credit is a percentage, or `-` for an unreadable reply.
/// `¶` breaks a line, and `GOOD` and `BAD` are tables.
fn check(puzzle: &str, cases: &str) {
    let puzzle = parse(puzzle).unwrap();
    let failures = cases.lines().filter_map(|line| {
        let (wanted, written) = line.trim().split_once(' ')?;
        let reply = written.replace('¶', "\n").replace("GOOD", GOOD).replace("BAD", BAD);
        let found = judged(&puzzle, &reply);
        assert_eq!(found.right, found.credit == 1.0, "{reply}");
        let credit =
            if found.readable { format!("{:.0}", found.credit * 100.0) } else { "-".into() };
        (credit != wanted).then(|| format!("{credit} for {}", line.trim()))
    });
    let failures: Vec<_> = failures.collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

#[test]
fn stored_replies_are_marked_as_they_should_be() {
    for line in include_str!("samples/replies.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let puzzle = parse(case["puzzle"].as_str().unwrap()).unwrap();
        assert_eq!(
            judged(&puzzle, case["reply"].as_str().unwrap()).right,
            case["solved"],
            "{line}"
        );
    }
}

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

#[test]
fn claims_have_their_places_and_verdicts() {
    let puzzle = parse("Name: Ivo, Jun, Kai\nPet: cat, dog, eel\n1. Ivo is dog").unwrap();
    let reply = "<think>Voilà. From clue 1, Ivo has the dog. Does Jun have the dog?\r\n\
        Suppose Jun has the dog. Then Ivo has the cat. That contradicts clue 1.</think>\n\
        1. So, **Jun** cannot have the dog (clue 1).\n\
        2. If Jun has the cat, Kai has the eel.\n\
        3. Kai has the eel, so Jun must have the dog.\n\n\
        {\"reasoning\": \"I looked. Therefore Ivo has the eel.\", \"solution\": {}}";
    let claims = judged(&puzzle, reply).claims;
    let found: Vec<_> =
        claims.iter().map(|it| (&reply[it.span.clone()], it.frequency, it.is_thinking)).collect();
    let wanted = [
        ("From clue 1, Ivo has the dog.", Frequency::Always, true),
        ("So, **Jun** cannot have the dog (clue 1).", Frequency::Always, false),
        ("Kai has the eel, so Jun must have the dog.", Frequency::Sometimes, false),
        ("Kai has the eel, so Jun must have the dog.", Frequency::Never, false),
        ("Therefore Ivo has the eel.", Frequency::Never, false),
    ];
    assert_eq!(found, wanted);
    assert_eq!(claims.iter().position(|claim| !claim.follows), Some(2));
    assert_eq!(claims[0].statement.to_text_lossy(), "Ivo is dog");
}

/// Names that a reader could take for markup, for its own words, or for each other.
const AWKWARD: &str = r#"Answer: solution, "no, none", "*x*", "a | b"
"Clue (1)": A, a, "A or B", "$5"
Pet (several): "cat?", "<b>", "Zoë", Zoe, "say \"hi\""
Think (optional): Answer, "1. x", "[]"
ask: Answer(A)
ask: "Clue (1)"(solution)
ask: which(p in Pet: solution is p)
ask: Think(A)
"#;

#[test]
fn a_reply_that_follows_the_prompt_is_read() {
    for seed in 0..cases(24) {
        let text = if seed % 6 == 0 { AWKWARD.into() } else { random_puzzle_text(seed) };
        let mut draft = parse(&text).unwrap().draft().clone();
        let (mut questions, dice) = (std::mem::take(&mut draft.questions), &mut Dice::new(seed));
        draft.objective = None;
        let Ok(grid) = draft.clone().build() else { continue };
        let Ok(solution) = grid.sample(seed, &Options::new()) else { continue };
        let prompt = to_prompt(&grid);
        let mut rest = &prompt[prompt.rfind("<answer>").unwrap()..];
        let mut reply = String::from("Let me think.\n\n");
        let cells = (0..grid.row_count())
            .flat_map(|row| grid.categories()[1..].iter().map(move |it| (row, it)));
        for (row, category) in cells.filter(|(row, it)| it.items_per_row(*row).max > 0) {
            let names: Vec<_> =
                solution.items(row, category.id()).map(|it| grid[it].name()).collect();
            let (gap, cell) = match category.is_several() {
                true => ("[\"___\"]", json!(names)),
                false => ("\"___\"", json!(names.first())),
            };
            let (before, after) = rest.split_once(gap).unwrap();
            reply += &format!("{before}{cell}");
            rest = after;
        }
        reply += rest;
        assert!(judged(&grid, &reply).right, "seed {seed}\n{prompt}\n{reply}");
        assert!(grid.categories().len() == 1 || !judged(&grid, &prompt).right, "seed {seed}");

        // With the grid fixed for some rows, some questions are settled and some open.
        let term = |item| grid.item_expr(item);
        for row in grid.categories()[0].items().filter(|_| dice.below(4) > 0) {
            for item in grid.categories()[1..].iter().flat_map(|it| it.items()) {
                let has = term(row).is(logigrid::Expr::item(
                    grid[grid[item].category()].name(),
                    grid[item].name(),
                ));
                let label = format!("fixed{}", draft.clues.len());
                draft = draft
                    .clue(label.as_str(), if solution.has(row.index(), item) { has } else { !has });
            }
        }
        let fact = draft.clues.last().filter(|_| draft.clues.len() > grid.clues().len());
        if let Some(fact) = fact.map(|clue| clue.statement.to_text_lossy()) {
            let more = [
                format!("ask:\n(A) not ({fact})\n(B) {fact}"),
                format!("ask if not ({fact}): 1"),
                fact,
            ];
            questions.extend(more.iter().map(|text| logigrid::parse_question(text).unwrap()));
        }
        draft.questions = dice.some(1 + seed as usize % 5, &questions);
        let Some(asking) = draft.build().ok().filter(|it| !it.draft().questions.is_empty()) else {
            continue;
        };
        let prompt = to_prompt(&asking);
        let mut reply = prompt[prompt.rfind("<answer>").unwrap()..].to_owned();
        for answer in asking.answers(&Options::new()).unwrap() {
            let written = match (answer.standing, answer.settled()) {
                (_, Some(Value::Items(names))) => {
                    json!(names.iter().map(|it| it.as_str()).collect::<Vec<_>>()).to_string()
                }
                (Standing::Open, _) => "unknown".into(),
                (Standing::Impossible, _) => "impossible".into(),
                _ => answer.to_string(),
            };
            reply = reply.replacen("___", &written, 1);
        }
        assert!(judged(&asking, &reply).right, "seed {seed}\n{prompt}\n{reply}");
        assert_eq!(judged(&asking, &prompt).credit, 0.0, "seed {seed}\n{prompt}");
    }
}

#[test]
fn no_jumble_of_marks_breaks_the_reader() {
    let pieces = [
        "Ivo",
        "cat",
        "Jun",
        "é",
        "\n",
        "\n\n",
        " ",
        "|",
        "{",
        "}",
        "[",
        "]",
        "\"",
        "'",
        ":",
        ",",
        ".",
        "(",
        ")",
        "1",
        "1. ",
        "A",
        "or",
        "Answer",
        " is ",
        "\\boxed{",
        "\\",
        "\\begin{array}",
        "&",
        "&amp;",
        "$",
        "**",
        "~~",
        "`",
        "```",
        "<answer>",
        "</answer>",
        "</think>",
        "<td>",
        "<",
        "    ",
        "\r",
        "e\u{301}",
        "can't",
        "---",
        "# ",
        "\t",
    ];
    let puzzles = [
        "",
        "ask: Name(cat)",
        "ask:\n(A) Ivo is cat\n(B) Jun is cat",
        "ask: 1\nask: which(x: x is cat)",
    ];
    let puzzles = puzzles.map(|asked| parse(&format!("{PETS}{asked}")).unwrap());
    for seed in 0..cases(300) {
        let dice = &mut Dice::new(seed);
        let reply: String = (0..dice.below(40)).map(|_| pieces[dice.below(pieces.len())]).collect();
        println!("{reply:?}");
        let found = judged(&puzzles[seed as usize % 4], &reply);
        assert!(found.claims.iter().all(|claim| reply.get(claim.span.clone()).is_some()));
        assert!((0.0..=1.0).contains(&found.credit) && (found.readable || found.credit == 0.0));
    }
}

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
fn what_is_left_open_or_struck_out_is_no_claim() {
    let puzzle = parse(PETS).unwrap();
    for reply in ["Jun and Kai have the cat and the eel.", "Kai has the cat (clue 2 forbids this)."]
    {
        assert_eq!(judged(&puzzle, reply).claims, [], "{reply}");
    }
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
