"""The player's side of the game: the hand, the hints and the solution that plays itself."""

from concurrent.futures import Future
from threading import Thread
from typing import Literal

from hanoi_kit.errors import UngueltigerZug
from hanoi_kit.game import MOVES, SOLVED, about_advice, about_move, compare
from hanoi_kit.game.scene import Hand, Remark, Scene, Stage
from hanoi_kit.messages import Text, tr
from hanoi_kit.puzzle import Move, Position
from hanoi_kit.puzzle.game import Advice, Adviser, Game
from hanoi_kit.puzzle.transfers import Transfer

MINIMUM = Text("Minimum {moves}")
WELCOME = Text(
    "Bring all discs to peg {target}. A disc may never lie on a smaller one.\n"
    "Choose a peg with the mouse or with the keys 1 to {pegs}, then choose where to go."
)
BY_RULE = Text("Bring all discs to peg {target}.\n{rule}")
HOLDING_LAST = Text("You hold disc {disc}. Where shall it go?")
HOLDING_TOP = Text(
    "You hold disc {disc}. Where shall it go?\n↑ takes the disc below it too, for a super-move."
)
HOLDING_PILE = Text(
    "You hold {discs} discs for a super-move. Where shall they go?\n↑ takes more, ↓ fewer."
)
PLAY_AGAIN = Text("n starts a new game, 0 starts this one again.")
OUT_OF_REACH = Text(
    "This position is beyond the exact solver's reach, so no best move is known.\n{way_out}"
)


class Session(Stage):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.hand: Hand | None = None
        self.marker = game.start[0]
        self._hint: Move | None = None
        self._asked_for: Literal["hint", "solution"] | None = None
        self._remark = Remark(WELCOME(target=game.target, pegs=game.pegs))
        if game.rule:
            self._remark = Remark(BY_RULE(target=game.target, rule=game.rule.in_words()))
        self._adviser = Adviser(game.pegs, game.target, game.rule)
        self._thinking: Future[object] | None = None

    @property
    def watching(self) -> bool:
        return self._asked_for == "solution" and not self.game.solved

    def scene(self) -> Scene:
        marker = None if self.watching else self.marker
        return super().scene()._replace(hand=self.hand, marker=marker, hint=self._hint)

    def headline(self) -> tuple[str, str]:
        best = self._adviser.known.get(self.game.start)
        if self.game.start not in self._adviser.known:
            minimum = MINIMUM(moves="…")
        elif best is None:
            minimum = tr("Minimum unknown")
        elif best.proved:
            minimum = MINIMUM(moves=best.remaining)
        else:
            minimum = tr("Best known {moves}", moves=best.remaining)
        return tr("Towers of Hanoi"), f"{MOVES(moves=self.game.moves)}  ·  {minimum}"

    def remark(self) -> Remark:
        if self.game.solved and not self.hand:
            best = self._adviser.known.get(self.game.start)
            verdict = compare(self.game.moves, best.remaining, best.proved) if best else ""
            solved = SOLVED(moves=self.game.moves, verdict=verdict)
            return Remark(f"{solved}\n{PLAY_AGAIN()}", "good")
        if self.watching:
            return Remark(f"{self._remark.text}\n{self.watch_keys()}")
        return self._remark

    def choose(self, peg: int) -> None:
        """Take the peg's top disc, or put down there what is in the hand."""
        hand = self.hand
        if hand is None:
            self.take(peg, 1)
            return
        self.marker = peg
        self.stop()
        if peg != hand.peg:
            try:
                self._show(self.game.move(hand.peg, peg, hand.discs))
            except UngueltigerZug as refusal:
                self._remark = Remark(str(refusal), "bad")

    def take(self, peg: int, discs: int) -> None:
        self.marker = peg
        self._asked_for = None
        try:
            pile = self.game.pile(peg, discs)
        except UngueltigerZug as refusal:
            self._remark = Remark(str(refusal), "bad")
            return
        self.hand = Hand(peg, discs)
        if self.flight and self.flight.target == peg:
            self.flight = None
        if discs > 1:
            self._remark = Remark(HOLDING_PILE(discs=discs))
        elif self.game.position.count(peg) == 1:
            self._remark = Remark(HOLDING_LAST(disc=pile[0]))
        else:
            self._remark = Remark(HOLDING_TOP(disc=pile[0]))

    def take_more(self, more: int) -> None:
        peg, discs = self.hand or (self.marker, 0)
        if discs + more > 0:
            self.take(peg, discs + more)
        elif self.hand:
            self.stop()

    def shift_marker(self, pegs: int) -> None:
        self.marker = (self.marker - 1 + pegs) % self.game.pegs + 1

    def stop(self) -> None:
        """Put back what is in the hand, and give up any hint or solution."""
        self._remark = Remark(tr("Put back.") if self.hand else tr("Your turn."))
        self.hand = self._hint = self._asked_for = None
        self.paused = False

    def undo(self) -> None:
        self.stop()
        if way_back := self.game.undo():
            self.launch(way_back)
            self._remark = Remark(tr("Taken back."))
        else:
            self._remark = Remark(tr("There is no move to take back."))

    def redo(self) -> None:
        self.stop()
        if transfer := self.game.redo():
            self._show(transfer)
        else:
            self._remark = Remark(tr("There is no move to redo."))

    def rewind(self) -> None:
        self.stop()
        self.game.rewind()
        self.flight = None
        self._remark = Remark(tr("Back at the start. r replays the moves one by one."))

    def refuse_search(self) -> None:
        self.stop()
        self._remark = Remark(tr("The search plays only without a rule."), "hint")

    def ask_hint(self) -> None:
        self.stop()
        self._asked_for = "hint"
        self._remark = Remark(tr("Looking for a shortest way ... You can play on meanwhile."))

    def toggle_solution(self) -> None:
        was_watching = self.watching
        self.stop()
        if not was_watching:
            if self.game.solved:
                self.rewind()
            self._asked_for = "solution"
            self._remark = Remark(tr("Looking for a shortest way ..."))

    def tick(self, seconds: float) -> None:
        """Let time pass. This never waits for the solver."""
        if not self.watching:
            self.fly(seconds)
        elif not self.paused:
            self.fly(seconds * self.speed)
        if self.game.solved:
            self._asked_for = None
        if self._asked_for and self._request_advice(self.game.position):
            self._use_advice(self._adviser.known[self.game.position])
        self._request_advice(self.game.start)  # The headline shows the minimum.

    def _request_advice(self, position: Position) -> bool:
        """Return whether the advice is known. If not, start the solver unless it is busy."""
        if self._thinking and self._thinking.done():
            self._thinking.result()  # A fault of the solver must not pass for slow thinking.
            self._thinking = None
        if position in self._adviser.known:
            return True
        if self._thinking is None:
            self._thinking = Future()
            # Unlike a pool's thread, a daemon does not hold up quitting.
            Thread(target=self._think, args=(position, self._thinking), daemon=True).start()
        return False

    def _think(self, position: Position, outcome: Future[object]) -> None:
        try:
            outcome.set_result(self._adviser.advise(position))
        except Exception as fault:
            outcome.set_exception(fault)

    def _use_advice(self, advice: Advice | None) -> None:
        if advice is None:
            self.stop()
            if self._adviser.known.get(self.game.start):
                way_out = tr("There is a solution from the start: press 0, then s.")
            else:
                way_out = tr("Ask again when more of the largest discs are on the goal.")
            self._remark = Remark(OUT_OF_REACH(way_out=way_out), "hint")
        elif self._asked_for == "hint":
            self._asked_for, self._hint = None, advice.move
            self._remark = Remark(about_advice(advice, self.game), "hint")
        elif not self.flight and not self.paused:
            self.launch(self.game.move(*advice.move))
            left = advice.remaining - 1
            if advice.proved:
                text = tr("A shortest solution. Moves to go: {moves}.", moves=left)
            else:
                text = tr("The best known solution. Moves to go: {moves}.", moves=left)
            self._remark = Remark(text)

    def _show(self, transfer: Transfer) -> None:
        self.launch(transfer)
        self._remark = Remark(about_move(transfer, self.game))
