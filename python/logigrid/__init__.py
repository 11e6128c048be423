"""Solve, count, explain, prove and generate logic puzzles.

>>> import logigrid as lg
>>> lg.parse("Name: Amy, Bo\\nPet: cat, dog\\n1. Amy is cat").solve().solution.rows()
[{'Name': 'Amy', 'Pet': 'cat'}, {'Name': 'Bo', 'Pet': 'dog'}]
"""

from . import _native
from . import build as build
from ._base.callbacks import OPEN as OPEN
from ._base.errors import Error as Error
from ._base.errors import Fault as Fault
from ._base.errors import FileError as FileError
from ._base.errors import InputError as InputError
from ._base.errors import NoSolution as NoSolution
from ._base.errors import ParseError as ParseError
from ._base.errors import Stopped as Stopped
from ._base.errors import Timeout as Timeout
from ._base.errors import WrongMarks as WrongMarks
from ._base.errors import WrongType as WrongType
from ._base.limits import StopReason as StopReason
from ._base.limits import StopSignal as StopSignal
from ._base.progress import progress as progress
from ._face.calls import check as check
from ._face.explanation import Board as Board
from ._face.explanation import Explanation as Explanation
from ._face.explanation import Steps as Steps
from ._face.grade import Ending as Ending
from ._face.grade import Grade as Grade
from ._face.grade import Level as Level
from ._face.grade import Technique as Technique
from ._face.language import Language as Language
from ._face.outcome import Status as Status
from ._face.printed import PrintedClue as PrintedClue
from ._face.printed import PrintedPuzzle as PrintedPuzzle
from ._face.proof import Certificate as Certificate
from ._face.proof import Check as Check
from ._face.proof import Claim as Claim
from ._face.proof import Cnf as Cnf
from ._face.proof import Verdict as Verdict
from ._face.sentence import Sentence as Sentence
from ._face.sentence import SentencePiece as SentencePiece
from ._face.steps import CluePart as CluePart
from ._face.steps import Fact as Fact
from ._face.steps import HintStrength as HintStrength
from ._face.steps import Step as Step
from ._game.data import Assistance as Assistance
from ._game.data import Author as Author
from ._game.data import Entry as Entry
from ._game.data import Progress as Progress
from ._game.game import Game as Game
from ._generate.batch import GENERATOR_VERSION as GENERATOR_VERSION
from ._generate.batch import Archive as Archive
from ._generate.batch import BatchReport as BatchReport
from ._generate.batch import fingerprint as fingerprint
from ._generate.batch import generate as generate
from ._generate.batch import generate_batch as generate_batch
from ._generate.batch import load_records as load_records
from ._generate.batch import save_records as save_records
from ._generate.batch import themes as themes
from ._generate.record import Record as Record
from ._generate.record import Verified as Verified
from ._generate.request import PuzzleKind as PuzzleKind
from ._generate.request import Request as Request
from ._generate.theme import Theme as Theme
from ._grid.builder import Builder as Builder
from ._grid.count_results import Frequency as Frequency
from ._grid.count_results import Odds as Odds
from ._grid.count_results import Reasoning as Reasoning
from ._grid.count_results import Reply as Reply
from ._grid.count_results import Standing as Standing
from ._grid.data import Category as Category
from ._grid.data import Clue as Clue
from ._grid.data import ClueType as ClueType
from ._grid.data import Role as Role
from ._grid.diagnose import Diagnosis as Diagnosis
from ._grid.diagnose import Repair as Repair
from ._grid.diagnose import Sticking as Sticking
from ._grid.diagnose import Suggestion as Suggestion
from ._grid.english import ClueReading as ClueReading
from ._grid.english import Note as Note
from ._grid.english import NoteKind as NoteKind
from ._grid.english import Proofreading as Proofreading
from ._grid.english import Reading as Reading
from ._grid.english import ReadWarning as ReadWarning
from ._grid.english import WordingVerdict as WordingVerdict
from ._grid.english import is_english as is_english
from ._grid.english import proofread as proofread
from ._grid.english import read as read
from ._grid.english import read_back as read_back
from ._grid.evaluate import Evaluation as Evaluation
from ._grid.evaluate import Filling as Filling
from ._grid.marks import Mark as Mark
from ._grid.puzzle import Puzzle as Puzzle
from ._grid.puzzle import load as load
from ._grid.puzzle import parse as parse
from ._grid.reply import AnswerForm as AnswerForm
from ._grid.reply import AnswerReading as AnswerReading
from ._grid.reply import Judgement as Judgement
from ._grid.reply import ReplyClaim as ReplyClaim
from ._grid.reply import judge as judge
from ._grid.reply import read_answer as read_answer
from ._grid.score import Score as Score
from ._grid.solution import Solution as Solution
from ._grid.solve import Optimum as Optimum
from ._grid.solve import Outcome as Outcome
from ._grid.solve import solve_all as solve_all
from ._grid.wording import English as English
from ._grid.wording import Phrase as Phrase
from ._models.base import ModelOptimum as ModelOptimum
from ._models.base import ModelOutcome as ModelOutcome
from ._models.builder import ModelBuilder as ModelBuilder
from ._models.builder import exact_cover as exact_cover
from ._models.model import Model as Model
from ._models.model import ModelDiagnosis as ModelDiagnosis
from ._models.model import ModelSolution as ModelSolution
from ._models.model import Selection as Selection
from ._models.model import ValueMark as ValueMark
from ._models.tiling import Dominosa as Dominosa
from ._models.tiling import TileMark as TileMark
from ._models.tiling import Tiling as Tiling
from ._models.tiling import dominosa as dominosa
from ._show.frames import categories_from_frame as categories_from_frame
from ._show.frames import to_frame as to_frame
from ._show.pages import BookWarning as BookWarning
from ._show.pages import book as book
from ._show.pages import play as play
from ._show.pages import playable_page as playable_page
from ._show.views import Picture as Picture
from ._show.views import picture as picture

__version__: str = _native.VERSION


def _claim_public_names() -> None:
    """Pickles, tracebacks and help then say `logigrid.Puzzle`, whichever file holds it."""
    for name, value in globals().items():
        is_ours = getattr(value, "__module__", "").startswith("logigrid._")
        is_ours = is_ours and not value.__module__.startswith("logigrid._native")
        if is_ours and getattr(value, "__name__", None) == name:
            value.__module__ = __name__


_claim_public_names()
