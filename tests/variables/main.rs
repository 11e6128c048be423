//! The model of variables and rules, exact cover, and Dominosa.

#[path = "../support/mod.rs"]
mod support;

mod agreement;
mod authoring;
mod dominosa;
mod dominosa_steps;
mod enigma;
mod faults;
mod grid_text;
mod random_model;
mod shapes;
mod step_test;
mod sudoku;
mod symmetry;
