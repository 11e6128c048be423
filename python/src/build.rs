//! A draft, filled in from the builder's lines and expression trees.

use logigrid::{
    Binder, Bounds, CategoryDraft, ClueDraft, ClueHead, ClueType, Definition, Direction, Expr,
    ExprKind, FaultKind, ItemDraft, ListDraft, Name, Op, Phrase, Quantifier, ToText, caps,
};
use pyo3::intern;

use crate::callbacks;
use crate::errors::invalid;
use crate::prelude::*;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(show, module)?)?;
    module.add_class::<Category>()?;
    module.add_class::<Draft>()
}

/// The tree of a `logigrid.build.Expr`, or the text of a statement or term.
pub(crate) fn expr(value: &Object<'_>) -> PyResult<Expr> {
    if value.hasattr(intern!(value.py(), "_form"))? {
        return TreeReader { terms: 0 }.tree(value, 0);
    }
    logigrid::parse_expr(&convert::text(value)?).or_raise()
}

/// As [`expr`], or the text of an `ask` line and its choices.
pub(crate) fn question(value: &Object<'_>) -> PyResult<logigrid::QuestionDraft> {
    if value.hasattr(intern!(value.py(), "_form"))? {
        return expr(value).map(Into::into);
    }
    logigrid::parse_question(&convert::text(value)?).or_raise()
}

#[pyfunction]
fn show(tree: &Object<'_>) -> PyResult<String> {
    Ok(expr(tree)?.to_text_lossy())
}

/// Counts as it goes, since a Python tree may share its branches and be far larger written out.
struct TreeReader {
    terms: usize,
}

fn known<T>(found: Option<T>, what: &str, name: &str) -> PyResult<T> {
    let message = || format!("no {what} `{name}`; spell it as the manual does");
    found.ok_or_else(|| invalid(FaultKind::UnknownName, message()))
}

impl TreeReader {
    fn tree(&mut self, node: &Object<'_>, depth: usize) -> PyResult<Expr> {
        self.terms += 1;
        if self.terms > caps::TERMS {
            let message = format!("an expression has more than {} terms; use fewer", caps::TERMS);
            return Err(invalid(FaultKind::TooLarge, message));
        } else if depth > caps::NESTING {
            return Ok(Expr::new(ExprKind::TooDeep));
        }
        let (py, mut operands) = (node.py(), Vec::new());
        for operand in node.getattr(intern!(py, "_operands"))?.try_iter()? {
            operands.push(self.tree(&operand?, depth + 1)?);
        }
        let form: String = node.getattr(intern!(py, "_form"))?.extract()?;
        join(&form, &node.getattr(intern!(py, "_head"))?, operands)
    }
}

fn join(form: &str, head: &Object<'_>, mut operands: Vec<Expr>) -> PyResult<Expr> {
    let name = || convert::name(head).map(Name::from);
    let op = |symbol: &str| known(Op::named(symbol), "operator", symbol);
    Ok(Expr::new(match form {
        "text" => return expr(head),
        "number" => ExprKind::Number(convert::decimal(head)?),
        "name" => ExprKind::Name(name()?),
        "variable" => ExprKind::Variable(name()?),
        "item" => {
            let (category, item): (Object<'_>, Object<'_>) = head.extract()?;
            ExprKind::Item(convert::name(&category)?.into(), convert::name(&item)?.into())
        }
        "list" => ExprKind::List(operands),
        "call" => ExprKind::Call(name()?, operands),
        "chain" => {
            let comparator = |symbol: &String| match op(symbol)? {
                Op::Compare(comparator) => Ok(comparator),
                _ => known(None, "comparison", symbol),
            };
            let symbols: Vec<String> = head.extract()?;
            ExprKind::Chain(symbols.iter().map(comparator).collect::<PyResult<_>>()?, operands)
        }
        "quantifier" => {
            let (word, variables): (String, Vec<(String, bool)>) = head.extract()?;
            let body = known(operands.pop(), "body for", &word)?;
            let mut ranges = operands.into_iter();
            let binder = |(name, has_range): (String, bool)| {
                Binder::new(name, if has_range { ranges.next() } else { None })
            };
            let quantifier = known(Quantifier::named(&word), "quantifier", &word)?;
            ExprKind::Quantifier(
                quantifier,
                variables.into_iter().map(binder).collect(),
                body.into(),
            )
        }
        "state" => {
            let (name, category, amount): (String, Bound<'_, Category>, Option<Object<'_>>) =
                head.extract()?;
            let amount = amount.as_ref().map(convert::decimal).transpose()?;
            let clue_type = known(ClueType::named(&name), "clue type", &name)?;
            return clue_type.state(operands, Some(&category.get().0), amount).or_raise();
        }
        "rule" | "measure" => {
            let (function, early): (Object<'_>, bool) = head.extract()?;
            if form == "rule" {
                ExprKind::Rule(callbacks::rule(&function, early)?, operands)
            } else {
                ExprKind::Measure(callbacks::objective(&function, early)?, operands)
            }
        }
        _ => ExprKind::Op(op(&name()?)?, operands),
    }))
}

fn bounds((min, max): &(Object<'_>, Object<'_>)) -> PyResult<Bounds> {
    Ok(Bounds::new(convert::whole(min, "count")?, convert::whole(max, "count")?))
}

/// A name, its number, and the least and most rows that it has.
type Item<'py> = (Object<'py>, Option<Object<'py>>, Option<(Object<'py>, Object<'py>)>);

fn item((name, number, rows): &Item<'_>) -> PyResult<ItemDraft> {
    let mut item = ItemDraft::from(convert::name(name)?);
    item.number = number.as_ref().map(convert::decimal).transpose()?;
    item.rows = rows.as_ref().map(bounds).transpose()?;
    Ok(item)
}

#[pyclass(frozen, module = "logigrid._native.build")]
struct Category(CategoryDraft);

#[pymethods]
impl Category {
    fn name(&self) -> &str {
        &self.0.name
    }
}

#[pyclass(module = "logigrid._native.build")]
struct Draft(logigrid::Draft);

#[pymethods]
impl Draft {
    #[new]
    #[pyo3(signature = (puzzle=None))]
    fn new(puzzle: Option<&Puzzle>) -> Self {
        Self(puzzle.map(|puzzle| puzzle.0.draft().clone()).unwrap_or_default())
    }

    /// How many categories and rows there are, and how many items the categories list.
    fn size(&self) -> (usize, usize, usize) {
        let items = self.0.categories.iter().map(|category| category.items.len());
        (self.0.categories.len(), items.clone().next().unwrap_or(0), items.sum())
    }

    fn build(&self, py: Python<'_>) -> PyResult<Puzzle> {
        py.detach(|| self.0.clone().build()).or_raise().map(Puzzle)
    }

    fn title(&mut self, title: &Object<'_>) -> PyResult<()> {
        convert::text(title).map(|title| self.0.title = Some(title.into()))
    }

    fn written_in(&mut self, language: &crate::language::Language) {
        self.0.language = language.0.clone();
    }

    fn story(&mut self, paragraph: &Object<'_>) -> PyResult<()> {
        convert::text(paragraph).map(|paragraph| self.0.story.push(paragraph.into()))
    }

    fn category(
        &mut self,
        name: &Object<'_>,
        items: Vec<Item<'_>>,
        of: Option<&Object<'_>>,
        rows: Option<&Object<'_>>,
        options: [bool; 6],
    ) -> PyResult<Category> {
        let items = items.iter().map(item).collect::<PyResult<Vec<_>>>()?;
        let mut it = CategoryDraft::new(convert::name(name)?, items);
        it.of = of.map(convert::name).transpose()?.map(Name::from);
        it.rows = rows.map(expr).transpose()?;
        [it.spare, it.repeats, it.optional, it.several, it.ordered, it.circular] = options;
        self.0.categories.push(it.clone());
        Ok(Category(it))
    }

    fn find_category(&self, name: &str) -> PyResult<Category> {
        let found = self.0.categories.iter().find(|category| category.name == name);
        let missing =
            || invalid(FaultKind::UnknownName, format!("no category `{name}`; add it first"));
        found.cloned().map(Category).ok_or_else(missing)
    }

    fn phrase(&mut self, category: &str, role: &str, text: &str) {
        self.0.phrases.push(Phrase::new(category, role, text));
    }

    fn list(&mut self, name: &str, items: Vec<Object<'_>>) -> PyResult<()> {
        let items = items.iter().map(expr).collect::<PyResult<_>>()?;
        self.0.lists.push(ListDraft::new(name, items));
        Ok(())
    }

    fn define(
        &mut self,
        name: &str,
        parameters: Vec<String>,
        body: &Object<'_>,
        wording: Option<String>,
    ) -> PyResult<()> {
        let parameters = parameters.into_iter().map(Name::from).collect();
        let mut definition = Definition::new(name, parameters, expr(body)?);
        definition.wording = wording;
        self.0.definitions.push(definition);
        Ok(())
    }

    /// `head` is the label, or for testimony the speaker.
    fn clue(
        &mut self,
        role: &str,
        head: &Object<'_>,
        statement: &Object<'_>,
        wording: Option<String>,
    ) -> PyResult<()> {
        let head = match role {
            "testimony" => ClueHead::Says(expr(head)?),
            "doubtful" => ClueHead::Doubtful(convert::name(head)?.into()),
            _ => ClueHead::Plain(convert::name(head)?.into()),
        };
        let mut clue = ClueDraft::new(head, expr(statement)?);
        clue.wording = wording;
        self.0.clues.push(clue);
        Ok(())
    }

    fn false_clues(&mut self, count: (Object<'_>, Object<'_>)) -> PyResult<()> {
        bounds(&count).map(|count| self.0.false_clues = Some(count))
    }

    fn truthful(&mut self, item: &Object<'_>) -> PyResult<()> {
        expr(item).map(|item| self.0.truthful.push(item))
    }

    fn lying(&mut self, item: &Object<'_>) -> PyResult<()> {
        expr(item).map(|item| self.0.lying.push(item))
    }

    fn ask(&mut self, question: &Object<'_>) -> PyResult<()> {
        self::question(question).map(|question| self.0.questions.push(question))
    }

    fn objective(&mut self, maximize: bool, number: &Object<'_>) -> PyResult<()> {
        let direction = if maximize { Direction::Maximize } else { Direction::Minimize };
        expr(number).map(|number| self.0.objective = Some((direction, number)))
    }
}
