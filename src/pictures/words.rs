//! Every word that a book, a page, a picture or the player prints.

use std::collections::BTreeMap;

use crate::{Basis, Kind, Language, Level, Technique, printable};

macro_rules! messages {
    ($($name:ident $id:literal = $english:literal;)* [$($key:literal = $own:literal;)*]) => {
        /// A heading or a whole sentence, with named places for what varies.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub(crate) enum Message {
            $($name,)*
        }

        /// The stable id and the English of each message, in the order of [`Message`].
        pub(crate) const MESSAGES: &[(&str, &str)] =
            &[$(($id, $english),)* $(($key, $own),)*];
    };
}

messages! {
    // Pictures.
    GridPicture "picture-grid" = "Logic grid";
    ChartPicture "picture-chart" = "Chart of rows";
    BoardPicture "picture-board" = "Board";
    FalseClues "chart-false-clues" = "False: {clues}";
    LaterStatement "chart-later-statement" = "{speaker} (statement {number})";
    ChartRow "chart-row" = "{row}: {items}";

    // A puzzle.
    Categories "puzzle-categories" = "Categories";
    Rules "puzzle-rules" = "Rules";
    Clues "puzzle-clues" = "Clues";
    Questions "puzzle-questions" = "Questions";
    Gloss "puzzle-gloss" = "(That is: {meaning})";
    Untitled "puzzle-untitled" = "Puzzle";
    UntitledNumber "puzzle-untitled-number" = "Puzzle {number}";
    Numbered "puzzle-numbered" = "{number}. {title}";
    OfLevel "puzzle-level" = "Level: {level}";
    OfLevelOrHarder "puzzle-level-or-harder" = "Level: {level} or harder";
    Checked "puzzle-checked" = "exactly one solution, checked";
    NotCertified "puzzle-not-certified" = "one solution, not certified";
    Unsolvable "puzzle-no-solution" = "no solution";
    Ambiguous "puzzle-several-solutions" = "more than one solution";
    Easy "level-easy" = "easy";
    Medium "level-medium" = "medium";
    Hard "level-hard" = "hard";
    Expert "level-expert" = "expert";
    Extreme "level-extreme" = "extreme";

    // The front of a book.
    BookTitle "book-title" = "Logic Puzzles";
    OnePuzzle "book-one-puzzle" = "One puzzle";
    ManyPuzzles "book-many-puzzles" = "{count} puzzles";
    Contents "book-contents" = "Contents";
    Notes "book-notes" = "Notes";
    HowToSolve "how-to-solve" = "How to solve";
    HowToStart "how-to-start" = "Each puzzle tells you all that you need to know. Read it to the \
        end, and write down only what you are sure of. One small fact leads to the next.";
    GridsHeading "how-to-grids" = "Logic grids";
    GridsMarks "how-to-grids-marks" = "The grid has a box for every two items. Put a cross in the \
        box when the two cannot go together, and a tick when they must. Start with what the clues \
        say outright.";
    GridsLines "how-to-grids-lines" = "Unless the rules say otherwise, each item goes with exactly \
        one item of every other category. So within one block of the grid, a tick lets you cross \
        out the rest of its row and its column, and a row or column with one box left gets a tick \
        there.";
    GridsCarry "how-to-grids-carry" = "Two items that go together share all their marks. If Amy \
        has the cat, and the cat's owner does not drink tea, then Amy does not drink tea. Carry \
        such marks from block to block, and then read the clues again: most have more to tell the \
        second time.";
    TestimonyHeading "how-to-testimony" = "Who tells the truth?";
    Testimony "how-to-testimony-text" = "In some puzzles the clues are what people say, and the \
        rules tell you who may lie. Once you know that a statement is false, you know something \
        of its speaker; once you know that a speaker is truthful, you can use all that they say. \
        Look for two statements that cannot both be true.";
    DominosaHeading "how-to-dominosa" = "Dominosa";
    Dominosa "how-to-dominosa-text" = "Outline the dominoes, so that each number is part of one \
        and each domino of the list is used once. Look for a pair that stands side by side in \
        only one place, and for a number that has only one neighbour left. Draw a line between \
        two numbers that cannot be one domino, and tick off the list as you go. The cell r2c3 is \
        in row 2 and column 3.";
    OthersHeading "how-to-others" = "Other puzzles";
    Others "how-to-others-text" = "These have their rules on their own page. Note what is still \
        possible in each place, and strike out whatever would break a rule.";
    StuckHeading "how-to-stuck" = "If you are stuck";
    Stuck "how-to-stuck-text" = "Go through the clues once more, two at a time. In the hardest \
        puzzles you may have to suppose something: pencil it in and follow it, and if it leads to \
        a contradiction, the opposite is true.";
    SeeHints "how-to-hints" = "The hints at the back show where to start, and where the hardest \
        step lies.";
    SeeSolutions "how-to-solutions" = "You can check your answers against the solutions at the back.";
    SeeWalkthroughs "how-to-walkthroughs" = "The walk-throughs give one way through each puzzle, \
        step by step.";

    // Chapters.
    EasyChapter "chapter-easy" = "Easy puzzles";
    MediumChapter "chapter-medium" = "Medium puzzles";
    HardChapter "chapter-hard" = "Hard puzzles";
    ExpertChapter "chapter-expert" = "Expert puzzles";
    ExtremeChapter "chapter-extreme" = "Extreme puzzles";
    OtherChapter "chapter-other" = "More puzzles";
    EasyMotto "chapter-easy-text" = "One clue or one line at a time will take you to the end.";
    MediumMotto "chapter-medium-text" = "Here you will have to put two things together.";
    HardMotto "chapter-hard-text" = "Weigh several possibilities at once. There is no need to guess.";
    ExpertMotto "chapter-expert-text" = "At some point, suppose something and see where it leads.";
    ExtremeMotto "chapter-extreme-text" = "These need one supposition inside another.";
    OtherMotto "chapter-other-text" = "These puzzles have no level.";

    // The back of a book.
    Hints "back-hints" = "Hints";
    Solutions "back-solutions" = "Solutions";
    Walkthroughs "back-walkthroughs" = "Walk-throughs";
    HintStart "hint-start" = "To start:";
    HintResult "hint-result" = "You should find:";
    HintHardest "hint-hardest" = "The hardest step:";
    NoSteps "back-no-steps" = "Enter what is stated outright, and the rest follows.";
    NotExplained "back-not-explained" = "No steps are given for this puzzle.";
    NoSolution "answer-no-solution" = "There is no solution.";
    OneOfSeveral "answer-one-of-several" = "This is one of several solutions.";
    Best "answer-best" = "This is a best solution. Its value is {value}.";
    Answer "answer" = "Answer: {answer}";
    AnswerChoice "answer-choice" = "Answer: ({label}) {choice}";
    Yes "answer-yes" = "yes";
    No "answer-no" = "no";
    Nothing "answer-none" = "none";
    Undetermined "answer-open" = "This cannot be determined.";
    NoChoiceRight "answer-no-choice-right" = "No choice is right.";
    SeveralRight "answer-several-right" = "Several choices are right: {labels}.";
    Impossible "answer-impossible" = "No solution has what it supposes.";
    OwnQuestion "answer-question" = "Question {number}.";

    // A walk-through to step through.
    Walkthrough "stepper-title" = "Walk-through";
    Start "stepper-start" = "Start.";
    End "stepper-end" = "End.";

    // The player.
    Place "player-place" = "row {row}, column {column}";
    Pair "player-pair" = "{first} and {second}";
    NeedsScript "player-needs-script" = "This puzzle is played with JavaScript, which is turned off.";

    // What only the scripts say.
    [
    "stepper-first" = "First";
    "stepper-back" = "Back";
    "stepper-next" = "Next";
    "stepper-last" = "Last";
    "stepper-step" = "Step";
    "stepper-counter" = "Step {number} of {count}";
    "stepper-used" = "used";
    "stepper-made" = "made";
    "player-board" = "Board";
    "player-clues" = "Clues";
    "player-pieces" = "Pieces";
    "player-chart" = "Answer so far";
    "player-blank" = "blank";
    "player-ticked" = "ticked";
    "player-crossed" = "crossed";
    "player-blocked" = "blocked";
    "player-total" = "total {total}";
    "player-excluded" = "not {values}";
    "player-locked" = "given";
    "player-automatic" = "automatic";
    "player-supposed" = "supposed";
    "player-wrong" = "wrong";
    "player-undo" = "Undo";
    "player-redo" = "Redo";
    "player-suppose" = "Suppose";
    "player-take-back" = "Take back";
    "player-accept" = "Accept";
    "player-check" = "Check";
    "player-hint" = "Hint";
    "player-restart" = "Restart";
    "player-values" = "Values";
    "player-rule-out" = "Rule out";
    "player-clear" = "Clear";
    "player-more" = "Tell me more";
    "player-apply" = "Mark it";
    "player-show" = "Show where";
    "player-assist" = "Mark for me";
    "player-assist-none" = "nothing";
    "player-assist-cross-outs" = "cross-outs";
    "player-assist-transpositions" = "transpositions";
    "player-assist-routine" = "all routine";
    "player-assist-easy" = "easy steps";
    "player-assist-medium" = "medium steps";
    "player-assist-hard" = "hard steps";
    "player-assist-all" = "everything";
    "player-right" = "No mistakes so far.";
    "player-solved" = "Solved!";
    "player-not-best" = "That is a solution, but not the best one.";
    "player-wrong-count" = "Wrong marks: {count}.";
    "player-wrong-shown" = "Wrong marks: {count}, ringed on the board.";
    "player-mistaken" = "A mark is wrong. Use Check to find it.";
    "player-nothing" = "Nothing more follows: the clues leave you a choice.";
    "player-forced" = "One more mark is the same in every solution that fits your marks.";
    "player-unsolvable" = "The clues contradict each other, so no mark is right.";
    "player-stopped" = "That took too long, and was stopped.";
    "player-refused" = "That move cannot be made.";
    "player-waiting" = "The game has not answered. It is busy, or has stopped.";
    "player-dead" = "This game is dead: its kernel has stopped or \
        restarted. Run the cell again.";
    "player-supposing" = "Now mark what you suppose, in a blank cell.";
    "player-suppositions" = "Open suppositions: {count}";
    "player-help" = "How to play";
    "player-help-marks" = "Tap a cell to change its mark, or drag over several. \
        If the board scrolls, hold your finger still before you drag. Tap a clue to strike it \
        out.";
    "player-help-values" = "Choose a cell, and then type its value or tap it below \
        the board. With Rule out (X), that crosses the value off instead.";
    "player-help-keys" = "Keys: arrows move, Space changes a mark, O ticks, X \
        crosses and Delete clears. U undoes, R redoes, S supposes, T takes back, A accepts, C \
        checks and H hints.";
    ]
}

/// The language of a book, a page or a picture.
#[derive(Debug, Clone, Default)]
pub(crate) struct Words(Language);

impl Words {
    /// Those of the language that the puzzle is worded in.
    pub(crate) fn of(puzzle: &impl Kind) -> Self {
        match puzzle.basis() {
            Basis::Grid(grid) if grid.draft().language.catalog().is_some() => {
                Self(grid.draft().language.clone())
            }
            _ => Self::default(),
        }
    }

    /// As `<html lang>` has it.
    pub(crate) fn tag(&self) -> &str {
        self.0.code()
    }

    /// A message with these texts in its places.
    pub(crate) fn fill(&self, message: Message, places: &[(&str, &dyn ToString)]) -> String {
        let (id, english) = MESSAGES[message as usize];
        let places: Vec<_> =
            places.iter().map(|(name, it)| (*name, it.to_string().into())).collect();
        printable(&self.0.say(id, english, &places).to_string())
    }

    /// A message that has no places.
    pub(crate) fn say(&self, message: Message) -> String {
        self.fill(message, &[])
    }

    /// The messages of the scripts, by the rest of their ids, with their places left unfilled.
    pub(crate) fn of_scripts(&self) -> BTreeMap<&'static str, String> {
        let unfilled = |&(id, english): &(&'static str, &str)| {
            let places = english.split(['{', '}']).skip(1).step_by(2);
            let places: Vec<_> = places.map(|it| (it, format!("{{{it}}}").into())).collect();
            let name = id.strip_prefix("player-").or(id.strip_prefix("stepper-"))?;
            Some((name, self.0.say(id, english, &places).to_string()))
        };
        MESSAGES.iter().filter_map(unfilled).collect()
    }

    pub(crate) fn level(&self, level: Level) -> String {
        use Message::{Easy, Expert, Extreme, Hard, Medium};
        self.say([Easy, Medium, Hard, Expert, Extreme][level as usize])
    }

    /// Only English has names for the techniques, so another language gives the level of one.
    pub(crate) fn technique(&self, technique: Technique) -> String {
        match self.0.catalog() {
            None => technique.as_str().replace('_', " "),
            Some(_) => self.level(technique.level()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::MESSAGES;

    #[test]
    fn each_message_has_an_id_of_its_own() {
        let ids: std::collections::BTreeSet<_> = MESSAGES.iter().map(|it| it.0).collect();
        assert_eq!(ids.len(), MESSAGES.len());
        assert!(ids.iter().all(|id| id.bytes().all(|it| it.is_ascii_lowercase() || it == b'-')));
    }
}
