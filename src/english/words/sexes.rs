//! The words and common first names that show a person's sex, for telling who "he" or "she" is.

use super::among;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sex {
    Female,
    Male,
}

const WORDS: [(Sex, &str); 2] = [
    (Sex::Female, "she her mrs ms miss lady ladies dame woman women girl girls female"),
    (Sex::Male, "he him his mr sir lord gentleman man men boy boys male"),
];

const NAMES: [(Sex, &str); 2] = [
    (
        Sex::Female,
        "abby abigail ada agnes alice alison amanda amelia amy angela ann anna anne barbara bea \
        beatrice bella beth betty brenda cara carla carmen carol caroline catherine charlotte \
        chloe christine cindy claire clara claudia cleo cora daisy dawn debbie deborah diana diane \
        dina donna dora doreen doris dorothy edith eileen elaine eleanor elena elizabeth ella \
        ellen emily emma erica erin esther eva eve fay fiona flora frances gail gina gloria grace \
        greta gwen hannah hazel heather helen hilda holly ida irene iris isabel ivy jane janet \
        jennifer jenny jessica jill joan joanna joy joyce judith judy julia julie karen kate \
        katherine kathy kay laura lauren lily linda lisa lois lola lorna louise lucy mabel \
        margaret maria marie marion martha mary maureen maya megan melissa mia michelle molly \
        monica nancy naomi natalie nicole nina nora olga olivia pamela patricia paula peggy penny \
        pia polly rachel rebecca rita rosa rose ruby ruth sally sandra sara sarah sharon sheila \
        sofia sophia sophie stella sue susan sylvia tara teresa tess tina uma ursula valerie vera \
        victoria violet wanda wendy yvonne zoe",
    ),
    (
        Sex::Male,
        "aaron abe adam al alan albert alfred andrew andy anthony arnold arthur barry ben benjamin \
        bernard bert bill bob brett brian bruce carl carlos charles clive colin craig cyril dan \
        daniel dave david dennis derek don donald doug douglas ed eddie edgar edward eli eric \
        ernie ethan felix frank fred gary geoff george gerald gordon graham greg gus hal hank \
        harold harry henry howard hugh hugo ian isaac ivan jack jacob jake james jason jeff jeremy \
        jim joe john jonathan jorge jose joseph joshua juan keith ken kevin kurt larry leo leonard \
        liam louis luke malcolm mark martin matt matthew michael mike nate nathan ned neil \
        nicholas nick nigel noah norman oliver omar oscar owen patrick paul pete peter phil philip \
        quentin ralph ray richard rick rob robert roger ron roy russell ryan scott sean simon stan \
        stephen steve steven stuart ted thomas tim todd tom tony trevor victor vincent walter \
        wayne william zach",
    ),
];

fn listed(word: &str, lists: [(Sex, &str); 2]) -> Option<Sex> {
    lists.into_iter().find(|(_, words)| among(word, words)).map(|(sex, _)| sex)
}

/// The sex that a pronoun, a title or a noun shows.
pub(crate) fn of_word(word: &str) -> Option<Sex> {
    listed(word, WORDS)
}

/// The sex that a person's name shows by its first word.
pub(crate) fn of_name(name: &str) -> Option<Sex> {
    let first = name.split([' ', '.']).next()?.to_lowercase();
    of_word(&first).or_else(|| listed(&first, NAMES))
}
