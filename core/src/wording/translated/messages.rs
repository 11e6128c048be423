//! The messages that only other languages use. Their English says what each is for.

use crate::wording::messages::messages;

messages! {
    // Words.
    Word = "{word}";
    Row = "person";
    Rows = "people";
    RowGender = "neuter";
    Label = "{category} {item}";
    Nor = "nor";
    Hours = "{count} hours";
    Minutes = "{count} minutes";
    Places = "{count} places";
    Bounded = "at least {amount}";

    // Nouns.
    Me = "I";
    NumberedClue = "clue {label}";
    NamedClue = "clue \"{label}\"";
    Statement = "the statement of {speaker}";
    NthStatement = "statement {number} of {speaker}";
    ItemOf = "the entry under {category} of {other}";
    HolderOf = "{row} with {other}";

    // The phrases of a category that has none.
    DefaultNoun = "{row} with {item}";
    DefaultIs = "goes with {item}";
    DefaultAre = "go with {item}";
    IsOne = "is {item}";
    AreSuch = "are {item}";
    DefaultLess = "is lower in {category} than {other}";
    DefaultMore = "is higher in {category} than {other}";
    DefaultLessBy = "is {amount} lower in {category} than {other}";
    DefaultMoreBy = "is {amount} higher in {category} than {other}";
    DefaultNextTo = "is next to {other} in {category}";
    DefaultApart = "is {amount} away from {other} in {category}";
    LeftOf = "is somewhere to the left of {other}";
    RightOf = "is somewhere to the right of {other}";
    JustLeftOf = "is directly to the left of {other}";
    JustRightOf = "is directly to the right of {other}";
    Beside = "is next to {other}";

    // Predicates.
    Not = "does not {predicate}";
    NoneOfThese = "{predicate} neither {options}";
    OneOfThese = "{predicate} either {options}";
    EitherPredicate = "either {first} or {second}";

    // Clauses.
    NoneOfRows = "neither {first} nor {others} {predicate}";
    BothRows = "both {first} and {second} {predicate}";
    SomeRows = "{quota} of {rows} {predicate}";
    RowQuota = "exactly one {row}, or {count} {rows}";
    SomeClauses = "exactly {count} of these are true: {clauses}";
    EitherClause = "either {first} or {second}";
    OrBoth = "{clause}, or both";
    NotBothOf = "{clause}, but not both";
    Conditional = "if {condition}, then {consequence}";
    Equivalent = "these are both true or both false: {first}; {second}";
    SameKind = "{rows} both {first} or both {second}";
    NotTrue = "it is not true that {clause}";
    Different = "{rows} are {count} different {many}";
    Paired = "of {rows}, one {first} and the other {second}";
    Matched = "{rows} are, in some order, {options}";
    Shared = "{first} and {second} go together at least once";
    SameItem = "{first} is the same as {second}";
    Acyclic = "no chain of {category} links leads back to where it began";
    Always = "nothing is ruled out";
    Never = "the impossible holds";
    OwnRule = "the author's own rule holds";
    Compares = "{left} is less than {right}";
    NeedRoom = "{others} each need a place of their own in {category}, lower than that of {item}";

    // Numbers.
    ValueOf = "the value of {row} in {category}";
    PlaceOf = "the place of {row} in the list {category}";
    Gap = "the distance in places between {first} and {second} in {category}";
    Offset = "the number of places forwards from {first} to {second} in {category}";
    Size = "the number of entries of {row} under {category}";
    Depth = "the length of the longest chain of {category} links that ends at {row}";
    TrueStatements = "the number of true statements by {row}";
    FalseStatements = "the number of false statements by {row}";
    CountOf = "the number of true statements among ({clauses})";

    // Questions.
    AskWho = "who {predicate}";
    AskWhich = "what goes with {row} under {category}";
    AskWhether = "is it true that {clause}";
    AskAmount = "what is {amount}";

    // Rules.
    RowCount = "there are {count} {rows}";
    OneEach = "each goes with exactly one item of every category, and each item is used exactly once";
    OneEachUnless = "unless a rule says otherwise, each goes with exactly one item of every category, and each item is used exactly once";
    EachIsOneOf = "each {predicate}";
    AnyKinds = "any number of them may be of each kind, or none";
    Repeats = "in {category}, an item may be used any number of times, or not at all";
    Spare = "in {category}, an item may go unused";
    Several = "in {category}, each may have any number of items, or none";
    Optional = "in {category}, each may have no item";
    OnlyRows = "in {category}, none but {rows} can have an item";
    Between = "from {least} to {most} {rows}";
    Circle = "in {category}, {first} follows {last} round the circle";
    Ends = "{first} is at the left end and {last} at the right end";
    MayCoincide = "two descriptions in one clue may be the same {row}, unless the clue says otherwise";
    MayLack = "a statement about something that does not exist is false, and its denial is true";
    SpeakersAreFree = "a speaker may say true things, false things or both";
    OthersAreFree = "anyone else may say true things, false things or both";
    Doubts = "exactly {count} of the clues that are marked so are false";
    DoubtsBetween = "from {least} to {most} of the clues that are marked so are false";
}

/// A message of this table, with its arguments.
macro_rules! put {
    ($speaker:ident, $name:ident $($rest:tt)*) => {{
        use $crate::wording::messages::tell;
        tell!($speaker, ($crate::wording::translated::messages::Message::$name) $($rest)*)
    }};
}
pub(super) use put;
