//! Choosing options so that each item is covered once.

use crate::base::hash::FastMap;
use crate::base::{Error, Fault, FaultKind, Name};
use crate::model::lookup;
use crate::variables::{Draft, Model, VariableId};

/// Items, and options that each cover some. It becomes a model with a flag for each option and a
/// rule for each item, under their names and in their order.
#[derive(Debug, Clone, Default)]
pub struct ExactCover {
    /// Each item, and whether it must be covered.
    items: Vec<(Name, bool)>,
    options: Vec<(Name, Vec<Name>)>,
}

impl ExactCover {
    /// No items and no options yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds an item that is covered exactly once.
    pub fn item(&mut self, name: impl Into<Name>) {
        self.items.push((name.into(), true));
    }

    /// Adds an item that is covered at most once.
    pub fn optional_item(&mut self, name: impl Into<Name>) {
        self.items.push((name.into(), false));
    }

    /// Adds an option that covers these items, and returns the flag that says it is chosen.
    pub fn option(
        &mut self,
        name: impl Into<Name>,
        items: impl IntoIterator<Item: Into<Name>>,
    ) -> VariableId {
        self.options.push((name.into(), items.into_iter().map(Into::into).collect()));
        VariableId::new(self.options.len() - 1)
    }

    /// The model, or all that is wrong with it.
    pub fn build(&self) -> Result<Model, Error> {
        self.draft()?.build()
    }

    /// The model's draft, to which further rules and an objective can be added.
    pub fn draft(&self) -> Result<Draft, Error> {
        let names = self.items.iter().map(|(name, _)| name);
        let places: FastMap<_, _> = names.clone().zip(0_usize..).collect();
        if places.contains_key(&Name::from("")) {
            return Err(Error::invalid(
                FaultKind::Argument,
                "an item's name is empty; give it one",
            ));
        }
        let (mut draft, mut takers) = (Draft::new(), vec![Vec::new(); self.items.len()]);
        for (name, items) in &self.options {
            let (flag, within) =
                (draft.flag(name), |fault: Fault| fault.within(format!("option `{name}`")));
            for item in items {
                let unknown = || lookup::unknown("item", item, names.clone().map(Name::as_str));
                let own = &mut takers[*places.get(item).ok_or_else(|| within(unknown()))?];
                if own.last() == Some(&flag) {
                    let message = format!("it covers `{item}` twice; list it once");
                    return Err(within(Fault::new(FaultKind::Duplicate, message)).into());
                }
                own.push(flag);
            }
        }
        for ((name, is_needed), flags) in self.items.iter().zip(takers) {
            match is_needed {
                true => draft.exactly_one(name, flags),
                false => draft.at_most_one(name, flags),
            };
        }
        Ok(draft)
    }
}
