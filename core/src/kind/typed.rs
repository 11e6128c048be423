//! The reasoning calls of [`Kind`](super::Kind), with a type's own marks and with no trait to import.

use super::AnyOptions;
use crate::base::{Error, Limits};
use crate::model::{ItemId, Mark, Options, Puzzle};
use crate::steps::{Explanation, Step};
use crate::variables::{self, Model};

/// For a type with a method `any_options`, which converts its own `$options`.
macro_rules! reasoning_calls {
    ($options:ty) => {
        /// Solves it as a person would: see [`Kind::explain`](crate::Kind::explain).
        pub fn explain(
            &self,
            options: &$options,
            method: &$crate::Method,
        ) -> Result<$crate::Explanation<Self>, $crate::Error> {
            $crate::Kind::explain(self, &self.any_options(options)?, method)
        }

        /// How hard it is: see [`Kind::grade`](crate::Kind::grade).
        pub fn grade(
            &self,
            options: &$options,
            method: &$crate::Method,
        ) -> Result<$crate::Grade, $crate::Error> {
            $crate::Kind::grade(self, &self.any_options(options)?, method)
        }

        /// One step at a time: see [`Kind::steps`](crate::Kind::steps).
        pub fn steps(
            &self,
            options: &$options,
            method: &$crate::Method,
        ) -> Result<$crate::Steps, $crate::Error> {
            $crate::Kind::steps(self, &self.any_options(options)?, method)
        }

        /// The next step from the given marks: see [`Kind::hint`](crate::Kind::hint).
        pub fn hint(
            &self,
            options: &$options,
            method: &$crate::Method,
        ) -> Result<Option<$crate::Step>, $crate::Error> {
            $crate::Kind::hint(self, &self.any_options(options)?, method)
        }
    };
}
pub(crate) use reasoning_calls;

impl Puzzle {
    reasoning_calls!(Options);

    fn any_options(&self, options: &Options) -> Result<AnyOptions, Error> {
        options.convert(|&mark| Ok(mark.into()))
    }
}

impl Model {
    reasoning_calls!(variables::Options);

    fn any_options(&self, options: &variables::Options) -> Result<AnyOptions, Error> {
        options.convert(|mark| self.fact(mark))
    }
}

impl Explanation {
    /// Only the steps behind the tick or cross between two items: see [`Self::behind`].
    pub fn why(&self, a: ItemId, b: ItemId) -> Result<Vec<Step>, Error> {
        self.behind(Mark::new(a, b, true), &Limits::new())
    }
}

impl Explanation<Model> {
    /// Only the steps behind this mark or its opposite: see [`Self::behind`].
    pub fn why(&self, mark: impl Into<variables::Mark>) -> Result<Vec<Step>, Error> {
        self.behind(self.puzzle().fact(&mark.into())?, &Limits::new())
    }
}
