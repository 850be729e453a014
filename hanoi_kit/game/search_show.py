"""The Monte Carlo search at work. It has a board of its own, so the player's game is kept."""

import time
from collections import deque
from collections.abc import Iterator

from hanoi_kit.game import MOVES, RECORDS, TRYING, search_result
from hanoi_kit.game.scene import FLIGHT_SECONDS, Remark, Stage
from hanoi_kit.messages import tr
from hanoi_kit.puzzle import Move
from hanoi_kit.puzzle.game import Game
from hanoi_kit.puzzle.search import Carry, Playout, Search

BUSY_SECONDS = 0.01  # The most that one frame spends on playouts.
RECORDS_SHOWN = 4
STEPS_BEFORE_A_RECORD = 4  # A new record interrupts a playout that has more steps left.


class SearchShow(Stage):
    """Plays far more playouts than anybody could watch, and shows the records and a sample."""

    watching = True

    def __init__(self, discs: int, pegs: int, seed: int) -> None:
        super().__init__(Game.of_tower(discs, pegs))
        self.search = Search(discs, pegs, seed)
        self._playouts_per_second = 2 * discs**2  # This is slow enough to see the records fall.
        self._playouts_due = 0.0
        # These two hold a playout with its number.
        self._next: tuple[int, Playout] | None = None
        self._shown: tuple[int, Playout] | None = None
        self._steps: deque[Carry] = deque()
        self._seconds_to_wait = 0.0
        self._best_moves: Iterator[Move] | None = None

    @property
    def finished(self) -> bool:
        return self._best_moves is not None

    @property
    def _record_waits(self) -> bool:
        return self._next is not None and self._next[1].arrived

    def headline(self) -> tuple[str, str]:
        lengths = [str(record.length) for record in self.search.records[-RECORDS_SHOWN:]]
        records = RECORDS(lengths=" → ".join(lengths) or "…")
        if self.finished:
            count = MOVES(moves=self.game.moves)
        else:
            count = tr("Playouts {playouts}", playouts=self.search.playouts)
        return tr("Monte Carlo search"), f"{count}  ·  {records}"

    def remark(self) -> Remark:
        if self.finished:
            text = search_result(self.search)
            return Remark(f"{text}\n{self.watch_keys()}", "good" if self.search.best else "bad")
        if self._shown is None:
            text = tr("The search tries random moves, on smaller towers first.")
            return Remark(f"{text}\n{self.watch_keys()}")
        number, playout = self._shown
        length = playout.length - sum(step.length for step in self._steps)
        text = TRYING(number=number, length=length)
        if not self._steps:
            text += tr(", a record!") if playout.arrived else tr(", given up")
        text = f"{text:<42}  {tr('m: stop and play the best')}\n{self.watch_keys()}"
        return Remark(text, "good" if playout.arrived and not self._steps else "plain")

    def finish(self) -> None:
        """End the search, and play its best solution in single moves."""
        self._clear_board()
        self.paused = False
        self._best_moves = self.search.best.moves() if self.search.best else iter(())

    def tick(self, seconds: float) -> None:
        if self.paused:
            return
        seconds *= self.speed
        self.fly(seconds)
        if self._best_moves is None:
            self._play_out(seconds)
            if not self.flight:
                self._show_next_step(seconds)
        elif not self.flight and (move := next(self._best_moves, None)):
            self.launch(self.game.move(*move))

    def _play_out(self, seconds: float) -> None:
        self._playouts_due += seconds * self._playouts_per_second
        deadline = time.monotonic() + BUSY_SECONDS
        while self._playouts_due >= 1 and time.monotonic() < deadline:
            self._playouts_due -= 1
            playout = self.search.play_out()
            if playout.tower == self.search.tower and (playout.arrived or not self._record_waits):
                self._next = self.search.playouts, playout
        self._playouts_due %= 1  # A slow computer skips the playouts that it had no time for.

    def _show_next_step(self, seconds: float) -> None:
        outdated = self._record_waits and len(self._steps) > STEPS_BEFORE_A_RECORD
        is_over = not self._steps and self._seconds_to_wait <= 0
        if self._next and (outdated or is_over):
            self._shown, self._next = self._next, None
            self._steps = deque(self._shown[1].steps)
            self._clear_board()
        if self._steps:
            step = self._steps.popleft()
            self.launch(self.game.move(step.route[0] + 1, step.route[-1] + 1, step.discs))
            self._seconds_to_wait = FLIGHT_SECONDS
        else:
            self._seconds_to_wait -= seconds

    def _clear_board(self) -> None:
        self.game.rewind()
        self.flight = None
