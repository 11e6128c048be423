"""Pictures, pages, data frames and the widget."""
