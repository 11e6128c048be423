"""The player in a notebook. This only carries messages between the browser and the native host."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from .._game.game import Game
from .._native import pictures as native


class PlayerWidget(anywidget.AnyWidget):  # type: ignore[misc]
    """A game to play. See `logigrid.play`."""

    _esm = native.player_script() + Path(__file__).with_name("widget.js").read_text("utf-8")
    scene = traitlets.Unicode().tag(sync=True)
    # The latest view, with the number of the request that it answers.
    answer = traitlets.Dict().tag(sync=True)

    def __init__(self, game: Game, player: native.Player) -> None:
        super().__init__(scene=player.scene())
        self.game, self._player = game, player
        self.on_msg(self._receive)
        self.refresh()

    def refresh(self) -> None:
        """Shows the game as it now is."""
        self._receive(self, {"number": None, "request": {"action": "view"}}, ())

    def __repr__(self) -> str:
        return repr(self.game)

    def _receive(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        request, game = json.dumps(message["request"]), self.game
        view = self._player.answer(game._native, request, game._call)
        self.answer = {"number": message["number"], "view": view}
