//! Mends names that differ from a declared one in letter case alone, where only one could be meant.

use super::calls::BUILT_IN;
use crate::base::Name;
use crate::base::hash::FastMap;
use crate::model::lookup::in_other_case;
use crate::model::{CategoryDraft, ClueHead, Draft, Expr, ExprKind};

/// The mended draft, if anything was mended.
pub(super) fn draft(original: &Draft) -> Option<Draft> {
    let speller = Speller::new(original);
    let mut draft = original.clone();
    let categories = || original.categories.iter().map(|category| category.name.as_str());
    let sources = draft.categories.iter_mut().filter_map(|category| category.of.as_mut());
    sources
        .chain(draft.phrases.iter_mut().map(|phrase| &mut phrase.category))
        .for_each(|name| mend(name, categories()));
    draft
        .categories
        .iter_mut()
        .filter_map(|category| category.rows.as_mut())
        .for_each(|rows| speller.range(rows));
    let clues = draft.clues.iter_mut().flat_map(|clue| {
        let speaker =
            if let ClueHead::Says(speaker) = &mut clue.head { Some(speaker) } else { None };
        speaker.into_iter().chain([&mut clue.statement])
    });
    clues
        .chain(draft.lists.iter_mut().flat_map(|list| &mut list.items))
        .chain(draft.definitions.iter_mut().map(|definition| &mut definition.body))
        .chain(draft.truthful.iter_mut().chain(&mut draft.lying).chain(&mut draft.questions))
        .chain(draft.objective.iter_mut().map(|(_, expr)| expr))
        .for_each(|expr| speller.expr(expr));
    (draft != *original).then_some(draft)
}

pub(super) fn expr(draft: &Draft, original: &Expr) -> Expr {
    let mut expr = original.clone();
    Speller::new(draft).expr(&mut expr);
    expr
}

fn mend<'a>(name: &mut Name, known: impl Iterator<Item = &'a str>) {
    if let Some(spelled) = in_other_case(name, known) {
        *name = spelled.into();
    }
}

struct Speller<'a> {
    draft: &'a Draft,
    /// The names of items and lists, by their lower-case form.
    spellings: FastMap<String, Vec<&'a str>>,
}

impl<'a> Speller<'a> {
    fn new(draft: &'a Draft) -> Self {
        let mut spellings: FastMap<String, Vec<&str>> = FastMap::default();
        let items = draft
            .categories
            .iter()
            .flat_map(|category| &category.items)
            .map(|item| item.name.as_str());
        for name in items.chain(draft.lists.iter().map(|list| list.name.as_str())) {
            spellings.entry(name.to_uppercase().to_lowercase()).or_default().push(name);
        }
        Self { draft, spellings }
    }

    fn categories(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.draft.categories.iter().map(|category| category.name.as_str())
    }

    fn category(&self, name: &Name) -> Option<&'a CategoryDraft> {
        self.draft.categories.iter().find(|category| category.name == *name)
    }

    fn range(&self, expr: &mut Expr) {
        match expr.kind_mut() {
            ExprKind::Name(name) => mend(
                name,
                self.categories().chain(self.draft.lists.iter().map(|list| list.name.as_str())),
            ),
            _ => self.expr(expr),
        }
    }

    fn expr(&self, expr: &mut Expr) {
        match expr.kind_mut() {
            ExprKind::Name(name) => {
                let known = self.spellings.get(&name.to_uppercase().to_lowercase());
                mend(name, known.into_iter().flatten().copied());
            }
            ExprKind::Item(category, item) => {
                mend(category, self.categories());
                let found = self.category(category);
                let listing = found.and_then(|found| self.category(found.of.as_ref()?)).or(found);
                mend(
                    item,
                    listing
                        .iter()
                        .flat_map(|listing| &listing.items)
                        .map(|item| item.name.as_str()),
                );
            }
            ExprKind::Call(name, arguments) => self.call(name, arguments),
            ExprKind::Quantifier(_, binders, body) => {
                binders
                    .iter_mut()
                    .filter_map(|binder| binder.range.as_mut())
                    .for_each(|range| self.range(range));
                self.expr(body);
            }
            ExprKind::List(operands)
            | ExprKind::Op(_, operands)
            | ExprKind::Chain(_, operands)
            | ExprKind::Rule(_, operands)
            | ExprKind::Measure(_, operands) => {
                operands.iter_mut().for_each(|operand| self.expr(operand))
            }
            ExprKind::Number(_) | ExprKind::Variable(_) | ExprKind::TooDeep => {}
        }
    }

    fn call(&self, name: &mut Name, mut arguments: &mut [Expr]) {
        let own = self
            .categories()
            .chain(self.draft.definitions.iter().map(|definition| definition.name.as_str()));
        mend(name, own.clone().chain(BUILT_IN));
        if !own.clone().any(|known| name == &known) {
            match (name.as_str(), arguments.split_first_mut()) {
                ("holds", _) => return,
                (
                    "place" | "gap" | "offset" | "size" | "depth" | "acyclic",
                    Some((category, _)),
                ) => {
                    self.range(category);
                    arguments = &mut arguments[1..];
                }
                _ => {}
            }
        }
        arguments.iter_mut().for_each(|argument| self.expr(argument));
    }
}
