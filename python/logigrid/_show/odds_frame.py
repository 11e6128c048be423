"""The data frame of odds. Importing this needs pandas."""

from __future__ import annotations

from typing import Any

import pandas


class OddsFrame(pandas.DataFrame):  # type: ignore[misc]
    """Parquet has no type for an exact fraction or a choice, so those are saved as text."""

    @property
    def _constructor(self) -> type[OddsFrame]:
        return OddsFrame

    def to_parquet(self, *arguments: Any, **options: Any) -> Any:
        plain = pandas.DataFrame(self).copy()
        for name in plain.columns.intersection(["fraction", "choice"]):
            plain[name] = plain[name].map(str)
        return plain.to_parquet(*arguments, **options)
