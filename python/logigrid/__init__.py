"""Solve, count, explain, prove and generate logic puzzles.

>>> import logigrid as lg
>>> lg.parse("Name: Amy, Bo\\nPet: cat, dog\\n1. Amy is cat").solve().solution.rows()
[{'Name': 'Amy', 'Pet': 'cat'}, {'Name': 'Bo', 'Pet': 'dog'}]
"""

from . import _native
from . import build as build
from ._builder import *
from ._callbacks import *
from ._count import *
from ._data import *
from ._diagnose import *
from ._english import *
from ._errors import *
from ._evaluate import *
from ._explain import *
from ._game import *
from ._generate import *
from ._limits import *
from ._marks import *
from ._optimize import *
from ._pictures import *
from ._proof import *
from ._puzzle import *
from ._score import *
from ._solution import *
from ._solve import *
from ._tiling import *
from ._variables import *
from ._wording import *

__version__: str = _native.VERSION


def _claim_public_names() -> None:
    """Pickles, tracebacks and help then say `logigrid.Puzzle`, whichever file holds it."""
    for name, value in globals().items():
        is_ours = getattr(value, "__module__", "").startswith("logigrid._")
        is_ours = is_ours and not value.__module__.startswith("logigrid._native")
        if is_ours and getattr(value, "__name__", None) == name:
            value.__module__ = __name__


_claim_public_names()
