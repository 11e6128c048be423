//! Reading English.
