//! Reading, writing and describing a puzzle.

use std::hash::{Hash, Hasher};
use std::path::PathBuf;

use logigrid::{Category, Clue, Json, Role, ToText};
use pyo3::types::{PyDict, PyTuple};

use crate::errors::wrong_type;
use crate::prelude::*;

#[pyclass(frozen, eq, hash, module = "logigrid._native")]
#[derive(PartialEq)]
pub(crate) struct Puzzle(pub(crate) logigrid::Puzzle);

impl Hash for Puzzle {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.items().iter().for_each(|item| item.name().hash(state));
        self.0.draft().clues.iter().for_each(|clue| clue.statement.to_text_lossy().hash(state));
    }
}

#[pymethods]
impl Puzzle {
    #[staticmethod]
    fn parse(py: Python<'_>, text: &Object<'_>) -> PyResult<Self> {
        let text = convert::text(text)?;
        py.detach(|| logigrid::parse(&text)).or_raise().map(Self)
    }

    #[staticmethod]
    fn load(py: Python<'_>, path: &Object<'_>) -> PyResult<Self> {
        let path: PathBuf = path.extract().map_err(|_| wrong_type(path, "a file's path"))?;
        py.detach(|| logigrid::load(path)).or_raise().map(Self)
    }

    #[staticmethod]
    fn from_json(py: Python<'_>, json: &Object<'_>) -> PyResult<Self> {
        let json = convert::text(json)?;
        py.detach(|| logigrid::Puzzle::from_json(&json)).or_raise().map(Self)
    }

    fn to_text(&self, py: Python<'_>) -> PyResult<String> {
        py.detach(|| self.0.to_text()).or_raise()
    }

    fn to_text_lossy(&self) -> String {
        self.0.to_text_lossy()
    }

    fn to_json(&self, py: Python<'_>) -> PyResult<String> {
        py.detach(|| self.0.to_json()).or_raise()
    }

    fn has_callback(&self) -> bool {
        self.0.has_callback()
    }

    fn language(&self) -> &str {
        self.0.draft().language.code()
    }

    fn title(&self) -> Option<&str> {
        self.0.title()
    }

    fn story(&self) -> &[String] {
        &self.0.draft().story
    }

    /// The numbers of rows, categories and clues.
    fn size(&self) -> (usize, usize, usize) {
        (self.0.row_count(), self.0.categories().len(), self.0.clues().len())
    }

    fn categories<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyDict>>> {
        self.0.categories().iter().map(|category| self.category_fields(py, category)).collect()
    }

    fn clues<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyDict>>> {
        self.0.clues().map(|clue| self.clue_fields(py, clue)).collect()
    }

    fn item(&self, item: &Object<'_>) -> PyResult<(&str, &str)> {
        Ok(convert::from_item(&self.0, convert::item(&self.0, item)?))
    }

    fn next_label(&self) -> String {
        self.0.next_label()
    }

    fn with_clue(&self, py: Python<'_>, text: &Object<'_>) -> PyResult<Self> {
        let text = convert::text(text)?;
        py.detach(|| logigrid::with_clue(&self.0, &text)).or_raise().map(Self)
    }

    fn without(&self, py: Python<'_>, labels: &Object<'_>) -> PyResult<Self> {
        let clues = convert::clues(&self.0, labels)?;
        py.detach(|| self.0.without(&clues)).or_raise().map(Self)
    }
}

impl Puzzle {
    fn category_fields<'py>(
        &self,
        py: Python<'py>,
        category: &Category,
    ) -> PyResult<Bound<'py, PyDict>> {
        let (puzzle, fields) = (&self.0, PyDict::new(py));
        let declared = &puzzle.draft().categories[category.id().index()];
        let items = || category.items().map(|item| &puzzle[item]);
        let numbers = items().filter_map(|item| Some(convert::from_decimal(py, item.number()?)));
        let numbers = PyTuple::new(py, numbers.collect::<PyResult<Vec<_>>>()?)?;
        let counts = items().map(|item| (item.rows().min, item.rows().max));
        let rows = (0..puzzle.row_count()).filter(|&row| category.items_per_row(row).max > 0);
        let rows: Vec<_> = rows.map(|row| puzzle.items()[row].name()).collect();
        fields.set_item("name", category.name())?;
        fields.set_item("items", PyTuple::new(py, items().map(|item| item.name()))?)?;
        fields.set_item("numbers", category.has_numbers().then_some(numbers))?;
        fields.set_item("counts", PyTuple::new(py, counts)?)?;
        fields.set_item("rows", PyTuple::new(py, rows)?)?;
        fields.set_item("of", category.source().map(|source| puzzle[source].name()))?;
        fields.set_item("spare", declared.spare)?;
        fields.set_item("repeats", declared.repeats)?;
        fields.set_item("optional", declared.optional)?;
        fields.set_item("several", declared.several)?;
        fields.set_item("ordered", category.is_ordered())?;
        fields.set_item("circular", category.is_circular())?;
        Ok(fields)
    }

    fn clue_fields<'py>(&self, py: Python<'py>, clue: Clue<'_>) -> PyResult<Bound<'py, PyDict>> {
        let (puzzle, shape, fields) = (&self.0, clue.shape(), PyDict::new(py));
        let (role, speaker) = match clue.role() {
            Role::Plain => ("plain", None),
            Role::Testimony(speaker) => ("testimony", Some(convert::from_item(puzzle, speaker))),
            _ => ("doubtful", None),
        };
        let items = shape.items.iter().map(|&item| convert::from_item(puzzle, item));
        let amount = shape.amount.map(|amount| convert::from_decimal(py, amount)).transpose()?;
        fields.set_item("label", clue.label())?;
        fields.set_item("statement", clue.expr().to_text_lossy())?;
        fields.set_item("wording", clue.wording())?;
        fields.set_item("type", shape.clue_type.as_str())?;
        fields.set_item("items", PyTuple::new(py, items)?)?;
        fields.set_item("category", shape.category.map(|category| puzzle[category].name()))?;
        fields.set_item("amount", amount)?;
        fields.set_item("role", role)?;
        fields.set_item("speaker", speaker)?;
        Ok(fields)
    }
}
