//! The native module of the Python package, `logigrid._native`.
//!
//! Each feature is a submodule, with a stub in `logigrid/_native/` and its public face in the
//! Python layer. Nothing here is public on its own. A call that every kind of puzzle has is written
//! once, on `AnyPuzzle`; a kind brings only its `Notation`.

#![deny(unsafe_code)]

mod build;
mod call;
mod callbacks;
#[cfg(not(target_os = "emscripten"))]
mod cli;
mod convert;
mod count;
mod diagnose;
mod english;
mod errors;
mod evaluate;
mod explain;
mod game;
mod generate;
mod invoke;
mod language;
mod model;
mod notation;
mod pictures;
mod proof;
mod puzzle;
mod reply;
mod score;
mod solution;
mod solve;
mod tiling;
mod wording;

use logigrid::caps;
use pyo3::prelude::*;

/// What nearly every submodule needs.
mod prelude {
    pub(crate) use pyo3::prelude::*;

    pub(crate) use crate::call::Call;
    pub(crate) use crate::convert;
    pub(crate) use crate::errors::OrRaise;
    pub(crate) use crate::invoke::invoke;
    pub(crate) use crate::notation::AnyPuzzle;
    pub(crate) use crate::puzzle::Puzzle;
    pub(crate) use crate::solution::Solution;

    pub(crate) type Object<'py> = Bound<'py, PyAny>;
}

type Register = fn(&Bound<'_, PyModule>) -> PyResult<()>;

const FEATURES: &[(&str, Register)] = &[
    ("build", build::register),
    #[cfg(not(target_os = "emscripten"))]
    ("cli", cli::register),
    ("count", count::register),
    ("diagnose", diagnose::register),
    ("english", english::register),
    ("evaluate", evaluate::register),
    ("explain", explain::register),
    ("game", game::register),
    ("generate", generate::register),
    ("model", model::register),
    ("pictures", pictures::register),
    ("proof", proof::register),
    ("reply", reply::register),
    ("score", score::register),
    ("solve", solve::register),
    ("tiling", tiling::register),
    ("wording", wording::register),
];

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("MOST_CATEGORIES", caps::CATEGORIES)?;
    module.add("MOST_ROWS", caps::ROWS)?;
    module.add("MOST_ITEMS", caps::ITEMS)?;
    module.add("MOST_CELLS", caps::CELLS)?;
    module.add("MOST_CLUES", caps::CLUES)?;
    module.add("MOST_TERMS", caps::TERMS)?;
    module.add_class::<call::Call>()?;
    module.add_class::<call::StopSignal>()?;
    module.add_class::<model::Model>()?;
    module.add_class::<puzzle::Puzzle>()?;
    module.add_class::<solution::Solution>()?;
    let imported = module.py().import("sys")?.getattr("modules")?;
    for (name, register) in FEATURES {
        let path = format!("logigrid._native.{name}");
        let feature = PyModule::new(module.py(), &path)?;
        register(&feature)?;
        unlist(&feature)?;
        // `from logigrid._native.solve import …` looks only here, as there is no such file.
        imported.set_item(path, &feature)?;
        module.add(name, feature)?;
    }
    unlist(module)
}

/// pyo3 keeps an `__all__`, which every stub would have to repeat.
fn unlist(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.index()?;
    module.delattr("__all__")
}
