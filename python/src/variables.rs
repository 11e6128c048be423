//! Models of variables and rules, and the calls that they share with Dominosa.

mod calls;
mod draft;
pub(crate) mod kind;
mod request;
mod steps;

use crate::prelude::*;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<draft::Draft>()?;
    module.add_class::<kind::Model>()?;
    module.add_class::<request::Request>()?;
    module.add_class::<calls::Solutions>()?;
    calls::register(module)?;
    steps::register(module)
}
