//! The sentences of a walk-through. Each is whole, with named places for what varies.
//!
//! A message has no capital and no full stop, since some stand inside others.

/// A table of messages. Those after `@english` are used by English alone.
macro_rules! messages {
    ($($name:ident = $template:literal;)* $(@english $($own:ident = $words:literal;)*)?) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub(crate) enum Message {
            $($name,)*
            $($($own,)*)?
        }

        impl Message {
            /// The name and the English of each that a language must have.
            #[allow(dead_code, reason = "a table may have none")]
            pub(crate) const TRANSLATED: &[(&str, &str)] = &[$((stringify!($name), $template)),*];

            /// Its name and its English.
            pub(crate) fn entry(self) -> (&'static str, &'static str) {
                match self {
                    $(Self::$name => (stringify!($name), $template),)*
                    $($(Self::$own => (stringify!($own), $words),)*)?
                }
            }
        }
    };
}
pub(crate) use messages;

messages! {
    // Grammar.
    And = "and";
    Or = "or";
    AndClause = ", and";
    AndLongClause = "; and";
    OrClause = ", or";
    Clause = "{subject} {predicate}";
    Uninverted = "it holds that {clause}";

    // The printed puzzle.
    OwnQuestion = "The author's own question.";
    OwnChoice = "The author's own choice.";
    WhichIsRight = "which of these is right";
    AskIf = "if {fact}, {question}";
    Question = "{words}?";
    CategoriesHeading = "Categories:";
    RulesHeading = "Rules:";
    CluesHeading = "Clues:";
    QuestionsHeading = "Questions:";
    ThatIs = "{clue} (That is: {meaning})";
    MayBeFalse = "(may be false) {clue}";
    Testifies = "{speaker} says, {quotation}";
    Quotation = "\"{words}\"";
    Listing = "{category}: {items}";
    ListingInOrder = "{category} (in order): {items}";
    ListingInCircle = "{category} (in a circle): {items}";
    SameItemsAs = "the same items as {category}";
    FromTo = "{first} to {last}";
    OwnMeasure = "the author's own measure";
    Maximize = "which solution makes this as large as possible: {measure}";
    Minimize = "which solution makes this as small as possible: {measure}";

    // Citing.
    Cited = "{words} ({sources})";
    Because = "{words} ({reason}, {sources})";
    Step = "step {number}";
    Steps = "steps {numbers}";
    Clues = "clues {labels}";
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
    TheSupposition = "the supposition";
    TheStory = "the story";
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
    So = "so {conclusion}";
    Hence = "then {conclusion}";
    Needed = "at least {count} {rows} {predicate}";
    LeavesFact = "by elimination, {conclusion}";
    OnlyFit = "{claim}, which fits only if {conclusion}";
    NoChoice = "there is no other choice: {conclusion}";
    LeavesNothing = "that leaves too few choices: a contradiction";
    But = "but {facts}: a contradiction";
    Absurd = "{facts}: a contradiction";
    Breaks = "{facts}, against {clues}: a contradiction";
    BreaksClue = "that goes against {clues}: a contradiction";
    Impossible = "that is impossible";
    Contradiction = "there is a contradiction";

    // Arguments.
    SameValue = "both are measured from {anchor} and come out the same";
    OtherValues = "both are measured from {anchor} and come out different";
    Staggered = "however they fall, {takers} {predicate}";
    InSomeOrder = "{values} are {items}, in some order";
    UseUp = "{items} use up {values}";
    TooFew = "{items} have only {values} between them";
    FitsAt = "{items} fit only at {placements}";
    OrAt = ", or at";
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
    Whoever = "whoever {predicate}";
    CannotSay = "if {fact}, {speaker} cannot say that";
    MustBe = "the statement must be {verdicts}";
    TrueIf = "true if {fact}";
    FalseIf = "false if {fact}";
    SayThat = "say that {fact}";
    IfThen = "if {fact}, then {conclusion}";
    OrIf = ", or if";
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
    SumsFit = "for {items}, in that order, only {sums} will work";
    NumbersRun = "the numbers that fit {item} run only from {first} to {last}";
    NoNumbers = "no numbers fit {items}";
    NoneAlike = "no numbers that fit are the same for both";
    EvenNumber = "only an even number fits {item}";
    MultipleOf = "only a multiple of {divisor} fits {item}";
    Spaced = "the only room for {items}, in any order, is at {patterns}";
    NoSpacing = "there is no room for all of {items}";
    OrElse = "; or";

    // Many rows or many cases at once.
    AllRows = "all {count} {rows}";
    OrElseIf = "; or if";
    IfOwn = "if one more of {rows} had {values}, {outcome}";
    IfOnlyOwn = "if one of {rows} had {values}, {outcome}";
    IfAnyone = "if anyone had {values}, {outcome}";
    IfOther = "if anyone else had {values}, {outcome}";
    AtLeast = "at least {amount}";
    AtMost = "at most {amount}";
    Makes = "{terms}, which makes {sum}";
    CountIs = "among {rows}, the number with {values} can only be {amount}";
    CountReaches = "among {rows}, the number with {values} is {amount}";
    CountWouldBe = "the number with {values} among {rows} would be {amount}";
    SumIs = "between them, {rows} have {amount}";
    SumWouldBe = "{rows} would have {amount}";
    Them = "them";
    They = "they";
    TooFewValues = "there are too few values to go round {rows}";
    WouldRunShort = "there would be too few values to go round {rows}";
    Crowded = "only {room} can have {values}, and {rows} make {count}";
    AllTaken = "with so few alike, {rows} need {needed} different entries under {category}, which is all that they can have";
    TooAlike = "with so few alike, {rows} need {needed} different entries under {category}, which is more than they can have";
    WholeRoll = "{items} are all {count} {rows}, and {item} can only be {left}";
    OffTheRoll = "{items} are all {count} {rows}, and {item} can be none of them";
    ShortRoll = "{items} are all the {rows} but one";
    OnlyIf = "{clues} can hold only if {ways}";
    OneWay = "there is only one way to meet {clues}";
    NoWay = "there is no way to meet {clues}";
    ManyWays = "every way of meeting {clues} comes to the same";
    ValuePatterns = "of {rows}, those with {values} can only be {ways}";
    NoneOfThem = "none";
    NoPattern = "no choice among {rows} meets {clues}";
    Endless = "each of the {count} has a link, so a chain of {count} links must come back on itself";

    // Suppositions.
    Suppose = "suppose that {fact}";
    Refuted = "supposing that {fact} leads to a contradiction, so {conclusion}";
    RefutedBy = "supposing that {fact} leads, by {clues}, to a contradiction, so {conclusion}";
    Alternatives = "as things stand, either {cases}";
    EitherWay = "either way, {conclusion}";
    EveryCase = "in every case, {conclusion}";
    Exhausted = "a search shows that every case ends in a contradiction, and there are too many to tell";
    StepsShow = "these steps show that {conclusion}";

    // Hints.
    LookAtLine = "look where {item} meets {category}";
    LookAt = "look at {subject}";
    LookAtMarks = "look at the marks that you have made";
    UseClues = "use {clues}";
    UseNoClue = "no clue is needed";
    TryNext = "try the next deduction";

    // Endings.
    Whether = "whether {fact}";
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

    @english
    Every = "every {row} {who} {predicate}";
    TheList = "the {list}";
    ListPatterns = "of {rows}, the {list} can only be {ways}";
    Exists = "there is such a thing as {term}";
    DoesNotExist = "there is no such thing as {term}";
    Answered = "so the supposition is false, and {answer}";
    IsGiven = "it is given";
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
    Therefore = "{reasons}: {conclusion}";
    Leaves = "that leaves {option}";
    Taken = "{options} are taken";
    AccountedFor = "{options} are accounted for";
    OthersTaken = "the other {categories} are taken";
    ChoicesTaken = "the other choices are taken";
    OthersAccountedFor = "the others are accounted for";
    Leaving = "{words}, which leaves {options}";
    Among = "is among the {list}";
    NotAmong = "is not among the {list}";
    LinkOn = "the one a \"{verb}\" link on from {row}";
    LinksOn = "the one {count} \"{verb}\" links on from {row}";
    Choice = "as things stand, {claim}";
    Some = "some {row}";
    Someone = "someone";
    SomeWho = "{some} {relatives}";
    Lowest = "{value} {is} the lowest of all";
    Highest = "{value} {is} the highest of all";
    WhoseValue = "whose {category} {predicate}";
    AnyTwo = "for any two {rows}, {claim}";
    Pair = "for {count} pair of {rows}, {claim}";
    Pairs = "for {count} pairs of {rows}, {claim}";
    One = "one";
    TheOther = "the other";
    ShorterChain = "the chain of {category} links to {row} is shorter than the chain to {other}";
    ManyTaken = "{count} others are taken";
    ManyAccountedFor = "{count} others are accounted for";
    NowhereLeft = "that covers every case for {item}";
    AllOf = "all {rows} {letters}";
    IsMultiple = "{number} is a multiple of {divisor}";
    OverMultiple = "{number} is {rest} more than a multiple of {divisor}";
    RoundMore = "{number} is {gap} more than {other}, counting round in a circle of {divisor}";
    RoundLess = "{number} is {gap} less than {other}, counting round in a circle of {divisor}";
    RoomLeft = "{others} each need a different {category} to the left of {item}";
    RoomRight = "{others} each need a different {category} to the right of {item}";
    RoomBeyond = "{others} each need a different {category}, {side} than that of {item}";
    ByRules = "by {rules}, {conclusion}";
    SinceByRules = "since {facts}, by {rules} {conclusion}";
    Since = "since {facts}, {conclusion}";
    Unmet = "no values can meet {rules}";
    SinceUnmet = "since {facts}, no values can meet {rules}";
    MarksWrong = "the marks cannot be right that {facts}";
    ManyMarks = "the {count} marks that it cites are made";
    TechniqueIs = "the technique is: {technique}";
    More = "and {count} more";
    Unsayable = "no {kind} could say that";
}

/// A [`Message`], by name or in brackets, with its arguments: `tell!(self, So, conclusion = words)`.
/// Without a speaker it is English.
macro_rules! tell {
    ($speaker:ident, $name:ident $(, $($rest:tt)*)?) => {
        tell!($speaker, ($crate::wording::messages::Message::$name) $(, $($rest)*)?)
    };
    ($speaker:ident, ($message:expr) $(, $place:ident = $words:expr)* $(,)?) => {
        $speaker.tell($message.entry(), &[$((stringify!($place), $crate::Sentence::from($words))),*])
    };
    ($name:ident $($rest:tt)*) => {
        tell!(($crate::wording::messages::Message::$name) $($rest)*)
    };
    (($message:expr) $(, $place:ident = $words:expr)* $(,)?) => {
        $crate::Sentence::from_template(
            $message.entry().1,
            &[$((stringify!($place), $crate::Sentence::from($words))),*],
        )
    };
}
pub(crate) use tell;
