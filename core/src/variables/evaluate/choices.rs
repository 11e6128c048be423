//! A model as choices and rules. Certificates rely on the order of both.

use super::symmetry;
use crate::base::{Decimal, Error, FaultKind, Halt, Meter, Name, Value};
use crate::model::{Direction, Expr, ExprKind};
use crate::proof::{self, Certificate, Symmetry, Verdict};
use crate::variables::model::{Group, Literal, Objective, Parts, Rule, RuleBody};
use crate::variables::options::Scope;
use crate::variables::terms::spelled;
use crate::variables::{Model, Options};

impl Model {
    /// Replays a certificate against this model, under the given marks and kept rules of `options`.
    /// A wrong certificate is a verdict; a stop or a failed callback is an error.
    pub fn check(&self, certificate: &Certificate, options: &Options) -> Result<Verdict, Error> {
        let (scope, mut meter) = options.start(self)?;
        proof::check(&Choices::new(self, &scope, &mut meter)?, certificate, &mut meter)
    }
}

pub(crate) struct Choices<'m> {
    model: &'m Model,
    pub(crate) parts: &'m Parts,
    pub(crate) conditions: Vec<Condition<'m>>,
    pub(crate) symmetries: Vec<Symmetry>,
}

/// What the checker calls a rule.
pub(crate) enum Condition<'m> {
    OneValue(usize, Group),
    Rule(&'m Rule),
    Given(Group),
}

impl Condition<'_> {
    pub(crate) fn groups(&self) -> &[Group] {
        match self {
            Self::OneValue(_, group) | Self::Given(group) => std::slice::from_ref(group),
            Self::Rule(rule) => rule.groups(),
        }
    }
}

impl<'m> Choices<'m> {
    pub(crate) fn new(model: &'m Model, scope: &Scope, meter: &mut Meter) -> Result<Self, Halt> {
        let parts = &*model.0;
        meter.charge(parts.owners.len() / 8)?;
        let variables = parts.variables.iter().enumerate();
        let own =
            variables.filter_map(|(at, variable)| Some(Condition::OneValue(at, variable.group()?)));
        let rules =
            scope.rules(parts).filter(|rule| !matches!(rule.kind, RuleBody::Interchangeable(_)));
        let given = |&literal| Condition::Given(Group { literals: vec![literal], min: 1, max: 1 });
        let conditions: Vec<_> =
            own.chain(rules.map(Condition::Rule)).chain(scope.given.iter().map(given)).collect();
        let symmetries = symmetry::declared(parts, scope, &conditions, meter)?;
        Ok(Self { model, parts, conditions, symmetries })
    }
}

impl proof::Model for Choices<'_> {
    type Marks = Vec<Option<bool>>;
    /// A variable.
    type Question = usize;

    fn choice_count(&self) -> usize {
        self.parts.owners.len()
    }

    fn choice_name(&self, choice: usize) -> Vec<Name> {
        let (variable, value) = self.parts.meaning(choice);
        let variable = &self.parts.variables[variable];
        vec![variable.name.clone(), spelled(&variable.values[value])]
    }

    fn rule_count(&self) -> usize {
        self.conditions.len()
    }

    fn rule_name(&self, rule: usize) -> String {
        match &self.conditions[rule] {
            Condition::OneValue(at, _) => {
                format!("the value of {}", self.parts.variables[*at].name)
            }
            Condition::Rule(rule) => format!("rule {}", rule.label),
            Condition::Given(group) => {
                format!("the given mark {}", self.parts.describe(group.literals[0]))
            }
        }
    }

    fn is_callback(&self, rule: usize) -> bool {
        matches!(self.conditions[rule], Condition::Rule(Rule { kind: RuleBody::Callback(_), .. }))
    }

    fn blank(&self) -> Self::Marks {
        vec![None; self.choice_count()]
    }

    #[inline]
    fn set(&self, marks: &mut Self::Marks, choice: usize, mark: Option<bool>) {
        marks[choice] = mark;
    }

    fn judge(
        &self,
        marks: &Self::Marks,
        rule: usize,
        meter: &mut Meter,
    ) -> Result<Option<bool>, Halt> {
        match &self.conditions[rule] {
            Condition::Rule(rule) => self.parts.judge(marks, rule, meter),
            Condition::OneValue(_, group) | Condition::Given(group) => {
                meter.charge(1 + group.literals.len() / 16)?;
                Ok(group.judge(marks))
            }
        }
    }

    fn question(&self, question: &Expr) -> Result<usize, Error> {
        let (ExprKind::Name(name) | ExprKind::Variable(name)) = question.kind() else {
            let message = "a model is asked only for a variable's value; give the variable's name";
            return Err(Error::invalid(FaultKind::Unsupported, message));
        };
        Ok(self.model.find_variable(name)?.index())
    }

    fn answer(&self, marks: &Self::Marks, at: &usize, meter: &mut Meter) -> Result<Value, Halt> {
        meter.charge(self.parts.cost(&[*at]))?;
        Ok(self.parts.values(marks, &[*at]).swap_remove(0))
    }

    fn objective(&self) -> Option<proof::Objective> {
        let (direction, objective) = self.parts.objective.as_ref()?;
        let is_callback = matches!(objective, Objective::Callback(..));
        Some(proof::Objective { direction: *direction, is_callback })
    }

    fn reach(&self, marks: &Self::Marks, meter: &mut Meter) -> Result<Value, Halt> {
        let Some((direction, objective)) = &self.parts.objective else { return Ok(Value::Nothing) };
        meter.charge(self.parts.cost(&objective.reads()))?;
        Ok(match objective {
            Objective::Sum(sum) => self.parts.bounds(marks, sum).map_or(Value::Nothing, |bounds| {
                let best = if *direction == Direction::Maximize { bounds.1 } else { bounds.0 };
                Value::Number(Decimal::scaled(best, sum.scale))
            }),
            Objective::Callback(reads, callback) => {
                meter.poll()?;
                callback.ask(&self.parts.values(marks, reads))?.map_or(Value::Open, Value::Number)
            }
        })
    }

    fn symmetries(&self) -> &[Symmetry] {
        &self.symmetries
    }
}

impl Literal {
    /// The same literal of the choice that a renaming puts in its place.
    pub(super) fn moved(self, images: &[usize]) -> Self {
        Self { choice: images[self.choice], ..self }
    }
}
