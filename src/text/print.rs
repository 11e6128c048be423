//! Writes a puzzle as `.lg` text.

use logigrid_core::{
    Bounds, CategoryDraft, ClueDraft, ClueHead, Definition, Direction, Draft, Error, Expr,
    FaultKind, ItemDraft, Puzzle, QuestionDraft,
};

use super::categories::OPTIONS;
use super::expressions::Level;
use super::lines::{self, HEADINGS};
use super::print_expr::Printer;
use super::spelling::{is_word, keeps_unescaped, write_name, write_prose, write_word};
use crate::input::normalize;

/// What can be written in the `.lg` language.
pub trait ToText {
    /// Text that reads back as an equal value. It fails where there is none, as for a callback.
    fn to_text(&self) -> Result<String, Error>;

    /// The same text, for showing only: it never fails, and a callback is `<callback>(…)`.
    fn to_text_lossy(&self) -> String;
}

impl ToText for Puzzle {
    fn to_text(&self) -> Result<String, Error> {
        let printer = printed(|printer| printer.draft(self.draft()));
        let (draft, damage) = lines::read(&normalize(&printer.text)?);
        faithful(damage.is_none() && draft == *self.draft(), printer)
    }

    fn to_text_lossy(&self) -> String {
        printed(|printer| printer.draft(self.draft())).text
    }
}

impl ToText for ClueDraft {
    fn to_text(&self) -> Result<String, Error> {
        let printer = printed(|printer| printer.clue(self));
        faithful(super::parse_clue(&printer.text, "").is_ok_and(|read| read == *self), printer)
    }

    fn to_text_lossy(&self) -> String {
        printed(|printer| printer.clue(self)).text
    }
}

/// A question that is one term is written as that term, with any wording.
impl ToText for QuestionDraft {
    fn to_text(&self) -> Result<String, Error> {
        let printer = printed(|printer| printer.lone_question(self));
        faithful(super::parse_question(&printer.text).is_ok_and(|read| read == *self), printer)
    }

    fn to_text_lossy(&self) -> String {
        printed(|printer| printer.lone_question(self)).text
    }
}

/// Text that [`super::parse_question`] reads as a question with the same answer. A question that
/// is one term is just that term.
pub fn question_text(question: &QuestionDraft) -> String {
    question.lone_term().map_or_else(|| question.to_text_lossy(), ToText::to_text_lossy)
}

impl ToText for Expr {
    fn to_text(&self) -> Result<String, Error> {
        let printer = printed(|printer| printer.expr(self, Level::If));
        faithful(super::parse_expr(&printer.text).is_ok_and(|read| read == *self), printer)
    }

    fn to_text_lossy(&self) -> String {
        printed(|printer| printer.expr(self, Level::If)).text
    }
}

fn printed<'a>(print: impl FnOnce(&mut Printer<'a>)) -> Printer<'a> {
    let mut printer = Printer::default();
    print(&mut printer);
    printer
}

fn faithful(reads_back: bool, printer: Printer<'_>) -> Result<String, Error> {
    let message = if reads_back {
        return Ok(printer.text);
    } else if printer.has_callback {
        "a callback cannot be written as text; state its rule in the puzzle language, or leave it out"
    } else {
        "this would not read back the same from text; give each variable a plain word that is no keyword, and use it only inside its quantifier"
    };
    Err(Error::invalid(FaultKind::Unsupported, message))
}

impl<'a> Printer<'a> {
    fn draft(&mut self, draft: &'a Draft) {
        let language = Some(&draft.language).filter(|language| !language.is_english());
        self.lines(language, |this, language| this.put(&["written in ", language.code()]));
        self.lines(&draft.title, |this, title| this.prose("title:", title));
        self.lines(&draft.story, |this, paragraph| this.prose("story:", paragraph));
        self.paragraph();
        self.lines(&draft.categories, Self::category);
        self.paragraph();
        self.lines(&draft.phrases, |this, phrase| {
            let is_plain =
                |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
            let role = write_name(&phrase.role, phrase.role.split(' ').all(is_plain));
            this.put(&["phrase ", &line_name(&phrase.category), " ", &role]);
            this.prose(":", &phrase.text);
        });
        self.paragraph();
        self.lines(&draft.lists, |this, list| {
            this.put(&[&line_name(&list.name), " = "]);
            if list.items.is_empty() { this.put(&["()"]) } else { this.listed(&list.items) }
        });
        self.lines(&draft.definitions, Self::definition);
        self.paragraph();
        self.lines(&draft.truthful, |this, item| this.headed("truthful: ", item));
        self.lines(&draft.lying, |this, item| this.headed("lying: ", item));
        self.lines(&draft.false_clues, |this, bounds| {
            this.put(&["false clues: ", &counts(*bounds)])
        });
        self.paragraph();
        self.lines(&draft.clues, Self::clue);
        self.paragraph();
        self.lines(&draft.questions, Self::question);
        self.lines(&draft.objective, |this, (direction, measure)| {
            this.headed(
                if *direction == Direction::Maximize { "maximize: " } else { "minimize: " },
                measure,
            );
        });
        self.text.truncate(self.text.trim_end_matches('\n').len() + 1);
    }

    fn lines<T: 'a>(
        &mut self,
        parts: impl IntoIterator<Item = &'a T>,
        line: impl Fn(&mut Self, &'a T),
    ) {
        for part in parts {
            line(self, part);
            self.text.push('\n');
        }
    }

    fn paragraph(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    pub(super) fn prose(&mut self, lead: &str, text: &str) {
        self.put(&[lead, if text.is_empty() { "" } else { " " }, &write_prose(text)]);
    }

    fn headed(&mut self, heading: &str, expr: &'a Expr) {
        self.put(&[heading]);
        self.expr(expr, Level::If);
    }

    pub(super) fn worded(&mut self, lead: &str, expr: &'a Expr, wording: Option<&str>) {
        self.headed(lead, expr);
        wording.into_iter().for_each(|wording| self.prose("  |", wording));
    }

    fn clue(&mut self, clue: &'a ClueDraft) {
        let lead = match &clue.head {
            ClueHead::Plain(label) => format!("{label}. "),
            ClueHead::Doubtful(label) => format!("{label}? "),
            ClueHead::Says(speaker) => {
                self.expr(speaker, Level::Term);
                " says: ".into()
            }
            _ => "… ".into(),
        };
        self.worded(&lead, &clue.statement, clue.wording.as_deref());
    }

    fn definition(&mut self, definition: &'a Definition) {
        self.variables = definition.parameters.iter().map(|name| name.as_str()).collect();
        let lead =
            format!("define {}({}): ", write_word(&definition.name), self.variables.join(", "));
        self.worded(&lead, &definition.body, definition.wording.as_deref());
        self.variables.clear();
    }

    fn category(&mut self, category: &'a CategoryDraft) {
        let &CategoryDraft { ordered, circular, spare, repeats, optional, several, .. } = category;
        let flags = OPTIONS.into_iter().zip([ordered, circular, spare, repeats, optional, several]);
        let mut options: Vec<_> =
            flags.filter(|&(_, on)| on).map(|(option, _)| option.to_owned()).collect();
        options.extend(category.rows.iter().map(|rows| format!("for {}", rows.to_text_lossy())));
        self.put(&[&line_name(&category.name)]);
        if !options.is_empty() {
            self.put(&[" (", &options.join(", "), ")"]);
        }
        match &category.of {
            Some(source) => self.put(&[": of ", &write_word(source)]),
            None => self.put(&[": ", &items(&category.items)]),
        }
    }
}

/// A name at the start of a line, where more words are taken.
fn line_name(name: &str) -> std::borrow::Cow<'_, str> {
    write_name(
        name,
        is_word(name) && !HEADINGS.iter().any(|heading| name.eq_ignore_ascii_case(heading)),
    )
}

fn counts(Bounds { min, max, .. }: Bounds) -> String {
    if min == max { min.to_string() } else { format!("{min}..{max}") }
}

fn items(items: &[ItemDraft]) -> String {
    let whole = |item: &ItemDraft| {
        let value = item.name.parse::<i32>().ok().filter(|value| item.name == *value.to_string());
        value.map(i64::from)
    };
    let follows = |a: &ItemDraft, b: &ItemDraft| {
        whole(a).is_some_and(|a| whole(b) == Some(a + 1))
            && (a.number, a.rows) == (b.number, b.rows)
    };
    let mut written = Vec::new();
    for run in items.chunk_by(follows) {
        match run {
            [first, _, .., last] => {
                written.push(marked(format!("{}..{}", first.name, last.name), first))
            }
            _ => written.extend(run.iter().map(|item| marked(item_name(&item.name), item))),
        }
    }
    written.join(", ")
}

fn item_name(name: &str) -> String {
    let is_bare = !name
        .contains([',', '"', '=', '*', '#', '(', ')', ';', '…', '×', '，', '（', '）'])
        && !name.contains("..")
        && !name.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("of "))
        && keeps_unescaped(name);
    write_name(name, is_bare).into_owned()
}

fn marked(mut written: String, item: &ItemDraft) -> String {
    written.extend(item.number.map(|number| format!(" = {number}")));
    written.extend(item.rows.map(|rows| format!(" * {}", counts(rows))));
    written
}
