//! Your own rules and objectives.
//!
//! A callback gets one value for each term that it declared, in their order. It must be pure: the
//! same values always get the same answer. It runs on whichever thread is working on the puzzle,
//! so perhaps on several at once, and its `data` must last as long as anything made from the
//! draft. It returns 0, or any other value to end the call with `LOGIGRID_ERROR_CALLBACK`. It
//! must not throw or `longjmp`.

use std::ffi::c_int;

use logigrid::{Callback, CallbackError, Decimal, Error, FaultKind, Value};

use crate::error::callback_result;
use crate::prelude::*;

/// The values of the terms that a callback reads. They last until it returns.
pub struct logigrid_values {
    values: Vec<Value>,
    texts: Texts,
}

impl From<&[Value]> for logigrid_values {
    fn from(values: &[Value]) -> Self {
        Self { values: values.to_vec(), texts: Texts::default() }
    }
}

impl logigrid_values {
    fn members(&self, index: usize) -> Result<&[logigrid::Name], Failure> {
        match at(&self.values, index, "value")? {
            Value::Items(names) => Ok(names),
            _ => Err(wrong_kind(index, "a set of items")),
        }
    }
}

/// The sort of a value.
#[repr(C)]
pub enum logigrid_value_kind {
    /// Not settled yet. Only a callback that asked to be called early sees this.
    LOGIGRID_VALUE_OPEN = 0,
    /// The term has no value, as the item of a row that has none.
    LOGIGRID_VALUE_NOTHING = 1,
    /// The truth of a statement.
    LOGIGRID_VALUE_TRUTH = 2,
    /// A number.
    LOGIGRID_VALUE_NUMBER = 3,
    /// An item, or a variable's value, by name.
    LOGIGRID_VALUE_ITEM = 4,
    /// Any number of items. Only the answer to `which(…)` is of this sort.
    LOGIGRID_VALUE_ITEMS = 5,
}

/// A rule: it sets `*holds`. Called early, it sets false only if no way of settling the open
/// values can satisfy it.
pub type logigrid_rule_callback =
    Option<extern "C" fn(data: UserData, values: &logigrid_values, holds: &mut bool) -> c_int>;

/// An objective: it sets its value, `*units` over 10 to the power `*scale`. The scale starts at 0.
/// Called early, it gives a bound on the best value that the open ones allow.
pub type logigrid_objective_callback = Option<
    extern "C" fn(
        data: UserData,
        values: &logigrid_values,
        units: &mut i64,
        scale: &mut u8,
    ) -> c_int,
>;

pub(crate) fn rule(
    callback: logigrid_rule_callback,
    data: UserData,
    early: bool,
) -> Result<Callback<bool>, Failure> {
    let callback = callback.ok_or_else(|| Failure::null("the callback"))?;
    Ok(wrap(early, move |values| {
        let mut holds = false;
        callback_result(callback(data, values, &mut holds)).map(|()| holds)
    }))
}

pub(crate) fn objective(
    callback: logigrid_objective_callback,
    data: UserData,
    early: bool,
) -> Result<Callback<Decimal>, Failure> {
    let callback = callback.ok_or_else(|| Failure::null("the callback"))?;
    Ok(wrap(early, move |values| {
        let (mut units, mut scale) = (0, 0);
        callback_result(callback(data, values, &mut units, &mut scale))?;
        Decimal::new(units, scale).ok_or_else(|| {
            let most = Decimal::MAX_DIGITS;
            CallbackError::new(format!("it set the scale to {scale}; use at most {most}"))
        })
    }))
}

fn wrap<T>(
    early: bool,
    ask: impl Fn(&logigrid_values) -> Result<T, CallbackError> + Send + Sync + 'static,
) -> Callback<T> {
    let callback = Callback::new(move |values| ask(&values.into()));
    if early { callback.early() } else { callback }
}

fn wrong_kind(index: usize, wanted: &str) -> Failure {
    let message = format!("value {index} is not {wanted}; ask `logigrid_values_kind` first");
    Error::invalid(FaultKind::Type, message).into()
}

exports!(
    /// How many values there are.
    fn logigrid_values_count(values: &logigrid_values, count: Out<usize>) {
        values.values.len()
    }

    /// The sort of one value.
    fn logigrid_values_kind(
        values: &logigrid_values,
        index: usize,
        kind: Out<logigrid_value_kind>,
    ) {
        match at(&values.values, index, "value")? {
            Value::Nothing => logigrid_value_kind::LOGIGRID_VALUE_NOTHING,
            Value::Truth(_) => logigrid_value_kind::LOGIGRID_VALUE_TRUTH,
            Value::Number(_) => logigrid_value_kind::LOGIGRID_VALUE_NUMBER,
            Value::Item(_) => logigrid_value_kind::LOGIGRID_VALUE_ITEM,
            Value::Items(_) => logigrid_value_kind::LOGIGRID_VALUE_ITEMS,
            _ => logigrid_value_kind::LOGIGRID_VALUE_OPEN,
        }
    }

    /// A value that is the truth of a statement.
    fn logigrid_values_truth(values: &logigrid_values, index: usize, truth: Out<bool>) {
        match at(&values.values, index, "value")? {
            Value::Truth(truth) => *truth,
            _ => return Err(wrong_kind(index, "the truth of a statement")),
        }
    }

    /// A value that is a number: `units` over 10 to the power `scale`, which is 0 for a whole one.
    fn logigrid_values_number(
        values: &logigrid_values,
        index: usize,
        units: Out<i64>,
        scale: Out<u8>,
    ) {
        let Value::Number(number) = at(&values.values, index, "value")? else {
            return Err(wrong_kind(index, "a number"));
        };
        (number.units(), number.scale())
    }

    /// A value that is an item, by name.
    fn logigrid_values_item(values: &logigrid_values, index: usize, name: Out<*const c_char>) {
        match at(&values.values, index, "value")? {
            Value::Item(item) => values.texts.lend(item),
            _ => return Err(wrong_kind(index, "an item")),
        }
    }

    /// How many members a value has that is any number of items.
    fn logigrid_values_member_count(values: &logigrid_values, index: usize, count: Out<usize>) {
        values.members(index)?.len()
    }

    /// One of them, by name.
    fn logigrid_values_member(
        values: &logigrid_values,
        index: usize,
        member: usize,
        name: Out<*const c_char>,
    ) {
        values.texts.lend(at(values.members(index)?, member, "member")?)
    }
);
