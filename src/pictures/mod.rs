//! Grids and charts, as SVG, HTML and plain text.
