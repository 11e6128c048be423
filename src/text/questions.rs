//! Reads and writes `ask` lines and their choices.

use logigrid_core::{ChoiceDraft, FaultKind, QuestionDraft, Span};

use super::Parsed;
use super::expressions::Level;
use super::lexer::{Parser, Token, TokenKind, fault};
use super::lines::stand_in;
use super::print_expr::Printer;

impl Parser<'_> {
    /// The rest of a line after its `ask`.
    pub(super) fn question(&mut self, ask: Token, into: &mut Vec<QuestionDraft>) -> Parsed<()> {
        let (mut question, result) = match self.stem() {
            Ok(question) => (question, Ok(())),
            // The choices below it still need a question.
            Err(fault) => {
                (QuestionDraft::among([ChoiceDraft::new("lost", stand_in())]), Err(fault))
            }
        };
        question.span = ask.span();
        into.push(question);
        result
    }

    fn stem(&mut self) -> Parsed<QuestionDraft> {
        self.count_terms(1)?;
        let mut question = QuestionDraft::among([]);
        if self.take_word("if") {
            question.supposing = Some(self.expr()?);
        }
        self.colon()?;
        if self.at_sign(b'|') {
            question.wording = Some(self.rest_of_line()).filter(|wording| !wording.is_empty());
        } else if self.token.kind != TokenKind::End {
            let (asks, wording) = self.worded()?;
            (question.asks, question.wording) = (Some(asks), wording);
        }
        Ok(question)
    }

    /// The label and its place, if a line that begins `(A)` starts here.
    pub(super) fn choice_label(&self, start: usize) -> Option<Span> {
        let rest = self.text[start..].strip_prefix('(')?;
        let length = rest.find(|letter: char| !letter.is_alphanumeric())?;
        (length > 0 && rest[length..].starts_with(')'))
            .then(|| Span::new(start + 1, start + 1 + length))
    }

    pub(super) fn choice(&mut self, label: Span, questions: &mut [QuestionDraft]) -> Parsed<()> {
        let Some(question) = questions.last_mut() else {
            let message = "a label in brackets begins a choice, which stands under an `ask:` line; begin a clue with `1.`";
            return fault(FaultKind::Syntax, label, message);
        };
        self.resume(label.range().end + 1);
        let mut choice = ChoiceDraft::new(&self.text[label.range()], stand_in());
        choice.span = label;
        let result = self.worded().map(|read| (choice.statement, choice.wording) = read);
        question.choices.push(choice);
        result
    }

    /// A question with its choices, or a bare expression with any wording.
    pub(super) fn lone_question(&mut self) -> Parsed<QuestionDraft> {
        let start = self.token.start;
        self.resume(start);
        let first = self.advance();
        if !(self.is_word(first, "ask") && (self.at_sign(b':') || self.is_word(self.token, "if"))) {
            self.resume(start);
            let (asks, wording) = self.worded()?;
            let mut question = QuestionDraft::new(asks);
            question.wording = wording;
            return Ok(question);
        }
        let mut question = [self.stem()?];
        question[0].span = first.span();
        while let Some(label) = self.choice_label(self.skip_layout(self.token.start)) {
            self.choice(label, &mut question)?;
        }
        let [question] = question;
        Ok(question)
    }
}

impl<'a> Printer<'a> {
    pub(super) fn lone_question(&mut self, question: &'a QuestionDraft) {
        match question.lone_term() {
            Some(asks) => self.worded("", asks, question.wording.as_deref()),
            None => self.question(question),
        }
    }

    pub(super) fn question(&mut self, question: &'a QuestionDraft) {
        self.put(&["ask"]);
        if let Some(statement) = &question.supposing {
            self.put(&[" if "]);
            self.expr(statement, Level::If);
        }
        self.put(&[":"]);
        match (&question.asks, question.wording.as_deref()) {
            (Some(asks), wording) => self.worded(" ", asks, wording),
            (None, Some(wording)) => self.prose("  |", wording),
            (None, None) => {}
        }
        for choice in &question.choices {
            let lead = format!("\n({}) ", choice.label);
            self.worded(&lead, &choice.statement, choice.wording.as_deref());
        }
    }
}
