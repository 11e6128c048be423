//! The sentences of a plain model. Each is whole, with named places for what varies.

use crate::wording::messages::messages;

messages! {
    @english
    // Marks.
    Is = "{variable} is {value}";
    Are = "{variables} are {value}";
    IsNot = "{variable} is not {values}";
    IsToo = "{variable} is";
    AreNot = "{variables} are not {value}";

    // Rules.
    Numbered = "rule {label}";
    Quoted = "\"{label}\"";
    Says = "{rule} says that {claim}";
    OnlyIf = "if {condition}, then {claim}";
    ExactlyOne = "exactly one of these holds: {marks}";
    AtMostOne = "at most one of these holds: {marks}";
    AllDiffer = "the values of {variables} all differ";
    InTable = "the values of {variables}, in that order, are one of these rows: {rows}";
    EmptyTable = "no values of {variables} are allowed";
    Compares = "{sum} {comparator} {total}";
    Indicator = "(1 if {mark})";
    OneLoop = "the edges that hold form one closed loop: {edges}";
    Edge = "{mark}, from {start} to {end}";
    OnePiece = "the marks that hold form one piece: {marks}";
    Touching = "{mark}, next to where {others}";
    InRuns = "along these marks, those that hold form runs of {lengths}, in that order: {marks}";
    NoRuns = "none of these holds: {marks}";
    Callback = "the values of {variables} pass a callback";
    Interchangeable = "the interchangeable values are first used in their order, by {variables}";
    CycleTypes = "the permutation {variables} has consecutive cycles, longest first";

    // Variables and all-different.
    NoValue = "{variable} has no value left";
    OneValue = "only {value} is left for {variable}";
    Taken = "in {rule}, {variable} is {value}, so {conclusion}";
    TakenTwice = "in {rule}, {variables} are both {value}";
    OnePlace = "in {rule}, only {variable} can be {value}";
    NoPlace = "in {rule}, nothing is left that can be {value}";
    UseUp = "in {rule}, {variables} use up {values}, so {conclusion}";
    TooFewValues = "in {rule}, {variables} have only {values} between them, which are too few";
    OnlyTakers = "in {rule}, only {variables} can take {values}, so {conclusion}";
    TooFewTakers = "in {rule}, only {variables} can take {values}, and they are too few";

    // Working, and what comes of it.
    Hence = "{working}, so {conclusion}";
    Absurd = "{working}: a contradiction";
    EveryWay = "{working}. In each of them, {conclusion}";

    // Counts.
    AllowsNone = "{rule} allows none";
    Full = "{rule} allows {most} and has {count}";
    JustEnough = "{rule} needs {least} and has room for only {count}";
    Need = "{rule} needs {count}";
    NeedInAll = "{rules} need {count} between them";
    AllInside = "{need}, all within {others}, where there is room for just {room}";
    SomeOutside = "{need}. At most {outside} can lie outside {others}, and there is room for just {room} inside";
    NoWay = "there is no way to fill {rules}";
    OneWay = "the only way to fill {rules} is that {way}";
    FewWays = "there are {count} ways to fill {rules}: {ways}";
    ManyWays = "there are {count} ways to fill {rules}";
    Within = "{rules} without breaking {others}";
    ManyRules = "the {count} rules around";

    // Sums.
    NoSet = "no different values that are left fit {rule}";
    FewSets = "the different values in {rule} can only be {sets}. However they are placed, {conclusion}";
    ManySets = "{count} sets of different values fit {rule}. However they are placed, {conclusion}";

    // Shapes.
    Passes = "the loop already has its two edges at {node}";
    Forks = "the loop has more than two edges at {node}";
    GoesOn = "the loop reaches {node} and has one way on";
    Stops = "the loop reaches {node} and has no way on";
    DeadEnd = "{node} is a dead end for the loop";
    ClosesEarly = "the loop must not close while one of its edges is left outside";
    WalledOff = "{rule} allows only one piece, and what is walled off cannot join it";
    OneLink = "{rule} allows only one piece, and there is one way left to join two of its parts";
    Apart = "{rule} allows only one piece, and two of its parts cannot be joined";
    RunFits = "however the run of {lengths} fits into {rule}, {conclusion}";
    RunDoesNotFit = "the run of {lengths} does not fit into {rule}";
    RunsFit = "however the runs of {lengths} fit into {rule}, {conclusion}";
    RunsDoNotFit = "the runs of {lengths} do not fit into {rule}";

    // Diagnosis.
    MarksClash = "there is no solution: the given marks contradict each other";
    Conflict = "there is no solution, since {rules} cannot be met";
    Culprits = "there is a solution without any one of these: {rules}";
    NoCulprit = "leaving out one rule is not enough";
    Minimal = "there is one solution, and every rule is needed";
    Redundant = "there is one solution, also without any one of these: {rules}";
    Several = "there are several solutions. In one, {first}. In another, {second}";
}
