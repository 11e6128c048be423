//! Mends names that differ from a declared one in letter case alone, where only one could be meant.

use super::calls::BUILT_IN;
use crate::base::Name;
use crate::base::hash::FastMap;
use crate::model::lookup::{folded, in_other_case};
use crate::model::{ClueHead, Draft, Expr, ExprKind};

/// The built-in functions whose first argument is a category.
const OF_A_CATEGORY: [&str; 6] = ["place", "gap", "offset", "size", "depth", "acyclic"];

/// The mended draft, if anything was mended.
pub(super) fn draft(original: &Draft) -> Option<Draft> {
    let mut speller = Speller::new(original);
    let mut draft = original.clone();
    for category in &mut draft.categories {
        category.of.iter_mut().for_each(|source| speller.mend(source, &Sort::is_category));
        category.rows.iter_mut().for_each(|rows| speller.range(rows));
    }
    for phrase in &mut draft.phrases {
        speller.mend(&mut phrase.category, &Sort::is_category);
    }
    for definition in &mut draft.definitions {
        speller.variables.clone_from(&definition.parameters);
        speller.expr(&mut definition.body);
    }
    speller.variables.clear();
    let clues = draft.clues.iter_mut().flat_map(|clue| {
        let speaker =
            if let ClueHead::Says(speaker) = &mut clue.head { Some(speaker) } else { None };
        speaker.into_iter().chain([&mut clue.statement])
    });
    let questions = draft.questions.iter_mut().flat_map(|question| {
        let choices = question.choices.iter_mut().map(|choice| &mut choice.statement);
        question.supposing.iter_mut().chain(&mut question.asks).chain(choices)
    });
    clues
        .chain(draft.lists.iter_mut().flat_map(|list| &mut list.items))
        .chain(draft.truthful.iter_mut().chain(&mut draft.lying))
        .chain(questions)
        .chain(draft.objective.iter_mut().map(|(_, expr)| expr))
        .for_each(|expr| speller.expr(expr));
    (draft != *original).then_some(draft)
}

pub(super) fn expr(draft: &Draft, original: &Expr) -> Expr {
    let mut expr = original.clone();
    Speller::new(draft).expr(&mut expr);
    expr
}

/// What a declared name is the name of.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sort<'a> {
    ItemOf(&'a Name),
    Category,
    List,
    Definition,
    BuiltIn,
    Label,
}

impl Sort<'_> {
    fn is_category(self) -> bool {
        self == Self::Category
    }
}

struct Speller<'a> {
    draft: &'a Draft,
    /// Every declared name, by its folded form.
    spellings: FastMap<String, Vec<(&'a str, Sort<'a>)>>,
    variables: Vec<Name>,
}

impl<'a> Speller<'a> {
    fn new(draft: &'a Draft) -> Self {
        let mut spellings: FastMap<_, Vec<_>> = FastMap::default();
        let mut add = |name: &'a str, sort| {
            spellings.entry(folded(name).collect()).or_default().push((name, sort));
        };
        for category in &draft.categories {
            add(&category.name, Sort::Category);
            category.items.iter().for_each(|item| add(&item.name, Sort::ItemOf(&category.name)));
        }
        draft.lists.iter().for_each(|list| add(&list.name, Sort::List));
        draft.definitions.iter().for_each(|found| add(&found.name, Sort::Definition));
        BUILT_IN.iter().for_each(|name| add(name, Sort::BuiltIn));
        for clue in &draft.clues {
            if let ClueHead::Doubtful(label) = &clue.head {
                add(label, Sort::Label);
            }
        }
        Self { draft, spellings, variables: Vec::new() }
    }

    /// The declared names that are `name` but for letter case.
    fn alike(&self, name: &str) -> impl Iterator<Item = (&'a str, Sort<'a>)> + Clone + use<'_, 'a> {
        self.spellings.get(&folded(name).collect::<String>()).into_iter().flatten().copied()
    }

    fn mend(&self, name: &mut Name, fits: &dyn Fn(Sort<'a>) -> bool) {
        let known = self.alike(name).filter(|&(_, sort)| fits(sort)).map(|(known, _)| known);
        if let Some(spelled) = in_other_case(name, known) {
            *name = spelled.into();
        }
    }

    /// Whether a bare name is right as it stands.
    fn is_declared(&self, name: &Name) -> bool {
        let is_bare = |sort| matches!(sort, Sort::ItemOf(_) | Sort::List | Sort::Category);
        self.alike(name).any(|(known, sort)| *name == *known && is_bare(sort))
    }

    fn range(&mut self, expr: &mut Expr) {
        if let ExprKind::Name(name) = expr.kind_mut()
            && !self.is_declared(name)
        {
            self.mend(name, &|sort| matches!(sort, Sort::Category | Sort::List));
        }
        self.expr(expr);
    }

    fn expr(&mut self, expr: &mut Expr) {
        let kind = expr.kind_mut();
        match kind {
            ExprKind::Name(name) if !self.is_declared(name) => {
                self.mend(name, &|sort| matches!(sort, Sort::ItemOf(_) | Sort::List));
                let variable = in_other_case(name, self.variables.iter().map(Name::as_str));
                let is_item = self.alike(name).any(|(_, sort)| matches!(sort, Sort::ItemOf(_)));
                if let Some(variable) = variable.filter(|variable| name != variable && !is_item) {
                    *kind = ExprKind::Variable(variable.into());
                }
            }
            ExprKind::Item(category, item) => {
                self.mend(category, &Sort::is_category);
                let found = self.draft.categories.iter().find(|found| found.name == *category);
                let mut listing =
                    found.and_then(|found| found.of.as_ref()).unwrap_or(category).clone();
                self.mend(&mut listing, &Sort::is_category);
                self.mend(item, &|sort| sort == Sort::ItemOf(&listing));
            }
            ExprKind::Call(name, arguments) => self.call(name, arguments),
            ExprKind::Quantifier(_, binders, body) => {
                let outer = self.variables.len();
                for binder in binders {
                    binder.range.iter_mut().for_each(|range| self.range(range));
                    self.variables.push(binder.name.clone());
                }
                self.expr(body);
                self.variables.truncate(outer);
            }
            ExprKind::List(operands)
            | ExprKind::Op(_, operands)
            | ExprKind::Chain(_, operands)
            | ExprKind::Rule(_, operands)
            | ExprKind::Measure(_, operands) => {
                operands.iter_mut().for_each(|operand| self.expr(operand));
            }
            ExprKind::Name(_) | ExprKind::Number(_) | ExprKind::Variable(_) | ExprKind::TooDeep => {
            }
        }
    }

    fn call(&mut self, name: &mut Name, arguments: &mut [Expr]) {
        let is_own = |this: &Self, name: &Name| {
            let is_callable = |sort| matches!(sort, Sort::Category | Sort::Definition);
            this.alike(name).any(|(known, sort)| *name == *known && is_callable(sort))
        };
        if !is_own(self, name) {
            // The count of arguments tells a category `Place` from the function `place`.
            let is_single = arguments.len() == 1;
            let needs_two = ["place", "gap", "offset", "size", "depth", "match", "min", "max"];
            let needs_two = needs_two.iter().any(|known| name.eq_ignore_ascii_case(known));
            self.mend(name, &|sort| match sort {
                Sort::Category => is_single,
                Sort::BuiltIn => !(is_single && needs_two),
                _ => sort == Sort::Definition,
            });
        }
        let is_built_in = !is_own(self, name);
        for (place, argument) in arguments.iter_mut().enumerate() {
            match (is_built_in && place == 0).then(|| argument.kind_mut()) {
                Some(ExprKind::Name(label)) if name == "holds" => {
                    self.mend(label, &|sort| sort == Sort::Label)
                }
                Some(ExprKind::Name(category)) if OF_A_CATEGORY.contains(&name.as_str()) => {
                    self.mend(category, &Sort::is_category);
                }
                _ => self.expr(argument),
            }
        }
    }
}
