//! The sentences of a walk-through. Each is whole, with named places for what varies.
//!
//! A message has no capital and no full stop, since some stand inside others.

macro_rules! messages {
    ($($name:ident = $template:literal;)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub(crate) enum Message {
            $($name,)*
        }

        impl Message {
            fn template(self) -> &'static str {
                match self {
                    $(Self::$name => $template,)*
                }
            }

            /// The message with these words in its places.
            pub(crate) fn with(self, arguments: &[(&str, $crate::Sentence)]) -> $crate::Sentence {
                let is_given = |place: &str| arguments.iter().any(|(name, _)| *name == place);
                debug_assert!(
                    self.template().split(['{', '}']).skip(1).step_by(2).all(is_given),
                    "{self:?}"
                );
                $crate::Sentence::from_template(self.template(), arguments)
            }
        }
    };
}
pub(crate) use messages;

messages! {
    // Citing.
    Cited = "{words} ({sources})";
    Because = "{words} ({reason}, {sources})";
    Step = "step {number}";
    Steps = "steps {numbers}";
    Clues = "clues {labels}";
    Both = "{first} and {second}";
    Besides = "{first}, and {second}";
    BesidesList = "{first}; {second}";
    Who = "{who} {predicate}";
    Relative = "{clause}, {who} {predicate}";
    Whose = "whose {category} is {item}";
    Unlike = "{reason}, unlike {row}";
    Also = "{other} {verb}";
    AlsoAnother = "{other} {verb}, and {difference}";
    Nor = "{other} {verb} not";
    Says = "{clue} says that {claim}";
    SaysQuoted = "{clue} says, {quotation}";
    SaysInPart = "by {clue}, {claim}";
    Claims = "{clue} claims that {claim}";
    ClaimsQuoted = "{clue} claims, {quotation}";
    States = "{clue} is that {claim}";
    StatesQuoted = "{clue} is, {quotation}";
    IsTrue = "{clue} is true";
    IsFalse = "{clue} is false";
    AreTrue = "{clues} are true";
    AreFalse = "{clues} are false";
    ThatStatement = "that statement";
    ThatClue = "that clue";
    Amounts = "{verdict}: {claim}";
    Denied = "{verdict}. It says that {claim}";
    AmountsQuoted = "{verdict}. It reads, {quotation}";
    ExactlyFalse = "the number of false clues among the doubtful ones is exactly {count}";
    AtLeastFalse = "the number of false clues among the doubtful ones is at least {count}";
    AtMostFalse = "the number of false clues among the doubtful ones is at most {count}";

    // Concluding.
    Follows = "{reasons}, so {conclusion}";
    FollowsEitherWay = "{reasons}, so either way {conclusion}";
    Therefore = "{reasons}: {conclusion}";
    So = "so {conclusion}";
    Hence = "then {conclusion}";
    Leaves = "that leaves {option}";
    Needed = "at least {count} {rows} {predicate}";
    Taken = "{options} are taken";
    AccountedFor = "{options} are accounted for";
    OthersTaken = "the other {categories} are taken";
    ChoicesTaken = "the other choices are taken";
    OthersAccountedFor = "the others are accounted for";
    LeavesFact = "by elimination, {conclusion}";
    Leaving = "{words}, which leaves {options}";
    OnlyFit = "{claim}, which fits only if {conclusion}";
    NoChoice = "there is no other choice: {conclusion}";
    LeavesNothing = "that leaves too few choices: a contradiction";
    But = "but {facts}: a contradiction";
    Absurd = "{facts}: a contradiction";
    Breaks = "{facts}, against {clues}: a contradiction";
    BreaksClue = "that goes against {clues}: a contradiction";
    Impossible = "that is impossible";
    Contradiction = "there is a contradiction";
    Among = "is among the {list}";
    NotAmong = "is not among the {list}";

    // Terms and numbers.
    LinkOn = "the one a \"{verb}\" link on from {row}";
    LinksOn = "the one {count} \"{verb}\" links on from {row}";
    AllOf = "all {rows} {letters}";
    IsMultiple = "{number} is a multiple of {divisor}";
    OverMultiple = "{number} is {rest} more than a multiple of {divisor}";
    RoundMore = "{number} is {gap} more than {other}, counting round in a circle of {divisor}";
    RoundLess = "{number} is {gap} less than {other}, counting round in a circle of {divisor}";

    // Arguments.
    SameValue = "both are measured from {anchor} and come out the same";
    OtherValues = "both are measured from {anchor} and come out different";
    Staggered = "however they fall, {takers} {predicate}";
    InSomeOrder = "{values} are {items}, in some order";
    UseUp = "between them, {items} use up {values}";
    TooFew = "{items} have only {values} between them";
    RoomLeft = "{others} each need a different {category} to the left of {item}";
    RoomRight = "{others} each need a different {category} to the right of {item}";
    RoomBeyond = "{others} each need a different {category}, {side} than that of {item}";
    FitsAt = "{items} fit only at {placements}";
    OrAt = ", or at ";
    FitsNowhere = "{items} fit nowhere";
    FixedDistances = "{items} stand at fixed distances";
    LeavesRoom = "they must leave room for {other}";
    NoOverlap = "the two groups cannot overlap";
    SelfLink = "a link to itself would be a loop";
    ClosesLoop = "a link from {last} back to {first} would close a loop";
    AtLimit = "that reaches the limit";
    JustEnough = "nothing else can make up the number";
    AlwaysTruthful = "{speaker} always tells the truth";
    AlwaysLies = "{speaker} always lies";
    Unsayable = "no {kind} could say that";
    Every = "every {row} {who} {predicate}";
    CannotSay = "if {case}, {speaker} cannot say that";
    MustBe = "the statement must be {verdicts}";
    TrueIf = "true if {case}";
    FalseIf = "false if {case}";
    SayThat = "say that {case}";
    IfThen = "if {case}, then {conclusion}";
    OrIf = ", or if ";
    OneTooMany = "there is one too many";
    EachTime = "each time, {excess}";
    Then = "then {excess}";
    TrueClueFalse = "a clue that must be true would be false";
    TooManyFalse = "too many clues would be false";
    OverFalseLimit = "more clues would be false than the {most} that can be";
    OverLiarLimit = "that makes more liars than there can be";
    Lying = "{speakers} are lying";
    TruthfulLies = "someone who must tell the truth would be lying";

    // Working.
    NumbersFit = "the only values that fit {items}, in that order, are {ways}";
    NoNumbers = "no numbers fit {items}";
    NoneAlike = "no numbers that fit are the same for both";
    EvenNumber = "only an even number fits {item}";
    MultipleOf = "only a multiple of {divisor} fits {item}";
    Spaced = "the only room for {items}, in any order, is at {patterns}";
    NoSpacing = "there is no room for all of {items}";
    OrElse = "; or ";

    // Models.
    ByRules = "by {rules}, {conclusion}";
    SinceByRules = "since {facts}, by {rules} {conclusion}";
    Since = "since {facts}, {conclusion}";
    Unmet = "no values can meet {rules}";
    SinceUnmet = "since {facts}, no values can meet {rules}";
    MarksWrong = "the marks cannot be right that {facts}";
    ManyMarks = "the {count} marks that it cites are made";

    // Suppositions.
    Suppose = "suppose that {case}";
    Refuted = "supposing that {case} leads to a contradiction, so {conclusion}";
    RefutedBy = "supposing that {case} leads, by {clues}, to a contradiction, so {conclusion}";
    Alternatives = "as things stand, either {cases}";
    EitherWay = "either way, {conclusion}";
    EveryCase = "in every case, {conclusion}";
    StepsShow = "these steps show that {conclusion}";

    // Answers to questions.
    TheSupposition = "the supposition";
    Exists = "there is such a thing as {term}";
    DoesNotExist = "there is no such thing as {term}";
    Answered = "so the supposition is false, and {answer}";
    IsGiven = "it is given";

    // Hints.
    LookAtLine = "look where {item} meets {category}";
    LookAt = "look at {subject}";
    LookAtMarks = "look at the marks that you have made";
    UseClues = "use {clues}";
    UseNoClue = "no clue is needed";
    Try = "try {technique}: {idea}";
    TryNext = "try the next deduction";
    TechniqueIs = "the technique is: {technique}";

    // Endings.
    Whether = "whether {case}";
    More = "and {count} more";
    AnswerRow = "{row}: {items}";
    EmptyRow = "{row}: nothing";
    Solved = "That solves the puzzle:{answer}";
    Open = "Nothing more follows, and there are several solutions. This stays open:{open}";
    Stuck = "The techniques allowed go no further. This stays open:{open}";
    GivenMarks = "the given marks";
    NoSolution = "So there is no solution.";
    Unsatisfiable = "So there is no solution: {clues} cannot be satisfied.";
    NotBoth = "So there is no solution: {clues} cannot both be satisfied.";
    NotAll = "So there is no solution: {clues} cannot all be satisfied.";
}

/// A [`Message`], by name or in brackets, with its arguments: `tell!(So, conclusion = words)`.
macro_rules! tell {
    ($name:ident $($rest:tt)*) => {
        tell!(($crate::wording::messages::Message::$name) $($rest)*)
    };
    (($message:expr) $(, $place:ident = $words:expr)* $(,)?) => {
        $message.with(&[$((stringify!($place), $crate::Sentence::from($words))),*])
    };
}
pub(crate) use tell;
